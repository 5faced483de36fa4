# What an NPC says on being told something of itself or its family. `{kin}` is `wife`, say; `{name}` is the other party.
phrases:
  - occasion: told_betrayed
    lines:
      - "My {kin}? With {name}? No. No, I'd have... All those evenings."
      - "Say that again. No, don't. My own {kin}, and {name}!"
    voices:
      gruff: ["My {kin}. And {name}. How long? No. Don't tell me."]
      posh: ["You are speaking of my {kin}. With {name}? I think that I should like to sit down."]
      timid: ["Not my {kin}. Oh, please. What has {name} got that... Oh."]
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
    lines: ["So it was {name}! And I never saw it coming.", "To me? What did I ever do to {name}?"]
    voices:
      gruff: ["So it's {name} I have to thank. Right."]
  - occasion: told_kin_doubt
    lines: ["My {kin}? I won't believe it. Why, what have you seen?", "Not my {kin}. No. I wish you hadn't said it."]
  - occasion: told_kin_cleared
    lines: ["It isn't so? And I believed it, of my own {kin}.", "Not true? Then I have wronged my {kin}, and all for talk."]
