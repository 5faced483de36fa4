x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: miller
    name: Godric Dunnock
    title: the miller
    pronoun: he
    traits: [a heavy build, red hair, hobnailed boots, floury hands]
    archetype: artisan
    room: mill
    home: mill_loft
    workplace: mill
    tags: [greedy, vengeful]
    description: >-
      A big dusty man with a famous thumb. He shouts, from habit.
    shop: {wares: {flour: 4}}
    carries: {barley: 3}
    recipes: [flour]
    health: 30
    schedule:
      - start_hour: 6
        end_hour: 18
        activity: craft
        location: workplace
        doing:
          - rubs flour between finger and thumb
          - hoists a sack, and lightens it a little
          - bellows at the wheel
      - {start_hour: 19, end_hour: 23, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 5, activity: sleep, location: home}
    voice: gruff
    lines:
      greet:
        - "WHAT, {you}? Speak up!"
        - "If the baker sent you, {you}, the answer's no."
      introduce:
        - Dunnock. The mill's mine, whatever Grice says.
      job:
        - I grind, and I take my toll, and not a grain more.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, chest, son]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "He'd have had my shoulders," says Godric. You have to lean in to hear.
      - when: ask
        words: [shirt, shirts, chest]
        if: [{var: player.shirt_chest}]
        do:
          - show: >-
              "RAGS," says Godric. "FOR THE BEARINGS." He has put himself between you and the door, and his chin is
              going.
      - when: talk
        if: [{var: player.shirt_end, is: named}]
        cooldown_seconds: 1800
        do: [{phrase: godric_is_quiet, private: true}]
      - <<: *hailing
        if: [{var: player.shirt_end, is: named}, *may_hail]
        do: [{phrase: godric_is_quiet, private: true}, *lull]

  - npc_id: miller_wife
    name: Rosamund Dunnock
    title: the miller's wife
    pronoun: she
    traits: [long legs, black hair, heeled boots, floury hands]
    archetype: idler
    room: bridge
    home: mill_loft
    workplace: bridge
    tags: [sociable]
    description: >-
      Handsome, restless, and fond of long walks by the river for her health.
    schedule:
      - start_hour: 7
        end_hour: 12
        activity: work
        location: workplace
        doing:
          - slaps a shirt on the stones
          - wrings out a sheet, looking downriver
          - hums one of Linnet's songs
      - {start_hour: 12, end_hour: 14, activity: socialize, location: market}
      - {start_hour: 15, end_hour: 18, activity: socialize, location: willow_walk}
      - {start_hour: 18, end_hour: 20, activity: eat, location: home}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: warm
    lines:
      greet:
        - "I do like a walk, {you}, don't you? In any weather."
        - "Oh, {you}! I was only taking the air."
      introduce:
        - Rosamund. I married the mill.
      job:
        - I do the washing. It takes a surprising time, down by the willows.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, son, twin]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "We talk about him," says Rosamund. "Eight years we each thought the other had forgotten. I shan't make a
              ninth. Midge would only wear it."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, son, twin]
        if: [{quest: shirt_3, is: done}, {not: {quest: shirt_5, step: 2}}]
        do:
          - show: >-
              "He'd have been tall," says Rosamund, very low. "I have to let the cuffs down more each year." Then,
              aloud: "Lovely drying weather!"
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows]
        if: [{not: {quest: shirt_1, is: new}}, {not: {quest: shirt_3, is: done}}, {not: {quest: shirt_3, step: 4}}]
        do:
          - show: >-
              "I never listen to that sort of thing," says Rosamund, and wrings out a sheet that is already dry.
      - when: talk
        if: [{var: player.shirt_end, is: named}]
        once: true
        do:
          - show: >-
              Her sleeves are wet to the elbow, and grey with chalk. "It came off quite easily," says Rosamund. "I had
              thought that it would take all day."
      - <<: *hailing
        if: [{var: player.shirt_end, is: named}, *may_hail]
        do: [{phrase: rosamund_has_a_son, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.shirt_end}, *may_hail]
        do: [{phrase: rosamund_keeps_it, private: true}, *lull]
      - <<: *hailing
        if: [{any: [{quest: shirt_4}, {quest: shirt_5}]}, *may_hail]
        do: [{phrase: rosamund_has_told, private: true}, *lull]

  - npc_id: fisher
    name: Perrin Reed
    title: the fisherman
    pronoun: he
    traits: [long legs, brown hair, wooden clogs, oily cuffs]
    archetype: shopkeeper
    room: riverbank
    home: fisher_hut
    workplace: riverbank
    tags: [lazy]
    description: >-
      Brown, lazy and very good-looking, under the smell.
    shop: {wares: {eel: 5}, buys: false}
    embellishment: 0.4
    keywords: [fisher]
    schedule:
      - start_hour: 5
        end_hour: 14
        activity: trade
        location: workplace
        doing:
          - mends a net, one knot a minute
          - hauls up an eel trap
          - lies back with his hat over his face
      - {start_hour: 15, end_hour: 18, activity: socialize, location: willow_walk}
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 4, activity: sleep, location: home}
    voice: rustic
    lines_at_work:
      greet:
        - "Hush, {you}, you'll scare them."
        - "Pull up a tussock, {you}."
    lines:
      greet:
        - "Can't stop, {you}. Well, I can. I generally do."
        - "That smell's honest trout, {you}."
      introduce:
        - Perrin. I fish, when I'm not disturbed.
      job:
        - Eels, mostly. There's a pike, though. You should have seen it.

  - npc_id: tanner
    name: Osk Hyde
    title: the tanner
    pronoun: he
    traits: [a limp, fair hair, wooden clogs, oily cuffs]
    archetype: artisan
    room: tannery
    home: tannery
    workplace: tannery
    tags: [shy, romantic, kindly]
    description: >-
      A gentle, lonely man with a clear space around him wherever he stands.
    shop: {wares: {jerkin: 2, sack: 2}}
    carries: {hide: 2}
    recipes: [jerkin]
    schedule:
      - start_hour: 7
        end_hour: 18
        activity: craft
        location: workplace
        doing:
          - scrapes a hide over the beam
          - stirs a pit with a long pole
          - stitches a seam with two needles
      - {start_hour: 19, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: plain
    lines:
      greet:
        - "You needn't come closer, {you}. I quite understand."
        - "Company! Stand upwind, {you}."
      introduce:
        - Osk. I'm always the last to hear anything.
      job:
        - Hides into leather. A jerkin of mine will turn a bandit's knife.

  - npc_id: carter
    name: Dickon Wain
    title: the carter
    pronoun: he
    traits: [a heavy build, brown hair, hobnailed boots, a smell of the byre]
    archetype: labourer
    room: stable
    home: cottages
    workplace: stable
    tags: [sociable, romantic]
    description: >-
      He goes everywhere at two miles an hour and misses nothing.
    gossip_tendency: 0.8
    schedule:
      - {start_hour: 6, end_hour: 9, activity: work, location: workplace}
      - start_hour: 9
        end_hour: 17
        activity: wander
        location: farmyard
        route: [farmyard, east_gate, market, mill, square]
        doing:
          - shoulders a sack
          - chews a straw from one end to the other
          - kicks a wheel thoughtfully
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: rustic
    lines:
      greet:
        - "Whoa, now. Hello, {you}."
        - "Going my way, {you}? You'd be quicker walking."
      introduce:
        - Dickon. I fetch and carry.
      job:
        - Barley to the mill, flour to the baker, and news to all three.

  - npc_id: woodcutter
    name: Hewe Ashlar
    title: the woodcutter
    pronoun: he
    traits: [a heavy build, black hair, hobnailed boots, sooty hands]
    archetype: shopkeeper
    room: clearing
    home: clearing
    workplace: clearing
    tags: [brave, shy, romantic]
    description: >-
      Black with charcoal. He lives next door to the bandits, and has an understanding with them that involves his
      axe.
    shop: {wares: {firewood: 4, axe: 1}, buys: false}
    wears: [axe]
    health: 35
    schedule:
      - start_hour: 6
        end_hour: 17
        activity: trade
        location: workplace
        doing:
          - splits a log with one blow
          - pats turf over a leak in the stack
          - whets his axe
      - {start_hour: 19, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 5, activity: sleep, location: home}
    voice: gruff
    lines_at_work:
      greet:
        - "You're a long way from the fire, {you}."
    lines:
      greet:
        - "Stand clear, {you}."
        - "Wind's gone round, {you}."
      introduce:
        - Hewe. I cut wood.
      job:
        - Chop it, stack it, burn it slow.
