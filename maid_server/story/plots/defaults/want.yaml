# Schemes of want, debt and ambition.
schemes:
  - scheme_id: burgle
    aim: Burgle the house of {target}
    because: "{self} could do with money, and {target} has things worth taking"
    category: acquire
    weight: 3
    apart_days: 0.7
    if:
      - &unscrupulous
        not: {any: [{is_guard: self}, {tag: pious}, {tag: dutiful}, {tag: kindly}, {office: self}, {var: self.reformed}]}
      # Nobody goes straight from the dock to the next crime.
      - not: {any: [{case: self}, {all: [{believes: {subject: self, predicate: convicted, at_least: 0.1}}, {story: 96}]}]}
      - any: [{not: {convictions: self}}, {chance: 0.1}]
      - not: {loot: any goods}
      - not: {all: [{believes: {subject: self, predicate: stole, other: any owner, at_least: 0.1}}, {story: 96}]}
      - any:
          - believes: {subject: self, predicate: owes}
          - all: [{tag: light_fingered}, {chance: 0.3}]
          - all: [{not: {coins: 12}}, {chance: 0.5}]
          - all: [{any: [{person: self, means_at_most: 15}, {tag: greedy}]}, {chance: 0.2}]
          - chance: 0.01
      - {person: any target, housemate: false, autonomous: true}
      - not: {any: [{kin: target}, {is_guard: target}]}
      - not: {relationship: target, minimum: 40}
      - any: [{person: target, means: 25}, {chance: 0.1}]
    steps:
      - at: home
        of: target
        empty: true
        minutes: 25
        doing: going through a chest, very quietly
        do:
          - emote: lifts something from the bottom of a chest, and slips it under a coat.
          - burgle: target
            goods: [kept_candlestick, kept_snuffbox, kept_brooch, kept_psalter, kept_ladle, kept_hourglass, kept_comb,
                    kept_goblet]

  - scheme_id: fence
    aim: Sell the goods to {target}
    category: acquire
    weight: 2
    again_days: 2
    if:
      - loot: any goods
      - believes: {subject: self, predicate: stole, object: goods, at_least: 0.1}
      - {story: 1000, at_least: 30}
      - {person: any target, buys: true, means: 30}
      - not: {in_story: target}
    steps:
      - meet: target
        doing: haggling in a low voice
        do:
          - {phrase: fence, to: target}
          - if:
              - {believes: {predicate: stole, object: goods}, who: target}
              - not: {tag: greedy, who: target}
              - chance: 0.4
            do:
              - {say: "Your aunt's? I know very well whose that is.", by: target, to: self}
              - give_away: target
              - {say: "It is going back where it belongs.", by: target, to: self}
              - remove: goods
              - give_up: "{target} knew the goods"
          - {sell: goods, to: target}
          - news: {subject: self, predicate: sold_off, object: goods, other: target}
          - {emote: "turns it over twice, and pays.", by: target}

  - scheme_id: beg_loan
    aim: Borrow from {target}
    because: "{self} is hard up, and {target} is not"
    category: acquire
    apart_days: 2
    if:
      - any: [{not: {coins: 10}}, {person: self, working: false, means_at_most: 10}]
      - not: {believes: {subject: self, predicate: owes, object: any creditor}}
      - {person: any target, means: 25}
      - {relationship: target, minimum: 0}
    steps:
      - meet: target
        doing: talking earnestly, cap in hand
        do:
          - {phrase: beg_loan, to: target}
          - if: [{relationship: self, who: target, minimum: 0}, {coins: 20, who: target}]
            do:
              - {say: "Until market day, then. I shall remember.", by: target, to: self}
              - {charge: 10, who: target}
              - news: {subject: self, predicate: owes, object: target}
            else:
              - {say: "Not a farthing.", by: target, to: self}
              - feel: {to: target, friendliness: -20}
              - give_up: "{target} would not lend"

  - scheme_id: dun
    aim: Get the money back from {target}
    category: acquire
    again_days: 9
    apart_days: 1.5
    if:
      - believes: {subject: any target, predicate: owes, object: self}
      - {story: 100000, at_least: 24}
    steps:
      - meet: target
        doing: holding out a palm
        do:
          - {phrase: dun, to: target}
          - if: [{coins: 25, who: target}, {chance: 0.65}]
            do:
              - {say: "There. Count it, and let us hear no more of it.", by: target, to: self}
              - {charge: 12, who: target}
              - settle: true
            else:
              - {phrase: put_off, by: target, to: self}
              - {reveal: here, openly: true, saying: "Hear that? {story}, and it is always next week."}
              - {feel: {to: self, friendliness: -25}, who: target}
              - give_up: "{target} would not pay"

  - scheme_id: cheat
    aim: Give {target} short weight
    because: "{self} thinks that {target} will never notice"
    category: acquire
    apart_days: 2.5
    if:
      - {person: self, shop: true}
      - *unscrupulous
      - any: [{tag: greedy}, {believes: {subject: self, predicate: owes}}, {chance: 0.2}]
      - {person: any target, housemate: false}
      - not: {relationship: target, minimum: 40}
    steps:
      - meet: target
        hour: 8
        until: 19
        doing: weighing something out, with a thumb on the pan
        do:
          - {phrase: short_weight, to: target}
          - {charge: 4, who: target, or_less: true}
          - if: [{chance: 0.5}]
            do:
              - {say: "Take your thumb off that!", by: target, to: self}
              - deed: {subject: self, predicate: cheated, object: target}
              - give_up: "{target} saw the thumb on the pan"
            else:
              - in_secret: {subject: self, predicate: cheated, object: target}

  - scheme_id: buy_shop
    aim: Save up, and buy the shop of {target}
    because: "{self} sees a chance to be somebody, now that {story}"
    weight: 1.5
    days: 5
    again_days: 60
    apart_days: 20
    turning_point: true
    if:
      - {person: self, shop: false, working: true, settled_days: 14}
      - not: {any: [{is_guard: self}, {tag: lazy}, {tag: shy}, {tag: pious}, {office: self}, {case: self}]}
      - coins: 25
      - any:
          - believes: {subject: any target, predicate: owes}
          - all: [{believes: {predicate: spoiled, object: any target}}, {person: target, workmate: true}]
          - believes: {subject: any target, predicate: cheated}
      - story: 240
      - {person: target, shop: true, autonomous: true, settled_days: 28}
      - any: [{person: target, workmate: true}, {tag: ambitious}, {all: [{person: self, means_at_most: 15}, {chance: 0.2}]}]
      - not: {any: [{relationship: target, maximum: -20}, {kin: target}]}
    steps:
      - meet: target
        when: [{coins: 35}]
        if: [{person: target, shop: true}]
        doing: counting coins into stacks
        do:
          - {accuse: target, saying: "{story}, and trade will not mend. Thirty-five for the stock and the goodwill, and you can stay on."}
          - {say: "I never thought I should hear myself say it. Done.", by: target, to: self}
          - {charge: 35, who: self, to: target}
          - buy_out: target
          - news: {subject: self, predicate: bought_out, object: target}
          - {pin: "{self} has bought the business of {target}, and hopes for your custom.", seconds: 10800}
          - {sign: "The name over the shop has been painted out, and a new one chalked up.", at: workplace, hours: 72}

  - scheme_id: dismiss
    aim: Give {target} the sack
    category: revenge
    weight: 2
    apart_days: 3
    turning_point: true
    if:
      - any:
          - {person: self, shop: true}
          - all: [{person: self, means: 35, dismissed: false}, {not: {person: any master, workmate: true, shop: true}}]
      - believes: {subject: any target, deed: bad, secret: false}
      - {story: 168, grave: true}
      - {person: target, workmate: true, working: true, shop: false, means_at_most: 25, settled_days: 14}
      - not: {any: [{kin: target}, {is_guard: target}]}
    steps:
      - meet: target
        doing: pointing at the door
        do:
          - {accuse: target, saying: "{story}. Do not trouble to come to work again."}
          - dismiss: target
          - {pin: "Hand wanted. Must be honest, for a change.", signed: "{self}", seconds: 14400}
          - news: {subject: self, predicate: turned_off, object: target}
          - {feel: {to: self, friendliness: -40}, who: target}

  - scheme_id: reinstate
    aim: Give {target} the place back
    because: "{self} no longer believes that {story}"
    category: social
    urgent: true
    again_days: 0.2
    if:
      - {changed: any target, what: work, disproved: true}
    steps:
      - meet: target
        tries: 20
        do:
          - {say: "I was told wrong about you. Your place is there, if you will have it.", to: target}
          - undo: target
          - {feel: {to: self, friendliness: 30}, who: target}
          - news: {subject: self, predicate: took_on, object: target}

  - scheme_id: take_on
    aim: Offer {target} a place
    because: "{self} needs a good hand, and believes that {story}"
    category: acquire
    again_days: 50
    apart_days: 4
    turning_point: true
    if:
      - {person: self, shop: true}
      - believes: {subject: any target, deed: good}
      - story: 240
      - {person: target, shop: false, workmate: false, means_at_most: 20, autonomous: true}
      - any: [{person: target, working: false}, {all: [{person: target, settled_days: 21}, {relationship: target, minimum: 15}]}]
      - not: {any: [{is_guard: target}, {believes: {subject: target, predicate: stole}}]}
    steps:
      - meet: target
        doing: talking business
        if: [{person: self, shop: true}]
        do:
          - {accuse: target, saying: "{story}, and I could use somebody like that. Will you come and work for me?"}
          - {say: "Me? Nobody has ever asked for me before. When do I start?", by: target, to: self}
          - {work_for: self, who: target}
          - news: {subject: self, predicate: took_on, object: target}

  - scheme_id: seek_work
    aim: Ask {target} for work
    category: acquire
    weight: 1.5
    days: 3
    apart_days: 3
    turning_point: true
    if:
      - any:
          - all: [{person: self, dismissed: true}, {believes: {predicate: turned_off, object: self}}]
          - all: [{person: self, working: false, means_at_most: 15}, {believes: {subject: self, predicate: owes}}]
          - all:
              - {person: self, working: true, shop: false, means_at_most: 20, settled_days: 18}
              - not: {is_guard: self}
              - believes: {subject: any master, deed: bad}
              - {story: 240, grave: true}
              - {person: master, workmate: true, means: 35}
      - {person: any target, shop: true, workmate: false, autonomous: true}
      - not: {in_story: target}
      - {relationship: target, minimum: -10}
    steps:
      - meet: target
        after_hours: 24
        if: [{person: target, shop: true}]
        doing: talking earnestly, cap in hand
        do:
          - {say: "I will fetch, sweep, anything. Have you a place for me?", to: target}
          - if: [{believes: {subject: self, predicate: stole}, who: target}, {chance: 0.7}]
            do:
              - {say: "After what I have heard of you? No.", by: target, to: self}
              - give_up: "{target} had heard too much"
          - {say: "Start tomorrow, and be early.", by: target, to: self}
          - work_for: target
          - news: {subject: target, predicate: took_on, object: self}
