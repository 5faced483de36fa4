# What an NPC says when a player tells it something, questions it or shows it a thing.
phrases:
  # Being told.
  - occasion: told_believed
    lines: ["Is that so? I hadn't heard.", "Well, that's news to me. I'll remember it.", "You don't say. I'll take your word."]
    voices:
      gruff: ["First I've heard of it.", "Huh. Well, well."]
      sly: ["Now that is worth knowing.", "How interesting. It's safe with me, of course."]
      posh: ["Indeed? Nobody tells me anything.", "One had no idea."]
  - occasion: told_shocked
    lines: ["Never! People ought to know about this.", "That's a wicked thing. I'd not have thought it.", "No! Who would have thought it?"]
    voices:
      gruff: ["Doesn't surprise me.", "Somebody should answer for that."]
      pious: ["Heaven forgive it, for I'm not sure that I can.", "I shall pray that you are wrong, though I fear not."]
      sly: ["Oh, that's too good to keep.", "Dear me. And who else knows?"]
      timid: ["Oh no. Oh, I wish you hadn't told me.", "That's dreadful. Are we safe?"]
  - occasion: told_alarmed
    lines: ["What? Somebody had better go and look.", "That close? People must be warned.", "Mercy on us. Is anyone hurt?"]
    voices:
      gruff: ["You'd best be sure of that.", "Trouble, then. Someone should look."]
      timid: ["I'm staying indoors.", "Please say that you're joking."]
  - occasion: told_boast
    lines: ["You did? Good for you, though I'd like to hear it from someone who saw.", "That's well done, if it went as you say."]
    voices:
      gruff: ["So you say. Well done, I suppose.", "Blowing your own horn? Still, good."]
  - occasion: told_confession
    lines: ["And you tell me so to my face?", "I wish I didn't know that about you."]
  - occasion: told_confirms
    lines: ["So I'd heard, and now I'm surer of it.", "That fits with what I've been told.", "You're not the first to say so."]
  - occasion: told_persuaded
    lines: ["I'd heard otherwise, but you've changed my mind.", "Then I had it wrong. Thank you."]
  - occasion: told_knew
    lines: ["That's so. I know it first hand.", "You needn't tell me. I can vouch for that myself."]
  - occasion: told_again
    lines: ["I've heard that already. Saying it again makes it no truer.", "Yes, yes. That's no news to me."]
    voices:
      gruff: ["Heard it.", "Heard it. Saying it twice won't help."]
  - occasion: told_unsure
    lines: ["Maybe so. I'd want to hear it from someone else.", "I don't know what to think about that.", "Perhaps. I'll keep an open mind."]
  - occasion: told_rejected
    lines: ["That's not how I have it, and I trust my sources.", "No. I've good reason to think otherwise."]
  - occasion: told_knows_better
    lines: ["That's false, and I'm the one to know.", "No. I know better than that, and now I know something about you."]
    voices:
      gruff: ["Rubbish. I'd know.", "That's a lie, and I'm the wrong one to tell it to."]
  - occasion: told_discredited
    lines: ["Your word isn't what it was, {you}.", "From you? I'll wait to hear it from someone else."]
  - occasion: told_false_before
    lines: ["The story that {fact} came from you too, and I don't believe that either.", "It was you who said that {fact}, and I've since learnt otherwise."]
    voices:
      gruff: ["You're the one who said {fact}. Wasn't so. Why should I listen?"]
  - occasion: told_accused
    lines: ["Me? I did no such thing!", "That's a lie, and I'll thank you not to spread it."]
  - occasion: told_defended
    lines: ["Of course I didn't. I'm glad that someone says so.", "Thank you. Tell that to the others."]
  - occasion: told_unmoved
    lines: ["I'd rather not talk about that.", "Who have you been listening to? No, never mind. Let's talk of something else."]

  # Comparing stories.
  - occasion: compare_none
    lines: ["We don't seem to have heard any of the same things.", "I can't think of a story that we both know."]
  - occasion: compare_agrees
    lines: ["I've no quarrel with any of that.", "I've heard nothing that goes against it."]
  - occasion: compare_differs
    lines: ["That's not quite how I have it.", "Here's where we part company.", "I have some of that differently."]

  # Being confronted.
  - occasion: confront_unknown
    lines: ["I can't help you with that.", "Press me all you like. I've nothing to tell you."]
  - occasion: confront_asked
    lines: ["I'll tell you what I know.", "Since you ask."]
  - occasion: confront_new
    lines: ["Why come at me? It's the first I've heard of it.", "There's no need for that tone. Nobody had told me."]
  - occasion: confront_agrees
    lines: ["You'll get no argument from me.", "We're on the same side there."]
  - occasion: confront_firm
    lines: ["You won't shift me.", "Say what you like. I stand by my story."]
  - occasion: confront_wavers
    lines: ["Well, now you've got me wondering.", "Put like that, I'm less sure than I was."]
  - occasion: confront_yields
    lines: ["I can't argue with that. I had it wrong.", "All right. You've convinced me."]
  - occasion: confront_denies
    lines: ["I did no such thing.", "How dare you? I deny it."]
  - occasion: confront_cornered
    lines: ["That... that proves nothing. I deny it.", "Where did you find that out? No. I admit nothing."]
  - occasion: confront_alibi
    lines: ["I was at {place}.", "I was at {place}, and you may ask anyone."]
  - occasion: confront_no_alibi
    lines: ["I don't say that I wasn't about. That's no crime.", "Being near a thing isn't doing it."]

  # Being shown a thing.
  - occasion: shown_nothing
    lines: ["{thing}. Should it mean something to me?", "I can tell you nothing about {thing}."]
  - occasion: shown_given
    lines: ["I know. I put it in your hand myself. Why have you still got it?", "Don't wave that about! I didn't give it to you for that."]
  - occasion: shown_known
    lines: ["I know something about that.", "Ah. Since you have it, I may as well tell you."]
  - occasion: shown_mine
    lines: ["That's mine! How did you come by it?", "I've been looking for that everywhere."]
  - occasion: shown_proves
    lines: ["So it turned up. That bears the story out.", "That's the very one. So the talk was true."]
  - occasion: shown_disproves
    lines: ["But if you have it, then I've been told wrong.", "There it is, safe and sound. So much for that story."]
  - occasion: shown_trophy
    lines: ["You never had that off it while it lived. Well done!", "That's proof enough for me. You really did it."]
  - occasion: search_refused
    lines: ["Keep your hands to yourself.", "My pockets? On what grounds?"]
  - occasion: search_clean
    lines: ["There. Satisfied? I shan't forget this.", "Nothing, as I could have told you. The cheek of it."]
  - occasion: search_caught
    lines: ["I never saw that before in my life!", "That's not mine. Somebody must have put it there."]
  - occasion: shown_caught
    lines: ["And you have the nerve to wave it about!", "So you do have it. That tells me all I need."]
