# The den can be had from Midge, or worked out from the drawing by anybody who has walked in the wood.
# The oak's rules, for this chapter and the later ones, are in the_oak.yaml.

items:
  - item_id: wats_drawing
    name: a confiscated drawing
    room: schoolhouse
    fixed: true
    description: >-
      Pinned up as a warning, and marked SEE ME. A stick boy sits against a fallen tree with his arm round a grey
      scribble. There is water coming out of the ground, and a ring of little umbrellas. It is entitled ME AND NOBODY.

predicates:
  - predicate_id: keeps_secrets
    says: "{subject} can keep a secret"
    denies: "{subject} cannot keep a secret"
    phrases: [can keep a secret]
    object: none
    importance: 0.3
    ttl_seconds: 7200

quests:
  - quest_id: wolf_2
    tale: Cry Wolf
    task: find out why Wat has stopped crying wolf
    steps:
      - text: Let Wat think that you have dropped it. The tale goes on two game hours after you spoke (five minutes).
        talks: [{to: wolf_boy, do: [{phrase: wat_is_frightened, by: wolf_boy, private: true}]}]
        until: [{var: player.wolf, at_least: 2}]
      - text: >-
          Find where Wat goes. Midge follows everybody; or 'go to the schoolhouse' and 'look drawing', then go to the
          place that it shows and 'look' at his tree.
        hints:
          - if: [{var: player.wolf_midge}]
            text: Midge says the fallen oak. 'go to the glade' and 'look oak'.
        talks:
          - to: child
            if: [{not: {var: player.wolf_midge}}]
            do:
              - show: >-
                  "I know where he goes," says Midge. "I know where everyone goes. Why should I tell you? What for?"
              - choose:
                  - text: Offer her 2 coins.
                    if: [{coins: 2}]
                    do:
                      - {charge: 2, to: child}
                      - show: '"The glade, under the fallen oak. I''d have done it for one."'
                      - set: {player.wolf_midge: 1}
                  - text: Swear that you can keep a secret.
                    do:
                      - {assert: {subject: player, predicate: keeps_secrets}, to: child}
                      - if: [{believes: {subject: player, predicate: keeps_secrets}, who: child}]
                        do:
                          - show: >-
                              "So can I," says Midge, and watches you. "Oh, all right. The glade. He takes her his
                              dinner."
                          - set: {player.wolf_midge: 1}
                  - text: Say that you don't believe she knows.
                    do:
                      - show: '"That works on Wat," says Midge.'
                  - text: Leave her be.
        until: [{var: player.wolf_found}]
      - text: Tell Wat that you have met her. He will say nothing until he believes that you can keep a secret.
        talks:
          - to: wolf_boy
            do:
              - show: Wat sees the leaf mould on your knees, and for once in his life has nothing to say.
              - choose:
                  - text: Spit on your palm, and swear that no harm will come to her through you.
                    do:
                      - show: He spits too. It is very binding.
                      - set: {player.wolf_sworn: 1}
                      - &trusted {learn: {subject: player, predicate: keeps_secrets}, who: wolf_boy}
                  - text: Promise nothing, but point out that you came to him and not to the captain.
                    do:
                      - show: He thinks it through, looking for the lie, as one in the trade.
                      - *trusted
                  - text: Tell him to ask Midge whether you can keep a secret.
                    if: [{believes: {subject: player, predicate: keeps_secrets}, who: child}]
                    do:
                      - show: '"Midge said that? She doesn''t even say it of me."'
                      - *trusted
                  - text: Not now.
                    if: [{not: &trusts {believes: {subject: player, predicate: keeps_secrets}, who: wolf_boy}}]
              - if: [*trusts]
                do: [{set: {player.wolf_trusted: 1}}]
        until: [{var: player.wolf_trusted}]
        do:
          - show: >-
              "When I was six I got lost on the fell, in the snow. All night. Everyone says it's a miracle. It wasn't,
              it was her. She lay on me. She smelt awful."
          - show: >-
              "And I thought, one day somebody's going to see her. So I said I'd seen one. I said it and said it, till
              it was stupid. Then if anyone ever did, they'd just get laughed at." He wipes his nose. "Three years. I
              get the switch every time. It was WORKING."
          - show: >-
              "I call her Nobody, so when Mam asks who I've been with it's not a lie. She never touched a calf till she
              got that thing on her foot. I can't shift it, {player}. It's going black. Who'd leave a thing like that?"
          - {feel: {friendliness: 40, trust: 40}, who: wolf_boy}
    do:
      - wait: 1
      - start: wolf_3
      - {if: [{hour: 1, until: 10}], do: [{wait_until: 10}], else: [{wait_until: 1}]}
      - set: {player.wolf: 3}
      - notify: "Cry Wolf, chapter 3 of 5, is ready: Wat says that she has stopped eating."
