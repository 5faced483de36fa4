# The errands of any world. A world replaces one by using its id, and `errand: {weight: 0, ...}` switches it off.
# Each ends on what its giver believes, so the truth, proof, a lie and a gem all serve.

quests:
  - quest_id: love_letter
    task: carry a letter to {sweetheart}
    coins: 10
    errand:
      weight: 6
      if:
        - any:
            - believes: {subject: self, predicate: loves, object: any sweetheart}
            - believes: {subject: self, predicate: affair_with, object: any sweetheart}
        - not: {kin: sweetheart}
      sign: keeps taking out a letter, and putting it away again
      plea: "Would you put this in {sweetheart}'s own hand, and bring me the answer? Don't 'unseal' it. Please."
      other_pleas:
        timid: "It's for {sweetheart}. It's the ninth that I've written, and the first that I haven't burnt. You won't 'unseal' it?"
        gruff: "Letter. For {sweetheart}. Never mind what's in it, and don't 'unseal' it."
        sly: "A small matter of business with {sweetheart}. Very dull. You'd be bored if you were to 'unseal' it."
        posh: "This is for {sweetheart}, and no servant is to see it. I need hardly ask you not to 'unseal' it."
        warm: "Oh, {player}, I shall burst if I keep it any longer. Take this to {sweetheart}, and don't you 'unseal' it!"
        rustic: "I'm no hand with a pen, and this took me since haymaking. It's for {sweetheart}. Don't 'unseal' it, mind."
      do: [{give: love_letter}, {set: {player.love_answer: 0}}]
      later:
        - if: [{kin: sweetheart}]
          do: [{say: "{player}! But for you, {sweetheart} would never have known. We saved you a slice of the cake.", to: player}]
          else: [{say: "I have read what {sweetheart} wrote until the folds wore through. Thank you for carrying it.", to: player}]
    steps:
      - text: Take the letter to {sweetheart}, and the answer back to {self}. 'talk' to each.
        hints:
          - {if: [{var: player.love_answer}], text: "You have the answer. Take it back, and 'talk {self}'."}
          - if: [{not: {carries: love_letter}}, {carries: love_letter, who: sweetheart}]
            text: "{sweetheart} has the letter. 'talk {sweetheart}' for the answer."
        talks:
          - to: sweetheart
            if: [{not: {var: player.love_answer}}, {any: [{carries: love_letter}, {carries: love_letter, who: sweetheart}]}]
            do:
              - if: [{relationship: self, who: sweetheart, minimum: 60}]
                do:
                  - {emote: "reads it twice, and colours to the ears.", by: sweetheart}
                  - {say: "Tell {self} yes. No, wait. I'll write it.", by: sweetheart}
                  - set: {player.love_answer: fond}
                else:
                  - {emote: "reads the letter, and sighs.", by: sweetheart}
                  - {say: "Oh, poor {self}. What am I to say?", by: sweetheart}
                  - choose:
                      - text: Say no, but leave {self} some pride.
                        do: [{say: "I'll say that I hope we shall always be friends. I do, too.", by: sweetheart}, {set: {player.love_answer: kind}}]
                      - text: Plead for {self}.
                        do:
                          - if:
                              - {relationship: player, who: sweetheart, minimum: 40}
                              - {person: sweetheart, married: false}
                              - not: {believes: {subject: sweetheart, predicate: loves}, who: sweetheart}
                            do:
                              - {say: "I never thought of {self} in that way. But if you think so well of it, say yes.", by: sweetheart}
                              - {feel: {to: self, friendliness: 60, lasting: true}, who: sweetheart}
                              - set: {player.love_answer: fond}
                            else:
                              - {say: "It would take a close friend to persuade me, and a heart that was free. But I'll put it gently.", by: sweetheart}
                              - set: {player.love_answer: kind}
                      - text: Be blunt, so that it is over.
                        do: [{say: "Two lines, then. There.", by: sweetheart}, {set: {player.love_answer: cold}}]
              - {if: [{carries: love_letter}], do: [{take: love_letter}], else: [{take: love_letter, who: sweetheart}]}
              - {learn: {subject: player, predicate: carried_letter, object: sweetheart, happened: true}, who: sweetheart}
              - give: letter_reply
          - to: self
            do:
              - say: Did you see {sweetheart}? What was the answer?
              - choose:
                  - text: Hand over the reply.
                    if: [{var: player.love_answer}, {carries: letter_reply}]
                    do:
                      - take: letter_reply
                      - learn: {subject: player, predicate: carried_letter, object: sweetheart}
                  - text: Say that it was delivered.
                    do: [{assert: {subject: player, predicate: carried_letter, object: sweetheart}}]
                  - text: Say that you have lost the letter.
                    if: [{not: {var: player.love_answer}}, {not: {any: [{carries: love_letter}, {carries: love_letter, who: sweetheart}]}}]
                    do: [{say: "Lost it! Then I must write it all again."}, {give: love_letter}]
                  - {text: Not yet.}
        until:
          - present: self
          - believes: {subject: player, predicate: carried_letter, object: sweetheart, since_start: true}
    do:
      - if: [{var: player.love_answer, is: fond}]
        do:
          - emote: laughs aloud, and then looks round to see who heard.
      - if: [{var: player.love_answer, is: cold}]
        do:
          - say: Well. It is better to know.
          - feel: {to: sweetheart, friendliness: -60, lasting: true}
          - sequel: "{self} has burnt the answer that you brought, and has gone very cool towards {sweetheart}."
      - if: [{var: player.love_answer, is: kind}]
        do:
          - say: Friends. Well, that's more than I had feared. Give me a day or two.
          - feel: {to: player, friendliness: 20}
          - sequel: "{self} is taking it better than anybody expected, and can say good morning to {sweetheart} without dropping anything."
      - if:
          - {var: player.love_answer, is: fond}
          - {person: self, married: false}
          - {person: sweetheart, married: false}
        else: [{credit: player, for: was_go_between}]
        do:
          - {credit: player, for: made_match_for}
          - sequel: "{self} and {sweetheart} have set up house together. When they tell how it came about, you are in the story."
          - say: I've waited long enough. We'll be married, and let them say what they like.
          - {in_secret: {subject: sweetheart, predicate: loves, object: self}, shared: true}
          - {feel: {to: self, friendliness: 40, lasting: true}, who: sweetheart}
          - {begin: marry, against: sweetheart}

  - quest_id: collect_debt
    task: collect what {debtor} owes
    coins: 14
    errand:
      weight: 5
      if:
        - believes: {subject: any debtor, predicate: owes, object: self}
        - not: {believes: {subject: debtor, predicate: repaid, object: self}}
      sign: is grumbling about a debt
      plea: "{debtor} has owed me 10 coins for longer than I care to say, and crosses the road to avoid me. Get it for me."
      other_pleas:
        gruff: "{debtor} has owed me 10 coins since the frost. I'll pay more than that to see it handed over."
        warm: "{debtor} has owed me 10 coins so long that we can't look at each other. It's not the money, {player}. I want it over."
        sly: "{debtor} has owed me 10 coins for a year. Let one off, and they all expect it. It's worth a loss to me."
        posh: "There is a matter of 10 coins outstanding from {debtor}. One does not ask twice. One sends somebody."
        timid: "{debtor} has owed me 10 coins for ever so long. I did go to ask, and came away having said sorry."
        hearty: "Ten coins, {debtor} has had of me on the slate! I'd laugh, only I've told everybody that I'll get it back."
        rustic: "{debtor} had 10 coins off me at lambing, and those lambs are mutton now. See what you can shake loose."
      do: [{confide: player}, {set: {player.debt_asked: 0}}]
      later: [{say: "{debtor} has stopped crossing the road when I come by. I had missed the company.", to: player}]
    steps:
      - text: Get the 10 coins from {debtor}, and take them to {self}. 'talk' to each.
        hints: [{if: [{var: player.debt_asked}], text: "You will get no more from {debtor}. 'talk {self}' to settle up."}]
        talks:
          - to: debtor
            if: [{not: {var: player.debt_asked}}]
            do:
              - {say: "So {self} has sent you. It's been a bad year, you know.", by: debtor}
              - choose:
                  - text: Ask kindly for what can be spared.
                    do:
                      - {say: "Half, if I have it. You'll have to find the rest.", by: debtor}
                      - {charge: 5, who: debtor, to: player, or_less: true}
                  - text: Say what becomes of people who do not pay.
                    do:
                      - deed: {subject: player, predicate: threatened, object: debtor}
                      - {say: "Take what I have, then. I'll remember your face.", by: debtor}
                      - {charge: 10, who: debtor, to: player, or_less: true}
                  - text: Say that you will pay it yourself.
                    if: [{coins: 10}]
                    do:
                      - {say: "You'd do that? For me?", by: debtor}
                      - set: {player.debt_asked: forgiven}
              - if: [{not: {var: player.debt_asked}}]
                do: [{set: {player.debt_asked: asked}}]
          - to: self
            do:
              - say: Have you got my money from {debtor}?
              - choose:
                  - text: Hand over 10 coins.
                    if: [{coins: 10}]
                    do:
                      - charge: 10
                      - learn: {subject: debtor, predicate: repaid, object: self, happened: true}
                      - if: [{var: player.debt_asked, is: forgiven}]
                        do: [{learn: {subject: player, predicate: helped, object: debtor, happened: true}, who: debtor}]
                  - text: Say that {debtor} has been robbed, and has nothing left.
                    do: [{assert: {subject: someone, predicate: robbed, object: debtor}}]
                  - {text: Not yet.}
        until:
          - present: self
          - any:
              - believes: {subject: debtor, predicate: repaid, object: self}
              - {holds_story: self, at_most: -0.5}
              - believes: {predicate: robbed, victim: debtor, since_start: true}
              - believes: {subject: debtor, predicate: died, since_start: true}
          - thanks_to: player
    do:
      - say: Then I'll strike {debtor} off the slate, and there's an end of it.
      - {credit: player, for: settled_debt_for}
      - if: [{believes: {subject: debtor, predicate: repaid, object: self}}]
        do:
          - settle: true
          - if: [{var: player.debt_asked, is: forgiven}]
            do:
              - {feel: {to: player, friendliness: 50, trust: 60, lasting: true}, who: debtor}
              - sequel: "{debtor} has not got over your paying that debt, and will hear no word against you."
            else: [{sequel: "With the debt that you collected off the slate, {debtor} no longer hides from {self}."}]

  - quest_id: make_peace
    task: end the quarrel with {foe}
    coins: 12
    errand:
      weight: 3
      share: 0.4
      if:
        - {relationship: any foe, maximum: -30}
        - not: {tag: vengeful, who: self}
        - not: {is_guard: self}
      sign: is weary of an old quarrel
      plea: "{foe} and I have not had a civil word in years. I'd end it, but I will not be the first to say sorry."
      other_pleas:
        warm: "I saved up a joke for {foe} today, and then remembered that we don't speak. Would you find out whether I'm missed?"
        timid: "It's tiring work, hating {foe}. One word of sorry from that side, and I'd give it up."
        gruff: "I go the long way round so as not to meet {foe}. My knees have had enough. Get me a sorry."
        sly: "This quarrel with {foe} has stopped paying. Bring me an apology, and I'll be magnanimous in public."
        posh: "I am prepared to receive an apology from {foe}. You need not say that I sent you. You may imply it."
        rustic: "Me and {foe} have let a hedge grow up between us. I'd lay it, if that side would take the first swing."
      do: [{set: {player.foe_gloats: 0}}]
      later:
        - if: [{any: [{relationship: foe, maximum: -20}, {case: foe, stage: convicted}, {case: foe}]}]
          do: [{say: "It's not all plain sailing with {foe}, {player}. But I offered my hand, and I have you to thank for that.", to: player}]
          else:
            - {say: "{foe} and I have been talking, {player}, and neither of us can remember how it began.", to: player}
            - {say: "Have the next drink on the two of us.", to: player}
            - {pay: 3}
    steps:
      - text: Get an apology out of {foe}, and take it back to {self}. 'talk' to each.
        hints:
          - if: [{believes: {subject: foe, predicate: is_sorry, object: self}, who: player}]
            text: "{foe} is sorry. 'talk {self}' to say so."
        talks:
          - to: foe
            if: [{not: {believes: {subject: foe, predicate: is_sorry, object: self}, who: player}}]
            do:
              - {say: "Sorry? To {self}? Not before I've had some sign of it from that side.", by: foe}
              - choose:
                  - text: Offer 8 coins of your own, as a peace offering from {self}.
                    if: [{coins: 8}]
                    do: [{charge: 8, to: foe}, {set: {player.foe_moved: 1}}]
                  - text: Ask it as a favour to you.
                    do:
                      - if: [{relationship: player, who: foe, minimum: 15}]
                        do: [{set: {player.foe_moved: 1}}]
                        else: [{say: "And who are you to me? I do favours for my friends.", by: foe}]
                  - text: Let slip that {self} is weary of it, and sent you.
                    if: [{not: {var: player.foe_gloats}}]
                    do:
                      - if: [{any: [{tag: vengeful, who: foe}, {tag: greedy, who: foe}, {tag: ambitious, who: foe}]}]
                        do: [{say: "Weary, eh? Then I'm winning. It will take more than that.", by: foe}, {set: {player.foe_gloats: 1}}]
                        else: [{set: {player.foe_moved: 1}}]
                  - {text: Leave it for now.}
              - if: [{var: player.foe_moved}]
                do:
                  - set: {player.foe_moved: 0}
                  - {say: "Well. There were faults on both sides. You may tell {self} that I said so.", by: foe}
                  - {learn: {subject: foe, predicate: is_sorry, object: self, happened: true}, who: foe}
                  - {learn: {subject: foe, predicate: is_sorry, object: self, source: foe}, who: player}
                  - {feel: {to: self, friendliness: 70, trust: 40, lasting: true}, who: foe}
          - to: self
            do:
              - say: And what does {foe} say?
              - choose:
                  - text: "{foe} is sorry."
                    do:
                      - if: [{believes: {subject: foe, predicate: is_sorry, object: self}, who: player}]
                        do: [{pass_on: self}]
                        else: [{assert: {subject: foe, predicate: is_sorry, object: self}}]
                  - {text: Nothing yet.}
        until: [{present: self}, {believes: {subject: foe, predicate: is_sorry, object: self}}, {thanks_to: player}]
    do:
      - say: Then so am I, and I'll stand {foe} a drink.
      - feel: {to: foe, friendliness: 70, trust: 40, lasting: true}
      - {credit: player, for: made_peace_for}
      - if: [{believes: {subject: foe, predicate: is_sorry, object: self}, who: foe}]
        do: [{sequel: "{self} and {foe} were seen talking about the weather, and neither shouted. The neighbours put it down to you."}]
        else: [{sequel: "{self} has been friendly to {foe}, who never said sorry and cannot think what it means."}]

  # It pays well, and earns no name.
  - quest_id: dig_dirt
    task: find something to the discredit of {foe}
    coins: 18
    errand:
      weight: 3
      share: 0.5
      if:
        - any: [{tag: vengeful, who: self}, {tag: ambitious, who: self}]
        - {relationship: any foe, maximum: -25}
      sign: has been asking questions about a neighbour
      plea: "Everybody thinks so well of {foe}. There must be something. Bring it to me, and I shan't ask how you came by it."
      other_pleas:
        sly: "Nobody is as good as {foe} looks. Find me the crack in it."
        gruff: "{foe} is rotten somewhere. Find where."
        posh: "One hears nothing against {foe}, which is in itself suspicious. I should be obliged for particulars."
        rustic: "Turn over any stone and something crawls. Turn over {foe} for me."
    steps:
      - text: Ask around about {foe}, or make something up, and 'tell' it to {self}.
        talks:
          - to: self
            do:
              - say: What have you got on {foe}?
              - show: You could 'tell NAME entry N' from your journal, or 'tell NAME that' anything you like.
        until: [{present: self}, {believes: {subject: foe, deed: bad}}, {thanks_to: player}]
    do:
      - say: Oh, that will do nicely. That will be all round the village by nightfall.
      - add: {player.crooked: 1}
      - show: There is more work of this kind, for somebody who is not particular. See 'errands'.

  - quest_id: carry_letter
    task: carry a letter to {friend}
    coins: 6
    errand:
      weight: 1
      share: 0.12
      if:
        - {relationship: any friend, minimum: 40}
        - not: {kin: friend}
        - not: {believes: {subject: self, predicate: loves, object: friend}}
        - not: {present: friend}
      sign: has a letter to send
      plea: "I've written to {friend}, and can't get away. Would you take it, and bring back the answer?"
      other_pleas:
        gruff: "Haven't seen {friend} in a week. Might be dead. Take this, and bring back proof to the contrary."
        warm: "I owe {friend} a letter, a visit and a pie dish. Would you see to the letter, and wait for the answer?"
        sly: "{friend} and I keep each other informed. Take this over, and don't leave without something in return."
        posh: "Convey this to {friend}, if you please, and wait. There is always a reply."
        soldierly: "Dispatch for {friend}. Deliver it, wait for the answer, and report back."
        timid: "I think that {friend} may be cross with me, so I've written to ask. Would you bring the answer?"
      do: [{give: plain_letter}, {set: {player.letter_delivered: 0}}]
    steps:
      - text: Take the letter to {friend}, and the answer back to {self}. 'talk' to each.
        hints:
          - {if: [{var: player.letter_delivered}], text: "You have the answer. Take it back, and 'talk {self}'."}
          - if: [{not: {carries: plain_letter}}, {carries: plain_letter, who: friend}]
            text: "{friend} has the letter. 'talk {friend}' for the answer."
        talks:
          - to: friend
            if: [{not: {var: player.letter_delivered}}, {any: [{carries: plain_letter}, {carries: plain_letter, who: friend}]}]
            do:
              - {if: [{carries: plain_letter}], do: [{take: plain_letter}], else: [{take: plain_letter, who: friend}]}
              - {learn: {subject: player, predicate: carried_letter, object: friend, happened: true}, who: friend}
              - one_of:
                  - {say: "From {self}? Three lines about me, and a page about knees. Wait while I answer it.", by: friend}
                  - {say: "{self} wants to know whether I'm offended. I wasn't, until I saw the spelling. Wait there.", by: friend}
                  - {say: "So {self} has remembered what day it is. Nobody else did. Give me a moment to answer.", by: friend}
              - give: letter_reply
              - set: {player.letter_delivered: 1}
          - to: self
            do:
              - say: Did {friend} get my letter?
              - choose:
                  - text: Hand over the reply.
                    if: [{var: player.letter_delivered}, {carries: letter_reply}]
                    do: [{take: letter_reply}, {learn: {subject: player, predicate: carried_letter, object: friend}}]
                  - text: Say that it was delivered.
                    do: [{assert: {subject: player, predicate: carried_letter, object: friend}}]
                  - {text: Not yet.}
        until:
          - present: self
          - believes: {subject: player, predicate: carried_letter, object: friend, since_start: true}
    do: [{credit: player, for: was_go_between}]

  # This asks nothing of a world but that it has people.
  - quest_id: bring_news
    task: bring news of some mischief
    coins: 5
    errand:
      weight: 0.5
      share: 0.08
      if: [{not: {is_guard: self}}]
      sign: is starved of gossip
      plea: "I see nobody, and I hear nothing. Who has been up to what? Bring me something that I haven't heard."
      other_pleas:
        sly: "I've told all my stories twice. Bring me a new one, with somebody behaving badly in it."
        gruff: "Everybody's behaving. I don't believe it. Find me who isn't."
        posh: "I never listen to gossip. Somebody must therefore bring it to me. Who has disgraced themselves?"
    steps:
      - text: Hear of some misdeed ('ask NAME about news'), and pass it on to {self} ('tell NAME entry N').
        talks:
          - to: self
            do:
              - say: Well? Who has been up to what?
              - show: Pick a misdeed from your 'journal', and 'tell NAME entry N'. It must be news to {self}.
        until: [{present: self}, {believes: {deed: bad}}, {thanks_to: player}]
    do: [{say: "So they haven't all been behaving! That will keep me going for a week."}]

items:
  - {item_id: plain_letter, name: a folded letter, description: "It is about the weather, and somebody's knees."}
  - item_id: letter_reply
    name: a hasty reply
    keywords: [letter]
    description: It is folded small.
    reactions: [{when: command, verbs: [unseal], show: "It was written in such haste that only one person could read it."}]
  - item_id: love_letter
    name: a sealed letter
    description: The wax is soft from being carried next to the skin. You could 'unseal' it.
    reactions:
      - when: command
        verbs: [unseal, read, open]
        do:
          - show: You ease up the wax, read, and press it down again.
          - in_quest: love_letter
            do: [{confide: player, evidence: a sealed letter}]

predicates:
  - &service
    predicate_id: did_errand
    says: "{subject} did {object} a good turn"
    denies: "{subject} did nothing for {object}"
    object: person
    victim: object
    importance: 0.8
    valence: 0.7
    ttl_seconds: 7200
    object_knows: true
  - <<: *service
    predicate_id: found_out_for
    says: "{subject} found out who had wronged {object}"
  - <<: *service
    predicate_id: stood_up_for
    says: "{subject} stood up for {object} against the gossips"
  - <<: *service
    predicate_id: was_go_between
    says: "{subject} ran a message for {object}"
    importance: 0.4
    valence: 0.4
  - <<: *service
    predicate_id: made_match_for
    says: "{subject} made a match for {object}"
  - <<: *service
    predicate_id: raised_purse_for
    says: "{subject} got up a collection for {object}"
  - <<: *service
    predicate_id: won_pardon_for
    says: "{subject} won {object} a second chance"
  - <<: *service
    predicate_id: judged_for
    says: "{subject} gave a fair judgement in the quarrel of {object}"
  - <<: *service
    predicate_id: settled_debt_for
    says: "{subject} settled an old debt for {object}"
  - <<: *service
    predicate_id: got_truth_for
    says: "{subject} got to the bottom of a rumour for {object}"
  - <<: *service
    predicate_id: made_peace_for
    says: "{subject} patched up a quarrel for {object}"
  - <<: *service
    predicate_id: mended_marriage_of
    says: "{subject} saved the marriage of {object}"
  - <<: *service
    predicate_id: stood_by
    says: "{subject} stood by {object} when the law came knocking"
  - <<: *service
    predicate_id: kept_watch_for
    says: "{subject} put a friend of {object} on guard"
  - <<: *service
    predicate_id: eased_mind_of
    says: "{subject} took a weight off the mind of {object}"
  - predicate_id: repaid
    says: "{subject} repaid {object}"
    denies: "{subject} did not repay {object}"
    phrases: [repaid]
    denials: [did not repay, never repaid]
    object: person
    importance: 0.4
    ttl_seconds: 25200
    object_knows: true
  - predicate_id: carried_letter
    says: "{subject} carried a letter to {object}"
    denies: "{subject} did not carry a letter to {object}"
    phrases: [carried a letter to, delivered a letter to, took a letter to]
    denials: [did not carry a letter to, did not deliver a letter to]
    object: person
    importance: 0.45
    ttl_seconds: 7200
    object_knows: true
  - predicate_id: cleared
    says: "{subject} cleared the name of {object}"
    denies: "{subject} did not clear the name of {object}"
    phrases: [cleared the name of]
    denials: [did not clear the name of]
    object: person
    importance: 0.5
    ttl_seconds: 14400
  - predicate_id: is_sorry
    says: "{subject} {is} sorry for quarrelling with {object}"
    denies: "{subject} {is} not sorry for quarrelling with {object}"
    phrases: [is sorry for quarrelling with, apologised to]
    denials: [is not sorry for quarrelling with]
    object: person
    importance: 0.5
    ttl_seconds: 7200

phrases:
  - occasion: errand_broached
    lines: ["As it happens, there is something.", "Since you ask, {you}, there is a thing that you could do."]
  - occasion: errand_called_off
    lines:
      - "After what you did to me, {you}? Forget that I ever asked you for anything."
      - "And to think that I came to you for help, {you}. You'll run no errand of mine."
  - occasion: errand_proven
    lines:
      - "You've done right by me, {you}, and I'll see that people hear of it."
      - "You were as good as your word, {you}. I shall tell everybody so."
      - "I asked three people before you, {you}, and they were all too busy. That won't be forgotten."
      - "If anybody asks me what sort you are, {you}, I shall know what to say."
      - "Take it, and no arguing. You've earned more than I have."
    voices:
      gruff: ["Said you would, and you did. That's rare.", "Good. I'll not keep it to myself."]
      warm: ["I could hug you, {you}! The whole street will know by supper.", "There, I knew that I'd asked the right one."]
      sly: ["Cheap at the price, {you}. I'll put your name about, and not charge for it.", "You deliver. I know people who'll want to hear that."]
      posh: ["Most satisfactory, {you}. I shall mention you in the proper quarters.", "One is so seldom well served. It shall be known."]
      timid: ["You really did it? For me? I'll tell people, if they'll listen.", "I didn't think that anybody would bother, {you}."]
      rustic: ["That's a straight furrow, {you}. Folk shall hear of it.", "You'll do, {you}. I'd have you at harvest."]
      soldierly: ["Duty done, {you}. It will go in my report."]
      pious: ["You were sent to me, {you}. I shall say so to all who ask."]
  - occasion: errand_declined
    lines: ["No? Well, it was worth asking.", "As you like, {you}. I'll think of something."]
    voices:
      gruff: ["Suit yourself."]
      warm: ["Never mind, {you}. You've enough on your plate."]
      sly: ["Then I never asked."]
      posh: ["Quite. We shall say no more of it."]
      timid: ["No, of course. Sorry. I shouldn't have asked."]
      rustic: ["Ah, well. It'll keep."]
  - occasion: errand_friendship
    lines: ["That's twice that I've leant on you, {you}. From now on you needn't knock."]
    voices:
      gruff: ["Twice now. I don't keep many friends, {you}. You're one."]
      warm: ["That's twice, {you}! You're family now, like it or not."]
      sly: ["Twice, and no catch. I've looked. I suppose that this is friendship, {you}."]
      posh: ["I find that I have come to rely on you, {you}. You may consider yourself a friend of the house."]
      timid: ["You came back, {you}. People don't. May I call you my friend?"]
      rustic: ["Once is weather, twice is a season. You're one of ours now, {you}."]
  - occasion: errand_on_trust
    lines:
      - "I've only your word for it, {you}. Here's your pay, and I'll praise you when I've heard it from another."
      - "I'll take your word, {you}, and pay for it. I hope that I don't hear otherwise."
      - "Coin now, {you}, and my good word when somebody else tells me the same."
      - "I want to believe it, so here's your money. Mind, I shall be asking around."
  - occasion: thanks_for_conviction
    lines:
      - "It was you who found {accused} out, {you}. I had given up hope of seeing it answered for."
      - "{accused} would be laughing at me still, but for you. I shan't forget it, {you}."
  - occasion: thanks_for_acquittal
    lines:
      - "They all thought that I did it, {you}, and you went and asked. I owe you my good name."
      - "I'd have been punished for another's deed, but for you. My door is open to you, {you}."
