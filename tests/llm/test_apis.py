import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from email.utils import formatdate
from time import time

import msgspec
import pytest
from structlog.testing import capture_logs

from maid_server import llm
from maid_server.engine import Entity, MaidError, World
from maid_server.llm import CompletionOptions, Message, NarrativeReadyEvent, NarrativeSystem, NoReply, ProviderError
from maid_server.llm.budget import SpendingComponent
from maid_server.settings import AISettings, Settings
from tests.support.model import KEY, TROUBLES, chat, http, model_server, tick_until

PROMPT = [Message.system("Be brief."), Message.user("Hello?")]


def new_world(ai):
    world = World(settings=Settings(ai=ai))
    llm.install(world)
    return world


@asynccontextmanager
async def linked(reply, **settings):
    async with model_server(reply) as server:
        world = new_world(server.settings(**settings))
        async with llm.connected(world):
            yield world.resource(NarrativeSystem), server


async def ask(system):
    return await system.provider.complete(PROMPT, CompletionOptions(max_tokens=50))


def anthropic(blocks, stop_reason="end_turn"):
    return http({"content": blocks, "stop_reason": stop_reason, "usage": {"input_tokens": 9, "output_tokens": 2}})


async def test_a_pack_enqueues_its_own_request():
    async with linked(chat("Well met.")) as (system, _):
        world, provider, events = system.world, system.provider, []
        npc = world.add_entity(Entity())
        world.events.subscribe(NarrativeReadyEvent, events.append)

        llm_queue = world.get_data("_llm_queue")
        if llm_queue is not None:

            async def my_handler() -> str:
                result = await provider.complete(
                    [Message.user("What should the NPC say?")],
                    CompletionOptions(max_tokens=200),
                )
                return result.content

            request_id = llm_queue.enqueue(
                my_handler,
                player_witnessed=True,
                metadata={"npc_id": str(npc.id), "context": "greeting"},
            )

        await tick_until(world, lambda: events)
    assert events == [NarrativeReadyEvent(request_id, npc.id, "Well met.", {"npc_id": npc.id, "context": "greeting"})]


@pytest.mark.parametrize(
    ("provider", "fields"),
    [("openai", {"max_completion_tokens": 50}), ("ollama", {"max_tokens": 50, "reasoning_effort": "none"})],
)
async def test_a_chat_request_has_the_documented_shape(provider, fields):
    async with linked(chat("Hi."), provider=provider) as (system, server):
        assert await ask(system) == llm.CompletionResult("Hi.", tokens=30)
    assert server.heads[0].startswith("POST /v1/chat/completions ")
    assert f"Authorization: Bearer {KEY}\r\n" in server.heads[0]
    assert {"model": "tiny", "messages": msgspec.to_builtins(PROMPT), "stream": False, **fields} in server.requests


async def test_an_anthropic_request_has_the_documented_shape():
    blocks = [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "Hi."}]
    async with linked(anthropic(blocks), provider="anthropic") as (system, server):
        assert await ask(system) == llm.CompletionResult("Hi.", tokens=11)
    assert server.heads[0].startswith("POST /v1/messages ")
    assert f"x-api-key: {KEY}\r\n" in server.heads[0]
    assert "anthropic-version: 2023-06-01\r\n" in server.heads[0]
    assert server.requests == [
        {"model": "tiny", "system": "Be brief.", "messages": [{"role": "user", "content": "Hello?"}], "max_tokens": 50}
    ]


@pytest.mark.parametrize(
    ("provider", "reply", "error", "reason"),
    [
        ("openai", chat(None), NoReply, "empty reply"),
        ("openai", chat(" \n"), NoReply, "empty reply"),
        ("openai", chat(None, refusal="I can't."), NoReply, "model refused"),
        ("openai", chat("Half", "content_filter"), NoReply, "model refused"),
        ("openai", http({"choices": []}), ProviderError, "unreadable"),
        ("openai", http({"error": {"message": KEY}}), ProviderError, "unreadable"),
        ("openai", http(b'{"choices": [{"mess'), ProviderError, "unreadable"),
        ("openai", http(b'{"x": ' + b"[" * 100_000), ProviderError, "unreadable"),
        ("openai", http({}, 401), ProviderError, "check MAID_AI_API_KEY"),
        ("openai", http({}, 307, "Location: /elsewhere\r\n"), ProviderError, "HTTP 307"),
        ("anthropic", anthropic([]), NoReply, "empty reply"),
        ("anthropic", anthropic([], "refusal"), NoReply, "model refused"),
        ("anthropic", http({"type": "error"}, 529), ProviderError, "overloaded"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_reply_with_no_text_says_why_and_is_not_retried(provider, reply, error, reason):
    async with linked(reply, provider=provider) as (system, server):
        with pytest.raises(error, match=reason):
            await ask(system)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("provider", "reply"),
    [("openai", chat("And", "length")), ("anthropic", anthropic([{"type": "text", "text": "And"}], "max_tokens"))],
    ids=["openai", "anthropic"],
)
async def test_a_reply_that_was_cut_off_is_marked(provider, reply):
    async with linked(reply, provider=provider) as (system, _):
        assert (await ask(system)).cut_off


@pytest.mark.parametrize(("header", "seconds"), [("12", 12), ("date", 100), ("soon", 0), ("nan", 0), ("-4", 0)])
async def test_retry_after_is_read_as_seconds_or_a_date(header, seconds):
    header = formatdate(time() + 100, usegmt=True) if header == "date" else header
    async with linked(http({}, 429, f"Retry-After: {header}\r\n")) as (system, _):
        with pytest.raises(ProviderError) as caught:
            await ask(system)
    assert caught.value.retry_after == pytest.approx(seconds, rel=0.1)


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_each_kind_of_trouble_is_named_and_the_key_is_not(trouble):
    reply, reason = TROUBLES[trouble]
    async with linked(reply, timeout=0.4 if reason == "timed out" else 10) as (system, _):
        results = []

        async def handler():
            return (await ask(system)).content

        with capture_logs() as logs:
            system.queue.enqueue(handler, then=results.append)
            await tick_until(system.world, lambda: results)
    assert results[0].failure == reason
    assert KEY not in repr(logs)


async def test_the_daily_cap_stops_calls_until_the_next_day():
    async with linked(chat("Hi."), daily_tokens=100) as (system, server):
        await ask(system)
        await ask(system)
        with pytest.raises(NoReply, match="daily tokens spent"):
            await ask(system)
        assert (len(server.requests), system.budget.tokens_today) == (2, 60)
        system.budget.now = lambda: time() + 86400
        await ask(system)


@pytest.mark.parametrize(("trouble", "charged"), [("500", False), ("reset", True)])
async def test_a_call_that_may_have_been_billed_is_counted(trouble, charged):
    async with linked(TROUBLES[trouble][0]) as (system, _):
        with pytest.raises(ProviderError):
            await ask(system)
        assert (system.budget.tokens_today > 50) is charged


def test_each_player_has_an_hourly_allowance_that_is_saved():
    world = new_world(AISettings(player_calls_per_hour=1))
    budget = world.resource(NarrativeSystem).budget
    world.root.add(SpendingComponent())
    world.changes.record(list(world.component_kinds.values()))
    budget.now = lambda: 7200
    budget.count_call("player:ann")
    assert (budget.allows_player("player:ann"), budget.allows_player("player:bo")) == (False, True)
    assert world.root.id in world.changes.unsaved[SpendingComponent]
    budget.now = lambda: 10800
    assert budget.allows_player("player:ann")


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"model": None}, "MAID_AI_MODEL"),
        ({"base_url": None, "api_key": None}, "MAID_AI_API_KEY"),
        ({"api_key": "sk-a\nb"}, "MAID_AI_API_KEY"),
        ({"base_url": "127.0.0.1:1"}, "MAID_AI_BASE_URL"),
        ({"base_url": "http://127.0.0.1:port"}, "MAID_AI_BASE_URL"),
        ({"base_url": "http://me:sk-a@127.0.0.1:1"}, "MAID_AI_BASE_URL"),
    ],
)
async def test_incomplete_settings_name_what_to_set(settings, named):
    with pytest.raises(MaidError, match=named) as caught:
        async with linked(b"", **settings):
            pass
    assert "sk-" not in str(caught.value)


async def test_with_no_provider_set_there_is_none():
    world = new_world(AISettings())
    async with llm.connected(world):
        assert world.resource(NarrativeSystem).provider is None


def test_the_http_client_is_not_imported_until_needed():
    code = "import sys, maid_server.llm; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


async def test_a_server_that_is_not_listening_is_named_and_costs_nothing():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        world = new_world(
            AISettings(provider="openai", model="m", base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        )
        async with llm.connected(world):
            system = world.resource(NarrativeSystem)
            with pytest.raises(ProviderError, match="cannot connect"):
                await ask(system)
    assert system.budget.tokens_today == 0
