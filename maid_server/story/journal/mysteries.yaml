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
  - occasion: confession_want
    lines:
      - "I've nothing against {victim}. I was short, and it was there."
      - "I told myself that {victim} would never miss it."
      - "I meant to make it good to {victim}, once I was straight."
  - occasion: confession_spite
    lines:
      - "You don't know what I've had to swallow from {victim}."
      - "{victim} had it coming, and I'm only sorry to be caught."
      - "I wanted {victim} to have one bad day, after all of mine."
