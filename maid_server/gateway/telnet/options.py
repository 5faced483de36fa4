"""The telnet options that MUD clients use, and no others.

telnetlib3 parses the stream. Left alone it would agree to most options and act on every subnegotiation, some of
which loop for ever or start inflating input, so `Options` answers in its place from the short lists below.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from telnetlib3 import TelnetWriter, telopt
from telnetlib3.telopt import DO, DONT, IAC, SB, SE, WILL, WONT

from maid_server.gateway.clients.client import Client

MAX_SUBNEGOTIATION_BYTES = 8192

_OFFERED = (telopt.EOR, telopt.GMCP, telopt.MSSP)
_WANTED = (telopt.TTYPE, telopt.NAWS)
_LONGER_COMMANDS = (IAC, DO, DONT, WILL, WONT, SB)
_MOST_TERMINAL_NAMES = 3  # MTTS gives the client, the terminal, and then its flags


def subnegotiation(option: bytes, payload: bytes) -> bytes:
    return IAC + SB + option + payload.replace(IAC, IAC + IAC) + IAC + SE


class Options(TelnetWriter):
    """What has been agreed with one client. `status` gives what MSSP tells crawlers."""

    def __init__(self, transport: asyncio.Transport, peer: Client, status: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(transport, protocol=None, server=True)
        self.peer = peer
        self.status = status
        self.slc_simulated = False
        self.prompt_mark = IAC + telopt.GA
        self.subnegotiation_bytes = 0
        self._hiding = False
        self._terminal_names: list[bytes] = []

    def offer(self) -> None:
        for option in _WANTED:
            self.iac(DO, option)
        for option in _OFFERED:
            self.iac(WILL, option)

    def feed(self, data: bytes) -> None:
        """Hand the client the text in `data`, and act on the commands."""
        while data:
            if self.is_oob or data.startswith(IAC):
                piece = data[:1]
                with suppress(Exception):  # telnetlib3 raises errors of several kinds at a malformed command
                    if self.feed_byte(piece):
                        self.peer.receive(piece)
            else:
                piece = data.partition(IAC)[0]
                self.peer.receive(piece)
            data = data[len(piece) :]

    def hide_typing(self, hide: bool) -> bytes:
        """What to send around a password: we claim to echo, and do not."""
        self._hiding = hide
        if hide:
            return IAC + WILL + telopt.ECHO
        self.local_option[telopt.ECHO] = False
        return IAC + WONT + telopt.ECHO + b"\r\n"  # the client did not echo the end of the line

    def discard(self) -> None:
        """Let go of all that refers back here, so that freeing a connection never needs the collector."""
        self.close()
        del self.peer, self.status, self.pending_option, self.local_option, self.remote_option

    # What telnetlib3 calls

    def feed_byte(self, byte: bytes) -> bool:
        """Says whether the byte is text."""
        if self.cmd_received == SB:
            self.subnegotiation_bytes += 1
            return super().feed_byte(byte)
        self.subnegotiation_bytes = 0
        if self.iac_received and byte not in _LONGER_COMMANDS:
            self.byte_count += 1
            self.iac_received = False
            self.cmd_received = False
            self._hear_command(byte)
            return False
        return super().feed_byte(byte)

    def handle_do(self, opt: bytes) -> bool:
        if opt == telopt.TM:
            self.peer.inbox.append(partial(self.peer.wire.write, IAC + WILL + telopt.TM))
            return False
        if opt == telopt.ECHO and self._hiding:
            return True
        if opt not in _OFFERED:
            self.iac(WONT, opt)
            return False
        if not self.local_option.enabled(opt):
            self.iac(WILL, opt)  # which sends nothing if this is the answer to our offer
            self._use(opt, True)
        return True

    def handle_dont(self, opt: bytes) -> None:
        """Only a change is acknowledged, or two ends would answer each other for ever (RFC 854)."""
        if self.local_option.enabled(opt):
            self.iac(WONT, opt)
            self._use(opt, False)

    def handle_will(self, opt: bytes) -> None:
        if opt not in _WANTED:
            self.iac(DONT, opt)
        elif not self.remote_option.enabled(opt):
            self.iac(DO, opt)
            self.remote_option[opt] = True
            if opt == telopt.TTYPE:
                self.send_iac(subnegotiation(telopt.TTYPE, telopt.SEND))

    def handle_wont(self, opt: bytes) -> None:
        if self.remote_option.enabled(opt):
            self.iac(DONT, opt)

    def handle_subnegotiation(self, buf: deque[bytes]) -> None:
        option = buf.popleft()
        payload = b"".join(buf)
        if option == telopt.NAWS and len(payload) == 4:
            self.peer.report(self.peer.screen.reported.with_width(int.from_bytes(payload[:2])))
        elif option == telopt.TTYPE and payload.startswith(telopt.IS):
            self._hear_terminal(payload[1:])
        elif option == telopt.GMCP and self.peer.screen.speaks_gmcp:
            self.peer.receive_gmcp(payload)

    # What the client has said

    def _hear_command(self, command: bytes) -> None:
        """A command of two bytes. One that we do not know, such as a stray SE, does nothing."""
        if command == telopt.AYT:
            self.peer.notify("[Yes]")
        elif command in (telopt.EC, telopt.EL):
            self.peer.splitter.erase(whole_line=command == telopt.EL)

    def _use(self, option: bytes, agreed: bool) -> None:
        if option == telopt.EOR:
            self.prompt_mark = IAC + (telopt.CMD_EOR if agreed else telopt.GA)
        elif option == telopt.GMCP:
            self.peer.screen.speaks_gmcp = agreed
            self.peer.report(self.peer.screen.reported)
        elif option == telopt.MSSP and agreed:
            pairs = "".join(f"\x01{name}\x02{value}" for name, value in self.status().items())
            self.send_iac(subnegotiation(telopt.MSSP, pairs.encode()))

    def _hear_terminal(self, name: bytes) -> None:
        """A client gives its next name each time that it is asked, and repeats itself when it has no more."""
        names = self._terminal_names
        if name in names or len(names) == _MOST_TERMINAL_NAMES:
            return
        names.append(name)
        self.peer.report(self.peer.screen.reported.with_terminal(name.decode("ascii", "replace")))
        if len(names) < _MOST_TERMINAL_NAMES:
            self.send_iac(subnegotiation(telopt.TTYPE, telopt.SEND))
