"""What real model servers do: load slowly, reason first, refuse a field, and sit behind TLS or a proxy."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest

from maid_server.llm import CompletionOptions, Message, ProviderError
from maid_server.llm.apis import open_provider
from maid_server.settings import AISettings
from tests.support.model import KEY, chat, http, model_server

PROMPT = [Message.user("Hello?")]
OPTIONS = CompletionOptions(max_tokens=60)


@asynccontextmanager
async def provider_for(settings):
    provider = open_provider(settings)
    try:
        yield provider
    finally:
        await provider.close()


def answering(server, answer):
    """Has the server reply with whatever `answer` makes of the request."""

    async def reply(reader, writer):
        writer.write(answer(server.requests[-1]))

    server.reply = reply


async def test_a_call_that_is_abandoned_is_followed_by_a_warm_up_that_stays_on_the_line():
    arrived = asyncio.Queue()

    async def load_slowly(reader, writer):
        arrived.put_nowait(reader)
        await reader.read()

    async with model_server(load_slowly) as server, provider_for(server.settings(provider="ollama")) as provider:
        for _ in range(2):
            call = asyncio.create_task(provider.complete(PROMPT, OPTIONS))
            await arrived.get()
            call.cancel()
            if len(server.requests) == 1:
                warm_up = await arrived.get()
        await asyncio.wait([call])
        assert [request["max_tokens"] for request in server.requests] == [60, 1, 60]
        assert not warm_up.at_eof()


@pytest.mark.parametrize(
    "thinking",
    [chat("", "length", reasoning_content="Hmm"), chat(None, "length", reasoning="Hmm"), chat("<think>Hmm", "length")],
    ids=["reasoning_content", "reasoning", "tags"],
)
async def test_a_model_that_only_reasons_is_named_and_then_asked_not_to(thinking):
    async with model_server(None) as server, provider_for(server.settings()) as provider:
        answering(server, lambda request: chat("Hi.") if request.get("reasoning_effort") == "none" else thinking)
        with pytest.raises(ProviderError, match="reasoning"):
            await provider.complete(PROMPT, OPTIONS)
        assert (await provider.complete(PROMPT, OPTIONS)).content == "Hi."


async def test_an_optional_field_that_is_refused_is_left_out_from_then_on():
    refusal = http({"error": {"message": "Unknown parameter: response_format"}}, 400)
    options = CompletionOptions(schema={"type": "string"})
    async with model_server(None) as server, provider_for(server.settings(provider="ollama")) as provider:
        answering(server, lambda request: refusal if "response_format" in request else chat("Hi."))
        assert [(await provider.complete(PROMPT, options)).content for _ in range(2)] == ["Hi.", "Hi."]
    assert ["response_format" in request for request in server.requests] == [True, False, False]
    assert all("reasoning_effort" in request for request in server.requests)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"error": {"message": "The prompt is\n\x1btoo long."}}, "HTTP 400: The prompt is too long."),
        ({"error": "Out of credit."}, "HTTP 400: Out of credit."),
        ({"message": "No such role."}, "HTTP 400: No such role."),
        ({"error": f"Bad key {KEY}"}, "HTTP 400"),
        (b"<html>", "HTTP 400"),
    ],
)
async def test_a_refusal_gives_the_providers_own_reason_and_never_the_key(body, message):
    async with model_server(http(body, 400)) as server, provider_for(server.settings()) as provider:
        with pytest.raises(ProviderError) as caught:
            await provider.complete(PROMPT, OPTIONS)
    assert str(caught.value) == message


async def test_a_bad_certificate_is_named(tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    monkeypatch.setenv("no_proxy", "*")
    both = tmp_path / "both.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -keyout -"
    both.write_bytes(subprocess.check_output(request.split(), stderr=subprocess.DEVNULL))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(both)
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=context) as server:
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with provider_for(AISettings(provider="openai", model="m", base_url=url)) as provider:
            with pytest.raises(ProviderError, match=r"bad certificate: self.signed"):
                await provider.complete(PROMPT, OPTIONS)


async def test_https_goes_through_the_proxy_which_does_not_see_the_key(monkeypatch):
    heads = []

    async def refuse(reader, writer):
        heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(http(b"", 403))
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        for name in ("https_proxy", "no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HTTPS_PROXY", f"http://{address}")
        settings = AISettings(provider="openai", model="m", base_url=f"https://{address}", api_key=KEY)
        async with provider_for(settings) as provider:
            with pytest.raises(ProviderError, match="HTTPS_PROXY"):
                await provider.complete(PROMPT, OPTIONS)
    assert heads[0].startswith(f"CONNECT {address} ")
    assert KEY not in heads[0]
