"""One POST to a provider, and all the ways in which that goes wrong."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from time import time
from typing import TypeVar

import aiohttp
import msgspec

from maid_server.llm.provider import CompletionOptions, CompletionResult, Message, ProviderError

T = TypeVar("T")

MAX_REPLY_BYTES = 256 * 1024
ADVICE = {
    400: "check MAID_AI_MODEL",
    401: "check MAID_AI_API_KEY",
    402: "check the account's billing",
    403: "check MAID_AI_API_KEY",
    404: "check MAID_AI_BASE_URL and MAID_AI_MODEL",
    429: "rate or quota exceeded",
    529: "overloaded",
}


class HttpProvider(ABC):
    """Never retries, follows no redirect and quotes no reply, since one of those could carry off the key."""

    def __init__(self, url: str, model: str, headers: dict[str, str]) -> None:
        self.model = model
        self._url = url
        self._session = aiohttp.ClientSession(
            headers={"Content-Type": "application/json", "Accept-Encoding": "identity", **headers},
            auto_decompress=False,
            timeout=aiohttp.ClientTimeout(total=None),
        )

    @abstractmethod
    async def complete(self, messages: list[Message], options: CompletionOptions) -> CompletionResult: ...

    async def close(self) -> None:
        await self._session.close()

    async def post(self, request: Mapping[str, object], reply_type: type[T]) -> T:
        body = msgspec.json.encode({key: value for key, value in request.items() if value is not None})
        try:
            async with self._session.post(self._url, data=body, allow_redirects=False) as response:
                if response.status != 200:
                    raise _status_error(response)
                return msgspec.json.decode(await _read(response), type=reply_type)
        except aiohttp.ClientConnectorError:
            raise ProviderError("cannot connect (check MAID_AI_BASE_URL)", billed=False) from None
        except (aiohttp.ClientError, OSError):
            raise ProviderError("connection broke") from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise ProviderError("unreadable reply") from None


async def _read(response: aiohttp.ClientResponse) -> bytearray:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ProviderError(f"reply over {MAX_REPLY_BYTES // 1024} KB")
    return body


def _status_error(response: aiohttp.ClientResponse) -> ProviderError:
    advice = f" ({ADVICE[response.status]})" if response.status in ADVICE else ""
    retry_after = _seconds(response.headers.get("Retry-After", "0"))
    return ProviderError(f"HTTP {response.status}{advice}", retry_after=retry_after, billed=False)


def _seconds(retry_after: str) -> float:
    """A Retry-After header, which holds seconds or a date."""
    try:
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time())
    except (ValueError, OverflowError):
        return 0
