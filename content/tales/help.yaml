help:
  - topic: tales
    keywords: [tale, chapter, chapters, tuppence, serial]
    text: |-
      Long stories, most in five chapters. Your place in them is your own, and waits for you. 'tales' has the next step, or says when the next chapter opens.
        Tuppence              A mystery. In the Square, 'look bowl'.
        Cry Wolf              A hard choice. At the Market Cross, 'look halter'.
        The King's Surveyor   A swindle, to join or (in two chapters) to foil. At Forge Corner, 'look hollow'.
      After your first case for a villager, or three days:
        The Usual Suspect     Four short cases, three real hours apart. At the Guardhouse, 'look spike'.
      Later, once you have finished a tale or been here three days:
        The Drowned Shirt     A harder mystery. On the Green, 'look copybook'.
        The Late Lamented     A comedy, in which you must be believed dead. At the Almshouse, 'look coffin'.
      And the longest, soon after your first gem or finished tale. Its last six chapters come twelve real hours apart:
        The Crowded Room      Where do the gems come from? Ten chapters. At the gem-cutter's, 'look tray'.
      For a Rogue, or whoever has seen the Surveyor's swindle through:
        Lost Property         A burglary, a frame and a racket. In Mill Lane, 'look glove'.
      For a Suspect, or whoever has done crooked work or that swindle:
        Dirty Linen           A job each day, and a hold on the six who run the village. In West Street, 'look pegs'.
      And for anybody who is up between 20:00 and 06:00:
        The Night Round       One call a night, for the watchman. In High Street, 'look slate'.
