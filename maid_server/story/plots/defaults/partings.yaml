# Schemes that loosen a marriage, a household or a hold on office, so that lives go on changing after the loves and
# debts that a world was written with are spent. They feed on what the other schemes leave behind, and are kept far apart.
schemes:
  - scheme_id: bicker
    aim: Have words with {target}
    category: revenge
    weight: 1.5
    again_days: 10
    apart_days: 5
    if:
      - {kin: any target, is: [spouse]}
      - {person: target, settled_days: 7}
      - believes: {subject: target, deed: bad}
      - story: 120
      - not: {in_story: self}
      - not: {all: [{believes: {subject: self, predicate: married, object: target}}, {story: 240}]}
      - not: {all: [{believes: {subject: target, predicate: married, object: self}}, {story: 240}]}
      - not: {all: [{tag: kindly}, {tag: kindly, who: target}]}
    steps:
      - meet: target
        doing: arguing, in a low and level voice
        do:
          - one_of:
              - {accuse: target, saying: "{story}, and I have to hear of it in the street."}
              - {accuse: target, saying: "So {story}. Do you ever think how it looks for me?"}
              - {accuse: target, saying: "I was warned about you, and I stood up for you. And now {story}."}
          - deed: {subject: self, predicate: insulted, object: target}
          - feel: {to: target, friendliness: -20, trust: -15, lasting: true}
          - {feel: {to: self, friendliness: -30, trust: -15, lasting: true}, who: target}
          - wait: 2
          - one_of:
              - {say: "You used to wait until we were indoors.", by: target, to: self}
              - {emote: "twists a wedding ring round and round, and does not answer.", by: target}

  - scheme_id: stray
    aim: Find some comfort with {target}
    category: social
    weight: 1.5
    again_days: 10000
    apart_days: 16
    if:
      - not: {any: [{tag: pious}, {tag: dutiful}]}
      - {kin: any spouse, is: [spouse]}
      - {person: spouse, ex: false, settled_days: 20}
      - {person: self, settled_days: 20}
      - any:
          - believes: {subject: spouse, predicate: insulted, object: self}
          - all: [{believes: {subject: spouse, deed: bad}}, {story: 240, grave: true}, {not: {in_story: self}}]
      - story: 240
      - {relationship: spouse, maximum: 60}
      - {person: any target, married: false, housemate: false, autonomous: true}
      - {tag: romantic, who: target}
      - not: {any: [{kin: target}, {kin: target, who: spouse}, {relationship: target, maximum: -1}]}
    steps:
      - meet: target
        unseen: true
        tries: 6
        doing: standing very close to somebody
        do:
          - {say: "You are the only one who ever asks how I am.", to: target}
          - {emote: "looks both ways, and takes the hand that is held out.", by: target}
          - feel: {to: target, friendliness: 50, trust: 30, lasting: true}
          - {feel: {to: self, friendliness: 50, trust: 30, lasting: true}, who: target}
          - {in_secret: {subject: self, predicate: affair_with, object: target}, shared: true}

  - scheme_id: end_marriage
    aim: Be done with {target}
    category: revenge
    weight: 2
    again_days: 45
    apart_days: 12
    turning_point: true
    if:
      - not: {tag: pious}
      - {kin: any target, is: [spouse]}
      - {person: target, ex: false, settled_days: 20}
      - any:
          - all: [{believes: {subject: target, predicate: loves, object: any rival}}, {not: {same: [rival, self]}}]
          - all: [{believes: {subject: target, deed: bad}}, {story: 240, grave: true}]
      - story: 240
      - {relationship: target, maximum: 25}
    steps:
      - meet: target
        doing: talking quietly, with folded arms
        do:
          - {accuse: target, saying: "{story}, and I find that I am not even angry. It is over between us."}
          - {say: "It has been over a good while. I wondered which of us would say it.", by: target, to: self}
          - part_from: target
          - if: [{person: target, lodger: false, housemate: true}, {any: [{person: self, lodger: true}, {person: self, shop: false}]}]
            do: [{evict: self}]
            else: [{evict: target}]
          - feel: {to: target, friendliness: -20, lasting: true}
          - {feel: {to: self, friendliness: -20, lasting: true}, who: target}
          - news: {subject: self, predicate: parted_from, object: target}

  - scheme_id: move_out
    aim: Get out from under one roof with {target}
    category: protect
    weight: 1.5
    again_days: 30
    apart_days: 4
    turning_point: true
    if:
      - {person: self, married: false, means_at_most: 25, settled_days: 14}
      - not: {is_guard: self}
      - {person: any target, housemate: true}
      - not: {any: [{kin: target}, {relationship: target, minimum: 60}]}
      - believes: {subject: target, deed: bad, secret: false}
      - {story: 240, grave: true}
    steps:
      - meet: target
        doing: holding a bundle, tied up with string
        do:
          - {accuse: target, saying: "{story}. I cannot sleep for thinking of it, so I shall sleep somewhere else."}
          - one_of:
              - {say: "Go, then. You snore.", by: target, to: self}
              - {say: "You will believe anything of anybody. Leave the blanket; it is mine.", by: target, to: self}
          - {sign: "One of the beds has been stripped, and the peg beside it is bare.", at: home, hours: 36}
          - evict: self
          - news: {subject: self, predicate: parted_from, object: target}

  - scheme_id: take_in
    aim: Offer {target} a bed
    because: "{self} has been worried ever since learning that {story}"
    category: protect
    again_days: 50
    apart_days: 4
    turning_point: true
    if:
      - {person: self, means: 25, lodger: false}
      - any:
          - believes: {predicate: attacked, object: any target}
          - believes: {predicate: left_for_dead, object: any target}
          - believes: {predicate: threatened, object: any target}
      - story: 240
      - not: {in_story: self}
      - {person: target, married: false, means_at_most: 20, housemate: false, autonomous: true, settled_days: 20}
      - any: [{relationship: target, minimum: 20}, {all: [{tag: kindly}, {relationship: target, minimum: 0}]}]
      - not: {any: [{is_guard: target}, {kin: any relative, who: target}]}
    steps:
      - meet: target
        doing: talking kindly, and firmly
        do:
          - {accuse: target, saying: "{story}, and you are all on your own there. I have a bed to spare, and a bolt on the door."}
          - {say: "I shouldn't like to be a trouble. Which bed?", by: target, to: self}
          - take_in: target
          - deed: {subject: self, predicate: helped, object: target}
          - {feel: {to: self, friendliness: 30, trust: 30}, who: target}

  - scheme_id: ask_back
    aim: Ask {target} to come home
    because: "{self} misses {target}, and no longer cares that {story}"
    category: social
    weight: 0.7
    again_days: 60
    apart_days: 7
    turning_point: true
    if:
      - not: {tag: vengeful}
      - {changed: any target, what: home, days: 14}
      - {person: target, lodger: true, housemate: false, married: false, ex: false}
      - {relationship: target, minimum: 0}
    steps:
      - meet: target
        doing: holding out a key
        do:
          - {say: "I spoke in a temper. Your bed is as you left it.", to: target}
          - {say: "Unmade, then. Very well.", by: target, to: self}
          - undo: target
          - news: {subject: self, predicate: made_up_with, object: target}

  - scheme_id: step_down
    aim: Give up the office to {target}
    because: "{self} is sick of the office, now that {story}"
    category: duty
    weight: 2
    apart_days: 45
    turning_point: true
    if:
      - office: self
      - believes: {subject: any wrongdoer, victim: self, deed: bad}
      - person: wrongdoer
      - {story: 96, grave: true}
      - {person: self, settled_days: 14}
      - not: {all: [{tag: ambitious}, {tag: greedy}]}
      - {person: any target, autonomous: true}
      # Asked without resting on it, or every speech that the holder heard would prompt this scheme at once.
      - not: {not: {believes: {subject: target, predicate: stands_for}}}
      - not: {any: [{is_guard: target}, {case: target}]}
    steps:
      - meet: target
        doing: holding out a bunch of keys
        if: [{office: self}]
        do:
          - {accuse: target, saying: "{story}, and that is my thanks. You want my place? Have it until the vote."}
          - {emote: "takes the keys, and is surprised by the weight.", by: target}
          - appoint: target
          - {pin: "I have served long enough. Take your complaints to {target}.", signed: "{self}", seconds: 14400}
