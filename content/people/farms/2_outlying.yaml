npcs:
  - npc_id: shepherd
    name: Elspeth Fell
    title: the shepherd
    pronoun: she
    traits: [long legs, red hair, hobnailed boots, a smell of the byre]
    archetype: shopkeeper
    room: sheepfold
    home: sheepfold
    workplace: sheepfold
    tags: [brave, shy, kindly]
    description: >-
      She says about ten words a day, and her son uses up the rest of the family's share.
    shop: {wares: {wool: 3}, buys: false}
    wears: [staff]
    gossip_tendency: 0.15
    schedule:
      - start_hour: 5
        end_hour: 19
        activity: trade
        location: workplace
        doing:
          - whistles two notes, and the flock turns
          - trims a ewe's hoof
          - watches the fell
      - {start_hour: 21, end_hour: 4, activity: sleep, location: home}
    voice: gruff
    lines:
      greet:
        - "{you}."
        - "Weather coming, {you}."
      introduce:
        - Elspeth. Wat's mother, for my sins.
      job:
        - Sheep.
    topics:
      wolf, wolves: None here in forty years. Whatever he's told you.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [wolf, wolves]
        if: [{var: player.wolf_booked}]
        do:
          - show: >-
              "So the captain's booked one." Elspeth looks at her right hand. "Three years I've leathered that boy for
              it."

  - npc_id: goose_farmer
    name: Hester Garland
    title: the goose farmer
    pronoun: she
    traits: [a heavy build, brown hair, wooden clogs, a smell of the byre]
    archetype: labourer
    room: garland_yard
    home: garland_house
    workplace: garland_yard
    tags: [vengeful]
    description: >-
      She has come to resemble her geese, and is proud of it.
    gossip_tendency: 0.7
    embellishment: 0.3
    schedule:
      - start_hour: 6
        end_hour: 14
        activity: work
        location: workplace
        doing:
          - flings grain like an accusation
          - hisses back at a gander
          - drives in another fence post
      - {start_hour: 14, end_hour: 17, activity: socialize, location: market}
      - {start_hour: 18, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: gruff
    lines_at_work:
      greet:
        - "Don't run, {you}. It excites them."
    lines:
      greet:
        - "What do you want, {you}? Did Thacker send you?"
        - "Well, {you}? I haven't all day to be suspicious in."
      introduce:
        - Hester Garland. The barley field is ours by rights.
      job:
        - Geese, and the law. I've been at both for twenty years.
    topics:
      field, feud, barley: His grandfather moved the stone. Everyone knows it.

  - npc_id: poacher
    name: Robin Garland
    title: the goose farmer's son
    pronoun: he
    traits: [a slight build, brown hair, soft shoes, a smell of ale]
    archetype: labourer
    room: garland_house
    home: garland_house
    workplace: garland_yard
    tags: [curious, romantic]
    description: >-
      He sleeps half the day, and his coat has more pockets inside than out.
    carries: {mushroom: 2}
    schedule:
      - {start_hour: 13, end_hour: 18, activity: work, location: workplace}
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - start_hour: 22
        end_hour: 4
        activity: wander
        location: willow_walk
        route: [willow_walk, glade, riverbank]
        doing:
          - kneels to see to something in the grass
          - freezes, listening
          - tucks a feather out of sight
      - {start_hour: 5, end_hour: 12, activity: sleep, location: home}
    voice: sly
    lines_at_work:
      greet:
        - "Soft ground, {you}. Good for walking quietly."
    lines:
      greet:
        - "You haven't seen me, {you}."
        - "Lovely dark night it's going to be, {you}."
      introduce:
        - Robin. I help Mother, when she can find me.
      job:
        - I take the night air. Sometimes it has a pheasant in it.
    reactions:
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Robin}, {var: player.lost_mercy, is: sold}]
        do:
          - show: >-
              "Two crosses," says Robin. "At least Vole used to bring round a pie for the mother."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Robin}, {var: player.lost_kept_by}]
        do:
          - show: >-
              Robin looks at his cuff. "I never snared anything that I liked before. It's not the same."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Robin}]
        do:
          - show: >-
              "Not so loud," says Robin. "I'm with you. Why, what's anybody said?"
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate}]
        do:
          - show: >-
              "You went with Sukey," says Robin. "I never heard a word of it, and good luck."

  - npc_id: roadmender
    name: Hodge
    title: the roadmender
    pronoun: he
    traits: [a limp, brown hair, hobnailed boots]
    archetype: fixture
    room: east_road
    description: >-
      He has been filling the same pothole for nine years, and camps beside it. The bandits have long since found
      that he has nothing to steal, and no longer lower their voices.
    gossip_tendency: 0.9
    voice: rustic
    lines_at_work:
      greet:
        - "Mind the hole, {you}. And the hedge; it's got bandits in."
        - "If you mean to thump one of them, {you}, do it where I can see."
    lines:
      greet:
        - "I've left the hole, {you}. It'll keep."
        - "You're wearing that road out, {you}. Not that I complain."
      introduce: [Hodge. I see to the road, and I see what happens on it.]
      job: ["I put the stones in, and the carter takes them out."]
      idle: [/me taps a stone into place., /me squints along the road., /me takes a stone back out.]
    topics:
      hole, pothole, road: It's coming along.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [plank, arm, seat, fingerpost, oak]
        if: [{quest: stones_2, step: 3}]
        do:
          - show: >-
              "What, this?" says Hodge, and spreads his coat over it. You could 'look plank'.
      - when: ask
        words: [plank, arm, seat, fingerpost, overcombe]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "There's talk of opening the Overcombe road," says Hodge. "Two miles. Think of the holes."
      - when: ask
        words: [plank, arm, seat, fingerpost, overcombe]
        if: [{var: player.stones_told, at_least: 2}]
        do:
          - show: >-
              "Nine years I've sat on that name," says Hodge, "and now I can feel it through my trousers."
      - when: ask
        words: [wolf, wolves]
        if: [{quest: wolf_5, is: done}]
        do:
          - show: >-
              "Doesn't come by now," says Hodge. "You get used to a clink."
      - when: ask
        words: [clink, clinks, clinking]
        if: [{var: player.wolf_hodge}]
        do:
          - show: >-
              "Iron," says Hodge. "Every fourth step. I know iron on stone, it's most of what I hear."
      - when: ask
        words: [wolf, wolves, boy]
        if: [{var: player.wolf_hodge}]
        do:
          - show: >-
              "Goes south with his dinner in a cloth, and comes back hungry," says Hodge. "But I never said a boy."
