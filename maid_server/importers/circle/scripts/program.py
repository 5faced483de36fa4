"""A script's text as a flat list of steps, in which `if`, `while` and `switch` have become jumps.

As in DG itself, a stray `end` is passed over, and a block that is never closed runs to the end of the script.
"""

from dataclasses import dataclass, field
from typing import Final

DO: Final = "do"
JUMP: Final = "jump"
JUMP_UNLESS: Final = "jump unless"


@dataclass
class Step:
    kind: str
    text: str = ""
    """A command, or the condition of a JUMP_UNLESS."""
    target: int = 0


@dataclass
class _Block:
    word: str
    start: int
    failing: Step | None = None
    """The jump that is taken when the latest condition fails, whose target is not yet known."""
    leaving: list[Step] = field(default_factory=list)
    """The jumps to just after the block."""
    cases: list[tuple[str, int]] = field(default_factory=list)
    default: int | None = None


def compile_script(text: str) -> list[Step]:
    compiler = _Compiler()
    for line in map(str.strip, text.splitlines()):
        if line and not line.startswith("*"):
            compiler.add_line(line)
    while compiler.blocks:
        compiler.close_block()
    return compiler.steps


class _Compiler:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.blocks: list[_Block] = []

    def add_line(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word = word.lower()
        if word in ("if", "while"):
            self.blocks.append(_Block(word, len(self.steps), self._add(JUMP_UNLESS, rest)))
        elif word in ("elseif", "else"):
            self._add_branch(rest if word == "elseif" else "")
        elif word == "switch":
            start = len(self.steps)
            self._add(DO, f"eval switch_{start} {rest}")
            self.blocks.append(_Block(word, start, self._add(JUMP)))
        elif word in ("case", "default"):
            self._add_case(rest if word == "case" else "")
        elif word == "break":
            if block := self._innermost("switch", "while"):
                block.leaving.append(self._add(JUMP))
        elif word == "end":
            if self.blocks and self.blocks[-1].word == "if":
                self.close_block()
        elif word == "done":
            block = self._innermost("switch", "while")
            while any(block is each for each in self.blocks):
                self.close_block()
        else:
            self._add(DO, line)

    def close_block(self) -> None:
        block = self.blocks.pop()
        if block.word == "while":
            self._add(JUMP, target=block.start)
        elif block.word == "switch":
            self._add_dispatch(block)
        self._land(block)
        for jump in block.leaving:
            jump.target = len(self.steps)

    def _add_branch(self, condition: str) -> None:
        if not self.blocks or self.blocks[-1].word != "if":
            return
        block = self.blocks[-1]
        block.leaving.append(self._add(JUMP))
        self._land(block)
        if condition:
            block.failing = self._add(JUMP_UNLESS, condition)

    def _add_case(self, label: str) -> None:
        block = self._innermost("switch")
        if block is not None and label:
            block.cases.append((label, len(self.steps)))
        elif block is not None:
            block.default = len(self.steps)

    def _add_dispatch(self, block: _Block) -> None:
        """A switch first jumps to here, after its cases, where they are tested in turn."""
        block.leaving.append(self._add(JUMP))
        self._land(block)
        for label, target in block.cases:
            self._add(JUMP_UNLESS, f"%switch_{block.start}% != {label}", target)
        if block.default is not None:
            self._add(JUMP, target=block.default)

    def _land(self, block: _Block) -> None:
        """Have the block's failing jump come here."""
        if block.failing is not None:
            block.failing.target = len(self.steps)
            block.failing = None

    def _innermost(self, *words: str) -> _Block | None:
        return next((block for block in reversed(self.blocks) if block.word in words), None)

    def _add(self, kind: str, text: str = "", target: int = 0) -> Step:
        self.steps.append(Step(kind, text, target))
        return self.steps[-1]
