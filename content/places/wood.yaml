rooms:
  - room_id: wood_edge
    name: The Edge of Harrow Wood
    zone: wood
    tags: [outdoors]
    description: >-
      Hazel gives way to oak, and birdsong to listening. Smoke rises from a clearing to the east.
    exits: {north: crossways, east: clearing, south: deep_wood}

  - room_id: clearing
    name: The Charcoal Clearing
    zone: wood
    tags: [outdoors]
    description: >-
      A turf-covered stack smoulders beside a lean-to and a great deal of split wood.
    contains: {firewood: 2}
    exits: {west: wood_edge}

  - room_id: deep_wood
    name: Deep in Harrow Wood
    zone: wood
    tags: [outdoors]
    description: >-
      The oaks shut out the sky. A lighter patch lies to the west. Southward, somebody has hung a boot from a
      branch, as a hint.
    details:
      boot: It is a good boot. Its owner was asked for both.
    exits: {north: wood_edge, south: ravine, west: glade}

  - room_id: glade
    name: The Glade
    zone: wood
    tags: [outdoors]
    description: >-
      A ring of mushrooms, a spring, and more feverfew than the herbalist can carry.
    contains: {herb: 4, mushroom: 3}
    exits: {east: deep_wood, west: willow_walk}

  - room_id: ravine
    name: The Ravine
    zone: wood
    tags: [outdoors]
    description: >-
      A narrow way between wet rocks. You can smell a campfire to the south, and hear men cheating each other at
      dice.
    exits: {north: deep_wood, south: bandit_camp}

  - room_id: bandit_camp
    name: The Bandits' Camp
    zone: wood
    tags: [outdoors, hidden]
    description: >-
      Stolen tents around a stolen cauldron. A curtain of stolen blankets hides a cave to the east.
    exits: {north: ravine, east: hideout}

  - room_id: hideout
    name: The Hideout
    zone: wood
    tags: [hidden]
    description: >-
      The chief's cave, furnished with the best of what has failed to reach Thistlecombe.
    contains: {brandy: 1, spoon: 1}
    exits: {west: bandit_camp}
