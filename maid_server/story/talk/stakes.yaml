# A belief, when it touches the teller or the hearer. Those that end in _told are believed hearsay, and name the source.
phrases:
  - occasion: fact_shared
    lines: ["As you know, {fact}. I saw it too.", "I needn't tell you that {fact}. I was there myself."]
    voices:
      gruff: ["{fact}, as you know. Saw it too."]
      posh: ["You are aware that {fact}. I witnessed it myself."]
  - occasion: fact_between_us
    lines: ["{fact}, as you know.", "You'll remember that {fact}."]
  - occasion: fact_suffered
    lines:
      - "{fact}, and I'm not over it."
      - "{fact}. What did I ever do to deserve that?"
      - "{fact}. I keep going over it."
    voices:
      gruff: ["{fact}. I'm not done with that.", "{fact}. Won't happen twice."]
      warm: ["{fact}! Me! I could weep.", "{fact}, and I'd have given the shawl off my back."]
      pious: ["{fact}. I am trying to bear it meekly.", "{fact}. It is a hard thing to forgive."]
      sly: ["{fact}. Me, of all people. It's in the ledger.", "{fact}, and I don't care for being on that end of it."]
      posh: ["{fact}. I have never been so used.", "{fact}, and I expect something to be done."]
      timid: ["{fact}. I still jump at every noise.", "{fact}. Why me? I keep out of everybody's way."]
  - occasion: fact_parted
    lines:
      - "{fact}. I still lay two places."
      - "{fact}. It's the quiet that I can't get used to."
      - "{fact}. I'd rather you had it from me."
    voices:
      gruff: ["{fact}. Leave it there.", "{fact}. House is cold."]
      posh: ["{fact}. I am perfectly well. Kindly stop looking at me.", "{fact}. One had not expected to mind so much."]
  - occasion: fact_grief
    lines:
      - "{fact}. I know it, and I still can't make it true."
      - "{fact}. I see it whenever I shut my eyes."
      - "{fact}. There. I've said it aloud."
    voices:
      gruff: ["{fact}. I know it. Give me a minute.", "{fact}. Should have been me."]
      pious: ["{fact}. I know it, and no prayer will come.", "{fact}. I have asked why, and had no answer."]
  - occasion: fact_grief_told
    lines:
      - "I heard from {source} that {fact}. I believe it, and I'd give anything not to."
      - "It was {source} who told me that {fact}. I don't remember the rest of that day."
      - "{source} told me that {fact}. And I was off somewhere, thinking about dinner."
    voices:
      gruff: ["Heard from {source} that {fact}. I believe it. Can't talk about it.", "{source} told me {fact}. I should have been there."]
  - occasion: fact_grave
    lines: ["{fact}. I know it for a fact, and I wish I didn't.", "It's a bad business, but it's certain: {fact}."]
  - occasion: fact_grave_told
    lines:
      - "I heard from {source} that {fact}. I'm afraid it's true."
      - "It's bad news, and I believe it. {source} tells me that {fact}."
      - "{source} told me that {fact}. It could have been any of us."
  - occasion: fact_betrayed
    lines: ["{fact}. I know it, and I know what that makes me.", "{fact}. All those years, and I had to find it out for myself."]
  - occasion: fact_betrayed_told
    lines:
      - "I had to hear it from {source} that {fact}. I believe it. It explains so much."
      - "{source} told me that {fact}. And there was I, keeping supper warm."
      - "I heard from {source} that {fact}. I suppose I was the last to know."
    voices:
      gruff: ["Heard from {source} that {fact}. I believe it. Fool that I've been.", "{source} told me {fact}. Under my own roof, for all I know."]
      posh:
        - "I had to learn from {source} that {fact}. I believe it, and I shall never hold my head up again."
        - "{source} tells me that {fact}. I gave that marriage my best years."
  - occasion: fact_yours_sore
    lines: ["You told me that {fact}. I can think of nothing else.", "It was you who told me that {fact}. I wish you had held your tongue."]
  - occasion: sympathy
    lines: ["I'm sorry for your trouble.", "You'll know this better than I do.", "That was hard on you."]
    voices:
      gruff: ["Bad luck, that.", "You'd know best."]
      warm: ["You poor thing.", "I was so sorry, dear."]
      sly: ["My condolences.", "No news to you, I'm afraid."]
      posh: ["You have my sympathy."]

  # To the face of one who has done wrong.
  - occasion: charge
    lines: ["{fact}. What have you to say for yourself?", "{fact}. Did you think it wouldn't come out?"]
    voices:
      gruff: ["{fact}. Don't think I don't know.", "{fact}. I'll be watching."]
      posh: ["It has come to my notice that {fact}. Have you no shame?"]
      sly: ["{fact}. I thought you'd like to know that I know."]
  - occasion: reproach
    lines: ["{fact}, and you can walk in here as if it were nothing?", "I lay awake last night, {you}. {fact}. I hope it was worth it."]
    voices:
      gruff: ["{fact}. I've not forgotten."]
      timid: ["{fact}. I feel sick whenever I hear your step."]
      sly: ["{fact}. It's still on the slate, {you}, and gathering interest."]
      posh: ["{fact}, and you have the face to come near me."]
      warm: ["{fact}. And I was so ready to like you."]
  - occasion: reproach_tale
    lines: ["It was you who put it about that {fact}. It wasn't true. Did you think what it would do?", "That tale that {fact}. It began with you, {you}. Why?"]
    voices:
      gruff: ["That lie that {fact}. Yours, wasn't it?"]
      timid: ["It was you that said {fact}. It wasn't so. What did we ever do to you?"]
      sly: ["That story that {fact}. I traced it back, {you}, and there you were."]
      posh: ["I understand that we have you to thank for the fiction that {fact}."]
      warm: ["You said that {fact}, and there wasn't a word of truth in it. How could you, {you}?"]
