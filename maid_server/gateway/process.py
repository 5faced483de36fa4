"""The gateway as a whole process: its event loop, limits, signals and console."""

import asyncio
import json
import signal
import sys

import structlog

from maid_server.engine.text import clean, counted
from maid_server.gateway.game import Launcher, launch
from maid_server.gateway.gateway import Gateway
from maid_server.gateway.ports import reachable
from maid_server.process import collector, run_loop
from maid_server.process.logs import configure_logging
from maid_server.settings import Settings

log = structlog.get_logger()

_SPARE_FILES = 2048
"""For handshakes, and connections that are being refused."""


def run(settings: Settings, launcher: Launcher = launch) -> None:
    """Serve until SIGTERM, Ctrl-C or `@shutdown`; then the game saves."""
    configure_logging(settings.log)
    if sys.platform != "win32":
        _allow_open_files(settings.telnet.max_connections + _SPARE_FILES)
    run_loop(_serve(settings, launcher))


async def _serve(settings: Settings, launcher: Launcher) -> None:
    async with Gateway(settings, launcher) as gateway:
        collector.settle()
        _stop_on_signals(gateway)
        banner = _as_json(gateway) if settings.log.format == "json" else _as_text(gateway)
        print(banner, flush=True)
        collecting = asyncio.create_task(collector.keep_pauses_short(lambda: True))
        await gateway.stop_wanted.wait()
        collecting.cancel()
        log.info("stopping")
    log.info("saved and stopped")


def _stop_on_signals(gateway: Gateway) -> None:
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(gateway.ask_to_stop))
    else:
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, gateway.ask_to_stop)


def _allow_open_files(wanted: int) -> None:
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most < wanted:
        log.warning("too few open files are allowed for MAID_TELNET_MAX_CONNECTIONS; raise `ulimit -n`", allowed=most)
        wanted = most
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _as_text(gateway: Gateway) -> str:
    settings = gateway.settings
    census = gateway.clients.census
    ports = gateway.ports.numbers
    host = reachable(settings.telnet.host)
    lines = [f"{census.name} is open, with {counted(census.rooms, 'room')} and {counted(census.npcs, 'NPC')}."]
    if "telnet" in ports:
        lines.append(f"  Play:    telnet {host} {ports['telnet']}")
    if "web" in ports:
        scheme = "https" if settings.web.tls else "http"
        lines.append(f"  Browser: {_url(scheme, settings.web.host, ports['web'])}")
    if "tls" in ports:
        lines.append(f"  TLS:     openssl s_client -quiet -connect {host}:{ports['tls']}")
    if "ssh" in ports:
        lines.append(f"  SSH:     ssh -p {ports['ssh']} {host}   (host key {gateway.ports.ssh_fingerprint})")
    lines.append(f"  Watch:   {_url('http', settings.http.host, gateway.http_port)}/healthz and /metrics")
    lines.append(f"  Saved:   {settings.data_dir.resolve()}")
    code = gateway.supervisor.claim_code
    if code and settings.registration == "open":
        lines.append(f"  Admin:   there is none yet; log in, then type: @claim {code}")
    elif code:
        lines.append("  Admin:   there is none yet; make one with: maid account add NAME --role admin")
    return clean("\n".join([*lines, "Ctrl-C saves and stops."]))


def _as_json(gateway: Gateway) -> str:
    facts: dict[str, object] = {"event": "listening", "level": "info", "world": gateway.clients.census.name}
    for kind, port in gateway.ports.numbers.items():
        facts[f"{kind}_port"] = port
    facts["http_port"] = gateway.http_port
    if gateway.ports.ssh_fingerprint:
        facts["ssh_host_key"] = gateway.ports.ssh_fingerprint
    if gateway.supervisor.claim_code:
        facts["claim"] = f"@claim {gateway.supervisor.claim_code}"
    return json.dumps(facts)


def _url(scheme: str, bound_to: str, port: int) -> str:
    host = reachable(bound_to)
    if ":" in host:
        host = f"[{host}]"
    return f"{scheme}://{host}:{port}"
