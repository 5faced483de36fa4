# What an NPC says on being told something of itself or its family. `{kin}` is `wife`, say; `{name}` is the other party.
phrases:
  - occasion: told_betrayed
    lines:
      - "My {kin}? With {name}? No. No, I'd have... All those evenings."
      - "Say that again. No, don't. My own {kin}, and {name}!"
      - "{name}. And I have been civil to {name}."
    voices:
      gruff: ["My {kin}. And {name}. How long? No. Don't tell me.", "{name}. Right. I'll be wanting my coat."]
      posh: ["You are speaking of my {kin}. With {name}? I think that I should like to sit down.", "{name}! One could have borne almost anybody else."]
      timid: ["Not my {kin}. Oh, please. What has {name} got that... Oh.", "I always thought it was too good to last. Is it really {name}?"]
      sly: ["My {kin} and {name}. And I pride myself on knowing when I'm being robbed.", "{name}. I keep count of everything, and I never counted that."]
      warm: ["My {kin}? But I warmed the bed only last night. Oh, not {name}.", "Don't be silly, dear, my {kin} wouldn't... {name}? Oh. Oh, I see."]
      pious: ["We made our vows before heaven. Did {name} not hear them?"]
  - occasion: told_replaced
    lines: ["{name}? Already? My side of the bed is hardly cold.", "It's nothing to me now. {name}. Of all people, {name}."]
    voices:
      gruff: ["{name} is welcome. ...How long has that been going on?"]
      posh: ["It is no longer any concern of mine. {name}, did you say? How very like them both."]
  - occasion: told_jilted
    lines: ["{name}? But I thought... No. It doesn't matter what I thought.", "With {name}. I see. Would you excuse me? There's something in my eye."]
    voices:
      gruff: ["{name}. Good luck to them. ...Say that again.", "Why tell me? It's nothing to me. {name}. Nothing at all."]
      timid: ["Oh. {name}. That's, that's nice for them. I'm not crying, it's the dust.", "Not {name}. I'd saved up so many things to say."]
  - occasion: told_rival
    lines: ["{name} had better find somebody else to sigh over.", "Oh, is that so? And has {name} had any encouragement?"]
  - occasion: told_loved
    lines: ["{name}? Me? Oh dear. I never meant to give that idea.", "With me? {name}? I shan't know where to look."]
    voices:
      gruff: ["{name}? With me? Needs a lie down."]
  - occasion: told_loved_back
    lines: ["{name} said that? In those words? Tell me the words.", "Hush, somebody will hear. ...Does {name} really?"]
    voices:
      gruff: ["{name} does? That's... Hm. Warm out, isn't it?"]
  - occasion: told_kin_courting
    lines: ["My {kin} and {name}? And I'm the last to be told!", "{name}, is it? So that's what has got into my {kin}."]
  - occasion: told_grief
    lines: ["What did you say?", "No. You've got the wrong name."]
  - occasion: told_grave
    lines: ["Oh, no. Has anybody told the family?", "That's dreadful. And so sudden."]
  - occasion: told_kin_shamed
    lines: ["My own {kin}? How am I to hold up my head?", "That's my {kin} you're speaking of. Who else have you told?"]
    voices:
      gruff: ["My {kin} did that? There'll be words at home."]
  - occasion: told_kin_praised
    lines: ["That's my {kin}, you know! And never a word of it at home.", "My {kin} did? Tell me again, slowly."]
  - occasion: told_kin_wronged
    lines: ["My {kin}! And {name} is walking about free?", "To my {kin}? Then {name} has me to reckon with."]
    voices:
      timid: ["Oh, my poor {kin}. And I was nowhere near."]
  - occasion: told_wronged
    lines: ["{name} did that? To me?", "Say that again, slowly. {name}?"]
    voices:
      gruff: ["So it's {name} I have to thank. Right."]
  - occasion: told_kin_doubt
    lines: ["My {kin}? I won't believe it. Why, what have you seen?", "Not my {kin}. No. I wish you hadn't said it.", "That's a cruel thing to say of my {kin}, if it isn't so."]
  - occasion: told_kin_cleared
    lines: ["It isn't so? And I believed it, of my own {kin}.", "Not true? Then I have wronged my {kin}, and all for talk."]
