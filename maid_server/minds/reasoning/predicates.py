"""Predicates: what each kind of news means, and how it is said."""

import re
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field

from maid_server.authoring import AnyCase, Share, Spec

# The predicates that the rules of perception themselves speak of.
IS_REALLY: Final = "is_really"
HAS_TRAITS: Final = "has_traits"
WAS_AT: Final = "was_at"
KILLED: Final = "defeated"
DIED: Final = "died"
LEFT_FOR_DEAD: Final = "left_for_dead"
COLLAPSED: Final = "collapsed"
DEATHS: Final = (KILLED, DIED)
FALLS: Final = (*DEATHS, LEFT_FOR_DEAD, COLLAPSED)
"""Each is an event of its own, with a body to show for it."""

SLOT: Final = re.compile(r"\{(\w*)\}")
SLOTS: Final = ("subject", "object", "other", "is", "was", "has", "does", "s")


def _known_slots(template: str) -> str:
    for slot in SLOT.findall(template):
        if slot not in SLOTS:
            raise ValueError(f"has no slot {{{slot}}}; the slots are {', '.join(SLOTS)}")
    return template


Template = Annotated[str, AfterValidator(_known_slots)]


class MeaningSpec(Spec):
    """How a deed is told and judged."""

    says: Template = Field(
        default="",
        description="Its wording: `{subject} stole {object}[ from {other}]`. A bracket with an empty slot is left out. "
        "`{is}`, `{was}`, `{has}`, `{does}` and `{s}` agree with the subject. Unset: made from its id.",
    )
    denies: Template = Field(default="", description="The wording of its denial.")
    importance: Share = Field(default=0.5, description="How soon it is told and how long kept. Over 0.7: memorable.")
    valence: float = Field(default=0, ge=-1, le=1, description="Below 0 it earns infamy, above 0 fame.")


class PredicateSpec(MeaningSpec):
    """One kind of claim. With every default, it is middling news that never expires."""

    predicate_id: str = Field(description="Its id.")
    on_monster: MeaningSpec | None = Field(default=None, description="Its meaning when the object is a monster.")
    phrases: tuple[str, ...] = Field(
        default=(), description="What a player may type between subject and object. With none, players cannot claim it."
    )
    denials: tuple[str, ...] = Field(default=(), description="What a player may type to deny it.")
    object: Annotated[Literal["person", "thing", "place", "any", "none"], AnyCase] = Field(
        default="any", description="What its object is."
    )
    other_word: str = Field(default="", description="The word that brings in a third party, such as `from`.")
    victim: Annotated[Literal["object", "other", "nobody"], AnyCase] = Field(
        default="nobody", description="Whom it is done to, for good or ill. They feel it most, and deny a false claim."
    )
    ttl_seconds: float | None = Field(default=None, gt=0, le=1e12, description="How long it is news. Unset: for ever.")
    exclusive: Annotated[Literal["object", "subject", "place", "no"], AnyCase] = Field(
        default="no",
        description="`object`: only one can have done it to that object. `subject`: a subject has only one such "
        "object in a day. `place`: it is an alibi.",
    )
    visible: bool = Field(default=False, description="Whoever was there would have seen it, and so can deny it.")
    whereabouts: bool = Field(default=False, description="It is true if the subject was in the place.")
    traces: str = Field(default="", description="What someone who looks finds, if it happened.")
    trace_seconds: float = Field(default=1800, gt=0, le=1e12, description="How long the traces last.")
    goods: bool = Field(default=False, description="The object is evidence, when found on the subject.")
    any_theft: bool = Field(default=False, description="It is true if the subject stole anything from the object.")
    object_knows: bool = Field(default=False, description="Whoever it is done to or with cannot fail to know of it.")
    behind_the_back: bool = Field(default=False, description="Its victim would not know, and so cannot deny it.")
    mutual: bool = Field(default=False, description="It means the same with subject and object changed round.")
    violent: bool = Field(default=False, description="It makes people afraid of the subject.")
    alarm: bool = Field(default=False, description="It warns of danger.")
    routine: bool = Field(default=False, description="A repeat replaces the last, and only a few in a crowd notice.")


UNDECLARED: Final = PredicateSpec.model_construct(predicate_id="")
