# Schemes that need no ties, tags or secrets. They make the friendships, grudges and secrets on which the others feed,
# so a world that was written with none comes to have them.
schemes:
  - scheme_id: wager
    aim: Take {target} on at dice
    because: "{self} feels lucky"
    category: acquire
    apart_days: 1.5
    if:
      - &unscrupulous
        not: {any: [{is_guard: self}, {tag: pious}, {tag: dutiful}, {tag: kindly}]}
      - coins: 6
      - {person: any target, housemate: false}
      - not: {any: [{tag: pious, who: target}, {tag: dutiful, who: target}, {relationship: target, maximum: -20}]}
    steps:
      - meet: target
        hour: 12
        until: 23
        doing: rattling a pair of dice
        do:
          - {phrase: wager, to: target}
          - one_of:
              - if: [{coins: 6, who: target}]
                do:
                  - emote: throws double six, and a third die drops out of a sleeve.
                  - {charge: 6, who: target}
                  - deed: {subject: self, predicate: cheated, object: target}
                  - {say: "Three dice! You'll be sorry for that.", by: target, to: self}
                  - {feel: {to: self, friendliness: -40}, who: target}
                else: &empty_pockets
                  - {say: "With what? Buttons?", by: target, to: self}
                  - give_up: "{target} had nothing to stake"
              - if: [{coins: 6, who: target}]
                do:
                  - emote: throws double six, and has the dice away again very quickly.
                  - {charge: 6, who: target}
                  - in_secret: {subject: self, predicate: cheated, object: target}
                else: *empty_pockets
              - if: [{coins: 6}, {chance: 0.5}]
                do:
                  - emote: loses, pays up, and is slapped on the back by {target}.
                  - {charge: 6, who: self, to: target}
                  - {feel: {to: self, friendliness: 25}, who: target}
                else:
                  - emote: loses, doubles the stake, and loses again.
                  - {say: "I haven't that much on me. You know I'm good for it.", to: target}
                  - news: {subject: self, predicate: owes, object: target}

  - scheme_id: boast
    aim: Impress {target}
    because: "{self} is tired of being nobody"
    category: social
    weight: 0.7
    apart_days: 2.5
    if:
      - *unscrupulous
      - any: [{tag: sociable}, {tag: cowardly}, {tag: ambitious}, {chance: 0.2}]
      - {person: any target, housemate: false}
      - {person: any dupe}
      - not: {any: [{kin: dupe, who: target}, {is_guard: dupe}]}
    steps:
      - meet: target
        doing: telling a long story, with gestures
        do:
          - lie: {subject: self, predicate: rescued, object: dupe}
            to: target
            saying: boast

  - scheme_id: good_turn
    aim: Do {target} a good turn
    because: "{self} thinks that {target} looks worn out"
    category: social
    apart_days: 1.5
    if:
      - not: {any: [{tag: greedy}, {tag: lazy}, {tag: vengeful}, {is_guard: self}]}
      - any:
          - all: [{believes: {subject: any target, predicate: took_over}}, {story: 96}]
          - all: [{not: {all: [{believes: {predicate: took_over}}, {story: 96}]}}, {person: any target}]
      - {person: target, housemate: false}
      - not: {any: [{relationship: target, maximum: -10}, {relationship: target, minimum: 50}]}
    steps:
      - meet: target
        doing: lending a hand
        do:
          - {phrase: good_turn, to: target}
          - deed: {subject: self, predicate: helped, object: target}
          - {phrase: much_obliged, by: target, to: self}
          - feel: {to: target, friendliness: 30, trust: 50}
          - {feel: {to: self, friendliness: 40, trust: 50}, who: target}

  - scheme_id: grease_palm
    aim: Have {target} look the other way
    because: "{self} has stock that would not bear looking at"
    category: protect
    weight: 0.6
    apart_days: 5
    if:
      - {person: self, shop: true}
      - *unscrupulous
      - coins: 10
      - {person: any target}
      - {is_guard: target}
    steps:
      - meet: target
        doing: talking low
        do:
          - {say: "For your trouble. There's no need to look in my back room this month.", to: target}
          - if: [{any: [{not: {tag: dutiful, who: target}}, {chance: 0.3}]}]
            do:
              - {charge: 10, who: self, to: target}
              - {emote: "studies the sky, and closes a hand.", by: target}
              - {in_secret: {subject: self, predicate: bribed, object: target}, shared: true}
            else:
              - {say: "Put that away, and be glad that I am busy.", by: target, to: self}
              - news: {subject: self, predicate: tried_to_bribe, object: target}
              - give_up: "{target} could not be bought"
