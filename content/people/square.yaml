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

  - npc_id: innkeeper
    name: Bess Marrow
    title: the innkeeper
    pronoun: she
    traits: [a heavy build, red hair, wooden clogs, a smell of ale]
    archetype: shopkeeper
    room: inn_rooms
    home: inn_rooms
    workplace: taproom
    tags: [sociable, curious, kindly]
    description: >-
      Broad, quick and red in the forearms. She can draw three pints and follow four conversations at once.
    shop: {wares: {ale: 10, pie: 4}}
    carries: [cellar_key]
    gossip_tendency: 0.9
    keywords: [bartender, landlady]
    coins: 60
    schedule:
      - start_hour: 11
        end_hour: 4
        activity: trade
        location: workplace
        doing:
          - polishes a mug, listening hard to the far end of the table
          - draws a pint and tops it off with a raised eyebrow
          - chalks another stroke on somebody's slate
          - pokes the fire and a conversation back to life
          - wipes the bar in slow circles, drifting toward the best talk
      - {start_hour: 4, end_hour: 11, activity: sleep, location: home}
    voice: warm
    lines_at_work:
      greet:
        - "Come in to the fire, {you}, and tell me something I don't know."
        - "There you are, {you}. What'll it be?"
        - "Wipe your boots and loosen your tongue, {you}."
    lines:
      greet:
        - "They've let me out, {you}. Who's minding the barrels I daren't think."
        - "You look dry, {you}, and full of news."
      introduce:
        - Bess Marrow. The Magpie's mine from noon until the last one falls over.
      job:
        - I sell ale and I give away news. It's the news that brings them in.
    topics:
      cellar, brandy, casks: Ale, that's all that's down there. Why, who's been saying?
      room, bed, night: Rest where you like, love. Everyone else does.
      magpie, inn, tavern: One for sorrow, two for mirth, and three for a jug.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "Best funeral we've had in years," says Bess. "It makes such a difference when they can stay for the ham."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, pie]
        if: [{var: player.late_lie_bess}, {not: {quest: late_5, step: 2}}]
        do:
          - show: >-
              "Don't," says Bess. "I can't pass a sheep."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham]
        if: [{quest: late_1, is: done}, {not: {quest: late_5, step: 2}}]
        do:
          - show: >-
              "You're being very brave," says Bess. "Would you say fifty, for the ham, or are you not that well liked?"
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: potman
    name: Col Marrow
    title: the potman
    pronoun: he
    traits: [long legs, fair hair, soft shoes, a smell of ale]
    tags: [kindly]
    archetype: shopkeeper
    room: taproom
    home: inn_rooms
    workplace: taproom
    description: >-
      Bess's husband, a long mild man who keeps the morning hours. They are said to meet on the stairs.
    shop: {wares: {ale: 8, bread: 3}}
    gossip_tendency: 0.6
    keywords: [bartender]
    schedule:
      - start_hour: 3
        end_hour: 13
        activity: trade
        location: workplace
        doing:
          - sweeps last night into a heap
          - rolls a cask across the floor
          - sets the stools back on their feet
          - counts the mugs and sighs
      - {start_hour: 13, end_hour: 16, activity: socialize, location: square}
      - {start_hour: 19, end_hour: 3, activity: sleep, location: home}
    voice: plain
    lines_at_work:
      greet:
        - "Morning, {you}, or whatever it is."
        - "Mind the wet floor, {you}."
    lines:
      greet:
        - "Seen my wife, {you}? I hear she's well."
        - "Don't mind me, {you}. Nobody does."
      introduce:
        - Col. I'm married to the Magpie, and to Bess.
      job:
        - I do the hours when nobody's saying anything worth Bess's time.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows]
        if: [{var: player.shirt_col}]
        do:
          - show: >-
              "I expect it was all a misunderstanding," says Col. "I find that most things are, if you give them time."

  - npc_id: cook
    name: Dorcas Pell
    title: the cook
    pronoun: she
    traits: [a heavy build, black hair, wooden clogs, floury hands]
    archetype: artisan
    room: kitchen
    home: cottages
    workplace: kitchen
    tags: [curious, romantic]
    description: >-
      She has a ladle in her fist and one ear noticeably nearer the hatch than the other.
    shop: {wares: {pie: 2}, buys: false}
    carries: {flour: 2, onion: 2}
    recipes: [pie]
    embellishment: 0.25
    schedule:
      - start_hour: 8
        end_hour: 14
        activity: craft
        location: workplace
        doing:
          - crimps a pie as if it had insulted her
          - tastes the stew and adds an onion
          - stops chopping, the better to hear the taproom
      - {start_hour: 14, end_hour: 16, activity: socialize, location: market}
      - {start_hour: 16, end_hour: 21, activity: work, location: workplace}
      - {start_hour: 22, end_hour: 7, activity: sleep, location: home}
    voice: gruff
    lines_at_work:
      greet:
        - "If you've come to complain, taste it again."
    lines:
      greet:
        - "Out of my light, {you}."
        - "Whatever it is, {you}, it wants salt."
      introduce:
        - Dorcas. I cook, and I hear nothing through that hatch, whatever they say.
      job:
        - Pies. Don't ask what of.

  - npc_id: drunk
    name: Jory Tope
    title: the ne'er-do-well
    pronoun: he
    traits: [a limp, red hair, heeled boots, a smell of ale]
    archetype: idler
    room: almshouse
    home: almshouse
    workplace: taproom
    tags: [lazy, sociable, cowardly]
    description: >-
      A purple nose, a velvet coat that was once somebody else's, and the air of a man about to tell you something
      in confidence.
    embellishment: 0.6
    gossip_tendency: 0.9
    schedule:
      - {start_hour: 13, end_hour: 16, activity: wander, location: green, route: [green, bridge, square]}
      - start_hour: 16
        end_hour: 3
        activity: socialize
        location: taproom
        doing:
          - explains something at length to the stuffed magpie
          - peers into his mug as if betrayed
          - starts a song and loses it
          - measures out something enormous with both hands
      - {start_hour: 3, end_hour: 12, activity: sleep, location: home}
    voice: tipsy
    lines:
      greet:
        - "{you}! My oldest friend! Is it your round?"
        - "Sit down, {you}, you're swaying."
      introduce:
        - Jory Tope. I was nearly a bishop.
      job:
        - I'm between positions. Horizontal, mostly.
    topics:
      disguises, disguise, mask, hood: >-
        A man who wished not to be himself might try the belfry, where the mummers keep their things. Or the hayloft.
        I speak as a historian.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, committee, roof]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "The Committee has dissolved," says Jory. "In ale, chiefly. You were the finest corpse I ever worked
              with."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, committee, roof]
        if: [{not: {quest: late_1, is: new}}]
        do:
          - show: >-
              "I know of no Committee," says Jory, "and as its chairman I advise you to look iller."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: fiddler
    name: Linnet
    title: the fiddler
    pronoun: she
    traits: [a slight build, black hair, heeled boots, a smell of ale]
    archetype: idler
    room: inn_rooms
    home: inn_rooms
    workplace: taproom
    tags: [sociable, curious, romantic]
    description: >-
      She came for one night, two winters ago. Anything that you tell her will be in a song by Friday.
    embellishment: 0.3
    gossip_tendency: 0.9
    schedule:
      - {start_hour: 11, end_hour: 12, activity: socialize, location: lapidary}
      - start_hour: 12
        end_hour: 17
        activity: custom
        location: square
        doing:
          - plays a jig with her hat on the ground
          - tunes her fiddle and watches who goes by with whom
          - tries out a verse under her breath
      - {start_hour: 17, end_hour: 18, activity: eat, location: taproom}
      - start_hour: 18
        end_hour: 2
        activity: custom
        location: workplace
        doing:
          - saws out a reel, and boots start tapping
          - sings a ballad with the names barely changed
          - plays something slow, and the table goes quiet
      - {start_hour: 2, end_hour: 11, activity: sleep, location: home}
    voice: minstrel
    lines:
      greet:
        - "Done anything worth a verse, {you}?"
        - "Stand still, {you}, I'm finding a rhyme for you."
      introduce:
        - Linnet. I make the songs, so be nice to me.
      job:
        - I take what happened and make it scan.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, song]
        if: [{var: player.shirt_end, is: song}]
        do:
          - show: >-
              "Eleven verses," says Linnet, "and they're singing it in the next parish. What drowning?"
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, song]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "I don't sing that one now," says Linnet. "I've made the true one, and I don't sing that either."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, song, moon]
        if: [{var: player.shirt_linnet}]
        do:
          - show: >-
              "Was there a moon? There is now," says Linnet. "You try rhyming with before it was light."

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
