"""The one way to change a mind. Every change passes through here, so that all that depends on it follows.

A belief comes in by `witness` or `see` (the mind's own eyes), `find_out` (evidence), `convey` (being told) or `add`
(content and packs). Each asks the `Mind` what the belief's origins would become, and passes them to `hold`.

`hold` enters a new claim in the book, makes room in a full mind, and stores the origins. That may move rival beliefs
too, so it gets back a list of changes. `follow` then marks the mind for saving, updates notoriety and calls the
watchers, which is how feelings, memories and concepts keep up. Trivia (`claim.minor`) skips the watchers.
"""

import math
from collections.abc import Callable, Iterable
from typing import Final

from msgspec.structs import replace

from maid_server.authoring import Content
from maid_server.engine import NEVER, AnyId, Entity, EntityRemovedEvent, World, to_ticks
from maid_server.minds.entries import GossipPacket, KnowledgeEntry
from maid_server.minds.events import GossipSpreadEvent, KnowledgeLearnedEvent, PlayerLearnedEvent, PlayerToldEvent
from maid_server.minds.perception.first_hand import FirstHand
from maid_server.minds.perception.truth import Truth
from maid_server.minds.reasoning.drafts import Drafts
from maid_server.minds.reasoning.mind import Mind
from maid_server.minds.reasoning.predicates import PredicateSpec
from maid_server.minds.reasoning.rivalry import SAME_MOMENT, same_matter
from maid_server.minds.reasoning.weights import join
from maid_server.minds.social.notoriety import Notoriety
from maid_server.minds.store.belief_store import Change
from maid_server.minds.store.beliefs import ACCEPTED, IDEA, OWNED_UP, SECRET, SUSTAINED, Belief, Origin
from maid_server.minds.store.book import ClaimBook
from maid_server.minds.store.capacity import has_room, next_to_go
from maid_server.minds.store.claims import Basis, Claim
from maid_server.minds.store.forgetting import Forgetting
from maid_server.minds.store.saving import Minds
from maid_server.realm import PLAYER, SOMEONE, Kind, NPCComponent, PositionComponent, disguise_of

THINKING_KINDS: Final = (Kind.VILLAGER, Kind.STRANGER)

Watcher = Callable[[Mind, Belief, float], None]
"""Called with an NPC's mind, a belief that has changed, and its confidence before. An erased one is at 0."""


class KnowledgeManager:
    """Adds, passes on, changes and expires beliefs."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.predicates = world.resource(Content).table("predicates", PredicateSpec)
        self.capacity = world.settings.memory.beliefs_per_mind
        self.claims = world.provide(ClaimBook(world, self.predicates))
        self.rule = self.claims.rule
        """Gives the `PredicateSpec` of a claim."""
        self.notoriety = world.provide(Notoriety(world, self.claims))
        self.minds = world.provide(Minds(world))
        self.truth = Truth(world, self.claims)
        self.first_hand = FirstHand(self)
        self.drafts = Drafts(world, self.claims, self.truth)
        self.forgetting = Forgetting(self.claims, self.minds, self.notoriety, self.follow)
        self.watchers: list[Watcher] = []
        self.stance_watchers: list[Watcher] = []
        """Called only when a belief has become, or stopped being, accepted or rejected."""
        self._events = world.events
        world.events.subscribe(EntityRemovedEvent, self._on_removed)

    def resume(self) -> None:
        """Take up where the save left off."""
        self.notoriety.recount(self.minds.values())
        for claim in self.claims.all():
            if claim.expired:
                self.forgetting.lapse(claim)
            else:
                self.claims.release(claim)

    # Reading

    @staticmethod
    def has_mind(entity: Entity) -> bool:
        """Players have minds, and so do NPCs other than monsters and animals."""
        npc = entity.components.get(NPCComponent)
        if npc is None:
            return PLAYER in entity.tags
        return npc.kind in THINKING_KINDS

    def mind(self, character_id: AnyId) -> Mind:
        return self.minds[str(character_id)]

    def belief(self, character_id: AnyId, claim: Claim) -> Belief | None:
        return self.mind(character_id).belief(claim.id)

    def confidence(self, character_id: AnyId, claim: Claim) -> float:
        belief = self.belief(character_id, claim)
        if belief is None:
            return 0.0
        return belief.confidence

    def claim(
        self,
        subject: AnyId,
        predicate: str,
        object: AnyId = "",
        other: AnyId = "",
        place: AnyId = "",
        tick: int | None = None,
        hearer: AnyId | None = None,
    ) -> Claim:
        """Find the newest live claim that says this, or draft a new one.

        With no `tick`, a claim that `hearer` has rejected is not reused: the teller may mean another occasion.
        """
        subject = str(subject)
        object = str(object)
        other = str(other)
        place = str(place)
        for known in self.claims.alike(subject, predicate, object):
            fits = other in ("", known.other) and place in ("", known.place)
            if fits and (tick is None or abs(known.tick - tick) <= SAME_MOMENT):
                if tick is None and hearer is not None and self.confidence(hearer, known) <= -ACCEPTED:
                    break
                return known
        return self.drafts.tale(subject, predicate, object, other, place, tick)

    # Changing

    def add(self, npc_id: AnyId, entry: KnowledgeEntry) -> Belief | None:
        """Give a character knowledge. Returns None if its mind is full of weightier things."""
        mind = self.mind(npc_id)
        claim = self._claim_for(str(npc_id), entry)
        source = mind.id
        if entry.source_type == "gossip" and entry.source_npc_id:
            source = str(entry.source_npc_id)
        if source == mind.id and mind.holds(claim.id):
            return self.witness(mind.id, claim, entry.confidence, secret=entry.secret or None)
        origins = mind.hearing(claim, [Origin(source, entry.confidence, source, self.world.clock.tick)], self.capacity)
        if origins is not None:
            flags = SECRET if entry.secret else 0
            self.hold(mind, claim, origins, flags)
        return mind.belief(claim.id)

    def witness(
        self,
        character_id: AnyId,
        claim: Claim,
        weight: float = 1.0,
        secret: bool | None = None,
        carry: float | None = None,
    ) -> Belief | None:
        """Set or replace a first-hand weight. A change is a new statement, which replaces the old as it spreads."""
        if not -1 <= weight <= 1:
            raise ValueError(f"A weight is from -1 to 1, not {weight}.")
        mind = self.mind(character_id)
        belief = mind.recall(claim.id)
        if belief is None or belief.first_hand(mind.id) != weight:
            self.world.serial += 1
            belief = self.find_out(mind, claim, mind.id, weight, self.world.serial)
        if belief is None:
            return None
        if carry is not None:
            mind.update(replace(belief, carry=carry))
        if secret is not None:
            mind.set_flag(claim.id, SECRET, secret)
        self._reread(mind, claim)
        return mind.recall(claim.id)

    def see(self, claim: Claim, witness_ids: Iterable[str]) -> None:
        """Have many minds witness an entered claim. Trivia is added directly, where nothing else depends on it."""
        minds = self.minds
        capacity = self.capacity
        tick = claim.tick
        short = claim.minor and not self._events.wanted(KnowledgeLearnedEvent)
        for witness_id in witness_ids:
            mind = minds[witness_id]
            if short and (mind.is_player or mind.belief_count < capacity) and witness_id not in mind.verdicts:
                mind.add(Belief(claim, 1.0, witness_id, 1.0, witness_id, tick))
                minds.changed(mind)
                if mind.is_player:
                    self.forgetting.note_trivia(mind, claim)
            else:
                self.find_out(mind, claim, witness_id, 1.0)

    def find_out(self, mind: Mind, claim: Claim, origin_id: str, weight: float, statement: int = 0) -> Belief | None:
        """Set the weight of a mind's own eyes, or of evidence that it has seen."""
        origins = mind.finding(claim, Origin(origin_id, weight, mind.id, self.world.clock.tick, statement))
        if not mind.recalls(claim.id) and (claim.expired or not has_room(mind, claim, origins, self.capacity)):
            return None
        self.hold(mind, claim, origins)
        return mind.recall(claim.id)

    def propagate(self, packet: GossipPacket) -> bool:
        """Pass a claim from one mind to another. It happens, and this returns True, only if it is news."""
        total = self.convey(packet)
        if total is not None and self._events.wanted(GossipSpreadEvent):
            claim = packet.claim
            position = self.world.entities[packet.receiver_npc_id].try_peek(PositionComponent)
            self._events.emit(
                GossipSpreadEvent(
                    packet.sender_npc_id, packet.receiver_npc_id, claim.subject, claim.predicate, total,
                    packet.distortion_factor, claim.id, position.room_id if position else "",
                    packet.directed, packet.asked,
                )
            )  # fmt: skip
        return total is not None

    def convey(self, packet: GossipPacket) -> float | None:
        """As `propagate`, with no event. Returns the confidence told, or None if it was no news."""
        claim = packet.claim
        told = packet.origins
        now = self.world.clock.tick
        teller = self.minds[packet.sender_npc_id]
        hearer = self.minds[packet.receiver_npc_id]
        belief = teller.belief(claim.id)
        if told is None and belief is not None:
            told = teller.telling(belief, 1 - packet.distortion_factor, now)
        if not told or claim.expires <= now or claim.expired or teller is hearer:
            return None
        if not (teller.is_player and hearer.is_player) and disguise_of(self.world.entities[teller.id]):
            return None  # an origin is a name, and nobody takes the word of somebody who hides their face
        origins = hearer.hearing(claim, told, self.capacity)
        if origins is not None:
            if known := self.first_hand.weight(hearer, claim):
                origins = hearer.finding(claim, Origin(hearer.id, known, hearer.id, now), origins)
            flags = 0
            if belief and not teller.is_player:
                flags = belief.flags & SECRET
            self.hold(hearer, claim, origins, flags)
        if hearer.is_player and not claim.routine:
            self._events.emit(PlayerToldEvent(hearer.id, teller.id, claim.id, told[0].weight > 0))
        if origins is None:
            return None
        if len(told) == 1:
            return told[0].weight
        return join([origin.weight for origin in told])

    def hold(self, mind: Mind, claim: Claim, origins: list[Origin], flags: int = 0) -> None:
        """Have a mind that has room for a claim hold these origins. A new belief takes `flags`."""
        if claim.id < 0 or self.claims.get(claim.id) is None:
            self.claims.enter(claim)
        is_new = not mind.recalls(claim.id)
        if is_new:
            while (weakest := next_to_go(mind, origins, self.capacity)) is not None:
                if rivals_moved := self.forgetting.drop(mind, weakest):
                    self.follow(mind, rivals_moved)
            changes = mind.learn(claim, origins, flags)
        else:
            changes = mind.hold(claim, origins)
        belief, _ = changes[0]
        if claim.minor and len(changes) == 1:
            self.minds.changed(mind)
        else:
            self.follow(mind, changes)
        if mind.is_player:
            if not claim.routine:
                self._events.emit(PlayerLearnedEvent(mind.id, claim.id))
            elif is_new:
                self.forgetting.note_trivia(mind, claim)
        elif is_new and self._events.wanted(KnowledgeLearnedEvent):
            source_type = "observed" if belief.source == mind.id else "gossip"
            self._events.emit(
                KnowledgeLearnedEvent(
                    mind.id, claim.subject, claim.predicate, claim.object, source_type, belief.confidence, claim.id
                )
            )

    def erase(self, character_id: AnyId, claim: Claim) -> None:
        """Take a belief out of a mind, with its memory and all that it moved. Gossip may bring it back."""
        mind = self.mind(character_id)
        belief = mind.recall(claim.id)
        if belief is not None:
            changes = self.forgetting.drop(mind, claim)
            erased = replace(belief, confidence=0.0)
            self.follow(mind, [(erased, belief.confidence), *changes])

    def remove(self, character_id: AnyId, subject: AnyId, predicate: str, object: AnyId = "") -> int:
        """Erase every belief and memory that says this. Returns how many there were."""
        mind = self.mind(character_id)
        said = (str(subject), predicate, str(object))
        held = [belief.claim for belief in mind.about(str(subject))]
        matches = [claim for claim in held if (claim.subject, claim.predicate, claim.object) == said]
        for claim in matches:
            self.erase(mind.id, claim)
        return len(matches)

    def mark_idea(self, character_id: AnyId, claim: Claim) -> None:
        """Keep a rejected plant as an idea. The host trusts its own eyes less, until that mends."""
        mind = self.mind(character_id)
        mind.set_flag(claim.id, IDEA)
        self.follow(mind, mind.doubt(mind.id, claim, self.world.clock.tick))

    def sustain(self, character_id: AnyId, claim: Claim, on: bool = True) -> None:
        """Hold a first-hand belief against denial, or stop."""
        self._flag(self.mind(character_id), claim, SUSTAINED, on)

    def set_secret(self, character_id: AnyId, claim: Claim, on: bool = True) -> None:
        self._flag(self.mind(character_id), claim, SECRET, on)

    def own_up(self, npc_id: str, deed: Claim) -> None:
        """From now on it does not deny this deed of its own."""
        mind = self.mind(npc_id)
        for belief in mind.recalled(lambda claim: same_matter(claim, deed)):
            self._flag(mind, belief.claim, OWNED_UP, True)

    def expire_stale(self) -> int:
        """End every claim whose TTL has run out. Returns how many beliefs that took."""
        self.forgetting.begin()
        return sum(self.forgetting.steps())

    def follow(self, mind: Mind, changes: list[Change]) -> None:
        """Bring saves, notoriety, feelings, memories and concepts up to date with a mind's changes."""
        if mind.is_player:
            self.world.entities[mind.id].mark_lasting()
            return
        self.minds.changed(mind)
        for belief, before in changes:
            claim = belief.claim
            if claim.minor:
                continue
            if len(changes) > 1:
                belief = mind.recall(claim.id) or belief  # acting on an earlier change may have moved this one
            if claim.valence and claim.subject not in (mind.id, SOMEONE):
                self.notoriety.count(mind, belief)
            for watcher in self.watchers:
                watcher(mind, belief, before)
            after = belief.confidence
            acceptance_changed = (after >= ACCEPTED) != (before >= ACCEPTED)
            rejection_changed = (after <= -ACCEPTED) != (before <= -ACCEPTED)
            if acceptance_changed or rejection_changed:
                for watcher in self.stance_watchers:
                    watcher(mind, belief, before)

    def _flag(self, mind: Mind, claim: Claim, flag: int, on: bool) -> None:
        mind.set_flag(claim.id, flag, on)
        self._reread(mind, claim)

    def _reread(self, mind: Mind, claim: Claim) -> None:
        if (belief := mind.recall(claim.id)) is not None:
            self.follow(mind, mind.reread([belief]))

    def _claim_for(self, holder_id: str, entry: KnowledgeEntry) -> Claim:
        claim = self.claim(entry.subject, entry.predicate, entry.object, entry.other, entry.place)
        if entry.ttl_seconds is not None and claim.expires != _expiry(claim, entry.ttl_seconds):
            claim = self.drafts.tale(claim.subject, claim.predicate, claim.object, claim.other, claim.place, None)
            claim.expires = _expiry(claim, entry.ttl_seconds)
        was_true = claim.happened
        if entry.true is not None:
            claim.happened = entry.true
        elif entry.confidence > 0 and not was_true and (claim.id < 0 or holder_id in (claim.subject, claim.victim)):
            victim = self.world.entities.get(claim.victim)
            would_know = self.rule(claim).violent and victim is not None and self.has_mind(victim)
            claim.happened = not would_know or holder_id in (claim.subject, claim.victim)
        if claim.happened and not was_true:
            claim.basis = Basis.DEED
        self.claims.changed(claim)
        return claim

    def _on_removed(self, event: EntityRemovedEvent) -> None:
        if not event.set_aside and (mind := self.minds.pop(event.entity_id, None)) is not None:
            for belief in mind.recalled():
                self.forgetting.drop(mind, belief.claim)


def _expiry(claim: Claim, ttl_seconds: float) -> int:
    if ttl_seconds == math.inf:
        return NEVER
    return claim.tick + to_ticks(ttl_seconds)
