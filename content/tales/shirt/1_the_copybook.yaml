# THE DROWNED SHIRT, a whodunit in five chapters. These files give the answers away; the game never does.
#
# It is built as ../tuppence is, and `player.shirt` is the last chapter open. The rumour is only told of, and is in
# nobody's mind, so it cannot leak into another player's game. Waving the shirt plays the scene of whoever is needed
# next, in case they are asleep, held or away. Anchors do not cross files, so the first two chapters, which share their
# witnesses and the copybook, are both here.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  waving: &waving {when: command, verbs: [wave, shake]}
  ready: &ready {any: [{var: player.tales_age}, {quest: tuppence_5, is: done}, {quest: wolf_5, is: done},
                       {quest: surveyor_5, is: done}, {quest: creditor_2, is: done}]}
  cat: &cat >-
    AN EXPERIMENT, by Midge Dunnock, who was eight on Monday and nobody noticed. Excuse writing, it is the arm I broke
    when I was five. I told four people THE CAT HAD THE BAKER'S FISH AT TEATIME, and followed them. They passed on:
      Col: The cat was minding the baker's fish at teatime.
      Linnet: The cat had the baker's fish beneath the moon.
      Mistress Grice: The cat savaged the baker's fish at teatime.
      Tansy: The cat had the baker, with a fish, at teatime.
    CONCLUSION. Everybody does one thing to a story, and always the same thing. Any trimmings are their own.
  col: &col
    show: >-
      "All I heard," says Col, "is that Mother Sorrel gave a boy a bit of a wash, with a shirt, down by the tannery. Nice
      moon for it. I expect she sang to him. I can't see that there's more in it than that."
  linnet: &linnet
    show: |-
      Linnet sings it under her breath, and has the grace to look round first.
        "By the tannery Mother Sorrel held him under, beneath the moon,
        A boy with a shirt, and the owl cried out, and he'd neither hose nor shoon."
  prudence: &prudence
    show: >-
      "Mother Sorrel held a boy under," says Prudence. "With a shirt. By the tannery, before it was light. Bare to the
      shoulder, I have no doubt, like a person drawing a fowl."
  tansy: &tansy
    show: >-
      "Mother Sorrel put a boy in the river, with a shirt," says Tansy. "By the tannery, before it was light. I suppose
      she'd have had her basket. I'm sure she didn't mean anything by it."
  ned: &ned
    show: >-
      "I wish I hadn't seen it," says Ned. He is grey, and he is not lying. "I'd gone down early for quenching water. It
      was Mother Sorrel, by the tannery, plain as plain in the moon. She put down her basket and rolled her sleeves right
      up. She tried the water with her elbow. She was humming. An owl went, and she held him under, and I can see his
      bare feet. I see them every time I shut my eyes."
  wrong: &wrong
    if: [{var: player.shirt_cold}]
    do:
      - add: {player.shirt_slips: 1}
      - wait: 300
      - set: {player.shirt_cold: 0}
      - notify: "The Drowned Shirt: you may try another answer."
  muddle: &muddle [{set: {player.shirt_muddled: 1}}]
  borrowed: &borrowed
    - show: >-
        Ned shuts his eyes and takes hold of it, and the whole thing comes up with it, brighter than ever. He has to be
        sick. He will be no use for two hours.
    - set: {player.shirt_cold: 1}
    - *wrong
  question_ned: &question_ned
    - *ned
    - set: {player.shirt_ned: 1}
    - show: He has listened to all four of them, all week. Which one thing in that did he get from his own eyes?
    - choose:
        - {text: The moon., do: *borrowed}
        - {text: The basket., do: *borrowed}
        - {text: The sleeves., do: *borrowed}
        - {text: The elbow., do: [{set: {player.shirt_elbow: 1}}]}
        - {text: The humming., do: *borrowed}
        - {text: The owl., do: *borrowed}
        - {text: The bare feet., do: *borrowed}
        - text: You are not sure yet.

items:
  - item_id: midges_copybook
    name: a copybook
    keywords: [book]
    room: green
    fixed: true
    description: >-
      It is tied to the maypole, under a small wet shirt. On the cover: PRIVATE. I AM STILL FINDING OUT. COME BACK WHEN
      YOU HAVE BEEN HERE A FEW DAYS. M. DUNNOCK.
    reactions:
      - <<: *looking
        if: [{quest: shirt_1, is: new}, *ready]
        do:
          - show: >-
              It is tied to the maypole, under a boy's shirt that came out of the river. Somebody has chalked a gallows
              on the herbalist's door, across the way, and she has not rubbed it off.
          - show: >-
              The first page says: EVERYBODY SAYS MOTHER SORREL DROWNED A BOY. I HAVE COUNTED THE BOYS AND THERE ARE THE
              RIGHT NUMBER. WANTED, AN ASSISTANT, WHO IS ALLOWED OUT AFTER TEA. SIGN HERE.
          - choose:
              - {text: Sign., do: [{show: *cat}, {start: shirt_1}]}
              - text: Put it back.

      - <<: *looking
        if: [{quest: shirt_1}]
        do:
          - show: *cat
          - {if: [{var: player.shirt_col}], do: [*col]}
          - {if: [{var: player.shirt_linnet}], do: [*linnet]}
          - {if: [{var: player.shirt_prudence}], do: [*prudence]}
          - {if: [{var: player.shirt_tansy}], do: [*tansy]}
          - if: [{quest: shirt_1, step: 1}]
            do: [{show: "P.S. If you can't find somebody, 'wave copybook' and I will get them."}]
          - {if: [{var: player.shirt_cold}], do: [{show: Midge is still checking your last answer.}]}
          - if: [{quest: shirt_1, step: 2}, {not: {var: player.shirt_cold}}]
            do:
              - set: {player.shirt_muddled: 0}
              - show: It went through all four, one after another. Who had it first?
              - choose:
                  - {text: Col., do: *muddle}
                  - {text: Linnet., do: *muddle}
                  - {text: Prudence., do: *muddle}
                  - text: Tansy.
                  - {text: You are not sure yet., do: [{set: {player.shirt_muddled: unsure}}]}
              - if: [{not: {var: player.shirt_muddled, is: unsure}}]
                do:
                  - show: Who had it second?
                  - choose: [{text: Col., do: *muddle}, {text: Linnet., do: *muddle}, {text: Prudence.},
                             {text: Tansy., do: *muddle}]
                  - show: And who had it last?
                  - choose: [{text: Col.}, {text: Linnet., do: *muddle}, {text: Prudence., do: *muddle},
                             {text: Tansy., do: *muddle}]
                  - if: [{var: player.shirt_muddled}]
                    do:
                      - show: >-
                          You try the story through them in that order, and it does not come out. Midge will want two
                          hours to go over your working.
                      - set: {player.shirt_cold: 1}
                      - *wrong
                    else: [{set: {player.shirt_order: 1}}]

      - <<: *looking
        if: [{quest: shirt_2, step: 2}]
        do:
          - show: "Midge has copied it all out fair:"
          - *tansy
          - *prudence
          - *linnet
          - *col
          - {if: [{var: player.shirt_ned}], do: [*ned]}
          - show: P.S. If you can't find Ned, 'wave copybook' and I will get him.

      - <<: *waving
        if: [{quest: shirt_1, step: 1}]
        do:
          - show: Word goes round, at about the height of a door latch, and brings you those whom you have not heard.
          - {if: [{not: {var: player.shirt_col}}], do: [*col]}
          - {if: [{not: {var: player.shirt_linnet}}], do: [*linnet]}
          - {if: [{not: {var: player.shirt_prudence}}], do: [*prudence]}
          - {if: [{not: {var: player.shirt_tansy}}], do: [*tansy]}
          - set: {player.shirt_col: 1, player.shirt_linnet: 1, player.shirt_prudence: 1, player.shirt_tansy: 1}
      - <<: *waving
        if: [{quest: shirt_2, step: 2}]
        do:
          - if: [{var: player.shirt_cold}]
            do: [{show: Ned is still lying down.}]
            else: [{show: Word goes round. Ned can spare you a minute.}, {if: [{quest: shirt_2}], do: *question_ned}]

      - <<: *looking
        if: [{var: player.shirt_end, is: named}]
        do: [{show: "SOLVED. On the cover, after M. DUNNOCK, she has added in smaller letters: (THE ELDER)."}]
      - <<: *looking
        if: [{var: player.shirt_end}]
        do: [{show: "NOT SOLVED. MY ASSISTANT KNOWS SOMETHING. I WILL FIND OUT WHEN I AM NINE."}]
      - <<: *looking
        if: [{quest: shirt_1, is: done}]
        do: [{show: *cat}, {show: "Your own notes are pinned to the shirt: 'look shirt'."}]

quests:
  - quest_id: shirt_1
    tale: The Drowned Shirt
    task: follow a rumour back to where it began
    lead:
      if: [*ready]
      text: They say that Mother Sorrel drowned a boy, but no boy is missing. 'go to the green' and 'look copybook'.
    steps:
      - text: >-
          Hear the story from all four: 'find Col', 'find Linnet', 'find Prudence' and 'find Tansy'. If one is not to be
          had, 'wave copybook' on the Green.
        talks:
          - {to: potman, if: [{not: {var: player.shirt_col}}], do: [*col, {set: {player.shirt_col: 1}}]}
          - {to: fiddler, if: [{not: {var: player.shirt_linnet}}], do: [*linnet, {set: {player.shirt_linnet: 1}}]}
          - to: chandler_wife
            if: [{not: {var: player.shirt_prudence}}]
            do: [*prudence, {set: {player.shirt_prudence: 1}}]
          - {to: baker_girl, if: [{not: {var: player.shirt_tansy}}], do: [*tansy, {set: {player.shirt_tansy: 1}}]}
        until:
          - var: player.shirt_col
          - var: player.shirt_linnet
          - var: player.shirt_prudence
          - var: player.shirt_tansy
      - text: Each says that they had it from everybody. To put them in order, 'go to the green' and 'look copybook'.
        until: [{var: player.shirt_order}]
    do:
      - show: >-
          It comes out. The mildest story was the last, and the moon got in for the rhyme, and nobody was held under
          until Prudence had been at it. You are rather pleased, until you turn the page and find that Midge has been
          there before you.
      - show: >-
          IT IS NO GOOD. NED SPARROW HAS BEEN TO THE CAPTAIN. HE SAYS HE WAS THERE AND SAW IT, MOON AND ALL. NED CAN'T
          TELL LIES, HE GOES RED.
      - wait: 1
      - start: shirt_2
      - show: How can an honest man have seen something that was made up afterwards?
      - wait_until: 8
      - set: {player.shirt: 2}
      - notify: "The Drowned Shirt, chapter 2 of 5, is ready: the captain has finished with Ned."

  # Six of Ned's seven details are the four tellers' trimmings, in other words.
  - quest_id: shirt_2
    tale: The Drowned Shirt
    task: find out what Ned really saw
    steps:
      - text: Ned is signing his statement, which will take him all night. The Drowned Shirt goes on at 08:00.
        until: [{var: player.shirt, at_least: 2}]
      - text: >-
          'find Ned', and hear what he remembers. To compare it with the others, 'go to the green' and 'look copybook'.
        talks: [{to: apprentice, if: [{not: {var: player.shirt_cold}}], do: *question_ned}]
        until: [{var: player.shirt_elbow}]
    do:
      - show: >-
          Nobody else has the elbow, you tell him. Keep that, and let go of the rest. You take them away one at a time,
          and say whose each is: Linnet's owl, Tansy's basket. He gives up the feet last.
      - show: >-
          "It was dark," he says slowly. "There were leaves hanging down. She tried it with her elbow, and waited, like
          it might warm. And she laid it on the water, and did up the top button." He opens his eyes. "There wasn't
          anybody in it. Oh, {player}. There wasn't anybody in it, and I've signed."
      - show: >-
          You ask who she was. "Mother Sorrel. No. It's her face, but it's been put on, like a lid. I can't get it off."
          He told one person, that same morning, before it had been round and come back to him: Agnes Twill.
      - {feel: {friendliness: 30}, who: apprentice}
      - wait: 1
      - start: shirt_3
        giver: drowned_shirt
      - show: Who tries the water for an empty shirt?
      - wait_until: 8
      - set: {player.shirt: 3}
      - notify: "The Drowned Shirt, chapter 3 of 5, is ready: Agnes has had a good look at the stitching."
