"""The `language` section of content: the words that a world adds to the built-in English, which has the same shape."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, Field

from maid_server.authoring import AnyCase, Concern, Content, Spec
from maid_server.engine import World
from maid_server.engine.text import did_you_mean, listing
from maid_server.minds import KnowledgeManager
from maid_server.story.reading.acts import Intent

SLOTS = ("subject", "object", "other", "both", "person", "thing", "place", "any", "money", "relative", "unknown")
MOST_CHOICES = 12


def _well_formed(phrasing: str) -> str:
    for opener, closer in ("()", "[]", "{}", "<>"):
        if phrasing.count(opener) != phrasing.count(closer):
            raise ValueError(f"has a '{opener}' or '{closer}' without its partner")
    for slot in re.findall(r"\{(.*?)\}", phrasing):
        if slot not in SLOTS:
            raise ValueError(f"has no slot {{{slot}}}; the slots are {listing(SLOTS)}")
    if phrasing.count("[") + phrasing.count("...") > MOST_CHOICES:
        raise ValueError(f"has more than {MOST_CHOICES} optional parts; split it up")
    if not re.search(r"\w", re.sub(r"\{.*?\}", "", phrasing)):
        raise ValueError("needs at least one word")
    return phrasing


Word = Annotated[str, AnyCase, Field(min_length=1, max_length=60)]
Phrasings = tuple[Annotated[str, AnyCase, Field(max_length=300), AfterValidator(_well_formed)], ...]


class DeedWordsSpec(Spec):
    say: Phrasings = Field(default=(), description="More ways to say it: `ripped off`, `picked {object} 's pocket`.")
    deny: Phrasings = Field(default=(), description="Ways to deny it that have no `not`: `paid {object} back`.")
    of_beasts: Phrasings = Field(default=(), description="Ways to say it only of a monster or an animal.")
    nouns: tuple[Word, ...] = Field(default=(), description="Words by which a question may point at it: `theft`.")
    akin: tuple[str, ...] = Field(default=(), description="Predicates that answer a question about it, failing it.")
    mutual: bool = Field(default=False, description="Whether a question may name its two people either way round.")


class TalkedOfSpec(Spec):
    name: str = Field(min_length=1, max_length=120, description="As it stands in a sentence: `the dragon`.")
    kind: Annotated[Literal["person", "thing", "place"], AnyCase] = Field(
        default="thing", description="What it is. Any creature is a `person`."
    )
    keywords: tuple[Word, ...] = Field(default=(), description="What else players may call it.")


class LanguageSpec(Spec):
    talked_of: tuple[TalkedOfSpec, ...] = Field(default=(), description="What exists only in talk.")
    spellings: dict[Word, Word] = Field(default={}, description="What is typed, and what it stands for: `aye: yes`.")
    forms: dict[Word, tuple[Word, ...]] = Field(default={}, description="A word's irregular forms: `smite: [smote]`.")
    kin: dict[Word, tuple[Word, ...]] = Field(default={}, description="A word for kin: `goodwife: [wife]`.")
    alike: tuple[tuple[Word, ...], ...] = Field(default=(), description="Groups of words for one name: `[inn, pub]`.")
    same: dict[str, Phrasings] = Field(
        default={}, description='Phrasings that are read as a simpler one. Those under `""` are passed over.'
    )
    lists: dict[str, tuple[Word, ...]] = Field(
        default={}, description="More for a list, or a new one: `money: [groat]`."
    )
    openings: dict[Literal["plain", "denying"], Phrasings] = Field(default={}, description="What may open a claim.")
    deeds: dict[str, DeedWordsSpec] = Field(default={}, description="More words for each predicate, by its id.")
    cues: dict[str, Phrasings] = Field(default={}, description="More for a cue, such as `idiom` or `scorn`.")
    asks: dict[Intent, Phrasings] = Field(default={}, description="More ways to ask for something, by what it is.")
    hints: dict[Intent, Phrasings] = Field(default={}, description="The same, for when nothing else fits the line.")


@cache
def english() -> LanguageSpec:
    """The built-in words. They are read when the first line is, so that a world starts without them."""
    fields: dict[str, Any] = {}
    for path in sorted(Path(__file__).with_name("english").glob("*.yaml")):
        fields |= yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return LanguageSpec.model_validate(fields)


def language_of(world: World) -> LanguageSpec:
    return world.resource(Content).single("language", LanguageSpec)


def check_language(world: World) -> Iterator[Concern]:
    own = language_of(world)
    predicates = world.resource(KnowledgeManager).predicates
    for key, words in own.deeds.items():
        for predicate in (key, *words.akin):
            if predicate not in predicates:
                yield Concern("language", "", f"'{predicate}' is not a predicate.{did_you_mean(predicate, predicates)}")
    for cue in own.cues:
        if cue not in english().cues:
            yield Concern("language", "", f"there is no cue '{cue}'.{did_you_mean(cue, english().cues)}")
    for name in dict.fromkeys(re.findall(r"<(\w+)>", own.model_dump_json())):
        if name not in own.lists and name not in english().lists:
            yield Concern("language", "", f"there is no list <{name}>.{did_you_mean(name, english().lists)}")
