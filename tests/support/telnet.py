"""A telnet client for tests. It parses the stream itself, so that it shares no mistakes with the server."""

import asyncio
import json
import re

IAC, DONT, DO, WONT, WILL, SB, GA, SE, EOR_MARK = (bytes([n]) for n in (255, 254, 253, 252, 251, 250, 249, 240, 239))
ECHO, TIMING_MARK, TTYPE, EOR, NAWS, MSSP, GMCP = (bytes([n]) for n in (1, 6, 24, 25, 31, 70, 201))
PATIENCE = 20

_TOKEN = re.compile(
    rb"(?P<text>[^\xff]+)|\xff(?P<verb>[\xfb-\xfe].)|\xff\xfa(?P<sub>(?:[^\xff]|\xff\xff)*)\xff\xf0|\xff(?P<mark>[\xef\xf9])",
    re.DOTALL,
)


def sub(option, payload):
    return IAC + SB + option + payload.replace(IAC, IAC + IAC) + IAC + SE


def window(width, height=24):
    return sub(NAWS, width.to_bytes(2) + height.to_bytes(2))


class Client:
    """Text comes back with "\\n" between lines and without the prompts, which go to `prompts`."""

    def __init__(self, reader, writer, terminal):
        self.reader, self.writer = reader, writer
        self.raw = b""
        """Every byte received."""
        self.prompts = []
        self.gmcp = []
        """Each message as (package, data)."""
        self.mssp = {}
        self.closed = False
        self._terminal = list(terminal)
        self._unparsed = b""
        self._text = b""
        self._marks_due = 0

    @classmethod
    async def open(cls, port, *, width=None, terminal=(), gmcp=False, eor=False, ssl=None, source=None):
        """Connect. `terminal` holds the answers to TTYPE; `source` is a loopback address to come from."""
        streams = await asyncio.open_connection("127.0.0.1", port, ssl=ssl, local_addr=source and (source, 0))
        client = cls(*streams, terminal)
        client.write(
            (IAC + WILL + NAWS + window(width) if width else b"")
            + (IAC + WILL + TTYPE if terminal else b"")
            + (IAC + DO + GMCP if gmcp else b"")
            + (IAC + DO + EOR if eor else b"")
        )
        for _ in terminal:
            await client._catch_up()
        return client

    def write(self, data):
        self.writer.write(data)

    def send(self, line):
        self.write(line.encode() + b"\r\n")

    async def do(self, line):
        """Type a line. Returns its whole reply, after anything else that has come since the last read."""
        self.send(line)
        return await self.read()

    async def read(self):
        """All that the server has had to say up to now. Never waits for more."""
        await self._catch_up()
        return self._take()

    async def expect(self, words):
        """Wait until `words` appear, wherever the lines were broken, and return the text so far."""
        await self._until(lambda: words in " ".join(self._text.decode(errors="replace").split()))
        text = self._take()
        assert words in " ".join(text.split()), f"The server hung up before {words!r}. It said:\n{text}"
        return text

    async def read_to_end(self):
        """Wait for the server to hang up."""
        await self._until(lambda: False)
        return self._take()

    def messages(self, package):
        return [data for name, data in self.gmcp if name == package]

    def close(self):
        """Drop the link, with no goodbye."""
        self.writer.transport.abort()

    async def _catch_up(self):
        """The server answers a timing mark once it has dealt with all that was sent before it."""
        if not self.closed:
            self._marks_due += 1
            self.write(IAC + DO + TIMING_MARK)
            await self._until(lambda: not self._marks_due)

    def _take(self):
        text, self._text = self._text, b""
        return text.decode().replace("\r\n", "\n").strip("\n")

    async def _until(self, satisfied):
        try:
            async with asyncio.timeout(PATIENCE):
                while not satisfied() and not self.closed:
                    data = await self.reader.read(65536)
                    self.closed = not data
                    self._parse(data)
        except ConnectionError:
            self.closed = True
        except TimeoutError:
            raise AssertionError(f"Gave up waiting. The server said:\n{self._take()}") from None

    def _parse(self, data):
        self.raw += data
        data, at = self._unparsed + data, 0
        while token := _TOKEN.match(data, at):
            at = token.end()
            if token["text"]:
                self._text += token["text"]
            elif token["mark"]:
                self._text, newline, prompt = self._text.rpartition(b"\n")
                self._text += newline
                self.prompts.append(prompt.decode())
            elif token["sub"]:
                self._subnegotiation(token["sub"][:1], token["sub"][1:])
            elif token["verb"] == WILL + TIMING_MARK:
                self._marks_due -= 1
        self._unparsed = data[at:]

    def _subnegotiation(self, option, payload):
        if option == TTYPE and self._terminal:
            self.write(sub(TTYPE, b"\0" + self._terminal.pop(0).encode()))
        elif option == GMCP:
            package, _, body = payload.decode().partition(" ")
            self.gmcp.append((package, json.loads(body) if body else None))
        elif option == MSSP:
            self.mssp = dict(pair.split("\x02") for pair in payload.decode().split("\x01")[1:])
