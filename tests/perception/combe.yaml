world: {name: Combe, start_room: yard, start_time: "09:00", gems: false}
rooms:
  - {room_id: yard, name: The Yard, exits: {east: lane, west: shed, north: inn, south: stable}}
  - {room_id: shed, name: The Shed, exits: {east: yard}}
  - {room_id: inn, name: The Inn, tags: [food], exits: {south: yard}}
  - {room_id: stable, name: The Stable, exits: {north: yard}}
  - {room_id: lane, name: The Lane, exits: {west: yard, north: hut, down: cave, up: loft}}
  - {room_id: hut, name: The Hut, exits: {south: lane}}
  - {room_id: cave, name: The Cave, tags: [hidden], exits: {up: lane, down: pit}}
  - {room_id: pit, name: The Pit, exits: {up: cave}}
  - {room_id: loft, name: The Loft, tags: [hidden], exits: {down: lane}}
items:
  - {item_id: spoon, name: a silver spoon, value: 5}
  - {item_id: ribbon, name: a red ribbon, value: 1}
  - {item_id: tusk, name: a yellow tusk, value: 5}
  - {item_id: hood, name: a grey hood, disguise: a hooded figure, room: cave}
  - {item_id: clogs, name: a pair of clogs, trait: wooden clogs, room: cave}
npcs:
  - {npc_id: goose, name: a goose, kind: animal, room: shed, autonomous: false, health: 1, damage: 0}
  - {npc_id: ogre, name: the ogre, kind: monster, room: pit, autonomous: false, health: 60, damage: 8, carries: [tusk]}
  - {npc_id: rat, name: a rat, kind: monster, room: pit, count: 3, autonomous: false, health: 1, damage: 1}
  - npc_id: hermit
    name: Hermit
    room: hut
    autonomous: false
    carries: [spoon]
    coins: 30
    traits: [a limp, grey hair, wooden clogs]
  - {npc_id: nosy, name: Nosy, room: inn, tags: [curious, dutiful], traits: [long legs, red hair, soft shoes]}
  - npc_id: keeper
    name: Keeper
    room: inn
    autonomous: false
    gossip_tendency: 0.9
    embellishment: 0.5
    carries: [ribbon]
    traits: [a heavy build, black hair, wooden clogs]
  - {npc_id: vic, name: Vic, room: yard, tags: [vengeful], health: 200, traits: [a limp, red hair, heeled boots]}
  - {npc_id: pim, name: Pim, pronoun: he, room: stable, autonomous: false, traits: [red hair, hobnailed boots]}
  - {npc_id: wat, name: Wat, room: inn, autonomous: false, traits: [red hair, hobnailed boots]}
  - {npc_id: dickon, name: Dickon, room: stable, autonomous: false, traits: [brown hair, soft shoes]}
relationships:
  - {from: vic, to: pim, friendliness: -60}
  - {from: pim, to: nosy, kin: mother, friendliness: 50}
