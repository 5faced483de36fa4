# The choice is made at the oak, and no ending is free. Then the player must face whoever pays for it.

x-parts:
  talked_of: &talked_of {object: none, importance: 0.85, valence: 0.7, ttl_seconds: 14400}

predicates:
  - <<: *talked_of
    predicate_id: saved_the_herd
    says: "{subject} made an end of a wolf, and saved Tam Thacker's herd"
    denies: "{subject} made an end of no wolf"
    phrases: [made an end of the wolf]
  - <<: *talked_of
    predicate_id: kept_faith
    says: "{subject} owned up to sparing an old lame wolf"
    denies: "{subject} spared no wolf"
  - <<: *talked_of
    predicate_id: made_tam_a_liar
    says: "{subject} got the only lie out of Tam Thacker that he ever told"
    denies: "{subject} got no lie out of Tam Thacker"
    valence: -0.15

quests:
  - quest_id: wolf_5
    tale: Cry Wolf
    task: choose between Tam's herd and Wat's wolf
    steps:
      - text: Sleep on it, if you can. The tale ends at 07:00.
        talks: [{to: farmer, do: [{phrase: tam_has_one_day, by: farmer, private: true}]}]
        until: [{var: player.wolf, at_least: 5}]
      - text: >-
          Neither Wat nor Tam knows what the other has done for him, and you could tell them: 'find Wat', 'find Tam'.
          When you have decided, 'go to the glade' and 'look oak'.
        hints:
          - if: [{var: player.wolf_wat_knows}, {var: player.wolf_tam_knows}]
            text: Now they both know, and it is no easier. When you have decided, 'go to the glade' and 'look oak'.
        talks:
          - to: wolf_boy
            if: [{not: {var: player.wolf_wat_knows}}]
            do:
              - show: '"She ate a whole rabbit!" says Wat. "I''ve named the little ones. They''re all called Nothing."'
              - choose:
                  - text: Tell him who pays for his schooling, and what it has cost.
                    do:
                      - set: {player.wolf_wat_knows: 1}
                      - {feel: {to: farmer, friendliness: 40, trust: 40}, who: wolf_boy}
                      - show: >-
                          "But I HATE school," he says, and then his chin goes. It is a long while before he can talk.
                          "He knows all their names. The cows." And then: "If you've got to, don't tell me when."
                  - text: Say that they are good names.
          - to: farmer
            if: [{not: {var: player.wolf_tam_knows}}]
            do:
              - show: Tam has washed the cows, so that they will look their best for the Garlands.
              - choose:
                  - text: Tell him what kept Wat alive in the snow.
                    do:
                      - set: {player.wolf_tam_knows: 1}
                      - {feel: {to: wolf_boy, friendliness: 40, trust: 40}, who: farmer}
                      - show: >-
                          "So she shut my gate for me," he says, "and I put a trap on her." He looks at the wall that
                          his grandfather built. "Don't tell me where she is. I'd want to go, {player}. I'd want to so
                          much."
                  - text: Say that they look very well.
        until: [{var: player.wolf_end}]
      - text: Tell Tam that there will be no wolf-money.
        hints:
          - {if: [{var: player.wolf_end, is: pelt}], text: Wat should hear it from you.}
          - {if: [{var: player.wolf_end, is: lie}], text: "Tam must believe that she is dead, so that he can swear to it."}
        talks:
          - to: wolf_boy
            if: [{var: player.wolf_end, is: pelt}]
            do: [{set: {player.wolf_faced: 1}}]
          - to: farmer
            if: [{var: player.wolf_end, is: north}]
            do: [{set: {player.wolf_faced: 1}}]
          - to: farmer
            if: [{var: player.wolf_end, is: lie}]
            do:
              - show: '"I''ll have to swear to it," says Tam. "So I must ask. Is she dead?"'
              - choose:
                  - text: Look him in the eye, and hand him the bloody fur.
                    do:
                      - {learn: {subject: player, predicate: saved_the_herd, source: player, happened: false}, who: farmer}
                      - set: {player.wolf_faced: 1}
                  - text: You cannot do it. Tell him that she has gone north.
                    do: [{set: {player.wolf_end: north, player.wolf_faced: 1}}]
        until:
          - any:
              - var: player.wolf_faced
              - all:
                  - {var: player.wolf_end, is: lie}
                  - {present: farmer, awake: true}
                  - {believes: {subject: player, predicate: saved_the_herd}, who: farmer}
    do:
      - if: [{var: player.wolf_end, is: pelt}]
        do:
          - if: [{var: player.wolf_wat_knows}]
            do:
              - show: '"I said not to tell me," says Wat. He nods several times. "Did she know it was you?" You say no.'
              - {feel: {friendliness: -20, lasting: true}, who: wolf_boy}
            else:
              - show: You begin to explain about the rent. Wat listens politely, like a grown man, and you stop.
              - {feel: {friendliness: -60, trust: -60, lasting: true}, who: wolf_boy}
          - if: [{var: player.wolf_sworn}]
            do: [{show: "He looks at his right palm, and wipes it slowly down his shirt."}]
          - {learn: {subject: player, predicate: saved_the_herd, happened: true}, who: farmer}
          - {learn: {subject: player, predicate: saved_the_herd, happened: true}, who: captain}
          - {feel: &dear {friendliness: 70, trust: 70, lasting: true}, who: farmer}
          - pin: "My rent is paid and my cows are mine, thanks to {player}. It was a wolf."
            signed: Tam Thacker
            name: wolf
          - wait_until: 7
          - notify: >-
              Tam Thacker has named a heifer {player}. He has also come by four grey puppies, and tells everybody who
              asks exactly what they are, and is laughed at. Wat has not been to see them. Dame Orrery says that he is
              much improved.

      - if: [{var: player.wolf_end, is: north}]
        do:
          - if: [{var: player.wolf_told_tam, is: lie}]
            do: [{show: '"In the bracken, you said." It takes him a moment. He has had so little practice.'}]
          - if: [{var: player.wolf_tam_knows}]
            do:
              - show: '"Good," says Tam, and is surprised to find it true. "Good. I''ll just go and tell the girls."'
              - {feel: {trust: 40, lasting: true}, who: farmer}
            else:
              - show: >-
                  "You let her go," says Tam. "You got them all to believe me, and then you let her go." He waits for
                  the reason, and it is not yours to give.
              - {feel: {friendliness: -50, lasting: true}, who: farmer}
          - {learn: {subject: player, predicate: kept_faith, happened: true}, who: herbalist}
          - deed: {subject: player, predicate: kept_faith}
          - {feel: *dear, who: wolf_boy}
          - pin: "No wolf-money is payable, {player} having mislaid the wolf."
            signed: Captain Hale
            name: wolf
          - wait_until: 7
          - notify: >-
              The Garlands own the herd now, and pay Tam Thacker by the day to count it. Wat comes up after school and
              mends the wall, very badly, and will not say why. Some nights, far off over the fell, there is nobody
              howling.

      - if: [{var: player.wolf_end, is: lie}]
        do:
          - show: >-
              "Poor old girl," says Tam, and takes off his hat. He swears it to the captain in a clear voice, and is
              paid, and wrings your hand. Everybody is happy. It was as easy as that.
          - {feel: *dear, who: wolf_boy}
          - wait_until: 7
          - notify: >-
              At first light Tam Thacker saw a three-legged wolf on the skyline, with four behind her. He walked to the
              guardhouse and laid a charge of perjury against himself. The captain would not book it, so the herd is
              safe. He has stopped saying what the weather will do, in case it doesn't.
          - {learn: {subject: player, predicate: made_tam_a_liar, happened: true}, who: farmer}
          - {learn: {subject: player, predicate: made_tam_a_liar, source: farmer}, who: captain}
          - {feel: {friendliness: -30, trust: -90, lasting: true}, who: farmer}
          - pin: "I swore to a thing that was not so. I had it from {player}. Do not go by what I say."
            signed: Tam Thacker
            name: wolf
