"""A scripted detective, who has a player's commands and screen and nothing else.

It takes each mystery that it hears of through `errands`, searches the scene, asks who fits the clues, questions those
who do, tests their alibis, searches the likeliest, and names one. Only the scoring reads the truth.

`python -m benchmarks.detective --watch SEED` prints all that it types and sees.
"""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from benchmarks.figures import show
from maid_server import minds
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, to_ticks
from maid_server.story import journal
from tests.support.game import Game, Player

SEEDS = (1, 2, 3, 4, 5)
DAYS = 14
TYPING_TICKS = to_ticks(2)
STEP_TICKS = to_ticks(0.5)
"""How long the world runs for each command, and for each room walked through."""
MOST_LOOKS = 5
MOST_ROUNDS = 3
MOST_WITNESSES = 3
SUSPICION = {
    "is denied by": 4,
    "seen at the scene": 3,
    "; seen at ": 2.5,
    "owns to having been there": 2,
    "nobody has borne out": 1,
    "has given no account": 0.5,
    "is borne out by": -2,
}
"""What each remark in the journal counts against a suspect."""
MOTIVE = 1.5
SEEN_ELSEWHERE = 2.5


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
        self._sightings: list[tuple[str, str]] = []
        """In this case: each place that a witness has spoken of, with their words on who was there."""

    def type(self, line: str) -> str:
        shown = self._player.do(line)
        self._tick(TYPING_TICKS + STEP_TICKS * shown.count("Exits:"))
        shown += "\n" + self._player.read()
        if self._aloud:
            print(f"> {line}\n{shown.strip()}")
        return shown

    def take_a_case(self) -> Accusation | None:
        """Solve a mystery, if one is to be heard of."""
        lead = re.search(r" - (.+) has been wronged", self.type("errands"))
        if lead is None or not self._find(lead[1]):
            return None
        victim = lead[1]
        task = re.search(r"Find out who (.+?)(?:, for .+)?: \d+ coins", self.type(f"errands {victim}"))
        if task is None or task[1] in self._tried:
            return None
        step = self.type("accept")
        self._tried.add(task[1])
        number = re.search(r"'journal (\d+)'", step)
        if number is None:
            self.type("abandon")
            return None
        entry = int(number[1])
        scene = re.search(r"'go to (.+)' and 'investigate'", step)  # not named if the clues are known already
        name = self._solve(entry, scene[1] if scene else "the square", victim)
        if name and self._find(victim):
            self._accuse(victim, name, task[1])
        self.type("abandon")
        return Accusation(entry, name)

    def _solve(self, entry: int, scene: str, victim: str) -> str:
        self.type(f"go to {scene}")
        if shown := re.search(r"it seems that (an? \w+) (?:stole|attacked|robbed)", self.type(f"investigate {entry}")):
            return shown[1]  # the tracks of a raider
        clues = re.search(r"The doer: +Had (.+)\.", self.type(f"journal {entry}"))
        self._find(victim)
        for trait in re.split(r", | and ", clues[1]) if clues else ():
            self._ask_anybody(f"who has {trait}")
        self._sightings = []
        self._take_statement(victim, entry)
        enemies = self.type(f"ask {victim} who are your enemies").partition("\n")[0]
        for _ in range(MOST_ROUNDS):
            waiting = [name for name, remarks in self._suspects(entry).items() if "no account" in remarks]
            for name in waiting:
                if self._find(name):
                    self._take_statement(name, entry)
            if not waiting:
                break
            self._tick(TICKS_PER_HOUR)
        alibis = re.findall(r"claims to have been at (.+?),.* nobody has", "\n".join(self._suspects(entry).values()))
        for place in (scene, "the square", *alibis):
            self._question_those_at(place, entry)
        suspects = self._suspects(entry)
        ranked = sorted(suspects, key=lambda name: -self._suspicion(name, suspects[name], enemies))
        return self._search_in_turn(ranked, entry)

    def _search_in_turn(self, ranked: list[str], entry: int) -> str:
        """Whoever has the goods; failing that, the likeliest who was not searched in vain."""
        goods = re.search(r"^Journal \d+: Someone stole (.+) from", self.type(f"journal {entry}"))
        searched = []
        for name in ranked if goods else ():
            if goods and self._find(name):
                found = self.type(f"search {name}")
                if f"{goods[1]} on {name}".lower() in found.lower():
                    return name
                if "You find nothing on" in found:
                    searched.append(name)
        unsearched = [name for name in ranked if name not in searched]
        return next(iter(unsearched or ranked), "")

    def _suspicion(self, name: str, remarks: str, enemies: str) -> float:
        suspicion = sum(weight for remark, weight in SUSPICION.items() if remark in remarks)
        if name in enemies:
            suspicion += MOTIVE
        stayed_put = "claims to" in remarks and ", then " not in remarks
        if stayed_put and any(name in words and place not in remarks for place, words in self._sightings):
            suspicion += SEEN_ELSEWHERE
        return suspicion

    def _suspects(self, entry: int) -> dict[str, str]:
        """What the journal says of each who fits."""
        page = self.type(f"journal {entry}")
        rows = re.search(r"(?:Who fits|Seen there): +(.+?)\n  \S", page, re.DOTALL)
        return dict(re.findall(r"([A-Z][\w ]+): (.+)", rows[1] if rows else ""))

    def _take_statement(self, name: str, entry: int) -> None:
        page = self.type(f"journal {entry}")
        when = re.search(r"When: +Day (\d+), (\d\d):(\d\d)", page)
        suggested = re.search(r"where were you .*?(\d\d:\d\d)'", page)
        today = re.search(r"[Dd]ay (\d+)", self.type("time"))
        if when is None or today is None:
            return
        day = {0: "today", 1: "yesterday"}.get(int(today[1]) - int(when[1]))
        if day is not None:
            time = suggested[1] if suggested else f"{when[2]}:30"
            self.type(f"ask {name} where were you {day} at {time}")
            company = self.type(f"ask {name} who else was there").partition("\n")[0].partition("says to you")[2]
            places = set(re.findall(r"\b[Aa]t ((?:the )?[A-Z][\w' -]+)", company))
            if len(places) == 1:
                self._sightings.append((places.pop(), company))

    def _question_those_at(self, place: str, entry: int) -> None:
        self.type(f"go to {place}")
        for name in self._people_here()[:MOST_WITNESSES]:
            self._take_statement(name, entry)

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
