"""The shapes of remark that a model is held to, on a server that takes a JSON Schema.

Held only to the vocabulary, a small model that wants to answer the question strings permitted words into nonsense. A
frame leaves it a choice of words, and is a sentence whichever it picks.
"""

from typing import Final

WORDS: Final = {
    "opening": "Ah|Oh|Well|Well now|Hm|Goodness|Bless you|Hush now|Come now|Dear me|Alas|Ha|Bah",
    "very": "so |very |a little |rather |terribly ",
    "feeling": "glad|tired|weary|busy|hungry|thirsty|cold|warm|curious|uneasy|cheerful|sleepy|content|worried",
    "fine": "fine|fair|good|strange|sad|bold|hard|curious|sorry|pretty|serious|grim|merry",
    "matter": "question|matter|business|thing to ask|subject|world",
    "long": "long|slow|busy|quiet|cold|warm|fine|dull|hard|lovely|dreary|peaceful",
    "time": "day|morning|evening|week|season",
    "company": "company|a chat|a good gossip|a friendly face|a rest|a quiet moment|a good question",
    "pause": "think|see|catch my breath|gather my wits|wipe my hands|rest my feet",
    "request": "Come closer|Lean closer|Listen well|Sit a while|Keep your voice down|Lend me your ear|Bear with me",
    "bones": "feet|bones|knees|hands|eyes|shoulders",
    "friend": ", friend|, dear|, stranger|, neighbour|, my child|, traveller",
}
FRAMES: Final = (
    "{opening}, I'm {very}?{feeling} today{friend}?[.]",
    "{opening}, what a {fine} {matter}{friend}?[.!]",
    "That's a {fine} {matter}{friend}?[.]",
    "It's a {long} {time}{friend}?[.]",
    "I'm always glad of {company}{friend}?[.]",
    "I do love {company}{friend}?[.!]",
    "Let me {pause}{friend}?[.]",
    "{opening}, let me {pause}[.]",
    "{request}{friend}?[.]",
    "{opening}, my poor {bones}[.!]",
    "{opening}, since you ask{friend}?[.]",
    "I can spare a moment{friend}?[.]",
)

_CHOICES = {name: f"({words})" for name, words in WORDS.items()}
REMARK_SCHEMA: Final = {
    "type": "string",
    "pattern": "^(" + "|".join(frame.format(**_CHOICES) for frame in FRAMES) + ")$",
}
