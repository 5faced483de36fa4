"""Warnings about content that is valid and will still go wrong in play."""

import re
from dataclasses import replace
from pathlib import Path

from maid_server.authoring.content import Content
from maid_server.authoring.files.reading import cut_short
from maid_server.authoring.files.sources import Problem, Sources, find_files, read_bytes
from maid_server.authoring.planning import locate
from maid_server.engine import World, template_id_of


def warnings_about(world: World, path: Path) -> list[Problem]:
    """What the packs' checks find in a world that has just been built from the files at `path`."""
    content = world.resource(Content)
    catalog = content.catalog
    warnings = set()
    for file in find_files(path):
        for slip in cut_short(read_bytes(file)):
            warnings.add(Problem(str(file), slip.line, f"warning: {slip.message}", "text that a # cuts short"))
    concerns = [concern for check in content.schema.checks for concern in check(world)]
    if concerns:
        sources = Sources(catalog.forms, path, content.schema.defaults, keep_lines=True)
        for concern in concerns:
            key = concern.key
            if not catalog.has(concern.section, key):
                key = template_id_of(key)
            problem = locate(sources, catalog, (concern.section, key), concern.trail, f"warning: {concern.message}")
            warnings.add(replace(problem, kind=concern.kind or _without_particulars(concern.message)))
    return sorted(warnings)


def _without_particulars(message: str) -> str:
    """The first clause of a message, with dots for its ids, variables and numbers."""
    first_clause = re.split(r"[:;.] ", message)[0]
    return re.sub(r"(?<!\w)'.*?'(?!\w)|\w+\.\w+|[0-9][0-9:]*", "...", first_clause)
