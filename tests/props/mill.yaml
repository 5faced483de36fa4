world: {name: Mill, start_room: yard, start_time: "10:00"}
rooms:
  - {room_id: yard, name: The Yard, exits: {down: vault, north: {to: loft, door: loft door, closed: true}}}
  - room_id: vault
    name: The Vault
    description: Cobwebs hang from the groins.
    details: {cobwebs: They are grey.}
    tags: [dark]
    exits: {up: yard}
  - {room_id: loft, name: The Loft, exits: {south: {to: yard, door: loft door, closed: true}}}
items:
  - {item_id: lamp, name: a horn lamp, room: yard, light: true}
  - {item_id: sack, name: a sack, room: yard, capacity: 5}
  - {item_id: coffer_key, name: a coffer key, room: vault}
  - {item_id: coffer, name: an oak coffer, room: yard, fixed: true, capacity: 5, locked: true, key: coffer_key,
     contains: [rents, deed]}
  - {item_id: casket, name: a casket, room: loft, closed: true, contains: [deed]}
  - {item_id: rents, name: the rents, coins: 12}
  - {item_id: deed, name: a title deed}
  - {item_id: perry, name: a jug of perry, room: yard, drink: 4}
  - {item_id: pump, name: a pump, room: yard, fixed: true, drink: true}
  - {item_id: notices, name: a notice board, room: yard, board: true}
  - item_id: bell
    name: a bell
    room: loft
    reactions:
      - {when: command, verbs: [ring], do: [{pin: "{player} rang the bell.", signed: Osric, name: bell, seconds: 5}]}
      - {when: command, verbs: [muffle], do: [{unpin: bell}]}
  - {item_id: hood, name: a hood, room: loft, disguise: a hooded figure}
help:
  - {topic: tithes, keywords: [the tenth], text: One sack in ten goes to the abbey.}
  - {topic: drink, text: The perry is strong.}
socials:
  - {verb: curtsy, alone: "blush and [curtsy]", toward: "curtsy to {target}!"}
  - {verb: bow, alone: bow low}
npcs:
  - {npc_id: cooper, name: Wystan, room: vault, autonomous: false, coins: 50, health: 2}
  - {npc_id: clerk, name: Hild, room: vault, autonomous: false}
  - npc_id: miller
    name: Osric
    room: loft
    autonomous: false
    reactions: [{when: talk, do: [{give: rents}]}]
