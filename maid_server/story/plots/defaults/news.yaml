# The news that schemes make, and the things that they use. A world replaces any of these by using its id.
predicates:
  - predicate_id: spoiled
    says: "{subject} ruined a day's work for {object}"
    denies: "{subject} did not ruin a day's work for {object}"
    phrases: [spoiled the work of, spoiled the goods of, ruined the work of, ruined the goods of, sabotaged,
              ruined a day's work for]
    denials: [did not spoil the work of, did not spoil the goods of, did not sabotage,
              did not ruin a day's work for]
    object: person
    victim: object
    importance: 0.75
    valence: -0.6
    ttl_seconds: 7200
    exclusive: object
    visible: true
    traces: a day's work smashed and trampled
  - predicate_id: blackmailed
    says: "{subject} blackmailed {object}"
    denies: "{subject} did not blackmail {object}"
    phrases: [blackmailed, is blackmailing, extorted money from]
    denials: [did not blackmail, is not blackmailing, never blackmailed]
    object: person
    victim: object
    importance: 0.8
    valence: -0.7
    ttl_seconds: 14400
    object_knows: true
  - predicate_id: slandered
    says: "{subject} spread lies about {object}"
    denies: "{subject} did not spread lies about {object}"
    phrases: [slandered, spread lies about, lied about, told lies about]
    denials: [did not slander, did not spread lies about, did not lie about]
    behind_the_back: true
    object: person
    victim: object
    importance: 0.6
    valence: -0.45
    ttl_seconds: 10800
  - predicate_id: covered_for
    says: "{subject} agreed to lie for {object}"
    denies: "{subject} did not agree to lie for {object}"
    phrases: [agreed to lie for, is lying for, covered for, is covering for]
    denials: [did not agree to lie for, is not lying for]
    object: person
    importance: 0.6
    valence: -0.3
    ttl_seconds: 10800
    object_knows: true
  - predicate_id: married
    says: "{subject} married {object}"
    denies: "{subject} did not marry {object}"
    object: person
    importance: 0.7
    ttl_seconds: 10800
    mutual: true
  - predicate_id: was_refused_by
    says: "{subject} {was} turned down by {object}"
    denies: "{subject} {was} not turned down by {object}"
    object: person
    importance: 0.5
    ttl_seconds: 7200
  - predicate_id: parted_from
    says: "{subject} {has} broken with {object}"
    denies: "{subject} {has} not broken with {object}"
    object: person
    importance: 0.7
    ttl_seconds: 10800
  - predicate_id: made_up_with
    says: "{subject} made it up with {object}"
    denies: "{subject} did not make it up with {object}"
    object: person
    importance: 0.55
    ttl_seconds: 7200
    mutual: true
  - predicate_id: turned_off
    says: "{subject} gave {object} the sack"
    denies: "{subject} did not give {object} the sack"
    object: person
    importance: 0.65
    ttl_seconds: 7200
  - predicate_id: took_on
    says: "{subject} took {object} on as a hand"
    denies: "{subject} did not take {object} on"
    object: person
    importance: 0.5
    ttl_seconds: 7200
  - predicate_id: bought_out
    says: "{subject} bought {object} out of the shop"
    denies: "{subject} did not buy {object} out"
    object: person
    importance: 0.7
    ttl_seconds: 10800

items:
  - {item_id: kept_candlestick, name: a pewter candlestick, value: 14, description: "A household's best."}
  - {item_id: kept_snuffbox, name: a horn snuffbox, value: 10, description: "Worn smooth by one thumb."}
  - {item_id: kept_brooch, name: a garnet brooch, value: 18, description: "Somebody's grandmother's."}
  - {item_id: kept_psalter, name: a clasped psalter, value: 16, description: "Births and deaths fill the flyleaf."}
  - {item_id: kept_ladle, name: a christening ladle, value: 14, description: "Too good ever to have been used."}
  - {item_id: kept_hourglass, name: a brass hourglass, value: 12, description: "It runs a little short."}
  - {item_id: kept_comb, name: an ivory comb, value: 12, description: "It lacks one tooth."}
  - {item_id: kept_goblet, name: a painted goblet, value: 10, description: "Won at some fair, long ago."}
  - item_id: plotters_muffler
    name: a black muffler
    disguise: a muffled figure
    value: 1
    description: Long enough to go three times round a face.

crimes:
  - predicate: spoiled
    name: wilful damage
    settle: 15
    sentences: [{do: [{restitution: 12}, {stocks: 4}, {depose: accused}]}]
  - predicate: blackmailed
    name: blackmail
    sentences: [{do: [{restitution: 15}, {stocks: 5}, {depose: accused}]}]
