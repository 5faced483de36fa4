# Each gossip swallows the detail that suits her. A gem will do instead, and so will their telling one another.
# The variables keep the chapter open to a known liar, whose word would otherwise never weigh enough.

x-parts:
  lie: &lie {subject: player, predicate: met_surveyor, source: player, confidence: 0.9, happened: false}
  heard: &heard {subject: player, predicate: met_surveyor, at_least: 0.74}
  prudence: &prudence {any: [{var: player.surveyor_prudence}, {believes: *heard, who: chandler_wife}]}
  agnes: &agnes {any: [{var: player.surveyor_agnes}, {believes: *heard, who: weaver}]}
  bess: &bess {any: [{var: player.surveyor_bess}, {believes: *heard, who: innkeeper}]}
  coat: &coat Describe his coat, down to the darn in the left cuff.
  rooms: &rooms Say that he was bitten all over at the inn in the next parish.
  people: &people Say that he asked who were the people of consequence here.

predicates:
  - predicate_id: met_surveyor
    says: "{subject} met the King's Surveyor of Bridges on the road, and he is coming here"
    denies: "{subject} never met any King's Surveyor"
    phrases: [met the surveyor]
    object: none
    importance: 0.75
    ttl_seconds: 10800

quests:
  - quest_id: surveyor_1
    tale: The King's Surveyor
    task: make the village expect a man who does not exist
    lead:
      if: [{quest: creditor_1, is: new}, {any: [{quest: tuppence_1, is: done}, {rank: suspect}]}]
      text: Somebody knows where the bridge fund went, and says so in a tree. 'go to forge corner' and 'look hollow'.
    steps:
      - text: >-
          Make two gossips sure that you have met the Surveyor: 'find Prudence', 'find Agnes' or 'find Bess'. A lie
          needs one detail, and it must be the one that the hearer cares about.
        hints:
          - {if: [{var: player.surveyor_prudence}], text: "Prudence has swallowed it. Now 'find Agnes' or 'find Bess'."}
          - {if: [{var: player.surveyor_agnes}], text: "Agnes has swallowed it. Now 'find Prudence' or 'find Bess'."}
          - {if: [{var: player.surveyor_bess}], text: "Bess has swallowed it. Now 'find Prudence' or 'find Agnes'."}
        talks:
          - to: chandler_wife
            if: [{not: *prudence}, {not: {var: player.surveyor_huff_1}}]
            do:
              - show: '"A King''s Surveyor?" says Prudence. "And spoke to you? I find that difficult to picture."'
              - choose:
                  - {text: *coat, do: [&huff_1 {set: {player.surveyor_huff_1: 1}}]}
                  - {text: *rooms, do: [*huff_1]}
                  - text: *people
                    do:
                      - show: >-
                          "And what did you tell him?" You lower your eyes modestly. She goes pink. "I shall need a
                          hat."
                      - {learn: *lie, who: chandler_wife}
                      - set: {player.surveyor_prudence: 1}
                  - text: Let it drop.
              - if: [{var: player.surveyor_huff_1}]
                do:
                  - show: '"How sordid. He cannot have been anybody." She will not hear of him again for an hour.'
                  - {feel: {trust: -10}, who: chandler_wife}
                  - wait: 150
                  - set: {player.surveyor_huff_1: 0}
          - to: weaver
            if: [{not: *agnes}, {not: {var: player.surveyor_huff_2}}]
            do:
              - show: Agnes goes on picking at a thread. "Anybody can say that they met somebody. What was he like?"
              - choose:
                  - text: *coat
                    do:
                      - show: >-
                          Her fingers stop. "A darn. Nobody would make up a darn. Was it a wife's, or a landlady's?"
                      - {learn: *lie, who: weaver}
                      - set: {player.surveyor_agnes: 1}
                  - {text: *rooms, do: [&huff_2 {set: {player.surveyor_huff_2: 1}}]}
                  - {text: *people, do: [*huff_2]}
                  - text: Let it drop.
              - if: [{var: player.surveyor_huff_2}]
                do:
                  - show: >-
                      "That's what he said. You can't have looked at him." She will not hear of him again for an hour.
                  - {feel: {trust: -10}, who: weaver}
                  - wait: 150
                  - set: {player.surveyor_huff_2: 0}
          - to: innkeeper
            if: [{not: *bess}, {not: {var: player.surveyor_huff_3}}]
            do:
              - show: '"I get three King''s men a year, love, and they all turn out to be selling something."'
              - choose:
                  - {text: *coat, do: [&huff_3 {set: {player.surveyor_huff_3: 1}}]}
                  - text: *rooms
                    do:
                      - show: '"At the Swan? I KNEW it. Oh, the poor gentleman. Col! Air the front room!"'
                      - {learn: *lie, who: innkeeper}
                      - set: {player.surveyor_bess: 1}
                  - {text: *people, do: [*huff_3]}
                  - text: Put down 5 coins of his, to hold a room.
                    if: [{coins: 5}]
                    do:
                      - {charge: 5, to: innkeeper}
                      - show: She bites one. There is no arguing with it.
                      - {learn: *lie, who: innkeeper}
                      - set: {player.surveyor_bess: 1}
                  - text: Let it drop.
              - if: [{var: player.surveyor_huff_3}]
                do:
                  - show: '"Buttons, I expect," says Bess. She will not hear of him again for an hour.'
                  - {feel: {trust: -10}, who: innkeeper}
                  - wait: 150
                  - set: {player.surveyor_huff_3: 0}
        until:
          - any:
              - all: [*prudence, *agnes]
              - all: [*prudence, *bess]
              - all: [*agnes, *bess]
              - var: player.surveyor_shirked
      - text: That will travel by itself. 'go to forge corner' and 'look hollow'.
        until: [{var: player.surveyor_letters}]
        do:
          - show: The Creditor has had such faith in you as to write beforehand. Five coins are folded into it.
          - pay: 5
          - show: >-
              "He will hear by supper. He will go up to his study, and lock the door, and take up the third board from
              the window, and count. He does it every night, and lately he cries. I do not know why, and I do not like
              not knowing. Look here again at six."
          - show: Who can see through a locked door? And what has a man with all that money got to cry about?
          - {if: [{hour: 18, until: 0}], do: [{show: "Six has struck already, so that means tomorrow."}]}
    do:
      - wait: 1
      - start: surveyor_2
      - wait_until: 18
      - set: {player.surveyor: 2}
      - notify: >-
          The King's Surveyor, chapter 2 of 5, is ready. The Creditor writes: "A man is only a coat and a piece of
          paper. I am seeing to the coat."
