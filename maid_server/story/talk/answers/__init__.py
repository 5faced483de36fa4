"""The rules for what an NPC answers. Working out an answer tells nobody anything; `Conversations` does that.

Three kinds of answer give no fact, and must never sound alike:

  I did not understand   `puzzled`, and `which` for a name that fits several
  I do not know          `unknown`, and the occasions that begin with it
  I will not say         `secret_kept` and `wary`
"""

from collections.abc import Callable

from maid_server.story.reading import Act, Intent
from maid_server.story.talk.answers import deeds, inquiry, people, places, small_talk, topics, traits
from maid_server.story.talk.answers.answering import WARY_TRUST, Answer, Answering

_RULES: dict[Intent, Callable[[Answering, Act], object]] = {
    Intent.DEED: inquiry.deed,
    Intent.DETAIL: deeds.guess_or_detail,
    Intent.BLAME: deeds.blame,
    Intent.SUSPECT: deeds.suspect,
    Intent.TOPIC: topics.topic,
    Intent.MORE: topics.more,
    Intent.NEWS: topics.news,
    Intent.ABOUT_ME: topics.about_player,
    Intent.ADVICE: topics.advice,
    Intent.REMARK: topics.remark,
    Intent.UNREAD: topics.unread,
    Intent.WHO_IS: people.who_is,
    Intent.KEEPER: people.keeper,
    Intent.JOB: people.job,
    Intent.KIN: people.kin,
    Intent.OPINION: people.opinion,
    Intent.FRIENDS: people.friends,
    Intent.ENEMIES: people.friends,
    Intent.WHERE: places.where,
    Intent.HOME: places.where,
    Intent.WARES: places.wares,
    Intent.WHEREABOUTS: inquiry.whereabouts,
    Intent.COMPANY: inquiry.company,
    Intent.SEEN: inquiry.seen,
    Intent.LOOKS: traits.looks,
    Intent.TRAIT: traits.trait,
    Intent.MOOD: small_talk.mood,
    Intent.TIME: small_talk.time,
    Intent.WEATHER: small_talk.weather,
    Intent.GREET: lambda answering, act: answering.greet(),
}
"""Any other intent is answered with the phrase of its own name."""


class FeatureAnswers(list[Callable[[Answering, Act], bool]]):
    """Later features' rules, which are tried first. One that adds an answer returns True."""


def answer_to(answering: Answering, act: Act) -> Answer:
    if any(rule(answering, act) for rule in answering.world.resource(FeatureAnswers)):
        return answering.answer
    if act.intent in _RULES:
        _RULES[act.intent](answering, act)
    else:
        answering.add(act.intent.value)
    return answering.answer
