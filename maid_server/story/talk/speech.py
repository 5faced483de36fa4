"""Having an NPC say a phrase, or state a belief in words that show how it knows."""

from dataclasses import dataclass
from itertools import islice

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR, Entity, Event, Refusal, World
from maid_server.engine.text import capital, clean
from maid_server.minds import Belief, Claim
from maid_server.story.talk.nicknames import Nicknames
from maid_server.story.talk.phrasebook import ACTION, Phrasebook
from maid_server.story.talk.stakes import calls_for_sympathy, felt_occasion

HEARSAY = ((0.75, "fact_sure"), (0.5, "fact_heard"), (0.2, "fact_rumour"), (0.0, "fact_faint"))
"""The occasion for what was only heard, by the least confidence that earns it."""
Slots = dict[str, str]


@dataclass(slots=True)
class NPCRepliedEvent(Event):
    """An NPC says something that only one player hears."""

    npc_id: str
    player_id: str
    text: str


@dataclass(slots=True)
class SourceCitedEvent(Event):
    """An NPC is affirming a claim in words that say who told it; for its own eyes or word, the source is itself."""

    npc_id: str
    claim_id: int
    source_id: str


def line(world: World, npc: Entity, occasion: str, to: Entity | None = None, **slots: str) -> str:
    """The NPC's next words for an occasion; empty if it has none."""
    return _pick(world, npc, occasion, to, slots, actions=False)


def say(
    world: World,
    npc: Entity,
    occasion: str,
    to: Entity | None = None,
    *,
    private: bool = False,
    ambient: bool = False,
    **slots: str,
) -> None:
    """Have the NPC say, or act, its next line for an occasion."""
    text = _pick(world, npc, occasion, to, slots, actions=not private)
    speak(world, npc, text, to, private=private, ambient=ambient)


def speak(
    world: World, npc: Entity, text: str, to: Entity | None = None, *, private: bool = False, ambient: bool = False
) -> None:
    """Have the NPC say these words to the room, or to `to` alone. An empty text makes no sound."""
    if text.startswith(ACTION) and not private:
        if realm.is_awake(npc):
            realm.emote(world, npc, text.removeprefix(ACTION), ambient=ambient)
        return
    text = world.resource(Nicknames).put_into(text, npc, to)
    if text and private and to is not None:
        world.events.emit(NPCRepliedEvent(npc.id, to.id, clean(text)))
    elif text and realm.is_awake(npc):
        realm.say(world, npc, text, to, ambient=ambient)


def statement(world: World, npc: Entity, belief: Belief, to: Entity, claim: Claim | None = None) -> str:
    """A belief as the NPC would put it; empty if it would say nothing. `claim` is its version, if it embellishes."""
    confidence = minds.professed(world, npc.id, belief)
    if not confidence:
        return ""
    claim = claim or belief.claim
    if claim is belief.claim:
        occasion = felt_occasion(world, npc, claim, to, _grounds(world, npc, belief, confidence, to))
    else:
        occasion = "fact_embellished"
    if occasion == "fact_own":
        world.events.emit(SourceCitedEvent(npc.id, claim.id, npc.id))
    elif confidence > 0 and claim is belief.claim:
        world.events.emit(SourceCitedEvent(npc.id, claim.id, belief.source))
    words = _framed(world, npc, occasion, belief, claim, to)
    tellers = [each.teller for each in belief.origins if each.weight > 0 and each.teller not in (npc.id, to.id)]
    if tellers and occasion in ("fact_doubted", "fact_false") and realm.is_player(to):
        words += f" {line(world, npc, 'had_it_from', to, source=minds.name_for(world, tellers[0]))}"
    if words and calls_for_sympathy(npc, belief, to):
        return f"{line(world, npc, 'sympathy', to)} {words}".lstrip()
    return words


def _framed(world: World, npc: Entity, occasion: str, belief: Belief, claim: Claim, to: Entity) -> str:
    """The claim inside the NPC's next line for an occasion. A source who is in the story is named only once."""
    fact = _fact(world, npc, claim, to)
    source = minds.name_for(world, belief.source)
    is_in_story = belief.source in claim.characters
    if is_in_story and (pronouns := minds.pronouns_of(world, belief.source)):
        source += f" {pronouns.reflexive}"
    if is_in_story and occasion in ("fact_rumour", "fact_faint"):  # it is no rumour to one who was there
        occasion = "fact_from_a_party"
    bare = claim.minor or to.id in claim.characters  # a quip suits neither trivia nor the hearer's own affairs
    text = _pick(world, npc, occasion, to, {"fact": fact, "source": source}, actions=False, bare=bare)
    before, found, after = text.partition(fact)
    if is_in_story and found and source in before:
        return before + _fact(world, npc, claim, to, belief.source) + after
    return text


def _fact(world: World, npc: Entity, claim: Claim, to: Entity, named: str = "") -> str:
    here = claim.place == realm.room_id_of(npc)
    words = minds.word(world, claim, npc.id, to.id, place=not here, named=named)
    if here and claim.place != claim.object:
        words += " here"
    return words + _when(world, claim)


def state(world: World, npc: Entity, belief: Belief, to: Entity) -> None:
    """Have the NPC tell a player a belief, secret or not, so that it reaches their screen and their mind."""
    if text := statement(world, npc, belief, to):
        speak(world, npc, text, to, private=True)
        minds.tell(world, npc.id, to.id, belief.claim)


def reproach(world: World, npc: Entity, other: Entity, occasion: str, claim: Claim | None) -> str:
    """A line that throws a story in somebody's face. With no story, only a line that needs none will do."""
    fact = ""
    if claim is not None:
        fact = minds.word(world, claim, npc.id, other.id, place=False)
    return line(world, npc, occasion, other, fact=fact)


def check_willing(world: World, npc: Entity, player: Entity) -> None:
    """Refuse unless the NPC can and will talk to this player now."""
    check_can_hear(npc, player)
    if not minds.refuses(world, npc.id, player.id):
        return
    refusal = capital(f"{realm.the(npc)} will not talk to you.")
    if words := line(world, npc, "refuse", player):
        refusal += f' "{words}"'
    raise Refusal(refusal)


def check_can_hear(npc: Entity, player: Entity) -> None:
    """Refuse unless the NPC can be spoken to now, whether it likes it or not."""
    realm.beside(player, npc)
    realm.check_awake(npc)
    if why_not := _why_unable(npc):
        raise Refusal(capital(f"{realm.the(npc)} {why_not}"))


def _why_unable(npc: Entity) -> str:
    if realm.disguise_of(npc):
        return "turns away without a word."
    if realm.is_player(npc):
        return "is another player. Use 'say' or 'tell'."
    if not minds.KnowledgeManager.has_mind(npc):
        return "is not one for conversation."
    if npc.has(realm.FightingComponent):
        return "is too busy fighting."
    return ""


def onlookers(world: World, room_id: str, most: int) -> list[Entity]:
    """The first few NPCs in a room who are free to speak."""
    bodies = world.resource(realm.Places).bodies_in(room_id)
    return list(islice(filter(is_free, bodies), most))


def is_free(body: Entity) -> bool:
    return (
        minds.is_npc_with_mind(body)
        and realm.is_awake(body)
        and realm.disguise_of(body) is None
        and not (body.has(realm.FightingComponent) or body.has(realm.SubduedComponent))
    )


def daytime(world: World) -> str:
    hour = world.clock.hour
    if 4 <= hour < 12:
        return "morning"
    if 12 <= hour < 17:
        return "afternoon"
    return "evening"


def _pick(
    world: World, npc: Entity, occasion: str, to: Entity | None, slots: Slots, *, actions: bool, bare: bool = False
) -> str:
    slots.update(me=realm.own_name(npc), daytime=daytime(world))
    player_id = next(iter(world.resource(realm.Places).players.get(realm.room_id_of(npc) or "", ())), "")
    if to is not None:
        seen = realm.appearance(npc, to)
        slots["you"] = seen.name if seen.recognised else "stranger"
        if realm.is_player(to):
            player_id = to.id
        if seen.recognised and (office := rules.variables_of(to).get("office")):
            slots["you"] = capital(f"{office} {seen.name}")
            if world.resource(Phrasebook).has_fresh(npc, f"{occasion}_in_office", player_id):
                occasion += "_in_office"
    return world.resource(Phrasebook).pick(npc, occasion, slots, player_id, actions=actions, bare=bare)


def _grounds(world: World, npc: Entity, belief: Belief, confidence: float, to: Entity) -> str:
    claim = belief.claim
    if confidence < 0:
        if claim.accused == npc.id:
            return "fact_denied"
        if belief.stance is minds.Stance.REJECTED:
            return "fact_false"
        return "fact_doubted"
    if belief.source == to.id:
        return "fact_yours"
    if claim.subject == npc.id and belief.stance is minds.Stance.ACCEPTED:
        return "fact_own"  # whoever reminded it
    if belief.source != npc.id:
        return next(occasion for least, occasion in HEARSAY if confidence >= least)
    if belief.stance is not minds.Stance.ACCEPTED:
        return "fact_hunch"
    if belief.strongest.is_evidence:
        return "fact_found"
    if npc.id in claim.characters:
        return "fact_own"
    deed = claim.place and not claim.grounds and not world.resource(minds.KnowledgeManager).rule(claim).whereabouts
    if deed:
        return "fact_seen"
    return "fact_known"


def _when(world: World, claim: Claim) -> str:
    """How long ago a deed was, if it had a time and a place."""
    if not (claim.dated and claim.place) or claim.grounds:
        return ""
    ticks = world.clock.tick - claim.tick
    days = world.clock.day - world.clock.day_at(claim.tick)
    if ticks < TICKS_PER_HOUR // 3:
        return " just now"
    if ticks < 2 * TICKS_PER_HOUR:
        return " not long ago"
    if days == 0:
        return " earlier today"
    if days == 1:
        return " yesterday"
    return f" {days} days ago"
