# What any NPC says on each occasion, unless its voice or its own entry has lines for it.
# Every line may use {you}, {me} and {daytime}; an occasion's other slots are those that its lines here use.
# A line that begins with /me is an action. `bare` lines keep a voice's flourishes from being heard too often.
phrases:
  # A belief, by how the speaker came to hold it and how surely.
  - occasion: fact_seen
    bare: ["I saw it: {fact}.", "I was there when {fact}."]
    lines:
      - "{fact}. I saw it myself."
      - "I was there when {fact}."
      - "I saw it with my own eyes: {fact}."
      - "{fact}, and I watched it happen."
  - occasion: fact_known
    bare: ["I know that {fact}.", "It's certain that {fact}."]
    lines:
      - "{fact}. That I know for certain."
      - "I know for a fact that {fact}."
      - "{fact}, and I'm sure of it."
  - occasion: fact_own
    bare: ["{fact}."]
    lines:
      - "{fact}, you know."
      - "As it happens, {fact}."
      - "You may as well have it from me: {fact}."
      - "Well, {fact}."
  - occasion: fact_embellished
    lines:
      - "Believe it or not, {fact}."
      - "{fact}, or something very like it."
      - "The way I tell it, {fact}."
  - occasion: fact_found
    bare: ["From the signs I saw, {fact}."]
    lines:
      - "{fact}. I've seen the evidence."
      - "I went and saw the signs for myself: {fact}."
      - "{fact}. The evidence is there for anyone who looks."
      - "Going by the signs I saw, {fact}."
  - occasion: fact_hunch
    lines:
      - "I have a notion that {fact}, but I couldn't swear to it."
      - "I think {fact}, though I'm far from sure."
  - occasion: fact_sure
    bare: ["I know from {source} that {fact}.", "{source} assures me that {fact}."]
    lines:
      - "{source} told me that {fact}, and I don't doubt it."
      - "{fact}. I heard it from {source}, and I'm sure it's true."
      - "I have it from {source} that {fact}. You can rely on that."
  - occasion: fact_heard
    bare: ["{source} tells me that {fact}.", "I heard from {source} that {fact}."]
    lines:
      - "{source} tells me that {fact}. I'm inclined to believe it."
      - "I heard from {source} that {fact}, and it's likely true."
      - "According to {source}, {fact}. That sounds right to me."
  - occasion: fact_rumour
    bare: ["{source} passed on a rumour that {fact}.", "It's only hearsay, but {source} says that {fact}."]
    lines:
      - "I heard a rumour from {source} that {fact}. I can't swear to it."
      - "{source} says that {fact}, but that's only hearsay."
      - "Word is that {fact}. I only heard it from {source}, mind."
  - occasion: fact_faint
    bare: ["I half heard from {source} that {fact}."]
    lines:
      - "{source} had some vague rumour that {fact}. I wouldn't lean on it."
      - "I half heard from {source} that {fact}. It may be nothing."
  - occasion: fact_from_a_party
    lines: ["{source} says that {fact}, for what that's worth.", "{source} tells me that {fact}. I have heard only the one side."]
  - occasion: fact_yours
    lines:
      - "You told me yourself that {fact}."
      - "{fact}, or so I heard from you."
  - occasion: fact_doubted
    bare: ["I doubt the talk that {fact}."]
    lines:
      - "There's talk that {fact}, but I have my doubts."
      - "Some say that {fact}. I rather doubt it."
  - occasion: fact_false
    bare: ["It isn't true that {fact}."]
    lines:
      - "You may hear that {fact}. It isn't true."
      - "There's a story that {fact}, and I don't believe a word of it."
  - occasion: had_it_from
    lines: ["I had it from {source}.", "It was {source} who told me.", "It came to me from {source}."]
  - occasion: fact_denied
    lines:
      - "They're saying that {fact}. I deny it."
      - "Whoever says that {fact} is lying."

  # Around an answer.
  - occasion: about_you
    bare: [""]
    lines: ["Your name has come up.", "I know something about you.", "There's talk of you, {you}."]
  - occasion: about_you_ill
    bare: [""]
    lines: ["You had better know what is being said, {you}.", "This is not pleasant, {you}.", "I'd sooner say it to your face, {you}."]
    voices:
      gruff: ["You won't like this, {you}."]
      warm: ["Oh, {you}, tell me it isn't so."]
      sly: ["There's mud on your name, {you}."]
      posh: ["Something disagreeable has reached me, {you}."]
      timid: ["I didn't want to hear it, {you}, but I did."]
      pious: ["It grieves me to repeat it, {you}."]
  - occasion: nothing_on_you
    lines: ["I've heard nothing of you, good or bad.", "You've not been talked about in my hearing."]
  - occasion: more
    bare: ["There's more."]
    lines: ["There's more, if you ask again.", "And that's not all of it.", "I could go on."]
  - occasion: secret_shared
    lines: ["Keep this to yourself.", "This is between us.", "I wouldn't tell just anyone this."]
  - occasion: secret_kept
    lines: ["There's something I won't tell you. I keep it for those I trust.", "I could say more, but I won't. Not until I trust you."]
  - occasion: secrets_sought
    lines: ["If it's secrets you want, carry letters. People write down what they'd never say.", "Secrets are told to friends. Or you might 'pry' at somebody with a loose tongue."]
    voices:
      gruff: ["Want secrets? Carry letters. Or 'pry' at a servant."]
      warm: ["People tell their friends everything, dear. Run an errand or two, and you'll see."]
      sly: ["Nobody gives a secret away. But you'd be amazed who'll hand a stranger a letter, and how soft the wax is."]
      posh: ["One confides in one's friends. The rest goes into letters, which one hands to simply anybody."]
      timid: ["I wouldn't pry. But people do put things in letters, and they're always wanting them carried."]
      pious: ["What is hidden will be made known. Chiefly to friends, and to those who carry letters."]
      rustic: ["Secrets are like eggs. Be good to the hen a few days, and then feel underneath."]
  - occasion: wary
    lines: ["There's more, but you won't get it from me.", "I won't say more than that to you."]
  - occasion: unknown
    lines:
      - "I don't know anything about that."
      - "I've heard nothing about that."
      - "I don't know. Try someone else."
  - occasion: unknown_topic
    lines: ["I've heard nothing about {topic} lately.", "I've heard no news of {topic}."]
  - {occasion: unknown_whether, lines: ["Not that I know of.", "Not that I've heard."]}
  - {occasion: guess, lines: ["This may be what you mean.", "I think I take your meaning."]}
  - {occasion: near_miss, lines: ["Not that I know of. But I do know this.", "That's not how I heard it."]}
  - {occasion: unknown_name, lines: ["I don't know anybody like that.", "I've not heard of any such person."]}
  - {occasion: unknown_heart, lines: ["I don't know. You'd have to ask {who}."]}
  - {occasion: unknown_more, lines: ["That's all I know about it.", "I know no more than that."]}
  - {occasion: unknown_who, lines: ["Who it was, I don't know.", "I've not heard who."]}
  - {occasion: unknown_where, lines: ["Where, I don't know.", "I've not heard where."]}
  - {occasion: when_between, lines: ["It was between {first} and {last}.", "Some time from {first} to {last}."]}
  - {occasion: when_about, lines: ["It was about {when}."]}
  - {occasion: unknown_when, lines: ["When, I don't know.", "I never heard when."]}
  - {occasion: unknown_why, lines: ["Why, I don't know.", "I never heard why."]}
  - {occasion: unknown_then, lines: ["I don't remember.", "That far back, I don't remember."]}
  - {occasion: unknown_there, lines: ["I wasn't there then, so I don't know.", "I don't know. I was somewhere else."]}
  - {occasion: unknown_seen, lines: ["I don't know. I saw nothing of them.", "I don't know. Our paths didn't cross."]}
  - {occasion: unknown_trait, lines: ["I don't know anybody like that.", "Nobody that I know."]}
  - occasion: no_news
    lines: ["Nothing new has reached me.", "It's been quiet, as far as I know.", "I have no news for you."]
  - occasion: no_more_news
    lines: ["You've had all my news.", "That's all I have for now.", "Nothing more. Ask me later."]
  - occasion: advice
    lines:
      - "Ask round for the news, and see who's in trouble. A good turn done before witnesses goes a long way."
      - "Whatever you do, do it where somebody's looking. A name is only what people say of you."
      - "Keep your ears open. When the same trouble comes twice, somebody will pay to be rid of it."
  - occasion: remark
    lines: ["I don't follow. What of it?", "I don't understand what you're getting at."]
  - {occasion: agreement, lines: ["Just so.", "Well, there it is."]}
  - {occasion: request, lines: ["You'll have to see to that yourself.", "I have my own business to mind."]}
  - occasion: suspect_enemy
    lines: ["I have no proof, but {who} bears me no love.", "I saw nobody. If it was spite, I'd ask {who}."]
  - occasion: suspect_nobody
    lines: ["I can't put a name to it. The place itself may tell you more.", "I won't guess at a name. Look for marks where it was done."]
  - {occasion: suspect_no_crime, lines: ["I know of no wrong that wants a name put to it."]}
  - occasion: challenge
    lines: ["I stand by what I said. Bring me somebody who says otherwise.", "That's a hard word. Ask whoever else was there."]
  - occasion: belongings
    lines: ["What I carry is my own affair.", "I don't have to account to you for my pockets."]
  - {occasion: did_not, lines: ["Me? I did no such thing.", "No, I did not.", "Certainly not. What a thing to ask."]}

  # When a line is not understood. None of these may sound like not knowing, or like refusing.
  - occasion: puzzled
    lines:
      - "I don't follow. Put it another way."
      - "I don't understand you. Ask me about someone, or somewhere, or for the news."
      - "Come again? I didn't follow that."
  - {occasion: which, lines: ["Do you mean {choices}?", "Which do you mean: {choices}?"]}
  - {occasion: which_person, lines: ["Who do you mean?", "You mean who, exactly? Give me a name."]}
  - {occasion: which_thing, lines: ["What do you mean, exactly? Name the thing."]}
  - {occasion: which_place, lines: ["Where do you mean?"]}
  - {occasion: which_story, lines: ["What do you mean? Start from the beginning.", "I don't follow. Which matter do you mean?"]}
  - {occasion: told_stranger, lines: ["I don't follow. Who or what is that?"]}

  # As a witness.
  - {occasion: account, lines: ["{when} I was {place}.", "{when}? I was {place}."]}
  - {occasion: account_usual, lines: ["I don't remember exactly. At that hour I'm mostly at {place}."]}
  - {occasion: company, lines: ["{place}, I saw {who}.", "I saw {who} {place}."]}
  - {occasion: company_partly, lines: ["I can't answer for {who} the whole time.", "I didn't have {who} in sight throughout."]}
  - {occasion: company_passing, lines: ["{who} went by.", "{who} passed through."]}
  - {occasion: company_none, lines: ["I was alone {place}.", "Nobody stopped with me {place}."]}
  - {occasion: company_asleep, lines: ["I was asleep {place}, and saw nobody."]}
  - {occasion: sighting, lines: ["I saw {who} at {place}, around {when}.", "{who} was at {place} around {when}. I saw that myself."]}
  - {occasion: looks, lines: ["You'll know {who} by {traits}.", "{who} has {traits}."]}
  - {occasion: looks_own, lines: ["You can see for yourself: {traits}."]}
  - {occasion: trait, lines: ["{trait}? There's {who}.", "For {trait}, I can think of {who}."]}

  # People and places.
  - occasion: feel_close
    lines: ["I don't know what I'd do without {who}.", "I think the world of {who}."]
  - occasion: feel_friendly
    lines: ["I get on well with {who}.", "I like {who}."]
  - occasion: feel_unfriendly
    lines: ["I don't much care for {who}.", "{who} and I don't get on."]
  - occasion: feel_hostile
    lines: ["I can't abide {who}.", "{who} is no friend of mine, and never will be."]
  - {occasion: feel_neutral, lines: ["I've nothing against {who}, nor much for.", "{who} and I nod in passing, and that's all."]}
  - {occasion: feel_kin_cool, lines: ["{who} is my {kin}. We rub along.", "{who} is my {kin}. Some days are better than others."]}
  - {occasion: feel_kin_sour, lines: ["{who} is my {kin}, for my sins.", "{who} is my {kin}. We don't say much, these days."]}
  - {occasion: feel_former, lines: ["You would have to ask about {who}.", "I was married to {who}. I'm still getting used to the 'was'."]}
  - {occasion: no_friends, lines: ["I'm civil to all, and close to nobody."]}
  - {occasion: no_enemies, lines: ["I've no quarrel with anybody."]}
  - occasion: person_is
    lines: ["{who} is {title}.", "That's {who}, {title}."]
  - {occasion: person_known, lines: ["That's {who}."]}
  - {occasion: person_works, lines: ["{who} works at {place}."]}
  - {occasion: person_lately, lines: ["{who} was at {place} not long ago."]}
  - {occasion: kin_is, lines: ["{who} is {whose} {kin}.", "{whose} {kin} is {who}."]}
  - {occasion: kin_self, lines: ["I'm {whose} {kin}."]}
  - {occasion: kin_none, lines: ["{who} has no {kin} that I know of."]}
  - {occasion: kin_none_own, lines: ["I have no {kin}."]}
  - {occasion: home, lines: ["I live at {place}."]}
  - {occasion: not_sold, lines: ["I don't know anybody who sells that."]}
  - occasion: person_here
    lines: ["{who} is right here.", "Look around: {who} is here with us."]
  - occasion: person_usually
    lines: ["For {who}, try {place}.", "{who} is often to be found at {place}."]
  - occasion: directions
    lines: ["For {place}, go {way}.", "Go {way}, and you'll come to {place}.", "{place}? Go {way}."]
  - occasion: person_lives
    lines: ["{who} lives at {place}.", "Home for {who} is {place}."]
  - occasion: person_away
    lines: ["{who} isn't here just now.", "I don't know where {who} has got to."]
  - occasion: sold_by
    lines: ["{who} can sell you {ware}.", "For {ware}, you want {who}."]
  - occasion: directions_there
    lines: ["Go {way}.", "From here, that's {way}."]
  - occasion: directions_far
    lines: ["{place} is a long way off. Go {way}, and ask again there."]
  - occasion: place_here
    lines: ["This is {place}. You've found it.", "{place}? You're standing there now."]
  - occasion: no_way
    lines: ["I don't know where you'd look.", "I don't know the way."]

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
    lines: ["Good {daytime}.", "Hello there.", "Good {daytime} to you.", "There you are.", "How goes it?"]
  - occasion: greet_friend
    lines: ["{you}! Good to see you.", "There you are, {you}.", "Good {daytime}, {you}. You're always welcome.", "I was hoping that you'd come by, {you}.", "How are you keeping, {you}?", "Stop a while, {you}, if you can be spared."]
  # To a player who holds the office, an occasion's `_in_office` lines come first, until all have been heard.
  - occasion: greet_in_office
    lines: ["Good {daytime}, {you}. Is the seal as heavy as it looks?", "{you}. I shall get used to saying it.", "{you}! About the drains. No? Another time."]
    voices:
      gruff: ["{you}. Don't expect me to bow.", "{you}, is it? Roof still leaks."]
      warm: ["{you}! And are they letting you stop for your dinner?", "Look at you, {you}, with the whole parish on your back."]
      pious: ["We pray for those set over us, {you}. I have put you in.", "Rule gently, {you}. It is only lent."]
      sly: ["{you}. If that seal is ever lying idle, I know of some papers.", "I was for you all along, {you}. Ask anybody but my neighbours."]
      posh: ["{you}. One acknowledges the office.", "I trust that you will not be changing things, {you}."]
      timid: ["Oh! {you}. Ought I to have stood up?", "I've paid my rate, {you}. I'm almost sure."]
  - occasion: greet_friend_in_office
    lines: ["{you}! I tell everybody that I knew you before.", "Not too grand for me yet, {you}?", "Put the seal down a minute, {you}. I shan't ask you for anything."]
  - occasion: shun_in_office
    lines: ["{you}. I say it because I must.", "A seal doesn't wash anybody, {you}.", "There'll be another count, {you}. I'm keeping my pebble warm."]
  - occasion: cowed_in_office
    lines: ["Whatever you order, {you}. I'm sure it's for the best.", "I never said a word against your having the seal, {you}."]
  - occasion: greet_subdued
    lines: ["{you}.", "It's you, {you}.", "I haven't much to say just now, {you}.", "I keep going back over it, {you}.", "I've not stopped thinking about it, {you}."]
  - occasion: greet_confined
    lines: ["Come to stare, {you}?", "I'd get up, but you see how it is.", "Don't look at me, {you}. Not like this.",
            "What are they saying about me, {you}? No, don't.", "Is it still going on out there, {you}? Everything?"]
    voices:
      gruff: ["Had your look, {you}?", "Work's not getting done, {you}, while I sit here."]
      warm: ["Oh, {you}, and I've nothing to offer you. Not so much as a chair.", "Has anybody thought to see to my fire, {you}?"]
      pious: ["Better people than I have been shut up, {you}. I have been going through them in order."]
      sly: ["You find me between engagements, {you}.", "You haven't such a thing as a hairpin, {you}? For my hair."]
      posh: ["I am not at home, {you}.", "You will oblige me, {you}, by not having seen me."]
      timid: ["Do you know how long it's for, {you}? I don't like to ask.", "I'm keeping ever so still, {you}. Will you tell them that?"]
      rustic: ["Now I know how the pig feels, {you}, come November.", "Penned, {you}. And with all that wants doing."]
  - occasion: praise
    lines: ["We could do with more like you, {you}.", "It's an honour, {you}.", "Well done, {you}.", "People speak well of you, {you}, and so do I.", "The place is the better for you, {you}.", "That was a good day's work, {you}."]
  - occasion: shun
    lines: ["Oh. It's you.", "I've got my eye on you, {you}.", "Keep your distance.", "I can't say that I'm pleased to see you.", "I haven't forgotten, {you}.", "You again.", "I wonder that you show your face, {you}."]
  - occasion: warn_off
    lines:
      - "I don't like you, {you}, and I'd sooner say so to your face. Keep out of my way, and that's an end of it."
      - "I've nothing on you that the watch would hear, {you}. But I'm no friend of yours, and now you know it."
      - "Others may smile at you, {you}. I shan't. That is all that I came to say."
    voices:
      gruff: ["Don't like you, {you}. Stay out of my road and we'll have no trouble. That's all."]
      posh: ["I do not care for you, {you}, and I prefer that you have it from me. You may go."]
      sly: ["No charge, {you}. Not yet. I only wanted you to know who's watching."]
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
  - {occasion: eat, lines: ["That's better.", "I've been thinking about this meal for hours."]}
  - {occasion: socialize, lines: ["So, what's new?", "It's good to stop for a while.", "How's everyone keeping?"]}
  - {occasion: patrol, lines: ["Once more around.", "Move along, now."]}
  - {occasion: guard, lines: ["Eyes open.", "/me looks one way, then the other."]}
  - {occasion: trade, lines: ["Who's next?", "No credit, so don't ask.", "/me straightens something that was straight.", "/me bites a coin, and seems satisfied."]}
  - {occasion: craft, lines: ["One more of these, and then a rest.", "That's coming along."]}
  - {occasion: worship, lines: ["/me murmurs a prayer.", "Watch over us."]}
  - {occasion: train, lines: ["Again.", "Faster, this time."]}
  - {occasion: wander, lines: ["I'll just stretch my legs.", "/me hums a few bars of something."]}
  - {occasion: custom, lines: ["/me pauses, and picks up the thread again."]}
  - {occasion: idle, lines: ["/me stretches.", "/me gazes at nothing much.", "Ah, well."]}
  - {occasion: hungry, lines: ["I could do with a meal.", "My stomach's growling."]}
  - {occasion: poor, lines: ["My purse is getting light.", "I need to earn something soon."]}
  - {occasion: restless, lines: ["I ought to be doing something useful.", "I can't stand about all day."]}
  - {occasion: weary, lines: ["I'm worn out.", "What I'd give for a sit down."]}
  - {occasion: flee, lines: ["Keep away from me!", "I'm not staying for this!"]}
  - {occasion: call_for_help, lines: ["Help! Guard!", "Guard! Come quickly!"]}
  - {occasion: rescue, lines: ["Stop that, now!", "That's enough!", "Hands off!"]}
  - {occasion: confront, lines: ["I want a word with you, {you}.", "You and I have something to settle, {you}."]}
  - occasion: investigate
    lines: ["/me frowns over some piece of news.", "/me has the look of somebody who means to go and see.",
            "/me mutters over a story that does not add up.", "/me is plainly itching to know more."]
  - {occasion: raid, lines: ["I'll take what I came for."]}
  - {occasion: shelter, lines: ["I'm not staying out in this.", "Time to get under a roof."]}
  - {occasion: lost, lines: ["Now how do I get there from here?", "There must be a way through."]}

  # Story signals.
  - {occasion: vendetta, lines: ["{foe} will answer for that.", "Somebody ought to stand up to {foe}. It may have to be me.", "Just let me meet {foe}."]}
  - {occasion: hardship, lines: ["I can't go on like this.", "Something has to change, and soon."]}

  # Never said as they stand: a language model is shown these as examples of what it may add to an answer.
  - occasion: aside
    lines: ["Let me think a moment.", "Well now, since you ask.", "A fair question, friend.", "I can spare a minute."]
