"""Cases: the watch's saved record of each crime that it believes was done.

A case is about a *matter*: one deed, of which there may be many versions, with a name, a figure or `someone`. It is
`open` while nobody is named, `wanted` once there is a warrant, and `arrested` until the hearing. Each is an entity of
its own. Call `Docket.save` after changing one.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Final

import msgspec

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, Component, Entity, World
from maid_server.minds import Claim
from maid_server.story.law.specs import CrimeSpec, crimes_of
from maid_server.story.law.truth.records import announce, label_culprit

PREFIX: Final = "@case/"
MOST_VERSIONS: Final = 12
MOST_WITNESSES: Final = 12


class Stage(StrEnum):
    OPEN = "open"
    WANTED = "wanted"
    ARRESTED = "arrested"
    CONVICTED = "convicted"
    ACQUITTED = "acquitted"
    DROPPED = "dropped"


LIVE: Final = (Stage.OPEN, Stage.WANTED, Stage.ARRESTED)


class Lead(msgspec.Struct, frozen=True):
    """Something that the officer has still to do: `search` a room, or see a `suspect` or a `bystander`."""

    kind: str
    target_id: str


class Exhibit(msgspec.Struct, frozen=True):
    item_id: str
    found_on: str
    origin: str
    """Its name as an origin of belief."""


class Trial(msgspec.Struct):
    """One hearing of a case."""

    accused_id: str
    magistrate_id: str
    tick: int
    guilty: bool = False
    confidence: float = 0.0
    transcript: list[str] = []
    """What was said in public, in brief."""
    weights: dict[str, float] = {}
    """What each origin counted for with the magistrate."""
    leniency: float = 1.0
    """What fines and terms are multiplied by."""
    sentence: list[str] = []
    fine_paid: int = 0
    in_person: list[str] = []
    """Those who swore to it themselves. Other people among the origins were only quoted."""
    shown_false: list[str] = []
    overturned: bool = False
    confessed: bool = False

    @property
    def outcome(self) -> Stage:
        if self.guilty:
            return Stage.CONVICTED
        return Stage.ACQUITTED

    @property
    def finding(self) -> str:
        if self.guilty:
            return "guilty"
        return "not guilty"


class Case(Component):
    number: int
    crime: str
    summary: str
    """The matter in words, with no name for the doer."""
    victim_id: str
    opened_at: int
    claim_ids: list[int] = []
    stage: Stage = Stage.OPEN
    changed_at: int = 0
    idle_hours: int = 0
    """How long it has been at this stage, not counting while it waits for a player."""
    accused_id: str = ""
    """A person, or a figure."""
    accuser_id: str = ""
    """A player on whose word alone the warrant rests."""
    rests_until: int = 0
    """The tick before which the watch neither makes inquiries nor acts on the warrant."""
    officer_id: str = ""
    leads: list[Lead] = []
    suspects: list[str] = []
    witnesses: list[str] = []
    exhibits: list[Exhibit] = []
    followers: dict[str, int] = {}
    """Players who have taken it up, by command or as an errand, and until when it waits for each."""
    trials: list[Trial] = []
    ending: str = ""
    """Why it was dropped, or how it was settled."""
    culprit_id: str = ""
    """The truth, for builders and reports alone."""
    was_put_off: bool = False
    """Whether a hearing has waited for a player who was away. It does so only once."""

    @property
    def is_live(self) -> bool:
        return self.stage in LIVE

    def has_cleared(self, person_id: str) -> bool:
        return any(trial.accused_id == person_id and not trial.guilty for trial in self.trials)

    def add_witness(self, npc_id: str) -> None:
        if npc_id not in self.witnesses:
            self.witnesses = [*self.witnesses, npc_id][-MOST_WITNESSES:]

    def attached(self, world: World, entity: Entity) -> None:
        world.resource(Docket).by_number[self.number] = self

    def detached(self, world: World, entity: Entity) -> None:
        world.resource(Docket).by_number.pop(self.number, None)


class CaseCountComponent(Component):
    count: int = 0


class Docket:
    """Finds, opens and moves cases."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(minds.KnowledgeManager)
        self.by_number: dict[int, Case] = {}

    # Reading

    def get(self, number: int) -> Case | None:
        return self.by_number.get(number)

    def all(self) -> list[Case]:
        """Oldest first, as with `live`."""
        return [self.by_number[number] for number in sorted(self.by_number)]

    def live(self) -> list[Case]:
        return [case for case in self.all() if case.is_live]

    def against(self, person_id: str, stage: Stage) -> list[Case]:
        """Somebody's live cases at a stage, the gravest first."""
        cases = [case for case in self.live() if case.accused_id == person_id and case.stage is stage]
        return sorted(cases, key=lambda case: -self.gravity(case.crime))

    def gravity(self, predicate: str) -> float:
        rule = self._knowledge.predicates.get(predicate)
        return -rule.valence * rule.importance if rule else 0.0

    def crime_of(self, case: Case) -> CrimeSpec | None:
        """None if a builder has since taken the crime away."""
        return crimes_of(self._world).get(case.crime)

    def crime_name(self, case: Case) -> str:
        crime = self.crime_of(case)
        return crime.name if crime else case.crime.replace("_", " ")

    def versions(self, case: Case) -> list[Claim]:
        return [claim for claim in map(self._knowledge.claims.get, case.claim_ids) if claim is not None]

    def matter(self, case: Case) -> Claim | None:
        """The version that says most about where and when. None once everybody has forgotten it."""
        versions = [claim for claim in self.versions(case) if claim.predicate == case.crime]
        return max(versions, key=lambda claim: (bool(claim.place), claim.dated, -claim.leeway), default=None)

    def is_about(self, case: Case, claim: Claim) -> bool:
        """Whether a claim is a version of a case's matter, whoever it names."""
        if claim.predicate != case.crime:
            return False
        matter = self.matter(case)
        return claim.id in case.claim_ids or (matter is not None and minds.same_matter(matter, claim))

    def is_part_of(self, case: Case, claim: Claim) -> bool:
        """As `is_about`, but a crime takes in what it `includes`, a killing the fight, a theft the word `robbed`."""
        if self.is_about(case, claim) or claim.id in case.claim_ids:
            return True
        if not claim.victim or claim.victim != case.victim_id:
            return False
        matter = self.matter(case)
        if matter is None or abs(matter.tick - claim.tick) > minds.LATELY + matter.leeway + claim.leeway:
            return False
        if not case.is_live and claim.dated and claim.first > case.changed_at:
            return False
        ours = self._knowledge.rule(matter)
        theirs = self._knowledge.rule(claim)
        one_theft = (ours.goods and theirs.any_theft) or (ours.any_theft and theirs.goods)
        both = (case.crime, claim.predicate)
        crimes = filter(None, map(crimes_of(self._world).get, both))
        is_included = any(lesser in both for crime in crimes for lesser in crime.includes)
        return one_theft or is_included or (ours.violent and theirs.violent)

    def covering(self, claim: Claim) -> Case | None:
        """The case that a claim belongs to. Where a deed may have several doers, each who is named has their own."""
        has_one_doer = self._knowledge.rule(claim).exclusive == "object"
        is_named = claim.subject != realm.SOMEONE and not claim.masked
        cases = [case for case in reversed(self.all()) if self.is_part_of(case, claim)]
        for case in cases:
            if case.accused_id == claim.subject:
                return case
        for case in cases:
            if has_one_doer or not is_named or not self.names_a_person(case):
                return case
        return None

    def names_a_person(self, case: Case) -> bool:
        accused = self._world.entities.get(case.accused_id)
        return accused is not None and self._knowledge.has_mind(accused)

    # Changing

    def open(self, claim: Claim) -> Case:
        counter = self._world.state(CaseCountComponent)
        counter.count += 1
        now = self._world.clock.tick
        case = Case(counter.count, claim.predicate, "", claim.victim, now, changed_at=now)
        case.rests_until = claim.traces_until  # if its traces are being kept, that is for a player
        self._world.add_entity(Entity(f"{PREFIX}{case.number}", case))
        self.attach(case, claim)
        return case

    def attach(self, case: Case, claim: Claim) -> None:
        """Add a version to a case. It may say more than the others did, or tell of something graver."""
        if claim.id in case.claim_ids or len(case.claim_ids) >= MOST_VERSIONS:
            return
        case.claim_ids.append(claim.id)
        if not case.trials and self.gravity(claim.predicate) > self.gravity(case.crime):
            case.crime = claim.predicate
        matter = self.matter(case) or claim
        case.summary = minds.word(self._world, msgspec.structs.replace(matter, subject_name=realm.SOMEONE))
        label_culprit(self._world, case, claim)
        self.keep_fresh(case)
        self.save(case)

    def keep_fresh(self, case: Case) -> None:
        """Keep its claims and traces, and people's memory of where they were, for some time yet."""
        until = (self._world.clock.tick // TICKS_PER_DAY + 2) * TICKS_PER_DAY
        for claim in self.versions(case):
            minds.keep_fresh(self._world, claim, until)
        if matter := self.matter(case):
            self._world.resource(minds.Trails).keep(*span_of(matter), until)

    def move(self, case: Case, stage: Stage) -> None:
        case.stage = stage
        case.changed_at = self._world.clock.tick
        case.idle_hours = 0
        if stage is not Stage.OPEN:
            case.leads = []
            case.officer_id = ""
        self.save(case)
        if stage not in (Stage.OPEN, Stage.WANTED):
            announce(self._world, case, stage.value)

    def entity_of(self, case: Case) -> Entity:
        return self._world.entities[f"{PREFIX}{case.number}"]

    def save(self, case: Case) -> None:
        self.entity_of(case).mark(Case)


def span_of(claim: Claim) -> tuple[int, int]:
    """The first and last tick at which a deed may have been done. With no time given, it is the hour before."""
    if claim.dated:
        return claim.first, claim.last
    return max(0, claim.tick - minds.LATELY), claim.tick
