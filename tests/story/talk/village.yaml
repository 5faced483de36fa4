# A still village with things to say.
world: {name: Talkers, start_room: square}

rooms:
  - {room_id: square, name: The Square, details: {well: It is deep.}, exits: {north: inn, west: forge, east: lane}}
  - {room_id: inn, name: The Red Lion, tags: [food], exits: {south: square}}
  - {room_id: forge, name: The Forge, exits: {east: square}}
  - {room_id: lane, name: The Lane, exits: {west: square, east: mill}}
  - {room_id: mill, name: The Mill, exits: {west: lane, down: lair}}
  - {room_id: lair, name: The Lair, tags: [hidden], exits: {up: mill}}

items:
  - {item_id: lantern, name: a tin lantern, room: square, value: 4}
  - {item_id: sword, name: a sword, value: 10, damage: 6}
  - {item_id: ale, name: a mug of ale, value: 2, food: 1}

npcs:
  - npc_id: maud
    name: Maud
    title: the innkeeper
    room: inn
    autonomous: false
    voice: warm
    gossip_tendency: 0.9
    persona: A widow who loves a full house.
    shop: {wares: {ale: 3}}
    topics: {"stew, pot": "It has been simmering since my wedding."}
  - npc_id: garrick
    name: Garrick
    title: the smith
    room: forge
    autonomous: false
    voice: gruff
    shop: {wares: {sword: 1}}
    lines: {introduce: ["Garrick. I mend what fools break."]}
  - {npc_id: wren, name: Old Wren, room: square, autonomous: false, voice: sly, health: 200, damage: 0}
  - {npc_id: edda, name: Edda, room: mill, autonomous: false, voice: plain}
  - {npc_id: rat, name: a rat, kind: monster, room: lane, autonomous: false, health: 1, damage: 0}

relationships:
  - {from: maud, to: garrick, friendliness: 100, trust: 80, mutual: true}
  - {from: wren, to: garrick, friendliness: -70}

knowledge:
  - {npc: garrick, subject: wolves, predicate: spotted_near, object: the ford}
  - {npc: maud, subject: wren, predicate: stole, object: lantern}
  - {npc: maud, subject: edda, predicate: cheated, object: garrick, secret: true}
