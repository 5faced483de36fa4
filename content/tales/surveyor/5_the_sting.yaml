# The bag is only told of until the player has chosen, so it cannot be dropped, stolen or paid twice. Two of the endings
# go to the real watch.

x-parts:
  talked_of: &talked_of {object: none, importance: 0.85, valence: -0.45, ttl_seconds: 14400}

predicates:
  - <<: *talked_of
    predicate_id: was_thick_with_surveyor
    says: "{subject} {was} very thick with that Surveyor, and {has} been spending freely since"
    denies: "{subject} had nothing from the Surveyor"
  - <<: *talked_of
    predicate_id: sold_a_partner
    says: "{subject} sold a partner to the manor for a finder's fee"
    denies: "{subject} sold nobody to the manor"
  - <<: *talked_of
    predicate_id: paid_the_mason
    says: "{subject} got the bridge money out of the manor, and sent for a mason with it"
    denies: "{subject} sent for no mason"
    valence: 0.8

quests:
  - quest_id: surveyor_5
    tale: The King's Surveyor
    task: take the money, and decide whom to betray
    steps:
      - text: Let him have one more bad night. The tale ends at 08:00.
        until: [{var: player.surveyor, at_least: 5}]
      - text: Out of sight, 'wear greatcoat'. Then 'find Avery' and 'survey' him for the last time.
        hints:
          - if: [{not: {carries: surveyor_coat}}]
            text: You have lost the coat. 'go to forge corner' and 'look hollow'.
        until: [{var: player.surveyor_stung}]
        do:
          - if: [{believes: {subject: player, predicate: is_really}, who: reeve}]
            do:
              - set: {player.surveyor_light: 1}
              - set: {player.surveyor_known: 1}
              - show: >-
                  You open your notebook, and look at the sky. Nothing slides into your pocket. "That is my sister's
                  curtain," says Avery, very low. "I know who you are. I have been told, and I lay awake hoping that it
                  was only gossip. I called you my friend."
              - show: >-
                  You wait. He gets there by himself: there is no Surveyor, but there is somebody who knows about the
                  cards, and that comes to the same thing. He counts twenty back into his own pocket, looking you in
                  the eye, and hands over sixty. "Write it anyway," he says. You write NO DEFECT FOUND.
              - {feel: {friendliness: -50, trust: -60}, who: reeve}
            else:
              - show: >-
                  You open your notebook, and look at the sky. Something heavy slides into the pocket of the greatcoat.
                  You tear out a page and write NO DEFECT FOUND. He thanks you. He actually thanks you.
              - if: [{any: [{var: player.surveyor_paper, is: homemade}, {var: player.surveyor_slips}]}]
                do:
                  - set: {player.surveyor_light: 1}
                  - if: [{var: player.surveyor_paper, is: homemade}]
                    do: [{show: "But he has been brooding on the spelling of that commission, and has kept back twenty. There are sixty."}]
                    else: [{show: "But a slip of yours has come to his ears, and he has kept back twenty. There are sixty."}]
                else: [{show: "It is all there. Eighty."}]
      - text: >-
          Out of sight, 'remove greatcoat'. Effie is waiting for her half. Or 'find Avery', who would pay for the
          Creditor's name; or 'find Hodge', who knows a mason.
        talks:
          - to: maid
            do:
              - if: [{present: reeve, awake: true}]
                do: [{show: "Effie dusts her way round to you, until Avery can see only her back. Her hand is out."}]
                else: [{show: "Effie has her box corded, and her hand out."}]
              - choose:
                  - {text: Count out her half., do: [{set: {player.surveyor_end: halves}}]}
                  - {text: Tell her that he never paid., do: [{set: {player.surveyor_end: all}}]}
                  - text: Say that it is not safe yet.
          - to: reeve
            do:
              - if: [{var: player.surveyor_known}]
                do: [{show: '"You had not the wit for it alone," says Avery. "Who told you about my floor?"'}]
                else: [{show: '"He has gone, thank God," says Avery. "Though I do keep thinking that I knew that curtain."'}]
              - choose:
                  - text: Put the bag on the table, and say that it was Effie's plan.
                    do: [{set: {player.surveyor_end: sold}}]
                  - text: Say nothing.
          - to: roadmender
            do:
              - show: '"Mason? My cousin. He''d do that arch in a month, if anyone ever showed him money," says Hodge.'
              - choose:
                  - {text: Give him the bag., do: [{set: {player.surveyor_end: bridge}}]}
                  - text: Say that you were only asking.
        until: [{var: player.surveyor_end}]
    do:
      - if: [{carries: surveyor_coat}]
        do: [{take: surveyor_coat}, {show: "The King's Surveyor goes back to being a curtain."}]

      - if: [{var: player.surveyor_end, is: halves}]
        do:
          - show: >-
              She counts it, and counts it again, as she does the spoons. "That's the first time it ever came out
              right." She uncords the box. "I'll stay, I think. I want to watch him not know. And if they ever have you
              up, {player}, you were with me."
          - {if: [{var: player.surveyor_light}], do: [{pay: 30}], else: [{pay: 40}]}
          - {swear: shield, about: player, who: maid, hours: 672}
          - {feel: {friendliness: 70, trust: 70, lasting: true}, who: maid}
          - {learn: &thick {subject: player, predicate: was_thick_with_surveyor, happened: true}, who: beggar}
          - pin: "The bridge has been inspected and NO DEFECT FOUND. I am obliged to {player}."
            signed: Aldous Avery
            name: surveyor
          - wait_until: 7
          - notify: >-
              Effie has new boots, and tracks mud through the manor in them. Avery has taken down another picture, and
              begun again from nothing.
          - if: [{any: [{var: player.surveyor_known}, {believes: {subject: player, deed: bad, victim: reeve}, who: reeve}]}]
            do: [{notify: "He raises his hat to you in the street. He has to."}]
            else: [{notify: "He tells everybody that you are the only friend he has."}, {feel: {friendliness: 50, lasting: true}, who: reeve}]

      - if: [{var: player.surveyor_end, is: all}]
        do:
          - show: '"Didn''t he?" says Effie. She looks at your pocket, which is hanging to your knee. "What a shame."'
          - {if: [{var: player.surveyor_light}], do: [{pay: 60}], else: [{pay: 80}]}
          - {feel: {friendliness: -70, trust: -90, lasting: true}, who: maid}
          - {learn: *thick, who: maid}
          - if: [{var: player.surveyor_terms, is: trust}]
            do:
              - show: >-
                  Her hand goes to her bodice, where your signature is. You had better not be here when the watch is.
              - {learn: &swindle {subject: player, predicate: cheated, object: reeve, happened: true}, who: maid}
              - {report: player, who: maid}
            else: [{show: "You pat the place where you keep her signature. She drops you a curtsy that you will remember."}]
          - pin: "Ask {player} what curtains fetch these days."
            signed: A Creditor
            name: surveyor
          - wait_until: 7
          - notify: >-
              There will be no bridge and no wages, and you are the richest person ever to have sat in the Magpie. This
              morning there was a slip of beautiful paper in your boot. It says only: I AM VERY PATIENT.
          - wait: 7200
          - notify: >-
              There is another slip in your boot, and you had thought that you slept lightly. RECEIVED WITH THANKS, ON
              ACCOUNT, YOUR PEACE OF MIND. FORTY STILL TO GO.

      - if: [{var: player.surveyor_end, is: sold}]
        do:
          - show: >-
              "Effie?" he says. "Effie can write?" He hugs the bag, and gives you fifty out of it before he has thought.
              Of who was in the coat, he says not a word.
          - pay: 50
          - {learn: {subject: maid, predicate: cheated, object: reeve, happened: true}, who: reeve}
          - {report: maid, who: reeve}
          - {feel: {to: maid, friendliness: -40, trust: -60}, who: reeve}
          - {feel: {friendliness: 60, trust: 60, lasting: true}, who: reeve}
          - pin: "{player} has done this house a service, and is to be touched the hat to."
            signed: Aldous Avery
            name: surveyor
          - {feel: {friendliness: -90, trust: -90, lasting: true}, who: maid}
          - {learn: {subject: player, predicate: sold_a_partner, happened: true}, who: maid}
          - if: [{var: player.surveyor_terms, is: trust}]
            do:
              - show: He sends a boy to tell Effie what she is. Too late, you remember what Effie keeps in her bodice.
              - {learn: *swindle, who: maid}
              - {report: player, who: maid}
          - wait_until: 7
          - notify: >-
              Avery has kept Effie on, because nobody else will work for nothing. She has taken over the cooking, and he
              has noticed that she never tastes it.

      - if: [{var: player.surveyor_end, is: bridge}]
        do:
          - show: >-
              Hodge looks into the bag for some time. "I'd best not ask," he says, and puts it in the pothole, and sits
              on it. You have lied to half the parish, forged the King's hand and robbed a weeping man, and all to get a
              bridge mended. You hope that it will not get about.
          - deed: {subject: player, predicate: paid_the_mason}
          - {feel: {friendliness: -40, trust: -40, lasting: true}, who: maid}
          - pin: "Mason's engaged for the third arch, paid by {player}. He says Tuesday. He doesn't say which."
            signed: Hodge
            name: surveyor
          - wait_until: 7
          - notify: >-
              It has got about. Avery has been seen under the third arch, patting the stone, with the look of a man let
              off hanging. Effie's comment was left in the chestnut, and is one word long.
          - {feel: {friendliness: 40, lasting: true}, who: reeve}
