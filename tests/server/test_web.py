import aiohttp
import msgspec
import pytest

from maid_server.commands import GmcpTable
from maid_server.engine import MaidError, Refusal, Role
from maid_server.gateway.clients import client as gateway_client
from maid_server.gateway.clients import tokens
from maid_server.gateway.gateway import Gateway
from maid_server.settings import WebSettings
from tests.support import telnet as t
from tests.support.server import PASSWORD, serving
from tests.support.websocket import websocket


async def fetch(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        await response.read()
        return response


async def token_after_a_drop(game, name="Alba"):
    async with websocket(game.web_port, page=True) as page:
        await page.do(f"create {name} {PASSWORD}")
    await game.until(lambda: not game.gateway.clients.by_number)
    return page.messages("Maid.Token")[-1]["token"]


async def test_the_page_is_served_under_a_strict_policy_and_nothing_else_is(game):
    page = await fetch(game.web_port, "/")
    assert (page.status, page.content_type) == (200, "text/html")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert (await fetch(game.web_port, "/static/index.html")).status == 200
    for path in ("/metrics", "/healthz", "/reboot", "/static/", "/static/..%2Fport.py"):
        assert (await fetch(game.web_port, path)).status in (403, 404)


async def test_any_websocket_client_plays_with_prompts_in_its_text_and_gmcp_beside_it(game):
    async with websocket(game.web_port) as client:
        assert client.socket.protocol == "gmcp.mudstandards.org"
        assert (await client.read()).endswith("Name: ")
        assert "The Square" in await client.do(f"create Alba {PASSWORD}\r\n")
        assert "The Lane" in await client.do("north")
        assert client.messages("Room.Info")[-1]["name"] == "The Lane"
        assert not client.messages("Maid.Token")
        await client.send("quit")
        assert "Goodbye" in await client.read_to_end()


async def test_our_page_gets_prompts_as_data_and_text_unwrapped(game):
    async with websocket(game.web_port, page=True) as page:
        assert "Name:" not in await page.do("Alba")
        assert page.messages("Maid.Prompt")[-1] == {"text": "New password: ", "secret": True}
        await page.do(PASSWORD)
        await page.do(PASSWORD)
        assert "\n" not in await page.do("chat " + "word " * 60)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", "http://["])
async def test_a_websocket_from_another_origin_is_refused(game, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        async with websocket(game.web_port, origin=origin):
            pass


async def test_a_token_brings_a_page_back_once(game):
    token = await token_after_a_drop(game)
    async with websocket(game.web_port, page=True, token=token) as page:
        assert "Welcome back, Alba" in await page.read()
        assert page.messages("Maid.Token")[-1]["token"] not in ("", token)
    async with websocket(game.web_port, page=True, token=token) as page:
        assert "Give your name" in await page.read()
        assert page.messages("Maid.Token") == [{"token": ""}]


@pytest.mark.parametrize("cause", ["password", "ban", "time", "login elsewhere"])
async def test_a_token_is_void_after(game, cause, monkeypatch):
    if cause == "time":
        monkeypatch.setattr(tokens, "GRACE_SECONDS", 0)
    token = await token_after_a_drop(game)
    accounts = game.server.storage.accounts
    if cause == "password":
        await accounts.set_password("Alba", "something-else")
    elif cause == "ban":
        await accounts.set_ban("Alba", "")
    elif cause == "login elsewhere":
        await game.join("Alba")
    async with websocket(game.web_port, page=True, token=token) as page:
        assert "Give your name" in await page.read()
        assert page.messages("Maid.Token") == [{"token": ""}]


async def test_quitting_takes_the_token_away(game):
    async with websocket(game.web_port, page=True) as page:
        await page.do(f"create Alba {PASSWORD}")
        await page.send("quit")
        await page.read_to_end()
    first, last = (message["token"] for message in page.messages("Maid.Token"))
    assert last == ""
    assert game.gateway.clients.tokens.redeem(first) is None


async def test_every_kind_of_connection_shares_one_limit(tmp_path, hamlet):
    async with serving(tmp_path, hamlet, telnet={"max_per_address": 2}) as game:
        await game.connect()
        async with websocket(game.web_port) as first, websocket(game.web_port) as second:
            assert "Give your name" in await first.read()
            assert "the limit is 2" in await second.read_to_end()


@pytest.mark.parametrize(
    "trusted, forwarded, believed",
    [
        (None, "192.0.2.1", "127.0.0.1"),
        ("127.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.0/8, 10.0.0.0/8", "192.0.2.1, 10.1.1.1", "192.0.2.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
    ],
)
async def test_only_a_trusted_proxy_may_name_an_address(tmp_path, hamlet, trusted, forwarded, believed):
    async with serving(tmp_path, hamlet, web={"trusted_proxies": trusted}) as game:
        async with websocket(game.web_port, headers={"X-Forwarded-For": forwarded}) as client:
            await client.do(f"create Alba {PASSWORD}")
        assert game.server.storage.accounts.named("Alba").last_address == believed


async def test_a_taken_web_port_stops_the_start_only_if_it_was_chosen(game, tmp_path, monkeypatch):
    settings = game.settings.model_copy(update={"web": WebSettings(port=game.web_port)})
    with pytest.raises(MaidError, match="MAID_WEB_PORT"):
        await Gateway(settings).__aenter__()
    settings.web.model_fields_set.clear()  # as if it were the default
    ports = Gateway(settings).ports
    ports.open()
    await ports.close()
    assert list(ports.numbers) == ["telnet"]


class Peek(msgspec.Struct):
    times: int


@pytest.mark.parametrize("role, answers", [(Role.PLAYER, []), (Role.BUILDER, [{"times": 2}])])
async def test_a_clients_gmcp_is_checked_for_role_and_shape_in_the_game(game, role, answers):
    def peek(ctx, data):
        if data.times > 2:
            raise Refusal("Too many.")
        ctx.screen.gmcp("Test.Seen", data)

    game.world.resource(GmcpTable).add("Test.Peek", peek, role=Role.BUILDER, shape=Peek)
    stranger, alba = await game.connect(gmcp=True), await game.join("Alba", role, gmcp=True)
    for client in (stranger, alba):
        for body in (b'{"times": 2}', b'{"times": "x"}', b"[" * 5000, b'{"times": 3}'):
            client.write(t.sub(t.GMCP, b"test.PEEK " + body))
    assert (await stranger.read(), stranger.gmcp) == ("", [])
    assert ("Too many." in await alba.read()) == bool(answers)
    assert alba.messages("Test.Seen") == answers


async def test_gmcp_has_an_allowance_of_its_own_which_never_holds_up_a_command(tmp_path, hamlet, monkeypatch):
    monkeypatch.setattr(gateway_client, "GMCP_RATE", 0.001)
    async with serving(tmp_path, hamlet, telnet={"command_rate": 0.01}) as game:
        asked = []
        game.world.resource(GmcpTable).add("Test.Peek", lambda ctx, data: asked.append(data))
        async with websocket(game.web_port) as client:
            await client.do(f"create Alba {PASSWORD}")
            for _ in range(150):
                await client.send_gmcp("Test.Peek", {})
            assert "The Square" in await client.do("look")
        assert len(asked) == gateway_client.GMCP_BURST
