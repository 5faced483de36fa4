# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: mordecai_wonders
    lines:
      - Thirty years I've thought she slept, {you}. I forgave her for it. That's what sticks.
      - I went by the well today. Said, Morning. It nearly came out different.
      - Not yet, {you}. I'm turning it over, and it's heavy ground.
  - {occasion: hob_asks, lines: ["What are you going to do?"]}
  - occasion: hob_has_confessed
    lines:
      - I keep thinking it's you at the door, {you}, and then it is.
      - Seven. I know what each of them took. Bess's mother had a small cottage, well done.
      - Don't ask me anything else today, {you}. I'd only tell you.
  - occasion: hob_is_forgiven
    lines:
      - Bit dry, she said, this morning. I've never had such a notice, {you}.
      - I had a dream, {you}! Nothing happened in it. I'd forgotten they went on so long.
      - I still get two pennies out, last thing. Then I stand there, and then I put them back.
  - occasion: hob_is_known
    lines:
      - Five of the seven loaves were taken in today, {you}. It was four last week.
      - You needn't be seen with me, {you}. But it's good of you.
      - A man spat, and then asked for a tin loaf. I call that a start.
  - occasion: hob_still_pays
    lines:
      - Half past two, {you}, same as ever. You'll not have heard me.
      - I did think it might be over. No, no. You'll have had your reasons.
      - It's odd, having one person know. I keep wanting to give you things.
  - occasion: nan_is_raw
    lines:
      - No news today, dearie. I've had mine.
      - I was awake, {you}. I keep coming back to it, like a tooth.
  - occasion: nan_is_annis
    lines:
      - I slept right through a fight, {you}. Had to be told about it. Me!
      - Tib had a blue pinny. That came back this morning, and I'm saving the rest of her for after dinner.
      - Say it, {you}. Go on. Annis. I like to be caught out by it.
      - It's a bad day, dearie. She'd have been fifty. Sit there and don't be cheerful.
  - occasion: nan_has_a_captain
    lines:
      - I've given him a bad leg, {you}. I hope you don't mind. It makes him easier to wait for.
      - Wind's in the west, dearie. He'll be having a rough night, my captain, wherever you put him.
      - Two pennies again. He's very regular, for a sailor.
  - occasion: nan_was_sold
    lines:
      - Still cold, is it, that trail? You look warm enough.
      - I see everything that crosses this square, {you}. I saw which way you came back.
  - occasion: mordecai_has_a_sister
    lines:
      - She says I stoop. Thirty years I've wanted telling, {you}.
      - Cut the T and the I. I'm making the B last.
      - Got a spare headstone, {you}, if you know an Annis. Never used.
  - occasion: mordecai_was_not_told
    lines:
      - She's still sat there, {you}.
      - I told you about my sisters. I don't tell people. I'd like it back.
