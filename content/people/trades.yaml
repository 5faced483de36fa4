x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: smith
    name: Gunnar Brack
    title: the smith
    pronoun: he
    traits: [a heavy build, black hair, hobnailed boots, sooty hands]
    archetype: artisan
    room: forge
    home: forge_loft
    workplace: forge
    tags: [brave, diligent, romantic, kindly]
    description: >-
      Singed, silent and about as wide as the door. He thinks that talk is a waste of good daylight.
    shop: {wares: {iron: 6, sword: 1, helmet: 1, axe: 1}}
    carries: {iron: 4}
    recipes: [sword, helmet]
    health: 40
    damage: 6
    gossip_tendency: 0.2
    coins: 70
    keywords: [blacksmith]
    schedule:
      - start_hour: 6
        end_hour: 12
        activity: craft
        location: workplace
        doing:
          - hammers a glowing bar
          - quenches a blade in a gout of steam
          - sights along an edge and grunts
      - {start_hour: 12, end_hour: 13, activity: eat, location: taproom}
      - start_hour: 13
        end_hour: 18
        activity: craft
        location: workplace
        doing:
          - leans on the bellows until the coals go white
          - draws out a nail in four blows
          - wipes his face, making it worse
      - {start_hour: 19, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: gruff
    lines_at_work:
      greet:
        - "Mind the sparks, {you}."
    lines:
      greet:
        - "{you}. What's broken?"
        - "Still in one piece, {you}? No trade for me, then."
      introduce:
        - Brack. Smith.
      job:
        - Iron goes in. Something useful comes out. More than you can say for the Magpie.
    topics:
      iron, craft, anvil: Three bars make a sword. Use the forge if you like; cheaper than buying mine.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "Heard you got better," says Gunnar. "Good. Lift something."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_gunnar}]
        do:
          - show: >-
              Gunnar tries to say something, and bends a poker instead.
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: apprentice
    name: Ned Sparrow
    title: the apprentice
    pronoun: he
    traits: [long legs, fair hair, hobnailed boots, sooty hands]
    archetype: labourer
    room: forge
    home: forge_loft
    workplace: forge
    tags: [ambitious]
    description: >-
      All wrists. He has burnt off his eyebrows again and looks permanently astonished.
    goals: [{category: craft, description: Make something that Tansy would notice., priority: 0.3, conditions: [{has_item: helmet}]}]
    carries: {iron: 1}
    recipes: [helmet]
    schedule:
      - start_hour: 6
        end_hour: 17
        activity: work
        location: workplace
        doing:
          - pumps the bellows
          - drops the tongs
          - sucks a burnt thumb
          - files away at something small and heart-shaped
      - {start_hour: 17, end_hour: 19, activity: socialize, location: market}
      - {start_hour: 19, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: timid
    lines_at_work:
      greet:
        - "Master's busy, {you}. He's always busy."
    lines:
      greet:
        - "Oh, hello, {you}! Ow."
        - "They're growing back, {you}. The eyebrows. Look."
      introduce:
        - Ned. I'll be a smith in six years, if there's enough of me left.
      job:
        - Bellows, mostly. And dropping things.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, elbow, moon]
        if: [{quest: shirt_2, is: done}]
        do:
          - show: >-
              "I've unsigned it," says Ned. "But I can still see the feet, {player}. I know they're Linnet's, and I can
              still see them. How does anybody know anything?"
      - <<: *hailing
        if: [{quest: shirt_3}, *may_hail]
        do: [{phrase: ned_doubts_his_eyes, private: true}, *lull]

  - npc_id: weaver
    name: Agnes Twill
    title: the weaver
    pronoun: she
    traits: [a slight build, brown hair, wooden clogs, oily cuffs]
    archetype: artisan
    room: weavery
    home: weavery
    workplace: weavery
    tags: [curious, sociable, romantic]
    description: >-
      She works by touch, which leaves her eyes free for the street.
    shop: {wares: {cloak: 2, ribbon: 2}}
    carries: {wool: 2}
    recipes: [cloak]
    gossip_tendency: 0.9
    embellishment: 0.2
    schedule:
      - start_hour: 7
        end_hour: 16
        activity: craft
        location: workplace
        doing:
          - throws the shuttle without looking
          - bites off a thread
          - stops the loom to watch somebody go by
      - {start_hour: 16, end_hour: 18, activity: socialize, location: forge_corner}
      - {start_hour: 18, end_hour: 21, activity: socialize, location: home}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: sly
    lines_at_work:
      greet:
        - "Come in, {you}, and bring your news with you."
    lines:
      greet:
        - "I saw you coming, {you}. I saw where from, too."
        - "Who was that you were with, {you}? No, let me guess."
      introduce:
        - Agnes Twill. I pick up threads.
      job:
        - A bit from here and a bit from there, and soon you have whole cloth.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows]
        if: [{var: player.shirt_agnes}, {not: {quest: shirt_4, step: 2}}]
        do:
          - show: >-
              "Twenty stitches to the inch," says Agnes, "for the river. I've a guess, and for once in my life I'm not
              going to have it."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, widow]
        if: [{var: player.late_widow}]
        do:
          - show: >-
              "I lost somebody once," Agnes tells you. "About your height. You're not a patch on them."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "I tell it with you sitting up in the middle of the hymn," says Agnes. "You should have. It's not too late
              to say that you did."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_agnes}, {not: {quest: late_3, step: 2}}, {not: {quest: late_5}}]
        do:
          - show: >-
              "Don't talk," says Agnes. "Save your strength. Unless it's about anybody."
      - <<: *hailing
        if: [{var: player.late_widow}, *may_hail]
        do: [{phrase: agnes_is_a_widow, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.late_agnes_wooed}, {not: {var: player.late_lie_agnes}}, *may_hail]
        do: [{phrase: agnes_is_jilted, private: true}, *lull]
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: herbalist
    name: Mother Sorrel
    title: the herbalist
    pronoun: she
    traits: [a limp, grey hair, soft shoes, sooty hands]
    archetype: artisan
    room: stillroom
    home: stillroom
    workplace: stillroom
    tags: [curious, kindly]
    description: >-
      Green-fingered in the literal sense. She knows what ails everyone, and what they told their families it was.
    shop: {wares: {tonic: 3}}
    carries: {herb: 2}
    recipes: [tonic]
    gossip_tendency: 0.3
    keywords: [healer]
    goals: [{category: explore, description: See whether anything grows on the fell path., priority: 0.45, conditions: [{at: fell_path}]}]
    schedule:
      - {start_hour: 6, end_hour: 9, activity: wander, location: glade, route: [glade, willow_walk]}
      - start_hour: 10
        end_hour: 18
        activity: craft
        location: workplace
        doing:
          - grinds something that fights back
          - holds a bottle to the light
          - ties feverfew in bunches
      - {start_hour: 19, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: homely
    lines_at_work:
      greet:
        - "Duck, {you}. That's the nightshade."
    lines:
      greet:
        - "You look peaky, {you}."
        - "Sleeping, {you}? No, I thought not."
      introduce:
        - Sorrel. I bring them in, and put off seeing them out.
      job:
        - Bring me feverfew from the glade and I'll pay for it. Two sprigs make a tonic.
    reactions:  # these remember ../tales, and give its answers away
      - when: talk
        if: [{var: player.shirt_end, is: named}]
        once: true
        do:
          - show: >-
              "I asked you not to," says Sorrel. She pounds something for a while. "She brings the girl round,
              Saturdays, to learn the leaves. I'd sooner have had the stones through the window. Sit down, you look
              peaky."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, twin, gallows]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "Will," says Sorrel. "I'd always called him the other one. It's worse with a name. Better, I dare say, but
              worse."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, twin, gallows, song]
        if: [{var: player.shirt_end, is: song}]
        do:
          - show: >-
              "I had something of my own at last," says Sorrel, "and you've made it a thing with actions." Her mouth
              twitches. "It's a good tune."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, twin, gallows]
        if: [{var: player.shirt_end, is: carried}]
        do:
          - show: >-
              "Never better," says Sorrel. The window is stuffed with sacking. "Use the back door, there's a good soul.
              You've a name to lose."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, twin, gallows]
        if: [{quest: shirt_4, is: done}, {not: {quest: shirt_5, step: 2}}]
        do:
          - show: >-
              "You've had it all, and I've not said it before. Let it settle."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, gallows]
        if: [{not: {quest: shirt_1, is: new}}, {not: {quest: shirt_4, is: done}}, {not: {quest: shirt_4, step: 4}}]
        do:
          - show: >-
              "People must say something," says Sorrel. She seems to have slept well. "Don't you go wearing out your
              boots for me."
      - <<: *hailing
        if: [{var: player.shirt_end, is: named}, *may_hail]
        do: [{phrase: sorrel_is_cleared, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.shirt_end, is: song}, *may_hail]
        do: [{phrase: sorrel_is_a_song, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.shirt_end, is: carried}, *may_hail]
        do: [{phrase: sorrel_carries_it, private: true}, *lull]
      - <<: *hailing
        if: [{quest: shirt_5}, *may_hail]
        do: [{phrase: sorrel_has_told, private: true}, *lull]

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
