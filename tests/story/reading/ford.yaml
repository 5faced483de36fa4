# A still hamlet. Hilda, alone in the first room, is the one who is spoken to.
world: {name: Alder Ford, start_room: tavern, start_time: "14:00"}

rooms:
  - {room_id: tavern, name: The Otter, tags: [food], exits: {north: common}}
  - {room_id: common, name: The Common, exits: {south: tavern, east: kiln, west: weir, north: church}}
  - {room_id: kiln, name: The Kiln, exits: {west: common}}
  - {room_id: weir, name: The Weir, exits: {east: common}}
  - {room_id: church, name: The Church, exits: {south: common}}

items:
  - {item_id: brooch, name: a jet brooch, room: weir}
  - {item_id: flute, name: a bone flute, room: kiln}
  - {item_id: eel, name: an eel, room: weir, count: 3}
  - {item_id: mask, name: a straw mask, disguise: a masked figure, room: church}
  - {item_id: stew, name: a bowl of stew, value: 4}
  - {item_id: mead, name: a cup of mead, value: 6}
  - {item_id: jug, name: a jug, value: 9}

archetypes:
  - {archetype_id: still, autonomous: false, gossip_tendency: 0, voice: plain, traits: [soft shoes]}

npcs:
  - {npc_id: hilda, name: Hilda Marl, title: the innkeeper, pronoun: she, archetype: still, room: tavern,
     shop: {wares: {stew: 2, mead: 2}, markup: 1}}
  - {npc_id: bert, name: Bert Marl, title: the eel catcher, pronoun: he, archetype: still, room: weir}
  - {npc_id: ivy, name: Ivy Marl, title: the goose girl, pronoun: she, archetype: still, room: common}
  - {npc_id: cuthbert, name: Cuthbert Slake, title: the potter, pronoun: he, archetype: still, room: kiln,
     shop: {wares: {jug: 2}}, traits: [hobnailed boots, a stoop]}
  - {npc_id: wat, name: Wat Slake, title: the kiln boy, pronoun: he, archetype: still, room: kiln}
  - {npc_id: edmund, name: Edmund Pike, title: the parson, pronoun: he, archetype: still, room: church,
     traits: [sooty hands], keywords: [the potter's confessor]}
  - {npc_id: nessa, name: Nessa Crow, title: the tinker, pronoun: she, archetype: still, room: common}
  - {npc_id: boar, name: a wild boar, kind: monster, pronoun: it, autonomous: false, room: weir}

relationships:
  - {from: hilda, to: bert, friendliness: 70, kin: husband}
  - {from: hilda, to: ivy, friendliness: 70, kin: daughter}
  - {from: hilda, to: edmund, friendliness: 90}
  - {from: hilda, to: nessa, friendliness: -90}
  - {from: cuthbert, to: wat, friendliness: 40, kin: son}

predicates:
  - {predicate_id: cursed, object: person, phrases: [cursed], valence: -0.6}
  - {predicate_id: glamoured, object: person, phrases: [zindled], says: "{subject} zindled {object}"}

language:
  talked_of:
    - {name: the dragon, kind: person, keywords: [wyrm]}
    - {name: the bridge fund}
  spellings: {wha: who}
  forms: {strike: [strake]}
  kin: {gudeman: [husband]}
  deeds:
    stole: {say: ["magpied | had {object} away"]}
  asks:
    news: [what stirs]

knowledge:
  - {npc: hilda, subject: nessa, predicate: stole, object: brooch, other: edmund, place: church}
  - {npc: hilda, subject: wat, predicate: attacked, object: bert, place: weir}
  - {npc: hilda, subject: bert, predicate: attacked, object: cuthbert, place: kiln, confidence: 0.7}
  - {npc: hilda, subject: edmund, predicate: rescued, object: ivy, other: boar, place: common}
  - {npc: hilda, subject: cuthbert, predicate: owes, object: nessa}
  - {npc: hilda, subject: wat, predicate: loves, object: ivy}
  - {npc: hilda, subject: nessa, predicate: cursed, object: cuthbert}
  - {npc: hilda, subject: someone, predicate: stole, object: flute, place: kiln}
  - {npc: hilda, subject: boar, predicate: spotted_near, object: kiln}
  - {npc: hilda, subject: edmund, predicate: bribed, object: wat, secret: true}
