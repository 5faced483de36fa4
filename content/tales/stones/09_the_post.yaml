# The tombs bear mottoes and no names. Avery or Effie says what to look for, but the tombs alone are enough.

x-parts:
  wrong_tomb: &wrong_tomb
    - show: It takes all your back to shift it, and there is only a reeve inside.
    - {hurt: 2}

items:
  - item_id: reeves_tombs
    name: a row of tombs
    keywords: [tomb]
    room: crypt
    fixed: true
    description: The damp has had the names, and left the mottoes.
    reactions:
      - when: command
        verbs: &looking [look, l, examine, x, read, search, investigate, open]
        if: [{quest: stones_9, step: 2}]
        do:
          - show: |-
              The damp has had the names. Three are of about the right age.
                HE FORGOT NOTHING. The lid is mortared down all round, and the mortar is whole.
                HE ENLARGED THE PARISH. There is a chip out of the lid, a hand wide, and its edge is worn bright.
                HE WAS MUCH MISSED. The lid is cracked across, and a spider has lived in the crack for generations.
          - choose:
              - {text: Open the one who forgot nothing., do: *wrong_tomb}
              - {text: Open the one who enlarged the parish., do: [{set: {player.stones_tomb: 1}}]}
              - {text: Open the one who was much missed., do: *wrong_tomb}
              - text: Let them lie for now.
      - when: command
        verbs: *looking
        if: [{quest: stones_9, step: 3}]
        do: &settle_the_deed
          - show: The deed to the High Pasture is still in his hands. The Thackers have paid the manor rent on it for sixty years.
          - choose:
              - text: Send it back to Overcombe's people. Avery will lose the rent, and know whom to thank.
                do:
                  - {feel: {friendliness: -40, lasting: true}, who: reeve}
                  - set: {player.stones_deed: returned}
                  - show: You have to break two of his fingers. You find that you do not mind.
              - text: Burn it, so that Tam keeps his grazing, and Overcombe is robbed for good.
                do: [{set: {player.stones_deed: burnt}}, {show: It burns very well. It is the only dry thing in there.}]
              - text: Let the manor have it quietly, for 30 coins.
                do:
                  - pay: 30
                  - {feel: {friendliness: 20}, who: reeve}
                  - set: {player.stones_deed: sold}
                  - show: You send up a note. The money comes down so fast that it is still warm from the strongbox.
              - text: Think it over.
      - when: command
        verbs: [get, take, read]
        words: [letter, letters, post, deed]
        if: [{quest: stones_9, step: 3}]
        do: *settle_the_deed
      - when: command
        verbs: *looking
        if: [{var: player.stones_deed}, {not: {var: player.stones_end, is: pebble}}]
        do: [{show: "HE ENLARGED THE PARISH. You have left the lid a little crooked, so that he gets the draught."}]

quests:
  - quest_id: stones_9
    tale: The Crowded Room
    task: find the letters
    steps:
      - text: >-
          The next chapter of The Crowded Room opens within {player.stones_hours} real hours, whether you are here or
          not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_wants_it_in_writing, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 9}]
      - text: >-
          Reeve Josias counted the vote, and did not cast one. All post goes to the manor: 'find Avery' or 'find Effie'.
          Josias himself can be found if you 'go to the crypt' and 'search tombs'.
        talks:
          - to: reeve
            if: [{not: {var: player.stones_avery}}]
            do:
              - set: {player.stones_avery: 1}
              - show: >-
                  "From Saltby? One comes every Candlemas. One doesn't OPEN it. One gives it to Grandfather; it is in
                  the will. Father did, and I do." It seems to strike him for the first time. "Don't other families?"
          - to: maid
            if: [{not: {var: player.stones_effie}}]
            do:
              - set: {player.stones_effie: 1}
              - show: >-
                  "Once a year he takes a letter down the crypt," whispers Effie, "and comes up without it. And he's
                  never lifted anything in his life, so it can't be under a lid."
        until: [{var: player.stones_tomb}]
        do:
          - show: >-
              Josias Avery lies under sixty years of post. He never had his own memory cut; somebody had to do the
              accounts. The first letter is open, and a copy of his answer is pinned to it: Regret both your children
              dead of the fever. Do not come. In his hands is the deed to the High Pasture, which belongs to Overcombe.
          - show: >-
              The old letters have gone solid with damp, like a loaf. Only the top one can be read, and it is in a young
              hand. "To whoever gets these. Great-grandmother made us promise to write every year, and we have, but
              nobody here remembers why. Unless we hear, this will be the last."
      - text: There is the deed to settle. In the crypt, 'search tombs' again.
        until: [{var: player.stones_deed}]
        do:
          - show: >-
              You leave the loaf of letters behind the bakery oven to dry, a leaf at a time. It cannot be hurried. But
              one corner of the bottom one has lifted already, and you can make out five words, in pencil, pressed very
              hard.
          - show: '"Izzy, I know what you"'
    do:
      - set: {player.stones_told: 9, player.stones_hours: 12}
      - wait: 1
      - start: stones_10
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 10}
      - notify: The Crowded Room, the last chapter, is ready. The letters are dry, and the bottom one is from Ysolde's mother.
