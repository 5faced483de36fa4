# The den, which is a different scene in chapters 2, 3 and 5. The wolf is only ever told of, and is no NPC, so each
# player has her to themselves and nobody else can kill her.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, search, investigate]}
  bitten: &bitten
    if: [{not: {var: player.wolf_poppy}}]
    do:
      - show: She screams, and lays your arm open to the elbow. Then she looks ashamed.
      - heal: 8  # so that it cannot kill
      - hurt: 8
    else: [{show: "Nothing gives. She whimpers in her sleep."}]

items:
  - item_id: fallen_oak
    name: a fallen oak
    keywords: [tree, den, roots]
    room: glade
    fixed: true
    description: Its roots have torn up a cave's worth of earth. Somebody small has worn a path to it.
    reactions:
      - <<: *looking
        if: [{quest: wolf_2, step: 2}]
        do:
          - show: >-
              You go in under the roots on your knees, past a row of licked-clean dinner cloths. Two yellow lamps come
              on. She is very old and very thin, and somebody has tied a school muffler round her neck.
          - show: >-
              She shows you what teeth she has, and tries to stand, and something clinks. It is an iron trap as big as a
              saddle. She has been dragging it for a month.
          - set: {player.wolf_found: 1}

      - <<: *looking
        if: [{quest: wolf_3, step: 2}]
        do:
          - if: [{var: player.wolf_poppy}]
            do: [{show: "She takes the pill for the sake of the dripping. You count two hundred, twice, and crawl in."}]
            else: [{show: "She watches you come, wide awake, with her lip lifting. A mistake will be paid for."}]
          - choose:
              - {text: Pull the jaws apart., do: [*bitten]}
              - {text: Press the plate in the middle., do: [*bitten]}
              - {text: Stand on the two bent bars at the ends., do: [{set: {player.wolf_freed: 1}}]}
              - {text: Knock out the hinge pin., do: [*bitten]}
              - text: Back out.

      - <<: *looking
        if: [{quest: wolf_5, step: 2}]
        do:
          - show: >-
              She thumps her tail once when she smells you. She can walk now, after a fashion. If she stays she will
              take calves, because she can catch nothing else.
          - choose:
              - text: Kill her, quickly. Tam keeps his herd.
                do:
                  - show: >-
                      She lets you put your arm round her neck, because that is what the boy does. Afterwards you fold
                      the muffler, and carry four squeaking things to the farm in your coat, and the pelt to the
                      captain.
                  - set: {player.wolf_end: pelt}
              - text: Lead her away north, beyond the fell. Wat's wolf lives, and Tam is sold up.
                do:
                  - show: >-
                      You carry the cubs, so she follows. Past the last wall there are hares, and slow ones. She takes
                      her children from you one at a time, and goes off through the heather in a school muffler.
                  - set: {player.wolf_end: north}
              - text: Lead her north, but let Tam swear that she is dead. He has never told a lie.
                do:
                  - show: >-
                      You see her over the last wall, with her cubs. On the way down you comb the grey hair from your
                      coat, and prick your thumb over it until it looks like enough.
                  - set: {player.wolf_end: lie}
              - text: Not yet.

      - <<: *looking
        if: [&unready {any: [{quest: wolf_2, step: 3}, {quest: wolf_3, step: 1}]}]
        do: [&growl {show: "A growl comes up through the roots. She will not have a stranger near that foot: not yet."}]

      - when: command
        verbs: [free, feed, open, remove, look, l, examine, x]
        words: [wolf, nobody, trap]
        if: [{var: player.wolf_found}, {not: {var: player.wolf_end}}]
        do:
          - if: [*unready]
            do: [*growl]
            else: [{show: "She is well back under the roots. To go in to her, 'look oak'."}]

      - <<: *looking
        if: [{var: player.wolf_freed}, {not: {var: player.wolf_end}}]
        do: [{show: "She is licking the foot, and four small things are climbing on her. You leave them to it."}]

      - <<: *looking
        if: [{var: player.wolf_end}]
        do: [{show: "There is nobody there. It is not the same thing at all."}]
