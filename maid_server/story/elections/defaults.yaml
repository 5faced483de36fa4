predicates:
  - predicate_id: stands_for
    says: "{subject} {is} standing for {object}"
    denies: "{subject} {is} not standing for {object}"
    importance: 0.55
    ttl_seconds: 25200
  - predicate_id: was_elected
    says: "{subject} {was} elected to {object}"
    denies: "{subject} {was} not elected to {object}"
    importance: 0.65
    ttl_seconds: 7200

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
      - "For {office}? It's {name} for me. I stand by my friends."
  - occasion: backs_deed
    lines:
      - "I want {name} for {office}. After all, {fact}."
      - "My vote for {office} goes to {name}. I don't forget that {fact}."
  - occasion: backs_asker
    lines:
      - "For {office} I lean to {name}, for having asked me to my face."
      - "I dare say I'll have {name} for {office}. It counts for something, coming round in person."
      - "My pebble goes to {name}, unless I hear anything to change my mind."
  - occasion: backs_a_name
    lines: ["There's talk of {name} for {office}. It would make a change."]
  - occasion: backs_holder
    lines:
      - "I'll keep {name} as {office}, I suppose. Nobody has given me a reason not to."
      - "For {office}? Better the one we know. I'm for {name}."
  - occasion: backs_nobody
    lines:
      - "I wouldn't cross the road for anybody who's standing for {office}."
      - "None of them has earned my vote for {office}."
  - occasion: votes_against
    lines: ["Besides, {fact}.", "And it sticks in my throat that {fact}."]
  - occasion: wants_more
    lines:
      - "Asking is all very well. What have you ever done for anybody here?"
      - "Do somebody a good turn, and let me hear of it. Then ask me again."
      - "Unless you know something that I don't?"
  - occasion: vote_lost
    lines:
      - "And {name} wants to be {office}! Not with my pebble."
      - "That settles one thing. I'll not have {name} for {office}."
      - "I shall remember that at the count, and so shall {name}."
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
