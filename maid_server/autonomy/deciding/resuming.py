"""What each NPC is in the middle of, carried over a clean restart. After a crash, all decide afresh."""

from sys import intern

import msgspec

from maid_server.autonomy.acting.action import Action, Plan
from maid_server.autonomy.acting.navigation import NavigationIntent
from maid_server.autonomy.brain import Brain


class Activity(msgspec.Struct, gc=False, array_like=True):
    """A brain's fields, with its actions by name."""

    action: str
    plan: Plan | None
    began: int | None
    due: int
    free_since: int
    steady: bool
    walking: bool
    woken: bool
    reason: str
    reflect_at: int
    avoided_actions: dict[str, int]
    avoided_rooms: dict[str, int]
    duty: tuple[str, str | None]


_decode = msgspec.msgpack.Decoder(Activity).decode


def read_activity(saved: msgspec.Raw | None) -> Activity | None:
    """One at a time, since a city's all at once would leave the heap a tenth larger. None if its shape has changed."""
    try:
        return _decode(saved or b"")
    except msgspec.DecodeError:
        return None


def activity_of(brain: Brain) -> Activity:
    avoids = brain.avoids or {}
    return Activity(
        action=brain.action.name if brain.action else "",
        plan=brain.plan,
        began=brain.began,
        due=brain.due,
        free_since=brain.free_since,
        steady=brain.steady,
        walking=brain.entity.has(NavigationIntent),
        woken=brain.woken is not None,
        reason=brain.reason,
        reflect_at=brain.reflect_at,
        avoided_actions={what.name: until for what, until in avoids.items() if not isinstance(what, str)},
        avoided_rooms={what: until for what, until in avoids.items() if isinstance(what, str)},
        duty=_duty_of(brain),
    )


def take_up(brain: Brain, activity: Activity, actions: dict[str, Action]) -> bool:
    """Give a brain its activity back. False if the content or the packs have changed, so that it no longer fits."""
    if activity.action not in actions or activity.duty != _duty_of(brain):
        return False
    if activity.plan is None or activity.plan.room_id not in brain.world.entities:
        return False
    brain.action = actions[activity.action]
    brain.plan = activity.plan
    brain.plan.room_id = intern(brain.plan.room_id)
    brain.began = activity.began
    brain.due = activity.due
    brain.free_since = activity.free_since
    brain.steady = activity.steady
    brain.reason = intern(activity.reason)
    brain.reflect_at = activity.reflect_at
    avoids: dict[Action | str, int] = dict(activity.avoided_rooms.items())
    for name, until in activity.avoided_actions.items():
        if name in actions:
            avoids[actions[name]] = until
    brain.avoids = avoids or None
    return True


def _duty_of(brain: Brain) -> tuple[str, str | None]:
    """What its schedule asks of it now, and where."""
    block = brain.routine.block
    return (block.activity.value if block else "", brain.routine.place)
