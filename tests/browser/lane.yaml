world: {name: Gossip Lane, start_room: inn}
rooms:
  - {room_id: inn, name: The Inn, exits: {east: lane}}
  - {room_id: lane, name: The Lane, exits: {west: inn, east: well}}
  - {room_id: well, name: The Well, exits: {west: lane, east: vault}}
  - {room_id: vault, name: The Vault, exits: {west: well}}
items:
  - {item_id: forged_lantern, name: a tin lantern, room: inn}
npcs:
  - {npc_id: ann, name: Ann, room: inn, autonomous: false}
  - {npc_id: bo, name: Bo, room: lane, autonomous: false}
  - {npc_id: cy, name: Cy <img src=x>, room: lane, autonomous: false}
  - {npc_id: dot, name: Dot, room: well, autonomous: false}
  - {npc_id: zed, name: Zed, room: vault}
