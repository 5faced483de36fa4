world: {name: Lane, start_room: lane, start_time: 9}
pacing: {a_day: 0}
rooms:
  - {room_id: lane, name: The Lane, tags: [outdoors], exits: {north: inn, east: mill, west: cot, south: forge, down: ditch}}
  - {room_id: inn, name: The Inn, tags: [food], exits: {south: lane}}
  - {room_id: mill, name: The Mill, exits: {west: lane, up: loft}}
  - {room_id: loft, name: The Loft, exits: {down: mill}}
  - {room_id: cot, name: The Cot, exits: {east: lane}}
  - {room_id: forge, name: The Forge, exits: {north: lane}}
  - {room_id: ditch, name: The Ditch, tags: [outdoors], exits: {up: lane}}
archetypes:
  - archetype_id: worker
    schedule:
      - {start_hour: 7, end_hour: 19, activity: work, location: workplace}
      - {start_hour: 19, end_hour: 23, activity: socialize, location: inn}
      - {start_hour: 23, end_hour: 7, activity: sleep, location: home}
npcs:
  - {npc_id: hugh, name: Hugh, pronoun: he, archetype: worker, room: mill, home: loft, coins: 40, shop: {}}
  - {npc_id: edith, name: Edith, pronoun: she, archetype: worker, room: inn, home: loft, coins: 20}
  - {npc_id: piers, name: Piers, pronoun: he, archetype: worker, room: forge, coins: 20}
  - {npc_id: moll, name: Moll, pronoun: she, archetype: worker, room: cot, coins: 2}
  - {npc_id: tib, name: Tib, archetype: worker, room: inn, tags: [child]}
  - {npc_id: gaffer, name: Gaffer, room: inn, autonomous: false}
relationships:
  - {from: hugh, to: edith, kin: wife, friendliness: 50, trust: 50, mutual: true}
  - {from: edith, to: moll, friendliness: 60, trust: 60, mutual: true}
