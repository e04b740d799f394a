"""`pages` turns the live table on in `evening`, and `any_pages` in `any_evening`."""

from contextlib import aclosing

import pytest

from tests.scenarios.conftest import (  # noqa: F401
    any_evening,
    evening,
    less_work,
    menus,
    no_menus,
    postgres_evening,
    rigged,
    seeded,
)
from tests.support.pages import APP_URL, Pages


@pytest.fixture
async def pages(evening):  # noqa: F811
    await evening.start(app_url=APP_URL)
    async with aclosing(Pages(evening)) as pages:
        yield pages


@pytest.fixture
async def any_pages(any_evening):  # noqa: F811
    await any_evening.start(app_url=APP_URL)
    async with aclosing(Pages(any_evening)) as pages:
        yield pages
