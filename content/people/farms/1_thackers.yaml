x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: farmer
    name: Tam Thacker
    title: the farmer
    pronoun: he
    traits: [long legs, brown hair, hobnailed boots, a smell of the byre]
    archetype: labourer
    room: pasture
    home: farmhouse
    workplace: pasture
    tags: [dutiful, diligent]
    description: >-
      Weathered, worried and known for never having told a lie, for lack of imagination. He counts his cows whenever
      he stops talking.
    gossip_tendency: 0.7
    coins: 45
    wage: 2
    goals: [{category: protect, description: Keep watch over the cattle., priority: 0.3, conditions: [{at: pasture}]}]
    schedule:
      - start_hour: 6
        end_hour: 18
        activity: work
        location: workplace
        doing:
          - counts the cattle, and counts again
          - lifts a stone back onto the wall
          - scratches a cow between the horns
          - squints up at the fell
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 5, activity: sleep, location: home}
    voice: rustic
    lines_at_work:
      greet:
        - "Shut the gate behind you, {you}."
    lines:
      greet:
        - "Three, four. Oh, it's you, {you}."
        - "Grass is slow, {you}. It's always slow."
      introduce:
        - Tam Thacker. This is my land, up to the wall. What's left of the wall.
      job:
        - Cattle and barley. I'd have more cattle, if I had fewer neighbours on the fell.
    topics:
      mother, mam: She's always giving me things. Scarves, mostly, and advice.
      cattle, cows: I know them all by name. It makes it worse.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [trap]
        if: [{quest: wolf_4, step: 1}]
        do:
          - show: >-
              "I set one for the ogre, a month back, and never saw it again," says Tam. "Why, have you? No, don't stop
              me now, I've the wood to search."
      - when: ask
        words: [trap, wolf, wolves]
        if: [{any: [{quest: wolf_4, step: 3}, {quest: wolf_5, step: 1}]}]
        do:
          - show: >-
              "My trap, and my mark on it," says Tam. "I've been telling everybody what she did to me."
      - when: command
        verbs: [give, pay]
        if: [{any: [{quest: wolf_4, step: 3}, {quest: wolf_5, step: 1}, {quest: wolf_5, step: 2}]}]
        do: [&too_proud {show: 'Tam puts his hands behind his back. "It''s kindly meant. But I''m not owed it, so I can''t."'}]
      - when: command
        verbs: [give, pay]
        if: [{var: player.wolf_end, is: north}]
        once: true
        do: [*too_proud, {show: '"And it wouldn''t buy them back," he says. "Hester''s had them marked."'}]
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap, herd, cattle, cows]
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: north}]
        do:
          - show: >-
              "They're Garland's cows now, but nobody's told them, and they still come to me." Tam looks up at the fell.
              "I hope that foot's no trouble to her in the cold."
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: pelt}]
        do:
          - show: >-
              "I've the herd, and I thank you for it. I had the trap beaten into a gate latch. It shuts very well."
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: lie}]
        do:
          - show: >-
              "I couldn't say," says Tam. "I'd only be going by what I was told."
      - when: ask
        words: [wat]
        if: [{var: player.wolf_tam_knows}]
        once: true
        do:
          - show: >-
              "There was nothing wrong with his wits, then. Three years of the switch, to keep her safe." Tam shakes his
              head. "I'd have paid for that schooling twice."
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{var: player.wolf_met_tam}, {not: {quest: wolf_4, step: 2}}, {not: {quest: wolf_5, step: 2}}, {not: {quest: wolf_5, step: 3}}]
        do:
          - show: >-
              "Old and grey, and going lame. I've said what I saw, {player}. I can't make it any bigger."
      - when: talk
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: north}]
        once: true
        do:
          - show: >-
              Tam is saying their names over, in order, so as to have them by him. He gets as far as Other Button, and
              nods to you, and starts again.
      - <<: *hailing
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: north}, *may_hail]
        do: [{phrase: tam_is_sold_up, private: true}, *lull]
      - <<: *hailing
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: pelt}, *may_hail]
        do: [{phrase: tam_has_the_herd, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.wolf_end, is: lie}, {believes: {subject: player, predicate: made_tam_a_liar}}, *may_hail]
        do: [{phrase: tam_was_lied_to, private: true}, *lull]
      - <<: *hailing
        if: [{quest: wolf_5}, {not: {var: player.wolf_end}}, *may_hail]
        do: [{phrase: tam_has_one_day, private: true}, *lull]

  - npc_id: farmer_mother
    name: Granny Thacker
    title: the farmer's mother
    pronoun: she
    traits: [a limp, grey hair, wooden clogs]
    archetype: artisan
    room: farmhouse
    home: farmhouse
    workplace: farmhouse
    tags: [pious, curious]
    description: >-
      Eighty, tiny and in charge. She keeps a box of trinkets to give to Tam, and forgets which she has given.
    shop: {wares: {cheese: 3, milk: 2}, buys: false}
    carries: {milk: 2}
    recipes: [cheese]
    gossip_tendency: 0.8
    keywords: [mother]
    schedule:
      - start_hour: 6
        end_hour: 13
        activity: craft
        location: workplace
        doing:
          - turns the cheeses
          - thumps the churn
          - sorts through a box of old rings and buttons
      - {start_hour: 14, end_hour: 17, activity: socialize, location: market}
      - {start_hour: 18, end_hour: 20, activity: eat, location: home}
      - {start_hour: 21, end_hour: 5, activity: sleep, location: home}
    voice: homely
    lines:
      greet:
        - "You're too thin, {you}. Sit."
        - "Who's been feeding you, {you}? Nobody, by the look."
      introduce:
        - I'm Tam's mother, and don't let him tell you that he's grown.
      job:
        - Cheese, and keeping that boy in clean shirts.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [abel, marjory, overcombe, letter, ogre]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "Sixty years he's been at my cows, and never once came to the door. Well, I've had a good life, and I had
              Tam. But I'm knitting him something, and it's taking the whole flock."
      - when: ask
        words: [abel, marjory, overcombe, letter]
        if: [{var: player.stones_told, at_least: 3}, {var: player.stones_ring, is: given}]
        do:
          - show: >-
              "I never knew any Abel." Her hand has gone to the string round her neck. "Was he tall? I keep thinking he
              was tall."
      - when: ask
        words: [abel, marjory, overcombe, letter]
        if: [{var: player.stones_told, at_least: 2}]
        do:
          - show: >-
              "Marjory's me, when I'm at home. The rest I never heard of." She has started sorting buttons, very fast.
              "There's something in this box, you know. I'll know it when I see it."
      - <<: *hailing
        if: [{var: player.stones_end, is: bell}, *may_hail]
        do: [{phrase: granny_is_marjory, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_ring, is: given}, {var: player.stones, at_least: 4}, *may_hail]
        do: [{phrase: granny_wears_the_ring, private: true}, *lull]

  - npc_id: dairymaid
    name: Joan Clover
    title: the dairymaid
    pronoun: she
    traits: [long legs, red hair, wooden clogs, a smell of the byre]
    archetype: labourer
    room: pasture
    home: barn
    workplace: pasture
    tags: [sociable, romantic, kindly]
    description: >-
      Freckled and strong in the wrist. She can outrun anything on the fell, and has had to.
    gossip_tendency: 0.8
    schedule:
      - start_hour: 5
        end_hour: 10
        activity: work
        location: workplace
        doing:
          - milks with her head against a warm flank
          - calls the cows by name
          - carries two pails without spilling a drop
      - {start_hour: 10, end_hour: 14, activity: work, location: farmyard}
      - {start_hour: 14, end_hour: 18, activity: work, location: workplace}
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 5, activity: sleep, location: home}
    voice: homely
    lines_at_work:
      greet:
        - "Come to see the cows, {you}, while we have some?"
    lines:
      greet:
        - "Mind where you tread, {you}."
        - "Up before the sun again, {you}. It never thanks me."
      introduce:
        - Joan. I milk for the Thackers.
      job:
        - Twice a day, with one eye on the gap in the wall.

  - npc_id: farmhand
    name: Lob
    title: the farmhand
    pronoun: he
    traits: [a heavy build, fair hair, wooden clogs, a smell of the byre]
    archetype: labourer
    room: barley_field
    home: barn
    workplace: barley_field
    tags: [lazy, cowardly, romantic]
    description: >-
      He has been about to start on the far corner since Tuesday.
    schedule:
      - start_hour: 7
        end_hour: 17
        activity: work
        location: workplace
        doing:
          - leans on his hoe
          - hoes one weed, thoroughly
          - exchanges a long look with the scarecrow
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: rustic
    lines:
      greet:
        - "Is it dinner, {you}?"
        - "Just getting my breath, {you}."
      introduce:
        - Lob.
      job:
        - Hoeing. It's mostly leaning.
    reactions:
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_end}]
        do:
          - show: >-
              "Best work I ever had," says Lob. "Standing still, and it counting."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate}]
        do:
          - show: >-
              "I'm looking out," whispers Lob. "Nobody's said what for."
