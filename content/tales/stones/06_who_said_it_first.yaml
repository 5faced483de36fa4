# Four voices make a chain, and the tale shrinks toward its source, who is not among them. The bucket also opens the
# whole story, ten minutes after a player first crosses the square with a gem or a finished tale.

x-parts:
  slip: &slip {set: {player.stones_cold: 1}}

items:
  - item_id: well_bucket
    name: an oak bucket
    room: square
    fixed: true
    description: There are generally a few pebbles in the bottom. Ysolde has them sent in.
    reactions:
      - when: enter
        if:
          - not: {var: player.stones_due}
          - any:
              - carries: whisper_gem
              - carries: gem_ring
              - {quest: tuppence_5, is: done}
              - {quest: wolf_5, is: done}
              - {quest: surveyor_5, is: done}
              - {quest: late_5, is: done}
              - {quest: shirt_5, is: done}
              - var: player.creditor_end
        do:
          - set: {player.stones_due: 1}
          - wait: 600
          - set: {player.stones: 1}
          - notify: >-
              Every gem sounds like a crowded room, a long way off. It occurs to you to wonder which room. A long story
              begins at the gem-cutter's: 'find Ysolde' and 'look tray'.

      - when: command
        verbs: [look, l, examine, x, search, investigate, listen, draw]
        if: [{quest: stones_6, step: 2}]
        do:
          - show: Four pebbles have come up together, still arguing. You hold them to your ear in turn.
          - show: >-
              A floury one: "A dozen down with spotted fever, I was told, over the tailboard. Naturally I ran to the
              manor."
          - show: >-
              A smooth one: "Half of them dead, Josias, the baker's wife says so! Well, you needn't look like that. You
              have always wanted their pasture."
          - show: >-
              A gritty one: "Three or four with spots, he said, while he was tuning. I only mentioned it where I left
              the sacks."
          - show: >-
              A ringing one: "All I had was, there's a bit 'f a rash about, and it might be wiser not to go up tonight.
              Those very words. And then, did I know Strip the Willow?"
          - if: [{var: player.stones_cold}]
            do: [{show: Give it a minute or two before you guess again.}]
            else:
              - show: Who said it first?
              - choose:
                  - text: Reeve Josias, who wanted the pasture.
                    do: [{show: "He had most to gain, but he had it last, from his wife. Follow it the way that it shrinks."}, *slip]
                  - text: The carter.
                    do: [{show: He had it from a man who was tuning something.}, *slip]
                  - text: The fiddler.
                    do: [{show: He is repeating somebody. Listen to how that somebody spoke.}, *slip]
                  - text: Abel.
                    do: [{show: "The accent is right. But Abel was at home with the cows, and sent his letter by hand."}, *slip]
                  - text: Ysolde.
                    do: [{set: {player.stones_source: 1}}]
                  - text: You are not sure yet.
              - if: [{var: player.stones_cold}]
                do: [{show: Think again for a minute or two.}, {wait: 90}, {set: {player.stones_cold: 0}}]

quests:
  - quest_id: stones_6
    tale: The Crowded Room
    task: find out who said it first
    steps:
      - text: >-
          The next chapter of The Crowded Room opens within {player.stones_hours} real hours, whether you are here or
          not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_is_what_is_left, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 6}]
      - text: The pebbles wash down from the fell. 'go to the square' and 'search bucket'.
        until: [{var: player.stones_source}]
        do: [{show: "She would say anything, Abel wrote. The blue lamp is ten steps away."}]
      - text: Take her the ringing pebble. 'find Ysolde', and talk to her or 'look tray'.
        talks: [{to: gemcutter, do: [{set: {player.stones_call: 1}}]}]
        until: [{var: player.stones_call}]
        do:
          - set: {player.stones_call: 0}
          - show: >-
              She does not need to put it to her ear. "I was seventeen, and there was a boy with a waistcoat. I thought
              that it would get me one night. It was not even a good band."
          - show: >-
              "When I woke I told them that there was no fever. I stood on the well and screamed it. I did not say how I
              knew. And they said, poor lamb, she would say anything. So in the spring I took it out of them, every one,
              and they thanked me, and never asked who was to do mine."
          - show: You ask why she hands the things out to every liar who comes through the gate.
          - show: >-
              "To see whether anybody can tell a small one and have it stay small. Sixty years, and not yet. It is a
              great comfort to me."
      - text: Ysolde is waiting, at the gem-cutter's, to hear what you make of her.
        remind: &verdict
          - choose:
              - text: '"You told a fib. It took forty grown people to build a wall."'
                do: [{set: {player.stones_verdict: mercy}}]
              - text: '"Thirty-nine people, for a dance." (She will not forget it.)'
                do: [{set: {player.stones_verdict: blame}}]
              - text: '"What would you give to have it go no further?"'
                do: [{set: {player.stones_verdict: price}}]
        talks: [{to: gemcutter, do: *verdict}]
        until: [{var: player.stones_verdict}]
        do:
          - if: [{var: player.stones_verdict, is: mercy}]
            do:
              - show: '"I have tried that one," she says. "It is very good until about four in the morning. But thank you."'
              - {feel: {friendliness: 25, lasting: true}, who: gemcutter}
          - if: [{var: player.stones_verdict, is: blame}]
            do:
              - show: '"Yes," she says, and lets out a long breath. "Nobody has ever been in a position to say it."'
              - {feel: {friendliness: -20, trust: 40, lasting: true}, who: gemcutter}
          - if: [{var: player.stones_verdict, is: price}]
            do:
              - show: '"Twenty," she says at once. "How restful you are. I might have cut you myself."'
              - pay: 20
              - {feel: {trust: -40, lasting: true}, who: gemcutter}
          - show: >-
              At the door you remember to tell her about the end house: the four cowbells, the two stools, the warm
              ashes. Behind you a pebble drops, and rolls the whole length of the floor.
          - show: '"That is our house," says Ysolde. "Who is keeping my mother''s fire in?"'
    do:
      - set: {player.stones_told: 6, player.stones_hours: 12}
      - wait: 1
      - start: stones_7
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 7}
      - notify: >-
          The Crowded Room, chapter 7 of 10, is ready. The fever was Ysolde's fib, and somebody still lives in her
          mother's house. If he has ever come down, somebody will have complained.
