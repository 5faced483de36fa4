"""One connection, of any kind: its lines go to the game in turn, and the game's output goes to its screen.

The inbox holds lines, and answers that must keep their place among them (a timing mark, a ping). One entry is with the
game at a time. The next waits for the game's `Ready` and for the line rate. While there is no game, all simply wait.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import structlog

from maid_server.gateway.clients.screen import Screen
from maid_server.gateway.clients.wire import Wire
from maid_server.gateway.limits import Allowance
from maid_server.gateway.text.display import Display
from maid_server.gateway.text.lines import MAX_LINE_BYTES, LineSplitter
from maid_server.link import Link, messages
from maid_server.link.messages import Arrival, Line, LoggedIn, Output, Question, Ready, Signal

if TYPE_CHECKING:
    from maid_server.gateway.clients.registry import Clients

log = structlog.get_logger()

BURST_LINES = 100
BURST_NOISE = 40
NOISE_SHARE = 0.1
"""Lines that other players are shown go at this share of the line rate, so that nobody can flood them."""
GMCP_RATE = 10
GMCP_BURST = 40
SKIP_PAST_BYTES = 256 * 1024
"""With this much unread, what others cause is skipped. Nobody else can therefore get a client dropped."""
DROP_PAST_BYTES = 1024 * 1024

_LINE_TOO_LONG = f"That line was ignored: the limit is {MAX_LINE_BYTES:,} bytes."
_MARK_COST = 0.1
_LINGER_SECONDS = 5
"""How long a client has to read its last words."""

InTurn = Callable[[], None]
"""Writes an answer, once the replies to all earlier lines have been written."""


class Client:
    def __init__(self, clients: Clients, number: int, wire: Wire, address: str) -> None:
        self.number = number
        self.address = address
        self.wire = wire
        self.screen = Screen(wire)
        self.login: LoggedIn | None = None
        self.keepsake = b""
        self.inbox: deque[Line | InTurn] = deque()
        self.splitter = LineSplitter()
        self.closed = False
        self.started = False
        self._clients = clients
        self._link: Link | None = None
        """To the game that knows this client."""
        self._arrival = Arrival.CONNECTED
        self._token_unchecked = False
        self._marks_due: deque[InTurn] = deque()
        self._has_turn = False
        self._line_with_game: Line | None = None
        self._line_written_from = 0
        self._question = Question.NONE
        self._password_may_follow = False
        self._skipping = False
        self._timer: asyncio.TimerHandle | None = None
        rate = clients.settings.command_rate
        self._line_allowance = Allowance(rate, BURST_LINES)
        self._noise_allowance = Allowance(rate * NOISE_SHARE, BURST_NOISE)
        self._gmcp_allowance = Allowance(GMCP_RATE if rate else 0, GMCP_BURST)

    # What a wire calls

    def start(self) -> None:
        """Go to the game, or wait for it."""
        if self.closed or self.started:
            return
        self.started = True
        if self._clients.link:
            self.join(self._clients.link)
        else:
            self.notify("The game is starting. One moment...", prompt=False)

    def offer_token(self, token: str) -> None:
        """Before `start`, in place of a password. The game has the last word on it."""
        self.login = self._clients.tokens.redeem(token)
        self._token_unchecked = self.login is not None

    def receive(self, data: bytes) -> None:
        """Take in typed bytes. Call `take_turn` afterwards."""
        for text in self.splitter.feed(data):
            if text is None:
                self.inbox.append(partial(self.notify, _LINE_TOO_LONG))
            elif self._password_may_follow:
                self._password_may_follow = False
                self.inbox.append(self._refuse_late_password)
            elif text == "MSSP-REQUEST" and not self.login and self._question is not Question.SECRET:
                self.inbox.append(self._describe_server)
            else:
                self.inbox.append(Line(self.number, text))

    def receive_gmcp(self, message: bytes) -> None:
        name, _, body = message.partition(b" ")
        package = name.decode("ascii", "replace").lower()
        if package == "core.ping":
            self.inbox.append(partial(self.wire.write_gmcp, b"Core.Ping"))
        elif package.startswith("core.supports."):
            self.screen.note_modules(body, wanted=not package.endswith(".remove"), afresh=package.endswith(".set"))
        elif self._link and self._may_send_gmcp(self._link):
            self._link.send(messages.ClientData(self.number, package, body))

    def report(self, display: Display) -> None:
        self.screen.report(display)
        if self._link and not self._link.congested:
            self._link.send(self._terminal())

    def take_turn(self) -> None:
        """Hand the game the next entry of the inbox, if it is this client's turn."""
        link = self._link
        if link is None or not self.inbox or not self._has_turn or self._timer or self._clients.paused:
            return
        if wait := max(self._line_allowance.wait(), self._noise_allowance.wait()):
            self._timer = asyncio.get_running_loop().call_later(wait, self._after_waiting)
            return
        self._has_turn = False
        entry = self.inbox.popleft()
        if isinstance(entry, Line):
            entry.marked = bool(self.inbox) and not isinstance(self.inbox[0], Line)
            self._line_allowance.spend(1)
            self._line_with_game = entry
            self._line_written_from = link.bytes_written
            link.send(entry)
        else:
            self._line_allowance.spend(_MARK_COST)
            self._marks_due.append(entry)
            link.send(messages.Mark(self.number))
        self.wire.read_more()

    def lost(self) -> None:
        """The connection is down."""
        self._stop_listening()
        self._clients.forget(self)

    # What the game says

    def on_ready(self, ready: Ready) -> None:
        if self.closed:
            return
        self._has_turn = True
        self._line_with_game = None
        self._question = ready.question
        self._noise_allowance.spend(ready.noise)
        if ready.marked:
            mark = self.inbox.popleft()
            assert not isinstance(mark, Line)
            self._marks_due.append(mark)
            self.wire.read_more()
        for text in reversed(ready.then):
            self.inbox.appendleft(Line(self.number, text, expanded=True))
        self.take_turn()

    def on_login(self, login: LoggedIn) -> None:
        if self.closed:
            return
        self._token_unchecked = False
        self.login = login if login.account else None
        self._clients.tokens.revoke(login.account)
        self.wire.note_login(self.login)

    def on_output(self, output: Output) -> None:
        if self.closed:
            return
        unread = self.wire.unread_bytes()
        if unread > DROP_PAST_BYTES:
            self.abort(f"more than {DROP_PAST_BYTES // 1024:,} KB of unread output")
            return
        screen = self.screen
        skip = unread > SKIP_PAST_BYTES and not output.own
        if skip:
            self._skipping = True
        elif self._skipping:
            self._skipping = False
            screen.show("(Your connection fell behind, so some text was skipped.)")
        for piece in output.pieces:
            if isinstance(piece, Signal):
                self._on_signal(piece)
            elif isinstance(piece, messages.Choices):
                screen.choose(piece)
            elif skip:
                continue
            elif isinstance(piece, str):
                screen.show(piece)
            elif isinstance(piece, messages.Prompt):
                screen.show_prompt(piece)
            else:
                screen.show_data(piece)
        self.wire.flush()

    # What the gateway does

    def join(self, link: Link) -> None:
        """Be introduced to a game, or go on with the same one after a pause."""
        if self.closed or not self.started:
            return
        if self._link is link:
            self.take_turn()
            return
        if self._was_interrupted():
            self._drop_answers()
        self._link = link
        self._question = Question.NONE
        opened = messages.Open(
            self.number, self.address, self.wire.kind, self._terminal(), self._arrival, self.login, self.keepsake
        )
        self.keepsake = b""
        link.send(opened)

    def part(self, next_arrival: Arrival) -> None:
        """The game has gone. A line that it may have read is not sent again, since it may have been done."""
        if self._link is None:
            return
        unread_from = self._link.unread_from
        if self._line_with_game and unread_from is not None and self._line_written_from >= unread_from:
            self.inbox.appendleft(self._line_with_game)
        self.inbox.extendleft(reversed(self._marks_due))
        self._marks_due.clear()
        self._line_with_game = None
        self._link = None
        self._has_turn = False
        if not self._token_unchecked:
            self._arrival = next_arrival

    def notify(self, text: str, *, prompt: bool = True) -> None:
        """Show words of the gateway's own."""
        if self.closed or self.wire.unread_bytes() > DROP_PAST_BYTES:
            return
        self.screen.show(text)
        if prompt:
            self.screen.repeat_prompt()
        self.wire.flush()

    def notify_in_turn(self, text: str) -> None:
        """As `notify`, but behind all that the game has had to say."""
        if not self.closed:
            self.inbox.appendleft(lambda: self.notify(text))
            self.take_turn()

    def close(self, farewell: str = "") -> None:
        """Take no more lines, and hang up when all has been sent."""
        if self.closed:
            return
        self.screen.stop_hiding()
        if farewell:
            self.screen.show(farewell)
        self.wire.flush()
        self._stop_listening()
        self._timer = asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.wire.abort)
        self.wire.close()

    def abort(self, reason: str) -> None:
        """Hang up now, dropping whatever is unsent."""
        log.info("connection dropped", address=self.address, reason=reason)
        self._stop_listening()
        self.wire.abort()

    def _on_signal(self, signal: Signal) -> None:
        if signal is Signal.ENTERED:
            self.screen.leave_prompt()
        elif signal is Signal.MARK:
            self._marks_due.popleft()()
        else:
            self.wire.note_login(None)
            self.login = None
            self.close()

    def _after_waiting(self) -> None:
        self._timer = None
        self.take_turn()

    def _may_send_gmcp(self, link: Link) -> bool:
        if self._clients.paused or link.congested or self.wire.unread_bytes() > SKIP_PAST_BYTES:
            return False
        return self._gmcp_allowance.take()

    def _terminal(self) -> messages.Terminal:
        display = self.screen.reported
        return messages.Terminal(self.number, display.width, display.screenreader, self.screen.speaks_gmcp)

    def _was_interrupted(self) -> bool:
        """Whether the last game left a question open. "Name: " does not count, since the next game asks it too."""
        if self.login:
            return self._question is not Question.NONE
        return self._question is Question.SECRET

    def _drop_answers(self) -> None:
        """A password, or a line of a description, must never be run as a command."""
        answered = any(isinstance(entry, Line) for entry in self.inbox)
        self._password_may_follow = self._question is Question.SECRET and not answered
        self.inbox = deque(entry for entry in self.inbox if not isinstance(entry, Line))
        self.wire.drop_input()
        self.splitter.erase(whole_line=True)
        self.screen.stop_hiding()
        advice = "Please start again."
        if self._password_may_follow:  # most clients send nothing until Enter, so half of it may be typed already
            advice = "Press Enter, and start again."
        self.notify(f"The restart cut short the question that you were answering. {advice}", prompt=False)
        self.wire.read_more()

    def _stop_listening(self) -> None:
        self.closed = True
        self.inbox.clear()
        self._marks_due.clear()
        if self._timer:
            self._timer.cancel()
        if self._link:
            self._link.send(messages.Closed(self.number))
            self._link = None

    def _refuse_late_password(self) -> None:
        self.screen.leave_prompt()
        self.notify("That line was ignored, in case it was a password. Go ahead.")

    def _describe_server(self) -> None:
        """MSSP's plain-text form, for crawlers that do not negotiate."""
        rows = [f"{name}\t{value}" for name, value in self._clients.status().items()]
        self.wire.write("\r\n".join(["", "MSSP-REPLY-START", *rows, "MSSP-REPLY-END", ""]).encode())
        self.screen.leave_prompt()
        self.screen.repeat_prompt()
