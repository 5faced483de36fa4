# The one answer that must be typed. Each wrong try, or look at the stool, gives a plainer hint; the third gives it away.
# Abel is told of and not staged, so the scene plays whatever the ogre is doing, or has had done to him.

x-parts:
  listening: &listening [{quest: stones_8, step: 3}]
  delivered: &delivered [{var: player.stones_cheer}]
  prompt: &prompt
    - add: {player.stones_tries: 1}
    - if: [{var: player.stones_tries, is: 1}]
      do: [{show: '"BEEF," he says again, and makes a small rolling motion with his hand, for you to go on. He is from Overcombe, and talks like it.'}]
    - if: [{var: player.stones_tries, is: 2}]
      do: [{show: '"BE," he says, with enormous care. "''F." Top ''f the fell. A bit ''f a rash. How did his letter begin?'}]
    - if: [{var: player.stones_tries, at_least: 3}]
      do: [{show: "Mam says always start so, when it's good news. You could 'say be of good cheer'."}]
  abel_at_home: &abel_at_home
    - if: [{not: {var: player.stones_end}}]
      do:
        - show: >-
            Abel is by the hearth, dusting the new stool. "Did you tell Izzy?" he says. "She'll not believe it. She
            never believes anything she didn't make up herself."
    - if: [{var: player.stones_end, is: bell}]
      do:
        - show: >-
            Abel is by the hearth, holding a skein of wool for somebody who has gone home. "They said good morning," he
            tells you. "Two 'f them. Then one threw a turnip, but he said sorry, it was habit."
    - if: [{var: player.stones_end, is: hearth}]
      do:
        - show: >-
            Abel is by the hearth, and puts a finger to his lips, though she went down hours ago. "She snores," he
            whispers, and the crocks rattle. "I'd forgot. Isn't it grand?"
    - if: [{var: player.stones_end, is: partner}]
      do:
        - show: >-
            Abel looks behind you, and then at you. "She'll be getting her things together," he says. "It's a long time
            to pack for."
    - if: [{var: player.stones_end, is: pebble}]
      do: [{show: "The ogre is sitting by the hearth. It beams at you, and you cannot think why you are not running."}]

items:
  - item_id: second_stool
    name: a new stool
    room: overcombe
    fixed: true
    description: It is sixty years old, and has never been sat on.
    reactions:
      - when: word
        words: [good cheer]
        if: *listening
        do: [{set: {player.stones_cheer: 1}}]
      - {when: command, verbs: [be], words: [good cheer], if: *listening, do: [{set: {player.stones_cheer: 1}}]}
      - when: word
        words: [beef, be, abel, ogre, hello, what, cow, cows, ysolde, marjory, sorry, you, i]
        if: *listening
        do: *prompt
      - {when: command, verbs: [look, l, examine, x, search, sit], if: *listening, do: *prompt}
      - {when: command, verbs: [talk, ask, look], words: [abel, ogre], if: *listening, do: *prompt}

      - {when: enter, if: *delivered, do: *abel_at_home}
      - when: command
        verbs: [talk, ask, tell, greet, look, l, examine, x]
        words: [abel]
        if: *delivered
        do: *abel_at_home
      - when: command
        verbs: [look, l, examine, x, search, sit]
        if: [{var: player.stones_end}, {not: {var: player.stones_end, is: partner}}]
        do: [{show: "It has been sat on. There is a cushion now, with an inky thumbprint, and it is plainly not for you."}]
      - {when: command, verbs: [sit], do: [{show: "You get half way down, and find that you cannot. It is being kept for somebody."}]}

quests:
  - quest_id: stones_8
    tale: The Crowded Room
    task: let him finish
    steps:
      - text: >-
          The next chapter of The Crowded Room opens within {player.stones_hours} real hours, whether you are here or
          not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_has_owned_the_fib, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 8}]
      - text: Go up to the end house, and do not scream. 'go to the fell path' and 'climb ivy'.
        until: [{at: overcombe}]
        do:
          - show: >-
              He is at the hearth, with his knees about his ears. However often he is seen off or slain down there, he
              is always back here to see to the fire; nobody has ever really believed that he was dead.
          - if: [{var: player.stones_entry, is: vouched}]
            do: [{show: "His kilt is loose, and he keeps feeling the top of his head. He has lost an inch since you signed."}]
          - if: [{var: player.stones_entry, is: worsened}]
            do: [{show: "He is ten feet tall. He has stuffed the four cowbells with moss, and sits looking at them, and does not know why they hurt."}]
          - show: >-
              He sees you. He gets up, and takes off something that was once a hat, and fills his chest. "BEEF," he
              says, and shuts his eyes, and waits for the stones.
          - show: None come. One eye opens. It has been so long that he has lost the rest.
      - text: It is how something begins. In Overcombe, 'say' the whole of it for him. If you are stuck, 'look stool'.
        until: [{var: player.stones_cheer}]
        do:
          - show: '"GOOD CHEER," says Abel. "Be ''f good cheer. That''s it. That''s IT." And it all comes, in a rusty sing-song, as it was taught him.'
          - show: >-
              "Be 'f good cheer, for we are all got over. We made sledges 'f the beds and went by the pass on Candlemas
              night, and lost nobody, not even Gran. We are at Saltby, by the sea, and there is work. Mam says you are
              not to go on fretting, for she knows what you are. And she says send Izzy."
          - show: He counts it over on his fingers, and it is all there. "I wasn't to come home till I'd said it," he says.
          - if: [{var: player.stones_guess, is: packed}]
            do: [{show: "They packed. You had thought so, and had not dared to go on thinking it."}]
            else: [{show: "No boots, no cradles, no boards to the beds. Nobody dies and then ties the door shut from outside."}]
          - show: >-
              Nobody died. He came down with the news in May, and the last of them had had it cut out on the first of
              the month. Nobody who met him at the gate knew that there was anything to be forgiven.
          - if: [{var: player.stones_ring, is: given}]
            do: [{show: 'You tell him that Marjory wears the ring. "Does it fit?" he says. "I had to guess."'}]
          - if: [{var: player.stones_ring, is: sold}]
            do: [{show: '"Did Marjory get the ring?" he asks. You say that it was in the box when you looked.'}]
          - if: [{var: player.stones_ring, is: left}]
            do: [{show: '"Is Marjory well?" he asks. "I only go for the cows so as to see the house."'}]
      - text: Run. 'down', then 'find Ysolde', and talk to her or 'look tray'.
        talks: [{to: gemcutter, do: [{set: {player.stones_call: 1}}]}]
        until: [{var: player.stones_call}]
        do:
          - set: {player.stones_call: 0}
          - show: >-
              She hears you to the end. "That is beautiful," she says. "It is just what I should plant, if I were sorry
              for somebody. And you had it from a creature who is whatever he is told, and you went up there hoping."
          - show: >-
              "I know what a thing is worth for being believed, {player}. I am the one person who does. My mother wrote
              to her own sister every week, across one green. If she had lived a month she would have written to me."
          - show: Her hands are not quite steady. "So where are the letters?"
    do:
      - set: {player.stones_told: 8, player.stones_hours: 12}
      - wait: 1
      - start: stones_9
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 9}
      - notify: >-
          The Crowded Room, chapter 9 of 10, is ready. Abel says that they all lived, and Ysolde wants it in writing.
          The vote to forget was thirty-nine to none, in a village of forty. Who was counting?
