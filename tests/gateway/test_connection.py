import asyncio
import gc
import weakref

from tests.support import telnet as t


def confirm(words):
    def trick(connection):
        connection.send(words)
        connection.hold()

    return trick


def parts_in_the_gateway(parrot):
    (client,) = parrot.gateway.clients.by_number.values()
    return client, client.wire, client.wire._options


async def nothing_comes(client):
    try:
        return not await asyncio.wait_for(client.reader.read(1), 0.05)
    except TimeoutError:
        return True


async def test_text_that_interrupts_a_prompt_starts_a_fresh_line_and_prompts_once(parrot):
    client = await parrot.connect()
    client.raw = b""
    parrot.connection.send("A bell rings.")
    parrot.connection.send("A dog barks.")
    await client.read()
    assert client.raw.startswith(b"\r\nA bell rings.\r\nA dog barks.\r\n> " + t.IAC + t.GA)


async def test_a_reply_and_its_prompt_arrive_together(parrot):
    client = await parrot.connect()
    client.send("look")
    assert await client.reader.read(1000) == b"[look]\r\n> " + t.IAC + t.GA


async def test_an_ordinary_line_costs_no_task(parrot):
    running = []
    parrot.tricks["look"] = lambda connection: running.append(asyncio.current_task())
    await (await parrot.connect()).do("look")
    assert running == [None]


async def test_a_confirmation_and_all_after_it_wait_for_its_own_commit(parrot):
    parrot.tricks |= {"buy": confirm("Bought."), "sell": confirm("Sold.")}
    client = await parrot.connect()
    client.write(b"buy\nlook\nsell\n")
    await parrot.until(lambda: len(parrot.lines) == 3)
    assert await nothing_comes(client)
    parrot.commits[0]()
    assert await client.expect("[look]") == "Bought.\n[look]"
    assert await nothing_comes(client)
    parrot.commits[1]()
    assert await client.read() == "Sold."


async def test_while_commits_fail_other_text_goes_ahead_and_nothing_is_confirmed(parrot):
    parrot.tricks["buy"] = confirm("Bought.")
    client = await parrot.connect()
    client.send("buy")
    await parrot.until(lambda: parrot.commits)
    parrot.connections.scheduler.commits_fail = True
    assert await client.do("look") == "[look]"
    parrot.commits[0]()
    assert await client.expect("Bought.")


async def test_a_farewell_waits_for_a_hold_that_follows_it(parrot):
    parrot.tricks["quit"] = lambda connection: connection.close("Saved.") or connection.hold()
    client = await parrot.connect()
    client.send("quit")
    await parrot.until(lambda: parrot.commits)
    assert await nothing_comes(client)
    parrot.commits[0]()
    assert await client.read_to_end() == "Saved."


async def test_a_slow_command_keeps_its_own_connection_waiting_and_no_other(parrot):
    finish = asyncio.Event()

    async def slow(connection):
        await finish.wait()
        connection.send("Done.")

    parrot.tricks["slow"] = slow
    patient, other = await parrot.connect(), await parrot.connect()
    patient.write(b"slow\nnext\n")
    assert await other.do("look") == "[look]"
    assert parrot.lines == ["slow", "look"]
    finish.set()
    assert await patient.read() == "Done.\n[next]"


async def test_half_a_surrogate_pair_does_not_break_the_link(parrot):
    parrot.tricks["odd"] = lambda connection: connection.send("a\udcffb")
    assert await (await parrot.connect()).do("odd") == "a?b"


async def test_commands_typed_ahead_by_the_game_go_first_and_count_against_the_rate(listen):
    parrot = await listen(command_rate=0.001)
    parrot.tricks["twice"] = lambda connection: connection.type_ahead(["one", "two"])
    parrot.tricks["forever"] = lambda connection: connection.type_ahead(["forever"])
    client = await parrot.connect()
    client.write(b"twice\nthree\n")
    assert (await client.read()).split() == ["[one]", "[two]", "[three]"]
    client.send("forever")
    await parrot.until(lambda: parts_in_the_gateway(parrot)[0]._timer)
    assert len(parrot.lines) <= 100


async def test_a_secret_is_asked_for_with_echo_off_and_a_fresh_line_after(parrot):
    async def riddle(connection):
        connection.send(f"{len(await connection.ask('Word: ', secret=True))} letters.")

    parrot.tricks["riddle"] = riddle
    client = await parrot.connect()
    client.raw = b""
    await client.do("riddle")
    assert client.raw.startswith(t.IAC + t.WILL + t.ECHO + b"Word: " + t.IAC + t.GA)
    client.raw = b""
    client.write(t.IAC + t.DO + t.ECHO)
    await client.do("mellon")
    assert client.raw.startswith(t.IAC + t.WONT + t.ECHO + b"\r\n6 letters.\r\n> ")


async def test_a_client_that_has_finished_sending_still_gets_every_answer(parrot):
    client = await parrot.connect()
    client.write(b"one\ntwo\nthree\n")
    client.writer.write_eof()
    assert await client.read_to_end() == "[one]\n[two]\n[three]"


async def test_a_dropped_link_ends_a_question_and_frees_everything_without_the_collector(parrot):
    parrot.tricks["riddle"] = lambda connection: connection.ask("Word: ")
    client = await parrot.connect(gmcp=True, width=60)
    await client.do("riddle")
    parts = [weakref.ref(parrot.connection), *map(weakref.ref, parts_in_the_gateway(parrot))]
    gc.disable()
    try:
        client.close()
        await parrot.until(lambda: not any(part() for part in parts))
    finally:
        gc.enable()
