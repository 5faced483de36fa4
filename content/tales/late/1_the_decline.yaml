# THE LATE LAMENTED, a comedy in five chapters. It is built as ../tuppence is, and `player.late` is the last one open.
#
# Each step waits for somebody to believe something about the player, so `tell`, gossip and gems serve as well as the
# menus. A lie is free, and sets `player.late_lie_NAME`, which is paid for in the last two chapters. The truth costs a
# coin or a walk. A talk that convinces also sets a variable, so that a known liar is not shut out.

x-parts:
  sinking: &sinking {subject: player, predicate: sinking_fast, at_least: 0.6}
  told_sinking: &told_sinking {subject: player, predicate: sinking_fast, source: player, confidence: 0.9, happened: false}
  seems_sinking: &seems_sinking {subject: player, predicate: sinking_fast, happened: false}
  bess: &bess {any: [{var: player.late_bess}, {believes: *sinking, who: innkeeper}]}
  mordecai: &mordecai {any: [{var: player.late_mordecai}, {believes: *sinking, who: sexton}]}
  gunnar: &gunnar {any: [{var: player.late_gunnar}, {believes: *sinking, who: smith}]}

  missed: &missed {subject: player, predicate: will_be_missed, at_least: 0.74}
  mourns: &mourns {subject: player, predicate: will_be_missed, happened: true}
  prudence: &prudence {any: [{var: player.late_prudence}, {believes: *missed, who: chandler_wife}]}
  agnes: &agnes {any: [{var: player.late_agnes}, {believes: *missed, who: weaver}]}
  pim: &pim {any: [{var: player.late_pim}, {believes: *missed, who: thief}]}

predicates:
  - predicate_id: sinking_fast
    says: "{subject} {is} sinking fast"
    denies: "{subject} {is} not sinking at all"
    phrases: [is sinking fast, am sinking fast]
    object: none
    importance: 0.6
    ttl_seconds: 3600
  - predicate_id: will_be_missed
    says: "{subject} deserve{s} a wreath"
    denies: "{subject} deserve{s} no wreath"
    phrases: [deserves a wreath, deserve a wreath]
    object: none
    importance: 0.4
    ttl_seconds: 3600

quests:
  - quest_id: late_1
    tale: The Late Lamented
    task: go into a decline
    lead:
      if:
        - any: [{var: player.tales_age}, {quest: tuppence_5, is: done}, {quest: wolf_5, is: done},
                {quest: surveyor_5, is: done}, {quest: creditor_2, is: done}]
      text: There are fifty coins going, and you need only die. 'go to the almshouse' and 'look coffin'.
    steps:
      - text: >-
          Two of these must believe that you are sinking fast, by any means: 'find Bess', 'find Mordecai' or 'find
          Gunnar'. A lie costs nothing today.
        hints:
          - {if: [*bess], text: "Bess fears the worst. Now 'find Mordecai' or 'find Gunnar'."}
          - {if: [*mordecai], text: "Mordecai has you pencilled in. Now 'find Bess' or 'find Gunnar'."}
          - {if: [*gunnar], text: "Gunnar has given you up. Now 'find Bess' or 'find Mordecai'."}
        talks:
          - to: innkeeper
            if: [{not: *bess}]
            do:
              - show: You cough. "That's just Thistlecombe, love," says Bess. "We've all got that."
              - choose:
                  - text: Whisper that it was her mutton pie. (A lie.)
                    do:
                      - show: >-
                          She goes the colour of lard. "Not Tuesday's? I told Dorcas it had moved." She puts her own
                          shawl round you, and cannot look at you.
                      - {learn: *told_sinking, who: innkeeper}
                      - set: {player.late_bess: 1, player.late_lie_bess: 1}
                  - text: Put down 6 coins, unasked, and say that you would not like to leave anything owing.
                    if: [{coins: 6}]
                    do:
                      - {charge: 6, to: innkeeper}
                      - show: >-
                          In twenty years nobody has done that and seen the spring. "Oh, my lamb," says Bess. "How long?"
                      - {learn: *seems_sinking, who: innkeeper}
                      - set: {player.late_bess: 1}
                  - text: Say that the damp of her cellar has got on your chest. All those casks.
                    if:
                      - any:
                          - {believes: {subject: innkeeper, predicate: bribed}, who: player}
                          - {believes: {subject: player, predicate: blackmailed, object: innkeeper}, who: innkeeper}
                          - carries: brandy
                    do:
                      - show: '"Now I look," says Bess slowly, "I don''t think you''ll last the week."'
                      - {learn: *seems_sinking, who: innkeeper}
                      - {feel: {friendliness: -15}, who: innkeeper}
                      - set: {player.late_bess: 1, player.late_threat: 1}
                  - text: Rally a little.
          - to: sexton
            if: [{not: *mordecai}]
            do:
              - show: >-
                  Mordecai looks you up and down. "Forty years in you," he says, with distaste. "Wrong colour. Come back
                  when you look like the baker."
              - choose:
                  - text: Order a marble tomb, with cherubs, and say that your executors will pay. (A lie.)
                    do:
                      - show: >-
                          "Cherubs," says Mordecai. His voice shakes. "All my life it's been slate. How many cherubs?"
                          You say six. He is already looking at you as a thing that goes underneath.
                      - {learn: *told_sinking, who: sexton}
                      - set: {player.late_mordecai: 1, player.late_lie_mordecai: 1}
                  - text: Flour your face, and tell him that you are going to die. Do not say when.
                    if: [{carries: flour}]
                    do:
                      - take: flour
                      - show: '"Ah," says Mordecai, with respect. "It''s come on quick. Do you like a bit of sun, or the yew?"'
                      - {learn: *seems_sinking, who: sexton}
                      - set: {player.late_mordecai: 1}
                  - {text: "Go and buy some flour, at the bakery or the mill.", if: [{not: {carries: flour}}]}
                  - text: Rally a little.
          - to: smith
            if: [{not: *gunnar}]
            do:
              - show: '"Poorly?" says Gunnar. "Lift something."'
              - choose:
                  - text: Pay 4 coins for a dozen coffin nails, and ask him to leave no sharp ends on the inside.
                    if: [{coins: 4}]
                    do:
                      - {charge: 4, to: smith}
                      - show: >-
                          He files each one. Then he lays a hand on your shoulder, as gently as he can, and you think for
                          a moment that the whole thing may come true.
                      - {learn: *seems_sinking, who: smith}
                      - set: {player.late_gunnar: 1}
                  - text: Try to lift his big hammer. Really try.
                    do:
                      - show: It is the plain truth, and it hurts. He watches to the end. "Didn't know it was that bad," he says.
                      - {learn: *seems_sinking, who: smith}
                      - {feel: {trust: -5}, who: smith}
                      - set: {player.late_gunnar: 1, player.late_hammer: 1}
                  - text: Rally a little.
        until: [{any: [{all: [*bess, *mordecai]}, {all: [*bess, *gunnar]}, {all: [*mordecai, *gunnar]}]}]
    do:
      - show: >-
          Two people now think that you are done for, and they will do the rest.
          Before long somebody has left a jelly where you will find it, with a note from the Committee.
          WELL SICKENED. WE HAVE OPENED THE SECOND DRAWER. SHE SAYS THAT THE STRANGER MUST BE SINCERELY MOURNED. WE ARE
          SORRY. WE DID NOT FORESEE THIS.
      - wait: 1
      - start: late_2
      - show: Who, in all Thistlecombe, would miss you?
      - wait_until: 8
      - set: {player.late: 2}
      - notify: "The Late Lamented, chapter 2 of 5, is ready: you have had a bad night, everybody says."

  - quest_id: late_2
    tale: The Late Lamented
    task: find two people to be sorry
    steps:
      - text: An invalid should not be seen rushing about. The Late Lamented goes on at 08:00.
        until: [{var: player.late, at_least: 2}]
      - text: >-
          Two of these must be sure that you deserve a wreath, and your bare word will not do: 'find Prudence', 'find
          Agnes' or 'find Pim'.
        hints:
          - {if: [*prudence], text: "Prudence is airing her black. Now 'find Agnes' or 'find Pim'."}
          - {if: [*agnes], text: "Agnes will mourn. Now 'find Prudence' or 'find Pim'."}
          - {if: [*pim], text: "Pim will mourn. Now 'find Prudence' or 'find Agnes'."}
        talks:
          - to: chandler_wife
            if: [{not: *prudence}]
            do:
              - show: '"I hear that you are leaving us," says Prudence. "I do not know that I have the time to be upset."'
              - choose:
                  - text: Ask how she spells Prudence. It is only for your lawyer. (A lie.)
                    do:
                      - show: >-
                          She spells it twice. "Is it land?" You say that one can hardly call it land; it is mostly deer.
                          A real tear stands in her eye.
                      - {learn: *mourns, who: chandler_wife}
                      - set: {player.late_prudence: 1, player.late_lie_prudence: 1}
                  - text: Promise that she shall have the news a full hour before Bess does.
                    do:
                      - show: '"Nobody has ever given me a death," says Prudence, and presses your hand. Bess will hear of this.'
                      - {learn: *mourns, who: chandler_wife}
                      - {feel: {friendliness: -25}, who: innkeeper}
                      - set: {player.late_prudence: 1}
                  - text: Say that the dying often ramble, and that you might ramble about her husband's scales.
                    if:
                      - any:
                          - {believes: {subject: chandler, predicate: cheated}, who: player}
                          - {believes: {subject: player, predicate: blackmailed, object: chandler_wife}, who: chandler_wife}
                    do:
                      - show: '"I shall be prostrate," says Prudence, through her teeth.'
                      - {learn: *mourns, who: chandler_wife}
                      - {feel: {friendliness: -15}, who: chandler_wife}
                      - set: {player.late_prudence: 1, player.late_threat: 1}
                  - text: Totter away.
          - to: weaver
            if: [{not: *agnes}]
            do:
              - show: '"I''d like to be sorry," says Agnes, "but there''s no story in you. You came, and you coughed."'
              - choose:
                  - text: Say that it is no illness. You are dying of love, and she must never ask for whom. (A lie.)
                    do:
                      - show: >-
                          You look at her, and then quickly at your boots. For the first time in living memory Agnes Twill
                          has a piece of news and does not want to tell anybody.
                      - {learn: *mourns, who: weaver}
                      - set: {player.late_agnes: 1, player.late_lie_agnes: 1, player.late_agnes_wooed: 1}
                  - text: Order a winding sheet, for 6 coins, and sit and talk while she measures you.
                    if: [{coins: 6}]
                    do:
                      - {charge: 6, to: weaver}
                      - show: >-
                          By the second elbow she has had your whole life out of you, and improved it. "And so young," she
                          says, with her mouth full of pins. "And after that business with the duke."
                      - {learn: *mourns, who: weaver}
                      - set: {player.late_agnes: 1}
                  - text: Remind her of the good turn that you really did her.
                    if: [{good_turns: 1, who: weaver}]
                    do:
                      - show: '"So you did," says Agnes. "Bother. Now I shall be sorry whether I like it or not."'
                      - {learn: *mourns, who: weaver}
                      - set: {player.late_agnes: 1}
                  - text: Totter away.
          - to: thief
            if: [{not: *pim}]
            do:
              - show: '"Sorry you''re dying," says Pim. "What size are those boots?"'
              - choose:
                  - text: Peer at his ears, and say that you had a baby brother once, who was left in a stable. (A lie.)
                    do:
                      - show: >-
                          You are ready for him to laugh. He puts a hand up to one ear, slowly. "I always thought somebody
                          might come," he says. Then he gives you back your purse, which you had not missed. It has
                          worked extremely well, and you would like to go and wash.
                      - {learn: *mourns, who: thief}
                      - set: {player.late_pim: 1, player.late_lie_pim: 1}
                  - text: Tell him the whole swindle, and give him an onion for the day.
                    if: [{carries: onion}]
                    do:
                      - take: onion
                      - show: >-
                          "You're stealing from a dead woman by being a dead person," breathes Pim. "And you asked me."
                          He will never meet your like again, and he knows it.
                      - {learn: *mourns, who: thief}
                      - set: {player.late_pim: 1, player.late_onion: 1}
                  - text: Hire him honestly. He will want an onion; there are some in the Magpie's kitchen.
                    if: [{not: {carries: onion}}]
                  - text: Wonder aloud who will keep quiet about that thimble when you are gone.
                    if:
                      - any:
                          - carries: thimble
                          - {believes: {subject: thief, predicate: stole, object: thimble}, who: player}
                          - {believes: {subject: player, predicate: blackmailed, object: thief}, who: thief}
                    do:
                      - show: He begins at once, for practice.
                      - {learn: *mourns, who: thief}
                      - {feel: {friendliness: -15}, who: thief}
                      - set: {player.late_pim: 1, player.late_threat: 1}
                  - text: Totter away.
        until: [{any: [{all: [*prudence, *agnes]}, {all: [*prudence, *pim]}, {all: [*agnes, *pim]}]}]
    do:
      - if: [*prudence, {not: {var: player.late_prudence}}]
        do: [{show: "It has got round to Prudence that you are to be mourned, and she is not going to be outdone."}]
      - {if: [*agnes, {not: {var: player.late_agnes}}], do: [{show: Agnes has caught the grief from somebody.}]}
      - {if: [*pim, {not: {var: player.late_pim}}], do: [{show: Pim has picked up some grief that was lying about.}]}
      - show: >-
          Another jelly, and another note. WELL MOURNED. THE THIRD DRAWER SAYS THAT THE PARSON MUST WRITE YOU IN THE
          REGISTER. THE HAM IS ORDERED, SO TOMORROW WOULD SUIT.
      - wait: 1
      - start: late_3
      - show: How does one die, and still be free in the afternoon?
      - wait_until: 8
      - set: {player.late: 3}
      - notify: "The Late Lamented, chapter 3 of 5, is ready: it is a lovely day for it."
