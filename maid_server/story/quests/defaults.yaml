# A world adds quests, or replaces one by using its id.
quests:
  - {quest_id: bounty, concept: pattern, givers: [guard, dutiful], kills: 2, coins: 10, coins_per_health: 0.5}

predicates:
  - predicate_id: offers_reward
    says: "{subject} {is} offering a reward for {object}"
    denies: "{subject} {is} no longer offering a reward for {object}"
    object: person
    importance: 0.7
    ttl_seconds: 14400
  - predicate_id: earned_reward
    says: "{subject} rid {object} of {other}"
    denies: "{subject} did not rid {object} of {other}"
    object: person
    victim: object
    importance: 0.95
    valence: 1
    ttl_seconds: 14400

phrases:
  - occasion: quest_offer
    lines:
      - "{you}, I need someone to {task}, and I'll pay {reward}. Do you accept?"
      - "This can't go on. There's {reward} for whoever will {task}. Will you accept, {you}?"
  - occasion: quest_accepted
    lines:
      - "Good. Deal with {foe} where people can see it done, and then come back to me."
      - "Then we have a bargain. Have someone by to see you deal with {foe}, and come back for your pay."
  - occasion: quest_doubted
    lines:
      - "I've heard nothing that I'd trust about {foe}. If it's done, tell me that you did it, or send me a witness."
  - occasion: quest_paid
    lines:
      - "So that's the end of {foe}. Here's what I promised, {you}, and my thanks."
      - "You've earned this, {you}. I'll sleep the better for it."
