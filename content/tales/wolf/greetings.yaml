# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: wat_is_frightened
    lines:
      - It was a dog, {you}. Have you told her it was a dog?
      - I'm not going anywhere. I'm only standing. You needn't watch me stand.
      - I wish you'd been like everybody else, {you}. Nobody else ever listens.
  - occasion: wat_keeps_watch
    lines:
      - Nobody had half my dinner today. Nobody didn't want the rest. That's bad, isn't it?
      - Don't look at me in a knowing way, {you}. Look at me like I'm a nuisance.
      - I can't think of any lies, {you}. I keep starting one, and then I think about her foot.
  - occasion: wat_has_let_her_go
    lines:
      - I heard Nobody last night, {you}. And four Nothings, all flat.
      - I've not cried wolf since. It's no fun when there isn't one.
      - How far is it, past the last wall? I'm not going. I only like knowing.
  - occasion: wat_is_improved
    lines:
      - Good {daytime}, {you}. I have nothing to tell you.
      - I ate all my own dinner today. It's a lot.
  - occasion: tam_has_one_day
    lines:
      - I'm not fit for other folk's business today, {you}. I keep counting them, and it keeps being the last time.
      - I lamed her, and I went and called her a thief. I can't get round that.
      - Hester Garland's been to look at their teeth. Buttercup let her. I was a bit hurt.
  - occasion: tam_is_sold_up
    lines:
      - Hester calls them by numbers, {you}. I go round after, and put it right.
      - I can't say I don't mind. I wish I could; it'd be a comfort to you.
      - The lad's built another yard of wall. I'll have it down and up again before he's out of school.
  - occasion: tam_has_the_herd
    lines:
      - All there, {you}, and all mine. I do look at the wood sometimes.
      - Those pups have had my other boot. I tell folk what they are. It's no use.
      - Wat doesn't come by the wall now. I thought I'd be glad of the quiet.
  - occasion: tam_was_lied_to
    lines:
      - It's {daytime}, {you}. I believe so, any road. I've not checked.
      - You looked me right in the eye. I keep wondering how it's done.
