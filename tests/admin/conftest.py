"""`bluffburn` is the command line, beside whichever evening the test has."""

import pytest

from tests.scenarios.conftest import any_evening, evening, less_work, no_menus, rigged, seeded
from tests.support.operator import Operator

__all__ = ["any_evening", "evening", "less_work", "no_menus", "rigged", "seeded"]


@pytest.fixture(autouse=True)
def _no_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bluffburn(request):
    name = "any_evening" if "any_evening" in request.fixturenames else "evening"
    return Operator(request.getfixturevalue(name))
