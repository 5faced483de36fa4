"""The server's vital signs, worded for `@stats`."""

from __future__ import annotations

import time
from collections import Counter
from datetime import timedelta
from statistics import median
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, ProcessCollector

from maid_server import realm
from maid_server.engine.text import counted

if TYPE_CHECKING:
    from maid_server.server.server import Server

_BUSIEST = 4


def vital_signs(server: Server) -> dict[str, str]:
    world = server.world
    saver = server.storage.saver
    registry = server.metrics.registry
    commands = int(registry.get_sample_value("maid_command_seconds_count") or 0)
    command_seconds = registry.get_sample_value("maid_command_seconds_sum") or 0
    signs = {
        "Health": "; ".join(server.problems()) or "ok",
        "Up": str(timedelta(seconds=int(time.time() - server.started_at))),
        "Players": f"{len(server.sessions.playing):,} on {counted(len(server.connections.by_number), 'connection')}",
        "World": f"{counted(len(world.having(realm.NPCComponent)), 'NPC')}, "
        f"{counted(len(world.having(realm.RoomComponent)), 'room')}, {counted(len(world.entities), 'entity')}",
        "Clock": f"{world.clock.stamp(world.clock.tick)} (tick {world.clock.tick:,})",
        "Commands": f"{commands:,}, at {_ms(command_seconds / max(commands, 1))} each",
        "Saving": f"{counted(saver.commits, 'commit')}, the last in {_ms(saver.last_commit_seconds)}; "
        f"{saver.backlog:,} waiting",
    }
    if recent := server.metrics.recent_ticks:
        totals = [sum(spent.values()) for spent in recent]
        by_system: Counter[str] = Counter()
        for spent in recent:
            by_system.update(spent)
        signs["Ticks"] = f"median {_ms(median(totals))}, worst {_ms(max(totals))}, of the last {len(totals)}"
        signs["Busiest"] = ", ".join(
            f"{system} {_ms(seconds / len(recent))}" for system, seconds in by_system.most_common(_BUSIEST)
        )
    if memory := _resident_bytes():
        signs["Memory"] = f"{memory / 2**20:,.0f} MB, apart from the gateway"
    return signs


def _resident_bytes() -> float | None:
    """None on a system that has no /proc."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    return registry.get_sample_value("process_resident_memory_bytes")


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms"
