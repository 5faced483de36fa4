# What DG's letters and words mean to the importer.

# A trigger's types are letters, whose meaning depends on what it is attached to. These give a reaction's `when`.
triggers:
  mob: {b: every, c: command, q: leave, t: hour, d: word, f: death, g: enter, h: enter, j: gift}
  obj: {b: every, c: command, q: leave, t: hour, g: get, h: drop}
  wld: {b: every, c: command, q: leave, t: hour, d: word, g: enter, h: drop}

# Those that no rule has. Each finishes "scripts that are set off by ...".
other_triggers:
  any: {n: being loaded, p: a spell, r: a door}
  mob: {e: a line of text, i: a mobile's own walking, k: a fight, l: a fight, m: a bribe}
  obj: {f: an object's timer, j: wearing, l: wearing, s: eating or drinking}
  wld: {f: a zone's reset, s: a login}

# What a script is told of any player. Players have no levels, so they pass for mortals who are no longer new.
player: {is_pc: 1, vnum: -1, canbeseen: 1, level: 15, sex: neutral, hisher: their, himher: them, is_killer: 0, is_thief: 0}

# For a mobile that is neither, male or female.
pronouns: {heshe: [it, he, she], hisher: [its, his, her], himher: [it, him, her]}

# Commands that are written as variables: `%echo%`.
variable_commands: [asound, at, damage, door, echo, echoaround, force, load, log, move, purge, recho, send, teleport,
  transform, zoneecho]

# Commands that show a player nothing that matters.
passed_over: [look, log, asound, wear, wield, hold, remove]

# By the word that comes before whoever it is aimed at.
socials:
  at: [beam, blink, cackle, chuckle, frown, gasp, gaze, giggle, glare, grin, growl, laugh, peer, scream, smile, smirk,
    snarl, sneer, snicker, stare, wink]
  to: [bow, curtsey, nod, wave]
  "": [blush, bounce, burp, cheer, cough, cringe, cry, dance, groan, grumble, hiccup, hum, moan, mutter, ponder, pout,
    shiver, shrug, sigh, sing, sit, sneeze, sniff, snore, sob, stand, stretch, whistle, yawn]

# Commands that no rule has, under the words that finish "scripts that ...".
other_commands:
  cast spells: [dg_cast, cast, dg_affect]
  attach or detach scripts: [attach, detach]
  walk a mobile about: [north, east, south, west, up, down, northwest, northeast, southeast, southwest, n, e, s, w,
    mgoto, mhunt, follow, mfollow, flee]
