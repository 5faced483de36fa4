"""A deed becomes hearsay, with nobody told what to do."""

import re

import pytest

from maid_server import realm
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.minds import GossipSpreadEvent
from tests.support.server import serving

VILLAGE = """
world: {name: Village, start_room: gate, start_time: "10:00"}
rooms:
  - {room_id: gate, name: The Gate, exits: {west: street, east: stall}}
  - {room_id: stall, name: The Stall, exits: {west: gate}}
  - {room_id: street, name: The Street, exits: {east: gate, north: tavern}}
  - {room_id: tavern, name: The Tavern, tags: [food], exits: {south: street}}
npcs:
  - {npc_id: bandit, name: a bandit, kind: monster, room: gate, health: 8, damage: 1, autonomous: false}
  - {npc_id: guard, name: Gerard, keywords: [guard], room: gate, autonomous: false, gossip_tendency: 1}
  - {npc_id: bartender, name: Bettany, keywords: [bartender], room: tavern, autonomous: false}
  - npc_id: merchant
    name: Mirabel
    room: stall
    gossip_tendency: 1
    schedule_adherence: 1
    schedule:
      - {start_hour: 6, end_hour: 11, activity: trade, location: stall}
      - {start_hour: 11, end_hour: 13, activity: trade, location: gate}
      - {start_hour: 13, end_hour: 22, activity: socialize, location: tavern}
relationships:
  - {from: guard, to: merchant, friendliness: 100}
"""


async def confidences(builder):
    listings = [await builder.do(f"@knowledge {npc}") for npc in ("guard", "merchant", "bartender")]
    return [float(re.search(r"defeated .*bandit.*confidence=([\d.]+)", each)[1]) for each in listings]


async def test_news_of_a_fight_at_the_gate_reaches_the_tavern_and_survives_a_restart(tmp_path):
    async with serving(tmp_path, VILLAGE) as game:
        tellings = []
        game.world.events.subscribe(GossipSpreadEvent, tellings.append)
        alba = await game.join("Alba")
        await alba.do("attack bandit")
        await game.tick(100)
        assert "You strike the bandit down." in await alba.read()
        await alba.do("west")

        await game.tick(4 * TICKS_PER_HOUR)
        assert realm.room_id_of(game.world.entities["merchant"]) == "tavern"
        told = [
            (e.sender_npc_id, e.receiver_npc_id, e.room_id, e.confidence) for e in tellings if e.predicate == "defeated"
        ]
        assert told == [
            ("guard", "merchant", "gate", pytest.approx(0.95)),
            ("merchant", "bartender", "tavern", pytest.approx(0.475)),
        ]

        await alba.do("north")
        await game.tick(100)
        unasked = await alba.read()
        assert re.search(r"Bettany says to you, .*[Yy]ou defeated a bandit", unasked)
        assert "Mirabel" in unasked + await alba.do("ask bartender about the bandit")

        await game.restart()
        builder = await game.join("Bryn", Role.BUILDER)
        assert await confidences(builder) == pytest.approx([1, 0.95, 0.475], abs=0.006)
