# Two players' feud. Each appeal suits some tempers and not others, and none moves a judge beyond a liking, so two
# friends cannot farm goodwill by it. Nor can one player get another shunned by it. Peace mends a coolness, not a grudge.
feuds:
  challenge:
    - show: You tell {rival} that this village is not big enough for you both, and wait for an answer.
    - show: >-
        {player} challenges you to a feud: a quarter of an hour to win more of the village, and the loser pays
        20 coins. Your backers stay on as your followers, and you stay rivals until a 'peace'.
        To take it up, 'feud {player}'. Otherwise nothing comes of it.
      who: rival
  begun:
    - echo: "{player} and {rival} have fallen out, and the village is to choose between them."
    - {pin: "{player} and {rival} are at daggers drawn. Odds are being laid.", seconds: 900}
  offer:
    - show: You send word to {rival} that you would let it drop.
    - {show: "{player} offers to let the feud drop, with no winner and no forfeit. To agree, 'peace'.", who: rival}
  peace:
    - for_each: [{judge: any neighbour}, {relationship: player, who: neighbour, minimum: -15, maximum: 0}]
      do: [{feel: {to: player, friendliness: 10}, who: neighbour}]
    - for_each: [{judge: any neighbour}, {relationship: rival, who: neighbour, minimum: -15, maximum: 0}]
      do: [{feel: {to: rival, friendliness: 10}, who: neighbour}]
    - show: You and {rival} have made peace. The village is disappointed, and thinks the better of you both.
    - {show: "You and {player} have made peace. The village is disappointed, and thinks the better of you both.", who: rival}
  drawn:
    - show: The village cannot choose between you and {rival}. Nobody pays. It goes on, though, and 'feud' says how.
    - {show: "The village cannot choose between you and {player}. Nobody pays. It goes on, though, and 'feud' says how.", who: rival}
  won:
    - show: The village takes your part against {rival}. Your backers will spread the word, and remember it if you want their votes.
    - show: They are your followers now, for as long as you can keep them from {rival}. 'feud' shows how you stand.
    - show: >-
        The village takes the part of {player}. But it loves an underdog: 'sway' any villager now, even one of
        {player}'s, to win a follower. For a return match, 'feud {player}'.
      who: rival
    - {charge: 20, who: rival, to: player, or_less: true}
    - {pin: "In the matter of {player} and {rival}, the village sides with {player}.", seconds: 14400}
    - for_each: [{judge: any neighbour, won: true}]
      do:
        - {learn: {subject: player, predicate: bested, object: rival, happened: true}, who: neighbour}
        - if: [{not: {believes: {subject: player, predicate: won_over, object: neighbour}, who: neighbour}}]
          do: [{learn: {subject: player, predicate: won_over, object: neighbour, happened: true}, who: neighbour}]
    - add: {player.feuds_won: 1}
    - wait: 25200
    - add: {player.feuds_won: -1}
  sway:
    - if: [{believes: {subject: player, deed: bad, secret: false}}]
      do: [{accuse: player, saying: judge_objects}, {confide: player}]
      else: [{phrase: judge_listens}]
    - choose:
        - text: Flatter them.
          do:
            - if: [&vain {any: [{tag: sociable, who: self}, {tag: ambitious, who: self}, {tag: romantic, who: self},
                          {tag: curious, who: self}]}]
              do:
                - phrase: flattered
                - &warms {if: [{relationship: player, maximum: 39}], do: [{feel: {friendliness: 18}}]}
              else: [{phrase: not_flattered}]
        - text: Put your case, plainly.
          do:
            - if: [&earnest {any: [{tag: dutiful, who: self}, {tag: pious, who: self}, {tag: brave, who: self},
                          {tag: diligent, who: self}, {tag: shy, who: self}, {tag: kindly, who: self}]}]
              do: [{phrase: persuaded}, *warms]
              else: [{phrase: not_persuaded}]
        - text: Slip them 4 coins. It would look bad if it came out.
          if: [{coins: 4}]
          do:
            - if: [&upright {any: [{tag: dutiful, who: self}, {tag: pious, who: self}]}]
              do: [{phrase: not_for_sale}, {deed: {subject: player, predicate: tried_to_bribe, object: self}}]
              else:
                - charge: 4
                - phrase: bought_over
                - {in_secret: {subject: player, predicate: bought_backing, object: self}, shared: true}
                - *warms
        - text: Complain that {rival} has everybody, and you have nobody.
          if: [{judge: self, behind: true}]
          do:
            - if: [&grasping {any: [{tag: greedy, who: self}, {tag: ambitious, who: self}]}]
              do: [{say: "I like to be on the winning side. Come back when that is you.", to: player}]
              else: [{phrase: pities}, *warms]
        - text: Wonder aloud who gains by these tales of you.
          if: [{believes: {subject: player, deed: bad, seen: false}}]
          do:
            - phrase: smells_a_rat
            - *warms
            - {if: [{relationship: rival, minimum: -5}], do: [{feel: {to: rival, friendliness: -15}}]}
        - &fish
          text: Fish for what {rival} has really been up to.
          do:
            - if: [{any: [{believes: {subject: rival, deed: bad, secret: true}},
                          {believes: {subject: rival, deed: bad, seen: true}}]}]
              do:
                - {reveal: player, openly: true, saying: lets_slip}
                - show: You could 'tell' that to others, or 'expose' it to a room.
              else: [{say: "Nothing that I have seen for myself. Ask somebody who has been courted harder.", to: player}]
        - text: Have them put in a word for you with another judge.
          if: [{judge: self, won: true}, {person: self, autonomous: true}, {judge: any waverer, won: false}, {person: waverer}]
          do: [{say: "I'll have a word with {waverer}.", to: player}, {begin: take_a_side, against: waverer}]
  # Between feuds. `player.calls` counts the day's appeals, so that whoever plays longest does not simply win.
  recruit:
    - if:
        - not: {same: [leader, player]}
        - any: [{var: player.calls, at_least: 7}, {all: [{var: player.calls, at_least: 5}, {not: {same: [underdog, player]}}]}]
      do:
        - say: You've been on every doorstep today, {player}. Try me tomorrow.
        - show: You may make five appeals in an hour of real time, or seven while you are behind. Your own followers will still hear you.
      else:
        - if: [{same: [leader, player]}]
          do:
            - {phrase: follower_listens}
            - choose:
                - text: Have them put it about that {rival} cheated a neighbour. (A lie, and they will know whose.)
                  if: [{not: {var: player.smeared}}, {person: any dupe}, {not: {same: [dupe, self]}}, {person: self, autonomous: true}]
                  do:
                    - if: [*upright]
                      do:
                        - say: I took your side, {player}. I didn't take leave of my conscience.
                        - {deed: {subject: player, predicate: slandered, object: rival}}
                      else:
                        - say: Cheated {dupe}, shall we say? It'll be all round by supper.
                        - learn: {subject: rival, predicate: cheated, object: dupe, source: player, confidence: 0.9}
                        - set: {player.smeared: 1}
                        - wait: 3600
                        - set: {player.smeared: 0}
                - text: Stand them a supper, for 3 coins. (For a day, {rival} will get nowhere with them.)
                  if: [{coins: 3}, {not: {var: self.feasted}}]
                  do:
                    - charge: 3
                    - say: Let {rival} come knocking. I shall have my mouth full.
                    - set: {self.feasted: 1}
                    - wait: 3600
                    - set: {self.feasted: 0}
                - *fish
                - text: Have them cry {rival} as Warden of the Geese, by your order. (Once in a term. The upright will think it petty.)
                  if: &sealed [{office: player}, {not: {var: player.appointed}}]
                  do:
                    - say: With the hat? Oh, I'll cry it twice.
                    - cry: "A handbell rings: by order of {player}, {rival} is made Warden of the Geese, unpaid."
                    - {pin: "By order of {player}: {rival} is made Warden of the Geese, unpaid. The hat is to be worn.", seconds: 25200}
                    - {notify: "{player} has used the seal to make you Warden of the Geese. The upright think it petty: 'sway' them.", who: rival}
                    - for_each: [{person: any neighbour}]
                      do:
                        - if: [{any: [{tag: dutiful, who: neighbour}, {tag: pious, who: neighbour}]}]
                          do: [{learn: {subject: player, predicate: misused_seal, object: rival, happened: true}, who: neighbour}]
                          else: [{learn: {subject: rival, predicate: made_goose_warden, happened: true}, who: neighbour}]
                    - &once_a_term {if: [{office: player}], do: [{set: {player.appointed: 1}}, {wait: 25200}, {set: {player.appointed: 0}}]}
                - text: Have them cry {rival} as your deputy, with 10 coins from your purse. (Once in a term. It will be thought handsome.)
                  if: [{all: *sealed}, {coins: 10}]
                  do:
                    - {charge: 10, to: rival}
                    - say: After all that was said? Well, that's bigger than I'd have been.
                    - {pin: "By order of {player}: {rival} is made deputy, and is to carry the inkpot.", seconds: 25200}
                    - {notify: "{player} has made you deputy, with 10 coins. Everybody is saying how handsome it is of {player}.", who: rival}
                    - for_each: [{person: any neighbour}]
                      do: [{learn: {subject: player, predicate: raised_rival, object: rival, happened: true}, who: neighbour}]
                    - *once_a_term
                - text: Thank them, and leave it there.
          else:
            - if: [{same: [leader, rival]}, {var: self.feasted}]
              do: [{say: "Not today. I've still got {rival}'s supper inside me."}]
              else:
                - if: [{same: [leader, rival]}]
                  do: [{phrase: follows_rival}]
                  else: [{phrase: judge_listens}]
                - choose:
                    - text: Flatter them.
                      if: &free [{same: [leader, self]}]
                      do:
                        - if: [*vain]
                          do:
                            - phrase: flattered
                            - &joins
                              if: [{alive: self}]
                              do:
                                - show: "{self} is your follower now."
                                - win_over: player
                                - {show: "Word reaches you that {self} has gone over to {player}. 'feud' shows how you stand.", who: rival}
                                - {if: [{relationship: player, maximum: 39}], do: [{feel: {friendliness: 25, lasting: true}}]}
                                - if: [{same: [leader, rival]}, {relationship: rival, minimum: 10}]
                                  do: [{feel: {to: rival, friendliness: -25, lasting: true}}]
                          else: [{phrase: not_flattered}]
                        - &called {if: [{alive: self}], do: [{add: {player.calls: 1}}, {wait: 3600}, {add: {player.calls: -1}}]}
                    - text: Put your case, plainly.
                      if: *free
                      do:
                        - {if: [*earnest], do: [{phrase: persuaded}, *joins], else: [{phrase: not_persuaded}]}
                        - *called
                    - text: Remind them of the worst that they believe of {rival}.
                      if: [{believes: {subject: rival, deed: bad, secret: false}}]
                      do: [{reveal: player, openly: true, saying: turns_from_rival}, *joins, *called]
                    - text: Remind them of what you did for them.
                      if: [{good_turns: 1}]
                      do: [{say: "That's so, and {rival} never lifted a finger."}, *joins, *called]
                    - text: Complain that {rival} has everybody, and you have nobody.
                      if: [{same: [underdog, player]}]
                      do:
                        - if: [{any: [*grasping, {all: [{same: [leader, rival]}, *upright]}]}]
                          do: [{say: "That's a pity for you, but it's no reason for me."}]
                          else: [{phrase: pities}, *joins]
                        - *called
                    - text: Slip them 6 coins. It would look bad if it came out.
                      if: [{coins: 6}]
                      do:
                        - if: [*upright]
                          do: [{phrase: not_for_sale}, {deed: {subject: player, predicate: tried_to_bribe, object: self}}]
                          else:
                            - charge: 6
                            - phrase: bought_over
                            - {in_secret: {subject: player, predicate: bought_backing, object: self}, shared: true}
                            - *joins
                        - *called
                    - text: Use your seal, and find them a small post in the parish.
                      if: [{office: player}, {not: *upright}]
                      do: [{phrase: given_a_post}, *joins, *called]
                    - *fish
                    - text: Leave it for now. (Whoever believes ill of {rival} is easily won, so you might 'tell' them something.)

demands:
  - demand_id: support
    text: Have them speak for you in your feud.
    if: [{judge: any waverer, won: false}, {not: {same: [waverer, self]}}, {person: waverer}, {person: self}]
    needs: You have no feud, or no judge left to win.
    do: [{say: "I'll go to {waverer}, and sing your praises till I choke."}, {begin: take_a_side, against: waverer}]

schemes:
  - scheme_id: take_a_side
    aim: Speak up for {player} to {target}
    because: "{player} asked it of {self}"
    category: social
    weight: 0
    days: 0.2
    again_days: 0
    if: [{judge: any target, won: false}]
    steps:
      - meet: target
        if: [{judge: target}]
        doing: talking earnestly
        do:
          - {phrase: takes_a_side, to: target}
          - if: [{relationship: self, who: target, maximum: -20}]
            do: [{give_up: "{target} would not hear it from {self}"}]
          - if: [{relationship: player, who: target, maximum: 39}]
            do: [{feel: {to: player, friendliness: 15}, who: target}]
          - show: Word comes that {self} has been speaking up for you to {target}, who listened.
    else:
      - show: Word comes that {self} got nowhere with {target}.

predicates:
  - predicate_id: bested
    says: "{subject} got the better of {object}"
    denies: "{subject} did not get the better of {object}"
    object: person
    importance: 0.7
    valence: 0.2
    ttl_seconds: 7200
  - predicate_id: won_over
    says: "{subject} talked {object} round in that feud"
    denies: "{subject} did not talk {object} round"
    object: person
    victim: object
    importance: 0.4
    valence: 0.6
    ttl_seconds: 25200
  - predicate_id: made_goose_warden
    says: "{subject} {was} made Warden of the Geese"
    denies: "{subject} {was} not made Warden of the Geese"
    importance: 0.6
    valence: -0.1
    ttl_seconds: 10800
  - &sealed_deed
    predicate_id: misused_seal
    says: "{subject} used the seal to spite {object}"
    denies: "{subject} did not use the seal to spite {object}"
    object: person
    importance: 0.6
    valence: -0.2
    ttl_seconds: 10800
  - <<: *sealed_deed
    predicate_id: raised_rival
    says: "{subject} made a deputy of {object}, an old rival"
    denies: "{subject} did not make a deputy of {object}"
    valence: 0.3
  - predicate_id: bought_backing
    says: "{subject} paid {object} to take sides"
    denies: "{subject} did not pay {object} to take sides"
    object: person
    importance: 0.5
    valence: -0.15
    ttl_seconds: 3600

phrases:
  - occasion: judge_listens
    lines:
      - "So I'm to choose between you and {rival}. Go on, then."
      - "You want me on your side. Why should I be?"
      - "Nobody asks my opinion for years, and now it's two at once."
      - "I can guess what {rival} would say. What do you say?"
    voices:
      gruff: ["You and {rival}. Be quick.", "Come for my vote? Talk."]
      warm: ["Oh, I do hate choosing. Tell me why it should be you.", "You and {rival}, such a shame. Well?"]
      sly: ["Two of you, and only one of me. I call that a seller's market.", "Court me, then. {rival} will."]
      posh: ["I gather that I am to be solicited. Proceed.", "You have until I lose interest."]
      timid: ["Must I pick? Somebody is bound to be cross.", "Oh dear. Is this about {rival}?"]
  - occasion: follower_listens
    lines: ["I'm with you, {player}. What's to be done about {rival}?", "You needn't court me twice. What do you want done?"]
  - occasion: follows_rival
    lines: ["I'm for {rival}, and you know it. You'll need more than fair words.", "I've given {rival} my word. Why should I go back on it?"]
  - occasion: turns_from_rival
    lines: ["It's true, {fact}. I can't be seen on that side.", "I had been trying to forget that {fact}. Very well, I'm yours."]
  - occasion: given_a_post
    lines: ["Keeper of the Parish Ladder? Me? {rival} never offered me a ladder.", "Taster of the Ale! I shall take it very seriously.",
            "Viewer of Hedges. Is there a badge? Then I'm yours."]
  - occasion: judge_objects
    lines: ["Side with you? When {fact}?", "What I can't get past is that {fact}."]
  - occasion: flattered
    lines: ["Get along with you. Do you really think so?", "Well! It's nice that somebody notices."]
    voices:
      gruff: ["Hm. Well. True enough.", "Nobody's said that before. Took them long enough."]
      sly: ["Shameless. Do go on.", "Not a word of it true, and I'll have it all again."]
      posh:
        - "You have more discernment than your boots suggest."
        - "One does not care for compliments. What was the second one?"
        - "It has been remarked on before, though not so often as one would expect."
  - occasion: not_flattered
    lines: ["Save the butter for your bread. Have you nothing more solid?", "I own a looking-glass, thank you. Try something else."]
  - occasion: persuaded
    lines: ["That's honestly put. I can't say fairer.", "No tricks and no butter. I like that."]
    voices:
      warm: ["Well, when you put it like that! You poor thing.", "There, that's all I wanted. The truth, and no trimmings."]
      timid: ["Oh. That does sound right. Don't tell anybody that I said so.", "You didn't shout. I thought that you would."]
      posh: ["Lucidly put. One so seldom hears a case with a beginning and an end."]
      gruff: ["Straight talk. Good."]
      pious: ["A plain word is a rare gift. I shall remember it."]
  - occasion: not_persuaded
    lines: ["Rights and wrongs! And not a word about me.", "I dare say. I had hoped to hear something nicer."]
    voices:
      gruff: ["Speeches. Can't eat speeches.", "All about you, that was."]
      sly: ["All true, I expect, and what's in it for me?", "You've brought me a sermon. I'd hoped for a present."]
      posh: ["Very worthy. Is there much more of it?", "One had expected to be paid some attention."]
  - occasion: not_for_sale
    lines: ["Put that away. Did everybody see that?", "You have mistaken me for somebody with a price."]
  - occasion: bought_over
    lines: ["I always did say that you had an honest face.", "Now that is what I call an argument.",
            "Not a word to anybody. And don't think that it can't be bettered.", "Coin. Well, it's a point of view."]
  - occasion: pities
    lines: ["It's not right, everybody against one.", "{rival} is getting above themselves, I'll give you that."]
  - occasion: smells_a_rat
    lines: ["Now you say it, it does all suit {rival} very well. I don't like being used."]
    voices:
      gruff: ["{rival} does. Hm. Don't care for that."]
  - occasion: takes_a_side
    lines: ["You've got {player} all wrong. Hear me out.", "I'm for {player}, and so should you be."]
