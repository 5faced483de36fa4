predicates:
  - predicate_id: was_buried
    says: "{subject} {was} buried"
    denies: "{subject} {was} not buried"
    object: none
    importance: 0.6
    ttl_seconds: 10800
  - predicate_id: took_over
    says: "{subject} came to take the place of {object}"
    denies: "{subject} did not come to take the place of {object}"
    object: person
    importance: 0.6
    ttl_seconds: 7200
  - predicate_id: went_away
    says: "{subject} packed up and left for good"
    denies: "{subject} did not leave for good"
    object: none
    importance: 0.7
    ttl_seconds: 10800

schemes:
  - scheme_id: start_afresh
    aim: Leave for good, and start again somewhere else
    because: "{self} cannot face the neighbours, now that {story}"
    category: protect
    turning_point: true
    apart_days: 16
    if:
      - replaceable: self
      - {person: self, married: false}
      - not: {any: [{is_guard: self}, {kin: any relative}, {case: self}, {office: self}]}
      - any:
          - all: [{convictions: self, at_least: 2}, {believes: {subject: self, deed: bad, seen: true}}, {story: 240, grave: true}]
          - all: [{believes: {subject: any spouse, predicate: parted_from, object: self}}, {story: 480, at_least: 120}]
          - all: [{believes: {subject: any master, predicate: turned_off, object: self}}, {person: self, dismissed: true}]
      - {relationship: any friend, minimum: 20}
      - person: friend
    steps:
      - meet: friend
        doing: holding a bundle, tied up with string
        if: [{replaceable: self}, {not: {case: self}}]
        do:
          - {say: "You were decent to me, so you shall hear it first. I am going where nobody knows my name.", to: friend}
          - {say: "Write, then. You won't, but say that you will.", by: friend, to: self}
          - news: {subject: self, predicate: went_away}
          - {sign: "A key has been left on the table, and the hearth is swept.", at: home, hours: 36}
          - emote: shoulders the bundle, and walks off without looking round.
          - leave_for_good: self

phrases:
  - occasion: found_hurt
    lines:
      - "It's {name}! Still breathing. Help, somebody, fetch a hurdle!"
      - "{name}, can you hear me? Lie still. I'll get help."
      - "So cold. No, wait, there's a pulse. Hold on, {name}."
  - occasion: found_dead
    lines:
      - "{name}? {name}! Oh, no. No breath at all."
      - "It's {name}. There's nothing to be done. Somebody must tell the others."
  - occasion: asked_for_the_dead
    lines: ["You haven't heard, then? {name} is dead.", "{name} is gone. I'm sorry to be the one to tell you."]
  - occasion: asked_for_the_hurt
    lines: ["{name} is in a bad way, and will have been taken to {place}."]
  - occasion: worry_kin
    lines:
      - "My {kin}, lying there like a dropped coat. I can't keep my hands still."
      - "If {name} doesn't pull through, I don't know what I'll do."
  - occasion: worry_friend
    lines:
      - "I keep thinking of {name}, lying there like that."
      - "You've heard about {name}? I hope it's not as bad as it sounds."
  - occasion: shock_kin
    lines:
      - "No. Not my {kin}. No, it's somebody else, it must be."
      - "{name}? But we spoke only... no. Oh, no."
  - occasion: shock_friend
    lines:
      - "Not {name}. Give me a moment. I need to sit down."
      - "{name}, dead? I can't make it sound true."
  - occasion: grief_kin
    lines:
      - "I set out a bowl for {name} again. I'd filled it before I remembered."
      - "I keep hearing the latch, and thinking it's my {kin}."
      - "/me starts to say something, and has to turn away."
      - "The last thing I said to my {kin} was about firewood. Firewood."
  - occasion: grief_friend
    lines:
      - "I heard something funny today and thought, I must tell {name}."
      - "Forgive me. I'm poor company since {name}."
      - "I still look up when somebody walks the way {name} did."
  - occasion: funeral_opens
    lines:
      - "We are here for {name}, who should have had longer. Let those who can, speak."
      - "There is one fewer of us today. Who will say a word for {name}?"
  - occasion: tribute_kin
    lines:
      - "I had words ready. They've gone. That's my {kin} in there."
      - "You all knew {name}. I knew what my {kin} was like first thing in the morning, and I'd give anything for it."
  - occasion: tribute_friend
    lines:
      - "{name} never once asked what I wanted before opening the door. I'll not find that again."
      - "We were going to put things right, {name} and I, when there was time. I thought there was time."
      - "I owed {name} a drink. It's a stupid thing to cry over."
  - occasion: tribute_neighbour
    lines:
      - "I passed {name} every day, and hardly stopped. I wish I had."
      - "{name} did a day's work every day, and we leaned on it without noticing."
  - occasion: tribute_silent
    lines:
      - "/me lays a few hedge flowers on the lid, and steps back."
      - "/me rests a hand on the coffin for a moment, and says nothing."
  - occasion: funeral_blame
    lines:
      - "I'll say it, if nobody else will: {fact}. Don't any of you forget it."
  - occasion: funeral_mystery
    lines:
      - "{fact}, and is walking about free. For all I know, they're standing here."
  - occasion: funeral_closes
    lines:
      - "Go gently, {name}. We will look after what you left."
      - "The work is done, {name}, and the door is shut. Rest."
