# Phrasings that tell the reader what sort of line it has. docs/talk.md explains the notation.

cues:
  # What makes a line a question without a question mark.
  question:
    - who/where/which/why/wonder | ^ what/when/how/is/was/do/have/any/anyone/can/could | ^ <enquiring>
    - do/is/have you $ | from/with/do what $ | know/idea what/if

  # What supposes something, and neither asks nor tells: `had Ann robbed Bo, she would be rich`.
  idle_thought:
    - ^ would [that] {person} was | he/she/they/it would

  # What asks to be taught, and not for a story: `how do I mend my cart?`
  how_to:
    - ^ how [<helper>|<modal>|should|shall|will] i/to

  # What turns a claim before it into a question: `Ann robbed Bo, did she`.
  question_after:
    - who/where/when/what/why do/is/was it/that/this/he/she/you | who $ | ^ do/is/was/have he/she/they $
    - you know who/where | anyone know who/where | ^ know who/where | to know who/where

  # What casts doubt on a claim before it, so that the claim is not taken.
  doubt_after:
    - not true | it/that is/was lie/false/untrue | i lie/doubt | i do not believe | say nobody | as if $ | ^ lie
    - they is wrong/lie | or not/maybe/perhaps/was/do | ^ maybe/perhaps

  # What denies a claim before it. `but`, `it`, `that`, `which` and `all` are passed over.
  taking_back:
    - ^ (he/she do not|[do] not happen|no way|not chance|[is|was] not true|<untrue>) $

  # What names the doer after the deed: `Bo was robbed, and it was Ann`.
  naming_doer:
    - "[,] [and|but] it was [not] {person} [who/that did it] $ | [,] [and|but] {person} did [not] [do] it $"
    - "[,] [and|but] {person} is/was [not] <culprit>/responsible $ | [,] [and|but] {person} is/was [not] behind it $"
    - "[,] [and|but] <culprit> is/was [not] {person} $ | , {person} $"

  # What pours scorn on a claim beside it, so that the claim is not taken.
  scorn:
    - ^ [,] me 's foot/arse/ass/eye/hat/butt/backside/aunt/granny | , me 's foot/arse/ass/eye/hat/butt/backside $
    - yeah/aye right/sure | as if $ | like hell/fun | in you 's dreams | fat chance | likely story/tale | pull other
    - pigs fly/flew | pigs might/can/will fly | give me break | come off it | get real | dream on | do me favour
    - tell me another | and i am [a] king/queen/pope/emperor/duke/dutchman/monkey | in ... dreams | hell freeze/froze
    - made [it|that] up | make believe | i take it/that back | scratch/forget that | never mind | i was wrong/mistaken
    - me 's mistake/bad | wrong person/man/woman/name | other way round/around | i know better | so ... claim/claims $
    - but ... paid/repaid/settled/squared | all square

  # Figures of speech that look like a deed and are none.
  idiom:
    - beat {person} to (it|{place}) | hit on {person} | hit {person} up | killed time
    - loves {person} like/as | took {person} to | owes {person} one | jumped over | dying to/for/of | died laughing
    - dead tired/drunk/wrong/serious/right/set
    - helped {person} rob/steal/kill/attack/cheat | saved {person} {thing}
