rooms:
  - room_id: east_road
    name: The East Road
    zone: farms
    tags: [outdoors]
    description: >-
      Hedges close in on both sides, thick enough to hide a man, as they often do. The gate is just to the west,
      within sight and shouting.
    exits: {east: crossways, west: east_gate}

  - room_id: crossways
    name: The Crossways
    zone: farms
    tags: [outdoors]
    description: >-
      A fingerpost points north to THACKER'S, south to HARROW WOOD, west to THISTLECOMBE and east to a ruin.
    details:
      fingerpost signpost: >-
        Under HARROW WOOD is carved: NOT ALONE. Under that: NOT UNARMED, ANYWAY.
    exits: {north: farm_track, east: tollhouse, south: wood_edge, west: east_road}
    reactions:  # these remember ../tales, and give its answers away
      - &fingerpost
        when: command
        verbs: [look, l, examine, x, read]
        words: [fingerpost, signpost, slot, slots, pegs, arm]
        if:
          - {var: player.stones_arm, is: raised}
          - any: [{var: player.stones, is: 2}, {var: player.stones_end, is: bell}]
        do: [{show: "It has five arms. The blue one says OVERCOMBE, TOP 'F THE FELL, 2 MILES."}]
      - <<: *fingerpost
        if: [{var: player.stones, at_least: 2}]
        do: [{show: "Four arms, and five slots. The empty one faces the top of the fell, and its pegs are sawn through."}]

  - room_id: tollhouse
    name: The Old Tollhouse
    zone: farms
    description: >-
      Roofless at one end. The king's road went another way, and only rats and pedlars stop here now.
    contains: {dagger: 1}
    exits: {west: crossways}

  - room_id: farm_track
    name: The Farm Track
    zone: farms
    tags: [outdoors]
    description: >-
      Ruts and cow parsley. The fell stands up ahead, grey and bare, with one dark hole near the top.
    exits: {north: farmyard, south: crossways}

  - room_id: farmyard
    name: Thacker's Farmyard
    zone: farms
    tags: [outdoors]
    description: >-
      Mud, hens and a midden. The house is to the west and the barn to the east; the pasture gate to the north has
      been mended many times, from the outside in.
    details:
      gate: The marks on the top bar are fingers.
    exits: {north: pasture, east: barn, south: farm_track, west: farmhouse}

  - room_id: farmhouse
    name: Thacker's Farmhouse
    zone: farms
    tags: [food, churn]
    description: >-
      A flagged kitchen with a ham in the chimney. Nobody who comes to this door goes away unfed or unquestioned.
    exits: {east: farmyard}

  - room_id: barn
    name: The Barn
    zone: farms
    description: >-
      Sheaves to the roof, and the farmhands' blankets in the straw.
    contains: {barley: 3}
    exits: {west: farmyard}

  - room_id: pasture
    name: The High Pasture
    zone: farms
    tags: [outdoors]
    description: >-
      Good grass, running up to the foot of the fell. The wall on the north side has a gap in it as wide as a cart,
      and no cart made it.
    details:
      gap: The stones have been kicked a surprising distance.
    exits: {north: fell_path, east: sheepfold, south: farmyard, west: barley_field}

  - room_id: barley_field
    name: The Barley Field
    zone: farms
    tags: [outdoors]
    description: >-
      Barley hisses in the wind. A scarecrow keeps watch on the fell rather than the crows.
    exits: {east: pasture}

  - room_id: sheepfold
    name: The Sheepfold
    zone: farms
    tags: [outdoors]
    description: >-
      A ring of dry stone with a turf hut built into one side, where the shepherd sleeps with one eye open.
    exits: {west: pasture}
