"""The operator's port: `/healthz` and `/metrics`, for both processes, and `/reboot` for `maid reboot`."""

from __future__ import annotations

import asyncio
import os
import secrets
import socket
from collections.abc import Iterator
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from maid_server.gateway.game import GameFailed
from maid_server.link.messages import Report

if TYPE_CHECKING:
    from maid_server.gateway.gateway import Gateway

ANSWER_SECONDS = 4
"""How long the game has to report. A health check commonly waits five."""
_SUMMED = ("process_virtual_memory_bytes", "process_resident_memory_bytes", "process_cpu_seconds", "process_open_fds")


async def serve_health(sock: socket.socket, gateway: Gateway) -> web.AppRunner:
    """Answer on `sock` until the runner's `cleanup`."""
    registry = CollectorRegistry()
    registry.register(_GatewayMetrics(gateway))

    async def health(_: web.Request) -> web.Response:
        problems = (await _report(gateway, with_metrics=False)).problems
        if problems:
            return web.Response(text="\n".join(problems) + "\n", status=503)
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        from_game = (await _report(gateway, with_metrics=True)).metrics
        return web.Response(body=from_game + generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def reboot(request: web.Request) -> web.Response:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(offered, f"Bearer {gateway.secret}".encode()):
            raise web.HTTPForbidden
        try:
            return web.Response(text=await gateway.reboot())
        except GameFailed as failure:
            raise web.HTTPConflict(text=str(failure)) from None

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/metrics", metrics), web.post("/reboot", reboot)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.SockSite(runner, sock).start()
    return runner


async def _report(gateway: Gateway, *, with_metrics: bool) -> Report:
    game = gateway.supervisor.game
    if game is None:
        return Report([gateway.supervisor.trouble.partition(":")[0]], b"")  # the cause is for the log, not the public
    try:
        return await asyncio.wait_for(game.report(with_metrics=with_metrics), ANSWER_SECONDS)
    except TimeoutError:
        return Report([f"no answer from the game for {ANSWER_SECONDS} seconds"], b"")


class _GatewayMetrics(Collector):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._own_process = ProcessCollector(registry=None)

    def collect(self) -> Iterator[Metric]:
        supervisor = self._gateway.supervisor
        connections = len(self._gateway.clients.by_number)
        yield GaugeMetricFamily("maid_connections", "Connections of every kind, logged in or not.", connections)
        yield GaugeMetricFamily("maid_game_up", "1 while a game is running.", int(supervisor.game is not None))
        restarts = CounterMetricFamily("maid_game_restarts", "Times that the game was started again.", labels=["cause"])
        for cause, count in supervisor.restarts.items():
            restarts.add_metric([cause], count)
        yield restarts
        yield from self._both_processes()

    def _both_processes(self) -> Iterator[Metric]:
        """`process_*`, summed. The CPU of earlier games stays in the sum, so that the counter does not fall."""
        added = dict.fromkeys(_SUMMED, 0.0)
        if game := self._gateway.supervisor.game:
            for family in ProcessCollector(pid=lambda: game.process.pid, registry=None).collect():
                if family.name in added:
                    added[family.name] = family.samples[0].value
        times = os.times()
        added["process_cpu_seconds"] += times.children_user + times.children_system
        for family in self._own_process.collect():
            sample = family.samples[0]
            if family.name == "process_cpu_seconds":
                yield CounterMetricFamily("maid_gateway_cpu_seconds", "The gateway's share of the CPU.", sample.value)
            family.samples[0] = sample._replace(value=sample.value + added.get(family.name, 0))
            yield family
