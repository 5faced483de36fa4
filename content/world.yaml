world:
  name: Thistlecombe
  start_room: square
  start_time: "09:00"
  start_coins: 30
  greeting: A village of forty souls, all of whom have heard something about you.
  credits: Thistlecombe is the default world of MAID.

law:
  magistrate: reeve
  deputies: [parson, teacher, lady]
  court: green
  gaol: guardhouse
  sittings: [9, 12, 15, 18]
