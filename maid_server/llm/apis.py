"""The two wire formats: OpenAI's chat completions, which most servers speak, and Anthropic's messages."""

import asyncio
from typing import Annotated
from urllib.parse import urlsplit

import msgspec
import structlog

from maid_server.engine import MaidError
from maid_server.llm.http import HttpProvider
from maid_server.llm.provider import CompletionOptions, CompletionResult, Message, NoReply, ProviderError
from maid_server.settings import AISettings

log = structlog.get_logger()

WARM_UP_SECONDS = 600
USUAL_URLS = {
    "openai": "https://api.openai.com/v1",
    "ollama": "http://127.0.0.1:11434/v1",
    "anthropic": "https://api.anthropic.com/v1",
}
Tokens = Annotated[int, msgspec.Meta(ge=0, le=10_000_000)]


class _ChatMessage(msgspec.Struct):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(msgspec.Struct):
    message: _ChatMessage = msgspec.field(default_factory=_ChatMessage)
    finish_reason: str | None = None


class _TokenDetails(msgspec.Struct):
    reasoning_tokens: Tokens | None = None


class _ChatUsage(msgspec.Struct):
    total_tokens: Tokens | None = None
    completion_tokens_details: _TokenDetails | None = None


class _Chat(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]
    usage: _ChatUsage | None = None

    @property
    def reasoned(self) -> bool:
        """Whether the model thought before it answered. Each kind of server shows that in its own way."""
        message = self.choices[0].message
        if message.reasoning or message.reasoning_content or "<think>" in (message.content or ""):
            return True
        details = self.usage and self.usage.completion_tokens_details
        return bool(details and details.reasoning_tokens)


class OpenAIProvider(HttpProvider):
    """OpenAI, vLLM, llama.cpp and any other server with `/chat/completions`."""

    LIMIT_FIELD = "max_completion_tokens"
    NO_REASONING: dict[str, object] = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
    """Sent once the model is seen to reason, since a server may refuse them for one that does not."""

    def __init__(self, base_url: str, model: str, api_key: str = "") -> None:
        headers = {}
        if api_key:
            headers["Authorization"] = f"Bearer {api_key}"
        super().__init__(f"{base_url}/chat/completions", model, api_key, headers)

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        request = {
            "model": self.model,
            "messages": messages,
            "stream": False,
            "temperature": options.temperature,
            self.LIMIT_FIELD: options.max_tokens,
        }
        optional = dict(self.NO_REASONING) if self._may_reason else {}
        if options.schema:
            form = {"name": "reply", "strict": True, "schema": options.schema}
            optional["response_format"] = {"type": "json_schema", "json_schema": form}
        reply = await self.post(request, optional, _Chat)
        self._may_reason = self._may_reason or reply.reasoned
        choice = reply.choices[0]
        return _result(
            _after_thinking(choice.message.content or ""),
            tokens=reply.usage.total_tokens if reply.usage else None,
            refused=bool(choice.message.refusal) or choice.finish_reason == "content_filter",
            cut_off=choice.finish_reason == "length",
            reasoned=reply.reasoned,
        )


def _after_thinking(content: str) -> str:
    if "<think>" in content:
        return content.partition("</think>")[2]
    return content


class OllamaProvider(OpenAIProvider):
    """Ollama loads a model when it is first asked for, and gives that up if the client hangs up.

    So a model that loads slower than the timeout would never load. A warm-up call, which nobody waits on, sees it
    through: at the start, and after any call that was abandoned, since Ollama unloads a model that lies idle.
    """

    LIMIT_FIELD = "max_tokens"
    NO_REASONING = {"reasoning_effort": "none"}
    _may_reason = True
    _warming: asyncio.Task[None] | None = None

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        try:
            return await super().complete(messages, options)
        except asyncio.CancelledError:
            self.warm_up()
            raise

    def warm_up(self) -> None:
        if self._warming is None or self._warming.done():
            self._warming = asyncio.create_task(self._load_model())

    async def close(self) -> None:
        if self._warming is not None:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        await super().close()

    async def _load_model(self) -> None:
        request = {"model": self.model, "messages": [Message.user("Hello.")], "stream": False, self.LIMIT_FIELD: 1}
        try:
            async with asyncio.timeout(WARM_UP_SECONDS):
                await self.post(request, {}, _Chat)
        except (ProviderError, TimeoutError) as error:
            log.warning("the model did not load", reason=str(error) or "timed out")


class _Block(msgspec.Struct):
    type: str
    text: str = ""


class _AnthropicUsage(msgspec.Struct):
    input_tokens: Tokens = 0
    output_tokens: Tokens = 0


class _AnthropicMessage(msgspec.Struct):
    content: list[_Block]
    stop_reason: str | None = None
    usage: _AnthropicUsage | None = None


class AnthropicProvider(HttpProvider):
    """Anthropic's Messages API. It is sent no temperature."""

    def __init__(self, base_url: str, model: str, api_key: str = "") -> None:
        headers = {"x-api-key": api_key, "anthropic-version": "2023-06-01"}
        super().__init__(f"{base_url}/messages", model, api_key, headers)

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        request = {
            "model": self.model,
            "system": "\n\n".join(each.content for each in messages if each.role == "system") or None,
            "messages": [each for each in messages if each.role != "system"],
            "max_tokens": options.max_tokens,
        }
        optional: dict[str, object] = {}
        if options.schema:
            optional["output_config"] = {"format": {"type": "json_schema", "schema": options.schema}}
        if self._may_reason:
            optional["thinking"] = {"type": "disabled"}
        reply = await self.post(request, optional, _AnthropicMessage)
        reasoned = any(block.type == "thinking" for block in reply.content)
        self._may_reason = self._may_reason or reasoned
        return _result(
            "".join(block.text for block in reply.content if block.type == "text"),
            tokens=reply.usage.input_tokens + reply.usage.output_tokens if reply.usage else None,
            refused=reply.stop_reason == "refusal",
            cut_off=reply.stop_reason in ("max_tokens", "model_context_window_exceeded"),
            reasoned=reasoned,
        )


def _result(content: str, *, tokens: int | None, refused: bool, cut_off: bool, reasoned: bool) -> CompletionResult:
    if refused:
        raise NoReply("model refused")
    if reasoned and not content.strip():
        raise ProviderError(
            "the model spent its tokens on reasoning (if this goes on, choose one that does not reason)"
        )
    if not content.strip():
        raise NoReply("empty reply")
    return CompletionResult(content, tokens, cut_off)


def open_provider(ai: AISettings) -> HttpProvider:
    """The provider that the settings name. Call it with an event loop running, and close it afterwards."""
    key = ""
    if ai.api_key:
        key = ai.api_key.get_secret_value().strip()
    if not ai.model:
        raise MaidError(f"MAID_AI_PROVIDER is {ai.provider}, so MAID_AI_MODEL must name a model.")
    if not (key or ai.base_url or ai.provider == "ollama"):
        raise MaidError(
            f"MAID_AI_PROVIDER is {ai.provider}: set MAID_AI_API_KEY, or MAID_AI_BASE_URL for your own server."
        )
    if not (key.isascii() and key.isprintable()):
        raise MaidError("MAID_AI_API_KEY holds a line break or another character that no key has.")
    kind = {"openai": OpenAIProvider, "ollama": OllamaProvider, "anthropic": AnthropicProvider}[ai.provider]
    return kind(_api_root(ai.base_url or USUAL_URLS[ai.provider]), ai.model, key)


def _api_root(url: str) -> str:
    """The address as given, with `/v1` added to a bare host."""
    url = url.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc:
            if parts.path:
                return url
            return f"{url}/v1"
    except ValueError:
        pass
    raise MaidError("MAID_AI_BASE_URL should look like http://127.0.0.1:8080/v1, with no user name or password.")
