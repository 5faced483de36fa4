# The words in a mobile's name and keywords that decide what part it plays.
animals: >
  alligator ant ape badger bat beagle bear beaver bee beetle bird boar buck bull bunny butterfly calf camel cat
  centipede chick chicken cow crab crocodile crow cub deer doe dog dolphin donkey dove duck duckling eagle eel
  elephant elk falcon fawn fido fish fly fox frog goat goose hare hawk hen horse hound insect kitten lamb leech lion
  lizard mare monkey mosquito moth mouse mule octopus otter owl ox panther parrot pets pig pigeon pony puppy rabbit
  raccoon ram rat raven rooster rottweiler scorpion seagull shark sheep snail snake sparrow spider squirrel stag
  stallion swan tiger toad trout turtle vulture wasp whale wolf worm
monsters: >
  bandit basilisk beast blob brigand bugbear cyclops demon devil dragon elemental gargoyle ghost ghoul giant gnoll
  goblin golem harpy hobgoblin hydra imp kobold lich minotaur mold monster mummy ogre ooze orc skeleton slime
  spectre troll vampire wight wraith wyvern zombie
people: >
  adventurer apprentice baby boy child citizen clerk cook dwarf elf farmer girl gnome halfling handler herder human
  hunter keeper king lady lord mage maid man master mayor merchant peasant person porter queen rider sailor seller
  servant slave student trainer traveler traveller villager warrior wizard woman worker

# By archetype. The first that fits is taken.
trades:
  guard: captain cityguard guard guardsman guildguard knight peacekeeper sentry sheriff soldier watchman
  thief: cutpurse pickpocket rogue thief
  cleric: abbot acolyte bishop cleric monk nun priest priestess sexton
  talker: barkeep barmaid bartender beggar crier drunk innkeeper receptionist waiter waitress
tags:
  guard: [guard, dutiful]
  thief: [light_fingered]
  cleric: [pious]
  talker: [sociable]

# Written into the new world as they stand.
archetypes:
  - {archetype_id: animal, kind: animal}
  - {archetype_id: monster, kind: monster}
  - {archetype_id: guard, gossip_tendency: 0.5}
  - {archetype_id: thief, gossip_tendency: 0.4}
  - {archetype_id: cleric, gossip_tendency: 0.3}
  - {archetype_id: talker, gossip_tendency: 0.9}
  - {archetype_id: trader, gossip_tendency: 0.7}
  - {archetype_id: townsfolk, gossip_tendency: 0.6}
