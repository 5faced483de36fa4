x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: chandler
    name: Silas Grice
    title: the chandler
    pronoun: he
    traits: [a slight build, black hair, heeled boots, inky fingers]
    archetype: shopkeeper
    room: chandlery
    home: chandlery_rooms
    workplace: chandlery
    tags: [greedy, ambitious]
    description: >-
      A dry, neat man who looks at you as if totting you up and finding a small mistake.
    shop: {wares: {lantern: 2, candle: 5, rope: 2, sack: 3, cudgel: 2, onion: 3}, markup: 1.8}
    coins: 120
    keywords: [merchant]
    goals: [{category: ambition, description: Put by enough to buy the mill., priority: 0.3, conditions: [{coins: 200}]}]
    schedule:
      - start_hour: 7
        end_hour: 19
        activity: trade
        location: workplace
        doing:
          - rubs out a price and chalks a higher one
          - bites a coin, and looks disappointed that it is good
          - dusts his scales with great tenderness
          - runs a finger down the ledger, smiling
      - {start_hour: 19, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: sly
    lines_at_work:
      greet:
        - "Buying, {you}, or only wearing out the floor?"
        - "Ah, {you}. Cash, I hope."
    lines:
      greet:
        - "I am not open, {you}, but I could be."
        - "I have you down for something, {you}. I shall look it up."
      introduce:
        - Silas Grice. I buy anything and I sell everything.
      job:
        - I supply wants. Where there are none, I supply those too.
    topics:
      scales, weights: Tested yearly. By me.
    reactions:
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_haul}]
        do:
          - show: >-
              "I let a room. I do not ask what for," says Silas. "But that snuffer was solid silver, nearly."

  - npc_id: chandler_wife
    name: Prudence Grice
    title: the chandler's wife
    pronoun: she
    traits: [long legs, black hair, heeled boots]
    archetype: idler
    room: market
    home: chandlery_rooms
    workplace: high_street
    tags: [curious, vengeful]
    description: >-
      Upright, buttoned to the chin, and never more than a yard from a window.
    wears: [locket]
    gossip_tendency: 1.0
    embellishment: 0.4
    coins: 25
    schedule:
      - {start_hour: 7, end_hour: 8, activity: worship, location: chapel}
      - start_hour: 8
        end_hour: 12
        activity: socialize
        location: market
        doing:
          - prices everything and buys nothing
          - lowers her voice so that it carries further
      - {start_hour: 12, end_hour: 13, activity: eat, location: home}
      - start_hour: 13
        end_hour: 18
        activity: socialize
        location: square
        doing:
          - notes who is talking to whom
          - draws a very small bucket of water, very slowly
      - {start_hour: 18, end_hour: 21, activity: socialize, location: weavery}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: posh
    lines:
      greet:
        - "I was just speaking of you, {you}."
        - "One hears such things, {you}."
      introduce:
        - Mistress Grice. I am not one to talk.
      job:
        - Somebody must take an interest in how people behave.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "I said from the first that there was nothing in it," says Prudence. She has left a jelly at the mill, and
              would die if you knew.
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows]
        if: [{var: player.shirt_prudence}]
        do:
          - show: >-
              "I repeated exactly what I was told," says Prudence, "allowing for what was meant."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, deer, broth]
        if: [{var: player.late_broth}]
        do:
          - show: >-
              "Are you keeping warm? Are you out of draughts?" says Prudence. "You must live for years and years."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, deer]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "In my day," says Prudence, "when people were buried, they had the manners to abide by it."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, deer]
        if: [{var: player.late_prudence}, {not: {quest: late_3, step: 2}}, {not: {quest: late_5}}]
        do:
          - show: >-
              "I am bearing up," says Prudence. "Black has always been kind to me."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: pedlar
    name: Marten Vole
    title: the pedlar
    pronoun: he
    traits: [a limp, black hair, hobnailed boots, inky fingers]
    archetype: shopkeeper
    room: east_gate
    home: inn_rooms
    workplace: market
    tags: [sociable, romantic]
    description: >-
      All pockets. He carries ribbons out to the gate and the farms, and carries everything that he hears back to
      the Magpie.
    shop: {wares: {ribbon: 4, thimble: 1, candle: 2, ring: 2}}
    gossip_tendency: 0.9
    keywords: [merchant, peddler]
    schedule:
      - start_hour: 7
        end_hour: 11
        activity: trade
        location: east_gate
        doing:
          - shakes out a fistful of ribbons
          - rearranges his tray so that the rust is underneath
          - passes the time of day with the guard
      - {start_hour: 11, end_hour: 13, activity: trade, location: farmyard}
      - {start_hour: 14, end_hour: 17, activity: trade, location: workplace}
      - {start_hour: 17, end_hour: 23, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: sly
    lines:
      greet:
        - "Ribbons, {you}? Thimbles? Information?"
        - "You have a lucky face, {you}. It needs a hat."
      introduce:
        - Marten Vole, dealer in small necessities.
      job:
        - I walk to the gate, I walk to the market, I walk to the bar. It's a living.
    reactions:
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_end, is: trade}]
        do:
          - show: >-
              "I sell ribbons," says Vole. "I am told that I look ten years younger. Have you started your book yet?"
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_end, is: paid}]
        do:
          - show: >-
              "All found, thank you, and all in order." Vole looks you over, as if for somewhere to tie a ticket.
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_end, is: watch}]
        do:
          - show: >-
              "Eleven years, and never a thimble that did not get home," says Vole. "See how they like plain thieves."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_end}]
        do:
          - show: >-
              "Was it the goodwill?" says Vole. "Is there a second book? There must have been SOMETHING in it for
              you."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_haul}]
        do:
          - show: >-
              "I have mislaid a little reading matter," says Vole pleasantly. "It will turn up. I have somebody on
              it."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{not: {quest: lost_1, is: new}}]
        do:
          - show: >-
              "People will be careless," says Vole, "and I will be lucky. My offer stands. A third."

  - npc_id: thief
    name: Pim
    title: the stable lad
    pronoun: he
    traits: [a slight build, red hair, soft shoes, a smell of the byre]
    archetype: labourer
    room: hayloft
    home: hayloft
    workplace: stable
    tags: [light_fingered, cowardly]
    description: >-
      Thin, quick and innocent-looking, with hay in his hair and something clinking in his shirt.
    coins: 3
    schedule:
      - start_hour: 12
        end_hour: 18
        activity: work
        location: workplace
        doing:
          - forks straw without enthusiasm
          - whispers to a horse
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - start_hour: 22
        end_hour: 4
        activity: wander
        location: square
        route: [square, market, high_street, west_street]
        doing:
          - keeps to the shadows, whistling innocently
          - tries a shutter, just to see
          - counts something in his palm
      - {start_hour: 4, end_hour: 11, activity: sleep, location: home}
    voice: timid
    lines:
      greet:
        - "It wasn't me, {you}. Oh. Hello."
        - "Hold your horse, {you}? Hold your purse?"
      introduce:
        - Pim. Just Pim. I found the name.
      job:
        - I muck out. And I tidy up things that people leave lying about in their pockets.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, brother, ears, spectacles]
        if: [{var: player.late_brother, is: kept}]
        do:
          - show: >-
              "I've told everyone you're the bad one of the family," says Pim happily. "They can't get over it."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, brother, legacy, spectacles]
        if: [{var: player.late_end, is: pim}]
        do:
          - show: >-
              "I'm an heir," says Pim. "I keep checking. You can die again any time you like, I'd do it for nothing."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, brother, ears, spectacles]
        if: [{var: player.late_brother, is: lost}]
        do:
          - show: >-
              "They're just ears," says Pim. He has pulled his cap down over them.
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, brother, ears]
        if: [{var: player.late_lie_pim}, {not: {quest: late_3, step: 2}}, {not: {quest: late_5, step: 2}}]
        do:
          - show: >-
              "What was she like?" says Pim. "Our mam? You needn't say now. Only before you go."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "I was looking at your boots all through the prayers," says Pim. "I'm glad, though. Mostly."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_pim}, {not: {quest: late_3, step: 2}}, {not: {quest: late_5, step: 2}}]
        do:
          - show: >-
              "I've got a sniff, a gulp and a sort of moo," says Pim. "Say which you want."
