# How a villager fights back against a player who leads the straw poll. The poll begins these, and pacing never does.

predicates:
  - &largesse
    predicate_id: stood_a_round
    says: "{subject} stood the whole house a round"
    denies: "{subject} did not stand the house a round"
    object: none
    importance: 0.8
    valence: 0.7
    ttl_seconds: 10800
    visible: true
  - <<: *largesse
    predicate_id: paid_rent_of
    says: "{subject} paid a year's rent for {object}"
    denies: "{subject} did not pay the rent for {object}"
    object: person
  - <<: *largesse
    predicate_id: paid_for_repairs
    says: "{subject} paid to have the parish roofs mended"
    denies: "{subject} did not pay to have the parish roofs mended"

schemes:
  - &campaign
    scheme_id: stand_a_round
    aim: Win back votes with a round of drinks
    because: "{player} is ahead in the poll"
    weight: 0
    days: 1
    again_days: 4
    if: [{trails: any player}]
    steps:
      - &before_a_full_house
        at: tavern
        hour: 19
        until: 23
        doing: shaking every hand in reach
        do:
          - say: I hear that {player} is ahead of me. Well, who has known you longest? Drinks all round!
          - deed: {subject: self, predicate: stood_a_round}
          - sequel: "{self} has seen the poll, and has stood the whole house a round."

  - <<: *campaign
    scheme_id: open_purse
    aim: Be seen to be good to {needy}
    if: [{trails: any player}, {person: any needy, means_at_most: 12}]
    steps:
      - <<: *before_a_full_house
        do:
          - say: I have paid the year's rent for {needy}. I should hate it to get about. Did you all hear, at the back?
          - deed: {subject: self, predicate: paid_rent_of, object: needy}
          - sequel: "{self} has paid a year's rent for {needy}, and asks what you have done for anybody lately."

  - <<: *campaign
    scheme_id: pay_for_repairs
    aim: Win back votes by mending roofs
    steps:
      - <<: *before_a_full_house
        do:
          - say: Every roof that leaks is to be mended, and I have paid for it. Ask {player} to match that.
          - deed: {subject: self, predicate: paid_for_repairs}
          - sequel: "{self} is having the parish roofs mended, and calls on each household while the ladder is up."

  # It opens with a warning to their face, so it is never begun against a player who stays away.
  - <<: *campaign
    scheme_id: smear_rival
    aim: Blacken the name of {player} before the count
    days: 0.6
    again_days: 2
    if:
      - trails: any player
      - not: {any: [{tag: pious}, {tag: dutiful}, {tag: kindly}]}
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
        if: [{trails: player}]
        do:
          - lie: {subject: player, predicate: cheated, object: dupe}
            to: friend
            saying: "Before you vote, you ought to know that {story}."
          - in_secret: {subject: self, predicate: slandered, object: player}
