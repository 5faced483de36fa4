# Three ways to a commission. The one that costs nothing has a flaw, which is paid for in the last chapter.

predicates:
  - predicate_id: getting_up_a_play
    says: "{subject} {is} getting up a play for midwinter"
    denies: "{subject} {is} getting up no play"
    phrases: [is getting up a play, am getting up a play]
    object: none
    importance: 0.5
    ttl_seconds: 7200

quests:
  - quest_id: surveyor_2
    tale: The King's Surveyor
    task: get the King's Surveyor a commission
    steps:
      - text: The Creditor's letters come between four and six. The tale goes on at 18:00, which is tomorrow if six has struck.
        until: [{var: player.surveyor, at_least: 2}]
      - text: >-
          Dame Orrery could write one, if she believed it innocent. Or 'find Pim', who could steal something with a seal
          on it; or 'find Ysolde', and borrow a pen.
        talks:
          - to: teacher
            do:
              - show: '"A royal commission, in court hand," says Dame Orrery. "For what purpose? And how shall I know?"'
              - choose:
                  - text: Say that it is for a play.
                    do:
                      - {assert: {subject: player, predicate: getting_up_a_play}, to: teacher}
                      - if: [{not: &gulled {believes: {subject: player, predicate: getting_up_a_play, at_least: 0.74}, who: teacher}}]
                        do:
                          - show: >-
                              "That is one source. Does Linnet know of this play? Have you so much as been up to the
                              belfry for the mummers' things?"
                  - text: Let her catch sight of the mummers' things, and say nothing.
                    if: [{any: [{carries: mask}, {carries: wig}]}]
                    do:
                      - show: >-
                          "Do not tell me. A play! I deduce it." There is no fooling her like letting her do it herself.
                      - {learn: {subject: player, predicate: getting_up_a_play, happened: false}, who: teacher}
                  - text: Refer her to Linnet, who is doing the music.
                    if: [{var: player.surveyor_linnet}]
                    do:
                      - show: '"So she has been telling everybody. Two sources. Very well."'
                      - learn: {subject: player, predicate: getting_up_a_play, source: fiddler, confidence: 0.9, happened: false}
                        who: teacher
                  - text: Leave it for now.
              - {if: [*gulled], do: [{set: {player.surveyor_gulled: 1}}]}
          - to: thief
            do:
              - show: >-
                  "There's a paper in the vestry with a seal like a jam tart," says Pim. "I haven't seen it. Eight
                  coins."
              - choose:
                  - text: Pay him.
                    if: [{coins: 8}]
                    do: [{charge: 8, to: thief}, &stolen {set: {player.surveyor_paper: stolen}}]
                  - text: Wonder aloud how a certain thimble got into the hayloft.
                    if: [{any: [{carries: thimble}, {believes: {subject: thief, predicate: stole}, who: player}]}]
                    do:
                      - deed: {subject: player, predicate: threatened, object: thief}
                      - *stolen
                  - text: Leave it for now.
              - if: [{var: player.surveyor_paper, is: stolen}]
                do: [{show: "It turns out that he has it on him. It licenses a dead king's ratcatcher, but in Latin."}]
          - to: fiddler
            if: [{not: {var: player.surveyor_linnet}}]
            do:
              - set: {player.surveyor_linnet: 1}
              - show: >-
                  You mention a play, and that it will need an overture. "It will need three," says Linnet. "Who dies?"
              - {learn: {subject: player, predicate: getting_up_a_play, source: player, happened: false}, who: fiddler}
          - to: gemcutter
            do:
              - show: >-
                  "A pen," says Ysolde, "and red wax, and a large coin to press in it. I never ask. Can you spell
                  commission?"
              - choose:
                  - text: Of course you can. Write it yourself.
                    do:
                      - show: It looks very well. It has three s's, which seems generous.
                      - set: {player.surveyor_paper: homemade}
                  - text: Think about it.
        until:
          - any:
              - var: player.surveyor_paper
              - var: player.surveyor_gulled
              - all: [{present: teacher, awake: true}, *gulled]
        do:
          - if: [{not: {var: player.surveyor_paper}}]
            do:
              - set: {player.surveyor_paper: perfect}
              - show: >-
                  She does it on the spot, with flourishes, and corrects the King's grammar. She asks for a seat at the
                  front.
      - text: Now for the coat. 'go to forge corner' and 'look hollow'.
        until: [{var: player.surveyor_letters, at_least: 2}]
        do:
          - show: >-
              A parcel has been rammed into the tree: a caped greatcoat with a collar up to the eyes, and a hat down to
              them. It has been made, with tiny furious stitches, out of a curtain.
          - give: surveyor_coat
          - show: >-
              "Begin with the bridge, in daylight. And look under the third arch while you are there. He goes down at
              night with a barrow, and comes back with it empty. WHAT IS HE DOING?"
    do:
      - wait: 1
      - start: surveyor_3
      - wait_until: 8
      - set: {player.surveyor: 3}
      - notify: "The King's Surveyor, chapter 3 of 5, is ready: it is a fine morning for looking at bridges."
