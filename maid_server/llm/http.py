"""One POST to a provider, and all the ways in which that goes wrong."""

from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from time import time
from typing import TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import msgspec

from maid_server.engine.text import clean
from maid_server.llm.provider import LLMProvider, ProviderError, RequestRefused

T = TypeVar("T")

MAX_REPLY_BYTES = 256 * 1024
ADVICE = {
    401: "check MAID_AI_API_KEY",
    402: "check the account's billing",
    403: "check MAID_AI_API_KEY",
    404: "check MAID_AI_BASE_URL and MAID_AI_MODEL",
    429: "rate or quota exceeded",
    529: "overloaded",
}
NEVER_QUOTED = (401, 403, 429)
"""These replies name the key or its account."""
REQUEST_REFUSED = (400, 422)
LONGEST_REASON = 200


class _Reason(msgspec.Struct):
    message: str = ""


class _Failure(_Reason):
    """Providers put their reason in `error`, in `error.message` or in `message`."""

    error: _Reason | str = ""


class HttpProvider(LLMProvider):
    """Follows no redirect, since one could carry off the key."""

    _may_reason = False
    """Whether to ask the model not to reason, which would spend a short reply's tokens before it began."""

    def __init__(self, url: str, model: str, api_key: str, headers: dict[str, str]) -> None:
        self.model = model
        self._url = url
        self._api_key = api_key
        self._proxy = _proxy_for(url)
        self._unwanted: set[str] = set()
        """Optional fields that this server has refused."""
        self._headers = {"Content-Type": "application/json", "Accept-Encoding": "identity", **headers}
        """Given with each request. The session's own headers would also be sent to a proxy, key and all."""
        self._session = aiohttp.ClientSession(auto_decompress=False, timeout=aiohttp.ClientTimeout(total=None))

    def warm_up(self) -> None:
        """Have the model loaded, for a server that loads one only when asked."""

    async def close(self) -> None:
        await self._session.close()

    async def post(self, request: Mapping[str, object], optional: Mapping[str, object], reply_type: type[T]) -> T:
        """Send a request with its `optional` fields. If those get it refused, go without them from now on."""
        extras = {name: value for name, value in optional.items() if value and name not in self._unwanted}
        try:
            return await self._send({**request, **extras}, reply_type)
        except RequestRefused as refusal:
            if not extras:
                raise
            blamed = [name for name in extras if name in str(refusal)] or list(extras)
        kept = {name: value for name, value in extras.items() if name not in blamed}
        reply = await self.post(request, kept, reply_type)
        self._unwanted.update(blamed)
        return reply

    async def _send(self, request: Mapping[str, object], reply_type: type[T]) -> T:
        body = msgspec.json.encode({key: value for key, value in request.items() if value is not None})
        try:
            async with self._session.post(
                self._url, data=body, headers=self._headers, allow_redirects=False, proxy=self._proxy
            ) as response:
                if response.status != 200:
                    raise await self._status_error(response)
                return msgspec.json.decode(await _read(response), type=reply_type)
        except aiohttp.ClientConnectorCertificateError as error:
            reason = getattr(error.certificate_error, "verify_message", "it could not be checked")
            raise ProviderError(f"bad certificate: {reason}", billed=False) from None
        except aiohttp.ClientSSLError:
            raise ProviderError("no TLS there (should MAID_AI_BASE_URL begin with http?)", billed=False) from None
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError):
            raise ProviderError("cannot get through the proxy (check HTTPS_PROXY)", billed=False) from None
        except aiohttp.ClientConnectorError:
            raise ProviderError("cannot connect (check MAID_AI_BASE_URL)", billed=False) from None
        except (aiohttp.ClientError, OSError):
            raise ProviderError("connection broke") from None
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise ProviderError("unreadable reply") from None

    async def _status_error(self, response: aiohttp.ClientResponse) -> ProviderError:
        message = f"HTTP {response.status}"
        if response.status in ADVICE:
            message += f" ({ADVICE[response.status]})"
        reason = _reason_in(await _read(response))
        holds_key = bool(self._api_key) and self._api_key in reason
        if reason and not holds_key and response.status not in NEVER_QUOTED:
            message += f": {reason[:LONGEST_REASON]}"
        if response.status in REQUEST_REFUSED:
            return RequestRefused(message, billed=False)
        return ProviderError(message, retry_after=_seconds(response.headers.get("Retry-After", "0")), billed=False)


def _proxy_for(url: str) -> str | None:
    """HTTPS_PROXY, unless NO_PROXY names the host. Plain HTTP takes no proxy, which would see the key."""
    parts = urlsplit(url)
    if parts.scheme != "https" or proxy_bypass(parts.netloc):
        return None
    return getproxies().get("https")


def _reason_in(body: bytearray) -> str:
    try:
        failure = msgspec.json.decode(body, type=_Failure)
    except msgspec.DecodeError:
        return ""
    reason = failure.error
    if isinstance(reason, _Reason):
        reason = reason.message
    return " ".join(clean(reason or failure.message).split())


async def _read(response: aiohttp.ClientResponse) -> bytearray:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ProviderError(f"reply over {MAX_REPLY_BYTES // 1024} KB")
    return body


def _seconds(retry_after: str) -> float:
    """A Retry-After header, which holds seconds or a date."""
    try:
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time())
    except (ValueError, OverflowError):
        return 0
