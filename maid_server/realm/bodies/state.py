"""Questions about a body, and the checks that most deeds begin with."""

from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import capital
from maid_server.realm.components import (
    ConfinedComponent,
    FightingComponent,
    HeldComponent,
    Kind,
    NPCComponent,
    PositionComponent,
    SubduedComponent,
    WindedComponent,
)
from maid_server.realm.events import SleepEvent
from maid_server.realm.looks.seeing import the
from maid_server.realm.space.places import PLAYER


def room_id_of(body: Entity) -> str | None:
    """None for the dead, for players who are away, and for what is not a body."""
    position = body.try_peek(PositionComponent)
    if not position:
        return None
    return position.room_id


def is_player(entity: Entity) -> bool:
    return PLAYER in entity.tags


def kind_of(entity: Entity) -> Kind | None:
    npc = entity.try_peek(NPCComponent)
    if not npc:
        return None
    return npc.kind


def is_awake(body: Entity) -> bool:
    """In the world, with its eyes open."""
    position = body.try_peek(PositionComponent)
    return position is not None and not position.asleep


def require_awake(actor: Entity) -> PositionComponent:
    """The position of an actor who is in the world and awake."""
    position: PositionComponent | None = actor.components.get(PositionComponent)
    if position is None:
        raise Refusal("You are dead, for the moment.")
    if position.asleep:
        raise Refusal("You are resting. Type 'wake' first.")
    return position


def able(actor: Entity) -> PositionComponent:
    """The position of an actor who is awake and has their hands free."""
    if SubduedComponent in actor.components:
        raise Refusal("You are held fast.")
    return require_awake(actor)


def require_unconfined(actor: Entity) -> None:
    confined: ConfinedComponent | None = actor.components.get(ConfinedComponent)
    if confined is not None:
        raise Refusal(confined.refusal)


def is_at_liberty(body: Entity) -> bool:
    """Whether a body is in the world, and neither fighting, held nor confined."""
    parts = body.components
    is_tied_up = FightingComponent in parts or SubduedComponent in parts or ConfinedComponent in parts
    return PositionComponent in parts and not is_tied_up


def require_peace(actor: Entity) -> PositionComponent:
    """The position of an actor who is able, and neither fighting nor confined."""
    require_unconfined(actor)
    if FightingComponent in actor.components:
        raise Refusal("Not in the middle of a fight! You could 'flee'.")
    return able(actor)


def beside(actor: Entity, other: Entity) -> str:
    """The room that an able actor shares with someone else."""
    room_id = able(actor).room_id
    if other is actor:
        raise Refusal("You cannot do that to yourself.")
    if room_id_of(other) != room_id:
        raise Refusal(capital(f"{the(other)} is not here."))
    return room_id


def check_in_reach(actor: Entity, item: Entity) -> None:
    """Refuse an item that the actor does not carry, and that does not lie in their room."""
    if item.peek(HeldComponent).holder_id not in (room_id_of(actor), actor.id):
        raise Refusal(capital(f"{the(item)} is out of reach."))


def check_awake(other: Entity) -> None:
    if not is_awake(other):
        raise Refusal(capital(f"{the(other)} is asleep."))


def exert(world: World, actor: Entity, ticks: int) -> None:
    """Spend a risky effort, so that typing faster does not improve the odds."""
    winded = actor.try_peek(WindedComponent)
    if winded and winded.until > world.clock.tick:
        raise Refusal("You need a moment before you try that.")
    actor.add(WindedComponent(world.clock.tick + ticks))


def set_pose(body: Entity, pose: str) -> None:
    """Say what the body is seen doing, until it next moves."""
    body.peek(PositionComponent).pose = pose
    body.mark(PositionComponent)


def sleep(world: World, actor: Entity) -> None:
    _set_asleep(world, actor, require_peace(actor), True)


def wake(world: World, sleeper: Entity) -> None:
    """Wake a body, if it sleeps."""
    position = sleeper.try_peek(PositionComponent)
    if position and position.asleep:
        _set_asleep(world, sleeper, position, False)


def _set_asleep(world: World, body: Entity, position: PositionComponent, asleep: bool) -> None:
    position.asleep = asleep
    set_pose(body, "")
    world.events.emit(SleepEvent(body.id, position.room_id, asleep))
