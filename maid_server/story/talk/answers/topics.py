"""Answers that range over all that an NPC believes: a topic, the news, and what is said of the player."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from maid_server import minds, realm
from maid_server.story.reading import THING, Act, Intent, Sort
from maid_server.story.talk.answers import deeds, people, places, traits
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import guess, is_one_story, preferring, stories_of
from maid_server.story.talk.stakes import SORE, feeling_about

_DOING = re.compile(r"\b(?:do|done|doing|did|up to)\W*$")
"""Ends a question about what somebody has done, and not what was done to them."""
_DONE_TO = re.compile(r"\b(?:happen\w*|did|do|done) to\b")
_SECRETS = re.compile(r"\b(?:secrets?|scandals?)\W*$")
REWARD = "offering reward"


def topic(answering: Answering, act: Act) -> None:
    """What it knows of somebody or something: its lore, its feelings, its stories, or else who or where that is."""
    about = act.about
    if about and about.first() == answering.asker_id:
        about_player(answering, act)
        return
    has_lore = answering.lore(act)
    if not has_lore and _asks_for_secrets(act):
        _secrets(answering)
        return
    if not has_lore and traits.is_the_whole_topic(answering, act) and traits.name_bearers(answering, act):
        return
    if act.is_loose and not has_lore and _would_ramble(answering, act):
        if not guess(answering, act):
            answering.not_understood()
        return
    person = answering.person(about)
    if person is answering.npc and not has_lore:
        people.introduce(answering)
    elif person is not None and not has_lore and len(act.mentions) < 2 and not _is_sore_subject(answering, person.id):
        people.feeling(answering, person)
    mentions = act.mentions or ([about] if about else [])
    beliefs = []
    if mentions or act.predicates:
        beliefs = stories_of(answering, mentions, act.predicates)
    if about and not beliefs and len(mentions) > 1:
        beliefs = stories_of(answering, [about])
    if about and (_DOING.search(act.text) or _DONE_TO.search(act.text)):
        beliefs = preferring(beliefs, about, is_doer=bool(_DOING.search(act.text)))
    if answering.answer.text or not all(each.claim.minor for each in beliefs):
        beliefs = [each for each in beliefs if not each.claim.minor]
    if answering.share(beliefs) or has_lore or person is answering.npc:
        return
    if person is not None:
        if not answering.answer.text:
            people.title(answering, person)
            answering.add("unknown_topic", topic=answering.name(person.id))
    elif about and about.first(THING) and places.own_wares(answering, about):
        places.wares(answering, act)
    elif about and about.sort is not Sort.UNKNOWN and (target := places.known_place_or_ware(answering, about)):
        if not target.has(realm.ItemComponent):
            answering.add("unknown_topic", topic=answering.name(target.id))
        places.locate(answering, target)
    elif about and about.is_dangling:
        answering.give_up("which_story")
    elif not (deeds.by_words(answering, act) or traits.name_bearers(answering, act)):
        answering.give_up("unknown")


def _asks_for_secrets(act: Act) -> bool:
    return bool(_SECRETS.search(act.text)) and all(each.sort is Sort.UNKNOWN for each in act.mentions)


def _secrets(answering: Answering) -> None:
    """A friend is told one, though never its own guilt. Anybody else is told where secrets are to be had."""
    kept = (each for each in answering.about("") if each.secret and not answering.is_between_us(each))
    secrets = [each for each in kept if each.claim.accused != answering.npc.id]
    if not answering.tell(secrets, most=1):
        answering.withholds(secrets)
        answering.add("secrets_sought")


def _is_sore_subject(answering: Answering, person_id: str) -> bool:
    """One does not begin with `I like Ann` if Ann is dead, or faithless."""
    believed = (each for each in answering.tellable(answering.about(person_id)) if each.confidence >= minds.ACCEPTED)
    return any(feeling_about(answering.world, answering.npc, each.claim) in SORE for each in believed)


def _would_ramble(answering: Answering, act: Act) -> bool:
    """Whether the names in a question fit several stories, or only a story that has just the first of them."""
    beliefs = answering.tellable(stories_of(answering, act.mentions))
    if not beliefs:
        return len(act.mentions) > 1
    return not is_one_story(beliefs)


def more(answering: Answering, act: Act) -> None:
    """What it has not yet said on the subject."""
    last = answering.context.question
    if last is not None and last.intent in (Intent.FRIENDS, Intent.ENEMIES):
        people.friends(answering, last, skip=people.MOST_NAMED)
        return
    mentions = act.mentions
    predicates: tuple[str, ...] = ()
    if last is not None and not mentions:
        mentions = [last.about] if last.about else last.mentions
        if last.deed and act.asks == "who":
            predicates = (last.deed.predicate,)
    if not mentions and not predicates:
        news(answering, act)
        return
    beliefs = stories_of(answering, mentions, predicates)
    unsaid = [each for each in beliefs if each.claim.id not in answering.context.said and not each.claim.minor]
    if answering.is_wary and answering.context.claims and answering.tellable(unsaid):
        answering.add("wary")
    elif not (answering.tell(unsaid) or answering.withholds(unsaid)):
        answering.give_up("unknown_more")


def news(answering: Answering, act: Act) -> None:
    """What the player has not heard comes first, and trivia last."""
    if _asks_for_secrets(act):
        _secrets(answering)
    elif not answering.tell(_news_for(answering)):
        answering.give_up("no_more_news" if answering.context.said else "no_news")


def _news_for(answering: Answering) -> Iterator[minds.Belief]:
    """Only the first few are spoken, so it ranks claims, and builds a belief only when that is reached."""
    asker_id = answering.asker_id
    known = answering.world.resource(minds.KnowledgeManager).mind(answering.player.id)
    claims = _by_turns(minds.open_news(answering.mind))
    for minor, heard in product((False, True), repeat=2):
        for claim in claims:
            if claim.minor is not minor or claim.id in answering.context.said or known.holds(claim.id) is not heard:
                continue
            if minor and claim.subject == asker_id:
                continue
            belief = answering.mind.belief(claim.id)
            if belief and belief.source != asker_id and not answering.is_between_us(belief):
                yield belief


def _by_turns(claims: list[minds.Claim]) -> list[minds.Claim]:
    """The same, with no subject and no predicate coming twice until the others have had a turn."""
    subjects: defaultdict[str, int] = defaultdict(int)
    predicates: defaultdict[str, int] = defaultdict(int)
    turns = {}
    for claim in claims:
        turns[claim] = max(subjects[claim.subject], predicates[claim.predicate])
        subjects[claim.subject] += 1
        predicates[claim.predicate] += 1
    return sorted(turns, key=turns.__getitem__)


def about_player(answering: Answering, act: Act) -> None:
    beliefs = [each for each in answering.about(answering.asker_id) if not each.claim.minor]
    if not answering.share(beliefs):
        answering.add("nothing_on_you")
    if (attitude := answering.attitude()) != "greet":
        answering.add(attitude)


def advice(answering: Answering, act: Act) -> None:
    """Its own counsel if it has some, and any reward that it knows to be on offer."""
    has_lore = answering.lore(act)
    if not answering.tell(answering.about(REWARD)) and not has_lore:
        answering.add("advice")


def remark(answering: Answering, act: Act) -> None:
    if not (answering.lore(act) or places.offer_if_named(answering, act)):
        answering.give_up("remark")


def unread(answering: Answering, act: Act) -> None:
    if people.by_trade(answering, act) or answering.lore(act):
        return
    if act.is_question and len(act.words) > 1 and deeds.by_words(answering, act):
        return
    if not (act.is_question and (guess(answering, act) or places.offer_if_named(answering, act))):
        answering.not_understood()
