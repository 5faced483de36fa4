# Any officer's real belief will do, however it was come by. The player must be there to see it, so that one player's
# frame is not another's. The snuffer and the coat have their rules in chapter 2.

quests:
  - quest_id: lost_3
    tale: Lost Property
    task: find the watch a burglar, before Vole does
    steps:
      - text: Lie low until the snuffer is missed. The tale goes on next morning, at 07:00.
        until: [{var: player.lost, at_least: 3}]
      - text: >-
          Have the watch believe that somebody else did it. Lie: 'tell hale that Vole stole the snuffer from Silas', or
          use a gem, and be there to see it sink in. Or 'hide snuffer' where Vole or Pim sleeps. Or 'wear coat' out of
          sight, and 'look chute' at the market. If all fails, 'look glove'.
        hints:
          - if: [{not: {carries: grice_snuffer}}, {not: {var: player.lost_goat}}]
            text: >-
              You no longer have the snuffer, but the watch can still be given a ringleader. 'tell hale that Vole stole
              the snuffer from Silas', or use a gem; or 'wear coat' and 'look chute'; or 'look glove'.
        until:
          - any:
              - var: player.lost_goat
              - all:
                  - {present: any officer, awake: true}
                  - is_guard: officer
                  - believes: {subject: any goat, predicate: stole, object: grice_snuffer, since_start: true}
                    who: officer
                  - not: {same: [goat, player]}
        do:
          - if: [{not: {var: player.lost_goat}}]
            do:
              - set: {player.lost_goat: other}
              - if:
                  - present: any guard
                  - is_guard: guard
                  - {believes: {subject: pedlar, predicate: stole, object: grice_snuffer, since_start: true}, who: guard}
                do: [{set: {player.lost_goat: vole}}]
    do:
      - wait: 1
      - if:
          - any:
              - {believes: &own_theft {subject: player, predicate: stole, object: grice_snuffer}, who: player}
              - {believes: *own_theft, who: captain}
          - {watch_names: player, convicted: true}
        do:
          - set: {player.lost_goat: nobody}
          - show: >-
              It comes too late. The watch has its burglar, and it is you: the court has said so, and Hale has ruled a line
              under it. But she has put the other name in her hat, and Vole cannot sell the watch a thief whom it already owns.
        else:
          - if: [{var: player.lost_goat, is: vole}]
            do:
              - show: >-
                  The watch has its name, and it is the name of its best informer. Vole could clear himself in a moment, by
                  explaining what he keeps in that room.
            else:
              - show: >-
                  The watch has its culprit, who was doing nothing at the time and so has no alibi. It was very easy. You
                  see how Vole came to make a habit of it.
          - if: [{believes: {subject: player, predicate: stole, object: grice_snuffer}, who: captain}]
            do: [{show: "But Hale has your name for it too, and sees no reason why there should not have been two of you."}]
      - show: >-
          {player.lost_mate} sends a note, and asks, by the way, where you are keeping the book. 'cases' will
          show what the law makes of it all.
      - wait: 1
      - start: lost_4
      - wait_until: 7
      - set: {player.lost: 4}
      - notify: >-
          Lost Property, chapter 4 of 5, is ready. Three of Vole's thieves have touched their caps to you. And somebody
          has been through your bedding, and made the bed afterwards.
