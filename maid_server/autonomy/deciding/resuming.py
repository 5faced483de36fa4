"""What each NPC is in the middle of, carried over a clean restart. After a crash, all decide afresh."""

from sys import intern

import msgspec

from maid_server.autonomy.acting.action import Action, Plan
from maid_server.autonomy.acting.navigation import NavigationIntent
from maid_server.autonomy.brain import Brain, Brains


class Activity(msgspec.Struct, gc=False, array_like=True):
    """A brain's fields, with its actions by name."""

    action: str
    duty: tuple[str, str | None]
    walking: bool
    woken: bool
    avoided_actions: dict[str, int]
    avoided_rooms: dict[str, int]
    reason: str
    plan: Plan | None
    began: int | None
    due: int
    free_since: int
    steady: bool
    reflect_at: int


KEPT_AS_THEY_ARE = ("reason", "plan", "began", "due", "free_since", "steady", "reflect_at")
_decode = msgspec.msgpack.Decoder(Activity).decode


def activity_of(brain: Brain) -> Activity:
    avoids = brain.avoids or {}
    return Activity(
        action=brain.action.name if brain.action else "",
        duty=_duty_of(brain),
        walking=brain.entity.has(NavigationIntent),
        woken=brain.woken is not None,
        avoided_actions={what.name: until for what, until in avoids.items() if not isinstance(what, str)},
        avoided_rooms={what: until for what, until in avoids.items() if isinstance(what, str)},
        **{name: getattr(brain, name) for name in KEPT_AS_THEY_ARE},
    )


def take_up(brain: Brain, saved: msgspec.Raw, actions: dict[str, Action]) -> bool:
    """Give a brain its activity back. False if the content or the code has changed, so that it no longer fits."""
    try:
        activity = _decode(saved)  # one at a time, since a city's all at once would leave the heap a tenth larger
    except msgspec.DecodeError:
        return False
    if activity.action not in actions or activity.duty != _duty_of(brain):
        return False
    if activity.plan is None or activity.plan.room_id not in brain.world.entities:
        return False
    activity.plan.room_id = intern(activity.plan.room_id)
    activity.reason = intern(activity.reason)
    for name in KEPT_AS_THEY_ARE:
        setattr(brain, name, getattr(activity, name))
    brain.action = actions[activity.action]
    avoided = [(actions[name], until) for name, until in activity.avoided_actions.items() if name in actions]
    brain.avoids = dict([*avoided, *activity.avoided_rooms.items()]) or None
    if activity.walking:
        brain.entity.add(NavigationIntent(activity.plan.room_id))
    if activity.woken:
        brain.world.resource(Brains).wake(brain, activity.reason)
    return True


def _duty_of(brain: Brain) -> tuple[str, str | None]:
    """What its schedule asks of it now, and where."""
    block = brain.routine.block
    return (block.activity.value if block else "", brain.routine.place)
