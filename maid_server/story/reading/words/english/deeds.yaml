# More ways to say each predicate than its own `phrases`. docs/talk.md explains the notation.
# A key that is not a predicate's id lends its phrases to any predicate of a world that has one of them.

deeds:
  attacked:
    akin: [left_for_dead, defeated, subdued, raided]
    nouns: [beef, fist, attack, attacker, assault, assailant, fight, brawl, scuffle, violence, violent, punch, blow,
            injury, ambush, bruise, shiner, scrap, altercation, fisticuffs, pasting, hiding, punchup, battery,
            aggressor, dustup, melee, tussle, knuckle, temper]
    say:
      - did number on | got physical/rough/violent with | went to town on | gave {object} what for | put {object} in bandages/infirmary | had go at | worked over
      - "{object} was victim of attack/assault/beating by/from {subject}"
      - accosted/assailed/belaboured/buffeted/drubbed/lashed/mistreated/bopped/biffed/bonked/twatted/nutted/glassed/kneed/elbowed/scratched/beset
      - fell/set upon | did violence/harm to | did {object} [great] harm/violence/injury | dealt/struck/landed {object} ... blow | landed blow/punch on
      - drew blood from | drew steel on | made attack on | threw hands with | lit/waded/piled into | put {object} in hospital/headlock
      - gave {object} ... beating/thrashing/hiding/kicking/drubbing/whipping | boxed {object} 's ears | ran {object} through
      - punched/kicked/slapped/smacked/stabbed/thumped/whacked/walloped/clobbered/battered/thrashed/pummelled/pummeled
      - bashed/decked/socked/slugged/clubbed/clouted/belted/bludgeoned/headbutted/shoved/tackled/floored/flattened/lamped
      - hurt/injured/wounded/harmed/maimed/mauled/bit/savaged/gored/clawed/ambushed/jumped/waylaid/choked/throttled
      - knifed/slashed/shot/whipped/flogged/bruised/bloodied/manhandled/pushed/clocked/cuffed/brained/pounded/trounced/shanked
      - roughed/beat/smashed/messed/duffed/cut up | knocked out/down/over/about/around | laid/tore/ripped into
      - laid out
      - went/came/lunged/swung/flew/charged at | went for | set on/about | turned/pounced/jumped on | lashed out at
      - took/threw swing/punch/swipe at | threw <weapon> at | laid hands/hand/finger on | raised hand/fist to/against
      - picked/started/had fight/brawl/scuffle with | got in/into fight/brawl/scuffle with
      - fought/brawled/scuffled with
      - came to blows with | took <weapon> to | beat/kicked ... out of
      - broke/busted/smashed/bloodied/kicked/split {object} 's <body>
      - gave {object} [good] beating/thrashing/hiding/kicking/slap/punch/bruise | gave {object} black/bloody eye/nose
      - tried/attempted to kill/murder/stab/strangle/drown | {both} fought/brawled | {both} had fight/brawl
      - is behind attack on | is {object} 's attacker
      - pasted/leathered/lathered/tanned/spanked/swatted/slogged/smote/chinned/lumped/pelted/caned/birched/horsewhipped
      - brutalised/brutalized/marmalised/pulverised/pulverized/whupped/whooped/whomped/thwacked/conked/beaned/coshed
      - backhanded/uppercutted/bodyslammed/dropkicked/stomped/trampled/shivved/skewered/speared/rekt/scragged/mullered
      - sucker punched | bitch slapped | knocked {object} flat/cold/silly/unconscious/sideways
      - slapped/smacked/kicked about/around
      - scrapped/tussled/tangled/grappled/wrestled with | had scrap/tussle/dustup/altercation with
      - had pop/swing/dig at
      - gave {object} ... <beating> | dealt {object} ... <beating> | dished/handed/doled out <beating> to
      - "{object} got/took/had/received/suffered/caught/copped ... <beating> from/off/by {subject}"
      - "{object} got/has black/bloody/fat/split eye/nose/lip from/off {subject}"
      - gave {object} fat/split/thick lip/ear
      - knocked/punched/kicked/smashed/bashed/caved {object} 's <body>/lights/block/brains in/out/off
      - rearranged/blacked/blackened/cracked/punched/slapped/smacked/whooped/whupped/beat/hit/bashed {object} 's <body>
      - knocked/beat/kicked/smacked/punched/whacked/slapped ... out of {object} | put/stuck boot/knife in/into/to
      - wiped/mopped floor with | made mincemeat of | beat/whaled/wailed on | weighed/steamed/tucked/lashed into
      - swung/threw ... at
      - stuck/planted/landed/laid one on | put/got hands on | took {person} 's fist/temper/anger/rage [out] to/on
      - used {object} as punching bag | used {person} 's fist on
      - left {object} bleeding/bruised/bloodied/battered/bloody
      - knocked/threw/shoved/pushed {object} to ground/floor | grabbed {object} by throat/neck/hair
      - started [fight] on
      - was violent/rough to/with/toward/towards | turned violent on/with | went berserk/ballistic/mental on
      - caused {object} 's injury
  defeated:
    akin: [died, left_for_dead]
    nouns: [murder, murderer, killer, killing, slayer, slaying, homicide, manslaughter, assassin, assassination]
    of_beasts:
      - took care of | dealt with | conquered | saw off
    say:
      - massacred/exterminated/eliminated/smothered/garrotted/decapitated/lynched
      - laid {object} low | made end of | spilled {object} 's blood | caused {object} 's death | gunned/mowed down | made {object} dead
      - ganked/merked/wasted/iced/fragged | did {object} to death | sent {object} to {person} 's grave/maker
      - slaughtered/butchered/assassinated/executed/strangled/drowned/beheaded/felled/dispatched/destroyed/offed/smote
      - finished/bumped/killed off | did in | did away with | took down/out | brought/cut/struck/put/hunted down
      - got rid of
      - put end to | took/ended {object} 's life | slit/cut {object} 's throat | put {object} to death/sword
      - beat/stabbed/clubbed/choked/kicked/hacked/mauled {object} to death | shot/struck/stabbed {object} dead
      - is {object} 's killer/murderer
      - snuffed/rubbed/wiped out | polished off | did for | blew away
      - topped/unalived/liquidated/terminated/annihilated/gutted
      - took life of | ended life of | claimed {object} 's life | put {object} in ground/grave
      - put {object} six feet under
      - has {object} 's blood on {person} 's hand | is behind/responsible [for] {object} 's death/murder
      - bested/vanquished
      - "{object} died by {subject} | {object} met {person} 's end/death by {subject}"
      - broke/snapped/wrung {object} 's neck
  left_for_dead:
    akin: [attacked, defeated]
    say:
      - left {object} for dead | beat/knocked {object} senseless
  died:
    akin: [defeated, left_for_dead]
    nouns: [death, dead, corpse, body, funeral]
    say:
      - was found lifeless | is at rest | is six feet under | is pushing up daisies
      - breathed {person} 's last | is no longer with us | departed this life/world | gave up ghost | has gone to {person} 's grave/rest/maker | is slain
      - perished/croaked/drowned/expired | passed away/on | dropped dead | kicked bucket | bit dust | snuffed it
      - is deceased | is no more | was found dead | turned up dead | lost {person} 's life | lies dead
      - met {person} 's end
    deny:
      - is living/breathing | survived
  rescued:
    akin: [helped]
    nouns: [deliver, deliverance, rescue, rescuer, saviour, savior, hero, heroine, heroics, lifesaver, protector,
            knight, safety, valour, valor, bravery, courage]
    say:
      - pulled/snatched {object} from jaws/clutches/brink ... ...
      - delivered/snatched/plucked {object} from | liberated/ransomed | took {object} out of danger | got {object} out of danger/trouble | stepped in to save/protect
      - saved {object} 's life/skin/neck/hide/bacon | shielded/freed | came to {object} 's rescue/defence/defense
      - came to rescue/defence of | saved life of | pulled/dragged/carried/got {object} to safety | stood/stuck up for
      - pulled/dragged/fished/hauled {object} out | kept {object} safe | {object} owes {subject} {person} 's life
      - "{object} owes {person} 's life to {subject}"
      - pulled/dragged/hauled/yanked/plucked/got/carried {object} free/clear/away | set/cut/broke {object} free/loose
      - saved {object} 's ass/arse/butt/bum/behind | kept {object} alive
      - kept {object} from harm/drowning/dying/danger
      - got/pulled {object} out of harm/jam/scrape/fix/pickle/bind
      - rushed/ran/leapt/jumped/rode/flew to {object} 's rescue/defence/defense
      - stopped {object} [from] drowning/dying | stepped in for | extricated/safeguarded
      - is {object} 's rescuer/saviour/savior/hero
      - "{object} has {subject} to thank for {person} 's life | {object} is alive (thanks to|because of) {subject}"
  threatened:
    nouns: [threat, bully, intimidation, menace, ultimatum, intimidate, warning]
    say:
      - held {object} at knifepoint/swordpoint/gunpoint | made threat against/on {object} 's life | said he/she will kill/hurt/beat/gut | held <weapon> to {object} 's throat
      - cowed/frightened/scared/strongarmed | strong armed | uttered/issued threat to/against | put frighteners on | put fear of ... into
      - warned {object} to ... or else | threatened {object} 's life
      - told {object} he/she would kill/hurt/break/beat/gut ... | said he/she would kill/hurt/beat/gut
      - threatened to ... {any} | threatened to have/get {object} ...
      - intimidated/terrorised/terrorized/harassed/browbeat | made threat/threats to/against/at | leaned/picked on
      - threatened/vowed/swore/promised to kill/hurt/beat/stab/murder/hit/punch/thrash/gut/harm/attack/rob/drown
      - threatened to ... {object} 's ... | pulled/drew <weapon> on | pushed {object} around
      - sent {object} [death] threat
      - menaced/bullied/hounded/terrified/coerced | put wind up | put scare/frights into/on
      - tried to scare/frighten/intimidate
      - waved/brandished/pointed/shook [{person} 's] <weapon> at | squared up to | got in {object} 's face
      - gave {object} ultimatum
      - made/issued/sent/shouted/hurled/threw/muttered ... threat to/against/at/toward/towards | put pressure/heat on
      - told/warned {object} to watch {person} 's back/step | told {object} he/she is/was dead | warned off
      - said/swore/vowed/promised he/she would/will kill/hurt/beat/gut/murder/stab/drown/strangle/thrash/get
      - said/swore he/she was/is going to kill/hurt/beat/gut/murder/stab/drown/strangle/thrash/get
      - threatened to break/burn/smash/cut/slit/wring {object} 's ...
      - "{object} got/received/had [death] threat from {subject}"
      - said/swore/vowed/promised he/she would/will break/snap/smash/cut/slit/wring/burn/bash/have {object} 's ...
      - told {object} he/she would/will break/snap/smash/cut/slit/wring/burn/bash ... ...
  subdued:
    akin: [attacked]
    nouns: [kidnapping, kidnapper, abduction, capture]
    say:
      - apprehended/ensnared/shackled/manacled/hogtied/caged | made {object} prisoner | made prisoner of
      - abducted/restrained/seized/bound/gagged/overwhelmed/imprisoned | pinned/held/tied/wrestled down
      - locked/chained/trussed up
      - took/held {object} prisoner/captive/hostage | carried/dragged off | wrestled/pinned {object} to ground/floor
      - overpowered/immobilised/immobilized/incapacitated/disarmed/handcuffed/pinned/collared/overcame
      - got better of
      - put/got/had {object} in chokehold/armlock/irons/chains/cuffs | brought {object} to heel
      - brought/got {object} under control
  forced_gem_on:
    say:
      - enchanted/ensorcelled/hypnotised/hypnotized | put/pushed/slipped gem/ring on/onto | forced gem/ring onto
      - made {object} wear gem/ring
  stole:
    akin: [robbed, tried_to_rob]
    nouns: [theft, thief, thieving, robbery, burglary, stolen, missing, loot, lose, disappear, vanish, heist, larceny,
            swag, pilferer, walkies, astray, disappearance, sticky, fingered, stealer]
    say:
      - appropriated/misappropriated/abstracted/liberated/seized/commandeered/nobbled/blagged/copped/twocked/heisted/finessed/bagged
      - spirited/whisked away | decamped/fled/escaped/vanished with | laid hands on | got {person} 's hands on
      - ganked/yanked
      - is {object} thief
      - "{object} thief is/was {subject}"
      - took/swiped/pocketed/snatched/lifted/filched/pilfered/nabbed/grabbed/thieved/purloined/looted/robbed/jacked/yoinked
      - poached/rustled/embezzled/shoplifted/snagged/palmed/pickpocketed/burgled/plundered/snaffled/boosted/pinched
      - ran/walked/went/took/sneaked/snuck/got/slipped/made off/away with | carried/took off/away | absconded with
      - helped himself/herself/themselves/myself/yourself to
      - stole/took/nicked/pinched/swiped/lifted/snatched {object} off {other}
      - robbed/relieved {other} of {object} | is behind theft of
      - "{other} had/got {object} stolen/taken/nicked/pinched/swiped/snatched/lifted [by {subject}]"
      - trousered/knicked/snitched/swindled/sniped/ninjaed/scrumped/hoisted/hijacked/pilched/thefted/kifed/nobbed
      - half inched | five fingered | knocked/ripped off | legged it with | did runner with | made away with
      - cleared off with
      - waltzed/scarpered/bolted/skipped/wandered/strolled/rode/sailed/drove/crept/dashed/buggered off/away/out with
      - got/put/laid/had {person} 's [<rude>|sticky|grubby|dirty] mitts/paws/fingers/claws/hands on
      - made {object} disappear/vanish
      - slipped/stuffed/put {object} in/into/up {person} 's pocket/sleeve/coat | took five finger discount on
      - stole/took/nicked/pinched/swiped {object} [right] from under {other} 's nose
      - deprived/stripped {other} of {object}
      - "{other} was robbed/relieved of {object} [by {subject}] | {other} lost {object} to {subject}"
    deny:
      - did not touch {object} | did not lay finger on {object}
      - did not lay hand/hands on {object} | did not go near {object} | is not {object} thief
  robbed:
    akin: [stole, tried_to_rob]
    nouns: [robbery, robber, mugging, mugger, pickpocket, burglar, burglary, theft, thief, holdup, stickup, cutpurse,
            footpad]
    say:
      - "{object} was victim of robbery/mugging/theft by/from {subject}"
      - relieved/stripped/despoiled {object} of [{person} 's] <valuables>
      - took/stole/snatched/cut/nicked/pinched/lifted/swiped {object} 's <valuables>
      - took/stole/snatched/nicked/pinched/lifted/swiped <valuables> from/off {object} | rolled/despoiled
      - mugged/burgled/burglarized/burglarised/pickpocketed/looted/plundered | held/stuck up | cleaned out
      - pick pocketed
      - picked/emptied {object} 's pocket | stole/thieved/nicked/pinched/pilfered [something|stuff|things] from/off
      - took something/stuff/things/everything from/off | stole {object} 's stuff/things/belongings
      - broke into {object} 's <dwelling>
      - robbed/burgled/ransacked {object} 's <dwelling>
      - turned over | shook down | took {object} for everything/all | went through {object} 's pocket
      - rifled [through] {object} 's pocket
      - made/ran/walked/got off/away with {object} 's <valuables>
      - emptied/slit/grabbed/pocketed/filched {object} 's <valuables>
      - helped himself/herself to {object} 's <valuables> | left {object} penniless
      - took/stole/grabbed/snatched/nicked/pinched [all] [of] {object} 's <valuables> | took/stole/grabbed/snatched all [of] {object} 's <valuables>
  tried_to_rob:
    akin: [robbed]
    say:
      - made grab/try/play for {thing} | had {person} 's hand in {object} 's pocket
      - tried/attempted rob/mug/pickpocket | tried/attempted steal from | sought/endeavoured to rob/mug | made attempt to rob/mug
      - tried/attempted [to|and] steal/take/nick/pinch/snatch/swipe/grab/lift {thing}
      - tried/attempted to/and rob/mug/pickpocket/burgle | tried/attempted robbing/mugging/pickpocketing
      - tried stealing from
      - tried/attempted to/and steal [something] from/off | tried/attempted to/and pick {object} 's pocket
      - had go at robbing
      - tried/attempted to/and steal/take/nick/pinch/snatch/swipe/grab/lift {thing} from/off {object}
      - had go/crack/stab/try at robbing/mugging/pickpocketing | attempted robbery/mugging on/of | failed to rob/mug
      - tried/attempted to hold/stick up | tried/attempted to hold/stick {object} up
      - tried/attempted to/and steal/take/nick/pinch/snatch/swipe/grab/lift/cut {object} 's <valuables>
      - went for {object} 's <valuables>
  gave:
    nouns: [receive, gift, present, giver, donation, pressie, prezzie, keepsake, recipient, benefactor]
    say:
      - left/willed {object} to {other}
      - "{other} came by {object} | {other} received {object}"
      - bestowed/conferred {object} on {other} | bestowed/conferred on {other} {object} | bequeathed/awarded/proffered/entrusted/bestowed
      - made {other} gift/present of {object} | let {other} have {object} | parted with | favoured {other} with {object}
      - gifted/donated/passed/offered/brought/sent/slipped/delivered/granted | gave/handed away/over/back
      - presented/gifted {other} with {object} | bought {object} for {other} | bought/got {other} {object}
      - gave {other} gift/present | gave gift/present to {other} | made gift/present of
      - "{other} got/received {object} [as gift/present] from {subject}"
      - "{other} got/received gift/present [from {subject}]"
      - "{object} was gift/present [to {other}] from {subject} [to {other}]"
      - passed/handed on/down/along | forked/turned over | hooked/fixed/set {other} up with {object}
      - treated {other} to {object}
      - surprised/rewarded/provided/supplied/furnished {other} with {object} | let {other} keep {object}
      - presented/regifted
      - "{other} was gifted/handed/given {object} [by {subject}] | {other} got/had {object} off {subject}"
  traded:
    mutual: true
    say:
      - bartered/dealt/haggled with | made/did/struck deal/trade with | had dealings with | {both} traded
      - "{both} did business"
      - bought {thing} from/off {object} | sold {thing} to {object} | sold {object} {thing}
      - did business/trade with | swapped/exchanged [goods|wares|things|stuff] with | cut/closed/had deal with
      - bargained with
      - struck/made bargain/swap/exchange with | {both} made/did/struck/cut deal/trade/bargain
      - "{both} bartered/swapped"
    nouns: [dealings, barter, bargain, transaction, customer]
  cheated:
    nouns: [swindle, swindler, scam, scammer, fraud, con, cheater, ripoff, racket, trickery, trickster, conman, grift,
            hustle, sucker, dupe, swizz]
    say:
      - did {object} dirty
      - cozened/chiselled/flimflammed/shortweighted/grifted/finagled/scalped/gouged/shorted
      - took advantage of | played {object} for fool | pulled wool over {object} 's eyes | charged {object} (double|too much)
      - conned/scammed/defrauded/duped/fleeced/hoodwinked/overcharged/shortchanged/bilked/hustled/diddled/stiffed/fooled
      - bamboozled/screwed/shafted/underpaid/swizzed/gulled/rooked/scamming | ripped off | screwed/did over
      - stitched up
      - double crossed | took {object} for ride | pulled fast one on | pulled scam/con/trick on
      - did {object} out of ...
      - sold {object} fake/bad/rotten/dodgy/counterfeit ... | gave {object} short measure/weight/change
      - tricked/swindled/suckered/rinsed/milked/gypped/hornswoggled/bunced/skanked/outfoxed/exploited/snookered/stung/mulcted
      - short changed | took {object} to cleaners | took {object} for mug/fool/sucker | made mug/sucker [out] of
      - mugged off
      - put/got/pulled one over on | ran/worked con/scam/swindle/racket on | sold {object} pup/lemon/dud/short
      - did dirty on
      - played trick on | rigged ... against | bled {object} dry | gave {object} raw/bad deal | fiddled
      - played {object} like fiddle
      - "{object} fell for {subject} 's scam/con/trick/swindle"
  owes:
    nouns: [debt, debtor, creditor, loan, indebted, lend, lender, borrow, iou, arrears, repay, unpaid, skint,
            moneylender, hock]
    say:
      - is in hole/hock to/with | racked/ran up debt/tab/bill with/to | has tab with
      - must [to] pay/repay/return [back] [{money}] [back] to | must [to] pay/repay {object} [back]
      - has/needs to pay/repay/return [back] {money} [back] to | is beholden to | is in arrears to/with | is in {object} 's debt | is in red with
      - is behind on payments/rent to/with | is into {object} for {money}
      - "{object} is {subject} 's creditor"
      - is up ... in debt to
      - has/needs to pay/repay {object} [back] | has to pay back
      - owes {money} to | owes {object} {money} | is indebted to | is [deep|deeply|heavily] in debt/hock to/with
      - has/ran [up] debt/debts to/with | borrowed [{money}] from/off | took [out] loan from | got loan from
      - "{object} lent/loaned {subject} {money}"
      - "{object} lent/loaned {money} to {subject}"
      - "{object} gave {subject} loan"
      - is up to {person} 's neck/ears/eyes/eyeballs in debt to/with | is drowning/swimming/buried in debt to
      - is on hook to
      - has yet to pay/repay {object} [back] | has outstanding/unpaid/big/huge/large debt/loan/tab/bill to/with/from
      - is behind with | is in hole to | is overdue with | tapped/touched {object} for loan/{money}
      - cadged/scrounged/bummed {money} from/off
      - is {object} 's debtor | {object} is owed [{money}] by {subject}
      - "{object} fronted/spotted/advanced {subject} {money}"
      - "{object} is waiting on/for {money} from {subject} | {object} is waiting on/for {subject} for {money}"
    deny:
      - owes {object} not ... ... $ | is square/even/quits with | settled [up] with
      - owes {object} nothing | owes nothing to | paid {object} back | paid back | repaid
      - cleared/settled/repaid/paid/squared [off] {person} 's debt/loan/tab/bill to/with | is not in {object} 's debt
      - squared up with
      - is all square with | has no debt to/with
      - paid {object} [back] what/all/everything he/she/they/i owed ...
  bribed:
    nouns: [bribe, bribery, backhander, kickback, corrupt, corruption, payoff, bung, sweetener, payola, hush, palm,
            graft]
    say:
      - put {object} on {person} 's payroll
      - suborned/corrupted | greased palm of | bought {object} 's silence/loyalty/favour | paid for {object} 's silence | sweetened up
      - gave/paid/slipped {money} to {object} (under table|for silence|as bribe) | gave/paid/slipped {object} {money} (under table|for silence|as bribe)
      - paid {object} under table
      - "{object} is on/in {subject} 's payroll/pay"
      - has/got {object} on take/payroll | has/got {object} in/on {person} 's pocket/payroll | crossed {object} 's palm
      - "{object} is on take"
      - bought off | greased {object} 's palm | lined {object} 's pocket
      - paid/gave/slipped/offered/handed {object} bribe/backhander/kickback
      - paid/gave/slipped/offered bribe/backhander to | paid/gave/slipped {object} hush money | paid hush money to
      - paid/slipped {object} [{money}] to (keep quiet/silent|stay quiet/silent|look other way|turn blind eye|shut up|lie)
      - "{object} took/accepted/got/received/pocketed bribe/backhander/kickback [from/off {subject}]"
      - "{object} is in {subject} 's pocket"
      - paid off | bunged | greased/oiled {object} 's hand/palm/wheels
      - paid/gave/slipped/handed/passed {object} bung/sweetener/payoff
      - paid/slipped/gave {object} [{money}] to (keep {person} 's mouth shut|hold {person} 's tongue|look away|say nothing|hush)
      - paid/gave/slipped {object} [{money}] for {person} 's silence | slipped {object} {money} on sly/quiet/side
      - bought {object} 's vote
      - "{object} took/accepted/got {money} from {subject} to (keep quiet|look other way|turn blind eye)"
      - "{object} took/accepted/got/pocketed (bung|sweetener|payoff|hush money) [from/off {subject}]"
  helped:
    akin: [rescued]
    nouns: [favour, helper, helpful, assistance, kindness, samaritan]
    say:
      - was [real|big|great] help to
      - succoured/tended/befriended | rendered/gave/lent aid/assistance/help to | gave/lent/rendered {object} aid/assistance/help | came to aid of
      - was kind/good to | showed {object} kindness | was of service/help/assistance to | had {object} 's back
      - helped {object} ... ... $
      - aided/assisted/supported/nursed/comforted | helped/bailed out | gave/lent {object} [helping] hand
      - lent hand to
      - did {object} [big] favour/kindness | did {object} good turn | did favour for | took care of | cared for
      - came to {object} 's aid
      - was [big|great] help to
      - pitched/chipped/mucked in for/with | came through for | was there for | looked after | looked out for
      - backed up | stood by
      - did {object} solid/service | gave {object} (leg up|boost|lift|dig out) | did good turn for/to
      - lent [helping] hand to
      - gave [helping] hand to | got {object} back on {person} 's feet | went to {object} 's aid
      - came to {object} 's assistance/help
      - "{object} got/had/received help/hand/aid/assistance from {subject}"
      - made/did help for/to | gave help for
  lied_to:
    nouns: [lie, falsehood, untruth, liar, deceit, fib, porky, porkies, whopper, deception, dishonest, dishonesty,
            fibber, untruthful]
    say:
      - lied ... to {object}
      - sold/fed {object} pack/load/bunch of lie | strung {object} along
      - bore false witness to | spoke/said falsely/lie/falsehood/untruth to | played {object} false | bullshitted/catfished
      - told {object} ... lie/fib/falsehood/untruth/porkies/whopper
      - misled/gaslit | fibbed to | told/fed/spun {object} [pack of|big|bunch of] lie/fib/falsehood/untruth/yarn
      - told [pack of] lie/fib to | lied [right] to {object} 's face | was dishonest/untruthful with/to
      - deceived/gaslighted/deluded | capped to
      - led {object} (on|astray|up garden path|down garden path)
      - fed/spun/sold/gave/told {object} ... line/story/tale/yarn/bull/bullshit/rubbish/nonsense/baloney/hogwash/porky
      - told porkies/porky/whopper/untruth/falsehood/tales to | hid/kept truth from
      - bent/stretched/twisted truth to/with
      - was economical with truth to/with | was less than honest/truthful with | filled {object} 's head with lie
      - made up story to/for
    deny:
      - was straight/truthful/upfront/frank with
      - told {object} truth | told truth to | was honest with
  insulted:
    nouns: [insult, slander, rude, rudeness, slur, jibe, mockery, offence, offense, namecalling, diss]
    say:
      - affronted/derided/scorned/reviled/maligned/disparaged/denigrated/defamed/demeaned/heckled/roasted/flamed
      - spoke rudely/badly/harshly of/to/about | heaped scorn/abuse on | cast aspersions on | gave offence to | said bad/ugly/dirty words to/about
      - talked/spoke down to | threw shade at | took piss/mickey out of | made mockery of | flipped off
      - spat/laughed in {object} 's face
      - offended/ridiculed/taunted/humiliated/belittled/slandered/badmouthed/dissed/disrespected/teased/abused/berated/slighted
      - called {object} ... <rude> [<rude>] [<rude>] | called {object} names | bad mouthed | slagged off
      - trash talked
      - made fun/fool of | poked fun at | laughed/sneered/jeered/swore/cursed/spat at | cussed/cursed out
      - was rude/nasty/mean/horrible to
      - said rude/nasty/mean/horrible/awful/bad/cruel things about/to | talked trash/shit/smack about/to
      - hurled insult/abuse at
      - mocked/scoffed/snubbed/dishonoured/dishonored/vilified/lambasted/trashtalked/slated/ribbed/shamed/embarrassed/denigrated
      - ragged/hated/dunked/dumped/crapped on | mouthed off at/to
      - gave {object} mouthful/earful/lip/cheek/abuse/finger | chewed out
      - scoffed/sniggered/snickered/sniped at | had dig/jab at | made ... remark/comment/crack/joke about/to/at
      - hurt {object} 's feelings
      - called {object} every name | called {object} all sorts
      - was disrespectful/insulting/offensive/cruel/vile/cheeky to/about
      - said something rude/nasty/mean/horrible/awful/cruel/vile/unkind to/about
      - threw/flung/shouted/yelled/slung insult/abuse at
      - dragged {object} 's name through mud | spoke ill of | talked crap/rubbish about | ripped piss out of
      - took mick out of
      - said/spoke/shouted to {object} ... word
      - called {object} <rude> {unknown}
  affair_with:
    mutual: true
    akin: [loves]
    nouns: [affair, lover, paramour, dalliance, liaison, mistress, unfaithful, fling, adultery, tryst, infidelity,
            cuckold, hanky, panky, philander, sidepiece]
    say:
      - two timed {person} [with {object}]
      - had it off/away with
      - lay/dallied/consorted/trysted with | carried on [secret|love] affair with | had dalliance/liaison/romance with | is {object} 's paramour
      - "{both} are [secret] lovers | {both} carried on [secret|love] affair | {both} are item/couple | {both} shared bed"
      - shared {object} 's bed | warmed {object} 's bed
      - slept/cheated/canoodled with | had [secret|love] affair/fling/thing/tryst/sex [going] [on] with
      - bedded/shagged/banged/seduced
      - is seeing {object} [on side] | fooled/messed/sneaked/snuck/ran/played/slept around/about with
      - hooked/shacked up with
      - cheated/stepped [out] on {person} [with {object}] | was unfaithful [to {person}] [with {object}]
      - is involved with
      - is {object} 's [secret] lover/mistress | went to bed with | shared bed with | spent night with
      - got it on with
      - "{both} had [secret|love] affair/fling | {both} slept together | {both} slept with each other"
      - "{both} are lovers"
      - "{both} are seeing each other | {both} are carrying on | {both} hooked up"
      - carried/got on with | knocked boots with | had roll in hay with | rolled in hay with | got off with
      - got/is cosy/cozy/intimate with
      - boned/boinked/bonked/humped/screwing/tupped/romanced | had {person} 's way with | played away with
      - was in bed with
      - is {object} 's (bit on side|side piece|fancy man|fancy woman) | has {object} on side
      - is romantically involved with
      - "{both} are at it | {both} are thing/item | {both} have thing/something [going] [on]"
      - "{both} fooled/messed/sneaked around"
      - "{both} shagged/banged/canoodled | {both} got it on | {both} had sex | {both} are more than friends"
      - "{both} were in bed together"
    deny:
      - is faithful
  loves:
    akin: [affair_with]
    nouns: [crush, affection, passion, smitten, heart, sweetheart, romance, admirer, girlfriend, boyfriend, suitor,
            infatuation, beloved, fancy, flutter, lovesick, romantic, swoon]
    say:
      - gave {person} 's heart away to
      - "{object} caught {subject} 's eye/fancy | {object} is apple of {subject} 's eye"
      - cherishes/idolises/idolizes/desires | dotes/crushes on | lusts after | simps for | is in love of/to | fell in love of/to
      - has/harbours/nurses/bears [secret|deep|great] love/passion/affection/fondness for | gave {person} 's heart to | paid court to
      - is gaga/dotty/potty about/over/for | like likes | made eyes at
      - "{object} won/captured {subject} 's heart"
      - set {person} 's heart/eye/sights/cap on/at
      - fancies/adores/woos/dates/worships | has/got [big|huge|massive|secret] crush on
      - has/got feelings/eyes/hots/thing for
      - has/got soft spot for | has/got {person} 's eye/heart [set] on | fell [in love|head over heels] for/with
      - pines/longs/yearns for/after
      - is smitten/besotted/infatuated/enamoured/enamored/obsessed/taken with/by/of | is keen/soft/stuck on | is into
      - is mad/crazy/nuts/wild about/for | is head over heels [in love] for/with | carries/holds torch for
      - is crushing/doting on
      - lost {person} 's heart to | took shine/fancy to | is attracted/devoted to | is {object} 's admirer/suitor
      - "{both} are in love [with each other] | {both} love each other"
      - is sweet/hooked/hung/gone [up] on | mooned/swooned/drooled/gushed/obsessed over/after/about | has it bad for
      - is down bad for
      - caught/developed/harbours/harbors feelings for | has eyes [only] for | is hot/soft/mad for/on
      - is wild/potty/daft/silly over/about
      - is in love with | thinks world of | is lovesick for/over | burns/aches for | has designs on | courts
      - is courting
      - worships ground {object} walks on | can not stop thinking about | {subject} 's heart belongs to {object}
      - fell hard for
      - "{object} has/holds {subject} 's heart | {object} is {subject} 's crush/sweetheart/beloved"
      - "{object} is love of {subject} 's life"
      - likes {object} (like that|that way|in that way|more than friend|as more than friend)
    deny:
      - used to love/fancy | stopped loving
  is_really:
    nouns: [identity, disguise, unmask]
    say:
      - is/was {object} [in disguise] | is/was none other than {object} | turned out to be {object}
  was_at:
    akin: [spotted_near]
    say:
      - was seen entering/leaving/visiting | was seen going into/to | was seen coming (out of|from)
      - was with {person} at/in/on
      - was down/over/up/out/back at/in/on
      - was on | visited/entered | went/came/walked/sneaked/snuck/headed [down|over|up|out] to/into
      - stopped/called/dropped by/at/in
      - stayed/slept/stood/sat/waited/drank/ate/worked at/in/on | spent night/day/evening/morning/afternoon at/in/on
      - has been to | been to | popped/nipped/dropped/ducked/slipped/wandered/strolled in/into/to/by | paid visit to
      - set foot in/at/on
      - was present at/in | was hanging out/around/about at/in | came out of | left
  spotted_near:
    akin: [was_at]
    nouns: [sighting, track]
    say:
      - ran/walked/went/crept/slunk past
      - is down/over/up/out/back at/in/on | is/was down/over/up/out by/near
      - is on | is/was near/by/around/round/outside/behind | was [last] seen/spotted/sighted/noticed <where>
      - was seen/spotted/sighted lurking/prowling/hanging/sneaking/skulking/wandering/roaming/creeping [around|about] [<where>]
      - lurked/prowled/roamed/skulked/loitered/wandered/crept/sniffed/snooped/stalked/circled [around|about|round] [<where>]
      - hung/sneaked/snuck/ran/poked/nosed around/about/round/out [<where>] | hid/sneaked/camped <where>
      - is [on] loose <where>
      - turned/showed up <where> | appeared <where>
      - spotted/sighted/seen by/near/at/around/outside/in
  raided:
    akin: [keeps_raiding]
    nouns: [raid, raider]
    say:
      - besieged/despoiled/razed/harried | laid waste to | fell/descended on
      - ransacked/pillaged/plundered/sacked/looted/stormed/invaded/overran/ravaged/assaulted/hit/terrorised/wrecked/trashed
      - stormed into | turned over | shot/tore up | swept/rampaged through
      - led/launched/made/staged raid on
      - smashed/forced/fought/broke {person} 's way into
  keeps_raiding:
    akin: [raided]
    say:
      - keeps [on] raiding/attacking/pillaging/plundering/looting/hitting/ransacking | keeps coming back to [raid]
      - raided/attacked {object} (over and over|repeatedly|every night/day)

  # For the predicates that worlds are likely to add.
  arson:
    nouns: [fire, arson, arsonist, blaze]
    say:
      - burned/torched/ignited | burned down/up | set fire/light to | set {object} (on fire|alight|ablaze|aflame)
      - put torch to | started fire at/in
      - incinerated/firebombed/scorched | burned {object} to ground | put match to | lit {object} (up|on fire)
      - sent {object} up in flames/smoke
  curse:
    nouns: [curse, hex, spell, witchcraft]
    say:
      - cursed/hexed/jinxed/bewitched/enchanted | put/cast/laid/placed curse/hex/spell/jinx on/upon
      - gave {object} evil eye
      - ensorcelled/bedevilled/voodooed/spellbound | put/cast evil eye on | worked/used magic/witchcraft/sorcery on
      - put whammy on
  poison:
    nouns: [poison, poisoner, drug, venom, toxin]
    say:
      - poisoned/drugged/spiked/tainted/roofied/doped/sedated/dosed | put/slipped poison in/into | put/slipped poison in/into {object} 's ...
      - gave/fed/slipped {object} poison/drug/something
      - envenomed | laced/spiked/poisoned/doctored/drugged {object} 's ...
      - slipped/put something in/into {object} 's ...
  blackmail:
    nouns: [blackmail, blackmailer, extortion]
    say:
      - blackmailed/extorted/squeezed | put squeeze/screws on | has dirt on | held something over | shook down | extorted/squeezed/demanded {money} from
      - has/got dirt/something on | demanded hush money from
  betrayal:
    nouns: [betrayal, traitor]
    say:
      - betrayed/backstabbed/crossed | turned on/against | broke faith with | played {object} false | threw {object} under bus | sold out | double crossed | stabbed {object} in back
      - sold {object} down river | did dirty on | turned traitor on | shopped
  informing:
    nouns: [informer, snitch]
    say:
      - informed/snitched/ratted/grassed/told/squealed on | reported/denounced | turned in | ratted out
      - dobbed in | shopped | narked/tattled/blabbed/peached on | grassed up | told tales on | blew whistle on
  spying:
    nouns: [spy]
    say:
      - spied/eavesdropped/snooped on | followed/stalked/tailed/shadowed | kept watch/tabs/eye on | listened in on
      - peeped/peeked on/at | surveilled/trailed | staked out
  marriage:
    mutual: true
    nouns: [wedding, marriage]
    say:
      - married/wed/wedded | is/got married/hitched to | tied knot with | eloped with | {both} got/are married
      - "{both} married/eloped"
  engagement:
    nouns: [engagement, proposal]
    say:
      - proposed to | is/got engaged/betrothed to | asked {object} to marry ... | popped question to
      - "{both} are/got engaged"
  parting:
    say:
      - jilted/dumped/abandoned/deserted/divorced | broke up with | walked out on
      - ditched/chucked/ghosted | left {object} at altar | split up with | broke it off with
      - broke {object} 's heart
  kiss:
    nouns: [kiss]
    say:
      - kissed/snogged/smooched | gave {object} kiss | made out with | {both} kissed
  quarrel:
    mutual: true
    nouns: [quarrel, argument, row, feud]
    say:
      - quarrelled/quarreled/argued/squabbled/bickered/feuded/rowed with | fell out with
      - had argument/row/quarrel/words with | {both} argued/quarrelled
  damage:
    nouns: [sabotage, saboteur, vandal, vandalism, damage]
    say:
      - broke/smashed/wrecked/destroyed/damaged/ruined/vandalised/vandalized/sabotaged/shattered/trashed/busted/spoiled
      - tampered/meddled/messed with
  sinking:
    say:
      - sank/sunk/scuttled/capsized/holed
  smuggling:
    nouns: [smuggler, contraband]
    say:
      - smuggled/trafficked/bootlegged | sneaked/snuck/smuggled in/out
  forgery:
    nouns: [forgery, forger]
    say:
      - forged/faked/counterfeited/falsified/doctored
  hiding:
    say:
      - hid/concealed/stashed/buried | hid/tucked/stashed/squirrelled away
  finding:
    say:
      - found/discovered/unearthed/recovered | dug/turned up | came/stumbled across/upon/on
  losing:
    say:
      - lost/mislaid/misplaced
  healing:
    nouns: [cure, healer]
    say:
      - healed/cured/treated/nursed/tended/bandaged | patched/stitched up | nursed {object} back to health
      - fixed up | made {object} better/well | set {object} right | brought {object} back to health
      - healed/cured/treated/tended/bandaged/mended/set/fixed/stitched/dressed {object} 's <ailment>/<body>
  mending:
    say:
      - mended/repaired/fixed/restored | patched/fixed up
  hiring:
    say:
      - hired/employed/recruited | took on | gave {object} job/work
  dismissal:
    say:
      - fired/sacked/dismissed | laid off | gave {object} sack/boot
      - let {object} go | gave {object} push/axe/chop | showed {object} door | canned/axed
  eviction:
    say:
      - evicted/banished/exiled/expelled | threw/kicked/turned/drove/cast out
      - booted/turfed/chucked/tossed/slung/ran out | gave {object} boot | ousted/ejected/barred/banned
  arrest:
    nouns: [arrest]
    say:
      - arrested/jailed/gaoled/imprisoned/detained/apprehended | locked up | threw/put {object} in jail/gaol/prison
  framing:
    say:
      - framed/scapegoated | stitched up | pinned/put blame on | set/fitted up | pinned it on | planted evidence on
  slander:
    say:
      - slandered/defamed/smeared/libelled/maligned | spread lies/rumours about
      - badmouthed/vilified/besmirched/traduced | bad mouthed | dragged {object} 's name through mud
      - blackened {object} 's name
      - spread [vile|nasty|false] slander/gossip/tales/dirt/stories about | talked behind {object} 's back
  teaching:
    say:
      - taught/trained/tutored/coached/mentored | gave {object} lessons | gave lessons to
      - schooled/instructed/apprenticed | showed {object} ropes
  hatred:
    say:
      - hates/loathes/despises/detests/resents | has/holds/bears grudge against | has it in for
  poaching:
    say:
      - poached/snared/trapped/hunted
  hacking:
    nouns: [hack, hacker]
    say:
      - hacked/cracked/breached | hacked/broke into
  ambush:
    nouns: [ambush]
    say:
      - ambushed/waylaid/jumped/bushwhacked | lay in wait for | set trap/ambush for
  abduction:
    nouns: [kidnapper, abduction, ransom]
    say:
      - kidnapped/abducted/snatched/shanghaied | carried/dragged/spirited off/away | took/held {object} hostage/captive
  challenge:
    nouns: [duel]
    say:
      - challenged/duelled/dueled | called out | fought duel with
  accusation:
    nouns: [accusation]
    say:
      - accused/blamed/denounced | pointed finger at
  haunting:
    nouns: [ghost]
    say:
      - haunted/spooked/plagued
  fleeing:
    say:
      - fled/escaped/vanished/disappeared/absconded | ran away/off | went missing | is missing | skipped/left town
  defeating_in_a_contest:
    say:
      - outran/outraced/outdid/outplayed/outdrank/outwitted/outsmarted
  snub:
    say:
      - snubbed/shunned/ignored/blanked | gave {object} cold shoulder | cold shouldered
  prank:
    say:
      - pranked/punked | played/pulled prank/joke/trick on
  praise:
    say:
      - praised/complimented/flattered/commended | spoke well/highly of | sang {object} 's praises
  forgiveness:
    say:
      - forgave/pardoned | let {object} off [hook] | made up/peace with
  impersonation:
    say:
      - impersonated | posed/masqueraded as | passed himself/herself off as
  sheltering:
    say:
      - sheltered/harboured/harbored/housed | took in | gave {object} shelter/refuge
      - offered {object} shelter/refuge | offered/gave shelter/refuge to
  stranding:
    say:
      - marooned/stranded | left behind | cast {object} adrift
  pawning:
    say:
      - pawned/hocked/fenced
