# DIRTY LINEN, a villain's long game. A bundle (a job) earns a peg, a peg hangs one of six people, and the more who hang
# the sooner one works loose. A morning follows only a wage, so nothing is lost while a player is away.
# `linen_state` is out (a bundle is in hand), done, returned or paid. `linen_strain` rises with each hold and each morning.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, open, get, take]}
  crooked: &crooked {any: [{rank: suspect}, {var: player.crooked}, {quest: surveyor_5, is: done}]}
  mark: &mark {all: [{person: any mark, autonomous: true}, {not: {any: [{is_guard: mark}, {in_custody: mark}]}}]}
  out: &out {set: {player.linen_state: out}}

items:
  - item_id: peg_bag
    name: a peg bag
    keywords: [pegs]
    room: west_street
    fixed: true
    description: It hangs on the longest line in the street. It is Mrs Lye's, who does everybody's washing, and whom nobody could describe.
    reactions:
      - {when: enter, once: true, if: [*crooked, {not: {var: player.linen_state}}], do: [{show: "Somebody has pinned a laundry ticket to the peg bag. It is made out to you: 'look pegs'."}]}
      - <<: *looking
        if: [{any: [{all: [*crooked, {not: {var: player.linen_state}}]}, {var: player.linen_state, is: done}, {var: player.linen_state, is: returned}]}]
        do:
          - if: [{not: {var: player.linen_state}}]
            do:
              - show: >-
                  "Dear {player}, I have turned out this parish's pockets every Monday for forty years, and not once been
                  asked to sit down. Six people run Thistlecombe. I should like to see all six on one line before my hands
                  go. I need somebody with legs and no character, and everybody speaks of you.
              - show: '"A bundle of work each morning. Wages, and a peg, for each one done. Whom you hang is your affair. E. LYE (Mrs)."'
              - choose:
                  - {text: Take in washing., do: [{start: linen}]}
                  - {text: Not today., do: [{give_up: the offer stands}]}
            else:
              - if: [{var: player.linen_state, is: done}]
                do:
                  - one_of:
                      - show: Your wages are in a sock. It is the parson's.
                      - show: The coins have been washed. So, you notice, has the handkerchief that you lost yesterday.
                      - show: '"Adequate," says the ticket. She has underlined it, and you are absurdly pleased.'
                      - show: '"Mr Lye had your way of going about things. They dragged the pond twice."'
                      - show: '"I was in the room when they spoke of it. I am generally in the room."'
                      - show: '"You are not eating. I can tell from your collars."'
                  - {if: [{var: player.linen_held, at_most: 1}], do: [{pay: 18}]}
                  - {if: [{var: player.linen_held, at_least: 2, at_most: 3}], do: [{pay: 28}]}
                  - {if: [{var: player.linen_held, at_least: 4}], do: [{pay: 40}]}
                  - {if: [{var: player.peg_miller}], do: [{show: "And Godric's toll, which is short."}, {pay: 7}]}
                  - if: [{var: player.peg_reeve}]
                    do:
                      - if: [{var: world.fund_tried}]
                        do: [{show: "And the price of one of Avery's spoons, for what the court did not hear."}]
                        else: [{show: And a grant from the bridge fund.}]
                      - pay: 12
                  - add: {player.linen_pegs: 1}
                  - show: There is a peg for you too. To hang somebody with it, or to see her prices, 'look pegs' again.
                else: [{show: You put your name down. It is already there.}]
              - set: {player.linen_state: paid}
              - wait_until: 7
              - fail: linen_loose
              - add: {player.linen_strain: player.linen_held}
              - {if: [{var: player.peg_parson}], do: [{add: {player.linen_strain: -2}}]}
              - {if: [{var: player.peg_innkeeper}], do: [{swear: shield, about: player, who: innkeeper, hours: 672}]}
              - if: [{var: player.linen_held, at_least: 3}, {not: {var: player.peg_captain}}, {not: {believes: {subject: player, predicate: has_a_line}, who: captain}}]
                do:
                  - {learn: {subject: player, predicate: has_a_line, happened: true}, who: captain}
                  - add: {player.linen_strain: 3}
                  - notify: Captain Hale has noticed who crosses the street when you do, and has been calling on them. She brings cake.
              - if:
                  - {var: player.linen_strain, at_least: 7}
                  - person: any waverer
                  - alive: waverer
                  - any:
                      - all: [{same: [waverer, innkeeper]}, {var: player.peg_innkeeper}]
                      - all: [{same: [waverer, miller]}, {var: player.peg_miller}]
                      - all: [{same: [waverer, chandler]}, {var: player.peg_chandler}]
                      - all: [{same: [waverer, parson]}, {var: player.peg_parson}]
                      - all: [{same: [waverer, reeve]}, {var: player.peg_reeve}]
                      - all: [{same: [waverer, captain]}, {var: player.peg_captain}]
                do:
                  - one_of:
                      - notify: 'Mrs Lye writes: "{waverer} is working loose. There were three drafts of a confession in one pocket."'
                      - notify: 'Mrs Lye writes: "{waverer} has sent a best collar to be starched. People do that before they give evidence."'
                      - notify: 'Mrs Lye writes: "{waverer} has stopped sweating into the sheets. I do not like it. That is a mind made up."'
                  - set: {player.linen_fix: 0}
                  - {start: linen_loose, giver: waverer}

          # The day's bundle. The five kinds come in turn, cast from the village as it stands. The last fits any village.
          - add: {player.linen_turn: 1}
          - if: [{var: player.linen_turn, is: 1}, *mark, {person: mark, married: false}, {tag: romantic, who: mark},
                 {person: any flame, married: false, autonomous: true}, {tag: romantic, who: flame}, {not: {kin: flame, who: mark}},
                 {not: {believes: {subject: flame, predicate: loves, object: mark}, who: mark}}]
            do:
              - notify: >-
                  A bundle from Mrs Lye: "A customer has money on {mark} making a fool of somebody by Sunday, and is not
                  particular whom. I suggest {flame}. They take the same size in nightshirts."
              - *out
              - start: linen_valentine
          - if: [{var: player.linen_turn, is: 2}, *mark, {person: any client, autonomous: true}, {not: {any: [{is_guard: client},
                 {tag: brave, who: client}, {tag: vengeful, who: client}, {tag: pious, who: client}, {tag: dutiful, who: client}, {kin: client, who: mark}]}}]
            do:
              - notify: >-
                  A bundle from Mrs Lye: "{client} wishes to be brave, once, in front of people, with no risk. You are to
                  be horrible to {mark}, and then be seen off. A speech has been prepared. I have ironed it."
              - *out
              - start: linen_hero
          - if: [{var: player.linen_turn, is: 3}, {person: any keeper}, {believes: {subject: any mark, secret: true, deed: bad}, who: keeper},
                 {person: mark}, {not: {any: [{in_story: keeper}, {kin: mark, who: keeper}, {believes: {subject: mark, deed: bad}, who: player}]}}]
            do:
              - notify: >-
                  A bundle from Mrs Lye: "{keeper} has chewed through two pillowcases, and says '{mark}' while asleep,
                  not fondly. I cannot abide a stain that I can't name. Find out."
              - *out
              - start: linen_stain
          - if: [{var: player.linen_turn, is: 5}, *mark, {relationship: any foe, who: mark, maximum: -20}, {person: foe}, {not: {is_guard: foe}}]
            do:
              - notify: >-
                  A bundle from Mrs Lye: "{mark} has paid me to learn the worst of {foe}, and {foe} to learn the worst of
                  {mark}. It came by the same basket. I have looked, and they are both very dull. Think of something."
              - *out
              - start: linen_pair
          - {if: [{var: player.linen_turn, at_least: 5}], do: [{set: {player.linen_turn: 0}}]}
          - if: [{not: {var: player.linen_state, is: out}}, *mark, {not: {tag: brave, who: mark}}]
            do:
              - notify: >-
                  A bundle from Mrs Lye: "{mark} has said in company that there are no ghosts, and that my sheets come back
                  grey. I should like both opinions altered. Here is a sheet."
              - {if: [{not: {carries: lye_sheet}}], do: [{give: lye_sheet}]}
              - start: linen_ghost
          - *out

      - <<: *looking
        if: [{var: player.linen_state}]
        do:
          - show: "On your line: {player.linen_held} of 6. Pegs in hand: {player.linen_pegs}."
          - {if: [{var: player.peg_innkeeper}], do: [{show: "- Bess's apron. She will swear that you were at the Magpie."}]}
          - {if: [{var: player.peg_miller}], do: [{show: "- Godric's smock. He adds 7 to your wages."}]}
          - {if: [{var: player.peg_chandler}], do: [{show: "- Grice's mittens. You buy debts at cost."}]}
          - {if: [{var: player.peg_parson}], do: [{show: "- The parson's bands. He preaches patience, and the line holds longer."}]}
          - {if: [{var: player.peg_reeve}], do: [{show: "- Avery's nightcap. He adds 12 to your wages, and has voters who do as he says."}]}
          - {if: [{var: player.peg_captain}], do: [{show: "- Hale's sash. Whoever works loose has nobody to tell."}]}
          - {if: [{var: player.linen_strain, at_least: 5}, {var: player.linen_held}], do: [{show: The line is creaking.}]}
          - choose:
              - text: Read the price list.
                do:
                  - choose:
                      - text: "Pockets turned out, 12. (A true secret: of whomever you are hanging, if they have one.)"
                        do:
                          - in_quest: linen_peg
                            do:
                              - if: [{any: [{believes: {subject: self, deed: bad, secret: true}}, {all: [{believes: {subject: self, deed: bad}}, {story: 100000, grave: true}]}]}, &fresh {story: 100000, current: true}, &unknown {not: {holds_story: player}}]
                                do: [{charge: 12, to: peg_bag}, &found {confide: player, evidence: a paper left in the wash}, {set: {player.linen_sold: 1}}]
                          - if: [{not: {var: player.linen_sold}}]
                            do:
                              - if: [{person: any keeper}, {believes: {subject: keeper, secret: true, deed: bad}, who: keeper}, *fresh, *unknown]
                                do: [{charge: 12}, {show: "It came out of something of {keeper}'s, and has been dried flat."}, *found]
                                else: [{show: '"Nothing this week but string. No charge."'}]
                          - set: {player.linen_sold: 0}
                      - text: "Airing, 15. (The gossips hear that you are not to be crossed.)"
                        do:
                          - charge: 15
                          - {learn: &feared {subject: player, predicate: not_to_be_crossed}, who: beggar}
                          - {learn: *feared, who: weaver}
                          - {learn: *feared, who: chandler_wife}
                          - {learn: {<<: *feared, source: beggar}, who: player}
                          - show: Nan, Agnes and Prudence each get it back with their linen. Wait for it to spread, or 'tell' it yourself.
                      - {text: "Invisible mending, 20. (A forged letter, believed when you are not.)", do: [{charge: 20}, {give: lye_letter}]}
                      - text: "Whitening, 30. (Two witnesses to your innocence, for a week.)"
                        do:
                          - charge: 30
                          - {swear: shield, about: player, who: weaver, hours: 168}
                          - {swear: shield, about: player, who: fiddler, hours: 168}
                          - show: Whenever it was, you were holding wool for Agnes Twill, and Linnet remembers the colour.
                      - {text: "Pressing, 45. (Somebody's debts, bought up.)", if: [{not: {var: player.peg_chandler}}], do: [{charge: 45}, {give: lye_notes}]}
                      - {text: "Pressing, at Grice's own price, 20. (Somebody's debts.)", if: [{var: player.peg_chandler}], do: [{charge: 20}, {give: lye_notes}]}
                      - {text: "My other bonnet, 60. (A disguise that leaves a heavier tread as well.)", do: [{charge: 60}, {give: lye_bonnet}]}
                      - {text: "The drying loft, 120. (A bolt-hole, from anywhere, that the watch cannot find.)", do: [{charge: 120}, {give: lye_key}, {show: "When you need it, 'turn latchkey'."}]}
                      - text: Nothing today.
              - text: Hang somebody.
                if: [{var: player.linen_pegs, at_least: 1}, {not: {quest: linen_peg}}, {var: player.linen_held, at_most: 5}]
                do:
                  - set: {player.linen_how: 0}
                  - choose:
                      - {text: "Bess Marrow, who is believed. (An alibi.)", if: [{not: {var: player.peg_innkeeper}}], do: [{start: linen_peg, giver: innkeeper}]}
                      - {text: "Godric Dunnock, who has the flour. (A toll.)", if: [{not: {var: player.peg_miller}}, {alive: miller}], do: [{start: linen_peg, giver: miller}]}
                      - {text: "Silas Grice, who has the money. (Cheap debts.)", if: [{not: {var: player.peg_chandler}}, {alive: chandler}], do: [{start: linen_peg, giver: chandler}]}
                      - {text: "Parson Elwy, who has the pulpit. (A quieter parish.)", if: [{not: {var: player.peg_parson}}], do: [{start: linen_peg, giver: parson}]}
                      - {text: "Avery, who has the manor. (The bridge fund.)", if: [{not: {var: player.peg_reeve}}], do: [{start: linen_peg, giver: reeve}]}
                      - {text: "Captain Hale, who is all that is left.", if: [{not: {var: player.peg_captain}}, {var: player.linen_held, at_least: 5}], do: [{start: linen_peg, giver: captain}]}
                      - text: Godric's smock, since he is no longer in it.
                        if: [{not: {any: [{var: player.peg_miller}, {alive: miller}]}}]
                        do: [{fail: linen_peg}, {set: {player.peg_miller: 1}}, &used {add: {player.linen_pegs: -1, player.linen_held: 1}}]
                      - text: Grice's mittens, since he is no longer in them.
                        if: [{not: {any: [{var: player.peg_chandler}, {alive: chandler}]}}]
                        do: [{fail: linen_peg}, {set: {player.peg_chandler: 1}}, *used]
                      - text: Nobody yet.
              - text: Have the line bring out the vote, for 20. (Their families and friends promise you the next count.)
                if: [{var: player.linen_held, at_least: 1}, {on_ballot: player}]
                do:
                  - charge: 20
                  - set: {player.linen_votes: 0}
                  - for_each:
                      - person: any voter
                      - not: {on_ballot: voter}
                      - any:
                          - all: [{var: player.peg_reeve}, {any: [{tag: cowardly, who: voter}, {tag: diligent, who: voter}]}]
                          - all: [{var: player.peg_captain}, {is_guard: voter}]
                          - all: [{var: player.peg_reeve}, {any: [{same: [voter, reeve]}, {kin: reeve, who: voter}, {relationship: reeve, who: voter, minimum: 40}]}]
                          - all: [{var: player.peg_innkeeper}, {any: [{same: [voter, innkeeper]}, {kin: innkeeper, who: voter}, {relationship: innkeeper, who: voter, minimum: 40}]}]
                          - all: [{var: player.peg_miller}, {any: [{same: [voter, miller]}, {kin: miller, who: voter}, {relationship: miller, who: voter, minimum: 40}]}]
                          - all: [{var: player.peg_chandler}, {any: [{same: [voter, chandler]}, {kin: chandler, who: voter}, {relationship: chandler, who: voter, minimum: 40}]}]
                          - all: [{var: player.peg_parson}, {any: [{same: [voter, parson]}, {kin: parson, who: voter}, {relationship: parson, who: voter, minimum: 40}]}]
                    do: [{give_word: voter}, {add: {player.linen_votes: 1}}]
                  - add: {player.linen_strain: 2}
                  - show: >-
                      Everybody on your line goes calling, in a collar that Mrs Lye has starched to a blade. By evening
                      {player.linen_votes} people have promised you a pebble, and none can quite say why. A rival may yet talk them round.
                  - for_each: [{on_ballot: any rival}, {not: {any: [{person: rival}, {same: [rival, player]}]}}]
                    do:
                      - notify: >-
                          Somebody in a very stiff collar has been from door to door, and {player.linen_votes} people have
                          promised their pebbles to {player}, some perhaps from your side. 'canvass' to find out who.
                          An errand done for one of them outweighs the promise.
                        who: rival
              - {text: Give up on whoever you are hanging., if: [{quest: linen_peg}], do: [{fail: linen_peg}]}
              - text: Send today's bundle back undone.
                if: [{var: player.linen_state, is: out}]
                do:
                  - {fail: linen_valentine}
                  - {fail: linen_hero}
                  - {fail: linen_stain}
                  - {fail: linen_ghost}
                  - {fail: linen_pair}
                  - set: {player.linen_state: returned}
                  - show: "\"Some things don't come out.\" To put your name down for tomorrow's, 'look pegs'."
              - text: Ransom all six for 150, and begin again.
                if: [{var: player.linen_held, is: 6}, {not: {quest: linen_loose}}]
                do:
                  - show: They club together. It is the first thing that they have ever agreed on. Mrs Lye wipes down the line.
                  - pay: 150
                  - set: {player.linen_held: 0, player.linen_strain: 0, player.linen_pegs: 0, player.peg_innkeeper: 0, player.peg_miller: 0,
                          player.peg_chandler: 0, player.peg_parson: 0, player.peg_reeve: 0, player.peg_captain: 0}
                  - start: linen
              - text: Leave it.
      - {<<: *looking, do: [{show: 'Pegs, and a card: "NO CLEAN WORK TAKEN." It may mean more to somebody with a worse name.'}]}

  - {item_id: lye_letter, name: a forged letter, description: "The hand is whoever's you need. It is offered when you 'talk' to somebody on Mrs Lye's business."}
  - {item_id: lye_notes, name: a packet of debts, description: "Somebody of note owes all this, and will learn to whom when you come to hang them."}
  - {item_id: lye_sheet, name: a white sheet, disguise: a sheeted ghost, description: It is not in the least grey.}
  - {item_id: lye_bonnet, name: a washerwoman's bonnet, slot: face, disguise: a washerwoman, trait: a heavy build, description: "It comes with three petticoats. Nobody has ever looked under it."}
  - item_id: lye_key
    name: a soapy latchkey
    description: Every back door in the parish is near Mrs Lye's. 'turn latchkey' to go to ground.
    reactions:
      - when: command
        verbs: [turn, use]
        if: [{carries: lye_key}, {not: {any: [{busy: player}, {in_custody: player}]}}]
        do: [{echo: "A sheet blows across, and when it has passed there is one person fewer.", besides: player}, {teleport: drying_loft}, {heal: 40}]
        else: [{show: "You need it in your hand, and nobody's hand on you."}]

rooms:
  - room_id: drying_loft
    name: The Drying Loft
    zone: village
    description: >-
      The whole parish hangs here by the shoulders, in rows, with nobody in it. There is a cot behind the Averys, and
      a bowl of soup that is always just hot. A hatch lets down into West Street.
    exits: {down: west_street}

predicates:
  - {predicate_id: not_to_be_crossed, says: "{subject} {is} dangerous to cross", denies: "{subject} {is} no danger to anybody",
     object: none, importance: 0.85, valence: -0.3, ttl_seconds: 10800}
  - {predicate_id: has_a_line, says: "{subject} {has} a hold on half the people who matter", denies: "{subject} {has} no hold on anybody",
     object: none, importance: 0.9, valence: -0.45, ttl_seconds: 14400}
