items:
  - item_id: bean_bed
    name: a bean bed
    room: almshouse
    fixed: true
    description: It lies under the window, outside, and the eaves keep the rain off it.
    reactions:
      - <<: &looking {when: command, verbs: [look, l, examine, x, search, investigate]}
        if: [{quest: spike_1, step: 1}]
        do:
          - show: >-
              The track crosses the bed to the window, and goes back: hobnails, left and right, both of one size and pattern. One
              boot has its nails worn almost flat, and has sunk an inch. The other has every nail as sharp as in the shop, and
              has hardly dented the soil. Alongside runs a neat row of holes, as if for beans. You dig in three, and find no
              bean. On the sill are a blob of candle grease, a wisp of hay and a smell of gin. The latch is not forced.

  - item_id: end_stall
    name: the end stall
    room: stable
    fixed: true
    description: No horse has stood in it for a long time.
    reactions:
      - <<: *looking
        if: [{quest: spike_3, step: 2}]
        do:
          - show: >-
              The loft floor overhead is tight, and not even smoked. The burn starts under a nail, level with your ribs, where a
              lantern has been hung too near the straw; there is a proper hook, higher up. The stall is thick with cobweb, but
              somebody has set down a bran mash in it, beautifully made. The board over the manger says DUKE.

predicates:
  - {predicate_id: struck_out_pim, object: none, importance: 0.8, valence: 0.6, ttl_seconds: 14400,
     says: "{subject} got Pim's name struck out of the watch's book", denies: "{subject} did nothing for Pim"}
  - {predicate_id: left_it_on_pim, object: none, importance: 0.7, valence: -0.2, ttl_seconds: 14400,
     says: "{subject} solved a case, and let the wrong man pay", denies: "{subject} let nobody pay for another"}
