"""A village with a law, in which everybody stays at their work unless the law moves them."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR
from maid_server.story import law
from tests.support.auditor import AuditedGame
from tests.support.game import Game
from tests.support.village import npc

WAYS = {"north": "hall", "east": "gate", "south": "inn", "west": "lane", "up": "chapel"}
ROOMS = [
    {"room_id": "green", "name": "The Green", "exits": WAYS},
    {"room_id": "hall", "name": "The Hall", "exits": {"south": "green"}},
    {"room_id": "chapel", "name": "The Chapel", "exits": {"down": "green"}},
    {"room_id": "gate", "name": "The Gate", "exits": {"west": "green", "north": "cell"}},
    {"room_id": "cell", "name": "The Cell", "exits": {"south": "gate"}},
    {"room_id": "inn", "name": "The Inn", "exits": {"north": "green"}},
    {
        "room_id": "lane",
        "name": "The Lane",
        "exits": {"east": "green", "north": "hut", "south": "barn", "west": "field"},
    },
    {"room_id": "hut", "name": "The Hut", "exits": {"south": "lane"}},
    {"room_id": "barn", "name": "The Barn", "exits": {"north": "lane"}},
    {"room_id": "field", "name": "The Field", "exits": {"east": "lane", "down": "cave"}},
    {"room_id": "cave", "name": "The Cave", "tags": ["hidden"], "exits": {"up": "field"}},
]
ITEMS = [
    {"item_id": "thimble", "name": "a thimble", "value": 5},
    {"item_id": "hood", "name": "a hood", "room": "cave", "slot": "head", "disguise": "a hooded figure"},
]
HOUR = TICKS_PER_HOUR


def villager(npc_id, room, traits, **fields):
    return npc(npc_id, room, all_day="work", traits=traits, gossip_tendency=0, **fields)


def people():
    return [
        villager("avery", "hall", ["a chain", "a paunch"], coins=70, voice="posh"),
        villager("elwy", "chapel", ["a stoop", "a collar"], coins=30, tags=["pious"]),
        villager("hale", "gate", ["a scar", "a helmet"], tags=["guard", "dutiful"], health=45, damage=7),
        villager("agnes", "hut", ["a shawl", "a squint"], carries={"thimble": 1}, coins=20),
        villager("wat", "field", ["red hair", "clogs"], coins=20),
        villager("maud", "inn", ["an apron", "a wart"]),
        villager("tom", "inn", ["a beard", "a belly"]),
        villager("dickon", "barn", ["a limp", "a whip"]),
        villager("osk", "barn", ["a cough", "a cap"]),
    ]


def content(npcs=None, **sections):
    return {
        "world": {"plots": False, "start_room": "green", "start_coins": 60},
        "law": {
            "magistrate": "avery",
            "deputies": ["elwy"],
            "court": "green",
            "gaol": "cell",
            "sittings": list(range(24)),
        },
        "rooms": ROOMS,
        "items": ITEMS,
        "npcs": npcs or people(),
        "relationships": [{"from": "maud", "to": "tom", "friendliness": 50, "trust": 50, "mutual": True}],
        **sections,
    }


def write(folder, npcs=None, **sections):
    path = Path(folder, "assize.yaml")
    path.write_text(json.dumps({name: body for name, body in content(npcs, **sections).items() if body is not None}))
    return path


class Assize(Game):
    """It begins at eight in the morning. The court sits on every hour."""

    def __init__(self, npcs=None, seed=0, **sections):
        with TemporaryDirectory() as folder:
            super().__init__(write(folder, npcs, **sections), seed)
        self.knowledge = self.world.resource(minds.KnowledgeManager)
        self.docket = self.world.resource(law.Docket)
        self.case_events = self.record(law.CaseEvent)

    def stages(self, number=1):
        return [event.stage for event in self.case_events if event.case_id == number]

    def verdict(self, number=1, ticks=3 * HOUR):
        """Wait for a case's next trial, and for the court to rise."""
        before = len(case.trials) if (case := self.docket.get(number)) else 0
        self.until(lambda: (case := self.docket.get(number)) and len(case.trials) > before, ticks)
        self.tick(30)
        return self.docket.get(number).trials[-1]

    def hold_of(self, person_id):
        custody = law.custody_of(self[person_id])
        return custody and custody.hold

    def room_of(self, person_id):
        return realm.room_id_of(self[person_id])

    def theft(self, thief_id="wat", seen_by=()):
        """Somebody takes the thimble, as a claim only: the thimble stays where it is."""
        observation = self.world.resource(minds.KnowledgeObservationSystem)
        return observation.observe(thief_id, "stole", self.thimble.id, "hut", "agnes", list(seen_by))

    @property
    def thimble(self):
        return next(each for each in self.world.entities.values() if each.id.startswith("thimble"))

    def wait_for(self, player, words, ticks=3 * HOUR):
        """Tick until a player has been shown these words. Gives all that they were shown."""
        shown = ""
        for _ in range(ticks):
            shown += player.read() + "\n" * bool(player.screen.lines)
            if words in shown:
                return shown
            self.tick()
            shown += "\n" * bool(player.screen.lines)
        raise AssertionError(f"{words!r} was never shown in:\n{shown}")


class AuditedAssize(Assize, AuditedGame):
    pass


def dickon_steals_unseen(game):
    autonomy.send(game.world, game["dickon"], "rest", "hut", stay_minutes=15)
    game.until(lambda: game.room_of("dickon") == "hut")
    game.tick(60)
    realm.transfer(game.world, game.thimble, game["dickon"]).stolen_from = "agnes"
    game.world.events.emit(realm.TheftEvent("dickon", "agnes", "hut", game.thimble.id, 0, True, ()))


def try_for_the_thimble(player, *, works):
    player.do("go to hut")
    with patch("maid_server.realm.goods.theft.ODDS_BY_DAY", float(works)):
        player.do("steal thimble from agnes")


def with_a_thief(kind=Assize, **sections):
    """Alba has stolen the thimble unseen. An hour has passed, for alibis."""
    game = kind(**sections)
    game.world.tick(HOUR + HOUR // 3)
    alba = game.join("Alba")
    try_for_the_thimble(alba, works=True)
    return game, alba
