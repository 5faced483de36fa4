# A quest's `talks` are for bare faces, so what the Surveyor does is a verb of his coat. The village gives his deeds
# to the figure, unless somebody sees the coat go on.

x-parts:
  surveying: &surveying {when: command, verbs: [survey]}
  dressed: &dressed {carries: surveyor_coat, worn: true}
  seen: &seen {deed: {subject: player, predicate: surveyed, object: here}}

items:
  - item_id: surveyor_coat
    name: a surveyor's greatcoat
    keywords: [coat]
    disguise: the King's Surveyor
    description: With hat, notebook and knotted string. Put it on where nobody is looking, and then you can 'survey'.
    reactions:
      - <<: *surveying
        if: [{not: *dressed}]
        do: [{show: "As yourself? Find somewhere that nobody is looking, and 'wear greatcoat'."}]

      - <<: *surveying
        if: [{quest: surveyor_3, step: 2}, {at: bridge}]
        do: [*seen, {set: {player.surveyor_bridge: 1}}]

      - <<: *surveying
        if: [{quest: surveyor_3, step: 3}, {present: reeve, awake: true}]
        do:
          - show: >-
              You run your string along the nearest thing, and then, absently, across Avery's shoulders and round his
              neck. You write the figure down. He makes a noise like a hinge.
          - if: [{believes: {subject: player, predicate: is_really}, who: reeve}]
            do: [{show: "He has been told who is in the coat. But suppose that he pulled off the hat, and was wrong?"}]
          - *seen
          - set: {player.surveyor_scared: 1}
      - <<: *surveying
        if: [{quest: surveyor_3, step: 3}, {at: manor_gate}, {not: {var: player.surveyor_gate}}]
        do:
          - show: You price the gates, aloud. Upstairs a shutter closes, very gently.
          - *seen
          - set: {player.surveyor_gate: 1}
      - <<: *surveying
        if: [{quest: surveyor_3, step: 3}, {at: green}, {not: {var: player.surveyor_stocks}}]
        do:
          - show: You try the stocks, shake your head, and make a note that they would need letting out for a stout man.
          - *seen
          - set: {player.surveyor_stocks: 1}

      - <<: *surveying
        if: [{quest: surveyor_3, step: 4}, {present: reeve, awake: true}]
        do:
          - show: You tear out a page for him. ANY REPRESENTATIONS TO BE MADE THROUGH MY FRIEND, and your own name.
          - set: {player.surveyor_referred: 1}

      - <<: *surveying
        if: [{quest: surveyor_5, step: 2}, {present: reeve, awake: true}]
        do: [{set: {player.surveyor_stung: 1}}]

      - <<: *surveying
        do: [{show: "You measure something, and say \"Hm.\" It is very enjoyable."}]

predicates:
  - predicate_id: surveyed
    says: "{subject} measured {object}, and wrote something down"
    denies: "{subject} did not measure {object}"
    object: place
    importance: 0.7
    ttl_seconds: 7200
    visible: true
  - predicate_id: has_surveyors_ear
    says: "{subject} {has} the ear of the King's Surveyor"
    denies: "{subject} {is} nothing to the King's Surveyor"
    phrases: [has the ear of the surveyor, have the ear of the surveyor]
    object: none
    importance: 0.55
    ttl_seconds: 7200

quests:
  - quest_id: surveyor_3
    tale: The King's Surveyor
    task: put the fear of the King into Aldous Avery
    steps:
      - text: No official rises before eight. The tale goes on next morning, at 08:00.
        until: [{var: player.surveyor, at_least: 3}]
      - text: Where nobody is looking, 'wear greatcoat'. Then 'go to the bridge' and 'survey'.
        hints:
          - &coatless
            if: [{not: {carries: surveyor_coat}}]
            text: You have lost the coat. 'go to forge corner' and 'look hollow'.
        until: [{var: player.surveyor_bridge}]
        do:
          - show: >-
              You tut at two arches, and climb down under the third. Behind the nettles, under a sheet with the Avery
              crest, is a stack of dressed stone. The bottom blocks are green with four or five winters. The top one was
              put there this week. Somebody has been buying a bridge, one stone at a time.
      - text: >-
          Frighten him. In the coat, 'find Avery' and 'survey' to his face; or be talked of, and do it in two places:
          'go to the green' and 'go to the manor gate'.
        hints: [*coatless]
        until: [{any: [{var: player.surveyor_scared}, {all: [{var: player.surveyor_gate}, {var: player.surveyor_stocks}]}]}]
      - text: >-
          Out of sight, 'remove greatcoat', and go to Avery as a friend. He must believe that you have the Surveyor's
          ear. If he is not speaking to you, the Surveyor could introduce you first.
        talks:
          - to: reeve
            do:
              - if: [{believes: {predicate: is_really, object: player}, who: reeve}]
                do:
                  - show: >-
                      Avery has buttoned his waistcoat wrongly. "I know that you go about dressed as other people. I am
                      not a fool. But nobody would play at being this person unless there were a real one, and you had
                      met him. There is a real one?" He badly wants there to be. "Is he reasonable?"
                else:
                  - show: >-
                      Avery has buttoned his waistcoat wrongly. "They say that you have met this person. Is he a
                      reasonable person?"
              - choose:
                  - text: Let him see the commission, which you are minding for a friend.
                    do:
                      - if: [{var: player.surveyor_paper, is: homemade}]
                        do: [{show: "He reads it to the end, and goes back to one word. But he is too frightened to be sure."}]
                        else: [{show: "He gets as far as the seal."}]
                      - &hooked {learn: {subject: player, predicate: has_surveyors_ear, happened: false}, who: reeve}
                  - text: Mention that the Surveyor was puzzled by some stone, behind some nettles.
                    do:
                      - show: Nobody alive knows about the nettles. He takes hold of your arm.
                      - *hooked
                  - text: Let him stew.
              - if: [&sure {believes: {subject: player, predicate: has_surveyors_ear}, who: reeve}]
                do: [{set: {player.surveyor_hooked: 1}}]
        until:
          - any:
              - var: player.surveyor_hooked
              - all: [{present: reeve, awake: true}, {not: *dressed}, {any: [*sure, {var: player.surveyor_referred}]}]
        do:
          - show: >-
              He pulls you into a corner, and what follows is in a whisper.
              "I lost it at cards, all in one night. I have been putting it back for six years. The pictures, the
              spoons, the girl's wages. The stone is bought, and I have eighty under the floor for the mason, and I want
              only ten more. Ten! And he comes now." He blows his nose. "Would he take eighty, do you think, and go
              away?"
          - show: You say that you will ask.
          - {feel: {friendliness: 50}, who: reeve}
          - if: [{believes: {subject: player, deed: bad, victim: reeve}, who: reeve}]
            do: [{show: '"I have not forgotten what you did to me. It shows what I have come to, that there is nobody else to ask."'}]
            else: [{show: '"You are my only friend."'}]
          - show: >-
              He feels in his coat. "I get such odd letters. What do you make of this?" It is on beautiful paper,
              with a sooty thumbprint. WHEN YOU HAVE BEEN ROBBED, I CAN TELL YOU BY WHOM. TERMS MODERATE. A CREDITOR.
    do:
      - wait: 1
      - start: surveyor_4
      - wait_until: 16
      - set: {player.surveyor: 4}
      - notify: "The King's Surveyor, chapter 4 of 5, is ready: it is the hour when the letters come."
