"""`maid voices` and `maid wording`: putting the configured language model to work with no server."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from maid_server.cli.configuration import ConfigOption, WorldArgument, load_settings
from maid_server.engine import TICKS_PER_HOUR, Entity, MaidError, World, template_id_of
from maid_server.engine.text import counted, did_you_mean

if TYPE_CHECKING:
    from maid_server.story.talk.model.line_writer import LineWriter

SECONDS_FOR_A_LINE = 300
HOURS_OF_GOSSIP = 12
HEADER = (
    "# Written by a language model. Read each line, delete the poor ones, and put this file in your world's folder.\n"
)


def voices(
    path: WorldArgument = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file for the lines.")] = Path("voices.yaml"),
    npc: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this NPC. May be repeated.")] = None,
    occasion: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this one. May be repeated.")] = None,
    tries: Annotated[int, typer.Option(min=1, max=20, help="Lines to ask for on each occasion.")] = 2,
    config: ConfigOption = None,
) -> None:
    """Have the model write lines in each villager's manner, as YAML for you to review."""
    from maid_server.story.talk import Phrasebook

    if out.exists():
        raise MaidError(f"{out} exists already. Name another file with --out.")
    world = _world_with_a_model(path, config)
    speakers = _speakers(world)
    chosen = [speakers[key] for key in _narrowed(speakers, npc, "NPC who talks")]
    occasions = _narrowed(world.resource(Phrasebook).phrases, occasion, "occasion")
    asyncio.run(_write_voices(world, chosen, occasions, tries, out))


async def _write_voices(world: World, npcs: list[Entity], occasions: list[str], tries: int, out: Path) -> None:
    from maid_server.authoring.files.writing import to_yaml

    entries = []
    async with _line_writer(world) as writer:
        work = [(npc, occasion) for npc in npcs for occasion in occasions if writer.samples(npc, occasion)]
        typer.echo(
            f"Asking {world.settings.ai.model} for {counted(len(work) * tries, 'line')}. Ctrl-C keeps those done."
        )
        out.write_text(HEADER, encoding="utf-8")
        try:
            with typer.progressbar(work, show_pos=True, file=sys.stderr) as progress:
                for npc, occasion in progress:
                    lines = await asyncio.wait_for(writer.write(npc, occasion, tries), SECONDS_FOR_A_LINE * tries)
                    if lines:
                        entries.append({"npc": template_id_of(npc.id), "occasion": occasion, "lines": list(lines)})
        finally:
            if entries:
                out.write_text(HEADER + to_yaml({"lines": entries}), encoding="utf-8")
                typer.echo(f"Wrote {out}.")
            else:
                out.unlink()


def wording(
    path: WorldArgument = None,
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many answers to try.")] = 30,
    config: ConfigOption = None,
) -> None:
    """See how often the model changes a fact, before you set MAID_AI_WORDING=free.

    It rewords villagers' answers. You are shown each that passes the checks, and asked whether it means the same.
    """
    world = _world_with_a_model(path, config)
    world.tick(HOURS_OF_GOSSIP * TICKS_PER_HOUR)
    answers = _sample_answers(world, count)
    if not answers:
        raise MaidError("Nobody in this world has anything to tell.")
    pairs = asyncio.run(_reword(world, answers))
    slips = 0
    for original, reworded in pairs:
        typer.echo(f"\nRules: {original}\nModel: {reworded}")
        if not typer.confirm("Does it mean the same?", default=True):
            slips += 1
    typer.echo(f"\nOf {counted(len(answers), 'answer')}, players would see {len(pairs)} reworded, and {slips} wrongly.")


async def _reword(world: World, answers: list[tuple[Entity, str]]) -> list[tuple[str, str]]:
    pairs = []
    async with _line_writer(world) as writer:
        with typer.progressbar(answers, show_pos=True, file=sys.stderr) as progress:
            for npc, answer in progress:
                reworded = await asyncio.wait_for(writer.reword(npc, answer, known=[answer]), SECONDS_FOR_A_LINE)
                if reworded:
                    pairs.append((answer, reworded))
    return pairs


def _sample_answers(world: World, count: int) -> list[tuple[Entity, str]]:
    """Some of what villagers would now tell a stranger."""
    from maid_server import minds, realm
    from maid_server.story.talk import statement

    stranger = realm.create_player(world, "Traveller")
    knowledge = world.resource(minds.KnowledgeManager)
    held = [(npc, belief) for npc in _speakers(world).values() for belief in knowledge.mind(npc.id).held()]
    held = [(npc, belief) for npc, belief in held if minds.professed(world, npc.id, belief)]
    chosen = Random(0).sample(held, min(count, len(held)))
    answers = [(npc, statement(world, npc, belief, stranger)) for npc, belief in chosen]
    return [(npc, answer) for npc, answer in answers if answer]


def _world_with_a_model(path: Path | None, config: Path | None) -> World:
    from maid_server import classic

    settings = load_settings(config)
    if settings.ai.provider == "none":
        raise MaidError("This needs a language model. Set MAID_AI_PROVIDER and MAID_AI_MODEL.")
    return classic.create_world(path, settings=settings)


def _speakers(world: World) -> dict[str, Entity]:
    """One NPC for each entry that has a mind."""
    from maid_server import minds, realm

    npcs = filter(minds.KnowledgeManager.has_mind, world.query(realm.NPCComponent))
    return {template_id_of(npc.id): npc for npc in npcs}


def _narrowed(everything: Collection[str], wanted: list[str] | None, what: str) -> list[str]:
    for name in wanted or ():
        if name not in everything:
            raise MaidError(f"There is no {what} called '{name}'.{did_you_mean(name, everything)}")
    return list(dict.fromkeys(wanted or everything))


@asynccontextmanager
async def _line_writer(world: World) -> AsyncIterator[LineWriter]:
    """Afterwards, it says how many lines were kept, and why the others were not."""
    from maid_server.llm import ProviderError
    from maid_server.llm.apis import open_provider
    from maid_server.story.talk.model.line_writer import LineWriter

    provider = open_provider(world.settings.ai)
    writer = LineWriter(world, provider)
    try:
        yield writer
    except ProviderError as error:
        raise MaidError(f"The model failed: {error}") from None
    except TimeoutError:
        raise MaidError(f"The model gave no line in {SECONDS_FOR_A_LINE} seconds.") from None
    finally:
        await provider.close()
    typer.echo(f"{writer.kept:,} passed the checks, and {writer.refused.total():,} did not.")
    for reason, count in writer.refused.most_common():
        typer.echo(f"  {count:>5,} {reason}")
