# yaml-language-server: $schema=schema.json
# Rooms and things. Any file in this folder may hold any section; `maid check` finds the slips.

rooms:
  - room_id: green
    name: The Green
    description: Geese keep the grass short around a leaning stone. A bakery stands to the north, and a lane runs east.
    zone: hamlet
    tags: [outdoors]
    details:
      stone: Someone has scratched a tally on it, and given up at eleven.
    exits: {north: bakery, east: lane}   # exits are one-way: each of these rooms has its own way back

  - room_id: bakery
    name: The Bakery
    description: It is warm in here, and everything is lightly floured. A ladder leads up.
    zone: hamlet
    tags: [food]                         # anyone can get a meal here
    exits:
      south: green
      up: {to: attic, door: hatch, closed: true}

  - room_id: attic
    name: The Attic
    description: Three cots lie between the sacks.
    zone: hamlet
    exits:
      down: {to: bakery, door: hatch, closed: true}

  - room_id: lane
    name: Orchard Lane
    description: Pear trees hang over the wall. Your world goes on from here.
    zone: hamlet
    tags: [outdoors]
    exits: {west: green}

items:
  - {item_id: pear, name: a pear, room: lane, count: 3, value: 1, food: 3}
  - {item_id: bun, name: a currant bun, value: 2, food: 6}   # with no room, it is only a template
