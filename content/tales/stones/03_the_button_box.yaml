# The letter describes the sister by three traits that `look` shows. It also holds the keys to chapters 6 and 8.

items:
  - item_id: button_box
    name: a button box
    keywords: [buttons]
    room: farmhouse
    fixed: true
    description: Granny Thacker's. She goes through it every day, like somebody looking for something.
    reactions:
      - when: command
        verbs: [look, l, examine, x, read, search, investigate, open]
        if: [{any: [{quest: stones_3, step: 2}, {quest: stones_3, step: 3}]}]
        do:
          - if: [{not: {var: player.stones_ring}}]
            do:
              - show: Under the lining is a letter, sixty years old, folded round a thin gold ring.
              - show: &first_page >-
                  "Dear Marjory. Be of good cheer. (Mam says always start so when it's good news, then folk needn't be
                  frighted while you get to it.) Father says we may have the end house and four 'f the cows. I have hung
                  a bell on each so you will know yours. I am six foot two now and hope to stop.
            else: [{show: You turn to the end of Abel's letter.}]
          - show: &second_page >-
              "My sister brings this. You will know her, a little scrap 'f a thing, ink to the knuckles, goes everywhere
              in slippers and would sleep through Doomsday. She is to come straight home, and NOT stop for your
              midwinter dance, whatever she tells you. She would say anything. Your Abel."
          - if: [{not: {var: player.stones_ring}}]
            do:
              - choose:
                  - text: Leave the letter and the ring on top, where Granny will find them. It will grieve her.
                    do:
                      - set: {player.stones_ring: given}
                      - {feel: {friendliness: -10}, who: farmer}
                      - show: You set them on the buttons, and leave the lid up.
                  - text: Put both back under the lining.
                    do: [{set: {player.stones_ring: left}}, {show: You smooth the lining down.}]
                  - text: Keep the ring. It is twelve coins' worth of gold, and she does not know that she has it.
                    do: [{set: {player.stones_ring: sold}}, {pay: 12}, {show: "Gold is as good as coin, and asks fewer questions."}]
            else:
              - if: [{var: player.stones_cold}]
                do: [{show: Give it a minute or two before you guess again.}]
                else:
                  - show: Which of them is the sister?
                  - choose:
                      - text: Dame Orrery.
                        do: [{show: "Small and inky, yes. But you can hear those heels from the green."}, &slip {set: {player.stones_cold: 1}}]
                      - text: Mother Sorrel.
                        do: [{show: "Slippers, yes. But that is soot on her hands, and she never writes anything down."}, *slip]
                      - text: Ysolde.
                        do: [{set: {player.stones_sister: 1}}]
                      - text: Old Nan.
                        do: [{show: "Nan cannot write, and was not born."}, *slip]
                      - text: You are not sure yet.
                  - if: [{var: player.stones_cold}]
                    do: [{show: Think again for a minute or two.}, {wait: 90}, {set: {player.stones_cold: 0}}]
      - when: command
        verbs: [look, l, examine, x, read]
        words: [letter]
        if: [{var: player.stones_ring}]
        do: [{show: *first_page}, {show: *second_page}]

quests:
  - quest_id: stones_3
    tale: The Crowded Room
    task: learn Marjory's story
    steps:
      - text: The Crowded Room goes on one real hour after you read the plank. You will be told.
        until: [{var: player.stones, at_least: 3}]
      - text: Marjory is Granny Thacker, who is always hunting through her buttons. 'go to thacker's farmhouse' and 'search box'.
        until: [{var: player.stones_ring}]
      - text: >-
          If the sister did stop for the dance, she may be here yet. 'look' at the old women of the village, or ask who
          has inky fingers. To give a name, 'search box' in the farmhouse again.
        until: [{var: player.stones_sister}]
        do: [{show: "Slight, inky and soft-shod, and once she let slip a tray 'f. Only the sleeping is wrong."}]
      - text: Say Abel's name to her. 'find Ysolde', and talk to her or 'look tray'.
        talks: [{to: gemcutter, do: [{set: {player.stones_call: 1}}]}]
        until: [{var: player.stones_call}]
        do:
          - set: {player.stones_call: 0}
          - show: Ysolde unscrews the lens from her eye. You have never seen her without it. The eye is quite ordinary.
          - if: [{var: player.stones_first, is: palmed}]
            do: [{show: '"I did wonder how far you would get, on one stolen pebble," she says.'}]
            else: [{show: '"That is what comes of being asked nicely," she says.'}]
          - show: >-
              "Six foot two, and could not pass a calf without speaking to it. Yes. I stopped for the dance. I danced
              until three, and slept for a day and a night at the Magpie, with a pillow over my head because of the
              noise. Carts, I thought it was. Carts and carts of stone."
          - show: >-
              She screws the lens back. "I have not cared for sleep since. One misses things. There were forty of us,
              {player}, and I am what is left. Go and see what they were carting. I have never been able to."
    do:
      - set: {player.stones_told: 3}
      - wait: 1
      - start: stones_4
      - wait: 3600
      - set: {player.stones: 4}
      - if: [{var: player.stones_ring, is: given}]
        do:
          - notify: >-
              Granny Thacker has a ring on a string round her neck. She says that she never knew any Abel, and cannot
              think why she has let the cheese spoil. Tam would like a word with whoever left that box open.
      - notify: The Crowded Room, chapter 4 of 10, is ready. What did Thistlecombe build, while Ysolde slept?
