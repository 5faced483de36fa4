# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: to_the_deceased
    lines:
      - I was so sorry to hear, {you}. Was it quick?
      - You look very peaceful, {you}. Everybody says so.
      - I was just saying how much we all miss you, {you}. Mind the step.
      - It's the good ones that go first, {you}. And then you.
      - I won't keep you, {you}. You'll be wanting to get back.
      - Oh! You gave me a turn. No, it's nice that you still get out.
  - occasion: agnes_is_jilted
    lines:
      - Don't speak to me, {you}. Stand there, where people can see me not being spoken to.
      - I've got it up to forty minutes, what you did to me. There's an interval.
      - I'm quite over you, {you}. I tell everybody so, daily.
  - occasion: agnes_is_a_widow
    lines:
      - You'd have liked this weather, {you}.
      - I've kept your chair just as it was. No, don't sit in it.
  - occasion: mordecai_keeps_the_grave
    lines:
      - It's still there when you want it, {you}. I air it.
      - First one I ever had back. I don't take it personal.
