# TUPPENCE, a mystery in five chapters. This file and the four beside it give the answers away.
#
# The bowl gives every chapter, because a thing is never asleep, in the stocks or dead. A chapter is a quest, and
# `player.tuppence` is the last that has opened for this player. Scenes are told with `show`, so that nobody
# overhears a clue. Each witness speaks once, which leaves them free for errands, and the bowl repeats what they said.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  hook: &hook
    if: [{at: square}]
    do:
      - set: {player.tales: hooked}
      - if: [{quest: tuppence_1, is: new}]
        do:
          - notify: >-
              Old Nan Tuppence is frowning into her begging bowl. She has seen everything in this square for thirty
              years, and last night somebody left her a message without being seen. You could 'look bowl'.
  # A newcomer has their first minute to themselves.
  settle_in: &settle_in
    - set: {player.tales: new}
    - wait: 70
    - set: {player.tales: settled}
    - *hook
    - wait: 10800  # after three game days, the later tales open without an earlier one being finished
    - set: {player.tales_age: 1}
  wrong_carrier: &wrong_carrier
    if: [{var: player.tuppence_cold}]
    do:
      - add: {player.tuppence_slips: 1}
      - learn: {subject: player, predicate: guessed_wildly, happened: true}
        who: beggar
      - show: That will be all round the village. Nan will hear no more names for an hour.
      - wait: 150
      - set: {player.tuppence_cold: 0}
      - notify: Nan is ready to hear another name.

items:
  - item_id: begging_bowl
    name: a begging bowl
    keywords: [pennies, paper]
    room: square
    fixed: true
    description: Two pennies lie in it, on a twist of paper.
    details:
      prints, footprints, dust: Soft shoes made them, and one foot comes down harder than the other.
    reactions:
      - when: every
        seconds: 20
        do: [{for_each: [{present: any player}, {not: {var: player.tales}}], do: *settle_in}]
      - {when: leave, if: [{not: {var: player.tales}}], do: *settle_in}
      - {when: enter, if: [{var: player.tales, is: settled}], do: [*hook]}

      - <<: *looking
        if: [{quest: tuppence_1, is: new}]
        do:
          - show: >-
              Two pennies, in a twist of paper. On the paper, in big, laboured capitals: YOU NEVER SLEPT. FORGIVE ME.
          - if: [{present: beggar, awake: true}]
            do:
              - show: >-
                  "Tuppence, every night for thirty years," says Nan. "It's how I got my name. Not there at two, there
                  at three, and nobody comes, dearie. Nobody. I sleep with my eyes open. And now they've took to
                  writing." She pulls her shawls tighter. "Forgive them what? Find out who brings it."
          - show: In the dust by the bowl are the prints of soft shoes. One foot comes down harder than the other.
          - start: tuppence_1

      - <<: *looking
        if: [{quest: tuppence_1, step: 1}]
        do:
          - show: "What you have so far:"
          - show: >-
              - The pennies have come every night for thirty years, between two and three. Nan says that nobody comes.
          - show: " - Soft shoes, and one foot heavier than the other. ('look' at people, or ask who has such a trait.)"
          - if: [{var: player.tuppence_ysolde}]
            do: [{show: " - Ysolde: Nan never leaves the well. And how does she know what o'clock it is?"}]
          - if: [{var: player.tuppence_col}]
            do: [{show: " - Col: they came even in the great snow, when nobody could get up from the green or the river."}]
          - if: [{var: player.tuppence_cold}]
            do: [{show: Nan will hear no more names just yet.}]
            else:
              - show: Whom will you name to Nan? She does not keep a wrong guess to herself.
              - choose:
                  - text: Pim, who prowls at night.
                    do:
                      - show: >-
                          "Pim, put money IN a bowl? And for thirty years, at sixteen?" Nan laughs until she coughs.
                      - set: {player.tuppence_cold: 1}
                      - *wrong_carrier
                  - text: Ysolde, who never sleeps.
                    do:
                      - show: '"Ysolde walks like a cat on a wall. And I''d see that door open if I was dead."'
                      - set: {player.tuppence_cold: 1}
                      - *wrong_carrier
                  - text: Mother Sorrel, who is kind to everybody.
                    do:
                      - show: >-
                          "Up from the green at that hour, in all weathers? Sorrel's somebody, dearie. I'd have
                          noticed."
                      - set: {player.tuppence_cold: 1}
                      - *wrong_carrier
                  - text: Old Lubin, the watchman.
                    do:
                      - show: >-
                          "Lubin? But Lubin doesn't come. Lubin only goes by, and stops to ease his leg on the..." She
                          looks at the rim of the well, a hand's breadth above the bowl. "Thirty years," she says.
                          "Well, I'm a fool. Go and ask him what he's sorry for. I can't."
                      - set: {player.tuppence_carrier: 1}
                  - text: Col Marrow, who is up at three.
                    do:
                      - show: '"Col? On those two good legs? He''s never been early for anything in his life."'
                      - set: {player.tuppence_cold: 1}
                      - *wrong_carrier
                  - text: Nan herself.
                    do:
                      - show: '"I can''t write, dearie, and if I had tuppence I''d not need to beg it."'
                      - set: {player.tuppence_cold: 1}
                      - *wrong_carrier
                  - text: Nobody yet.

      - <<: *looking
        if: [{quest: tuppence_4, step: 3}]
        do:
          - show: "What you have so far:"
          - show: " - The pennies are on the market cross by half past two each night, and they are warm."
          - show: >-
              - The lantern hook at the weir post is no higher than your shoulder, but somebody piled stones to reach
              it.
          - show: " - Four were out of their beds on the night of the flood: Bess, Gunnar, Hob and Agnes."
          - if: [{var: player.tuppence_bess}]
            do: [{show: " - Bess was under a table at the Magpie, and saw Avery at cards. She saw Gunnar out in the street."}]
          - if: [{var: player.tuppence_gunnar}]
            do: [{show: " - Gunnar, who had his full height at twelve, says that he was in bed."}]
          - if: [{var: player.tuppence_hob}]
            do: [{show: " - Hob says that he sat up feeding the oven until morning."}]
          - if: [{var: player.tuppence_agnes}]
            do: [{show: " - Agnes was pulled off a roof by Gunnar, and shivered on the bakery floor in the dark until dawn."}]
          - show: Whom will you accuse? It must be said to their face, and cannot be taken back.
          - choose:
              - {text: Bess Marrow., do: [{set: {player.tuppence_suspect: bess}}]}
              - {text: Gunnar Brack., do: [{set: {player.tuppence_suspect: gunnar}}]}
              - {text: Hob Crumpton., do: [{set: {player.tuppence_suspect: hob}}]}
              - {text: Agnes Twill., do: [{set: {player.tuppence_suspect: agnes}}]}
              - {text: Nobody yet., do: [{set: {player.tuppence_suspect: 0}}]}

      - <<: *looking
        if: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_fresh}]
        do: [{show: "It is empty. You have never seen the bottom of it before."}]
      - <<: *looking
        if: [{var: player.tuppence_end, is: bread}]
        do: [{show: "There are crumbs in it. Nan looks at you sidelong, and goes on chewing."}]
      - <<: *looking
        if: [{var: player.tuppence_end, is: stone}]
        do: [{show: 'People put more in it than they did, and meet her eye less. "Annis, to you," says Nan.'}]
      - <<: *looking
        if: [{var: player.tuppence_end}]
        do: [{show: "Two pennies, as ever. You know what they are for, and Nan does not."}]

predicates:
  - predicate_id: guessed_wildly
    says: "{subject} accuse{s} people first and think{s} afterwards"
    denies: "{subject} {does} not accuse people lightly"
    object: none
    importance: 0.6
    valence: -0.05
    ttl_seconds: 3600

quests:
  - quest_id: tuppence_1
    tale: Tuppence
    task: find out who leaves Nan's tuppence
    lead:
      if: [{var: player.tales}, {not: {var: player.tales, is: new}}]
      text: Who got past Old Nan unseen, to beg her pardon? 'go to the square' and 'look bowl'.
    steps:
      - text: >-
          Two doors face the well: 'find Ysolde' and 'find Col', and talk to them. To go over the clues or give a name,
          'go to the square' and 'look bowl'.
        hints:
          - if: [{var: player.tuppence_ysolde}, {var: player.tuppence_col}]
            text: You have all that you need. To go over the clues or give a name, 'go to the square' and 'look bowl'.
        talks:
          - to: gemcutter
            if: [{not: {var: player.tuppence_ysolde}}]
            do:
              - set: {player.tuppence_ysolde: 1}
              - show: >-
                  Ysolde reads the paper, and for a moment the wheel stops. "Nan never stirs from that well, I can tell
                  you that. And she is quite truthful: nobody comes. But there is no clock in the square, {player}. I
                  have always wondered how she knows that it is two, and then three."
          - to: potman
            if: [{not: {var: player.tuppence_col}}]
            do:
              - set: {player.tuppence_col: 1}
              - show: >-
                  "They're always there when I come down," says Col. "Even in the great snow. Nine days, that was, with
                  Mill Lane drifted to the wall tops, and not a soul could get up from the green or the river. We dug
                  Nan out each morning, and there was her tuppence."
        until: [{var: player.tuppence_carrier}]
      - text: Ask Old Lubin what he is sorry for. By day he sleeps at the Cottages, and you must 'wake Lubin'.
        talks: [{to: watchman, do: [{set: {player.tuppence_carrier: 2}}]}]
        until: [{any: [{var: player.tuppence_carrier, is: 2}, {all: [{at: square}, {present: watchman}, {hour: 22, until: 6}]}]}]
        do:
          - show: >-
              Lubin unwinds his muffler, all of it, before he answers. "I only carry it. It's on the market cross when I
              come by at half past two, and I've took good care never to come by early. Funny thing: it's always warm.
              Dead of winter, and warm as an egg."
          - show: >-
              You show him the paper. He reads it twice, and has to sit down. "Never slept? But she must have slept.
              Seven drowned because she slept. Oh, poor Annis."
          - show: Who is Annis?
          - show: '"Nan. I said Nan. You leave it be, now, and don''t go reading gravestones."'
    do:
      - wait: 1
      - start: tuppence_2
      - wait: 300
      - set: {player.tuppence: 2}
      - notify: Tuppence, chapter 2 of 5, is ready.
