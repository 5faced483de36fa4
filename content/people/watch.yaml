x-parts:
  # A tale's greeting takes the place of the usual one. It is not for a stranger, and only one is said at a time.
  hailing: &hailing {when: enter, cooldown_seconds: 420}
  may_hail: &may_hail
    all:
      - not: {var: player.hailed}
      - any: [{standing: self, at_least: 1}, {standing: self, at_most: -1}]
  lull: &lull {if: [*may_hail], do: [{set: {player.hailed: 1}}, {wait: 10}, {set: {player.hailed: 0}}]}

npcs:
  - npc_id: captain
    name: Captain Hale
    title: the captain of the watch
    pronoun: she
    traits: [long legs, grey hair, heeled boots, inky fingers]
    archetype: guard
    room: guardhouse
    home: barracks
    workplace: guardhouse
    tags: [guard, brave, dutiful, curious]
    description: >-
      Grey, level and unhurried. She writes down what she is told and who told her, and underlines the second part.
    health: 45
    wears: [sword, jerkin, helmet]
    schedule:
      - start_hour: 6
        end_hour: 9
        activity: train
        location: guardhouse
        doing:
          - runs through her sword drill
          - knocks a straw man's head off, and puts it back
      - {start_hour: 9, end_hour: 13, activity: patrol, location: square, route: [square, market, high_street, east_gate]}
      - {start_hour: 13, end_hour: 14, activity: eat, location: taproom}
      - {start_hour: 14, end_hour: 20, activity: guard, location: workplace}
      - {start_hour: 20, end_hour: 22, activity: socialize, location: taproom}
      - {start_hour: 22, end_hour: 5, activity: sleep, location: home}
    voice: soldierly
    lines:
      greet:
        - "{you}. Keeping out of my book?"
        - "Anything to report, {you}?"
      introduce:
        - Hale. I command the watch, all three of it.
      job:
        - I sort what happened from what's said. It's a small heap and a big one.
    topics:
      gems, gem, rings: If I find one of those stones on anybody, it goes in the river.
      bandits, gang: South of the crossways, past the ravine. They try the east road most days.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [abel, hermit, overcombe, volume]
        if: [{var: player.stones_end, is: bell}]
        do:
          - show: >-
              "His name's Abel, and he's had a hard life. It's still Tam's cow. I don't do halves."
      - when: ask
        words: [abel, hermit, overcombe, volume]
        if: [{var: player.stones_entry, is: vouched}]
        do:
          - show: >-
              "Six foot two and harmless, over your own name. I've measured the gap in that wall, {player}. But I've let
              it stand."
      - when: ask
        words: [abel, hermit, overcombe, volume]
        if: [{var: player.stones_told, at_least: 6}]
        do:
          - show: >-
              "Before my time. Whatever we know is under the table leg, and you're to put it back."
      - when: ask
        words: [funeral, coffin, pottle, inquest, twin]
        if: [{var: player.late_inquest}]
        do:
          - show: >-
              "That file is closed," says Hale. "It's the only one I have with a statement from the body. Don't do it
              again in this parish."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]

  - npc_id: gate_guard
    name: Bram Oakes
    title: the gate guard
    pronoun: he
    traits: [a heavy build, fair hair, hobnailed boots, oily cuffs]
    archetype: guard
    room: east_gate
    home: barracks
    workplace: east_gate
    tags: [guard, dutiful]
    description: >-
      A large, slow, honest young man, with a floury thumbprint on his collar.
    gossip_tendency: 0.7
    schedule:
      - start_hour: 6
        end_hour: 20
        activity: guard
        location: workplace
        doing:
          - shades his eyes and studies the east road
          - shifts his spear to the other shoulder
          - sniffs the air for new bread, and blushes
          - stamps his feet
      - {start_hour: 21, end_hour: 24, activity: socialize, location: crypt}
      - {start_hour: 0, end_hour: 5, activity: sleep, location: home}
    voice: soldierly
    lines_at_work:
      greet:
        - "Pass, {you}, and welcome."
        - "Nothing comes through my gate unnoticed, {you}. Hardly anything."
    lines:
      greet:
        - "All quiet, {you}. So far."
        - "I'm keeping a look-out, {you}. I've seen you, for a start."
      introduce:
        - Bram Oakes. I have the gate, days.
      job:
        - I watch who comes and goes. Then the pedlar asks me, and I tell him.

  - npc_id: night_guard
    name: Sukey Thorne
    title: the night guard
    pronoun: she
    traits: [a slight build, red hair, heeled boots, oily cuffs]
    archetype: guard
    room: barracks
    home: barracks
    workplace: east_gate
    tags: [guard, brave, romantic]
    description: >-
      She likes the night gate: it is quiet, and some nights it pays.
    schedule:
      - start_hour: 19
        end_hour: 7
        activity: guard
        location: workplace
        doing:
          - warms her hands at the brazier
          - listens to something far off in the wood
          - flips a coin that a guard's pay does not explain
      - {start_hour: 7, end_hour: 8, activity: eat, location: taproom}
      - {start_hour: 9, end_hour: 17, activity: sleep, location: home}
    voice: sly
    lines:
      greet:
        - "Going somewhere, {you}, or coming from it?"
        - "Who goes there? Oh. {you}."
      introduce:
        - Thorne. Night gate.
      job:
        - I see that nothing comes in after dark. Nothing that I need mention.
    reactions:
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Sukey}, {var: player.lost_mercy, is: sold}]
        do:
          - show: >-
              "I'd have sold you for less," says Sukey, "but I wouldn't have enjoyed it."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Sukey}, {var: player.lost_kept_by}]
        do:
          - show: >-
              "I stay bought, the second time," says Sukey. "Ask anybody."
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate, is: Sukey}]
        do:
          - show: >-
              "I know of no such matter," says Sukey loudly, and treads on your foot.
      - when: ask
        words: [glove, lost property, book, thread, tickets, crosses, burglary]
        if: [{var: player.lost_mate}]
        do:
          - show: >-
              "You went with Robin," says Sukey. "So officially I hope that you're caught."

  - npc_id: watchman
    name: Old Lubin
    title: the night watchman
    pronoun: he
    traits: [a limp, grey hair, soft shoes, oily cuffs]
    archetype: guard
    room: cottages
    home: cottages
    workplace: square
    tags: [guard, dutiful, sociable]
    description: >-
      A lantern, a rattle, and a muffler wound up to the ears. He is glad of any company at all.
    gossip_tendency: 0.8
    carries: [lantern]
    wears: [cudgel]
    keywords: [watchman]
    schedule:
      - {start_hour: 17, end_hour: 20, activity: socialize, location: taproom}
      - start_hour: 20
        end_hour: 6
        activity: patrol
        location: square
        route: [square, lapidary, market, square, high_street, square, west_street, square, mill_lane]
        doing:
          - raises his lantern and peers into a doorway
          - calls out that all is well, without much evidence
          - tries a latch and moves on
          - stops to listen, and writes nothing down
      - {start_hour: 7, end_hour: 15, activity: sleep, location: home}
    voice: rustic
    lines:
      greet:
        - "A fine {daytime} for it, {you}, whatever it is."
        - "Walk a step with me, {you}. It's a long round."
      introduce:
        - Lubin. I tell the hours, to them that are awake to be annoyed by it.
      job:
        - Round and round, all night. You see who's not in their own bed.
    reactions:  # these remember ../tales, and give its answers away
      - when: ask
        words: [annis, tib, flood, weir, pennies]
        if: [{any: [{var: player.tuppence_end, is: bread}, {var: player.tuppence_end, is: stone}]}]
        do:
          - show: >-
              "I go by on tiptoe now," says Lubin, "and call the hour in a whisper. She snores. It's the best thing on
              my round."
      - when: ask
        words: [annis, tib, flood, weir, pennies]
        if: [{quest: tuppence_1, is: done}]
        do:
          - show: >-
              Lubin winds his muffler back up, over his mouth. "I've said one word too many already," says the muffler.
      - when: ask
        words: [funeral, coffin, pottle, inquest]
        if: [{var: player.late_inquest, is: witness}]
        do:
          - show: >-
              "I looked again last night," says Lubin, "and still nobody was murdering you. I'll keep on with it."
      - <<: *hailing
        if: [{quest: late_3, is: done}, {not: {var: player.late_risen}}, {not: {var: player.late_end}}, *may_hail]
        do: [{phrase: to_the_deceased, private: true}, *lull]
