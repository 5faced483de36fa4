"""All that the gateway and the game say to each other.

A game's life, with its answers on the right. Any request may be answered with `Failed` instead.

    Prepare               ->  Hello      the code has been imported, and the packs loaded
    Begin                 ->  Started    the world is loaded
    Open..., Go                          the clients are back; time runs
    Stop                  ->  Stopped    all is saved; the process waits for another Begin, or for the link to close

A client takes turns. After `Open`, `Line` or `Mark`, the gateway sends no more of these for that client
until the game answers `Ready`. So unread lines wait in the gateway, where a reboot or a crash cannot lose them, and a
line that a game may have read is never sent again.

An upgrade leaves the old gateway running. Raise `LINK_VERSION` with any change here, other than a new last field that
has a default. `Prepare`, `Hello` and `Failed` must never change, since they carry the news that the versions differ.
"""

from enum import Enum, IntEnum

from msgspec import Struct

LINK_VERSION = 3


class _Tagged(Struct, tag=True, array_like=True, gc=False):
    pass


# The game's life


class Prepare(_Tagged):
    settings: bytes
    """As JSON. They hold the model's key, so they are not put on a command line."""


class Hello(_Tagged):
    link_version: int


class Failed(_Tagged):
    reason: str


class Begin(_Tagged):
    claim_code: str = ""
    """The code on the console, if one has been shown."""
    forgiving: bool = False
    """Whether to go on with the saved definitions if the content files have errors."""


class Census(_Tagged):
    """Sent at the start, and when the content changes, for the console and for crawlers."""

    name: str
    rooms: int
    npcs: int


class Started(_Tagged):
    census: Census
    claim_code: str
    """Empty if there is an admin."""


class Go(_Tagged):
    pass


class Stop(_Tagged):
    for_reboot: bool
    """If so, a game that cannot save answers `Failed` and goes on."""


class Stopped(_Tagged):
    failure: str = ""
    """Why the last changes were not saved, if they were not."""
    keepsakes: dict[int, bytes] = {}
    """By client, after a stop for a reboot. The gateway hands each to the next game, unread, in `Open`."""


class RebootWanted(_Tagged):
    client: int
    """Who is to be told how it went."""


class ShutdownWanted(_Tagged):
    reason: str


class ReportWanted(_Tagged):
    with_metrics: bool


class Report(_Tagged):
    problems: list[str]
    metrics: bytes


# From a client


class Arrival(Enum):
    """Why a connection is new to the game."""

    CONNECTED = "connected"
    REBOOTED = "rebooted"
    RECOVERED = "recovered"


class Terminal(_Tagged):
    """What a client has reported of itself."""

    client: int
    width: int
    screenreader: bool
    gmcp: bool


class LoggedIn(_Tagged):
    """The game's word for who a client is. The gateway hands it back in `Open`, in place of a password."""

    client: int
    account: str
    """Empty if the game does not know them after all."""
    revision: int
    """Changes with the account's password, role or ban, so that a browser's older token is void."""


class Open(_Tagged):
    client: int
    address: str
    kind: str
    """telnet, TLS, web or SSH."""
    terminal: Terminal
    arrival: Arrival
    login: LoggedIn | None
    keepsake: bytes = b""


class Line(_Tagged):
    client: int
    text: str
    expanded: bool = False
    """It came from `Ready.then`, and not from the keyboard."""
    marked: bool = False
    """A `Mark` follows it, which the game may answer in the same turn."""


class Mark(_Tagged):
    """Asks for `Signal.MARK`, behind all the output so far."""

    client: int


class ClientData(_Tagged):
    """A GMCP message for the game. It needs no turn."""

    client: int
    package: str
    json: bytes


class Closed(_Tagged):
    client: int


# To a client


class Question(IntEnum):
    NONE = 0
    OPEN = 1
    SECRET = 2


class Ready(_Tagged):
    """The client's next line may come. This never waits for a commit."""

    client: int
    question: Question
    """What that line will answer."""
    marked: bool
    """The `Mark` behind the last line has been taken too."""
    then: list[str]
    """Commands to run before any that are waiting."""
    noise: int = 0
    """How much the last line intruded on other players: 0 if none was shown anything, and as a rule 1."""


class Signal(IntEnum):
    ENTERED = 0
    """A line was typed, so the cursor has left the prompt."""
    MARK = 1
    CLOSE = 2


class Prompt(_Tagged):
    text: str
    secret: bool = False


class Data(_Tagged):
    """A GMCP message."""

    package: str
    json: bytes


class Choices(_Tagged):
    """What the player has chosen. None leaves a setting as the client reports it."""

    colour: bool | None = None
    ascii: bool | None = None
    screenreader: bool | None = None
    width: int | None = None


Piece = str | Signal | Prompt | Data | Choices
"""Text is unwrapped, and carries its colour."""


class Output(_Tagged):
    client: int
    pieces: list[Piece]
    own: bool
    """It answers the client, or confirms a change. Other output may be skipped on a link that is far behind."""


Answer = Hello | Started | Stopped | Failed
ToGateway = Answer | Census | RebootWanted | ShutdownWanted | Report | LoggedIn | Ready | Output
FromClient = Terminal | Line | Mark | ClientData | Closed
ToGame = Prepare | Begin | Go | Stop | ReportWanted | Open | FromClient


def version_clash(*, gateway: int, game: int) -> str:
    return (
        f"The installed game speaks link version {game}, and the running gateway speaks {gateway}."
        " A full restart is needed: stop `maid serve` and start it again."
    )
