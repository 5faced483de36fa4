# A name that has one of these before its last word is never cut short: nobody calls Lady Ash `Lady`.
titles: [abbess, abbot, aunt, auntie, bailiff, baron, baroness, big, bishop, black, blind, brother, captain, chief,
         constable, corporal, count, countess, cousin, dame, deacon, doctor, dr, duchess, duke, elder, farmer, father, friar,
         gaffer, gammer, general, goodman, goodwife, goody, grandfather, grandma, grandmother, grandpa, granny, judge, king,
         lady, lieutenant, little, long, lord, mad, madam, magistrate, major, master, mayor, miss, mister, mistress, mother,
         mr, mrs, ms, nurse, old, parson, pastor, prince, princess, prior, professor, queen, rector, red, reeve, reverend,
         saint, sergeant, sheriff, sir, sister, squire, uncle, vicar, warden, wee, widow, young]

# What the `threaten` and `insult` commands say.
threats:
  - It would be a pity if something happened to you.
  - You walk home alone, don't you? I have noticed.
  - Thatch burns so easily, at this time of year.
jibes:
  - I would call you a fool, but you would only ask me to explain.
  - Somewhere a scarecrow is missing its clothes.
  - I have met turnips with more to say.
  - Is that your face, or are you minding it for somebody?
  - They speak well of you, in places where you have never been.
  - I would call you a fool, but fools are good company.

# Words of a question that the answer turns on.
guessing: [suspect, think, reckon, suppose]
only_one: [best, worst, most, least, closest, biggest, favourite]
not_a_trait: [wear, walk, know, got, smell, carry, fit, match, else, round, go, them, him, her, mark]

# The activities of somebody who has a job.
trades: [work, trade, craft, guard, patrol, train]

# The occasion for each answer about a mood, and for kin by how well they are liked.
moods: {positive: mood_good, neutral: mood_fair, strained: mood_bad}
kin_feelings: {CLOSE: feel_close, FRIENDLY: feel_kin_cool, NEUTRAL: feel_kin_cool, UNFRIENDLY: feel_kin_sour, HOSTILE: feel_kin_sour}
