"""One client, as the game sees it: a line in, then text out, followed by a prompt.

The gateway sends a line only after `Ready`, which `flush` sends as soon as the last line's command is over, or has
asked a question. So nothing queues here.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar

import msgspec
import structlog

from maid_server.gateway.text.display import Display
from maid_server.link import Link, messages
from maid_server.link.messages import Choices, Line, Open, Piece, Prompt, Question, Signal, Terminal
from maid_server.server.outbox import FlushScheduler, Outbox

log = structlog.get_logger()

LETTERS_PER_LINE = 200
"""A command that sends somebody else more than this counts as that many more lines against its sender's rate."""

_encode_json = msgspec.json.Encoder().encode
_typist: ContextVar["Connection | None"] = ContextVar("typist", default=None)
"""Whose command is running."""


class Connection:
    """Whoever serves it sets `on_line`, `on_gmcp`, `prompt` and `on_end`."""

    def __init__(self, opened: Open, link: Link, scheduler: FlushScheduler) -> None:
        self.number = opened.client
        self.address = opened.address
        self.kind = opened.kind
        self.on_line: Callable[[str, bool], Awaitable[None] | None] = _ignore
        """Gets each line, and whether it came from `type_ahead`. If it gives an awaitable, the next line waits."""
        self.on_gmcp: Callable[[str, bytes], None] = _ignore
        self.prompt: Callable[[], str] = str
        self.on_end: Callable[[], None] = _ignore
        """Called once the client has gone and its last command is over."""
        self.closed = False
        self._link = link
        self._scheduler = scheduler
        self._outbox = Outbox(self.number, link, scheduler)
        self._choices = Choices()
        self.note_terminal(opened.terminal)

        self._unsent: list[Piece] = []
        self._lasting = False
        self._flush_due = False
        self._wants_prompt = False

        self._owes_ready = True
        self._marked = False
        self._noise = 0
        self._typed_ahead: list[str] = []

        self._task: asyncio.Future[None] | None = None
        self._answer: asyncio.Future[str] | None = None
        self._question = Prompt("")
        self._lost = False

    # What the game uses

    def send(self, text: str) -> None:
        typist = _typist.get()
        if typist is not None and typist is not self:
            typist.count_noise(1 + len(text) // LETTERS_PER_LINE)
        if self._may_queue():
            self._wants_prompt = True
            self._queue(text)

    def gmcp(self, package: str, data: object) -> None:
        if self.takes_gmcp and self._may_queue():
            self._queue(messages.Data(package, _encode_json(data)))

    def hold(self) -> None:
        """Keep what is unsent, and all that follows it, until what has changed so far is durable."""
        self._lasting = True
        self._flush_soon()

    def configure(
        self, *, colour: bool | None, ascii: bool | None, screenreader: bool | None, width: int | None
    ) -> None:
        """Overrule what the client has reported. None leaves a setting as detected."""
        self._choices = Choices(colour, ascii, screenreader, width)
        self.note_terminal(self._terminal)
        self._queue(self._choices)

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        """The next line. If the client goes instead, whoever asked is cancelled."""
        if self.closed:
            raise asyncio.CancelledError
        self._answer = asyncio.get_running_loop().create_future()
        self._question = Prompt(prompt, secret)
        self._wants_prompt = True
        self._flush_soon()
        try:
            return await self._answer
        finally:
            self._answer = None

    def type_ahead(self, commands: list[str]) -> None:
        self._typed_ahead += commands

    def count_noise(self, lines: int) -> None:
        """The command that is running intrudes on other players as much as this many ordinary ones."""
        self._noise = max(self._noise, lines)

    def vouch_for(self, account: str, revision: int) -> None:
        """Tell the gateway who this is, so that the next game need not ask."""
        self._link.send(messages.LoggedIn(self.number, account, revision))

    def occupy(self, work: Awaitable[None]) -> None:
        """Run `work`. Until it is over, lines wait, unless it asks for them."""
        self._task = asyncio.ensure_future(work)
        self._task.add_done_callback(self._finished)

    def close(self, farewell: str = "") -> None:
        """Take no more lines, and hang up when all has been sent."""
        if self.closed:
            return
        if farewell:
            self._queue(farewell)
        self._stop_listening()
        self._queue(Signal.CLOSE)

    # What the link brings

    def take_line(self, line: Line) -> None:
        self._begin_turn(marked=line.marked)
        token = _typist.set(self)
        try:
            self._obey(line)
        finally:
            _typist.reset(token)
            self.flush()

    def take_mark(self) -> None:
        self._begin_turn(marked=False)
        self._add_prompt()
        self._unsent.append(Signal.MARK)
        self.flush()

    def note_terminal(self, terminal: Terminal) -> None:
        self._terminal = terminal
        display = Display(screenreader=terminal.screenreader, width=terminal.width).overruled_by(self._choices)
        self.takes_gmcp = terminal.gmcp
        self.width = display.width
        self.screenreader = display.screenreader

    def lost(self) -> None:
        self._lost = True
        self._stop_listening()
        if self._task is None:
            self._end()

    # What the server uses

    @property
    def working(self) -> bool:
        """Whether a slow command, or a login, is under way and is not waiting for the player."""
        return self._task is not None and self._asking is Question.NONE

    def abandon(self) -> None:
        """The game is stopping, and the gateway keeps the client. Send what there is, and nothing more."""
        if self.working:
            self.send("Your last command was cut short.")
        self.flush()
        self._stop_listening()
        self.on_end = _ignore
        self._lost = True
        if self._task:
            self._task.cancel()

    def flush(self) -> None:
        """Post all that is unsent as one parcel, with a prompt if it is the player's turn."""
        self._flush_due = False
        own = self._owes_ready or self.closed
        self._add_prompt()
        if self._owes_ready and not self.closed and not self.working:
            self._end_turn()
        if self._unsent or self._lasting:
            if not self._lost:
                self._outbox.post(self._unsent, own=own, lasting=self._lasting)
            self._unsent = []
            self._lasting = False

    @property
    def _asking(self) -> Question:
        if self._answer is None or self._answer.done():
            return Question.NONE
        return Question.SECRET if self._question.secret else Question.OPEN

    def _begin_turn(self, *, marked: bool) -> None:
        self._flush_due = True  # the turn ends with a flush, so none need be scheduled
        self._owes_ready = True
        self._marked = marked

    def _end_turn(self) -> None:
        asking = self._asking
        then = []
        if asking is Question.NONE:  # a stacked command must never be taken for an answer
            then = self._typed_ahead
            self._typed_ahead = []
        marked = self._marked and not then
        self._link.send(messages.Ready(self.number, asking, marked, then, self._noise))
        if marked:
            self._unsent.append(Signal.MARK)
        self._owes_ready = False
        self._noise = 0

    def _obey(self, line: Line) -> None:
        self._add_prompt()
        if not line.expanded:
            self._unsent.append(Signal.ENTERED)
        if self._answer is not None:
            self._answer.set_result(line.text)
            return
        self._wants_prompt = True
        slow = self.on_line(line.text, line.expanded)
        if slow is not None:
            self.occupy(slow)

    def _add_prompt(self) -> None:
        if not self._wants_prompt or self.closed or self.working:
            return
        self._wants_prompt = False
        self._unsent.append(Prompt(self.prompt()) if self._answer is None else self._question)

    def _may_queue(self) -> bool:
        """While the disk or the gateway is stalled, what is not a reply is dropped and not piled up."""
        return self._owes_ready or not self._outbox.full

    def _queue(self, piece: Piece) -> None:
        self._unsent.append(piece)
        self._flush_soon()

    def _flush_soon(self) -> None:
        if not self._flush_due:
            self._flush_due = True
            self._scheduler.schedule(self.flush)

    def _finished(self, task: asyncio.Future[None]) -> None:
        self._task = None
        if not task.cancelled() and (error := task.exception()):
            log.error("connection failed", address=self.address, exc_info=error)
            self.close("Something went wrong on our side. Please connect again.")
        if self._lost:
            self._end()
        else:
            self.flush()

    def _stop_listening(self) -> None:
        self.closed = True
        if self._answer is not None:
            self._answer.cancel()

    def _end(self) -> None:
        self.on_end()
        self.on_end = _ignore
        self.on_line = _ignore
        self.on_gmcp = _ignore
        self.prompt = str


def _ignore(*_: object) -> None:
    pass
