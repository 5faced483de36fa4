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
