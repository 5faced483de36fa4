"""A server as a whole process: its event loop, limits, signals and console."""

import asyncio
import json
import signal
import sys

import structlog

from maid_server import realm
from maid_server.engine.text import clean, counted
from maid_server.server import collector
from maid_server.server.logs import configure_logging
from maid_server.server.server import Server
from maid_server.settings import Settings

log = structlog.get_logger()

_SPARE_FILES = 1024
"""For the database, model calls, and connections that are being refused."""


def run(settings: Settings) -> None:
    """Serve until SIGTERM, Ctrl-C or `@shutdown`, then save."""
    configure_logging(settings.log)
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import uvloop

        _allow_open_files(settings.telnet.max_connections + _SPARE_FILES)
        uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    server = Server(settings)
    async with server:
        collector.settle()
        _stop_on_signals(server)
        server.start_ticking()
        print(_as_json(server) if settings.log.format == "json" else _as_text(server), flush=True)
        collecting = asyncio.create_task(collector.keep_pauses_short(lambda: not server.sessions.playing))
        await server.start_http()
        await server.stop_wanted.wait()
        collecting.cancel()
        log.info("stopping")
    log.info("saved and stopped")


def _stop_on_signals(server: Server) -> None:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(server.ask_to_stop))
    else:
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, server.ask_to_stop)


def _allow_open_files(wanted: int) -> None:
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most < wanted:
        log.warning("too few open files are allowed for MAID_TELNET_MAX_CONNECTIONS; raise `ulimit -n`", allowed=most)
        wanted = most
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _as_text(server: Server) -> str:
    settings, world = server.settings, server.world
    host, http_host = _reachable(settings.telnet.host), _reachable(settings.http.host)
    http = f"http://{f'[{http_host}]' if ':' in http_host else http_host}:{server.http_port}"
    rooms, npcs = len(world.having(realm.RoomComponent)), len(world.having(realm.NPCComponent))
    lines = [
        f"{realm.world_spec(world).name} is open, with {counted(rooms, 'room')} and {counted(npcs, 'NPC')}.",
        f"  Play:    telnet {host} {server.listener.port}",
    ]
    if server.listener.tls_port:
        lines.append(f"  TLS:     openssl s_client -quiet -connect {host}:{server.listener.tls_port}")
    lines += f"  Watch:   {http}/healthz and /metrics", f"  Saved:   {settings.data_dir.resolve()}"
    if server.claim.code:
        lines.append(f"  Admin:   there is none yet; log in, then type: @claim {server.claim.code}")
    return clean("\n".join([*lines, "Ctrl-C saves and stops."]))


def _as_json(server: Server) -> str:
    facts = {
        "event": "listening",
        "level": "info",
        "world": realm.world_spec(server.world).name,
        "telnet_port": server.listener.port,
        "tls_port": server.listener.tls_port,
        "http_port": server.http_port,
        "claim": server.claim.code and f"@claim {server.claim.code}",
    }
    return json.dumps({name: fact for name, fact in facts.items() if fact})


def _reachable(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
