world:
  name: Thistlecombe
  start_room: square
  start_time: "09:00"
  start_coins: 30
  greeting: A village of forty souls, all of whom have heard something about you.
  credits: Thistlecombe is the default world of MAID.
