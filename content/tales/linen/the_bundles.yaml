# Mrs Lye's jobs. The peg bag casts them. Most are done by getting somebody to believe a thing, by any means.

x-parts:
  job: &job
    repeatable: true
    do:
      - set: {player.linen_state: done, player.linen_end: 0}
      - {if: [{not: {quest: linen}}], do: [{show: "Your wages are waiting. 'go to west street' and 'look pegs'."}]}
  ended: &ended {set: {player.linen_end: 1}}
  letter: &letter {text: Let fall the forged letter., if: [{carries: lye_letter}]}

quests:
  - <<: *job
    quest_id: linen_valentine
    tale: Dirty Linen
    task: make {mark} feel adored
    roles: [mark, flame]
    steps:
      - text: "{mark} must believe that {flame} is in love. 'talk' to {mark}, or use a gem."
        talks:
          - to: mark
            do:
              - show: You remark that {flame} has been off their food lately. "What is that to me?" says {mark}, and does not go.
              - choose:
                  - text: Say outright, on your own word, that it is love.
                    do: [{assert: &smitten {subject: flame, predicate: loves, object: mark}, to: mark}]
                  - text: Lay out 4 coins on a ribbon, and say that you promised not to say who sent it.
                    if: [{coins: 4}]
                    do: [{charge: 4}, {show: "{mark} guesses wrong twice, and you wince at the third."}, &fooled {learn: {<<: *smitten, happened: false}, who: mark}]
                  - {<<: *letter, do: [{take: lye_letter}, *fooled]}
                  - text: Not yet.
        until: [{believes: {<<: *smitten, at_least: 0.4}, who: mark}]
        do: [{show: "After a while {mark} asks, carelessly, whether it was put in those exact words."}, {feel: {to: flame, friendliness: 40}, who: mark}]
      - text: Now 'talk' to {flame}, who has no idea.
        talks:
          - to: flame
            do:
              - show: '"Why are you smiling at me like that?" says {flame}. "Is it something that I owe?"'
              - choose:
                  - text: Sell the news of what {mark} believes.
                    do:
                      - show: '"With ME?" says {flame}, and pays, and goes to look in a bucket.'
                      - {charge: 8, who: flame, to: player, or_less: true}
                      - {feel: {to: flame, friendliness: -70, lasting: true}, who: mark}
                      - sequel: "{flame} put {mark} right, kindly, in front of a queue. {mark} now shops at odd hours."
                  - text: Tell the same lie the other way round.
                    do:
                      - show: '"The poor soul," says {flame}, and after a time, "Is my hair all right?"'
                      - {learn: {subject: mark, predicate: loves, object: flame, happened: false}, who: flame}
                      - {feel: &fond {to: mark, friendliness: 60, lasting: true}, who: flame}
                      - {feel: {<<: *fond, to: flame}, who: mark}
                      - sequel: "{mark} and {flame} are each being gentle with the other's hopeless passion. Mrs Lye says that she has seen marriages built on less."
              - *ended
        until: [{var: player.linen_end}]

  - <<: *job
    quest_id: linen_hero
    tale: Dirty Linen
    task: make a hero of {client}
    roles: [mark, client]
    steps:
      - text: "Give {mark} something to be rescued from: 'find {mark}', and 'threaten {mark}' or 'insult {mark}'."
        until: [{believes: {subject: player, deed: bad, object: mark, since_start: true}, who: mark}]
      - text: "'talk' to {client}, and be seen off."
        talks:
          - to: client
            do:
              - if: [{not: {present: mark}}]
                do: [{show: "{mark} is not here, but {client} says that it will go better without, and that word will get back."}]
              - show: '"Villain," says {client}, and turns the paper over, "trouble {mark} no more, or feel my. Is this an F?"'
              - choose:
                  - text: Cower, beg for mercy, and fall over something.
                    do:
                      - &rescue {learn: {subject: client, predicate: rescued, object: mark, happened: false}, who: mark}
                      - {swear: shield, about: player, who: client, hours: 168}
                      - show: '"Was that all right?" whispers {client}. "If you''re ever up before the court, you were with me."'
                      - sequel: "In {client}'s telling there are now three of you."
                  - text: Stand your ground, and murmur that cowering is extra.
                    do:
                      - show: '"Begone!" cries {client}, and, not so loud, "How much?" You go backwards, a step to the coin.'
                      - {charge: 12, who: client, to: player, or_less: true}
                      - *rescue
                      - sequel: "{mark} has baked {client} a pie. It is the dearest that {client} ever ate."
                  - text: Take the paper, and read out the stage directions.
                    do:
                      - show: You give them their full value. By "Modestly, but so that all can hear," {client} has shut both eyes.
                      - {learn: {subject: client, predicate: plotted_against, object: mark, happened: true}, who: mark}
                      - {feel: {friendliness: 50}, who: mark}
                      - {feel: {friendliness: -60}, who: client}
                      - sequel: "Children follow {client} about, crying \"Pause for gasps.\" Mrs Lye was paid in advance."
              - *ended
        until: [{var: player.linen_end}]

  - <<: *job
    quest_id: linen_stain
    tale: Dirty Linen
    task: learn what {keeper} knows of {mark}
    roles: [mark, keeper]
    steps:
      - text: "'find {keeper}', and 'talk' or 'pry' while {mark} is elsewhere. A gem would do it too, or anybody else who knows ill of {mark}."
        talks:
          - to: keeper
            if: [{not: {present: mark}}]
            do:
              - show: You mention {mark}, and then pillowcases. {keeper} turns rather red.
              - choose:
                  - text: Say that it must be a great weight to carry alone.
                    do:
                      - if: [{believes: {subject: mark, deed: bad}, who: keeper}, {story: 100000, current: true}]
                        do: [{show: "It is. {keeper} has been longing to be asked."}, {confide: player, evidence: a neighbour's confidence}]
                        else: [{show: "It was, but it is old news now. {keeper} tells it anyway, at length, and it turns on a borrowed ladder."}]
                      - *ended
                  - text: Leave it for now.
        until: [{any: [{var: player.linen_end}, {believes: {subject: mark, deed: bad, at_least: 0.3}, who: player}]}]
        do: [{set: {player.linen_end: 0}}]
      - text: Mrs Lye only wanted to know. The use of it is yours, so 'talk' to {mark}.
        talks:
          - to: mark
            do:
              - show: '"You''ve been talking to {keeper}," says {mark}. "I can tell by how you''re being pleasant."'
              - choose:
                  - text: Sell the name of who talked.
                    do:
                      - {charge: 15, who: mark, to: player, or_less: true}
                      - {feel: {to: keeper, friendliness: -70, trust: -70, lasting: true}, who: mark}
                      - sequel: "{mark} has said nothing whatever to {keeper}, and says it every time that they meet."
                  - text: Swear that it is safe with you. (You can still 'blackmail' later.)
                    do: [{feel: {friendliness: 40, trust: 30}, who: mark}, {show: "{mark} presses your hand. It is like being thanked by a goose in November."}]
              - *ended
        until: [{var: player.linen_end}]

  - <<: *job
    quest_id: linen_ghost
    tale: Dirty Linen
    task: haunt {mark}
    roles: [mark]
    steps:
      - text: "'wear sheet' where nobody is looking, and 'find {mark}', who must be awake."
        needs: [lye_sheet]
        until: [{carries: lye_sheet, worn: true}, {present: mark, awake: true}]
        do:
          - show: '"There''s no such thing," says {mark}, from rather further away. "What do you want?"'
          - choose:
              - text: '"CONFESS."'
                do:
                  - if: [{believes: {secret: true}, who: mark}, {not: {holds_story: player}}]
                    do: [{show: "It all comes out, in a whisper."}, {confide: player, evidence: a confession to a ghost}]
                    else: [{show: "You get a quarter of an hour about a pear, taken at the age of six. It is hard to stop it, in character."}]
              - text: '"THE DEAD ARE SHORT OF MONEY."'
                do: [{show: "{mark} puts it on the ground, and asks if you have seen Mother."}, {charge: 12, who: mark, to: player, or_less: true}]
              - text: '"LOOK HOW WHITE I AM."'
                do: [{show: "{mark} admits, weeping, that it is a lovely wash. Mrs Lye will hear of this, and slacken the line for you."}, {set: {player.linen_strain: 0}}]
          - sequel: "{mark} sleeps with a candle now, and has begun to tip the laundry."
          - *ended
      - text: Answer, hollowly. Afterwards, 'remove sheet' out of sight.
        until: [{any: [{var: player.linen_end}, {not: {present: mark}}]}]

  - <<: *job
    quest_id: linen_pair
    tale: Dirty Linen
    task: give {mark} and {foe} their money's worth
    roles: [mark, foe]
    steps:
      - text: "{mark} must believe some new ill of {foe}. 'find {mark}', and make it up: 'tell NAME that ...'. 'claims' has ideas."
        talks: [{to: mark, if: [{carries: lye_letter}], do: [{choose: [{<<: *letter, do: [{take: lye_letter}, {learn: {subject: foe, predicate: plotted_against, object: mark, happened: false}, who: mark}, *ended]}, {text: Keep it.}]}]}]
        until: [{any: [{var: player.linen_end}, {believes: {subject: foe, deed: bad, since_start: true, at_least: 0.25}, who: mark}]}]
        do: [{show: "{mark} has not looked so well in years."}, {set: {player.linen_end: 0}}]
      - text: Now the other customer. 'talk' to {foe}.
        talks:
          - to: foe
            do:
              - show: '"Well?" says {foe}. "What has {mark} been up to? Don''t spare me."'
              - choose:
                  - text: The truth, which is that {mark} pays to have people spied on.
                    do:
                      - {learn: {subject: mark, predicate: plotted_against, object: foe, happened: true}, who: foe}
                      - show: '"Spying! On a neighbour!" says {foe}, and tips you.'
                      - {charge: 8, who: foe, to: player, or_less: true}
                      - sequel: "{foe} cannot get over the lowness of it, and has ordered another week."
                  - text: The cruellest thing, which is that {mark} hardly thinks of {foe} at all.
                    do: [{show: '"Not at ALL?" says {foe}. "We''ll see about that."'}, {feel: {to: mark, friendliness: -40, lasting: true}, who: foe}, {sequel: "{foe} has been walking up and down outside {mark}'s door, being thought of."}]
              - *ended
        until: [{var: player.linen_end}]
