x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: teacher
    name: Dame Orrery
    title: the schoolmistress
    pronoun: she
    traits: [a slight build, grey hair, heeled boots, inky fingers]
    archetype: gentry
    room: schoolhouse
    home: schoolhouse
    workplace: schoolhouse
    tags: [curious, dutiful]
    description: >-
      She believes nothing until she has seen it, and then checks the spelling.
    keywords: [teacher]
    schedule:
      - start_hour: 8
        end_hour: 14
        activity: work
        location: workplace
        doing:
          - raps the slate with a hazel switch
          - corrects something in red
          - asks the room for its sources
      - {start_hour: 14, end_hour: 17, activity: wander, location: green, route: [green, bridge, market]}
      - {start_hour: 18, end_hour: 21, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 6, activity: sleep, location: home}
    voice: posh
    lines:
      greet:
        - "Stand up straight, {you}."
        - "And how do you know that, {you}? I ask everyone."
      introduce:
        - Dame Orrery. I teach reading, reckoning and doubt.
      job:
        - I ask who saw it. Ten people repeating one fool are still one fool.
    topics:
      witness, witnesses, evidence, proof: Two who saw it outweigh twenty who heard it. And if you doubt a tale, go to the place and investigate.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [overcombe, abel, pews]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "Peter Gill lent me his slate, and I handed my father a stone to wall him in with. I asked for evidence
              all my life, {player}. I do not say that you were wrong. I say that I slept better."
      - when: ask
        words: [overcombe, abel, pews]
        if: [{var: player.stones_told, at_least: 1}]
        do:
          - show: >-
              "There is no such place or person in any book that I have." She frowns. "I have always set out twice too
              many slates. I put it down to optimism."

  - npc_id: wolf_boy
    name: Wat
    title: the shepherd's boy
    pronoun: he
    traits: [a slight build, red hair, wooden clogs, a smell of the byre]
    archetype: child
    room: schoolhouse
    home: sheepfold
    workplace: sheepfold
    tags: [sociable, cowardly, child]
    description: >-
      Scabbed knees, wide eyes, and a lungful of air always ready.
    embellishment: 0.8
    keywords: [boy]
    schedule:
      - start_hour: 8
        end_hour: 13
        activity: custom
        location: schoolhouse
        doing:
          - draws a wolf on his slate
          - puts up his hand, then thinks better of it
      - {start_hour: 13, end_hour: 16, activity: socialize, location: square}
      - {start_hour: 17, end_hour: 21, activity: work, location: workplace}
      - {start_hour: 21, end_hour: 6, activity: sleep, location: home}
    voice: child
    lines:
      greet:
        - "{you}! You'll never guess what I saw!"
        - "It was THIS big, {you}."
      introduce:
        - I'm Wat. I see loads of things.
      job:
        - I watch sheep. Nothing ever happens, so I help it along.
    reactions:  # these remember ../tales, and give its answers away
      - when: talk
        if: [{quest: wolf_5, is: done}, {not: {var: player.wolf_end, is: pelt}}]
        once: true
        do:
          - set: {player.wolf_wat_told: 1}
          - show: >-
              "She's not at the oak," says Wat. "I looked. Just say it quick." You tell him about the last wall, and the
              slow hares.
          - show: >-
              "Did she look back?" You tell him the truth, which is no. He thinks about it. "Good," he says. "She'd have
              fallen over." He holds out his hand, and it is some time before you see that you are meant to spit.
      - when: talk
        if: [{quest: wolf_4, is: active}]
        once: true
        do:
          - show: >-
              You whisper that it is off, and that there are four more of her. "FOUR?" says Wat, and claps both hands
              over his mouth. "She never said," he says through them. "It's the best thing I ever heard, and it's true,
              and I can't tell anybody."
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: pelt}]
        do:
          - show: >-
              "There aren't any wolves," says Wat. It is the first time that he has said so and been right.
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{quest: wolf_5, is: done}]
        do:
          - show: >-
              "I leave my crusts on the top wall," whispers Wat, "and in the morning they're gone. Mam says who'd want
              them. I say, Nobody."
      - when: ask
        words: [wolf, wolves, nobody, cubs, trap]
        if: [{quest: wolf_2, is: done}, {not: {quest: wolf_5, step: 2}}, {not: {quest: wolf_5, step: 3}}]
        do:
          - show: >-
              "Not so LOUD," says Wat. Then, for the benefit of anybody listening: "It had two heads!"
      - <<: *hailing
        if: [{quest: wolf_5, is: done}, {var: player.wolf_end, is: pelt}, *may_hail]
        do: [{phrase: wat_is_improved, private: true}, *lull]
      - <<: *hailing
        if: [{quest: wolf_5, is: done}, {not: {var: player.wolf_end, is: pelt}}, {var: player.wolf_wat_told}, *may_hail]
        do: [{phrase: wat_has_let_her_go, private: true}, *lull]
      - <<: *hailing
        if: [{quest: wolf_3}, *may_hail]
        do: [{phrase: wat_keeps_watch, private: true}, *lull]
      - <<: *hailing
        if: [{quest: wolf_2}, *may_hail]
        do: [{phrase: wat_is_frightened, private: true}, *lull]

  - npc_id: child
    name: Midge Dunnock
    title: the miller's girl
    pronoun: she
    traits: [a slight build, fair hair, wooden clogs, floury hands]
    archetype: child
    room: schoolhouse
    home: mill_loft
    workplace: green
    tags: [curious, brave, child]
    description: >-
      About eight, and usually somewhere that she can hear from.
    keywords: [girl]
    schedule:
      - start_hour: 8
        end_hour: 13
        activity: custom
        location: schoolhouse
        doing:
          - does her sums and everybody else's
          - swings her legs
      - start_hour: 13
        end_hour: 19
        activity: wander
        location: green
        route: [green, bridge, riverbank, square]
        doing:
          - hops on one foot, counting
          - stalks a goose
          - pretends not to be listening
      - {start_hour: 20, end_hour: 7, activity: sleep, location: home}
    voice: child
    lines:
      greet:
        - Where are you going, {you}? Why? What for?
        - "I know something, {you}."
      introduce:
        - I'm Midge. I'm not supposed to talk to you.
      job:
        - I'm not old enough for work, so I follow people.
    reactions:  # these remember ../tales, and give its answers away
      - when: talk
        if: [{var: player.shirt_end, is: named}]
        once: true
        do:
          - show: >-
              "I was a twin all the time," says Midge, "and I never found out. Me." She thinks. "I always did leave room
              on the bench. You can go on being my assistant."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, brother, twin]
        if: [{var: player.shirt_end, is: named}]
        do:
          - show: >-
              "I go down on Mondays and tell him what everybody's been doing," says Midge. "He's a very good listener."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, copybook]
        if: [{var: player.shirt_end}]
        do:
          - show: >-
              "You know something," says Midge. "You've gone like a grown-up."
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, copybook]
        if: [{quest: shirt_3, is: done}]
        do:
          - show: >-
              "You've stopped writing things in," says Midge. "And Mother keeps doing my hair. Is it a clue?"
      - when: ask
        words: [shirt, shirts, drowning, rumour, willows, copybook, experiment]
        if: [{not: {quest: shirt_1, is: new}}]
        do:
          - show: >-
              "Not out LOUD," says Midge. "It changes if you say it. Put it in the book."
      - <<: *hailing
        if: [{var: player.shirt_end, is: named}, *may_hail]
        do: [{phrase: midge_has_a_brother, private: true}, *lull]
