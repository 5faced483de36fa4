"""A funeral: a notice, mourners who walk to the graveyard, a short service, and a grave."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Component, Entity, World
from maid_server.engine.text import capital
from maid_server.story import plots, post, talk
from maid_server.story.fates import grief
from maid_server.story.fates.absences import AbsenceComponent
from maid_server.story.fates.specs import fates_spec, graveyard_id
from maid_server.view import Audience, Button, Row

LEAST_NOTICE: Final = 6 * TICKS_PER_HOUR
GATHERING_TICKS: Final = TICKS_PER_HOUR // 3
RITE_TICKS: Final = 24
SILENCE_TICKS: Final = TICKS_PER_HOUR * 2 // 3
"""After each rite. It outlasts the gathering, and the mourners' stay at the grave."""
STAY_MINUTES: Final = 60
MOST_MOURNERS: Final = 14
MOST_HOLDERS: Final = 200
GRAVES_KEPT: Final = 4
REPLACED_AFTER: Final = TICKS_PER_DAY * 3 // 4


class GraveComponent(Component):
    dug_at: int


class Mourn(autonomy.Action):
    name = "mourn"
    pose = "standing at the graveside"


def arrange(world: World, npc: Entity) -> None:
    funeral_at = world.clock.next_at(fates_spec(world).funeral_hour)
    if funeral_at - world.clock.tick < LEAST_NOTICE:
        funeral_at += TICKS_PER_DAY
    npc.get(AbsenceComponent).funeral_at = funeral_at
    post.announce(world, notice_of(world, npc), ticks=funeral_at - world.clock.tick)


def notice_of(world: World, npc: Entity) -> str:
    when = world.clock.stamp(npc.peek(AbsenceComponent).funeral_at)
    where = minds.name_for(world, graveyard_id(world))
    return f"{capital(realm.the_real(npc))} is dead, and will be buried at {where} on {when}."


def funeral_rows(world: World, player: Entity) -> Iterator[Row]:
    """For the browser: what the notice board says, and no more."""
    way = Button("Go there", f"go to {minds.name_for(world, graveyard_id(world))}")
    for npc in world.having(AbsenceComponent).values():
        if npc.peek(AbsenceComponent).funeral_at > world.clock.tick:
            yield Row(notice_of(world, npc), actions=[way])


def carry_on(world: World, npc: Entity) -> None:
    """Take the next step, if it is due."""
    absence = npc.peek(AbsenceComponent)
    due = absence.funeral_at + absence.rites_done * RITE_TICKS
    if absence.rites_done == 0:
        due -= GATHERING_TICKS
    if absence.rites_done < len(_RITES) and world.clock.tick >= due:
        rite = _RITES[absence.rites_done]
        npc.get(AbsenceComponent).rites_done += 1
        world.resource(realm.Ambience).hush(graveyard_id(world), SILENCE_TICKS)
        rite(world, npc)


def _gather(world: World, npc: Entity) -> None:
    room_id = graveyard_id(world)
    name = realm.the_real(npc)
    mourners = _mourners(world, npc)
    npc.get(AbsenceComponent).mourner_ids = [mourner.id for mourner in mourners]
    for mourner in mourners:
        reason = f"it believes that {name} is dead"
        autonomy.send(world, mourner, "mourn", room_id, reason=reason, hours=1.5, stay_minutes=STAY_MINUTES)
    bell = f"A bell tolls slowly. {capital(name)} is soon to be buried at {minds.name_for(world, room_id)}."
    post.cry(world, room_id, bell)


def _mourners(world: World, npc: Entity) -> list[Entity]:
    """Those who believe in the death, and are family or bore no grudge, the closest first."""
    claims = world.resource(minds.KnowledgeManager).claims
    relationships = world.resource(minds.Relationships)
    family = minds.kin_of(world, npc.id)
    ids = [fates_spec(world).officiant or "", *grief.dear_to(world, npc)]
    for claim in (*claims.done_to("defeated", npc.id), *claims.alike(npc.id, "died", "")):
        ids += claims.holders(claim, MOST_HOLDERS)
    people = filter(None, map(world.having(autonomy.NeedsComponent).get, dict.fromkeys(ids)))
    willing = (
        person
        for person in people
        if realm.room_id_of(person) and realm.kind_of(person) is realm.Kind.VILLAGER
        if person.id in family or relationships.friendliness(person.id, npc.id) >= 0
        if grief.fall_believed(world, person, npc.id)
    )
    return list(islice(willing, MOST_MOURNERS))


def _at_the_grave(world: World, npc: Entity) -> list[Entity]:
    mourners = world.existing(npc.peek(AbsenceComponent).mourner_ids)
    return [each for each in mourners if realm.room_id_of(each) == graveyard_id(world) and talk.is_free(each)]


def _bring_the_coffin(world: World, npc: Entity) -> None:
    room_id = graveyard_id(world)
    _show(world, f"The coffin of {realm.the_real(npc)} is carried in, and set down by the open grave.")
    world.resource(minds.KnowledgeObservationSystem).observe(npc.id, "was_buried", "", room_id)


def _speak(place: int, occasion: str, world: World, npc: Entity) -> None:
    """The first of those at the grave leads the service. Any other who was close to the dead has words of their own."""
    for mourner in _at_the_grave(world, npc)[place : place + 1]:
        if place > 0 and npc.id in grief.dear_to(world, mourner):
            grief.lament(world, mourner, npc, "tribute")
        else:
            talk.say(world, mourner, occasion, name=realm.the_real(npc))


def _blame(world: World, npc: Entity) -> None:
    """One mourner says aloud who they believe did it, and the rest hear."""
    present = _at_the_grave(world, npc)
    for accuser in present[1:]:
        claim = grief.fall_believed(world, accuser, npc.id)
        if claim is None or not claim.object or claim.subject == accuser.id:
            continue
        belief = world.resource(minds.KnowledgeManager).belief(accuser.id, claim)
        if belief is None or belief.secret:
            continue
        occasion = "funeral_mystery" if claim.subject == realm.SOMEONE else "funeral_blame"
        talk.say(world, accuser, occasion, fact=minds.word(world, claim, accuser.id, place=False))
        for listener in (*present, *world.resource(realm.Places).players_in(graveyard_id(world))):
            if listener is not accuser:
                minds.overhear(world, accuser.id, listener.id, claim)
        return


def _bury(world: World, npc: Entity) -> None:
    name = realm.the_real(npc)
    _show(world, "The ropes creak, and the coffin goes down. One by one, handfuls of earth fall on the lid.")
    graves = sorted(world.having(GraveComponent).values(), key=lambda grave: -grave.peek(GraveComponent).dug_at)
    for overgrown in graves[GRAVES_KEPT - 1 :]:
        realm.destroy(world, overgrown)
    epitaph = f"The board at its head reads: {capital(name)}, buried on day {world.clock.day}."
    grave = Entity(
        world.new_id("grave"),
        realm.DescriptionComponent(f"the grave of {name}", long_desc=epitaph),
        realm.ItemComponent(fixed=True),
        realm.HeldComponent(graveyard_id(world)),
        GraveComponent(world.clock.tick),
    )
    world.add_entity(grave)
    if spouse := plots.spouse_of(world, npc):  # who is now free to marry again
        was = minds.kin_of(world, spouse.id)[npc.id]
        world.resource(minds.Kin).set(spouse, npc, f"late {was}")
    npc.get(AbsenceComponent).replace_at = world.clock.tick + REPLACED_AFTER


def _show(world: World, text: str) -> None:
    world.resource(Audience).tell_room(graveyard_id(world), text)


_RITES: Final = (
    _gather,
    _bring_the_coffin,
    partial(_speak, 0, "funeral_opens"),
    partial(_speak, 1, "tribute_neighbour"),
    partial(_speak, 2, "tribute_silent"),
    _blame,
    partial(_speak, 0, "funeral_closes"),
    _bury,
)
