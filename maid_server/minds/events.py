"""What minds tell the rest of the game."""

from dataclasses import dataclass

from maid_server.engine import Event


@dataclass(slots=True)
class KnowledgeLearnedEvent(Event):
    """An NPC holds a claim that it did not hold before. `source_type` is `observed` or `gossip`."""

    npc_id: str
    subject: str
    predicate: str
    object: str
    source_type: str
    confidence: float
    claim_id: int = 0


@dataclass(slots=True)
class GossipSpreadEvent(Event):
    """A telling was news to its hearer. `confidence` is as told, and negative for a denial."""

    sender_npc_id: str
    receiver_npc_id: str
    subject: str
    predicate: str
    confidence: float
    distortion_factor: float
    claim_id: int = 0
    room_id: str = ""
    directed: bool = False
    asked: bool = False
    """It answered the hearer's question."""


@dataclass(slots=True)
class OldNewsEvent(Event):
    """Two NPCs chew over what both know, in a player's hearing. No weight changes."""

    speaker_id: str
    listener_id: str
    claim_id: int
    room_id: str


@dataclass(slots=True)
class MemoryFormedEvent(Event):
    """An NPC has accepted something important, or about itself."""

    npc_id: str
    claim_id: int


@dataclass(slots=True)
class MemoryWithdrawnEvent(Event):
    """A memory was erased or disproved, so what followed from it should end."""

    npc_id: str
    claim_id: int


@dataclass(slots=True)
class LookWantedEvent(Event):
    """An NPC holds important hearsay that a look in `room_id` could settle."""

    npc_id: str
    claim_id: int
    room_id: str
    suspect_id: str = ""
    """Whom it must find, if the story has no place. `room_id` is then where it would try first."""


@dataclass(slots=True)
class DiscoveryEvent(Event):
    """Somebody has missed a stolen thing, or walked in on a body. They hold the claim just after this."""

    finder_id: str
    claim_id: int
    room_id: str


@dataclass(slots=True)
class AccountGivenEvent(Event):
    """An NPC has told somebody where it was between two ticks."""

    npc_id: str
    asker_id: str
    first: int
    last: int
    with_company: bool = False
    """It has also said whom it saw."""
    witness_of: tuple[str, ...] = ()
    """The people of whom it has said where it saw them, if it did."""


@dataclass(slots=True)
class DescribedEvent(Event):
    """An NPC has told somebody that these people have these traits."""

    asker_id: str
    person_ids: tuple[str, ...]
    traits: tuple[str, ...]


@dataclass(slots=True)
class ConceptEvent(Event):
    """An NPC's stance on an attack, a pattern or another concept has changed; `forgotten` is one more stance."""

    npc_id: str
    claim_id: int
    concept: str
    stance: str


@dataclass(slots=True)
class InvestigatedEvent(Event):
    """Someone has searched a room."""

    entity_id: str
    room_id: str


@dataclass(slots=True)
class PlayerLearnedEvent(Event):
    """A player's belief, other than in routine, is new or has new origins."""

    player_id: str
    claim_id: int


@dataclass(slots=True)
class PlayerToldEvent(Event):
    """Someone has affirmed or denied a claim, other than routine, to a player, whether or not that was news."""

    player_id: str
    teller_id: str
    claim_id: int
    affirmed: bool
