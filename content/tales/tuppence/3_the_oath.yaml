# One line of Avery's oath cannot be true, and the belfry says why. The weir post and his sister bear out the others.

x-parts:
  wrong_line: &wrong_line
    if: [{var: player.tuppence_cold}]
    do:
      - add: {player.tuppence_slips: 1}
      - {learn: {subject: player, predicate: guessed_wildly, happened: true}, who: reeve}
      - show: He will dine out on this, and he will not hear you again for an hour.
      - wait: 150
      - set: {player.tuppence_cold: 0}
      - notify: Avery may be tackled again.

items:
  - item_id: flood_book
    name: the flood book
    room: chapel
    fixed: true
    description: &oath |-
      It is chained to the lectern, and falls open at the oath of Aldous Avery, aged nineteen, who had the weir lantern:
        "The water topped the red mark a little after two.
        I lit the lantern, and hung it on the post, where it may be seen from the tower.
        I saw the girl's candle go out in the belfry, and knew that she slept.
        I came home at dawn, wet to the skin."
      Under it is the finding: THE WATCHER SLEPT.
    reactions:
      - when: command
        verbs: [look, l, examine, x, read, search, investigate]
        if: [{quest: tuppence_3}]
        do: [{show: *oath}, {set: {player.tuppence_oath: 1}}]

  - item_id: ringers_rules
    name: a table of ringers' rules
    room: belfry
    fixed: true
    description: |-
      Painted on oak, and a hundred years old at least.
        WHO RINGS IN SPURS OR HAT PAYS FOURPENCE.
        WHO OVERTURNS THE BELL PAYS SIXPENCE.
        NO FLAME COMES ABOVE THE STAIR, THAT THE WATCHER KEEP AN EYE FOR THE DARK.
        WHO SWEARS PAYS A PENNY, OR IF AT THE PARSON, TWO.
      The beams over it are as clean as the day they were cut. Through the louvres you can just make out a post on the fell path.

  - item_id: weir_post
    name: the weir post
    keywords: [hollow, hook, stones]
    room: fell_path
    fixed: true
    description: &post >-
      An iron post above the old weir, with a red mark on the rocks below and the chapel tower in plain view. Its hook
      is level with your shoulder. Under the hook three flat stones have been piled into a step, and moss has cemented
      them. There is a hollow in the wall behind, out of the wind.
    reactions:
      - when: command
        verbs: [look, l, examine, x, search, investigate]
        if: [{quest: tuppence_4}, {var: player.tuppence, at_least: 4}]
        do:
          - show: *post
          - show: >-
              You reach into the hollow. It would just hold a child, curled up. Pushed to the very back is a storm
              lantern, rusted shut, and you rub the glass. The wick is white. It has never been lit.
          - set: {player.tuppence_lantern: 1}

predicates:
  - predicate_id: has_hold_over
    says: "{subject} {has} a hold over {object}"
    denies: "{subject} {has} no hold over {object}"
    phrases: [has a hold over, have a hold over]
    denials: [has no hold over, have no hold over]
    object: person
    importance: 0.5
    ttl_seconds: 7200

quests:
  - quest_id: tuppence_3
    tale: Tuppence
    task: find out whether the weir light was ever shown
    steps:
      - text: Mordecai thinks best in the dark. The tale goes on at 21:00, or within five minutes if it is night already.
        talks: [{to: sexton, do: [{phrase: mordecai_wonders, by: sexton, private: true}]}]
        until: [{var: player.tuppence, at_least: 3}]
      - text: Somebody swore to that light. 'go to the chapel' and 'read flood book'.
        until: [{var: player.tuppence_oath}]
      - text: >-
          One line of the oath can be proved false. You might 'go to the belfry', 'go to the fell path', or 'find
          Cecily'. Then face Avery, who will talk only if he believes that you have a hold over him.
        talks:
          - to: reeve
            if: [{not: {var: player.tuppence_cold}}]
            do:
              - show: '"The flood? I gave my account at the time," says Avery. "It was thought very affecting."'
              - choose:
                  - text: Put your finger on the line that is a lie.
                    do:
                      - choose:
                          - text: The water did not top the mark at two.
                            do:
                              - show: '"It was in Mill Lane by half past. Ask anybody who lived."'
                              - set: {player.tuppence_cold: 1}
                              - *wrong_line
                          - text: The post cannot be seen from the tower.
                            do:
                              - show: '"That is what it was put there for. Have you troubled to go and look?"'
                              - set: {player.tuppence_cold: 1}
                              - *wrong_line
                          - text: He saw no candle in the belfry.
                            do:
                              - show: >-
                                  No flame goes above the stair, you say. She sat in the dark, as every watcher has for
                                  a hundred years, and anybody who had once looked at that tower from the weir would
                                  know it. Avery opens his mouth, and nothing comes.
                              - set: {player.tuppence_hold: reason}
                          - text: He did not come home wet at dawn.
                            do:
                              - show: '"I was in bed a week with it. My sister will tell you. She tells everybody."'
                              - set: {player.tuppence_cold: 1}
                              - *wrong_line
                          - text: You are not sure yet.
                  - text: Ask whether he would rather talk about the bridge fund.
                    if: [{believes: {subject: reeve, predicate: stole, object: the bridge fund}, who: player}]
                    do:
                      - deed: {subject: player, predicate: threatened, object: reeve}
                      - set: {player.tuppence_hold: threat}
                  - text: Bluff that you have a hold over him.
                    if: [{not: {var: player.tuppence_bluffed}}]
                    do:
                      - set: {player.tuppence_bluffed: 1}
                      - {assert: {subject: player, predicate: has_hold_over, object: reeve}, to: reeve}
                      - if: [{not: {believes: {subject: player, predicate: has_hold_over, object: reeve, at_least: 0.74}, who: reeve}}]
                        do: [{show: "He is rattled, but has kept quiet for thirty years. It will take more than your word."}]
                  - text: Leave him for now.
          - to: lady
            if: [{not: {var: player.tuppence_cecily}}]
            do:
              - set: {player.tuppence_cecily: 1}
              - show: >-
                  "I let him in myself," says Lady Cecily. "At dawn, and quite drenched. The water had reached Mill Lane
                  at half past two, so one hardly wondered. He smelt of the Magpie's brandy, but then he generally did.
                  I told the bees, and I have never told anybody else."
        until:
          - any:
              - var: player.tuppence_hold
              - all:
                  - {present: reeve, awake: true}
                  - believes: {subject: player, predicate: has_hold_over, object: reeve, at_least: 0.74, since_start: true}
                    who: reeve
        do:
          - {learn: {subject: player, predicate: has_hold_over, object: reeve, secret: true}, who: reeve}
          - show: >-
              He draws you aside. "It had rained for a week, and nothing had happened. There was a game at the Magpie. I
              was nineteen. When I heard the water I went and stood in the horse trough, and then I went home."
          - show: >-
              "But I did not leave the post empty! I am not a monster. I met a child in the lane, with a sack over its
              head against the wet, and I gave it the lantern and told it what to do. I paid it."
          - show: Which child?
          - show: '"One doesn''t look at them. It never came forward, so I said what I said."'
          - show: You ask how much he paid, though you know.
          - show: '"Tuppence," says Avery.'
          - {learn: {subject: reeve, predicate: lied_to, object: the parish, happened: true}, who: player}
    do:
      - wait: 1
      - start: tuppence_4
      - wait_until: 13
      - set: {player.tuppence: 4}
      - notify: Tuppence, chapter 4 of 5, is ready.
