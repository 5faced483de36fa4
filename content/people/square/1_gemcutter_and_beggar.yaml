x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: gemcutter
    name: Ysolde
    title: the gem-cutter
    pronoun: she
    traits: [a slight build, grey hair, soft shoes, inky fingers]
    archetype: fixture
    room: lapidary
    home: lapidary
    workplace: lapidary
    tags: [mentor]
    description: >-
      Small, old and wide awake, with a lens screwed into one eye. They say that nobody has ever seen her sleep, or seen
      her surprised.
    shop: {wares: {ring: 6}, buys: true}
    coins: 80
    health: 60
    gossip_tendency: 0.2
    keywords: [gemcutter, jeweller, mentor]
    voice: sly
    lines_at_work:
      greet:
        - "Come in, {you}. The stones said that you might."
        - "Mind the trays, {you}. Some of them bite."
    lines:
      greet:
        - "Turn to the light, {you}. Yes. I thought so."
        - "You are a minute later than I expected, {you}."
      introduce:
        - Ysolde. I cut stones, and the stones do the rest.
      job:
        - "A rumour is a stone, {you}. I only show people where to strike it."
    topics:
      stones, pebbles, wheel: Every mind has a grain. Go with it, and you can put anything in there.
      gem, gems: Set it in a ring, put the ring on a finger, and the head above that finger is yours to read and to furnish.
      ring, rings: A stone on its own gets noticed. Nobody looks twice at a ring.
      sleep: I tried it. One misses things.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [annis]
        if: [{quest: tuppence_2, is: done}]
        do:
          - show: >-
              "I took out what she could not carry," says Ysolde. "Nobody asked me whether it was true. They seldom do."
      - when: ask
        words: [sleep]
        if: [{var: player.stones_end}, {not: {var: player.stones_end, is: partner}}]
        do: [{show: '"I have taken it up again," says Ysolde. "One does miss things. I find that they keep."'}]
      - when: ask
        words: &her_past
          [overcombe, abel, saltby, fever, wall, letter, letters, mam, izzy, pews, neighbours, crowded, brother,
           mother, ogre, hermit, dance, tray, rash, fib]
        if: [{var: player.stones_end, is: pebble}]
        do:
          - show: >-
              "Nothing that you need trouble about," says Ysolde, with a fondness that you have done nothing to earn.
      - when: ask
        words: *her_past
        if: [{var: player.stones_end, is: partner}]
        do:
          - show: >-
              "We have closed that account, partner." She looks at your coat, and then goes back to her work.
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 10}]
        do:
          - show: >-
              "I am up to the ninth letter. Herring has gone to a penny." She yawns, and is rather proud of it. "I take
              one a night, like a powder. Abel has the ones with pictures."
      - when: ask
        words: *her_past
        if:
          - {var: player.stones_told, at_least: 9}
          - &no_scene_due
            not: {any: [{quest: stones_3, step: 4}, {quest: stones_6, step: 3}, {quest: stones_6, step: 4},
              {quest: stones_8, step: 4}, {quest: stones_10, step: 3}]}
        do:
          - show: >-
              "You smell of the crypt, and you look like somebody with a surprise. Do not. Not until it is in your
              hand."
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 8}, *no_scene_due]
        do:
          - show: >-
              "Paper, {player}. In her writing. Until then I have no brother, and there is an ogre on the fell."
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 7}, *no_scene_due]
        do:
          - show: >-
              "I have heard him every week for sixty years, and thought, that is how Abel called the cows. One thinks
              all sorts of things. If it is, he has come to accuse me. Go and let him."
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 6}, *no_scene_due]
        do:
          - show: >-
              "You have had the worst of me. Now find out who is in my mother's house."
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 5}, *no_scene_due]
        do:
          - show: >-
              "Three cartloads. I knew them all, and I had to hear each one go by. Who began it? Oh, everybody said so."
              She has picked up a stone that is already finished.
      - when: ask
        words: *her_past
        if: [{var: player.stones_told, at_least: 3}, *no_scene_due]
        do:
          - show: >-
              "Forty, and I am what is left. Do not tell me what it looks like now. Find out the rest, and then tell me
              all at once."
      - when: ask
        words: [overcombe, abel, saltby, fever, wall, letter, letters, mam, izzy, pews, neighbours, crowded]
        if: [{var: player.stones_told, at_least: 1}, *no_scene_due]
        do:
          - show: >-
              "You have good ears," says Ysolde. "I shall not help you, and I shall not stop you. I have often wondered
              which I would do."
      - <<: *hailing
        if: [{any: [{var: player.stones_end, is: bell}, {var: player.stones_end, is: hearth}]}, *may_hail]
        do: [{phrase: ysolde_sleeps, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_end, is: partner}, *may_hail]
        do: [{phrase: ysolde_has_a_partner, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_end, is: pebble}, *may_hail]
        do: [{phrase: ysolde_remembers_for_two, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_told, at_least: 8, at_most: 9}, *may_hail]
        do: [{phrase: ysolde_wants_it_in_writing, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_told, at_least: 6, at_most: 7}, *may_hail]
        do: [{phrase: ysolde_has_owned_the_fib, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.stones_told, at_least: 3, at_most: 5}, *may_hail]
        do: [{phrase: ysolde_is_what_is_left, private: true}, *lull]

  - npc_id: beggar
    name: Old Nan Tuppence
    title: the beggar
    pronoun: she
    traits: [a limp, grey hair, soft shoes]
    archetype: fixture
    room: square
    home: square
    workplace: square
    description: >-
      A heap of shawls with two bright eyes in it. She has sat against the well for thirty years, and nothing has
      crossed the square without her leave.
    gossip_tendency: 1.0
    coins: 2
    voice: crone
    lines_at_work:
      greet:
        - "Sit by me, {you}. I'm cheaper than the Magpie and better informed."
    lines:
      greet:
        - "Come and ask me the news, {you}. It's going stale."
        - "I heard you coming, {you}. I heard why, too."
      introduce:
        - Nan Tuppence, dearie. I sleep with my eyes open, so I'm told everything twice.
      job:
        - I sit. You'd be amazed what comes to a person who sits.
    topics:
      help, advice, start, should: Ask folk for the news, and about each other. Then go and see Ysolde, under the blue lamp.
      fame, famous, name, reputation: It's not what you do, it's who's looking. Thump a bandit by the gate and you'll see.
      thistlecombe, village: Forty of us, and eighty ears.
      well: Sweet water and no secrets.
      bowl, pennies, message, paper: Look in the bowl yourself, dearie. I've looked till I'm tired.
    reactions:
      - when: ask
        words: [hob, baker]
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
        once: true
        do:
          - show: >-
              "I shall have to forgive him, I suppose," says Nan. "Tomorrow. I've only just found out what for."
      - when: ask
        words: [mordecai, sexton, brother]
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
        once: true
        do:
          - show: >-
              "Mord," says Nan. "That long streak of misery is little Mord. Give me a minute, dearie."
      - when: ask
        words: [dirty work, crooked work, lye, washerwoman]
        do:
          - show: '"Dirty things go to Mrs Lye, dearie," says Nan. "West Street. Get yourself a bad name, and look in her pegs."'
      - when: word
        words: [annis, tib, flood]
        if: [{not: {quest: tuppence_5, is: done}}]
        do:
          - show: '"Before my time, dearie," says Nan, and her right hand closes and pulls, twice, on nothing at all.'
      - when: ask
        words: [tib, sister]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "She could whistle through that gap. Mother said it would fetch the devil, and it only ever fetched the
              cows." Nan tries it herself. "It comes back in bits, dearie. I have a cry, and then I want the next bit."
      - when: ask
        words: [annis, flood]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "That's me," says Nan. "It pinches, like anything that's been put away thirty years. I was awake,
              {player}. I say it over, last thing, and then I'm not."
      - when: ask
        words: [hob, baker]
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {not: {var: player.tuppence_fresh}}
        once: true
        do:
          - show: >-
              "He stands there with his cap off, waiting for me to forgive him again. I did it the once, properly. Now I
              just tell him when the bun's dry."
      - when: ask
        words: [mordecai, sexton, brother]
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {not: {var: player.tuppence_fresh}}
        once: true
        do:
          - show: >-
              "Thirty years he passed me with that spade, and said, Morning. My own brother. And he spelt me right on
              the stone, which he never did on a birthday."
      - when: ask
        words: [captain, ship, constancy, annis, tib, flood]
        if: [{var: player.tuppence_end, is: captain}]
        once: true
        do:
          - show: >-
              "I only know about the sea, dearie. You told me so yourself." Her right hand closes and pulls, twice.
      - when: ask
        words: [bowl, pennies, tuppence, paper]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "That's paid, dearie. Anything in it now is just money."
      - when: ask
        words: [annis, tib, flood]
        if: [{quest: tuppence_5, is: done}]
        do:
          - show: >-
              "You'd know better than I would," says Nan, and looks past you at the road.
      - when: talk
        if: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_fresh}]
        once: true
        do:
          - show: >-
              Her eyes are shut, and her right hand has come open. The square can cross itself for a bit.
      - when: talk
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
        cooldown_seconds: 20
        do:
          - show: >-
              "Tib," says Nan, not to you. She is trying it in different voices, to find the one that she used.
      - when: talk
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
        cooldown_seconds: 20
        do: [{phrase: nan_is_raw, private: true}]
      - when: talk
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {not: {var: player.tuppence_fresh}}
        cooldown_seconds: 300
        do: [{phrase: nan_is_annis, private: true}]
      - when: talk
        if: [{var: player.tuppence_end, is: captain}]
        cooldown_seconds: 300
        do: [{phrase: nan_has_a_captain, private: true}]
      - when: talk
        if: [{var: player.tuppence_end, is: sold}]
        cooldown_seconds: 300
        do: [{phrase: nan_was_sold, private: true}]
      - <<: *hailing
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {var: player.tuppence_fresh}
          - *may_hail
        do: [{phrase: nan_is_raw, private: true}, *lull]
      - <<: *hailing
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}, *may_hail]
        do: [{phrase: nan_is_annis, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.tuppence_end, is: captain}, *may_hail]
        do: [{phrase: nan_has_a_captain, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.tuppence_end, is: sold}, *may_hail]
        do: [{phrase: nan_was_sold, private: true}, *lull]
