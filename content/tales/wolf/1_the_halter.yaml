# CRY WOLF, a hard choice in five chapters. It is built as ../tuppence is, and `player.wolf` is the last chapter open.
#
# Minds are shared, so each belief that a step waits for is about the player: one player's work convinces nobody for
# the next. A stranger's bare word is believed at 0.7, and a planted memory at 0.75. So `at_least: 0.74` asks for
# proof, a second witness or a gem. A villager may walk off while the player is choosing, so a talk that convinces
# them sets a variable. Convinced in any other way, they play the scene when the two next meet.

x-parts:
  looking: &looking {when: command, verbs: [look, l, examine, x, read, search, investigate, get, take]}

items:
  - item_id: calf_halter
    name: a bitten halter
    room: market
    fixed: true
    description: A calf's, nailed to the cross.
    reactions:
      - when: enter
        if: [{quest: wolf_1, is: new}, {var: player.tales, is: hooked}]
        once: true
        do: [{notify: "Something is nailed to the cross, and it is making people laugh. You could 'look halter'."}]
      - <<: *looking
        if: [{quest: wolf_1, is: new}]
        do:
          - show: >-
              A calf's halter, bitten clean through, is nailed to the cross with a note. THIS WAS A WOLF. I AM NOT
              JOKING. I DO NOT KNOW HOW. T. THACKER. Underneath, several hands have added: Hello, Wat.
          - start: wolf_1
      - <<: *looking
        if: [{var: player.wolf_end, is: pelt}]
        do: [{show: "The note has been amended: IT WAS A WOLF. Nobody has written anything funny under it."}]
      - <<: *looking
        if: [{var: player.wolf_end}]
        do: [{show: "The rain has had most of the note. You can still read I DO NOT KNOW HOW."}]

  - item_id: pasture_mud
    name: a patch of trodden mud
    keywords: [tracks, prints]
    room: pasture
    fixed: true
    description: Everything that comes through the gap in the wall has signed its name here.
    reactions:
      - <<: *looking
        if: [{quest: wolf_1, step: 2}, {not: {var: player.wolf_print}}]
        do:
          - show: Three sets of tracks are not a cow's. A print would lift out whole, on a slate. Which?
          - choose:
              - text: The big paws that wander all over, and stop at every post.
                do: [{set: {player.wolf_print: dog}}]
              - text: The big paws in one straight line, with a scrape beside every fourth.
                do: [{set: {player.wolf_print: wolf}}]
              - text: The small neat paws that go under the gate.
                do: [{set: {player.wolf_print: fox}}]
          - show: You lift it out, and wrap it in a dock leaf for the captain.

predicates:
  - predicate_id: tracked_wolf
    says: "{subject} came on the trail of a real wolf"
    denies: "{subject} came on no wolf's trail"
    phrases: [tracked a wolf, tracked the wolf]
    object: none
    importance: 0.65
    ttl_seconds: 7200

quests:
  - quest_id: wolf_1
    tale: Cry Wolf
    task: get somebody to believe Tam Thacker
    lead:
      if: [{quest: tuppence_1, is: done}]
      text: The one man who has never told a lie is crying wolf. 'go to the market' and 'look halter'.
    steps:
      - text: >-
          There has been no wolf here for forty years, and Tam Thacker has never told a lie. Hear what he has to say.
        talks: [{to: farmer, do: [{set: {player.wolf_met_tam: 1}}]}]
        until: [{var: player.wolf_met_tam}]
        do:
          - show: >-
              "Three calves," says Tam. "Button, Duchess and Other Button. I saw her take the last, as near as I am to
              you: old and grey, and going lame, with her nose to the wood and never a look to either side. Not like a
              dog."
          - show: >-
              "There's wolf-money in the charter, sixty crowns to the man who's suffered, once the beast's dead. But the
              captain must book it first, and that boy Wat has cried wolf so often..." He turns his hat round. "They
              laughed. I've not been laughed at before. I didn't know where to look."
      - text: >-
          Make Captain Hale believe in it. She will want more than your word: 'go to the pasture' and 'look mud', or
          'find Hodge', who sees all that crosses the road.
        talks:
          - to: captain
            do:
              - show: '"If this is about a wolf," says Hale, "I have a separate volume for those, and it is full."'
              - choose:
                  - text: Unwrap the print.
                    if: [{var: player.wolf_print}]
                    do:
                      - if: [{var: player.wolf_print, is: wolf}]
                        do:
                          - show: >-
                              She lays her hand beside it, and it is not much the bigger. "That walks like it has
                              somewhere to be."
                          - {learn: {subject: player, predicate: tracked_wolf, happened: true}, who: captain}
                        else:
                          - show: '"That is a {player.wolf_print}," she says, "and I know which. Give my love to Wat."'
                          - {feel: {trust: -10}, who: captain}
                          - set: {player.wolf_print: 0}
                  - text: Give her your word, and Hodge's.
                    if: [{var: player.wolf_hodge}]
                    do:
                      - show: '"Hodge has never seen anything that wasn''t there. It would be too much like work."'
                      - learn: {subject: player, predicate: tracked_wolf, source: roadmender, confidence: 0.9, happened: true}
                        who: captain
                  - text: Give her your word.
                    if: [{not: {var: player.wolf_hodge}}]
                    do:
                      - {assert: {subject: player, predicate: tracked_wolf}, to: captain}
                      - if: [{not: &booked {believes: {subject: player, predicate: tracked_wolf, at_least: 0.74}, who: captain}}]
                        do: [{show: '"I daresay. But I can''t book it on one person''s say-so. That''s how the volume got full."'}]
                  - text: Leave it for now.
              - {if: [*booked], do: [{set: {player.wolf_booked: 1}}]}
          - to: roadmender
            if: [{not: {var: player.wolf_hodge}}]
            do:
              - set: {player.wolf_hodge: 1}
              - show: >-
                  "Wolf? Oh, aye. Crosses by my hole most nights, going south. Clinks as she goes." Hodge taps a stone.
                  "Nobody asked. You can tell the captain I said so. Tell her about the boy too, if you like." What boy?
                  "Did I say a boy?"
        until: [{any: [{var: player.wolf_booked}, {all: [{present: captain, awake: true}, *booked]}]}]
        do:
          - show: >-
              Hale takes down a clean book. "One wolf. Sixty crowns to Thacker when he swears it dead. I'll have it
              cried." It is a good day's work, and you have made an honest man believed.
          - deed: {subject: player, predicate: stood_up_for, object: farmer}
          - {feel: {friendliness: 30, trust: 30}, who: farmer}
      - text: One person will be gladder than Tam. Go and tell Wat that he was right all along.
        talks: [{to: wolf_boy, do: [{set: {player.wolf_met_wat: 1}}]}]
        until: [{var: player.wolf_met_wat}]
        do:
          - show: You tell him. You have never seen a face go so white under so much dirt.
          - show: >-
              "There isn't any wolf," says Wat. "I made it up. I made them ALL up. I'm a liar, ask anyone. Tell her it
              was a dog. Tell her it was ME." He has hold of your sleeve. "Nobody took those calves. Nobody did!"
    do:
      - wait: 1
      - start: wolf_2
      - wait: 300
      - set: {player.wolf: 2}
      - notify: Cry Wolf, chapter 2 of 5, is ready.
