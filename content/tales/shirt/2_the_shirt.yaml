# The last three chapters, which share the shirt. Both culprits are named freely, from the whole village, so that no
# menu points at them. The rule for a wrong name comes first, so that naming everybody at once is wrong.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  waving: &waving {when: command, verbs: [wave, shake]}
  naming: &naming {when: command, verbs: [name]}
  fetched: &fetched {show: "Word goes round, and in the end it brings you whom you want."}
  warm: &warm {not: {var: player.shirt_cold}}
  riddle: &riddle {any: [{quest: shirt_3, step: 3}, {quest: shirt_4, step: 3}]}
  wrong: &wrong
    - show: >-
        You lay it against all that you know, and somewhere it does not meet. It will be two hours before you can see it
        fresh.
    - set: {player.shirt_cold: 1}
    - add: {player.shirt_slips: 1}
    - wait: 300
    - set: {player.shirt_cold: 0}
    - notify: "The Drowned Shirt: you may try another answer."

  agnes: &agnes
    show: >-
      "I add nothing but the cloth," says Agnes. "What Ned said was: a woman put a boy's shirt in the river, by the
      willows, before it was light. Good linen, and never worn. And it's not guessed at, that shirt. It's been cut to a
      real child, one that she can get a tape round. But I've measured Wat, and he's two years too long for it."
  slab: &slab >-
    A flat slab at the water's edge, worn by somebody's knees. No soap has ever been near it. Behind it, in under the
    willow, a yard of turf is kept clipped with scissors, and a pebble there is scratched with one date and no name. It
    is last Monday's, eight years ago.
  chest: &chest >-
    It stands by the grating where the mill race leaves whatever the river brings. Inside are seven shirts, dried and
    folded by somebody with no gift for it, each with a big floury thumbprint. The smallest would fit a yearling, and
    each is a size up from the last. None has been worn. The fifth has its right sleeve cut wide, as if to go over a
    splint.
  rosamund: &rosamund
    - show: You say the word willows, very low, and she walks with you until there is nobody to hear.
    - show: >-
        Rosamund does not pretend. "Midge came first, roaring. He came twenty minutes after, with the cord round him, and
        never made a sound. He'd not been christened, so he couldn't go in the churchyard, and the village was told one.
        I wasn't on my feet for a month. Godric went down and started the wheel, and he has shouted ever since. He's
        never once spoken of it. I don't think he remembers."
    - show: >-
        "I only want to know how big he'd be. So I measure her, and I make it, and then I can't have it in the house."
        She wipes her hands. "I have never told a soul where he lies. When Agnes said the willows, I thought: now they'll
        go and look. And by morning it was the tannery, and another woman's name, and God forgive me, I let it be."
    - show: You do not mention the chest. Not yet.
    - set: {player.shirt_rosamund: 1}

  agnes_told: &agnes_told
    show: >-
      "Monday? Three called, and I told all three: Bess, Rosamund and the parson. I said a woman, and her elbow, and
      the willows. I never stirred otherwise, except to have this wrist strapped, and I'm sure I don't know what I said
      then. I run on so, when a thing hurts. But not to Tansy. I've not seen that girl for a week."
  tansy_heard: &tansy_heard
    show: >-
      "Monday night. I was in bed," says Tansy. "It's a bed with a grating. Oh, very well, the crypt. Somebody whispered
      it down, twice over, slowly, as if I were to learn it. I never heard them come or go, and on those flags
      you hear every heel. And nobody knows that I go there! I've only told the parson. And I had to say where I'd got
      the cough."
  parson_says: &parson_says
    show: >-
      "Agnes did tell me," says the parson, "and I was in the chapel that evening; I generally am. The willows? A gloomy,
      useless corner. I have been urging the vestry for years to grub them up and dig a drain. The Dunnocks? One child,
      and no trouble. I remember being told that I need not hurry."
  bess_says: &bess_says
    show: >-
      "I had it from Agnes, and it went clean out of my head," says Bess. "Well, it was only laundry, then. Monday night I
      was behind the bar till four, in these." She lifts a clog. "I'll say this: I'd be out with a bucket, if that was
      on my door."
  sorrel: &sorrel
    - show: She takes one look at you, and finds a corner where nobody will overhear.
    - show: >-
        "Sit," says Sorrel. "You look peaky. Yes. Agnes ran on while I strapped her, and I'd got as far as the elbow when
        I knew who. It was going to have a name in it by Tuesday, whatever I did. They always do. So I gave it one, and
        moved it half a mile, and took it to the one girl in the parish who'd never think to ask who was talking."
    - show: >-
        You say that she only whispered about a shirt. It was the village that made it a drowning. She might have denied
        that.
    - show: >-
        "I might." She is tying feverfew, and has tied the same bunch three times. "I was pleased with the girl. I was
        holding her up to the candle, and saying what a fine one. I didn't know there was another. Twenty minutes, and I
        had only to look. I dug the place myself. Eight years, everybody's been so kind about my hands. And then I heard
        them singing that I'd killed a boy, and I slept like a child."
    - set: {player.shirt_sorrel: 1}

  tell_rosamund: &tell_rosamund
    - show: '"Is it the captain?" says Rosamund. "Have I got to say it in front of people?"'
    - choose:
        - text: Tell her who took the blame, and to look in the chest by the mill race. It will all come out.
          do: [{set: {player.shirt_end: named}}]
        - text: Say that nothing is settled.
  tell_tansy: &tell_tansy
    - show: Tansy is miles away. Whatever you tell her will go through Prudence to Linnet by nightfall.
    - choose:
        - text: Drown one story in a better. Say that Mother Sorrel washed the parson's nightshirt.
          do: [{set: {player.shirt_end: song}}]
        - text: Say that it is a nice day.
  tell_sorrel: &tell_sorrel
    - show: '"It''s my name," says Sorrel. "I can spend it how I like. Let that poor woman keep her willows."'
    - choose:
        - {text: Promise to say nothing. Let her carry it., do: [{set: {player.shirt_end: carried}}]}
        - text: Promise nothing yet.

  fame: &fame {object: none, importance: 0.85, ttl_seconds: 14400}

predicates:
  - <<: *fame
    predicate_id: ran_down_a_rumour
    says: "{subject} ran a wicked rumour to earth, and {was} gentle with what lay there"
    denies: "{subject} ran no rumour to earth"
    valence: 0.8
  - <<: *fame
    predicate_id: gave_linnet_a_song
    says: "{subject} {is} at the bottom of the best song that Linnet ever made"
    denies: "{subject} had no hand in Linnet's song"
    valence: 0.4

items:
  - item_id: washing_slab
    name: a washing slab
    room: willow_walk
    fixed: true
    description: A flat slab at the water's edge.
    reactions:
      - <<: *looking
        if: [{var: player.shirt, at_least: 3}]
        do:
          - show: *slab
          - set: {player.shirt_slab: 1}
          - {if: [{var: player.shirt_end, is: named}], do: [{show: "There is a second pebble now. It says WILL."}]}

  - item_id: meal_chest
    name: an old meal chest
    room: mill
    fixed: true
    description: Chalked on the lid is MINE. KEEP OFF.
    reactions:
      - when: command
        verbs: [look, l, examine, x, search, investigate, open]
        if: [{var: player.shirt, at_least: 3}]
        do:
          - if: [{var: player.shirt_end, is: named}]
            do: [{show: "There is meal in it."}]
            else: [{show: *chest}, {set: {player.shirt_chest: 1}}]

  - item_id: drowned_shirt
    name: a small shirt
    room: green
    fixed: true
    description: A boy's, out of the river, and hung on the maypole to be claimed. A copybook is tied under it.
    reactions:
      - <<: *looking
        if: [{quest: shirt_3}, {var: player.shirt, at_least: 3}]
        do:
          - show: "What you have so far, besides the copybook:"
          - show: Ned saw a woman try the water with her elbow, and button an empty shirt.
          - {if: [{var: player.shirt_agnes}], do: [*agnes]}
          - {if: [{var: player.shirt_slab}], do: [{show: *slab}]}
          - {if: [{var: player.shirt_chest}], do: [{show: The chest at the mill.}, {show: *chest}]}
          - show: When you know who she was, 'name' her here. To send for somebody whom you cannot find, 'wave shirt'.
      - <<: *looking
        if: [{quest: shirt_4}, {var: player.shirt, at_least: 4}]
        do:
          - show: "What you have so far:"
          - show: >-
              Between Agnes and Tansy, a woman became Mother Sorrel and the willows became the tannery. Rosamund was a
              month in bed after the birth, and has never told a soul where he lies.
          - {if: [{var: player.shirt_agnes_told}], do: [*agnes_told]}
          - {if: [{var: player.shirt_tansy_heard}], do: [*tansy_heard]}
          - {if: [{var: player.shirt_parson}], do: [*parson_says]}
          - {if: [{var: player.shirt_bess}], do: [*bess_says]}
          - show: When you know who whispered, 'name' them here. To send for somebody whom you cannot find, 'wave shirt'.

      - <<: *looking
        if: [{var: player.shirt_end, is: named}]
        do: [{show: "Midge hangs it here to dry, between wearings. It has jam on it, and a tear at the elbow."}]

      - <<: *naming
        words: &others [agnes, twill, bess, col, marrow, dorcas, nan, ysolde, jory, linnet, hob, tansy, silas, prudence,
                        grice, marten, pim, gunnar, ned, godric, perrin, osk, dickon, hewe, tam, granny, joan, lob,
                        elspeth, hester, robin, hodge, hale, captain, bram, sukey, lubin, parson, elwy, mordecai, orrery,
                        wat, midge, avery, reeve, cecily, effie, stump, meg]
        if: [*riddle, *warm]
        do: *wrong
      - {<<: *naming, words: [sorrel, herbalist], if: [{quest: shirt_3, step: 3}, *warm], do: *wrong}
      - {<<: *naming, words: [rosamund], if: [{quest: shirt_4, step: 3}, *warm], do: *wrong}
      - <<: *naming
        words: [sorrel, herbalist]
        if: [{quest: shirt_4, step: 3}, *warm]
        do: [{set: {player.shirt_whisperer: 1}}]
      - <<: *naming
        words: [rosamund]
        if: [{quest: shirt_3, step: 3}, *warm]
        do:
          - show: And whom are the shirts for?
          - choose:
              - {text: A son who drowned at eight years old., do: *wrong}
              - {text: "Her daughter, who she wishes were a boy.", do: *wrong}
              - {text: "A son whom she gave away, and sees in secret.", do: *wrong}
              - {text: A son who was born on the same day as her daughter., do: [{set: {player.shirt_woman: 1}}]}
              - {text: A son whom she had before she married., do: *wrong}
              - text: You are not sure yet.
      - <<: *naming
        words: *others
        if: &waiting [{any: [{quest: shirt_3}, {quest: shirt_4}]}]
        do: &not_now [{show: "It is not the moment for a name. 'errands' says what is wanted; after a wrong one, wait two hours."}]
      - {<<: *naming, words: [sorrel, herbalist, rosamund], if: *waiting, do: *not_now}
      - {<<: *naming, words: [her, him, them, mother], if: *waiting, do: [{show: "Give a first name, such as 'name Jory'."}]}

      - <<: *waving
        if: [{quest: shirt_3, step: 2}, {not: {var: player.shirt_agnes}}]
        do: [*fetched, *agnes, {set: {player.shirt_agnes: 1}}]
      - {<<: *waving, if: [{quest: shirt_3, step: 4}], do: [*fetched, {if: [{quest: shirt_3}], do: *rosamund}]}
      - <<: *waving
        if: [{any: [{quest: shirt_4, step: 2}, {quest: shirt_4, step: 3}]}]
        do:
          - *fetched
          - *agnes_told
          - *tansy_heard
          - *parson_says
          - *bess_says
          - set: {player.shirt_agnes_told: 1, player.shirt_tansy_heard: 1, player.shirt_parson: 1, player.shirt_bess: 1}
      - {<<: *waving, if: [{quest: shirt_4, step: 4}], do: [*fetched, {if: [{quest: shirt_4}], do: *sorrel}]}
      - <<: *waving
        if: [{quest: shirt_5, step: 2}]
        do:
          - show: Whom will you send for?
          - choose:
              - {text: Rosamund., do: *tell_rosamund}
              - {text: Tansy., do: *tell_tansy}
              - {text: Mother Sorrel., do: *tell_sorrel}
              - text: Nobody yet.
      - {<<: *waving, do: [{show: It drips on you.}]}

quests:
  - quest_id: shirt_3
    tale: The Drowned Shirt
    task: find the woman who put a shirt in the river
    steps:
      - text: Agnes wants daylight to look at the shirt. The Drowned Shirt goes on at 08:00.
        until: [{var: player.shirt, at_least: 3}]
      - text: >-
          'find Agnes', who had the story before anybody had improved it. If she is not to be had, 'wave shirt' on the
          Green.
        hints:
          - if: [{var: player.shirt_agnes}, {not: {var: player.shirt_slab}}]
            text: See where it went in. 'go to the willow walk' and 'look slab'.
          - if: [{var: player.shirt_agnes}, {not: {var: player.shirt_chest}}]
            text: See where the river would have taken it. 'go to the mill' and 'look chest'.
        talks: [{to: weaver, if: [{not: {var: player.shirt_agnes}}], do: [*agnes, {set: {player.shirt_agnes: 1}}]}]
        until: [{var: player.shirt_agnes}, {var: player.shirt_slab}, {var: player.shirt_chest}]
      - text: >-
          Who was she, and whom are the shirts for? On the Green, 'look shirt' and 'look copybook' have all that you
          need. Then say there who it was, as in 'name Dorcas'.
        until: [{var: player.shirt_woman}]
      - text: Go and see Rosamund, and do not take Midge. ('find Rosamund', or 'wave shirt'.)
        talks: [{to: miller_wife, do: *rosamund}]
        until: [{var: player.shirt_rosamund}]
    do:
      - wait: 1
      - start: shirt_4
      - show: >-
          Tansy made a boy of a boy's shirt; that is her way. But it is nobody's way to change a name and a place. That
          was no slip. Who would do such a thing to Mother Sorrel?
      - wait_until: 8
      - set: {player.shirt: 4}
      - notify: "The Drowned Shirt, chapter 4 of 5, is ready: somebody has put a stone through Mother Sorrel's window."

  # The whisperer had heard Agnes, knew where Tansy goes, walks softly, and knew what the willows hide.
  - quest_id: shirt_4
    tale: The Drowned Shirt
    task: find out who put Mother Sorrel's name in the story
    steps:
      - text: There is a link missing between Agnes and Tansy. The Drowned Shirt goes on at 08:00.
        talks: [{to: miller_wife, do: [{phrase: rosamund_has_told, by: miller_wife, private: true}]}]
        until: [{var: player.shirt, at_least: 4}]
      - text: Whom did Agnes tell, and who told Tansy? 'find Agnes' and 'find Tansy', or 'wave shirt' on the Green.
        talks:
          - to: weaver
            if: [{not: {var: player.shirt_agnes_told}}]
            do: [*agnes_told, {set: {player.shirt_agnes_told: 1}}]
          - to: baker_girl
            if: [{not: {var: player.shirt_tansy_heard}}]
            do: [*tansy_heard, {set: {player.shirt_tansy_heard: 1}}]
        until: [{var: player.shirt_agnes_told}, {var: player.shirt_tansy_heard}]
      - text: >-
          Who whispered? You might 'find Elwy', the parson, and 'find Bess'. Then 'go to the green', 'look shirt', and
          name anybody in the village, as in 'name Jory'.
        talks:
          - {to: parson, if: [{not: {var: player.shirt_parson}}], do: [*parson_says, {set: {player.shirt_parson: 1}}]}
          - {to: innkeeper, if: [{not: {var: player.shirt_bess}}], do: [*bess_says, {set: {player.shirt_bess: 1}}]}
        until: [{var: player.shirt_whisperer}]
        do:
          - show: >-
              Who straps a wrist, and treats a cough? Who would know where a child lies, without being told? You look
              across the Green at the gallows on the door, which nobody has rubbed off.
      - text: Ask her why. ('find Sorrel', or 'wave shirt'.)
        talks: [{to: herbalist, do: *sorrel}]
        until: [{var: player.shirt_sorrel}]
    do:
      - wait: 1
      - start: shirt_5
      - show: Can you clear somebody who does not want it? And what are you going to write in Midge's book?
      - wait_until: 8
      - set: {player.shirt: 5}
      - notify: "The Drowned Shirt, the last chapter, is ready: a child has croup, and nobody has sent for Mother Sorrel."

  # Whatever the ending, the village's minds learn nothing of the boy.
  - quest_id: shirt_5
    tale: The Drowned Shirt
    task: decide who is to carry the story
    steps:
      - text: Midge has left you a whole clean page. The Drowned Shirt ends at 08:00.
        talks: [{to: herbalist, do: [{phrase: sorrel_has_told, by: herbalist, private: true}]}]
        until: [{var: player.shirt, at_least: 5}]
      - text: >-
          Only Rosamund can clear Mother Sorrel, and it would cost her the secret: 'find Rosamund'. Or 'find Tansy', and
          start a better rumour. Or 'find Sorrel', and let her have her way. ('wave shirt' sends for them.)
        talks:
          - {to: miller_wife, do: *tell_rosamund}
          - {to: baker_girl, do: *tell_tansy}
          - {to: herbalist, do: *tell_sorrel}
        until: [{var: player.shirt_end}]
    do:
      - if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              You go with her as far as the mill door. She lifts the lid. She takes them out one by one, and turns each
              to the thumbprint.
          - if: [{alive: miller}]
            do:
              - show: >-
                  Then the wheel stops, for the first time in eight years. "I missed this year's," says Godric. You have
                  never heard his real voice; it is quite small. "I was at the grating from four. It must have caught on
                  something. I thought you'd left off." You give him the one from the maypole, and he holds it up by the
                  shoulders. "He's getting big," he says.
            else: [{show: '"He never said," she says. "The great fool. He was down here every year, and he never said."'}]
          - show: >-
              Afterwards she takes a bucket across the Green, in front of everybody, and washes Mother Sorrel's door.
              Sorrel comes out to stop her. "You saved the one," says Rosamund. "I never thanked you for the one."
          - if: [{alive: miller}, {person: miller_wife, married: false}]
            do: [{show: "It does not mend what else is between her and Godric, and she does not go home. But they have him."}]
          - {feel: {friendliness: 70, trust: 70, lasting: true}, who: miller_wife}
          - {feel: {friendliness: 70, trust: 70, lasting: true}, who: child}
          - {feel: {friendliness: -15}, who: herbalist}
          - {learn: &gentle {subject: player, predicate: ran_down_a_rumour, happened: true}, who: apprentice}
          - {learn: *gentle, who: miller_wife}
          - {learn: *gentle, who: weaver}
          - wait_until: 8
          - notify: >-
              Midge has been told. She was quiet for nearly an hour, and then asked whether she might have the shirts,
              since they are her size. She is wearing the eighth. His name is Will; she thought that somebody had better
              decide. Mother Sorrel is not sleeping, and has not forgiven you, but she was sent for to the croup.

      - if: [{var: player.shirt_end, is: song}]
        do:
          - show: >-
              "Washed the parson," says Tansy dreamily, "with a nightshirt." You watch it go. At the market it is
              scrubbed. By the square he has been put through the mangle, and by lamplight it is beneath the moon, with a
              chorus, and actions. Nobody can remember how the other one went.
          - show: In the copybook you write IT WAS ONLY WASHING. It looks very short, on the whole clean page.
          - {feel: {friendliness: 40, lasting: true}, who: fiddler}
          - {feel: {friendliness: 40, lasting: true}, who: miller_wife}
          - {feel: {trust: -30}, who: child}
          - {feel: {friendliness: -15}, who: parson}
          - {learn: {subject: player, predicate: gave_linnet_a_song, happened: true}, who: fiddler}
          - wait_until: 8
          - notify: >-
              Mother Sorrel has a queue again, all asking after the parson. Nobody is hurt, and nobody is told. Rosamund
              has bought a yard and a half of linen against next year; and in the mill, the chest has been moved a little
              nearer to the grating.

      - if: [{var: player.shirt_end, is: carried}]
        do:
          - show: >-
              "Thank you," says Sorrel. "It's not often that anybody takes what I prescribe." She puts two bottles in your
              pocket. "There's no body, so there'll be no trial. They'll come to the back door, that's all."
          - {give: tonic, count: 2}
          - show: In the copybook you write I COULD NOT FIND OUT. It is the only lie in it.
          - {feel: {friendliness: 70, trust: 70, lasting: true}, who: herbalist}
          - {feel: {trust: -30}, who: child}
          - wait_until: 8
          - notify: >-
              The croup was sent for at last, by the back door, and only just in time. The children skip to the song now.
              Rosamund goes the long way round the Green. Mother Sorrel looks ten years younger, and you wish that she
              did not.
