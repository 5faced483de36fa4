# yaml-language-server: $schema=schema.json
# Who lives here, how they get on, and what they know at the start.

archetypes:                              # defaults that NPCs share
  - archetype_id: early_riser
    home: attic
    gossip_tendency: 0.7
    schedule:
      - {start_hour: 5, end_hour: 18, activity: work, location: workplace}
      - {start_hour: 18, end_hour: 21, activity: socialize, location: green}
      - {start_hour: 21, end_hour: 5, activity: sleep, location: home}

npcs:
  - npc_id: baker
    name: Hesper
    title: the baker
    description: Her sleeves are rolled, and her eyebrows are white with flour.
    archetype: early_riser
    room: bakery
    coins: 30
    shop:
      wares: {bun: 6}
    reactions:
      - {when: enter, say: "Mind the step, {player}.", cooldown_seconds: 300}
      - {when: gift, item: pear, say: That will make a tart. Have one of these., give: bun}

  - npc_id: picker
    name: a fruit picker
    archetype: early_riser
    room: lane
    count: 2

relationships:
  - {from: baker, to: picker, friendliness: 70, trust: 60, mutual: true}

knowledge:
  - {npc: baker, subject: a fox, predicate: spotted_near, object: the goose pen}
  - {npc: baker, subject: baker, predicate: waters, object: the milk, secret: true}

law:                                     # crimes are reported and heard; with no guard, the magistrate makes arrests
  magistrate: baker
  court: green
  gaol: attic
  sittings: [10, 16]
