x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: baker
    name: Hob Crumpton
    title: the baker
    pronoun: he
    traits: [a heavy build, brown hair, wooden clogs, floury hands]
    archetype: artisan
    room: bakery
    home: bakery_loft
    workplace: bakery
    tags: [diligent]
    description: >-
      White to the eyebrows and round as his own cottage loaf. He has been tired since he was eleven.
    shop: {wares: {bread: 6, flour: 2}}
    carries: {flour: 3}
    recipes: [bread]
    schedule:
      - start_hour: 2
        end_hour: 13
        activity: craft
        location: workplace
        doing:
          - thumps a heap of dough until it gives in
          - slides a row of loaves from the oven
          - knocks on a loaf and listens to the answer
          - sneezes, and briefly disappears
      - {start_hour: 13, end_hour: 14, activity: eat, location: taproom}
      - {start_hour: 14, end_hour: 18, activity: socialize, location: taproom}
      - {start_hour: 19, end_hour: 2, activity: sleep, location: home}
    voice: hearty
    lines:
      greet:
        - "Have I flour on my nose, {you}? I generally have."
        - "You look like you could do with a bun, {you}."
      introduce:
        - Hob Crumpton. If you've eaten here, you've met my work.
      job:
        - Up at two, bed at seven, and bread in between.
    topics:
      miller, flour: Twelve pounds to the stone, that man gives. I've weighed it.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [nan, annis, tib, flood, weir, pennies, lantern]
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
        do:
          - show: >-
              "I've to face her in the morning," says Hob. "I've made eleven buns, and there's not one that'll do."
      - when: ask
        words: [nan, beggar]
        if: [{quest: tuppence_5}]
        once: true
        do:
          - show: >-
              "I go round by the market, so as not to pass her," says Hob. "Thirty years. It's no distance."
      - when: talk
        if: [{var: player.tuppence_end, is: bread}]
        once: true
        do:
          - show: >-
              You put the two pennies in his hand, and tell him what she wants for them. Hob looks at them for a long
              time. It is the first time that they have ever come back.
          - show: >-
              "A bun," he says. "Is that all? Did she say currants?" Then he sits down where he is, puts his apron
              over his head, and stays there. You stand so that nobody can see.
      - when: talk
        if: [{var: player.tuppence_end, is: stone}]
        once: true
        do:
          - show: >-
              Hob's knuckles are raw from scrubbing a word off his door. "No, you did right," he says. "It's queer. I've been sick with
              fright of this for thirty years, and it's only people not saying good morning."
      - when: ask
        words: [annis, tib, flood, weir, pennies, lantern]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "I slept till four on Tuesday," says Hob. "Burnt the lot. I've never been so happy to see a black loaf."
      - when: ask
        words: [nan]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        once: true
        do:
          - show: >-
              "She finds fault with the bun," says Hob, shining. "Every morning."
      - when: ask
        words: [annis, tib, flood, weir, pennies, lantern]
        if: [{quest: tuppence_5, is: done}]
        do:
          - show: >-
              "So it goes on," says Hob. "Well. I'm up anyway." He has two pennies ready in his apron.
      - when: talk
        if: [{quest: tuppence_5}]
        once: true
        do:
          - show: >-
              For once Hob does not offer you a bun. "Whatever you tell her," he says, "don't make me out better than I
              was."
      - when: ask
        words: [annis, tib, flood, weir, pennies, lantern]
        if: [{quest: tuppence_5}]
        do:
          - show: >-
              "You've had all there is, {player}. It's not much, is it, to have taken up so much room?"
      - <<: *hailing
        if:
          - {any: [{quest: tuppence_5}, {all: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_fresh}]}]}
          - *may_hail
        do: [{phrase: hob_has_confessed, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.tuppence_end, is: bread}, *may_hail]
        do: [{phrase: hob_is_forgiven, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.tuppence_end, is: stone}, {not: {var: player.tuppence_fresh}}, *may_hail]
        do: [{phrase: hob_is_known, private: true}, *lull]
      - <<: *hailing
        if: [{any: [{var: player.tuppence_end, is: captain}, {var: player.tuppence_end, is: sold}]}, *may_hail]
        do: [{phrase: hob_still_pays, private: true}, *lull]

  - npc_id: baker_girl
    name: Tansy Crumpton
    title: the baker's daughter
    pronoun: she
    traits: [a slight build, fair hair, soft shoes, floury hands]
    tags: [kindly]
    archetype: shopkeeper
    room: market
    home: bakery_loft
    workplace: market
    description: >-
      Flour on her cuffs and shadows under her eyes. She smiles at nothing rather often.
    shop: {wares: {bread: 5}, buys: false}
    schedule:
      - start_hour: 8
        end_hour: 17
        activity: trade
        location: workplace
        doing:
          - stacks loaves into a pyramid
          - yawns behind her hand
          - gazes off toward the gate and gives the wrong change
      - {start_hour: 17, end_hour: 19, activity: eat, location: home}
      - {start_hour: 21, end_hour: 24, activity: socialize, location: crypt}
      - {start_hour: 0, end_hour: 7, activity: sleep, location: home}
    voice: timid
    lines:
      greet:
        - "Oh! I was miles away, {you}."
        - "Did you want something, {you}? I wasn't watching the forge."
      introduce:
        - Tansy. I mind Father's stall.
      job:
        - I sell the bread, and I go to bed early. Very early. Ask anyone.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, whisper]
        if: [{var: player.shirt_tansy}, {not: {quest: shirt_4, step: 2}}, {not: {quest: shirt_5, step: 2}}]
        do:
          - show: >-
              "I do get things the wrong way round," says Tansy. "But it's all the same words, so I never see that it
              can matter."
