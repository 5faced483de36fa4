# What the game tells a player who is finding their feet.

# What `help` leads with. A command that the world does not have is left out.
first_commands:
  look: see where you are
  errands: who wants help, and your next step
  find NAME: walk to somebody
  go to PLACE: walk somewhere
  talk NAME: hear what they want
  ask NAME about news: or about any person or place
  journal: the stories that you know
  tell NAME about 1: pass one on
  investigate: look for clues
  score: how you stand
  hint: what to try next
  quit: leave; your errands will wait

# The order in which `help` lists its topics. The rest follow.
first_topics: [Looking, Moving, Talk, World view, Renown, Gems, Items, Trade, Fighting, Law, Speaking]

# Under that list.
hints: |-
  Type 'help start' for the idea of the game, or 'help COMMAND' or 'help TOPIC' for more.
  Commands and names can be shortened; '2.apple' is the second apple, and 'all' is everything.

# For `help start`, unless the world has its own; and the other words that call it up.
start: |-
  Villagers see what you do, and tell each other. What they believe of you, true or not, is your fame or infamy.
    Get about     look, north, map, go to PLACE
    Hear things   talk NAME, ask NAME about news, journal
    Find out      errands, investigate, ask NAME where were you at noon, search NAME
    Change minds  tell NAME about 1, tell NAME that I helped SOMEONE, blackmail, expose
    Earn a name   errands, election, notoriety. Only what is seen or believed counts.
start_words: [start, newbie, new, me, intro, introduction, tutorial, basics, play, game, rumour, rumours]
# Added to it in a world that has gems.
toward_a_gem: "'hint' gives your next step: a first errand, and then a gem, with which you can change a mind."

# For words that newcomers try, and that are no command.
instead:
  use: "Things are used by what they are for: 'wear', 'wield', 'eat', 'drink', 'light', 'give' or 'sell'."
  where find: "Anyone will tell you the way: 'ask NAME where the inn is'. There is also a 'map'."
  what how why yes: "To say that to a villager, start with 'talk NAME'."
  leave back run: "To move, type a direction, such as 'north'. 'exits' lists them, and 'quit' leaves the game."
  arrest: "Only the watch can arrest. 'find the watch', and then 'accuse NAME'."
  solve clues suspects: "'cases' lists the crimes, and 'journal N' sets out your clues and suspects for one."
  save: The game saves itself as you play.

# What `consider` says, by how many times longer you would last than they would, at the least.
odds:
  3: would be no match for you
  1.4: would most likely lose to you
  0.75: would be an even match for you
  0.4: would most likely beat you. Better arms, or a friend, would help
  0: would make short work of you

# What `config` says of each setting.
settings:
  ambient: villagers' idle talk and business
  brief: only names and exits when you walk
  chat: the chat channel
  colour: colour
  ascii: plain ASCII in place of other characters
  screenreader: words in place of bars and maps
  width: the columns to wrap at

theft:
  usual: Night is better than day, and best is somebody asleep, or whom you 'subdue'. See 'help steal'.
  wary: That purse was robbed lately, and is watched. Try another, or leave it for two days.
