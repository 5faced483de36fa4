"""Do villagers understand what players type, and how long does a line take to read in a city?

`python -m benchmarks.talk FOLDER...` scores each folder's `lines.yaml` against its `world.yaml`, and prints the cases
that fail. docs/talk.md gives the format. With no folder it gives figures, as the other benchmarks do.
"""

import gc
import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import yaml

from benchmarks.figures import percentile_ms, show
from benchmarks.worlds import City, name_for
from maid_server import minds, realm
from maid_server.story.reading import Manner
from maid_server.story.talk import Conversations, is_free
from tests.support.game import Game

UNDERSTOOD = "understood"
MISSED = "missed"
MISREAD = "misread"
PLAYER = "Visitor"
CITY_LINES = (
    "who robbed the warden?",
    "wheres the nearest tavern",
    "a hawkr robbed me at a tavern an hour ago",
    "i heard that {name} was cheated by a citizen last nite",
    "what do you think of {name}?",
    "where were you at noon?",
    "hello there, could you tell me who has been stealing from {name}?",
    "do u kno anything abt {slip}",
    "purple monkey dishwasher",
)


@dataclass(frozen=True)
class Outcome:
    answer: str
    """What the villager said to the last line."""
    moved: dict[str, float]
    """How each of the villager's beliefs changed."""
    learned: bool
    """Whether the player came to hold any."""


def beliefs_of(game: Game, holder_id: str) -> dict[str, float]:
    """Confidence by `subject predicate object`, with copies of one thing counted together."""
    totals: dict[str, float] = defaultdict(float)
    for belief in game.world.resource(minds.KnowledgeManager).mind(holder_id).held():
        if belief.claim.predicate not in ("arrived", "departed"):
            text = re.sub(r"#\d+", "", str(belief.claim)).replace(f"player:{PLAYER.lower()}", "PLAYER")
            totals[text] += belief.confidence
    return totals


def play(game: Game, lines: list[str]) -> Outcome:
    """Have a new player type some lines to the villager in the first room."""
    player = game.join(PLAYER)
    speaker = next(filter(is_free, game.world.resource(realm.Places).bodies_in(realm.room_id_of(player.entity))))
    before = beliefs_of(game, speaker.id)
    shown = [player.do(line) for line in lines][-1]
    after = beliefs_of(game, speaker.id)
    speeches = [row for row in shown.splitlines() if row.startswith(realm.name_of(speaker))]
    answer = " ".join(row.partition('"')[2].removesuffix('"') for row in speeches)
    changes = {claim: round(after[claim] - before[claim], 2) for claim in {*before, *after}}
    moved = {claim: change for claim, change in changes.items() if change}
    return Outcome(answer, moved, bool(beliefs_of(game, player.id)))


def verdict_on(case: dict, outcome: Outcome) -> str:
    def says(key: str) -> bool:
        return key in case and re.search(rf"\b(?:{case[key]})\b", outcome.answer, re.IGNORECASE) is not None

    for claim, change in outcome.moved.items():
        if claim != case.get("believes") or change * case.get("sign", 1) < 0:
            return MISREAD
    if says("not") or (case.get("refused") and outcome.learned):
        return MISREAD
    if case.get("refused") or says("reply") or case.get("believes") in outcome.moved:
        return UNDERSTOOD
    return MISSED


def score(folder: Path) -> list[tuple[dict, Outcome, str]]:
    """Each case of a set, what came of it, and the verdict. Each is played in a new world."""
    results = []
    for case in yaml.safe_load((folder / "lines.yaml").read_text()):
        outcome = play(Game(folder / "world.yaml"), case["type"])
        results.append((case, outcome, verdict_on(case, outcome)))
    return results


def report(folder: Path) -> None:
    results = score(folder)
    for case, outcome, verdict in results:
        if verdict != UNDERSTOOD:
            wanted = {key: value for key, value in case.items() if key not in ("kind", "type")}
            print(f"{verdict}: {' / '.join(case['type'])}\n    wanted {wanted}\n    heard  {outcome.answer}")
            if outcome.moved:
                print(f"    moved  {outcome.moved}")
    tally = Counter(verdict for _, _, verdict in results)
    print(f"{folder}: {tally[UNDERSTOOD]} of {len(results)} understood, {tally[MISREAD]} misread")


def reading_times(people: int) -> list[float]:
    """The seconds that each line takes to read, each time with names that have not been typed before."""
    with TemporaryDirectory() as name:
        City(people).write(Path(name))
        game = Game(Path(name))
    gc.freeze()  # as the server does
    player = game.join(PLAYER).entity
    hearer = next(iter(game.world.having(realm.NPCComponent).values()))
    conversations = game.world.resource(Conversations)
    conversations.read(player, hearer, "who is Nobbody?", Manner.TALK)  # loads the dictionary and indexes the names
    seconds = []
    for number in range(0, people, people // 20):
        name = name_for(number)
        for line in CITY_LINES:
            typed = line.format(name=name, slip=name[:3] + name[4:])
            began = perf_counter()
            conversations.read(player, hearer, typed, Manner.TALK)
            seconds.append(perf_counter() - began)
    gc.unfreeze()
    return seconds


def run(tiny: bool) -> dict[str, float]:
    seconds = reading_times(300 if tiny else 100_000)
    return {
        "reading a line in the city, median (ms)": percentile_ms(seconds, 50),
        "reading a line in the city, 95th percentile (ms)": percentile_ms(seconds, 95),
    }


if __name__ == "__main__":
    folders = [Path(each) for each in sys.argv[1:] if not each.startswith("--")]
    for each in folders:
        report(each)
    if not folders:
        show(run)
