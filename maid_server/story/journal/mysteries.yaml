# What villagers say when questioned about a mystery, and when pressed.

phrases:
  - occasion: statement
    lines: ["From {when}? I was {route}.", "Let me think. {when}. I was {route}.", "{when}, you say? I was {route}.", "From {when} I was {route}."]
    voices:
      gruff: ["{when}? {route}.", "I was {route}. That's {when}.", "{when}. I was {route}."]
      warm: ["From {when}, my dear? I was {route}.", "Now then, {when}. I was {route}."]
      sly: ["From {when}? As it happens I was {route}.", "{when}, is it? I was {route}.", "{when}? Happily, I was {route}.", "Put down that from {when} I was {route}."]
      posh: ["From {when} I was {route}.", "If you must know, from {when} I was {route}."]
      timid: ["From {when}? I was {route}. Is that all right?", "Oh. {when}. I was {route}."]
  - occasion: statement_others
    lines: ["There were others, and you can write them down.", "Those weren't all. You have the rest in your book.", "And a few more."]
    voices:
      gruff: ["Others too.", "Plenty more about."]
      warm: ["And ever so many more. Here, give me your pencil.", "Oh, and half the parish besides."]
      sly: ["The rest of the names I'll throw in for nothing.", "And others, who thought that I wasn't looking."]
      posh: ["There were other persons, whom you may list.", "And the usual hangers-on."]
      timid: ["There were more. Shall I spell them?", "And some others. I didn't like to stare."]
      rustic: ["And more, thick as starlings.", "That's not the whole flock, mind."]

  - occasion: pressed_in_vain
    lines: ["And what has {witness} said that I haven't? Read your own notes.", "Is that meant to frighten me? {witness} and I have no quarrel."]
    voices:
      gruff: ["Nothing in that. Clear off."]
      sly: ["Fishing, {you}? And with no hook."]
      posh: ["I fail to see the contradiction, and so, I think, do you."]
      timid: ["But that's not different. Is it? Why are you being like this?"]
  - occasion: pressed_stands_firm
    lines: ["I was where I said. If {witness} says otherwise, ask {witness} why.", "Then one of us is lying to you, and it isn't me."]
    voices:
      gruff: ["I was there. Was {witness}? Ask that."]
      posh: ["I have told you the truth. You might inquire whether {witness} has."]
      timid: ["But I was! I was there! Why would {witness} say that?"]
  - occasion: lie_brazened
    lines:
      - "That's {witness}'s word against mine. Find another who says so."
      - "{witness} says so? One pair of eyes. Come back when you have two."
    voices:
      gruff: ["{witness} needs spectacles. Got anything else?", "Got the time wrong, then. Prove the rest."]
      sly: ["{witness} saw somebody like me, I'm sure. I have one of those faces. Is that all that you've brought?"]
      posh: ["You would set the word of {witness} against mine? How brave."]
      rustic: ["One crow don't make a rookery, and {witness} is one crow.", "So I went a step or two. That's not a crime, nor it don't prove one."]
  - occasion: lie_deflected
    lines: ["Never mind where I was. Have you asked {other} half so many questions?", "Why me? It's {other} that you want. I'll say no more."]
    voices:
      gruff: ["Wrong door. Try {other}."]
      warm: ["I may have muddled the time, my dear. But hasn't {other} been looking peaky? I only mention it."]
      sly: ["A slip of the memory. Now if I were you, and I say this as a friend, I'd wonder about {other}."]
      posh: ["I do not keep a diary. One hesitates to name names, but there is always {other}."]
      timid: ["It was {other}! I mean, it might have been. Mightn't it?"]
      rustic: ["You're digging in the wrong row. I'd turn over {other}, and see what crawls out."]
  - occasion: lie_admitted
    lines:
      - "So I slipped off when I shouldn't have. I heard there'd been trouble, and thought it would look bad. It wasn't me."
      - "Very well, I lied. I didn't care to be anywhere near it, even in your book. But look elsewhere."
      - "Whoever was out and about gets the blame in this place, so I said that I wasn't. That's all it is."
    voices:
      gruff: ["Stretched my legs. Didn't see it was your business. Still not your culprit."]
      sly: ["I lie to keep my hand in, {you}. This once I've nothing to hide, which is embarrassing."]
      timid: ["I panicked. You had a notebook. I didn't do it, I only went out!"]
  - occasion: lie_for_a_secret
    lines:
      - "Not so loud. I lied because I can't have people asking where I go. The truth is that {fact}. But this other business is none of mine."
      - "I'd sooner you knew the truth than took me for a criminal: {fact}. That's why I don't like my steps counted."
    voices:
      gruff: ["{fact}. There. That's what I'm hiding, and it's all I'm hiding."]
      posh: ["You oblige me to choose between two disgraces. Very well: {fact}. I had no part in the other."]
      timid: ["It's not what you think! It's only that {fact}, and I thought you'd found out. Please don't tell."]
  - occasion: lie_for_a_friend
    lines:
      - "{other} asked me to say that we were together. I never asked why. I didn't want to know."
      - "We went over it twice, {other} and I, so that I'd have it right. What would you do, for a friend?"
  - occasion: lie_admitted_already
    lines: ["I've owned that I lied about where I was. It doesn't follow that I did it.", "You've caught me out once already. If you think that's enough, take it to the watch."]
    voices:
      gruff: ["Said I lied, didn't I? Tell the watch, or leave off."]
      sly: ["We've agreed that I'm a liar, {you}. Whether I'm anything more, you must try on the watch."]
      posh: ["I have conceded an inaccuracy. Anything further you may put to the watch."]
      timid: ["I know I told it wrong. I said so. Are you going to tell the watch?"]
  - occasion: tale_passed_on
    lines: ["I said it, but I didn't make it up. I had it from {other}.", "Don't look at me. It was {other} who told me."]
  - occasion: tale_stood_by
    lines: ["I may have said so. Bring me somebody who knows better.", "And I'd say it again. Has anybody who was in it denied it?"]
  - occasion: tale_confessed
    lines:
      - "I never thought that anybody would go and ask {witness}. No. There's no truth in it. I made it up."
      - "It was only meant for one pair of ears, and then it grew legs. Yes, I invented it."
  - occasion: confession
    lines:
      - "{witness} told you that? Then it's no use. It was me."
      - "I never thought that {witness} had noticed. Yes. Yes, I did it."
      - "Keep your voice down. {witness} has it right, and you've guessed the rest. I did it."
      - "I've hardly slept. I knew that {witness} would say something. It was me."
    voices:
      gruff: ["{witness} has eyes, then. Fine. It was me.", "Damn {witness}. Yes. I did it.", "Should have gone the long way round. Yes. Me."]
      warm: ["Oh, I never could tell a fib, and now {witness} has caught me in one. It was me, my dear.", "I'm almost glad. I've been so nice to everybody since, it's worn me out. I did it."]
      pious: ["I have prayed that somebody would ask me twice. {witness} speaks the truth. The sin is mine.", "First the deed and then the lie. That is how it goes, and I of all people knew it. It was I."]
      sly: ["{witness}. There's always somebody at a window. Very well: my work, and rather neat until now.", "I'd allowed for everybody but {witness}. Yes, it was me."]
      posh: ["I shall not bandy words with {witness}. It was I.", "How tiresome of {witness} to have eyes. Very well. You may write down my name."]
      timid: ["{witness} saw? Oh no. Oh no. It was me. I'm sorry. It was me.", "I knew when I saw your notebook. I've been sick twice. I did it."]
      rustic: ["No use shutting the gate, now {witness} has seen the cow. It were me.", "You've run me to earth, then. Aye, I did it."]
  - occasion: confessed_already
    lines: ["You know that I did. Don't make me say it twice.", "I've owned to it, and I'll not take it back."]
  - occasion: search_confessed
    lines: ["Look, then. I've told you the worst already."]
