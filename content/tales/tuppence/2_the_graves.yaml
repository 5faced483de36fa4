# Mordecai talks once he believes that the player is good to Nan. A kindness, a lie and a gem all serve. So does
# noticing what is wrong with the grave.

items:
  - item_id: wick_graves
    name: a pair of slate headstones
    plural: pairs of slate headstones
    keywords: [graves, grave, gravestones, slates]
    room: churchyard
    fixed: true
    description: &graves >-
      HERE LIES ANNIS WICK, WHO SAW NOTHING. Beside it: HERE LIES HER SISTER, WHO SAW THE REST. Both bear the year of
      the flood. The turf over the sister has sunk, as old graves do, and has fresh cowslips on it. The turf over Annis
      is as flat as a table, and has none.
    reactions:
      - when: command
        verbs: [look, l, examine, x, read, search, investigate]
        if: [{quest: tuppence_2}]
        do: [{show: *graves}, {set: {player.tuppence_graves: 1}}]
      - when: command
        verbs: [look, l, examine, x, read, search, investigate]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              A sack has been tied over Annis Wick's stone, and marked NOT WANTED in chalk. On her sister's, above WHO
              SAW THE REST, Mordecai has ruled two lines, just wide enough for TIB. The cowslips have been cut back.

quests:
  - quest_id: tuppence_2
    tale: Tuppence
    task: find out who Annis was
    steps:
      - text: >-
          Lubin has gone to ground with his conscience. The tale goes on two game hours after you spoke (five minutes).
        until: [{var: player.tuppence, at_least: 2}]
      - text: You were told not to read gravestones. 'go to the churchyard' and 'look headstones'.
        until: [{var: player.tuppence_graves}]
      - text: >-
          The sexton's name is Wick too. 'find Mordecai', and get him to talk. He will, to somebody who he believes has
          helped Nan, so you might 'find Nan' first.
        talks:
          - to: sexton
            do:
              - show: '"Annis Wick is dead," says Mordecai. "It says so. I cut it myself. What''s it to you?"'
              - choose:
                  - text: Show him Nan's shawl pin.
                    if: [{var: player.tuppence_pin}]
                    do:
                      - show: He turns it over with one black thumb. "That was Mother's."
                      - {learn: {subject: player, predicate: helped, object: beggar, happened: true}, who: sexton}
                      - set: {player.tuppence_wick: kindness}
                  - text: Say that you have nursed Nan like your own mother. (A lie.)
                    if: [{not: {var: player.tuppence_pin}}]
                    do:
                      - set: {player.tuppence_wick: lie}
                      - {assert: {subject: player, predicate: helped, object: beggar}, to: sexton}
                  - text: Say that his nameless sister was never buried.
                    if: [{not: {var: player.tuppence_blunder}}]
                    do:
                      - show: '"I carried her here myself," he says. "She weighed nothing. She was still wet."'
                      - {feel: {friendliness: -15}, who: sexton}
                      - add: {player.tuppence_slips: 1, player.tuppence_blunder: 1}
                  - text: Say that Annis was never buried.
                    if: [{not: {var: player.tuppence_blunder}}]
                    do:
                      - show: >-
                          He looks you up and down, for length, and takes his time about it. "Another word that loud,"
                          he says, "and I'll have a use for it. Come over here, and keep it low."
                      - {feel: {friendliness: -15}, who: sexton}
                      - set: {player.tuppence_wick: forced}
                  - text: Leave him for now, and go and do Nan a kindness.
                    if: [{not: {var: player.tuppence_pin}}]
                  - {text: Leave him for now., if: [{var: player.tuppence_pin}]}
          - to: beggar
            if: [{not: {var: player.tuppence_pin}}]
            do:
              - show: '"Well? What did Lubin say?" Nan''s hands are blue. You find that you cannot ask her about Annis.'
              - choose:
                  - text: Send to the Magpie for something hot, for 3 coins.
                    if: [{coins: 3}]
                    do: [{charge: 3, to: beggar}, &pin {set: {player.tuppence_pin: 1}}]
                  - text: Sit down out of the wind, on the side that it comes from, and let her talk.
                    do:
                      - show: >-
                          She tells you thirty years of other people's business. It strikes you that none of her stories
                          is older than that, and none is about herself.
                      - *pin
                  - text: Not now.
              - if: [{var: player.tuppence_pin}]
                do:
                  - deed: {subject: player, predicate: helped, object: beggar}
                  - show: >-
                      Afterwards she fastens a bent pewter pin to your collar. "I don't know where I had it from. The
                      sexton always looks at it."
        until:
          - any:
              - {var: player.tuppence_wick, is: forced}
              - {var: player.tuppence_wick, is: kindness}
              - all:
                  - {present: sexton, awake: true}
                  - {believes: {subject: player, predicate: helped, object: beggar}, who: sexton}
        do:
          - show: >-
              "I had two sisters. Night of the flood, Annis had the belfry. There was a man up at the weir with a
              lantern, and when she saw his light she was to ring. She never rang. Seven drowned in their beds, and our
              Tib went in after them."
          - show: >-
              "They had her up before the parish, and all she'd say was, I saw nothing. So they wrote down that she
              slept. After that she'd not shut her eyes. Nineteen days. In the end I carried her to the gem-cutter, and
              Ysolde took it out. It had gone deep. The name came away with it."
          - show: >-
              He nods toward the square. "She sat down by the well next morning, and she's kept watch ever since, and
              doesn't know for what. Everyone over forty knows. It's the one secret this village ever kept."
          - show: >-
              You give him the paper. YOU NEVER SLEPT. His lips move. "If she was awake," he says slowly, "and she saw
              nothing, then what was there to see?"
    do:
      - wait: 1
      - start: tuppence_3
      - {if: [{hour: 7, until: 21}], do: [{wait_until: 21}], else: [{wait: 300}]}
      - set: {player.tuppence: 3}
      - notify: "Tuppence, chapter 3 of 5, is ready: Mordecai has remembered where it was all written down."
      - if: [{var: player.tuppence_wick, is: lie}, {not: {var: player.tuppence_pin}}]
        do:
          - {learn: {subject: player, predicate: lied_to, object: sexton, happened: true}, who: sexton}
          - notify: He has also asked Nan how well you look after her. He will not forget what she said.
