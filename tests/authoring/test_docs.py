"""The manuals' examples, run as they are written. As a script, this brings the field reference up to date."""

import asyncio
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from maid_server import classic, realm
from maid_server.authoring import Content, Schema, warnings_about
from maid_server.authoring.fields.models import fields_of, forms_of, models_in
from maid_server.cli import content as cli
from maid_server.engine import TICKS_PER_HOUR, Role
from maid_server.minds import KnowledgeManager
from tests.support.game import Game
from tests.support.reference import reference
from tests.support.server import serving

DOCS = Path(__file__).parents[2] / "docs"
MARK = "-->\n"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def content_page():
    head = (DOCS / "content.md").read_text(encoding="utf-8").partition(MARK)[0]
    return f"{head}{MARK}\n{reference(forms_of(classic.new_world().resource(Schema)))}"


def test_the_field_reference_is_that_of_the_models():
    assert (DOCS / "content.md").read_text(encoding="utf-8") == content_page(), (
        "run python -m tests.authoring.test_docs"
    )


def test_what_the_examples_import_is_promised():
    """A type checker lets a pack use only what is in `__all__`."""
    code = "".join(block for page in DOCS.glob("*.md") for block in blocks(page.name, "python"))
    used = re.findall(r"\b(realm|minds|autonomy|rules)\.(\w+)", code)
    for package, names in re.findall(r"from maid_server\.([\w.]+) import (.+)", code):
        used += [(package, name) for name in names.split(", ")]
    assert used
    assert [
        (package, name) for package, name in used if name not in import_module(f"maid_server.{package}").__all__
    ] == []


def test_every_field_says_what_it_means():
    forms = forms_of(classic.new_world().resource(Schema))
    models = [model for form in forms.values() for model in models_in(form.model, {})]
    assert [name for model in models for name, (_, field) in fields_of(model).items() if not field.description] == []


def test_the_example_world_has_no_warnings_and_its_password_works(tmp_path):
    (file := tmp_path / "ferry.yaml").write_text(blocks("content.md", "yaml")[0])
    game = Game(file)
    assert warnings_about(game.world, file) == []
    alba = game.join("Alba", room="hut")
    alba.do("say Low water!")
    game.tick()
    assert "The flagstone swings open." in alba.read()


async def play(client, transcript):
    """Type each `>` line with its `]` answers, and expect the lines under it."""
    for turn in re.split("^> ", transcript, flags=re.MULTILINE)[1:]:
        line, *rest = turn.splitlines()
        typed = [line, *(each[2:] for each in rest if each.startswith("] "))]
        shown = await client.do("\r\n".join(typed))
        for expected in (each for each in rest if not each.startswith("] ")):
            assert expected in shown, line
        if line.startswith("@") and not rest:
            assert re.search("now has|now leads|now keeps|Made ", shown), (line, shown)


def check_inn(world):
    assert {"cellar", "garret"} <= {way.to for way in realm.exits_of(world, "inn").values()}
    beliefs = world.resource(KnowledgeManager).mind("keeper").held()
    assert [(each.claim.predicate, each.claim.object) for each in beliefs if each.secret] == [("waters", "the ale")]
    world.tick(world.clock.next_at(1) - world.clock.tick)
    assert realm.room_id_of(world.entities["keeper"]) == "garret"
    world.tick(8 * TICKS_PER_HOUR)
    assert realm.room_id_of(world.entities["keeper"]) == "inn"


async def test_the_inn_is_built_in_under_twenty_commands_and_survives_a_restart_and_an_export(tmp_path):
    cli.new(tmp_path / "world")
    inn, *later = blocks("building.md", "mud")
    assert len(re.findall("^> ", inn, re.MULTILINE)) == 12
    async with serving(tmp_path, tmp_path / "world") as game:
        admin = await game.join("Root", Role.ADMIN)
        await admin.do("@set world plots false")  # or the keeper may be under arrest at opening time
        await play(await game.join("Bea", Role.BUILDER), inn)
        await game.restart()
        check_inn(game.world)
        bea = await game.join("Bea", Role.BUILDER)
        for transcript in later:
            await play(bea, transcript)
        await asyncio.to_thread(cli.export, tmp_path / "exported", data_dir=tmp_path / "data")
        exported = classic.create_world(tmp_path / "exported")
        live, loaded = (world.resource(Content).catalog for world in (game.world, exported))
    assert [live.spec(*each) for each in live.addresses()] == [loaded.spec(*each) for each in loaded.addresses()]
    check_inn(exported)


async def test_the_example_pack_installs_and_its_component_and_goal_are_saved(tmp_path, monkeypatch):
    source, target = tmp_path / "maid-bells", tmp_path / "site"
    (source / "maid_bells").mkdir(parents=True)
    (source / "pyproject.toml").write_text(blocks("packs.md", "toml")[0])
    (source / "maid_bells/__init__.py").write_text(blocks("packs.md", "python")[0])
    offline = ("--quiet", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", target, source], check=True)
    monkeypatch.syspath_prepend(target)
    async with serving(tmp_path, blocks("packs.md", "yaml")[0]) as game:
        bells = sys.modules["maid_bells"]
        ann = await game.join("Ann", Role.ADMIN)
        assert "You ring the bell." in await ann.do("ring the bell")
        game.world.tick(game.world.clock.next_at(6) - game.world.clock.tick)
        await game.restart()
        assert bells.rings_so_far(game.world) == 1
        ann = await game.join("Ann", Role.ADMIN)
        game.world.tick(2 * TICKS_PER_HOUR)
        assert "Abel rings the bell." in await ann.read()
        assert bells.rings_so_far(game.world) == 2
        with (tmp_path / "world.yaml").open("a") as file:
            file.write("items: [{item_id: rope, name: a rope}]\n")
        assert "Added 1 item: rope." in await ann.do("@reload")


if __name__ == "__main__":
    (DOCS / "content.md").write_text(content_page(), encoding="utf-8")
