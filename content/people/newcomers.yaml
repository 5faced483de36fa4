# Nobody here is in the village at first. Each is the pattern for newcomers: see ../fates.yaml.
npcs:
  - npc_id: newcomer_drover
    name: a newcomer
    count: 0
    pronoun: he
    traits: [long legs, black hair, hobnailed boots]
    archetype: labourer
    room: east_gate
    tags: [brave, sociable, romantic]
    description: Weathered, and still walks as if there were sixty cattle in front of him.
    schedule:
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: gruff
    lines:
      introduce: ["{me}. I drove cattle twenty years, and wanted a roof."]

  - npc_id: newcomer_deckhand
    name: a newcomer
    count: 0
    pronoun: he
    traits: [a slight build, red hair, soft shoes]
    archetype: labourer
    room: east_gate
    tags: [greedy, ambitious, romantic]
    description: He stands with his feet apart, in case the ground should move.
    schedule:
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: sly
    lines:
      introduce: ["{me}. Off the river barges. Don't ask which."]

  - npc_id: newcomer_widow
    name: a newcomer
    count: 0
    pronoun: she
    traits: [long legs, grey hair, wooden clogs]
    archetype: labourer
    room: east_gate
    tags: [pious, dutiful]
    description: All that she owns came in one bundle, and she has already scrubbed the step.
    schedule:
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: pious
    lines:
      introduce: ["{me}. I buried a husband over the fell, and could not look at the place."]

  - npc_id: newcomer_runaway
    name: a newcomer
    count: 0
    pronoun: she
    traits: [a slight build, black hair, heeled boots]
    archetype: labourer
    room: east_gate
    tags: [curious, vengeful, romantic]
    description: Her boots were made for a better road, and she watches the one that she came by.
    schedule:
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: posh
    lines:
      introduce: ["{me}. I was to be married. I went for a walk instead."]
