"""What sets a script off, as a room's, an item's or an NPC's reactions."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Final

from maid_server.importers.circle.records import DIRECTIONS, Source
from maid_server.importers.circle.scripts.actions import REFUSAL
from maid_server.importers.circle.scripts.program import JUMP_UNLESS, compile_script
from maid_server.importers.circle.scripts.tracing import branch, trace
from maid_server.importers.circle.scripts.values import DG, Owner, Setting, Tree, Untranslatable
from maid_server.realm import words_of
from maid_server.story.reactions.lines import KEPT_VERBS

RANDOM_SECONDS: Final = 13
"""How often DG tries its random triggers."""
MOST_GUESSES: Final = 500
ANYTHING_ELSE: Final = "that"
"""Stands for whatever a player may type that a script does not expect."""
GLOBAL: Final = "a"
IN_THE_ROOM: Final = 4

_BY_CHANCE: Final = ("every", "enter", "leave", "death", "gift", "get", "drop")
_SET_DOWN: Final[list[Tree]] = [{"teleport": "here", "who": "item"}, {"emote": "sets down {item}."}]


class Scripts:
    """Translates scripts as their owners ask for them, and keeps count."""

    def __init__(self, source: Source, game_verbs: Collection[str]) -> None:
        self.source = source
        self.game_verbs = game_verbs
        all_text = "\n".join(script.text for script in source.scripts.values()).lower()
        self.lasting_names = frozenset(re.findall(r"^\s*(?:global|remote)\s+(\S+)", all_text, re.MULTILINE))
        self._reactions: dict[tuple[int, Owner], list[Tree]] = {}
        self.missing: set[int] = set()
        """The scripts that are attached, and that no file holds."""
        self.translated: set[int] = set()
        """The scripts that have given a rule."""
        self.failures: dict[int, str] = {}
        """Why each of these is left out, for some owner or some input."""

    def reactions_for(self, owner: Owner, numbers: list[int]) -> list[Tree]:
        self.missing.update(number for number in numbers if number not in self.source.scripts)
        return [each for number in numbers if number in self.source.scripts for each in self._of(number, owner)]

    def _of(self, number: int, owner: Owner) -> list[Tree]:
        if (number, owner) not in self._reactions:
            translation = _Translation(self, number, owner)
            self._reactions[number, owner] = translation.reactions()
            if self._reactions[number, owner]:
                self.translated.add(number)
            if translation.failure:
                self.failures.setdefault(number, translation.failure)
        return self._reactions[number, owner]

    def left_out(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        attached = {number for number, _ in self._reactions}
        for number in self.source.scripts:
            if number not in attached:
                counts["scripts that nothing in play has attached"] += 1
            elif number in self.translated and number in self.failures:
                counts[f"parts of scripts that {self.failures[number]}"] += 1
            elif number not in self.translated:
                counts[f"scripts that {self.failures.get(number, 'would do nothing here')}"] += 1
        counts["scripts that are attached and that no file holds"] = len(self.missing)
        return Counter(dict(counts.most_common()))


class _Translation:
    """Of one script, for one owner."""

    def __init__(self, scripts: Scripts, number: int, owner: Owner) -> None:
        self._scripts = scripts
        self._script = scripts.source.scripts[number]
        self._owner = owner
        self._steps = compile_script(self._script.text)
        self.failure = ""

    def reactions(self) -> list[Tree]:
        if self._script.attaches_to != self._owner.kind:
            self.failure = "are attached to the wrong kind of thing"
            return []
        whens = DG["triggers"][self._owner.kind]
        for letter in self._script.types:
            if letter not in whens and letter != GLOBAL:
                causes = DG["other_triggers"]["any"] | DG["other_triggers"][self._owner.kind]
                self.failure = f"are set off by {causes.get(letter, 'something else')}"
        wanted = dict.fromkeys(whens[letter] for letter in self._script.types if letter in whens)
        return [reaction for when in wanted for reaction in self._reactions_to(when)]

    def _reactions_to(self, when: str) -> Iterator[Tree]:
        if when in _BY_CHANCE and self._script.number <= 0:
            return
        if when == "command":
            for verb in self._verbs():
                yield from self._command_reactions(verb)
        elif when == "word":
            yield from self._word_reactions()
        elif when == "leave" and "%direction" in self._script.text.lower():
            for direction in DIRECTIONS:
                yield from self._reaction(when, self._effects(when, direction=direction), direction=direction)
        elif when in ("gift", "drop") and self._owner.kind != "obj":
            yield from self._item_reactions(when)
        else:
            yield from self._reaction(when, self._effects(when))

    # Guessing what the script expects

    def _literals(self) -> list[str]:
        """The words and phrases that its conditions compare things with, the longest first."""
        found: list[str] = []
        for step in self._steps:
            if step.kind == JUMP_UNLESS:
                bare = re.sub(r"%[^%(]*?\.contains\((.*?)\)%", r"(\1)", step.text.lower())
                pieces = [piece.strip() for piece in re.split(r"%[^%]*%|[=!<>/|&()]+", bare)]
                pieces = [piece for piece in pieces if words_of(piece)]
                found += pieces
                if "&&" in bare and len(pieces) > 1:
                    found += [" ".join(pieces), " ".join(pieces[1:])]
        if "%%" in self._script.text:  # it may look a word up among its variables
            found += re.findall(r"^\s*(?:set|eval)\s+([\w']+)\s", self._script.text.lower(), re.MULTILINE)
        return sorted(dict.fromkeys(found), key=lambda phrase: -len(phrase.split()))[:MOST_GUESSES]

    def _verbs(self) -> list[str]:
        """DG offers a script any command that starts with its argument, and the script then tests for one."""
        start = self._script.argument.lower().strip().removeprefix("*")
        tested = " ".join(step.text.lower() for step in self._steps if step.kind == JUMP_UNLESS)
        if re.search(r"switch +%cmd", self._script.text, re.IGNORECASE):
            named = self._literals()
        else:
            named = re.findall(r"%cmd[\w.]*% *[=/!]= *(\w+)", tested) + re.findall(r"(\w+) *[=/]= *%cmd", tested)
        verbs = [verb for verb in dict.fromkeys(named) if verb.startswith(start)] or start.split()[:1]
        usable = [verb for verb in verbs if re.fullmatch(r"\w[\w'-]*", verb) and verb not in KEPT_VERBS]
        if not usable:
            self.failure = "take over every command, or one that players must keep"
        return usable

    def _command_reactions(self, verb: str) -> Iterator[Tree]:
        usual = self._effects("command", cmd=verb, arg=ANYTHING_ELSE)
        special = {}
        for words in self._literals():
            effects = self._effects("command", cmd=verb, arg=words)
            only_repeats_it = json.dumps(effects) == json.dumps(usual).replace(ANYTHING_ELSE, words)
            if effects != usual and not only_repeats_it:
                special[words] = effects
        for phrases, effects in _grouped(special):
            yield from self._reaction("command", effects, verbs=[verb], words=phrases)
        if not (special and verb in self._scripts.game_verbs):  # or `enter what?` would hide the game's `enter`
            yield from self._reaction("command", self._effects("command", cmd=verb, arg="") or usual, verbs=[verb])

    def _word_reactions(self) -> Iterator[Tree]:
        argument = self._script.argument.lower().strip()
        keys = [argument]
        if self._script.number:
            keys = [quoted or word for quoted, word in re.findall(r'"([^"]*)"|(\S+)', argument)]
        phrases = [key for key in keys if words_of(key)]
        usual: list[Tree] = []
        if argument.startswith("*"):
            usual = self._effects("word", speech=ANYTHING_ELSE)
            if usual:
                self.failure = "answer whatever is said"
            phrases = self._literals()
        else:
            phrases = [each for each in self._literals() if any(key in each for key in phrases)] + phrases
        answers = {phrase: self._effects("word", speech=phrase) for phrase in phrases}
        for alike, effects in _grouped(answers):
            if effects != usual:
                yield from self._reaction("word", effects, words=alike)

    def _item_reactions(self, when: str) -> Iterator[Tree]:
        usual = self._effects(when, item_number="-1")
        for number in self._literals():
            if re.fullmatch("[0-9]{1,9}", number) and int(number) in self._scripts.source.things:
                effects = self._effects(when, item_number=number)
                if effects != usual:
                    yield from self._reaction(when, effects, item=f"obj_{int(number)}")
        yield from self._reaction(when, usual)

    # One run

    def _effects(self, when: str, item_number: str = "", **values: str) -> list[Tree]:
        """What the script does with this input. Nothing, if that cannot be told."""
        setting = Setting(self._scripts.source, self._owner, self._scripts.lasting_names, when, item_number)
        values["self"] = setting.stand_in("here" if self._owner.kind == "wld" else "self")
        if when not in ("every", "hour"):
            values["actor"] = setting.stand_in("player")
        if item_number:
            values["object"] = setting.stand_in("item")
        try:
            effects = trace(self._steps, setting, values)
            return self._without_refusals(effects, when, values.get("cmd", ""))
        except Untranslatable as reason:
            self.failure = self.failure or str(reason)
        except RecursionError:
            self.failure = self.failure or "nest their brackets too deeply"
        return []

    def _without_refusals(self, effects: list[Tree], when: str, verb: str) -> list[Tree]:
        """Put what `return 0` means for this trigger in its place."""
        if REFUSAL in effects:
            stops_a_deed = when in ("leave", "get", "drop") or (when == "enter" and self._owner.kind == "wld")
            if stops_a_deed:
                raise Untranslatable("stop a player from moving, taking or dropping")
            if verb in self._scripts.game_verbs and len(effects) > 1:
                raise Untranslatable("add to a command, and let it go on")
        kept: list[Tree] = []
        for effect in effects:
            if effect == REFUSAL:
                kept += _SET_DOWN if when == "gift" else []
            elif "if" in effect:
                if_so, if_not = (self._without_refusals(effect[way], when, verb) for way in ("do", "else"))
                kept += branch(_as_one_condition(effect["if"]), if_so, if_not)
            elif "one_of" in effect and json.dumps(REFUSAL) in json.dumps(effect):
                raise Untranslatable("refuse by chance")
            else:
                kept.append(effect)
        return kept

    def _reaction(self, when: str, effects: list[Tree], **fields: object) -> Iterator[Tree]:
        if all("wait" in effect for effect in effects):
            return
        script = self._script
        reaction: Tree = {"when": when, **fields}
        if when == "every":
            reaction["seconds"] = RANDOM_SECONDS
        elif when == "hour":
            reaction["at"] = str(script.number % 24)
        if when in _BY_CHANCE and script.number < 100:
            reaction["chance"] = script.number / 100
        conditions = [] if "item" in fields else self._preconditions(when)
        only = effects[0]
        if len(effects) == 1 and "if" in only and not (conditions and only["else"]):
            yield {**reaction, **only, "if": conditions + only["if"]}
        else:
            yield {**reaction, "if": conditions, "do": effects}

    def _preconditions(self, when: str) -> list[Tree]:
        script = self._script
        if when == "every" and (GLOBAL not in script.types or "random.char" in script.text.lower()):
            return [{"present": "any player"}]
        if when == "gift":
            return [{"alive": "item"}]  # and not coin
        if when == "command" and self._owner.kind == "obj" and not script.number & IN_THE_ROOM:
            return [{"carries": f"obj_{self._owner.number}"}]
        return []


def _as_one_condition(conditions: list[Tree]) -> Tree:
    if len(conditions) == 1:
        return conditions[0]
    return {"all": conditions}


def _grouped(answers: dict[str, list[Tree]]) -> list[tuple[list[str], list[Tree]]]:
    """The phrases that have the same effects, with those effects."""
    groups: dict[str, tuple[list[str], list[Tree]]] = {}
    for phrase, effects in answers.items():
        groups.setdefault(json.dumps(effects), ([], effects))[0].append(phrase)
    return list(groups.values())
