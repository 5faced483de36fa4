"""A player's name, as they read of it: ranks, what is said, and who stands highest."""

from collections.abc import Iterator
from heapq import nlargest

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, definite, listing, paint
from maid_server.minds import ReputationComponent
from maid_server.story.standing import RankChangedEvent, Ranks, RankSpec, Side, StandingSystem, standing_of
from maid_server.view import Narrator, notify

MOST_STORIES = 8
NOTICEABLE = 0.05
_LEADERS = {Side.FAME: "The most famous:", Side.INFAMY: "The most infamous:"}
_TONES = {Side.FAME: Tone.GOOD, Side.INFAMY: Tone.DANGER}


def unlocks(world: World, ranks: list[RankSpec]) -> str:
    gems = sum(rank.gems for rank in ranks)
    perks = {
        f"{sum(rank.power for rank in ranks)} more power": "power",
        "power that returns faster": "recovery",
        "another gem" if gems == 1 else f"{gems} more gems": "gems",
        "better pay for quests": "bounty",
        "a surer grip": "grip",
    }
    if not realm.world_spec(world).gems:
        perks = {"better pay for quests": "bounty"}
    gained = [words for words, perk in perks.items() if any(getattr(rank, perk) for rank in ranks)]
    return listing([*(rank.brings for rank in ranks if rank.brings), *gained])


def standing_line(world: World, character: Entity, side: Side) -> str:
    """`Fame: 12.5, Noticed`. Only players have ranks."""
    points = getattr(world.resource(minds.Notoriety).of(character.id), side)
    line = f"{side.capitalize()}: {points:,.1f}"
    held = world.resource(Ranks).held(character, side)
    if held and realm.is_player(character):
        line += f", {paint(held[-1].title, _TONES[side])}"
    return line


def notoriety_text(world: World, player: Entity) -> str:
    lines = [line for side in Side for line in _ladder(world, player, side)]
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


def _ladder(world: World, player: Entity, side: Side) -> Iterator[str]:
    yield standing_line(world, player, side)
    yield from (paint(f"  {line}", Tone.FAINT) for line in next_rung(world, player, side))


def next_rung(world: World, player: Entity, side: Side) -> Iterator[str]:
    if rank := world.resource(Ranks).next_for(player, side):
        vouched = len(standing_of(player).rung(side).deeds)
        needs = f"{rank.points:,g}"
        if rank.deeds > vouched:
            needs += f" and {counted(rank.deeds, 'deed')} with a witness (you have {vouched})"
        brings = ""
        if words := unlocks(world, [rank]):
            brings = f", and brings {words}"
        yield f"{rank.title} takes {needs}{brings}."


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
        again = ""
        if times := _other_occasions(talks):
            again = f", and {times:,} more like it"
        earns = f"{abs(points):,.1f} {Side.FAME if points > 0 else Side.INFAMY}"
        believers = counted(max(talk.believers for talk in talks), "person")
        yield f"- {words}{again} ({believers}, {earns})"
    if len(stories) > MOST_STORIES:
        yield f"- and {counted(len(stories) - MOST_STORIES, 'other thing')}."


def _other_occasions(talks: list[minds.Talk]) -> int:
    """A retelling with other details is not another deed."""
    deeds = {talk.claim.tick for talk in talks if not talk.claim.changed_by}
    return max(0, len(deeds) - 1)


def _settled(player: Entity) -> Iterator[str]:
    """What is left of stories that are no longer told, without which the lines would not add up."""
    settled = player.try_peek(ReputationComponent)
    if settled is None:
        return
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


class StandingNarrator(Narrator):
    def rank_changed(self, event: RankChangedEvent) -> None:
        ranks = self.world.resource(Ranks)
        side = Side(event.side)
        changed = [ranks.specs[rank_id] for rank_id in event.gained or event.lost]
        perks = unlocks(self.world, changed)
        if event.gained:
            text = f"Your {side} has grown, and your rank is now {changed[-1].title}."
            if perks:
                text += f" That brings {perks}."
        else:
            text = f"What was said of you is in doubt, and you have lost the rank of {changed[0].title}."
        notify(self.world, event.player_id, text, _TONES[side])

    def score(self, player: Entity) -> Iterator[str]:
        return (standing_line(self.world, player, side) for side in Side)

    def outlook(self, player: Entity) -> Iterator[str]:
        """The next rung of whichever ladder the player has climbed further."""
        name = self.world.resource(minds.Notoriety).of(player.id)
        side = max(Side, key=lambda each: getattr(name, each))
        if points := getattr(name, side):
            yield from (f"Your {side} is {points:,.1f}. {line}" for line in next_rung(self.world, player, side))

    def since_last_time(self, player: Entity, new: bool) -> Iterator[str]:
        moves = []
        for side, points in zip(Side, self.world.resource(minds.Notoriety).of(player.id), strict=True):
            change = points - standing_of(player).rung(side).seen
            if abs(change) >= NOTICEABLE:
                moved = "risen" if change > 0 else "fallen"
                moves.append(f"your {side} has {moved} by {abs(change):,.1f} to {points:,.1f}")
        if moves:
            self.world.resource(minds.Notoriety).changed[player.id] = None
            yield f"Since you left, {listing(moves)}. " + paint("Type 'notoriety' to hear why.", Tone.FAINT)


def install(world: World) -> None:
    narrator = StandingNarrator(world)
    world.events.subscribe(RankChangedEvent, narrator.rank_changed)
    narrator.audience.score_notes.append(narrator.score)
    narrator.audience.outlook_notes.append(narrator.outlook)
    narrator.audience.welcome_notes.append(narrator.since_last_time)
