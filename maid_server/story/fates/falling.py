"""Who lives and who dies, and what is done with the body once somebody has found it."""

from itertools import islice
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.authoring import Content
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import capital
from maid_server.story import law, plots, talk
from maid_server.story.fates import funerals, grief
from maid_server.story.fates.absences import AbsenceComponent, AbsenceKind
from maid_server.story.fates.specs import fates_spec
from maid_server.view import Audience

NURSED_TICKS: Final = 2 * TICKS_PER_DAY
UP_AFTER_A_PLAYER: Final = 4 * TICKS_PER_HOUR
LIES_UNFOUND: Final = 2 * TICKS_PER_DAY
PEOPLE_PER_VACANCY: Final = 25
"""Nobody dies while one in this many is waiting to be replaced."""
MOST_LOOKING: Final = 32
NURSING_MINUTES: Final = 180


def judge(world: World, body: Entity, killer: Entity | None) -> realm.Fate | None:
    content = world.resource(Content)
    key = content.key_of(body)
    if key is None or not fates_spec(world).left_for_dead or realm.kind_of(body) is not realm.Kind.VILLAGER:
        return None
    if "respawn_seconds" in content.catalog.own("npcs", key):
        return None
    if killer is not None and realm.is_player(killer):
        return realm.Fate(UP_AFTER_A_PLAYER, survives=True)
    if is_replaceable(world, body) and world.chance("fates").random() < fates_spec(world).death_chance:
        return realm.Fate(None, lies_for=LIES_UNFOUND)
    return realm.Fate(NURSED_TICKS, survives=True, lies_for=NURSED_TICKS)


def is_replaceable(world: World, npc: Entity) -> bool:
    """Whether content lets it die or go, and few enough are waiting to be replaced already."""
    key = world.resource(Content).key_of(npc)
    spec = fates_spec(world)
    is_mortal = key in spec.mortal or any(key == newcomer.npc for newcomer in spec.newcomers)
    if not is_mortal or not spec.newcomers:
        return False
    absences = (each.peek(AbsenceComponent) for each in world.having(AbsenceComponent).values())
    vacancies = sum(1 for absence in absences if absence.kind is not AbsenceKind.HURT)
    people = len(world.having(realm.NPCComponent)) - len(world.having(realm.DeadComponent))
    return vacancies < max(1, people // PEOPLE_PER_VACANCY)


def chance_an_illness(world: World) -> None:
    """Called once a day."""
    spec = fates_spec(world)
    chance = world.chance("illness")
    if not spec.left_for_dead or not spec.illness_days or chance.random() >= 1 / spec.illness_days:
        return
    about = list(filter(realm.is_at_liberty, world.existing(spec.mortal)))
    if about:
        realm.kill(world, chance.choice(about))


def note_fall(world: World, event: realm.EntityDeathEvent) -> None:
    npc = world.entities.get(event.entity_id)
    corpse = world.entities.get(event.corpse_id or "")
    if npc is None or corpse is None:
        return
    has_died = not event.survives and corpse.peek(realm.CorpseComponent).lies_for == LIES_UNFOUND
    if not event.survives and not has_died:
        return  # it respawns
    absence = AbsenceComponent(AbsenceKind.HURT, world.clock.tick, corpse.id, event.killer_id or "")
    npc.add(absence)
    if has_died:
        absence.kind = AbsenceKind.DEAD
        absence.replace_at = world.clock.tick + LIES_UNFOUND
        cause = f"killed by {minds.name_for(world, event.killer_id)}" if event.killer_id else "illness or mischance"
        plots.record_change(world, npc, "died", f"{realm.the_real(npc)} has died", plots.Cause(cause))


def look_for_finder(world: World, npc: Entity) -> None:
    """A body is found by the first villager, other than the one who did it, who is beside it and has taken it in."""
    absence = npc.peek(AbsenceComponent)
    room_id = _where_it_lies(world, npc)
    if room_id is None:
        return
    for finder in islice(world.resource(realm.Places).bodies_in(room_id), MOST_LOOKING):
        is_a_bystander = finder.id != absence.killer_id and realm.kind_of(finder) is realm.Kind.VILLAGER
        if is_a_bystander and talk.is_free(finder) and grief.fall_believed(world, finder, npc.id, absence.since):
            absence = npc.get(AbsenceComponent)
            absence.finder_id = finder.id
            absence.found_at = world.clock.tick
            absence.replace_at = 0
            talk.say(world, finder, f"found_{absence.kind}", name=realm.the_real(npc))
            return


def _where_it_lies(world: World, npc: Entity) -> str | None:
    body = world.entities.get(npc.peek(AbsenceComponent).body_id)
    if body is None:
        return None
    return body.peek(realm.HeldComponent).holder_id


def carry_away(world: World, npc: Entity) -> None:
    """The finder fetches help, and breaks the news to the family. The hurt are put to bed."""
    absence = npc.get(AbsenceComponent)
    absence.carried = True
    name = realm.the_real(npc)
    home = npc.peek(realm.NPCComponent).home
    if absence.kind is AbsenceKind.HURT:
        _show(world, npc, f"Neighbours come with a hurdle, and carry {name} to {minds.name_for(world, home)}.")
        _clear_body(world, npc)
        _put_to_bed(world, npc, home, _break_the_news(world, npc))
    else:
        _show(world, npc, f"Neighbours come with a hurdle and a sheet, and bear {name} away.")
        _clear_body(world, npc)
        _break_the_news(world, npc)
        funerals.arrange(world, npc)


def get_up(world: World, event: realm.RevivedEvent) -> None:
    npc = world.entities[event.entity_id]
    absence = npc.try_peek(AbsenceComponent)
    if absence is None:
        return
    name = capital(realm.the_real(npc))
    if absence.carried:
        _show(world, npc, f"{name} throws off the blankets and stands, pale but mending.")
    else:
        _show(world, npc, f"{name} groans, gets up by stages, and limps away home.")
    end_absence(world, npc)


def end_absence(world: World, npc: Entity) -> None:
    _clear_body(world, npc)
    npc.remove(AbsenceComponent)


def _break_the_news(world: World, npc: Entity) -> list[Entity]:
    """Gives those who were told, the closest first."""
    absence = npc.peek(AbsenceComponent)
    finder = world.entities.get(absence.finder_id)
    claim = grief.fall_believed(world, finder, npc.id, absence.since) if finder else None
    if finder is None or claim is None:
        return []
    hearer_ids = grief.dear_to(world, npc)
    if absence.kind is AbsenceKind.DEAD:
        hearer_ids.append(fates_spec(world).officiant or "")
    hearers = [world.entities[each] for each in dict.fromkeys(hearer_ids) if each in world.having(realm.NPCComponent)]
    hearers = [hearer for hearer in hearers if realm.room_id_of(hearer) and minds.KnowledgeManager.has_mind(hearer)]
    for hearer in hearers:
        if hearer is not finder:
            minds.tell(world, finder.id, hearer.id, claim)
    return [*hearers, finder]


def _put_to_bed(world: World, npc: Entity, home: str, told: list[Entity]) -> None:
    name = realm.the_real(npc)
    looks = f"{capital(name)} lies grey and feverish, in no state to talk, but will mend."
    sickbed = Entity(
        world.new_id("sickbed"),
        realm.DescriptionComponent(f"the sickbed of {name}", keywords=["bed"], long_desc=looks),
        realm.ItemComponent(fixed=True),
        realm.HeldComponent(home),
    )
    world.add_entity(sickbed)
    npc.get(AbsenceComponent).body_id = sickbed.id
    if nurse := next((each for each in told if plots.can_take_part(each) and law.can_be_sent(world, each)), None):
        autonomy.send(world, nurse, "nurse", home, reason=f"{name} needs nursing", stay_minutes=NURSING_MINUTES)


def _clear_body(world: World, npc: Entity) -> None:
    body = world.entities.get(npc.peek(AbsenceComponent).body_id)
    if body is None:
        return
    if body.has(realm.CorpseComponent):
        realm.clear_corpse(world, body)
    else:
        realm.destroy(world, body)


def _show(world: World, npc: Entity, text: str) -> None:
    room_id = _where_it_lies(world, npc)
    if room_id is not None:
        world.resource(Audience).tell_room(room_id, text)


class Nurse(autonomy.Action):
    name = "nurse"
    pose = "sitting by the sickbed"
