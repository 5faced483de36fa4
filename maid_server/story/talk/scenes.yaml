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
