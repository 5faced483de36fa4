# The Creditor can be reasoned out from hands and habits, or trapped: tell each suspect a different sum, and see which
# comes back. The naming is in the_chestnut.yaml.

quests:
  - quest_id: surveyor_4
    tale: The King's Surveyor
    task: find out who the Creditor is, before you are sold
    steps:
      - text: Your partner means to sell you. Show nothing. The tale goes on at 16:00.
        until: [{var: player.surveyor, at_least: 4}]
      - text: >-
          It is one of four: 'find Cecily', 'find Agnes', 'find Effie' or 'find Ned'. Reason it out from their hands and
          habits, or let slip a different sum to each and see which comes back. Then 'go to forge corner' and 'look
          hollow'.
        talks:
          - to: lady
            if: [{not: {var: player.surveyor_bait_lady}}]
            do:
              - set: {player.surveyor_bait_lady: 1}
              - show: >-
                  You let slip that you expect to come into ninety. "How nice. I wish that I did. I cannot even keep
                  notepaper, it simply melts. Forgive me, I am at market until five and then I have chapel."
          - to: weaver
            if: [{not: {var: player.surveyor_bait_weaver}}]
            do:
              - set: {player.surveyor_bait_weaver: 1}
              - show: >-
                  You let slip that you expect to come into a hundred and fifty. "Then you'll want a cloak," says Agnes.
                  "I'm under that chestnut every day at four, for the news. I'd give an eye to see inside the manor."
          - to: maid
            if: [{not: {var: player.surveyor_bait_maid}}]
            do:
              - set: {player.surveyor_bait_maid: 1}
              - show: >-
                  You let slip that you expect to come into two hundred. "Fancy," says Effie. "I shouldn't know what
                  that looked like. Excuse my not shaking hands; I've been doing the grates."
          - to: apprentice
            if: [{not: {var: player.surveyor_bait_ned}}]
            do:
              - set: {player.surveyor_bait_ned: 1}
              - show: >-
                  You let slip that you expect to come into a hundred and twenty. Ned leaves a black thumbprint on his
                  own forehead, working it out. "Could you write that down? No, don't. I'd only have to get somebody to
                  read it."
        until: [{var: player.surveyor_named}]
      - text: Go and see how Effie is taking it. If she is not to be found, 'look hollow'.
        talks:
          - to: maid
            do:
              - if: [{present: reeve, awake: true}]
                do: [{show: "Effie bobs to her master, says that you have come about the drains, and leads you out of earshot."}]
              - show: >-
                  "I shouldn't be seen talking," whispers Effie. Then she stands up straight, and it is like seeing a
                  footstool stand up. "Oh, very well. Eleven years I've been furniture in that house. Of course I was
                  going to sell you. Weren't you going to sell me?"
              - show: >-
                  You tell her about the stone, and where her wages went. She is quiet. "He might have said. I'd have
                  hated him just the same, but he might have said." Then: "It makes no odds. I'm owed forty. What now?"
              - choose:
                  - text: Have her write out her part in it, and sign, or you go to Avery tonight.
                    do:
                      - show: >-
                          She signs. "I'd have done the same," she says, with something like respect, and a good deal of
                          hate.
                      - {learn: {subject: player, predicate: has_hold_over, object: maid, secret: true}, who: maid}
                      - {learn: {subject: player, predicate: blackmailed, object: maid, secret: true, happened: true}, who: maid}
                      - set: {player.surveyor_terms: hold}
                  - text: Write out your own part, sign it, and give it to her.
                    do:
                      - show: >-
                          She reads it twice, looking for the trick. Nobody has ever trusted her with anything but a
                          duster. "That was stupid," she says, and puts it down her bodice, and has to look for her
                          handkerchief.
                      - {feel: {friendliness: 30, trust: 40}, who: maid}
                      - set: {player.surveyor_terms: trust}
        until: [{var: player.surveyor_terms}]
    do:
      - wait: 1
      - start: surveyor_5
      - wait_until: 8
      - set: {player.surveyor: 5}
      - notify: "The King's Surveyor, the last chapter, is ready: Avery has had the third board up."
