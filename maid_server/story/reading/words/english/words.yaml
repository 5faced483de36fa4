# The words of English that the reader knows. A world adds to any of this under `language:`; see docs/talk.md.

# What is typed, and what it stands for. `'s` is read as `is`, `has` or an owner, whichever fits.
spellings:
  {
    your: you 's, ur: you 's, yer: you 's, yur: you 's, thy: you 's, yr: you 's, my: me 's, his: him 's, their: them 's,
    whose: who 's, its: it 's, our: me 's, youre: you are, you're: you are, i'm: i am, im: i am, we're: we are,
    they're: they are, theyre: they are, who're: who are, what're: what are, where're: where are, how're: how are,
    i've: i have, ive: i have, you've: you have, youve: you have, they've: they have, theyve: they have,
    we've: we have, what've: what have, must've: must have, mustve: must have, i'd: i would, id: i would,
    you'd: you would, youd: you would, he'd: he would, hed: he would, she'd: she would, they'd: they would,
    i'll: i will, you'll: you will, youll: you will, he'll: he will, she'll: she will, they'll: they will,
    it'll: it will, we'll: we will, what'll: what will, who'd: who did, whod: who did, what'd: what did,
    whatd: what did, where'd: where did, whered: where did, how'd: how did, howd: how did, why'd: why did,
    when'd: when did, d'you: do you, dyou: do you, d'ya: do you, dya: do you, didja: did you, didya: did you,
    y'know: you know, whos: who 's, whats: what 's, wats: what 's, wots: what 's, wuts: what 's, wheres: where 's,
    wers: where 's, weres: where 's, hows: how 's, thats: that 's, theres: there 's, heres: here 's, hes: he 's,
    shes: she 's, lets: let us, let's: let us, isn't: is not, isnt: is not, aren't: are not, arent: are not,
    ain't: is not, aint: is not, wasn't: was not, wasnt: was not, weren't: were not, werent: were not,
    hasn't: has not, hasnt: has not, haven't: have not, havent: have not, hadn't: had not, hadnt: had not,
    don't: do not, dont: do not, doesn't: does not, doesnt: does not, dosent: does not, doesent: does not,
    didn't: did not, didnt: did not, dint: did not, didn: did not, didnot: did not, can't: can not, cant: can not,
    cannot: can not, won't: will not, wont: will not, wouldn't: would not, wouldnt: would not, couldn't: could not,
    couldnt: could not, shouldn't: should not, shouldnt: should not, nvr: never, neva: never, nt: not,
    u: you, ya: you, ye: you, yu: you, thee: you, thou: you, yall: you, y'all: you, r: are, y: why, n: and, nd: and,
    an': and, w: with, wit: with, wiv: with, wth: with, wif: with, wid: with, b4: before, c: see, da: the, tha: the,
    th: the, de: the, teh: the, dat: that, tht: that, dem: them, em: them, wat: what, wot: what,
    wut: what, wht: what, whut: what, hu: who, hoo: who, whom: who, woh: who, wer: where, wher: where, whr: where,
    wen: when, hw: how, abt: about, bout: about, bt: but, frm: from, fr: for, fer: for, ov: of, o: of, wuz: was,
    woz: was, wos: was, ws: was, iz: is, hav: have, hv: have, haz: has, dose: does, duz: does, dos: does, dd: did,
    cn: can, cud: could, wud: would, shud: should, kno: know, knw: know, noe: know, nite: night, tonite: tonight,
    2day: today, 2nite: tonight, yday: yesterday, tmrw: tomorrow, tmr: tomorrow, hr: hour, hrs: hours, min: minute,
    mins: minutes, any1: anyone, ne1: anyone, anybody: anyone, some1: someone, sum1: someone, somebody: someone,
    smn: someone, no1: nobody, noone: nobody, every1: everyone, everybody: everyone, anythin: anything,
    nething: anything, smth: something, sth: something, summat: something, sumthin: something, owt: anything,
    nowt: nothing, nuthin: nothing, ppl: people, rly: really, prob: probably, probs: probably, prolly: probably,
    def: definitely, defo: definitely, deffo: definitely, srsly: seriously, pls: please, plz: please, thx: thanks,
    thanx: thanks, ty: thanks, tnx: thanks, tysm: thanks, sry: sorry, soz: sorry, cuz: because, cos: because,
    coz: because, bc: because, cause: because, gonna: going to, gunna: going to, wanna: want to, gotta: got to,
    gimme: give me, lemme: let me, tryna: trying to, outta: out of, offa: off, kinda: rather, sorta: rather, soo: so, wbu: what about, hbu: how about, sus: suspicious, dunno: do not know,
    idk: i do not know, whatcha: what do you, watcha: what do you, whaddya: what do you, whaddaya: what do you,
    wassup: what 's up, whassup: what 's up, sup: what 's up, wazzup: what 's up, hru: how are you,
    wdyt: what do you think, luv: love, luvs: loves, gf: girlfriend, bf: boyfriend, bff: best friend, bestie: best friend,
    fav: favourite, fave: favourite, favorite: favourite, rumor: rumour, rumors: rumours, goss: gossip, info: information,
    neighbor: neighbour, neighbors: neighbours, favor: favour, thru: through, tho: though, nr: near, tel: tell,
    hiya: hi, heya: hi, ello: hello, cya: goodbye, g'day: good day, ok: okay, k: okay, gp: coins, urself: yourself,
    whoever: who, whois: who is, whereis: where is, dirs: directions, dir: directions, loc: location, q: question,
    wtb: want to buy, wts: want to sell, pc: price, pked: killed, pk'd: killed, pkd: killed, nope: no, nah: no,
    hath: has, hast: have, doth: does, dost: do, didst: did, art: are, wast: was, wert: were, wilt: will, canst: can,
    wouldst: would, couldst: could, shalt: shall, thine: you 's, tis: it is, twas: it was, twere: it was, nay: no,
    aught: anything, naught: nothing, nought: nothing, whither: where, whence: where, wherefore: why, ne'er: never,
    hither: here, knowest: know, thinkest: think, sayest: say, sellest: sell, knoweth: knows, oweth: owes,
    loveth: loves, dwelleth: dwells, yon: that, yonder: that, unto: to, whilst: while, amongst: among,
    betwixt: between, yesternight: last night, yestereve: last night, morrow: morning, morn: morning, eve: evening,
    ma'am: madam, payed: paid, beated: beaten, stealed: stole, hitted: hit, gived: gave, stold: stole, slayed: slain,
    whatchu: what you, watchu: what you, wotcha: hello, whatya: what do you, whadya: what do you,
    wheredya: where did you, gis: give me, giz: give me, gizza: give me a, innt: is not it, dunt: does not,
    dinnae: do not, didnae: did not, wasnae: was not, isnae: is not, cannae: can not, disnae: does not, nae: no,
    ken: know, wi: with, tae: to, fae: from, oot: out, aboot: about, whit: what, whaur: where, dis: this, dey: they,
    dere: there, wiz: was, yous: you, youse: you, yerself: yourself, meself: myself, hisself: himself,
    sumone: someone, any1s: anyone 's, smb: someone, sb: someone, nuffin: nothing, nothin: nothing, sumfin: something,
    anyfing: anything, wht's: what 's, whn: when, wich: which, whch: which, mch: much,
    wre: where, ure: you are, urs: yours, wyd: what are you doing, wya: where are you, dk: do not know, btwn: between,
    bcuz: because, bcoz: because, becuz: because, w8: wait, m8: mate, gr8: great, l8r: later, h8: hate, h8s: hates,
    sed: said, sez: says, tuk: took, gav: gave, giv: give, hafta: have to, shoulda: should have,
    coulda: could have, musta: must have, woulda: would have, twasnt: it was not, who've: who have,
    where've: where have, that'd: that would, howmuch: how much,
  }

# Irregular forms that the dictionary lacks or has wrong, and words that are not to be taken for a form of another.
forms:
  is: [is, am, are, "'s"]
  was: [was, were]
  been: [been, being, be]
  i: [i, me, myself]
  you: [you, yourself]
  he: [he, him]
  she: [she, her]
  they: [they, them]
  sneak: [snuck]
  coin: [crowns, pounds, savings, bucks, marks, florins, groats]
  go: [gone, went]
  swear: [swore]
  ta: [ta]
  bloke: [bloke]
  offed: [offed]
  break: [broke]
  shake: [shook]
  think: [thought]
  hang: [hanging]
  kidnap: [kidnapping]
  "on": [upon]
  behold: [beheld]
  befall: [befell, befallen]
  leads: [leads]
  slay: [slew, slain]
  shoot: [shot]
  bite: [bit]
  beat: [beating, beaten]
  bind: [bound]
  feel: [felt]
  leave: [left]
  lay: [lay, laid]
  see: [saw]
  steal: [stole, stolen]
  thief: [thieves]
  dice: [dice]
  goods: [goods]
  best: [best]
  worst: [worst]
  could: [could]
  would: [would]
  should: [should]
  might: [might]
  mean: [means]
  thank: [thanks]

# Word, and the kin that it may mean.
kin:
  {
    oldman: [father, husband],
    husband: [husband], hubby: [husband], man: [husband], fella: [husband], wife: [wife], missus: [wife], wifey: [wife],
    woman: [wife], spouse: [husband, wife], partner: [husband, wife], son: [son], boy: [son], lad: [son],
    daughter: [daughter], girl: [daughter], lass: [daughter], child: [son, daughter], kid: [son, daughter],
    father: [father], dad: [father], pa: [father], papa: [father], daddy: [father], mother: [mother], mum: [mother],
    mom: [mother], ma: [mother], mam: [mother], mama: [mother], parent: [father, mother], brother: [brother],
    bro: [brother], sister: [sister], sis: [sister], sibling: [brother, sister],
    family: [husband, wife, son, daughter, father, mother, brother, sister],
    kin: [husband, wife, son, daughter, father, mother, brother, sister],
    relative: [husband, wife, son, daughter, father, mother, brother, sister],
    mommy: [mother], mummy: [mother], mammy: [mother], hubs: [husband], missis: [wife], bride: [wife],
    offspring: [son, daughter], bairn: [son, daughter], youngster: [son, daughter],
  }

# Words for much the same person, place or thing. One that the world lacks is read as the first that it has.
alike:
  - [smith, blacksmith, farrier]
  - [innkeeper, landlord, landlady, barkeep, barkeeper, bartender, barman, barmaid, publican, taverner, alewife]
  - [priest, parson, vicar, reverend, pastor, preacher, cleric, chaplain, minister, priestess]
  - [healer, doctor, doc, medic, physician, herbalist, apothecary, surgeon]
  - [merchant, trader, pedlar, peddler, shopkeeper, storekeeper]
  - [fisherman, fisher, fishwife, angler]
  - [guard, watchman, sentry, constable, sheriff]
  - [hunter, huntsman, trapper]
  - [woodcutter, woodsman, lumberjack, forester]
  - [bandit, brigand, outlaw, highwayman]
  - [inn, tavern, pub, alehouse, taproom]
  - [chapel, church, temple, shrine]
  - [forge, smithy]
  - [bakery, bakehouse]
  - [quay, harbour, harbor, dock, docks, wharf, pier, jetty, port]
  - [graveyard, churchyard, cemetery]
  - [wood, woods, forest]
  - [marsh, swamp, bog, fen]
  - [market, marketplace]
  - [ale, beer]
  - [bread, loaf]
  - [lantern, lamp]
  - [axe, ax, hatchet]
  - [chalice, goblet]
  - [necklace, pendant]
  - [teacher, schoolmaster, schoolmistress, schoolteacher, tutor]
  - [mayor, reeve, headman, alderman]
  - [cook, chef]
  - [sailor, seaman, mariner, deckhand]
  - [captain, skipper]
  - [tailor, seamstress, dressmaker]
  - [cobbler, shoemaker]
  - [carpenter, joiner, woodworker]
  - [gravedigger, sexton, undertaker]
  - [ferryman, boatman]
  - [stable, stables]
  - [jail, gaol, prison, lockup]
  - [school, schoolhouse]
  - [shop, store]
  - [square, plaza]
  - [violin, fiddle]

# Phrases that are read as simpler ones before anything else. Those under "" are passed over.
same:
  "":
    - really/actually/totally/definitely/certainly/truly/literally/honestly/seriously/apparently/probably/clearly
    - obviously/basically/supposedly/allegedly/reportedly/evidently/surely/absolutely/exactly/currently/usually/personally
    - just/also/ever/still/even/already/again/once/twice/indeed/then/now/nowadays/anyway/anyways/though/always/often
    - recently/lately/earlier/very/quite/pretty/rather/kindly/please
    - lol/lmao/omg/omfg/wtf/btw/fyi/tbh/ngl/imo/haha/hehe/um/umm/uh/uhh/er/erm/hmm/hm/oh/ah/ooh/oi/yo/psst/wow/okay/innit
    - prithee/verily/forsooth/alas/alack/methinks/perchance/mayhap/pray/sirrah/milady/milord/goodwife/goodman/hark/lo/egad/zounds
    - pray tell | [me 's] good/dear/kind/fair/gentle/sweet sir/madam/lady/woman/man/mistress/master/fellow/friend/host/soul
    - in you 's opinion/view | as far as you know | to you 's knowledge | if you would/please/will/can/know/could $ | i wonder $
    - if you must know | as it happens | i am afraid/sorry to say | mark me 's words | on me 's honour/life/word/oath
    - ^ did/do you know [it|that] $ | can/could you imagine [it|that] | is not it/that awful/terrible/shocking/something/crazy
    - who would have thought [it] | would you believe [it|that]
    - bruv/lowkey/highkey/deadass/legit/ikr/smh/afaik/iirc/rn/irl/lmfao/rofl/xd/gosh/blimey/crikey/geez/jeez | no cap
    - unless me 's eye deceive/deceived me | unless i am [much] mistaken | if i am not mistaken | if memory serves | as i live and breathe
    - if you will/would forgive/pardon/excuse [me 's] ... | if i may be so bold | with mine own eyes
    - of late | of note | truth be told | sad to say | to be sure | in truth | it seems/appears [that] | as you know | i assure you
    - straight up | flat out | only/simply/merely/plainly/outright/deliberately/secretly/openly | when he/she is at home
    - none other than | current | through ... teeth | behind ... back | off record | for record | no less
    - dude/bruh/sir/madam
    - bloody/damn/damned/fucking/freaking/frickin/friggin/blasted/effing
    - by way | by any chance | at all | of course | in fact | for sure | for real | for certain | no doubt | in secret
    - these days | other day | other night | last week | [little] while ago/back | at moment | at present | right now
    - around/round/about here | hereabouts | in/around/round/of [this|these|you 's] <hereabouts> [of town|town]
    - on earth | heck | big time | no joke | no lie | [i am] not kidding/joking | i am not lying $ | not going to lie | i kid you not
    - with me 's own [two] eyes | with you 's own [two] eyes | first hand | firsthand | red handed
    - between [you and] me/us | if you ask me | if you do not mind [me asking]
    - if i may [ask]
    - believe it or not | trust/believe me | i swear [it|to god] | to be honest | just so you know | excuse/pardon me
    - can you believe it/that/this | guess what | you know what | [you] will not/never believe/guess it/this/that
    - do not tell anyone | out of curiosity/interest | quick question | one more thing | sorry to bother you
    - ^ [me 's] (<news>|word|thing|truth|fact|problem|trouble|talk|point|bet|guess) [on street|going round/around] is/was
    - happen to | by chance | if anyone/anything | if any | for me to know | do you think $ | you think $ | do you know $
    - tf/af/frfr/istg/lolol/lmaoo/lul/kek/hah/heh/ugh/huh/meh/welp/yikes/oof/jeez/sheesh/damn/dang/darn/golly/cor/lawks/och/ach/oy
    - undoubtedly/unfortunately/sadly/frankly/anyhow/incidentally/presumably/precisely/specifically/genuinely/properly/proper
    - blooming/ruddy/goddamn/darned/dratted/confounded/freakin/fricking
    - for fact | as matter of fact | without doubt/question | no question [about it] | beyond [any|all] doubt
    - sure as ... $ | hands down
    - in cold blood | in broad daylight | out of nowhere/blue | for no [good] reason [at all] | on purpose
    - fair and square | good and proper
    - make no mistake | [i am] not going to sugarcoat it | i hate to break it to you
    - i am sorry to be one to tell you | heads up
    - you did not hear it/this from me | i do not like/mean/want to gossip/pry/intrude/alarm [you]
    - not to be nosy/rude | no offence/offense
    - correct me if i am wrong | if i remember/recall [right|rightly|correctly] | as i recall/understand [it]
    - from what i hear/gather/heard
    - keep it/this (quiet|to you|between us|under you 's hat) | on down low | on quiet/sly | hand on heart
    - cross me 's heart | swear down
    - for what it is worth | long story short | at end of day | to tell [you] truth | to be fair/frank/blunt/clear
    - if i am honest
    - sorry to keep on [at you] | i know you is busy | ^ that story/tale/rumour about
    - sorry to [be] trouble/disturb/interrupt/pest/nuisance/bother [you] | i beg you 's pardon
    - if it is not too much trouble
    - real quick | real talk | by and by | all of sudden | when you get chance/minute | off top of you 's head
    - mind you
    - can you believe $ | would you believe | i tell you $ | i am telling you | take me 's word for it
    - god 's honest truth | honest to god
    - whatever people/they/anyone say/says | whatever you [may] have heard | no matter what ... say/says/heard
    - after all $ | as well $
    - by me 's [father 's|mother 's] beard/troth/faith/soul/grave/honour | by all ... holy
    - by god/gods/heaven/heavens/saints
    - it would appear/seem [that] | of this place $
  it:
    - beast/creature/monster/brute
  he:
    - that/this guy/man/fellow/bloke/chap/lad
  she:
    - that/this woman/lady/lass
  who:
    - who it is/was that/who
    - who is/was it that/who | who is/was one/person/man/woman/guy/bloke/fellow/lady that/who
    - who do you think/reckon/suppose/believe/suspect
    - which <rude> | what villain/rascal/blackguard/scoundrel/rogue/knave/fiend/wretch/bastard/swine/idiot/cur
    - which/what soul/culprit/person/villager/man/woman/one/fellow/guy/bloke/neighbour/folk/people | which of you/them
    - who hell | name of person/man/woman/one/guy who/that
    - who devil/blazes/fuck/dickens | who in world/blazes/hell
    - which/what lad/lass/chap/individual/resident/local/citizen/party/sod
  what:
    - what it is/was that
    - what is/was it that | which/what item/thing/object/gift/present/stuff/animal/beast/creature/monster
    - what hell | what in world
    - what devil/blazes/fuck/dickens
  where:
    - ^ [and] whereabouts
    - where hell | where abouts | where is/was it that | [in|at] what/which place/spot/location/room
    - where devil/blazes/fuck/dickens | where in world/blazes/hell | [in|at] what/which building/part/area
  when:
    - when is/was it that | how long ago | at what time
  when did:
    - what time/day did
  when was:
    - what time/day was
  where is:
    - ^ was is
  where was:
    - ^ was was
  where did:
    - ^ was do | ^ were did
  where can:
    - ^ was can/could
  you know:
    - you no
  who did it:
    - whodunnit/whodunit
    - i need/want name $ | give me name $
  not at:
    - nowhere near | not anywhere near
  by:
    - at hand of | by hand of
  tomorrow:
    - next week/month/year/time
  is:
    - is so
  was:
    - was so
  said she would:
    - said shed
  "'s oldman":
    - "'s old man"
  spouse:
    - other/better half | significant other
    - ball and chain | trouble and strife | her indoors
  saw:
    - ran/bumped into | came across/upon | caught sight/glimpse of | laid/clapped/set eyes on
  why:
    - how come | for what reason
  nobody:
    - no one | not anyone
  anyone:
    - any one | anyone else | any people/person
  someone:
    - some one | some guy/bloke/fellow/man/woman/person/stranger/thief/bastard/crook/rogue/scoundrel | someone else
  not:
    - no longer | never | is/was not one/person/man/woman who/that | in no way
    - at no point/time | by no means
  "did not":
    - did now
    - (is|was|have been) cleared/acquitted of | could/can not have
    - is/was [wholly|quite] (innocent|blameless|not guilty) of | have no/not [any] part/hand in | have nothing to do with
    - had no involvement/role in | was not involved in | played no part/role in | is in clear for/over/on
    - is/was falsely/wrongly/wrongfully/unjustly accused of | is/was far from
  did:
    - has habit of | makes habit of | is in habit of | risked ... to | went out of ... way to | was quick to
    - is gone and
    - dared [to] | saw fit to | proceeded to | had audacity/gall/nerve/cheek/temerity to | is/was guilty of | confessed/admitted to
    - is/was one/person/man/woman/guy who/that | went and | has/had gone and | managed to | must have
    - seems/appears to have | ended up
  at:
    - right at
  with long legs:
    - tall/lanky
  in:
    - inside
  near:
    - close to/by | next to | nearby | beside | not far from | right by/near/outside
    - in front of
  from:
    - off of | right from/off
  "?":
    - true or false/not $ | yes or no $ | or no/not/what $ | am i right/correct/wrong $
    - is that right/correct/true/so $ | correct $
    - (do|is|was|have) not he/she/they/it $
  i wonder if:
    - i was/am wondering if/whether
  "'s wife":
    - "'s old lady | 's good lady | 's lady wife"
  what news:
    - what word/<news> is there
  happen:
    - come to pass | take place | come about
  i saw:
    - i can place/put
  cheating on:
    - two timed/timing
  nothing:
    - zero/zilch/nada | [diddly] squat $ | jack $ | jack shit/all | sod/bugger all
  they:
    - that one
  could:
    - ^ [is there] any chance/possibility [that]
