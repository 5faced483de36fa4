# Schemes of those who know a secret, and of those who have one.
schemes:
  - scheme_id: confide
    aim: Tell {target}, in confidence
    category: social
    weight: 1.5
    again_days: 40
    apart_days: 1.2
    if:
      - believes: {subject: any keeper, secret: true}
      - not: {in_story: self}
      - not: {believes: {predicate: parted_from, object: keeper}}
      - any: [{not: {kin: keeper}}, {chance: 0.1}]
      - {relationship: any target, dimension: trust, minimum: 50}
      - not: {in_story: target}
    steps:
      - meet: target
        doing: whispering
        do:
          - emote: draws {target} aside, and whispers for a long time.
          - reveal: target

  - scheme_id: unburden
    aim: Tell {target} what nobody here knows
    because: "{self} has told nobody that {story}"
    category: social
    weight: 1.5
    again_days: 40
    apart_days: 4
    if:
      - not: {any: [{office: self}, {tag: light_fingered}]}
      - believes: {subject: self, deed: bad, secret: true}
      - {story: 480, at_least: 72, current: true}
      - not: {believes: {subject: self, predicate: slandered, secret: true}}
      - {relationship: any target, minimum: 30}
      - not: {any: [{in_story: target}, {kin: target}, {is_guard: target}]}
    steps:
      - meet: target
        hour: 18
        until: 23
        doing: talking low, over a third cup
        do:
          - {reveal: target, saying: "I have never told a soul, and you must not. {story}."}
          - {emote: "puts down the cup, very carefully.", by: target}

  # These two are so light that pacing seldom draws them. They are what a player's tale comes to, if nothing worse.
  - scheme_id: spread_tale
    aim: Be first with the news of {target}
    category: social
    weight: 0.05
    again_days: 2
    if:
      - not: {any: [{is_guard: self}, {tag: shy}, {tag: pious}]}
      - &fresh_tale
        all:
          - any:
              - believes: {subject: any target, deed: bad, seen: false, secret: false}
              - believes: {subject: any target, predicate: loves, seen: false, secret: false}
          - story: 3
          - not: {in_story: self}
      - not: {any: [{kin: target}, {relationship: target, minimum: 60}]}
      - any: [{relationship: any friend, minimum: 40}, {all: [{not: {relationship: any ally, minimum: 40}}, {person: any friend}]}]
      - person: friend
      - not: {in_story: friend}
    steps:
      - meet: friend
        after_hours: 0.4
        doing: talking behind a hand
        do: [{reveal: friend, saying: pass_it_on}]
      - meet: target
        after_hours: 2  # or their denial would stop the tale before it had spread
        tries: 8
        doing: looking somebody up and down
        do:
          - if: [{story: 48, grave: true}, {not: {is_guard: target}}]
            do:
              - {accuse: target, saying: cold_shoulder}
              - {phrase: cut_dead, by: target, to: self}
      - at: tavern
        hour: 18
        until: 23
        doing: holding forth, to anybody who will listen
        do: [{reveal: here, saying: hold_forth}]

  - scheme_id: warn
    aim: Let {target} know what is being said
    category: protect
    weight: 0.05
    again_days: 2
    if:
      - *fresh_tale
      - any: [{kin: target}, {relationship: target, minimum: 60}]
    steps:
      - meet: target
        after_hours: 0.4
        doing: talking low, and anxiously
        do:
          - {reveal: target, saying: forewarn}
          - {say: "Are they? And who is 'they'?", by: target, to: self}

  - scheme_id: sell_secret
    aim: Sell what is known of {keeper} to {target}
    category: acquire
    apart_days: 4
    if:
      - &unscrupulous
        not: {any: [{is_guard: self}, {tag: pious}, {tag: dutiful}, {tag: kindly}]}
      - believes: {subject: any keeper, secret: true, deed: bad}
      - not: {any: [{in_story: self}, {kin: keeper}, {person: keeper, ex: true}, {relationship: keeper, minimum: 50}]}
      - not: {believes: {predicate: parted_from, object: keeper}}
      - {person: any target, means: 25}
      - not: {in_story: target}
      - any: [{tag: curious, who: target}, {tag: vengeful, who: target}, {tag: greedy, who: target}]
    steps:
      - meet: target
        doing: whispering
        do:
          - {say: "I know a thing about {keeper} that is worth five coins of anybody's money.", to: target}
          - {charge: 5, who: target}
          - emote: pockets the coins, and speaks for some time into the ear of {target}.
          - reveal: target

  - scheme_id: expose
    aim: Let everybody know about {target}
    category: revenge
    weight: 1.5
    apart_days: 3
    if:
      - believes: {subject: any target, secret: true}
      - not: {any: [{in_story: self}, {person: target, ex: true}, {relationship: target, minimum: 50}]}
      - any: [{not: {kin: target}}, {relationship: target, maximum: -20}]
      # What would wreck a marriage or a reeve is sat on for longer, so that a player may come by it first.
      - any:
          - chance: 0.1
          - not: {any: [{office: target}, {believes: {subject: target, predicate: affair_with}}]}
      - not: {believes: {predicate: parted_from, object: target}}
      - any: [*unscrupulous, {believes: {subject: target, secret: true, deed: bad}}]
      - any: [{relationship: target, maximum: -20}, {tag: sociable}, {tag: dutiful}, {tag: curious}, {chance: 0.3}]
    steps:
      - at: tavern
        hour: 19
        until: 22
        doing: rapping on a table for quiet
        do:
          - one_of:
              - {reveal: here, openly: true, saying: "I have kept it to myself long enough. {story}!"}
              - {reveal: here, openly: true, saying: "You may as well all know it: {story}."}
              - {reveal: here, openly: true, saying: "Has nobody else got eyes? {story}!"}
          - echo: For a moment nobody says anything. Then everybody does.

  - scheme_id: blackmail
    aim: Make {target} pay for silence
    category: acquire
    weight: 1.5
    again_days: 7
    apart_days: 3
    if:
      - *unscrupulous
      - believes: {subject: any target, secret: true, deed: bad}
      - not: {any: [{in_story: self}, {kin: target}, {person: target, ex: true}, {relationship: target, minimum: 40}]}
      - not: {believes: {predicate: parted_from, object: target}}
    steps:
      - meet: target
        doing: talking low, and smiling
        do:
          - emote: murmurs something to {target}, who goes the colour of tallow.
          - if: [{coins: 8, who: target}, {not: {tag: brave, who: target}}, {chance: 0.75}]
            do:
              - {charge: 15, who: target, or_less: true}
              - {emote: "counts out some coins, with hands that are not quite steady.", by: target}
              - {in_secret: {subject: self, predicate: blackmailed, object: target}, shared: true}
            else:
              - {say: "Not a penny. Tell whom you like, you leech!", by: target, to: self}
              - deed: {subject: self, predicate: blackmailed, object: target}
              - {reveal: here, openly: true, saying: "Then I will. {story}!"}
              - give_up: "{target} would not pay"

  - scheme_id: buy_silence
    aim: Pay {target} to keep quiet
    category: protect
    weight: 2
    apart_days: 4
    if:
      - coins: 10
      - {accused_by: any target, rightly: true}
      - {story: 36, grave: true}
      - not: {believes: {subject: self, predicate: bribed, object: target}}
      - not: {any: [{is_guard: target}, {in_story: target}]}
    steps:
      - meet: target
        doing: talking low
        do:
          - {say: "A word. I think you may have been mistaken in what you saw.", to: target}
          - if: [{any: [{tag: dutiful, who: target}, {tag: pious, who: target}, {tag: vengeful, who: target}]}]
            do:
              - {say: "Put your purse away. I know what I know.", by: target, to: self}
              - deed: {subject: self, predicate: bribed, object: target}
              - give_up: "{target} could not be bought"
          - {charge: 10, who: self, to: target}
          - {say: "Now that I think of it, the light was very poor.", by: target, to: self}
          - hush: target
          - {swear: silence, who: target}
          - {in_secret: {subject: self, predicate: bribed, object: target}, shared: true}

  - scheme_id: false_alibi
    aim: Agree a story with {target}
    category: protect
    weight: 1.5
    apart_days: 2.5
    if:
      - &guilt
        any:
          - believes: {subject: self, predicate: stole, seen: true, at_least: 0.1}
          - believes: {subject: self, predicate: spoiled, seen: true, at_least: 0.1}
          - believes: {subject: self, predicate: attacked, deed: bad, seen: true, at_least: 0.1}
          - believes: {subject: self, predicate: defeated, deed: bad, seen: true, at_least: 0.1}
          - believes: {subject: self, predicate: left_for_dead, deed: bad, seen: true, at_least: 0.1}
      - {story: 20, at_least: 1}
      - not: {all: [{accused_by: any accuser, rightly: true}, {convictions: self}]}
      - {relationship: any target, minimum: 60}
      - not: {any: [{in_story: target}, {is_guard: target}, {tag: dutiful, who: target}]}
    steps:
      - meet: target
        doing: talking low
        do:
          - emote: takes {target} by the elbow, and goes over something twice, slowly.
          - vouch: target
          - {swear: shield, who: target}
          - {in_secret: {subject: target, predicate: covered_for, object: self}, shared: true}

  - scheme_id: hide_goods
    aim: Get rid of the goods
    category: protect
    again_days: 2
    apart_days: 3
    if:
      - loot: any goods
      - believes: {subject: self, predicate: stole, object: goods, at_least: 0.1}
      - {story: 1000, at_least: 24}
      - any:
          - believes: {subject: someone, predicate: stole, object: goods, at_least: 0.1}
          - {accused_by: any accuser, rightly: true}
          - tag: cowardly
    steps:
      - at: quiet
        unseen: true
        minutes: 15
        doing: scraping at the ground
        do:
          - emote: pushes something into a hollow, and kicks dirt half over it.
          - slip: goods

  - scheme_id: confess
    aim: Make a clean breast of it
    category: duty
    apart_days: 6
    if:
      - not: {any: [{tag: greedy}, {tag: vengeful}, {tag: light_fingered}]}
      - any:
          - all: [*guilt, {story: 200, at_least: 36}]
          - believes: {subject: self, deed: bad, secret: true}
      - not: {believes: {subject: self, predicate: owes, secret: true}}
      - any: [{not: {believes: {subject: self, predicate: affair_with}}}, {chance: 0.1}]
      - not: {any: [{accused_by: any accuser, rightly: true}, {convictions: self}]}
    steps:
      - at: tavern
        hour: 19
        until: 22
        doing: staring into an empty mug
        do:
          - {reveal: here, openly: true, saying: clean_breast}
          - swear: confess
