# What news there can be. A world adds to these, or replaces one by using its id.
# Keep them in order of preference: where two share a phrase, a player means the first.

predicates:
  # Violence
  - predicate_id: attacked
    says: "{subject} attacked {object}"
    denies: "{subject} did not attack {object}"
    phrases: [attacked, hit, struck, assaulted, beat up, beat, fought, set upon]
    denials: [did not attack, did not hit, did not strike, did not fight, never attacked, never hit]
    object: person
    victim: object
    importance: 0.75
    valence: -0.6
    on_monster:
      {says: "{subject} attacked {object}", denies: "{subject} did not attack {object}", importance: 0.35, valence: 0}
    ttl_seconds: 3600
    visible: true
    violent: true
    traces: signs of a struggle
    object_knows: true
  - predicate_id: defeated
    says: "{subject} killed {object}"
    denies: "{subject} did not kill {object}"
    phrases: [defeated, killed, slew, murdered, vanquished]
    denials: [did not defeat, did not kill, did not slay, did not murder, never killed, never defeated]
    object: person
    victim: object
    importance: 0.95
    valence: -1
    on_monster:
      {says: "{subject} defeated {object}", denies: "{subject} did not defeat {object}", importance: 0.8, valence: 0.8}
    ttl_seconds: 7200
    exclusive: object
    visible: true
    violent: true
    traces: the marks of a killing
    trace_seconds: 3600
  - predicate_id: died
    says: "{subject} died"
    denies: "{subject} did not die"
    phrases: [died, is dead, has died]
    denials: [did not die, is not dead, is alive]
    object: none
    importance: 0.8
    ttl_seconds: 7200
    visible: true
    traces: the marks of a death
    trace_seconds: 3600
  - predicate_id: left_for_dead
    says: "{subject} left {object} for dead"
    denies: "{subject} did not leave {object} for dead"
    phrases: [nearly killed, almost killed, half killed]
    denials: [did not nearly kill]
    object: person
    victim: object
    importance: 0.92
    valence: -0.95
    ttl_seconds: 10800
    exclusive: object
    visible: true
    violent: true
    traces: blood, and the marks of a savage beating
    trace_seconds: 3600
  - predicate_id: collapsed
    says: "{subject} collapsed"
    denies: "{subject} did not collapse"
    phrases: [collapsed]
    denials: [did not collapse]
    object: none
    importance: 0.7
    ttl_seconds: 7200
    visible: true
  - predicate_id: rescued
    says: "{subject} rescued {object}[ from {other}]"
    denies: "{subject} did not rescue {object}[ from {other}]"
    phrases: [rescued, saved, defended, protected]
    denials: [did not rescue, did not save, did not defend, never rescued, never saved]
    object: person
    other_word: from
    victim: object
    importance: 0.85
    valence: 1
    ttl_seconds: 7200
    visible: true
    object_knows: true
  - predicate_id: threatened
    says: "{subject} threatened {object}"
    denies: "{subject} did not threaten {object}"
    phrases: [threatened, bullied, menaced]
    denials: [did not threaten, never threatened]
    object: person
    victim: object
    importance: 0.55
    valence: -0.4
    ttl_seconds: 3600
    visible: true
    object_knows: true
  - predicate_id: subdued
    says: "{subject} overpowered {object}"
    denies: "{subject} did not overpower {object}"
    phrases: [subdued, overpowered, captured, kidnapped, tied up]
    denials: [did not subdue, did not overpower, did not capture, did not kidnap]
    object: person
    victim: object
    importance: 0.8
    valence: -0.7
    ttl_seconds: 7200
    visible: true
    violent: true
    traces: signs of a struggle
    object_knows: true
  - predicate_id: forced_gem_on
    says: "{subject} forced a gem on {object}"
    denies: "{subject} did not force a gem on {object}"
    phrases: [forced a gem on, forced a ring on, bewitched]
    denials: [did not force a gem on, did not force a ring on, did not bewitch]
    object: person
    victim: object
    importance: 0.9
    valence: -0.9
    ttl_seconds: 14400
    visible: true

  # Goods and coin
  - predicate_id: stole
    says: "{subject} stole {object}[ from {other}]"
    denies: "{subject} did not steal {object}[ from {other}]"
    phrases: [stole, pinched, nicked, made off with, has stolen]
    denials: [did not steal, never stole, has not stolen]
    object: thing
    other_word: from
    victim: other
    importance: 0.75
    valence: -0.6
    ttl_seconds: 7200
    exclusive: object
    visible: true
    goods: true
    traces: the signs of a theft
  - predicate_id: robbed
    says: "{subject} robbed {object}"
    denies: "{subject} did not rob {object}"
    phrases: [robbed, stole from, picked the pocket of]
    denials: [did not rob, did not steal from, never robbed]
    object: person
    victim: object
    importance: 0.75
    valence: -0.6
    ttl_seconds: 7200
    visible: true
    object_knows: true
    any_theft: true
  - predicate_id: tried_to_rob
    says: "{subject} tried to rob {object}"
    denies: "{subject} did not try to rob {object}"
    phrases: [tried to rob, tried to steal from]
    denials: [did not try to rob, never tried to rob]
    object: person
    victim: object
    importance: 0.5
    valence: -0.5
    ttl_seconds: 7200
    visible: true
    object_knows: true
  - predicate_id: gave
    says: "{subject} gave {object}[ to {other}]"
    denies: "{subject} did not give {object}[ to {other}]"
    phrases: [gave, handed, presented]
    denials: [did not give, never gave]
    object: thing
    other_word: to
    victim: other
    importance: 0.35
    valence: 0.3
    ttl_seconds: 3600
    exclusive: object
    visible: true
  - predicate_id: traded
    says: "{subject} traded with {object}"
    denies: "{subject} did not trade with {object}"
    phrases: [traded with, did business with, bought from, sold to]
    denials: [did not trade with, never traded with]
    object: person
    importance: 0.2
    ttl_seconds: 1800
    visible: true
    routine: true
  - predicate_id: cheated
    says: "{subject} cheated {object}"
    denies: "{subject} did not cheat {object}"
    phrases: [cheated, swindled, short-changed, tricked]
    denials: [did not cheat, did not swindle, never cheated]
    object: person
    victim: object
    importance: 0.6
    valence: -0.5
    ttl_seconds: 7200
  - predicate_id: owes
    says: "{subject} owe{s} money to {object}"
    denies: "{subject} {does} not owe money to {object}"
    phrases: [owes money to, owe money to, is in debt to, am in debt to, owes, owe]
    denials: [does not owe money to, do not owe money to, does not owe, do not owe, is not in debt to]
    object: person
    victim: object
    importance: 0.45
    valence: -0.2
    ttl_seconds: 14400
    object_knows: true
  - predicate_id: bribed
    says: "{subject} bribed {object}"
    denies: "{subject} did not bribe {object}"
    phrases: [bribed, paid off]
    denials: [did not bribe, never bribed]
    object: person
    importance: 0.6
    valence: -0.4
    ttl_seconds: 7200
    object_knows: true

  # Character
  - predicate_id: helped
    says: "{subject} helped {object}"
    denies: "{subject} did not help {object}"
    phrases: [helped, did a good turn for, looked after]
    denials: [did not help, never helped]
    object: person
    victim: object
    importance: 0.55
    valence: 0.6
    ttl_seconds: 7200
    object_knows: true
  - predicate_id: lied_to
    says: "{subject} lied to {object}"
    denies: "{subject} did not lie to {object}"
    phrases: [lied to, deceived]
    denials: [did not lie to, never lied to]
    object: person
    importance: 0.5
    valence: -0.4
    ttl_seconds: 7200
  - predicate_id: insulted
    says: "{subject} insulted {object}"
    denies: "{subject} did not insult {object}"
    phrases: [insulted, mocked, spoke ill of]
    denials: [did not insult, never insulted]
    object: person
    victim: object
    importance: 0.35
    valence: -0.2
    ttl_seconds: 3600
    visible: true
  - predicate_id: affair_with
    says: "{subject} {is} having an affair with {object}"
    denies: "{subject} {is} not having an affair with {object}"
    phrases: [is having an affair with, am having an affair with, had an affair with, is carrying on with]
    denials: [is not having an affair with, am not having an affair with, never had an affair with]
    object: person
    importance: 0.65
    valence: -0.3
    ttl_seconds: 43200
    object_knows: true
    mutual: true
  - predicate_id: loves
    says: "{subject} {is} in love with {object}"
    denies: "{subject} {is} not in love with {object}"
    phrases: [is in love with, am in love with, loves, love, is sweet on, is courting]
    denials: [is not in love with, am not in love with, does not love, do not love]
    object: person
    importance: 0.45
    ttl_seconds: 14400

  # Who it was
  - predicate_id: is_really
    says: "{subject} {is} really {object}"
    denies: "{subject} {is} not really {object}"
    phrases: [is really, am really]
    denials: [is not really, am not really]
    object: person
    importance: 0.7
    ttl_seconds: 10800
    exclusive: subject
  - predicate_id: has_traits
    says: "{subject} had {object}"
    denies: "{subject} did not have {object}"
    importance: 0.6
    ttl_seconds: 7200

  # Whereabouts and alarms
  - predicate_id: was_at
    says: "{subject} {was} at {object}"
    denies: "{subject} {was} not at {object}"
    phrases: [was at, was in, were at, were in]
    denials: [was not at, was not in, were not at, were not in, was never at]
    object: place
    importance: 0.4
    ttl_seconds: 7200
    exclusive: place
    visible: true
    whereabouts: true
  - predicate_id: spotted_near
    says: "{subject} {was} spotted near {object}"
    denies: "{subject} {was} not spotted near {object}"
    phrases: [was spotted near, were spotted near, spotted near, was seen near, were seen near, was seen at,
              is near, are near, is at, are at, is in, are in, is prowling, are prowling]
    denials: [was not spotted near, were not spotted near, was not seen near, is not near, are not near, is not at,
              are not at]
    object: place
    importance: 0.65
    ttl_seconds: 7200
    visible: true
    whereabouts: true
    alarm: true
    traces: fresh tracks
  - predicate_id: raided
    says: "{subject} raided {object}"
    denies: "{subject} did not raid {object}"
    phrases: [raided, is raiding, are raiding, is attacking, are attacking]
    denials: [did not raid, is not raiding, is not attacking, never raided]
    object: place
    importance: 0.9
    valence: -0.8
    ttl_seconds: 10800
    visible: true
    violent: true
    alarm: true
    traces: blood and trampled ground
    trace_seconds: 3600
  - predicate_id: keeps_raiding
    says: "{subject} keep{s} raiding {object}"
    denies: "{subject} {does} not keep raiding {object}"
    phrases: [keeps raiding, keep raiding]
    object: place
    importance: 0.97
    valence: -0.9
    ttl_seconds: 21600
    violent: true
    alarm: true

  # Small talk
  - predicate_id: arrived
    says: "{subject} arrived"
    denies: "{subject} did not arrive"
    object: none
    importance: 0.15
    ttl_seconds: 900
    routine: true
  - predicate_id: departed
    says: "{subject} left[ {object}]"
    denies: "{subject} did not leave[ {object}]"
    object: place
    importance: 0.1
    ttl_seconds: 900
    routine: true
  - predicate_id: picked_up
    says: "{subject} picked up {object}"
    denies: "{subject} did not pick up {object}"
    object: thing
    importance: 0.2
    ttl_seconds: 1800
    routine: true
  - predicate_id: dropped
    says: "{subject} dropped {object}"
    denies: "{subject} did not drop {object}"
    object: thing
    importance: 0.15
    ttl_seconds: 1800
    routine: true

concepts:
  - concept_id: attack
    predicate: raided
    of: [attacked, defeated, left_for_dead, stole]
    along_with: [arrived, departed, picked_up]
    by_monsters: true
    same_place: true
    within_seconds: 300
    absorbs: true
  - concept_id: pattern
    predicate: keeps_raiding
    of: [raided]
    at_least: 2
    within_seconds: 21600
    max_confidence: 0.9
