"""What rules can ask about the law, and what they can do with it. Sentences are made of these effects."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import AnyCase
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal
from maid_server.engine.text import counted
from maid_server.rules import SELF, Condition, Effect, PersonTest, Pick, Scope, Who, within
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.law import custody, offices, people
from maid_server.story.law.cases import Case, Docket, Stage, Trial
from maid_server.story.law.court.motives import USUAL_HOURS, Motive, give_motive
from maid_server.story.law.court.thanks import take_side
from maid_server.story.law.specs import has_law, law_of
from maid_server.story.law.watch import charges, reporting

ACCUSED: Final = "accused"
WHOM = Field(default="", description="Whom. Unset: the accused, in a sentence; or else the player, or the owner.")
Hours = Annotated[float, Field(gt=0, le=24 * 28)]


class InCase(PersonTest):
    case: Pick = Field(description="This person has a part in a case. It picks from the watch's book, newest first.")
    part: Annotated[Literal["accused", "victim", "accuser", "witness"], AnyCase] = Field(
        default="accused", alias="as", description="Which part."
    )
    stage: Annotated[Stage, AnyCase] | None = Field(
        default=None, description="open, wanted, arrested, convicted, acquitted or dropped. Unset: the first three."
    )
    crime: str = Field(default="", description="The predicate of the crime. Unset: any.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        cases = [case for case in reversed(scope.world.resource(Docket).all()) if self._fits(case)]
        return dict.fromkeys(person_id for case in cases for person_id in self._players_of_the_part(case))

    def _fits(self, case: Case) -> bool:
        at_that_stage = case.stage is self.stage if self.stage else case.is_live
        return at_that_stage and self.crime in ("", case.crime)

    def _players_of_the_part(self, case: Case) -> list[str]:
        if self.part == "witness":
            return case.witnesses
        return [{"accused": case.accused_id, "victim": case.victim_id, "accuser": case.accuser_id}[self.part]]


class InCustody(PersonTest):
    in_custody: Pick = Field(description="This person is under arrest, or serving a sentence.")
    in_dock: bool = Field(default=False, description="Whether their hearing must have been called.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        held = scope.world.having(custody.CustodyComponent)
        in_dock = [each for each in held if held[each].peek(custody.CustodyComponent).hold is custody.Hold.DOCK]
        return sorted(in_dock if self.in_dock else held)


class HoldsOffice(PersonTest):
    office: Pick = Field(description="This person holds the magistrate's office.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        holder = offices.office_holder(scope.world)
        return [holder.id] if holder else []

    def explain(self, scope: Scope) -> str:
        holder = offices.office_holder(scope.world)
        return f"{realm.own_name(holder) if holder else 'nobody'} holds the office"


class Convictions(Condition):
    convictions: Who = Field(description="This person has been convicted so often. In a sentence: before this time.")
    at_least: int | None = Field(default=None, ge=0, description="With neither bound: 1.")
    at_most: int | None = Field(default=None, ge=0, description="0 is a clean record.")

    def holds(self, scope: Scope) -> bool:
        at_least = self.at_least
        if at_least is None and self.at_most is None:
            at_least = 1
        return within(self._count(scope), at_least, self.at_most)

    def explain(self, scope: Scope) -> str:
        return f"{scope.name(self.convictions)} has {counted(self._count(scope), 'conviction')}"

    def _count(self, scope: Scope) -> int:
        person = scope.find(self.convictions)
        return person.peek_or_blank(people.RecordComponent).convictions if person else 0


def _case_of(scope: Scope) -> Case | None:
    entity = scope.world.entities.get(scope.roles.get("case", ""))
    return entity.try_get(Case) if entity else None


def _trial_of(scope: Scope) -> Trial:
    """Outside a sentence, one that nothing keeps."""
    case = _case_of(scope)
    return case.trials[-1] if case and case.trials else Trial("", "", 0)


def _punished(scope: Scope, name: str) -> Entity:
    if not has_law(scope.world):
        raise Refusal("this world has no `law` section")
    person = scope.require(name or scope.roles.get(ACCUSED, ""))
    if realm.room_id_of(person) is None:
        raise Refusal(f"{realm.own_name(person)} is not in the world")
    return person


def _serve(scope: Scope, name: str, hold: custody.Hold, hours: float, where: str) -> None:
    person = _punished(scope, name)
    trial = _trial_of(scope)
    hours *= trial.leniency
    if realm.is_player(person):
        hours = min(hours * custody.PLAYERS_SHARE, custody.LONGEST_FOR_A_PLAYER / TICKS_PER_HOUR)
    custody.add_term(scope.world, person, hold, hours)
    trial.sentence.append(f"{_in_words(hours)} {where}")


def _in_words(hours: float) -> str:
    if hours >= 48:
        return counted(round(hours / 24), "day")
    if hours >= 2:
        return counted(round(hours), "hour")
    return "an hour" if hours > 0.75 else "half an hour"


class Fine(Effect):
    fine: int = Field(ge=1, le=1_000_000, description="Takes coin, as far as they have it, by the reeve's scale.")
    who: Who = WHOM

    def apply(self, scope: Scope) -> None:
        person = _punished(scope, self.who)
        trial = _trial_of(scope)
        coins = min(offices.fine_of(scope.world, self.fine * trial.leniency, person), realm.coins_of(person))
        if coins:
            realm.spend(person, coins)
            trial.fine_paid += coins
            trial.sentence.append(f"a fine of {counted(coins, 'coin')}")


class Restitution(Effect):
    restitution: int = Field(
        ge=0, le=1_000_000, description="In a sentence, the victim gets back their goods, or else this much coin."
    )

    def apply(self, scope: Scope) -> None:
        case = _case_of(scope)
        victim = scope.world.entities.get(case.victim_id) if case else None
        if case is None or victim is None:
            return
        person = _punished(scope, "")
        clauses = _trial_of(scope).sentence
        if goods := charges.return_exhibits(scope.world, case):
            clauses.append(f"{realm.the(goods[0])} given back to {realm.own_name(victim)}")
        elif coins := min(self.restitution, realm.coins_of(person)):
            realm.pay(person, victim, coins)
            clauses.append(f"{counted(coins, 'coin')} to {realm.own_name(victim)}")


class Stocks(Effect):
    stocks: Hours = Field(description="Game hours in the stocks. A player serves a sixth, and never over 140 seconds.")
    who: Who = WHOM

    def apply(self, scope: Scope) -> None:
        _serve(scope, self.who, custody.Hold.STOCKS, self.stocks, "in the stocks")


class Gaol(Effect):
    gaol: Hours = Field(description="Game hours in gaol, shortened for a player as the stocks are.")
    who: Who = WHOM

    def apply(self, scope: Scope) -> None:
        _serve(scope, self.who, custody.Hold.GAOL, self.gaol, "behind bars")


class Banish(Effect):
    banish: float = Field(gt=0, le=28, description="Game days that an NPC is out of the world. A player goes to gaol.")
    who: Who = WHOM

    def apply(self, scope: Scope) -> None:
        if realm.is_player(_punished(scope, self.who)):
            _serve(scope, self.who, custody.Hold.GAOL, 24 * self.banish, "behind bars")
        else:
            _serve(scope, self.who, custody.Hold.BANISHED, 24 * self.banish, "of banishment")


class Depose(Effect):
    depose: Who = Field(description="If this person holds the magistrate's office, they lose it.")

    def apply(self, scope: Scope) -> None:
        if offices.dismiss(scope.world, scope.require(self.depose), scope.source):
            _trial_of(scope).sentence.append(f"the loss of the {law_of(scope.world).office}'s office")


class Appoint(Effect):
    appoint: Who = Field(description="This person takes the magistrate's office.")

    def apply(self, scope: Scope) -> None:
        offices.appoint(scope.world, scope.require(self.appoint), scope.source)


class Swear(Effect):
    swear: Annotated[Motive, AnyCase] = Field(
        description="What an NPC will do in court: `shield` with a false alibi, `blame`, keep `silence`, or `confess`."
    )
    about: Who = Field(default=SELF, description="Whenever this person is accused.")
    who: Who = Field(default=SELF, description="Which NPC.")
    hours: Hours = Field(default=USUAL_HOURS, description="For how many game hours.")
    found_by: Who | None = Field(default=None, description="A player to whom it has confessed, whom the court thanks.")

    def apply(self, scope: Scope) -> None:
        npc = scope.require(self.who)
        if self.found_by:
            player = scope.require(self.found_by)
            for deed in confessed_deeds(scope.world, player, npc):
                take_side(scope.world, player, npc.id, deed, is_against=True)
        give_motive(scope.world, npc, self.swear, scope.id_of(self.about), scope.source, self.hours)
        if self.swear is Motive.CONFESS:
            reporting.go_and_confess(scope.world, npc)


class ReportCrime(Effect):
    report: Who = Field(description="An NPC goes and tells the watch the worst that it believes of this person.")
    who: Who = Field(default=SELF, description="Which NPC. It tells a secret too.")
    found_by: Who | None = Field(default=None, description="A player whom the court thanks, if it convicts.")

    def apply(self, scope: Scope) -> None:
        world = scope.world
        npc = scope.require(self.who)
        knowledge = world.resource(minds.KnowledgeManager)
        if not has_law(world) or not minds.is_npc_with_mind(npc):
            return
        known = knowledge.mind(npc.id).about(scope.id_of(self.report))
        crimes = [each for each in known if each.confidence >= minds.ACCEPTED and charges.is_crime(world, each.claim)]
        if worst := min(crimes, key=lambda belief: belief.claim.valence, default=None):
            knowledge.set_secret(npc.id, worst.claim, False)
            if self.found_by:
                take_side(world, scope.require(self.found_by), worst.claim.subject, worst.claim, is_against=True)
            reporting.go_and_report(world, npc, worst)
