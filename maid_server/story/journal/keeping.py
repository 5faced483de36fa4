"""Keeps every player's journal up to date with their mind."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, EntitiesRenamedEvent, EntityRemovedEvent, System, World
from maid_server.story.journal.book import Journal
from maid_server.story.journal.pages import page_id
from maid_server.story.talk import SourceCitedEvent

TIDIED_AT_ONCE = 40


class JournalSystem(System):
    """Each tick it tidies one journal, in turn, and shuts it if its player has gone."""

    name = "journals"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._open: dict[str, Journal] = {}
        self._tidying = self._round()
        self._just_cited: dict[tuple[str, int], str] = {}
        """By teller and claim, the source that was named aloud in this tick. A journal notes no other."""
        self.events.subscribe(SourceCitedEvent, self._cited)
        self.events.subscribe(minds.PlayerLearnedEvent, self._learned)
        self.events.subscribe(minds.PlayerToldEvent, self._told)
        self.events.subscribe(EntityRemovedEvent, self._removed)
        self.events.subscribe(EntitiesRenamedEvent, lambda event: self._open.clear())

    def journal(self, player_id: str) -> Journal:
        if player_id not in self._open:
            self._open[player_id] = Journal(self.world, player_id)
        return self._open[player_id]

    def update(self) -> None:
        self._just_cited.clear()
        for _ in range(TIDIED_AT_ONCE):
            if (enough := next(self._tidying, None)) is None:
                self._tidying = self._round()
            elif enough:
                return

    def _round(self) -> Iterator[bool]:
        """Tidy the open journals, and see out the game hour. It yields True when it has done enough for one tick."""
        again = self.world.clock.tick + TICKS_PER_HOUR
        for player_id in list(self._open):
            if player_id in self._open:
                for _ in self._open[player_id].tidy():
                    yield False
            player = self.world.entities.get(player_id)
            if player is None or realm.room_id_of(player) is None:
                self._open.pop(player_id, None)
            yield True
        while self.world.clock.tick < again:
            yield True

    def _learned(self, event: minds.PlayerLearnedEvent) -> None:
        self.journal(event.player_id).learn(event.claim_id)

    def _told(self, event: minds.PlayerToldEvent) -> None:
        """An NPC lets on how sure it is. A player is only for or against."""
        claim = self._knowledge.claims.get(event.claim_id)
        teller = self.world.entities.get(event.teller_id)
        if claim is None or teller is None:
            return
        belief = None
        if not realm.is_player(teller):
            belief = self._knowledge.belief(teller.id, claim)
        if belief:
            confidence = minds.professed(self.world, teller.id, belief)
        else:
            confidence = 1.0 if event.affirmed else -1.0
        self.journal(event.player_id).hear(claim, teller.id, confidence, self._just_cited.get((teller.id, claim.id)))

    def _cited(self, event: SourceCitedEvent) -> None:
        self._just_cited[event.npc_id, event.claim_id] = event.source_id

    def _removed(self, event: EntityRemovedEvent) -> None:
        self._open.pop(event.entity_id, None)
        count = 0
        while page := self.world.entities.get(page_id(event.entity_id, count)):
            self.world.remove_entity(page)
            count += 1


def journal_of(world: World, player_id: str) -> Journal:
    return world.resource(JournalSystem).journal(player_id)
