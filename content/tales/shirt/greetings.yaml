# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: ned_doubts_his_eyes
    lines:
      - Is that you, {you}? I mean, I can see it is. But I could see the owl.
      - I've got to go and say sorry to her, and I keep getting as far as the maypole.
  - occasion: rosamund_has_told
    lines:
      - I said it out loud, {you}, and the sky stayed up. I can't think about anything else today.
      - Don't be kind to me where people can see. I shouldn't be able to stop.
      - I went past her door. I had a cloth in my hand, and I went past.
  - occasion: rosamund_has_a_son
    lines:
      - Somebody asked how many I'd had, {you}, and I said two. Just like that, over the eggs.
      - There are two sets of knees on that slab now. His are wearing it faster.
      - I cried in the market today, and nobody had to wonder why. It's so much less tiring.
  - occasion: rosamund_keeps_it
    lines:
      - Linen has gone up, {you}. You're the only one I can say that to.
      - Midge has grown again. Half an inch. So he has, too.
  - occasion: godric_is_quiet
    lines:
      - "{you}. No, I've not got a cold. This is it. This is the voice."
      - I stop the wheel for a bit, Mondays. You can hear the river go by the willows.
      - I never could fold them. She's showing me.
  - occasion: midge_has_a_brother
    lines:
      - I'm the eldest, {you}. By twenty minutes. I always felt like one.
      - I've given Will a page in the book. He hasn't done anything, so I'm putting what he'd have thought.
      - Father's gone quiet and Mother's gone loud. I'm keeping notes.
  - occasion: sorrel_has_told
    lines:
      - Don't look at my hands, {you}. I've had eight years of people looking at my hands.
      - Whatever else I wanted of you, it'll keep till morning. You've enough of mine to carry.
      - Twenty minutes. You can boil an egg five times. I've tried it.
  - occasion: sorrel_is_cleared
    lines:
      - Awake till four, {you}, and I have you to thank. No, I'm not sure how I mean it.
      - I had a confinement on Tuesday. I looked twice, and then I looked again.
      - That child knows eleven leaves already. She asks which ones he'd have liked.
  - occasion: sorrel_is_a_song
    lines:
      - If you've come to ask after the parson, {you}, he's drying nicely.
      - They're all being kind about my hands again. You might have left me something.
  - occasion: sorrel_carries_it
    lines:
      - Nine hours, {you}, and never turned over. Don't stand so near; you'll be talked about.
      - They skip to it now. It has a very good beat, on the word under.
