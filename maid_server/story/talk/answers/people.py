"""Answers about neighbours, from common knowledge and the NPC's own feelings: names, trades, kin and friends."""

from dataclasses import replace

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity
from maid_server.engine.text import listing
from maid_server.minds import Tier
from maid_server.story.reading import PLACE, Act, Intent, family_of, lemma
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import stories_of
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.words import WORDS

MOST_NAMED = 2
SHORTEST_ROOT = 3
LONGEST_ROOT = 5
MOST_CONSIDERED = 200


def who_is(answering: Answering, act: Act) -> None:
    person = answering.person(act.about) if act.about else answering.npc
    if person is None or (act.about and act.about.kin):
        unknown_person(answering, act)
    elif person is answering.npc:
        introduce(answering)
    else:
        title(answering, person)


def unknown_person(answering: Answering, act: Act) -> None:
    """Of `your son` it says who that is, if anybody. Of somebody who is no neighbour, it knows only its stories."""
    about = act.about
    if about is None or about.is_dangling:
        answering.give_up("which_person")
        return
    if about.kin and about.owner:
        _say_kin(answering, about.owner.ids(), about.kin)
        return
    beliefs = stories_of(answering, [about])
    occasion = "unknown_name" if act.intent is Intent.WHO_IS else "unknown"
    if about.figure and act.intent is Intent.WHO_IS:
        beliefs = [each for each in beliefs if each.claim.predicate == minds.IS_REALLY]
        occasion = "unknown_who"
    if not (answering.tell(beliefs) or answering.withholds(beliefs) or answering.lore(act)):
        answering.give_up(occasion)


def introduce(answering: Answering) -> None:
    answering.add("introduce")
    if "introduce" not in answering.world.resource(Phrasebook).speaker(answering.npc).lines:
        answering.add("title", title=_title_of(answering.npc))


def title(answering: Answering, person: Entity) -> None:
    who = answering.name(person.id)
    if its_title := _title_of(person):
        answering.add("person_is", who=who, title=its_title)
    else:
        answering.add("person_known", who=who)


def keeper(answering: Answering, act: Act) -> None:
    """Who works or lives at a place."""
    room_id = act.about.first(PLACE) if act.about else ""
    at_home = any(word.startswith("live") for word in act.words)
    found = []
    if answering.is_on_map(room_id):
        for person in minds.who_fits(answering.world, answering.npc, (), room_id):
            local = person.peek_or_blank(realm.NPCComponent)
            if room_id == (local.home if at_home else local.workplace):
                found.append(person)
    if not found:
        answering.give_up("unknown")
    place = minds.name_for(answering.world, room_id)
    for person in found[:MOST_NAMED]:
        if person is answering.npc:
            answering.add("job", place=place)
        else:
            answering.add("person_lives" if at_home else "person_works", who=answering.name(person.id), place=place)


def by_trade(answering: Answering, act: Act) -> bool:
    """`Who makes nets?` is the netmaker. False if no neighbour's title begins as a word of the question does."""
    named = {word for mention in act.mentions for word in mention.words}
    words = [lemma(word).removesuffix("ing") for word in act.words if word not in named and not word.endswith("ed")]
    roots = tuple(word[:LONGEST_ROOT] for word in words if len(word) >= SHORTEST_ROOT)
    if act.asks != "who" or not roots:
        return False
    for person in minds.who_fits(answering.world, answering.npc, ()):
        if not all(person.id in mention.kinds for mention in act.mentions):
            continue
        is_own_trade = "'s" not in _title_of(person)
        if is_own_trade and any(word.startswith(roots) for word in realm.words_of(_title_of(person))):
            title(answering, person)
            return True
    return False


def job(answering: Answering, act: Act) -> None:
    npc = answering.npc
    person = answering.person(act.about) if act.about else npc
    if person is None:
        unknown_person(answering, act)
        return
    if person is not npc:
        title(answering, person)
        return
    schedule = npc.try_peek(autonomy.ScheduleComponent)
    workplace = npc.peek(realm.NPCComponent).workplace
    employed = npc.has(realm.ShopComponent) or (schedule and set(WORDS["trades"]).intersection(schedule.day.activities))
    has_own_line = "job" in answering.world.resource(Phrasebook).speaker(npc).lines
    if not has_own_line:
        answering.add("title", title=_title_of(npc))
    if has_own_line or (employed and workplace):
        answering.add("job", place=minds.name_for(answering.world, workplace))
    elif not answering.answer.text:
        answering.add("no_job")


def kin(answering: Answering, act: Act) -> None:
    """`Is he married?`, `have you any children?`, `whose son is he?`, `how are they related?`"""
    person = answering.person(act.about) if act.about else answering.npc
    if person is None:
        unknown_person(answering, act)
        return
    if relative := next((mention for mention in act.mentions[1:] if mention.kin and mention.owner), None):
        who_is(answering, replace(act, about=relative))  # `is Ann your daughter?`
        return
    family = family_of(answering.world, person.id)
    others = [part for mention in act.mentions for part in mention.kinds if part != person.id]
    if "you" in act.text.split():
        others.append(answering.npc.id)
    asks_whose = act.kin and any(words in act.text for words in ("who 's", "of who", "to who"))
    if related := [part for part in others if part in family]:
        _say_one(answering, person.id, related[0], family[related[0]])
    elif asks_whose:
        _say_kin(answering, list(family), act.kin, only=person.id)
    elif any(word.startswith(("marr", "wed", "single")) for word in act.words):
        _say_kin(answering, [person.id], ("husband", "wife"))
    else:
        _say_kin(answering, [person.id], act.kin or tuple(family.values()))


def opinion(answering: Answering, act: Act) -> None:
    if act.about and act.about.first() == answering.asker_id:
        answering.add(answering.attitude())
        return
    person = answering.person(act.about)
    if person is None:
        unknown_person(answering, act)
    elif person is answering.npc:
        introduce(answering)
    elif not feeling(answering, person):
        answering.add("feel_neutral", who=answering.name(person.id))


def feeling(answering: Answering, person: Entity) -> bool:
    """Say how it feels about somebody, if it feels anything."""
    npc = answering.npc
    kin = answering.world.resource(minds.Kin)
    tier = answering.world.resource(minds.Relationships).tier(npc.id, person.id)
    tie = kin.of(npc.id).get(person.id, "")
    if tie:
        occasion = WORDS["kin_feelings"][tier.name]
    elif kin.have_parted(npc, person.id):
        occasion = "feel_former"
    elif tier is not Tier.NEUTRAL:
        occasion = f"feel_{tier.name.lower()}"
    else:
        return False
    answering.add(occasion, who=answering.name(person.id), kin=tie)
    return True


def friends(answering: Answering, act: Act, skip: int = 0) -> None:
    """Its friends or its enemies, the dearest or the worst first. Kin are not who is meant by friends."""
    if other := next(filter(None, map(answering.person, act.mentions)), None):
        answering.give_up("unknown_heart", who=answering.name(other.id))
        return
    relationships = answering.world.resource(minds.Relationships)
    npc_id = answering.npc.id
    if act.intent is Intent.FRIENDS:
        family = family_of(answering.world, npc_id)
        liked = relationships.friends(npc_id)
        ids = [each for each in liked if each not in family] or liked
    else:
        ids = relationships.rivals(npc_id)
    ids.sort(key=lambda each: -abs(relationships.friendliness(npc_id, each)))
    people = list(answering.world.existing(ids[:MOST_CONSIDERED]))
    wants_one = any(word in WORDS["only_one"] for word in act.words)
    named = people[skip : skip + (1 if wants_one else MOST_NAMED)]
    for person in named:
        feeling(answering, person)
    if not named:
        answering.add("no_friends" if act.intent is Intent.FRIENDS else "no_enemies")


def _say_kin(answering: Answering, owners: list[str], wanted: tuple[str, ...], only: str = "") -> None:
    for owner_id in owners:
        family = family_of(answering.world, owner_id)
        found = [(part, kin) for part, kin in family.items() if kin in wanted and only in ("", part)]
        for part, its_kin in found:
            _say_one(answering, owner_id, part, its_kin)
        if found:
            return
    if 0 < len(wanted) <= 2:
        kin_wanted = listing(wanted, "or")
    else:
        kin_wanted = "family"
    if only or not owners:
        answering.give_up("unknown")
    elif owners[0] == answering.npc.id:
        answering.add("kin_none_own", kin=kin_wanted)
    else:
        answering.add("kin_none", who=answering.name(owners[0]), kin=kin_wanted)


def _say_one(answering: Answering, owner_id: str, part: str, kin: str) -> None:
    if part == answering.npc.id:
        answering.add("kin_self", whose=f"{answering.name(owner_id)}'s", kin=kin)
    elif owner_id == answering.npc.id:
        answering.add("kin_is", who=answering.name(part), whose="my", kin=kin)
    else:
        answering.add("kin_is", who=answering.name(part), whose=f"{answering.name(owner_id)}'s", kin=kin)


def _title_of(person: Entity) -> str:
    return person.peek(realm.DescriptionComponent).short_desc
