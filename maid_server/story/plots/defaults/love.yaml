# Schemes of love and jealousy. Only those with the tag `romantic` fall in love of their own accord.
schemes:
  - scheme_id: fall_for
    aim: Find some excuse to be near {target}
    because: "{self} has felt a certain tenderness ever since learning that {story}"
    category: social
    weight: 2
    again_days: 60
    apart_days: 5
    if:
      - tag: romantic
      - {person: self, married: false, settled_days: 7}
      - not: {all: [{believes: {subject: self, predicate: loves}}, {story: 336}]}
      - not: {all: [{believes: {subject: any admirer, predicate: loves, object: self, seen: true}}, {story: 336}]}
      - any:
          - believes: {subject: any target, predicate: loves, object: self}
          - believes: {subject: any target, deed: good}
          - all: [{believes: {victim: any target, deed: bad}}, {story: 96, grave: true}, {not: {in_story: self}}]
      - story: 240
      - {person: target, married: false, autonomous: true, ex: false}
      - {tag: romantic, who: target}
      - not: {any: [{kin: target}, {relationship: target, maximum: -1}]}
    steps:
      - meet: target
        doing: hanging about, for no reason
        do:
          - emote: starts to say something to {target}, and remarks on the weather instead.
          - {emote: "agrees about the weather, and seems in no hurry to go.", by: target}
          - feel: {to: target, friendliness: 50, trust: 30, lasting: true}
          - {feel: {to: self, friendliness: 30, lasting: true}, who: target}
          - in_secret: {subject: self, predicate: loves, object: target}

  - scheme_id: court
    aim: Court {target}
    category: social
    weight: 3
    again_days: 4
    apart_days: 2
    if:
      - believes: {subject: self, predicate: loves, object: any target}
      - story: 672
      - not: {believes: {subject: self, predicate: was_refused_by, object: target}}
      - {person: self, married: false}
      - {person: target, married: false}
      - not: {believes: {subject: target, predicate: loves, object: self}}
      - not: {kin: target}
    steps:
      - meet: target
        doing: clutching some wilted flowers
        do:
          - one_of:
              - {say: "These are for you. They looked better in the hedge.", to: target}
              - {say: "I was passing. It took some arranging.", to: target}
              - {say: "Would you walk out with me? It need not be far.", to: target}
          - if:
              - {believes: {subject: target, predicate: loves, object: any rival}, who: target}
              - not: {same: [rival, self]}
              - person: rival
              - {relationship: rival, who: target, minimum: 20}
            do:
              - {say: "Oh. I am sorry. There is somebody else.", by: target, to: self}
              - give_away: here
              - news: {subject: self, predicate: was_refused_by, object: target}
              - give_up: "{target} loves somebody else"
          - {feel: {to: self, friendliness: 35, trust: 15, lasting: true}, who: target}
          - if: [{relationship: self, who: target, minimum: 60}]
            do:
              - {emote: "turns pink, and does not let go of the flowers or the hand.", by: target}
              - {in_secret: {subject: target, predicate: loves, object: self}, shared: true}
            else:
              - {say: "That is kind. Ask me again some time.", by: target, to: self}
          - give_away: here

  - scheme_id: tryst
    aim: Meet {target} by night
    category: social
    again_days: 5
    apart_days: 4
    if:
      - &lovers
        any:
          - believes: {subject: self, predicate: affair_with, object: any target, seen: true}
          - believes: {subject: any target, predicate: affair_with, object: self, seen: true}
          - all:
              - believes: {subject: self, predicate: loves, object: any target}
              - believes: {subject: target, predicate: loves, object: self}
      - {story: 100000, current: true}
      - not: {kin: target}
      - {person: target, housemate: false}
    steps:
      - meet: target
        hour: 8
        until: 20
        do:
          - emote: passes close by {target}, and says something under cover of a cough.
      - at: quiet
        hour: 21
        until: 1
        unseen: true
        doing: waiting, and listening
        do:
          - {send: here, who: target, action: socialize, minutes: 90, reason: "it promised to come"}
      - minutes: 45
        doing: standing very close to somebody
        if: [{present: target}]
        do:
          - emote: and {target} are in each other's arms, and have eyes for nobody else.
          - give_away: here

  - scheme_id: marry
    aim: Marry {target}
    category: social
    weight: 2
    days: 3
    again_days: 5
    apart_days: 5
    turning_point: true
    if:
      - {person: self, married: false, settled_days: 7}
      - *lovers
      - story: 1000
      - {person: target, married: false, ex: false, settled_days: 7}
      - not: {any: [{kin: target}, {relationship: target, maximum: -1}]}
    steps:
      - meet: target
        doing: down on one knee
        if: [{relationship: self, who: target, minimum: 20}]
        do:
          - {say: "I have no speech ready. Will you?", to: target}
          - {say: "I thought you would never ask.", by: target, to: self}
          - {pin: "{self} and {target} are to be married, one evening soon. All are welcome.", seconds: 14400}
      - at: tavern
        after_hours: 3
        hour: 18
        until: 21
        doing: dressed for a wedding, watching the door
        do:
          - cry: "A bell peals. {self} and {target} are to be married at {here} within the hour."
          - {send: here, who: target, action: socialize, minutes: 150, reason: "it is to be married"}
          - for_each: [{any: [{kin: any guest}, {kin: any guest, who: target}]}, {person: guest, autonomous: true}]
            do: [{send: here, who: guest, action: socialize, minutes: 120, reason: "there is a wedding in the family"}]
      - minutes: 50
        doing: dressed for a wedding
        if: [{present: target}]
        do:
          - if: [{any: [{relationship: target, maximum: 19}, {relationship: self, who: target, maximum: 19}]}]
            do:
              - echo: "{self} and {target} look at one another for a long moment. Neither puts out a hand."
              - news: {subject: self, predicate: parted_from, object: target}
              - give_up: they had fallen out
          - marry: target
          - echo: "{self} and {target} join hands and say the words. Somebody's aunt bursts into tears."
          - deed: {subject: self, predicate: married, object: target}
          - settle: true

  - scheme_id: spy
    aim: Find out where {target} goes
    category: explore
    weight: 2
    again_days: 6
    apart_days: 3
    if:
      - {kin: any target, is: [spouse]}
      - any:
          - believes: {subject: target, predicate: affair_with, at_least: 0.1, at_most: 0.85}
          - believes: {object: target, predicate: affair_with, at_least: 0.1, at_most: 0.85}
          - all: [{believes: {subject: target, predicate: insulted, object: self}}, {story: 120, at_least: 48}]
    steps:
      - meet: target
        minutes: 20
        doing: watching from behind something
        do:
          - if:
              - any:
                  - {believes: {subject: target, predicate: affair_with, object: any lover, seen: true}, who: target}
                  - {believes: {subject: any lover, predicate: affair_with, object: target, seen: true}, who: target}
              - any: [{present: lover}, {chance: 0.5}]
            do:
              - emote: picks up a scrap of paper that {target} has let fall, reads it, and stands quite still.
              - {give_away: self, latest: true}
            else:
              - emote: watches {target} from behind a corner for some time, and looks a little ashamed.
              - give_up: there was nothing to see

  - scheme_id: open_eyes
    aim: Tell {target} what everybody is too kind to
    category: duty
    weight: 3
    apart_days: 2
    if:
      - believes: {subject: any one, predicate: affair_with, object: any another}
      - {story: 100000, current: true}
      - not: {any: [{in_story: self}, {relationship: one, minimum: 50}, {relationship: another, minimum: 50}]}
      - any: [{kin: any target, who: one, is: [spouse]}, {kin: any target, who: another, is: [spouse]}]
      - not: {any: [{in_story: target}, {relationship: target, maximum: -20}]}
      - any: [{believes: {subject: one, predicate: affair_with, secret: false}}, {chance: 0.04}]
    steps:
      - meet: target
        doing: talking low, and not enjoying it
        do:
          - {reveal: target, saying: break_news}

  - scheme_id: jealousy
    aim: Have it out with {rival}, and then with {target}
    category: revenge
    urgent: true
    again_days: 5
    if:
      - believes: {subject: any target, predicate: loves, object: any rival}
      - {story: 96, current: true}
      - not: {same: [rival, self]}
      - any:
          - {kin: target, is: [spouse]}
          - all: [{believes: {subject: self, predicate: loves, object: target}}, {believes: {subject: target, predicate: loves, object: self}}]
      - person: rival
    do:
      - feel: {to: rival, friendliness: -60}
      - feel: {to: target, friendliness: -45, trust: -40}
    steps:
      - meet: rival
        tries: 8
        doing: arguing, red in the face
        do:
          - {accuse: rival, saying: "I hear that {story}. Come near {target} again, and I will break your neck."}
          - deed: {subject: self, predicate: threatened, object: rival}
          - {say: "Ask {target}, if you dare. Don't shout at me.", by: rival, to: self}
      - meet: target
        tries: 8
        doing: arguing, in a low and level voice
        do:
          - {accuse: target, saying: "So {story}. And when was I to be told?"}
          - deed: {subject: self, predicate: insulted, object: target}
          - {feel: {to: self, friendliness: -45, trust: -30}, who: target}
          - feel: {to: target, friendliness: -40}
          - if: [{believes: {subject: target, predicate: loves, object: rival, seen: true}, who: target}]
            do: [{emote: "opens a mouth to deny it, and cannot.", by: target}]
            else: [{say: "You could believe that, of me? Then you never knew me at all.", by: target, to: self}]

  - scheme_id: turn_out
    aim: Turn {target} out
    category: revenge
    urgent: true
    again_days: 0.1
    if:
      - {kin: any target, is: [spouse]}
      - any:
          - believes: {subject: target, predicate: affair_with, object: any lover}
          - believes: {subject: any lover, predicate: affair_with, object: target}
      - not: {same: [lover, self]}
      # One who trusts them, or has been through this before, wants more than one person's word.
      - any:
          - all: [{relationship: target, dimension: trust, maximum: 59}, {person: target, ex: false}]
          - believes: {subject: target, predicate: affair_with, object: lover, at_least: 0.85}
          - believes: {subject: lover, predicate: affair_with, object: target, at_least: 0.85}
    do:
      - phrase: stricken
      - feel: {to: target, friendliness: -50}
      - feel: {to: lover, friendliness: -70}
      - if: [{present: lover, awake: true}]
        do:
          - {say: "And you can stand there and look me in the face? Get out of my sight!", to: lover}
          - {emote: "starts to answer, and thinks better of it.", by: lover}
        else:
          - phrase: storm_off
    steps:
      - meet: target
        tries: 20
        doing: shaking with rage
        do:
          - {phrase: turn_out, to: target}
          - part_from: target
          - if: [{person: self, lodger: true}, {person: target, lodger: false, housemate: true}]
            do: [{evict: self}]
            else: [{evict: target}]
          - news: {subject: self, predicate: parted_from, object: target}
          - {feel: {to: self, friendliness: -100}, who: target}
          - {pin: "Take notice that I will answer for no debts of {target} from this day.", signed: "{self}", seconds: 14400}
          - {sign: "A bundle of clothes has been thrown out of the door, and lies where it fell.", at: home, hours: 36}
          - wait: 2
          - if:
              - any:
                  - {believes: {subject: target, predicate: affair_with, object: lover, seen: true}, who: target}
                  - {believes: {subject: lover, predicate: affair_with, object: target, seen: true}, who: target}
            do: [{phrase: turned_out_guilty, by: target, to: self}]
            else: [{phrase: turned_out_wronged, by: target, to: self}]

  - scheme_id: take_back
    aim: Beg the pardon of {target}
    because: "{self} no longer believes that {story}"
    category: social
    urgent: true
    again_days: 0.1
    if:
      - {person: self, married: false}
      - {changed: any target, what: partner, disproved: true}
      - {person: target, married: false}
    do:
      - say: Oh, what have I done?
    steps:
      - meet: target
        tries: 20
        doing: twisting a cap in both hands
        do:
          - {phrase: take_back, to: target}
          - {say: "You have. Well. Carry my things, then.", by: target, to: self}
          - undo: target
          - &move_back
            if: [{person: target, housemate: false}]
            do: [{undo: self}]
          - feel: {to: target, friendliness: 50}
          - {feel: {to: self, friendliness: 85}, who: target}
          - news: {subject: self, predicate: made_up_with, object: target}
          - {sign: "The step has been swept, and there are two pairs of shoes on it.", at: home, hours: 12}

  - scheme_id: forgive
    aim: Ask {target} to try again
    because: "{self} finds the evenings very quiet, and has tried to forget that {story}"
    weight: 0.5
    category: social
    again_days: 10000
    apart_days: 30
    turning_point: true
    if:
      - {person: self, married: false}
      - {changed: any target, what: partner, days: 14}
      - {person: target, married: false}
    steps:
      - meet: target
        doing: twisting a cap in both hands
        do:
          - {say: "What is done is done. The evenings are very quiet.", to: target}
          - {say: "So are mine. We might try again.", by: target, to: self}
          - undo: target
          - *move_back
          - feel: {to: target, friendliness: 40, lasting: true}
          - {feel: {to: self, friendliness: 40, lasting: true}, who: target}
          - settle: true
          - news: {subject: self, predicate: made_up_with, object: target}
