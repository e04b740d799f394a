"""The manual and the recipes keep up with the program."""

import re
import tomllib
from urllib.parse import urlsplit

from tests.deploy.manual import DEPLOY, MANUAL, section
from tgbot.app import LAST_SENDS_SECONDS
from tgbot.cli import app
from tgbot.server.listener import DRAIN_SECONDS
from tgbot.settings import Settings


def listed(heading):
    return set(re.findall(r"^\| `(\w+)` \|", section(heading), re.M))


def test_every_setting_is_explained():
    assert listed("Settings") == {name.upper() for name in Settings.model_fields}


def test_every_command_for_a_running_bot_is_explained():
    beside = [c for c in app.registered_commands if isinstance(c.rich_help_panel, str)]
    names = {command.callback.__name__ for command in beside}
    assert names and names <= set(re.findall(r"bluffburn (\w+)", MANUAL))


def test_every_alert_has_a_remedy():
    assert listed("Alerts") == set(re.findall(r"alert: (\w+)", (DEPLOY / "alerts.yml").read_text()))


def test_every_recipe_gives_the_bot_time_to_stop():
    for file, key in {
        "bluffburn.service": "TimeoutStopSec=",
        "compose.polling.yaml": "stop_grace_period: ",
        "fly.toml": "kill_timeout = ",
        "kubernetes.yaml": "terminationGracePeriodSeconds: ",
    }.items():
        grace = int(re.search(rf"{key}(\d+)", (DEPLOY / file).read_text())[1])
        assert grace > DRAIN_SECONDS + LAST_SENDS_SECONDS, file


def test_every_recipe_with_a_domain_routes_the_live_table():
    def text(file):
        return (DEPLOY / file).read_text()

    def path(file):
        return re.search(r"APP_URL.*https://[^/]+(/\w+)", text(file))[1]

    assert f"{path('compose.yaml')} {path('compose.yaml')}/*" in text("Caddyfile")
    assert re.search(
        rf"path: {path('kubernetes.yaml')}\s+pathType: Prefix", text("kubernetes.yaml")
    )
    fly = tomllib.loads(text("fly.toml"))
    assert urlsplit(fly["env"]["APP_URL"]).hostname == f"{fly['app']}.fly.dev"


def test_fly_is_told_the_ports_that_its_settings_open():
    fly = tomllib.loads((DEPLOY / "fly.toml").read_text())
    settings = Settings(bot_token="1:a", **{name.lower(): v for name, v in fly["env"].items()})
    assert settings.port == fly["http_service"]["internal_port"]
    assert settings.metrics_port == fly["metrics"]["port"]
