"""Whose turn it is to have their sliced components saved."""

from collections import deque

from maid_server.engine import Entity


class SaveQueue:
    """Gives each changed entity back within `seconds`: late, so that its changes share one write, and evenly."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._batches: deque[tuple[float, list[Entity]]] = deque()
        self._waiting: set[Entity] = set()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, changed: dict[str, Entity], now: float) -> None:
        if new := [entity for entity in changed.values() if entity not in self._waiting]:
            self._waiting.update(new)
            self._batches.append((now + self._seconds, new))

    def take(self, now: float, interval: float) -> list[Entity]:
        """The entities to save now: the fewest that meet every deadline, if as many are taken after each `interval`."""
        total = 0
        share = 0.0
        for due, batch in self._batches:
            total += len(batch)
            share = max(share, total / max((due - now) / interval, 1))
        return self.take_oldest(int(share))

    def take_oldest(self, count: int) -> list[Entity]:
        taken: list[Entity] = []
        while self._batches and (wanted := count - len(taken)) > 0:
            batch = self._batches[0][1]
            taken += batch[-wanted:]
            del batch[-wanted:]
            if not batch:
                self._batches.popleft()
        self._waiting.difference_update(taken)
        return taken
