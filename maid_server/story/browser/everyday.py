"""The buttons for everyday commands. Each is offered by what can be seen, and the command may still refuse."""

from collections.abc import Iterator

from maid_server import realm
from maid_server.engine import Entity, World
from maid_server.minds import KnowledgeManager
from maid_server.story.journal import journal_of
from maid_server.view import Action

_NEXT_FOR_LID = {realm.Door.LOCKED: "unlock", realm.Door.CLOSED: "open", realm.Door.OPEN: "close"}


def everyday_actions(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Action]:
    if target.has(realm.RoomComponent):
        return _for_room(player, target)
    if not target.has(realm.ItemComponent):
        return _for_body(world, player, target, handle)
    if target.peek(realm.HeldComponent).holder_id == player.id:
        return _for_carried(target, handle)
    return _for_lying(target, handle)


def rough_actions(player: Entity, target: Entity, handle: str) -> Iterator[Action]:
    """These come last in a menu, where they are not pressed by mistake."""
    if target.has(realm.PositionComponent) and not _is_known_player(player, target):
        if KnowledgeManager.has_mind(target):
            yield Action("Search", f"search {handle}")
        yield Action("Size up", f"consider {handle}")
        yield Action("Attack", f"attack {handle}")


def _is_known_player(viewer: Entity, body: Entity) -> bool:
    """Every figure gets a villager's buttons, so that they do not tell who is under the hood."""
    return realm.is_player(body) and realm.appearance(viewer, body).recognised


def _for_room(player: Entity, room: Entity) -> Iterator[Action]:
    if player.has(realm.FightingComponent):
        yield Action("Flee", "flee")
    yield Action("Look", "look")
    yield Action("Search", "investigate")
    if realm.FOOD in room.tags and not realm.is_dark_for(player):
        yield Action("Eat a meal", "eat")
    health = player.peek(realm.HealthComponent)
    if health.current < health.maximum:
        yield Action("Rest", "rest")
    yield Action("Journal", "journal")
    yield Action("Hint", "hint")
    yield Action("Help", "help")


def _for_body(world: World, player: Entity, body: Entity, handle: str) -> Iterator[Action]:
    yield Action("Look", f"look {handle}")
    if not realm.is_awake(body):
        yield Action("Wake", f"wake {handle}")
    elif KnowledgeManager.has_mind(body):
        yield from _conversation(world, player, body, handle)
    if body.has(realm.ShopComponent) and realm.appearance(player, body).recognised:
        yield Action("See the wares", f"list {handle}")
        yield Action("Buy…", "buy ")
    if realm.things_in(world, player):
        yield Action("Give…", f"give {{item}} to {handle}")
    yield Action("Follow", f"follow {handle}")


def _conversation(world: World, player: Entity, body: Entity, handle: str) -> Iterator[Action]:
    has_stories = len(journal_of(world, player.id)) > 0
    if _is_known_player(player, body):
        yield Action("Say something…", "say ")
    else:
        yield Action("Talk", f"talk {handle}")
        yield Action("Ask for news", f"ask {handle} about news")
        yield Action("Ask about…", f"ask {handle} about ")
        yield Action("Say something…", f"talk {handle} ")
    if has_stories:
        yield Action("Pass on a story…", f"tell {handle} entry {{entry}}")
    if has_stories and not _is_known_player(player, body):
        yield Action("Confront with…", f"confront {handle} about {{entry}}")
        yield Action("Compare stories", f"compare {handle}")


def _for_lying(item: Entity, handle: str) -> Iterator[Action]:
    facts = item.peek(realm.ItemComponent)
    yield Action("Look", f"look {handle}")
    if not facts.fixed:
        yield Action("Take", f"get {handle}")
    yield from _for_prop(item, handle)
    if facts.capacity and not realm.is_shut(item):
        yield Action("Take all from it", f"get all from {handle}")
        yield Action("Put in it…", f"put {{item}} in {handle}")


def _for_carried(item: Entity, handle: str) -> Iterator[Action]:
    facts = item.peek(realm.ItemComponent)
    yield Action("Look", f"look {handle}")
    if item.peek(realm.HeldComponent).worn:
        yield Action("Stop using", f"remove {handle}")
    elif facts.damage:
        yield Action("Wield", f"wield {handle}")
    elif facts.slot:
        yield Action("Wear", f"wear {handle}")
    if facts.food:
        yield Action("Eat", f"eat {handle}")
    yield from _for_prop(item, handle)
    yield Action("Show to…", f"show {handle} to {{person}}")
    yield Action("Give to…", f"give {handle} to {{person}}")
    yield Action("Sell", f"sell {handle}")
    yield Action("Drop", f"drop {handle}")


def _for_prop(item: Entity, handle: str) -> Iterator[Action]:
    facts = item.peek(realm.ItemComponent)
    if lid := item.try_peek(realm.LidComponent):
        verb = _NEXT_FOR_LID[lid.state]
        yield Action(verb.capitalize(), f"{verb} {handle}")
    light = item.try_peek(realm.LightComponent)
    if light and not light.burning:
        yield Action("Light", f"light {handle}")
    elif light and not facts.fixed:
        yield Action("Put out", f"douse {handle}")
    if item.has(realm.DrinkComponent):
        yield Action("Drink", f"drink {handle}")
