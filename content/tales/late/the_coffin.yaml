# The coffin gives every chapter, and stands in for anybody who is asleep, held or away.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, open]}
  lying: &lying {when: command, verbs: [lie, lay, enter, climb, get]}
  laid_out: &laid_out
    - show: >-
        The parson bends over you. You have said nothing untrue; you are only lying down. A drip lands in your eye, and you
        blink. "They do that," says the Committee. "So peaceful," says the parson, "and so damp."
    - set: {player.late_death: coffin}

items:
  - item_id: pottle_coffin
    name: a second-hand coffin
    room: almshouse
    fixed: true
    description: >-
      It stands under the worst of the leaks, and has three small drawers in the side. The plate says ALICE POTTLE, with
      three dates, two of them crossed out. Chalked on the lid: SITUATION VACANT. NO RAW NEWCOMERS. APPLY IN A FEW DAYS,
      OR WHEN YOU HAVE SEEN ONE TALE THROUGH.
    details:
      drawers, drawer: Dame Pottle liked to have things by her. The Committee has the keys, and opens one at a time.
      plate: ALICE POTTLE, with three dates. The engraver has left room for more.
    reactions:
      - <<: *looking
        if:
          - {quest: late_1, is: new}
          - any: [{var: player.tales_age}, {quest: tuppence_5, is: done}, {quest: wolf_5, is: done},
                  {quest: surveyor_5, is: done}, {quest: creditor_2, is: done}]
        do:
          - show: >-
              It stands under the worst of the leaks. The plate says ALICE POTTLE, with three dates, two of them crossed
              out. There are three small drawers in the side, and the first is open, with a will in it. I LEAVE FIFTY COINS
              FOR ANY STRANGER WHO SHALL SICKEN IN THIS PARISH, AND BE BURIED FROM THIS HOUSE, WITH HAM.
          - show: >-
              Chalked on the lid: UNCLAIMED NINETY YEARS. FIFTY WOULD THATCH US. WE HAVE TRIED WAITING, BUT STRANGERS HERE
              KEEP GETTING BETTER. IT DOES NOT SAY THAT YOU HAVE TO STAY BURIED. LIGHT WORK, MOSTLY LYING. THE COMMITTEE.
          - choose:
              - {text: Apply for the position., do: [{start: late_1}]}
              - text: Go on living.

      - <<: *lying
        if: [{quest: late_3, step: 2}]
        do:
          - if: [{present: parson, awake: true}]
            do: *laid_out
            else:
              - show: >-
                  You fold your hands. The parson is not here, so the Committee sends for him, at its own pace. Stay where
                  you are for a minute.
              - wait: 45
              - {if: [{at: almshouse}, {quest: late_3, step: 2}, {not: {var: player.late_death}}], do: *laid_out}
      - {<<: *lying, if: [{quest: late_4, step: 3}], do: [{set: {player.late_buried: 1}}]}
      - {when: command, verbs: [lie, lay, enter, climb], do: [{show: "It has an inch of water in it, and it is not your turn."}]}

      - <<: *looking
        if: [{quest: late_5, step: 2}]
        do:
          - show: The lid makes a fair desk. It is a coward's way, and you would miss their faces.
          - choose:
              - text: Own up to everybody, by letter.
                do:
                  - {if: [{var: player.late_lie_bess}], do: [{feel: {friendliness: -30}, who: innkeeper}]}
                  - {if: [{var: player.late_lie_mordecai}], do: [{feel: {friendliness: -30}, who: sexton}]}
                  - {if: [{var: player.late_lie_prudence}], do: [{feel: {friendliness: -30}, who: chandler_wife}]}
                  - {if: [{var: player.late_lie_agnes}], do: [{feel: {friendliness: -30}, who: weaver}]}
                  - {if: [{var: player.late_lie_hale}], do: [{feel: {friendliness: -30}, who: captain}]}
                  - if: [{var: player.late_lie_pim}]
                    do:
                      - show: Pim will have to get somebody to read his to him.
                      - {feel: {friendliness: -40, lasting: true}, who: thief}
                      - set: {player.late_brother: lost}
                  - show: You can tell when the post arrives, from here, with the door shut.
                  - set: {player.late_lie_bess: 0, player.late_lie_mordecai: 0, player.late_lie_prudence: 0,
                          player.late_lie_agnes: 0, player.late_lie_hale: 0, player.late_lie_pim: 0, player.late_abused: 1}
              - text: Go and face them.
      - <<: *looking
        if: [{quest: late_5, step: 3}]
        do:
          - show: The Committee will write to the parson, and abuse you, for 5 coins or whatever you have.
          - choose:
              - text: Pay them.
                do:
                  - {charge: 5, or_less: true}
                  - show: It runs to three sheets, and they did not have to stop and think. He comes round at once.
                  - set: {player.late_risen: 1}
              - text: Get it done for nothing, elsewhere.
      - <<: *looking
        if: [{quest: late_5, step: 4}]
        do:
          - show: >-
              The parson's certificate is folded round a key, and the bottom of the coffin lifts out. You have been lying
              on it all the time. The Committee holds out a bucket, which is partly a hint and partly for the rain.
          - choose:
              - {text: Put the fifty in the bucket., do: [{set: {player.late_end: roof}}]}
              - {text: Keep it. You did the dying., do: [{set: {player.late_end: kept}}]}
              - {text: "Leave it to Pim, who has never been left anything but behind.", do: [{set: {player.late_end: pim}}]}
              - text: Think it over.
      - <<: *looking
        if: [{var: player.late_end}]
        do: [{show: "Your name has been added to the plate, under Dame Pottle's, with one date. It is crossed out."}]
      - <<: *looking
        if: [{not: {quest: late_1, is: new}}]
        do: [{show: "Chalked on the lid: SITUATION FILLED. Somebody has been bailing it out for you. 'errands' has what is next."}]
