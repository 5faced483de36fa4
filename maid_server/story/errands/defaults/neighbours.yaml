# Errands that are kept for a player who has earned them.
# None picks with `person: any`, which draws lots: the cast would change between the asking and the `accept`.

quests:
  - quest_id: sound_out
    task: find out what is troubling {dear}
    coins: 10
    errand:
      weight: 5.2
      asked_of: [{good_turns: 1}, {not: {quest: sound_out, is: done}}]
      if: [{any: [{kin: any dear}, {relationship: any dear, minimum: 30}]}]
      sign: has something to ask that is not for strangers
      plea: "You helped me once, so I'll trust you with this. {dear} has gone quiet on me, and says that it's nothing. Find out what nothing is."
      other_pleas:
        gruff: "You were some use last time. Something's eating {dear}. Won't tell me. Might tell you."
        warm: "I wouldn't ask anybody but you, {player}. {dear} isn't eating properly, and won't say why. Would you have a quiet word?"
        sly: "You've been discreet so far. {dear} is keeping something from me, and doing it well. I'm proud, and I want to know."
        posh: "You have shown that you can be relied upon. {dear} is out of spirits, and one cannot simply ask."
        timid: "You were so kind before. It's {dear}. Something's wrong, and I'm afraid that it's me."
      do: [{set: {player.trouble: 0}}]
    steps:
      - text: "'talk' to {dear}."
        talks:
          - to: dear
            do:
              - {say: "{self} has noticed, then. If I tell you, does it go straight back?", by: dear}
              - choose:
                  - {text: It goes no further. You have my word., do: [{set: {player.trouble: sworn}}]}
                  - {text: "Yes. {self} is worried, and would sooner know.", do: [{set: {player.trouble: open}}]}
        until: [{var: player.trouble}]
        do:
          - if: [{var: player.trouble, is: sworn}, {believes: {subject: dear, predicate: loves, object: any flame}, who: dear}, {not: {kin: flame, who: dear}}]
            do:
              - {say: "It's {flame}. It has been for a long while. There, I've said it aloud.", by: dear}
              - {learn: {subject: dear, predicate: loves, object: flame, source: dear}, who: player}
            else:
              - if: [{var: player.trouble, is: sworn}, {believes: {subject: dear, predicate: owes, object: any lender}, who: dear}]
                do:
                  - {say: "I owe {lender} money, and I lie awake adding it up.", by: dear}
                  - {learn: {subject: dear, predicate: owes, object: lender, source: dear}, who: player}
                else:
                  - if: [{relationship: any bane, who: dear, maximum: -20}, {not: {same: [bane, self]}}]
                    do: [{say: "It's {bane}. Every day, some little thing. I didn't want {self} dragged into it.", by: dear}]
                    else:
                      - one_of:
                          - {say: "I woke up the other day and saw every day of my life to come, and they were all this one.", by: dear}
                          - {say: "{self} does all the talking, and I've got out of the way of being asked anything.", by: dear}
                          - {say: "I get a pain, here, on the stairs. I didn't want a fuss.", by: dear}
      - text: "'talk' to {self}. How much you say is up to you."
        talks:
          - to: self
            do:
              - say: Well? What is the matter with {dear}?
              - choose:
                  - text: Tell all that you heard.
                    do:
                      - if: [{believes: {subject: dear, predicate: loves}, who: player}]
                        do: [{pass_on: self}]
                      - if: [{believes: {subject: dear, predicate: owes}, who: player}]
                        do: [{pass_on: self}]
                      - say: And bore it alone, all this while! I'll go round tonight.
                      - if: [{var: player.trouble, is: sworn}]
                        do:
                          - {feel: {to: player, friendliness: -40, trust: -60}, who: dear}
                          - sequel: "{self} meant it kindly, but let out what you had told. {dear} knows now what your word is worth."
                        else:
                          - {feel: {to: self, friendliness: 20, lasting: true}, who: dear}
                          - sequel: "{self} and {dear} have had the talk that you began for them, and both look the better for it."
                  - text: That is for {dear} to tell. Go and listen.
                    do:
                      - say: You know, and won't say? Then I suppose that my own secrets are safe with you.
                      - {feel: {to: player, friendliness: 40, trust: 60, lasting: true}, who: dear}
                      - sequel: "{dear} has learnt that you held your tongue with {self}, and would trust you with anything."
              - set: {player.trouble: told}
        until: [{var: player.trouble, is: told}]

  - quest_id: give_judgement
    task: judge between {self} and {foe}
    coins: 20
    errand:
      weight: 7.2
      share: 0.5
      asked_of: [{rank: admired}, {not: {quest: give_judgement, is: done}}]
      if: [{relationship: any foe, maximum: -30}]
      sign: wants a quarrel judged by somebody whom the whole village respects
      plea: "{foe} and I went halves in a pig. I fed it all year, and {foe} sold it and kept the most. You have a name here. Judge between us."
      other_pleas:
        gruff: "Me and {foe}. Halves in a pig. I fed it, {foe} sold it, I got the trotters. Folk heed you. Settle it."
        sly: "I went halves in a pig with {foe}, and was done at my own game. I fed it, and never saw my share. Your word would carry."
        posh: "It concerns a pig, I regret to say, held jointly with {foe}, and fed at my expense. I will accept your ruling."
      do: [{set: {player.ruling: 0}}]
    steps:
      - text: Hear the other side, and give your ruling. 'talk' to {foe}.
        talks:
          - to: foe
            do:
              - {say: "Did {self} mention that it got out, and ate my whole garden? I kept what that cost me. But I'll abide by what you say.", by: foe}
              - choose:
                  - text: A bargain is a bargain. Pay {self} 8 coins.
                    do:
                      - {charge: 8, who: foe, to: self, or_less: true}
                      - {feel: {to: player, friendliness: -30}, who: foe}
                      - set: {player.ruling: for}
                  - text: Whoever feeds a pig should fence it. You owe nothing.
                    do: [{feel: {to: player, friendliness: 50, trust: 30}, who: foe}, {set: {player.ruling: against}}]
                  - text: You have both lost by it. I sentence you to eat supper together.
                    if: [{relationship: player, who: foe, minimum: 30}]
                    do:
                      - {feel: {to: self, friendliness: 50, lasting: true}, who: foe}
                      - set: {player.ruling: even}
                  - {text: I must think about it.}
        until: [{var: player.ruling}]
        do: [{say: "I said that I'd abide by it, and I will.", by: foe}]
      - {text: "Give {self} your ruling.", talks: [{to: self, do: [{say: "Well?"}]}], until: [{present: self}]}
    do:
      - if: [{var: player.ruling, is: against}]
        do:
          - say: Nothing? I'll pay your fee, since I said that I would. Good day.
          - feel: {to: player, friendliness: -60}
          - sequel: "{foe} quotes your ruling to everybody. {self} has not forgiven it."
        else: [{deed: {subject: player, predicate: judged_for, object: self}}]
      - if: [{var: player.ruling, is: for}]
        do: [{say: "Justice! I wish that I'd been there to see {foe} take it."}, {sequel: "{foe} paid {self}, as you ruled, and likes neither of you the better for it."}]
      - if: [{var: player.ruling, is: even}]
        do:
          - say: Supper, with {foe}? Well, so long as it isn't pork.
          - feel: {to: foe, friendliness: 50, lasting: true}
          - sequel: "{self} and {foe} have eaten the supper that you sentenced them to, and got as far as laughing about the pig."

phrases:
  - occasion: errand_overtaken
    lines:
      - "I did have a job that wanted doing, {you}, but not any more."
      - "You'll have heard that I wanted help. Things have moved on since, {you}, but thank you for coming."

predicates:
  - predicate_id: forgave
    says: "{subject} forgave {object}"
    denies: "{subject} did not forgive {object}"
    phrases: [forgave, has forgiven]
    denials: [did not forgive, has not forgiven]
    object: person
    importance: 0.6
    ttl_seconds: 25200
