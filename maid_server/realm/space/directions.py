"""The usual directions. An exit may also have any other name."""

_PAIRS = [
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
]
OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
SHORT = {
    "n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
    "ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}  # fmt: skip


def direction_named(word: str) -> str:
    """`N` as `north`."""
    word = word.lower()
    return SHORT.get(word, word)
