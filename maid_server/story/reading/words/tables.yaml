# The parts of English that no world adds to. Those that one may are in english/.

# `one` is left out, since it is more often `the one who`.
numbers: &numbers
  {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12,
   fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, hundred: 100, thousand: 1000}
# Which of several choices is meant, from 0.
ordinals: {"1": 0, first: 0, former: 0, "2": 1, second: 1, latter: 1, "3": 2, third: 2, "4": 3, fourth: 3}

# Words for times. In `time_patterns`, the name of one of these tables in <angles> stands for any of its words.
times:
  counts: {half an: 0.5, a couple of: 2, a couple: 2, a few: 3, a: 1, an: 1, one: 1, <<: *numbers}
  minutes_in: {minute: 1, hour: 60, day: 1440}
  named_hours: {midnight: 0, dawn: 6, sunrise: 6, daybreak: 6, breakfast: 7, noon: 12, midday: 12, lunchtime: 12, lunch: 12,
                dusk: 19, sunset: 19, sundown: 19, supper: 19, suppertime: 19, nightfall: 20}
  on_the_clock: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12}
  past_the_hour: {half past: 30, quarter past: 15, quarter to: -15, half: 30}
  # The first hour of each, and the first after it.
  parts_of_day: {morning: [5, 12], afternoon: [12, 17], evening: [17, 22], night: [21, 29]}
time_patterns:
  lately: \b(?:just now|a moment ago|moments ago|right now|not long ago)\b
  ago: \b(?:about |around )?(?P<count>[0-9]{1,4}|<counts>) (?P<unit><minutes_in>)s? ago\b
  clock: "\\b(?:at|around|round) (?:about |around )?(?:(?:a )?(?P<past><past_the_hour>) )?\
    (?:(?P<named><named_hours>)|(?P<hour>[0-9]{1,2}|<on_the_clock>)(?:[:.](?P<minute>[0-9]{2}))?\
    (?: ?(?P<half>[ap])m| o'?clock| of clock)?(?: in the (?P<part>morning|afternoon|evening))?)\\b(?! of\\b)"
  day: "\\b(?:(?P<which>this|last|yesterday|in the|during the) (?P<part><parts_of_day>)|\
    (?P<yesterday>yesterday)|(?P<tonight>tonight)|(?:earlier )?today|on day (?P<day>[0-9]{1,6}))\\b"

# Regular expressions that tidy a line before it is split into words, in order, each with what is put in its place.
tidying:
  "[\u2018\u2019\u02bc`\u00b4]": "'"
  '(?:^|(?<=[.!?] ))\*[^*]+\*|\*[^*]+ [^*]+\*': " "  # `*leans closer*`, but not the stress in `it was *Ann*`
  '(?<=[0-9 ])([ap])\.m\b\.?': \1m
  "&": " and "
  "@": " at "
  "=": " is "
  '(?<![0-9])[$£]+(?= *\?)': " price "
  '(?<![0-9])[$£]+(?![0-9])': " money "
  '([a-z])\1{2,}': \1\1  # `sooooo`
  "let's": lets

# What is typed by ear, and how it is spelled.
sounds: {ite: ight, f: ph, k: c, z: s, shun: tion, "n": kn, uff: ough}
digits_as_words: {"2": to, "4": for}

# One's mother's husband is one's father, and so on.
kin_of_kin:
  mother: {husband: father, son: brother, daughter: sister}
  father: {wife: mother, son: brother, daughter: sister}
  wife: {son: son, daughter: daughter}
  husband: {son: son, daughter: daughter}

# Words that leave a part of a deed open, and how.
open_words: {who: asked, what: asked, anyone: anyone, anything: anyone, something: anyone, someone: someone}

# `a hooded figure` is also `the hooded man`.
figures: [figure, man, woman, stranger, person, one, guy, fellow, thief]

# The kinds of question that `and the miller?` asks again.
repeatable: [who_is, job, opinion, where, home, wares, whereabouts, seen, looks, blame]

# Irregular verbs, for searching a journal. Journals save their stems, so this must never change.
journal_stems:
  beat: [beaten]
  break: [broke, broken]
  bring: [brought]
  burn: [burnt]
  buy: [bought]
  catch: [caught]
  do: [did, does, done]
  eat: [ate, eaten]
  fight: [fought]
  find: [found]
  flee: [fled]
  give: [gave, given]
  go: [went, gone]
  have: [has, had]
  hide: [hid, hidden]
  leave: [left]
  lose: [lost]
  make: [made]
  meet: [met]
  pay: [paid]
  run: [ran]
  see: [saw, seen]
  sell: [sold]
  shoot: [shot]
  slay: [slew, slain]
  speak: [spoke, spoken]
  steal: [stole, stolen]
  strike: [struck]
  take: [took, taken]
  tell: [told]
  win: [won]
