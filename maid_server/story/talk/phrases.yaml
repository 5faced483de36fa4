# What any NPC says on each occasion, unless its voice or its own entry has lines for it.
# Every line may use {you}, {me} and {daytime}; an occasion's other slots are those that its lines here use.
# A line that begins with /me is an action.
phrases:
  # A belief, by how the speaker came to hold it and how surely.
  - occasion: fact_seen
    lines:
      - "{fact}. I saw it myself."
      - "I was there when {fact}."
      - "I saw it with my own eyes: {fact}."
      - "{fact}, and I watched it happen."
  - occasion: fact_known
    lines:
      - "{fact}. That I know for certain."
      - "I know for a fact that {fact}."
      - "{fact}, and I'm sure of it."
  - occasion: fact_own
    lines:
      - "{fact}, you know."
      - "I don't mind telling you that {fact}."
      - "{fact}, and I ought to know."
  - occasion: fact_embellished
    lines:
      - "Believe it or not, {fact}."
      - "{fact}, or something very like it."
      - "The way I tell it, {fact}."
  - occasion: fact_found
    lines:
      - "{fact}. I've seen the evidence."
      - "The signs I saw leave little doubt: {fact}."
  - occasion: fact_hunch
    lines:
      - "I have a notion that {fact}, but I couldn't swear to it."
      - "I think {fact}, though I'm far from sure."
  - occasion: fact_sure
    lines:
      - "{source} told me that {fact}, and I don't doubt it."
      - "{fact}. I heard it from {source}, and I'm sure it's true."
      - "I have it from {source} that {fact}. You can rely on that."
  - occasion: fact_heard
    lines:
      - "{source} tells me that {fact}. I'm inclined to believe it."
      - "I heard from {source} that {fact}, and it's likely true."
      - "According to {source}, {fact}. That sounds right to me."
  - occasion: fact_rumour
    lines:
      - "I heard a rumour from {source} that {fact}. I can't swear to it."
      - "{source} says that {fact}, but that's only hearsay."
      - "Word is that {fact}. I only heard it from {source}, mind."
  - occasion: fact_faint
    lines:
      - "{source} had some vague rumour that {fact}. I wouldn't lean on it."
      - "I half heard from {source} that {fact}. It may be nothing."
  - occasion: fact_yours
    lines:
      - "You told me yourself that {fact}."
      - "{fact}, or so I heard from you."
  - occasion: fact_doubted
    lines:
      - "There's talk that {fact}, but I have my doubts."
      - "Some say that {fact}. I rather doubt it."
  - occasion: fact_false
    lines:
      - "You may hear that {fact}. It isn't true."
      - "There's a story that {fact}, and I don't believe a word of it."
  - occasion: fact_denied
    lines:
      - "They're saying that {fact}. I deny it."
      - "Whoever says that {fact} is lying."

  # Around an answer.
  - occasion: about_you
    lines: ["Your name has come up.", "I know something about you.", "So you're {you}."]
  - occasion: nothing_on_you
    lines: ["I've heard nothing of you, good or bad.", "You've not been talked about in my hearing."]
  - occasion: more
    lines: ["There's more, if you ask again.", "And that's not all of it.", "I could go on."]
  - occasion: secret_shared
    lines: ["Keep this to yourself.", "This is between us.", "I wouldn't tell just anyone this."]
  - occasion: secret_kept
    lines: ["Some things I tell only to those I trust.", "I'd have to know you better to say more."]
  - occasion: wary
    lines: ["That's all you'll get from me.", "I'll say no more than that to you."]
  - occasion: unknown
    lines:
      - "I don't know anything about that."
      - "I've heard nothing about that."
      - "I couldn't tell you. Try someone else."
      - "That means nothing to me, I'm afraid."
  - occasion: unknown_topic
    lines: ["I've heard nothing about {topic} lately.", "I have no news of {topic}."]
  - occasion: no_news
    lines: ["Nothing new has reached me.", "It's been quiet, as far as I know.", "I have no news for you."]
  - occasion: no_more_news
    lines: ["You've had all my news.", "That's all I have for now.", "Nothing more. Ask me later."]
  - occasion: advice
    lines:
      - "Ask round for the news, and see who's in trouble. A good turn done before witnesses goes a long way."
      - "Whatever you do, do it where somebody's looking. A name is only what people say of you."
      - "Keep your ears open. When the same trouble comes twice, somebody will pay to be rid of it."
  - occasion: near_miss
    lines: ["I can only tell you this.", "This is the nearest thing I know."]
  - occasion: remark
    lines: ["I can't speak to that.", "Is that what you think?", "I'll leave that with you."]
  - occasion: puzzled
    lines:
      - "I don't follow. Ask me about someone, or somewhere, or for the news."
      - "Was it news you wanted, or directions?"
      - "Hm. I'm better on people, places and my own work."

  # People and places.
  - occasion: feel_close
    lines: ["{who} is as good a friend as I have.", "I think the world of {who}."]
  - occasion: feel_friendly
    lines: ["I get on well with {who}.", "I like {who}."]
  - occasion: feel_unfriendly
    lines: ["I don't much care for {who}.", "{who} and I don't get on."]
  - occasion: feel_hostile
    lines: ["I can't abide {who}.", "{who} is no friend of mine, and never will be."]
  - occasion: person_is
    lines: ["That's {title}.", "You mean {title}."]
  - occasion: person_here
    lines: ["{who} is right here.", "Look around: {who} is here with us."]
  - occasion: person_usually
    lines: ["For {who}, try {place}.", "{who} is often to be found at {place}."]
  - occasion: directions
    lines: ["For {place}, go {way}.", "Go {way}, and you'll come to {place}.", "{place}? Go {way}."]
  - occasion: person_lives
    lines: ["{who} lives at {place}.", "Home for {who} is {place}."]
  - occasion: person_away
    lines: ["{who} isn't here just now.", "I couldn't say where {who} has got to."]
  - occasion: sold_by
    lines: ["{who} can sell you {ware}.", "For {ware}, you want {who}."]
  - occasion: directions_there
    lines: ["Go {way}.", "From here, that's {way}."]
  - occasion: directions_far
    lines: ["{place} is a long way off. Go {way}, and ask again there."]
  - occasion: place_here
    lines: ["This is {place}. You've found it.", "{place}? You're standing there now."]
  - occasion: no_way
    lines: ["I couldn't tell you where to look.", "I don't know the way."]

  # The speaker.
  - occasion: introduce
    lines: ["I'm {me}.", "You're talking to {me}."]
  - occasion: title
    lines: ["I'm {title}.", "{title}, hereabouts."]
  - occasion: job
    lines: ["I work at {place}.", "Most days you'll find me working at {place}."]
  - occasion: no_job
    lines: ["I get by, one way and another.", "A little of this and a little of that."]
  - occasion: wares
    lines: ["I can sell you {wares}.", "Today I have {wares}."]
  - occasion: no_wares
    lines: ["I've nothing to sell.", "I keep no shop."]
  - occasion: mood_good
    lines: ["Never better, thank you.", "Very well, as it happens."]
  - occasion: mood_fair
    lines: ["Well enough.", "I can't complain."]
  - occasion: mood_bad
    lines: ["I've had better days.", "Not so good, since you ask."]
  - occasion: time
    lines: ["It's about {time}.", "Around {time}, I'd say."]
  - {occasion: weather_clear, lines: ["Not a cloud to be seen.", "It's fine, and long may it last."]}
  - {occasion: weather_cloudy, lines: ["Grey, but dry so far.", "I don't like the look of those clouds."]}
  - {occasion: weather_fog, lines: ["You can't see your own boots in this fog.", "Fog. Keep to the road."]}
  - {occasion: weather_rain, lines: ["Wet, and set to stay so.", "This rain is good for nothing but ducks."]}
  - {occasion: weather_storm, lines: ["It's a wicked storm. Stay under a roof.", "Listen to that thunder!"]}

  # Manners.
  - occasion: greet
    lines: ["Good {daytime}.", "Hello there.", "Good {daytime} to you.", "Well met."]
  - occasion: greet_friend
    lines: ["{you}! Good to see you.", "There you are, {you}.", "Good {daytime}, {you}. You're always welcome."]
  - occasion: praise
    lines: ["We could do with more like you, {you}.", "It's an honour, {you}.", "Well done, {you}."]
  - occasion: shun
    lines: ["Oh. It's you.", "I've got my eye on you, {you}.", "Keep your distance."]
  - occasion: fear
    lines: ["Stay back. I want no trouble.", "Please, just leave me be."]
  - occasion: refuse
    lines: ["I have nothing to say to you.", "Go and bother someone else.", "We're not on speaking terms."]
  - occasion: farewell
    lines: ["Goodbye.", "Safe roads.", "Until next time."]
  - occasion: thanks
    lines: ["You're welcome.", "It was no trouble.", "Any time."]
  - occasion: apology
    lines: ["Words are easy. We'll see.", "Well, it's good of you to say so."]
  - occasion: compliment
    lines: ["That's kind of you.", "Well, thank you."]
  - occasion: insult
    lines: ["There's no call for that.", "Mind your tongue."]

  # On seeing a player's deed.
  - occasion: thank
    lines: ["Thank you, {you}.", "That was well done.", "I won't forget that, {you}."]
  - occasion: scold
    lines: ["I saw that, {you}!", "Shame on you!", "What do you think you're doing?"]

  # Barks.
  - {occasion: work, lines: ["It won't do itself.", "Nearly there.", "One thing at a time."]}
  - {occasion: sleep, lines: ["That's enough for one day.", "/me yawns."]}
  - {occasion: eat, lines: ["That's better.", "I was ready for this."]}
  - {occasion: socialize, lines: ["So, what's new?", "It's good to stop for a while.", "How's everyone keeping?"]}
  - {occasion: patrol, lines: ["Once more around.", "Move along, now."]}
  - {occasion: guard, lines: ["Eyes open.", "/me looks one way, then the other."]}
  - {occasion: trade, lines: ["Come and have a look!", "Fair goods at fair prices!"]}
  - {occasion: craft, lines: ["Steady, now.", "That's coming along."]}
  - {occasion: worship, lines: ["/me murmurs a prayer.", "Watch over us."]}
  - {occasion: train, lines: ["Again.", "Faster, this time."]}
  - {occasion: wander, lines: ["I'll just stretch my legs.", "/me hums a few bars of something."]}
  - {occasion: custom, lines: ["Now, where was I?"]}
  - {occasion: idle, lines: ["/me stretches.", "/me gazes at nothing much.", "Ah, well."]}
  - {occasion: hungry, lines: ["I could do with a meal.", "My stomach's growling."]}
  - {occasion: poor, lines: ["My purse is getting light.", "I need to earn something soon."]}
  - {occasion: restless, lines: ["I ought to be doing something useful.", "I can't stand about all day."]}
  - {occasion: weary, lines: ["I'm worn out.", "What I'd give for a sit down."]}
  - {occasion: flee, lines: ["Keep away from me!", "I'm not staying for this!"]}
  - {occasion: call_for_help, lines: ["Help! Guard!", "Guard! Come quickly!"]}
  - {occasion: rescue, lines: ["Hold on, I'm coming!", "Stop that, now!"]}
  - {occasion: confront, lines: ["I want a word with you, {you}.", "You and I have something to settle, {you}."]}
  - {occasion: investigate, lines: ["Let's see for ourselves.", "That wants looking into."]}
  - {occasion: raid, lines: ["I'll take what I came for."]}
  - {occasion: shelter, lines: ["I'm not staying out in this.", "Time to get under a roof."]}
  - {occasion: lost, lines: ["Now how do I get there from here?", "There must be a way through."]}

  # Story signals.
  - {occasion: vendetta, lines: ["I won't forget this.", "There will be a reckoning."]}
  - {occasion: hardship, lines: ["I can't go on like this.", "Something has to change, and soon."]}

  # Never said as they stand: a language model is shown these as examples of what it may add to an answer.
  - occasion: aside
    lines: ["Let me think a moment.", "Well now, since you ask.", "A fair question, friend.", "I can spare a minute."]
