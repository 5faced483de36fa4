world: {name: Green, start_room: green, start_time: "09:00", start_coins: 30}

rooms:
  - {room_id: green, name: The Green, exits: {north: inn, east: hut, west: mill, south: chapel}}
  - {room_id: inn, name: The Inn, exits: {south: green}}
  - {room_id: hut, name: The Hut, exits: {west: green}}
  - {room_id: mill, name: The Mill, exits: {east: green}}
  - {room_id: chapel, name: The Chapel, exits: {north: green}}

npcs:
  - {npc_id: keeper, name: Maud, room: inn, coins: 40}
  - {npc_id: debtor, name: Jory, room: hut, coins: 20}
  - {npc_id: suitor, name: Osk, room: mill, coins: 30, tags: [dutiful]}
  - {npc_id: beloved, name: Wren, room: chapel, coins: 60}
  - {npc_id: cheat, name: Silas, room: green, coins: 90, tags: [vengeful]}

relationships:
  - {from: suitor, to: beloved, friendliness: 90, trust: 90, mutual: true}

knowledge:
  - {npc: keeper, subject: debtor, predicate: owes, object: keeper, ttl_seconds: never}
  - {npc: suitor, subject: suitor, predicate: loves, object: beloved, secret: true}
  - {npc: cheat, subject: cheat, predicate: cheated, object: keeper, secret: true}
  - {npc: beloved, subject: beloved, predicate: bribed, object: debtor, secret: true}
