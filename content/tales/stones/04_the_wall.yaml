# The way up is barred to all who have not climbed it, so no villager wanders in. What is missing there is the clue.

rooms:
  - room_id: overcombe
    name: Overcombe
    zone: fell
    tags: [outdoors, hidden]
    description: >-
      Eleven stone houses round a green, in a fold of the fell. Behind them a snow gully goes up to the pass, which
      nobody could cross in winter. Nothing is burnt or broken. The doors are shut, the graveyard is tidy, and there is
      a hearth in the end house.
    details:
      doors, door: Each is latched, and tied with cord against the wind. The knots are on the outside.
      houses, house, beds: >-
        The crocks are on the shelves, upside down to keep the dust out. There are no blankets, no boots and no cradles.
        Every bed has had its boards taken out, and there is no ash in the grates to account for them.
      graveyard, graves: The last stone is from the summer before the wall. You look for bones, everywhere, and find none.
      gully, pass: Two long grooves are worn across a slab at the foot of it, about as far apart as a bed is wide.
    exits: {down: fell_path}

items:
  - item_id: fell_ivy
    name: a curtain of ivy
    keywords: [wall]
    room: fell_path
    fixed: true
    description: It hangs across a cleft in the fell, twenty feet high and oddly flat.
    reactions:
      - when: command
        verbs: [climb, scale]
        if: [{var: player.stones_climbed}]
        do: [{show: You know the holds by now.}, {teleport: overcombe}]
      - when: command
        verbs: [look, l, examine, x, search, investigate, climb, scale]
        if: [{quest: stones_4, step: 2}]
        do:
          - show: >-
              Under the ivy is a wall, from cliff to cliff, with no gate. You know these stones: there is a mounting
              block, half a pigsty, and somebody's doorstep. Everybody brought something. On this side a stair of
              jutting slabs goes half way up, and the rest has been knocked away.
          - choose:
              - text: Throw a rope over.
                if: [{carries: rope}]
                do: [&climbed {set: {player.stones_climbed: 1}}]
              - text: Trust the ivy. (A rope from the chandler's would save your skin.)
                do: [{show: It holds nearly all the way.}, {hurt: 3}, *climbed]
              - text: Stay on this side for now.
          - if: [{var: player.stones_climbed}]
            do:
              - show: >-
                  The far face has been dressed smooth, so as to give no hold. It was not built to keep anything off the
                  village. At the bottom, on that side, the turf is still hollow where people stood and waited.
              - teleport: overcombe

  - item_id: end_hearth
    name: a hearth
    keywords: [fire, ashes]
    room: overcombe
    fixed: true
    description: Swept, and laid with bracken. Four cowbells hang from the mantel.
    details:
      cowbells, bells, mantel: Each has an M scratched inside the lip. They are polished so thin that the light comes through.
      lintel: You can count the places where it has been, like the marks on a nursery door.
    reactions:
      - when: command
        verbs: [look, l, examine, x, search, investigate]
        if: [{quest: stones_4, step: 3}]
        do:
          - show: Before you go in, you take a last look round. What do you make of the place?
          - choose:
              - {text: They starved here., do: [{set: {player.stones_guess: starved}}]}
              - {text: The ogre had them., do: [{set: {player.stones_guess: eaten}}]}
              - {text: They packed., do: [{set: {player.stones_guess: packed}}]}
              - {text: You have not looked at everything yet.}

quests:
  - quest_id: stones_4
    tale: The Crowded Room
    task: see what they were carting
    steps:
      - text: The Crowded Room goes on one real hour after Ysolde spoke. You will be told.
        talks: [{to: gemcutter, do: [{phrase: ysolde_is_what_is_left, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 4}]
      - text: The road to Overcombe must have left the fell path somewhere. 'go to the fell path' and 'search ivy'.
        until: [{var: player.stones_climbed}]
      - text: >-
          In Overcombe ('climb ivy', on the fell path), 'look doors', 'look houses', 'look graveyard' and 'look gully'.
          Last of all, 'look hearth'.
        until: [{var: player.stones_guess}]
        do:
          - show: >-
              You keep that thought, and duck into the end house. There is no need to duck. The lintel has been raised,
              and raised again, and then the wall above it taken out altogether.
          - show: >-
              Four cowbells hang from the mantel, polished thin. Two stools are drawn up to the hearth. One has been
              mended a great many times, and the other has never been sat on. You put your hand to the ashes.
          - show: They are warm.
    do:
      - set: {player.stones_told: 4, player.stones_hours: 12}
      - wait: 1
      - start: stones_5
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 5}
      - {learn: {subject: lady, predicate: keeps_bee_book, secret: true, happened: true}, who: lady}
      - notify: >-
          The Crowded Room, chapter 5 of 10, is ready. Sixty years ago Thistlecombe walled up its neighbours, and nobody
          remembers why. But here, by custom, the bees are told everything.
