"""Prints the decisions a second of the plainest NPCs that Evennia can have.

Evennia has no NPC minds, so a decision here only weighs five actions against four needs kept in `ndb`. A move is
its own `move_to`, unannounced. Nothing is ever committed.
"""

import sys
from random import Random
from time import perf_counter

import django
import evennia
from django.db import transaction

DECAY = (0.004, 0.001, 0.0015, 0.0025)
GAINS = {
    "eat": (0.3, 0, 0, 0.05),
    "work": (0, 0.2, 0.1, 0),
    "rest": (0.05, 0, 0, 0.2),
    "chat": (0, 0, 0.1, 0.1),
    "wander": (0, 0, 0.05, 0.1),
}


def decide(npc) -> None:
    needs = [max(0, need - fall) for need, fall in zip(npc.ndb.needs or (0.5,) * 4, DECAY, strict=True)]
    best = max(GAINS, key=lambda name: sum(gain * (1 - need) for gain, need in zip(GAINS[name], needs, strict=True)))
    npc.ndb.action, npc.ndb.needs = best, [min(1, need + gain) for need, gain in zip(needs, GAINS[best], strict=True)]


def decisions_a_second(seconds: float, decisions_to_a_move: int) -> float:
    npcs, chance = list(evennia.search_tag("npc")), Random(0)
    for npc in npcs:  # to fill its caches
        npc.move_to(npc.location.exits[0].destination, quiet=True)
    began, decisions = perf_counter(), 0
    while perf_counter() - began < seconds:
        for npc in chance.sample(npcs, len(npcs) // decisions_to_a_move):
            npc.move_to(chance.choice(npc.location.exits).destination, quiet=True)
        for npc in npcs:
            decide(npc)
        decisions += len(npcs)
    return decisions / (perf_counter() - began)


if __name__ == "__main__":
    django.setup()
    evennia._init()
    with transaction.atomic():
        print(decisions_a_second(float(sys.argv[1]), int(sys.argv[2])))
        transaction.set_rollback(True)
