x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: reeve
    name: Reeve Avery
    title: the reeve
    pronoun: he
    traits: [a heavy build, grey hair, heeled boots, inky fingers]
    archetype: gentry
    room: manor_hall
    home: manor_study
    workplace: manor_hall
    tags: [ambitious, greedy, cowardly]
    description: >-
      A chain of office, a fine coat turned at the cuffs, and a way of starting when anyone mentions the bridge.
    carries: [study_key]
    coins: 70
    keywords: [aldous]
    schedule:
      - start_hour: 8
        end_hour: 12
        activity: work
        location: workplace
        doing:
          - adds up a column twice and likes neither answer
          - seals a letter with a great deal of wax
          - straightens a portrait to cover more of the wall
      - {start_hour: 12, end_hour: 14, activity: eat, location: taproom}
      - {start_hour: 14, end_hour: 17, activity: socialize, location: square}
      - {start_hour: 18, end_hour: 22, activity: work, location: manor_study}
      - {start_hour: 23, end_hour: 7, activity: sleep, location: home}
    voice: posh
    lines:
      greet:
        - "Yes, yes, {you}. Is it parish business?"
        - "Be brief, {you}."
      introduce:
        - Aldous Avery. My father was reeve of this parish, and I was bred to it.
      job:
        - I keep the peace and the accounts. Both are in perfect order.
    topics:
      bridge, fund, strongbox: The matter is in hand. Stone is very dear just now.
    reactions:  # these remember ../tales, and give its answers away
      - when: command
        verbs: [blackmail, canvass]
        if: [{var: player.peg_reeve}]
        do:
          - say: You have my nightcap on that line already, {player}. If it is votes that you want, send word by the laundry.
          - show: A candidate can 'look pegs' in West Street, and have the line bring out the vote.
      - when: ask
        words: [bridge, fund, arch, mason, stone, cards, hat]
        if: [{var: player.creditor_end, is: truth}]
        do:
          - show: >-
              "I lost it at cards," says Avery. "I find that I can say it quite quickly now. Would you care to see the
              hat?"
      - when: ask
        words: [bridge, fund, arch, mason, stone, cards]
        if: [{var: player.creditor_end, is: arch}]
        do:
          - show: >-
              "They cheer me for my thrift," says Avery. "I have tried to stop them. Not very hard."
      - when: ask
        words: [bridge, fund, arch, mason, stone, cards]
        if: [{var: player.creditor_end, is: wages}]
        do:
          - show: >-
              "Three more years," says Avery. "But I have been shown how to lift, and it appears that one bends the
              knees."
      - when: ask
        words: [bridge, fund, arch, mason, stone, cards]
        if: [{quest: creditor_2}, {not: {quest: creditor_2, step: 3}}]
        do:
          - show: >-
              Avery puts his hands behind him. "You have seen where it is. I would rather not say it twice."
      - when: ask
        words: [effie, maid, wages]
        if: [{any: [{var: player.creditor_end, is: wages}, {var: player.creditor_end, is: truth}]}]
        once: true
        do:
          - show: >-
              "She has a mother," says Avery. "Six years in the house, and it had not occurred to me that she would have
              one."
      - when: ask
        words: [overcombe, saltby, josias, grandfather, deed, letters]
        if: [{var: player.stones_deed, is: sold}]
        do:
          - show: >-
              "I understood that I had paid not to have this conversation."
      - when: ask
        words: [overcombe, saltby, josias, grandfather, deed, letters]
        if: [{var: player.stones_told, at_least: 9}]
        do:
          - show: >-
              "I only posted them," says Avery. "One does what one's father did. It never occurred to me that they were
              FROM anybody."
      - when: ask
        words: [annis, tib, flood, weir, oath, lantern]
        if: [{var: player.tuppence_end, is: stone}]
        do:
          - show: >-
              "You have had it read out on the green. I cannot think what there is left to ask."
      - when: ask
        words: [annis, tib, flood, weir, oath, lantern]
        if: [{quest: tuppence_3, is: done}]
        do:
          - show: >-
              Avery looks to see who is near. "I was nineteen," he says. "I find that I say that a good deal."
      - when: ask
        words: [annis, tib, flood, weir, oath]
        if: [{not: {quest: tuppence_3, step: 3}}]
        do:
          - show: >-
              "A tragic night. My account is in the chapel, and I never discuss it." He has dropped his pen.
      - <<: *hailing
        if: [{var: player.creditor_end, is: truth}, *may_hail]
        do: [{phrase: avery_has_owned_up, private: true}, *lull]

  - npc_id: lady
    name: Lady Cecily
    title: the reeve's sister
    pronoun: she
    traits: [long legs, fair hair, heeled boots]
    archetype: gentry
    room: orchard
    home: manor_hall
    workplace: orchard
    tags: [sociable, kindly]
    description: >-
      She keeps bees, and a veil, and her own counsel about where the pictures went.
    shop: {wares: {honey: 3, apple: 4}, buys: false}
    carries: {veil: 1}
    schedule:
      - start_hour: 8
        end_hour: 13
        activity: trade
        location: workplace
        doing:
          - tells the bees the news, in a low voice
          - lifts out a dripping comb
          - puffs smoke at a hive
      - {start_hour: 14, end_hour: 17, activity: socialize, location: market}
      - {start_hour: 17, end_hour: 19, activity: worship, location: chapel}
      - {start_hour: 22, end_hour: 7, activity: sleep, location: home}
    voice: posh
    lines:
      greet:
        - "Good {daytime}, {you}. Do not flap."
        - "You may walk with me, {you}, if you have anything to tell."
      introduce:
        - Cecily Avery. I am the one with the chin.
      job:
        - I keep bees. Somebody in the family ought to make something.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [overcombe, susan, josias, bee book, fever]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "Susan had a squint, and could walk on her hands. It came to me with the bell, as Grandmamma's teapot did.
              I miss her dreadfully."
      - when: ask
        words: [overcombe, susan, josias, bee book, fever]
        if: [{var: player.stones_told, at_least: 5}, {var: player.stones_book, is: shared}]
        do:
          - show: >-
              "She took the men soup," says Lady Cecily. "I keep coming back to that. I should have taken them soup."
      - when: ask
        words: [overcombe, susan, josias, bee book, fever]
        if: [{var: player.stones_told, at_least: 5}]
        do:
          - show: >-
              "The thread has been broken, so you know more than I do. I have told the bees what I think of you."

  - npc_id: maid
    name: Effie
    title: the housemaid
    pronoun: she
    traits: [a slight build, brown hair, soft shoes, sooty hands]
    archetype: labourer
    room: manor_hall
    home: cottages
    workplace: manor_hall
    tags: [curious]
    description: >-
      She has not been paid since spring, and takes it out in information.
    gossip_tendency: 0.8
    coins: 2
    schedule:
      - start_hour: 6
        end_hour: 16
        activity: work
        location: workplace
        doing:
          - dusts a keyhole very thoroughly
          - counts the spoons, and counts them again
          - beats a rug as though it were the reeve
      - {start_hour: 16, end_hour: 18, activity: socialize, location: forge_corner}
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: timid
    lines_at_work:
      greet:
        - "Wipe your feet, {you}, please."
    lines:
      greet:
        - "I shouldn't be seen talking, {you}. What is it?"
        - "If anybody asks, {you}, I'm fetching something."
      introduce:
        - Effie. I do for the Averys.
      job:
        - I dust. There's less to dust every month.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [bridge, fund, wages, letter, creditor]
        if: [{any: [{var: player.creditor_end, is: wages}, {var: player.creditor_end, is: truth}]}]
        do:
          - show: >-
              "Paid," says Effie. "I made him write it on the good paper."
      - when: ask
        words: [bridge, fund, wages, letter, creditor]
        if: [{var: player.creditor_end, is: arch}]
        do:
          - show: >-
              "Eleven of those stones are mine," says Effie. "I go down on my half day, and sit on them."
      - when: talk
        if:
          - {any: [{var: player.creditor_end, is: wages}, {var: player.creditor_end, is: truth}]}
          - {not: {quest: stones_9}}
        once: true
        do: [{phrase: effie_is_paid, private: true}]
      - <<: *hailing
        if: [{any: [{var: player.creditor_end, is: wages}, {var: player.creditor_end, is: truth}]}, *may_hail]
        do: [{phrase: effie_is_paid, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.creditor_end, is: arch}, *may_hail]
        do: [{phrase: effie_is_unpaid, private: true}, *lull]
      - <<: *hailing
        if: [{quest: creditor_2, step: 3}, *may_hail]
        do: [{phrase: effie_waits, private: true}, *lull]

  - npc_id: veteran
    name: Corporal Stump
    title: the old soldier
    pronoun: he
    traits: [a limp, grey hair, hobnailed boots, oily cuffs]
    archetype: idler
    room: forge_corner
    home: almshouse
    workplace: forge_corner
    tags: [brave]
    description: >-
      One leg, one medal, and one battle, which grows.
    embellishment: 0.3
    schedule:
      - start_hour: 8
        end_hour: 18
        activity: socialize
        location: workplace
        doing:
          - draws a battle in the dust with his crutch
          - polishes his medal
          - inspects a passing hen
      - {start_hour: 18, end_hour: 23, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 7, activity: sleep, location: home}
    voice: soldierly
    lines:
      greet:
        - "Halt, {you}. Carry on."
        - "Shoulders back, {you}."
      introduce:
        - Stump. Corporal. I was at the Ford, you know.
      job:
        - Retired. I advise on wars, from this block.
    topics:
      fighting, fight, weapons, sword: Consider your man first. There's a cudgel going spare in the guardhouse. And run when you're half dead, not after.
      ogre, giant: Sword, jerkin and iron cap, and a pie in your pocket. Catch him at the pasture, where folk can see.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, committee, roof]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "Fell, and got up again," says Stump. "We had a lot of that at the Ford. Generally when the cook-wagon
              came."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, committee, roof]
        if: [{not: {quest: late_1, is: new}}]
        do:
          - show: >-
              "Careless talk," says Stump, and taps his nose. "Your orders are to lie down. I shall be with you in
              spirit, at the ham."
