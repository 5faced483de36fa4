"""One client's screen: what it can show, and where its cursor is."""

import msgspec

from maid_server.gateway.clients.wire import Wire
from maid_server.gateway.text.display import Display
from maid_server.gateway.text.render import render
from maid_server.link.messages import Choices, Data, Prompt

_MOST_MODULES = 100


class Screen:
    def __init__(self, wire: Wire) -> None:
        self.reported = Display()
        self.speaks_gmcp = False
        self._wire = wire
        self._choices = Choices()
        self._display = self.reported
        self._wanted_modules: dict[str, bool] = {}
        """Those that the client has named in `Core.Supports`, in lower case."""
        self._last_prompt: Prompt | None = None
        self._at_prompt = False
        self._hiding = False

    def report(self, display: Display) -> None:
        self.reported = display
        self._display = display.for_wrapping(self._choices)

    def choose(self, choices: Choices) -> None:
        self._choices = choices
        self.report(self.reported)

    def show(self, text: str) -> None:
        if self._at_prompt:
            self._at_prompt = False
            self._wire.write(b"\r\n")
        self._wire.write(render(text, self._display))

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt.secret != self._hiding:
            self._hiding = prompt.secret
            self._wire.hide_typing(prompt.secret)
        if self._at_prompt:
            self._wire.write(b"\r\n")
        self._last_prompt = prompt
        self._at_prompt = self._wire.write_prompt(render(prompt.text, self._display, ""), prompt)

    def repeat_prompt(self) -> None:
        if self._last_prompt:
            self.show_prompt(self._last_prompt)

    def leave_prompt(self) -> None:
        """A line has been typed. The client has echoed its end, unless it was hidden."""
        if self._hiding:
            self._hiding = False
            self._wire.hide_typing(False)
        self._at_prompt = False

    def stop_hiding(self) -> None:
        if self._hiding:
            self.leave_prompt()

    def show_data(self, data: Data) -> None:
        if self.speaks_gmcp and (not self._wanted_modules or self._wants(data.package)):
            self._wire.write_gmcp(data.package.encode() + b" " + data.json)

    def note_modules(self, listed: bytes, *, wanted: bool, afresh: bool) -> None:
        """Take in a `Core.Supports` list. Many clients list nothing and expect it all, so all is sent until removed."""
        try:
            entries = msgspec.json.decode(listed, type=list[str])
        except (msgspec.DecodeError, UnicodeDecodeError):
            return
        if afresh:
            self._wanted_modules.clear()
        for entry in entries:
            module = entry.partition(" ")[0].lower()[:100]
            if module in self._wanted_modules or len(self._wanted_modules) < _MOST_MODULES:
                self._wanted_modules[module] = wanted

    def _wants(self, package: str) -> bool:
        """The most exact name decides: `Char.Items` before `Char`."""
        module = package.lower()
        while module:
            if module in self._wanted_modules:
                return self._wanted_modules[module]
            module = module.rpartition(".")[0]
        return True
