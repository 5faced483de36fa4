"""Floods, false names, and what moderation and a session keep through restores and reboots."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml

from maid_server.commands.keepsakes import MOST_LETTERS
from maid_server.engine import Role
from maid_server.gateway.clients.client import BURST_NOISE
from maid_server.storage import back_up, reset_world, restore_backup
from tests.support.server import PASSWORD, serving


@pytest.mark.parametrize("going_back", ["restore", "reset"])
async def test_a_mute_and_its_lifting_outlast_going_back(game, tmp_path, going_back):
    root = await game.join("Root", Role.ADMIN)
    await game.join("Troll")
    await game.join("Sorry")
    await root.do("@mute sorry")
    back_up(game.settings.data_dir, tmp_path / "early.db")
    await root.do("@unmute sorry")
    await root.do("@mute troll")
    await game.stop()
    if going_back == "restore":
        restore_backup(game.settings.data_dir, tmp_path / "early.db")
    else:
        reset_world(game.settings.data_dir)
    await game.start()
    assert "muted" in await (await game.join("Troll")).do("say rude")
    assert "You say" in await (await game.join("Sorry")).do("say hello")


async def test_an_admin_alone_is_told_at_login_of_waiting_reports(game):
    assert "@reports" not in (await game.join("Early", Role.ADMIN)).welcome
    await game.join("Troll")
    await (await game.join("Alba")).do("report troll rude")
    assert "waiting: 1" in (await game.join("Root", Role.ADMIN)).welcome
    assert "@reports" not in (await game.join("Bruno", Role.BUILDER)).welcome


async def test_a_reboot_keeps_reply_history_and_the_evidence_for_a_report_but_saves_no_words(game):
    alba = await game.join("Alba")
    troll = await game.join("Troll")
    await troll.do("whisper alba you wazzock")
    await alba.do("score")
    await game.reboot()
    assert "Health" in await alba.do("!")
    assert "you wazzock" in await alba.do("history")
    assert "You whisper to Troll" in await alba.do("reply go away")
    assert not any(b"wazzock" in file.read_bytes() for file in game.settings.data_dir.glob("maid.db*"))
    await alba.do("report troll")
    assert "had heard from Troll" in await (await game.join("Root", Role.ADMIN)).do("@reports 1")


async def test_a_reboot_keeps_only_the_latest_of_a_long_history(game):
    alba = await game.join("Alba")
    for number in range(10):
        await alba.do(f"say <{number}> " + "word " * (MOST_LETTERS // 25))
    await game.reboot()
    history = await alba.do("history")
    assert "<9>" in history
    assert "<0>" not in history


async def test_a_stacked_line_goes_on_after_a_reboot(game):
    alba = await game.join("Alba")
    alba.write((";".join(["exits"] * 50) + "\n").encode() * 12)
    await game.reboot()
    before, _, after = (await alba.read()).partition("is back")
    assert "The Lane" in after
    assert (before + after).count("The Lane") == 600


async def test_a_password_that_is_sent_just_after_a_reboot_is_not_run_as_a_command(game):
    alba = await game.join("Alba")
    await alba.do("password")
    await game.reboot()
    assert "Press Enter" in await alba.read()
    assert "hunter" not in await alba.do("hunter-two-two")
    assert "The Square" in await alba.do("look")


@pytest.mark.parametrize(("line", "most"), [("say spam", BURST_NOISE), ("chat spam", 7)])
async def test_a_flood_waits_sooner_than_what_nobody_else_sees(tmp_path, hamlet, line, most):
    async with serving(tmp_path, hamlet, telnet={"command_rate": 0.01}) as game:
        alba = await game.join("Alba")
        troll = await game.join("Troll")
        troll.write(f"{line}\n".encode() * 80)
        await game.until(lambda: any(client._timer for client in game.gateway.clients.by_number.values()))
        assert most - 1 <= (await alba.read()).count("Troll") - 1 <= most
        alba.write(b"score\n" * 80)
        assert (await alba.read()).count("Health") == 80


async def test_the_doings_of_an_ignored_player_are_not_shown(game):
    alba = await game.join("Alba")
    bruno = await game.join("Bruno")
    troll = await game.join("Troll")
    await alba.do("ignore troll")
    await troll.do("get lantern;drop lantern;north;south")
    assert await alba.read() == ""
    assert "Troll drops" in await bruno.read()
    await bruno.do("get lantern")
    assert "Bruno picks up" in await alba.read()


async def test_ignoring_a_name_does_not_unmask_a_silent_figure(tmp_path, hamlet):
    hood = "items:\n  - {item_id: hood, name: a hood, room: square, slot: head, disguise: a hooded figure}"
    async with serving(tmp_path, hamlet.replace("items:", hood)) as game:
        alba = await game.join("Alba")
        troll = await game.join("Troll")
        await troll.do("get hood;wear hood")
        await alba.do("ignore troll")
        await troll.do("get lantern")
        assert "hooded figure picks up" in await alba.read()
        await alba.do("ignore hooded figure")
        await troll.do("drop lantern")
        assert await alba.read() == ""


async def test_a_newcomer_cannot_pass_for_staff(game):
    await game.join("Root", Role.ADMIN)
    await game.join("Lil", Role.BUILDER)
    visitor = await game.connect()
    for name in ("Admin", "Adm1n", "Admin_2", "R00t", "Ro-ot", "Root7", "LiI", "SYSTEM"):
        assert "Choose another name" in await visitor.do(f"create {name} {PASSWORD}"), name
    assert "Welcome" in await visitor.do(f"create Rooter {PASSWORD}")


def test_compose_remembers_the_local_model_until_told_otherwise(tmp_path):
    compose = yaml.safe_load((Path(__file__).parents[2] / "compose.yaml").read_text())
    service = compose["services"]["maid"]
    command = [word.replace("$$", "$") for word in service["entrypoint"] + service["command"]]
    stand_in = tmp_path / "maid"
    stand_in.write_text('#!/bin/sh\necho "$1" $MAID_AI_PROVIDER $MAID_AI_MODEL\n')
    stand_in.chmod(0o755)

    def up(**variables):
        environment = {"PATH": f"{tmp_path}:{os.defpath}", "MAID_DATA_DIR": str(tmp_path), **variables}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.strip()

    assert up() == "serve"
    assert up(LOCAL_MODEL="llama3.2:3b") == "serve ollama llama3.2:3b"
    assert up(LOCAL_MODEL="") == "serve ollama llama3.2:3b"
    assert up(MAID_AI_PROVIDER="anthropic") == "serve anthropic"
    assert up(LOCAL_MODEL="none") == "serve"
    assert up() == "serve"
