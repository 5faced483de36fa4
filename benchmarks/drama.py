"""What happens in the default world with no players: 28 days, on five seeds. No figure here is a time.

`python -m benchmarks.drama --story SEED` prints one run's story instead.
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from statistics import mean

from benchmarks.figures import show
from maid_server import minds, realm
from maid_server.classic import create_world
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Event, World
from maid_server.minds.reasoning.predicates import UNDECLARED
from maid_server.simulation.happenings import Happenings
from maid_server.story import law, plots

SEEDS = (1, 2, 3, 4, 5)
DAYS = 28
WEEK = 7 * TICKS_PER_DAY
LOOK_TICKS = 6 * TICKS_PER_HOUR
OUT = 5
"""A secret is out once this many believe it, and do not keep it secret."""


@dataclass
class Run:
    """What one seed's world did."""

    ticks: int
    begun: list[tuple[int, plots.SchemeEvent]] = field(default_factory=list)
    lives: list[plots.LifeEvent] = field(default_factory=list)
    cases: list[law.CaseEvent] = field(default_factory=list)
    secrets: set[str] = field(default_factory=set)
    secrets_out: set[str] = field(default_factory=set)
    tellings: int = 0
    trivia: int = 0

    def plots(self) -> set[tuple[str, str, str]]:
        return {(event.npc_id, event.scheme, event.target_id) for _, event in self.begun}

    def cases_at(self, stage: str) -> list[law.CaseEvent]:
        return [event for event in self.cases if event.stage == stage]


def play(world: World, ticks: int) -> Run:
    """Let a world go on for so long, from wherever it has got to."""
    start = world.clock.tick
    knowledge = world.resource(minds.KnowledgeManager)
    run = Run(ticks)

    def note(event: Event) -> None:
        if isinstance(event, minds.GossipSpreadEvent):
            run.tellings += 1
            if knowledge.predicates.get(event.predicate, UNDECLARED).routine:
                run.trivia += 1
        elif isinstance(event, plots.SchemeEvent) and event.stage == "begun":
            run.begun.append((world.clock.tick - start, event))
        elif isinstance(event, plots.LifeEvent) and event.change not in ("died", "arrived"):
            run.lives.append(event)
        elif isinstance(event, law.CaseEvent):
            run.cases.append(event)

    world.events.subscribe(Event, note, noticed_only=True)
    secrets = authored_secrets(world)
    run.secrets = set(map(str, secrets))
    for elapsed in range(0, ticks, LOOK_TICKS):
        world.tick(min(LOOK_TICKS, ticks - elapsed))
        run.secrets_out.update(str(claim) for claim in secrets if is_out(knowledge, claim))
    world.events.unsubscribe(Event, note)
    return run


def authored_secrets(world: World) -> set[minds.Claim]:
    knowledge = world.resource(minds.KnowledgeManager)
    people = filter(knowledge.has_mind, world.having(realm.NPCComponent).values())
    return {belief.claim for npc in people for belief in knowledge.mind(npc.id).held() if belief.secret}


def is_out(knowledge: minds.KnowledgeManager, claim: minds.Claim) -> bool:
    beliefs = filter(None, (knowledge.belief(holder, claim) for holder in knowledge.claims.holders(claim)))
    return sum(belief.confidence >= minds.ACCEPTED and not belief.secret for belief in beliefs) >= OUT


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def shared(first: Run, second: Run) -> float:
    return percent(len(first.plots() & second.plots()), min(len(first.plots()), len(second.plots())))


def table(runs: list[Run]) -> dict[str, float]:
    days = runs[0].ticks / TICKS_PER_DAY
    last_week = [sum(tick > run.ticks - WEEK for tick, _ in run.begun) / min(7, days) for run in runs]
    opened = [event for run in runs for event in run.cases_at("opened")]
    convicted = [event for run in runs for event in run.cases_at("convicted")]
    unknown = sum(not event.accused_id for event in opened)
    wrong = sum(event.accused_id != event.culprit_id for event in convicted)
    came_out = set().union(*(run.secrets_out for run in runs))
    return {
        "schemes begun in a day": mean(len(run.begun) / days for run in runs),
        "schemes begun in a day of the last week, the least": min(last_week),
        "kinds of scheme in a run, the least": min(len({event.scheme for _, event in run.begun}) for run in runs),
        "cases opened in a day": len(opened) / len(runs) / days,
        "cases that start with an unknown doer, %": percent(unknown, len(opened)),
        "cases in which the watch convicts, %": percent(len(convicted), len(opened)),
        "convictions that are wrong, %": percent(wrong, len(convicted)),
        "lives changed in a run, the least": min(len(run.lives) for run in runs),
        "lives changed in a run, the most": max(len(run.lives) for run in runs),
        "authored secrets that come out in some run, %": percent(len(came_out), len(runs[0].secrets)),
        "plots that two seeds share, the most, %": max((shared(*pair) for pair in combinations(runs, 2)), default=0),
        "trivia among tellings, %": percent(sum(run.trivia for run in runs), sum(run.tellings for run in runs)),
    }


def run(tiny: bool, seeds: Iterable[int] = SEEDS) -> dict[str, float]:
    if tiny:
        return table([play(create_world(None, seed), 2 * TICKS_PER_HOUR) for seed in SEEDS[:2]])
    return table([play(create_world(None, seed), DAYS * TICKS_PER_DAY) for seed in seeds])


def print_story(seed: int) -> None:
    world = create_world(None, seed)
    story = Happenings(world)
    world.tick(DAYS * TICKS_PER_DAY)
    for each in story.kept:
        print(f"{world.clock.stamp(each.tick)}  {each.text}. ({each.note})")


if __name__ == "__main__":
    if "--story" in sys.argv:
        print_story(int(sys.argv[-1]))
    else:
        show(run)
