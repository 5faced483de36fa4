"""The report's scripts, styles and fonts as text to put in one file. It shares most of them with the game's page."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_FONT = re.compile(r'url\("([^"]+\.woff2)"\)')


def bundle_script(entry: Path) -> str:
    """A module after all that it imports. They come to share one scope, so their top-level names must differ."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        source = module.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            add((module.parent / imported).resolve())
        sources.setdefault(module, _EXPORT.sub("", _IMPORT.sub("", source)))

    add(entry)
    return "\n".join(sources.values())


def bundle_styles(sheet: Path) -> str:
    """A style sheet with its fonts inside it."""

    def embed(link: re.Match[str]) -> str:
        font = b64encode((sheet.parent / link[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{font}")'

    return _FONT.sub(embed, sheet.read_text(encoding="utf-8"))


def csp_hash(text: str) -> str:
    """What a content security policy names an inline script or style sheet by."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
