import asyncio
import zlib

import pytest

from maid_server.engine.text import Tone, paint
from maid_server.gateway.telnet.options import subnegotiation
from tests.support import telnet as t
from tests.support.telnet import DO, DONT, IAC, WILL, WONT

AYT, EC, EL = b"\xf6", b"\xf7", b"\xf8"


async def test_a_silent_client_is_greeted_at_once_and_offered_only_what_mud_clients_use(parrot):
    reader, writer = await asyncio.open_connection("127.0.0.1", parrot.ports["telnet"])
    offers = [DO + t.TTYPE, DO + t.NAWS, WILL + t.EOR, WILL + t.GMCP, WILL + t.MSSP]
    assert await reader.readuntil(t.GA) == IAC + IAC.join(offers) + b"Hello.\r\n> " + IAC + t.GA
    writer.close()


@pytest.mark.parametrize("option", [0, 1, 3, 5, 18, 34, 39, 42, 69, 86, 87])
async def test_other_options_are_declined(parrot, option):
    client, option = await parrot.connect(), bytes([option])
    client.write(IAC + DO + option + IAC + WILL + option)
    assert await client.do("look") == "[look]"
    assert IAC + WONT + option + IAC + DONT + option in client.raw


async def test_an_answer_to_an_offer_is_not_answered(parrot):
    client = await parrot.connect(width=60, gmcp=True, eor=True)
    await client.do("look")
    assert [client.raw.count(IAC + offer) for offer in (DO + t.NAWS, WILL + t.GMCP, WILL + t.EOR)] == [1, 1, 1]


@pytest.mark.parametrize("eor, mark", [(False, t.GA), (True, t.EOR_MARK)])
async def test_a_prompt_ends_in_a_mark_and_ordinary_lines_end_in_crlf(parrot, eor, mark):
    parrot.tricks["verse"] = lambda connection: connection.send("one\ntwo")
    client = await parrot.connect(eor=eor)
    client.raw = b""
    await client.do("verse")
    assert client.raw.startswith(b"one\r\ntwo\r\n> " + IAC + mark)


async def test_a_window_size_sent_a_byte_at_a_time_amid_a_word_gives_one_line_and_the_new_width(parrot):
    client = await parrot.connect()
    for byte in b"lo" + t.window(255) + b"ok\r\n":
        client.write(bytes([byte]))
        await asyncio.sleep(0.001)
    assert await client.read() == "[look]"
    assert (parrot.lines, parrot.connection.width) == (["look"], 255)


@pytest.mark.parametrize("reported, used", [(0, 80), (1, 20), (40, 40), (65535, 500)])
async def test_text_is_wrapped_to_a_sane_width(parrot, reported, used):
    client = await parrot.connect()
    client.write(t.window(reported))
    assert max(map(len, (await client.do("x" * 1200)).splitlines())) == used


@pytest.mark.parametrize(
    "terminal, shown, screenreader",
    [
        ((), "café", False),
        (("dumb", "dumb"), "café", False),
        (("xterm", "xterm"), paint("café", Tone.GOOD), False),
        (("TINYFUGUE", "ANSI-ATTR", "ANSI"), paint("cafe", Tone.GOOD), False),
        (("MUDLET", "XTERM", "MTTS 5"), paint("café", Tone.GOOD), False),
        (("OLD", "VT100", "MTTS 2"), "cafe", False),
        (("MUDLET", "XTERM", "MTTS 69"), "café", True),
    ],
)
async def test_output_suits_the_terminal(parrot, terminal, shown, screenreader):
    parrot.tricks["show"] = lambda connection: connection.send(paint("café", Tone.GOOD))
    client = await parrot.connect(terminal=terminal)
    assert await client.do("show") == shown
    assert parrot.connection.screenreader is screenreader


async def test_a_players_choice_outlasts_what_the_client_reports(parrot):
    client = await parrot.connect(width=100)
    parrot.connection.configure(colour=None, ascii=True, screenreader=None, width=30)
    client.write(t.window(120))
    assert await client.do("é") == "[e]"
    assert parrot.connection.width == 30
    parrot.connection.configure(colour=None, ascii=None, screenreader=None, width=None)
    assert parrot.connection.width == 120


async def test_gmcp_goes_only_to_clients_that_want_it(parrot):
    parrot.tricks["hp"] = lambda connection: connection.gmcp("Char.Vitals", {"hp": 3, "name": "ÿ"})
    plain, rich = await parrot.connect(), await parrot.connect(gmcp=True)
    rich.write(t.sub(t.GMCP, b'Core.Hello {"client": "x"}') + t.sub(t.GMCP, b'Core.Supports.Set ["Char 1"]'))
    for client in plain, rich:
        await client.do("hp")
    assert (plain.gmcp, rich.gmcp) == ([], [("Char.Vitals", {"hp": 3, "name": "ÿ"})])
    rich.write(t.sub(t.GMCP, b'Core.Supports.Remove ["Char"]'))
    await rich.do("hp")
    assert len(rich.gmcp) == 1
    rich.write(t.sub(t.GMCP, b'Core.Supports.Add ["Char 1"]'))
    await rich.do("hp")
    assert len(rich.gmcp) == 2


async def test_removing_a_gmcp_module_stops_only_what_was_named(parrot):
    parrot.tricks["all"] = lambda connection: [connection.gmcp(name, 1) for name in names] and None
    names = ["Char.Vitals", "Char.Items.List", "Char.ItemsSold", "Room.Info"]
    client = await parrot.connect(gmcp=True)
    client.write(t.sub(t.GMCP, b'Core.Supports.Remove ["Char.Items"]'))
    await client.do("all")
    assert [name for name, _ in client.gmcp] == ["Char.Vitals", "Char.ItemsSold", "Room.Info"]


@pytest.mark.parametrize("request_, answer", [(DONT + t.GMCP, WONT + t.GMCP), (WONT + t.NAWS, DONT + t.NAWS)])
async def test_ending_an_agreed_option_is_acknowledged_once_and_declining_an_offer_never(parrot, request_, answer):
    agreed, declining = await parrot.connect(gmcp=True, width=60), await parrot.connect()
    for client in (agreed, declining):
        client.write((IAC + request_) * 2)
        await client.read()
    assert (agreed.raw.count(IAC + answer), declining.raw.count(IAC + answer)) == (1, 0)


async def test_are_you_there_is_answered(parrot):
    client = await parrot.connect()
    client.write(IAC + AYT)
    assert await client.read() == "[Yes]"


@pytest.mark.parametrize(
    "typed",
    [
        b"lo\xc3\xa9" + IAC + EC + b"ok",
        b"north" + IAC + EL + b"look",
        IAC + t.SE + b"look",
        b"lo" + IAC + b"\x01ok",
        t.window(70) + IAC + t.SE + b"look",
    ],
    ids=["erase character", "erase line", "stray SE", "unknown command", "second SE"],
)
async def test_a_telnet_command_amid_a_line_does_as_rfc_854_says(parrot, typed):
    client = await parrot.connect()
    client.write(typed + b"\r\n")
    assert await client.read() == "[look]"


async def test_a_plain_text_mssp_request_is_answered_and_goes_no_further(parrot):
    reply = await (await parrot.connect()).do("MSSP-REQUEST")
    assert reply.startswith("MSSP-REPLY-START\nNAME\tParrot\n")
    assert reply.endswith("\nMSSP-REPLY-END")
    assert parrot.lines == []


async def test_a_gmcp_ping_is_answered(parrot):
    client = await parrot.connect(gmcp=True)
    client.write(t.sub(t.GMCP, b"Core.Ping 120"))
    await client.read()
    assert client.gmcp == [("Core.Ping", None)]


async def test_mssp_describes_the_server(parrot):
    client = await parrot.connect()
    client.write(IAC + DO + t.MSSP)
    await client.read()
    assert (client.mssp["NAME"], client.mssp["PLAYERS"]) == ("Parrot", "0")


@pytest.mark.parametrize(
    "data",
    [
        bytes.fromhex("FF FA 45 01 61 02 03 78 FF F0"),
        bytes.fromhex("FF FA 45 01 61 02 05 01 FF F0"),
        bytes.fromhex("FF FA 57 FF F0"),
        bytes.fromhex("FF FD 56 FF FA 56 FF F0"),
        bytes.fromhex("FF FA FF F0"),
        t.sub(t.NAWS, b"\1"),
        t.sub(t.TTYPE, b"\0\xfe\xff"),
        t.sub(t.GMCP, b"Core.Supports.Set " + b"[" * 5000),
        t.sub(t.GMCP, b'Core.Supports.Remove ["\xfe"]'),
    ],
    ids=range(9),
)
async def test_a_malformed_or_unagreed_subnegotiation_is_ignored(parrot, data):
    client = await parrot.connect(gmcp=True)
    client.write(data)
    assert await client.do("look") == "[look]"


async def test_input_is_never_inflated(parrot):
    client = await parrot.connect()
    client.write(bytes.fromhex("FF FA 57 FF F0"))
    await client.read()
    client.write(zlib.compress(b"look\n" * 20).replace(IAC, b""))
    await client.do("")
    assert "look" not in parrot.lines


async def test_a_subnegotiation_that_never_ends_closes_the_connection(parrot):
    client = await parrot.connect()
    client.write(IAC + t.SB + t.GMCP + b"x" * 10_000)
    assert "over 8,192 bytes" in await client.read_to_end()


def test_the_byte_255_is_doubled_in_a_subnegotiation():
    assert subnegotiation(t.GMCP, b"a\xffb") == b"\xff\xfa\xc9a\xff\xffb\xff\xf0"
