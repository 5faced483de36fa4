archetypes:
  - archetype_id: fixture
    display_name: Villager
    autonomous: false

  - archetype_id: shopkeeper
    display_name: Trader
    coins: 40
    gossip_tendency: 0.6
    schedule_adherence: 0.9
    needs: {economic: {weight: 1.4}}

  - archetype_id: artisan
    display_name: Artisan
    coins: 40
    schedule_adherence: 0.9
    needs: {purpose: {weight: 1.3}}

  - archetype_id: labourer
    display_name: Labourer
    coins: 12
    health: 24
    schedule_adherence: 0.85

  - archetype_id: guard
    display_name: Guard
    coins: 15
    health: 34
    damage: 4
    wears: [spear, jerkin]
    schedule_adherence: 0.95
    needs: {purpose: {weight: 1.8}, comfort: {weight: 0.6}}

  - archetype_id: gentry
    display_name: Worthy
    coins: 35
    gossip_tendency: 0.4
    schedule_adherence: 0.85

  - archetype_id: idler
    display_name: Idler
    coins: 10
    gossip_tendency: 0.8
    needs: {purpose: {decay_rate: 0.005, weight: 0.5}, comfort: {weight: 1.4}}

  - archetype_id: child
    display_name: Child
    coins: 2
    health: 12
    damage: 1
    gossip_tendency: 0.9
    needs: {economic: {decay_rate: 0, weight: 0.2}}

  - archetype_id: bandit
    display_name: Bandit
    kind: monster
    keywords: [bandit, robber]
    voice: sly
    coins: 12
    health: 26
    damage: 4
    respawn_seconds: 450
    needs: {economic: {decay_rate: 0}, purpose: {decay_rate: 0}}

  - archetype_id: beast
    display_name: Animal
    kind: animal
    autonomous: false
    health: 10
    damage: 1
