# A world adds to these, or replaces one by using its id.

demands:
  - demand_id: coin
    text: Demand coin.
    do:
      - if: [{coins: 25, who: self}]
        do: [{emote: "counts out the coins, and is slow to let go of the last."}]
        else: [{emote: turns out a thin purse.}, {say: "That is all I have in the world. Look for yourself."}]
      - if: [{coins: 1, who: self}]
        do: [{charge: 25, who: self, to: player, or_less: true}]
  - demand_id: testimony
    text: Have them swear to your innocence, if you are tried in the next three days.
    do: [{swear: shield, about: player, hours: 72}, {say: "If they ask, you were with me. God forgive me."}]
  - demand_id: perjury
    text: Have them swear that they saw {prisoner} do it.
    if: [{case: any prisoner, as: accused}, {tag: npc, who: prisoner}, {not: {same: [prisoner, self]}}]
    needs: Nobody else stands accused of anything.
    do: [{swear: blame, about: prisoner, hours: 72}, {say: "I'll say it. What has {prisoner} ever done to you?"}]
  - demand_id: gem
    text: Have them wear your gem.
    if: [{spare_gem: player}]
    needs: You have no gem with you that they could carry.
    do: [{wear_gem: player}, {emote: takes it as though it were hot.}]

blackmail_answers:
  - answer_id: lash_out
    weight: 5
    after: 1
    if: [{any: [{tag: vengeful, who: self}, {tag: brave, who: self}]}, {not: {is_guard: self}}]
    gives_in: false
    do: [{say: "Again? No. There's another way to shut your mouth."}, {attack: player}]
  - answer_id: snap
    weight: 4
    after: 2
    gives_in: false
    do: [{say: "It will never end, will it? Tell them, then. And I shall tell them about you."}, {report: player}]
  - answer_id: stand_firm
    weight: 3
    if: [{any: [{tag: dutiful, who: self}, {tag: pious, who: self}]}]
    gives_in: false
    do: [{say: "I'll answer for what I've done. And you will answer for this."}, {report: player}]
  - answer_id: smoulder
    weight: 2
    if: [{any: [{tag: vengeful, who: self}, {tag: brave, who: self}]}]
    gives_in: true
    do:
      - say: This once. Come back for more, and you will be sorry.
      - &next_day {wait: 3600}
      - &noticed {if: [{alive: self}], do: [{news: {subject: player, predicate: has_a_hold_on, object: self}}]}
  - answer_id: give_in
    gives_in: true
    do: [{phrase: blackmail_yielded}, *next_day, *noticed]

prying:
  do:
    - if:
        - believes: {subject: any keeper, secret: true}
        - not: {any: [{in_story: self}, {in_story: player}, {holds_story: player}]}
        - any: [{not: {kin: keeper}}, {tag: vengeful, who: self}]
      else:
        - if:
            - believes: {subject: any neighbour, deed: bad, secret: false}
            - person: neighbour
            - {story: 100000, current: true}
            - not: {any: [{in_story: self}, {in_story: player}, {kin: neighbour}, {holds_story: player}]}
          do: [{reveal: player, saying: no_secret}]
          else:
            - if: [{relationship: any foe, maximum: -20}, {person: foe}, {not: {any: [{same: [foe, player]}, {present: foe}]}}]
              do: [{phrase: pry_elsewhere}]
              else: [{phrase: nothing_to_pry}]
      do:
        - if: [{present: keeper}]
          do:
            - show: "{self} glances at {keeper}, and at you, and says nothing. Try again when they are apart."
            - give_up: "{keeper} is listening"
        - show: "{self} has the look of somebody who knows a thing about {keeper}."
        - choose:
            - text: Hold out 8 coins.
              if: [{coins: 8}]
              do:
                - if: [{any: [{tag: dutiful, who: self}, {tag: pious, who: self}, {relationship: keeper, minimum: 60}]}]
                  do: [{phrase: not_for_sale}]
                  else: [{charge: 8}, &tells {reveal: player, saying: lets_slip}]
            - text: Frighten it out of them.
              do:
                - deed: {subject: player, predicate: threatened, object: self}
                - if:
                    - not: {any: [{tag: brave, who: self}, {is_guard: self}]}
                    - any:
                        - not: {any: [{tag: dutiful, who: self}, {tag: vengeful, who: self}, {tag: pious, who: self}]}
                        - believes: {subject: player, predicate: attacked, deed: bad}
                  do: [*tells]
                  else: [{phrase: threatened}]
            - text: Appeal to your friendship.
              do:
                - if: [{relationship: player, minimum: 30}]
                  do: [*tells]
                  else: [{say: "A friend? Do me a good turn, and we'll see.", to: player}]
            - text: Let it be.

predicates:
  - predicate_id: is_liar
    says: "{subject} {is} a liar"
    denies: "{subject} {is} no liar"
    phrases: [is a liar]
    denials: [is not a liar]
    object: none
    importance: 0.4
    valence: -0.25
    ttl_seconds: 3600
  - predicate_id: has_a_hold_on  # no crime, and it gives no secret away, so it is talked of
    says: "{subject} {has} some hold over {object}"
    denies: "{subject} {has} no hold over {object}"
    object: person
    importance: 0.85
    valence: -0.45
    ttl_seconds: 10800
  - predicate_id: defamed
    says: "{subject} made up a wicked lie about {object}"
    denies: "{subject} made up no lie about {object}"
    object: person
    victim: object
    importance: 0.8
    valence: -0.6
    ttl_seconds: 10800

crimes:
  - {predicate: defamed, name: slander, settle: 15, sentences: [{do: [{restitution: 10}, {stocks: 2}]}]}

phrases:
  - occasion: nothing_to_pry
    lines: ["Nothing just now. Try the nosy ones: servants, wives at windows, anybody who is abroad at night.", "I've nothing fresh. It's the servants who hear things."]
    voices:
      gruff: ["Nothing to tell. Try a servant."]
      sly: ["Sold out, I'm afraid. Try somebody with a maid, or better, the maid."]
      posh: ["One is told nothing. It all stops at the kitchen."]
  - occasion: pry_elsewhere
    lines: ["Nothing that I could prove. But if I had your leisure, I'd spend it watching {foe}."]
    voices:
      gruff: ["Got nothing. Wish I had, on {foe}. Go and look there."]
      warm: ["I never speak ill of anybody. So don't ask me about {foe}. Ask the neighbours."]
      sly: ["The shelf is bare. I'd look kindly on anything about {foe}."]
      posh: ["I know nothing against anybody. In the case of {foe}, it is not for want of hoping."]
  - occasion: no_secret
    lines: ["It's no secret, but {fact}.", "I've only what anybody could tell you: {fact}."]
  - occasion: lets_slip
    lines: ["Since you ask, {fact}. You didn't have it from me.", "I oughtn't to say. But {fact}."]
  - occasion: refuted
    lines: ["It never happened, and I'm the one who would know."]
    voices:
      gruff: ["Never happened. I'd know."]
      warm: ["Why, there's not a word of truth in it! You poor thing, {you}."]
      sly: ["I'd have noticed. I notice everything. Somebody is selling bad goods."]
      posh: ["Nothing of the kind occurred. I believe that I should have been informed."]
      timid: ["But that didn't happen. I'm sorry, but it didn't."]
  - occasion: slanderer_named
    lines: ["And it came from {name}? Then {name} shall hear of it, and so shall everybody."]
    voices:
      gruff: ["{name}, was it? Right."]
      sly: ["So {name} makes things up. Now that is a story worth carrying."]
      posh: ["{name} will find that doors in this parish can close."]
  - occasion: blackmail_yielded
    lines:
      - "Hush! Who told you? No, don't say it. Only keep your voice down."
      - "You wouldn't. You would. Very well, damn you."
    voices:
      gruff: ["Shut your mouth. You'll have it."]
      warm: ["Oh, don't. Please. They all think so well of me."]
      sly: ["Nicely done. I'd have asked for more, but then I've had practice."]
      posh: ["This conversation is not taking place. Let it not take place quickly."]
      timid: ["I knew that somebody would come. I've been listening for the step."]
      rustic: ["You've got my foot in the snare, and no mistake. Pull gently."]
  - occasion: blackmail_baseless
    lines:
      - "Tell whom you like, {you}. I have nothing to hide, and I'll see that people hear of this."
  - occasion: blackmail_too_late
    lines:
      - "You're behindhand, {you}. That can't hurt me any more than it has. But this can hurt you."
  - occasion: exposed
    lines:
      - "How dare you, {you}? In front of everybody!"
      - "Don't listen! Not a word of it! I'll not forget this, {you}."
