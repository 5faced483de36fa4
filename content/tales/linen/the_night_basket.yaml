# Mrs Lye's night work, for the hours when the village is asleep and the tales are waiting for morning.
# Each round has a number. A sleeper's `crept` is the number of the last round that called on them.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, open, get, take]}
  creeping: &creeping {when: command, verbs: [creep], words: ["*"]}
  on_offer: &on_offer {all: [{any: [{rank: suspect}, {var: player.crooked}]}, {hour: 22, until: 5}, {not: {var: player.night_out}}]}
  called: &called
    if: [{quest: linen_night}, {not: {var: sleeper.crept, is: player.night_round}}]
    do: [{set: {sleeper.crept: player.night_round}}, {add: {player.night_beds: 1}}]
    else: [{give_up: the moment has passed}]

items:
  - item_id: night_basket
    name: a laundry basket
    room: west_street
    fixed: true
    description: A label says NIGHT WORK. AFTER TEN, AND NOT FOR THE RESPECTABLE. ONE ROUND EACH.
    reactions:
      - <<: *looking
        if: [*on_offer]
        do:
          - show: >-
              On top is a note. "I know them all by their sheets, but I have never seen them in use. Look in on any
              three, and leave them a little worse than you found them. Wear the socks. E. LYE (Mrs)."
          - choose:
              - text: Do the night wash.
                do:
                  - add: {world.night_rounds: 1}
                  - set: {player.night_out: 1, player.night_round: world.night_rounds, player.night_beds: 0, player.night_dues: 0}
                  - {if: [{not: {carries: lye_socks}}], do: [{give: lye_socks}]}
                  - start: linen_night
                  - wait_until: 12
                  - set: {player.night_out: 0}
                  - wait_until: 22
                  - notify: "Mrs Lye puts her basket out at ten each night. 'go to west street' and 'look basket'."
              - text: Not tonight.

  - item_id: lye_socks
    name: a pair of felt socks
    description: They were Mr Lye's, and nobody ever heard him go. On Mrs Lye's night wash, 'creep' up on a sleeper.
    reactions:
      - when: command
        verbs: [wear]
        do: [{show: "They go on over your boots, and are quicker off than on, so you keep them for the bedroom door. 'creep' will see to it."}]
      - <<: *creeping
        if: [{quest: linen_night}, {present: any watcher, awake: true}, {person: watcher}]
        do: [{show: "Not while {watcher} is awake."}]
      - <<: *creeping
        if: [{quest: linen_night}, {present: any sleeper}, {person: sleeper}, {not: {var: sleeper.crept, is: player.night_round}},
             {any: [{same: [sleeper, named]}, {not: {present: named}}]}]
        do:
          - one_of:
              - show: You stand over {sleeper}, who has one foot out of the blanket.
              - show: "{sleeper} sleeps like somebody with nothing on their conscience. You know the trick yourself."
              - show: A board creaks. {sleeper} says "Not the good spoons," and turns over.
              - show: Asleep, {sleeper} looks about nine years old. You wait for the feeling to pass.
          - choose:
              - text: Leave a peg on the pillow, with your name on it. (The timid pay. The bold complain.)
                do:
                  - *called
                  - {learn: {subject: player, predicate: not_to_be_crossed}, who: sleeper}
                  - if: [{any: [{tag: brave, who: sleeper}, {tag: vengeful, who: sleeper}, {is_guard: sleeper}]}]
                    do:
                      - show: You lay it an inch from {sleeper}'s nose. Even in sleep, the jaw sets.
                      - {learn: {subject: player, predicate: threatened, object: sleeper, happened: true}, who: sleeper}
                      - sequel: "{sleeper} has nailed your peg to the doorpost, with a much larger nail than was needed."
                    else:
                      - show: You lay it an inch from {sleeper}'s nose, where it will be the first thing in the morning.
                      - add: {player.night_dues: 1}
                      - one_of:
                          - sequel: "{sleeper} found your peg, and now sleeps with a chest of drawers against the door."
                          - sequel: "{sleeper} has been asking people, casually, what sort of thing you like."
                          - sequel: "{sleeper} was handed a clothes peg today, in all innocence, and had to be given brandy."
              - text: Bend close, and ask what is the matter. (Some talk in their sleep.)
                do:
                  - *called
                  - if: [{believes: {secret: true}, who: sleeper}, {story: 100000, current: true}, {not: {any: [{holds_story: player}, {in_story: player}]}}]
                    do:
                      - one_of:
                          - show: It comes out in pieces, between breaths.
                          - show: '"Promise you won''t tell," says {sleeper}, to the bolster. The bolster promises.'
                          - show: "{sleeper} takes you for the parson, and goes through it from the beginning."
                          - show: "{sleeper} denies it three times before you have learnt what it is, and then explains."
                      - {confide: player, evidence: words spoken in sleep}
                    else:
                      - one_of:
                          - show: '"The goose has the deeds," says {sleeper}, urgently. There is no more.'
                          - show: '"Is that you, Mother?" You say that it is, and are told that it was the dog who ate it.'
                          - show: "{sleeper} counts up to eleven, and sounds satisfied. Some people have nothing to hide."
              - text: Whisper that a friend has been laughing at them, until it becomes a dream.
                if: [{relationship: any friend, who: sleeper, minimum: 20}, {person: friend}]
                do:
                  - *called
                  - show: You settle on {friend}. At the ninth time of saying, {sleeper} frowns, and pulls the blanket away from somebody who is not there.
                  - {learn: {subject: friend, predicate: insulted, object: sleeper, happened: false}, who: sleeper}
                  - {feel: {to: friend, friendliness: -40}, who: sleeper}
                  - sequel: "{friend} laughed at something this morning, and {sleeper} said, \"Yes, I thought you would,\" and went home."
              - text: Let them sleep.
      - <<: *creeping
        if: [{quest: linen_night}]
        do: [{show: "There is no fresh sleeper here. 'find' anybody who is abed, or 'go to the cottages'."}]

quests:
  - quest_id: linen_night
    tale: Dirty Linen
    task: do Mrs Lye's night wash
    repeatable: true
    lead:
      if: [*on_offer]
      text: The village is going to bed, and there is work in that. 'go to west street' and 'look basket'.
    steps:
      - text: "{player.night_beds} of 3 beds. 'find' anybody who is asleep. At the bedside, 'creep' up on them."
        needs: [lye_socks]
        until: [{var: player.night_beds, at_least: 3}]
    do:
      - show: On the last doorstep is a can of hot milk, with your wages under it. "They will all want their sheets changed. E.L."
      - pay: 10
      - add: {player.linen_strain: -1}
      - &dues
        if: [{var: player.night_dues}]
        do:
          - wait_until: 8
          - notify: A twist of paper has found its way to you, with coins in it. It says PLEASE DO NOT TROUBLE TO CALL.
          - {if: [{var: player.night_dues, is: 1}], do: [{pay: 6}]}
          - {if: [{var: player.night_dues, is: 2}], do: [{pay: 12}]}
          - {if: [{var: player.night_dues, at_least: 3}], do: [{pay: 18}]}
    fails: [{hour: 7, until: 21}]
    else: [{notify: "The village is getting up, and the night wash is over."}, *dues]
