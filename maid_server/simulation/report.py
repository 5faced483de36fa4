"""A run as one web page that needs nothing else. page/data.js describes the data that its scripts are given."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from maid_server import minds, realm
from maid_server.autonomy import NeedCategory
from maid_server.engine import TICKS_PER_HOUR, World
from maid_server.engine.text import capital, counted
from maid_server.minds import KnowledgeManager, Stance
from maid_server.simulation.chronicle import Chronicle, Moment, rooms_to_draw
from maid_server.simulation.rumours import Rumour
from maid_server.story.browser.living.interest import without_repeats
from maid_server.story.browser.visits import map_room, number_of

PAGE = Path(__file__).parent / "page"
SHARED_STYLES = Path(__file__).parents[1] / "gateway" / "web" / "static" / "styles"
SHEETS = (SHARED_STYLES / "theme.css", SHARED_STYLES / "chart.css", PAGE / "report.css")
MOST_RUMOURS = 60
MOST_TROUBLES = 50
"""Of each kind."""
_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_FONT = re.compile(r'url\("([^"]+\.woff2)"\)')


def render(chronicle: Chronicle, decisions: int, tellings: int) -> str:
    world = chronicle.world
    script = _bundle_script(PAGE / "report.js")
    styles = "\n".join(map(_bundle_styles, SHEETS))
    templates = Environment(loader=FileSystemLoader(PAGE), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("report.html").render(
        name=realm.world_spec(world).name,
        facts=[
            counted(len(world.having(realm.NPCComponent)), "NPC"),
            counted(len(world.having(realm.RoomComponent)), "room"),
            counted(decisions, "decision"),
            counted(tellings, "telling"),
            f"{world.clock.stamp(0)} to {world.clock.stamp(world.clock.tick)}",
            f"seed {world.seed}",
        ],
        troubles=chronicle.troubles.by_kind(),
        most_troubles=MOST_TROUBLES,
        data=_data(chronicle),
        script=script,
        styles=styles,
        policy=f"default-src 'none'; font-src data:; style-src {_csp_hash(styles)}; script-src {_csp_hash(script)}",
    )


def _data(chronicle: Chronicle) -> dict[str, object]:
    world = chronicle.world
    rooms = [world.entities[room_id] for room_id in rooms_to_draw(world)]
    drawn = [map_room(world, room, realm.exits_of(world, room.id)) for room in rooms]
    doings = list(dict.fromkeys(moment.doing for life in chronicle.lives.values() for moment in life))
    ranked = chronicle.rumours.weightiest(len(chronicle.rumours.by_claim))
    rumours = without_repeats(ranked, lambda rumour: rumour.claim)[:MOST_RUMOURS]
    return {
        "ticks": chronicle.ticks,
        "epoch": world.clock.epoch,
        "ticksPerHour": TICKS_PER_HOUR,
        "rooms": [{"id": room.id, "name": room.name, "exits": room.exits} for room in drawn],
        "doings": doings,
        "needs": list(NeedCategory),
        "npcs": [_npc(world, npc_id, life, doings) for npc_id, life in chronicle.lives.items()],
        "rumours": [_rumour(world, rumour) for rumour in rumours],
        "happenings": [vars(happening) for happening in chronicle.happenings.kept],
        "totals": {
            "npcs": len(world.having(realm.NPCComponent)),
            "rooms": len(world.having(realm.RoomComponent)),
            "rumours": len(ranked),
            "rumoursLetGo": chronicle.rumours.some_let_go,
            "happenings": chronicle.happenings.total,
        },
    }


def _room_number(world: World, room_id: str | None) -> int:
    room = world.entities.get(room_id or "")
    if room is None:
        return 0
    return number_of(room)


def _npc(world: World, npc_id: str, life: list[Moment], doings: list[str]) -> dict[str, object]:
    npc = world.entities.get(npc_id)
    return {
        "id": npc_id,
        "name": capital(minds.name_for(world, npc_id)),
        "beast": npc is not None and not KnowledgeManager.has_mind(npc),
        "at": [_room_number(world, moment.room_id) for moment in life],
        "doing": [doings.index(moment.doing) for moment in life],
        "needs": [[round(100 * value) for value in moment.needs] for moment in life],
    }


def _rumour(world: World, rumour: Rumour) -> dict[str, object]:
    hearers = [
        {
            "id": holder_id,
            "name": capital(minds.name_for(world, holder_id)),
            "tick": hearing.tick,
            "teller": hearing.teller_id,
            "how": hearing.how,
            "changes": rumour.changes.get(holder_id, []),
        }
        for holder_id, hearing in rumour.hearings.items()
    ]
    return {
        "id": rumour.claim.id,
        "words": capital(rumour.words),
        "truth": minds.truth_of(world, rumour.claim),
        "widest": rumour.widest,
        "counts": [(moment, {each: counts[each] for each in Stance}) for moment, counts in rumour.counts.items()],
        "hearers": hearers,
        "tellings": [(each.moment, _room_number(world, each.room_id), each.affirmed) for each in rumour.tellings],
    }


def _bundle_script(entry: Path) -> str:
    """A module after all that it imports. They come to share one scope, so their top-level names must differ."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        source = module.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            add((module.parent / imported).resolve())
        sources.setdefault(module, _EXPORT.sub("", _IMPORT.sub("", source)))

    add(entry)
    return "\n".join(sources.values())


def _bundle_styles(sheet: Path) -> str:
    """A style sheet with its fonts inside it."""

    def embed(link: re.Match[str]) -> str:
        font = b64encode((sheet.parent / link[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{font}")'

    return _FONT.sub(embed, sheet.read_text(encoding="utf-8"))


def _csp_hash(text: str) -> str:
    """What a content security policy names an inline script or style sheet by."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
