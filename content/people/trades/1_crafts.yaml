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
