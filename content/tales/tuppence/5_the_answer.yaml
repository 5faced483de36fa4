# Four endings. What the village says of each names the player and never the child, so it spoils nothing for the next.

x-parts:
  convinced: &convinced {believes: {subject: player, predicate: can_clear_annis, at_least: 0.74}, who: captain}
  fame: &fame {object: none, importance: 0.85, valence: 0.8, ttl_seconds: 14400}
  morning: &morning {set: {player.tuppence_fresh: 0}}

predicates:
  - <<: *fame
    predicate_id: settled_old_debt
    says: "{subject} got {object} to shut her eyes after thirty years"
    denies: "{subject} did not get {object} to shut her eyes"
    object: person
  - <<: *fame
    predicate_id: cleared_the_watcher
    says: "{subject} had the flood book put right after thirty years"
    denies: "{subject} did not have the flood book put right"
  - <<: *fame
    predicate_id: found_nan_a_sweetheart
    says: "{subject} found out that Nan once broke a sea captain's heart"
    denies: "{subject} found out nothing about any sea captain"
    valence: 0.4
  - <<: *fame
    predicate_id: sold_an_answer
    says: "{subject} went asking about the flood, and came away from the manor richer and dumb"
    denies: "{subject} took nothing from the manor"
    valence: -0.45
  - predicate_id: can_clear_annis
    says: "{subject} can prove that the flood book is wrong"
    denies: "{subject} cannot prove that the flood book is wrong"
    phrases: [can disprove the oath]
    object: none
    importance: 0.5
    ttl_seconds: 7200

quests:
  - quest_id: tuppence_5
    tale: Tuppence
    task: decide what Nan is to be told
    steps:
      - text: Hob has asked for one more night's baking. The tale ends at 07:00.
        talks: [{to: baker, do: [{phrase: hob_has_confessed, by: baker, private: true}]}]
        until: [{var: player.tuppence, at_least: 5}]
      - text: >-
          Nan is waiting for her answer. Or 'find Hale', who could put the record right in public; or 'find Avery', who
          might pay for silence. Only one of them can have it. To learn what is at stake, 'find Ysolde'.
        hints:
          - {if: [{var: player.tuppence_told_hale}, {not: {var: player.tuppence_needs_bess}}], text: Go back to Captain Hale.}
          - if: [{var: player.tuppence_needs_bess}]
            text: Captain Hale must believe you. She wants more than one person's word; Bess saw Avery at cards.
        talks:
          - {to: captain, if: [*convinced], do: [{show: Hale has the flood book open already.}]}
          - to: innkeeper
            if: [{var: player.tuppence_needs_bess}]
            do:
              - show: '"Dry boots," says Bess. "Thirty years I''ve waited to be asked." She sends the captain a note.'
              - {learn: {subject: player, predicate: can_clear_annis, source: innkeeper, happened: true}, who: captain}
              - set: {player.tuppence_needs_bess: 0, player.tuppence_told_hale: 1}
          - to: beggar
            do:
              - show: >-
                  "Before you start," says Nan, "it's Hob. Flour in the king's ear, every penny. I've known since you
                  found me Lubin, and I was ashamed to be so slow. What I don't know is what for." The bright eyes are
                  quite steady. "Is it something I'd want?"
              - choose:
                  - text: Tell her everything, and let it be between her and Hob.
                    do: [{set: {player.tuppence_end: bread}}]
                  - text: Tell her that a sea captain loved her once, and left Hob the money to pay out.
                    do: [{set: {player.tuppence_end: captain}}]
                  - text: Ask for a little longer.
          - to: gemcutter
            if: [{not: {var: player.tuppence_stone}}]
            do:
              - set: {player.tuppence_stone: 1}
              - show: >-
                  Ysolde points under the bench. A grey pebble is lodged in the treadle, and it is what turns the wheel.
                  "Nineteen days of keeping awake. It has never run down. If you tell her, it will all go home: that she
                  was innocent, and that she had a sister. She cannot have the one without the other."
          - to: captain
            if: [{not: {var: player.tuppence_needs_bess}}]
            do:
              - show: >-
                  Hale uncaps her ink. "The flood book? If I reopen that, it's read out on the green, all of it. The man
                  who swore, and whoever he left in his place. I don't do halves."
              - choose:
                  - text: Give her both names.
                    do:
                      - {assert: {subject: player, predicate: can_clear_annis}, to: captain}
                      - if: [{not: *convinced}]
                        do:
                          - show: She writes it down, and underlines who said it. "That's one of you. Who else saw him?"
                          - set: {player.tuppence_needs_bess: 1}
                  - text: Say that it will keep.
          - to: reeve
            do:
              - show: >-
                  "You have not told anybody?" says Avery. "One could, perhaps, find forty. For a person's trouble."
              - choose:
                  - text: Take the money, and tell Nan that you found nothing.
                    do: [{set: {player.tuppence_end: sold}}]
                  - text: Let him sweat.
        until: [{any: [{var: player.tuppence_end}, {all: [{present: captain, awake: true}, *convinced]}]}]
    do:
      - if: [{not: {var: player.tuppence_end}}]
        do: [{set: {player.tuppence_end: stone}}]
      - set: {player.tuppence_fresh: 1}  # until morning

      - if: [{var: player.tuppence_end, is: bread}]
        do:
          - show: >-
              You tell her, under the shawls, so that the square cannot hear.
              Behind the blue lamp, a wheel that nobody treads runs slowly down. "Tib," says Nan. "She had
              a gap in her teeth." For a long time that is all.
          - show: >-
              "Eleven," she says at last. "They left an eleven-year-old up there in the dark." She fishes out the two
              pennies. "Take him these. Say I want a bun for it, every morning, and he's to bring it himself. And then
              he's to go and have a lie-down."
          - show: When you look back, her eyes are shut.
          - deed: {subject: player, predicate: settled_old_debt, object: beggar}
          - {feel: &dear {friendliness: 60, trust: 70, lasting: true}, who: beggar}
          - {feel: *dear, who: baker}
          - pin: "Nan is not to be woke before eight. Ask {player} why, and you will not be told."
            signed: Old Lubin
            name: tuppence
          - wait_until: 7
          - *morning
          - notify: >-
              Hob Crumpton was seen sitting on the rim of the well at dawn, fast asleep, with Nan Tuppence keeping the
              flies off him. She says that he may call her what he likes, but to you she is Annis.

      - if: [{var: player.tuppence_end, is: stone}]
        do:
          - show: >-
              Hale rules a line through THE WATCHER SLEPT, which has stood for thirty years, and writes above it: THERE
              WAS NOTHING TO SEE. "I'll have it cried," she says. "Somebody had better get to Nan before the crier
              does."
          - show: >-
              Nobody does. She hears it with the rest of the square, her own name and her sister's, and then the
              baker's. They say that she stood up.
          - deed: {subject: player, predicate: cleared_the_watcher}
          - {learn: {subject: reeve, predicate: lied_to, object: the parish, happened: true}, who: captain}
          - {feel: *dear, who: sexton}
          - {feel: {trust: 50, friendliness: 30, lasting: true}, who: captain}
          - {feel: {friendliness: -40, lasting: true}, who: reeve}
          - {feel: {friendliness: -15, lasting: true}, who: baker}
          - pin: "The flood book is amended, on the information of {player}. The watcher was awake."
            signed: Captain Hale
            name: tuppence
          - wait_until: 7
          - *morning
          - notify: >-
              Mordecai Wick has been seen at the well with his hat off, being called a great lump by his sister. Seven
              households bought no bread today. Hob baked for them anyway, and left it on their steps.

      - if: [{var: player.tuppence_end, is: captain}]
        do:
          - show: >-
              You give him a red beard, and a ship called the Constancy. He kept her up all one night, talking, and
              sailed without a word. Nan listens with her head on one side.
          - show: >-
              "Forty miles from the sea, too," she says. "So it's as bad as that." She pats your hand. "It's a lovely
              one, dearie. I'll have it. Was he tall?"
          - deed: {subject: player, predicate: found_nan_a_sweetheart}
          - {feel: {friendliness: 50, lasting: true}, who: beggar}
          - {feel: {friendliness: 40, lasting: true}, who: baker}
          - pin: "New ballad, THE CONSTANCY, as told to {player}. Eleven verses. Bring a handkerchief."
            signed: Linnet
            name: tuppence
          - wait_until: 7
          - *morning
          - notify: >-
              Nan's sea captain has acquired a parrot and a title. She still sleeps with her eyes open. At half past two
              there were two warm pennies on the market cross.

      - if: [{var: player.tuppence_end, is: sold}]
        do:
          - show: >-
              He counts it out twice. The last two coins are pennies, and he does not notice. You send word to Nan that
              the trail went cold.
          - pay: 40
          - {learn: {subject: player, predicate: sold_an_answer, happened: true}, who: maid}
          - deed: {subject: player, predicate: sold_an_answer}
          - {feel: {friendliness: -15, trust: -40, lasting: true}, who: beggar}
          - {feel: {friendliness: -40, lasting: true}, who: sexton}
          - wait_until: 7
          - *morning
          - notify: >-
              Effie was dusting the keyhole, so it is known what you were paid, though not for what. Mordecai Wick has
              been pacing out a plot by the north wall. It is just your length.
