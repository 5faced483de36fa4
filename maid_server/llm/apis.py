"""The two wire formats: OpenAI's chat completions, which most servers speak, and Anthropic's messages."""

from typing import Annotated
from urllib.parse import urlsplit

import msgspec

from maid_server.engine import MaidError
from maid_server.llm.http import HttpProvider
from maid_server.llm.provider import CompletionOptions, CompletionResult, Message, NoReply
from maid_server.settings import AISettings

USUAL_URLS = {
    "openai": "https://api.openai.com/v1",
    "ollama": "http://127.0.0.1:11434/v1",
    "anthropic": "https://api.anthropic.com/v1",
}
Tokens = Annotated[int, msgspec.Meta(ge=0, le=10_000_000)]


class _ChatMessage(msgspec.Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _ChatMessage = msgspec.field(default_factory=_ChatMessage)
    finish_reason: str | None = None


class _ChatUsage(msgspec.Struct):
    total_tokens: Tokens | None = None


class _Chat(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]
    usage: _ChatUsage | None = None


class OpenAIProvider(HttpProvider):
    """OpenAI, vLLM, llama.cpp and any other server with `/chat/completions`."""

    LIMIT_FIELD = "max_completion_tokens"

    def __init__(self, base_url: str, model: str, api_key: str = "") -> None:
        super().__init__(
            f"{base_url}/chat/completions", model, {"Authorization": f"Bearer {api_key}"} if api_key else {}
        )

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        request = {
            "model": self.model,
            "messages": messages,
            "stream": False,
            "temperature": options.temperature,
            self.LIMIT_FIELD: options.max_tokens,
        }
        reply = await self.post(request, _Chat)
        choice = reply.choices[0]
        return _result(
            choice.message.content or "",
            tokens=reply.usage.total_tokens if reply.usage else None,
            refused=bool(choice.message.refusal) or choice.finish_reason == "content_filter",
            cut_off=choice.finish_reason == "length",
        )


class OllamaProvider(OpenAIProvider):
    """Ollama documents only the older name for the token limit."""

    LIMIT_FIELD = "max_tokens"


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
        super().__init__(f"{base_url}/messages", model, {"x-api-key": api_key, "anthropic-version": "2023-06-01"})

    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult:
        request = {
            "model": self.model,
            "system": "\n\n".join(each.content for each in messages if each.role == "system") or None,
            "messages": [each for each in messages if each.role != "system"],
            "max_tokens": options.max_tokens,
        }
        reply = await self.post(request, _AnthropicMessage)
        return _result(
            "".join(block.text for block in reply.content if block.type == "text"),
            tokens=reply.usage.input_tokens + reply.usage.output_tokens if reply.usage else None,
            refused=reply.stop_reason == "refusal",
            cut_off=reply.stop_reason in ("max_tokens", "model_context_window_exceeded"),
        )


def _result(content: str, *, tokens: int | None, refused: bool, cut_off: bool) -> CompletionResult:
    if refused:
        raise NoReply("model refused")
    if not content.strip():
        raise NoReply("empty reply")
    return CompletionResult(content, tokens, cut_off)


def open_provider(ai: AISettings) -> HttpProvider:
    """The provider that the settings name. Call it with an event loop running, and close it afterwards."""
    key = ai.api_key.get_secret_value().strip() if ai.api_key else ""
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
            return url if parts.path else f"{url}/v1"
    except ValueError:
        pass
    raise MaidError("MAID_AI_BASE_URL should look like http://127.0.0.1:8080/v1, with no user name or password.")
