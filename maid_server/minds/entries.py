"""The plain records in which packs hand knowledge to `KnowledgeManager`."""

from dataclasses import dataclass

from maid_server.engine import AnyId
from maid_server.minds.store.beliefs import Origin
from maid_server.minds.store.claims import Claim


@dataclass(slots=True)
class KnowledgeEntry:
    """Something that an NPC knows. With the `source_type` "gossip", `source_npc_id` is its origin."""

    subject: AnyId
    predicate: str
    object: AnyId = ""
    confidence: float = 1.0
    source_npc_id: AnyId | None = None
    source_type: str = "observed"
    ttl_seconds: float | None = None
    """None takes the predicate's; `math.inf` never expires."""
    other: AnyId = ""
    place: AnyId = ""
    secret: bool = False
    true: bool | None = None
    """Whether it really happened. None: it did, unless its victim is sure to have noticed and knows nothing of it."""

    def __post_init__(self) -> None:
        if not -1 <= self.confidence <= 1:
            raise ValueError(f"A confidence is from -1 to 1, not {self.confidence}.")
        if self.ttl_seconds is not None and not self.ttl_seconds > 0:
            raise ValueError(f"ttl_seconds must be over 0, not {self.ttl_seconds}.")


@dataclass(slots=True)
class GossipPacket:
    """One telling of one claim."""

    sender_npc_id: str
    receiver_npc_id: str
    claim: Claim
    distortion_factor: float
    directed: bool = False
    asked: bool = False
    origins: list[Origin] | None = None
    """What is passed, after distortion. None: whatever the sender's belief gives."""

    def __post_init__(self) -> None:
        self.sender_npc_id = str(self.sender_npc_id)
        self.receiver_npc_id = str(self.receiver_npc_id)
