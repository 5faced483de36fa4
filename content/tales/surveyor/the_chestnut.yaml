# THE KING'S SURVEYOR, a swindle in five chapters. It is built as ../tuppence is, and `player.surveyor` is the last
# chapter open. The patron is never met until the fourth: this tree is the post office.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  misdirected: &misdirected
    if: [{var: player.surveyor_cold}]
    do:
      - add: {player.surveyor_slips: 1}
      - show: You had better keep away from the tree for an hour.
      - wait: 150
      - set: {player.surveyor_cold: 0}
      - notify: It is safe to go back to the chestnut.

items:
  - item_id: chestnut_hollow
    name: a hollow in the chestnut
    plural: hollows in the chestnut
    keywords: [tree]
    room: forge_corner
    fixed: true
    description: It is behind the mounting block, where a person might rest a hand while thinking of something else.
    reactions:
      # A conviction is soon forgotten, so it is noted here. The tale stays open, for one player cannot end another's.
      - when: every
        seconds: 30
        if:
          - not: {var: world.fund_tried}
          - {believes: {subject: reeve, predicate: stole, object: the bridge fund, at_least: -1}, who: reeve}
          - {watch_names: reeve, convicted: true}
        do: [{set: {world.fund_tried: 1}}]
      - when: enter
        if: [{quest: surveyor_1, is: new}, {quest: creditor_1, is: new}, {var: player.tales, is: hooked}]
        once: true
        do: [{notify: "A corner of white paper is sticking out of the chestnut tree. You could 'look hollow'."}]
      - <<: *looking
        if: [{quest: surveyor_1, is: new}, {quest: creditor_1, is: new}]
        do:
          - show: There is a letter in it, on beautiful paper, with a sooty thumbprint.
          - show: >-
              "To whoever has the sort of mind that looks in trees. Six years ago the bridge fund went into Aldous
              Avery's study and did not come out. He cannot be robbed of it, for he cannot admit to having it. But he
              could be got to GIVE it to somebody. Halves.
          - show: >-
              "There is no such person as the King's Surveyor of Bridges. Kindly have him expected by the end of the
              week. Yours, A CREDITOR."
          - if: [{var: world.fund_tried}]
            do:
              - show: >-
                  Under that, in fresher ink: "They have found him guilty, and not one of them thought to look for the
                  money. He has it yet. The offer stands."
          - choose:
              - {text: Go halves. It will take some lying., do: [{start: surveyor_1}]}
              - {text: "Have no part in it, but find out what became of the money.", do: [{start: creditor_1}]}
              - text: Put it back.

      - <<: *looking
        if: [{var: player.creditor_end}]
        do: [{show: "A wren has taken it, and lined it with beautiful paper."}]

      # A villain may be somebody whom nobody will talk to, so the tree has a worse way through each such step.
      - <<: *looking
        if: [{quest: surveyor_1, step: 1}]
        do:
          - show: There is nothing new in it.
          - choose:
              - text: >-
                  Leave a note that nobody will listen to you, and the Creditor must start the rumour. It will cost you.
                do: [{add: {player.surveyor_shirked: 1, player.surveyor_slips: 1}}]
              - text: Go and do it yourself.
      - <<: *looking
        if: [{quest: surveyor_2, step: 2}]
        do:
          - show: >-
              There is a blank sheet in it, and a stub of red wax, in case you can find no better forger than yourself.
          - choose:
              - {text: Write it yourself., do: [{set: {player.surveyor_paper: homemade}}]}
              - text: Find somebody who can spell.
      - <<: *looking
        if: [{quest: surveyor_4, step: 3}]
        do:
          - show: '"So you know. Come and say it to me, or if we are not on those terms, name your price. E."'
          - choose:
              - text: Write that you want her signed confession, by return.
                do:
                  - show: It comes, and the pen has gone through the paper.
                  - {learn: {subject: player, predicate: blackmailed, object: maid, secret: true, happened: true}, who: maid}
                  - set: {player.surveyor_terms: hold}
              - text: Go and see her.

      - <<: *looking
        if: [{quest: surveyor_1, step: 2}]
        do: [{set: {player.surveyor_letters: 1}}]
      - <<: *looking
        if: [{quest: surveyor_2, step: 3}]
        do: [{set: {player.surveyor_letters: 2}}]

      - <<: *looking
        if: [{quest: surveyor_4, step: 2}, {not: {var: player.surveyor_cold}}]
        do:
          - show: "What you know of the Creditor:"
          - show: " - Writes on Lady Cecily's paper, with a sooty thumb, and knows what Avery does in his study."
          - show: " - Leaves the letters here between four and six in the afternoon."
          - if: [{var: player.surveyor_bait_maid}]
            do: [{show: 'There is a new one, with no greeting. "TWO HUNDRED? You told me nothing of two hundred. Halves, remember."'}]
            else:
              - if: [{any: [{var: player.surveyor_bait_lady}, {var: player.surveyor_bait_weaver}, {var: player.surveyor_bait_ned}]}]
                do: [{show: "There is no new letter. Nothing that you have let slip has reached the Creditor."}]
          - show: >-
              You could leave a note that begins with a name. If it is the wrong one, the Creditor will see that it is
              delivered.
          - choose:
              - text: Dear Lady Cecily.
                do:
                  - show: Lady Cecily has it within the hour, and reads it to the bees in a carrying voice.
                  - {learn: &plot {subject: player, predicate: plotted_against, object: reeve, happened: true}, who: lady}
                  - set: {player.surveyor_cold: 1}
                  - *misdirected
              - text: Dear Agnes Twill.
                do:
                  - show: Agnes finds it in her shuttle. She has not had such a present in years.
                  - {learn: *plot, who: weaver}
                  - set: {player.surveyor_cold: 1}
                  - *misdirected
              - text: Dear Effie.
                do: [{set: {player.surveyor_named: 1}}]
              - text: Dear Ned Sparrow.
                do:
                  - show: Ned finds it in his apron, and takes it round the village asking what the long words mean.
                  - {learn: *plot, who: apprentice}
                  - set: {player.surveyor_cold: 1}
                  - *misdirected
              - text: Not yet.

      - <<: *looking
        if: [{any: [{quest: surveyor_3}, {quest: surveyor_5}]}, {not: {carries: surveyor_coat}}]
        cooldown_seconds: 300
        do: [{show: 'There is a parcel, and a note. "That was the SECOND-best curtain."'}, {give: surveyor_coat}]

      - <<: *looking
        if: [{var: player.surveyor_end, is: halves}]
        do: [{show: 'A slip of cheap paper, honestly bought. "Nothing at present. But I keep my ears open. E."'}]
      - <<: *looking
        if: [{var: player.surveyor_end}]
        do: [{show: "Somebody has filled it with nettles, against your coming."}]
