"""Puts the browser's data into a world."""

from functools import partial

from maid_server import realm
from maid_server.commands import GmcpTable
from maid_server.engine import Role, Saving, World
from maid_server.story.browser import requests
from maid_server.story.browser.everyday import everyday_actions, rarer_actions
from maid_server.story.browser.living import villagers, watching
from maid_server.story.browser.living.rooms import Atlas
from maid_server.story.browser.living.stories import StoryFollower
from maid_server.story.browser.visits import VisitsComponent, note_visit
from maid_server.view import Panels


def install(world: World) -> None:
    world.register_component(VisitsComponent, "visits", Saving.SLICES)
    world.events.subscribe(realm.RoomEnterEvent, partial(note_visit, world), noticed_only=True)
    world.provide(Atlas(world))
    world.add_system(StoryFollower(world))

    panels = world.resource(Panels)
    panels.actions.insert(0, partial(everyday_actions, world))
    panels.actions.append(partial(rarer_actions, world))
    panels.for_villagers["Plan"] = partial(villagers.plan_rows, world)
    panels.for_villagers["Reasons"] = partial(villagers.reason_rows, world)
    panels.for_villagers["Beliefs"] = partial(villagers.belief_rows, world)
    panels.for_villagers["Ties"] = partial(villagers.tie_rows, world)

    table = world.resource(GmcpTable)
    table.add("Maid.Scene.Get", requests.send_scene, shape=requests.SceneRequest)
    table.add("Maid.Journal.Get", requests.send_journal, shape=requests.JournalRequest)
    table.add("Maid.Names.Get", requests.send_names)
    table.add("Maid.Map.Get", requests.send_map)
    table.add("Maid.Verbs.Get", requests.send_verbs)
    table.add("Maid.Living.Rooms.Get", watching.send_rooms, role=Role.BUILDER, shape=watching.RoomsRequest)
    table.add("Maid.Living.Watch.Get", watching.send_watch, role=Role.BUILDER, shape=watching.WatchRequest)
    table.add("Maid.Living.Find", watching.send_found, role=Role.BUILDER, shape=watching.FindRequest)
