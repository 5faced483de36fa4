# The openings of claims, and lists of words by their use. A world adds to these under `language:`; see docs/talk.md.

# What may open a claim, by what it does to it.
openings:
  denying:
    - no way [in hell]
    - it do not been | it could/can not be
    - ^ is not true [that] | you have been misinformed/misled about | i deny [that] | it is/was mistake to say/think [that]
    - you is/was wrong/mistaken about/that | do not believe [that] | i refuse to believe [that] | it is/was never
    - it is/was (not true|false|untrue|lie|not so|not case|nonsense|rubbish) [that]
    - "[it is|there is] no/not way [that]"
    - i do not think/believe/reckon [that] | it is/was not | not true [that]
    - it is (myth|slander|bull|bullshit|wrong|not fair to say) [that] | there is no truth in/to [<news>] [that]
    - no chance [that]
    - do not believe ... <news> that | stop saying/telling [people] [that] | there is no chance [that]
    - it/that is/was ... <untrue> [to say|to claim|to think] [that] | ^ <untrue> that | they lie who say
    - whoever say/says/said
    - i take back [that] | i retract/withdraw [that] | there is no evidence/proof/sign [that]
    - forget what ... about | yeah right [,] [like]
  plain:
    - let record show [that] | let it be known [that] | i would have you know [that] | i must tell/inform/warn/report [you] [that]
    - did/do you know [that] | according to {person} [,] | it is/was | not sure but | i am not sure but
    - you should know [that]
    - (i thought|thought) you should/might/would [want to|like to] know [that]
    - i want/have/need to tell you [something] [that]
    - i want/would [like] to report [that] | let me tell you [that] | i can tell/confirm [you] [that]
    - i will tell you [what]
    - no [,] | do not trust {person} [,] | (you will not|you would not) believe [it|this] [but]
    - i hate to say/tell it/this/you [but]
    - i know [that] | i am sure/certain/positive [that] | there is no doubt/question [that]
    - it is no secret/lie/joke [that]
    - you [have] got it [all] wrong | you is wrong/mistaken | do not be fooled | no no [no] | get this
    - turns out [that]
    - i can not believe [that] | i could not help but notice [that] | i could not believe it
    - not many [people] know [this]
    - you have/ought/need to know [that] | you should hear/be [this|aware] [that]
    - you might/may want/like to know [that]
    - you might/may not know [this|it] | you are not going to believe/like this/it | you will not like this/it
    - i can vouch/attest [that]
    - word/rumour has it [that] | word is going round/around [that] | it is going round/around [that]
    - story goes [that]
    - contrary to ... | despite what ... say/says/said/heard/think

lists:
  # Grammar.
  article: [a, an, the]
  pointer: [that, this, those, these, some, any, another]
  helper: [is, was, been, have, do, get, not, keep]
  modal: [can, could, would, might, may]
  preposition: [at, in, near, on, by, from, to, with, of, for, about, off, into, behind, outside, around, round, over,
                under, against, toward, towards, onto, through, out, up, down, after, before]
  where: [at, in, near, on, by, behind, outside, around, round, from, under]
  asking: [who, what, where, when, why, how, which, whether]
  # What may follow a whole claim, and is passed over: `... with a stick`, `... because he was drunk`.
  aside: [one, with, because, and, but, for, over, about, when, while, after, before, during, so, out, behind, in, on, at, by,
          from, like, until, to, into, as, since, near, outside, around, round, under, through, across, using, without,
          right, too, all, last, every, this, that, i, he, she, we, it, they, you, back, up, down, away, good, hard, bad,
          blind, dead, senseless, silly, unconscious, cold, black, half, real, much, more, anymore, either, lot, alone,
          himself, herself, late, early, several, many, yeah, yes, honest, true, what, how, be, watch, careful, wearing,
          carrying, holding, looking, acting, of, no]
  joining: [and, but, because, when, while, after, before, so, since, as, until, i, he, she, we, they]
  seeing: [encounter, see, spot, notice, catch, watch, find, glimpse, meet, witness, observe, place, show, behold,
           espy, spy, sight, overhear, discover, clock]
  opener: [wait, well, so, look, listen, hey, alright, right]
  closer: [here, mate, pal, buddy, friend, man, bro, love, dear, lady, like, eh, huh, to, at, anymore, much, pet, hon,
           darling, dearie, guv, fam, pardner]
  particle: [up, down, off, out, away, over, back, in, about, around]
  winning: [beat, thrash, trounce, defeat, destroy, slaughter, hammer, crush, whip]
  moving: [go, come, break, run, sneak, creep, get, take, draw, lose]
  anybody: [man, woman, guy, fellow, person, character, bloke, chap, dude, lady, gal, geezer, chick]
  mister: [mr, mister, master, lord, father, brother, uncle]
  missus: [mrs, ms, miss, missus, mistress, lady, dame, mother, sister, aunt, widow]
  familiar: [old, young, little, poor, dear, sweet, wee, big]
  # For putting a sentence in plain words: `Ann committed an assault on Bo`. One with a `watching` word is left alone.
  vague: [take, get, bring, pass, send, offer, support, date, push, present, lose, hand, hit, beat, fight, help, save, lift,
          grab, jump, cut, shoot, free, bind, seize, fool, screw, floor, deck, sock, belt, club, clock, brain, pound, miss,
          blow, body, track, follow, find, break, fire, sack, treat, train, report, deliver, grant, slip, waste, ice]
  doing: [commit, make, tell, say, speak, utter, give, have, put, cast, lay, carry, conduct, pay, offer, feed, deal, land,
          hurl, launch, mount, perpetrate, spin, peddle, issue, level, deliver, do, run, pull, harbour, nurse, feel, bear,
          profess, declare, heap, in, is, was]
  owning_up: [guilty, innocent, blameless, responsible, behind, part, hand, confess, admit, dare, manage, proceed, fit,
              act, catch, use, seem, appear, succeed, stoop, audacity, gall, nerve, cheek, temerity, decide, come, end]
  watching: [see, watch, witness, hear, know, learn, talk, about, report, mention, stop, prevent, foil, thwart, avenge,
             accuse, suspect, blame, charge, deny, fail, refuse, try, attempt, consider, fear, afraid, scared, warn, order,
             hire, promise, threaten, teach, victim, suffer, survive, escape, investigate, solve, discover, regret, forgive,
             ready, prepare, busy, capable, able, tempt, mean, need, like, hate, think, believe, claim, force, help]
  before_object: [to, at, "on", of, against, with]
  valuables: [purse, wallet, belongings, possessions, valuables, goods, property, pouch, bag, jewels, jewellery, wages]
  hereabouts: [town, village, parts, area, neighbourhood, city, hamlet, parish, settlement, community, vicinity, land]
  culprit: [thief, culprit, attacker, killer, murderer, robber, assailant, perpetrator, offender, rescuer, suspect]
  enquiring: [describe, explain, name, list, state, identify, recount, summarise, enlighten, remind, regale, elaborate, spill]
  untrue: [false, lie, untrue, nonsense, rubbish, cap, fake, myth, baseless, unfounded, wrong, slander, bs, bullshit,
           fabrication, fiction, hogwash, bogus, falsehood, bollocks, codswallop, poppycock, tosh, baloney, bull,
           garbage, crap, balderdash, bunk, invented, impossible, unthinkable, absurd, ridiculous, preposterous,
           calumny, libel, canard, hoax, groundless, exaggerated, untruth, fib, smear, fantasy, ludicrous,
           inconceivable, malarkey, falsely, wrongly, invention, debunk, disprove, refute, discredit, mistaken, incorrect]
  two_objects: [give, owe, lend, loan, pay, hand, sell, buy, show, send, offer, slip, tell, call]
  owned: [payroll, heart, sights, life, pocket, job, name, work, trade, house, home, shop, place, friend, best, enemy,
          worst, lover, story, alibi, face, nose, throat, arm, leg, neck, head, occupation, profession, business, debt,
          mistress, opinion, fever, wound, illness, sickness, cough, injury, ailment, legs]
  dwelling: [house, home, cottage, hut, place, shop, door]
  nobody_in_particular: [stranger, culprit, thief, robber, burglar, crook, killer, murderer, man, woman, person, guy, bloke, fellow]

  # What may stand around a name that the hearer has asked for: `sorry, I mean Ann`.
  around_a_name: [i, mean, it, is, was, with, to, from, at, by, one, sorry]
  denial: [not, innocent, blameless, nothing]

  # A line with one of these tells of something that has not happened, so it is never a claim.
  unreal: [will, would, shall, should, could, can, may, might, if, unless, whether, maybe, perhaps, possibly, wish, hope,
           want, plan, plot, intend, dream, imagine, pretend, suppose, assume, let, almost, nearly, hardly, tomorrow,
           soon, later, someday, joke, kid, jk, sike, psych, doubt, deny, false, untrue, nonsense, rubbish, wonder,
           ask, or, nobody, nothing, neither, nor, nightmare, unlikely, ought, prove, dice, cards, chess, game, race,
           contest, darts, poker, checkers, draughts, competition, tournament, metaphorically, kindness, song, play]
  # These count even in another sentence of the line.
  retracting: [joke, kid, jk, sike, psych, dream, nightmare, imagine, pretend, suppose, hypothetical, fiction, tease]
  # Before a claim, these cast doubt on it too.
  doubting: [not, no, lie, wrong, make, go]
  # After a claim, `not` with one of these may take it back.
  crediting: [believe, buy, true, truth, happen, think, reckon, so, case, convince, sure, swallow, credit, word, proof]

  money: [coin, money, gold, silver, cash, penny, pence, shilling, copper, fortune, quid, dollar, dough, dosh, moolah,
          cent, bean, sou, dime, farthing, sum, guinea, ducat, doubloon]
  amount: [lot, loads, load, ton, heap, pile, bunch, plenty, bit, few, couple, several, much, many, all, pair, pack,
           handful, deal, half, tidy, stack, wad, fistful, bundle]
  rude: [villain, rascal, blackguard, varlet, miscreant, ruffian, fiend, rogue, thug, cad, rotter, lowlife, snitch,
         fool, idiot, moron, coward, liar, cheat, pig, cow, dog, rat, snake, toad, worm, hag, witch, crone, bastard,
         oaf, drunk, drunkard, stupid, ugly, fat, useless, worthless, lazy, dumb, imbecile, buffoon, clown, loser,
         scum, swine, whore, harlot, bitch, ass, arse, asshole, jerk, prick, dimwit, halfwit, nitwit, dolt, dunce,
         fraud, crook, thief, weasel, goat, donkey, mule, windbag, disgrace, wretch, cur, knave, scoundrel, miser,
         slob, smelly, filthy, twit, blockhead, simpleton, lout, bore, hypocrite, charlatan, maggot, slug, git, prat,
         sow, shrew, bag, trash, freak, sod, bugger, wanker, tosser, muppet, numpty, plonker, twat, dick, dickhead,
         douche, creep, scumbag, sleazebag, skank, tramp, trollop, hussy, slut, wench, brute, bully, harpy, battleaxe,
         cretin, numbskull, bonehead, dunderhead, nincompoop, ninny, devil, blighter, rotten, nasty, sneaky, dirty,
         slimy, stinking, stinky, barbarian, savage, peasant, pathetic, miserable, vile, disgusting, brainless,
         spineless, greedy]
  weapon: [knife, blade, dagger, sword, axe, club, stick, cudgel, spear, hammer, rock, stone, bottle, fist, punch,
           arrow, gun, pistol, cleaver, pitchfork, poker, crowbar, brick, cutlass]
  body: [nose, arm, leg, jaw, head, face, skull, rib, tooth, eye, ass, arse, butt, finger, hand, lip, ear, teeth, chin,
         mouth, gut, stomach, belly, backside, neck, wrist, ankle, shin]
  friend: [friend, pal, mate, ally, buddy, chum, companion, confidant, favourite person/people, bestie, homie, bud,
           comrade, crony, amigo]
  enemy: [enemy, foe, rival, nemesis, least favourite person, adversary, archenemy, opp, opps]
  job: [job, work, trade, occupation, profession, living, line of work, crust, livelihood, vocation, gig, craft, role, business, calling, title, career]
  news: [news, leads, clue, headline, craic, skinny, goings, rumour, gossip, tidings, scandal, scoop, dirt, tea, buzz,
         chatter, scuttlebutt, happenings, tale, story, whisper, whispering, murmur, murmuring, rumbling, hearsay,
         tattle, development, tidbit, titbit, update, drama, lowdown, intel, information, chitchat, chinwag, grapevine,
         juice, deets, bulletin, chisme]

  # A question with only these and its names invites any story about them.
  open_ended: [happen, occur, transpire, befall, go, going, know, hear, tell, say, talk, speak, share, mention, remember,
               recall, learn, explain, describe, notice, anything, something, everything, thing, stuff, more, else, new,
               latest, recent, last, night, today, odd, strange, weird, unusual, interesting, juicy, suspicious, shady,
               dodgy, fishy, trouble, wrong, bad, matter, deal, business, incident, event, situation, detail, history,
               background, past, secret, wrongdoing, misdeed, mischief, crime, whole, full, people, folk, word, involve,
               concern, regard, between, become, curious, wonder, want, need, ask]
  # Words that a question may have without changing what it is about.
  light: [a, able, above, accord, affairs, afternoon, ago, ahead, alright, am, any, anything, anywhere, around, ask, aware,
          bad, because, believe, big, care, case, chance, claim, come, concern, curious, day, deal, detail, did, doing,
          else, end, enough, evening, everyone, everything, explain, fact, far, fellow, find, first, folk, get, go, going,
          good, great, guess, happen, hear, hello, help, here, hey, hi, idea, incident, interest, interesting, involve,
          juicy, kind, know, last, late, latest, learn, like, little, local, long, look, matter, mean, mention, mind,
          miss, more, morning, most, much, need, new, next, nice, night, no, now, odd, old, one, other, own, people,
          person, place, poor, question, quick, real, reckon, regard, remember, recall, right, say, see, share, so, some,
          something, somewhere, sort, speak, start, strange, stuff, such, sure, suspicious, talk, tell, than, thank, that,
          there, thing, think, time, today, too, town, trouble, true, truth, try, unusual, us, village, way, we, well,
          weird, whole, word, worth, yeah, yes, yet, young, certain, positive, responsible, behind, guilty, culprit,
          victim, wrong, crime, anymore, recent, bit, event, become, lovely, fine, precious, dear, myself,
          really, sign, word, side, situation, relationship, exactly, rest, lately,
          background, history, state, whole, full, entire, latest, recent, past, secret, wrongdoing, misdeed,
          mischief, shady, dodgy, fishy, funny, nasty, terrible, awful, horrible, horrid, mean, cruel, shame, sad,
          north, south, east, west, occur, transpire, befall, manner, dare, might, weary, traveller, humble, fair, kindly, curiosity, wonder,
          enquire, inquire, inform, enlighten, reveal, disclose, divulge, recount, describe, identify, confirm, individual, witness, notice, buy, sell, business, trade, dangerous, safe, between, colour, make, set, turn, pay, pick, carry, put, cast, maybe, perhaps, anybody, each, every, many, only, yours, mine]
  beating: [beating, thrashing, hiding, kicking, pasting, hammering, battering, pounding, walloping, whooping,
            whupping, clobbering, licking, belting, shiner, bruise, slap, smack, punch, thump, clout, wallop, whack,
            beatdown, knuckle, concussion]
  ailment: [fever, wound, illness, sickness, cough, cold, injury, ailment, pox, flu, rash, burn, cut, headache,
            toothache, gout, infection, disease]
