# Schemes that begin, feed and end a grudge.
schemes:
  - scheme_id: squabble
    aim: Tell {target} a few home truths
    because: "{self} has had enough of {target}"
    category: revenge
    weight: 0.4
    apart_days: 1
    if:
      - not: {any: [{is_guard: self}, {tag: shy}, {tag: pious}, {tag: kindly}]}
      - any: [{relationship: any target, maximum: -20}, {all: [{chance: 0.3}, {person: any target}]}]
      - not: {any: [{relationship: target, minimum: 20}, {is_guard: target}]}
    steps:
      - meet: target
        doing: arguing, red in the face
        do:
          - {phrase: squabble, to: target}
          - deed: {subject: self, predicate: insulted, object: target}
          - {feel: {to: self, friendliness: -20}, who: target}
          - wait: 2
          - {phrase: squabble_back, by: target, to: self}

  - scheme_id: slander
    aim: Blacken the name of {target}
    because: "{self} cannot abide {target}"
    category: revenge
    weight: 1.5
    apart_days: 1.5
    if:
      - &unscrupulous
        not:
          any:
            - any: [{is_guard: self}, {tag: pious}, {tag: dutiful}, {tag: kindly}, {office: self}, {var: self.reformed}]
            # Nobody goes straight from the dock to the next crime.
            - case: self
            - all: [{believes: {subject: self, predicate: convicted, at_least: 0.1}}, {story: 96}]
      - &grudge
        any:
          - all:
              - any:
                  - believes: {subject: any target, victim: self, deed: bad}
                  - all: [{kin: any relative}, {believes: {subject: any target, victim: relative, deed: bad}}]
              - {story: 240, grave: true}
          - {relationship: any target, maximum: -30}
      - &no_friend
        not: {any: [{kin: target}, {relationship: target, minimum: 10}]}
      - any: [{relationship: any friend, minimum: 20}, {all: [{not: {relationship: any ally}}, {person: any friend}]}]
      - person: friend
      - {person: any dupe}
    steps:
      - meet: friend
        doing: talking behind a hand
        do:
          - if: [{person: target, married: true}, {not: {kin: dupe, who: target}}, {chance: 0.3}]
            do:
              - lie: {subject: target, predicate: affair_with, object: dupe}
                to: friend
                saying: slander
            else:
              - one_of:
                  - lie: {subject: target, predicate: cheated, object: dupe}
                    to: friend
                    saying: slander
                  - lie: {subject: target, predicate: owes, object: dupe}
                    to: friend
                    saying: slander
                  - lie: {subject: target, predicate: threatened, object: dupe}
                    to: friend
                    saying: slander
          - in_secret: {subject: self, predicate: slandered, object: target}

  - scheme_id: call_liar
    aim: Have it out with {target}
    category: revenge
    weight: 2
    apart_days: 1
    if:
      - accused_by: any target
      - not: {any: [{is_guard: target}, {kin: target}, {relationship: target, minimum: 60}]}
    steps:
      - meet: target
        doing: arguing, red in the face
        do:
          - {accuse: target, saying: call_liar}
          - news: {subject: target, predicate: slandered, object: self}
          - wait: 2
          - {phrase: called_liar, by: target, to: self}

  - scheme_id: spoil
    aim: Spoil the work of {target}
    because: "{self} cannot abide {target}"
    category: revenge
    weight: 2.5
    apart_days: 1.5
    if:
      - *unscrupulous
      - *grudge
      - *no_friend
      - {person: target, working: true, workmate: false, autonomous: true}
      - not: {is_guard: target}
    steps:
      - at: workplace
        of: target
        hour: 20
        until: 6
        unseen: true
        minutes: 25
        doing: breaking things, one at a time
        do:
          - emote: smashes everything that belongs to {target}, and treads on the pieces.
          - spoil: target
          - if: [{person: target, shop: true}]
            do: [{sign: "The shutters hang half closed, and behind them the stock lies smashed and trampled."}]
            else: [{sign: "Tools and a day's work lie about, smashed and trampled."}]

  - scheme_id: frame
    aim: Have {target} taken for a thief
    because: "{self} cannot abide {target}"
    category: revenge
    weight: 2
    days: 3
    apart_days: 4
    if:
      - *unscrupulous
      - not: {loot: any goods}
      - *grudge
      - *no_friend
      - {relationship: target, maximum: -30}
      - not: {office: target}
      - {person: any dupe, housemate: false, means: 25, autonomous: true}
      - not: {any: [{kin: dupe}, {kin: dupe, who: target}]}
      - not: {is_guard: target}
      - any:
          - all: [{person: any listener}, {is_guard: listener}]
          - all: [{not: {all: [{person: any watcher}, {is_guard: watcher}]}}, {person: any listener}]
    steps:
      - at: home
        of: dupe
        empty: true
        minutes: 25
        doing: going through a chest, very quietly
        do:
          - emote: lifts something from the bottom of a chest, and slips it under a coat.
          - {burgle: dupe, goods: [kept_brooch, kept_snuffbox, kept_comb]}
      - meet: target
        if: [{loot: any goods}]
        do:
          - emote: stumbles against {target}, and is full of apologies.
          - {slip: goods, to: target}
      - meet: listener
        after_hours: 2
        doing: talking behind a hand
        do:
          - {blame: target, to: listener, saying: "It pains me to say it, but {story}. Have those pockets turned out."}
          - {swear: blame, about: target}
          - in_secret: {subject: self, predicate: slandered, object: target}

  - scheme_id: waylay
    aim: Give {target} a beating, in some lonely place
    because: "{self} cannot abide {target}"
    category: revenge
    weight: 2
    apart_days: 2.5
    if:
      - *unscrupulous
      - not: {any: [{tag: cowardly}, {tag: shy}]}
      - *grudge
      - {relationship: target, maximum: -30}
      - not: {any: [{kin: target}, {is_guard: target}]}
      - {usually_alone: target, ever: true}
    steps:
      - &mask
        at: quiet
        hour: 7
        until: 17
        when: [{usually_alone: target}]
        unseen: true
        tries: 4
        do: [{disguise: plotters_muffler}]
      - meet: target
        unseen: true
        tries: 1
        minutes: 1
        do:
          - emote: falls on {target} with a stick, and does not stop until the stick breaks.
          - beat: target
      - &unmask
        at: quiet
        unseen: true
        always: true
        tries: 6
        do: [{disguise: plotters_muffler, off: true}]

  - scheme_id: murder
    aim: Be rid of {target} for good
    category: revenge
    weight: 0.5
    apart_days: 20
    if:
      - *unscrupulous
      - any:
          - believes: {subject: any target, predicate: blackmailed, object: self}
          - believes: {subject: any target, predicate: attacked, object: self}
          - believes: {subject: any target, predicate: left_for_dead, object: self}
          - all: [{tag: vengeful}, {believes: {subject: any target, victim: self, deed: bad}}, {story: 240, grave: true}]
      - {relationship: target, maximum: -60}
      - not: {is_guard: target}
      - {usually_alone: target, ever: true}
    steps:
      - *mask
      - meet: target
        unseen: true
        tries: 1
        minutes: 1
        do:
          - emote: steps up behind {target}, and strikes once.
          - {beat: target, to_death: true}
      - *unmask

  - scheme_id: throw_out
    aim: Have {target} out of the house
    category: revenge
    apart_days: 3
    turning_point: true
    if:
      - believes: {subject: any target, deed: bad, secret: false}
      - {story: 72, grave: true}
      - {person: target, housemate: true, married: false, settled_days: 10}
      - any: [{person: target, lodger: true}, {person: target, means_at_most: 15}]
      - {person: self, lodger: false}
      - any: [{relationship: target, maximum: -20}, {all: [{person: self, means: 25}, {relationship: target, maximum: 39}]}]
      - not: {kin: target}
    steps:
      - meet: target
        doing: arguing, red in the face
        do:
          - {accuse: target, saying: "{story}, and I will not sleep another night under one roof with you."}
          - evict: target
          - news: {subject: self, predicate: parted_from, object: target}

  - scheme_id: make_peace
    aim: Make it up with {target}
    because: "{self} is tired of the quarrel with {target}"
    category: social
    weight: 0.6
    apart_days: 3
    if:
      - not: {tag: vengeful}
      - {relationship: any target, maximum: -20}
      - any: [{not: {tag: vengeful, who: target}}, {chance: 0.2}]
      - not: {all: [{believes: {subject: target, deed: bad}}, {story: 72}]}
      - not: {believes: {subject: self, predicate: insulted, object: target}}
    steps:
      - meet: target
        doing: holding out a hand
        do:
          - {phrase: olive_branch, to: target}
          - if: [{any: [{tag: vengeful, who: target}, {chance: 0.3}]}]
            do:
              - {emote: "looks at the hand until it is taken away again.", by: target}
              - give_up: "{target} would not shake hands"
          - {emote: "hesitates, and shakes it.", by: target}
          - feel: {to: target, friendliness: 30, lasting: true}
          - {feel: {to: self, friendliness: 30, lasting: true}, who: target}
          - news: {subject: self, predicate: made_up_with, object: target}
