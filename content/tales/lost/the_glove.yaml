# LOST PROPERTY, a crook's tale in five chapters. `player.lost` is the last chapter open. Every step has a way through
# at this glove or at the coal chute, since a villain's neighbours may be asleep, in gaol or not speaking.
# Green thread marks what Vole owns: it is on the tickets in chapters 1 and 2, and on the accomplice in 3 and 4.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}
  crooked: &crooked {any: [{quest: surveyor_5, is: done}, {rank: rogue}]}
  trade: &trade {var: player.lost_end, is: trade}
  shut: &shut
    if: [{var: player.lost_collected}]
    do: [{give_up: the day's business is done}]
    else: [{set: {player.lost_collected: 1}}]
  reopen: &reopen
    if: [{var: player.lost_collected}]
    do: [{wait_until: 7}, {set: {player.lost_collected: 0}}]

items:
  - item_id: lost_glove
    name: a glove on a railing
    plural: gloves on railings
    room: mill_lane
    fixed: true
    description: Somebody has stuck it on a spike, for its owner to find. It has been there for years, and is never damp.
    reactions:
      - <<: *looking
        if: [{quest: lost_1, is: new}, *crooked]
        do:
          - show: There is a ticket tied to the thumb with green thread. It has your name on it.
          - if: [{quest: surveyor_5, is: done}]
            do: [{show: '"I admired the curtain. I sold Effie the buttons for it.'}]
            else: [{show: '"I hear your name in every kitchen, and they count the spoons as they say it.'}]
          - show: >-
              "But nothing is stolen in this parish. It is LOST, and brought to me, and I FIND it, and the owner is
              grateful. Those who do the losing keep a third. Those who work on their own account are found too, by the
              watch. I tie a green thread on whatever is mine. Kindly call for yours. M. VOLE, Ribbons and Sundries."
          - show: Marten Vole, the pedlar. You have seen old women kiss his hand for bringing back their thimbles.
          - choose:
              - {text: A third? Take the whole trade off him., do: [{start: lost_1}]}
              - text: Tie it back on, for now.

      - <<: *looking
        if: [{quest: lost_1, step: 1}]
        do:
          - show: Vole's people all look in here. You could recruit by post, though nobody comes cheap that way.
          - choose:
              - text: Promise Robin Garland ten coins out of the takings.
                do:
                  - show: The answer is a pheasant's feather, and "YES. HE KEEPS A BOOK. ITS AT GRICES."
                  - set: {player.lost_mate: Robin, player.lost_owed: 1}
              - text: Promise Sukey Thorne ten coins out of the takings.
                do:
                  - show: The answer is on the back of a charge sheet. "Agreed. You want his book. It's at Grice's."
                  - set: {player.lost_mate: Sukey, player.lost_owed: 1}
              - text: Go and ask in person.

      - <<: *looking
        if: [{quest: lost_3, step: 2}]
        do:
          - show: >-
              {player.lost_mate} has left a note. "If you can't manage it, I can have it put about that it was Pim. It's
              always Pim. But it'll be ten out of the takings, and I shan't think the more of you."
          - choose:
              - text: Let it be Pim.
                do:
                  - learn: {subject: thief, predicate: stole, object: grice_snuffer, other: chandler, happened: false}
                    who: captain
                  - set: {player.lost_goat: pim, player.lost_owed: 1}
              - text: Do it yourself.

      - <<: *looking
        if: [{quest: lost_4, step: 2}]
        do:
          - show: There are two offers in it.
          - show: >-
              One is a dock leaf, pricked with a pin: "GIV IT ME. NO QESTIONS. LOB." It smells of brandy, which Lob has
              never been able to afford.
          - show: >-
              The other is from {player.lost_mate}, in a clean handkerchief, newly hemmed in green. "Don't trust Lob. Wrap
              it in this and I'll have it safe by dark. We've come too far together."
          - choose:
              - {text: "Leave the book for {player.lost_mate}.", do: [{set: {player.lost_kept_by: mate}}]}
              - {text: Leave the book for Lob., do: [{set: {player.lost_kept_by: lob}}]}
              - text: "Leave it for Lob, and wrap up a hymnal for {player.lost_mate}."
                do: [{set: {player.lost_kept_by: hymnal}}]
              - text: "Leave it for {player.lost_mate}, and wrap up a hymnal for Lob."
                do: [{set: {player.lost_kept_by: mate}}]
              - text: Have a look at them both first.

      - <<: *looking
        if: [{quest: lost_4, step: 3}]
        do:
          - show: >-
              {player.lost_mate} has written, with no handkerchief. "He had my page in his hat all along, with one cross
              on it, and he showed me the pen. I'd like to say I was slow about it. What are you going to do?"
          - choose:
              - text: Write back that you would have done the same, and that there is work tomorrow.
                do: [{set: {player.lost_mercy: spared}}]
              - text: Write to Captain Hale instead, about what is on that page.
                do: [{set: {player.lost_mercy: sold}}]
              - text: Leave it unanswered for now.

      - <<: *looking
        if: [{quest: lost_5, step: 2}]
        do:
          - show: >-
              It is Vole's hand, but it has got smaller. "You have some tickets of mine. A person might notice that each
              is dated the day BEFORE the article was lost. I have always been too well organised. What do you want?"
          - if: [{var: player.lost_kept_by, is: mate}]
            do: [{show: "He has his book back, so he will not go above thirty-five. But the tickets would finish him."}]
            else: [{show: "You have his book as well. He mentions sixty, and has blotted it."}]
          - choose:
              - text: The trade. He can sell ribbons. (A little every day, for as long as you are careful.)
                do: [{set: {player.lost_end: trade}}]
              - {text: His money. Let him have it all back., do: [{set: {player.lost_end: paid}}]}
              - {text: His neck. Send everything to Captain Hale., do: [{set: {player.lost_end: watch}}]}
              - text: Nothing. Have him burn every page, and let his people go.
                do: [{set: {player.lost_end: burnt}}]
              - text: Let him wait.

      # The racket: one piece of business a day, which does not pile up. Three squeezes bring the watch.
      - <<: *looking
        if: [*trade, {var: player.lost_collected}]
        do: [{show: "Nothing more will be lost until 07:00. A parish can only be so careless."}]
      - <<: *looking
        if: [*trade, {case: player, stage: wanted}]
        do: [{show: '"No business while there is a warrant out for you. It lowers the tone." See ''cases''.'}]
      - <<: *looking
        if: [*trade]
        do:
          - one_of:
              - show: Today's ticket is for the parson's spectacles. He has preached twice from the laundry list.
              - show: Today's ticket is for Corporal Stump's other leg, the one for Sundays.
              - show: Today's ticket is for Godric's private pound weight. He can hardly describe it to the watch.
              - show: Today's ticket is for one of Hester's geese. Lob begs that it be found soon.
              - show: Today's ticket is for Prudence's opera glass. The whole market has been standing easier.
              - show: Today's ticket is for a baby's shoe, thirty years old. Lob did not know, and wishes that he had.
              - show: Today's ticket is for Avery's chain of office. He has been going about in a scarf.
              - show: Today's ticket is for Linnet's fiddle. Two people have offered more for it to stay lost.
          - if: [{var: player.lost_heat, at_least: 2}]
            do: [{show: "Hale has begun a list of who finds things. One more squeeze, and she will act on it."}]
          - choose:
              - text: Find it, for the usual gratitude.
                do:
                  - *shut
                  - if: [{var: player.lost_mercy, is: spared}]
                    do: [{show: "{player.lost_mate} takes it round, and is given cake. Your share is eight."}, {pay: 8}]
                    else: [{show: "Lob takes it round, and drops it only once. Your share is six."}, {pay: 6}]
                  - *reopen
              - text: Let them fret, and find it for fourteen. It will be noticed.
                do:
                  - *shut
                  - show: They pay. They do not kiss your hand.
                  - pay: 14
                  - add: {player.lost_heat: 1}
                  - if: [{var: player.lost_heat, at_least: 3}]
                    do:
                      - show: That was once too often. Somebody has been to the guardhouse.
                      - {learn: {subject: player, predicate: cheated, object: chandler_wife, happened: true}, who: captain}
                      - set: {player.lost_heat: 1}
                  - *reopen
              - text: Find it for nothing, and be seen to.
                do:
                  - *shut
                  - show: You will not hear of a reward. It is the best advertisement that you ever had.
                  - set: {player.lost_heat: 0}
                  - *reopen
              - text: Not now.

      - <<: *looking
        if: [{var: player.lost_end, is: paid}]
        do: [{show: "There is a fresh ticket with your name on it, and one small cross. It is not dated yet."}]
      - <<: *looking
        if: [{var: player.lost_end}]
        do: [{show: "It is only a glove now. The rain has got into it."}]
      - <<: *looking
        if: [{not: {quest: lost_1, is: new}}]
        do: [{show: "There is nothing in it but fingers. 'errands' has your next step."}]
