# THE USUAL SUSPECT: four cases, three real hours apart. This file gives the answers away; the game never does.
#
# They turn on a trace, a slip of the tongue, a false confession and a spelling. "Untill" is misspelt on purpose.
# `player.spike` is the last case open, less one. The bell plays the scenes of those who are asleep, held or away.
# The rules for a wrong name come first, so that naming everybody at once is wrong.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  ringing: &ringing {when: command, verbs: [ring], words: [bell, handbell]}
  naming: &naming {when: command, verbs: [name]}
  ready: &ready {any: [{quest: find_who, is: done}, {quest: find_who, is: failed}, {var: player.tales_age}]}
  open: &open {any: [&medal {quest: spike_1, step: 1}, &chest {quest: spike_2, step: 2}, &fire {quest: spike_3, step: 2},
                     &notes {quest: spike_4, step: 2}]}
  warm: &warm {not: {var: player.spike_cold}}
  fetched: &fetched {show: "You ring, and a boy is sent running. It takes him a while."}
  how: &how {show: "When you know, 'name NAME' here, and be ready to say why. A wrong answer is talked of, and costs half the fee."}
  right: &right [{set: {player.spike_solved: 1}}]
  unsure: &unsure {text: You are not sure yet.}
  wrong: &wrong
    - show: >-
        It is taken down, and looked into, and it will not stand. By then it is all over the street. The watch will hear
        no more from you for two hours.
    - set: {player.spike_cold: 1, player.spike_slipped: 1}
    - {learn: &wild {subject: player, predicate: guessed_wildly, happened: true}, who: captain}
    - {learn: *wild, who: chandler_wife}
    - {feel: {trust: -10}, who: captain}
    - wait: 300
    - set: {player.spike_cold: 0}
    - notify: "The Usual Suspect: you may try another answer."
  struck: &struck {learn: {subject: player, predicate: struck_out_pim, happened: true}, who: beggar}
  left: &left {learn: {subject: player, predicate: left_it_on_pim, happened: true}, who: thief}
  friend: &friend {friendliness: 50, trust: 50, lasting: true}
  foe: &foe {friendliness: -40, lasting: true}
  decided: &decided {set: {player.spike_decided: 1}}
  afresh: &afresh {set: {player.spike_solved: 0, player.spike_decided: 0, player.spike_slipped: 0}}
  paid_off: &paid_off {if: [{var: player.spike_slipped}], do: [{pay: 10}, *afresh], else: [{pay: 20}, *afresh]}

  note_1: &note_1 {show: "A note: IT WOZ NOT PIM. DO NOT FILE THIS UNTILL SUMBODY HAS LOOKED AT THE BEEN BED."}
  note_2: &note_2 {show: "A note: IT WUZ NOT PIM. LET THEM ALL TORK UNTILL SOMEBODDY SAYS TOO MUCH."}
  note_3: &note_3 {show: "A note: IT WOS NOT PIM. HE NEVER OWNED TO A THING UNTILL NOW. SUMBUDY SHOULD WUNDER WHY."}

  # The medal
  sheet_1: &sheet_1
    show: >-
      The captain's sheet: "Medal, Corporal Stump's, taken by night from the Almshouse. Window open, footmarks under it.
      The bench says Pim, who is to pay a penny a week untill it is made up."
  stump: &stump
    show: >-
      "Slept through it," says Stump, and slaps his one knee. "Old campaigner. And the very week that Dame Orrery was to have
      it for the school, and let the children go over it with her glass! I never said Pim, mind. I said a person unknown."
  jory: &jory
    show: >-
      "The gin's mine," says Jory. "I keep it on that sill. So's the candle. And we all sleep in hay, when the straw runs
      out. That latch has never caught. I'd have sold it like a shot, friend, but look at me. Would I be this sober?"
  silas: &silas
    show: >-
      "I offered him nine for it, once, and asked to see the back," says Silas. "He left the shop. Hobnails? Half the
      parish has them from me. By the pair, naturally. I do not split a pair for anybody, whatever the hardship."
  stump_owns: &stump_owns
    - show: >-
        You ask to see his other boot. Stump is a long time getting it out from under his coat, and the medal is in the
        toe. "Did it with my hand in it," he says. "Bent double. Best piece of fieldcraft I ever managed."
    - show: >-
        He turns the medal over. Very small, round the rim: PTE. J. AMES. "He carried me back, and went again for
        somebody else. I was to take it to his mother. I got as far as here, and a man saw it and stood me a drink." He
        rubs it with his cuff. "They'd have read it out, you see. They're getting on so well with their letters."
    - choose:
        - text: Pim is paying for it. It goes in the book, Corporal.
          do:
            - show: '"Quite right," says Stump, and comes to attention. He stays so until you have gone.'
            - *struck
            - {learn: {subject: veteran, predicate: lied_to, object: captain, happened: true}, who: captain}
            - {feel: *foe, who: veteran}
            - {feel: *friend, who: thief}
            - sequel: Stump has asked the carter what it costs to send a small thing a long way. The battle has got shorter.
            - *decided
        - text: Put it back in the boot. One more makes no odds to Pim.
          do:
            - show: He cannot speak, so he salutes.
            - *left
            - {feel: *friend, who: veteran}
            - sequel: Pim brought the corporal his first penny, and said that he was sorry for his loss. Stump took it.
            - *decided
        - *unsure

  # The tea chest. Effie knows what was in it too, but has a right to.
  sheet_2: &sheet_2
    show: >-
      The captain's sheet: "Tea chest, nailed shut, marked BOOKS. Lady Cecily's, for town. Stood on the cart from dusk
      untill dawn, and then did not. Cried as books. Seen in Mill Lane: Dickon, Effie, Osk, Marten. The bench says Pim."
  cecily: &cecily
    show: >-
      "It was not books," says Lady Cecily, very low. "It was the Goose Girl, from over the stairs. One does not like it
      known that one is selling the pictures. I have not told the captain, or even my bees. Effie and I packed it, with
      the door locked, and that girl has never let a word of it out. It is the one thing that she has ever kept."
  dickon: &dickon
    show: >-
      "I lifted it on, and I thought, that's light for learning," says Dickon. "Mostly straw, by the rustle. But then
      I'm told a lot of them are. I'd not have left it out, only who'd go to the trouble, for sermons?"
  effie: &effie
    show: >-
      Effie looks both ways. "I only went down to see that the tarpaulin was over. I didn't like to think of her out all
      night, face down in the damp. Of it. Them. I never touched it, and I'm owed since spring, so I might have."
  osk: &osk
    show: >-
      "I was going home from paying my rent at the manor," says Osk. "I go by the lane, so as not to trouble people. It's
      a shame to put it on Pim. What would he want with it, up in that loft? He's not so much as a wall."
  marten: &marten
    show: >-
      "I had a look at the label, professionally," says Marten. "Gilt edges, I dare say, and the family crest. Thirty
      coins in town, and I know just the man. But you'd need a barrow, and Pim can't so much as read the spines."
  osk_owns: &osk_owns
    - show: You ask Osk why a person would need a wall, for books. He thinks about it, and then he nods.
    - show: >-
        "It's my mother. She was fourteen, and they gave her sixpence to stand still. You can see her from the hall, on
        rent day, if you're slow with your money. And this time there was a clean square, and straw on the stairs." He
        has stepped back, from habit, to spare you. "She's in the loft, out of the smell. She never minded it, though."
    - choose:
        - text: She has to go back, Osk, and you have to take her.
          do:
            - show: '"Yes," he says. "Could it be the morning? She gets the sun, about seven."'
            - *struck
            - {learn: {subject: tanner, predicate: lied_to, object: captain, happened: true}, who: captain}
            - {feel: *foe, who: tanner}
            - {feel: *friend, who: thief}
            - sequel: The Goose Girl has gone to town, and Effie has had a month's wages. Osk is quick with his rent now.
            - *decided
        - text: Keep her. The book can go on saying Pim.
          do:
            - show: He very nearly shakes your hand.
            - *left
            - {feel: *friend, who: tanner}
            - sequel: Pim has been turned out of the hay twice, in a search for books. Somebody has left him a new belt.
            - *decided
        - *unsure

  # The fire. Each of Pim's lies hides one thing about her: her height, her age, and where she lives.
  sheet_3: &sheet_3
    show: >-
      The captain's sheet: "Fire at the Stable, about two in the morning, soon put out. Pim came in of himself, and would
      not leave untill it was written down. The bench is delighted."
  pim: &pim
    show: >-
      "It was me," says Pim. "I had a candle up in the loft, and it dropped through. There wasn't any lantern. Nobody'd
      been near that end stall. I beat it out, and went straight back to bed, and never stirred. Can I sign again?"
  dickon_2: &dickon_2
    show: >-
      "Midge and Wat are always in here with apples," says Dickon. "But not for Duke. He was dead before I was born. You'd
      have to ask the old ones: Nan, or Lubin, or Granny Thacker, or Ysolde. No, nobody's a grudge against me."
  sukey: &sukey
    show: >-
      "Nobody came in by my gate while I was looking," says Sukey. "Pim went out, after two, with a bundle of shawls on his
      back. Talking to it, very polite. I took it for swag. He was back at four without it, and mud to the knees."
  pim_owns: &pim_owns
    - show: You ask Pim how much she weighed. "Nothing," he says, before he can stop himself. "Like a bird."
    - show: >-
        "She thought I was the lad. She said Duke had the ploughing tomorrow, and her Tom would be wanting him early. So I
        said yes, missus. And half way up the track she went quiet, and she said, he's dead, isn't he. They both are."
        He wipes his nose. "She runs that farm. If it's known, they'll put a bolt on her door. I've been behind a bolt.
        It's only one more, for me. It's the first I ever got to choose."
    - choose:
        - text: Next time you may not be there. Tam has to know.
          do:
            - show: '"I know," says Pim. "I know he has. I hope you fall in the river."'
            - *struck
            - {learn: &carried {subject: thief, predicate: helped, object: farmer_mother, happened: true}, who: farmer}
            - {learn: *carried, who: captain}
            - {feel: *foe, who: thief}
            - {feel: *friend, who: farmer}
            - sequel: Tam bought a bolt, and could not put it up. He sleeps across the door. Some nights they both go and see to Duke.
            - *decided
        - text: Then it was a candle. But you will listen out for her.
          do:
            - show: '"I do already," says Pim. "I''ve moved the straw."'
            - {learn: {subject: player, predicate: helped, object: thief, happened: true}, who: thief}
            - {feel: *friend, who: thief}
            - {feel: {trust: -20}, who: captain}
            - sequel: Granny Thacker has told the whole market that Pim ought to be whipped, playing with candles. He said yes, missus.
            - *decided
        - *unsure

  # The notes. The sham mistakes change from one to the next. The real one is on every sheet of the captain's.
  sheet_4: &sheet_4
    show: >-
      The captain's sheet: "The bench has been made to look a fool, and wants the writer. Paper is from a school copybook.
      Friends of Pim to write out a line: Robin, Wat, Dame Orrery. Notes to stay here untill called for."
  robin: &robin
    show: >-
      Robin writes, with his tongue out: "It woz not me and I will say so til sumbody lissens." He admires it. "I'd do
      more than that for Pim," he says. "Only I'd have put a brick round it."
  wat: &wat
    show: >-
      Wat writes: "It wos not me and I will say so until someboddy lisens." Then he says that it was him, and that he was
      made to by a wolf.
  orrery: &orrery
    show: >-
      Dame Orrery writes: "It was not I, and I shall say so until somebody listens." She glances at the notes. "My paper;
      half the parish lights its fire with it. But I have marked bad spellers for forty years, and they are faithful to
      their mistakes. This person is dressing up. I should look for the one that they did not know they were making."
  hale_owns: &hale_owns
    - show: >-
        You ask the captain how many Ls there are in until. "Two," she says. Then she looks at you, and puts down her pen.
        "Twenty years," she says. "And nobody liked to mention it."
    - show: >-
        "I can't reopen what the bench has shut, except on a complaint from the public. The public never complains about
        Pim." She takes down an old volume, and it falls open by itself. "My first arrest. One spoon. He was nine, and he
        cried, and I thought: that's guilt. It turned up in the drain that winter. I was up for sergeant, and I left it.
        He'd never taken a thing, till then. I suppose he thought that he might as well."
    - choose:
        - text: Strike out the spoon, Captain, and tell him yourself. I never found the writer.
          do:
            - show: She rules the line, and blots it, and goes to look for her hat. It is on her head.
            - *struck
            - {learn: {subject: captain, predicate: helped, object: thief, happened: true}, who: thief}
            - {feel: {to: thief, friendliness: 30, trust: 30, lasting: true}, who: captain}
            - {feel: *friend, who: captain}
            - sequel: >-
                Pim heard the captain out, and said that he didn't remember any spoon. Then he asked to see the line, and
                had her read it to him twice. After he had gone she missed her pen. It was back by morning.
            - *decided
        - text: It all goes in the book, with who told me underlined. You would do the same.
          do:
            - show: '"I hope so," says Hale. She turns the book round for you, and holds the page flat while you write.'
            - *struck
            - {learn: &forged {subject: captain, predicate: lied_to, object: reeve, happened: true}, who: reeve}
            - {learn: *forged, who: beggar}
            - {feel: {friendliness: -20, trust: 70, lasting: true}, who: captain}
            - {feel: *friend, who: thief}
            - sequel: >-
                The captain read out her own entry at the Market Cross, spoon and all. Pim listened from behind a barrel.
                When a hen went missing that evening, somebody said Pim, and somebody else said, well, had anybody looked?
            - *decided
        - *unsure

items:
  - item_id: hales_spike
    name: a spike of papers
    keywords: [spike, notes]
    room: guardhouse
    fixed: true
    description: Cases that the bench has shut. It stands by a handbell, for those who have looked into a crime or two.
    reactions:
      - <<: *looking
        if: [{quest: spike_1, is: new}, *ready]
        do:
          - show: >-
              Cases that the bench has shut, nearly all with the same three letters. Somebody has begun pushing notes under
              the door about them. A card says that the watch will pay 20 coins a case for a second opinion.
          - choose:
              - {text: Take the top one., do: [*sheet_1, *note_1, {start: spike_1}]}
              - text: Leave them.
      - {<<: *looking, if: [*medal], do: [*sheet_1, *note_1, *how]}
      - {<<: *looking, if: [*chest], do: [*sheet_2, *note_2, *how]}
      - {<<: *looking, if: [*fire], do: [*sheet_3, *note_3, *how]}
      - {<<: *looking, if: [*notes], do: [*sheet_4, *note_1, *note_2, *note_3, *how]}
      - {<<: *looking, if: [{quest: spike_4, is: done}], do: [{show: "On top is a new card: NOBODY IS TO BE WRITTEN DOWN UNTIL SOMEBODY HAS LOOKED."}]}
      - {<<: *looking, if: [{quest: spike_1, is: done}], do: [{show: "No new note has come. 'errands' says what is next."}]}

      - {<<: *ringing, if: [*medal], do: [*fetched, *stump, *jory, *silas]}
      - {<<: *ringing, if: [*chest], do: [*fetched, *cecily, *dickon, *effie, *osk, *marten]}
      - {<<: *ringing, if: [*fire], do: [*fetched, *pim, *dickon_2, *sukey]}
      - {<<: *ringing, if: [*notes], do: [*fetched, *robin, *wat, *orrery]}
      - {<<: *ringing, if: [{quest: spike_1, step: 2}], do: *stump_owns}
      - {<<: *ringing, if: [{quest: spike_2, step: 3}], do: *osk_owns}
      - {<<: *ringing, if: [{quest: spike_3, step: 3}], do: *pim_owns}
      - {<<: *ringing, if: [{quest: spike_4, step: 3}], do: *hale_owns}

      - {<<: *naming, words: &others [agnes, bess, col, dorcas, nan, ysolde, jory, linnet, hob, tansy, silas,
           prudence, marten, pim, gunnar, ned, godric, rosamund, perrin, dickon, hewe, tam, joan, lob, elspeth, hester, robin,
           hodge, bram, sukey, lubin, parson, elwy, mordecai, orrery, wat, midge, avery, reeve, cecily, effie, sorrel, meg],
         if: [*open, *warm], do: *wrong}
      - {<<: *naming, words: &a_soldier [stump, corporal], if: [*open, *warm, {not: *medal}], do: *wrong}
      - {<<: *naming, words: &a_tanner [osk, hyde, tanner], if: [*open, *warm, {not: *chest}], do: *wrong}
      - {<<: *naming, words: &a_granny [granny], if: [*open, *warm, {not: *fire}], do: *wrong}
      - {<<: *naming, words: &a_captain [hale, captain], if: [*open, *warm, {not: *notes}], do: *wrong}
      - <<: *naming
        words: *a_soldier
        if: [*medal, *warm]
        do:
          - show: What at the scene could have been left by nobody else?
          - choose: [{text: The unforced latch., do: *wrong}, {text: The size of the boots., do: *wrong},
                     {text: The wear on the nails., do: *right}, {text: The wisp of hay., do: *wrong}, *unsure]
      - <<: *naming
        words: *a_tanner
        if: [*chest, *warm]
        do:
          - show: Which word should he not have said?
          - choose: [{text: Rent., do: *wrong}, {text: Lane., do: *wrong}, {text: Loft., do: *wrong},
                     {text: Wall., do: *right}, *unsure]
      - <<: *naming
        words: *a_granny
        if: [*fire, *warm]
        do:
          - show: And what is it that Pim does not want known?
          - choose: [{text: That she buys what he steals., do: *wrong}, {text: That she has lost track of the years., do: *right},
                     {text: That she keeps a horse in secret., do: *wrong}, {text: That she meant to burn it., do: *wrong}, *unsure]
      - <<: *naming
        words: *a_captain
        if: [*notes, *warm]
        do:
          - show: Which word gives her away?
          - choose: [{text: Woz., do: *wrong}, {text: Untill., do: *right}, {text: Sumbody., do: *wrong},
                     {text: Wunder., do: *wrong}, *unsure]
      - {<<: *naming, words: *others, if: [*open], do: &not_now [{show: "After a wrong answer, you must wait two hours (five minutes)."}]}
      - {<<: *naming, words: [stump, corporal, osk, hyde, tanner, granny, hale, captain], if: [*open], do: *not_now}
      - {<<: *naming, if: [*open], do: [{show: "Whom? Give the name that they go by: 'name NAME'."}]}

quests:
  - quest_id: spike_1
    task: find out who took the corporal's medal
    lead:
      if: [*ready]
      text: Somebody keeps writing to the watch that it was not Pim. 'go to the guardhouse' and 'look spike'.
    steps:
      - text: >-
          'go to the almshouse' and 'look bean bed'. 'find Stump', 'find Jory' and 'find Silas'. Then 'go to the
          guardhouse' and 'look spike' to answer. There, 'ring bell' fetches any witness, or all of them again.
        talks:
          - {to: veteran, if: [{not: {var: player.spike_stump}}], do: [*stump, {set: {player.spike_stump: 1}}]}
          - {to: drunk, if: [{not: {var: player.spike_jory}}], do: [*jory, {set: {player.spike_jory: 1}}]}
          - {to: chandler, if: [{not: {var: player.spike_silas}}], do: [*silas, {set: {player.spike_silas: 1}}]}
        until: &solved [{var: player.spike_solved}]
        do: [{show: "A pair of boots, and only one of them ever walked in. A row of holes, and no beans: a crutch."}]
      - {text: "'find Stump', or 'ring bell' at the Guardhouse.", talks: [{to: veteran, do: *stump_owns}], until: &settled [{var: player.spike_decided}]}
    do:
      - *paid_off
      - wait: 1
      - start: spike_2
      - show: But who looked at that bean bed before you did, and why not say so?
      - wait: 10800
      - set: {player.spike: 1}
      - notify: "The Usual Suspect, case 2 of 4, is ready: a chest has gone off the carter's cart, and there is another note."

  - quest_id: spike_2
    task: find out who took Lady Cecily's tea chest
    steps:
      - {text: &later "The next case comes three real hours after the last, whether you are here or not.", until: [{var: player.spike}]}
      - text: >-
          'go to the guardhouse' and 'look spike'. 'find Cecily'; then 'find Dickon', 'find Effie', 'find Osk' and 'find
          Marten', or 'ring bell' for them. There are no traces. Listen.
        talks:
          - {to: lady, if: [{not: {var: player.spike_cecily}}], do: [*cecily, {set: {player.spike_cecily: 1}}]}
          - {to: carter, if: [{not: {var: player.spike_dickon}}], do: [*dickon, {set: {player.spike_dickon: 1}}]}
          - {to: maid, if: [{not: {var: player.spike_effie}}], do: [*effie, {set: {player.spike_effie: 1}}]}
          - {to: tanner, if: [{not: {var: player.spike_osk}}], do: [*osk, {set: {player.spike_osk: 1}}]}
          - {to: pedlar, if: [{not: {var: player.spike_marten}}], do: [*marten, {set: {player.spike_marten: 1}}]}
        until: *solved
        do: [{show: "Two of them knew that it was a picture, and only one of those had packed it."}]
      - {text: "'find Osk', or 'ring bell' at the Guardhouse.", talks: [{to: tanner, do: *osk_owns}], until: *settled}
    do:
      - *paid_off
      - wait: 1
      - start: spike_3
      - show: Two notes, and both right. You had not thought that Pim had such a friend.
      - wait: 10800
      - set: {player.spike: 2}
      - notify: "The Usual Suspect, case 3 of 4, is ready: there has been a fire, and for the first time in his life Pim has confessed."

  - quest_id: spike_3
    task: find out whom Pim is shielding
    steps:
      - {text: *later, until: [{var: player.spike, at_least: 2}]}
      - text: >-
          'go to the guardhouse' and 'look spike'. 'find Pim', 'find Dickon' and 'find Sukey', or 'ring bell' for them.
          'go to the stable' and 'look stall'. What is each of his lies for?
        talks:
          - {to: thief, if: [{not: {var: player.spike_pim}}], do: [*pim, {set: {player.spike_pim: 1}}]}
          - {to: carter, if: [{not: {var: player.spike_duke}}], do: [*dickon_2, {set: {player.spike_duke: 1}}]}
          - {to: night_guard, if: [{not: {var: player.spike_sukey}}], do: [*sukey, {set: {player.spike_sukey: 1}}]}
        until: *solved
        do: [{show: "Too small to reach the hook, old enough to have known Duke, and an hour's walk beyond the gate."}]
      - {text: "'find Pim', or 'ring bell' at the Guardhouse.", talks: [{to: thief, do: *pim_owns}], until: *settled}
    do:
      - *paid_off
      - wait: 1
      - start: spike_4
      - show: You asked him, too, who writes the notes. He thought that it was you.
      - wait: 10800
      - set: {player.spike: 3}
      - notify: "The Usual Suspect, the last case, is ready: the bench wants to know who has been writing those notes."

  - quest_id: spike_4
    task: find out who writes that it was not Pim
    steps:
      - {text: *later, until: [{var: player.spike, at_least: 3}]}
      - text: >-
          'go to the guardhouse' and 'look spike'. For a line in their own hand, 'find Robin', 'find Wat' and 'find
          Orrery', or 'ring bell' for them. It may be anybody in the village.
        talks:
          - {to: poacher, if: [{not: {var: player.spike_robin}}], do: [*robin, {set: {player.spike_robin: 1}}]}
          - {to: wolf_boy, if: [{not: {var: player.spike_wat}}], do: [*wat, {set: {player.spike_wat: 1}}]}
          - {to: teacher, if: [{not: {var: player.spike_orrery}}], do: [*orrery, {set: {player.spike_orrery: 1}}]}
        until: *solved
        do: [{show: "One mistake never changes, and you have been reading it since the first day, on every sheet."}]
      - {text: "'find Hale', or 'ring bell' at the Guardhouse.", talks: [{to: captain, do: *hale_owns}], until: *settled}
    do: [*paid_off]
