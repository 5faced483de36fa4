x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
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
