npcs:
  - npc_id: ogre
    name: the ogre
    kind: monster
    keywords: [giant]
    room: ogre_den
    description: >-
      Nine feet of appetite in a cowhide kilt. It is not wicked so much as unable to think of anything but beef.
    health: 70
    damage: 7
    coins: 25
    carries: [tusk]
    respawn_seconds: 3600
    tags: [brave]
    needs: {economic: {decay_rate: 0}, purpose: {decay_rate: 0}}
    raids: {places: [pasture], prey: [cow], kills: 1, every_hours: 20, start_hour: 9, end_hour: 17}
    lines:
      idle: [/me picks its teeth with a rib., /me jingles a cowbell and chuckles.]
      raid: ["BEEF!", /me roars until the stones rattle.]

  - npc_id: footpad
    name: a bandit
    archetype: bandit
    keywords: [footpad, robber]
    room: east_road
    home: tollhouse
    description: The least of the Harrow Wood gang, sent to lurk where he can do the gang least harm.
    count: 2
    health: 16
    damage: 3
    coins: 8
    respawn_seconds: 240
    schedule:
      - start_hour: 5
        end_hour: 2
        activity: custom
        location: east_road
        doing: [lurks in the hedge with his feet showing, practises a snarl, eyes your purse]
      - {start_hour: 2, end_hour: 5, activity: sleep, location: home}
    raids: {places: [east_gate], every_hours: 14, start_hour: 7, end_hour: 23}

  - npc_id: cutthroat
    name: a cutthroat
    archetype: bandit
    room: bandit_camp
    description: Scarred, bored, and losing at dice.
    count: 2
    tags: [aggressive]
    wears: [dagger]
    raids: {places: [crossways, farmyard], every_hours: 60, start_hour: 9, end_hour: 17}

  - npc_id: bandit_chief
    name: Black Meg
    title: the bandit chief
    pronoun: she
    traits: [a slight build, black hair, heeled boots, a smell of ale]
    archetype: bandit
    room: hideout
    description: She wears three stolen coats, one over another, and looks cold in all of them.
    health: 55
    coins: 60
    tags: [aggressive, brave]
    wears: [sabre]
    damage: 2
    respawn_seconds: 3600

  - npc_id: cow
    name: a brown cow
    archetype: beast
    keywords: [cattle]
    room: pasture
    count: 4
    damage: 0
    respawn_seconds: 1800
    lines: {idle: [/me lows., /me chews and considers you.]}

  - {npc_id: sheep, name: a sheep, archetype: beast, keywords: [ewe], room: sheepfold, count: 3, damage: 0}
  - {npc_id: goose, name: a goose, archetype: beast, room: garland_yard, count: 3, lines: {idle: [/me hisses.]}}
  - {npc_id: horse, name: a carthorse, archetype: beast, keywords: [horse], room: stable, health: 40, damage: 5}
  - {npc_id: rat, name: a rat, archetype: beast, room: tollhouse, count: 2, health: 5}
  - npc_id: cat
    name: a tabby cat
    archetype: beast
    room: taproom
    description: It has heard everything, and is not impressed.
    lines: {idle: [/me washes one ear., /me stretches by the fire.]}
