predicates:
  - predicate_id: stands_for
    says: "{subject} {is} standing for {object}"
    denies: "{subject} {is} not standing for {object}"
    importance: 0.55
    ttl_seconds: 25200
  - predicate_id: was_endorsed
    says: "{subject} won an old rival's backing for {object}"
    denies: "{subject} won no rival's backing for {object}"
    importance: 0.55
    ttl_seconds: 25200
  - predicate_id: was_elected
    says: "{subject} {was} elected to {object}"
    denies: "{subject} {was} not elected to {object}"
    importance: 0.65
    ttl_seconds: 7200

  - &partisan
    predicate_id: sided_with
    says: "{subject} sided with {object}[ against {other}]"
    denies: "{subject} did not side with {object}"
    object: person
    victim: object
    importance: 0.4
    valence: 1
    ttl_seconds: 14400
  - <<: *partisan
    predicate_id: pardoned
    importance: 0.9
    valence: 0.6
    says: "{subject} pardoned {object}[ for the wrong done to {other}]"
    denies: "{subject} did not pardon {object}"
  - <<: *partisan
    predicate_id: ruled_for
    says: "{subject} ruled for {object}[ against {other}]"
    denies: "{subject} did not rule for {object}"
  - <<: *partisan
    predicate_id: broke_word_to
    says: "{subject} broke an election promise to {object}"
    denies: "{subject} broke no promise to {object}"
    importance: 0.9
    valence: -0.4

phrases:
  - occasion: stands_for_office
    lines:
      - "You may as well hear it from me. I'm standing for {office}."
      - "I've put my name down for {office}. Somebody had to."
  - occasion: hustings
    lines:
      - "A word, neighbours. You know me, and I know what needs mending. Give me your vote for {office}."
      - "I make no promises. Well, a few. Vote for {me}, and see them kept."
      - "Look at the others who want to be {office}, and then look at me. That's all I ask."
      - "Honest weights, sound locks and quiet nights! Remember {me} at the count."
  - occasion: backs_self
    lines: ["I'm standing for {office} myself, so you may guess how I'll vote."]
  - occasion: backs_kin
    lines: ["My vote for {office} goes to {name}. I'd never hear the end of it if I went against my own {kin}."]
  - occasion: backs_friend
    lines:
      - "I want {name} for {office}. We've always got on."
      - "I stand by my friends, so my pebble goes to {name}."
  - occasion: backs_deed
    lines:
      - "I want {name} for {office}. After all, {fact}."
      - "My vote for {office} goes to {name}. I don't forget that {fact}."
      - "I look after those who look after mine, and {fact}. So it's {name}."
      - "I have cause to be grateful, so my pebble goes to {name}."
  - occasion: backs_word
    lines:
      - "I gave {name} my word, and I've only the one."
      - "I said that it would be {name}, and so it will, whatever is going round."
      - "My pebble is spoken for. It goes to {name}."
  - occasion: backs_helper
    lines:
      - "I needed help, and I had it from {name}. That settles my pebble."
      - "Plenty of people said what a shame it was. It took {name} to do something. I'll vote accordingly."
      - "I owe {name} a good turn, and a pebble is the least of it."
      - "They can all come round with their speeches. I know what I owe {name}."
  - occasion: backs_asker
    lines:
      - "I like to be asked to my face, so I lean to {name}."
      - "I dare say I'll have {name} for {office}. It counts for something, coming round in person."
      - "My pebble goes to {name}, unless I hear anything to change my mind."
  - occasion: backs_endorsed
    lines:
      - "My first choice stood down, and asked me to have {name}. So I shall."
      - "I'm told that it's to be {name} now. I wish they'd settle it before they come round."
  - occasion: backs_a_name
    lines:
      - "I hear good things, and it would make a change. I lean to {name}."
      - "Nothing has been done for me, but people speak well enough. So it's {name}, for now."
  - occasion: backs_holder
    lines:
      - "It's {name} for me, I suppose. Nobody has given me a reason to change."
      - "For {office}? Better the one we know. I'm for {name}, until a friend tells me otherwise."
      - "I always vote for {name}. It saves thinking."
      - "Do something for me or mine, and then we'll talk. Till then I'll stay with {name}."
      - "I'm not wedded to {name}, but what has anybody else done at my end of the village?"
  - occasion: backs_loyally
    lines:
      - "I have stood by {name} for years. It would take more than a handshake to shift me."
      - "There has been order under {name}. I don't change horses for the asking."
      - "My pebble is for {name}. I'd want a good reason to go back on that."
      - "I'm for {name}, and I'll hear nothing against that without proof."
  - occasion: backs_nobody
    lines:
      - "I wouldn't cross the road for anybody who's standing for {office}."
      - "None of them has earned my vote for {office}."
  - occasion: votes_against
    lines:
      - "As for the rest of the ballot, I can't forget that {fact}."
      - "I might have thought otherwise, but it sticks in my throat that {fact}."
      - "What decided me is that {fact}."
      - "It's an easy choice, seeing that {fact}."
  - occasion: votes_against_favour
    lines:
      - "And {fact}. I know which side that is."
      - "Some may like it that {fact}. I don't."
      - "Nor have I forgotten that {fact}."
  - occasion: names_holder
    lines: ["That would be {name}, until the next 'election'.", "The seal is with {name}. Anybody may stand for {office}, mind."]
  - occasion: consoles_loser
    lines:
      - "You had my pebble, {you}, and I'd drop it in again tomorrow."
      - "I watched {name} during the count, and that was not a comfortable face. Don't stop now."
      - "I've backed losers before, {you}, and this is the first time that I've minded."
  - occasion: election_won
    lines: ["Thank you, neighbours. I shall remember who was here today.", "You won't regret it. Not all of you."]
  - occasion: election_lost
    lines: ["Count them again. No? Then I wish {name} joy of it.", "Well. There is always another election."]

schemes:
  - scheme_id: stand_for_office
    aim: Stand for office
    because: "{self} wants a say in things"
    weight: 3
    again_days: 6
    apart_days: 1
    if:
      - may_stand: self
      - not: {is_guard: self}
      - any: [{not: {convictions: self}}, {chance: 0.1}]
      - any: [{tag: ambitious}, {all: [{tag: dutiful}, {chance: 0.3}]}, {all: [{tag: sociable}, {chance: 0.15}]}]
    steps:
      - at: tavern
        hour: 18
        until: 22
        doing: climbing on to a bench
        if: [{may_stand: self}]
        do: [{nominate: self}]
