rooms:
  - room_id: fell_path
    name: The Fell Path
    zone: fell
    tags: [outdoors]
    description: >-
      The path climbs through bracken that has been trodden flat in patches a yard long.
    details:
      patches: They have toes.
    exits:
      north: cave_mouth
      south: pasture
      up: {to: overcombe, hidden: true, if: [{var: player.stones_climbed}], else: The way ends in a curtain of ivy.}

  - room_id: cave_mouth
    name: The Cave Mouth
    zone: fell
    tags: [outdoors]
    description: >-
      Cattle bones lie about like kindling. Something inside, to the north, breathes very slowly. You would want a
      sword and armour before going in, and someone to see you do it.
    exits: {north: ogre_den, south: fell_path}

  - room_id: ogre_den
    name: The Ogre's Den
    zone: fell
    description: >-
      A heap of hides for a bed, a heap of bones for a larder, and a row of cowbells hung up with something like
      love.
    contains: {cowbell: 1}
    exits: {south: cave_mouth}
