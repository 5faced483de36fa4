"""One client, as the game sees it: lines in, each in its turn; text out, followed by a prompt."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from maid_server.gateway.text.display import WIDEST, Display, render
from maid_server.gateway.text.lines import MAX_LINE_BYTES, LineSplitter
from maid_server.gateway.telnet.options import Options
from maid_server.net.outbox import MAX_UNREAD_BYTES, Courier, Outbox

log = structlog.get_logger()

_LINGER_SECONDS = 5
"""How long a client has to read its last words."""


class Connection:
    """Whoever serves it sets `on_line`, `prompt` and `on_end`."""

    def __init__(self, transport: asyncio.Transport, options: Options, courier: Courier, address: str) -> None:
        self.address = address
        self.on_line: Callable[[str], Awaitable[None] | None] = _ignore
        """Gets each line. If it returns an awaitable, the next line waits for that."""
        self.prompt: Callable[[], str] = str
        self.on_end: list[Callable[[], None]] = []
        """Called once the link is down and its last command is over."""
        self.on_ready: Callable[[], None] = _ignore
        """Called when a line that had to wait may now be taken."""
        self.closed = False
        self.inbox: deque[str | Callable[[], None]] = deque()
        """Lines, and answers that must keep their place among them."""
        self.width = Display().width
        self.screenreader = False
        self._transport = transport
        self._options = options
        self._courier = courier
        self._outbox = Outbox(transport, courier)
        self._splitter = LineSplitter()
        self._display = self._detected = Display()
        self._chosen: tuple[bool | None, bool | None, bool | None, int | None] = (None, None, None, None)
        self._unsent: list[bytes] = []
        self._lasting = False
        self._flush_due = False
        self._wants_prompt = False
        self._at_prompt = False
        self._task: asyncio.Future[None] | None = None
        self._answer: asyncio.Future[str] | None = None
        self._question = ""
        self._linger: asyncio.TimerHandle | None = None
        self._lost = False

    # What the game uses

    def send(self, text: str) -> None:
        if self._at_prompt:
            self._at_prompt = False
            self._unsent.append(b"\r\n")
        self._wants_prompt = True
        self._queue(render(text, self._display))

    def gmcp(self, package: str, data: object) -> None:
        if message := self._options.gmcp(package, data):
            self._queue(message)

    def hold(self) -> None:
        """Keep what is unsent, and all that follows it, until what has changed so far is durable."""
        self._lasting = True
        self._queue(b"")

    def configure(
        self, *, colour: bool | None, ascii: bool | None, screenreader: bool | None, width: int | None
    ) -> None:
        """Overrule what the client has reported. None leaves a setting as detected."""
        self._chosen = colour, ascii, screenreader, width
        self.detected(self._detected)

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        """The next line. If the link drops instead, whoever asked is cancelled."""
        if self.closed:
            raise asyncio.CancelledError
        self._answer = asyncio.get_running_loop().create_future()
        self._question = prompt
        self._wants_prompt = True
        self._queue(self._options.hide_typing(True) if secret else b"")
        self.on_ready()
        try:
            return await self._answer
        finally:
            self._answer = None
            if secret:
                self._queue(self._options.hide_typing(False) + b"\r\n")

    def occupy(self, work: Awaitable[None]) -> None:
        """Run `work`. Until it is over, lines wait, unless it asks for them."""
        self._task = asyncio.ensure_future(work)
        self._task.add_done_callback(self._finished)

    def close(self, farewell: str = "") -> None:
        """Take no more lines, and hang up when all has been sent."""
        if self.closed:
            return
        if farewell:
            self.send(farewell)
        self._stop_listening()
        asyncio.get_running_loop().call_soon(self._hang_up)  # not at once: the command that closes may yet `hold`

    def abort(self, reason: str) -> None:
        """Hang up now, dropping whatever is unsent."""
        log.info("connection dropped", address=self.address, reason=reason)
        self._stop_listening()
        self._transport.abort()

    # What the telnet layer uses

    @property
    def ready(self) -> bool:
        """Whether a line can be taken now."""
        return not self.closed and (self._task is None or (self._answer is not None and not self._answer.done()))

    def receive(self, data: bytes) -> None:
        for line in self._splitter.feed(data):
            self.inbox.append(self._refuse_long_line if line is None else line)

    def answer_in_turn(self, data: bytes) -> None:
        self.inbox.append(partial(self._queue, data))

    def detected(self, display: Display) -> None:
        self._detected = display
        colour, ascii, screenreader, width = self._chosen
        self.screenreader = display.screenreader if screenreader is None else screenreader
        self.width = display.with_width(width or 0).width
        self._display = Display(
            colour=display.colour and not self.screenreader if colour is None else colour,
            ascii=display.ascii if ascii is None else ascii,
            screenreader=self.screenreader,
            width=WIDEST if self.screenreader and not width else self.width,  # speech pauses at each line end
        )

    def take_line(self) -> bool:
        """Act on the inbox as far as its second line, and say whether there was a first."""
        self._flush_due = True  # no courier is needed for what is flushed here
        taken = False
        try:
            while self.inbox and self.ready and not (taken and isinstance(self.inbox[0], str)):
                if self._wants_prompt:
                    self._add_prompt()
                entry = self.inbox.popleft()
                if isinstance(entry, str):
                    taken = True
                    self._obey(entry)
                else:
                    entry()
        finally:
            self.flush()
        return taken

    def flush(self) -> None:
        """Post all that is unsent as one parcel, with a prompt if it is the player's turn."""
        self._flush_due = False
        if self._wants_prompt and self.ready:
            self._add_prompt()
        if self._unsent:
            self._outbox.post(b"".join(self._unsent), self._lasting)
            self._unsent.clear()
            self._lasting = False
            if self._outbox.held_bytes > MAX_UNREAD_BYTES:
                self.overflow()

    def overflow(self) -> None:
        self.abort(f"more than {MAX_UNREAD_BYTES // 1024} KB of unread output")

    def lost(self) -> None:
        self._lost = True
        self._stop_listening()
        self.on_ready = _ignore
        if self._linger:
            self._linger.cancel()
        if self._task is None:
            self._end()

    def _obey(self, line: str) -> None:
        self._at_prompt = False
        if self._answer is not None:
            self._answer.set_result(line)
            return
        self._wants_prompt = True
        if (slow := self.on_line(line)) is not None:
            self.occupy(slow)

    def _add_prompt(self) -> None:
        prompt = self.prompt() if self._answer is None else self._question
        self._unsent += render(prompt, self._display, ""), self._options.prompt_mark
        self._wants_prompt, self._at_prompt = False, True

    def _queue(self, data: bytes) -> None:
        self._unsent.append(data)
        if not self._flush_due:
            self._flush_due = True
            self._courier.call_for(self.flush)

    def _refuse_long_line(self) -> None:
        self.send(f"That line was ignored: the limit is {MAX_LINE_BYTES:,} bytes.")

    def _finished(self, task: asyncio.Future[None]) -> None:
        self._task = None
        if not task.cancelled() and (error := task.exception()):
            log.error("connection failed", address=self.address, exc_info=error)
            self.close("Something went wrong on our side. Please connect again.")
        if self._lost:
            self._end()
        else:
            self.flush()
            self.on_ready()

    def _stop_listening(self) -> None:
        self.closed = True
        self.inbox.clear()
        if self._answer is not None:
            self._answer.cancel()

    def _hang_up(self) -> None:
        self.flush()
        self._outbox.close()
        if not self._lost:
            self._linger = asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._transport.abort)

    def _end(self) -> None:
        callbacks, self.on_end = self.on_end, []
        self.on_line, self.prompt = _ignore, str
        for callback in callbacks:
            callback()


def _ignore(*_: object) -> None:
    pass
