import asyncio
import logging
import shutil
import socket
import ssl
import subprocess
import tracemalloc
from random import Random

import pytest
from structlog.testing import capture_logs

from maid_server.engine import MaidError
from maid_server.engine.text import clean
from maid_server.gateway.clients.client import BURST_LINES
from maid_server.gateway.web import port as web_port
from maid_server.server.outbox import MOST_HELD_PIECES
from tests.support import telnet as t
from tests.support.websocket import websocket


async def test_a_full_server_says_so_and_has_room_again_when_someone_leaves(listen):
    parrot = await listen(max_connections=1)
    first, second = await parrot.connect(), await t.Client.open(parrot.ports["telnet"])
    assert "the limit is 1 connection." in await second.read_to_end()
    first.close()
    await parrot.until(lambda: not parrot.connections.by_number)
    assert (await parrot.connect()).greeting == "Hello."


async def test_one_address_cannot_take_every_connection(listen):
    parrot = await listen(max_per_address=2)
    await parrot.connect(), await parrot.connect()
    third = await t.Client.open(parrot.ports["telnet"])
    assert "your address: the limit is 2" in await third.read_to_end()
    assert (await parrot.connect(source="127.0.0.2")).greeting == "Hello."


async def test_lines_past_the_burst_wait_their_turn(listen):
    parrot = await listen(command_rate=0.001)
    flooder, other = await parrot.connect(), await parrot.connect()
    flooder.write(b"flood\n" * 500)
    await parrot.until(lambda: len(parrot.lines) >= BURST_LINES - 1)
    for _ in range(10):
        assert await other.do("look") == "[look]"
    assert parrot.lines.count("flood") <= BURST_LINES


async def test_no_line_is_lost_to_the_rate_limit(listen):
    parrot = await listen(command_rate=1000)
    client = await parrot.connect()
    client.write(b"".join(b"%d\n" % number for number in range(300)))
    assert (await client.read()).split() == [f"[{number}]" for number in range(300)]


async def test_connections_take_turns(parrot):
    flooder, other = await parrot.connect(), await parrot.connect()
    flooder.write(b"a\n" * 75_000)
    await parrot.until(lambda: parrot.lines)
    before = len(parrot.lines)
    await other.do("look")
    assert parrot.lines.index("look") - before < 10


async def test_megabytes_with_no_newline_are_refused_and_not_kept(parrot):
    client = await parrot.connect()
    chunk = b"x" * 65536
    tracemalloc.start()
    for _ in range(80):
        client.write(chunk)
        await client.writer.drain()
    reply = await client.do("\nlook")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert reply == "That line was ignored: the limit is 4,096 bytes.\n[look]"
    assert peak < 2_000_000


async def test_a_client_that_leaves_its_own_replies_unread_is_dropped(parrot):
    parrot.tricks["more"] = lambda connection: connection.send("word " * 2000)
    with capture_logs() as logs, socket.create_connection(("127.0.0.1", parrot.ports["telnet"])) as deaf:
        deaf.sendall(b"more\n" * 1000)
        await parrot.until(lambda: logs)
    assert [entry["reason"] for entry in logs] == ["more than 1,024 KB of unread output"]


async def test_what_others_send_is_skipped_on_a_link_that_is_far_behind_and_never_drops_it(parrot):
    client = await parrot.connect()
    client.writer.transport.pause_reading()
    (in_gateway,) = parrot.gateway.clients.by_number.values()
    for _ in range(500):
        parrot.connection.send("word " * 2000)
        await asyncio.sleep(0)
        assert in_gateway.wire.unread_bytes() < 300_000
    client.writer.transport.resume_reading()
    assert "some text was skipped" in await client.do("look")


async def test_what_waits_for_a_stalled_disk_is_bounded(parrot):
    client = await parrot.connect()
    parrot.connection.hold()
    for _ in range(2 * MOST_HELD_PIECES):
        parrot.connection.send("word")
        parrot.connection.flush()
    parrot.commits[0]()
    assert 0 < (await client.read()).count("word") <= MOST_HELD_PIECES


async def test_stopping_says_goodbye_and_closes_the_port(parrot):
    client = await parrot.connect()
    await parrot.gateway.__aexit__()
    assert await client.read_to_end() == "The server is shutting down."
    with pytest.raises(ConnectionRefusedError):
        await parrot.connect()


@pytest.fixture
def tls(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    certificate, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *names, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return {"tls_port": 0, "tls_certificate": certificate, "tls_key": key}


async def connect_securely(parrot, **options):
    trust = ssl.create_default_context(cafile=parrot.gateway.settings.telnet.tls_certificate)
    return await parrot.connect(parrot.ports["tls"], ssl=trust, **options)


async def test_the_tls_port_serves_the_same_game_and_turns_plain_text_away(listen, tls):
    parrot = await listen(**tls)
    plain = await t.Client.open(parrot.ports["tls"])
    plain.send("connect Alba secret")
    while await plain.reader.read(1000):
        pass
    client = await connect_securely(parrot)
    assert await client.do("look") == "[look]"
    assert parrot.lines == ["look"]


async def test_the_web_port_can_serve_https_and_plain_telnet_can_be_closed(listen, tls):
    parrot = await listen(plain=False, web={"tls": True}, **tls)
    assert list(parrot.ports) == ["tls", "web"]
    trust = ssl.create_default_context(cafile=tls["tls_certificate"])
    async with websocket(parrot.ports["web"], page=True, scheme="https", ssl=trust) as page:
        assert await page.do("look") == "Hello.\n[look]"


async def test_web_connections_that_ask_for_nothing_are_counted_and_timed(listen, monkeypatch):
    monkeypatch.setattr(web_port, "PAGE_SECONDS", 0.2)
    parrot = await listen(max_per_address=1)
    idler, refused = [await t.Client.open(parrot.ports["web"]) for _ in range(2)]
    parrot.clients += [idler, refused]
    await refused.read_to_end()
    assert not idler.reader.at_eof()
    await idler.read_to_end()


async def test_unfinished_handshakes_count_against_their_address(listen, tls):
    parrot = await listen(max_per_address=2, **tls)
    parrot.clients += [await t.Client.open(parrot.ports["tls"]) for _ in range(2)]
    with pytest.raises(OSError):
        await connect_securely(parrot)
    assert (await connect_securely(parrot, source="127.0.0.2")).greeting == "Hello."


async def test_a_tls_client_that_never_reads_is_dropped(listen, tls):
    parrot = await listen(command_rate=0, **tls)
    parrot.tricks["more"] = lambda connection: connection.send("word " * 2000)
    client = await connect_securely(parrot)
    client.writer.transport.pause_reading()
    client.write(b"more\n" * 2000)
    await parrot.until(lambda: not parrot.connections.by_number)


@pytest.mark.parametrize(
    "settings, cause",
    [
        ({"web": {"tls": True}}, "MAID_WEB_TLS needs"),
        ({"plain": False, "web": {"enabled": False}}, "Nobody could connect"),
        ({"tls_port": 0}, "needs MAID_TELNET_TLS_CERTIFICATE"),
        ({"tls_port": 0, "tls_certificate": "missing.pem"}, "missing.pem for TLS: No such file"),
        ({"tls_port": 0, "tls_certificate": __file__}, "expected a PEM certificate"),
    ],
)
async def test_a_mistake_with_tls_names_its_cause(listen, settings, cause):
    with pytest.raises(MaidError, match=cause):
        await listen(**settings)


async def test_random_input_causes_no_hang_and_no_traceback(parrot, caplog):
    chance = Random(8)
    verbs = [t.IAC + verb for verb in (t.DO, t.DONT, t.WILL, t.WONT, t.SB, t.SE, t.IAC, b"")]
    words = [t.ECHO, t.TTYPE, t.EOR, t.NAWS, t.MSSP, t.GMCP, b"Core.Supports.Add ", b"\0MTTS 9", b"\r", b"\n", b"look"]
    bystander = await parrot.connect()
    with capture_logs() as logs:
        for _ in range(100):
            client = await parrot.connect()
            for _ in range(150):
                client.write(chance.choice([chance.choice(verbs), chance.choice(words), chance.randbytes(2)]))
            client.writer.write_eof()
            while await client.reader.read(65536):
                pass
    assert await bystander.do("look") == "[look]"
    assert len(parrot.lines) > 100
    assert all(line == clean(line) for line in parrot.lines)
    assert not logs
    assert not [record for record in caplog.records if record.levelno > logging.WARNING or "File" in record.message]
