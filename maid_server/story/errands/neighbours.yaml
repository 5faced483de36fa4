# Errands that put right what the village's troubles leave behind, and those that are kept for a player who has earned them.
# None picks with `person: any`, which draws lots: the cast would change between the asking and the `accept`.

quests:
  - quest_id: raise_purse
    task: get up a collection for {sufferer}
    coins: 4
    errand:
      weight: 6.5
      share: 0.6
      if:
        - any:
            - believes: {predicate: stole, victim: any sufferer}
            - believes: {predicate: robbed, victim: any sufferer}
            - believes: {predicate: spoiled, victim: any sufferer}
        - story: 48
        - {relationship: sufferer, minimum: 20}
        - not: {any: [{in_story: self}, {tag: greedy, who: self}, {person: sufferer, means: 80}]}
        - not: {believes: {predicate: raised_purse_for, object: sufferer}}
        - believes: {subject: any patron}
        - {person: patron, means: 80}
        - not: {any: [{in_story: patron}, {same: [patron, self]}]}
      sign: is going round with a hat, and getting nowhere
      plea: "You've heard that {story}? {sufferer} is too proud to ask, and 10 coins would make all the difference. {patron} wouldn't miss them."
      other_pleas:
        gruff: "It's a fact that {story}. {sufferer} needs 10 coins. {patron} has them. I'm no good at asking nicely."
        warm: "Poor {sufferer}! You know that {story}? I want to raise 10 coins, and I've got two buttons. Would you try {patron}?"
        sly: "Since {story}, {sufferer} is 10 coins short of getting by. I'm all for charity, when it's {patron} who pays."
        posh: "It appears that {story}. Something must be done for {sufferer}: 10 coins, say. {patron} has not subscribed."
        rustic: "When a rick burns we all bring a sheaf. Well, {story}, and {sufferer} wants 10 coins. {patron} has the fullest barn."
      do: [{confide: player}, {set: {player.purse: 0}}]
    steps:
      - text: "'talk' to {patron} for 10 coins, or find them yourself. Then 'talk' to {sufferer}."
        hints: [{if: [{var: player.purse}], text: "{patron} will give no more. Take 10 coins to {sufferer}, making up any shortfall yourself: 'talk {sufferer}'."}]
        talks:
          - to: patron
            if: [{not: {var: player.purse}}]
            do:
              - {say: "A collection for {sufferer}? And why should it be me?", by: patron}
              - choose:
                  - text: Because {sufferer} would do it for you.
                    do:
                      - if: [{any: [{tag: greedy, who: patron}, {relationship: sufferer, who: patron, maximum: -10}]}]
                        do: [{say: "I doubt it. Here are 4, and don't come back.", by: patron}, {charge: 4, who: patron, to: player, or_less: true}]
                        else: [{say: "I dare say that's so. Take it, and make no fuss.", by: patron}, {charge: 10, who: patron, to: player, or_less: true}]
                      - set: {player.purse: quiet}
                  - text: Because everybody will hear who gave it. (The credit goes to {patron}.)
                    do:
                      - {say: "Everybody? Well. One does what one can.", by: patron}
                      - {charge: 10, who: patron, to: player, or_less: true}
                      - deed: {subject: patron, predicate: helped, object: sufferer}
                      - {feel: {to: player, friendliness: 30}, who: patron}
                      - set: {player.purse: credited}
                  - text: Because everybody will hear who didn't.
                    do:
                      - {say: "Take it, then. I shall remember how it was asked for.", by: patron}
                      - {charge: 10, who: patron, to: player, or_less: true}
                      - {feel: {to: player, friendliness: -40}, who: patron}
                      - set: {player.purse: quiet}
          - to: sufferer
            do:
              - {say: "If you've come to be sorry for me, there's a queue.", by: sufferer}
              - choose:
                  - text: Hand over 10 coins, from the neighbours.
                    if: [{coins: 10}]
                    do:
                      - {charge: 10, to: sufferer}
                      - {say: "For me? I thought that nobody had noticed. I've something in my eye.", by: sufferer}
                      - {feel: {to: player, friendliness: 40, trust: 30}, who: sufferer}
                      - if: [{var: player.purse, is: credited}]
                        do:
                          - {feel: {to: patron, friendliness: 50, lasting: true}, who: sufferer}
                          - sequel: "{sufferer} is getting by again, and blesses {patron}, who has told the story several times."
                        else:
                          - deed: {subject: player, predicate: raised_purse_for, object: sufferer}
                          - sequel: "{sufferer} is getting by again on what you collected, and has kept the purse that it came in."
                      - set: {player.purse: given}
                  - {text: Not yet.}
        until: [{var: player.purse, is: given}]
      - {text: "Tell {self} that it is done.", talks: [{to: self, do: [{say: "Well?"}]}], until: [{present: self}]}
    do:
      - say: "{sufferer} took it? Then you're a better beggar than I am."
      - learn: {subject: player, predicate: raised_purse_for, object: sufferer, source: player}

  - quest_id: second_chance
    task: ask {wronged} to give {self} a second chance
    coins: 8
    errand:
      weight: 7.5
      share: 0.7
      if:
        - believes: {subject: self, deed: bad, victim: any wronged}
        - {watch_names: self, convicted: true}
        - not: {any: [{in_custody: self}, {same: [wronged, self]}, {tag: vengeful, who: self}]}
        - not: {believes: {subject: wronged, predicate: forgave, object: self}}
      sign: has served a sentence, and found that it did not end there
      plea: "I've paid what the court asked, and people still count their change when I'm by. If {wronged} forgave me, the rest would follow."
      other_pleas:
        gruff: "Did it. Paid for it. {wronged} still looks through me. I can't say the words. You can."
        sly: "Being caught is very bad for trade. A kind word from {wronged}, in public, would set me up again."
        posh: "I am not received anywhere. It rests with {wronged}, and I find that I do not know how one begs."
        timid: "I did do it, {player}, and I'm so sorry that I feel sick. Do you think that {wronged} could ever forgive me?"
      do: [{set: {player.pardon: 0}}]
    steps:
      - text: "'talk' to {wronged}."
        talks:
          - to: wronged
            do:
              - {say: "Forgive {self}? The court had its fine. What did I get?", by: wronged}
              - choose:
                  - text: Pay 10 coins of your own, by way of amends.
                    if: [{coins: 10}]
                    do: [{charge: 10, to: wronged}, {set: {player.pardon: won}}]
                  - text: Stake your own good name on {self}.
                    do:
                      - if: [{any: [{rank: admired}, {good_turns: 1, who: wronged}]}]
                        do: [{set: {player.pardon: won}}]
                        else: [{say: "Your name? Come back when it's admired, or when you've done something for me.", by: wronged}]
                  - text: Say how low {self} has been brought.
                    do:
                      - if: [{any: [{tag: vengeful, who: wronged}, {tag: greedy, who: wronged}, {convictions: self, at_least: 2}]}]
                        do: [{say: "Not low enough. Pity is wasted on that one.", by: wronged}]
                        else: [{set: {player.pardon: won}}]
                  - {text: Leave it for now.}
        until: [{var: player.pardon}]
        do:
          - {say: "Once, then. Tell {self} that I'll nod in the street, and we'll see.", by: wronged}
          - deed: {subject: wronged, predicate: forgave, object: self}
          - {feel: {to: self, friendliness: 50, trust: 20, lasting: true}, who: wronged}
      - {text: "Take the news to {self}.", talks: [{to: self, do: [{say: "What did {wronged} say?"}]}], until: [{present: self}]}
    do:
      - say: A nod. I never thought that I'd be so glad of a nod.
      - learn: {subject: wronged, predicate: forgave, object: self, source: player}
      - feel: {to: wronged, friendliness: 60, lasting: true}
      - deed: {subject: player, predicate: won_pardon_for, object: self}
      - sequel: "{wronged} has kept the promise that you got, and nods to {self}. It is a start."

  - quest_id: sound_out
    task: find out what is troubling {dear}
    coins: 10
    errand:
      weight: 5.2
      asked_of: [{good_turns: 1}]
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

  - quest_id: put_in_a_word
    task: put in a word for {self} with {worthy}
    coins: 10
    errand:
      weight: 5.1
      asked_of: [{good_turns: 1}]
      if:
        - believes: {subject: any worthy}
        - {person: worthy, means: 60}
        - not: {any: [{same: [worthy, self]}, {kin: worthy}, {relationship: worthy, minimum: 20}, {relationship: worthy, maximum: -20}]}
      sign: has been hoping that you would come by again
      plea: "All these years, and {worthy} hardly knows my name. People listen to you, {player}. Would you say that I'm worth knowing?"
      other_pleas:
        gruff: "You did right by me. Do it again. I want to stand well with {worthy}, and I can't grovel."
        sly: "Our last dealing went well. Now, {worthy} is a door that I'd like oiled, and praise sounds better from a third party."
        posh: "You were of service before. {worthy} and I ought to be better acquainted, and it would not do for me to say so."
        timid: "I do so admire {worthy}, and all that I've ever managed to say is sorry. You couldn't mention me?"
      do: [{set: {player.word_put: 0}}]
    steps:
      - text: "'talk' to {worthy}."
        talks:
          - to: worthy
            do:
              - {say: "{self}? I know the face. What sort of person is it?", by: worthy}
              - choose:
                  - text: One who keeps a bargain. I have found it so.
                    do:
                      - {say: "That's more than I can say for my friends. I'll pass the time of day.", by: worthy}
                      - {feel: {to: self, friendliness: 25, trust: 40, lasting: true}, who: worthy}
                      - sequel: "On your word, {worthy} has begun to stop and talk to {self}."
                  - text: One who says that you are the best head in the parish. (Flattery.)
                    do:
                      - if: [{any: [{tag: ambitious, who: worthy}, {tag: greedy, who: worthy}]}]
                        do:
                          - {say: "Really? How very discerning.", by: worthy}
                          - {feel: {to: self, friendliness: 60, lasting: true}, who: worthy}
                          - sequel: "{worthy} has taken a great liking to {self}, who cannot think what you can have said."
                        else:
                          - {say: "I know butter when I hear it.", by: worthy}
                          - {feel: {to: player, trust: -20}, who: worthy}
                          - sequel: "Your flattery did {self} no good with {worthy}, who has been doing it for the neighbours, with the voice."
              - set: {player.word_put: 1}
        until: [{var: player.word_put}]
      - {text: "Go back to {self}.", talks: [{to: self, do: [{say: "Well?"}]}], until: [{present: self}]}
    do: [{say: "You really spoke to {worthy}, about me? Now I shall have to live up to it."}, {feel: {to: worthy, friendliness: 25, lasting: true}}]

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
                  - text: You have both lost by it. Here are 8 coins for a supper, which you will eat together.
                    if: [{coins: 8}]
                    do:
                      - {charge: 8, to: foe}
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

predicates:
  - predicate_id: forgave
    says: "{subject} forgave {object}"
    denies: "{subject} did not forgive {object}"
    phrases: [forgave, has forgiven]
    denials: [did not forgive, has not forgiven]
    object: person
    importance: 0.6
    ttl_seconds: 25200
