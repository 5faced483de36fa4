"""A scripted detective, who has a player's commands and screen and nothing else.

It takes each mystery that it hears of through `errands`, searches the scene, asks who fits the clues, and takes
statements from those who do and from anybody about. It reads the statements for two that conflict, and presses with
them. With no confession it names the likeliest. Only the scoring reads the truth.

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
SIGNS = "has been wronged|has had a day's work smashed|was beaten by|has given up on the watch"
HOLDING_OUT = 4
AT_THE_SCENE = 3
MOTIVE = 1.5
ONE_PLACE = 1
"""What each counts against a suspect. A liar always claims to have stayed in one place."""
CLEARED = -5


@dataclass(frozen=True)
class Accusation:
    entry: int
    name: str
    """Empty if the detective could think of nobody."""


def gives_the_lie(witness_story: str, name: str, story: str) -> bool:
    """Whether a witness's statement conflicts with that of somebody who claims to have stayed in one place."""
    if ";" in story or not (claimed := re.match(r"at (.+?)(?:,| \(|$)", story)):
        return False
    for leg in witness_story.split("; "):
        is_there = re.match(rf"(?:then )?at {claimed[1]}(?:,| from| until| at| \(|$)", leg)
        if is_there and f"{name} throughout" not in leg:
            return True
        if not is_there and name in leg and f"{name} at {claimed[1]} at" not in leg:
            return True
    return False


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
        for victim in re.findall(rf" - (.+?) (?:{SIGNS})", self.type("errands")):
            if not self._find(victim):
                continue
            task = re.search(r"Find out who (.+?)(?:, for .+)?: \d+ coins", self.type(f"talk {victim}"))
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
        pressed: set[tuple[str, str]] = set()
        for _ in self._inquiries(entry, scene):
            suspects, everybody = self._statements(entry)
            for name, story in everybody.items():
                others = [each for each in (everybody if name in suspects else suspects) if each != name]
                witnesses = [each for each in others if gives_the_lie(everybody[each], name, story)]
                if name not in suspects:  # only one who gives a suspect an alibi is worth pressing
                    witnesses = [each for each in witnesses if f"{each} throughout" in story]
                witnesses += [each for each in others if (each, name) in pressed and "has owned" in everybody[each]]
                untried = [each for each in witnesses if (name, each) not in pressed]
                if untried and "has owned" not in story and self._find(name):
                    pressed.add((name, untried[0]))
                    if self._press(name, untried[0], victim, enemies, entry):
                        return name
        suspects, everybody = self._statements(entry)
        return max(suspects, key=lambda name: self._suspicion(name, everybody, scene, enemies), default="")

    def _press(self, name: str, witness: str, victim: str, enemies: str, entry: int) -> bool:
        """Says whether that brought it home to them."""
        if "it will take more" in self.type(f"confront {name} with {witness}"):
            if re.search(rf"You find .+ on {name}", self.type(f"search {name}")):
                self.type(f"confront {name}")
            elif name in enemies:
                self.type(f"confront {name} with {victim}")
        naming_them = re.findall(rf" (\d+): {name} ", self.type(f"journal {entry}"))
        return any(f"{name}'s confession" in self.type(f"journal {number}") for number in naming_them)

    def _inquiries(self, entry: int, scene: str) -> Iterator[None]:
        """Question the suspects, the witnesses whom they name, and then whoever is about. It yields after each."""
        for _ in range(MOST_ROUNDS):
            for name, story in self._statements(entry)[0].items():
                if "no statement" in story:
                    yield self._question(name, entry)
            suspects, everybody = self._statements(entry)
            stories = "\n".join(suspects.values())
            for name in dict.fromkeys(re.findall(r"([A-Z]\w+(?: [A-Z]\w+)*) (?:throughout|until|from)", stories)):
                if name not in everybody:
                    yield self._question(name, entry)
            alibis = re.findall(r"^at (.+?)(?:,| \(|$)", stories, re.MULTILINE)
            for place in dict.fromkeys((*alibis, scene, "the square", "the inn")):
                self.type(f"go to {place}")
                while "if you ask again" in self.type(f"question all about {entry}"):
                    pass
                yield
            self._tick(TICKS_PER_HOUR)

    def _question(self, name: str, entry: int) -> None:
        if self._find(name):
            self.type(f"question {name} about {entry}")
            self.type(f"question all about {entry}")

    def _suspicion(self, name: str, everybody: dict[str, str], scene: str, enemies: str) -> float:
        story = everybody[name]
        legs = [leg for each in everybody.values() for leg in each.split("; ")]
        counts = {
            HOLDING_OUT: "holding out" in story,
            AT_THE_SCENE: any(name in leg and f"at {scene}" in leg for leg in legs),
            MOTIVE: name in enemies,
            ONE_PLACE: ";" not in story and not any(f"{name} throughout" in leg for leg in legs),
            CLEARED: "has owned" in story,
        }
        return sum(weight for weight, applies in counts.items() if applies)

    def _statements(self, entry: int) -> tuple[dict[str, str], dict[str, str]]:
        """What the journal has from each suspect, and from everybody."""
        page = self.type(f"journal {entry}")
        row = r"  ([A-Z][\w ]+): (\S.*)\."
        suspects = page.partition("Suspects:")[2].partition("Witnesses:")[0]
        return dict(re.findall(row, suspects)), dict(re.findall(row, suspects + page.partition("Witnesses:")[2]))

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
