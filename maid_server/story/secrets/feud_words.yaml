# What is said of a feud, and in one.

predicates:
  - predicate_id: bested
    says: "{subject} got the better of {object}"
    denies: "{subject} did not get the better of {object}"
    object: person
    importance: 0.7
    valence: 0.2
    ttl_seconds: 7200
  - predicate_id: made_goose_warden
    says: "{subject} {was} made Warden of the Geese"
    denies: "{subject} {was} not made Warden of the Geese"
    importance: 0.6
    valence: -0.1
    ttl_seconds: 10800
  - &sealed_deed
    predicate_id: misused_seal
    says: "{subject} used the seal to spite {object}"
    denies: "{subject} did not use the seal to spite {object}"
    object: person
    importance: 0.6
    valence: -0.2
    ttl_seconds: 10800
  - <<: *sealed_deed
    predicate_id: raised_rival
    says: "{subject} made a deputy of {object}, an old rival"
    denies: "{subject} did not make a deputy of {object}"
    valence: 0.3
  - predicate_id: bought_backing
    says: "{subject} paid {object} to take sides"
    denies: "{subject} did not pay {object} to take sides"
    object: person
    importance: 0.5
    valence: -0.15
    ttl_seconds: 3600

phrases:
  - occasion: judge_listens
    lines:
      - "So I'm to choose between you and {rival}. Go on, then."
      - "You want me on your side. Why should I be?"
      - "Two of you after my good opinion! I shall have to go and find it."
      - "I wondered when you'd get round to me."
      - "If it's about you and {rival}, I've only heard the half that was shouted."
      - "I can guess what {rival} would say. What do you say?"
    voices:
      gruff: ["You and {rival}. Be quick.", "Come for my vote? Talk."]
      warm: ["Oh, I do hate choosing. Tell me why it should be you.", "You and {rival}, such a shame. Well?"]
      sly: ["Two of you, and only one of me. I call that a seller's market.", "Court me, then. {rival} will."]
      posh: ["I gather that I am to be solicited. Proceed.", "You have until I lose interest."]
      timid: ["Must I pick? Somebody is bound to be cross.", "Oh dear. Is this about {rival}?"]
  - occasion: follower_listens
    lines: ["I'm with you, {player}. What's to be done about {rival}?", "You needn't court me twice. What do you want done?",
            "I've been sticking up for you, and it's thirsty work. What now?", "{rival} gave me such a look this morning. What's next?"]
  - occasion: gives_word
    lines: ["You have it. I've picked out the pebble.", "You needn't have asked, but I like it that you did.",
            "You have it, and I'll get there early.", "I said so, didn't I? Then it's so."]
  - occasion: follows_rival
    lines: ["I'm for {rival}, and you know it. You'll need more than fair words.", "I've given {rival} my word. Why should I go back on it?",
            "You're late. {rival} has been already.", "I'll listen, but {rival} shall hear that you asked."]
  - occasion: owes_rival
    lines:
      - "When I needed somebody, it was {rival} who came. You've brought talk."
      - "After what {rival} did for me? I'd be ashamed."
      - "I owe {rival} a good turn, and I pay what I owe."
  - occasion: signs_petition
    lines: ["Give me the pen. Nobody asked me.", "I've been waiting for somebody to bring that round.",
            "There. And I've pressed hard, so that {rival} can feel it.", "Is there room to put why?"]
  - occasion: turns_from_rival
    lines: ["It's true, {fact}. I can't be seen on that side.", "I had been trying to forget that {fact}. Very well, I'm yours."]
  - occasion: given_a_post
    lines: ["Keeper of the Parish Ladder? Me? {rival} never offered me a ladder.", "Taster of the Ale! I shall take it very seriously.",
            "Viewer of Hedges. Is there a badge? Then I'm yours."]
  - occasion: judge_objects
    lines: ["Side with you? When {fact}?", "What I can't get past is that {fact}."]
  - occasion: flattered
    lines: ["Get along with you. Do you really think so?", "Well! It's nice that somebody notices.",
            "My mother used to say so. I thought that it had worn off.", "Say that last part again, and louder.",
            "I had always suspected it, but it's good to have it confirmed.", "Stop it. No, I didn't mean at once.",
            "I shall be unbearable at supper, and it'll be your doing.", "You say that to everybody. But you were right this time."]
    voices:
      gruff: ["Hm. Well. True enough.", "Nobody's said that before. Took them long enough."]
      sly: ["Shameless. Do go on.", "Not a word of it true, and I'll have it all again."]
      posh:
        - "You have more discernment than your boots suggest."
        - "One does not care for compliments. What was the second one?"
        - "It has been remarked on before, though not so often as one would expect."
  - occasion: not_flattered
    lines: ["Save the butter for your bread. Have you nothing more solid?", "I own a looking-glass, thank you. Try something else.",
            "The last who told me that was selling a lame horse.", "I've known myself a good deal longer than you have.",
            "That must have taken some thinking up.", "Very pretty. Now what do you want?"]
  - occasion: flattered_by_a_liar
    lines: ["I'd like that better from somebody who wasn't a known liar.", "A liar thinks well of me. Now I am worried."]
  - occasion: persuaded
    lines:
      - "That's honestly put. I can't say fairer."
      - "No tricks and no butter. I like that."
      - "You might have dressed that up, and you didn't."
      - "I was waiting for the catch. Is there none?"
      - "I've heard worse reasons, and paid for some."
      - "You looked me in the eye for the whole of that. All right."
    voices:
      warm: ["Well, when you put it like that! You poor thing.", "There, that's all I wanted. The truth, and no trimmings."]
      timid: ["Oh. That does sound right. Don't tell anybody that I said so.", "You didn't shout. I thought that you would."]
      posh: ["Lucidly put. One so seldom hears a case with a beginning and an end."]
      gruff: ["Straight talk. Good."]
      pious: ["A plain word is a rare gift. I shall remember it."]
  - occasion: not_persuaded
    lines: ["Rights and wrongs! And not a word about me.", "I dare say. I had hoped to hear something nicer.",
            "I'm sorry, I stopped listening at the second point.", "That's a fine reason for you. I was waiting for mine."]
    voices:
      gruff: ["Speeches. Can't eat speeches.", "All about you, that was."]
      sly: ["All true, I expect, and what's in it for me?", "You've brought me a sermon. I'd hoped for a present."]
      posh: ["Very worthy. Is there much more of it?", "One had expected to be paid some attention."]
  - occasion: not_for_sale
    lines: ["Put that away, before I have to notice it.", "You have mistaken me for somebody with a price."]
  - occasion: bought_over
    lines: ["I always did say that you had an honest face.", "Now that is what I call an argument.",
            "Not a word to anybody. And don't think that it can't be bettered.", "Coin. Well, it's a point of view."]
  - occasion: pities
    lines: ["It's not right, everybody against one.", "{rival} is getting above themselves, I'll give you that.",
            "I always did pick the runt of the litter.", "Oh, don't make that face. Very well.",
            "Nobody at all? Well, now you have one."]
  - occasion: smells_a_rat
    lines: ["Now you say it, it does all suit {rival} very well. I don't like being used."]
    voices:
      gruff: ["{rival} does. Hm. Don't care for that."]
  - occasion: takes_a_side
    lines: ["You've got {player} all wrong. Hear me out.", "I'm for {player}, and so should you be."]
