"""A life as play has changed it: saved state that lies over an NPC's definition.

The state says only what differs. `redefine` lays it over the entry and applies the result as any definition is
applied, and does so again whenever a builder changes the entry. What names something that is gone is passed over.
"""

from typing import Any, Final

import msgspec

from maid_server import realm
from maid_server.authoring import Content, Spec
from maid_server.autonomy import PAID, ActivityType
from maid_server.engine import Component, Entity, World
from maid_server.story.plots.events import ChangeKind

Entry = dict[str, Any]
"""An NPC's fields, as content has them."""

TRADE_FIELDS: Final = ("shop", "recipes", "wage")
"""What goes with a post to its holder, and not to a helper."""
OVER_OWN_HOURS: Final = 0.9
"""The priority of a new post's hours in a schedule."""


class Job(msgspec.Struct, frozen=True, omit_defaults=True):
    """Work other than an NPC's own. With every default, it is being out of work."""

    post: str = ""
    """The NPC entry whose workplace and working hours it has."""
    helper: bool = False
    """Whether it only lends a hand there, without the shop, the recipes or the wage."""
    title: str = ""
    """Unset: the post's, for its holder."""


class Change(msgspec.Struct, omit_defaults=True):
    """One turn in a life, with what is needed to take it back."""

    kind: ChangeKind
    tick: int
    text: str
    cause: str
    believer_id: str = ""
    """Whose belief brought it about."""
    claim_id: int | None = None
    story: tuple[str, ...] = ()
    """That claim's subject, predicate and object, which outlast it."""
    expires: int = 0
    """When that claim was to expire."""
    partner_id: str = ""
    """Whom it married, or parted from."""
    kin_before: str = ""
    home_before: str = ""
    job_before: Job | None = None
    settled: bool = False
    """It has been undone or overtaken, or is itself an undoing."""


class LifeComponent(Component):
    home: str = ""
    job: Job | None = None
    fields: Entry = {}
    """Any others that differ, such as a newcomer's `name`."""
    changes: list[Change] = []
    """The latest few, oldest first."""
    changed_ids: list[str] = []
    """Those whose lives this one's beliefs have changed."""


class LifeSpec(Spec):
    """Lives add no fields to an NPC."""


def life_of(npc: Entity) -> LifeComponent:
    """To change."""
    return npc.get_or_add(LifeComponent)


def job_of(npc: Entity) -> Job | None:
    """None while it has the work that content gave it."""
    return npc.peek_or_blank(LifeComponent).job


def own_home(world: World, npc: Entity) -> str:
    """The one that it had before play moved it."""
    entry = world.resource(Content).catalog.own("npcs", world.resource(Content).key_of(npc) or "")
    return str(life_of(npc).fields.get("home") or entry.get("home") or entry["room"])


def keep_life(world: World, npc: Entity, spec: LifeSpec) -> None:
    """Runs after a definition has been applied."""
    if npc.has(LifeComponent):
        redefine(world, npc)


def redefine(world: World, npc: Entity) -> None:
    content = world.resource(Content)
    key = content.key_of(npc)
    if key is None:
        return
    entry = dict(content.catalog.own("npcs", key))
    if life := npc.try_peek(LifeComponent):
        entry.update(life.fields)
        if life.home in world.having(realm.RoomComponent):
            _move(entry, life.home)
        if life.job is not None:
            _employ(world, key, entry, life.job)
    spec = content.catalog.forms["npcs"].model.model_validate(entry)
    for facet in content.schema.sections["npcs"].facets:
        if facet.define and facet.define is not keep_life:
            facet.define(world, npc, spec)
    if not npc.has(realm.ShopComponent):
        for old_stock in realm.wares_of(world, npc):
            realm.use_up(world, old_stock)
    npc.mark_lasting()


def _move(entry: Entry, home: str) -> None:
    entry["home"] = home
    entry["schedule"] = [_at(block, "home") if _is(block, {ActivityType.SLEEP}) else block for block in _day(entry)]


def _employ(world: World, key: str, entry: Entry, job: Job) -> None:
    catalog = world.resource(Content).catalog
    if job.post and not catalog.has("npcs", job.post):
        return
    for field in TRADE_FIELDS:
        entry.pop(field, None)
    if job.post:
        _take_post(entry, catalog.own("npcs", job.post), job)
    else:
        _idle(entry, realm.start_room_id(world))
    if job.title and not job.helper:  # one who only stands in still answers to their own trade
        own_trade = realm.words_of(_title_of(world, Job(post=key)))[-1:]
        entry["keywords"] = [*entry.get("keywords", ()), *own_trade]
    entry["archetype"] = None  # or its old trade would be its title
    entry["title"] = job.title or _title_of(world, job)


def _take_post(entry: Entry, post: Entry, job: Job) -> None:
    entry["workplace"] = post.get("workplace") or post["room"]
    if not job.helper:
        entry.update({field: post[field] for field in TRADE_FIELDS if field in post})
    hours = [block for block in _day(post) if _is(block, PAID)]
    if job.helper:
        hours = [{**block, "activity": "work", "doing": [], "route": []} for block in hours]
    bedtime = [_at(block, "home") for block in _day(post) if _is(block, {ActivityType.SLEEP})]
    leisure = [block for block in _day(entry) if not _is(block, {*PAID, ActivityType.SLEEP})]
    entry["schedule"] = [{**block, "priority": OVER_OWN_HOURS} for block in hours + bedtime] + leisure


def _idle(entry: Entry, haunt: str) -> None:
    """Its working hours are spent hanging about."""
    loafing = {"activity": "socialize", "location": haunt, "doing": [], "route": []}
    entry["workplace"] = haunt
    entry["schedule"] = [{**block, **loafing} if _is(block, PAID) else block for block in _day(entry)]


def _title_of(world: World, job: Job) -> str:
    content = world.resource(Content)
    post = content.spec("npcs", job.post, realm.NpcSpec)
    if post is None or job.helper:
        return ""
    trade = content.table("archetypes", realm.ArchetypeSpec).get(post.archetype or "")
    if post.title or trade is None or not trade.display_name:
        return post.title
    return f"the {trade.display_name.lower()}"


def _day(entry: Entry) -> list[Entry]:
    return list(entry.get("schedule") or ())


def _is(block: Entry, activities: set[ActivityType]) -> bool:
    return block["activity"].lower() in activities


def _at(block: Entry, location: str) -> Entry:
    return {**block, "location": location, "doing": []}
