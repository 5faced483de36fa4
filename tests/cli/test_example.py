import re

from maid_server.cli.configuration import default_of, example_config, load_settings
from maid_server.settings import Settings, declared
from tests.support.generated import ROOT, assert_in_step


def settings_table():
    rows = (
        f"| `{each.variable}` | `{default_of(each)}` | {each.field.description} |\n".replace("``", "unset")
        for each in declared()
    )
    return "| Variable | Default | Meaning |\n|---|---|---|\n" + "".join(rows)


def test_the_shipped_config_file_is_in_step_with_the_code():
    assert_in_step(ROOT / "config" / "maid.yaml", example_config())


def test_the_shipped_config_file_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_settings(ROOT / "config" / "maid.yaml") == Settings()


def test_the_manual_lists_every_setting():
    page = ROOT / "docs" / "operating.md"
    before, after = re.split(r"\| Variable \| Default .*\n(?:\|.*\n)*", page.read_text())
    assert_in_step(page, before + settings_table() + after)
