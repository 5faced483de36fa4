# The choice is made at the glove, which also keeps the racket. Vole stays in the village, for the next player.

x-parts:
  talked_of: &talked_of {object: none, importance: 0.85, ttl_seconds: 14400}
  settle_up: &settle_up
    if: [{var: player.lost_owed}]
    do: [{show: "There is the matter of what you promised out of the takings."}, {charge: 10, or_less: true}]

predicates:
  - <<: *talked_of
    predicate_id: finds_things
    says: "{subject} {has} a wonderful knack of finding what people have lost"
    denies: "{subject} never found anything for anybody"
    valence: 0
  - <<: *talked_of
    predicate_id: showed_up_the_finder
    says: "{subject} showed how the pedlar came to find so much"
    denies: "{subject} showed nothing about the pedlar"
    valence: 0.5

quests:
  - quest_id: lost_5
    tale: Lost Property
    task: settle with Marten Vole
    steps:
      - text: Read those tickets again, and look at the dates. The tale ends at 07:00.
        until: [{var: player.lost, at_least: 5}]
      - text: Vole wants terms. 'go to mill lane' and 'look glove'.
        until: [{var: player.lost_end}]
    do:
      - {if: [{carries: vole_coat}], do: [{take: vole_coat}, {show: "You hang his spare coat on the railing."}]}
      - {if: [{carries: grice_snuffer}], do: [{take: grice_snuffer}, {show: "The snuffer goes back down the chute."}]}

      - if: [{var: player.lost_end, is: trade}]
        do:
          - show: >-
              By way of answer he leaves the reel. "Never take from the same house twice in a month. Always admire the
              baby. And you will want to start a book; you think now that you won't."
          - if: [{believes: {subject: player, deed: bad}, who: innkeeper}]
            do: [{show: "At the Magpie they know just what you are. They will pay all the same, and admire the service."}]
            else: [{show: "At the Magpie, Bess knows no harm of you, and is soon telling people that you have a gift."}]
          - {learn: {subject: player, predicate: finds_things, happened: true}, who: innkeeper}
          - pin: "LOST SOMETHING? Or about to? Apply to {player}."
            name: lost_property
          - show: The trade is yours. 'look glove' once a day, beginning now.
          - {feel: {friendliness: -40, lasting: true}, who: pedlar}
          - *settle_up

      - if: [{var: player.lost_end, is: paid}]
        do:
          - show: It comes in small coin, from thirty-one pockets, and still warm. "No hard feelings. I never have any."
          - {if: [{var: player.lost_kept_by, is: mate}], do: [{pay: 35}], else: [{pay: 60}]}
          - *settle_up
          - wait_until: 7
          - notify: >-
              Vole is back in business, and Lob is back in the book. Your left boot was missing this morning. It was
              returned before you woke, with his compliments, and no charge this time.

      - if: [{var: player.lost_end, is: watch}]
        do:
          - {learn: {subject: pedlar, predicate: cheated, object: weaver, happened: true}, who: captain}
          - if: [{believes: {subject: player, deed: bad}, who: captain}]
            do:
              - show: >-
                  Hale answers by return. "I know what you are, and I can guess how you came by these. The reward is
                  twenty-five. It does not say that I must like it."
            else:
              - show: >-
                  Hale answers by return. "I thanked that man, by name, eleven times. Here is the reward. It is a relief
                  to deal with somebody honest."
          - pay: 25
          - *settle_up
          - {learn: {subject: player, predicate: showed_up_the_finder, happened: true}, who: captain}
          - {feel: {friendliness: -90, trust: -90, lasting: true}, who: pedlar}
          - wait_until: 7
          - notify: >-
              The back room has been emptied onto the Green, and people are walking about in it, crying over spoons.
              Hale wonders whether you might hear of other things, from time to time. It is how Vole began.

      - if: [{var: player.lost_end, is: burnt}]
        do:
          - show: >-
              He does it that night, in the Magpie's kitchen, and sends you the ash. He has written on the packet, "But
              what do you GET?" It will keep him awake for years.
          - {swear: shield, about: player, who: thief, hours: 672}
          - {swear: shield, about: player, who: farmhand, hours: 672}
          - {feel: &freed {friendliness: 70, trust: 60, lasting: true}, who: thief}
          - {feel: *freed, who: farmhand}
          - wait_until: 7
          - notify: >-
              Nobody has said a word. But you woke to find a pie, a pheasant and eleven spoons beside you, and have had
              to put them all back. Pim and Lob will swear to anything for you now, and have been practising.
          - if: [{var: player.lost_goat, is: pim}]
            do: [{notify: "Pim says that if he ever learns who put the snuffer on him, you will be the first to know."}]
