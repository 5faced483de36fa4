import re
from pathlib import Path

import pytest

from maid_server.cli.configuration import load_settings
from maid_server.engine import MaidError
from maid_server.settings import Settings


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def config(text):
    path = Path("maid.yaml")
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def test_flags_win_over_the_environment_then_dotenv_then_the_file(monkeypatch):
    file = config("tick_rate: 1\nseed: 1\ntelnet: {port: 1, max_connections: 1}")
    Path(".env").write_text("MAID_SEED=2\nMAID_TELNET_PORT=2\nMAID_TELNET_MAX_CONNECTIONS=2\nOTHER=thing")
    monkeypatch.setenv("MAID_TELNET_PORT", "3")
    monkeypatch.setenv("MAID_TELNET_MAX_CONNECTIONS", "3")
    settings = load_settings(file, telnet_port=0, seed=None)
    assert (settings.tick_rate, settings.seed, settings.telnet.max_connections, settings.telnet.port) == (1, 2, 3, 0)


def test_the_file_may_be_named_by_a_variable_and_a_flag_overrules_that(monkeypatch):
    monkeypatch.setenv("MAID_CONFIG", str(config("seed: 5")))
    Path("other.yml").write_text("seed: 6")
    assert (load_settings().seed, load_settings(Path("other.yml")).seed) == (5, 6)


def test_a_variable_is_read_in_any_case(monkeypatch):
    Path(".env").write_text("maid_seed=2")
    monkeypatch.setenv("Maid_Tick_Rate", "3")
    assert (load_settings().seed, load_settings().tick_rate) == (2, 3)


def test_plain_settings_read_no_environment(monkeypatch):
    monkeypatch.setenv("MAID_TICK_RATE", "9")
    assert Settings().tick_rate == 4


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "telnet:\nseed: ~\n"])
def test_a_file_or_variable_that_says_nothing_leaves_the_defaults(text, monkeypatch):
    monkeypatch.setenv("MAID_AI_MODEL", "")
    assert load_settings(config(text)) == Settings()


def test_files_as_people_save_them_read_as_tidy_ones():
    Path(".env").write_bytes("\ufeffMAID_SEED=7\r\nexport MAID_AI_PROVIDER='Ollama'\r\n".encode())
    settings = load_settings(
        config("\ufeff---\r\ndata_dir: ~/game\r\nai:\r\n  model:\xa03.10\r\nlog: {level: DEBUG}\r\n")
    )
    assert (settings.seed, settings.ai.provider, settings.ai.model, settings.log.level) == (
        7,
        "ollama",
        "3.10",
        "debug",
    )
    assert settings.data_dir == Path.home() / "game"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("telnet:\n  prot: 1", "maid.yaml:2: 'telnet.prot' is not a setting. Did you mean 'telnet.port'?"),
        ("telent:\n  port: 1", "maid.yaml:1: 'telent' is not a setting. Did you mean 'telnet'?"),
        (
            "\nhttp: {port: 70000}",
            "maid.yaml:2: http.port cannot be '70000': it should be less than or equal to 65535.",
        ),
        ("log: {format: jsno}", "Did you mean 'json'?"),
        ("tick_rate: nan", "tick_rate cannot be 'nan'"),
        ("seed: 1\nseed: 2", "maid.yaml:2: 'seed' is already set on line 1."),
        ("log: {level: info}\nlog.level: error", "maid.yaml:2: log.level is set twice."),
        ("```yaml\nseed: 1\n```", "maid.yaml:1: This is a Markdown fence"),
        ("seed: [1]", "seed takes a single value."),
        ("telnet: 4000", "maid.yaml:1: expected settings"),
        ("telnet:\n\tport: 1", "maid.yaml:2: This line is indented with a tab"),
        (b"seed: \xff\xfe", "maid.yaml:1: This is not UTF-8 text."),
    ],
)
def test_a_slip_in_the_file_gets_one_line_that_points_at_it(text, message):
    with pytest.raises(MaidError, match=re.escape(message)) as raised:
        load_settings(config(text))
    assert "\n" not in str(raised.value)


def test_a_missing_file_is_named():
    with pytest.raises(MaidError, match=r"Cannot read the config file absent\.yaml"):
        load_settings(Path("absent.yaml"))


def test_a_misspelt_variable_is_refused_and_its_value_is_not_shown():
    Path(".env").write_text("MAID_AI_APIKEY=sk-secret")
    with pytest.raises(MaidError) as raised:
        load_settings()
    assert str(raised.value) == ".env: MAID_AI_APIKEY is not a setting. Did you mean MAID_AI_API_KEY?"


def test_a_variable_that_is_like_no_setting_is_only_warned_of(monkeypatch, capsys):
    monkeypatch.setenv("MAID_PORT_4000_TCP_ADDR", "10.0.0.1")
    assert load_settings() == Settings()
    assert "MAID_PORT_4000_TCP_ADDR is not a setting" in capsys.readouterr().err


def test_a_key_is_never_printed(monkeypatch):
    monkeypatch.setenv("MAID_AI_API_KEY", "sk-secret")
    settings = load_settings()
    assert settings.ai.api_key.get_secret_value() == "sk-secret"
    assert "sk-secret" not in f"{settings!r} {settings.model_dump_json()}"
