"""Warnings about content that is valid and will still go wrong in play."""

from pathlib import Path

from maid_server.authoring.content import Content
from maid_server.authoring.files.reading import cut_short
from maid_server.authoring.files.sources import Problem, Sources, find_files, read_bytes
from maid_server.authoring.planning import locate
from maid_server.engine import World


def warnings_about(world: World, path: Path) -> list[Problem]:
    """What the packs' checks find in a world that has just been built from the files at `path`."""
    content = world.resource(Content)
    catalog = content.catalog
    concerns = [concern for check in content.schema.checks for concern in check(world)]
    problems = {
        Problem(str(file), slip.line, f"warning: {slip.message}")
        for file in find_files(path)
        for slip in cut_short(read_bytes(file))
    }
    if not concerns:
        return sorted(problems)
    sources = Sources(catalog.forms, path, content.schema.defaults)
    for concern in concerns:
        key = concern.key if catalog.has(concern.section, concern.key) else concern.key.partition("#")[0]
        problems.add(locate(sources, catalog, (concern.section, key), (), f"warning: {concern.message}"))
    return sorted(problems)
