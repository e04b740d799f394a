import re
from pathlib import Path

import pytest

from tgbot.settings import BadSetting, Settings, load_settings

TOKEN = "123456:hunter2"
CLEAN = f"BOT_TOKEN={TOKEN}\n# Café\nPORT=9000\nALLOWED_CHATS=-1,-2\n"


@pytest.fixture(autouse=True)
def env_file(monkeypatch, tmp_path):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(CLEAN)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.lower().encode(),
        re.sub(r"(\w+)=(.*)", r'export \1="\2"', CLEAN).encode(),
        re.sub(r"(\w+)=(.*)", r"  \1 = ' \2 '  # why", CLEAN).encode(),
        f"{CLEAN}DOMAIN=x\nWEBHOOK_URL=\nMETRICS_PORT=''\nHOST= # later\n".encode(),
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    assert load_settings() == Settings(bot_token=TOKEN, port=9000, allowed_chats={-1, -2})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_value_keeps_its_accents(env_file, encoding):
    env_file.write_text(f"{CLEAN}DATABASE_URL=sqlite:///José/games", encoding)
    assert load_settings().database_url == "sqlite:///José/games"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        f"BOT_TOKEN={TOKEN}\n".encode() + "PORT=9000\r\n".encode("utf-16-le"),
    ],
    ids=["utf-16", "with no mark", "cp1252", "appended to by PowerShell"],
)
def test_a_file_in_another_encoding_is_named(env_file, monkeypatch, saved):
    env_file.write_bytes(saved)
    with pytest.raises(BadSetting, match=r"^\.env is not UTF-8 text: save it again as UTF-8\.$"):
        load_settings()
    monkeypatch.setenv("BOT_TOKEN_FILE", str(env_file.rename("token")))
    with pytest.raises(BadSetting, match="BOT_TOKEN_FILE is not UTF-8"):
        load_settings()


def test_a_line_that_sets_nothing_is_refused_by_its_number(env_file):
    env_file.write_text(f"{CLEAN}\nDATABASE_URL: postgres://ana:hunter2@db/games\n")
    with pytest.raises(
        BadSetting, match=r"^Line 6 of \.env must be NAME=value, or start with #\.$"
    ):
        load_settings()


def test_the_environment_outranks_the_file_unless_it_is_blank(monkeypatch):
    monkeypatch.setenv("PORT", "9001")
    monkeypatch.setenv("BOT_TOKEN", " ")
    assert load_settings() == Settings(bot_token=TOKEN, port=9001, allowed_chats={-1, -2})


def test_keywords_alone_make_settings(monkeypatch):
    monkeypatch.setenv("PORT", "9001")
    assert Settings(bot_token=TOKEN).port == 8080
    assert Settings(BOT_TOKEN=TOKEN, PORT="81").port == 81
    with pytest.raises(ValueError, match="Extra inputs"):
        Settings(bot_token=TOKEN, prot=81)


def test_a_missing_token_says_where_to_get_one(env_file):
    env_file.unlink()
    with pytest.raises(BadSetting, match=r"BOT_TOKEN is not set.*@BotFather"):
        load_settings()


@pytest.mark.parametrize(
    "setting",
    [
        "BOT_TOKEN=hunter2",
        "DATABASE_URL=mysql://ana:hunter2@db/games",
        "WEBHOOK_URL=http://example.com/hunter2",
        "WEBHOOK_URL=example.com/hunter2",
        "WEBHOOK_URL=https://example.com:hunter2",
        "WEBHOOK_SECRET=hunter2!",
        f"TELEGRAM_API_URL=https://example.com/bot{TOKEN}",
        "PORT=65536",
        "DATABASE_CONNECTIONS=0",
        "METRICS_PORT=9000",
        "ALLOWED_CHATS=@friends",
        "ALLOWED_CHATS=1001234567890",
        "ALLOWED_CHATS=,",
        "TURN_SECONDS=0",
        "COMPUTER_PAUSE_SECONDS=nan",
        "SENDS_PER_SECOND=-1",
        "LOG_LEVEL=loud",
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it_and_quotes_nothing(monkeypatch, setting):
    name, value = setting.split("=")
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=rf"^{name} must be (?!.*hunter2).*\.$"):
        load_settings()


def test_a_plain_webhook_is_allowed_with_a_self_hosted_server():
    settings = load_settings(webhook_url="http://bot/hook", telegram_api_url="http://bot-api/")
    assert (settings.webhook_url, settings.telegram_api_url) == (
        "http://bot/hook",
        "http://bot-api",
    )


def test_the_webhook_secret_follows_from_the_token():
    one, same, other = (Settings(bot_token=t).webhook_secret for t in (TOKEN, TOKEN, "1:other"))
    assert one == same != other


def test_no_secret_is_in_the_repr():
    settings = load_settings(database_url="postgres://a:hunter2@db/g", webhook_secret="hunter2")
    assert "hunter2" not in repr(settings)


def test_the_example_file_shows_every_setting_with_a_value_that_works(env_file):
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    env_file.write_text(re.sub(r"(?m)^# (\w+=)", r"\1", example))
    assert load_settings(bot_token=TOKEN).metrics_port == 9090
    assert set(re.findall(r"([A-Z_]+)=", example)) == {n.upper() for n in Settings.model_fields}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_secrets_come_from_files_which_outrank_their_variables(monkeypatch, tmp_path, encoding):
    secrets = {"BOT_TOKEN": "9:filed", "DATABASE_URL": "postgres://db/g", "WEBHOOK_SECRET": "hush"}
    for name, secret in secrets.items():
        (tmp_path / name).write_text(f"{secret}\r\n", encoding)
        monkeypatch.setenv(f"{name}_FILE", str(tmp_path / name))
    monkeypatch.setenv("DATABASE_URL", "sqlite:///default")
    assert load_settings() == Settings(**secrets, port=9000, allowed_chats={-1, -2})


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (" \n", "empty"), ("x" * 2**21, "too big")],
    ids=["missing", "empty", "big"],
)
def test_a_secrets_file_that_is_no_use_is_named(monkeypatch, tmp_path, content, cause):
    if content:
        (tmp_path / "hunter2").write_text(content)
    monkeypatch.setenv("BOT_TOKEN_FILE", "hunter2")
    with pytest.raises(BadSetting, match=rf"^(?!.*hunter2).*BOT_TOKEN_FILE.*{cause}"):
        load_settings()
