# The big moments of the default schemes, in each voice. A rule says one with `phrase`.
phrases:
  - occasion: stricken
    lines: ["/me goes very still, and then very red.", "/me stares at the floor, and does not seem to hear anything."]
    voices:
      gruff: ["/me slowly closes one fist."]
      warm: ["/me tries to go on smiling, and cannot."]
      sly: ["/me goes on smiling, but only with the mouth."]
      posh: ["/me turns white about the lips."]
      timid: ["/me begins to tremble."]
  - occasion: storm_off
    lines: ["And everybody knowing but me, I suppose. We shall see about that.", "I want to hear it said to my face."]
    voices:
      gruff: ["Somebody mind things. I've a call to pay."]
      warm: ["I'm not going to cry. I'm going to go and shout, and then I'm going to cry."]
      sly: ["I believe I shall go and close an account."]
      posh: ["There will be no scene. There will be a short announcement."]
      timid: ["I'm going to say something. I am. This time I am."]
      pious: ["There is a time to keep silence. This is not it."]
  - occasion: turn_out
    lines: ["You and {lover}! Did you think I would never hear of it? We are finished.", "Don't. I know about {lover}. It's over between us."]
    voices:
      gruff: ["I know about {lover}. We're done."]
      warm: ["I'd have forgiven you anything, and you picked {lover}. It's over."]
      sly: ["Let {lover} pay for your keep. I have done so long enough. We are finished."]
      posh: ["I know about {lover}. You will oblige me by considering this marriage at an end."]
      timid: ["It's {lover}, isn't it? No, don't touch me. I can't stay married to you."]
      pious: ["You broke your vow with {lover}. I will pray for you, but not under the same roof."]
  - occasion: turned_out_guilty
    lines: ["It took you long enough to notice me.", "I'm sorry you heard it like that. I can't say that I'm sorry."]
    voices:
      gruff: ["Well. Now you know."]
      warm: ["I was lonely. I was lonely with you in the room."]
  - occasion: turned_out_wronged
    lines: ["Who has been telling you such things?", "All these years, and you take their word before you ask for mine?"]
    voices:
      gruff: ["It's a lie. Give me the name of who told it."]
      warm: ["But it isn't true! Look at me. You know my face, look at it!"]
      posh: ["I shall not stoop to deny it. You will be very sorry, and I shall not be at home."]
  - occasion: take_back
    lines: ["I listened to talk, and I have been a fool. Come home.", "It wasn't true, and I should have known it wasn't. Come home."]
    voices:
      gruff: ["I was wrong. Won't say it twice. Come home."]
      sly: ["I was sold a bad story, and I paid you for it. Come home."]
      posh: ["It appears that I was misinformed. The house is very large. Do come home."]
  - occasion: threatened
    lines: ["You wouldn't dare. Would you?", "I've done nothing to you, {you}. Let me by."]
    voices:
      gruff: ["Try it. Bring a friend to carry you home."]
      warm: ["What a horrid thing to say. Look, you've made my hands shake."]
      sly: ["Things happen to all sorts of people, {you}. I'd bear that in mind."]
      posh: ["I have been threatened by persons of quality. Stand aside."]
      timid: ["Please don't. Whatever it is, I'm sorry."]
      pious: ["I am in better hands than yours, {you}."]
      soldierly: ["That's going in the book, word for word."]
  - occasion: cowed
    lines:
      - "Good day to you, {you}. I was just going. Unless you'd sooner I stayed."
      - "I've said nothing about you, {you}. Whatever you've heard, it wasn't me."
      - "I don't want what the others got, {you}."
      - "/me stops in the middle of a breath, and keeps both hands in plain sight."
      - "/me counts the steps to the way out, and does not like the answer."
    voices:
      gruff: ["No quarrel with you, {you}. Want that understood.", "/me sees who it is, and for once has nothing to say."]
      warm: ["Oh! {you}. How well you look. I was only saying so. To everybody.", "/me smiles, and the smile will not keep still."]
      sly: ["I've always spoken well of you, {you}. I can get witnesses.", "/me moves so as to have nobody behind."]
      posh: ["Ah. {you}. Pray do not let me detain you.", "/me begins to look haughty, and thinks better of it."]
      timid: ["I'm not looking at you, {you}. I wasn't. I'm sorry.", "/me tries very hard to be furniture."]
      pious: ["I pray for you, {you}. From a distance, as a rule.", "/me says something short to heaven."]
  - occasion: cowed_by_abuse
    lines: ["I know what you can do, {you}. You needn't show me.", "Yes. Whatever you say. Only let me be."]
    voices:
      gruff: ["Heard you. Know you mean it, too."]
      warm: ["Please, {you}. There are people who need me in one piece."]
      sly: ["From anybody else, I'd call that talk. What would you like?"]
      posh: ["Quite so. I am sure that I have been at fault. Do tell me how."]
      timid: ["Not me. Oh, not me, please. I'll be so quiet."]
      pious: ["I had thought that I was ready to be a martyr. I find that I am not."]
  - occasion: call_liar
    lines: ["So you are telling people that {fact}? Say it to my face!", "I hear that {fact}. I hear it from you. Well?"]
    voices:
      gruff: ["{fact}, is it? Say it again. Slowly."]
      warm: ["How could you go round saying that {fact}? I've had you at my table!"]
      sly: ["I'm told that {fact}. Do go on. I love to learn about myself."]
      posh: ["You have been heard to say that {fact}. You will now be heard to withdraw it."]
      timid: ["You've been saying that {fact}. It isn't true, and I want you to stop."]
      pious: ["You have borne false witness, that {fact}. I have come to hear you repent."]
  - occasion: called_liar
    lines: ["I only said what everybody is thinking.", "If the cap fits.", "/me finds something to study on the ground."]
    voices:
      gruff: ["Said it. Not sorry."]
      warm: ["I only told one or two people, and I told them not to repeat it!"]
      sly: ["I may have wondered aloud. Is wondering against the law?"]
      posh: ["I do not recall the conversation, and I stand by it."]
      timid: ["I didn't start it. I only heard it. Please don't shout."]
  - occasion: break_news
    lines: ["Somebody has to tell you, and I would want to be told. {fact}.", "You'll hear it anyway, so hear it from me. {fact}."]
    voices:
      gruff: ["No good way to say it. {fact}."]
      warm: ["Sit down, my dear, and give me your hand. {fact}."]
      sly: ["I'd hate you to be the last to know. {fact}."]
      posh: ["It is my painful duty to inform you that {fact}."]
      timid: ["Don't be angry with me. Only, {fact}."]
      pious: ["I have prayed over whether to tell you. {fact}."]
  - occasion: beg_loan
    lines: ["Could you see your way to ten coins? Only until market day."]
    voices:
      gruff: ["Need ten coins. Till market day. Don't make me ask twice."]
      warm: ["I hate to ask, I really do. Ten coins, just until market day?"]
      sly: ["How would you like to be owed ten coins by somebody with prospects?"]
      posh: ["I find myself briefly without ten coins. Until market day, naturally."]
      timid: ["You can say no. It's ten coins. Only until market day."]
  - occasion: dun
    lines: ["You owe me, and I have been patient long enough."]
    voices:
      gruff: ["My money. Now."]
      warm: ["I don't like to mention it, but I do need that money back."]
      sly: ["I was looking through my book, and there you were. Still."]
      posh: ["There is a sum outstanding. I had hoped not to have to know about it."]
      timid: ["It's about the money. Sorry. It's only that it was mine."]
  - occasion: put_off
    lines: ["Next week. I have told you, next week."]
    voices:
      gruff: ["Haven't got it. Shouting won't make it."]
      warm: ["Oh, I know, I know, I think of it every night. Next week?"]
      sly: ["It's as good as in your hand. Next week it will be better."]
      posh: ["My affairs are being arranged. You will be written to."]
      timid: ["I nearly had it. Next week, I promise."]
