"""The telnet options that MUD clients use, and no others.

telnetlib3 parses the stream. Left alone it would agree to most options and act on every subnegotiation, some of
which loop for ever or start inflating input, so `Options` answers in its place from the short lists below.
"""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, Protocol

import msgspec
from telnetlib3 import TelnetWriter
from telnetlib3.telopt import (
    CMD_EOR,
    DO,
    DONT,
    ECHO,
    EOR,
    GA,
    GMCP,
    IAC,
    IS,
    MSSP,
    NAWS,
    SB,
    SE,
    SEND,
    TM,
    TTYPE,
    WILL,
    WONT,
)

from maid_server.net.display import Display

MAX_SUBNEGOTIATION_BYTES = 8192

_OFFERED = (EOR, GMCP, MSSP)
_WANTED = (TTYPE, NAWS)
_MOST_TERMINAL_NAMES = 3  # MTTS gives the client, the terminal, and then its flags
_MOST_GMCP_MODULES = 100

_encode_json = msgspec.json.Encoder().encode


class Client(Protocol):
    """Whom `Options` tells what the far end has said."""

    def detected(self, display: Display) -> None: ...

    def answer_in_turn(self, data: bytes) -> None: ...


def subnegotiation(option: bytes, payload: bytes) -> bytes:
    return IAC + SB + option + payload.replace(IAC, IAC + IAC) + IAC + SE


class Options(TelnetWriter):
    """What has been agreed with one client."""

    client_end: Client
    status: Callable[[], Mapping[str, str]]
    """What MSSP tells crawlers."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.slc_simulated = False
        self.prompt_mark = IAC + GA
        self.speaks_gmcp = False
        self.subnegotiation_bytes = 0
        self._display = Display()
        self._hiding = False
        self._terminal_names: list[bytes] = []
        self._unwanted_modules: set[str] = set()

    def offer(self) -> None:
        for option in _WANTED:
            self.iac(DO, option)
        for option in _OFFERED:
            self.iac(WILL, option)

    def hide_typing(self, hide: bool) -> bytes:
        """What to send around a password: we claim to echo, and do not."""
        self._hiding = hide
        return IAC + (WILL if hide else WONT) + ECHO

    def gmcp(self, package: str, data: object) -> bytes:
        """A GMCP message, or nothing if the client does not want it."""
        if not self.speaks_gmcp or (self._unwanted_modules and _module(package) in self._unwanted_modules):
            return b""
        return subnegotiation(GMCP, package.encode() + b" " + _encode_json(data))

    def discard(self) -> None:
        """Let go of all that refers back here, so that freeing a connection never needs the collector."""
        self.close()
        del self.client_end, self.pending_option, self.local_option, self.remote_option

    # What telnetlib3 calls

    def feed_byte(self, byte: bytes) -> bool:
        self.subnegotiation_bytes = self.subnegotiation_bytes + 1 if self.cmd_received == SB else 0
        return super().feed_byte(byte)

    def handle_do(self, opt: bytes) -> bool:
        if opt == TM:
            self.client_end.answer_in_turn(IAC + WILL + TM)
            return False
        if opt == ECHO and self._hiding:
            return True
        if opt not in _OFFERED:
            self.iac(WONT, opt)
            return False
        if not self.local_option.enabled(opt):
            self.iac(WILL, opt)  # which sends nothing if this is the answer to our offer
            self._use(opt, True)
        return True

    def handle_dont(self, opt: bytes) -> None:
        self._use(opt, False)

    def handle_will(self, opt: bytes) -> None:
        if opt not in _WANTED:
            self.iac(DONT, opt)
        elif not self.remote_option.enabled(opt):
            self.iac(DO, opt)
            self.remote_option[opt] = True
            if opt == TTYPE:
                self.send_iac(subnegotiation(TTYPE, SEND))

    def handle_wont(self, opt: bytes) -> None:
        self.remote_option[opt] = False

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        option, payload = buf.popleft(), b"".join(buf)
        if option == NAWS and len(payload) == 4:
            self._report(self._display.with_width(int.from_bytes(payload[:2])))
        elif option == TTYPE and payload.startswith(IS):
            self._hear_terminal(payload[1:])
        elif option == GMCP and self.speaks_gmcp:
            self._hear_gmcp(payload)

    # What the client has said

    def _use(self, option: bytes, agreed: bool) -> None:
        if option == EOR:
            self.prompt_mark = IAC + (CMD_EOR if agreed else GA)
        elif option == GMCP:
            self.speaks_gmcp = agreed
        elif option == MSSP and agreed:
            pairs = "".join(f"\x01{name}\x02{value}" for name, value in self.status().items())
            self.send_iac(subnegotiation(MSSP, pairs.encode()))

    def _report(self, display: Display) -> None:
        self._display = display
        self.client_end.detected(display)

    def _hear_terminal(self, name: bytes) -> None:
        """A client gives its next name each time that it is asked, and repeats itself when it has no more."""
        names = self._terminal_names
        if name in names or len(names) == _MOST_TERMINAL_NAMES:
            return
        names.append(name)
        self._report(self._display.with_terminal(name.decode("ascii", "replace")))
        if len(names) < _MOST_TERMINAL_NAMES:
            self.send_iac(subnegotiation(TTYPE, SEND))

    def _hear_gmcp(self, message: bytes) -> None:
        """Many clients list no modules and expect them all, so each is sent until it is removed."""
        package, _, body = message.lower().partition(b" ")
        if package == b"core.ping":
            self.client_end.answer_in_turn(subnegotiation(GMCP, b"Core.Ping"))
        elif package.startswith(b"core.supports."):
            try:
                modules = {_module(entry) for entry in msgspec.json.decode(body, type=list[str])}
            except (msgspec.DecodeError, UnicodeDecodeError):
                return
            if package != b"core.supports.remove":
                self._unwanted_modules -= modules
            elif len(self._unwanted_modules) + len(modules) <= _MOST_GMCP_MODULES:
                self._unwanted_modules |= modules


def _module(name: str) -> str:
    """`Char.Vitals` and `Char 1` as `char`."""
    return name.partition(" ")[0].partition(".")[0].lower()
