import asyncio
import subprocess
import sys

import asyncssh
import pytest


@pytest.fixture
async def parrot(listen):
    return await listen(command_rate=0, max_per_address=1, ssh={"port": 0})


def connect(parrot):
    return asyncssh.connect(
        "127.0.0.1", parrot.ports["ssh"], username="guest", known_hosts=None, config=None, client_keys=None
    )


async def test_a_script_is_answered_to_its_end(parrot):
    async with connect(parrot) as connection:
        done = await connection.run(input="one\ncafé\n" + "x" * 5000 + "\n")
    assert done.stdout.split("> ")[1:3] == ["[one]\n", "[café]\n"]
    assert "That line was ignored" in done.stdout
    assert done.exit_status == 0


async def test_a_connection_gets_one_shell_and_nothing_else(parrot):
    async with connect(parrot) as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.run("id")
    async with connect(parrot) as connection:
        shell = await connection.create_process(term_type="xterm")
        await shell.stdout.readuntil("> ")
        for ask in (connection.create_process, lambda: connection.open_connection("127.0.0.1", parrot.ports["web"])):
            with pytest.raises(asyncssh.ChannelOpenError):
                await ask()


async def test_ssh_shares_the_limits_of_the_other_ports(parrot):
    await parrot.connect()
    async with connect(parrot) as connection:
        assert "the limit is 1" in (await connection.run()).stdout


async def test_typing_that_never_ends_a_line_is_slowed(listen):
    parrot = await listen(ssh={"port": 0})
    async with connect(parrot) as connection:
        shell = await connection.create_process(term_type="xterm")
        shell.stdin.write("look\r")
        await shell.stdout.readuntil("[look]")
        shell.stdin.write("x" * 10**6)
        (client,) = parrot.gateway.clients.by_number.values()
        await parrot.until(lambda: not client.wire._connection._transport.is_reading())
        connection.abort()


async def test_the_host_key_is_private_and_is_kept(listen, tmp_path):
    first, second = [(await listen(ssh={"port": 0})).gateway.ports.ssh_fingerprint for _ in range(2)]
    assert first == second
    assert (tmp_path / "ssh_host_key").stat().st_mode & 0o077 == 0


async def test_a_client_that_leaves_its_replies_unread_is_dropped(parrot):
    parrot.tricks["more"] = lambda connection: connection.send("word " * 2000)
    async with connect(parrot) as connection:
        shell = await connection.create_process(window=1000)
        shell.stdin.write("more\n" * 1000)
        await asyncio.wait_for(connection.wait_closed(), 20)
    assert len(parrot.lines) < 1000


def test_the_gateway_imports_nothing_of_the_game_and_ssh_only_when_asked():
    code = "import sys, maid_server.cli.serve, maid_server.gateway.process; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"asyncssh", "maid_server.realm", "maid_server.authoring"} & set(loaded)
    assert not {"aiohttp", "telnetlib3", "wcwidth"} & set(loaded), "these should load while the game does"


def test_the_log_does_not_load_rich_and_a_pack_still_can():
    code = "import sys, maid_server.server.game; assert 'rich' not in sys.modules; import rich.text"
    subprocess.run([sys.executable, "-c", code], check=True)
