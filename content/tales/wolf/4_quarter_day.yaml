predicates:
  - predicate_id: answers_for_rent
    says: "{subject} will answer for the Thackers' rent"
    denies: "{subject} will not answer for the Thackers' rent"
    phrases: [will answer for the rent]
    object: none
    importance: 0.55
    ttl_seconds: 7200

quests:
  - quest_id: wolf_4
    tale: Cry Wolf
    task: find out why Tam needs the wolf-money so badly
    steps:
      - text: Tam is out every hour with a borrowed spear, looking in the wrong places. The tale goes on at 07:00.
        until: [{var: player.wolf, at_least: 4}]
      - text: Take Tam his trap.
        talks:
          - to: farmer
            do:
              - show: >-
                  Tam knows it at once. "I set that for the ogre, and it walked off. I thought, good." He sees the grey
                  hair in the hinge, and works it out, one step at a time. "So I lamed her, and so she took my calves.
                  That's fair. That's only fair." Then: "You've found her, {player}. Haven't you?"
              - choose:
                  - text: Say yes, and that you will not tell him where.
                    do:
                      - show: '"No," he says. "Well. You''ll have a reason. Thank you for not saying no."'
                      - {feel: {trust: 30}, who: farmer}
                      - set: {player.wolf_told_tam: truth}
                  - text: Say that you found it lying in the bracken.
                    do:
                      - show: '"Ah," he says, and believes you at once, completely. It is like kicking a cow.'
                      - set: {player.wolf_told_tam: lie}
        until: [{var: player.wolf_told_tam}]
        do:
          - show: >-
              "It's quarter day tonight," he says, "and I'm sixty short with Lady Cecily. The Garlands have bid for the
              herd." Three calves do not come to sixty. You ask where the rest went. He cannot lie, so he counts his
              cows until you go away.
      - text: >-
          Win Tam a day from Lady Cecily. She must believe that you will answer for the rent, and she has heard
          promises.
        talks:
          - to: lady
            do:
              - show: >-
                  "I have sold three ancestors this year," says Lady Cecily, "and the Garlands pay on the nail. Why
                  should I wait?"
              - choose:
                  - text: Put down 10 coins as earnest.
                    if: [{coins: 10}]
                    do:
                      - {charge: 10, to: lady}
                      - &surety {learn: {subject: player, predicate: answers_for_rent, happened: true}, who: lady}
                  - text: Offer to take the swarm out of her chimney, without a veil, as a sample of your word.
                    do:
                      - show: It takes some time. She watches with real interest, and afterwards lends you an onion.
                      - heal: 6  # so that it cannot kill
                      - hurt: 6
                      - *surety
                  - text: Ask whether your name is not good enough.
                    if: [{rank: well_liked}]
                    do: [{show: '"It is rather better than ours, at present."'}, *surety]
                  - text: Give her your word.
                    do:
                      - {assert: {subject: player, predicate: answers_for_rent}, to: lady}
                      - if: [{not: &assured {believes: {subject: player, predicate: answers_for_rent, at_least: 0.74}, who: lady}}]
                        do: [{show: '"I am sure that you mean it. My brother always does."'}]
                  - text: Leave it for now.
              - {if: [*assured], do: [{set: {player.wolf_reprieve: 1}}]}
        until: [{any: [{var: player.wolf_reprieve}, {all: [{present: lady, awake: true}, *assured]}]}]
        do:
          - show: >-
              "One day, then. And do not think of paying it for him. I have tried forgetting it, and he came and
              reminded me. He will take what he is owed, and nothing else."
          - show: >-
              You ask how the most careful man in the parish came to be sixty short. "Did he not say? No, he couldn't.
              It goes to Dame Orrery, every quarter, under the name of A Friend. He left a gate open once, in the snow,
              and a child went through it after a ewe."
          - show: >-
              She straightens a glove. "He thinks that it turned the boy's wits, you see. All those wolves. So he is
              having him educated."
          - deed: {subject: player, predicate: helped, object: farmer}
    do:
      - wait: 1
      - start: wolf_5
      - wait_until: 7
      - set: {player.wolf: 5}
      - notify: "Cry Wolf, the last chapter, is ready: the day that you won has come."
