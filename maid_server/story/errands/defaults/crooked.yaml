# Work for a villain. Each job is asked of a player who has done enough of those before it, or is infamous enough.
# `player.crooked` counts the jobs. Each can be done as asked, or turned against whoever asked for it.
# Givers talk, so a job earns infamy even if nobody saw it done.

quests:
  - quest_id: spread_tale
    task: set {friend} against {foe}
    coins: 14
    errand:
      weight: 8
      if:
        - &unscrupulous
          not: {any: [{is_guard: self}, {tag: pious, who: self}, {tag: dutiful, who: self}, {tag: kindly, who: self}]}
        - &grudge {relationship: any foe, maximum: -20}
        - {relationship: any friend, who: foe, minimum: 20}
        - not: {any: [{same: [friend, self]}, {kin: foe}, {kin: friend, who: foe}]}
      asked_of: [{any: [{var: player.crooked}, {rank: suspect}, {believes: {subject: player, deed: bad}}]}]
      sign: has a use for somebody who is not particular
      plea: "They say that you aren't particular, {player}. {foe} has one real friend, and that's {friend}. I'd like it to be none."
      other_pleas:
        gruff: "{friend} thinks well of {foe}. Put a stop to it. I hear that you know how."
        sly: "What would {foe} be without {friend}? I've often wondered, and I'd pay to find out."
        posh: "{friend} has been too long deceived in {foe}. Undeceive them. Accuracy is not essential."
        timid: "I've never done anything like this. But {foe} has {friend}, and I have nobody, and it isn't fair."
        rustic: "{foe} and {friend} pull like a pair of oxen. Put a burr under the yoke."
      do: [{set: {player.tale_job: 0}}]
    steps:
      - text: Turn {friend} against {foe}. 'talk' to {friend}, or 'tell' a tale of your own. Or 'talk' to {foe}, and sell {self} out.
        talks:
          - to: friend
            do:
              - one_of:
                  - {say: "About {foe}? Be careful. That's a friend of mine.", by: friend}
                  - {say: "If it's about {foe}, I've heard it all, and I didn't believe it then.", by: friend}
                  - {say: "{foe} sat up with me when I was ill. Now, what was it?", by: friend}
              - choose:
                  - text: Say that {foe} cheated {self}. (A lie, which may be found out.)
                    do: [{assert: {subject: foe, predicate: cheated, object: self}, to: friend}]
                  - text: Say only that {foe} is a liar. (It is hard to disprove.)
                    do: [{assert: {subject: foe, predicate: is_liar}, to: friend}]
                  - text: Lay out 5 coins on drink, and say nothing that could be quoted.
                    if: [{coins: 5}]
                    do:
                      - {charge: 5, to: friend}
                      - one_of:
                          - {say: "No, you've said nothing. It's the way that you didn't say it. And I stood up for {foe}!", by: friend}
                          - {say: "Why shouldn't I be too hard on {foe}? Hard about what? No. I can guess.", by: friend}
                          - {say: "You thought that I knew? Knew what? So I'm the last, am I? That's {foe} all over.", by: friend}
                      - set: {player.tale_job: done}
                  - {text: Leave it for now.}
          - to: foe
            do:
              - {say: "You look as though you had something to sell.", by: foe}
              - choose:
                  - text: Tell {foe} what {self} is paying you for. (It ends the job, and makes an enemy.)
                    do:
                      - {phrase: plot_sold, by: foe}
                      - {charge: 12, who: foe, to: player, or_less: true}
                      - {learn: {subject: self, predicate: plotted_against, object: foe, source: player, happened: true}, who: foe}
                      - {feel: {to: self, friendliness: -50, trust: -50, lasting: true}, who: foe}
                      - {feel: {to: player, friendliness: 25}, who: foe}
                      - feel: {to: player, friendliness: -50, trust: -60}
                      - sequel: "{foe} has let {self} know exactly what you sold, and for how little."
                      - fail: spread_tale
                  - {text: Only pass the time of day.}
        until:
          - present: friend
          - any: [{var: player.tale_job, is: done}, {believes: {subject: foe, deed: bad, since_start: true}, who: friend}]
        do: [{feel: {to: foe, friendliness: -60, trust: -30, lasting: true}, who: friend}]
      - &collect {text: "Go back to {self} for your pay.", until: [{present: self}]}
    do:
      - &paid_off {phrase: crooked_paid}
      - &talked_of {news: {subject: player, predicate: did_dirty_work}}
      - &counted {add: {player.crooked: 1}}
      - &accomplice {feel: {to: player, friendliness: 45}}
      - sequel: "{friend} has stopped calling on {foe}, who keeps asking people why."
      - if: [{var: player.crooked, at_most: 1}]
        do: [{show: "Word of this will reach those who want somebody frightened. Look in 'errands' now and then."}]

  - quest_id: put_in_fear
    task: put {foe} in fear
    coins: 18
    errand:
      weight: 8.2
      share: 0.7
      if: [*unscrupulous, *grudge, {not: {any: [{kin: foe}, {is_guard: foe}]}}]
      asked_of: [{any: [{var: player.crooked, at_least: 2}, {rank: rogue}]}]
      sign: wants somebody taught a lesson
      plea: "{foe} sleeps too well. Have a word, {player}, of the kind that keeps a person awake."
      other_pleas:
        gruff: "{foe} needs frightening. I'd do it, but I'd not stop at frightening."
        sly: "I wouldn't have {foe} hurt for the world. I only want {foe} to think that I would."
        posh: "{foe} has forgotten what is due to me. I understand that you deliver reminders."
        timid: "I've been afraid of {foe} for years. I want it the other way round, just for a week."
        rustic: "You don't have to shoot a crow, {player}. You only show it the gun. Go and show {foe}."
      do: [{set: {player.fear_job: 0}}]
    steps:
      - text: "'talk' to {foe}, or simply 'threaten {foe}'. Whoever else is there will see it."
        talks:
          - to: foe
            do:
              - one_of:
                  - {say: "You're standing very close, {player}.", by: foe}
                  - {say: "You're in my way, {player}. And now you're in it again.", by: foe}
                  - {say: "Who sent you? Nobody looks like that for nothing.", by: foe}
              - choose:
                  - text: Say how easily thatch catches, and that {self} sends regards.
                    do:
                      - deed: {subject: player, predicate: threatened, object: foe}
                      - {phrase: threatened, by: foe}
                      - show: But {foe} has glanced up at the roof, and saw you notice.
                      - {learn: {subject: self, predicate: plotted_against, object: foe, source: player, happened: true}, who: foe}
                      - set: {player.fear_job: done}
                  - text: Say it, leave {self} out of it, and take something for your trouble.
                    do:
                      - deed: {subject: player, predicate: threatened, object: foe}
                      - if: [{any: [{tag: brave, who: foe}, {tag: vengeful, who: foe}]}]
                        do: [{say: "Not a penny. And I'll know you again.", by: foe}]
                        else: [{say: "Here. It's all that I have on me. Now go.", by: foe}, {charge: 8, who: foe, to: player, or_less: true}]
                      - {feel: {to: player, friendliness: -50, lasting: true}, who: foe}
                      - set: {player.fear_job: done}
                  - text: Offer {foe} 6 coins to go about looking frightened.
                    if: [{coins: 6}]
                    do:
                      - {charge: 6, to: foe}
                      - {say: "With {self}'s money? I'll tremble till harvest.", by: foe}
                      - {feel: {to: player, friendliness: 30}, who: foe}
                      - set: {player.fear_job: acted}
                  - {text: Not here.}
        until:
          - any:
              - {var: player.fear_job}
              - {believes: {subject: player, predicate: threatened, object: foe, since_start: true}, who: player}
      - *collect
    do:
      - *paid_off
      - *talked_of
      - *counted
      - *accomplice
      - if: [{var: player.fear_job, is: acted}]
        do: [{sequel: "{foe} shudders whenever {self} goes by, and has begun to overdo it."}]
        else: [{sequel: "{foe} has taken to looking round at every footstep, and {self} to walking behind."}]
      - if: [{var: player.crooked, at_most: 3}]
        do: [{show: "Word of this will reach those who want a pocket picked. Look in 'errands' now and then."}]

  - quest_id: lighten_purse
    task: pick the pocket of {foe}
    coins: 22
    errand:
      weight: 8.4
      share: 0.7
      if: [*unscrupulous, *grudge, {not: {kin: foe}}]
      asked_of: [{any: [{var: player.crooked, at_least: 3}, {rank: rogue}]}]
      sign: has been asking who has light fingers
      plea: "I want to see {foe} pat every pocket, and go white. Keep what you get. I'm paying for the face."
      other_pleas:
        gruff: "Rob {foe}. Keep it. If you're caught, we've never met."
        sly: "{foe} is carrying more than is good for the back. Be a friend, and keep what you lift."
        posh: "It would improve {foe} to lose something. I do not want it. I want it missed."
        rustic: "{foe} is overdue for shearing. The wool's yours."
      do: [{set: {player.purse_job: 0}}]
    steps:
      - text: "'find {foe}', and 'steal from {foe}'. It is easiest on a sleeper, and safest in a disguise. Or 'talk' to {foe}, and do a deal."
        talks:
          - to: foe
            do:
              - one_of:
                  - {say: "Why are you looking at my pocket, {player}?", by: foe}
                  - {say: "I'd talk more easily if I could see both your hands.", by: foe}
                  - {say: "That's twice you've been round me, {player}. I'm the same on all sides.", by: foe}
              - choose:
                  - text: Offer {foe} 8 coins to be robbed of nothing, loudly.
                    if: [{coins: 8}]
                    do:
                      - {charge: 8, to: foe}
                      - {say: "Paid to keep my own purse, and by {self}? I'll go as white as you like.", by: foe}
                      - set: {player.purse_job: acted}
                  - text: Say who sent you. (It ends the job, and makes an enemy.)
                    do:
                      - {phrase: plot_sold, by: foe}
                      - {charge: 12, who: foe, to: player, or_less: true}
                      - {learn: {subject: self, predicate: plotted_against, object: foe, source: player, happened: true}, who: foe}
                      - {feel: {to: player, friendliness: 25}, who: foe}
                      - feel: {to: player, friendliness: -50, trust: -60}
                      - sequel: "{foe} jingles a pocket whenever {self} goes by."
                      - fail: lighten_purse
                  - {text: Admire the stitching.}
        until:
          - any:
              - {var: player.purse_job}
              - {believes: {subject: player, predicate: stole, victim: foe, since_start: true}, who: player}
              - {believes: {subject: player, predicate: robbed, victim: foe, since_start: true}, who: player}
      - *collect
    do:
      - *paid_off
      - *talked_of
      - *counted
      - *accomplice
      - {swear: shield, about: player, hours: 72}
      - say: And if they have you up for anything in the next three days, you were with me.
      - if: [{var: player.crooked, at_most: 4}]
        do: [{show: "Word of this will reach those who want a neighbour in the dock. Look in 'errands' now and then."}]

  - quest_id: plant_goods
    task: have {foe} taken for a thief
    coins: 30
    errand:
      weight: 8.6
      share: 0.6
      if: [*unscrupulous, *grudge, {not: {any: [{kin: foe}, {is_guard: foe}, {case: foe}, {office: foe}]}}]
      asked_of:
        - any: [{var: player.crooked, at_least: 4}, {rank: scoundrel}]
        - &no_victim {not: {believes: {subject: player, victim: self, deed: bad}}}
      sign: has a job that is not to be spoken of indoors
      plea: "Everybody knows this spoon for mine. If it were in {foe}'s pocket, I should have to go to the watch. With a heavy heart."
      other_pleas:
        gruff: "My spoon. {foe}'s pocket. Then I shout thief. Any questions?"
        sly: "I'm about to be robbed of this spoon, {player}, and by {foe} of all people. Would you arrange it?"
        posh: "This spoon bears my mark. I wish to be astonished at where it is found. {foe} has large pockets."
      do: [{give: marked_spoon}, {set: {player.plant_job: 0}}]
    steps:
      - text: "'talk' to {foe}, with the spoon."
        needs: [marked_spoon]
        talks:
          - to: foe
            if: [{carries: marked_spoon}]
            do:
              - {say: "Was there something, {player}?", by: foe}
              - choose:
                  - text: Stumble against {foe}, and leave the spoon behind.
                    do:
                      - {take: marked_spoon, to: foe}
                      - {say: "Steady! Are you hurt? No, no, it was my fault.", by: foe}
                      - set: {player.plant_job: done}
                  - text: Show {foe} the spoon, and say what it is for. (It ends the job, and makes an enemy.)
                    do:
                      - take: marked_spoon
                      - {phrase: plot_sold, by: foe}
                      - {charge: 20, who: foe, to: player, or_less: true}
                      - {learn: {subject: self, predicate: plotted_against, object: foe, happened: true}, who: foe}
                      - {feel: {to: player, friendliness: 40}, who: foe}
                      - feel: {to: player, friendliness: -50, trust: -60}
                      - sequel: "{foe} is telling the story of {self}'s spoon to anybody who will stand still."
                      - fail: plant_goods
                  - {text: Not yet.}
        until: [{var: player.plant_job}]
      - *collect
    do:
      - say: Then I find that I have been robbed. Excuse me while I go and be upset.
      - *talked_of
      - *counted
      - *accomplice
      - learn: {subject: foe, predicate: stole, object: marked_spoon, other: self, happened: false}
      - {swear: blame, about: foe}
      - report: foe
      - show: Watch 'cases'. You can 'testify' at the hearing, for either side.

  - quest_id: buy_peace
    task: take {self}'s money, and leave the shop alone
    errand:
      weight: 8.8
      share: 0.4
      if: [{person: self, shop: true}, {not: {any: [{tag: brave, who: self}, {tag: vengeful, who: self}, {is_guard: self}]}}]
      asked_of:
        - any: [{var: player.crooked, at_least: 5}, {rank: scoundrel}]
        - not: {var: self.leant_on}
        - *no_victim
      sign: has heard what happens to people, and would like to come to an arrangement
      plea: "I've heard what happens to people, {player}. I should like it not to happen to me. What does that cost?"
      other_pleas:
        sly: "I like to pay for my weather in advance, {player}. What would a quiet week come to?"
        posh: "I gather that you are now a kind of tax. I prefer to be assessed in private."
        warm: "I've never done you any harm, have I, {player}? I've put a little by, if that's what it takes."
      do: [{set: {player.peace_job: 0}}]
    steps:
      - text: "'talk' to {self}, and name your price."
        talks:
          - to: self
            do:
              - if: [{var: self.leant_on}]
                do: [{phrase: extort_too_soon}, {fail: buy_peace}, {give_up: the keeper has just paid}]
              - say: Well? How much?
              - choose:
                  - text: Ten coins, between friends.
                    do:
                      - {charge: 10, who: self, to: player, or_less: true}
                      - phrase: extort_paid
                      - set: {player.peace_job: done}
                  - text: Thirty. (That is blackmail, and may reach the watch.)
                    do:
                      - {charge: 30, who: self, to: player, or_less: true}
                      - deed: {subject: player, predicate: blackmailed, object: self}
                      - phrase: extort_bled
                      - set: {player.peace_job: done}
                  - text: Nothing. Only remember where I was, if anybody asks.
                    do:
                      - {swear: shield, about: player, hours: 72}
                      - phrase: extort_alibi
                      - set: {player.peace_job: done}
        until: [{var: player.peace_job}]
    do:
      - *talked_of
      - *counted
      - show: There are other shops. You could 'extort' from their keepers.
      - set: {self.leant_on: 1}
      - wait: 10800
      - set: {self.leant_on: 0}

items:
  - {item_id: marked_spoon, name: a marked spoon, description: "Its owner's mark is on the handle, and has just been polished."}

predicates:
  - predicate_id: did_dirty_work
    says: "{subject} will do anybody's dirty work, for a price"
    denies: "{subject} {does} nobody's dirty work"
    object: none
    importance: 0.75
    valence: -0.45
    ttl_seconds: 7200
  - predicate_id: plotted_against
    says: "{subject} plotted against {object}"
    denies: "{subject} did not plot against {object}"
    phrases: [plotted against]
    denials: [did not plot against]
    object: person
    importance: 0.75
    valence: -0.55
    ttl_seconds: 7200

phrases:
  - occasion: crooked_paid
    lines: ["I don't want to know how. Take it, and don't greet me in the street.", "I thought that I should feel worse. Here.", "Money well spent. I may have another."]
    voices:
      gruff: ["Good. We never spoke.", "Count it somewhere else."]
      warm: ["Oh, I'm a wicked creature. Was it very bad? Tell me again.", "There, and a bit of cake for after. You've earned it, you dreadful thing."]
      sly: ["A pleasure to watch a craftsman. I may mention you, in the wrong circles.", "You'll go far, {you}. Possibly in a cart."]
      posh: ["I have no idea what you mean. You will find it is all there.", "How very distressing for them. Your envelope."]
      timid: ["It's done? Oh. I didn't think it would be so easy.", "I've had it in my hand all day. I'm sorry that it's damp."]
      rustic: ["Muck's muck, but it makes things grow. Here's yours.", "I pay the mole-catcher too, and I don't ask him in."]
  - occasion: plot_sold
    lines: ["So that's what the smiling was for. Take this. I'd rather be the one who pays you."]
    voices:
      gruff: ["Is that so. Here. Leave the rest to me."]
      sly: ["I'm hurt that I came so cheap. Allow me to outbid."]
      posh: ["How squalid. You will accept this, and I shall not ask why you were chosen."]
      timid: ["Me? But what did I do? Here, take it, only don't."]
