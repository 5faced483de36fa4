"""One end of the link.

The link is a socket pair that the game inherits. It has no address, so no other process can join it. All that is sent
in one pass of the event loop goes in one write, as frames: four bytes of length, then a MessagePack list of messages.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Any, cast

import msgspec
import structlog

log = structlog.get_logger()

MOST_UNSENT_BYTES = 16 * 2**20
_MESSAGES_PER_FRAME = 64
"""Few enough that one process can answer a frame while the other works on the next."""
_HEADER_BYTES = 4

_encode = msgspec.msgpack.Encoder().encode


class Link(asyncio.Protocol):
    def __init__(self, incoming: Any, on_message: Callable[[Any], None]) -> None:
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.congested = False
        """The other end has left `MOST_UNSENT_BYTES` unread. Until it catches up, send only what must be sent."""
        self.bytes_written = 0
        self.unread_from: int | None = None
        """Once the other end is known to be dead: the place in what was written from which it read nothing."""
        self._on_message = on_message
        self._decode = msgspec.msgpack.Decoder(list[incoming]).decode
        self._loop = asyncio.get_running_loop()
        self._unsent: list[object] = []
        self._unread = bytearray()
        self._flush_due = False

    def send(self, message: object) -> None:
        self._unsent.append(message)
        if not self._flush_due:
            self._flush_due = True
            self._loop.call_soon(self.flush)

    def flush(self) -> None:
        self._flush_due = False
        messages = self._unsent
        if not messages:
            return
        self._unsent = []
        if self._transport.is_closing():
            return
        frames = []
        for start in range(0, len(messages), _MESSAGES_PER_FRAME):
            body = _frame_body(messages[start : start + _MESSAGES_PER_FRAME])
            frames += [len(body).to_bytes(_HEADER_BYTES), body]
        data = b"".join(frames)
        self.bytes_written += len(data)
        self._transport.write(data)

    def note_unread(self, left_in_socket: int) -> None:
        """The other end has died, and left so many bytes in its socket."""
        if not self._transport.is_closing():
            self.unread_from = self.bytes_written - self._transport.get_write_buffer_size() - left_in_socket

    def stop_reading(self) -> None:
        if not self._transport.is_closing():
            self._transport.pause_reading()

    def close(self) -> None:
        self.flush()
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=MOST_UNSENT_BYTES)

    def data_received(self, data: bytes) -> None:
        unread = self._unread
        unread += data
        while len(unread) >= _HEADER_BYTES:
            end = _HEADER_BYTES + int.from_bytes(unread[:_HEADER_BYTES])
            if len(unread) < end:
                return
            messages = self._decode(unread[_HEADER_BYTES:end])
            del unread[:end]
            self._deliver(messages)

    def pause_writing(self) -> None:
        self.congested = True

    def resume_writing(self) -> None:
        self.congested = False

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.closed.done():
            self.closed.set_result(None)

    def _deliver(self, messages: list[Any]) -> None:
        self._flush_due = True  # the answers go at the end of the frame, so none needs a callback of its own
        for message in messages:
            try:
                self._on_message(message)
            except Exception:  # a fault with one client must not cut off the rest
                log.exception("a message on the link was not handled", kind=type(message).__name__)
        self.flush()


async def open_link(sock: socket.socket, link: Link) -> None:
    """Run `link` over one end of a socket pair."""
    sock.setblocking(False)
    await asyncio.get_running_loop().connect_accepted_socket(lambda: link, sock)


def _frame_body(messages: list[object]) -> bytes:
    try:
        return _encode(messages)
    except UnicodeEncodeError:  # half of a surrogate pair, as a model or a pack can supply
        return _encode(_without_surrogates(msgspec.to_builtins(messages, builtin_types=[bytes])))


def _without_surrogates(value: object) -> object:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, list | tuple):
        return [_without_surrogates(part) for part in value]
    return value
