# What is a crime, and what it costs. A world replaces an entry by using its predicate.
crimes:
  - predicate: stole
    name: theft
    settle: 12
    sentences: &theft
      - if: [{convictions: accused, at_least: 2}]
        do: [{restitution: 8}, {fine: 10}, {gaol: 18}, {depose: accused}]
      - do: [{restitution: 5}, {fine: 5}, {stocks: 4}, {depose: accused}]
  - {predicate: robbed, name: theft, settle: 12, sentences: *theft}
  - predicate: tried_to_rob
    name: picking pockets
    settle: 8
    sentences: [{if: [&again {convictions: accused, at_least: 2}], do: [{fine: 4}, {stocks: 2}]}, {do: [{fine: 6}]}]
  - predicate: cheated
    name: cheating
    settle: 10
    sentences: [{if: [*again], do: [{restitution: 8}, {stocks: 2}]}, {do: [{restitution: 8}, {fine: 4}]}]
  - predicate: attacked
    name: assault
    sentences:
      - if: [{convictions: accused, at_least: 2}]
        do: [{restitution: 8}, {gaol: 18}, {depose: accused}]
      - do: [{restitution: 5}, {stocks: 4}]
  - predicate: subdued
    name: kidnapping
    sentences: [{do: [{restitution: 8}, {stocks: 5}, {depose: accused}]}]
  - predicate: forced_gem_on
    name: bewitching
    includes: [attacked, subdued]
    sentences: [{do: [{restitution: 10}, {fine: 10}, {gaol: 12}, {depose: accused}]}]
  - predicate: left_for_dead
    name: attempted murder
    sentences:
      - if: [{convictions: accused, at_least: 2}]
        do: [{restitution: 15}, {depose: accused}, {banish: 2}]
      - do: [{restitution: 15}, {fine: 5}, {depose: accused}, {gaol: 24}]
  - predicate: defeated
    name: murder
    sentences:
      - if: [{convictions: accused}]
        do: [{restitution: 20}, {fine: 20}, {depose: accused}, {banish: 3}]
      - do: [{restitution: 20}, {fine: 10}, {depose: accused}, {gaol: 36}]
  - predicate: accused_falsely
    name: false witness
    sentences:
      - {if: [{convictions: accused}], do: [{restitution: 10}, {stocks: 4}, {depose: accused}]}
      - do: [{restitution: 10}, {fine: 5}, {depose: accused}]
  - predicate: lied_in_court
    name: perjury
    sentences: [{do: [{fine: 12}, {depose: accused}]}]
  - predicate: tried_to_bribe
    name: bribery
    settle: 15
    sentences: [{do: [{fine: 12}]}]
  - predicate: escaped
    name: breaking out
    sentences: [{do: [{fine: 10}, {gaol: 12}]}]

predicates:
  - predicate_id: convicted
    says: "{subject} {was} found guilty of {object}"
    denies: "{subject} {was} not found guilty of {object}"
    importance: 0.85
    ttl_seconds: 7200
    visible: true
  - predicate_id: acquitted
    says: "{subject} {was} cleared of {object}"
    denies: "{subject} {was} not cleared of {object}"
    importance: 0.7
    ttl_seconds: 7200
    visible: true
  - predicate_id: brought_to_justice
    says: "{subject} brought {object} to justice"
    denies: "{subject} did not bring {object} to justice"
    object: person
    importance: 0.6
    valence: 0.5
    ttl_seconds: 7200
  - predicate_id: proved_innocent
    says: "{subject} proved {object} innocent"
    denies: "{subject} did not prove {object} innocent"
    object: person
    victim: object
    importance: 0.85
    valence: 0.8
    ttl_seconds: 7200
  - predicate_id: accused_falsely
    says: "{subject} bore false witness against {object}"
    denies: "{subject} did not bear false witness against {object}"
    object: person
    victim: object
    importance: 0.8
    valence: -0.45  # short of the -0.5 at which villagers cry for the guard on sight
    ttl_seconds: 7200
  - predicate_id: lied_in_court
    says: "{subject} lied to the court"
    denies: "{subject} did not lie to the court"
    object: none
    importance: 0.7
    valence: -0.45
    ttl_seconds: 7200
  - predicate_id: swore_against
    says: "{subject} swore against {object}"
    denies: "{subject} did not swear against {object}"
    object: person
    victim: object
    importance: 0.75
    valence: -0.45
    ttl_seconds: 14400
  - predicate_id: tried_to_bribe
    says: "{subject} tried to bribe {object}"
    denies: "{subject} did not try to bribe {object}"
    object: person
    importance: 0.65
    valence: -0.4
    ttl_seconds: 7200
    visible: true
  - predicate_id: escaped
    says: "{subject} broke out of custody"
    denies: "{subject} did not break out of custody"
    object: none
    importance: 0.8
    valence: -0.4
    ttl_seconds: 7200
