# Stock lines for what players see.

# The first four tables are what NPCs are seen to do, where their schedule has no `doing` lines. Each follows a name.

# On setting about an action.
openings:
  work:
  - sets to work.
  - rolls up both sleeves and gets started.
  - takes up the day's work.
  craft_item:
  - lays out tools and materials.
  - starts on a new piece.
  - bends over the bench.
  sell_item:
  - sets out the wares.
  - opens for trade.
  socialize:
  - settles in among the company.
  - looks round for a friendly face.
  guard:
  - takes up a post.
  - plants both feet and stands watch.
  worship:
  - kneels to pray.
  - falls silent, head bowed.
  train:
  - limbers up for drill.
  - steps out to practise.
  rest:
  - sits down with a sigh.
  - stops for a breather.
  investigate:
  - begins to look closely at the ground.
  - starts hunting about for traces.

# The same, for actions that nobody could miss. These are whole templates: see view/sentences.py.
alarms:
  raid: '{actor:the} {actor:close} in, looking for prey!'
  confront: '{actor:the} {actor:round} on {target:the}.'
  call_for_help: '{actor:the} {actor:raise} the alarm!'

# Now and then during an action; `idle` is for any other.
during:
  work:
  - works on, steadily.
  - straightens up, stretches, and goes back to work.
  - wipes a sleeve across a damp brow.
  - looks over what is done and what is left to do.
  - hums a few bars while working.
  craft_item:
  - turns the work to the light and squints at it.
  - picks out a finer tool.
  - measures once more, to be sure.
  - blows the dust off a half-made piece.
  sell_item:
  - turns the best of the wares to the front.
  - counts the takings, lips moving.
  - glances up, hoping for a customer.
  - chalks up a new price.
  eat:
  - chews thoughtfully.
  - mops up the last of it with a crust.
  - blows on a hot mouthful.
  sleep:
  - snores softly.
  - mumbles something and turns over.
  - sleeps on, breathing slowly.
  woken:
  - blinks, and rubs both eyes.
  - looks longingly at the bed.
  - yawns hugely.
  rest:
  - stretches out both legs.
  - yawns.
  - gazes at nothing much.
  - rubs a stiff shoulder.
  socialize:
  - laughs at some old joke.
  - leans back, in no hurry to be anywhere.
  - taps out a tune with two fingers.
  - looks round to see who has come in.
  - nods along, a little behind the story.
  - starts a tale, and is talked over.
  - pretends not to be listening, and leans closer.
  - ticks something off on three fingers.
  gossip:
  - glances about before going on.
  - leans closer, voice lowered.
  patrol:
  - peers into the corners.
  - stops, listens, and seems satisfied.
  - looks each face over in turn.
  guard:
  - shifts from one foot to the other.
  - watches who comes and goes.
  - stifles a yawn and stands straighter.
  worship:
  - murmurs a prayer.
  - bows low.
  - keeps very still, eyes closed.
  train:
  - lunges, recovers, and lunges again.
  - runs through the same three steps.
  - stops to catch a breath.
  wander:
  - ambles about.
  - stops to look at something, and loses interest.
  - scuffs at the ground.
  investigate:
  - crouches for a closer look.
  - paces out a distance, frowning.
  flee:
  - keeps glancing at the way in.
  - is shaking.
  idle:
  - looks about.
  - shifts a little.
  - seems lost in thought.
  - scratches an ear.
  - stifles a sneeze.

# Whatever a beast is doing, by its kind.
beasts:
  animal:
  - noses at the ground.
  - lifts its head and listens.
  - shakes itself.
  - eyes you warily.
  monster:
  - sniffs the air.
  - prowls to and fro.
  - watches you without blinking.

# Coming and going, by the exit taken. Each follows a name.
arriving:
  north: arrives from the south
  south: arrives from the north
  east: arrives from the west
  west: arrives from the east
  northeast: arrives from the southwest
  southwest: arrives from the northeast
  northwest: arrives from the southeast
  southeast: arrives from the northwest
  up: arrives from below
  down: arrives from above
  in: arrives from outside
  out: arrives from inside
leaving:
  north: leaves north
  south: leaves south
  east: leaves east
  west: leaves west
  northeast: leaves northeast
  southwest: leaves southwest
  northwest: leaves northwest
  southeast: leaves southeast
  up: goes up
  down: goes down
  in: goes inside
  out: goes outside

# By the item's slot.
wearing:
  hand: "{entity} {entity:wield} {item}."
  other: "{entity} {entity:put} on {item}."
removing:
  hand: "{entity} {entity:put} away {item}."
  other: "{entity} {entity:take} off {item}."

# By the least share of the target's full health that the blow took, highest first.
blows:
  0.3:
  - "{attacker:the} {attacker:land} a terrible blow on {target:the}"
  - "{attacker:the} {attacker:send} {target:the} reeling"
  0.15:
  - "{attacker:the} {attacker:hit} {target:the} hard"
  - "{attacker:the} {attacker:catch} {target:the} squarely"
  - "{attacker:the} {attacker:batter} {target:the}"
  1.0e-9:
  - "{attacker:the} {attacker:hit} {target:the}"
  - "{attacker:the} {attacker:clip} {target:the}"
  - "{attacker:the} {attacker:get} past {target:'s} guard"
  0:
  - "{attacker:the} {attacker:miss} {target:the}"
  - "{target:the} {target:dodge} {attacker:'s} blow"
  - "{attacker:the} {attacker:swing} wide of {target:the}"

# By the least share of full health that is left, highest first.
wounds:
  1: unhurt
  0.75: scratched
  0.5: wounded
  0.25: badly hurt
  0: close to death

waking: >-
  Everything goes dark, and then you wake, barely able to stand. What you were not wearing lies on your corpse:
  fetch it, or it will find its way back to you in six hours.

# Added to the description of a room outdoors.
day_sky:
  fog: Fog hangs over everything.
  rain: It is raining.
  storm: A storm is blowing.
night_sky:
  clear: The stars are out.
  cloudy: The night is overcast.
  fog: Fog muffles the dark.
  rain: Rain falls through the dark.
  storm: A storm lights up the night.

# Told to those outdoors, as the hour strikes or the weather changes.
hours:
  5: The sky pales in the east.
  7: The sun is up.
  12: The sun stands at its height.
  19: The light turns long and gold.
  21: Night falls.
weather:
  clear: The sky clears.
  cloudy: Clouds drift over.
  fog: A fog creeps in.
  rain: It begins to rain.
  storm: Thunder rolls, and the rain comes down in sheets.
  rain to cloudy: The rain stops.
  storm to cloudy: The storm blows itself out.
  storm to rain: The thunder moves off, and leaves the rain.
  fog to cloudy: The fog lifts.
