# Two of the four lie. One is too tall, and is only modest. The other's story is broken by a detail of somebody else's.

x-parts:
  wrong_child: &wrong_child
    if: [{var: player.tuppence_suspect}]
    do:
      - set: {player.tuppence_suspect: 0}
      - add: {player.tuppence_slips: 1}
      - deed: {subject: player, predicate: guessed_wildly}

quests:
  - quest_id: tuppence_4
    tale: Tuppence
    task: find the child who had the lantern
    steps:
      - text: Dame Orrery taught every child of that year. The tale goes on at 13:00, when school comes out.
        until: [{var: player.tuppence, at_least: 4}]
      - text: >-
          Ask Dame Orrery who was a child that night. And see where it happened: 'go to the fell path' and 'look post'.
        hints:
          - if: [{var: player.tuppence_register}]
            text: "Think where a child would shelter: 'go to the fell path' and 'search post'."
          - if: [{var: player.tuppence_lantern}]
            text: Ask Dame Orrery who was a child that night, or else the parson.
        talks:
          - to: teacher
            if: [{not: {var: player.tuppence_register}}]
            do:
              - set: {player.tuppence_register: 1}
              - show: >-
                  Dame Orrery does not need the register. "I set them to write where they had been. Four could not say
                  that they were in their beds: Bess, Gunnar, Hob and Agnes." She holds the paper at arm's length. "I
                  taught all four that R, I regret to say. Search the weir post before you go to them, {player}.
                  Then hear each, and attend to what they mention by the way. Nobody troubles to lie by the way."
          - to: parson
            if: [{not: {var: player.tuppence_register}}]
            do:
              - set: {player.tuppence_register: 1}
              - show: >-
                  "What I have been told, I cannot tell," says the parson. "But anybody might have counted heads that
                  night, and I did. Four children were not in their beds: Bess, Gunnar, Hob and Agnes. Search the weir
                  post before you go to them, and then go gently."
        until: [{var: player.tuppence_register}, {var: player.tuppence_lantern}]
      - text: >-
          Talk to all four about that night: 'find Bess', 'find Gunnar', 'find Hob' and 'find Agnes'. To go over the
          clues or settle on a name, 'go to the square' and 'look bowl'.
        hints:
          - {if: [{var: player.tuppence_suspect, is: bess}], text: Say it to Bess Marrow's face.}
          - {if: [{var: player.tuppence_suspect, is: gunnar}], text: Say it to Gunnar Brack's face.}
          - {if: [{var: player.tuppence_suspect, is: hob}], text: Say it to Hob Crumpton's face.}
          - {if: [{var: player.tuppence_suspect, is: agnes}], text: Say it to Agnes Twill's face.}
        talks:
          - to: innkeeper
            if: [{var: player.tuppence_suspect, is: bess}]
            do:
              - show: >-
                  Bess puts down the jug. "My mother was one of the seven," she says. "I was under that table because
                  I'd been sent to fetch Father home to her. Get out of my sight."
              - {feel: {friendliness: -30}, who: innkeeper}
              - *wrong_child
          - to: smith
            if: [{var: player.tuppence_suspect, is: gunnar}]
            do:
              - show: >-
                  "No. Wasn't in bed." Gunnar looks at his hands. "Was in the water. Got three out. Had hold of Tib
                  Wick, and then hadn't. Thirty years I've not said that. Thank you for making me."
              - {feel: {friendliness: -30}, who: smith}
              - *wrong_child
          - to: weaver
            if: [{var: player.tuppence_suspect, is: agnes}]
            do:
              - show: >-
                  "Up the fell? I was on a roof, with half the parish watching me scream. I shall enjoy telling them
                  that you said so," says Agnes, and she does.
              - {feel: {friendliness: -30}, who: weaver}
              - *wrong_child
          - to: baker
            if: [{var: player.tuppence_suspect, is: hob}]
            do: [{show: You ask Hob to step outside.}]
          - to: innkeeper
            if: [{not: {var: player.tuppence_bess}}, &undecided {not: {var: player.tuppence_suspect}}]
            do:
              - set: {player.tuppence_bess: 1}
              - show: >-
                  "Under the long table at the Magpie, love, looking at boots. Young Avery's were dry, and he was losing
                  at cards; I was twelve, and nobody asked me. When the shout came I looked out, and there was Gunnar
                  Brack pelting down the street in the dark. That fire's not been let out since. I sit by it till four."
          - to: smith
            if: [{not: {var: player.tuppence_gunnar}}, *undecided]
            do:
              - set: {player.tuppence_gunnar: 1}
              - show: >-
                  "In bed," says Gunnar, and does not look at you. You wait. "People remember me everywhere.
                  Hard to miss, being this size at twelve." He rubs an old rope scar across his palm. "In bed."
          - to: baker
            if: [{not: {var: player.tuppence_hob}}, *undecided]
            do:
              - set: {player.tuppence_hob: 1}
              - show: >-
                  "Me? Where I always am!" says Hob. "Father was out with the sandbags, so I sat up and fed the oven,
                  dusk to daylight. Eleven years old, and never let it drop. Missed the whole thing. Have a bun."
          - to: weaver
            if: [{not: {var: player.tuppence_agnes}}, *undecided]
            do:
              - set: {player.tuppence_agnes: 1}
              - show: >-
                  "On our roof, in my nightgown, until Gunnar Brack came on a rope. He hates it mentioned," says Agnes.
                  "They put us wet ones in the bakery, as being the highest floor, and there we sat till dawn, in the
                  pitch dark, with our teeth going. I have never been so cold. I had a green ribbon on, and it ran."
        until: [{var: player.tuppence_suspect, is: hob}, {present: baker, awake: true}]
        do:
          - show: >-
              You say that the bakery was dark and cold that night. You say that there is one place in Thistlecombe
              where pennies would be warm at half past two. Hob goes on smiling for some time after he has stopped.
          - show: >-
              "I'd been up since two," he says. "I'd never had tuppence. It was out of the wind in that wall, and I
              thought, I'll just shut my eyes. When I woke it was light, and I could see the roofs sticking up."
          - show: >-
              "I meant to tell. Then they'd said it was Annis, and then it was a week, and then it was a year. I've not
              slept past two since. I keep giving it back, {player}, and it won't go." He wipes his face, and leaves it
              white. "Mother Sorrel has been listening to my chest. That's why I wrote."
          - {phrase: hob_asks, by: baker, private: true}  # a phrase, so that he does not go on to say good morning
          - {feel: {friendliness: 10, trust: 30, lasting: true}, who: baker}
          - if: [{not: {var: player.tuppence_slips}}]
            do: [{show: You have come all this way without wronging anybody.}]
    do:
      - wait: 1
      - start: tuppence_5
      - wait_until: 7
      - set: {player.tuppence: 5}
      - notify: "Tuppence, the last chapter, is ready: Nan has been asking for you."
