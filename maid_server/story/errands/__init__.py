"""Errands: the quests that villagers ask for by themselves, out of what they want and believe.

An errand is an entry of `quests` with an `errand` block, so all of them are content. `offers` works out who asks for
what, `vocabulary` has the words that they share, and `credit` settles whether one earns a name as well as coin.
"""

from maid_server.story.errands.offers import ErrandTakenEvent, errands_of
from maid_server.story.errands.opening import first_lead
