# A small, still world for tests of the realm and its commands.
world: {name: Hamlet, start_room: green}

rooms:
  - room_id: green
    name: The Green
    description: Grass, and a well.
    tags: [outdoors]
    details: {well mossy: The well is deep and cold.}
    exits: {north: inn, east: lane, west: smithy}
  - room_id: inn
    name: The Inn
    tags: [food]
    exits: {south: green, down: {to: cellar, door: hatch, locked: true, key: key}}
  - room_id: cellar
    name: The Cellar
    exits: {up: {to: inn, door: hatch, locked: true, key: key}}
  - {room_id: smithy, name: The Smithy, tags: [forge], exits: {east: green}}
  - {room_id: lane, name: The Lane, tags: [outdoors], exits: {west: green, east: den}}
  - {room_id: den, name: The Den, exits: {west: lane}}

items:
  - {item_id: lantern, name: a tin lantern, room: green, value: 4}
  - {item_id: apple, name: an apple, room: green, value: 2, food: 3, count: 3}
  - {item_id: sack, name: a sack, room: inn, capacity: 2}
  - {item_id: key, name: an iron key, room: inn}
  - {item_id: anvil, name: an anvil, room: smithy, fixed: true}
  - {item_id: iron, name: a bar of iron, value: 2}
  - {item_id: sword, name: a sword, value: 10, damage: 6}
  - {item_id: cap, name: a leather cap, value: 4, slot: head, armour: 1}
  - {item_id: spoon, name: a silver spoon, value: 8}

recipes:
  - {recipe_id: sword, makes: sword, uses: {iron: 2}, room_tag: forge}

npcs:
  - {npc_id: keeper, name: Maud, room: inn, autonomous: false, coins: 30, carries: [spoon]}
  - npc_id: smith
    name: Garrick
    title: the smith
    room: smithy
    autonomous: false
    coins: 50
    shop: {wares: {iron: 4, cap: 1, sword: 1}}
  - {npc_id: rat, name: a rat, kind: animal, room: lane, autonomous: false, health: 4, damage: 1, coins: 2, count: 2}
  - {npc_id: troll, name: a troll, kind: monster, tags: [aggressive], room: den, autonomous: false, health: 500, damage: 30}
