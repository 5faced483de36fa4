# Four endings. Only the bell is public, and what is said of it gives nothing away. The ogre and the gems go on in each,
# since the village is shared.

x-parts:
  dear: &dear {friendliness: 60, trust: 70, lasting: true}
  offer: &offer
    - show: Ysolde has seen what you are carrying, or the shape of it. She goes on polishing. "Well?" she says.
    - choose:
        - text: Give her the letter, and ring the bell. Let every stone go home, and the village bear what it did.
          do: [{set: {player.stones_end: bell}}]
        - text: Give her the letter, and take her up to Abel. The village need never know, and he stays its ogre.
          do: [{set: {player.stones_end: hearth}}]
        - text: Say that there were no letters, and offer to go partners. A happy woman would cut no more gems.
          do: [{set: {player.stones_end: partner}}]
        - text: Give her the letter, and ask her to cut all this out of you. It is theirs, and you would only tell it.
          do: [{set: {player.stones_end: pebble}}]
        - text: Not yet.

predicates:
  - predicate_id: rang_them_home
    says: "{subject} gave the old folk a good cry with the chapel bell"
    denies: "{subject} never rang the bell"
    object: none
    importance: 0.9
    valence: 0.8
    ttl_seconds: 14400

quests:
  - quest_id: stones_10
    tale: The Crowded Room
    task: deliver the post
    steps:
      - text: >-
          The last chapter of The Crowded Room opens within {player.stones_hours} real hours, whether you are here or
          not.
        talks: [{to: gemcutter, do: [{phrase: ysolde_wants_it_in_writing, by: gemcutter, private: true}]}]
        until: [{var: player.stones, at_least: 10}]
      - text: The letters are behind the oven. 'go to the bakery'.
        until: [{at: bakery}]
        do:
          - show: They have come apart like pastry. You read the bottom one, as anybody would.
          - show: >-
              "Izzy, I know what you said. The fiddler shouted it over the wall. It was a silly fib and I should have
              smacked you for it, and that is the size 'f it, a smack. The rest was other people. Don't you go making
              yourself important.
          - show: >-
              "That reeve writes that you and Abel are dead, and spells it so nicely that I don't believe a word. I
              would come, but the pass had my feet. I shall write till you answer. I hope it was a good dance. Go to
              bed. Mam."
          - show: There are thirty-one more in the same pencil. They are mostly about the price of fish.
      - text: Decide what Ysolde is to have, and Thistlecombe. 'find Ysolde', and talk to her.
        remind: *offer
        talks: [{to: gemcutter, do: *offer}]
        until: [{var: player.stones_end}]
        do:
          - if: [{not: {var: player.stones_end, is: partner}}]
            do:
              - show: >-
                  "Be of good cheer," you say, so that she need not be frighted, and put it on the bench. She reads it
                  with the lens, and then without. Her mouth comes open. Nobody has ever seen Ysolde surprised, and it
                  makes her look seventeen.
              - if: [{var: player.stones_verdict, is: mercy}]
                do: [{show: '"A smack," she says. "You told me much the same. But you had not the authority."'}]
              - if: [{var: player.stones_verdict, is: blame}]
                do: [{show: '"You said thirty-nine people," she says. "I believed you, because you were not kind. So I suppose that I must believe this."'}]
              - if: [{var: player.stones_verdict, is: price}]
                do: [{show: '"You could have had a great deal more than twenty for this," she says. "You are not as good at it as I thought."'}]
              - {feel: *dear, who: gemcutter}

          - if: [{var: player.stones_end, is: bell}]
            do:
              - show: >-
                  She climbs the belfry with her apron full of pebbles, packs them round the lip where it says I TELL
                  ALL AND ADD NOTHING, and nods. You pull.
              - show: >-
                  It goes out over the roofs like a flock of something. Dame Orrery stops in the middle of a word, and
                  says, "I sat next to Peter Gill." The parson, who was six, remembers which stone he carried. What
                  belonged to the dead comes to their children. All down the street doors open, and people stand in them
                  with their hands over their mouths, knowing what they did.
              - show: >-
                  Then something enormous comes in at the East Gate, holding its hat, and says two words. Nobody
                  screams. It takes him about a minute, and he has to be asked to say the part about Gran again.
              - if: [{var: player.stones_arm, is: raised}]
                do: [{show: Hodge has put the fifth arm back without being told. He says that he would rather stand.}]
              - if: [{var: player.stones_ring, is: given}]
                do: [{show: 'Granny Thacker walks up to his knee and looks at it. "You said that you hoped to stop," she says.'}]
                else: [{show: Granny Thacker has gone home to turn out her button box. At last she knows what she is looking for.}]
              - deed: {subject: player, predicate: rang_them_home}
              - {learn: {subject: player, predicate: rang_them_home, happened: true}, who: parson}
              - {feel: {friendliness: -25, lasting: true}, who: teacher}
              - {feel: {friendliness: -40, lasting: true}, who: reeve}
              - pin: "Wanted: oak for eleven pews. Those who know why need not be told. Subscriptions to {player}."
                signed: Parson Elwy
                name: stones

          - if: [{var: player.stones_end, is: hearth}]
            do:
              - show: >-
                  You go after dark. She has not been past the square in sixty years, and complains of the road the
                  whole way. At the wall a hand comes down, the size of a door, and she steps on to it as if it were a
                  stile.
              - show: '"You were to come straight home," says Abel.'
              - show: >-
                  "I was kept," says Ysolde. She looks at the stool that nobody has sat on, and sits on it. He begins to
                  give her the message, properly, from the start. Before he has got to the sledges she has tipped over
                  against his arm, with her mouth open, fast asleep.
              - show: You see to the fire, and let yourself out.

          - if: [{var: player.stones_end, is: partner}]
            do:
              - show: >-
                  "No," she says. "No, there would not be." She has been holding her breath, and you watch her put it
                  away somewhere. "Thank you for looking. It was a pretty story."
              - show: >-
                  She counts sixty coins on to the bench, a year to a coin, for your share of the trade. "You will do
                  well. I have never known anybody keep so straight a face." The letters make a square shape inside your
                  coat. They are still warm.
              - pay: 60

          - if: [{var: player.stones_end, is: pebble}]
            do:
              - show: >-
                  "You would, too," she says. "By Friday, with improvements." She chooses a small clean pebble, and
                  holds it against your forehead. "Nobody has ever asked me for it on somebody else's account. Think of
                  a crowded room."
              - show: >-
                  You are in the gem-cutter's. You cannot think what you came in for. The old woman has been crying,
                  which is awkward, and for some reason she kisses you on both cheeks and asks whether you know the fare
                  to the seaside.
    do:
      - set: {player.stones_told: 10}
      - wait: 2
      - show: Here ends The Crowded Room. There will be word of what came of it within a real hour.
      - wait_until: 7
      - if: [{var: player.stones_end, is: bell}]
        do:
          - notify: >-
              Thistlecombe has written to Saltby. It took eleven drafts, and Dame Orrery, who was happier not knowing
              and has told you so, corrected them all. It is fading already, as things do, but this time nobody is
              helping it. Abel still takes a cow now and then, and is still chased; sixty years is a habit on both
              sides. Ysolde cuts what the well brings up, and shuts her eyes between customers.
      - if: [{var: player.stones_end, is: hearth}]
        do:
          - notify: >-
              Ysolde is back at her bench, with bracken in her hair, and has sent a long letter to Saltby. The watch has
              put up a fresh notice about the ogre, and somebody will go and kill him again. He says that he does not
              mind so much, now that he has said it.
      - if: [{var: player.stones_end, is: partner}]
        do:
          - notify: >-
              The blue lamp burned all night, as ever. Nothing will come from Saltby next Candlemas. Up on the fell
              somebody has dusted a stool, and is standing at the wall, because he has said it now, and so she will be
              coming.
      - if: [{var: player.stones_end, is: pebble}]
        do:
          - notify: >-
              Somebody has left you a bunch of heather the size of a haystack. There is a note: BE OF GOOD CHEER. You
              have no idea who it is from, but you find that you are.
      - if: [{var: player.stones_deed, is: returned}, {not: {var: player.stones_end, is: pebble}}]
        do: [{notify: "The deed has gone to Saltby, with no note. Until somebody claims the High Pasture, Tam pays no rent."}]
      - if: [{var: player.stones_deed, is: burnt}, {not: {var: player.stones_end, is: pebble}}]
        do: [{notify: "Tam's cows are on the High Pasture, as they always will be. Nobody will ever know whose it was."}]
      - if: [{var: player.stones_deed, is: sold}, {not: {var: player.stones_end, is: pebble}}]
        do: [{notify: "Avery, being now sure of his title, has put up Tam's rent."}]
