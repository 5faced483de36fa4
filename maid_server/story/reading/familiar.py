"""Lines that mean the same whoever says them, such as `about news`, are read only once.

Such a line names nobody and nothing, has no pronoun and gives no time. Its meaning then rests only on the lexicon and
on which words are names, so it is kept until either changes.
"""

from dataclasses import replace

from maid_server import realm
from maid_server.engine import World
from maid_server.story.reading.acts import Act, Manner
from maid_server.story.reading.naming.names import NameFinder
from maid_server.story.reading.naming.tokens import Line
from maid_server.story.reading.words.patterns import Token

MOST_KEPT = 2000

Reading = tuple[Act, list[Token]]
"""What a line means before its context is brought in, and the tokens that gave that."""


class FamiliarLines:
    def __init__(self, world: World, finder: NameFinder) -> None:
        self._names = world.resource(realm.Names)
        self._finder = finder
        self._words_added = self._names.words_added
        self._readings: dict[tuple[str, Manner], Reading] = {}

    def get(self, text: str, manner: Manner) -> Reading | None:
        if self._words_added != self._names.words_added:
            self.clear()
        reading = self._readings.get((text, manner))
        if reading is None:
            return None
        act, tokens = reading
        return replace(act), tokens

    def offer(self, line: Line, manner: Manner, reading: Reading) -> None:
        """Keep a reading, if it would be the same from anybody at any time."""
        if line.span or line.bad_time or any(token.mention for token in line.tokens):
            return
        if any(map(self._finder.spelling, line.text.split())):
            return
        if len(self._readings) >= MOST_KEPT:
            self.clear()
        act, tokens = reading
        self._readings[line.typed, manner] = (replace(act), tokens)

    def clear(self) -> None:
        self._readings.clear()
        self._words_added = self._names.words_added
