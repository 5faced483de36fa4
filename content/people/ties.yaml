relationships:
  # Families and households
  - {from: innkeeper, to: potman, kin: husband, friendliness: 90, trust: 90, mutual: true}
  - {from: innkeeper, to: cook, friendliness: 60, trust: 60, mutual: true}
  - {from: baker, to: baker_girl, kin: daughter, friendliness: 90, trust: 60, mutual: true}
  - {from: chandler, to: chandler_wife, kin: wife, friendliness: 10, trust: 40, mutual: true}
  - {from: reeve, to: lady, kin: sister, friendliness: 40, trust: 20, mutual: true}
  - {from: parson, to: sexton, friendliness: 60, trust: 80, mutual: true}
  - {from: smith, to: apprentice, friendliness: 50, trust: 50, mutual: true}
  - {from: miller, to: miller_wife, kin: wife, friendliness: 30, trust: 40, mutual: true}
  - {from: miller, to: child, kin: daughter, friendliness: 80, trust: 50, mutual: true}
  - {from: miller_wife, to: child, kin: daughter, friendliness: 90, trust: 60, mutual: true}
  - {from: farmer, to: farmer_mother, kin: mother, friendliness: 100, trust: 100, mutual: true}
  - {from: farmer, to: dairymaid, friendliness: 80, trust: 80, mutual: true}
  - {from: farmer, to: farmhand, friendliness: 40, trust: 20, mutual: true}
  - {from: farmer, to: shepherd, friendliness: 70, trust: 80, mutual: true}
  - {from: dairymaid, to: farmer_mother, friendliness: 80, trust: 70, mutual: true}
  - {from: goose_farmer, to: poacher, kin: son, friendliness: 70, trust: 40, mutual: true}
  - {from: wolf_boy, to: shepherd, friendliness: 90, trust: 80}
  - {from: shepherd, to: wolf_boy, kin: son, friendliness: 90, trust: -40}
  - {from: captain, to: gate_guard, friendliness: 70, trust: 80, mutual: true}
  - {from: captain, to: watchman, friendliness: 70, trust: 70, mutual: true}
  - {from: captain, to: night_guard, friendliness: 40, trust: 30, mutual: true}

  # Friends
  - {from: roadmender, to: carter, friendliness: 95, trust: 80, mutual: true}
  - {from: roadmender, to: pedlar, friendliness: 90, trust: 70, mutual: true}
  - {from: roadmender, to: farmer, friendliness: 80, trust: 70, mutual: true}
  - {from: roadmender, to: captain, friendliness: 70, trust: 70, mutual: true}
  - {from: gemcutter, to: fiddler, friendliness: 80, trust: 60, mutual: true}
  - {from: gemcutter, to: watchman, friendliness: 80, trust: 70, mutual: true}
  - {from: gate_guard, to: pedlar, friendliness: 100, trust: 70, mutual: true}
  - {from: innkeeper, to: fiddler, friendliness: 90, trust: 50, mutual: true}
  - {from: innkeeper, to: watchman, friendliness: 90, trust: 70, mutual: true}
  - {from: innkeeper, to: farmer, friendliness: 90, trust: 80, mutual: true}
  - {from: innkeeper, to: beggar, friendliness: 80, trust: 60, mutual: true}
  - {from: potman, to: beggar, friendliness: 90, trust: 70, mutual: true}
  - {from: innkeeper, to: captain, friendliness: 70, trust: 70, mutual: true}
  - {from: innkeeper, to: carter, friendliness: 80, trust: 60, mutual: true}
  - {from: innkeeper, to: night_guard, friendliness: 60, trust: 60, mutual: true}
  - {from: chandler_wife, to: weaver, friendliness: 100, trust: 60, mutual: true}
  - {from: chandler_wife, to: beggar, friendliness: 50, trust: 20, mutual: true}
  - {from: weaver, to: maid, friendliness: 90, trust: 60, mutual: true}
  - {from: weaver, to: veteran, friendliness: 70, trust: 40, mutual: true}
  - {from: beggar, to: watchman, friendliness: 100, trust: 80, mutual: true}
  - {from: beggar, to: fiddler, friendliness: 90, trust: 50, mutual: true}
  - {from: beggar, to: wolf_boy, friendliness: 70, trust: 0, mutual: true}
  - {from: beggar, to: carter, friendliness: 80, trust: 60, mutual: true}
  - {from: beggar, to: captain, friendliness: 60, trust: 60, mutual: true}
  - {from: beggar, to: gemcutter, friendliness: 70, trust: 70, mutual: true}
  - {from: cook, to: maid, friendliness: 80, trust: 60, mutual: true}
  - {from: cook, to: farmer_mother, friendliness: 80, trust: 60, mutual: true}
  - {from: carter, to: farmer, friendliness: 90, trust: 80, mutual: true}
  - {from: carter, to: gate_guard, friendliness: 80, trust: 70, mutual: true}
  - {from: carter, to: miller, friendliness: 50, trust: 30, mutual: true}
  - {from: carter, to: dairymaid, friendliness: 80, trust: 60, mutual: true}
  - {from: drunk, to: veteran, friendliness: 90, trust: 30, mutual: true}
  - {from: drunk, to: fiddler, friendliness: 70, trust: 10, mutual: true}
  - {from: drunk, to: fisher, friendliness: 70, trust: 30, mutual: true}
  - {from: smith, to: captain, friendliness: 70, trust: 80, mutual: true}
  - {from: smith, to: woodcutter, friendliness: 80, trust: 80, mutual: true}
  - {from: smith, to: farmer, friendliness: 70, trust: 80, mutual: true}
  - {from: teacher, to: parson, friendliness: 70, trust: 80, mutual: true}
  - {from: teacher, to: herbalist, friendliness: 80, trust: 80, mutual: true}
  - {from: teacher, to: captain, friendliness: 60, trust: 70, mutual: true}
  - {from: teacher, to: child, friendliness: 60, trust: 50, mutual: true}
  - {from: lady, to: parson, friendliness: 60, trust: 60, mutual: true}
  - {from: lady, to: farmer_mother, friendliness: 60, trust: 60, mutual: true}
  - {from: herbalist, to: tanner, friendliness: 60, trust: 60, mutual: true}
  - {from: herbalist, to: poacher, friendliness: 50, trust: 40, mutual: true}
  - {from: child, to: wolf_boy, friendliness: 80, trust: 10, mutual: true}
  - {from: thief, to: poacher, friendliness: 70, trust: 50, mutual: true}
  - {from: thief, to: drunk, friendliness: 60, trust: 30, mutual: true}
  - {from: sexton, to: baker, friendliness: 70, trust: 60, mutual: true}
  - {from: baker, to: potman, friendliness: 80, trust: 70, mutual: true}
  - {from: dairymaid, to: baker_girl, friendliness: 90, trust: 80, mutual: true}
  - {from: farmhand, to: apprentice, friendliness: 70, trust: 50, mutual: true}
  - {from: pedlar, to: farmer_mother, friendliness: 70, trust: 40, mutual: true}
  - {from: pedlar, to: baker_girl, friendliness: 60, trust: 40, mutual: true}

  # Lovers, and some who would like to be
  - {from: gate_guard, to: baker_girl, friendliness: 100, trust: 100, mutual: true}
  - {from: fisher, to: miller_wife, friendliness: 95, trust: 80, mutual: true}
  - {from: tanner, to: cook, friendliness: 80, trust: 50}
  - {from: apprentice, to: baker_girl, friendliness: 90, trust: 70}

  # Feuds
  - {from: farmer, to: goose_farmer, friendliness: -70, trust: -60, mutual: true}
  - {from: farmer_mother, to: goose_farmer, friendliness: -60, trust: -50, mutual: true}
  - {from: baker, to: miller, friendliness: -50, trust: -60, mutual: true}
  - {from: miller, to: chandler, friendliness: -60, trust: -40, mutual: true}
  - {from: chandler_wife, to: innkeeper, friendliness: -40, trust: -30, mutual: true}
  - {from: maid, to: reeve, friendliness: -30, trust: -40}
  - {from: captain, to: thief, friendliness: -25, trust: -60}
  - {from: teacher, to: drunk, friendliness: -25, trust: -50}
  - {from: apprentice, to: gate_guard, friendliness: -30, trust: 0}

knowledge:
  # Secrets: trust, evidence or a gem brings them out
  - {npc: gate_guard, subject: gate_guard, predicate: loves, object: baker_girl, secret: true}
  - {npc: baker_girl, subject: baker_girl, predicate: loves, object: gate_guard, secret: true}
  - {npc: gate_guard, subject: baker_girl, predicate: loves, object: gate_guard, secret: true}
  - {npc: baker_girl, subject: gate_guard, predicate: loves, object: baker_girl, secret: true}
  - {npc: parson, subject: gate_guard, predicate: loves, object: baker_girl, secret: true}
  - {npc: miller_wife, subject: miller_wife, predicate: affair_with, object: fisher, secret: true}
  - {npc: poacher, subject: miller_wife, predicate: affair_with, object: fisher, secret: true}
  - {npc: reeve, subject: reeve, predicate: stole, object: the bridge fund, secret: true}
  - {npc: lady, subject: reeve, predicate: stole, object: the bridge fund, confidence: 0.8, secret: true}
  - {npc: maid, subject: reeve, predicate: owes, object: chandler, secret: true}
  - {npc: innkeeper, subject: innkeeper, predicate: bribed, object: night_guard, secret: true}
  - {npc: night_guard, subject: innkeeper, predicate: bribed, object: night_guard, secret: true}
  - {npc: chandler_wife, subject: chandler, predicate: cheated, object: weaver, secret: true}
  - {npc: thief, subject: thief, predicate: stole, object: thimble, other: weaver, secret: true}
  - {npc: herbalist, subject: tanner, predicate: loves, object: cook, secret: true}

  # Old scandals, which never go stale
  - {npc: baker, subject: miller, predicate: cheated, object: baker, ttl_seconds: never}
  - {npc: chandler, subject: miller, predicate: owes, object: chandler, ttl_seconds: never}
  - {npc: weaver, subject: apprentice, predicate: loves, object: baker_girl, ttl_seconds: never}
  - {npc: beggar, subject: drunk, predicate: owes, object: innkeeper, ttl_seconds: never}
  - {npc: innkeeper, subject: drunk, predicate: owes, object: innkeeper, ttl_seconds: never}
  - {npc: beggar, subject: goose_farmer, predicate: insulted, object: farmer_mother, place: market, ttl_seconds: never}
  - {npc: watchman, subject: smith, predicate: helped, object: veteran, ttl_seconds: never}

  # This week's news
  - {npc: farmer, subject: ogre, predicate: spotted_near, object: fell_path}
  - {npc: beggar, subject: ogre, predicate: spotted_near, object: fell_path}
  - {npc: gate_guard, subject: "footpad#1", predicate: robbed, object: carter, place: east_road}
  - {npc: beggar, subject: "footpad#1", predicate: robbed, object: carter, place: east_road}
  - {npc: wolf_boy, subject: wolves, predicate: spotted_near, object: churchyard, happened: false}
