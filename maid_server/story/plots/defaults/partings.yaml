# Schemes that loosen a marriage, a household or a hold on office, so that lives go on changing after the loves and
# debts that a world was written with are spent. They feed on what the other schemes leave behind, and are kept far apart.
schemes:
  - scheme_id: bicker
    aim: Have words with {target}
    because: "{self} feels taken for granted"
    category: revenge
    apart_days: 8
    if:
      - {kin: any target, is: [spouse]}
      - person: target
      - not: {all: [{believes: {subject: self, predicate: married, object: target}}, {story: 240}]}
      - not: {all: [{believes: {subject: target, predicate: married, object: self}}, {story: 240}]}
      - not: {all: [{tag: kindly}, {tag: kindly, who: target}]}
    steps:
      - meet: target
        doing: arguing, in a low and level voice
        do:
          - one_of:
              - {say: "I might as well have married the doorpost. It is home more, and it listens.", to: target}
              - {say: "Where does the money go? No, don't tell me. You never know anything.", to: target}
              - {say: "I was warned about you, and I stood up for you. I think of that often.", to: target}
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
    apart_days: 20
    if:
      - not: {any: [{tag: pious}, {tag: dutiful}]}
      - {kin: any spouse, is: [spouse]}
      - any:
          - believes: {subject: spouse, predicate: insulted, object: self}
          - all: [{believes: {subject: spouse, deed: bad}}, {story: 240, grave: true}]
      - story: 240
      - {relationship: spouse, maximum: 45}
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
    again_days: 60
    apart_days: 24
    if:
      - not: {tag: pious}
      - {kin: any target, is: [spouse]}
      - any:
          - believes: {subject: target, predicate: insulted, object: self}
          - all: [{believes: {subject: target, deed: bad}}, {story: 240, grave: true}]
      - story: 240
      - {relationship: target, maximum: 10}
    steps:
      - meet: target
        doing: talking quietly, with folded arms
        do:
          - {accuse: target, saying: "{story}, and I find that I am not even angry. It is over between us."}
          - {say: "It has been over a good while. I wondered which of us would say it.", by: target, to: self}
          - part_from: target
          - if: [{person: self, shop: false}, {person: target, shop: true}, {person: target, housemate: true}]
            do: [{evict: self}]
            else: [{evict: target}]
          - feel: {to: target, friendliness: -20, lasting: true}
          - {feel: {to: self, friendliness: -20, lasting: true}, who: target}
          - news: {subject: self, predicate: parted_from, object: target}

  - scheme_id: move_out
    aim: Get out from under one roof with {target}
    category: protect
    weight: 1.5
    again_days: 60
    apart_days: 12
    if:
      - {person: self, married: false, means_at_most: 15}
      - not: {tag: guard}
      - {person: any target, housemate: true}
      - not: {any: [{kin: target}, {relationship: target, minimum: 40}]}
      - believes: {subject: target, deed: bad, secret: false}
      - {story: 168, grave: true}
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

  - scheme_id: step_down
    aim: Give up the office to {target}
    because: "{self} is tired of being blamed for everything"
    despite: true
    category: duty
    weight: 2
    apart_days: 60
    if:
      - office: self
      - believes: {subject: self, predicate: was_elected, seen: true}
      - {story: 100000, at_least: 24}
      - {person: any target, autonomous: true}
      # Asked without resting on it, or every speech that the holder heard would prompt this scheme at once.
      - not: {not: {believes: {subject: target, predicate: stands_for}}}
      - not: {any: [{tag: guard, who: target}, {case: target}]}
    steps:
      - meet: target
        doing: holding out a bunch of keys
        if: [{office: self}]
        do:
          - {say: "I hear you want my place. Have it until the vote, and see how you like being shouted at.", to: target}
          - {emote: "takes the keys, and is surprised by the weight.", by: target}
          - appoint: target
          - {pin: "I have served long enough. Take your complaints to {target}.", signed: "{self}", seconds: 14400}
