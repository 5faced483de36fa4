"""A story's parts may be plain text, so a slip in one is no error. `maid check` warns of those that look like one."""

from collections.abc import Iterator
from typing import Any

from maid_server.authoring import Concern, Content
from maid_server.engine import World, template_id_of
from maid_server.engine.text import did_you_mean
from maid_server.minds.content import KnowledgeSpec
from maid_server.minds.vocabulary.beliefs import PARTS, NewsSpec, StorySpec
from maid_server.realm import SOMEONE
from maid_server.rules import HERE, PLAYER, SELF, Survey, Use

MOST_SUGGESTIONS = 200
"""Each one compares a word with every id."""


def check_stories(world: World) -> Iterator[Concern]:
    content = world.resource(Content)
    survey = world.resource(Survey)
    asked = survey.uses_of(StorySpec)
    made = survey.uses_of(NewsSpec)
    if not asked and not made:
        return
    taught = [*content.table("knowledge", KnowledgeSpec).values(), *(use.part for use in made)]
    predicates = {*content.catalog.keys("predicates"), *(dict(story)["predicate"] for story in taught)}
    texts = {dict(story)[part] for story in taught for part in ("subject", "object", "other")}
    ids = {key for section in ("npcs", "items", "rooms") for key in content.catalog.keys(section)}
    for use in asked:
        predicate = use.part.predicate
        if predicate and predicate not in predicates:
            yield use.concern(f"'{predicate}' is no predicate.{did_you_mean(predicate, predicates)}")
        for name in _strange_names(use, ids):
            if name not in texts:
                yield use.concern(f"'{name}' is no role or id.{did_you_mean(name, [*_roles(use), *ids])}")
    for news in made[:MOST_SUGGESTIONS]:
        for name in _strange_names(news, ids):
            if hint := did_you_mean(name, [*_roles(news), *ids]):
                yield news.concern(f"'{name}' is no role or id, so it is taken as plain text.{hint}")


def _roles(use: Use[Any]) -> list[str]:
    return [SELF, PLAYER, HERE, SOMEONE, *use.script.local_names()]


def _strange_names(use: Use[Any], ids: set[str]) -> Iterator[str]:
    """The parts of a story that are one word, and name nothing."""
    for part in PARTS:
        name = getattr(use.part, part, "") or ""
        if name and " " not in name and name not in _roles(use) and template_id_of(name) not in ids:
            yield name
