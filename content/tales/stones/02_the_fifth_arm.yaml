# Hodge gives up his seat for a good name, a lie or money. When he is not there to ask, it can simply be turned over.

x-parts:
  decide: &decide
    if: [{var: player.stones_plank}]
    do:
      - show: >-
          On the under side, in blue paint as fresh as the day it was hidden: OVERCOMBE, TOP 'F THE FELL, 2 MILES.
      - choose:
          - text: Have it nailed back on the fingerpost, for everybody to see. The old folk will not thank you.
            do: [{set: {player.stones_arm: raised}}]
          - text: Lay it face down again, and keep the name to yourself.
            do: [{set: {player.stones_arm: hidden}}]
  ask_hodge: &ask_hodge
    - if: [{not: {var: player.stones_plank}}, {present: roadmender, awake: true}]
      do:
        - show: >-
            "That's my seat," says Hodge, and sits on it. "Came with the job. I was told never to turn it over, and I'd
            want to know who I was turning it over for."
        - choose:
            - text: Ask him what he has heard of you.
              do:
                - if: [{any: [{believes: {subject: player, deed: good}, who: roadmender}, {rank: well_liked}]}]
                  do: [{show: '"Some good, now you mention it," he admits, and gets up.'}, &turned {set: {player.stones_plank: 1}}]
                  else: [{show: '"Nothing I''d stand up for." He would, if he believed that you had helped somebody.'}]
            - text: Take a turn at the pothole for him. It will hurt.
              do: [{show: "You put stones in until your hands bleed. It is exactly as deep. Hodge is moved, and gets up."}, *turned, {hurt: 2}]
            - text: Hire the seat, for 4 coins.
              if: [{coins: 4}]
              do: [{charge: 4, to: roadmender}, *turned]
            - text: Shout that the carter is coming, and flip it while he runs to guard the hole. (A lie.)
              do:
                - show: He stands over the pothole with his arms out for some time. He does not look at you afterwards.
                - {learn: {subject: player, predicate: lied_to, object: roadmender, happened: true}, who: roadmender}
                - *turned
            - text: Leave him sitting.
      else: [*turned]
    - *decide

items:
  - item_id: pointed_plank
    name: a pointed plank
    keywords: [seat, arm]
    room: east_road
    fixed: true
    description: A yard of old oak across two stones, with two peg holes at the blunt end. Hodge eats his dinner on it.
    reactions:
      - when: command
        verbs: &handling [look, l, examine, x, read, search, investigate, turn, flip, lift, get, take]
        if: [{quest: stones_2, step: 3}]
        do: *ask_hodge
      - when: command
        verbs: *handling
        if: [{var: player.stones_end, is: bell}, {var: player.stones_arm, is: raised}]
        do: [{show: "It is a new one, and says nothing on either side. Hodge had it pointed, to be like the old."}]
      - when: command
        verbs: *handling
        if: [{var: player.stones_told, at_least: 2}, {not: {var: player.stones_end, is: pebble}}]
        do: [{show: "On the under side: OVERCOMBE, TOP 'F THE FELL, 2 MILES. NOT SO FAR. A. and MARJORY."}]

predicates:
  - predicate_id: raised_fifth_arm
    says: "{subject} asked for a fifth arm on the fingerpost"
    denies: "{subject} did not meddle with the fingerpost"
    object: none
    importance: 0.6
    ttl_seconds: 7200

quests:
  - quest_id: stones_2
    tale: The Crowded Room
    task: find out who the neighbours were
    steps:
      - text: The Crowded Room goes on one real hour after you lifted the matting. You will be told.
        until: [{var: player.stones, at_least: 2}]
      - text: A name can be chiselled off a brass, but people must still be told the way. 'go to the crossways'.
        until: [{at: crossways}]
        do:
          - show: >-
              The fingerpost has four arms and five slots. The empty one faces the top of the fell, and has two oak pegs
              in it, sawn through.
      - text: >-
          Nobody here would burn a yard of good oak with a point on it. Keep your eyes open along the road, and 'look'
          at what you find. Or 'find Mordecai', who knows where parish timber goes.
        talks:
          - to: sexton
            if: [{not: {var: player.stones_sexton}}]
            do:
              - set: {player.stones_sexton: 1}
              - show: >-
                  "Long bits come to me," says Mordecai. "Short bits go to the roads." He counts on his fingers. "Forty
                  more, you say? Not in my ground. I'd know. Wherever they died, nobody's been paid for it."
        until: [{var: player.stones_arm}]
        do:
          - if: [{var: player.stones_arm, is: raised}]
            do:
              - deed: {subject: player, predicate: raised_fifth_arm}
              - {feel: &raw {friendliness: -15}, who: teacher}
              - {feel: *raw, who: parson}
              - {feel: *raw, who: watchman}
              - show: >-
                  It goes up, for as long as they will let it stay. It fits so well that it seems to have been the other
                  four that were missing.
            else: [{show: "You put it back as it was, crumbs and all."}]
          - show: >-
              There is one thing more. Under the 2 MILES somebody has cut, small, with a pocket knife: NOT SO FAR. Then
              a heart, and A. and MARJORY.
          - show: Somebody down here was loved by somebody up there. Can she have forgotten that too?
    do:
      - set: {player.stones_told: 2}
      - wait: 1
      - start: stones_3
      - wait: 3600
      - set: {player.stones: 3}
      - if: [{var: player.stones_arm, is: raised}]
        do:
          - notify: >-
              Everybody over sixty has been out to look at your fingerpost. None of them had heard of the place, and
              none of them slept. By morning the arm was back under Hodge.
      - notify: >-
          The Crowded Room, chapter 3 of 10, is ready. The chapel register has one Marjory, and she has been called
          Granny for so long that it took some finding.
