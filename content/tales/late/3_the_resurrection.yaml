# Each lie must be owned up to or paid for. Owning up makes somebody speak ill of the player, which is the proof of life
# that the parson wants. The coffin takes confessions by letter, for anybody who is not to be found.

x-parts:
  alive: &alive {believes: {subject: player, predicate: died, at_most: -0.74, since_start: true}, who: parson}
  ill_spoken: &ill_spoken {believes: {subject: player, deed: bad, since_start: true}, who: parson}
  talked_of: &talked_of {object: none, importance: 0.85, ttl_seconds: 14400}

predicates:
  - <<: *talked_of
    predicate_id: died_for_a_roof
    says: "{subject} died for the almshouse roof, and got better"
    denies: "{subject} did nothing for the almshouse roof"
    valence: 0.8
  - <<: *talked_of
    predicate_id: died_for_profit
    says: "{subject} did very nicely out of being dead"
    denies: "{subject} made nothing out of being dead"
    valence: -0.45
  - <<: *talked_of
    predicate_id: left_a_legacy
    says: "{subject} left everything to a stable lad, and stayed to see him get it"
    denies: "{subject} left nothing to any stable lad"
    valence: 0.5

quests:
  - quest_id: late_5
    tale: The Late Lamented
    task: prove that you are alive
    steps:
      - text: It is usual to lie still for the first night. The Late Lamented ends at 08:00.
        until: [{var: player.late, at_least: 5}]
      - text: There is no lie left to come home to you.
        hints:
          - if: [{var: player.late_lie_bess}]
            text: "Your lies have come home. There is the pie: 'find Bess'. (Or 'look coffin', and write.)"
          - if: [{var: player.late_lie_mordecai}]
            text: "There are six cherubs to account for: 'find Mordecai'. (Or 'look coffin', and write.)"
          - if: [{var: player.late_lie_prudence}]
            text: "There is the deer park: 'find Prudence'. (Or 'look coffin', and write.)"
          - if: [{var: player.late_lie_agnes}]
            text: "There is the woman you died for: 'find Agnes'. (Or 'look coffin', and write.)"
          - if: [{var: player.late_lie_hale}]
            text: "There is your twin: 'find Hale'. (Or 'look coffin', and write.)"
          - if: [{var: player.late_lie_pim}]
            text: "You have been putting this one off. 'find Pim'. (Or 'look coffin', and write.)"
        talks:
          - to: innkeeper
            if: [{var: player.late_lie_bess}]
            do:
              - show: Bess has not slept. "Don't haunt me, love. I've buried the dish."
              - choose:
                  - text: Own up. There was nothing wrong with the pie.
                    do:
                      - show: >-
                          She folds you to her bosom, weeping, and while she has you there she hits you with a ladle.
                      - {feel: {friendliness: -20}, who: innkeeper}
                      - set: {player.late_lie_bess: 0, player.late_abused: 1}
                  - text: Buy Tuesday's other pie, for 4 coins, and eat it in front of everybody.
                    if: [{coins: 4}]
                    do:
                      - {charge: 4, to: innkeeper}
                      - show: Her good name is restored. About an hour later you find out that you had been right.
                      - set: {player.late_lie_bess: 0}
                  - text: Say that you will be back about it.
          - to: sexton
            if: [{var: player.late_lie_mordecai}]
            do:
              - show: '"You''re up," says Mordecai. "They all get up. Who''s paying for six cherubs?"'
              - choose:
                  - text: Own up. You have no executors.
                    do:
                      - show: >-
                          "Then I'll keep them for you," he says. "I'll be changing the faces." He calls you something that
                          he has only ever said to a tree root.
                      - {feel: {friendliness: -20}, who: sexton}
                      - set: {player.late_lie_mordecai: 0, player.late_abused: 1}
                  - text: Put down 10 coins, and promise to use it eventually.
                    if: [{coins: 10}]
                    do:
                      - {charge: 10, to: sexton}
                      - show: '"No hurry," says Mordecai, and feels your wrist, in case.'
                      - set: {player.late_lie_mordecai: 0}
                  - text: Say that you will be back about it.
          - to: chandler_wife
            if: [{var: player.late_lie_prudence}]
            do:
              - show: Prudence looks straight through you. "The dear departed is dead. I have ordered a carriage on it."
              - choose:
                  - text: Own up. There are no deer.
                    do:
                      - show: '"Not ONE?" She draws a breath that lifts the awnings in the market, and begins.'
                      - {feel: {friendliness: -20}, who: chandler_wife}
                      - set: {player.late_lie_prudence: 0, player.late_abused: 1}
                  - text: Explain that the estate comes with its debts, and the deer are mortgaged. (Another lie.)
                    do:
                      - show: >-
                          "You are looking so much better," says Prudence at once. She will send you broth every week for
                          as long as she lives, in terror, and you will have to eat it.
                      - set: {player.late_lie_prudence: 0, player.late_broth: 1}
                  - text: Say that you will be back about it.
          - to: weaver
            if: [{var: player.late_lie_agnes}]
            do:
              - if: [{person: weaver, married: true}]
                do:
                  - show: >-
                      "If you're alive," says Agnes, "then I said what I said down that knot-hole to a living person, and me
                      a married woman. You had better tell me what we are, before I tell everybody."
                else:
                  - show: >-
                      "If you're alive," says Agnes, "then I said what I said down that knot-hole to a living person, and
                      it's banns on Sunday."
              - choose:
                  - text: Own up. You are fond of her, but not fatally.
                    do:
                      - show: >-
                          "Jilted," she says. "From the GRAVE." It is the best thing that has ever happened to her, and she
                          will never forgive you, in detail, to everybody.
                      - {feel: {friendliness: -20}, who: weaver}
                      - set: {player.late_lie_agnes: 0, player.late_abused: 1}
                  - text: Point out that it is till death do you part, and it has.
                    do:
                      - if: [{person: weaver, married: true}]
                        do: [{show: 'She works it through. "Then I''m a wife AND a widow. Prudence has only ever been the one."'}]
                        else: [{show: 'She works it through. "Then I''m a widow. With none of the washing."'}]
                      - show: She looks very well in black, and you are to call on Thursdays and be remembered.
                      - set: {player.late_lie_agnes: 0, player.late_widow: 1}
                  - text: Say that you will be back about it.
          - to: captain
            if: [{var: player.late_lie_hale}]
            do:
              - show: >-
                  "You're alive, certainly," says Hale. "You're the twin. It's the other one who gets the fifty. Bring them
                  in, and stand side by side."
              - choose:
                  - text: Own up. There is only one of you.
                    do:
                      - show: '"That''s the first good news I''ve had," says Hale, and enters her opinion of you in red.'
                      - {feel: {friendliness: -10, trust: -20}, who: captain}
                      - set: {player.late_lie_hale: 0, player.late_abused: 1}
                  - text: Go out, come in again with your hair parted differently, and pay the twin's 5 coins of poll tax.
                    if: [{coins: 5}]
                    do:
                      - {charge: 5, to: captain}
                      - show: '"You''ve just missed each other," says Hale, not looking up. "I liked the other one."'
                      - set: {player.late_lie_hale: 0}
                  - text: Say that you will be back about it.
          - to: thief
            if: [{var: player.late_lie_pim}]
            do:
              - show: >-
                  Pim has washed. He has been telling people that he has his family's ears. "I knew you'd not stay dead,"
                  he says. "We don't, do we? Us?"
              - choose:
                  - text: Own up. You never had a brother.
                    do:
                      - show: >-
                          "Course not," says Pim. "I knew that. I was having you on." He asks if he might have the
                          spectacles back. He says nothing against you to anybody, and you wish that he would.
                      - {feel: {friendliness: -30, trust: -40, lasting: true}, who: thief}
                      - set: {player.late_lie_pim: 0, player.late_brother: lost}
                  - text: Say no, you don't. Then make it true, for good.
                    do:
                      - show: >-
                          "I know it's not so, really," he says, after a bit. "You got the stable wrong. It was a ditch."
                          He leans on you slightly. "But I found my name, and that's worn all right."
                      - {feel: {friendliness: 70, trust: 60, lasting: true}, who: thief}
                      - set: {player.late_lie_pim: 0, player.late_brother: kept}
                  - text: Say that you will be back about it.
          - to: parson
            do:
              - show: >-
                  "Alive? One thing at a time," says the parson. "The dead do not walk for nothing. Is there somebody
                  whom you have left believing what is not so? Go and see to that, and then we shall know what is left."
        until:
          - not:
              any: [{var: player.late_lie_bess}, {var: player.late_lie_mordecai}, {var: player.late_lie_prudence},
                    {var: player.late_lie_agnes}, {var: player.late_lie_hale}, {var: player.late_lie_pim}]
      - text: >-
          The parson must be sure that you are alive after all. 'find Elwy'; or 'look coffin', and apply in writing.
        hints:
          - if: [{var: player.late_asked}, {not: {var: player.late_abused}}]
            text: >-
              Nobody speaks ill of the dead, so get somebody to speak ill of you. Misbehave in front of the parson, or 'find
              Prudence' or 'find Agnes'.
        talks:
          - to: parson
            do:
              - set: {player.late_asked: 1}
              - show: >-
                  "I should so like to think so," says the parson. "But walking about is no test; look at the vestry. I go
                  by this. Nobody speaks ill of the dead, and I have never known them spare the living for a day together."
              - if: [{any: [{var: player.late_abused}, {var: player.late_threat}]}]
                do:
                  - show: You ask him to put his head out of doors, and listen. He comes back quite pink.
                  - set: {player.late_risen: 1}
                else: [{show: '"And since the funeral I have heard nothing of you but good. I am afraid that it looks very bad."'}]
          - to: chandler_wife
            if: [{var: player.late_asked}, {not: {var: player.late_abused}}]
            do:
              - show: '"A saint," says Prudence, past your ear. "I always said so. Do you like my funeral hat?"'
              - choose:
                  - text: Tell her the truth.
                    do:
                      - show: It takes four words. She is at the parsonage before you have shut your mouth.
                      - {feel: {friendliness: -15}, who: chandler_wife}
                      - set: {player.late_abused: 1, player.late_risen: 1}
                  - text: Rest in peace.
          - to: weaver
            if: [{var: player.late_asked}, {not: {var: player.late_abused}}]
            do:
              - show: '"Not a word will I hear against you," says Agnes. "It''s killing me."'
              - choose:
                  - text: Say that you know something about the parson, and walk off without telling her what.
                    do:
                      - show: What she calls after you can be heard in the chapel.
                      - {feel: {friendliness: -15}, who: weaver}
                      - set: {player.late_abused: 1, player.late_risen: 1}
                  - text: Rest in peace.
        until: [{any: [{var: player.late_risen}, *alive, *ill_spoken]}]
        do:
          - {learn: {subject: player, predicate: dead_on_paper, confidence: -1}, who: parson}
          - show: >-
              "Alive!" says the parson. "Oh, unmistakably." He cannot cross out the register, so after DIED he puts
              BRIEFLY.
      - text: Dame Pottle owes you fifty coins. 'go to the almshouse' and 'look coffin'.
        until: [{var: player.late_end}]
    do:
      - show: >-
          Under the money is one more line. NOW YOU KNOW WHAT THEY WOULD SAY. TRY TO BEAR IT IN MIND WHEN THEY SAY THE
          OTHER THING. A. P. (THIRD TIME, AND I THINK THIS ONE IS GOING TO TAKE.)
      - if: [{var: player.late_end, is: roof}]
        do:
          - show: >-
              The Committee had expected to have to go through your pockets, and does not know where to look. They vote
              you the place nearest the fire, for life, or whatever you call it.
          - {feel: {friendliness: 50, lasting: true}, who: parson}
          - {learn: {subject: player, predicate: died_for_a_roof, happened: true}, who: parson}
          - {learn: {subject: player, predicate: died_for_a_roof, happened: true}, who: innkeeper}
          - wait_until: 8
          - notify: >-
              The almshouse is thatched. Nobody there slept a wink, for want of the drip, and a man is to come and put a
              small hole back. Over the door it says IN MEMORY OF {player}, WHO CALLS MOST DAYS.
      - if: [{var: player.late_end, is: kept}]
        do:
          - pay: 50
          - show: >-
              The Committee watches you count it. "It's what she would have wanted," says one, bitterly, and the worst of
              it is that he is right. A drip goes down your neck.
          - {learn: {subject: player, predicate: died_for_profit, happened: true}, who: innkeeper}
          - wait_until: 8
          - notify: >-
              A bill has come for the ham, addressed to your estate. You have marked it DECEASED and sent it back. The
              almshouse has put the coffin under the leak again, and is understood to be looking out for a stranger.
      - if: [{var: player.late_end, is: pim}]
        do:
          - if: [{var: player.late_brother, is: lost}]
            do:
              - show: >-
                  You find him in the hay. "Is this for being sorry?" You say that it is. He thinks about throwing it at
                  you, but he is not a fool. Next day the half pair of spectacles is in your pocket. You never felt a thing.
            else:
              - show: >-
                  You find him in the hay. Nobody has ever given him anything, and he does not know how it is done. In the
                  end you put it in your pocket and look out of the window, and he takes it from there.
          - {feel: {friendliness: 70, trust: 70, lasting: true}, who: thief}
          - {swear: shield, about: player, who: thief, hours: 672}
          - {learn: {subject: player, predicate: left_a_legacy, happened: true}, who: thief}
          - wait_until: 8
          - notify: >-
              Pim has bought boots, with money, and has had to lie down. He says that if you are ever had up, you were with
              him. Forty coins have turned up in the almshouse bucket, with hay on them, and he says that it wasn't him.
      - {if: [{var: player.late_broth}], do: [{notify: "The first of Prudence's broth has come."}]}
