# A world replaces any of these by using its id.
items:
  - item_id: whisper_gem
    name: a smoky gem
    keywords: [stone]
    tags: [gem]
    description: No bigger than a barleycorn. Held to the ear, it sounds like a crowded room a long way off.
  - item_id: gem_ring
    name: a plain ring
    tags: [ring]
    slot: finger
    value: 1
    description: A thin band with one setting, of a kind that nobody looks at twice.

predicates:
  - predicate_id: found_gem_on
    says: "{subject} found a gem on {object}"
    denies: "{subject} did not find a gem on {object}"
    object: person
    importance: 0.7
    ttl_seconds: 7200
    visible: true
  - predicate_id: cuts_gems
    says: "{subject} cut{s} gems that can change a mind"
    denies: "{subject} {does} not cut gems"
    object: none
    importance: 0.3
    ttl_seconds: 3600

phrases:
  - occasion: gem_first
    lines:
      - "So you can carry a tale, {you}. But who believes a stranger? With this, a villager will tell it for you."
  - occasion: gem_another
    lines:
      - "I have cut this for you, {you}. Put it where it will do some good, or some harm."
      - "Here is a stone for you, {you}. Mind whose finger it ends up on."
  - occasion: gem_refused
    lines:
      - "I've heard about those stones, {you}. Have it back."
      - "No. Take it back. I'd have that from a dear friend, and nobody else."

lessons:
  - lesson_id: ask
    text: "Everything here runs on rumour. You will find {gossip} {gossip_where}: 'ask {gossip} about news'."
    alone: "Everything here runs on rumour. Find someone who is awake, and 'ask NAME about news'."
  - lesson_id: read
    text: "That is your first story. Type 'journal' to see what you know, and how you know it."
  - lesson_id: errand
    text: "{lead} To hear about it, 'talk {giver}'."
  - lesson_id: finish
    text: "You have an errand in hand. 'errands' shows its next step."
  - lesson_id: tell
    text: "Now pass something on, to anyone: 'tell NAME about 1' for a journal entry. Or make something up, such as 'tell NAME that I helped {mentor}', and hope that it is not found out."
    alone: "Now pass something on: 'tell NAME about 1' for a journal entry. Or make something up, such as 'tell NAME that I helped SOMEONE', and hope that it is not found out."
  - lesson_id: gem
    text: "You can make people believe things, and {mentor} has something for those who can. Look for {mentor} {where}."
    alone: "You have started a rumour, and that does not go unnoticed. Wait a moment."
  - lesson_id: link
    text: "A bare gem is soon noticed, so hide it: 'set gem in ring'. Then make it answer to you: 'link gem'."
  - lesson_id: host
    text: "The gem needs a host. A close friend takes the ring as a gift, and somebody whose secret you know can be made to: 'help blackmail'. Force is a crime, so pick a villager who is alone and no guard: 'subdue NAME', then 'give ring to NAME'."
  - lesson_id: scry
    text: "If you are holding them, keep hold. Look inside: 'scry {host}'. It works from anywhere."
  - lesson_id: alter
    text: "{host} remembers a wrong of yours, and will report it. Leave none: 'alter {host} forced to NAME gave the ring to you', or just 'erase {host} forced'. If they twisted free at first, 'erase {host} attacked' too."
  - lesson_id: plant
    text: "You can safely 'release {host}'. Now start a rumour of your own. Try it for nothing with 'predict plant {host} that I rescued you', and then do it: 'plant {host} that I rescued you'."
  - lesson_id: compel
    text: "Send the story round the village: 'compel {host}'. A captive must be let go first."
  - lesson_id: end
    text: "That is the whole art. Watch your name grow with 'notoriety', look for real work with 'errands', and see 'help gems' for the rest."
