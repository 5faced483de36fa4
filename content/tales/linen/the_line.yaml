# Getting a hold on one of the six, and keeping it. In `linen_peg` and `linen_loose` the giver is the one who hangs.
# Each hold but debt turns on what somebody really believes.

x-parts:
  secret: &secret {all: [{believes: {subject: self, deed: bad}}, {any: [{story: 100000, grave: true}, {believes: {subject: self, deed: bad, secret: true}}]}, {holds_story: player, at_least: 0.3}]}
  dear: &dear {all: [{relationship: any dear, minimum: 50}, {person: dear}]}
  close: &close {all: [{relationship: any dear, minimum: 20}, {person: dear}, {alive: dear}]}
  let_down: &let_down
    if: [{var: player.linen_held}]
    do:
      - add: {player.linen_held: -1}
      - set: {player.linen_strain: 0}
      - {if: [{same: [self, innkeeper]}], do: [{set: {player.peg_innkeeper: 0}}]}
      - {if: [{same: [self, miller]}], do: [{set: {player.peg_miller: 0}}]}
      - {if: [{same: [self, chandler]}], do: [{set: {player.peg_chandler: 0}}]}
      - {if: [{same: [self, parson]}], do: [{set: {player.peg_parson: 0}}]}
      - {if: [{same: [self, reeve]}], do: [{set: {player.peg_reeve: 0}}]}
      - {if: [{same: [self, captain]}], do: [{set: {player.peg_captain: 0}}]}

quests:
  - quest_id: linen
    tale: Dirty Linen
    task: get the six who run Thistlecombe on one line
    repeatable: true
    lead:
      if: [{quest: linen, is: new}, {any: [{rank: suspect}, {var: player.crooked}, {quest: surveyor_5, is: done}]}]
      text: Somebody has steady work for a bad character, and means to own the village. 'go to west street' and 'look pegs'.
    steps:
      - text: "{player.linen_held} of 6 hang. Finish Mrs Lye's bundle, to earn a peg."
        hints:
          - {if: [{var: player.linen_state, is: done}], text: "Your wages are waiting. 'go to west street' and 'look pegs'."}
          - {if: [{quest: linen_peg}], text: "{player.linen_held} of 6 hang, and you are working on another."}
          - {if: [{var: player.linen_pegs, at_least: 1}], text: "{player.linen_held} of 6 hang, and you have a peg to use. 'go to west street' and 'look pegs'."}
          - {if: [{hour: 22, until: 5}, {not: {var: player.night_out}}], text: "Mrs Lye has night work. 'go to west street' and 'look basket'."}
          - {if: [{var: player.linen_state, is: paid}], text: "{player.linen_held} of 6 hang. The next bundle comes at 07:00."}
        until: [{var: player.linen_held, at_least: 6}]
    do:
      - wait: 3
      - show: >-
          That evening somebody carries a chair out into West Street. A small woman whom you have seen every day, and never
          noticed, lowers herself into it and looks at the line. The captain goes by, and touches her hat. "Forty years,"
          says Mrs Lye. "It's not as comfortable as it looked. You had better have it."
      - {learn: {subject: player, predicate: has_a_line, happened: true}, who: beggar}
      - {pin: "PARISH BUSINESS will go on as usual, once {player} has been asked.", name: dirty_linen}
      - show: Thistlecombe is yours, for as long as you can keep six on the line. The bundles go on. Or 'look pegs', and name a ransom.

  - quest_id: linen_peg
    tale: Dirty Linen
    task: get a hold on {self}
    repeatable: true
    steps:
      - text: "'talk' to {self}, armed with a secret, a debt, a frightening name, or a tale that a friend of theirs believes."
        talks:
          - to: self
            if: [{var: player.linen_pegs, at_least: 1}]
            do:
              - show: You draw {self} aside, and turn a clothes peg over in your fingers.
              - choose:
                  - text: A secret. Mention what you know.
                    do:
                      - if: [*secret]
                        do: [{show: "You begin on what you know against {self}, and need only the first half of the sentence."}, {set: {player.linen_how: secret}}, {add: {player.linen_strain: 2}}]
                        else: [{show: "{self} waits for the rest, and you have none. 'pry' at the neighbours, or have Mrs Lye turn out some pockets."}]
                  - text: A debt. Say who holds it now.
                    do:
                      - if: [{any: [{tag: dutiful, who: self}, {tag: pious, who: self}]}]
                        do: [{show: "{self} has never owed a penny. It will have to be something else."}]
                        else:
                          - if: [{carries: lye_notes}]
                            do: [{take: lye_notes}, {show: "You read out the total, and say that there is no hurry."}, {set: {player.linen_how: debt}}]
                            else: [{show: "You do not hold it yet. Mrs Lye can buy it up: it is on her list, under Pressing."}]
                  - text: Fear. Ask what they have heard about you.
                    do:
                      - if: [{any: [{tag: brave, who: self}, {tag: vengeful, who: self}]}]
                        do: [{say: "Plenty. Try it, and see what they hear about me."}]
                        else:
                          - if:
                              - any:
                                  - believes: {subject: player, predicate: not_to_be_crossed, at_least: 0.3}
                                  - all: [{believes: {subject: player, deed: bad, victim: any one}}, {believes: {subject: player, deed: bad, victim: any another}}, {not: {same: [one, another]}}]
                            do:
                              - if: [*close, {believes: {subject: player, deed: bad, victim: dear}}]
                                do: [{show: "You ask after {dear}, and let the silence go on."}, &afraid {set: {player.linen_how: fear}}, &strain {add: {player.linen_strain: 3}}]
                                else:
                                  - if: [{not: {believes: {subject: player, deed: bad, victim: self}}}, *close]
                                    do:
                                      - say: I've heard stories. They were none of them about me or mine.
                                      - show: "One thing is lacking. Wrong {self}, or somebody near, such as {dear}, and have {self} see it or hear of it."
                                    else: [{show: "You let the silence go on until {self} has remembered all of it."}, *afraid, *strain]
                            else:
                              - show: "Not enough. {self} must hear of two people whom you have wronged, or get wind of Mrs Lye's Airing."
                              - if: [*close]
                                do: [{show: "And it must come near home: a wrong to {self}, or to somebody such as {dear}."}]
                  - text: A good name. Speak of what their friends are thinking.
                    do:
                      - if: [{tag: greedy, who: self}]
                        do: [{say: "Let them think. It doesn't cost me anything."}]
                        else:
                          - if: [*dear, {believes: {subject: self, deed: bad, since_start: true}, who: dear}]
                            do: &shamed
                              - show: You repeat what {dear} now believes, and mention that there is a second instalment.
                              - set: {player.linen_how: shame}
                              - add: {player.linen_strain: 2}
                            else:
                              - if: [*dear, {carries: lye_letter}]
                                do:
                                  - take: lye_letter
                                  - show: You show the letter. A copy has just gone under a door.
                                  - {learn: {subject: self, predicate: cheated, object: beggar, happened: false}, who: dear}
                                  - {if: [{alive: dear}], do: *shamed}
                                else:
                                  - if: [*dear]
                                    do: [{show: "\"{dear} knows me,\" says {self}. Then 'tell' {dear} something new and shameful about {self}, or buy a forged letter."}]
                  - text: Only remark on the drying weather.
        until: [{var: player.linen_how}, {present: self}]
    do:
      - add: {player.linen_pegs: -1, player.linen_held: 1}
      - set: {player.linen_how: 0}
      - {in_secret: {subject: player, predicate: blackmailed, object: self}, shared: true}
      - if: [{same: [self, innkeeper]}]
        do:
          - set: {player.peg_innkeeper: 1}
          - {swear: shield, about: player, hours: 672}
          - show: Bess goes on wiping a mug that is dry. "I gave you the seat by the fire," she says. "You were here, then. Whenever you like. You'll have the same seat, and I hope it scorches."
      - if: [{same: [self, miller]}]
        do:
          - set: {player.peg_miller: 1}
          - show: Godric works out what it comes to by the sack. "One part in sixteen," he says, "for doing nothing, off a man who can't go elsewhere." It dawns on him that it is milling.
      - if: [{same: [self, chandler]}]
        do:
          - set: {player.peg_chandler: 1}
          - show: Grice looks for the flaw, as one professional with another, and then looks again. "So this is the other side of the counter," he says. "It's lower. I had it built lower."
      - if: [{same: [self, parson]}]
        do:
          - set: {player.peg_parson: 1}
          - show: '"I always supposed that I should be tested with lions," says the parson. "I was quite ready for lions." He asks, without looking up, what you would like the sermon to be about.'
      - if: [{same: [self, reeve]}]
        do:
          - set: {player.peg_reeve: 1}
          - show: Avery gives way so fast that you nearly fall over him. "One has long felt the want of an adviser. Would you object to appearing in the accounts as an arch?"
      - if: [{same: [self, captain]}]
        do:
          - set: {player.peg_captain: 1}
          - show: Hale unpins her badge, looks at the back of it, and pins it on again. "I shall write all this down," she says, "every day, and put it in a drawer. One day you'll be tired, and I shan't."
      - wait: 3600  # it takes the neighbours a day to notice
      - {if: [{alive: self}], do: [{news: {subject: player, predicate: has_a_hold_on, object: self}}]}

  - quest_id: linen_loose
    tale: Dirty Linen
    task: keep {self} on the line
    repeatable: true
    steps:
      - text: "'talk' to {self}. If you draw another wage first, the watch will hear everything next morning."
        hints: [{if: [{var: player.linen_state, is: paid}], text: "'talk' to {self} before 07:00, or the watch will hear everything."}]
        talks:
          - to: self
            do:
              - one_of:
                  - show: '"I''ve been thinking what it would be like if everybody knew," says {self}. "It would be one bad week."'
                  - show: '"I laughed at something yesterday," says {self}, "and then I remembered you. I won''t live like that."'
                  - show: '"I''m not the only one, am I?" says {self}. "I''ve seen how the others say good morning."'
              - choose:
                  - text: Hand back 20 coins, and ask after the family.
                    if: [{coins: 20}]
                    do: [{charge: 20}, {show: "It is hard to inform on somebody who has been kind. That is what it is for."}, {set: {player.linen_fix: kept, player.linen_strain: 0}}]
                  - text: Describe the bad week, day by day. (It will be overheard, and a stubborn person goes straight to the watch.)
                    do:
                      - deed: {subject: player, predicate: threatened, object: self}
                      - if: [{any: [{tag: brave, who: self}, {tag: vengeful, who: self}]}]
                        do: [{show: "{self} hears you out, and looks more stubborn with each day."}, {say: "I had been afraid that I might not go through with it. Thank you."}, {fail: linen_loose}]
                        else: [{show: "You have only got to Wednesday when {self} asks you to stop."}, {set: {player.linen_fix: kept, player.linen_strain: 4}}]
                  - text: Let them go, and keep the peg.
                    do: [{show: "{self} walks off carefully, like somebody carrying a full pail."}, *let_down, {add: {player.linen_pegs: 1}}, {set: {player.linen_fix: freed}}]
                  - text: Say that you will come back.
        until: [{var: player.linen_fix}]
    else:
      - *let_down
      - if: [{var: player.peg_captain}]
        do: [{notify: "{self} has come off the line, and told Hale everything. She has put it in the drawer."}]
        else:
          - {in_secret: {subject: player, predicate: blackmailed, object: self}, shared: true}
          - report: player
          - notify: "{self} has come off the line, and is looking for the watch. Mrs Lye does Whitening, if it comes to court."
