# For a player who will not go halves: the same secrets in two chapters, with no lie told. The money will stretch to the
# bridge or to the wages, and to both only at a price.

x-parts:
  talked_of: &talked_of {object: none, importance: 0.85, valence: 0.7, ttl_seconds: 14400}
  quits: &quits
    if: [{relationship: reeve, maximum: -30, who: maid}]
    do: [{feel: {to: reeve, friendliness: 40, lasting: true}, who: maid}]

items:
  - item_id: bridge_nettles
    name: a trampled bed of nettles
    plural: trampled beds of nettles
    room: bridge
    fixed: true
    description: They grow under the third arch. Somebody goes in there often, and it cannot be for pleasure.
    reactions:
      - when: command
        verbs: [look, l, examine, x, search, investigate]
        if: [{quest: creditor_1, step: 2}]
        do: [{set: {player.creditor_stone: 1}}]

predicates:
  - <<: *talked_of
    predicate_id: got_the_arch_begun
    says: "{subject} got something done about the third arch at last"
    denies: "{subject} got nothing done about the third arch"
  - <<: *talked_of
    predicate_id: got_the_wages_paid
    says: "{subject} got the manor to pay its wages"
    denies: "{subject} got no wages out of the manor"

quests:
  - quest_id: creditor_1
    tale: The King's Surveyor
    task: find out what became of the bridge fund
    steps:
      - text: Even a reeve should be asked before he is robbed. Show Avery the letter.
        talks: [{to: reeve, do: [{set: {player.creditor_shown: 1}}]}]
        until: [{var: player.creditor_shown}]
        do:
          - show: >-
              Avery reads as far as "did not come out". "Malice," he says. "The matter is in hand." He gives it back,
              and you see the hand that it is in. The nails are broken, and it is white to the wrist with nettle rash.
      - text: Where would a gentleman get stung? 'go to the bridge' and 'look nettles'.
        until: [{var: player.creditor_stone}]
        do:
          - show: >-
              Behind them, under a sheet with the Avery crest, is a stack of dressed stone. The bottom blocks are green
              with five winters. The top one was put there this week. Somebody has been buying a bridge, one stone at a
              time, and carrying it here in the dark.
      - text: Tell Avery what is behind the nettles.
        talks: [{to: reeve, do: [{set: {player.creditor_shown: 2}}]}]
        until: [{var: player.creditor_shown, is: 2}]
        do:
          - show: >-
              He sits down. "I lost it at cards, all in one night. I have been putting it back for six years. The
              pictures, the spoons, one or two household economies. The stone is bought, and I have eighty under the
              floor. The mason wants ninety."
          - {learn: {subject: reeve, predicate: stole, object: the bridge fund, happened: true}, who: player}
          - show: >-
              He looks at the letter again. "This is my sister's notepaper. It is kept in the morning room, by the
              grate. But who could hate me so? I owe nothing to anybody." He considers. "Anybody who counts."
    do:
      - wait: 1
      - start: creditor_2
      - wait_until: 7
      - set: {player.creditor: 2}
      - notify: "The King's Surveyor, the last chapter, is ready: the Creditor has given up on you, and is advertising again."

  - quest_id: creditor_2
    tale: The King's Surveyor
    task: settle with the Creditor
    steps:
      - text: The Creditor is waiting for your answer. Let them wait. The tale ends at 07:00.
        until: [{var: player.creditor, at_least: 2}]
      - text: >-
          Who has Lady Cecily's paper, a sooty thumb and a debt that does not count? Take the letter to them: 'find
          Cecily', 'find Ned', 'find Agnes' or 'find Effie'.
        talks:
          - to: lady
            if: [{not: {var: player.creditor_lady}}]
            do:
              - set: {player.creditor_lady: 1}
              - show: '"My paper, but not my thumb. I have never touched a grate in my life. One rings, and it is done."'
          - to: apprentice
            if: [{not: {var: player.creditor_ned}}]
            do:
              - set: {player.creditor_ned: 1}
              - show: Ned adds a second thumbprint, twice the size. "It's lovely," he says. He has it upside down.
          - to: weaver
            if: [{not: {var: player.creditor_agnes}}]
            do:
              - set: {player.creditor_agnes: 1}
              - show: '"In his STUDY? Oh, I wish I had written it. You would have to live in, to know a thing like that."'
          - {to: maid, do: [{set: {player.creditor_named: 1}}]}
        until: [{var: player.creditor_named}]
        do:
          - show: >-
              Effie puts her thumb behind her back. Then she stands up straight, and it is like seeing a footstool stand
              up. "Forty, I'm owed. My mother went on the parish last winter, for want of six."
          - show: >-
              You tell her about the stone. "So I'm a household economy," she says. "Six years I've been cursing that
              bridge, and I'm IN it." She wipes her eyes, and leaves them black. "Go on, then, you're
              so honest. There's eighty. Who's it for?"
      - text: There is eighty under the floor. The mason wants ninety, and Effie is owed forty. Avery will do as you say.
        talks:
          - {to: maid, do: [{phrase: effie_waits, by: maid, private: true}]}
          - to: reeve
            do:
              - show: '"You have found them," says Avery. "No, do not tell me who. Only tell me what I am to do."'
              - choose:
                  - text: Put down the last 10 coins yourself, and send for the mason. Effie must wait.
                    if: [{coins: 10}]
                    do: [{charge: 10}, {set: {player.creditor_end: arch}}]
                  - text: Tell him to pay his servant. The bridge must wait.
                    do: [{set: {player.creditor_end: wages}}]
                  - text: Tell him to pay his servant, and then to own up to the parish and pass the hat.
                    do: [{set: {player.creditor_end: truth}}]
                  - text: Ask for time to think.
        until: [{var: player.creditor_end}]
    do:
      - if: [{var: player.creditor_end, is: arch}]
        do:
          - show: He counts it with his eyes shut, and it is ninety. Somewhere in the house a scuttle is put down, hard.
          - deed: {subject: player, predicate: got_the_arch_begun}
          - {feel: &dear {friendliness: 60, trust: 60, lasting: true}, who: reeve}
          - {feel: {friendliness: -40, lasting: true}, who: maid}
          - wait_until: 7
          - notify: >-
              A mason has been to look at the third arch, and Avery has been cheered in the street for his thrift. Effie
              has chalked MINE on eleven of the stones.

      - if: [{var: player.creditor_end, is: wages}]
        do:
          - show: >-
              "Effie? But she has never mentioned it." You wait. "No," he says. "No, I suppose that she has." He goes
              to take up the board. It is three more years of nettles, and he knows it.
          - deed: {subject: player, predicate: got_the_wages_paid}
          - {feel: *dear, who: maid}
          - *quits
          - wait_until: 7
          - notify: >-
              Effie has sent for her mother. Late last night two people were seen going down to the bridge with one
              stone between them, and the smaller was telling the larger how to lift.

      - if: [{var: player.creditor_end, is: truth}]
        do:
          - show: >-
              "They will laugh," he says. You say that they will. "And I shall not be asked to things." You agree. He
              goes to find his second-best hat, as being the larger.
          - deed: {subject: player, predicate: got_the_arch_begun}
          - {learn: &confession {subject: reeve, predicate: gambled_away, object: the bridge fund, happened: true}, who: beggar}
          - {learn: *confession, who: chandler_wife}
          - {learn: *confession, who: reeve}
          - {learn: {subject: reeve, predicate: owned_up, happened: true}, who: reeve}
          - {feel: *dear, who: maid}
          - *quits
          - {feel: {friendliness: -30, trust: 40, lasting: true}, who: reeve}
          - pin: "I lost the bridge fund at cards. {player} thought that you should know. There is a hat."
            signed: Aldous Avery
            name: surveyor
          - wait_until: 7
          - notify: >-
              Avery stood six hours by the well, and was called everything. The hat came to forty-nine coins and a
              turnip. The fiftieth was in the chestnut this morning, wrapped in beautiful paper.
