# What villagers say when questioned about a mystery, and when faced with a lie.

phrases:
  - occasion: statement_saw
    lines: ["I saw {who} {places}.", "{who}? {places}, to my own knowledge.", "I can put {who} {places}."]
  - occasion: statement_missed
    lines:
      - "{who} was not at {place} all that time, whatever you've been told."
      - "If {who} says {place} from first to last, that's not how I remember it."
  - occasion: statement_nothing
    lines: ["I saw nobody that you'd care about.", "Nothing came my way that would help you.", "That's all I can tell you."]
  - occasion: statement_company
    lines: ["Ask {who}, if you doubt me.", "{who} will tell you the same.", "Try {who}. I've nothing to hide."]
  - occasion: statement_alone
    lines: ["I saw nobody, so you'll have to take my word.", "There's nobody to say so but me."]

  - occasion: lie_brazened
    lines:
      - "That's {witness}'s word against mine. Find another who says so."
      - "{witness} says so? One pair of eyes. Come back when you have two."
    voices:
      gruff: ["{witness} needs spectacles. Got anything else?"]
      sly: ["{witness} saw somebody like me, I'm sure. I have one of those faces. Is that all that you've brought?"]
      posh: ["You would set the word of {witness} against mine? How brave."]
      rustic: ["One crow don't make a rookery, and {witness} is one crow."]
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
      - "Very well, {witness} is right, and I was somewhere that I'm not proud of. But this one you can't lay at my door."
      - "So I lied. I had my reasons, and they're nothing to do with this. Look elsewhere."
  - occasion: confession
    lines:
      - "{witness} told you that? Then it's no use. It was me."
      - "I never thought that {witness} had noticed. Yes. Yes, I did it."
      - "Keep your voice down. {witness} has it right, and you've guessed the rest. I did it."
      - "I've hardly slept. I knew that {witness} would say something. It was me."
    voices:
      gruff: ["{witness} has eyes, then. Fine. It was me.", "Damn {witness}. Yes. I did it."]
      warm: ["Oh, I never could tell a fib, and now {witness} has caught me in one. It was me, my dear."]
      pious: ["I have prayed that somebody would ask me twice. {witness} speaks the truth. The sin is mine."]
      sly: ["{witness}. There's always somebody at a window. Very well: my work, and rather neat until now.", "I'd allowed for everybody but {witness}. Yes, it was me."]
      posh: ["I shall not bandy words with {witness}. It was I."]
      timid: ["{witness} saw? Oh no. Oh no. It was me. I'm sorry. It was me."]
      rustic: ["No use shutting the gate, now {witness} has seen the cow. It were me."]
  - occasion: confessed_already
    lines: ["You know that I did. Don't make me say it twice.", "I've told you so, and I'll not take it back."]
  - occasion: search_confessed
    lines: ["Look, then. I've told you the worst already."]
