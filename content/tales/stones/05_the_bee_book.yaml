# Cecily opens the book to a good name, to a threat, or for money. It can also be stolen, whether she is there or not.
# A rank counts as a good name, because the news of a deed does not outlast the twelve hours before this chapter.
# She holds where it is as a secret, which a gem or her trust brings out, and which saves a thief the stings.

x-parts:
  knows_where: &knows_where {believes: {subject: lady, predicate: keeps_bee_book}, who: player}

predicates:
  - predicate_id: keeps_bee_book
    says: "{subject} keep{s} a book in the one skep that has no bees"
    denies: "{subject} keep{s} no book in a skep"
    object: none
    importance: 0.3
    ttl_seconds: 172800

items:
  - item_id: straw_skeps
    name: a row of straw skeps
    keywords: [skep, hive, hives]
    room: orchard
    fixed: true
    description: By custom the bees are told all the news. They are the only ones who keep it.
    reactions:
      - when: command
        verbs: [look, l, examine, x, search, investigate, lift, open]
        if: [{quest: stones_5, step: 2}]
        do:
          - show: >-
              Three old hives. The first hums. The second is silent, with fresh wax on its sill. The third is silent,
              with a cobweb over its door. To put your hand in one is theft, if anybody is watching.
          - if: [*knows_where]
            do: [{show: You have it from Cecily's own mind that the book is where no bee goes in or out.}]
          - choose:
              - {text: Try the first., do: &stung [{show: It is full of bees. Shortly afterwards so is your sleeve.}, {hurt: 2}]}
              - {text: Try the second., do: *stung}
              - text: Try the third.
                do:
                  - show: Your fingers meet oilcloth.
                  - deed: {subject: player, predicate: stole, object: the bee book, other: lady}
                  - set: {player.stones_book: stolen}
              - text: Keep your hands to yourself.

quests:
  - quest_id: stones_5
    tale: The Crowded Room
    task: find out why the wall was built
    steps:
      - text: >-
          From here on, The Crowded Room has a chapter every twelve real hours, so there is one waiting each evening.
          The next opens within {player.stones_hours} real hours, whether you are here or not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_is_what_is_left, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 5}]
      - text: >-
          The Avery women write down what they tell the bees. 'find Cecily', who will show it to somebody of whom she
          believes some good. Or 'go to the orchard' and 'search skeps'.
        talks:
          - to: lady
            do:
              - show: >-
                  "Grandmamma's bee book? There is a winter in it that is tied up with thread," says Lady Cecily. "She
                  wrote on the outside, NOT TO BE READ BY ME. I have always felt that it went for the rest of us."
              - choose:
                  - text: Ask her to go by what she has heard of you.
                    do:
                      - if: [{any: [{believes: {subject: player, deed: good}, who: lady}, {rank: well_liked}]}]
                        do:
                          - show: '"One does hear well of you." She fetches it, and bites the thread. "Aloud, please."'
                          - set: {player.stones_book: shared}
                        else:
                          - show: >-
                              "But I have heard nothing to the purpose." She must believe that you have helped somebody.
                              A deed, a friend's word or a gem would do it.
                  - text: Offer 10 coins toward buying back the pictures.
                    if: [{coins: 10}]
                    do:
                      - {charge: 10, to: lady}
                      - show: '"How very vulgar. Thank you." She fetches it, and reads over your shoulder.'
                      - set: {player.stones_book: shared}
                  - text: Wonder aloud what became of the bridge fund.
                    if: [{believes: {subject: reeve, predicate: stole, object: the bridge fund}, who: player}]
                    do:
                      - show: She lowers her veil, hands you the book, and walks away.
                      - deed: {subject: player, predicate: threatened, object: lady}
                      - set: {player.stones_book: forced}
                  - text: Leave it for now.
        until: [{var: player.stones_book}]
        do:
          - show: >-
              "Dec. 22. Told the bees that there is spotted fever at Overcombe, and half of them dead. Everybody says
              so. The wall was up in a night and a day. I took the men soup.
          - show: >-
              "Jan. 9. They come down to the wall and ring cowbells. They call out that nobody is ill, and that their
              flour was at our mill. Josias says that is just what they would say.
          - show: '"Feb. 2. No bells.'
          - show: >-
              "Mar. 20. The doctor has got through from town. There has been no fever anywhere this year. Somebody ought
              to go up. Everybody agrees that somebody ought.
          - show: >-
              "Apr. 11. Nobody has gone up. Nobody sows, or eats. The Overcombe girl says that her grandmother could
              draw a grief into a pebble, and she thinks that she has the way of it. Voted, thirty-nine to none, Josias
              counting. It cannot be only the winter. It must be every wedding and market day, or we should notice the
              hole.
          - show: >-
              "Apr. 30. Three cartloads, tipped in the cave on the fell. They will wash down to the well in time, she
              says, and she will be here to pick them out. I go last, tomorrow. I had a friend there called Susan. Told
              the bees, so that somebody shall have known her."
          - show: >-
              So that is a gem: a piece of somebody's neighbour, with no head to live in, so eager to be believed that
              it will carry anything you load on it.
          - show: There is a line in the margin. "Everybody says so. But, bees, somebody must have said so FIRST."
    do:
      - set: {player.stones_told: 5, player.stones_hours: 12}
      - wait: 1
      - start: stones_6
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 6}
      - notify: >-
          The Crowded Room, chapter 6 of 10, is ready. Overcombe was walled up for a fever that never was, and the gems
          are the memory of it. Who said it first? There has been rain on the fell, and the well is talking.
