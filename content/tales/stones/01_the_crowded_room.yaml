# THE CROWDED ROOM, the village's long story, in ten chapters. These files give the answers away.
#
# The black tray gives every chapter. `player.stones` is the last chapter that has opened, and `player.stones_told` the
# last that is finished. Whatever a villager must do can also be had from a fixed thing, so nobody's absence stops it.
# The tray stands in for Ysolde: looking at it sets `player.stones_call`, which the step in hand is waiting for.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, lift, listen]}
  crowded_room: &crowded_room
    show: >-
      You put it to your ear. It is the crowded room that is in every gem, but close. People are singing, on a stone
      floor. At the top note something huge and metal hums along with them, far overhead. Then they sit, one bench after
      another, and you count the creaks. Twenty-two.
  scene_due: &scene_due {any: [{quest: stones_3, step: 4}, {quest: stones_6, step: 3}, {quest: stones_8, step: 4}]}

items:
  - item_id: black_tray
    name: a black tray
    room: lapidary
    fixed: true
    description: >-
      Uncut pebbles, kept apart from the rest. They are still wet, and have nothing to say to you yet. Carry a gem about
      the village for a while, or see a tale through.
    reactions:
      - <<: *looking
        if: [{var: player.stones}, {quest: stones_1, is: new}]
        do:
          - show: >-
              The pebbles in it are uncut, and wet. "Those are not for use," says Ysolde, without looking round. "It is
              only a tray 'f — a tray of spoils. Everybody asks me what a gem does, {player}. Do you know, nobody has
              ever asked me what it was before?"
          - choose:
              - text: Ask her if you may listen to one.
                do:
                  - show: >-
                      "Sixty years," she says, "and the first to ask says please." She picks one out for you herself.
                  - set: {player.stones_first: asked}
              - text: Palm one while her back is turned.
                do:
                  - show: It is up your sleeve in a moment. The lens does not so much as flicker.
                  - set: {player.stones_first: palmed}
              - text: Leave them alone for now.
          - if: [{var: player.stones_first}]
            do:
              - *crowded_room
              - show: There must be eighty people in there. There have never been more than forty in Thistlecombe.
              - start: stones_1

      - <<: *looking
        words: [tray, pebble]
        if: [{quest: stones_1}]
        do: [*crowded_room]

      - {<<: *looking, if: [*scene_due], do: &call [{set: {player.stones_call: 1}}]}
      - {when: word, words: [abel, rash, fever, saltby, good cheer], if: [*scene_due], do: *call}

      - <<: *looking
        if: [{var: player.stones_end, is: pebble}]
        do: [{show: "Wet pebbles. There is a small new one at the edge that you take a liking to, you cannot think why."}]
      - <<: *looking
        if: [{var: player.stones_end, is: partner}]
        do: [{show: "Your stock in trade. They go quiet when you come near, like a room that you have been discussed in."}]
      - <<: *looking
        if: [{var: player.stones_end, is: bell}]
        do: [{show: "Only what the well has brought up since the bell. The singing is thinner, and has both its parts."}]
      - <<: *looking
        if: [{var: player.stones_end}]
        do: [{show: "They mutter as they always did. A letter about herring has been left on top, for them to read."}]
      - <<: *looking
        if: [{var: player.stones_told}]
        do:
          - show: "The pebbles mutter. What you have so far:"
          - show: " - Every gem holds the sound of the chapel, with twice as many people in it as there are."
          - if: [{var: player.stones_told, at_least: 2}]
            do: [{show: " - They came from Overcombe, on top of the fell, where they said 'f for of. Nobody has heard of it."}]
          - if: [{var: player.stones_told, at_least: 3}]
            do:
              - show: " - Abel, its cowherd, was to marry Granny Thacker. He always began good news with: Be of good cheer."
              - show: " - Ysolde is his sister. She would have said anything to stay down for the dance."
          - if: [{var: player.stones_told, at_least: 4}]
            do: [{show: " - Thistlecombe walled it in. Its doors are tied shut, its beds have no boards, and one hearth is warm."}]
          - if: [{var: player.stones_told, at_least: 5}]
            do: [{show: " - It was for a fever that never was. Nobody dared go and look. The gems are what they had cut out."}]
          - if: [{var: player.stones_told, at_least: 6}]
            do: [{show: " - The fever began as Ysolde's fib."}]
          - if: [{var: player.stones_told, at_least: 7}]
            do: [{show: " - The ogre is Abel, grown to fit what is said of him. He came to say something."}]
          - if: [{var: player.stones_told, at_least: 8}]
            do: [{show: " - They all lived. They wrote, and Ysolde will believe nothing but her mother's hand."}]
          - if: [{var: player.stones_told, at_least: 9}]
            do: [{show: " - Reeve Josias kept the letters, for the sake of a pasture. You have them now."}]

  - item_id: chapel_matting
    name: a strip of matting
    keywords: [mat]
    room: chapel
    fixed: true
    description: It covers the bare half of the nave, behind the last pew. Everybody walks round it.
    reactions:
      - <<: *looking
        if: [{quest: stones_1, step: 2}]
        do: [{set: {player.stones_matting: 1}}]
      - <<: *looking
        words: &under_it [matting, mat, brass, sockets, floor, flags]
        if: [{var: player.stones_end, is: bell}]
        do: [{show: "It has been rolled up for good. Somebody has chalked OVERCOMBE on the brass, until it can be cut."}]
      - <<: *looking
        words: *under_it
        if: [{var: player.stones_told}, {not: {var: player.stones_end, is: pebble}}]
        do:
          - show: >-
              Somebody has put the matting straight again. Under it are the sockets of eleven pews, and the brass: THESE
              FOR OUR NEIGHBOURS OF, and a polished place.

quests:
  - quest_id: stones_1
    tale: The Crowded Room
    task: find the crowded room
    lead:
      if: [{var: player.stones}]
      text: Where do the gems come from? 'find Ysolde' and 'look tray'.
    steps:
      - text: >-
          Singing, a stone floor, benches, and something overhead that hums. Go and stand in that room. If you cannot
          place it, 'find Linnet', who has an ear.
        talks:
          - to: fiddler
            if: [{not: {var: player.stones_linnet}}]
            do:
              - set: {player.stones_linnet: 1}
              - show: >-
                  You hum it. "That's the harvest hymn," says Linnet, "and your hum's a bell. But what's that twiddle
                  over the top? So there IS a second part! I always wondered why they all stop for four bars, and stand
                  there listening."
        until: [{at: chapel}]
        do:
          - show: >-
              You cough, and the bell hums. This is the room. But there are eleven pews, all crowded up at the front,
              and behind them half a chapel of nothing at all.
      - text: Something covers the empty half of the chapel floor. 'look matting'.
        until: [{var: player.stones_matting}]
        do:
          - show: >-
              You roll it back. There are sockets in the flags for eleven more pews, and before each the stone is dished
              by three hundred years of feet. A brass is let into the floor: THESE FOR OUR NEIGHBOURS OF. The next word
              has been taken off with a chisel.
          - show: It was not done in anger. Whoever did it went back afterwards, and polished the place.
          - show: Forty people sat here every Sunday, in a village that forgets nothing about anybody. Who were they?
    do:
      - set: {player.stones_told: 1}
      - wait: 1
      - start: stones_2
      - wait: 3600
      - set: {player.stones: 2}
      - notify: "The Crowded Room, chapter 2 of 10, is ready. Forty neighbours came to chapel, so they came by a road."
