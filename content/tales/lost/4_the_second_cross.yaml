# Lob looks guilty and the accomplice is. The signs: a page cut out, a thread on a cuff, a question, a green hem.

x-parts:
  loyal: &loyal
    - set: {player.lost_saw_mate: 1}
    - show: >-
        {player.lost_mate} has never been so friendly. "You look worn out. Let me take that thing off your hands. I
        haven't been near Vole since we began, and he's getting desperate: he's down to his last reel." A cuff button has
        been sewn back on, very tightly, in green.

quests:
  - quest_id: lost_4
    tale: Lost Property
    task: put Vole's book where he cannot get it
    steps:
      - text: Enjoy being somebody. The tale goes on next morning, at 07:00.
        until: [{var: player.lost, at_least: 4}]
      - text: >-
          Somebody else must keep the book. You might 'talk' to Lob and to your partner first. Then 'go to mill lane'
          and 'look glove'.
        talks:
          - to: farmhand
            if: [{not: {var: player.lost_saw_lob}}]
            do:
              - set: {player.lost_saw_lob: 1}
              - show: >-
                  Lob sweats, and cannot meet your eye. "All right! Vole gave me a bottle to tell him where it was. Only
                  I didn't know. So he gave me another." His smock is held together with twine, and nothing but twine.
          - {to: poacher, if: [{var: player.lost_mate, is: Robin}, &unseen {not: {var: player.lost_saw_mate}}], do: *loyal}
          - {to: night_guard, if: [{var: player.lost_mate, is: Sukey}, *unseen], do: *loyal}
        until: [{var: player.lost_kept_by}]
        do:
          - if: [{var: player.lost_kept_by, is: mate}]
            do:
              - show: >-
                  When you look back from the corner, the book has gone and there is a ticket. "FOUND, one book, by
                  {player.lost_mate}. I did tell you that I tie a thread on whatever is mine. I have given you your
                  second cross, and the Captain your name. M.V."
              - learn: {subject: player, predicate: stole, object: grice_snuffer, other: chandler, happened: true}
                who: captain
              - show: A green hem. You held it in your hand. But he has not asked after the tickets, which are in your boot.
          - if: [{var: player.lost_kept_by, is: lob}]
            do:
              - show: >-
                  Lob puts it under the work that he has been meaning to start, where it will be safe for years. Soon
                  there is a ticket in the glove, not meant for you: "You PROMISED me it, {player.lost_mate}. M.V."
          - if: [{var: player.lost_kept_by, is: hymnal}]
            do:
              - show: >-
                  Lob gets the book. {player.lost_mate} takes the parcel straight to Vole, who is so sure of it that he
                  has it sent on to the Captain, marked "Proof: see the page with the ribbon". It is All Is Safely
                  Gathered In. She has it read to her twice.
              - {feel: {to: pedlar, trust: -30}, who: captain}
      - text: Your partner sold you, and has something to say about it. 'look glove', in Mill Lane.
        until: [{var: player.lost_mercy}]
    do:
      - if: [{var: player.lost_mercy, is: spared}]
        do:
          - show: The answer is a cuff button, with the thread bitten through. Whatever you are tried for, you have an alibi.
          - if: [{var: player.lost_mate, is: Robin}]
            do:
              - {swear: shield, about: player, who: poacher, hours: 672}
              - {feel: &grateful {friendliness: 50, trust: 50, lasting: true}, who: poacher}
            else:
              - {swear: shield, about: player, who: night_guard, hours: 672}
              - {feel: *grateful, who: night_guard}
        else:
          - show: It takes four lines. Without thinking, you put two small crosses at the bottom.
          - if: [{var: player.lost_mate, is: Robin}]
            do:
              - {learn: {subject: poacher, predicate: stole, object: pheasants, other: reeve, happened: true}, who: captain}
              - {feel: &bitter {friendliness: -70, trust: -70, lasting: true}, who: poacher}
            else:
              - {learn: {subject: pedlar, predicate: bribed, object: night_guard, happened: true}, who: captain}
              - {feel: {to: night_guard, trust: -50}, who: captain}
              - {feel: *bitter, who: night_guard}
      - wait: 1
      - start: lost_5
      - wait_until: 7
      - set: {player.lost: 5}
      - notify: "Lost Property, the last chapter, is ready: Vole has counted his tickets."
