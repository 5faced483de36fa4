"""The content that the law is made of: one `law` section, and the `crimes`."""

from collections.abc import Iterator, Mapping
from typing import Final, Self

from pydantic import Field, model_validator

from maid_server import minds, realm
from maid_server.authoring import Concern, Content, Hour, Spec
from maid_server.engine import World
from maid_server.engine.text import did_you_mean, listing
from maid_server.rules import Condition, Effect, Scripted

SECTION: Final = "law"


class LawSpec(Spec):
    """With none of these fields, a world has no law."""

    magistrate: realm.NpcId = Field(default="", description="Who hears cases, and holds the office to begin with.")
    court: realm.RoomId = Field(default="", description="Where they are heard.")
    gaol: realm.RoomId = Field(default="", description="Where the accused wait, and gaol is served.")
    stocks: realm.RoomId | None = Field(default=None, description="Where the stocks stand. Unset: the court.")
    sittings: tuple[Hour, ...] = Field(default=(10, 16), min_length=1, description="The hours of villagers' hearings.")
    deputies: tuple[realm.NpcId, ...] = Field(
        default=(), description="Who sits when the magistrate cannot. After them: the best-off villager."
    )
    office: str = Field(default="reeve", min_length=1, description="What the magistrate's office is called.")

    @model_validator(mode="after")
    def _all_or_nothing(self) -> Self:
        missing = [f"'{name}'" for name in ("magistrate", "court", "gaol") if not getattr(self, name)]
        if missing and self.model_fields_set:
            raise ValueError(f"needs {listing(missing)}")
        return self


class SentenceSpec(Scripted):
    binds = ("accused", "victim", "case")

    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="When it is passed.")
    do: tuple[Effect, ...] = Field(
        min_length=1, description="What is done. `self` is the magistrate; the other roles are `accused` and `victim`."
    )


class CrimeSpec(Spec):
    predicate: str = Field(description="The deed that is a crime.")
    name: str = Field(min_length=1, description="As it stands after 'guilty of': `theft`.")
    settle: int | None = Field(
        default=None, ge=1, le=1_000_000, description="For a petty crime, what a player may `pay` to avoid a hearing."
    )
    includes: tuple[str, ...] = Field(default=(), description="Lesser crimes that are tried as part of it.")
    sentences: tuple[SentenceSpec, ...] = Field(min_length=1, description="The first whose conditions hold is passed.")


def has_law(world: World) -> bool:
    return bool(law_of(world).court)


def law_of(world: World) -> LawSpec:
    """Ask `has_law` first."""
    return world.resource(Content).single(SECTION, LawSpec)


def crimes_of(world: World) -> Mapping[str, CrimeSpec]:
    """By predicate."""
    return world.resource(Content).table("crimes", CrimeSpec)


def check_law(world: World) -> Iterator[Concern]:
    predicates = world.resource(minds.KnowledgeManager).predicates
    for predicate in crimes_of(world):
        if predicate not in predicates:
            advice = did_you_mean(predicate, predicates)
            yield Concern("crimes", predicate, f"no predicate '{predicate}' is declared, so nobody can do it.{advice}")
        elif predicates[predicate].valence >= 0:
            yield Concern("crimes", predicate, f"'{predicate}' needs a valence below 0, or nobody will report it")
    if not has_law(world):
        return
    law = law_of(world)
    magistrate = world.entities.get(law.magistrate) or world.entities.get(f"{law.magistrate}#1")
    if magistrate is None or not minds.KnowledgeManager.has_mind(magistrate):
        yield Concern(SECTION, "", f"the magistrate, '{law.magistrate}', has no mind, so another will always sit")
    if law.gaol != law.court and world.resource(realm.Paths).route(law.gaol, law.court) is None:
        yield Concern(SECTION, "", f"there is no way from the gaol, '{law.gaol}', to the court, '{law.court}'")
