# A still world for tests of ranks, quests and gems: a farm, a wolf's den, and a crowd to tell.
world: {name: Dale, start_room: green}

rooms:
  - {room_id: green, name: The Green, exits: {north: inn, east: farm, west: shop, south: gate}}
  - {room_id: inn, name: The Inn, exits: {south: green}}
  - {room_id: shop, name: The Workshop, exits: {east: green}}
  - {room_id: gate, name: The Gate, exits: {north: green}}
  - {room_id: farm, name: The Farm, exits: {west: green, east: den, north: cottage}}
  - {room_id: cottage, name: The Cottage, exits: {south: farm}}
  - {room_id: den, name: The Den, exits: {west: farm}}

items:
  - {item_id: lantern, name: a tin lantern, room: green}

npcs:
  - {npc_id: farmer, name: Hob, room: farm, autonomous: false}
  - {npc_id: mother, name: Gudrun, room: cottage, autonomous: false}
  - {npc_id: keeper, name: Maud, room: inn, autonomous: false}
  - {npc_id: drinker, name: a drinker, room: inn, autonomous: false, count: 12}
  - {npc_id: cutter, name: Ysolde, room: shop, autonomous: false, tags: [mentor]}
  - {npc_id: sentry, name: Bram, room: gate, autonomous: false, tags: [guard], health: 60, damage: 9}
  - {npc_id: wolf, name: the wolf, kind: monster, room: den, autonomous: false, health: 10, respawn_seconds: 10}
  - {npc_id: lamb, name: a lamb, kind: animal, room: farm, autonomous: false, respawn_seconds: 10}
