# Errands that ask a player to find something out. Each has a shape of its own, and taking one up stirs the schemes
# that make the others, so that the next case is a different one.

quests:
  - quest_id: find_who
    task: find out who {deed}
    coins: 10
    errand:
      weight: 10
      staged_by: burgle
      if:
        - believes: {subject: someone, deed: bad, victim: self, place: any scene}
        - &unsolved {not: {any: [{blames: any culprit}, {watch_names: any culprit}]}}
        - not: {believes: {subject: someone, predicate: spoiled, victim: self}}
        - not: {believes: {predicate: attacked, victim: self, place: scene}}
        - not: {all: [{believes: {subject: someone, predicate: stole, victim: self}}, {story: 1000, at_least: 30}]}
      sign: has been wronged, and does not know by whom
      plea: "You'll have heard that {story}. I look at my neighbours now and wonder. Find me the name, {player}. There will be more in it for you if it proves to be the right one."
      other_pleas:
        gruff: "It comes to this: {story}, and whoever it was still wishes me good morning. Get me the name. I'll pay again if it holds."
        sly: "They say it's only bad luck that {story}. Luck has a name, {player}, and I'll pay twice for the right one."
        timid: "Nobody saw a thing, of course. But {story}, and I can't rest. You're beholden to nobody here. Ask, and there's more for you if you're right."
        posh: "I am not angry that {story}. I am past angry. Some coin for a name, {player}, and the rest when it is proved."
        warm: "To think that {story}, and I'd have given them anything for the asking! Find out who, {player}, and I'll pay again when it's proved."
        rustic: "There's a fox about, and on two legs: {story}. Run it to earth, and there's more for you if it's the right one."
      do: [{confide: player}, {stir: whisper}, {stir: waylay}, {stir: frame}, {stir: spoil}]
    steps:
      - text: First 'go to {scene}' and 'investigate' (at the door, if it is locked). 'journal {entry}' keeps what you find.
        hints:
          - if: &did_it [{blames: any culprit, who: player}, {same: [culprit, player]}]
            text: It was you. But {self} will pay for any name that sticks. 'tell {self} that NAME {deed}'.
          - &is_made_good
            if: &made_good [{blames: any culprit, who: player}, {paid_for: true}, {not: {blames: any named}}]
            text: "{culprit} has made it good. 'find {self}', and 'talk {self}'; you need not give the name."
          - &is_no_news
            if: [{blames: any culprit, who: player}, {no_news: culprit}]
            text: Others named {culprit} before you did. Only a different name will pay now; or you can 'abandon' it.
          - &has_a_name
            if: [{blames: any culprit, who: player}]
            text: You have a name, {culprit}. Now 'find {self}', and 'talk {self}'.
          - if: [{has_clues: player}]
            text: >-
              Ask who fits the clues, and 'question' them and whoever might have seen them. 'journal {entry}' keeps the
              statements. Somebody's cannot be true. Bring {self} the name.
        talks: &naming
          - to: self
            if: *did_it
            do:
              - say: You have an odd look, {player}. Have you a name for me?
              - choose:
                  - text: Let somebody else answer for it.
                    do: [{show: "Pick one who cannot prove where they were, and 'tell {self} that NAME {deed}'."}]
                  - {text: It was I., do: [{pass_on: self}]}
          - to: self
            if: *made_good
            do:
              - say: Somebody has been trying to make it up to me, and left no name. This is your doing, {player}. Who was it?
              - choose:
                  - {text: "Somebody who is sorry. Let that be enough.", do: [{set: {player.let_be: 1}}]}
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
              - show: To name somebody on your own word, 'tell {self} that NAME {deed}'.
          - to: self
            do:
              - say: Who was it? Somebody must have seen something. Nobody crosses this village unseen.
              - show: To name somebody on your own word, 'tell {self} that NAME {deed}'.
        until: &named
          - present: self
          - any: [{var: player.let_be}, {all: [{blames: any culprit}, {thanks_to: player}, {not: {no_news: culprit}}]}]
    fails: &forestalled [{watch_names: any culprit, convicted: true}, {no_news: culprit}]
    else: &too_late [{show: "The court got there first, so {self} has no more need of a name. Nobody holds it against you."}]
    do:
      - &forget {set: {player.let_be: 0}}
      - if: [{blames: any named}]
        do:
          - one_of:
              - say: So it was {culprit}. I shall not forget that.
              - say: "{culprit}! Who asked me only the other day how I was keeping."
              - say: I had hoped that it would be a stranger. I have to pass {culprit} in the street.
              - say: "{culprit}. And I have been looking sideways at everybody else. I owe some people a good morning."
              - say: I thought that I should feel better for knowing. Give it a day, perhaps.
          - &resent {feel: {to: culprit, friendliness: -40, trust: -40, lasting: true}}
          - &credit {credit: player, for: found_out_for, bonus: 10}
          - &report {report: culprit, found_by: player}
          - one_of:
              - sequel: "{self} crosses the road at the sight of {culprit} now, and tells anybody who asks who found it out."
              - sequel: "{self} has left off sitting up at night, and says that it is thanks to you."
              - sequel: "{self} wished {culprit} good day from habit, and went back to withdraw it."
        else: &let_be
          - say: Sorry, are they? Then I'll not ask again. You shall have your money, for the sleep that I'll get.
          - learn: {subject: player, predicate: helped, object: self, happened: true}

  - quest_id: find_wrecker
    task: find out who {deed}
    coins: 14
    errand:
      weight: 11
      if: [{believes: {subject: someone, predicate: spoiled, victim: self, place: any scene}}, {story: 1000, current: true}, *unsolved]
      sign: has had a day's work smashed, and nothing taken
      plea: "A thief I could understand. But {story}, and took nothing. Somebody hates me, {player}, and I must have said good morning to them."
      other_pleas:
        gruff: "Nothing taken. Just {story}, for the pleasure of it. I've enemies, and they've friends who'll lie for them. Sort it out."
        posh: "It appears that {story}. Nothing was taken, so it was meant personally. One has enemies, naturally, but which?"
        timid: "They didn't even take anything. Only, {story}. What have I ever done to anybody? Don't answer that. Well, do."
      do: [{confide: player}, {stir: false_alibi}, {stir: waylay}]
    steps:
      - text: >-
          Nothing was taken from {scene}, so no search will settle it. Who hates {self}? A friend's word may not be
          worth much. See 'journal {entry}'.
        hints: &near_the_end [*is_made_good, *is_no_news, *has_a_name]
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do: [{say: "{culprit} stood there and broke it, a piece at a time. I never knew that I mattered so much to anybody."},
             *resent, *credit, *report, {sequel: "{self} has done the spoilt work over again, and carried it past {culprit} twice."}]
        else: *let_be

  - quest_id: unmask_attacker
    task: find out who {deed}
    coins: 18
    errand:
      weight: 12
      if: [{believes: {predicate: attacked, victim: self, place: any scene}}, {story: 1000, current: true}, *unsolved]
      sign: was beaten by somebody in a mask, and jumps at every step
      plea: "Look at the state of me: {story}. I never saw the face. But they knew when I'd be alone, {player}. It's somebody I know."
      other_pleas:
        gruff: "Here's what happened: {story}. Hadn't the stomach to show a face. Knew my hours, though. Get me the face."
        timid: "I can still hear the stick. You see, {story}, and never said a word. So I'd have known the voice, wouldn't I?"
      do: [{confide: player}, {stir: frame}, {stir: false_alibi}]
    steps:
      - text: >-
          'investigate' at {scene}, and ask who fits. {self} may not know who bears a grudge, so ask the suspects about
          {self}. Somebody saw them on the way, and they may have kept the mask. See 'journal {entry}'.
        hints: *near_the_end
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do: [{say: "So that was {culprit}, breathing. It's smaller, with a face on it. I think that I can go out now."},
             *resent, *credit, *report, {sequel: "{self} has been seen out alone after dark, walking down the middle of the road."}]
        else: *let_be

  - quest_id: trace_goods
    task: find out who {deed}
    coins: 14
    errand:
      weight: 11
      if:
        - believes: {subject: someone, predicate: stole, object: any goods, victim: self, place: any scene}
        - {story: 1000, at_least: 30, current: true}
        - *unsolved
      sign: has given up on the watch, and haunts the shops
      plea: "It's days since {story}, and the watch has lost interest. But nobody steals such a thing to look at, {player}. It'll be sold."
      do: [{confide: player}, {stir: fence}, {stir: whisper}]
    steps:
      - text: >-
          'go to {scene}' and 'investigate': something may be left. If the thing has been sold, the buyer will say by
          whom, so 'question' shopkeepers and pedlars too. See 'journal {entry}'.
        hints: *near_the_end
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do: [{say: "All this while, and {culprit} let me go on looking. The watch had forgotten that I ever had it, {player}."},
             *resent, *credit, *report, {sequel: "{self} has stopped haunting the shops, and the shopkeepers would like to thank you."}]
        else: *let_be

  - quest_id: undo_frame
    task: find out who really {deed}
    coins: 20
    errand:
      weight: 14
      if:
        - believes: {subject: self, predicate: stole, object: any goods, place: any scene, at_least: -1, at_most: -0.5}
        - {story: 1000, current: true}
        - watch_names: self
      sign: has been taken for a thief, and swears that it was a trick
      plea: "They say that {story}. I never, {player}! If it was in my pocket, somebody put it there. Nobody has so much as looked at {scene}."
      other_pleas:
        gruff: "They say {story}. I've been set up. Go and look at {scene}, and then look at me."
        posh: "It is on record that {story}. I have been made use of, {player}. I wish to know by whom."
      do: [{confide: player}, {stir: waylay}, {stir: whisper}]
    steps:
      - text: First 'go to {scene}' and 'investigate'. Do the clues fit {self}? If not, whom? And who first pointed the finger?
        hints:
          - if: &knows_better [{believes: &another {subject: any culprit, predicate: stole, object: goods, at_least: 0.1}, who: player}, {not: {same: [culprit, self]}}]
            text: You have another name, {culprit}. 'talk {self}'.
          - if: &no_trick [{believes: {subject: self, predicate: stole, object: goods, at_least: 0.5}, who: player}]
            text: It looks as if it was {self} after all. If you are sure, 'talk {self}' and say so. If not, 'investigate' at {scene}.
          - if: [{has_clues: player}]
            text: >-
              Ask who else fits the clues, and 'question' them and whoever might have seen them. 'cases' shows whom the
              watch has had in. If the trail is cold, you can 'abandon' it.
        talks:
          - to: self
            if: *knows_better
            do:
              - say: Tell me that you have something.
              - choose: [{text: "It was {culprit}.", do: [{pass_on: self}, {set: {player.gave_name: 1}}]}, {text: Not yet.}]
          - to: self
            if: *no_trick
            do:
              - say: I don't care for the way that you are looking at me, {player}.
              - choose:
                  - {text: There was no trick. It was you. (Close the case.), do: [{set: {player.blamed_client: 1}}]}
                  - {text: I am still looking.}
          - to: self
            do:
              - if: [{watch_names: self}]
                do: [{say: "Have you anything, {player}? The watch has stopped looking, now that it has me."}]
                else: [{say: "The watch has done with me, but the looks haven't. Have you a name?"}]
              - choose:
                  - {text: I am still looking.}
                  - {text: The trail is cold. (Give it up.), do: [{set: {player.gave_up_frame: 1}}]}
        until: [{var: player.gave_name}, {believes: *another, who: player}, {not: {same: [culprit, self]}}]
    fails:
      - any:
          - var: player.blamed_client
          - var: player.gave_up_frame
          - all: [{watch_names: any convict, convicted: true}, {not: {same: [convict, self]}}, {not: {all: *knows_better}}]
    else:
      - if: [{var: player.blamed_client}]
        do:
          - say: I asked you for any name but that one. You'll not expect to be paid for it.
          - sequel: "{self} has stopped telling people that it was a trick, at least when you are by."
        else:
          - if: [{var: player.gave_up_frame}]
            do: [{say: "Well. You looked, which is more than anybody else did."}, {feel: {to: player, friendliness: 10}}]
            else: [{show: "The court has found the thief without you, and {self} is cleared."}]
      - set: {player.blamed_client: 0, player.gave_up_frame: 0}
    do:
      - set: {player.gave_name: 0}
      - if: [{watch_names: culprit}]
        do: [{say: "{culprit}, who stood there and watched me take the blame! And the watch knows it. I can hold my head up."}]
        else:
          - say: "{culprit}! Who stood there and watched me take the blame? I hardly dare believe it, and the watch never will, from me."
          - show: "The watch will hear it again on new evidence: 'find the watch', and 'accuse {culprit}'."
      - feel: {to: culprit, friendliness: -80, trust: -80, lasting: true}
      - {credit: player, for: stood_up_for}
      - {report: culprit, found_by: player}
      - sequel: "{self} tells anybody who will listen that when the whole village said thief, you went and looked."

predicates:
  - predicate_id: sold_off
    says: "{subject} sold {object}[ to {other}]"
    denies: "{subject} did not sell {object}[ to {other}]"
    object: thing
    other_word: to
    importance: 0.3
    valence: -0.05
    ttl_seconds: 14400
