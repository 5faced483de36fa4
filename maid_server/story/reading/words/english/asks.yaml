# What a line asks for, when it is not about a deed. docs/talk.md explains the notation.
# A phrase under `asks` counts wherever it stands in a line, and the longest wins. One under `hints` counts only if
# nothing else was made of the line. `^` and `$` stand for the start and the end of a sentence.

asks:
  topic:
    - walk/talk/take me through
    - (tell me|know|heard|hear|say|anything|something|more|talk|ask|asking|wondering|curious|<news>) [more|anything|something|much|all|everything|else] about/of/on/regarding/concerning {any}
    - ^ about/regarding/re {any} $ | what is deal/story/matter/up/wrong with/behind/of/on {any} | fill me in on {any}
    - what is/have {person} [been] up to | what have/did {person} do/done $ | what is {person} done $
    - ^ what is {thing} $
    - what became of {any} | do you know {person} $ | have you met {person} | {any} 's story/secret
    - what is {person} hiding
  likewise:
    - i mean {any} $
    - ^ [and] what of {any} $
    - same [question|thing] for/about/with {any} | ^ {any} too $ | ^ [and] as for {any} $
    - ^ [and] what/how about {any} $ | ^ and {any} $
  more:
    - tell me more $ | ^ go on $ | ^ [and] what/who else $ | anything else $ | ^ [any] more $ | ^ and $
    - keep going/talking
    - ^ continue $ | ^ carry on $ | is that all/it/everything $ | what happened next | what else do/have/can you ... $
    - is there more | ^ for/about more $
  news:
    - anything/something worth knowing/hearing/telling | anything/something to report/tell/share | quiet day/week/night
    - notice/see/spot/hear anything | out of ordinary | any leads/clue
    - anything befall/occur/transpire | what have befall/occur/transpire $ | how fares | what passes
    - anything i/we should/ought/need [to] know | what should i know
    - what is new/up/happening/latest/word/cooking/afoot | what is/have [been] going on | what is/have been happening
    - what have/did i miss/missed | anything new/interesting/juicy/exciting/happen/strange/unusual/odd/good/going
    - fill me in | catch me up | bring me up to speed/date
    - what is people/folk/everyone/they saying/talking/whispering/gossiping
    - talk of town | word on street | what have/do you heard/hear $ | heard anything | spill tea/beans/it
    - any trouble
    - tell me something [new|interesting|juicy] $ | what do you know $ | ^ anything/everything $ | any secret
    - tell me secret
    - what is shaking/cracking/popping/crackalackin/good/occurring/afoot/brewing/stirring/new $ | ^ what gives $
    - ^ dish/spill [it] $
    - what is people/folk/everyone/they/tongues [all] (on|wagging|buzzing|chattering|nattering|going on|muttering) about
    - anything/something juicy/spicy/scandalous/fresh/fun/noteworthy/notable | juicy/spicy bit/stuff/detail
    - up to no good
    - what have been occurring | keep me posted | clue me in | put me in picture | what do you hear
    - how are things in town
    - who is been misbehaving/naughty | anything [been] kicking off | what is story/score/situation/sitch $
    - any crime/incident
    - what word/<news> is/have/do | ^ what word $ | any word $
    - <news> on/about anyone/someone
    - what <news> have ... brought/carried
  about_me:
    - (say|saying|think|heard|hear|know|feel|talk|said|<news>|anything|opinion) about/of me $ | ^ [about] me $
    - who am i
    - me 's reputation/standing | do you know/trust/like/remember/hate me $ | am i famous/known/wanted/liked/popular
  who_is:
    - how is called/named {person} | how do you call {person} | what name has/does {person}
    - ^ {person} name $ | ^ name {person} $
    - by what name | how is {person} called/named | who {person} might be
    - ^ is {person} $ | who is {person} supposed to be | tell me who {person} is
    - who is {person} $ | who is {person} that | who is {person} <where> {place} | who {person} is $ | what is {person} 's name
    - what is {person} called | {person} 's name $
    - who might/would {person} be $ | introduce you | about you $ | ^ [you 's] name $ | ^ you $
    - ^ himself/herself/themselves $
    - what do they/people call {person} | what should/do/can i call {person} | name of {person}
    - who am i speaking/talking to/with
    - is there {person} $ | do you have {person} $ | who works as {person} | what {person} is called
    - ^ {person} who $ | not heard of {person} | who is {person} anyway/supposed | what do {person} go by
    - "{person} , who is that/he/she $"
    - remind me [of] who {person} is | what is name of {person} | {person} goes by
    - put name to {person}
    - ^ who is you $
    - ^ about himself/herself/themselves $
  keeper:
    - who looks after {place}
    - who runs/owns/keeps/manages/works/lives/tends [at|in] {place} | who is in charge of/at {place}
    - who can/will/would i find/meet [at|in] {place}
  job:
    - what is {person} do all day | how is {person} earn/make
    - what {person} do $ | what trade do {person} ply/follow/practise | what is {person} for living | ^ {person} <job> $
    - what do {person} do [for <job>|for money|all day|here] $ | what {person} does [for <job>] $ | {person} 's <job>
    - what <job> do/is {person}
    - how do {person} make/earn [{person} 's] living/money/keep/bread | what is {person} by trade
    - what do {person} work as/at
    - ^ work/job/trade/business $ | how is work/business/trade | what are you doing/up [to] $
    - do {person} work [here] $ | where do you work
    - what kind/sort/line of work
    - "{person} 's line/racket/deal/game/position/post/function $ | how do {person} pay bills/rent"
    - how do {person} put food/bread on table
    - what do {person} do with himself/herself/yourself/you | what keeps {person} busy
    - what is {person} employed as | {person} do for <job>
    - how do {person} make ends meet | how do {person} get by | what do {person} work $ | what is it {person} do $
  kin:
    - ^ [you] got/have [any] <kin> $ | are they related/family/married | who ... you married $
    - what relation is {person} [to {person}] | who is in {person} 's <kin>
    - ^ is {person} {relative} $
    - is {person} married/single/wed | who is {person} married/wed/related to | who {person} is married to
    - who is married/related to {person}
    - do/have {person} [have|got] [any] <kin> | {person} have/got [any] <kin> $ | who 's <kin> is {person}
    - how many <kin>
    - is {person} related to {person} | are {person} and {person} related/married/family
    - how is {person} [and {person}] related
    - who/what is {person} to {person} | is {person} married to {person} | who did {person} marry
    - who is {person} hitched/wedded to | who did you marry/wed | who did {person} marry/wed
    - is {person} spoken for
    - who did you tie knot with | is {person} hitched/taken $ | any relation [to {person}]
    - is {person} any relation
    - "{person} is <kin> of/to who | {person} is who 's <kin>"
  opinion:
    - ^ opinion {person} $ | ^ {person} [,] opinion/thoughts $
    - love lost between you and {person} | would/do you call/consider/count {person} <friend> | {person} <friend> of yours | you 's ... feeling/opinion/view about/for/on/of/toward/towards {any} | {person} , friend or foe
    - you vibe/click with {person}
    - what manner of man/woman/person is {person} | what think/say you of {any} | how/what you feel/think about/of {any}
    - you and {person} get on/along | you and {person} are <friend>/close
    - what do you think/make/reckon of/about {any} | how do you feel about/toward/towards {any}
    - opinion/view/thought/take/impression of/on/about {any}
    - do you like/trust/hate/dislike/love/respect/fancy/despise/mind {any} | ^ you like/trust/hate {any}
    - what is {person} like $
    - do you get on/along [well] with {any} | do you and {person} get on/along
    - are you <friend>/friendly/close with/to {any} | are you fond of {any}
    - are you and {person} <friend> | are you and {person} close | is {person} you 's <friend>
    - is {person} you 's <enemy> | is {person} <friend> of yours
    - is {person} trustworthy/honest/nice/reliable/decent/alright/good | can/should i/we trust {person}
    - can {person} be trusted
    - you 's feeling about/for/on/toward/towards {any} | what you think of/about {any} | how you feel about {any}
    - how do you get on/along with {any}
    - what kind/sort of man/woman/person is {person} | how do you like/find {person} | do you care for/about {person}
    - (have|got) problem/grudge/something/anything with/against {person} | what have you got against {person}
    - ^ you think of/about {any}
    - you 's [honest] read/verdict/stance/assessment/judgement/judgment on/of {any}
    - where do you stand on/with {any}
    - how do you rate/see/view/regard {person} | do you rate {person} | are you fan of {person}
    - you on good/bad/speaking terms with {person}
    - do you see eye to eye with {person} | do you have time for {person} | how are things between you and {person}
    - can you stand {person}
    - bad blood between you and {person} | you and {person} tight/cool/good/alright/friendly/pally
    - are you tight/cool/pally with {person}
    - is {person} good/bad/decent/nice sort/egg/person/man/woman/guy | {person} , yay or no
    - what is you 's beef/problem with {person}
    - is {person} <friend> of yours
    - "{person} , love/like ... or hate/loathe | can not stand {person} [,] can you"
  friends:
    - who do/would you confide/rely/depend/count in/on | on you 's good side | in you 's good books
    - who are you near $
    - you 's [best|closest|dearest|good|close] <friend> [here] $
    - who do you like/trust/love/admire/respect [most|best|here] $ | who you like/trust
    - who do you get on/along [best|well] with | who are you close/closest/friendly/fond/fondest/friends to/with/of
    - any <friend> $
    - anyone you like/trust | do you have <friend> | who can/should i trust | who you 's [best] <friend> is
    - who is/are you tight/tightest/pally/thick with | who has you 's back | who do you hang [out] with
    - who do you think most/highly of
    - who is dear/dearest/closest to you | who do you have [most] time for | you 's favourite $
  enemies:
    - on you 's bad/wrong side | you 's hate/black/shit list | in you 's bad books
    - you 's [worst|biggest|greatest|sworn|arch] <enemy>
    - who do you hate/dislike/despise/loathe/distrust/detest/mistrust | any <enemy>
    - who do/can you not like/trust/stand/abide/bear | who do/can not you like/trust/stand/abide/bear
    - who do you like/trust least
    - anyone/someone/who you (hate/dislike/despise/distrust/loathe|can/do not stand/like/trust/abide/bear)
    - do you hate/dislike anyone | who hates you $
    - who do not you get on/along | who do you not get on/along | anyone you do not get on/along with
    - do you have <enemy> | who annoys/bothers you
    - who gets on you 's nerves | who should i avoid | who should i watch out for | grudge against anyone
    - who do you have grudge/problem | who has/bears/holds grudge [against you] $ | who would want to hurt you
    - who rubs you [up] wrong way | who gets you 's goat | who gets under you 's skin | who winds you up
    - who grinds you 's gears
    - who do you have no time for | who pisses/ticks you off | who makes you 's blood boil
    - who drives you mad/crazy/nuts
  where:
    - get me to {place} | how do/can i/we ... to {place} | is {place} north/south/east/west/up/down
    - how do/can/would i/we get/go {place}
    - where do {person} pass/spend | how [do|can] i/we/one arrive/come/go/get/walk/travel to/at/in {place}
    - "{any} location/whereabouts | location of/for {any} | ^ find/locate {any} $ | where lies/stands {any} | i seek {any} | where {person} can/may/might be found"
    - where is {any} [at|to|located|hiding|today] $ | where {any} is/are [at] $ | ^ where [to find] {any} $
    - "{any} is where $ | {any} 's whereabouts/location"
    - where can/could/do/would/might/should/will i/we/one/you find/see/meet/catch/reach | where i can/could/might find
    - where to find
    - how do/can/would/could/should i/you/one/we get/go to | how do/can/would/could i/you/one/we find/reach
    - how to get/find/reach
    - way/road/path/route to {any} | which/what way/direction/road | direction | looking/searching for {any}
    - how far [away] is/to
    - point/direct/guide/take/lead/show me to/toward/towards | need/want/trying/like to find/reach/see/visit {any}
    - need/want/trying/like to get/go to {any}
    - help me find {any} | where do {person} work/hang/spend/go | where can/could/would {person} be [found]
    - where is {person} [to be] found
    - where have/is/did {person} gone/go/got [to] $ | is {any} far/near/close/around [from here] $
    - where can/do i eat/drink/pray/sleep | whereabouts of {any}
    - where am i | where are we | what is this place | ^ here $ | is there {place}
    - where do {person} hang {person} 's hat | can not find {any} | is {person} about/around/in/here $
    - where do i take/bring/deliver
    - where have {person} got/run/wandered [off] to | track/hunt {person} down | track/hunt down {person}
    - get hold of {person}
    - (need|want|like|have) [to] (word|speak|talk|chat) with/to {person} | where do i go for/to | how to {place}
    - which way is {any}
    - heading/headed for/to {place} | on me 's way to {place} | where should i look for {any}
    - how i/we/one can/could/do/should go/get/walk/come/arrive/reach/find
  home:
    - where do {person} dwell/reside/lodge | where {person} dwells/resides | where dwells/lives {person}
    - where do {person} live/sleep/stay | where {person} lives | where is {person} 's house/home/cottage
  wares:
    - what else do/have you have/got/sell | what will {thing} run/cost | what do i owe you for {thing} | i am after {thing} | i could use {thing} | i could do with {thing}
    - what would {thing} set me back
    - see/show/view/read [me] [you 's] menu/wares/goods/stock | how expensive/cheap/dear/pricey | where can/do i/we cop/grab/score/snag/procure/acquire
    - how many/much cost | what wares/goods | what do you have/got to offer | what you offer/have $
    - ^ list/inventory/buy $ | ^ value/price {thing} $ | {thing} vendor/seller/merchant/shop/value | want to buy | how much {thing} cost
    - what is good [here] $ | what can/could i get/have to eat/drink | what is there to eat/drink | damage for/on {thing}
    - what do/is {person} sell/stock | what {person} sells | do {person} sell/stock | what can i buy/get from {person}
    - what do/are you sell/selling/stock/offer/offering/serve/carry | what you sell/selling | for/on sale/offer
    - in stock | on menu | what can/could i buy
    - do you sell/stock/serve/carry | are you selling | anything to sell/buy/eat/drink
    - ^ [you 's] wares/goods/shop/stock/prices/menu $ | you 's wares/goods/stock/prices/menu
    - what do/have you have/got $ | what you got $ | do/have you have/got [any] {thing}
    - ^ [you] got/have/sell [any] {thing} | ^ any {thing} [left] $
    - how much is/are/for/do/would/will [it be for] {thing} | how much {thing}
    - how much do/would you charge/want/ask/take | how much is/are they/those/these
    - price/cost | what do/would you charge/want/ask for | what are you asking/charging for
    - how many {money} for/is/do | is {thing} expensive/cheap/dear
    - what is {thing} worth | what do/are {thing} go/going/sell/run for | going rate | how much to buy
    - ^ how much [each|for one] $
    - can/could/may i buy/purchase/order | can/could/may i have/get {thing}
    - want/like/need/wish/looking to buy/purchase | sell me
    - i would/will like/take/have {thing} | i need/want [new] {thing} | i am hungry/starving/thirsty
    - what will {thing} set me back
    - who sells/stocks/makes/deals/trades | anyone/someone [here] [who|that] sell/stock | who is selling
    - who has {thing} for sale | who can/could/would sell
    - where can/could/do/would/might/should i/we/one/you buy/get/purchase/obtain | where i can/could buy/get
    - where to buy/get | who do/can i buy/get | who do/should i see/ask for/about {thing}
    - where can/could/do i pick up | somewhere/anywhere/place [i can|to] buy/get | where is {thing} sold
    - where do they sell | shop [that] sells
    - what [do] you have/got [on|in|for me|in here|there] $ | what you have got | what is on [today] $
    - what is cooking today
    - what kind/sort/type of thing/stuff/goods/wares do you | what do/are you flog/peddle/hawk/deal
    - what you flog/peddle/hawk
    - anyone/someone/who [is] flog/peddle/hawk/supply | ^ give/get/pour/fetch me {thing} $
    - "{thing} , what do i owe"
    - what do i owe [you] $ | what is damage | how much [do] i owe | what do you want for {thing}
    - what is {thing} at/fetching
    - do me {thing} for | ^ need/want {thing} | in market for {thing} | shopping for {thing}
    - get me 's hands on {thing}
    - what would/will/do i [have to] pay for {thing} | take for {thing} $ | part with {thing} for
    - got anything to eat/drink/sell
    - what is special | what do you recommend | let me see what you | can i browse
    - what do/have {person} have/got (for sale|in stock|on offer|to sell) | what is {person} selling/flogging
    - "{person} 's wares/goods/stock"
    - ^ {thing} price/cost/prices $
  whereabouts:
    - where was {person} $ | where {person} was $ | where have {person} been | where did you go | {person} 's alibi
    - have [got] alibi
    - what was {person} doing | account for you | you 's whereabouts/movements | where did {person} spend
    - where was {person} when/during/at ...
  company:
    - who was acting/hanging/lurking/sneaking ... <where> {place}
    - who else was [at] {place} | who was [at] {place} with you | who was with you | who was you with
    - was anyone [at {place}] with you
    - who [else] did/have you see/meet/notice/pass [<where> {place}] $
    - did/have you see/notice/meet/spot anyone [<where> {place}|suspicious|strange|around|pass|go] $
    - was you alone | was you by you | was you with anyone | who/anyone [can|could|will] vouch/confirm/back
    - who/anyone saw/see you | any witness
    - who [else] was around/about/present/near | who [else] came/went/passed/walked by/past/through | was there anyone
    - was anyone around/about/near
    - who has been through/by/past [{place}] | did you see anyone go/come into/in/to {place}
    - did anyone come/go/pass/walk by/past/through/in | ^ [you] see anyone $ | who you saw | who else was $
  seen:
    - any sign/sighting of {person}
    - did/have you see/notice/meet/spot {person} [around|anywhere|about] $ | ^ [you] seen {person} $
    - when/where did you [last] see {person} | anyone seen/spotted {person} $ | was {person} with you
    - where was/is {person} [last] seen/spotted/sighted/noticed
  looks:
    - what do {person} look like | what {person} looks like | describe {person} | what do/is/was {person} wear
    - how would/will/do i know/recognise/recognize/spot {person}
  trait:
    - who [here] wears/has/walks/smells/carries/limps | anyone/someone [here] [who|that] wear
    - anyone/someone who/that has/walks/smells/limps | anyone/someone with/in
    - who is with long legs | who is wearing | who is got | who do you know with/who/that | who fits/matches | do anyone have
    - know anyone/someone ... with | who is slight/heavy $ | who is slight/heavy with/and
  blame:
    - ^ did {person} do it/that/this $ | ^ is/was it/that {person} [who/that did it] $
    - ^ {person} did [not] [do] it/that/this $ | ^ it was [not] {person} [who/that did it] $
    - is {person} guilty/responsible/involved/innocent $ | was {person} involved/responsible
    - is/was {person} behind it/that/this | ^ confess $ | admit it | own up
    - ^ is {person} thief/killer/murderer/culprit $ | ^ {person} is [not] thief/killer/murderer/culprit/guilty $
    - did {person} have anything/something to do with it/that/this
    - think/know/reckon/bet {person} did it $ | think/know/reckon/bet it was {person} $ | could it be {person}
    - could it have been {person}
    - ^ [no] [,] {person} did not $ | ^ [no] [,] {person} not $ | ^ {person} is innocent/blameless $
    - it was not {person} $
    - ^ [no] [,] {person} did not [do] it/that/this $ | ^ {person} have nothing to do with it/that/this $
  suspect:
    - who you suspect | do you suspect anyone | any suspect/suspects/suspicion | you 's suspicion | who is suspect $
    - who would/could/might [want to|have] do/done it/that/this [to you] | who would/could/might do such thing
    - who could/might it be $ | who could/might it have been | any idea who did it/that/this | any idea who $
    - who had/has motive/reason
  challenge:
    - ^ you are lying [to me] $ | ^ [you are] liar $ | ^ that is [not] lie $ | ^ stop lying | ^ i do not believe you $
    - ^ tell [me] truth $
  belongings:
    - how did you get {thing} $ | how did you come by {thing} $ | why do you have {thing} $
    - what are you doing with {thing} $
  detail:
    - location/place/scene/time of incident/crime/it/that | ^ location/source/proof $ | you sure/positive/certain about/of it/that | who was/is ... owner
    - ^ what from/with/for $
    - where/when/why {person} did it/that/this | where/when/why did {person} do it/that/this
    - where/when/why/how is it/that/this happen | where/when it/that/this happened | who did so
    - why would/did {person} do it/that/this | was it/that <where> {place} $
    - who told you | who said/says [so|that|it] $ | says who | how do/did/can you know/tell
    - how did you hear/learn/find | where did you hear/learn/get that/it/this
    - who did you hear/get ... from | you 's source | are you sure/certain/positive/confident | ^ [you] sure/certain $
    - how sure/certain/confident
    - is that/it/this true/so/right/fact | did you see/witness it/that/this | was you [at] there | any proof/evidence
    - can you prove | do you believe it/that/this
    - who did it/that/this | who was/is it/that $ | who is/was responsible/behind/to | who 's was/is it/that
    - who do/did ... belong | who owns {thing}
    - where/when/why/how did/was it/that/this | ^ where/when/why/who/how [at|to|from|with|by] $
    - ^ to/from/with/by who $ | who was victim | what was taken/stolen
    - say that again | repeat that | ^ what $ | what do you mean | what makes you think/say | ^ what happened $
    - who is/was poor/unlucky ... $ | who was target/recipient/culprit | who got hurt $
    - who was on receiving/other/wrong end $
    - who else knows | where/when did it/that/this go down | where/when did it/that/this take place
    - who is you 's source | how you know
    - ^ off/of/for/against/about/at/on/over who $ | ^ from/with/by/for/of/over/about what $
    - ^ who off/for/against/on $
    - ^ from/to/with/by/off $
    - it/that/this happen/was where/when | it/that/this was done where/when/by
    - ^ [and] location/place/source/victim/culprit $
  advice:
    - what should/shall/can/do i/we do [next|here] $ | i/to/one be/become/get famous/infamous/known/rich/started/hero
    - make [me 's] name
    - any work/job/quest/task/errand | any/some advice/tip | you 's advice | how do/can i play/start/begin/win
    - ^ advice/help/tip/quest $
    - ^ can/could/will you help [me] $ | ^ help me $ | i need help/work/job $ | can i help | need [any] help/hand
    - looking for work/job | anything i can do | ^ for work/job $ | ^ if/whether he/she needs/wants [any] help/hand $
  mood:
    - how are you [doing|feeling|keeping] $ | how are things | how do you feel $ | how have you been | how goes it
    - how is it going | how is life
    - how is/was you 's day | are you well/alright/happy $ | are you all right | ^ [you 's] mood/health $
    - ^ how you doing $ | ^ you alright $
  time:
    - what time [is it] $ | what time it is | what is time/hour $ | ^ time $ | have/got/know time $
  weather:
    - weather | is/will it [going to] rain/snow | going to rain | nice/lovely/fine day
    - what do you think/make of/about [the|this] weather
  compliment:
    - you are/look [so] kind/lovely/great/wonderful/beautiful/wise/nice/well/handsome/amazing/best/clever/gorgeous/helpful
    - well done
    - ^ i love/like you $ | ^ nice/lovely place/shop/inn
  insult:
    - ^ you [are] [such] [old|big|little] [<rude>] <rude> $ | ^ <rude> $ | shut up | hate you | you stink/suck/smell | go to hell
    - ^ you are <rude> and <rude> $
    - screw/fuck you | piss/sod/bugger off
  agreement:
    - ^ yes/yeah/yep/yup/aye/no/nope/nah/right/fine/alright/cool/interesting/good/great/nice/true $
    - ^ i see/understand/know $ | ^ got it $ | ^ not mind $ | fair enough

hints:
  enemies:
    - who/anyone/someone ... not ... like/trust/love/keen/fond/along/stand/care/friendly/on
    - who/anyone/someone ... hate/dislike/distrust/despise/loathe/grudge/feud/annoy/beef/quarrel | <enemy>
  friends:
    - who/anyone/someone ... like/trust/keen/fond/along/care/friendly/rely/count/near | <friend>
  news:
    - <news> | latest | happen | going on | trouble
  where:
    - how/way/reach/arrive/guide/direct/lead/path/road/route ... {place} | seek/find/locate ... {any}
    - where
  wares:
    - how many/much {money}
    - how much | buy/sell/purchase/wares/charge/value/worth/vendor/seller/procure/acquire/afford
  opinion:
    - you 's ... on/of {person}
    - like/trust/hate/dislike/opinion/feel/fond/rate/terms/keen/along/respect/stand/care/impression/think/reckon
    - <friend> | <enemy> | beef/problem/grudge/near/friendly/admire/regard/bother/annoy/attitude/relationship
  job:
    - <job>
  insult:
    - idiot/fool/stupid/ugly/moron/useless
  apology:
    - sorry/apologise/apologize/apology | forgive me | me 's bad/mistake
  farewell:
    - bye/goodbye/farewell/goodnight | good night | see you | so long | take care | got to go | must go | be off
  thanks:
    - thank/cheers/obliged/ta/appreciate
  greet:
    - hello/hullo/hi/hey/hail/howdy/greeting/ahoy | well met | how do you do | me 's name is ...
    - nice/pleased/good to meet you
    - good day/morning/afternoon/evening | ^ morning/evening/afternoon
  request:
    - ^ go/come/follow/give/bring/fetch/kill/attack/rob/steal/hit/punch/help/take/get/make/stop/wait/stay/leave/open/dance/sing/lend/let/marry/kiss/beat/threaten/bribe/arrest
    - ^ can/could/will/would you | i want/need/order/dare you to | you should/must/ought | why do not you
