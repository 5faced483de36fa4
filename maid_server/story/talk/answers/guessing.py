"""The last resort for a question whose verb is strange: `who discombobulated Bo?`

It is taken to be about a story only if just one has those names in those roles. The answer says that it is a guess.
"""

from maid_server.minds import Belief
from maid_server.story.reading import PERSON, THING, Act
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import held, pointed_at, tell_parts


def only_story(answering: Answering, act: Act) -> bool:
    """Tell the one story that the question can be about. False if there are none, or several."""
    stories = _stories_that_fit(answering, act)
    if len(stories) != 1:
        return False
    answering.add("guess")
    return tell_parts(answering, act, stories)


def _stories_that_fit(answering: Answering, act: Act) -> list[Belief]:
    names = act.mentions
    if act.asks == "who":
        names = names + act.owners
    is_about_thing = any(mention.first(THING) for mention in names)
    if not (act.is_question and names and (act.asks == "who" or act.doer or is_about_thing)):
        return []
    if act.asks in ("", "why", "how") and not is_about_thing:
        return []
    beliefs = answering.affirmed(held(answering, pointed_at(answering, names, ())))
    beliefs = [each for each in beliefs if not each.claim.routine]
    if act.doer is not None:
        return [each for each in beliefs if each.claim.subject in act.doer.kinds]
    people = {part for mention in names for part in mention.ids(PERSON)}
    if act.asks == "who" and len(names) == 1:
        return [each for each in beliefs if each.claim.subject not in people]
    return beliefs
