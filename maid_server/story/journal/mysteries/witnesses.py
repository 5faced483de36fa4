"""Taking statements. A villager says where they were and whom they saw, and leaves it to the player to compare.

Three sorts of people lie, and all in one way: they say that they spent the whole time in one place. The guilty do
(see `minds.account`). So does a friend who has agreed to their alibi. So does somebody who was out and about, and has
a secret of their own or fears to be suspected. These last two tell the truth once they have given way.
"""

from collections.abc import Collection
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import listing
from maid_server.minds import seen_name
from maid_server.story import talk
from maid_server.story.journal.mysteries.notes import Statement, note_statement, statement_from
from maid_server.story.journal.mysteries.suspects import Mystery, time_of

MOST_ASKED: Final = 32
MOST_NAMED: Final = 4
"""How many people a speaker names aloud, unless more of them are suspects."""
A_MINUTE: Final = TICKS_PER_HOUR // 60
HARDENED: Final = frozenset(("light_fingered", "vengeful"))
SHIFTY: Final = frozenset(("cowardly", "greedy", "ambitious", "lazy"))
UPRIGHT: Final = frozenset(("dutiful", "pious", "kindly", "guard"))
GRAVE: Final = -0.5
"""The valence of a secret that is too bad to give as an excuse."""


def take_statement(world: World, player: Entity, npc: Entity, mystery: Mystery) -> None:
    statement = statement_of(world, npc, mystery)
    if not statement.stops:
        talk.say(world, npc, "unknown_then", player, private=True)
        return
    seen_ids = list(dict.fromkeys(each.who for each in statement.saw if each.who != player.id))
    suspect_ids = [who for who in seen_ids if who in mystery.suspect_ids or who in world.having(realm.ItemComponent)]
    named_ids = list(dict.fromkeys([*suspect_ids, *seen_ids]))[: max(MOST_NAMED, len(suspect_ids))]
    when = f"{world.clock.time_of_day(statement.first)} to {world.clock.time_of_day(statement.last)}"
    route = in_words(world, statement, named_ids, suspect_ids)
    words = talk.line(world, npc, "statement", player, when=when, route=route)
    if len(seen_ids) > len(named_ids):
        words += " " + talk.line(world, npc, "statement_others", player)
    talk.speak(world, npc, words, player, private=True)
    note_statement(world, player, statement)
    for belief in _dealings_in_the_goods(world, npc, mystery.claim)[-1:]:
        talk.state(world, npc, belief, player)


def who_would_speak_up(world: World, player: Entity, mystery: Mystery) -> list[Entity]:
    """Those in the room who have yet to be heard, and have something to say that touches a suspect, if there is one."""
    present = talk.onlookers(world, realm.room_id_of(player) or "", MOST_ASKED)
    unheard = [npc for npc in present if npc.id not in mystery.statements]
    willing = [npc for npc in unheard if not minds.opinion(world, npc.id, realm.seen_id(player)).refuses]
    has_no_lead = not mystery.suspect_ids
    return [npc for npc in willing if has_no_lead or is_to_the_point(mystery, statement_of(world, npc, mystery))]


def is_to_the_point(mystery: Mystery, statement: Statement) -> bool:
    """Whether it is a suspect's, tells of a suspect, or tells of the scene or a place where one claims to have been."""
    people = [statement.speaker_id, *(each.who for each in statement.saw)]
    alibis = [each for each in mystery.statements.values() if each.speaker_id in mystery.suspect_ids]
    rooms = [mystery.claim.place, *(stop.room_id for alibi in alibis for stop in alibi.stops)]
    tells_of_a_place = any(stop.awake and stop.room_id in rooms for stop in statement.stops)
    return tells_of_a_place or any(each in mystery.suspect_ids for each in people)


def statement_of(world: World, npc: Entity, mystery: Mystery) -> Statement:
    """What a villager would say to this player now."""
    first, last = time_of(world, mystery.claim)
    plain = statement_from(minds.account(world, npc, first, last), minds.sightings(world, npc, first, last))
    if not plain.stops or npc.id == mystery.claim.victim or has_given_way(npc, mystery):
        return plain
    if alibi := alibi_agreed_to(world, npc, first, last):
        friend = minds.Sighting(alibi.subject, alibi.place, first, last)
        return Statement(npc.id, first, last, (minds.Stop(alibi.place, first, last, True, ()),), (friend,))
    if room_id := _cover_for(world, npc, mystery, plain):
        saw = tuple(each for each in plain.saw if each.room_id == room_id)
        return Statement(npc.id, first, last, (minds.Stop(room_id, first, last, True, ()),), saw)
    return plain


def _cover_for(world: World, npc: Entity, mystery: Mystery, plain: Statement) -> str:
    """Where an innocent would rather say that they were. Empty if they are content with the truth."""
    has_a_secret = bool(excuses_of(world, npc))
    is_rattled = npc.id in mystery.suspect_ids and UPRIGHT.isdisjoint(npc.tags)
    longest_first = sorted(plain.stops, key=lambda stop: stop.since - stop.until)
    room_ids = list(dict.fromkeys(stop.room_id for stop in longest_first))
    if len(room_ids) > 1 and (has_a_secret or is_rattled):
        return next(each for each in room_ids if each != mystery.claim.place)
    life = npc.peek(realm.NPCComponent)
    if has_a_secret and is_rattled and room_ids[0] not in (life.home, life.workplace):
        return life.home
    return ""


def has_given_way(npc: Entity, mystery: Mystery) -> bool:
    """Holding out for a second ground goes by character and never by guilt, so that it gives nothing away."""
    grounds = set(mystery.grounds.get(npc.id, ()))
    holds_out = not (HARDENED | SHIFTY).isdisjoint(npc.tags)
    return len(grounds) >= (2 if holds_out else 1)


def alibi_agreed_to(world: World, npc: Entity, first: int, last: int) -> minds.Claim | None:
    """Another's alibi that it gives as its own word, though it knows that it saw no such thing."""
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(npc.id)
    for belief in mind.held(lambda claim: claim.predicate == minds.WAS_AT and claim.subject != npc.id):
        alibi = belief.claim
        is_its_word = bool(alibi.leeway) and belief.witnessed_by(npc.id)
        is_of_that_time = alibi.first < last and alibi.last > first
        if is_its_word and is_of_that_time and knowledge.first_hand.on_whereabouts(mind, alibi) <= 0:
            return alibi
    return None


def excuses_of(world: World, npc: Entity) -> list[minds.Belief]:
    """The secrets of its own that it would give up, rather than be taken for a criminal."""
    own = world.resource(minds.KnowledgeManager).mind(npc.id).about(npc.id)
    secrets = [each for each in own if each.secret and each.confidence > 0 and not each.claim.expired]
    return [each for each in secrets if each.claim.valence > GRAVE]


def _dealings_in_the_goods(world: World, npc: Entity, theft: minds.Claim) -> list[minds.Belief]:
    """What it has itself seen others do with a stolen thing, such as sell it."""
    if theft.object not in world.having(realm.ItemComponent):
        return []
    known = world.resource(minds.KnowledgeManager).mind(npc.id).involving(theft.object)
    seen = [each for each in known if each.witnessed_by(npc.id) and not each.secret]
    return [each for each in seen if each.claim.subject not in (npc.id, realm.SOMEONE)]


def in_words(world: World, statement: Statement, person_ids: Collection[str], suspect_ids: Collection[str]) -> str:
    """`at the Inn until 09:40, and saw Wat throughout and Nan at 09:12; then at the Barn from 09:44`

    Of the people seen, it names only these. It tells of every passing of a suspect, and the first of anybody else.
    """
    untold = [each for each in statement.saw if each.who in person_ids]
    legs = []
    for stop in statement.stops:
        leg = f"at {minds.name_for(world, stop.room_id)}{_times(world, stop, statement.first, statement.last)}"
        seen = [each for each in untold if each.room_id == stop.room_id and stop.since <= each.since < stop.until]
        untold = [each for each in untold if each not in seen]
        if not stop.awake:
            leg = f"asleep {leg}"
        elif seen:
            leg += f", and saw {_company(world, seen, stop)}"
        legs.append(leg)
    text = "; then ".join(legs)
    first_passed = {each.who: each for each in reversed(untold)}
    if passed := [each for each in untold if each.who in suspect_ids or each is first_passed[each.who]]:
        text += f"; on the way, passed {listing(dict.fromkeys(_passed(world, each) for each in passed))}"
    return text


def _company(world: World, seen: list[minds.Sighting], stop: minds.Stop) -> str:
    times: dict[str, list[str]] = {}
    for each in seen:
        span = _times(world, each, stop.since, stop.until) or " throughout"
        times.setdefault(seen_name(world, each.who), []).append(span)
    return listing(name + " and".join(dict.fromkeys(when)) for name, when in times.items())


def _passed(world: World, sighting: minds.Sighting) -> str:
    place = minds.name_for(world, sighting.room_id)
    return f"{seen_name(world, sighting.who)} at {place} at {world.clock.time_of_day(sighting.since)}"


def _times(world: World, span: minds.Stop | minds.Sighting, first: int, last: int) -> str:
    """` from 09:10 until 09:40`, less either end that is the same as that of the whole."""
    if span.until - span.since < realm.PASSING_TICKS:
        return f" at {world.clock.time_of_day(span.since)}"
    text = ""
    if span.since - first >= A_MINUTE:
        text += f" from {world.clock.time_of_day(span.since)}"
    if last - span.until >= A_MINUTE:
        text += f" until {world.clock.time_of_day(span.until)}"
    return text
