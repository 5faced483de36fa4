"""The social fabric: directed gossip, and the slow mending of relationships and credibility."""

from collections.abc import Iterator
from zlib import crc32

from maid_server.engine import TICKS_PER_DAY, Agenda, Phase, System, World
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.reasoning.credibility import faded
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.social.relationships import Relationships, RelationshipsComponent
from maid_server.minds.spreading.directed import KnowledgeGossipProcessor
from maid_server.minds.store.beliefs import Belief
from maid_server.minds.store.claims import is_player_id
from maid_server.realm import room_id_of


class SocialFabricSystem(System):
    """Once a day, at an hour of its own, each character with something to mend lets it drift back a little.

    What is held for or against a player who is away waits for them.
    """

    name = "social_fabric"
    phase = Phase.GOSSIP

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.gossip = world.provide(KnowledgeGossipProcessor(world))
        self._knowledge = world.resource(KnowledgeManager)
        self._relationships = world.resource(Relationships)
        self._agenda: Agenda[str] = Agenda(world.clock)
        self._booked: dict[str, None] = {}
        self._relationships.on_move = self._book
        self._knowledge.watchers.append(self._watch)

    def start(self) -> None:
        for mind in self._knowledge.minds.values():
            if mind.verdicts:
                self._book(mind.id)
        for entity in self.world.entities.values():
            if RelationshipsComponent in entity.components:
                self._book(entity.id)

    def update(self) -> Iterator[None]:
        for character_id in self._agenda.due():
            del self._booked[character_id]
            if (entity := self.world.entities.get(character_id)) is not None:
                mind = self._knowledge.minds.get(character_id)
                if mind is not None and mind.verdicts:
                    self._forgive(mind)
                if self._relationships.drift(entity, self._is_away) or (mind is not None and mind.verdicts):
                    self._book(character_id)
                yield

    def _watch(self, mind: Mind, belief: Belief, before: float) -> None:
        if mind.verdicts:
            self._book(mind.id)

    def _book(self, character_id: str) -> None:
        if character_id not in self._booked:
            self._booked[character_id] = None
            now = self.world.clock.tick
            self._agenda.add(now + 1 + (crc32(character_id.encode()) - now - 1) % TICKS_PER_DAY, character_id)

    def _forgive(self, mind: Mind) -> None:
        yesterday = self.world.clock.tick - TICKS_PER_DAY
        present = [origin_id for origin_id in mind.verdicts if not self._is_away(origin_id)]
        doubted = [origin_id for origin_id in present if mind.credibility(origin_id) < 1]
        for origin_id in present:
            if record := faded(mind.verdicts.pop(origin_id), yesterday):
                mind.verdicts[origin_id] = record
        self._knowledge.follow(mind, mind.reread(mind.resting_on(doubted)) if doubted else [])

    def _is_away(self, character_id: str) -> bool:
        character = self.world.entities.get(character_id)
        return character is not None and is_player_id(character_id) and room_id_of(character) is None
