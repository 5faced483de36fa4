# What is said about the law. A world changes any of it as it does other phrases: by occasion, by voice, or for one NPC.
phrases:
  # Reports and inquiries
  - occasion: law_own_up
    lines: ["You can stop looking: {fact}.", "Get out your book. {fact}, and whatever I told you before, that's the truth."]
    voices:
      gruff: ["{fact}. Write it down."]
      posh: ["I have come to spare you further trouble: {fact}."]
      timid: ["Please, I've come to be arrested. {fact}."]
  - occasion: law_report
    lines: ["I want to make a complaint: {fact}.", "The watch ought to know that {fact}.", "Get your book out: {fact}."]
    voices:
      gruff: ["{fact}. Do something about it.", "{fact}. You deal with it, or I will."]
      warm: ["Oh, thank goodness I've found you. {fact}!", "I hate to get anybody into trouble, but {fact}."]
      pious: ["It grieves me to bring it to you, but {fact}."]
      sly: ["Here's one for your book: {fact}.", "Purely as a good citizen: {fact}."]
      posh: ["{fact}. One does wonder what the watch is for.", "I wish to lay a complaint. {fact}."]
      timid: ["I don't like to make a fuss, only {fact}.", "Please, is it you that I tell? {fact}."]
  - occasion: law_noted
    lines: ["That goes in the book.", "Leave it with the watch.", "We'll see about that.", "Slowly, now. I'm writing it down."]
    voices:
      gruff: ["Noted. It'll be looked into.", "Right. That's in the book.", "Leave it with me, and don't go settling it yourself."]
      sly: ["Is that so? I'll have a little look.", "Say nothing to anybody. I like them unwarned."]
  - occasion: law_clues
    lines: ["Whoever did this had {traits}. That narrows it.", "Now, who do I know with {traits}?"]
  - occasion: law_no_clues
    lines: ["Nothing here to go on.", "If there was ever a trace, it's been walked over.", "Either very careful or very lucky."]
  - occasion: law_ask_where
    lines: ["Watch business, {you}. Where were you {when}?", "A question, {you}, and think first. Where were you {when}?"]
  - occasion: law_was_at
    lines: ["At {place}. Why?", "I was at {place}. Ask anyone."]
    voices:
      gruff: ["{place}. What of it?"]
      sly: ["Me? {place}, as I recall."]
      posh: ["At {place}, and I do not care for your tone."]
      timid: ["At {place}. I was, honestly. Am I in trouble?"]
  - occasion: law_never_saw
    lines: ["{accused}? Not for all of that time, no. I'd have seen.", "If {accused} says so too, then {accused} is mistaken."]
  - occasion: law_cannot_recall
    lines: ["I couldn't tell you. One hour is much like another."]
  - occasion: law_deduced
    lines: ["That leaves {accused}.", "So it comes down to {accused}. I thought it might."]

  # Arrests
  - occasion: law_challenge
    lines: ["Stand where you are, {you}! You're wanted for {crime}.", "{you}! There's a charge of {crime} against you."]
    voices:
      gruff: ["{you}. Stand. You're wanted for {crime}."]
      warm: ["Now then, {you}, I'm sorry for it, but you're wanted for {crime}."]
      sly: ["There you are, {you}. There's a little matter of {crime}."]
  - occasion: law_saved_up
    lines:
      - "That's {crime} in the book, {you}. The court has only just got rid of you, so it can keep."
      - "It's {crime} now, is it, {you}? I'm not ringing that bell twice in a day. We'll do the lot at once."
      - "Carry on, {you}. I have you down for {crime}, and there's room on the page."
  - occasion: law_chase
    lines: ["Not this time, {you}!", "Stop, in the name of the watch!", "You can't run for ever, {you}!"]
  - occasion: law_submits
    lines: ["There's some mistake. But I'll come.", "Me? Well, let's get it over with."]
    voices:
      gruff: ["Hands off. I can walk."]
      warm: ["Me? Oh, whatever will people say?"]
      pious: ["I'll come. There is a higher court than yours."]
      sly: ["And you can prove that, can you?"]
      posh: ["This is an outrage. I shall want it written down that I said so."]
      timid: ["Oh no. Oh, please, not in front of everyone."]
  - occasion: law_runs
    lines: ["You'll have to catch me!", "Look, behind you!"]
    voices:
      posh: ["I am expected elsewhere. You may write to me."]
      timid: ["Oh, I can't, I can't!"]
  - occasion: law_come_along
    lines: ["To {place} with you. You'll be heard directly.", "Walk ahead of me. You'll have your say at {place}."]
  - occasion: law_settled
    lines: ["That's the end of it, then. Don't let me see you again.", "Paid. I'll strike you out of the book."]
  - occasion: law_accusation_taken
    lines: ["{accused}, is it? I hope you're right, {you}. We'll have them in.", "{accused} shall answer for it. So will you, if it's a lie."]
  - occasion: law_accusation_refused
    lines: ["I'll not lay hands on anybody for that.", "I've heard you, {you}. I'm not persuaded."]
  - occasion: law_appeal_granted
    lines: ["A new witness? Then it must be heard again. I'll have the bell rung."]

  # Finding witnesses
  - occasion: law_nothing_to_add
    lines: ["I know no more of it than the talk.", "I'd be no use to you. I saw nothing."]

  # The hearing
  - occasion: law_open
    lines:
      - "Quiet, all of you! {accused}, it is said that {fact}. How do you answer?"
      - "This is a charge of {crime}. {accused}, they say {fact}. What do you say?"
    voices:
      gruff: ["Quiet. {accused}: they say {fact}. Well?"]
      pious: ["May we all be guided. {accused}, it is said that {fact}. Search your heart, and answer."]
      posh:
        - "Order! I will have order. {accused}, it is alleged that {fact}. How do you answer?"
        - "Let us be brief; I have not dined. {accused}, I am told that {fact}. Well?"
        - "{accused}. Stand where I can disapprove of you. It is said that {fact}. Is it so?"
        - "Hats off, and less shuffling. The complaint is that {fact}. {accused}?"
        - "The court is in session, and somebody remove that animal. {accused}, it is said that {fact}. Your answer?"
        - "Those at the back may be silent or be next. {accused}, I have it here that {fact}. Do you dispute it?"
        - "I had other plans for today, {accused}, and I dare say that you had. It is put to me that {fact}. Is it true?"
        - "Whose is this writing? Ah. Mine. It says, {accused}, that {fact}. What do you say?"
        - "This is a court, and not a picnic. {accused}, the watch maintains that {fact}. And you?"
  - occasion: law_open_again
    lines: ["You were cleared of this, {accused}, but more has come out since. It is said that {fact}. What do you say now?"]
    voices:
      pious: ["You were cleared, {accused}, and I was glad of it. But more has come to light, and it is still said that {fact}. Answer me again."]
      posh:
        - "The court cleared you, {accused}, and has since been told things. It is said, again, that {fact}. Well?"
        - "You were cleared, {accused}, and I dislike doing anything twice. But there is new evidence. Once more: it is said that {fact}."
  - occasion: law_plead
    lines: ["I never did it.", "It's not true, and you all know me."]
    voices:
      gruff: ["Didn't do it."]
      warm: ["Me? After all the years you've known me? I never!"]
      pious: ["I am innocent, as heaven is my witness."]
      sly: ["I'd love to help, but you have the wrong person."]
      posh: ["I shall not dignify it. No."]
      timid: ["I didn't. I wouldn't dare."]
  - occasion: law_plead_elsewhere
    lines: ["It can't have been me. I was at {place}.", "I never did. I was at {place} the whole time."]
    voices:
      gruff: ["Wasn't there. I was at {place}."]
      warm: ["But I was at {place}! Somebody must have seen me, surely?"]
      pious: ["I was at {place}. Heaven saw me, if nobody else did."]
      sly: ["That would be clever of me, seeing I was at {place}."]
      posh: ["Preposterous. I was at {place}."]
      timid: ["Please, I was at {place}. Didn't anybody see me?"]
  - occasion: law_plead_given
    lines: ["I stole nothing! It was {giver} who put it in my hand.", "It was a present! Ask {giver}, who gave it to me!"]
    voices:
      gruff: ["{giver} gave it me. I've been set up."]
      posh: ["It was a gift, from {giver}. I begin to see why."]
      timid: ["But {giver} gave it to me. I thought it was kindness."]
  - occasion: law_confess
    lines: ["Enough. It was me. I did it, and I'm sorry.", "I can't keep it up. I did it.", "Spare them the oaths. It's true.", "I had a speech ready, and it's gone. I did it."]
    voices:
      gruff: ["All right. I did it.", "Guilty. Save your breath.", "Yes. Get on with it."]
      warm: ["I can't look at you all and say no. It was me.", "I did, and I've not enjoyed a meal since."]
      posh: ["I shall not put the court to the trouble. It is true."]
      pious: ["I have sinned, and I will not add a lie to it. It was me."]
      sly: ["Would it go easier if I said it was me? It was me."]
      timid: ["Stop, stop! It was me! Please don't all look."]
  - occasion: law_swear_seen
    lines: ["I was there, and I saw it: {fact}.", "On my oath, {fact}. I was as near as I am now."]
    voices:
      gruff: ["{fact}. Saw it. That's all."]
      warm: ["I hate to say it, I do, but {fact}. I saw it as plain as day."]
      pious: ["I swear it by all that I hold holy: {fact}. I saw."]
      sly: ["I happened to be looking, as I often am, and {fact}."]
      posh: ["I had the misfortune to be present. {fact}."]
      timid: ["Must I? Then, well, {fact}. I saw. I'm sorry."]
  - occasion: law_swear_suffered
    lines: ["{fact}, and I'd know that face anywhere.", "{fact}. Do you think I'd forget who it was?"]
    voices:
      gruff: ["{fact}. I'm not likely to be mistaken."]
      warm: ["{fact}! Me, who never did anyone a bad turn!"]
      pious: ["{fact}. I am trying to forgive it, and I have not managed yet."]
      sly: ["{fact}, and I'd like to know what that's worth."]
      posh: ["{fact}. Me! I expect an example to be made."]
      timid: ["{fact}. I've not stopped shaking since."]
  - occasion: law_swear_loss
    lines: ["All I know is that {fact}. I never saw who.", "{fact}. I can't say who, but I want it put right."]
    voices:
      gruff: ["{fact}. If I'd seen who, we'd not need a court."]
      warm: ["{fact}, and I've looked at everybody since and wondered. That's what I mind most."]
      pious: ["{fact}. I did not see who, and I will not guess."]
      sly: ["{fact}. I didn't see who, but I have worked out what it cost."]
      posh: ["{fact}. I was not looking. One had not thought it necessary."]
      timid: ["{fact}. I didn't see who. I'm sorry to be such a trouble."]
      rustic: ["{fact}. I never saw the fox, only the feathers."]
  - occasion: law_swear_alibi
    lines: ["It can't have been {accused}, who was at {place}. I was there too.", "I saw {accused} at {place} at that very hour."]
    voices:
      gruff: ["{accused} was at {place}. So was I. You've got the wrong one."]
      warm: ["Why, {accused} was with me at {place}! The whole time, bless you."]
      pious: ["I will not see the innocent suffer. {accused} was at {place}, before my eyes."]
      sly: ["Awkward for the watch, but {accused} was at {place}. I was watching."]
      posh: ["{accused} was at {place} throughout. I trust that my word suffices."]
      timid: ["Excuse me. Sorry. Only, {accused} was at {place} then. I saw."]
  - occasion: law_swear_not_there
    lines: ["I was at {place} at that hour, and {accused} was not {there}.", "{accused} says {place}. Well, I was at {place}, and {accused} was not {there}."]
    voices:
      gruff: ["I was at {place}. {accused} wasn't {there}."]
      sly: ["{place}, was it? Funny. I was, and {accused} wasn't {there}."]
      timid: ["I don't like to contradict, but I was at {place}, and {accused} wasn't {there}."]
  - occasion: law_swear_too_near
    lines: ["{accused} was with me at {place}, the whole time. Which is under the same roof, now that I hear myself say it."]
  - occasion: law_swear_met
    lines: ["I never saw it done. But I saw {accused} at {place} about then. Make of it what you will.", "All I can swear to is that {accused} was at {place}, about that time."]
    voices:
      gruff: ["Saw {accused} at {place}, about then. That's my lot."]
      timid: ["I only saw {accused} at {place}, about then. I didn't know that it mattered."]
  - occasion: law_swear_another
    lines: ["You have the wrong one. It was {other}, and I saw it.", "It wasn't {accused}. I watched {other} do it."]
  - occasion: law_swear_denial
    lines: ["They say {fact}. I'd know if it were so, and it isn't.", "Whoever says {fact} is telling tales. It never happened."]
  - occasion: law_swear_deduction
    lines:
      - "Whoever did it had {traits}. I've been through everyone who has, and that leaves {accused}."
      - "The signs said {traits}. Look at {accused}, and tell me I'm wrong."
      - "I went over the ground, and it gave me {traits}. Then I went over the parish, and it gave me {accused}."
      - "We were after somebody with {traits}. I can't make it come out as anybody but {accused}."
  - occasion: law_swear_evidence
    lines: ["I go by the evidence: {evidence}.", "There's {evidence} to be explained."]
  - occasion: law_swear_figure
    lines: ["I saw it done, by {figure}. I never saw the face.", "It was {figure}. That's all I could make out."]
  - occasion: law_swear_unmasked
    lines: ["You've all heard of {figure}. I've seen the face underneath, and it's {accused}'s."]
  - occasion: law_swear_hearsay
    lines: ["I didn't see it myself, but I have it from {source} that {fact}.", "{source} says {fact}. That's all I have."]
  - occasion: law_swear_doubt
    lines: ["From all I've heard, I don't believe that {fact}."]
  - occasion: law_swear_nothing
    lines: ["Me? I don't know why I was sent for. I remember nothing of it.", "I've been trying to think, and I can't say I saw anything."]
    voices:
      gruff: ["Saw nothing. Can I go?"]
      warm: ["Do you know, it's gone clean out of my head. Did I say I saw something?"]
      sly: ["Did I say that? I don't recall a thing."]
      posh: ["I have no recollection of any such thing."]
      timid: ["I, I don't remember. Was I supposed to have seen something?"]
  - occasion: law_goods_missing
    lines: ["And where are these goods that were found? Mislaid? Then I cannot look at them, can I?"]
  - occasion: law_hardens
    lines:
      - /me writes something down, and underlines it. It does not look well for {accused}.
      - /me looks at {accused}, and the look has hardened.
      - /me seems to have heard nearly enough. People edge away from {accused}.
      - /me nods slowly, and turns a cold eye on {accused}.
  - occasion: law_wavers
    lines: ["/me frowns, and seems a good deal less sure."]
  - occasion: law_floor
    lines: ["Has anybody else anything to say? Speak now.", "Does anyone here know more of this?"]
    voices:
      gruff: ["Anyone else? Quick about it."]
      posh: ["Does anybody else wish to detain the court?", "If anyone has more to say, let it be now, and let it be short."]
  - occasion: law_oath_noted
    lines: ["The court has heard you, {you}.", "That is noted."]
  - occasion: law_accused_heard
    lines: ["You would say so, {you}. Is there anybody else who does?"]
  - occasion: law_send_for
    lines: ["Then I'll have it from {witness}, and not at second hand. We'll wait.", "Let {witness} be called."]

  # Verdicts
  - occasion: law_guilty
    lines: ["I have {reasons}, and I am satisfied. {accused}, you are guilty of {crime}.", "I cannot look past {reasons}. Guilty.", "It comes down to {reasons}, and that is enough. {accused} is guilty."]
    voices:
      gruff: ["There's {reasons}. Guilty."]
      pious: ["With {reasons} before me, I cannot doubt it. {accused}, you are guilty, and I am sorry for it."]
      posh:
        - "The court has {reasons}, and the court has heard enough. Guilty of {crime}."
        - "In view of {reasons}, I find {accused} guilty of {crime}."
        - "I had hoped to be surprised, {accused}, but there is {reasons}. Guilty."
        - "But for {reasons}, I might have had doubts. Guilty of {crime}."
  - occasion: law_cleared
    lines: ["I must go by {reasons}. {accused} is not guilty.", "In view of {reasons}, I find no guilt in {accused}."]
  - occasion: law_not_proven
    lines: ["All I have is {reasons}, and that is not enough. Not guilty.", "I will not punish anybody on no more than {reasons}. Not guilty."]
  - occasion: law_no_case
    lines: ["Is that all? Nobody will swear to a thing? Then {accused} is not guilty, and my time has been wasted."]
  - occasion: law_also_guilty
    lines: ["There remains the matter of {crimes} on another occasion. On that, I find the prisoner guilty."]
  - occasion: law_also_cleared
    lines: ["There remains the matter of {crimes} on another occasion. On that, I find nothing proved."]
  - occasion: law_sentence
    lines: ["The sentence is {sentence}.", "It will be {sentence}. Let that be a lesson.", "I make it {sentence}.", "For that, {sentence}, and think yourself lucky."]
  - occasion: law_false_witness
    lines: ["As for {liar}: this court has been lied to, and somebody will answer for it. The watch will see to that."]
  - occasion: law_convicted
    lines:
      - "I'll remember this. I'll remember who spoke."
      - "It's not right! You all know it's not right!"
      - "Go on, look. Half of you have done worse, and I could say which half."
      - "And I'm to say good morning to you all tomorrow, am I?"
    voices:
      gruff: ["I'll not forget this.", "Finished? Then stop gawping."]
      warm: ["Won't one of you look at me? I've had every one of you to tea."]
      pious: ["I forgive you all. It may take some time."]
      sly: ["Worth a try.", "I have had better audiences."]
      posh: ["I shall be writing to somebody about this.", "I shall not be at home to any of you."]
      timid: ["Oh. Oh, what will I tell them at home?", "Is that all of it? Where do I stand?"]
      rustic: ["That'll stick like a burr, that will. It'll be on me when I'm buried."]
  - occasion: law_case_stands
    lines: ["As the book has it, {summary}. {state}.", "That's the one where {summary}. {state}."]
  - occasion: law_no_such_case
    lines: ["There's no case {number} in the book."]
  - occasion: law_case_not_mine
    lines: ["I know nothing of that one. The watch keeps the book.", "You'd have to ask the watch about that one."]
  - occasion: law_acquitted
    lines: ["I told you so. I told you all.", "And who gives me back my good name?"]
    voices:
      gruff: ["Waste of a good {daytime}."]
      warm: ["Oh, thank you! I could kiss every one of you. Nearly every one."]
      sly: ["No hard feelings. Not many."]
      posh: ["I shall expect apologies in writing."]
      timid: ["Can I go? Really?"]
  - occasion: law_crowd_unjust
    lines: ["Shame! That's not justice!", "You've got it wrong, and you'll see it one day."]
  - occasion: law_crowd_cheated
    lines: ["Not guilty, my foot. I know what I know.", "There's one that's got away with it."]

  # The stocks
  - occasion: law_jeer
    lines: ["Comfortable, {you}?", "/me picks out a turnip, weighs it, and lets fly.", "Suits you, {you}.", "/me stops to have a good long look.",
            "Don't get up, {you}.", "Itchy nose, {you}? Shame."]
  - occasion: law_pity
    lines: ["Chin up, {you}. It's not for ever.", "/me waves a fly away from the prisoner's face.", "It could have been any of us, {you}."]

  # Amends and bribes
  - occasion: law_nothing_to_forgive
    lines: ["Whatever for?", "You've done nothing to me, that I know of."]
  - occasion: law_paid_for
    lines:
      - "I haven't forgotten that {fact}. But you've paid, and nobody made you come. Let that be the end of it."
      - "I never thought I'd hear you own that {fact}. Well. It's paid for, and I'll say no more."
  - occasion: law_unforgiven
    lines: ["Sorry doesn't mend it. Tell it to the court.", "You can be sorry in front of the magistrate."]
  - occasion: law_amends_wanted
    lines: ["Words are cheap. Bring me {coins}, and say it again."]
  - occasion: law_forgiven
    lines: ["Well. It took something to come and say so. We'll call it square.", "See that it's the last time, and we'll say no more."]
  - occasion: law_bribe_refused
    lines: ["Put that away! Is this a bribe? I shall report it!", "You have badly mistaken me, {you}, and the court shall hear of it."]
  - occasion: law_bribe_too_small
    lines: ["Is that what you think I'm worth?", "I can't quite hear you. Try again, heavier."]
  - occasion: law_bribe_taken
    lines: ["Do you know, my memory's not what it was.", "I never saw you. I'm not seeing you now."]
  - occasion: law_brought_to_justice
    lines: ["We have {helper} to thank that this came to light.", "Let it be written that it was {helper} who found {accused} out."]
  - occasion: law_proved_innocent
    lines: ["But for {helper}, this court might have done {accused} a great wrong.", "{accused} has {helper} to thank, and so has this court."]
