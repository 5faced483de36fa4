"""The package as users get it: installed into an empty environment, and run far from the checkout."""

import asyncio
import json
import os
import subprocess
import sys
import tomllib
import zipfile

import pytest

from tests.support.paths import PROJECT
from tests.support.telnet import Client

PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def build_wheel(folder):
    subprocess.run(
        [sys.executable, *PIP, "wheel", "--no-deps", "--no-build-isolation", "-w", folder, PROJECT], check=True
    )
    return next(folder.glob("*.whl"))


def lower_bounds():
    """Each dependency at the oldest version that `pyproject.toml` allows."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    return [requirement.replace(">=", "==") for requirement in project["dependencies"]]


def test_the_wheel_holds_the_package_and_the_default_world_and_nothing_else(tmp_path):
    names = zipfile.ZipFile(build_wheel(tmp_path)).namelist()
    assert all(name.startswith(("maid_server/", "maid_server-")) and not name.endswith(".pyc") for name in names)
    assert {"maid_server/default_world/world.yaml", "maid_server/simulation/page/report.js"} <= set(names)


@pytest.mark.soak
@pytest.mark.parametrize("source", ["wheel", "git", "lowest"])
async def test_an_installed_server_runs_the_default_world(tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "MAID_"))}
    packages = [f"git+{PROJECT.as_uri()}" if source == "git" else build_wheel(tmp_path)]
    if source == "lowest":
        packages += lower_bounds()
    subprocess.run([tmp_path / "env/bin/python", *PIP, "install", *packages], check=True, env=environment)
    for arguments in (["--help"], ["serve", "--help"], ["config"], ["check"], ["simulate", "--days", "0.1"]):
        subprocess.run([tmp_path / "env/bin/maid", *arguments], check=True, cwd=tmp_path, env=environment)
    server = await asyncio.create_subprocess_exec(
        *(tmp_path / "env/bin/maid", "serve", "--port", "0", "--web-port", "0", "--http-port", "0"),
        cwd=tmp_path,
        env=environment | {"MAID_LOG_FORMAT": "json"},
        stdout=subprocess.PIPE,
    )
    try:
        client = await Client.open(json.loads(await server.stdout.readline())["telnet_port"])
        assert "The Square" in await client.do("create Alba open-sesame")
        client.close()
    finally:
        server.terminate()
    assert await server.wait() == 0
