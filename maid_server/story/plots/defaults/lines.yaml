# What is said in the commonest schemes, in each voice. The great scenes of love are in talk/scenes.yaml.
phrases:
  - occasion: squabble
    lines: ["I have held my tongue long enough. You are a disgrace to this place.", "Your whole family was the same: all mouth and no manners.", "I have met geese with more sense than you, and better breath."]
    voices:
      gruff: ["Look at me like that again. Go on. Once more.", "You're idle, you're loud, and you're in my light."]
      warm: ["I try to like everybody, and you make it such hard work.", "Your poor mother. That's all I shall say."]
      sly: ["I was defending you only yesterday. I lost.", "How brave of you, to go about with that reputation."]
      posh: ["One had thought that the drains were to blame, but I see that it is you.", "You will kindly be elsewhere."]
  - occasion: squabble_back
    lines: ["You will be sorry you said that.", "In front of everybody? I shall not forget it.", "/me goes white, and says nothing at all."]
    voices:
      gruff: ["Finished? Good. I've a long memory.", "/me spits, not quite at anybody."]
      sly: ["I'll put that on your account.", "Do speak up. I shall want witnesses."]
      posh: ["I do not believe that we are acquainted. Not any longer."]
      timid: ["That's a horrible thing to say.", "/me blinks hard, and looks at the ground."]
  - occasion: slander
    lines: ["I should not say it, but {fact}.", "You did not have it from me, but {fact}.", "For all those airs, {fact}."]
    voices:
      gruff: ["{fact}. Thought you should know.", "Here's a thing. {fact}."]
      warm: ["It breaks my heart to say so, but {fact}.", "I've been sick with it all day. {fact}."]
      sly: ["I'd be the last to suggest that {fact}. The very last.", "Ask yourself why nobody mentions that {fact}."]
      posh: ["It is understood in the better houses that {fact}.", "One is grieved to learn that {fact}."]
  - occasion: pass_it_on
    lines: ["You will never guess. {fact}!", "Have you heard? {fact}.", "Stop what you're doing. {fact}!"]
    voices:
      gruff: ["Word is, {fact}.", "{fact}. So I'm told."]
      warm: ["I've run all the way. {fact}!", "Sit down first. {fact}!"]
      sly: ["This one is free, as it's fresh. {fact}.", "Remember who told you first. {fact}."]
      posh: ["I never repeat gossip, so attend closely. {fact}."]
  - occasion: hold_forth
    lines: ["Have none of you heard? {fact}. I had it only today.", "Put your mugs down. {fact}!", "And that's not the worst. {fact}."]
    voices:
      gruff: ["Quiet, you lot. {fact}."]
      sly: ["Who'll stand me a drink for this? {fact}."]
      posh: ["I suppose that even here it is known that {fact}."]
  - occasion: cold_shoulder
    lines: ["Don't you good-day me. They are saying that {fact}.", "I hear that {fact}. I'll walk on the other side in future."]
    voices:
      gruff: ["{fact}, I hear. Keep away from my door."]
      warm: ["And I always stood up for you. Now I hear that {fact}."]
      sly: ["You're looking well, considering. Considering that {fact}, I mean."]
      posh: ["I understand that {fact}. You need not call again."]
  - occasion: cut_dead
    lines: ["What? Who says so? Come back here!", "/me is left standing, with one hand half raised.", "So that's why they all went quiet."]
    voices:
      gruff: ["Give me a name. Just the name."]
      posh: ["/me looks through the speaker at something a long way off."]
      timid: ["/me goes scarlet, and looks for somewhere to hide."]
  - occasion: forewarn
    lines: ["I thought you should have it from me. They are saying that {fact}.", "Keep your temper, now. The word is that {fact}."]
    voices:
      gruff: ["They're saying {fact}. Watch your back."]
      warm: ["Oh, my dear. It's all over the village that {fact}."]
  - occasion: good_turn
    lines: ["Give me the other end of that, before you do yourself a mischief.", "I made too much broth. You'd be doing me a kindness.", "Your latch was hanging off, so I've seen to it."]
    voices:
      gruff: ["Split your logs. Don't go on about it.", "Move. You're doing it wrong."]
      sly: ["These fell off a cart. Take them, and don't ask whose.", "No charge. Don't tell anybody, it would ruin me."]
      posh: ["I have sent round some coals. They were in my way.", "You will accept this shawl. It does not suit me."]
      timid: ["I darned these. I hope that's all right.", "I brought you some eggs. Only two broke."]
      pious: ["Two backs make a light load. Let me.", "I was passing with a loaf, and I think that I was meant to."]
  - occasion: much_obliged
    lines: ["I shan't forget this.", "There's not many would have troubled.", "Well, now. That's put the day right."]
    voices:
      gruff: ["Didn't ask. Thanks.", "/me grunts, and means it."]
      sly: ["And what do you want for it? Nothing? How unsettling."]
      posh: ["How very thoughtful. I shall mention it."]
      timid: ["For me? Are you sure?"]
  - occasion: wager
    lines: ["Six coins on one throw. Or are you afraid?", "My palm itches. Six coins says that I throw higher.", "One throw, six coins, and no hard feelings."]
    voices:
      gruff: ["Dice. Six coins. Sit."]
      sly: ["I hardly know the rules. Shall we say six coins, to teach me?", "You look lucky today. Six coins?"]
      posh: ["A small wager, to pass the time. Six, shall we say?"]
  - occasion: boast
    lines: ["I don't like to speak of it, but {fact}. Anybody would have done the same.", "Did I never tell you? {fact}, and with one shoe on."]
    voices:
      gruff: ["{fact}. No thanks for it, either."]
      posh: ["It is not generally known that {fact}. You may make it so."]
  - occasion: fence
    lines: ["It was my aunt's. What will you give me, and no questions?", "Found it in a ditch. What's it worth to you?", "I've no room for it at home. Make me an offer, quietly."]
    voices:
      gruff: ["Selling this. Don't ask."]
      sly: ["A family piece. I forget whose family."]
      timid: ["It's mine. I mean, it's for sale. It's mine and it's for sale."]
  - occasion: short_weight
    lines: ["Your order. Good measure, as always.", "There, and a little over, as it's you.", "It settles in the bag, you know."]
  - occasion: olive_branch
    lines: ["Life is short, and this is a small place. Shall we let it drop?", "I've forgotten what we fell out about. Have you?"]
    voices:
      gruff: ["Tired of it. Shake."]
      sly: ["This quarrel has stopped paying. Shall we wind it up?"]
      posh: ["I am prepared to regard the matter as closed."]
      pious: ["I have let the sun go down on it too often. Forgive me."]
  - occasion: clean_breast
    lines: ["I cannot sleep for it, so here it is. {fact}. There.", "Stop the music. {fact}, and I want it known."]
    voices:
      gruff: ["{fact}. Do what you like about it."]
      timid: ["Please don't all look at me. {fact}. I'm so sorry."]
      posh: ["I have a short statement to make. {fact}."]
