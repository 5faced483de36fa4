# What a culprit says of their reasons, and what the player may then do with them.

confessions:
  - confession_id: in_the_courts_hands
    weight: 5
    if: [{in_custody: self}, {watch_names: self}]
    do: [{phrase: in_the_courts_hands}]

  - confession_id: past_mending
    weight: 3
    if: [{any: [{not: {alive: victim}}, {watch_names: self}, {blames: self, who: victim}]}]
    do:
      - {phrase: past_mending, private: true}
      - choose:
          - &turn_in
            text: Go to the watch, {self}, and tell them what you told me.
            if: [{present: player}, {not: {in_custody: self}}, {not: {watch_names: self, convicted: true}}]
            do:
              - {phrase: turned_in, private: true}
              - let_go: self
              - {swear: confess, found_by: player}
              - feel: {friendliness: -30, lasting: true}
              - sequel: "{self} finds something to look at in the hedge when your name comes up. It was you who said to go to the watch."
          - &wait
            text: I have not made up my mind.
            if: [{not: {watch_names: self, convicted: true}}]
            do: [{notify: "When you have, 'confront {self}' again."}]

  - confession_id: buy_off
    weight: 2
    if:
      - {coins: 15, who: self}
      - any: [{tag: greedy, who: self}, {tag: ambitious, who: self}, {tag: light_fingered, who: self}, {person: self, means: 35}]
      - &no_threat_yet {not: {believes: {subject: player, predicate: blackmailed, object: self}}}
    do:
      - {phrase: hush_money, private: true}
      - choose:
          - *turn_in
          - &mercy
            text: Make it good to {victim}, quietly, and I will keep your name out of it.
            if: [{present: player}, *no_threat_yet]
            do:
              - {phrase: spared, private: true}
              - make_good: 10
              - let_go: self
              - feel: {friendliness: 80, trust: 80, lasting: true}
              - show: "{self} is your friend now, and will trust you with secrets."
              - sequel: "{self} has been carrying water for {victim}, who cannot think why. Only you could say."
          - &squeeze
            text: You will pay what I ask, as often as I ask. (Blackmail.)
            if: [{present: player}, *no_threat_yet]
            do:
              - demand: coin
              - notify: "'blackmail {self}' shows what you hold. Press too often, and they will snap."
              - sequel: "{self} is not sleeping, the neighbours say, and has been asking which way you walk home."
          - text: Take the 15 coins, and leave {victim} to wonder.
            if: [{present: player}, {coins: 15, who: self}]
            do:
              - {charge: 15, who: self, to: player}
              - {phrase: bought_off, private: true}
              - let_go: self
              - in_secret: {subject: self, predicate: bribed, object: player}
              - sequel: "{victim} has had a new bolt put on the door. {self}, whose coin you took, went round to admire it."
          - *wait

  - confession_id: tale_bearer
    weight: 4
    if:
      - believes: {subject: self, predicate: slandered, object: victim}
      - not: {any: [{believes: {subject: self, predicate: stole, victim: victim}}, {believes: {subject: self, predicate: spoiled, object: victim}}, {believes: {subject: self, predicate: attacked, object: victim}}]}
    do:
      - {phrase: at_your_mercy, private: true}
      - choose:
          - text: Say it again, aloud, so that people hear.
            if: [{present: player}]
            do:
              - {reveal: here, openly: true, saying: owned_aloud}
              - let_go: self
              - feel: {friendliness: -30, lasting: true}
          - *squeeze
          - *wait

  - confession_id: at_your_mercy
    do:
      - {phrase: at_your_mercy, private: true}
      - choose: [*turn_in, *mercy, *squeeze, *wait]

phrases:
  # Why. `fact` is the belief on which the scheme rested.
  - occasion: why_debt
    lines: ["{fact}, and I'd nothing to pay it with. {victim} had things lying idle.", "{fact}. I couldn't face being asked for it again, and {victim} wasn't looking."]
    voices:
      gruff: ["{fact}. Had to come from somewhere. It came from {victim}."]
      warm: ["{fact}, my dear, and I couldn't bear to be thought a bad payer. So I robbed poor {victim}. Isn't that clever?"]
      sly: ["{fact}. I was only moving the debt along, to {victim}, who could better afford it."]
      posh: ["{fact}. One cannot be dunned in the street. It seemed the lesser disgrace."]
      timid: ["{fact}, and I lie awake adding it up. It never comes out any less. I thought that {victim} mightn't notice."]
      rustic: ["{fact}, and a debt grows like bindweed. I took the nearest hoe, and it belonged to {victim}."]
  - occasion: why_grudge
    lines: ["{fact}, and nobody did a thing about it. So I did.", "You want a reason? {fact}. I've thought of little else."]
    voices:
      gruff: ["{fact}. Now we're square."]
      warm: ["{fact}, and I smiled and said that it didn't matter. It did matter."]
      sly: ["{fact}. I keep accounts, and that one was overdue."]
      posh: ["{fact}. I waited for an apology. I waited quite some time."]
      timid: ["{fact}, and I never said a word. I never do. And then it all came out at once."]
      rustic: ["{fact}. You reap what you sow, and I were tired of waiting for harvest."]
  - occasion: why_tale
    lines: ["I had it from {name} that {fact}. What would you have done?", "{fact}. So {name} told me, and I never stopped to ask if it was so."]
    voices:
      gruff: ["{name} said {fact}. That was enough for me."]
      sly: ["{name} let slip that {fact}. I do hope that it was true, after all my trouble."]
      posh: ["I was informed by {name} that {fact}. I did not think it needful to inquire further."]
      timid: ["{name} told me that {fact}. It was true, wasn't it? Please say that it was."]
  - occasion: why_love
    lines: ["{fact}. I saw it whenever I shut my eyes, and I wanted {victim} to hurt as I did."]
    voices:
      gruff: ["{fact}. Don't make me say what that is to me."]
      timid: ["{fact}. I'd only ever wanted the one thing."]
  - occasion: why_frame
    lines: ["I've nothing against {victim}. It was to be found on {name}, and I was going to watch."]
    voices:
      gruff: ["Nothing to do with {victim}. I wanted {name} in the stocks."]
      sly: ["{victim} merely supplied the goods. The part of the thief was written for {name}."]
  - occasion: why_want
    lines: ["I've nothing against {victim}. I was short, and it was there.", "I meant to make it good to {victim}, once I was straight."]
    voices:
      gruff: ["Purse was light. {victim} had plenty. That's the whole of it."]
      warm: ["I'd got behind, and I couldn't bear for anybody to know. And {victim} has always been so good to me!"]
      sly: ["{victim} had it lying idle, doing no good to anybody. I had a use for it."]
      posh: ["Appearances are expensive, {you}. I had hoped that nobody need ever learn how expensive."]
      timid: ["I counted my money, and then I counted it again. It wasn't even hard to do. I wish it had been."]
      rustic: ["It's been a thin year for me, and a fat one for {victim}. A hungry beast goes through the hedge."]
  - occasion: why_habit
    lines: ["I didn't even need it. I see a thing, and my fingers itch.", "Why? Because {victim} wasn't looking. It's never been more than that, with me."]
    voices:
      gruff: ["It was there. So was I. Nothing against {victim}."]
      sly: ["For the minute when it's in my hand, and nobody in the world knows. {victim} hardly came into it."]
      timid: ["I don't know why. I never do. I look down, and it's in my hand, and then it's too late to give it back to {victim}."]
  - occasion: why_greed
    lines: ["I know what it's worth, and {victim} never did. It pained me to see it wasted."]
    voices:
      gruff: ["Good piece. Wasted on {victim}."]
  - occasion: why_spite
    lines: ["You don't know what I've had to swallow from {victim}.", "I wanted {victim} to have one bad day, after all of mine."]
    voices:
      gruff: ["Can't abide {victim}. Never could."]
      sly: ["{victim} has such a contented face. I wanted to see what else it could do."]
      posh: ["{victim} has been insufferable for years. I merely ceased to suffer it."]
      timid: ["{victim} looks through me as if I were a window. Well, windows break."]

  # What now?
  - occasion: in_the_courts_hands
    lines: ["There. You have what you came for, and the court can have what's left.", "I suppose I'm to say it all again, in front of everybody."]
    voices:
      gruff: ["Court can have the rest. I'm done talking."]
      warm: ["You'll come to the hearing, won't you? I should like one face that knows already."]
      sly: ["I should have saved that for the court. It'll never go so well twice."]
      posh: ["The remainder I shall address to the bench."]
      timid: ["Will I have to say it again, with them all looking? Could you say it, and I'll nod?"]
      rustic: ["Well, that's the field cut. The court can have the gleanings."]
  - occasion: at_your_mercy
    lines: ["So. What will you do with me?", "Nobody knows but you. Does it have to go further?"]
    voices:
      gruff: ["Well? Get on with it.", "Your move. Don't drag it out."]
      warm: ["I have to live among these people, {you}. What's to become of me?", "You used to like me, {you}. Does that count for anything?"]
      sly: ["You hold the cards, {you}. I'm curious to see how you play.", "And what does a thing like that fetch, {you}, with somebody like you?"]
      posh: ["I appear to be in your hands. It is a novel sensation.", "You will have terms, I suppose. People do."]
      timid: ["You won't tell? You will. Oh, what are you going to do?", "Could you tell me quickly what happens now? It's the waiting."]
      rustic: ["You've got me by the scruff. Is it the pot, or the hedge?", "Well, I'm in your snare. Wring it or loose it."]
  - occasion: hush_money
    lines: ["Now, I have fifteen coins here, and you could have a poor memory."]
    voices:
      gruff: ["Fifteen coins. You never asked, I never said."]
      sly: ["Of course, fifteen coins would say that we'd been talking about the weather."]
      posh: ["You have been put to some trouble. Would fifteen coins see the end of it?"]
      timid: ["I've fifteen coins. You can have them. Please have them."]
  - occasion: past_mending
    lines: ["And it's gone too far to be put right on the quiet. I know that."]
  - occasion: turned_in
    lines: ["I'll go. Better on my own feet than by the collar."]
    voices:
      gruff: ["Right. I know the way."]
      warm: ["Yes. I suppose that I must. I did think that you might be kinder."]
      sly: ["How very upright. I shall remember it, {you}. I'm good at that."]
      posh: ["Very well. I shall call on them. I will not be fetched."]
      timid: ["In front of everybody? Yes. Yes, all right. I'm going."]
      rustic: ["Aye. The ox walks to market on its own legs."]
  - occasion: owned_aloud
    lines: ["I have been a fool, and you had all better know it: {fact}."]
  - occasion: spared
    lines: ["You mean it? Then it's as good as done. I'll not forget this, {you}."]
    voices:
      gruff: ["Huh. Didn't look for that. I owe you, and I pay what I owe."]
      warm: ["Oh, bless you! There's a place at my fire for you as long as I have one."]
      sly: ["And you want nothing for it? Nothing? I don't know what to do with that, {you}."]
      posh: ["That is more than I should have done for you. I am obliged. I am very much obliged."]
      timid: ["Truly? I'll do it now, before you change your mind. Thank you. Thank you."]
      rustic: ["You've lifted the yoke off me. Whistle, any time, and I'll come."]
  - occasion: bought_off
    lines: ["There. Now we each know something about the other."]
