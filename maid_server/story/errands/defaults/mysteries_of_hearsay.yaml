# Errands that ask a player to find out who began a tale, or whether it is true; and the scheme that starts such tales.

quests:
  - quest_id: trace_tale
    task: find out who began the tale that {story}
    coins: 14
    errand:
      weight: 11
      if:
        - any:
            - believes: {subject: any party, predicate: cheated, object: self, at_least: -1, at_most: -0.5}
            - believes: {subject: any party, predicate: threatened, object: self, at_least: -1, at_most: -0.5}
            - believes: {subject: any party, predicate: owes, object: self, at_least: -1, at_most: -0.5}
            - believes: {subject: any party, predicate: affair_with, object: self, at_least: -1, at_most: -0.5}
        - told_by: any teller
        - {story: 1000, current: true}
        - not: {believes: {predicate: slandered, object: party}}
      sign: has been dragged into a tale, and wants to know who began it
      plea: "{teller} asked me to my face whether {story}! I should know, and it's not so. Somebody is using my name to hurt {party}. Follow it back, {player}."
      other_pleas:
        gruff: "Word is that {story}. It's not so. I had it off {teller}, who had it off somebody. Find me the far end."
        timid: "People think that {story}, and it isn't true, and now {party} will think that I said it. It was {teller} who told me. But who began it?"
        posh: "I learn from {teller} that {story}. I should have noticed. Every sewer has a source, {player}."
      do: [{confide: player}, {stir: spoil}, {stir: waylay}]
    steps:
      - text: >-
          The trail starts with {teller}: 'ask NAME about {party}'. Go on to whoever told them, until somebody cannot say, or
          makes out that they never heard it. 'confront' that one with the word of somebody who knows better.
        hints:
          - if: &has_the_source [{believes: {subject: any liar, predicate: slandered, object: party}, who: player}]
            text: It began with {liar}. 'talk {self}'.
        talks:
          - to: self
            if: *has_the_source
            do:
              - say: Well? Where does it end?
              - choose: [{text: "{liar} made it up.", do: [{pass_on: self}]}, {text: I am not sure yet.}]
          - to: self
            do:
              - say: Have you got to the bottom of it?
              - show: To name somebody on your own word, 'tell NAME that' they slandered {party}.
        until: [{present: self}, {believes: {subject: any liar, predicate: slandered, object: party}}, {thanks_to: player}]
    do:
      - say: "{liar}. I might have known by the smile."
      - feel: {to: liar, friendliness: -40, trust: -60, lasting: true}
      - {credit: player, for: found_out_for}
      - sequel: "Since you traced that tale, people have taken to asking {liar} who says so."

  - quest_id: clear_name
    task: clear the name of {self}
    coins: 16
    errand:
      weight: 7
      if:
        - believes: {subject: self, deed: bad, at_least: -1}
        - told_by: any accuser
        - not: {watch_names: self, convicted: true}
        - not: {believes: {subject: any friend, predicate: cleared, object: self}}
        - not: {believes: {subject: self, predicate: owned_up}}
      sign: is stung by what people are saying
      plea: "{accuser} is going about saying that {story}. I can't hold my head up. Make {accuser} see sense."
      other_pleas:
        timid: "They stop talking when I come in. It's {accuser}, putting it about that {story}. Will you have a word?"
        gruff: "It's going round that {story}. If I call on {accuser} myself I'll do something I'm sorry for. You go."
        sly: "I've been called plenty, and earned some of it. But {accuser} says that {story}, and that one is costing me."
        posh: "{accuser} is pleased to inform the parish that {story}. I cannot stoop to answer. You could."
        warm: "I've always been good to {accuser}, and now I hear that {story}, if you please! Do go and put it right."
        rustic: "{accuser} has sown it all over that {story}. Pull it up before it seeds, will you?"
      do: [{confide: player}, {set: {player.name_cleared: 0}}]
    steps:
      - text: Shake {accuser}'s belief that {story}. An alibi or a witness does more than your word.
        talks:
          - to: accuser
            if: [{holds_story: accuser, at_least: 0.3}]
            do:
              - set: {player.name_cleared: 1}
              - {say: "I know what I know about {self}. What have you to set against it?", by: accuser}
              - choose:
                  - text: Swear that it is false, with all that you have heard against it.
                    do:
                      - {pass_on: accuser, deny: true}
                      - if: [{holds_story: accuser, at_least: 0.3}]
                        do: [{show: "It will take more: another's word, an alibi, or a gem."}]
                  - {text: Leave it for now.}
          - to: accuser
            do: [{say: "That story about {self}? I have had my doubts.", by: accuser}, {set: {player.name_cleared: 1}}]
          - to: self
            if: [{holds_story: accuser, at_least: 0.3}]
            do:
              - say: Has {accuser} taken it back?
              - choose:
                  - {text: "Yes, your name is clear. (A lie.)", do: [{assert: {subject: player, predicate: cleared, object: self}}]}
                  - {text: Not yet.}
        until:
          - any:
              - all: [{present: accuser}, {var: player.name_cleared}, {not: {holds_story: accuser, at_least: 0.3}}]
              - believes: {subject: player, predicate: cleared, object: self, since_start: true}
        do:
          - if: [{present: accuser}, {not: {holds_story: accuser, at_least: 0.3}}]
            do:
              - {say: "Perhaps I was hasty about {self}. I'll go and say as much.", by: accuser}
              - deed: {subject: player, predicate: cleared, object: self}
              - learn: {subject: player, predicate: cleared, object: self, source: accuser, confidence: 0.9}
      - text: Go back to {self}.
        talks: [{to: self, do: [{say: "What news?"}]}]
        until: [{present: self}, {believes: {subject: player, predicate: cleared, object: self, at_least: 0.2}}]
    fails: [{watch_names: self, convicted: true}]
    else: [{show: "The court has found {self} guilty, and no word with {accuser} will mend that."}]
    do:
      - {credit: player, for: stood_up_for}
      - if: [{not: {holds_story: accuser, at_least: 0.3}}]
        do: [{sequel: "Since you spoke up, {accuser} has let the story about {self} drop, and is a little ashamed of it."}]

  - quest_id: is_it_true
    task: learn whether {story}
    coins: 12
    errand:
      weight: 4
      share: 0.5
      if:
        - believes: {subject: any suspect, deed: bad, at_least: 0.15, at_most: 0.49}
        - told_by: any teller
        - not: {same: [suspect, self]}
        - not: {watch_names: any culprit, convicted: true}
        - any: [{kin: suspect}, {relationship: suspect, minimum: 40}]
      sign: has heard something about a friend, and cannot sleep for it
      plea: "{teller} says that {story}. I don't want to believe it, and I can't leave it alone. Find out for me."
      other_pleas:
        warm: "I laughed when {teller} told me that {story}. I'm not laughing now. Is there anything in it?"
        gruff: "{teller} says {story}. Either I've a bad friend or {teller} has a loose tongue. Find out which."
        sly: "I like to know a thing before I'm seen to take sides. {teller} says that {story}. Is it sound?"
        posh: "{teller} has had the impertinence to tell me that {story}. I should like to be in a position to contradict it."
        timid: "It can't be true that {story}, can it? Only {teller} seemed so sure, and I daren't ask."
        rustic: "{teller} reckons that {story}. I've chewed on it all night and it won't go down. Find out, will you?"
      do: [{confide: player}]
    steps:
      - text: Learn whether {story}. {teller} told it, so ask who says so. Then 'talk' to {self}.
        talks:
          - to: self
            do:
              - say: Is it true, about {suspect}?
              - choose:
                  - {text: It is true., do: [{pass_on: self}]}
                  - {text: There is nothing in it., do: [{pass_on: self, deny: true}]}
                  - {text: I do not know yet.}
              - if: [{holds_story: self, at_least: -0.1, at_most: 0.7}]
                do: [{say: "I'm no wiser, then. Find me somebody who knows."}]
        until:
          - present: self
          - any: [{holds_story: self, at_least: 0.7}, {holds_story: self, at_most: -0.1}]
          - thanks_to: player
    do:
      - if: [{holds_story: self, at_least: 0.7}]
        do:
          - say: I thought I knew {suspect}.
          - feel: {to: suspect, friendliness: -30, trust: -30}
          - sequel: "Since the answer that you brought, {self} has been short with {suspect}."
        else:
          - say: I should never have doubted {suspect}.
          - feel: {to: teller, trust: -20}
          - sequel: "Thanks to you, {self} is easy with {suspect} again, and takes what {teller} says with salt."
      - {credit: player, for: got_truth_for}

schemes:
  - scheme_id: whisper
    aim: Start a tale about {target}, and let others carry it
    because: "{self} cannot abide {target}"
    category: revenge
    weight: 0.02
    apart_days: 6
    if:
      - not: {any: [{is_guard: self}, {tag: pious}, {tag: dutiful}, {tag: kindly}, {office: self}]}
      - {relationship: any target, maximum: -30}
      - not: {kin: target}
      - {relationship: any friend, minimum: 20}
      - {person: friend, working: true}
      - {relationship: any go_between, who: friend, minimum: 20}
      - {person: go_between}
      - not: {any: [{same: [go_between, self]}, {same: [go_between, target]}, {same: [friend, target]}]}
      - {person: any dupe, working: true}
      - not: {any: [{same: [dupe, go_between]}, {same: [dupe, friend]}, {same: [dupe, target]}, {is_guard: dupe}]}
    steps:
      - meet: friend
        doing: talking behind a hand
        do:
          - one_of:
              - {lie: {subject: target, predicate: threatened, object: dupe}, to: friend}
              - {lie: {subject: target, predicate: owes, object: dupe}, to: friend}
          - in_secret: {subject: self, predicate: slandered, object: target}
          - wait: 60
          - retell: [friend, go_between, dupe]
