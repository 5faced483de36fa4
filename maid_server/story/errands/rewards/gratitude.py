"""Villagers whom a player has helped coming back to say what became of it.

Thanks fall due some hours after the deed, and wait for as long as the player is away. They are given when the two next
meet, unless the villager has still only the player's word to go on.
"""

from collections.abc import Iterator
from typing import Final

from maid_server import minds, realm, rules
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.story import law, plots, talk
from maid_server.story.errands.records import ThanksOwed, edit_record, record_of
from maid_server.story.quests import Undertaking, plans, progress
from maid_server.story.quests.specs import quest_table
from maid_server.view import Audience

THANKS_AFTER: Final = 3 * TICKS_PER_HOUR
MOST_OWED: Final = 8
PAUSE: Final = 2
"""Ticks before they speak, so that the room is seen first."""
GOODWILL: Final = 40


def owe_for_errand(world: World, player: Entity, undertaking: Undertaking) -> None:
    plan = plans.plan_of(world, undertaking)
    if plan and plan.errand and plan.errand.later:
        due = world.clock.tick + THANKS_AFTER
        _owe(player, ThanksOwed(undertaking.giver_id, due, undertaking.quest_id, undertaking.scope))


def _owe_for_verdict(world: World, event: law.CourtThankedEvent) -> None:
    player = world.entities[event.player_id]
    npc = world.having(realm.NPCComponent).get(event.grateful_id)
    if npc is None or any(debt.npc_id == npc.id for debt in record_of(player).thanks_owed):
        return
    occasion = "thanks_for_conviction" if event.guilty else "thanks_for_acquittal"
    _owe(
        player, ThanksOwed(npc.id, world.clock.tick + TICKS_PER_HOUR // 2, occasion=occasion, about_id=event.accused_id)
    )


def _owe(player: Entity, debt: ThanksOwed) -> None:
    record = edit_record(player)
    record.thanks_owed = [*record.thanks_owed, debt][-MOST_OWED:]


def cancel_thanks(player: Entity, npc_id: str) -> None:
    record = edit_record(player)
    record.thanks_owed = [debt for debt in record.thanks_owed if debt.npc_id != npc_id]


def _due(world: World, player: Entity) -> Iterator[tuple[Entity, ThanksOwed]]:
    record = record_of(player)
    unconvinced = {promise.giver_id for promise in record.promises}
    for debt in record.thanks_owed:
        npc = world.entities.get(debt.npc_id)
        if npc and debt.due <= world.clock.tick and npc.id not in unconvinced and not plots.is_gone(npc):
            yield npc, debt


def asking_after(world: World, player: Entity) -> Iterator[str]:
    """A line that names those who are elsewhere, and have thanks to give."""
    people = list(dict.fromkeys(npc for npc, _ in _due(world, player) if not minds.is_in_view(npc, player)))
    if people:
        verb = "has" if len(people) == 1 else "have"
        text = (
            f"{listing(map(realm.the_real, people))} {verb} been asking after you: 'find {realm.own_name(people[0])}'."
        )
        yield paint(capital(text), Tone.GOOD)


def give_thanks(world: World, player: Entity, only: Entity | None = None) -> bool:
    """Have one who is here give the thanks that are due. Says whether anybody did."""
    room_id = realm.room_id_of(player)
    if room_id is None or realm.disguise_of(player) or not progress.can_attend(player):
        return False
    if world.resource(realm.Ambience).is_hushed(room_id):
        return False
    for npc, debt in _due(world, player):
        if only in (None, npc) and talk.is_free(npc) and minds.is_in_view(npc, player):
            edit_record(player).thanks_owed.remove(debt)
            _pay(world, player, npc, debt)
            return True
    return False


def _pay(world: World, player: Entity, npc: Entity, debt: ThanksOwed) -> None:
    world.resource(minds.Relationships).move(npc.id, player.id, friendliness=GOODWILL)
    if debt.scope is None:
        talk.say(world, npc, debt.occasion, player, accused=minds.name_for(world, debt.about_id))
        return
    quest = quest_table(world).get(debt.quest_id)
    if quest and quest.errand:
        rules.perform(quest.errand.later, plans.scope_of(world, player, Undertaking(debt.scope, debt.quest_id)))


def _on_entering(world: World, event: realm.RoomEnterEvent) -> None:
    for player in world.resource(realm.Places).players_in(event.room_id):
        owed = record_of(player).thanks_owed
        if any(event.entity_id in (player.id, debt.npc_id) for debt in owed):
            world.timers.after(PAUSE, give_thanks, world, player)


def install(world: World) -> None:
    world.events.subscribe(law.CourtThankedEvent, lambda event: _owe_for_verdict(world, event))
    world.events.subscribe(realm.RoomEnterEvent, lambda event: _on_entering(world, event), noticed_only=True)
    world.resource(progress.QuestSystem).on_finish.append(lambda player, done: owe_for_errand(world, player, done))
    world.resource(talk.Conversations).openers.append(lambda player, npc: give_thanks(world, player, npc))
    world.resource(Audience).outlook_notes.append(lambda player: asking_after(world, player))
