"""A scripted detective, who has a player's commands and screen and nothing else.

It takes each mystery that it hears of through `errands`, searches the scene, asks who fits the clues, and questions
those who do and their witnesses. It confronts any liar. With no confession it searches for the goods, and failing that
it names the likeliest. Only the scoring reads the truth.

`python -m benchmarks.detective --watch SEED` prints all that it types and sees.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from benchmarks.figures import show
from maid_server import minds
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, to_ticks
from maid_server.story import journal
from tests.support.game import Game, Player

SEEDS = (1, 2, 3, 4, 5)
DAYS = 28
TYPING_TICKS = to_ticks(2)
STEP_TICKS = to_ticks(0.5)
"""How long the world runs for each command, and for each room walked through."""
MOST_LOOKS = 5
MOST_ROUNDS = 3
SUSPICION = {
    "is denied by": 4,
    "seen at the scene": 3,
    "nobody has borne out": 1,
    "has given no account": 1,
    "but by nobody for": 0.5,
    "is borne out by": -2,
}
"""What each remark in the journal counts against a suspect."""
MOTIVE = 1.5


@dataclass(frozen=True)
class Accusation:
    entry: int
    name: str
    """Empty if the detective could think of nobody."""


class Detective:
    def __init__(self, game: Game, player: Player, *, aloud: bool = False) -> None:
        self._tick = game.tick
        self._player = player
        self._aloud = aloud
        self._tried: set[str] = set()

    def type(self, line: str) -> str:
        shown = self._player.do(line)
        self._tick(TYPING_TICKS + STEP_TICKS * shown.count("Exits:"))
        shown += "\n" + self._player.read()
        if self._aloud:
            print(f"> {line}\n{shown.strip()}")
        return shown

    def take_a_case(self) -> Accusation | None:
        """Solve a mystery, if a new one is to be heard of."""
        for victim in re.findall(r" - (.+) has been wronged", self.type("errands")):
            if not self._find(victim):
                continue
            task = re.search(r"Find out who (.+?)(?:, for .+)?: \d+ coins", self.type(f"errands {victim}"))
            if task is None or task[1] in self._tried:
                continue
            self._tried.add(task[1])
            number = re.search(r"'journal (\d+)'", self.type("accept"))
            if number is None:
                continue
            name = self._solve(int(number[1]), victim)
            if name and self._find(victim):
                self._accuse(victim, name, task[1])
            self.type("abandon")
            return Accusation(int(number[1]), name)
        return None

    def _solve(self, entry: int, victim: str) -> str:
        enemies = self.type(f"ask {victim} who are your enemies").partition("\n")[0]
        place = re.search(r"^Journal \d+: .+ at (.+)\.$", self.type(f"journal {entry}"), re.MULTILINE)
        scene = place[1] if place else "the square"
        self.type(f"go to {scene}")
        if shown := re.search(r"it seems that (an? \w+) (?:stole|attacked|robbed)", self.type(f"investigate {entry}")):
            return shown[1]  # the tracks of a raider
        if clues := re.search(r"The doer: +Had (.+)\.", self.type(f"journal {entry}")):
            self._ask_anybody(f"who has {clues[1]}")
        confronted: set[tuple[str, str]] = set()
        for _ in self._inquiries(entry, scene):
            for name, remarks in self._suspects(entry).items():
                is_new_lie = "is denied by" in remarks and (name, remarks) not in confronted
                if is_new_lie and self._find(name):
                    confronted.add((name, remarks))
                    if "press them again" in self.type(f"confront {name} about {entry}"):
                        self.type(f"confront {name} about {entry}")
                    if self._has_confessed(name, entry):
                        return name
        suspects = self._suspects(entry)
        ranked = sorted(suspects, key=lambda name: -self._suspicion(name, suspects[name], enemies))
        return self._whoever_has_the_goods(ranked, entry) or next(iter(ranked), "")

    def _inquiries(self, entry: int, scene: str) -> Iterator[None]:
        """Question the suspects, the witnesses whom they name, and then whoever is about. It yields after each."""
        for _ in range(MOST_ROUNDS):
            for name, remarks in self._suspects(entry).items():
                if "no account" in remarks:
                    yield self._question(name, entry)
            witnesses = re.search(r"Could say: +(.+)\.", self.type(f"journal {entry}"))
            for name in re.findall(r"(?:^|; | and )([A-Z][\w ]+?)(?= and |, for)", witnesses[1] if witnesses else ""):
                yield self._question(name, entry)
            alibis = re.findall(r"claims to have been at (.+?)[,;.]", "\n".join(self._suspects(entry).values()))
            for place in dict.fromkeys((*alibis, scene, "the square", "the inn")):
                self.type(f"go to {place}")
                if "if you ask again" in self.type(f"question all about {entry}"):
                    self.type(f"question all about {entry}")
                yield
            self._tick(TICKS_PER_HOUR)

    def _has_confessed(self, name: str, entry: int) -> bool:
        naming_them = re.findall(rf" (\d+): {name} ", self.type(f"journal {entry}"))
        return any(f"{name}'s confession" in self.type(f"journal {number}") for number in naming_them)

    def _question(self, name: str, entry: int) -> None:
        if self._find(name):
            self.type(f"question {name} about {entry}")
            self.type(f"question all about {entry}")

    def _whoever_has_the_goods(self, ranked: list[str], entry: int) -> str:
        goods = re.search(r"^Journal \d+: Someone stole (an? .+) from", self.type(f"journal {entry}"))
        for name in ranked:
            if goods and self._find(name) and f"{goods[1]} on {name}".lower() in self.type(f"search {name}").lower():
                return name
        return ""

    def _suspicion(self, name: str, remarks: str, enemies: str) -> float:
        suspicion = sum(weight for remark, weight in SUSPICION.items() if remark in remarks)
        if name in enemies:
            suspicion += MOTIVE
        return suspicion

    def _suspects(self, entry: int) -> dict[str, str]:
        """What the journal says of each who fits."""
        page = self.type(f"journal {entry}")
        rows = re.search(r"(?:Who fits|Seen there): +(.+?)\n  \S", page, re.DOTALL)
        return dict(re.findall(r"([A-Z][\w ]+): (.+)", rows[1] if rows else ""))

    def _accuse(self, victim: str, name: str, deed: str) -> None:
        if f"1. It was {name}." in self.type(f"talk {victim}"):
            self.type("1")
        else:
            self.type(f"tell {victim} that {name} {deed}")

    # Getting about

    def _people_here(self) -> list[str]:
        awake = r"^([A-Z][a-z]+(?: [A-Z][a-z]+)*) (?:the .+ )?is here(?!, asleep)"
        return re.findall(awake, self.type("look"), re.MULTILINE)

    def _ask_anybody(self, question: str) -> str:
        for place in ("", "the square"):
            if place:
                self.type(f"go to {place}")
            for name in self._people_here():
                if "says to you" in (answer := self.type(f"ask {name} {question}")):
                    return answer
        return ""

    def _find(self, name: str) -> bool:
        """Get to somebody by asking the way, and wake them."""
        for _ in range(MOST_LOOKS):
            if re.search(rf"^{name}\b.* is here", self.type("look"), re.MULTILINE):
                self.type(f"wake {name}")
                return True
            self.type(f"find {name}")
        return False


def play(seed: int, ticks: int, *, aloud: bool = False) -> tuple[list[bool], float]:
    """Whether each first accusation named the culprit, and the fame earned. Raiders' deeds are too easy to count."""
    game = Game(None, seed)
    world = game.world
    player = game.join("Sleuth")
    player.do("hint off")
    detective = Detective(game, player, aloud=aloud)
    verdicts = []
    while world.clock.tick < ticks:
        if accusation := detective.take_a_case():
            mystery = journal.journal_of(world, player.id).entry(accusation.entry).claim
            culprit_id = minds.culprit_of(world, mystery)
            culprit = minds.name_for(world, culprit_id)
            if culprit_id in world.entities and minds.KnowledgeManager.has_mind(game[culprit_id]):
                verdicts.append(accusation.name.lower() == culprit.lower())
            if aloud:
                print(f"*** {minds.word(world, mystery)}: named {accusation.name or 'nobody'}, and it was {culprit}")
        else:
            detective.type("go to the square")
            game.tick(2 * TICKS_PER_HOUR)
    return verdicts, world.resource(minds.Notoriety).of(player.id).fame


def run(tiny: bool, seeds: Iterable[int] = SEEDS) -> dict[str, float]:
    runs = [play(1, 3 * TICKS_PER_HOUR)] if tiny else [play(seed, DAYS * TICKS_PER_DAY) for seed in seeds]
    verdicts = [verdict for each, _ in runs for verdict in each]
    return {
        "mysteries that the detective took up": len(verdicts),
        "first accusations that name the culprit, %": 100 * sum(verdicts) / max(1, len(verdicts)),
        "the detective's fame, the mean": sum(fame for _, fame in runs) / len(runs),
    }


if __name__ == "__main__":
    if "--watch" in sys.argv:
        play(int(sys.argv[-1]), DAYS * TICKS_PER_DAY, aloud=True)
    else:
        show(run)
