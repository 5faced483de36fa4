# What the tale's people say in place of good morning. The rules that choose among these are in ../../people.

phrases:
  - occasion: effie_waits
    lines:
      - Well? You've not been to him yet. I can tell; I do his face.
      - Forty, {you}. I'm only mentioning it. I've had six years' practice at not.
  - occasion: effie_is_paid
    lines:
      - He said please this morning, {you}. We both had to sit down.
      - Mother's got a bed with a leg at each corner. I go and look at it.
      - I've gone back to ordinary paper. I've nothing to say that needs the good.
  - occasion: effie_is_unpaid
    lines:
      - Mind how you cross that bridge, {you}. You're walking on my wages.
      - Still forty. I thought you'd like to be kept up to date.
  - occasion: avery_has_owned_up
    lines:
      - I was not asked to the Grices', {you}. There are compensations in ruin.
      - A child called me a name today, and it was perfectly accurate. One feels oddly rested.
      - The rash is clearing. I hardly know what to do with my evenings.
