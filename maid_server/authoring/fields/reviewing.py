"""Warnings about content that is valid and will still go wrong in play."""

import re
from collections import defaultdict
from pathlib import Path

from maid_server.authoring.content import Content
from maid_server.authoring.files.reading import cut_short
from maid_server.authoring.files.sources import Problem, Sources, find_files, read_bytes
from maid_server.authoring.planning import locate
from maid_server.engine import World, template_id_of


def warnings_about(world: World, path: Path) -> list[Problem]:
    """What the packs' checks find in a world that has just been built from the files at `path`."""
    return sorted(problem for problems in warnings_by_kind(world, path).values() for problem in problems)


def warnings_by_kind(world: World, path: Path) -> dict[str, list[Problem]]:
    """The same, with the rarest kinds first."""
    content = world.resource(Content)
    catalog = content.catalog
    kinds: defaultdict[str, set[Problem]] = defaultdict(set)
    for file in find_files(path):
        for slip in cut_short(read_bytes(file)):
            kinds["text that a # cuts short"].add(Problem(str(file), slip.line, f"warning: {slip.message}"))
    concerns = [concern for check in content.schema.checks for concern in check(world)]
    if concerns:
        sources = Sources(catalog.forms, path, content.schema.defaults)
        for concern in concerns:
            if catalog.has(concern.section, concern.key):
                key = concern.key
            else:
                key = template_id_of(concern.key)
            problem = locate(sources, catalog, (concern.section, key), concern.trail, f"warning: {concern.message}")
            kinds[concern.kind or _without_particulars(concern.message)].add(problem)
    return {kind: sorted(kinds[kind]) for kind in sorted(kinds, key=lambda kind: len(kinds[kind]))}


def _without_particulars(message: str) -> str:
    """The first clause of a message, with dots for its ids, variables and numbers."""
    first_clause = re.split(r"[:;.] ", message)[0]
    return re.sub(r"(?<!\w)'.*?'(?!\w)|\w+\.\w+|[0-9][0-9:]*", "...", first_clause)
