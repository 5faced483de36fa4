# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: ysolde_is_what_is_left
    lines:
      - I had not said his name for sixty years, {you}. It has kept rather well.
      - I have spoilt two stones since we spoke. I do not spoil stones.
      - Do not tell me anything yet. I find that I listen for your step, and I dislike it.
  - occasion: ysolde_has_owned_the_fib
    lines:
      - You know the worst of me, {you}, and you still wipe your feet.
      - Warm ashes. You might have been mistaken. You are not to tell me that you were.
      - I cannot even remember the tune. You would think that I might have kept the tune.
  - occasion: ysolde_wants_it_in_writing
    lines:
      - I am not hoping, {you}. I am merely finding it difficult to hold things.
      - Saltby. I have looked it up. That proves only that there is a Saltby.
      - Not even Gran, he said? No. Do not say it again. On paper.
  - occasion: ysolde_sleeps
    lines:
      - You have caught me with my eyes shut, {you}. I am making a habit of it.
      - Be of good cheer. No, there is no news. I only like saying it.
      - I have been told to go to bed, at seventy-seven, and I have gone.
  - occasion: ysolde_has_a_partner
    lines:
      - Trade is good, partner. It always is.
      - I caught myself listening for the post, {you}. It will wear off.
  - occasion: ysolde_remembers_for_two
    lines:
      - There you are, my dear. No, you have done nothing. I am fond of you for no reason.
      - Do you ever feel that you have put something down somewhere, {you}? It is quite safe.
  - occasion: granny_wears_the_ring
    lines:
      - It fits, you know, {you}. That's what I can't get over. Who'd have known my size?
      - I've stopped going through the buttons. I don't know what to do with my hands.
      - I've been crying in the dairy again, and I'd like to know who for.
  - occasion: granny_is_marjory
    lines:
      - Marjory, if you please, {you}. I've somebody to be it for.
      - Sixty years late, and he asked if I'd been waiting long.
