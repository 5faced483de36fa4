"""The buttons for everyday commands. Each is offered by what can be seen, and the command may still refuse."""

from collections.abc import Iterator

from maid_server import realm, rules
from maid_server.engine import Entity, World
from maid_server.minds import KnowledgeManager
from maid_server.story.journal import journal_of
from maid_server.story.quests.view import QUOTED_COMMAND
from maid_server.view import Button

_NEXT_FOR_LID = {realm.Door.LOCKED: "unlock", realm.Door.CLOSED: "open", realm.Door.OPEN: "close"}


def everyday_actions(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Button]:
    if target.has(realm.RoomComponent):
        return _for_room(player, target)
    if not target.has(realm.ItemComponent):
        return _for_body(world, player, target, handle)
    if target.peek(realm.HeldComponent).holder_id == player.id:
        return _for_carried(world, target, handle)
    return _for_lying(target, handle)


def rarer_actions(world: World, player: Entity, body: Entity, handle: str) -> Iterator[Button]:
    """These come after other features' buttons. The page puts the end of a long menu under `More`."""
    if not body.has(realm.PositionComponent):
        return
    yield Button("Look", f"look {handle}")
    if realm.things_in(world, player):
        yield Button("Give…", f"give {{item}} to {handle}")
    yield Button("Follow", f"follow {handle}")
    if _is_known_player(player, body):
        return
    if KnowledgeManager.has_mind(body) and realm.is_awake(body):
        yield Button("Say something…", f"talk {handle} ")
        yield Button("Confront with…", f"confront {handle} about {{entry}}")
        yield Button("Compare stories", f"compare {handle}")
    if KnowledgeManager.has_mind(body):
        yield Button("Search their pockets", f"search {handle}")
    yield Button("Size up", f"consider {handle}")
    yield Button("Attack", f"attack {handle}")


def _is_known_player(viewer: Entity, body: Entity) -> bool:
    """Every figure gets a villager's buttons, so that they do not tell who is under the hood."""
    return realm.is_player(body) and realm.appearance(viewer, body).recognised


def _for_room(player: Entity, room: Entity) -> Iterator[Button]:
    if player.has(realm.FightingComponent):
        yield Button("Flee", "flee")
    yield Button("Look", "look")
    yield Button("Look for clues", "investigate")
    if realm.FOOD in room.tags and not realm.is_dark_for(player):
        yield Button("Eat a meal", "eat")
    health = player.peek(realm.HealthComponent)
    if health.current < health.maximum:
        yield Button("Rest", "rest")
    yield Button("Find…", "find {name}")
    yield Button("Journal", "journal")
    yield Button("Hint", "hint")
    yield Button("Help", "help")


def _for_body(world: World, player: Entity, body: Entity, handle: str) -> Iterator[Button]:
    if not realm.is_awake(body):
        yield Button("Wake", f"wake {handle}")
        return
    if _is_known_player(player, body):
        yield Button("Say something…", "say ")
    elif KnowledgeManager.has_mind(body):
        yield Button("Talk", f"talk {handle}")
        yield Button("Ask for news", f"ask {handle} about news")
        yield Button("Ask about…", f"ask {handle} about {{topic}}")
    if KnowledgeManager.has_mind(body) and len(journal_of(world, player.id)) > 0:
        yield Button("Pass on a story…", f"tell {handle} entry {{entry}}")
    if body.has(realm.ShopComponent) and realm.appearance(player, body).recognised:
        yield Button("Buy…", f"list {handle}")


def _for_lying(item: Entity, handle: str) -> Iterator[Button]:
    facts = item.peek(realm.ItemComponent)
    yield Button("Look", f"look {handle}")
    if not facts.fixed:
        yield Button("Take", f"get {handle}")
    yield from _for_prop(item, handle)
    if facts.capacity and not realm.is_shut(item):
        yield Button("Take all from it", f"get all from {handle}")
        yield Button("Put in it…", f"put {{item}} in {handle}")


def _for_carried(world: World, item: Entity, handle: str) -> Iterator[Button]:
    facts = item.peek(realm.ItemComponent)
    yield Button("Look", f"look {handle}")
    if item.peek(realm.HeldComponent).worn:
        yield Button("Stop using", f"remove {handle}")
    elif facts.damage:
        yield Button("Wield", f"wield {handle}")
    elif facts.slot:
        yield Button("Wear", f"wear {handle}")
    if facts.food:
        yield Button("Eat", f"eat {handle}")
    yield from _for_prop(item, handle)
    for verb in QUOTED_COMMAND.findall(item.peek(realm.DescriptionComponent).long_desc):
        if realm.command_cue(verb) in world.resource(rules.Reactions).listeners:
            yield Button(verb.capitalize(), f"{verb} {handle}")
    yield Button("Show to…", f"show {handle} to {{person}}")
    yield Button("Give to…", f"give {handle} to {{person}}")
    yield Button("Sell", f"sell {handle}")
    yield Button("Drop", f"drop {handle}")


def _for_prop(item: Entity, handle: str) -> Iterator[Button]:
    facts = item.peek(realm.ItemComponent)
    if lid := item.try_peek(realm.LidComponent):
        verb = _NEXT_FOR_LID[lid.state]
        yield Button(verb.capitalize(), f"{verb} {handle}")
    light = item.try_peek(realm.LightComponent)
    if light and not light.burning:
        yield Button("Light", f"light {handle}")
    elif light and not facts.fixed:
        yield Button("Put out", f"douse {handle}")
    if item.has(realm.DrinkComponent):
        yield Button("Drink", f"drink {handle}")
