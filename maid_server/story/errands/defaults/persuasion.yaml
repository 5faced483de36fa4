# Errands in which somebody, the `mark`, must be won over. A player gets one appeal, and it works only on the right sort
# of person, which any neighbour will tell them. What they have found out, or done for the mark's friends, works even
# after that has failed. Money moves only the grasping, and what it buys does not last.

quests:
  - quest_id: collect_debt
    task: collect what {mark} owes
    coins: 8
    errand:
      weight: 5
      if:
        - believes: {subject: any mark, predicate: owes, object: self}
        - not: {believes: {subject: mark, predicate: repaid, object: self}}
      sign: is grumbling about a debt
      plea: "{mark} has owed me 10 coins for longer than I care to say, and crosses the road to avoid me. Get it for me."
      other_pleas:
        gruff: "{mark} has owed me 10 coins since the frost. It's not the sum. I want it paid."
        warm: "{mark} has owed me 10 coins so long that we can't look at each other. It's not the money, {player}. I want it over."
        sly: "{mark} has owed me 10 coins for a year. Let one off, and they all expect it. It's worth a loss to me."
        posh: "There is a matter of 10 coins outstanding from {mark}. One does not ask twice. One sends somebody."
        timid: "{mark} has owed me 10 coins for ever so long. I did go to ask, and came away having said sorry."
        hearty: "Ten coins, {mark} has had of me on the slate! I'd laugh, only I've told everybody that I'll get it back."
        rustic: "{mark} had 10 coins off me at lambing, and those lambs are mutton now. See what you can shake loose."
      do: [{confide: player}, {set: {player.debt: 0, player.debt_forced: 0}}]
    steps:
      - text: Get {mark} to pay. You will have one try, so 'ask NAME about {mark}' first.
        hints:
          - {if: [{var: player.debt, is: paid}], text: "Tell {self} that it is paid."}
          - {if: [{var: player.debt}], text: "{mark} will hear no more appeals. That leaves a threat, a friend's word, or a reason for {self} to let it go."}
        talks:
          - to: mark
            if: [{not: {var: player.debt, is: paid}}]
            do:
              - {say: "If it's about {self}'s money, it has been a bad year.", by: mark}
              - choose:
                  - text: "{self} misses your company more than the coins."
                    if: &debt_untried [{not: {var: player.debt}}]
                    do:
                      - if: &soft
                          - any:
                              - {tag: kindly, who: mark}
                              - not:
                                  any:
                                    - &grasping {any: [{tag: greedy, who: mark}, {tag: lazy, who: mark}, {tag: light_fingered, who: mark}]}
                                    - &proud {any: [{tag: vengeful, who: mark}, {tag: ambitious, who: mark}, {tag: brave, who: mark}]}
                                    - &upright {any: [{tag: dutiful, who: mark}, {tag: pious, who: mark}, {tag: diligent, who: mark}]}
                        do: [{say: "Is that so? And I've been going round by the ditch, so as not to be seen.", by: mark}, &paid {set: {player.debt: paid}}]
                        else: [{say: "Then {self} can have my company, and I'll keep the coins.", by: mark}, &unpaid {set: {player.debt: refused}}]
                  - text: People are saying that you cannot pay.
                    if: *debt_untried
                    do:
                      - if: [*proud]
                        do: [{say: "Cannot? Who says so? They can watch me.", by: mark}, *paid]
                        else: [{say: "Let them say it. It saves me the trouble.", by: mark}, *unpaid]
                  - text: You gave your word.
                    if: *debt_untried
                    do:
                      - if: [*upright]
                        do: [{say: "I did. It shouldn't have needed a stranger to say so.", by: mark}, *paid]
                        else: [{say: "I've given it to all sorts of people. Don't preach at me.", by: mark}, *unpaid]
                  - text: Pay half, and I will find the rest. (5 coins.)
                    if: [{not: {var: player.debt}}, {coins: 5}]
                    do:
                      - if: [*grasping]
                        do: [{charge: 5, to: mark}, {say: "Half price? I'd be a fool not to.", by: mark}, *paid]
                        else: [{say: "Put that away. I'm not on the parish yet.", by: mark}, *unpaid]
                  - text: &for_a_friend I have done right by you and yours. Do this for me.
                    if: &is_owed
                      - any:
                          - {good_turns: 1, who: mark}
                          - all: [{relationship: any ally, who: mark, minimum: 50}, {good_turns: 1, who: ally}]
                    do: [{say: "You have, and I've heard about it. Very well.", by: mark}, *paid]
                  - text: Pay, or you will be sorry. (A threat.)
                    do:
                      - deed: {subject: player, predicate: threatened, object: mark}
                      - {say: "It will be paid. I'll remember your face.", by: mark}
                      - set: {player.debt_forced: 1}
                      - *paid
                  - &leave {text: Leave it for now.}
              - if: [{var: player.debt, is: paid}]
                do:
                  - {emote: "counts out the money, and sends a boy off with it.", by: mark}
                  - {charge: 10, who: mark, to: self, or_less: true}
                  - {learn: {subject: mark, predicate: repaid, object: self, happened: true}, who: mark}
                  - {learn: {subject: mark, predicate: repaid, object: self, source: mark}, who: player}
          - to: self
            do:
              - say: What does {mark} say about my money?
              - choose:
                  - text: It is paid.
                    if: [{var: player.debt, is: paid}]
                    do: [{learn: {subject: mark, predicate: repaid, object: self, happened: true}}]
                  - text: Say what has been done to {mark} lately, and ask for the debt to be forgiven.
                    if: [{not: {var: player.debt, is: paid}}, &wronged {believes: {deed: bad, victim: mark, at_least: 0.2}, who: player}, {not: {tag: greedy, who: self}}]
                    do:
                      - say: I didn't know. Then I'll not add to it.
                      - {feel: {to: player, friendliness: 50, trust: 50, lasting: true}, who: mark}
                      - sequel: "{mark} has found out who got that debt forgiven, and will hear no word against you."
                      - learn: {subject: mark, predicate: repaid, object: self}
                  - text: "{mark} has been robbed of everything. (A lie.)"
                    if: [{not: {var: player.debt, is: paid}}]
                    do: [{assert: {subject: someone, predicate: robbed, object: mark}}]
                  - {text: Nothing yet.}
        until:
          - present: self
          - any:
              - believes: {subject: mark, predicate: repaid, object: self}
              - {holds_story: self, at_most: -0.5}
              - believes: {predicate: robbed, victim: mark, since_start: true}
              - believes: {subject: mark, predicate: died, since_start: true}
          - thanks_to: player
    do:
      - say: I'll strike {mark} off the slate, and there's an end of it.
      - if: [{var: player.debt_forced}]
        do:
          - say: I heard how you asked. I wanted my money, {player}, but I shan't be boasting of it.
          - news: {subject: player, predicate: did_dirty_work}
        else: [{credit: player, for: settled_debt_for}]
      - if: [{believes: {subject: mark, predicate: repaid, object: self}}]
        do: [{settle: true}]
      - if: [{var: player.debt, is: paid}, {not: {var: player.debt_forced}}]
        do: [{sequel: "With the debt that you collected off the slate, {mark} no longer hides from {self}."}]

  - quest_id: make_peace
    task: end the quarrel with {mark}
    coins: 12
    errand:
      weight: 3
      share: 0.4
      if:
        - {relationship: any mark, maximum: -30}
        - not: {tag: vengeful, who: self}
        - not: {is_guard: self}
      sign: is weary of an old quarrel
      plea: "{mark} and I have not had a civil word in years. I'd end it, but I will not be the first to say sorry."
      other_pleas:
        warm: "I saved up a joke for {mark} today, and then remembered that we don't speak. Would you find out whether I'm missed?"
        timid: "It's tiring work, hating {mark}. One word of sorry from that side, and I'd give it up."
        gruff: "I go the long way round so as not to meet {mark}. My knees have had enough. Get me a sorry."
        sly: "This quarrel with {mark} has stopped paying. Bring me an apology, and I'll be magnanimous in public."
        posh: "I am prepared to receive an apology from {mark}. You need not say that I sent you. You may imply it."
        rustic: "Me and {mark} have let a hedge grow up between us. I'd lay it, if that side would take the first swing."
      do: [{set: {player.peace: 0}}]
    steps:
      - text: Get an apology out of {mark}. You will have one try, so 'ask NAME about {mark}' first.
        hints:
          - {if: [&is_sorry {believes: {subject: mark, predicate: is_sorry, object: self}, who: player}], text: "Take the apology to {self}."}
          - {if: [{var: player.peace}], text: "{mark} will hear no more appeals. Find out what lies behind the quarrel, or do a friend of theirs a good turn."}
        talks:
          - to: mark
            if: [{not: *is_sorry}]
            do:
              - {say: "Say sorry? To {self}? Give me one reason.", by: mark}
              - choose:
                  - text: "{self} misses you."
                    if: &peace_untried [{not: {var: player.peace}}]
                    do:
                      - if: *soft
                        do: [{say: "We used to laugh, you know. I'd forgotten.", by: mark}, &moved {set: {player.peace: moved}}]
                        else: [{say: "Good. I hope that it keeps {self} awake.", by: mark}, &unmoved {set: {player.peace: refused}}]
                  - text: Whoever ends it will be thought the bigger of the two.
                    if: *peace_untried
                    do:
                      - if: [*proud]
                        do: [{say: "That's so. And {self} would have to be grateful, in public. Ha!", by: mark}, *moved]
                        else: [{say: "I don't care what I'm thought.", by: mark}, *unmoved]
                  - text: It sets the whole parish a bad example.
                    if: *peace_untried
                    do:
                      - if: [*upright]
                        do: [{say: "It does. I've seen the children playing at it.", by: mark}, *moved]
                        else: [{say: "The parish enjoys it. Don't preach at me.", by: mark}, *unmoved]
                  - text: Here are eight reasons. (8 coins.)
                    if: [{not: {var: player.peace}}, {coins: 8}]
                    do:
                      - if: [*grasping]
                        do: [{charge: 8, to: mark}, {say: "Words are cheap, at that price. Say that I'm sorry.", by: mark}, {set: {player.peace: bought}}]
                        else: [{say: "So that's what {self} thinks of me. Put it away.", by: mark}, *unmoved]
                  - text: I know what you did to {self}. Own it, and it need go no further.
                    if: [{believes: {subject: mark, deed: bad, victim: self, at_least: 0.2}, who: player}]
                    do:
                      - if: [{any: [*upright, {tag: kindly, who: mark}, {tag: cowardly, who: mark}, {relationship: player, who: mark, minimum: 10}]}]
                        do: [{say: "I had hoped that nobody remembered how it began.", by: mark}, *moved]
                        else: [{say: "I'd take that from somebody I thought well of. I don't know you.", by: mark}]
                  - text: I have heard what was done to you. You could do with one enemy fewer.
                    if: [*wronged, {not: {believes: {subject: self, deed: bad, victim: mark, at_least: 0.2}, who: player}}]
                    do: [{say: "You're the first to mention it. Yes, I could.", by: mark}, *moved]
                  - {text: *for_a_friend, if: *is_owed, do: [{say: "For you, then. Not for {self}.", by: mark}, *moved]}
                  - *leave
              - if: [{var: player.peace, is: moved}]
                do:
                  - {say: "There were faults on both sides. You may tell {self} that I said so.", by: mark}
                  - {reconcile: self, who: mark}
                  - {feel: {to: self, friendliness: 90, trust: 50, lasting: true}, who: mark}
                  - {learn: {subject: mark, predicate: is_sorry, object: self, happened: true}, who: mark}
              - if: [{any: [{var: player.peace, is: moved}, {var: player.peace, is: bought}]}]
                do: [{learn: {subject: mark, predicate: is_sorry, object: self, source: mark}, who: player}]
          - to: self
            do:
              - say: And what does {mark} say?
              - choose:
                  - {text: "{mark} is sorry.", if: [*is_sorry], do: [{if: [*is_sorry], do: [{pass_on: self}]}]}
                  - text: "{mark} is sorry. (A lie.)"
                    if: [{not: *is_sorry}]
                    do: [{assert: {subject: mark, predicate: is_sorry, object: self}}]
                  - {text: Nothing yet.}
        until: [{present: self}, {believes: {subject: mark, predicate: is_sorry, object: self}}, {thanks_to: player}]
    do:
      - say: Then so am I, and I'll stand {mark} a drink.
      - {credit: player, for: made_peace_for}
      - if: [{var: player.peace, is: moved}]
        do:
          - reconcile: mark
          - feel: {to: mark, friendliness: 90, trust: 50, lasting: true}
          - {feel: {to: player, friendliness: 30, lasting: true}, who: mark}
          - sequel: "{self} and {mark} have had their drink, and then another. Neither will hear the old stories brought up now."
        else:
          - feel: {to: mark, friendliness: 40}
          - sequel: "{self} offered a hand to {mark}, who looked at it. That peace will not see out the week."

  - quest_id: second_chance
    task: ask {mark} to give {self} a second chance
    coins: 8
    errand:
      weight: 7.5
      share: 0.7
      if:
        - believes: {subject: self, deed: bad, victim: any mark}
        - {watch_names: self, convicted: true}
        - not: {any: [{in_custody: self}, {same: [mark, self]}, {tag: vengeful, who: self}]}
        - not: {believes: {subject: mark, predicate: forgave, object: self}}
      sign: has served a sentence, and found that it did not end there
      plea: "I've paid what the court asked, and people still count their change when I'm by. If {mark} forgave me, the rest would follow."
      other_pleas:
        gruff: "Did it. Paid for it. {mark} still looks through me. I can't say the words. You can."
        sly: "Being caught is very bad for trade. A kind word from {mark}, in public, would set me up again."
        posh: "I am not received anywhere. It rests with {mark}, and I find that I do not know how one begs."
        timid: "I did do it, {player}, and I'm so sorry that I feel sick. Do you think that {mark} could ever forgive me?"
      do: [{set: {player.pardon: 0}}]
    steps:
      - text: Get {mark} to forgive {self}. You will have one try, so 'ask NAME about {mark}' first.
        hints:
          - {if: [{var: player.pardon}], text: "{mark} will hear no more appeals. It will take an admired name, a good turn for a friend of theirs, or knowing what drove {self} to it."}
        talks:
          - to: mark
            do:
              - {say: "Forgive {self}? The court had its fine. What did I get?", by: mark}
              - choose:
                  - text: "{self} cannot eat for shame."
                    if: &pardon_untried [{not: {var: player.pardon}}]
                    do:
                      - if: *soft
                        do: [{say: "Oh, the silly creature. I never wanted that.", by: mark}, &won {set: {player.pardon: won}}]
                        else: [{say: "Then there's some justice.", by: mark}, &lost {set: {player.pardon: refused}}]
                  - text: The whole village is waiting to see what you will do.
                    if: *pardon_untried
                    do:
                      - if: [*proud]
                        do: [{say: "Is it? Then it shall see how a thing is done handsomely.", by: mark}, *won]
                        else: [{say: "It can wait, then. I'm not a peep-show.", by: mark}, *lost]
                  - text: The sentence is served. It is not right to add to it.
                    if: *pardon_untried
                    do:
                      - if: [*upright]
                        do: [{say: "No. It isn't. I'd have said the same to anybody else.", by: mark}, *won]
                        else: [{say: "Don't tell me what's right. It wasn't done to you.", by: mark}, *lost]
                  - text: You get this. (10 coins.)
                    if: [{not: {var: player.pardon}}, {coins: 10}]
                    do:
                      - if: [*grasping]
                        do: [{charge: 10, to: mark}, {say: "Now that is what I call remorse.", by: mark}, *won]
                        else: [{say: "It was never the money. I'm sorry that you thought so.", by: mark}, *lost]
                  - text: "{self} was in debt, and frightened. Did you know?"
                    if: [{believes: {subject: self, predicate: owes, at_least: 0.2}, who: player}]
                    do: [{say: "No. Why ever didn't the fool come and ask?", by: mark}, *won]
                  - {text: "I will stake my own name on {self}.", if: [{rank: admired}], do: [*won]}
                  - {text: *for_a_friend, if: *is_owed, do: [*won]}
                  - *leave
        until: [{var: player.pardon, is: won}]
        do:
          - {say: "Once, then. Tell {self} that I'll nod in the street, and we'll see.", by: mark}
          - deed: {subject: mark, predicate: forgave, object: self}
          - {feel: {to: self, friendliness: 50, trust: 20, lasting: true}, who: mark}
      - {text: "Take the news to {self}.", talks: [{to: self, do: [{say: "What did {mark} say?"}]}], until: [{present: self}]}
    do:
      - say: A nod. I never thought that I'd be so glad of a nod. I'll not need another chance, {player}.
      - learn: {subject: mark, predicate: forgave, object: self, source: player}
      - feel: {to: mark, friendliness: 60, lasting: true}
      - set: {self.reformed: 1}
      - deed: {subject: player, predicate: won_pardon_for, object: self}
      - sequel: "{mark} has kept the promise that you got, and nods to {self}. It is a start."

  - quest_id: raise_purse
    task: get up a collection for {sufferer}
    coins: 6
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
        - believes: {subject: any mark}
        - {person: mark, means: 80}
        - not: {any: [{in_story: mark}, {same: [mark, self]}]}
      sign: is going round with a hat, and getting nowhere
      plea: "You've heard that {story}? {sufferer} is too proud to ask, and 10 coins would make all the difference. {mark} wouldn't miss them."
      other_pleas:
        gruff: "It's a fact that {story}. {sufferer} needs 10 coins. {mark} has them. I'm no good at asking nicely."
        warm: "Poor {sufferer}! You know that {story}? I want to raise 10 coins, and I've got two buttons. Would you try {mark}?"
        sly: "Since {story}, {sufferer} is 10 coins short of getting by. I'm all for charity, when it's {mark} who pays."
        posh: "It appears that {story}. Something must be done for {sufferer}: 10 coins, say. {mark} has not subscribed."
        rustic: "When a rick burns we all bring a sheaf. Well, {story}, and {sufferer} wants 10 coins. {mark} has the fullest barn."
      do: [{confide: player}, {set: {player.purse: 0}}]
    steps:
      - text: Get 10 coins out of {mark}. You will have one try, so 'ask NAME about {mark}' first.
        hints:
          - {if: [{var: player.purse, is: refused}], text: "{mark} will give nothing. If {sufferer} is to have 10 coins, they must be your own."}
          - {if: [{var: player.purse}], text: "Take 10 coins to {sufferer}."}
        talks:
          - to: mark
            if: [{not: {var: player.purse}}]
            do:
              - {say: "A collection for {sufferer}? And why should it be me?", by: mark}
              - choose:
                  - text: Because {sufferer} is going to bed hungry.
                    do:
                      - if: *soft
                        do: [{say: "Hungry? Take it, and make no fuss.", by: mark}, &given {set: {player.purse: quiet}}]
                        else: [{say: "Then {sufferer} will sleep the sooner. Good day.", by: mark}, &withheld {set: {player.purse: refused}}]
                  - text: Because everybody will hear who gave it. (The credit goes to {mark}.)
                    do:
                      - if: [*proud]
                        do:
                          - {say: "Everybody? Well. One does what one can.", by: mark}
                          - deed: {subject: mark, predicate: helped, object: sufferer}
                          - {feel: {to: player, friendliness: 30}, who: mark}
                          - set: {player.purse: credited}
                        else: [{say: "And then they'd all be round with hats. No.", by: mark}, *withheld]
                  - text: Because those who have are bound to.
                    do:
                      - if: [*upright]
                        do: [{say: "So I was brought up to think. Here.", by: mark}, *given]
                        else: [{say: "Show me where that's written.", by: mark}, *withheld]
                  - text: Because {sufferer} will then be in your debt.
                    do:
                      - if: [*grasping]
                        do: [{say: "Put like that, it's an investment.", by: mark}, {news: {subject: sufferer, predicate: owes, object: mark}}, *given]
                        else: [{say: "What a nasty way to think. I'll have no part in it.", by: mark}, *withheld]
                  - *leave
              - if: [{var: player.purse}, {not: {var: player.purse, is: refused}}]
                do: [{charge: 10, who: mark, to: player, or_less: true}]
          - to: sufferer
            if: [{var: player.purse}]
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
                          - {feel: {to: mark, friendliness: 50, lasting: true}, who: sufferer}
                          - sequel: "{sufferer} is getting by again, and blesses {mark}, who has told the story several times."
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
