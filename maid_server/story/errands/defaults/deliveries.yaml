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
      do: [&hand_over {give: love_letter, unseen: true}, {set: {player.love_answer: 0}}]
    steps:
      - text: Take the letter to {sweetheart}, and 'talk {sweetheart}' for the answer.
        hints:
          - {if: [{var: player.love_answer}], text: "Take the answer back to {self}."}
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
                              - any: [{relationship: player, who: sweetheart, minimum: 40}, {believes: {subject: self, deed: good}, who: player}]
                              - {person: sweetheart, married: false}
                              - not: {believes: {subject: sweetheart, predicate: loves}, who: sweetheart}
                            do:
                              - {say: "I never thought of {self} in that way. But if you think so well of it, say yes.", by: sweetheart}
                              - {feel: {to: self, friendliness: 60, lasting: true}, who: sweetheart}
                              - set: {player.love_answer: fond}
                            else:
                              - {say: "You'd have to know some real good of {self}, and my heart would have to be free. But I'll put it gently.", by: sweetheart}
                              - set: {player.love_answer: kind}
                      - text: Be blunt, so that it is over.
                        do: [{say: "Two lines, then. There.", by: sweetheart}, {set: {player.love_answer: cold}}]
              - {if: [{carries: love_letter}], do: [{take: love_letter}], else: [{take: love_letter, who: sweetheart}]}
              - {learn: {subject: player, predicate: carried_letter, object: sweetheart, happened: true, secret: true}, who: sweetheart}
              - {give: letter_reply, unseen: true}
          - to: self
            do:
              - say: Did you see {sweetheart}? What was the answer?
              - choose:
                  - text: Hand over the reply.
                    if: [{var: player.love_answer}, {carries: letter_reply}]
                    do:
                      - take: letter_reply
                      # The writer is part of the story, since people confide only the secrets of others.
                      - learn: {subject: player, predicate: carried_letter, object: sweetheart, other: self, secret: true}
                  - text: Say that it was delivered.
                    do: [{assert: {subject: player, predicate: carried_letter, object: sweetheart}}]
                  - text: Say that you have lost the letter.
                    if: [{not: {var: player.love_answer}}, {not: {any: [{carries: love_letter}, {carries: love_letter, who: sweetheart}]}}]
                    do: [{say: "Lost it! Then I must write it all again."}, *hand_over]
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
        else:
          - say: Nobody is to know of this, {player}, so I can't sing your praises. I shan't forget it.
          - feel: {to: player, friendliness: 35, trust: 40, lasting: true}
        do:
          - {credit: player, for: made_match_for}
          - sequel: "{self} and {sweetheart} have set up house together. When they tell how it came about, you are in the story."
          - say: I've waited long enough. We'll be married, and let them say what they like.
          - {in_secret: {subject: sweetheart, predicate: loves, object: self}, shared: true}
          - {feel: {to: self, friendliness: 40, lasting: true}, who: sweetheart}
          - {begin: marry, against: sweetheart}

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
              - show: You could 'tell {self} entry N' from your journal, or make something up.
        until: [{present: self}, {believes: {subject: foe, deed: bad}}, {thanks_to: player}]
    do:
      - if: [{believes: {subject: foe, deed: bad, object: any near}}, {kin: near}]
        do: [{say: "I asked for it, and I have got it. Take your money, and don't look at me."}]
        else: [{say: "Oh, that will do nicely. That will be all round the village by nightfall."}]
      - add: {player.crooked: 1}
      - show: There is more work of this kind, for somebody who is not particular. See 'errands'.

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
      - text: Hear of some misdeed ('ask NAME about news'), and pass it on ('tell {self} entry N').
        talks:
          - to: self
            do:
              - say: Well? Who has been up to what?
              - show: Pick a misdeed from your 'journal', and 'tell {self} entry N'. It must be news.
        until: [{present: self}, {believes: {deed: bad, seen: false}}, {thanks_to: player}]
    do: [{say: "So they haven't all been behaving! That will keep me going for a week."}]

items:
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
            do:
              - show: "It is a love letter, two sides of it, and {self} has been fool enough to sign it."
              - {confide: player, evidence: a sealed letter}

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
    says: "{subject} gave {object} a fair judgement in a quarrel"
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
    says: "{subject} mended a broken marriage for {object}"
  - <<: *service
    predicate_id: stood_by
    says: "{subject} stood by {object} when the law came knocking"
  - <<: *service
    predicate_id: kept_watch_for
    says: "{subject} put a friend on guard for {object}"
  - <<: *service
    predicate_id: eased_mind_of
    says: "{subject} gave {object} some peace of mind"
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
  - predicate_id: owned_up
    says: "{subject} owned up before the whole parish"
    denies: "{subject} owned up to nothing"
    object: none
    importance: 0.8
    ttl_seconds: 86400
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
  - occasion: temper_greedy
    lines:
      - "{who} would sell you the time of day, and give short measure."
      - "There's nothing that {who} won't do for coin, and nothing that gets done without it."
  - occasion: temper_lazy
    lines:
      - "{who} will always take the easy way, above all if there's a coin lying in it."
  - occasion: temper_light_fingered
    lines:
      - "Talk is wasted on {who}. Chink something."
  - occasion: temper_vengeful
    lines:
      - "{who} has to come out on top, and be seen to."
  - occasion: temper_ambitious
    lines:
      - "{who} lives for what people will say."
      - "With {who} it's all how the thing will look."
  - occasion: temper_brave
    lines:
      - "{who} is proud, and can't bear to be thought small."
  - occasion: temper_dutiful
    lines:
      - "Show {who} what's right and it's as good as done. Nothing else will serve."
  - occasion: temper_pious
    lines:
      - "{who} has a conscience like a stone in a shoe."
  - occasion: temper_diligent
    lines:
      - "{who} does things properly, and is ashamed of a duty left undone."
  - occasion: temper_kindly
    lines:
      - "{who} can't bear to think of anybody unhappy."
  - occasion: temper_mild
    lines:
      - "There's a soft heart in {who}, if you can get at it."
      - "{who} cries at weddings. Go for the heart."
