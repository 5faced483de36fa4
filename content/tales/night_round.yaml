# Something to do while the village sleeps: one call a night that Lubin's leg will no longer make. `player.round` counts
# the calls that have been made. The slate is fixed, so the round can be had wherever Lubin is.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, get, take]}
  due: &due {all: [{hour: 20, until: 6}, {not: {var: player.round_walked}}]}
  there: &there
    any:
      - all: [{var: player.round, is: 0}, {at: stable}]
      - all: [{var: player.round, is: 1}, {at: orchard}]
      - all: [{var: player.round, is: 2}, {at: willow_walk}]
      - all: [{var: player.round, is: 3}, {at: churchyard}]
      - all: [{var: player.round, is: 4}, {at: belfry}]
      - all: [{var: player.round, at_least: 5}, {at: churchyard}]

items:
  - item_id: watch_slate
    name: a watchman's slate
    room: high_street
    fixed: true
    description: It hangs on a nail, wiped clean. Old Lubin chalks on it from 20:00 what he cannot get round to.
    reactions:
      - when: enter
        if: [*due, {quest: night_round, is: new}]
        once: true
        do: [{notify: "Somebody has chalked on the watchman's slate, for whoever is still up. You could 'look slate'."}]
      - <<: *looking
        if: [{quest: night_round, step: 3}]
        do: [{set: {player.round_walked: 1}}]
      - <<: *looking
        if: [*due, {not: {quest: night_round}}]
        do:
          - show: "In chalk: LEG BAD. ONE CALL I CAN'T MAKE TONIGHT. IT IS NOT STRICTLY WATCH BUSINESS. L."
          - set: {player.round_called: 0}
          - {start: night_round, giver: watchman}

quests:
  - quest_id: night_round
    tale: The Night Round
    task: make a call on the night round
    coins: 5
    repeatable: true
    lead:
      if: [*due]
      text: The village is going to bed, and its watchman could do with a pair of legs. 'go to high street' and 'look slate'.
    steps:
      - text: The slate says MARGERY, SAME AS BEFORE. 'go to the churchyard'.
        hints:
          - {if: [{var: player.round, is: 0}], text: "The slate says END STALL. TELL HIM THE TIME. 'go to the stable'."}
          - {if: [{var: player.round, is: 1}], text: "The slate says SEE TO THE LADDER. 'go to the orchard'."}
          - {if: [{var: player.round, is: 2}], text: "The slate says COUGH. 'go to the willow walk'."}
          - {if: [{var: player.round, is: 3}], text: "The slate says THIRD FROM THE YEW. NOT LOUD. 'go to the churchyard'."}
          - {if: [{var: player.round, is: 4}], text: "The slate says COUNT THE LIGHTS. SHOULD BE 3. 'go to the belfry'."}
        until: [*there]
        do:
          - wait: 1
          - if: [{var: player.round, is: 0}]
            do:
              - show: >-
                  In the end stall a very old horse is standing up, swaying. He pulled the night mail for nineteen
                  years, and will not lie down until somebody has told him that it is in.
              - choose:
                  - text: Tell him the hour, and that all's well.
                    do: [{show: "He thinks it over. Then he goes down, a corner at a time, like a tent."}]
                  - text: Tell him that the mail is in, and four minutes early.
                    do: [{show: "One ear comes round. He lies down with the air of a horse who could have made it five."}]
          - if: [{var: player.round, is: 1}]
            do:
              - show: >-
                  There is a ladder in the long grass, under the place where children come over for the apples. It is
                  a nine-foot drop. On one rung is burnt PROPERTY OF THE WATCH.
              - choose:
                  - text: Stand it against the wall, as if somebody had forgotten it.
                    do: [{show: "It drops into two holes, worn deep. Some of those children must have children by now."}]
                  - text: Stand it under the cookers. They may as well learn something.
                    do: [{show: "There are two worn holes there too. He has had his bad nights, like anybody."}]
          - if: [{var: player.round, is: 2}]
            do:
              - show: >-
                  The path bends, and beyond the bend the willows come down to the ground. There is a bald place in the
                  turf here, where somebody has stood every night for years, giving people time.
              - choose:
                  - text: Cough, and count twenty.
                    do: [{show: "You go round. There is nobody there at all, and the grass is getting slowly to its feet."}]
                  - text: Go round on tiptoe.
                    do: [{show: "Two swans. You have never been looked at like that, and you cough all the way back."}]
          - if: [{var: player.round, is: 3}]
            do:
              - show: >-
                  MARGERY, WIFE OF THE WATCHMAN. SHE COULD NEVER DROP OFF TILL SHE HAD HEARD HIM GO BY. The stone is
                  twelve years old. The path to it is better kept than the one to the chapel.
              - choose:
                  - text: Call the hour, not loud.
                    do: [{show: "You get as far as all's well. It is harder to say than you had thought, and he does it nightly."}]
                  - text: Explain that it is only his leg, and that he is wearing the muffler.
                    do: [{show: "You had not meant to stay. You find that you have told her what he had for his tea."}]
          - if: [{var: player.round, is: 4}]
            do:
              - show: >-
                  The blue lamp is one, and the guardhouse two. The third is a candle at the Cottages, in Lubin's own
                  window. He lives alone. He must light it before he comes out, so as to see it from up here. As you
                  watch, it gutters, and there are two.
              - choose:
                  - text: Put down three.
                    do: [{show: "It is the first false entry in the history of the slate, or else it is not."}]
                  - text: Put down two, and that candles are cheaper by the dozen if he would care to go halves.
                    do: [{show: "It will take up most of the slate. You work out on the stairs how to spell it so that it is not pity."}]
              - {feel: {friendliness: 50, trust: 50, lasting: true}}
          - if: [{var: player.round, at_least: 5}]
            do:
              - one_of:
                  - show: You call the hour for Margery. Somebody has been here on a bad leg after all, and left a primrose.
                  - show: You call the hour for Margery, and an owl corrects you.
                  - show: You call the hour for Margery. You have begun to do it in his voice.
                  - show: You tell Margery the hour, and who is not speaking to whom. It seems a pity for her to get behind.
          - add: {player.round: 1}
          - set: {player.round_called: 1}
      - text: Do what is wanted here, and then go back to the slate.
        until: [{any: [{var: player.round_called}, {not: *there}]}]
        do:
          - if: [{not: {var: player.round_called}}]
            do:
              - show: You have come away with the call unmade. It is still on the slate in High Street.
              - fail: night_round
      - text: Chalk it up. 'go to high street' and 'look slate'.
        until: [{var: player.round_walked}]
    do:
      - if:
          - believes: {subject: any rogue, deed: bad, secret: false}
          - person: rogue
          - story: 72
          - not: {any: [{in_story: player}, {holds_story: player}]}
        do:
          - show: Your pay is on the ledge. On the back of the slate, Lubin has left you something from his own round.
          - confide: player
        else: [{show: "Your pay is on the ledge, and under it: MUCH OBLIGED. SAME TIME TOMORROW IF YOU'RE UP."}]
      - wait_until: 19
      - set: {player.round_walked: 0}
