# Five ways in. Only the chute and the cash box make witnesses, and both say so first. Nothing is kept or paid until the
# last choice, so walking off half way only means beginning again.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, search, investigate, enter, climb, burgle]}
  theft: &theft {subject: player, predicate: stole, object: grice_snuffer, other: chandler}
  inside: &inside
    if: [{var: player.lost_way}]
    do:
      - show: >-
          Shelves to the ceiling, and on them all that Thistlecombe is about to be glad to see again, each with its
          ticket and its green thread. You take the book, a fistful of tickets and Vole's spare coat. You take Silas's
          silver snuffer too, because a burglary must be seen to be of something.
      - {if: [{not: {var: player.lost_sooty}}], do: [{in_secret: *theft}]}
      - show: >-
          The book has a page for Pim, and one for you. Where {player.lost_mate}'s should be, there is a stub. That is
          enough reading. It goes inside your shirt, and stays there.
      - if: [&at_large {all: [{alive: chandler_wife}, {not: {in_custody: chandler_wife}}]}]
        do:
          - if: [{present: chandler_wife}]
            do: [{show: "The shop bell rings: Prudence, in from the market for a moment."}]
            else: [{show: "A board creaks: Prudence."}]
          - show: Her husband's cash box is just under the stairs, where she would see you.
          - choose:
              - {text: Leave it. Go as you came., do: [{set: {player.lost_haul: book}}]}
              - text: Take twenty from the cash box, and let her look.
                do:
                  - show: A long nose comes round the banister, and takes in every stitch of you.
                  - {learn: {<<: *theft, happened: true}, who: chandler_wife}
                  - pay: 20
                  - set: {player.lost_haul: cash}
        else:
          - show: Nothing stirs upstairs. With no Prudence to watch the cash box, Silas has taken to carrying it about.
          - set: {player.lost_haul: book}

items:
  - item_id: grice_snuffer
    name: a silver snuffer
    description: Engraved S.G., over somebody else's initials. It would look very bad under a person's bed.
    reactions:
      - when: command
        verbs: [hide, stash]
        if: [{quest: lost_3, step: 2}, {at: inn_rooms}]
        do:
          - take: grice_snuffer
          - show: >-
              You put it in Vole's bolster, and send the Captain a note from A Lover of Justice. It is the first thing
              that was ever found in this parish without his help.
          - {learn: {<<: *theft, subject: pedlar, happened: false, evidence: the snuffer in a bolster}, who: captain}
          - set: {player.lost_goat: vole}
      - when: command
        verbs: [hide, stash]
        if: [{quest: lost_3, step: 2}, {at: hayloft}]
        do:
          - take: grice_snuffer
          - show: You put it in Pim's nest, and send the Captain a note. He will probably think that he did take it.
          - {learn: {<<: *theft, subject: thief, happened: false, evidence: the snuffer in the hay}, who: captain}
          - set: {player.lost_goat: pim}
      - when: command
        verbs: [hide, stash]
        if: [{quest: lost_3, step: 2}]
        do: [{show: "Not here. Vole sleeps upstairs at the Magpie, and Pim in the hayloft."}]
      - when: command
        verbs: [hide, stash]
        if: [{quest: lost_3, step: 1}]
        do: [{show: "Wait until it has been missed, at 07:00."}]

  - item_id: vole_coat
    name: a pedlar's spare coat
    disguise: a limping figure in a pedlar's coat
    slot: body
    description: Thirty-one pockets. They drag so on one side that anybody in it has Marten Vole's limp.

  - item_id: coal_chute
    name: a coal chute
    room: market
    fixed: true
    description: It goes down under the chandlery, below Prudence Grice's window. Silas has chalked a price on it.
    reactions:
      - <<: *looking
        if: [{quest: lost_2, step: 2}]
        do:
          - set: {player.lost_way: 0}
          - show: >-
              The back room has this chute, a skylight, and a door behind the counter. Lob reports that anything left
              here with a green thread on it is taken in, and no questions asked.
          - choose:
              - text: Go down the chute. Anybody in the market will see, so choose your moment, or wear a mask.
                do:
                  - show: You arrive on the coal, which is a good deal smaller underneath than on top.
                  - set: {player.lost_way: chute}
                  - {if: [{not: {var: player.lost_sooty}}], do: [{set: {player.lost_sooty: 1}}, {deed: *theft}]}
              - text: Buy a trunk for 6 coins, tie a thread on it, get in, and be lost.
                if: [{coins: 6}]
                do:
                  - charge: 6
                  - show: >-
                      You are carried in by Silas himself, who shakes you, values you at four shillings, and locks the
                      door on his way out. It opens from inside.
                  - set: {player.lost_way: trunk}
              - text: Take the skylight, with Robin. It needs a rope.
                if: [{var: player.lost_mate, is: Robin}]
                do:
                  - if: [{carries: rope}]
                    do:
                      - show: Robin lets you down like a spider. It is Silas's own rope, and you think of that all the way.
                      - set: {player.lost_way: roof}
                    else: [{show: "You have no rope. Silas sells it."}]
              - text: Have Sukey search the premises for burglars. It needs the dark, from 19:00 to 07:00.
                if: [{var: player.lost_mate, is: Sukey}]
                do:
                  - if: [{hour: 19, until: 7}]
                    do:
                      - show: >-
                          "We've had word of a burglary," Sukey tells the keyhole. "When?" says Silas. "Shortly." She
                          has him wait upstairs, for his own safety, while her assistant looks round.
                      - set: {player.lost_way: badge}
                    else: [{show: "Sukey's badge is good only at night."}]
              - text: Say that you have come about the damp. It needs Silas to know no ill of you.
                do:
                  - if: [{believes: {subject: player, deed: bad}, who: chandler}]
                    do: [{show: '"I know what you''ve come about," says the shutter. "I have heard all about you."'}]
                    else:
                      - show: You mention that there is no charge. He has the door open before you have finished.
                      - set: {player.lost_way: damp}
              - text: Not yet.
          - *inside
      - <<: *looking
        if: [{quest: lost_3, step: 2}, {carries: vole_coat, worn: true}, {not: *at_large}]
        do: [{show: "Prudence is not at her window, and there is nobody to limp for. You will need another time, or another way."}]
      - <<: *looking
        if: [{quest: lost_3, step: 2}, {carries: vole_coat, worn: true}]
        do:
          - show: Above you, a curtain has moved.
          - choose:
              - text: Limp up and down, gloating over something silver.
                do:
                  - if: [{believes: {subject: player, predicate: is_really}, who: chandler_wife}]
                    do: [{show: '"I know perfectly well who that is," says the curtain. You will need another way.'}]
                    else:
                      - show: >-
                          By the third turn Prudence has her bonnet on. By the time that she reaches the watch, she has
                          seen his face. Out of sight, 'remove coat'.
                      - {learn: &vole_did_it {<<: *theft, subject: pedlar, happened: false}, who: chandler_wife}
                      - {learn: *vole_did_it, who: captain}
                      - set: {player.lost_goat: vole}
              - text: Walk on.

quests:
  - quest_id: lost_2
    tale: Lost Property
    task: burgle the back room at the chandlery
    steps:
      - text: Lob is watching the chandlery. The tale goes on next morning, at 07:00.
        until: [{var: player.lost, at_least: 2}]
      - text: Choose your way in. 'go to market' and 'look chute'.
        until: [{var: player.lost_haul}]
    do:
      - {give: grice_snuffer, unseen: true}
      - {give: vole_coat, unseen: true}
      - show: >-
          You are out. You mention the missing page. "Mice," says {player.lost_mate}, who was picking a thread off one
          cuff, and stops.
      - wait: 1
      - start: lost_3
      - wait_until: 7
      - set: {player.lost: 3}
      - notify: >-
          Lost Property, chapter 3 of 5, is ready. Silas has missed his snuffer, which has doubled in value overnight.
          Vole cannot say what he has missed, and has kindly offered to help find the thief.
