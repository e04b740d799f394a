"""`bluffburn` is the command line, beside whichever evening the test has, and on its clock."""

import pytest

from db.reports import DAY_SECONDS
from tests.scenarios.conftest import any_evening, evening, less_work, no_menus, rigged, seeded
from tests.support.operator import Operator
from tgbot.app import make_config

__all__ = ["any_evening", "evening", "less_work", "no_menus", "rigged", "seeded"]


@pytest.fixture(autouse=True)
def _no_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bluffburn(request, monkeypatch):
    name = "any_evening" if "any_evening" in request.fixturenames else "evening"
    evening = request.getfixturevalue(name)

    def on_its_clock(settings, clock=evening.clock, *others):
        return make_config(settings, clock, *others)

    monkeypatch.setattr("tgbot.app.make_config", on_its_clock)
    monkeypatch.setattr("tgbot.cli.usage._today", lambda: int(evening.clock()) // DAY_SECONDS)
    return Operator(evening)
