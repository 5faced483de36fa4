"""A player's name, as they read of it: ranks, what is said, and who stands highest."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, definite, listing, paint
from maid_server.story.standing.rank_updates import StandingSystem
from maid_server.story.standing.ranks import TONES, Ranks, Side, standing_of, unlocks
from maid_server.view import Audience

MOST_STORIES = 8
NOTICEABLE = 0.05
_LEADERS = {Side.FAME: "The most famous:", Side.INFAMY: "The most infamous:"}


def standing_line(world: World, character: Entity, side: Side) -> str:
    """`Fame: 12.5, Noticed`. Only players have ranks."""
    points = getattr(world.resource(minds.Notoriety).of(character.id), side)
    line = f"{side.capitalize()}: {points:,.1f}"
    held = world.resource(Ranks).held(character, side)
    if held and realm.is_player(character):
        line += f", {paint(held[-1].title, TONES[side])}"
    return line


def notoriety_text(world: World, player: Entity) -> str:
    lines = []
    for side in Side:
        lines.append(standing_line(world, player, side))
        lines += [paint(f"  {line}", Tone.FAINT) for line in next_rung(world, player, side)]
    lines += _as_a_figure(world, player)
    lines += _stories(world, player)
    lines += _settled(player)
    lines += [line for side in Side for line in _leaders(world, side)]
    return "\n".join(lines)


def _as_a_figure(world: World, player: Entity) -> Iterator[str]:
    """What is said of the figure that the player is now dressed as."""
    if disguise := realm.disguise_of(player):
        fame, infamy = world.resource(minds.Notoriety).of(disguise.id)
        figure = capital(definite(realm.figure_name(disguise)))
        yield f"{figure} has {fame:,.1f} fame and {infamy:,.1f} infamy. It is not yours unless you are unmasked."


def next_rung(world: World, player: Entity, side: Side) -> Iterator[str]:
    if rank := world.resource(Ranks).next_for(player, side):
        vouched = len(standing_of(player).rung(side).deeds)
        needs = f"{rank.points:,g}"
        if rank.deeds > vouched:
            needs += f" and {counted(rank.deeds, 'deed')} with a witness (you have {vouched})"
        if perks := unlocks(world, [rank]):
            needs += f", and brings {perks}"
        yield f"{rank.title} takes {needs}."


def _stories(world: World, player: Entity) -> Iterator[str]:
    """One line for each kind of deed, in the words of its weightiest telling."""
    alike: dict[tuple[str, str], list[minds.Talk]] = {}
    for talk in world.resource(minds.Notoriety).said_of(player.id):
        alike.setdefault((talk.claim.predicate, talk.claim.object_name), []).append(talk)
    yield ""
    if not alike:
        yield "Nobody is talking about you. A deed counts when it is seen, and the more as the story spreads."
        return
    yield paint("They say that:", Tone.TITLE)
    stories = [(sum(talk.points for talk in talks), talks) for talks in alike.values()]
    for points, talks in nlargest(MOST_STORIES, stories, key=lambda story: abs(story[0])):
        words = minds.word(world, talks[0].claim, listener=player.id)
        deeds = {talk.claim.tick for talk in talks if not talk.claim.changed_by}  # a retelling is not another deed
        if len(deeds) > 1:
            words += f", and {len(deeds) - 1:,} more like it"
        earns = f"{abs(points):,.1f} {Side.FAME if points > 0 else Side.INFAMY}"
        believers = counted(max(talk.believers for talk in talks), "person")
        yield f"- {words} ({believers}, {earns})"
    if len(stories) > MOST_STORIES:
        yield f"- and {counted(len(stories) - MOST_STORIES, 'other thing')}."


def _settled(player: Entity) -> Iterator[str]:
    """What is left of stories that are no longer told, without which the lines would not add up."""
    settled = player.peek_or_blank(minds.ReputationComponent)
    sides = ((settled.fame, Side.FAME), (settled.infamy, Side.INFAMY))
    if amounts := [f"{points:,.1f} {side}" for points, side in sides if round(points, 1) > 0]:
        yield f"Older stories, no longer told, have left you {' and '.join(amounts)}."


def _leaders(world: World, side: Side) -> Iterator[str]:
    if leaders := world.resource(StandingSystem).leaders(side):
        yield ""
        yield paint(_LEADERS[side], Tone.TITLE)
    for place, player in enumerate(leaders, 1):
        title = "".join(f", {rank.title}" for rank in world.resource(Ranks).held(player, side)[-1:])
        yield f"{place}. {realm.own_name(player)}{title} ({standing_of(player).rung(side).points:,.1f})"


def _outlook(world: World, player: Entity) -> Iterator[str]:
    """The next rung of whichever ladder the player has climbed further."""
    name = world.resource(minds.Notoriety).of(player.id)
    side = max(Side, key=lambda each: getattr(name, each))
    if points := getattr(name, side):
        yield from (f"Your {side} is {points:,.1f}. {line}" for line in next_rung(world, player, side))


def _since_last_time(world: World, player: Entity, new: bool) -> Iterator[str]:
    moves = []
    for side, points in zip(Side, world.resource(minds.Notoriety).of(player.id), strict=True):
        change = points - standing_of(player).rung(side).seen
        if abs(change) >= NOTICEABLE:
            moved = "risen" if change > 0 else "fallen"
            moves.append(f"your {side} has {moved} by {abs(change):,.1f} to {points:,.1f}")
    if moves:
        world.resource(minds.Notoriety).changed[player.id] = None
        yield f"Since you left, {listing(moves)}. " + paint("Type 'notoriety' to hear why.", Tone.FAINT)


def install(world: World) -> None:
    audience = world.resource(Audience)
    audience.score_notes.append(lambda player: [standing_line(world, player, side) for side in Side])
    audience.outlook_notes.append(partial(_outlook, world))
    audience.welcome_notes.append(partial(_since_last_time, world))
