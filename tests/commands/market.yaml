# Things whose names and numbers trip up a careless parser.
world: {name: Market, start_room: stall}
rooms:
  - {room_id: stall, name: The Stall, exits: {north: tip, east: pit}}
  - {room_id: tip, name: The Tip, exits: {south: stall}}
  - {room_id: pit, name: The Pit}
items:
  - {item_id: helm, name: a steel helm, room: stall, slot: head, armour: 2, value: 10}
  - {item_id: hat, name: a straw hat, room: stall, slot: head}
  - {item_id: boots, name: a pair of boots, room: stall, slot: feet}
  - {item_id: tool_bag, name: a tool bag, room: stall, capacity: 1}
  - {item_id: seed_bag, name: a seed bag, room: stall, capacity: 9}
  - {item_id: pear, name: a pear, room: stall, count: 3, value: 4}
  - {item_id: note, name: a note from mother, room: stall}
  - {item_id: awl, name: "a cobbler's awl", room: stall}
  - {item_id: jar, name: a jar with a cork, room: tip, count: 2}
  - {item_id: tomato, name: a tomato, room: tip, count: 3}
  - {item_id: staff, name: a staff of ash, plural: staves of ash, room: tip, count: 2}
npcs:
  - {npc_id: dealer, name: Dunn, room: stall, autonomous: false, coins: 99, shop: {wares: {helm: 1}}}
  - {npc_id: idler, name: Ivo, room: stall, autonomous: false}
  - {npc_id: cur, name: a cur, kind: animal, room: tip, count: 2, autonomous: false, health: 4, damage: 1}
