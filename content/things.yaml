items:
  # Food
  - {item_id: apple, name: an apple, value: 1, food: 3, respawn_seconds: 300}
  - {item_id: bread, name: a loaf of bread, value: 1, food: 8, respawn_seconds: 300}
  - {item_id: pie, name: a mutton pie, value: 2, food: 14, description: "Mostly mutton."}
  - {item_id: ale, name: a mug of ale, keywords: [beer], value: 1, drink: 3, respawn_seconds: 150}
  - {item_id: cheese, name: a wedge of cheese, value: 2, food: 10}
  - {item_id: eel, name: a smoked eel, keywords: [fish], value: 2, food: 10}
  - {item_id: onion, name: an onion, value: 1, food: 1}
  - {item_id: mushroom, name: a mushroom, value: 2, food: 2}
  - {item_id: honey, name: a pot of honey, value: 3, food: 12}
  - item_id: tonic
    name: a bottle of tonic
    value: 6
    drink: 30
    description: It tastes like a hedge, and closes wounds while you grimace.
  - {item_id: brandy, name: a flask of brandy, value: 12, drink: 5, respawn_seconds: 3600, description: No excise mark.}

  # Materials
  - {item_id: iron, name: a bar of iron, value: 4}
  - {item_id: barley, name: a sheaf of barley, value: 2}
  - {item_id: flour, name: a bag of flour, value: 2}
  - {item_id: milk, name: a pail of milk, value: 1, food: 3}
  - {item_id: wool, name: a fleece, keywords: [wool], value: 3}
  - {item_id: hide, name: a cowhide, keywords: [hide], value: 5}
  - {item_id: herb, name: a sprig of feverfew, keywords: [herb], value: 2, description: "The herbalist pays for these."}
  - {item_id: firewood, name: a bundle of firewood, keywords: [wood], value: 2}
  - {item_id: reed, name: a bundle of reeds, value: 1}

  # Arms and clothes
  - {item_id: staff, name: an ash staff, value: 1, damage: 1, respawn_seconds: 60}
  - {item_id: cudgel, name: a cudgel, value: 2, damage: 2, respawn_seconds: 120, description: "Parish property."}
  - {item_id: dagger, name: a rusty dagger, keywords: [knife], value: 6, damage: 3}
  - {item_id: axe, name: a felling axe, value: 12, damage: 4}
  - {item_id: spear, name: a spear, value: 14, damage: 5}
  - {item_id: sword, name: a plain sword, keywords: [blade], value: 20, damage: 6}
  - item_id: sabre
    name: a cavalry sabre
    keywords: [sword, blade]
    value: 50
    damage: 8
    respawn_seconds: 3600
    description: Far too good for whoever had it last.
  - {item_id: jerkin, name: a leather jerkin, keywords: [armour], value: 10, armour: 2}
  - {item_id: helmet, name: an iron cap, keywords: [helmet], value: 8, slot: head, armour: 1}
  - {item_id: cloak, name: a wool cloak, value: 6, slot: shoulders, armour: 1}
  - item_id: ring
    name: a copper ring
    tags: [ring]
    value: 3
    slot: finger
    respawn_seconds: 60
    description: The sort of ring that anybody's mother might have left them. Its setting is empty.

  # Disguises, and footwear that leaves somebody else's prints
  - item_id: hood
    name: a sackcloth hood
    disguise: a hooded figure
    room: hayloft
    value: 3
    respawn_seconds: 1800
    description: Two eyeholes, cut with more care than anybody ever spent on a sack.
  - item_id: mask
    name: a mummer's fox mask
    disguise: a fox-masked mummer
    room: belfry
    value: 5
    respawn_seconds: 1800
    description: Put away after the midwinter play. The paint is rubbed off the nose.
  - item_id: veil
    name: a beekeeper's veil
    disguise: a veiled beekeeper
    value: 4
    respawn_seconds: 1800
    description: Thick enough to keep out bees, and questions.
  - item_id: shroud
    name: a moth-eaten shroud
    disguise: a shrouded figure
    room: crypt
    value: 1
    respawn_seconds: 1800
    description: Nobody was using it.
  - {item_id: boots, name: a pair of hobnailed boots, trait: hobnailed boots, room: barracks, value: 5}
  - {item_id: clogs, name: a pair of wooden clogs, trait: wooden clogs, room: barn, value: 2}
  - {item_id: slippers, name: a pair of soft shoes, trait: soft shoes, room: inn_rooms, value: 3}
  - {item_id: riding_boots, name: a pair of heeled boots, trait: heeled boots, room: stable, value: 8}
  - {item_id: wig, name: a red wig, trait: red hair, slot: head, room: belfry, value: 4}

  # Odds and ends
  - {item_id: lantern, name: a tin lantern, room: square, value: 4, light: true, description: "Dented, and everybody's."}
  - {item_id: candle, name: a tallow candle, value: 1, light: true}
  - item_id: rushlight
    name: a rushlight
    keywords: [rush]
    value: 0
    light: true
    reactions: [{when: drop, do: [{echo: "The rushlight gutters, and is trodden into the dirt."}, {remove: self}]}]
  - item_id: rush_tub
    name: a tub of rushlights
    keywords: [rushlight, rush]
    room: chandlery
    fixed: true
    description: The parish pays for them, so that nobody need go in the dark. Anybody may 'take' one.
    reactions:
      - when: command
        verbs: [take, get]
        cooldown_seconds: 120
        if: [{not: {carries: rushlight}}]
        do: [{give: rushlight}]
        else: [{show: One each is the rule.}]
  - item_id: parish_board
    name: the parish board
    room: square
    board: true
    description: It hangs on the well post, out of the rain. Anybody may pin up anything, and does.
  - {item_id: sack, name: a sack, keywords: [bag], value: 2, capacity: 12}
  - {item_id: rope, name: a coil of rope, value: 3}
  - {item_id: ribbon, name: a red ribbon, value: 2, slot: hair}
  - {item_id: thimble, name: a silver thimble, value: 6, respawn_seconds: 3600}
  - {item_id: spoon, name: a silver spoon, value: 10, respawn_seconds: 3600, description: "It bears the Avery crest."}
  - {item_id: locket, name: a gold locket, value: 24, slot: neck, respawn_seconds: 3600}
  - {item_id: cowbell, name: a cowbell, keywords: [bell], value: 4, description: "Scratched on it: THACKER."}
  - {item_id: tusk, name: an ogre's tusk, value: 30, respawn_seconds: 1800}
  - {item_id: cellar_key, name: a cellar key, value: 1}
  - {item_id: study_key, name: a small brass key, value: 1}

recipes:
  - {recipe_id: sword, makes: sword, uses: {iron: 3}, room_tag: forge}
  - {recipe_id: helmet, makes: helmet, uses: {iron: 1}, room_tag: forge}
  - {recipe_id: bread, makes: bread, count: 3, uses: {flour: 1}, room_tag: oven}
  - {recipe_id: pie, makes: pie, count: 2, uses: {flour: 1, onion: 1}, room_tag: oven}
  - {recipe_id: flour, makes: flour, uses: {barley: 1}, room_tag: millstone}
  - {recipe_id: cheese, makes: cheese, uses: {milk: 1}, room_tag: churn}
  - {recipe_id: cloak, makes: cloak, uses: {wool: 1}, room_tag: loom}
  - {recipe_id: jerkin, makes: jerkin, uses: {hide: 1}, room_tag: vat}
  - {recipe_id: tonic, makes: tonic, uses: {herb: 2}, room_tag: still}
