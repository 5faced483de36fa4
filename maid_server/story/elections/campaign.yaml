# The campaign, and the office. The straw poll begins these schemes, against a player who is logged in and doing well.

predicates:
  - &largesse
    predicate_id: stood_a_round
    says: "{subject} stood {object} drinks all evening"
    denies: "{subject} did not stand {object} a drink"
    object: person
    victim: object
    importance: 0.75
    valence: 0.4
    ttl_seconds: 10800
  - <<: *largesse
    predicate_id: paid_rent_of
    says: "{subject} paid a year's rent for {object}"
    denies: "{subject} did not pay the rent for {object}"
    valence: 0.8

schemes:
  - &campaign
    scheme_id: stand_a_round
    aim: Win back votes with a round of drinks
    because: "{player} is doing well in the poll"
    weight: 0
    days: 1
    again_days: 6
    if: [{contender: any player}]
    steps:
      - at: tavern
        hour: 19
        until: 23
        doing: shaking every hand in reach
        if: &still_about [{contender: player}]
        do:
          - say: I hear a good deal of {player} lately. Well, who has known you longest? Drinks all round!
          - for_each: [{present: any drinker, awake: true}, {person: drinker}]
            do: [{learn: {subject: self, predicate: stood_a_round, object: drinker, happened: true}, who: drinker}]
          - show: Word reaches you that {self} has been buying drinks for the whole house, and votes with them.

  # The rival goes after somebody whom it has heard that the player helped, or else after the hard up.
  - <<: *campaign
    scheme_id: open_purse
    aim: Buy the gratitude of {tenant}
    again_days: 2
    if:
      - contender: any player
      - any: [{believes: {subject: player, deed: good, victim: any tenant}}, {person: any tenant, means_at_most: 12}]
      - person: tenant
    steps:
      - meet: tenant
        doing: being generous, rather loudly
        if: *still_about
        do:
          - one_of:
              - {say: "Your rent is paid for the year, {tenant}. No, not a word. Well, perhaps one, to your friends.", to: tenant}
              - {say: "I have seen to your rent, {tenant}. Some people run errands. I do what is wanted.", to: tenant}
          - deed: {subject: self, predicate: paid_rent_of, object: tenant}
          - show: Word reaches you that {self} has paid a year's rent for {tenant}, with an eye to the count.

  - <<: *campaign
    scheme_id: smear_rival
    aim: Blacken the name of {player} before the count
    days: 0.6
    again_days: 3
    if:
      - contender: any player
      - not: {any: [{tag: pious, who: self}, {tag: dutiful, who: self}, {tag: kindly, who: self}]}
      - {relationship: any friend, minimum: 20}
      - person: friend
      - person: any dupe
    steps:
      - meet: player
        doing: smiling, but not with the eyes
        do:
          - {say: "You are doing very well, {player}. I wonder what people would say if they knew you better.", to: player}
      - meet: friend
        doing: talking behind a hand
        if: *still_about
        do:
          - lie: {subject: player, predicate: cheated, object: dupe}
            to: friend
            saying: "Before you vote, you ought to know that {story}."
          - in_secret: {subject: self, predicate: slandered, object: player}

# Petitions, which are brought only to a player who holds the office.
quests:
  - quest_id: keep_promise
    task: keep your promise to {self}, or break it
    errand:
      weight: 15
      if:
        - believes: {predicate: sided_with, object: self, other: any foe}
        - not: {any: [{believes: {predicate: ruled_for, object: self}}, {believes: {predicate: broke_word_to, object: self}}]}
      asked_of: [{office: player}, {believes: {subject: player, predicate: sided_with, object: self}}]
      sign: has come to collect on an election promise
      plea: "You took my side against {foe} when you wanted my vote, {player}. Now you have the seal. Go and make it an order."
      do: [{set: {player.promise: 0}}]
    steps:
      - text: Give {foe} your ruling.
        talks:
          - to: foe
            do:
              - {say: "I know what you've come for. Suppose that there were 25 coins under this cloth, and the order got lost?", by: foe}
              - choose:
                  - text: Serve the order, as you promised {self}.
                    do:
                      - {say: "Then I'll obey it, and I'll be at the next count with my whole family.", by: foe}
                      - {deed: {subject: player, predicate: ruled_for, object: self, other: foe}}
                      - set: {player.promise: kept}
                  - text: Lift the cloth. (25 coins, and {self} will tell everybody.)
                    do:
                      - {say: "I always said that you'd grow into the office.", by: foe}
                      - {charge: 25, who: foe, to: player, or_less: true}
                      - {feel: {to: player, friendliness: 50, lasting: true}, who: foe}
                      - set: {player.promise: broken}
                  - {text: Say that you will think about it.}
        until: [{var: player.promise}]
    do:
      - if: [{var: player.promise, is: kept}]
        do:
          - learn: {subject: player, predicate: ruled_for, object: self, other: foe, happened: true}
          - feel: {to: player, friendliness: 30, trust: 40, lasting: true}
          - sequel: "{self} has had your order framed. {foe} obeys it to the letter, and not an inch beyond."
        else:
          - learn: {subject: player, predicate: broke_word_to, object: self, happened: true}
          - feel: {to: player, friendliness: -70, trust: -70, lasting: true}
          - sequel: "{self} has given up waiting for your order, and has noticed that {foe} is smiling."

  - quest_id: plead_for_pardon
    task: answer the petition for {prisoner}
    errand:
      weight: 14
      if:
        - any: [{kin: any prisoner}, {relationship: any prisoner, minimum: 50}]
        - in_custody: prisoner
        - not: {is_guard: self}
      asked_of: [{office: player}]
      sign: has a petition for you
      plea: "You have one pardon, {player}, and the watch has {prisoner}. I have never asked the parish for anything. Will you hear me?"
      do: [{set: {player.petition: 0}}]
    steps:
      - text: You can 'pardon {prisoner}', though whoever was wronged will not forget it. Or tell {self} no.
        talks:
          - to: self
            do:
              - say: Is it to be the pardon?
              - choose:
                  - {text: "No. The law must take its course.", do: [{set: {player.petition: refused}}]}
                  - {text: I have not decided.}
        until: [{any: [{var: player.petition}, {believes: {subject: player, predicate: pardoned, object: prisoner}, who: player}]}]
    fails: [{not: {in_custody: prisoner}}]
    else: [{show: "{prisoner} is out without your help."}]
    do:
      - if: [{var: player.petition}]
        do: [{say: "You said it to my face, at least."}, {feel: {to: player, friendliness: -15, trust: 20}}]
        else:
          - learn: {subject: player, predicate: pardoned, object: prisoner, happened: true}
          - feel: {to: player, friendliness: 50, lasting: true}
          - set: {prisoner.reformed: 1}
          - sequel: "{self} has taken {prisoner} in hand, and means to see that your pardon was not wasted."
