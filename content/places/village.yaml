rooms:
  - room_id: square
    name: The Square
    zone: village
    tags: [outdoors]
    description: >-
      Four streets meet at a stone well, its rim worn smooth by elbows. Lamplight and talk spill from the Magpie to
      the southeast, and a blue lamp burns day and night over the gem-cutter's door to the southwest. A notice is
      nailed to the well post.
    details:
      notice: >-
        In the reeve's tight writing: IDLE TALK IS THE RUIN OF THIS PARISH. Beneath it, in charcoal: and what else
        is there? TALK to folk. ASK them ABOUT the news, or about each other.
      well: It is said that a secret whispered down it comes up in somebody's bucket by morning.
      lamp: The flame is perfectly still, whatever the wind does.
    exits:
      north: market
      east: high_street
      southeast: taproom
      south: mill_lane
      southwest: lapidary
      west: west_street

  - room_id: market
    name: The Market Cross
    zone: village
    tags: [outdoors]
    description: >-
      Trestles and patched awnings crowd around a cross that leans like a listener. The bakery breathes warm air
      from the west; the chandler's window is to the east.
    details:
      cross: Three centuries of bargains have been struck with one hand on this stone, and about half were kept.
    exits: {north: chapel_lane, east: chandlery, south: square, west: bakery}

  - room_id: bakery
    name: The Bakery
    zone: village
    tags: [oven, food]
    description: >-
      The oven takes up one wall and the flour takes up everything else. A ladder climbs to the loft.
    details:
      oven: It has not been cold since the year of the flood.
    exits: {east: market, up: bakery_loft}

  - room_id: bakery_loft
    name: The Bakery Loft
    zone: village
    description: >-
      The warmest bedroom in the parish, and the only one whose sleepers are up before the owls are down.
    exits: {down: bakery}

  - room_id: chandlery
    name: The Chandlery
    zone: village
    description: >-
      Rope, candles, sacks and nails rise to the rafters, each with a price chalked on it and an older, lower price
      rubbed out.
    details:
      scales: Brass, and beautifully kept. One of the weights has been drilled from beneath and plugged with wax.
    exits: {west: market, up: {to: chandlery_rooms, door: stair door, closed: true}}

  - room_id: chandlery_rooms
    name: The Chandlery's Upstairs
    zone: village
    description: >-
      Two narrow beds stand as far apart as the walls allow. A ledger lies open between them.
    details:
      ledger: Half the village is in it. The miller has a page to himself.
    exits: {down: {to: chandlery, door: stair door, closed: true}}

  - room_id: chapel_lane
    name: Chapel Lane
    zone: village
    tags: [outdoors]
    description: >-
      Yews lean together over a flagged path. The schoolhouse is to the west, the churchyard to the east, and the
      chapel door stands open to the north.
    exits: {north: chapel, east: churchyard, south: market, west: schoolhouse}

  - room_id: chapel
    name: The Chapel
    zone: village
    tags: [shrine, peaceful]
    description: >-
      Whitewash, candle smoke and eleven pews, each the jealous property of one family. A rope hangs from the tower,
      and steps go down behind the font.
    details:
      rope: Its woollen grip has been worn to string.
      pews, pew, benches: The Thackers' and the Garlands' are on opposite sides, and both have been moved an inch further out.
      font: Carved with a row of faces, each whispering to the next. The last one looks appalled.
    exits: {south: chapel_lane, up: belfry, down: {to: crypt, door: grating, closed: true}}
    reactions:
      - &bell_rope
        when: command
        verbs: [pull, ring, toll]
        words: [rope, bell]
        show: It is rung for Sundays, deaths and floods. You take the weight of it, think of forty people running, and let go.

  - room_id: belfry
    name: The Belfry
    zone: village
    description: >-
      From beside the bell you can see it all: farms to the northeast under the fell, the dark of Harrow Wood to the
      southeast, and the river looping south.
    details:
      bell: >-
        Round the lip: I TELL ALL AND ADD NOTHING.
    exits: {down: chapel}
    reactions: [*bell_rope]

  - room_id: crypt
    name: The Crypt
    zone: village
    description: >-
      Dead reeves lie in rows, for once with nothing to add. Somebody living has left a blanket and two cups behind
      the last tomb.
    details:
      cups: One is guardhouse pewter. The other has flour on the handle.
    contains: {candle: 1}
    exits: {up: {to: chapel, door: grating, closed: true}}

  - room_id: churchyard
    name: The Churchyard
    zone: village
    tags: [outdoors]
    description: >-
      Headstones lean toward each other in the long grass. The parsonage is to the north.
    details:
      headstones: >-
        HERE LIES ANNIS WICK, WHO SAW NOTHING. Beside it: HERE LIES HER SISTER, WHO SAW THE REST.
    exits: {north: {to: parsonage, door: green door, closed: true}, west: chapel_lane}

  - room_id: parsonage
    name: The Parsonage
    zone: village
    description: >-
      Books on the table, books on the stairs, and a sexton's cot wedged between the books and the spades.
    exits: {south: {to: churchyard, door: green door, closed: true}}

  - room_id: schoolhouse
    name: The Schoolhouse
    zone: village
    description: >-
      Six benches face a slate on which somebody has written, forty times, I MUST NOT CRY WOLF.
    details:
      slate: The writing gets larger and less sorry as it goes down.
    exits: {east: chapel_lane}

  - room_id: taproom
    name: The Magpie
    zone: village
    tags: [food]
    description: >-
      Low beams, a long table and a fire that is never let out. Everything that happens in Thistlecombe is told here
      by nightfall, and a good deal that does not. The kitchen is to the east.
    details:
      magpie: >-
        A stuffed one, over the bar, with a thimble in its beak. It looks as if it is about to say something.
      table: Scored with initials, most of them paired, many of them scratched out.
    exits:
      east: kitchen
      northwest: square
      up: inn_rooms
      down: {to: cellar, door: cellar hatch, locked: true, key: cellar_key}

  - room_id: kitchen
    name: The Magpie's Kitchen
    zone: village
    tags: [oven]
    description: >-
      A stewpot mutters over the fire. The hatch to the taproom is exactly at the height of a cook's ear.
    contains: {onion: 2}
    exits: {west: taproom}

  - room_id: inn_rooms
    name: The Magpie's Upstairs
    zone: village
    description: >-
      A crooked passage of little rooms, with walls so thin that the guests dream each other's dreams.
    exits: {down: taproom}

  - room_id: cellar
    name: The Magpie's Cellar
    zone: village
    tags: [dark]
    description: >-
      Casks stand along one wall. Behind them stand other casks, with no excise mark.
    details:
      casks: The unmarked ones are still muddy from Harrow Wood.
    contains: {brandy: 2}
    exits: {up: {to: taproom, door: cellar hatch, locked: true, key: cellar_key}}

  - room_id: lapidary
    name: The Gem-Cutter's
    zone: village
    tags: [peaceful]
    description: >-
      A cutter's wheel stands under a blue lamp. Trays of dull pebbles line the bench, and when you look away from them you
      could swear that they are listening.
    details:
      wheel: It hums round and round. Nobody is treading it.
      pebbles: Cut rightly, such a stone can hear a mind think, and answer back.
    exits: {northeast: square}
    reactions:  # this remembers ../tales
      - when: command
        verbs: [look, l, examine, x]
        words: [wheel, treadle]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do: [{show: "Since Nan had her name back, Ysolde has to tread it herself. She does not thank you for the exercise."}]

  - room_id: high_street
    name: High Street
    zone: village
    tags: [outdoors]
    description: >-
      The only cobbled street in Thistlecombe runs from the square to the gate, between house fronts with very clean
      windows and very mobile curtains.
    details:
      curtains: One of them twitches.
    exits: {east: east_gate, west: square}

  - room_id: east_gate
    name: The East Gate
    zone: village
    tags: [outdoors]
    description: >-
      Two stone posts and an oak gate that sank open years ago. The road runs east toward the farms and the wood.
      The guardhouse is to the north, with a board beside its door.
    details:
      board: >-
        WANTED: the Harrow Wood gang, for robbery on the road. BEWARE: the ogre of the fell, for everything else. Do
        your brave deeds BEFORE WITNESSES, or do not trouble us with them.
    exits: {north: guardhouse, east: east_road, west: high_street}

  - room_id: guardhouse
    name: The Guardhouse
    zone: village
    description: >-
      A rack of spears, a table of cold tea, and a book of complaints that has been bound in three volumes.
    details:
      book: Most entries begin 'I am not one to talk, but'.
    contains: {cudgel: 1}
    exits: {south: east_gate, up: barracks}

  - room_id: barracks
    name: The Barracks
    zone: village
    description: >-
      Four bunks, three of them made. The captain's has a curtain.
    exits: {down: guardhouse}

  - room_id: west_street
    name: West Street
    zone: village
    tags: [outdoors]
    description: >-
      Packed earth, hens and washing lines. The ring of a hammer carries from further west.
    details:
      washing: You can learn a good deal about a household from its washing, and people do.
    exits:
      east: square
      west: forge_corner
      up: {to: drying_loft, hidden: true, if: [{carries: lye_key}], else: The hatch is locked. It smells of soap.}

  - room_id: forge_corner
    name: Forge Corner
    zone: village
    tags: [outdoors]
    description: >-
      A chestnut tree shades a mounting block, where people wait for their horses and review their neighbours. The
      forge is to the north and the weaver's to the south.
    exits: {north: forge, east: west_street, south: weavery, west: cottage_row}

  - room_id: forge
    name: The Forge
    zone: village
    tags: [forge]
    description: >-
      Heat leans on you from the hearth. Blades and ploughshares hang from the same row of nails.
    details:
      anvil: It has a bright, worn face and a long memory.
    exits: {south: forge_corner, up: forge_loft}

  - room_id: forge_loft
    name: The Forge Loft
    zone: village
    description: >-
      Sooty rafters, two pallets, and a sampler that has faded to BLESS THIS.
    exits: {down: forge}

  - room_id: weavery
    name: The Weaver's
    zone: village
    tags: [loom]
    description: >-
      A loom fills the front room. The bed is behind it, and the best chair is at the window, facing the street.
    exits: {north: forge_corner}

  - room_id: cottage_row
    name: Cottage Row
    zone: village
    tags: [outdoors]
    description: >-
      Thatched cottages share their walls, their pump and their opinions. The almshouse is to the south; the lane
      goes on west to the manor.
    exits: {north: cottages, east: forge_corner, south: almshouse, west: manor_gate}

  - room_id: cottages
    name: The Cottages
    zone: village
    description: >-
      One long roof over four small households, with a box bed in every corner and boots by every bed.
    exits: {south: cottage_row}

  - room_id: almshouse
    name: The Almshouse
    zone: village
    description: >-
      Clean straw, a text on the wall, and a bench by the fire whose places go by seniority.
    details:
      text: THE TONGUE IS A FIRE. Somebody has been warming their hands at it.
    exits: {north: cottage_row}

  - room_id: manor_gate
    name: The Manor Gate
    zone: village
    tags: [outdoors]
    description: >-
      Iron gates, a little too grand for the house behind them. An orchard slopes away to the north.
    exits: {north: orchard, east: cottage_row, west: {to: manor_hall, door: front door, closed: true}}

  - room_id: manor_hall
    name: The Manor Hall
    zone: village
    description: >-
      Portraits of the Averys go up the stairs, each with less chin than the last. There are pale squares on the
      wall where the best ones hung.
    details:
      squares: Three pictures have gone, and lately.
    exits:
      east: {to: manor_gate, door: front door, closed: true}
      up: {to: manor_study, door: study door, locked: true, key: study_key}

  - room_id: manor_study
    name: The Reeve's Study
    zone: village
    description: >-
      A desk, a bed, and the parish strongbox, which rings suspiciously hollow.
    details:
      strongbox: It is meant to hold the bridge fund. You knock, and it echoes.
    contains: {spoon: 2}
    exits: {down: {to: manor_hall, door: study door, locked: true, key: study_key}}

  - room_id: orchard
    name: The Orchard
    zone: village
    tags: [outdoors]
    description: >-
      Old apple trees stand about with their arms full. Hives drone along the wall.
    details:
      hives: By custom the bees are told all the news. They are the only ones who keep it.
    contains: {apple: 4}
    exits: {south: manor_gate}
