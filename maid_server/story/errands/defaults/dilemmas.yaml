# Errands that grow out of the village's plots, and in which the way that the player takes decides what comes of it.
# Each keeps that way in a variable of the player's.

quests:
  - quest_id: win_back
    task: win back {spouse}
    coins: 16
    errand:
      weight: 9
      if:
        - believes: {subject: any spouse, predicate: parted_from, object: self}
        - {person: self, married: false}
        - {person: spouse, married: false}
      sign: keeps walking past a door, and not knocking
      plea: "{spouse} has put me out, and won't hear a word from me. You might be listened to. I want to go home, {player}."
      other_pleas:
        gruff: "{spouse} put me out. I've tried shouting. You try the other thing."
        sly: "I can talk my way into any house in the parish but my own. {spouse} knows all my patter. You're new."
        posh: "{spouse} and I are at present keeping separate establishments. I find that I do not care for it."
        timid: "I still have the key, {player}. I just daren't use it. Would you ask {spouse} whether I may?"
      do: [{set: {player.won_back: 0}}]
    steps:
      - text: "'talk' to {spouse}. It will take the end of the story that parted them, or the word of a friend. Only the grasping or the poor can be bought."
        talks:
          - to: spouse
            do:
              - {say: "If {self} sent you, save your breath. I know what I know.", by: spouse}
              - choose:
                  - text: Swear that there was never any affair.
                    if: [{believes: {subject: self, predicate: affair_with, object: any lover}, who: spouse}]
                    do:
                      - if: [{believes: {subject: self, predicate: affair_with, object: any lover}, who: spouse}]
                        do:
                          - {learn: {subject: self, predicate: affair_with, object: lover, source: spouse, confidence: 0.3}, who: player}
                          - if: [{believes: {subject: self, predicate: affair_with, object: lover, at_least: -1}, who: player}]
                            do: [{pass_on: spouse, deny: true}]
                      - if: [{believes: {subject: self, predicate: affair_with}, who: spouse}]
                        do: [{show: "It will take more: the word of others who deny it, or a gem."}]
                        else: [{set: {player.won_back: doubt}}]
                  - text: Point out that the story has fallen apart.
                    if: [{not: {believes: {subject: self, predicate: affair_with}, who: spouse}}]
                    do: [{set: {player.won_back: doubt}}]
                  - text: Lay down 20 coins, and say that {self} went hungry to save them.
                    if: [{coins: 20}]
                    do:
                      - if: [{any: [{tag: greedy, who: spouse}, {person: spouse, means_at_most: 15}]}]
                        do: [{charge: 20, to: spouse}, {set: {player.won_back: gift}}]
                        else: [{say: "I'm not short of money. I'm short of a reason.", by: spouse}]
                  - text: Ask, as a friend, whether the house is not very quiet.
                    do:
                      - if: [{relationship: player, who: spouse, minimum: 20}]
                        do: [{set: {player.won_back: friend}}]
                        else: [{say: "A friend might ask me that. What have you ever done for me?", by: spouse}]
                  - {text: Leave it for now.}
        until: [{var: player.won_back}]
        do:
          - if: [{var: player.won_back, is: doubt}]
            do:
              - {say: "Then I have been a fool, and in front of everybody. Tell {self} to come home.", by: spouse}
              - {feel: {to: self, friendliness: 60, trust: 50, lasting: true}, who: spouse}
            else:
              - {say: "I forget nothing. But I keep laying two places. Tell {self} that the door is on the latch.", by: spouse}
              - {feel: {to: self, friendliness: 40}, who: spouse}
      - text: Take the news to {self}.
        until: [{present: self}]
        do: [{learn: {subject: spouse, predicate: made_up_with, object: self, source: spouse, happened: true}}]
    fails: [{any: [{person: self, married: true}, {person: spouse, married: true}]}]
    else: [{show: "{self} and {spouse} have settled it without you, one way or the other."}]
    do:
      - say: Home? {spouse} said that? Where is my hat?
      - if: [{believes: {subject: spouse, predicate: made_up_with, object: self}}]
        do: [{credit: player, for: mended_marriage_of}]
      - settle: true
      - marry: spouse
      - sequel: "{self} is home again with {spouse}, and has mended the gate without being asked. It was you who got the door open."

  - quest_id: speak_for
    task: do what can be done for {accused}
    coins: 16
    errand:
      weight: 8
      if:
        - case: any accused
        - not: {same: [accused, self]}
        - any: [{kin: accused}, {relationship: accused, minimum: 50}]
        - believes: {subject: accused, deed: bad, victim: any wronged, at_least: -1}
        - watch_names: accused
        - not: {watch_names: accused, convicted: true}
        - not: {in_custody: accused, in_dock: true}
        - not: {same: [wronged, self]}
        - not: {is_guard: self}
      sign: is sick with worry over somebody whom the watch has named
      plea: "The watch has it that {story}. I don't ask whether it's true. I ask you not to leave {accused} to face it alone."
      other_pleas:
        gruff: "Watch says {story}. True or not, I don't leave my own in the lurch. Do something for {accused}."
        sly: "The watch thinks that {story}. There's always a handle on these things. Find it, for the sake of {accused}."
        posh: "It is alleged that {story}. I cannot be seen to interfere. I should like {accused} interfered for."
        timid: "They're saying that {story}, and there's to be a hearing, with everybody looking. Please help {accused}."
      do: [{confide: player}, {set: {player.spoke_for: 0}}]
    steps:
      - text: >-
          Before the hearing, 'talk' to {wronged}, who might be softened; to {accused}, who might own up; or to {self},
          who might lie. Or find a witness, and have {accused} cleared.
        talks:
          - to: wronged
            do:
              - {say: "You've come about {accused}. And who is to make it up to me?", by: wronged}
              - choose:
                  - text: Pay 12 coins for {wronged} to say nothing in court.
                    if: [{coins: 12}]
                    do:
                      - if: [{any: [{tag: vengeful, who: wronged}, {tag: dutiful, who: wronged}]}]
                        do: [{say: "Put that away. I'll have my say in court.", by: wronged}]
                        else:
                          - {charge: 12, to: wronged}
                          - {say: "My memory is not what it was. I can't answer for other people's.", by: wronged}
                          - {swear: silence, about: accused, who: wronged}
                          - set: {player.spoke_for: silence}
                  - text: Ask {wronged} to let it go, for your sake.
                    if: [{any: [{rank: hero}, {good_turns: 2, who: wronged}]}]
                    do:
                      - {say: "There's nobody else that I'd do it for. I'll hold my tongue.", by: wronged}
                      - {swear: silence, about: accused, who: wronged}
                      - set: {player.spoke_for: silence}
                  - {text: Leave it for now.}
          - to: accused
            do: &counsel
              - {say: "{self} sent you? Then tell me what I'm to do.", by: accused}
              - choose:
                  - text: If you did it, own up.
                    do:
                      - if: [{holds_story: accused, at_least: 0.9}]
                        do:
                          - {say: "I'm tired of carrying it. Tell {self} before somebody else does.", by: accused}
                          - {swear: confess, about: accused, who: accused}
                          - set: {player.spoke_for: confession}
                        else: [{say: "Own up to what I never did? Find somebody who saw where I was!", by: accused}]
                  - {text: Say nothing yet.}
          - to: self
            do:
              - say: Is there any hope for {accused}?
              - choose:
                  - text: There is, if you swear that {accused} was with you. (Perjury.)
                    do:
                      - say: With me the whole time. Yes. I can say that, if I don't look at {wronged}.
                      - {swear: shield, about: accused}
                      - set: {player.spoke_for: perjury}
                  - {text: I am still trying.}
        until:
          - any: [{var: player.spoke_for}, {all: [{story: 1000}, {not: {watch_names: accused}}]}]
      - text: Now it is for the court, which will not wait for you. See 'cases' for the hour. A true witness would still help.
        hints:
          - if: [&over {any: [{var: player.spoke_for, is: confession}, {not: {watch_names: accused}}]}]
            text: "Go back to {self}."
          - if: [&hushed {var: player.spoke_for, is: silence}]
            text: >-
              Silence will not undo a confession, or stolen goods. If it looks black, 'talk' to {accused} about owning
              up. The court will not wait for you: see 'cases' for the hour.
        talks: [{to: accused, if: [*hushed, {watch_names: accused}], do: *counsel}]
        until: [{present: self}, *over]
    fails: [{not: {var: player.spoke_for, is: confession}}, {watch_names: accused, convicted: true}]
    else: [{show: "It was not enough: {accused} has been found guilty."}]
    do:
      - if: [{var: player.spoke_for, is: perjury}]
        do: [{say: "{accused} is free, and you and I know what I was ready to swear. We'll not speak of it."}]
      - if: [{var: player.spoke_for, is: silence}]
        do: [{say: "Free! And {wronged} so forgetful, all of a sudden. I shan't ask what it cost."}]
      - if: [{var: player.spoke_for, is: confession}]
        do:
          - say: So it was true. Well, I would sooner visit an honest {accused} in the stocks.
          - deed: {subject: player, predicate: stood_by, object: self}
          - set: {accused.reformed: 1}
          - sequel: "{accused} has gone straight since owning up, and finds it restful. {self} says that it was your doing."
      - if: [{not: {var: player.spoke_for}}]
        do: [{say: "They have let {accused} be! I can breathe again."}]

  - quest_id: give_warning
    task: warn {friend} against {rogue}
    coins: 10
    errand:
      weight: 5.5
      share: 0.5
      if:
        - believes: {subject: any rogue, deed: bad, secret: false}
        - {story: 96, grave: true}
        - not: {any: [{same: [rogue, self]}, {kin: rogue}]}
        - {relationship: any friend, minimum: 40}
        - not: {in_story: friend}
        - {relationship: rogue, who: friend, minimum: 20}
        - not: {holds_story: friend, at_least: 0.3}
        - not: {believes: {subject: self, predicate: slandered, object: rogue, at_least: -1}, who: rogue}
      sign: does not like the company that a friend keeps
      plea: "{friend} thinks the world of {rogue}, and doesn't know that {story}. From me it would sound like spite. Will you see to it?"
      other_pleas:
        warm: "You know that {story}? {friend} doesn't, and would lend {rogue} the door key. Do something, before there's harm done."
        gruff: "{friend} is thick with {rogue}. Hasn't heard that {story}. Won't hear it from me."
        posh: "It has not reached {friend} that {story}. The acquaintance must be discouraged."
      do: [{confide: player}, {set: {player.warned: 0}}]
    steps:
      - text: "'talk' to {friend}, and say that {story}. Or go to {rogue} instead."
        talks:
          - to: friend
            do:
              - {say: "You look as if you had something to tell me.", by: friend}
              - choose:
                  - text: Tell what you have heard of {rogue}.
                    do:
                      - if: [{holds_story: player}]
                        do: [{pass_on: friend}]
                      - if: [{not: {holds_story: friend, at_least: 0.3}}]
                        do: [{show: "That has not sunk in. Find proof or another witness, or go to {rogue}."}]
                  - {text: It can wait.}
          - to: rogue
            do:
              - {say: "What is it to you, whom I drink with?", by: rogue}
              - choose:
                  - text: Keep away from {friend}, or else. (A threat.)
                    do:
                      - deed: {subject: player, predicate: threatened, object: rogue}
                      - {say: "{friend} isn't worth the trouble. But I'll remember you.", by: rogue}
                      - {feel: {to: friend, friendliness: -50, lasting: true}, who: rogue}
                      - set: {player.warned: threat}
                  - text: For 15 coins, I'll tell you who is talking about you. (A betrayal.)
                    if: [{coins: 15, who: rogue}]
                    do:
                      - {charge: 15, who: rogue, to: player}
                      - {say: "{self}, is it? Then {self} and I have something to settle.", by: rogue}
                      - {feel: {to: self, friendliness: -70, lasting: true}, who: rogue}
                      - {learn: {subject: self, predicate: slandered, object: rogue, source: player}, who: rogue}
                      - feel: {to: player, trust: -50}
                      - fail: give_warning
                  - {text: Nothing at all.}
        until:
          - any: [{var: player.warned}, {all: [{present: friend}, {holds_story: friend, at_least: 0.3}]}]
        do:
          - if: [{not: {var: player.warned}}]
            do:
              - {say: "And I have had {rogue} at my own table. I'll be counting the spoons.", by: friend}
              - {feel: {to: rogue, friendliness: -30, trust: -40, lasting: true}, who: friend}
      - text: Go back to {self}.
        until: [{present: self}]
    do:
      - if: [{var: player.warned}]
        do: [{say: "You said that to {rogue}'s face? I only wanted a word dropped. Still, it's done."}]
        else:
          - say: Better that {friend} is sore today than sorry later.
          - deed: {subject: player, predicate: kept_watch_for, object: self}
          - sequel: "{friend} has taken your warning to heart, and is a good deal cooler with {rogue}."

  - quest_id: conscience_money
    task: take conscience money to {wronged}
    coins: 6
    errand:
      weight: 4.5
      share: 0.35
      if:
        - believes: {subject: self, deed: bad, victim: any wronged, seen: true}
        - {story: 1000, at_least: 12, grave: true}
        - not: {same: [wronged, self]}
        - not: {any: [{tag: vengeful, who: self}, {tag: greedy, who: self}, {watch_names: self}]}
        - not: {holds_story: wronged, at_least: 0.5}
        - not: {believes: {subject: self, predicate: paid_in_secret, object: wronged}}
        - {coins: 12, who: self}
      sign: cannot look a certain neighbour in the eye
      plea: "I did {wronged} a wrong, and was never found out. It's worse than if I had been. Take 12 coins there for me, and leave my name out of it."
      other_pleas:
        gruff: "I wronged {wronged}. Nobody knows. Here's 12 coins to take round, and you never had them from me."
        sly: "I got the better of {wronged} once, and it's turned out that I have a conscience. Take 12 coins there. No names."
        timid: "I did something to {wronged}, and I can't eat for thinking of it. Please take these 12 coins, and don't say who."
      do:
        - {confide: player, evidence: a confession}
        - {charge: 12, who: self, to: player}
        - learn: {subject: self, predicate: paid_in_secret, object: wronged, secret: true}
        - set: {player.amends: 0}
    steps:
      - text: "'talk' to {wronged}, and then to {self}. You alone know that {story}, and nobody is counting the coins."
        hints: [{if: [{var: player.amends}], text: "It is done. 'talk {self}' to say how it went."}]
        talks:
          - to: wronged
            if: [{not: {var: player.amends}}]
            do:
              - {say: "Something for me? Who from?", by: wronged}
              - choose:
                  - text: Hand over 12 coins, from somebody who is sorry.
                    if: [{coins: 12}]
                    do:
                      - {charge: 12, to: wronged}
                      - {say: "No name? Then I shall have to be civil to everybody, in case.", by: wronged}
                      - set: {player.amends: nameless}
                  - text: Hand over 12 coins, name {self}, and ask for forgiveness.
                    if: [{coins: 12}]
                    do:
                      - {charge: 12, to: wronged}
                      # An old grudge counts, and the first shock of the news does not.
                      - if: [{any: [{tag: vengeful, who: wronged}, {relationship: self, who: wronged, maximum: -20}]}]
                        do: [{set: {player.amends: exposed}}]
                      - if: [{holds_story: player}]
                        do: [{pass_on: wronged}]
                      - if: [{var: player.amends, is: exposed}]
                        do:
                          - {say: "{self} thinks that I'm to be had for 12 coins? The watch shall hear of it.", by: wronged}
                          - {report: self, who: wronged}
                      - if: [{not: {var: player.amends}}, {not: {holds_story: wronged, at_least: 0.2}}]
                        do:
                          - {say: "{self}? Never. You have the name wrong, but I'll keep the coins.", by: wronged}
                          - set: {player.amends: nameless}
                      - if: [{not: {var: player.amends}}]
                        do:
                          - {say: "That took some doing, to own it. Tell {self} that it's over.", by: wronged}
                          - {swear: silence, about: self, who: wronged}
                          - {feel: {to: self, friendliness: 60, lasting: true}, who: wronged}
                          - set: {player.amends: forgiven}
                  - {text: "Nothing, after all."}
          - to: self
            do:
              - say: Has {wronged} had it?
              - choose:
                  - text: Yes. Say how it went.
                    if: [{var: player.amends}]
                    do: [{learn: {subject: self, predicate: repaid, object: wronged, happened: true}}]
                  - text: Yes. (A lie, and you keep the coins.)
                    if: [{not: {var: player.amends}}]
                    do: [{assert: {subject: player, predicate: repaid, object: wronged}}]
                  - {text: Not yet.}
        until:
          - present: self
          - any:
              - believes: {subject: self, predicate: repaid, object: wronged}
              - believes: {subject: player, predicate: repaid, object: wronged, since_start: true}
    do:
      - if: [{var: player.amends, is: exposed}]
        do: [{say: "You gave my name? It was the one thing that I asked!"}, {feel: {to: player, friendliness: -50, trust: -60}}]
        else:
          - if: [{var: player.amends, is: forgiven}]
            do:
              - say: You told! And {wronged} said that? Oh. I could never have asked.
              - sequel: "{self} can look {wronged} in the eye again. Only the three of you know why."
            else: [{say: "Then perhaps I shall sleep."}]
          - {credit: player, for: eased_mind_of}

predicates:
  - predicate_id: paid_in_secret
    says: "{subject} sent conscience money to {object}"
    denies: "{subject} sent no conscience money to {object}"
    object: person
    importance: 0.6
    ttl_seconds: 25200
