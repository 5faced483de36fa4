# Errands that ask a player to find something out.

quests:
  - quest_id: find_who
    task: find out who {deed}
    coins: 10
    errand:
      weight: 10
      staged_by: burgle
      if:
        - believes: {subject: someone, deed: bad, victim: self, place: any scene}
        - not: {blames: any culprit}
        - not: {watch_names: any culprit}
      sign: has been wronged, and does not know by whom
      plea: "You'll have heard that {story}. I look at my neighbours now and wonder. Find me the name, {player}. There will be more in it for you if it proves to be the right one."
      other_pleas:
        gruff: "It comes to this: {story}, and whoever it was still wishes me good morning. Get me the name. I'll pay again if it holds."
        sly: "They say it's only bad luck that {story}. Luck has a name, {player}, and I'll pay twice for the right one."
        timid: "Nobody saw a thing, of course. But {story}, and I can't rest. You're beholden to nobody here. Ask, and there's more for you if you're right."
        posh: "I am not angry that {story}. I am past angry. Some coin for a name, {player}, and the rest when it is proved."
        warm: "To think that {story}, and I'd have given them anything for the asking! Find out who, {player}, and I'll pay again when it's proved."
        rustic: "There's a fox about, and on two legs: {story}. Run it to earth, and there's more for you if it's the right one."
      do: [{confide: player}]
      later:
        - if: [{blames: any named}]
          do:
            - {say: "There you are, {player}! You were right, and I can look the rest of my neighbours in the face again.", to: player}
            - {say: "I promised you more, and here is what I can spare.", to: player}
            - {pay: 10}
          else: [{say: "I've stopped wondering who it was, {player}. I find that I like my neighbours better for not knowing.", to: player}]
    steps:
      - text: >-
          First 'go to {scene}' and 'investigate' (at the door, if it is locked). Then 'journal {entry}' sets out who fits, and what to ask them.
        hints:
          - if: &made_good [{blames: any culprit, who: player}, {paid_for: true}, {not: {blames: any named}}]
            text: "{culprit} has made it good. 'find {self}', and 'talk {self}'; you need not give the name."
          - if: [{blames: any culprit, who: player}, {no_news: culprit}]
            text: Others named {culprit} before you did. Only a different name will pay now; or you can 'abandon' it.
          - if: [{blames: any culprit, who: player}]
            text: You have a name, {culprit}. Now 'find {self}', and 'talk {self}'.
          - if: [{has_clues: player}]
            text: >-
              You have clues. 'journal {entry}' sets out who fits. 'question' each, and whoever might have seen them, and
              'confront' any who lie. You can 'search NAME', but the innocent resent it. Then 'talk' to {self}.
        talks:
          - to: self
            if: *made_good
            do:
              - say: Somebody has been trying to make it up to me, and left no name. This is your doing, {player}. Who was it?
              - choose:
                  - {text: "Somebody who is sorry. Let that be enough.", do: [{finish: find_who}]}
                  - text: It was {culprit}. (Break your word.)
                    do: [{feel: {to: player, friendliness: -100, trust: -100, lasting: true}, who: culprit}, {pass_on: self}]
          - to: self
            if:
              - {blames: any culprit, who: player}
              - not: {all: [{blames: any rival, who: player}, {not: {no_news: rival}}]}
            do:
              - say: "{culprit}? That name was going round before you had it. I'll pay only if you can show that it's wrong."
          - to: self
            if: [{blames: any culprit}, {blames: culprit, who: player}, {not: {no_news: culprit}}]
            do:
              - say: I hear that you have been asking about {culprit}. Let me have it from your own mouth.
              - choose:
                  - {text: "It was {culprit}.", do: [{pass_on: self}]}
                  - {text: I am not sure yet.}
          - to: self
            if: [{blames: any culprit, who: player}, {not: {no_news: culprit}}]
            do:
              - one_of: [{say: "Well? Have you a name for me?"}, {say: "You know. I can see it in your face. Who?"}, {say: "Out with it, even if it's a friend."}]
              - choose:
                  - {text: "It was {culprit}.", do: [{pass_on: self}]}
                  - {text: Not yet.}
          - to: self
            if: [{blames: any culprit}]
            do:
              - say: They tell me that it was {culprit}, and I believe it. If you know better, say so.
              - show: To name somebody on your own word, 'tell NAME that' they did it.
          - to: self
            do:
              - say: Who was it? Somebody must have seen something, or left something behind at {scene}.
              - show: To name somebody on your own word, 'tell NAME that' they did it.
        until: [{present: self}, {blames: any culprit}, {thanks_to: player}, {not: {no_news: culprit}}]
    fails: [{watch_names: any culprit, convicted: true}, {no_news: culprit}]
    else: [{show: "The court got there first, so {self} has no more need of a name. Nobody holds it against you."}]
    do:
      - if: [{blames: any named}]
        do:
          - one_of:
              - say: So it was {culprit}. I shall not forget that.
              - say: "{culprit}! Who asked me only the other day how I was keeping."
              - say: I had hoped that it would be a stranger. {culprit}, of all people.
              - say: "{culprit}. Yes. I think that I half knew."
          - feel: {to: culprit, friendliness: -40, trust: -40, lasting: true}
          - {credit: player, for: found_out_for}
          - {report: culprit, found_by: player}
          - sequel: "{self} crosses the road at the sight of {culprit} now, and tells anybody who asks who found it out."
        else:
          - say: Sorry, are they? Then I'll not ask again. You shall have your money, for the sleep that I'll get.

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
      sign: is stung by what people are saying
      plea: "{accuser} is going about saying that {story}. I can't hold my head up. Make {accuser} see sense."
      other_pleas:
        timid: "They stop talking when I come in. It's {accuser}, putting it about that {story}. Will you have a word?"
        gruff: "According to {accuser}, {story}. If I go round there myself I'll do something I'm sorry for. You go."
        sly: "I've been called plenty, and earned some of it. But {accuser} says that {story}, and that one is costing me."
        posh: "{accuser} is pleased to inform the parish that {story}. I cannot stoop to answer. You could."
        warm: "I've always been good to {accuser}, and now I hear that {story}, if you please! Do go and put it right."
        rustic: "{accuser} has sown it all over that {story}. Pull it up before it seeds, will you?"
      do: [{confide: player}, {set: {player.name_cleared: 0}}]
      later:
        - {say: "I walked past {accuser} with my head up today, {player}. That was your doing.", to: player}
    steps:
      - text: Shake {accuser}'s belief that {story}. An alibi or a witness does more than your word.
        talks:
          - to: accuser
            if: [{holds_story: accuser, at_least: 0.3}]
            do:
              - {say: "I know what I know about {self}. What have you to set against it?", by: accuser}
              - choose:
                  - text: Swear that it is false, with all that you have heard against it.
                    do:
                      - {pass_on: accuser, deny: true}
                      - if: [{holds_story: accuser, at_least: 0.3}]
                        do: [{show: "It will take more: another's word, an alibi, or a gem."}]
                  - {text: Leave it for now.}
          - to: self
            if: [{holds_story: accuser, at_least: 0.3}]
            do:
              - say: Has {accuser} taken it back?
              - choose:
                  - {text: "Yes, your name is clear. (A lie.)", do: [{assert: {subject: player, predicate: cleared, object: self}}]}
                  - {text: Not yet.}
        until:
          - any:
              - all: [{present: accuser}, {not: {holds_story: accuser, at_least: 0.3}}]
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
      later: [{say: "I can rest now, {player}. It was the not knowing about {suspect} that kept me up.", to: player}]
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
