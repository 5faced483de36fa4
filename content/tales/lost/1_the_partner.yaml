# Robin wants a partner with a bad name, and Sukey one with a clean one. Each goes by what they have really heard.

quests:
  - quest_id: lost_1
    tale: Lost Property
    task: steal one of Marten Vole's thieves
    lead:
      if: [{any: [{quest: surveyor_5, is: done}, {rank: rogue}]}]
      text: Somebody thinks that crime here belongs to him, and has sent you a bill. 'go to mill lane' and 'look glove'.
    steps:
      - text: >-
          You need a partner. 'find Robin', who knows roofs, or 'find Sukey', who has a badge. If neither is to be had,
          'look glove' in Mill Lane.
        talks:
          - to: poacher
            do:
              - show: >-
                  Robin walks you out of earshot. "Vole? He keeps a book. A page for each of us. One cross when he knows
                  enough to hang you, and a second when he's done it. I've got one. Why should I risk it for you?"
              - choose:
                  - text: Ask what he has heard about you.
                    do:
                      - if: [{any: [{believes: {subject: player, deed: bad}, who: poacher}, {rank: rogue}]}]
                        do:
                          - show: '"Nothing good," he says, and brightens. "No. Nothing good at all. All right, I''m in."'
                          - set: {player.lost_mate: Robin}
                        else: [{show: '"Not a word against you. That''s what worries me." A clean name would suit Sukey.'}]
                  - text: Put 8 coins in one of his inside pockets.
                    if: [{coins: 8}]
                    do:
                      - {charge: 8, to: poacher}
                      - show: Something in the pocket moves over to make room. "That's a reason," says Robin.
                      - set: {player.lost_mate: Robin}
                  - text: Say that you will think of a reason.
          - to: night_guard
            do:
              - show: >-
                  Sukey takes your elbow, as if moving you on. "Vole has a book, and I'm in it, with a cross. At two
                  crosses he hands you to the Captain, and gets thanked. I've had to arrest three. What are you offering?"
              - choose:
                  - text: A partner of whom the watch knows no harm.
                    do:
                      - if: [{believes: {subject: player, deed: bad}, who: night_guard}]
                        do: [{show: '"I AM the watch," says Sukey, "and I do." A bad name would suit Robin.'}]
                        else:
                          - show: She goes through all that she has heard. "Nor I do. You must be good. Done."
                          - set: {player.lost_mate: Sukey}
                  - text: Eight coins.
                    if: [{coins: 8}]
                    do:
                      - {charge: 8, to: night_guard}
                      - show: You do not see them go. "I like an argument that I can count."
                      - set: {player.lost_mate: Sukey}
                  - text: Nothing yet.
          - to: pedlar
            if: [{not: {var: player.lost_met}}]
            do:
              - set: {player.lost_met: 1}
              - show: >-
                  "Come for your thread?" Vole has it ready cut. You keep your hands in your pockets. "No? No hurry. I've
                  never had to ask anybody a third time." He gives a passing child a ribbon.
        until: [{var: player.lost_mate}]
    do:
      - show: >-
          You and {player.lost_mate} are now a gang. Lob the farmhand is added as lookout, since he stands about already.
          The book is in Silas Grice's back room, which Vole rents for his sundries.
      - wait: 1
      - start: lost_2
      - wait_until: 7
      - set: {player.lost: 2}
      - notify: "Lost Property, chapter 2 of 5, is ready. Lob has watched the chandlery all night, and says that it has not moved."
