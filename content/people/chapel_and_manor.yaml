x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: parson
    name: Parson Elwy
    title: the parson
    pronoun: he
    traits: [long legs, grey hair, soft shoes, inky fingers]
    archetype: gentry
    room: chapel
    home: parsonage
    workplace: chapel
    tags: [pious, dutiful]
    description: >-
      Stooped under the weight of things told to him in confidence.
    gossip_tendency: 0.2
    keywords: [priest]
    schedule:
      - start_hour: 6
        end_hour: 12
        activity: worship
        location: workplace
        doing:
          - trims the candles
          - murmurs a list of names, sighing at some
          - practises a sermon on the empty pews
      - {start_hour: 12, end_hour: 13, activity: eat, location: home}
      - {start_hour: 13, end_hour: 17, activity: socialize, location: almshouse}
      - {start_hour: 17, end_hour: 20, activity: worship, location: workplace}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: pious
    lines_at_work:
      greet:
        - "Come in, {you}. The door is never shut."
    lines:
      greet:
        - "Peace be with you, {you}, and some discretion."
        - "I was composing a sermon, {you}. Thank you for stopping me."
      introduce:
        - Elwy. I have the care of these souls, heaven help us all.
      job:
        - I preach against gossip each week. It gives them somewhere to meet.
    topics:
      lies, lying, truth: A lie found out is never forgotten here. They will doubt your good morning.
      crypt: Nobody goes down there. I am careful to be sure of that.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [overcombe, abel, pews, matting, brass, neighbours]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "I was six, and it was only a small stone. I have been telling people for forty years that that is no
              excuse."
      - when: ask
        words: [overcombe, abel, pews, matting, brass, neighbours]
        if: [{var: player.stones_told, at_least: 1}]
        do:
          - show: >-
              "I preach to the back of the chapel, you know. I always have. I could not tell you who I think is there."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, register]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "I have had to write to the bishop," says the parson. "He asks whether it was the third day. I have said
              that it was about teatime, and not to make anything of it."
      - when: ask
        words: [funeral, coffin, pottle, wreath, dying, ham, register]
        if: [{not: {quest: late_1, is: new}}, {not: {quest: late_3, step: 2}}, {not: {quest: late_5, step: 3}}]
        do:
          - show: >-
              "Dame Pottle was a great comfort to my predecessors," says the parson. "She gave them so much practice."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: sexton
    name: Mordecai Wick
    title: the sexton
    pronoun: he
    traits: [long legs, black hair, hobnailed boots, a smell of the byre]
    archetype: labourer
    room: churchyard
    home: parsonage
    workplace: churchyard
    tags: [shy]
    description: >-
      He looks everyone up and down once, for length.
    schedule:
      - start_hour: 7
        end_hour: 17
        activity: work
        location: workplace
        doing:
          - squares off the corner of a grave
          - scythes between the headstones
          - leans on his spade and contemplates a worm
      - {start_hour: 18, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 23, end_hour: 6, activity: sleep, location: home}
    voice: gruff
    lines:
      greet:
        - "Five foot nine, {you}. Just habit."
        - "Not yet, {you}."
      introduce:
        - Wick. You'll all come to me.
      job:
        - I dig. Most of them get up again, round here, but I dig.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [nan, beggar]
        if:
          - {quest: tuppence_2, is: done}
          - {not: {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}}
        once: true
        do:
          - show: >-
              "I say Morning, and she says Morning, sexton." He knocks the clay off his spade. "She taught me to tie my
              boots."
      - when: ask
        words: [overcombe]
        if: [{var: player.stones_told, at_least: 2}]
        do:
          - show: >-
              "Not in my book," says Mordecai. "But Grandad kept forty more pegs than he had plots, and never could say
              why."
      - when: talk
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        once: true
        do:
          - show: >-
              Mordecai has a chisel in his hand, and has not used it. "She came up the path," he says. "Said I'd let the
              cowslips get leggy. Called me Mord." He gets out a handkerchief the size of a shroud.
          - show: >-
              "Thirty years I've had two sisters in this yard, and only one of them dead. I'm to cut Tib's name on hers,
              and take the other up. Never took one up before. Don't know what you charge."
      - when: ask
        words: [annis, tib, flood, weir, sister, grave, graves, headstones]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "Comes Sundays. We sit by Tib, and she tells me what I'm doing wrong." He very nearly smiles.
      - when: ask
        words: [nan]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        once: true
        do:
          - show: >-
              "Annis," says Mordecai. "Her name's Annis." He says it again, to hear it.
      - when: ask
        words: [annis, tib, flood, weir, sister]
        if: [{quest: tuppence_5, is: done}]
        do:
          - show: >-
              "You found out," says Mordecai. "It's on your face. And she's still sat there." He goes back to his
              digging.
      - when: ask
        words: [annis, tib, flood, weir, sister]
        if: [{quest: tuppence_2, is: done}]
        do:
          - show: >-
              "Not out here. If she was awake, then somebody let her carry it. You bring me who."
      - when: ask
        words: [annis, tib, flood, weir, sister]
        if: [{not: {quest: tuppence_2, step: 3}}]
        do:
          - show: >-
              The spade stops. "It's all on the stones," says Mordecai. "I don't do readings."
      - when: ask
        words: [funeral, coffin, pottle, cherubs, tomb]
        if: [{var: player.late_end}]
        do:
          - show: >-
              "Dug it, filled it, and nothing in it," says Mordecai. "Like planting a hole. I've kept it for you."
      - when: ask
        words: [funeral, coffin, pottle, cherubs, tomb]
        if: [{quest: late_1, is: done}, {not: {quest: late_5, step: 2}}]
        do:
          - show: >-
              "Pottle's got three graves," says Mordecai. "Grandad dug them all. Don't you go getting ideas."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]
      - <<: *hailing
        if:
          - {any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}
          - {not: {var: player.tuppence_fresh}}
          - *may_hail
        do: [{phrase: mordecai_has_a_sister, private: true}, *lull]
      - <<: *hailing
        if: [{any: [{var: player.tuppence_end, is: captain}, {var: player.tuppence_end, is: sold}]}, *may_hail]
        do: [{phrase: mordecai_was_not_told, private: true}, *lull]
      - <<: *hailing
        if: [{quest: tuppence_3}, *may_hail]
        do: [{phrase: mordecai_wonders, private: true}, *lull]
      - <<: *hailing
        if: [{var: player.late_end}, *may_hail]
        do: [{phrase: mordecai_keeps_the_grave, private: true}, *lull]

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
        - Aldous Avery, reeve of this parish, as was my father.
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
          - show: Once you are on the ballot, 'look pegs' in West Street, and have the line bring out the vote.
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
