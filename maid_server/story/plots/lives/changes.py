"""Changing a life, and taking a change back. Each change is announced, and keeps the belief that caused it."""

from dataclasses import dataclass
from typing import Any, Final

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital
from maid_server.minds import AUTHORED, KinComponent
from maid_server.story.plots.events import ChangeKind, LifeEvent
from maid_server.story.plots.lives.life import Change, Job, LifeComponent, job_of, life_of, own_home, redefine
from maid_server.view.login import notify

CHANGES_KEPT: Final = 12
PARTED: Final = "parted_from"
REUNITED: Final = "are together again"


@dataclass(frozen=True, slots=True)
class Cause:
    """Why a life changes. Where it is somebody's belief, disproving that to them can undo the change."""

    text: str
    believer_id: str = ""
    claim: minds.Claim | None = None


def record_change(world: World, npc: Entity, kind: ChangeKind, text: str, cause: Cause) -> Change:
    """Note and announce a change. Call it directly for one whose state is kept elsewhere, such as an office."""
    change = Change(kind, world.clock.tick, capital(text), cause.text)
    believer = world.entities.get(cause.believer_id)
    if believer is not None and cause.claim is not None:
        change.believer_id = believer.id
        change.claim_id = cause.claim.id
        change.story = (cause.claim.subject, cause.claim.predicate, cause.claim.object)
        change.expires = cause.claim.expires
        mind = world.resource(minds.KnowledgeManager).mind(believer.id)
        if belief := mind.recall(cause.claim.id):
            mind.set_flag(cause.claim.id, AUTHORED)  # so that a full mind keeps it: losing it would count as disproof
            world.resource(minds.KnowledgeManager).minds.changed(mind)
            for player_id in tale_bearers(belief):
                notify(world, player_id, f"Your story has done its work. {change.text}.", Tone.MAGIC)
        theirs = life_of(believer)
        theirs.changed_ids = list(dict.fromkeys([*theirs.changed_ids, npc.id]))[-CHANGES_KEPT:]
    life = life_of(npc)
    for earlier in life.changes:
        if earlier.kind == kind:
            earlier.settled = True
    life.changes = [*life.changes, change][-CHANGES_KEPT:]
    npc.mark_lasting()
    world.events.emit(LifeEvent(npc.id, kind, cause.text, change.text))
    return change


def tale_bearers(belief: minds.Belief) -> list[str]:
    """The players on whose word a belief rests."""
    return [origin.id for origin in belief.origins if origin.weight > 0 and minds.is_player_id(origin.id)]


def changes_of(npc: Entity) -> list[Change]:
    """The latest few, oldest first. To read only."""
    return npc.peek_or_blank(LifeComponent).changes


def move_house(world: World, npc: Entity, room_id: str, cause: Cause) -> Change:
    """With no room, it goes back to the home that content gave it."""
    life = life_of(npc)
    before = life.home
    life.home = "" if room_id == own_home(world, npc) else room_id
    redefine(world, npc)
    home = minds.name_for(world, npc.peek(realm.NPCComponent).home)
    change = record_change(world, npc, "home", f"{realm.the_real(npc)} now lives at {minds.in_sentence(home)}", cause)
    change.home_before = before
    return change


def change_work(world: World, npc: Entity, job: Job | None, cause: Cause) -> Change:
    """`Job()` puts it out of work, and None gives it back the work that content gave it."""
    before = job_of(npc)
    set_job(world, npc, job)
    change = record_change(world, npc, "work", f"{realm.the_real(npc)} {_livelihood(world, npc)}", cause)
    change.job_before = before
    return change


def set_job(world: World, npc: Entity, job: Job | None) -> None:
    """As `change_work`, unannounced: for standing in for somebody."""
    life_of(npc).job = job
    redefine(world, npc)


def set_fields(world: World, npc: Entity, **fields: Any) -> None:
    """Lay fields, written as in content, over an NPC's definition. None takes one off."""
    life = life_of(npc)
    life.fields = {name: value for name, value in {**life.fields, **fields}.items() if value is not None}
    redefine(world, npc)


def spouse_of(world: World, npc: Entity) -> Entity | None:
    for other_id, word in minds.kin_of(world, npc.id).items():
        if word in minds.SPOUSES:
            return world.entities[other_id]
    return None


def have_ever_parted(npc: Entity, other: Entity) -> bool:
    """A parting is recorded for only one of the two."""
    for one, another in ((npc, other), (other, npc)):
        if any(change.kin_before and change.partner_id == another.id for change in changes_of(one)):
            return True
    return False


def marry(world: World, npc: Entity, other: Entity, cause: Cause) -> Change:
    pronouns = minds.pronouns_of(world, other.id)
    word = {"he": "husband", "she": "wife"}.get(pronouns.subject if pronouns else "", "spouse")
    return _set_partner(world, npc, other, word, "are married", cause)


def part(world: World, npc: Entity, other: Entity, cause: Cause) -> Change:
    return _set_partner(world, npc, other, "", "have parted", cause)


def undo_change(world: World, npc: Entity, change: Change, cause: Cause) -> None:
    """Put back what a change altered, where that still makes sense."""
    npc.mark(LifeComponent)
    change.settled = True
    partner = world.entities.get(change.partner_id)
    if change.kind == "home":
        move_house(world, npc, change.home_before, cause).settled = True
    elif change.kind == "work":
        change_work(world, npc, change.job_before, cause).settled = True
    elif partner and not change.kin_before:
        part(world, npc, partner, cause).settled = True
    elif partner and not spouse_of(world, npc) and not spouse_of(world, partner):
        _set_partner(world, npc, partner, change.kin_before, REUNITED, cause).settled = True


def revert_life(world: World, npc: Entity) -> bool:
    """Drop all that play has laid over an NPC's definition. Says whether there was anything."""
    kin = npc.try_peek(KinComponent)
    if kin is None and not npc.has(LifeComponent):
        return False
    for other in map(world.entities.get, kin.changes if kin else ()):
        if other is not None and other.has(KinComponent):
            other.get(KinComponent).changes.pop(npc.id, None)
            _settle_partings(other, npc.id)
    npc.remove(KinComponent)
    npc.remove(LifeComponent)
    redefine(world, npc)
    return True


def _settle_partings(npc: Entity, partner_id: str) -> None:
    for change in changes_of(npc):
        if change.partner_id == partner_id:
            change.settled = True
            npc.mark(LifeComponent)


def _set_partner(world: World, npc: Entity, other: Entity, word: str, news: str, cause: Cause) -> Change:
    before = minds.kin_of(world, npc.id).get(other.id, "")
    world.resource(minds.Kin).set(npc, other, word)
    _settle_partings(other, npc.id)
    other.mark_lasting()
    if word:
        _forget_parting(world, npc, other)
        _forget_parting(world, other, npc)
    for partner in (npc, other):
        _retitle(world, partner, is_parted=not word, is_reunited=news == REUNITED)
    change = record_change(world, npc, "partner", f"{realm.the_real(npc)} and {realm.the_real(other)} {news}", cause)
    change.partner_id = other.id
    change.kin_before = before
    return change


def _forget_parting(world: World, npc: Entity, other: Entity) -> None:
    """Once two are together, nobody tells of their parting as if it still held."""
    knowledge = world.resource(minds.KnowledgeManager)
    for belief in knowledge.mind(npc.id).involving(other.id):
        if belief.claim.predicate == PARTED and npc.id in belief.claim.characters:
            knowledge.erase(npc.id, belief.claim)
            if not belief.claim.expired:
                knowledge.forgetting.end(belief.claim)


def _retitle(world: World, npc: Entity, *, is_parted: bool, is_reunited: bool) -> None:
    """`the miller's wife` is `the miller's former wife` once they have parted."""
    title = npc.peek(realm.DescriptionComponent).short_desc
    whose, _, word = title.rpartition("'s ")
    if is_parted and word in minds.SPOUSES:
        set_fields(world, npc, title=f"{whose}'s former {word}")
    elif is_reunited and word.removeprefix("former ") in minds.SPOUSES:
        set_fields(world, npc, title=None)


def _livelihood(world: World, npc: Entity) -> str:
    job = job_of(npc)
    place = minds.in_sentence(minds.name_for(world, npc.peek(realm.NPCComponent).workplace))
    if job is None:
        return f"is back at work at {place}"
    if not job.post:
        return "is out of work"
    if npc.has(realm.ShopComponent):
        return f"now keeps shop at {place}"
    return f"now works at {place}"
