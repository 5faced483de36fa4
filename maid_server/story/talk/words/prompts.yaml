# What a language model is told, and the patterns by which its replies are checked. docs/voices.md explains each use.

# A remark around the rules' answer.
remark:
  rules: >-
    Reply with one short spoken remark in your own manner, in simple everyday words and the present tense.
    Speak only of yourself, your listener, the weather or the moment. Mention no other person and no place,
    state no fact, and say neither yes nor no.
  mark: " Then write [ANSWER], which the game replaces with your real answer."
  example_cues: ["May I ask you something?", "Who broke the window?", "Is it true what they say?"]
  # By the least confidence that earns each.
  sureness:
    0.75: You are sure that
    0.5: You believe that
    0.0: You've heard rumors that
    -0.499: You doubt that
    -1.0: You deny that
  feelings:
    HOSTILE: whom you hate
    UNFRIENDLY: whom you dislike
    NEUTRAL: whom you hardly know
    FRIENDLY: whom you like
    CLOSE: a close friend
  moods: {positive: cheerful, neutral: calm, strained: strained}

# The shapes of remark that a model is held to, on a server that takes a JSON Schema. Held only to the vocabulary, a
# small model that wants to answer the question strings permitted words into nonsense. A frame leaves it a choice of
# words, and is a sentence whichever it picks.
frames:
  - "{opening}, I'm {very}?{feeling} today{friend}?[.]"
  - "{opening}, what a {fine} {matter}{friend}?[.!]"
  - "That's a {fine} {matter}{friend}?[.]"
  - "It's a {long} {time}{friend}?[.]"
  - "I'm always glad of {company}{friend}?[.]"
  - "I do love {company}{friend}?[.!]"
  - "Let me {pause}{friend}?[.]"
  - "{opening}, let me {pause}[.]"
  - "{request}{friend}?[.]"
  - "{opening}, my poor {bones}[.!]"
  - "{opening}, since you ask{friend}?[.]"
  - "I can spare a moment{friend}?[.]"
frame_words:
  opening: (Ah|Oh|Well|Well now|Hm|Goodness|Bless you|Hush now|Come now|Dear me|Alas|Ha|Bah)
  very: (so |very |a little |rather |terribly )
  feeling: (glad|tired|weary|busy|hungry|thirsty|cold|warm|curious|uneasy|cheerful|sleepy|content|worried)
  fine: (fine|fair|good|strange|sad|bold|hard|curious|sorry|pretty|serious|grim|merry)
  matter: (question|matter|business|thing to ask|subject|world)
  long: (long|slow|busy|quiet|cold|warm|fine|dull|hard|lovely|dreary|peaceful)
  time: (day|morning|evening|week|season)
  company: (company|a chat|a good gossip|a friendly face|a rest|a quiet moment|a good question)
  pause: (think|see|catch my breath|gather my wits|wipe my hands|rest my feet)
  request: (Come closer|Lean closer|Listen well|Sit a while|Keep your voice down|Lend me your ear|Bear with me)
  bones: (feet|bones|knees|hands|eyes|shoulders)
  friend: (, friend|, dear|, stranger|, neighbour|, my child|, traveller)

# Regular expressions for the check on a remark, beside vocabulary.txt.
grounding:
  # Calling the listener something, where {name} is their own name. It is allowed.
  address: '(?:^|(?<=[,.!?] )|(?<=hello )|(?<=greetings ))(?:(?:my|dear|good|young|old|little) )*(?:friend|stranger|travell?er|child|dearie|darling|sir|madam|neighbou?r|lad|lass|mate|one|{name})(?=[,.!?]|$)'
  # Allowed, though they have a word that is not.
  idioms:
    - \bnot (?:so |too )?bad
    - \bno (?:trouble|bother|hurry|rush|worries)
    - \bnever mind
    - \bcan(?:'t|not) complain
    - \b(?:don't|do not) (?:worry|fret|mind|be shy)
    - \byou know(?=[,.!?])
    - \ba pleasure to (?:meet|see) you
  # What harmless words can still assert: "It is you", "I do", "I think so", "Certainly", "I am making that up".
  assertions:
    - \b(?:it|that|this)(?:'s| is| \w+ be) (?:\w+ )?(?:me|you|i|us|we|mine|yours|myself|yourself)\b
    - '\b(?:i|you|we|it|that|there)(?: \w+ly)? (?:am|are|is|do|does|have|has|will|would|can|could|might|may){clause_end}'
    - \b(?:think|suppose|expect|afraid|say|seems?|hear|quite|just|is|it's|that's|very much) so{clause_end}
    - '(?:^|[,.!?;:] )(?:me|you|myself|yourself|us|always|often|quite|both|all|(?!really)\w+ly)(?:, \w+)?[.!]'
    - \b(?:i|you|we)(?:'ve| have| has) (?:been|come|met|put|let|run)\b
    - \b(?:you|i|we)(?:'re|'m| are| am) (?:the|behind)\b
    - \b(?:make|making) (?:\w+ )?up\b
  clause_end: '(?: (?:too|also|now|so|again|today|always|often|myself|yourself|dear|love))*(?:[,.!?;:]|$)'

# Putting a whole line in other words.
rewording:
  instruction: >-
    Say each line again in your own manner, with the same meaning. Keep every name, number and {slot} exactly as it
    is. Be as sure or unsure as the line is. Add no fact. Reply with the line alone.
  examples:
    "I was there when {fact}.": "{fact}, and right in front of me, too."
    "For {place}, go {way}.": "It's {place} you want? Then go {way}."
    "I heard from {source} that {fact}.": "Well now, {source} was telling me that {fact}."
    "Odo says that Petra took 3 hens, but I doubt it.": "Odo will have it that Petra took 3 hens. I doubt it, myself."
  # Kinds of word that must be the same in both lines, by the reason for refusing one.
  kept_exactly:
    changed a number: \b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|hundred|twice)\b
    changed the way: \b(?:north|south|east|west)\w*
  # Kinds that must be in both lines or in neither.
  kept_in_kind:
    changed a denial: n't\b|\b(?:not|no|never|nothing|nobody|none|cannot|deny|lie|lying|wrong|false)\b
    changed how sure it is: \b(?:rumou?rs?|hearsay|doubts?|perhaps|maybe|might|may|likely|think|notion|reckon|suppose|vague)\b
    changed how it knows: \b(?:saw|seen|watched|witnessed|eyes)\b
    invented a past: \b(?:ago|remember|once|years?|yesterday|used to|when i was|last (?:night|week))\b

# Saying what a line means, when the rules cannot read it.
paraphrase:
  instruction: >-
    A player has typed a line to a villager. Say what it means, as JSON with the fields kind, doer, deed and target.
    Use only the choices given, and "unknown" for any field that none of them fits.
  examples:
    Odo laid Petra out cold: {kind: states, doer: Odo, deed: attacked, target: Petra}
    which rascal had away the bell: {kind: asks who, doer: unknown, deed: stole, target: the bell}
    Odo has a fine pair of ears: {kind: unknown, doer: Odo, deed: unknown, target: unknown}
  # Each kind of line, in words that the rules can read. {name} is the doer, or else the target.
  kinds:
    states: "{doer} {deed} {target}"
    denies: it is not true that {doer} {deed} {target}
    asks whether: is it true that {doer} {deed} {target}?
    asks who: who {deed} {target}?
    asks where: where is {name}?
    asks opinion: what do you think of {name}?
    asks about: what do you know about {name}?
    unknown: unknown
