# Who the hermit became is easy. The puzzle is why: each year's measure is the height that was talked of the time before.

x-parts:
  slip: &slip {set: {player.stones_cold: 1}}

predicates:
  - predicate_id: vouched_for_ogre
    says: "{subject} wrote in the watch's book that the ogre means no harm"
    denies: "{subject} never spoke up for the ogre"
    object: none
    importance: 0.7
    ttl_seconds: 7200

items:
  - item_id: first_volume
    name: a mildewed volume
    room: guardhouse
    fixed: true
    description: The oldest of the complaints. It has been holding up one leg of the table for years.
    reactions:
      - when: command
        verbs: &reading [look, l, examine, x, read, search, investigate]
        if: [{quest: stones_7, step: 2}]
        do:
          - show: |-
              You ease it out from under the table. The entries begin in the May after the wall.
                Year 1. A stranger at the gate, very thin. Shouted two words. Nobody knew him, but all who saw him wept and ran, so he was stoned off. By the gatepost, 6 ft 2. Said at the Magpie to be 7.
                Year 4. The hermit again. He sleeps in the cave, on that heap of pebbles. By the post, 7 ft. Said to be 8, and to have tusks.
                Year 11. The wild man. By the post, 8 ft. Tusks. Never touches the stock, but it is said that he eats cattle. Said to be 9.
                Year 12. The ogre. 9 ft. Ate a cow. Seemed upset.
          - if: [{var: player.stones_cold}]
            do: [{show: Give it a minute or two before you guess again.}]
            else:
              - show: You know who was six foot two, and hoped to stop. What happened to him?
              - choose:
                  - text: He grew on stolen beef.
                    do: [{show: He was eight feet tall before he touched a cow.}, *slip]
                  - text: Nothing. The village has been exaggerating.
                    do: [{show: "It has. But the gatepost does not exaggerate, and it keeps agreeing with them."}, *slip]
                  - text: It was the fever, after all.
                    do: [{show: There never was a fever. Look at which comes first in each entry and the next.}, *slip]
                  - text: He became whatever was said of him.
                    do: [{set: {player.stones_hermit: 1}}]
                  - text: You are not sure yet.
              - if: [{var: player.stones_cold}]
                do: [{show: Think again for a minute or two.}, {wait: 90}, {set: {player.stones_cold: 0}}]
      - when: command
        verbs: [write, sign, look, l, examine, x, read, search]
        words: [volume, mildewed]
        if: [{quest: stones_7, step: 3}]
        do:
          - show: There is room at the foot of the page. Whatever goes there will be all round the Magpie by night.
          - choose:
              - text: Write that he is six foot two and means no harm, and sign it. The Thackers have lost a lot of cows.
                do:
                  - {learn: {subject: player, predicate: vouched_for_ogre, happened: true}, who: captain}
                  - deed: {subject: player, predicate: vouched_for_ogre}
                  - {feel: {friendliness: -30}, who: farmer}
                  - set: {player.stones_entry: vouched}
              - text: Write that he is ten feet, and cannot bear bells. The watch pays 15 coins for intelligence.
                do: [{pay: 15}, {set: {player.stones_entry: worsened}}]
              - text: Write nothing. Enough has been said about him.
                do: [{set: {player.stones_entry: blank}}]
              - text: Think it over.

quests:
  - quest_id: stones_7
    tale: The Crowded Room
    task: find out who keeps the fire in
    steps:
      - text: >-
          The next chapter of The Crowded Room opens within {player.stones_hours} real hours, whether you are here or
          not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_has_owned_the_fib, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 7}]
      - text: The watch has every complaint for sixty years. 'go to the guardhouse' and 'read volume'.
        until: [{var: player.stones_hermit}]
        do:
          - show: >-
              One gem, the size of a barleycorn, will make a man believe what he is told. Abel has slept for sixty years
              on three cartloads, downwind of Thistlecombe.
      - text: What is said of him comes true, and you have the pen. In the guardhouse, 'write in volume'.
        until: [{var: player.stones_entry}]
        do:
          - show: >-
              As you put the book back, a loose leaf slides out. It is in the hand of the first guard who stoned him,
              grown old.
          - show: >-
              "It is always the same two words, run together, and then we scream and he goes away. Everybody says that
              it is BEEF. But he said it for eleven years before he ate any. And I was nearest, that first day, and have
              never liked to mention it. He was smiling."
          - show: What does a man come down to say, smiling, to the people who walled up his mother?
    do:
      - set: {player.stones_told: 7, player.stones_hours: 12}
      - wait: 1
      - start: stones_8
      - wait: 10800
      - set: {player.stones_hours: 9}
      - wait: 10800
      - set: {player.stones_hours: 6}
      - wait: 10800
      - set: {player.stones_hours: 3}
      - wait: 10800
      - set: {player.stones: 8}
      - notify: >-
          The Crowded Room, chapter 8 of 10, is ready. The ogre is Abel, and for sixty years he has been trying to say
          something. There is smoke over the top of the fell.
