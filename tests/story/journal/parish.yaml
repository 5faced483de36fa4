# A still village: only the watchman moves, and only to look into things.
world: {name: Parish, start_room: square}

rooms:
  - {room_id: square, name: The Square, exits: {north: inn, west: forge, east: meadow}}
  - {room_id: inn, name: The Inn on the Hill, exits: {south: square}}
  - {room_id: forge, name: The Forge, exits: {east: square}}
  - {room_id: meadow, name: The Long Meadow, exits: {west: square, east: den}}
  - {room_id: den, name: The Den, exits: {west: meadow}}

items:
  - {item_id: lantern, name: a tin lantern, room: square}
  - {item_id: spoon, name: a silver spoon}
  - {item_id: ladle, name: a silver ladle, room: den}
  - {item_id: apple, name: an apple, room: den, count: 3}

archetypes:
  - {archetype_id: still, autonomous: false, gossip_tendency: 0}

npcs:
  - {npc_id: odile, name: Odile, archetype: still, room: inn, carries: [spoon]}
  - {npc_id: maud, name: Maud Ash, title: "Tobin's aunt", archetype: still, room: inn}
  - {npc_id: tobin, name: Tobin, title: the smith, archetype: still, room: forge}
  - {npc_id: wren, name: Wren Ash, title: "the miller's son", archetype: still, room: forge}
  - {npc_id: wolf, name: a grey wolf, kind: monster, autonomous: false, room: den, count: 2, health: 1, damage: 1}
