"""The twin test: two worlds that differ only in what nobody has perceived go on alike for everybody else."""

from itertools import product
from random import Random

import pytest

from maid_server import autonomy, realm
from maid_server.engine import Entity, Role
from tests.perception.combe import Combe, carried, rob_the_sleeping_hermit

VILLAGERS = ("hermit", "nosy", "keeper", "vic", "wat", "dickon", "pim")
PUBLIC_ROOMS = ("yard", "shed", "inn", "stable", "lane", "hut")
PROBES = (
    "investigate", "investigate {n}", "journal", "journal {n}", "look", "look {npc}", "map", "compare {npc}",
    "tell {npc} that {suspect} stole the spoon from Hermit", "tell {npc} that {suspect} killed the goose",
    "tell {npc} that {suspect} stole the spoon from Hermit at the hut", "tell {npc} that {suspect} robbed Hermit",
    "tell {npc} that {suspect} killed the goose at the shed", "tell {npc} that {suspect} was at the shed",
    "tell {npc} entry {n}", "confront {npc} about {n}", "question {npc}", "confront {npc} with dickon",
    "believe {n}", "show spoon to {npc}",
    "search {npc}", "find {npc}",
    "ask {npc} about news", "ask {npc} about {suspect}", "ask {npc} where is {suspect}", "ask {npc} where is the pit",
    "ask {npc} where were you an hour ago", "ask {npc} who else was there", "ask {npc} who has wooden clogs",
    "ask {npc} about the hooded figure", "look {suspect}", "look figure", "notoriety {suspect}",
    "errands", "talk {npc}", "blackmail {npc} with {n} for coin", "expose {n}",
)  # fmt: skip
MISCHIEF = (
    "say hello", "emote looks about", "give 1 coin to {npc}", "steal from {npc}", "ask {npc} about me", "bow",
    "talk {npc}", "tell {npc} that I killed the ogre", "attack goose", "get all", "drop ribbon", "follow {npc}",
)  # fmt: skip


def lookalikes(game):
    """Two players whose traits are the same, waiting in the cave."""
    traits, named = game.world.resource(realm.Traits), {}
    for letters in product("bdfgjlmz", "aeiou", "klmnx", "ao"):
        name = "".join(letters).title()
        looks = tuple(traits.bare(Entity(f"player:{name.lower()}")))
        if looks in named:
            return [game.join(each, room="cave") for each in (named[looks], name)]
        named[looks] = name
    raise AssertionError("nobody looks alike")


def who_did_it(game, which):
    players = lookalikes(game)
    doer = players[which]
    spoon = rob_the_sleeping_hermit(game.world, doer.entity, ticks=0)
    doer.go_to("shed")
    realm.kill(game.world, game["goose"], doer.entity)
    doer.go_to("cave")
    return realm.own_name(players[0].entity), None, spoon


def where_somebody_hides(game, which):
    for body in (game["pim"], game.join("Lurker", room="inn").entity):
        realm.teleport(game.world, body, ("cave", "loft")[which])
    return "Pim", None, None


def who_is_under_the_hood(game, which):
    players = lookalikes(game)
    players[0].go_to("inn")
    players[0].do("give 5 coins to keeper")
    realm.earn(players[0].entity, 5)
    players[0].go_to("loft")
    realm.transfer(game.world, game["hood"], players[which].entity)
    players[which].do("wear hood")
    game.tick()
    return realm.own_name(players[0].entity), players[which], None


def what_lies_beyond(game, which):
    builder = game.join("Bryn", Role.BUILDER, room="pit")
    builder.do(f"@dig {('east', 'west')[which]} The Vault")
    return "the vault", None, None


def play(kind, which, seed):
    """All that the villagers believe and do, and all that a prying player is shown, step by step."""
    game, chance = Combe(seed), Random(seed)
    actions = game.record(autonomy.NPCActionEvent)
    suspect, masked, goods = kind(game, which)
    sleuth = game.join("Sleuth", room="yard")
    if goods:
        realm.transfer(game.world, goods, sleuth.entity)
    story = []
    for _ in range(70):
        npc = chance.choice(VILLAGERS[:-1])
        room = realm.room_id_of(game[npc]) if chance.random() < 0.75 else chance.choice(PUBLIC_ROOMS)
        words = {"npc": npc, "suspect": suspect, "n": chance.randint(1, 5)}
        line = chance.choice(PROBES).format(**words)
        if room in PUBLIC_ROOMS:
            sleuth.go_to(room)
        if masked and room in PUBLIC_ROOMS and not masked.entity.has(realm.FightingComponent):
            masked.go_to(room)
            masked.do(chance.choice(MISCHIEF).format(**words))
        shown = sleuth.read() + sleuth.do(line)
        game.tick(chance.choice((1, 10, 80)))
        beliefs = {npc: game.held(npc) for npc in VILLAGERS}
        doings = [(each.npc_id, each.action, each.room_id) for each in actions]
        story.append((line, shown + sleuth.read(), list(sleuth.screen.packets), beliefs, doings))
        actions.clear()
        sleuth.screen.packets.clear()
    return story


KINDS = (who_did_it, where_somebody_hides, who_is_under_the_hood, what_lies_beyond)


def check_twins(kind, seed):
    for one, other in zip(play(kind, 0, seed), play(kind, 1, seed), strict=True):
        assert one == other


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("kind", KINDS)
def test_what_nobody_has_perceived_changes_nothing(kind, seed):
    check_twins(kind, seed)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 22))
@pytest.mark.parametrize("kind", KINDS)
def test_what_nobody_has_perceived_changes_nothing_for_many_seeds(kind, seed):
    check_twins(kind, seed)


def test_twins_part_once_the_difference_is_seen():
    def seen_doing_it(game, which):
        players = lookalikes(game)
        players[which].go_to("hut")
        realm.transfer(game.world, carried(game.world, "hermit", "spoon"), players[which].entity)
        players[which].do("give spoon to hermit")
        return "Pim", None, None

    assert play(seen_doing_it, 0, 0) != play(seen_doing_it, 1, 0)
