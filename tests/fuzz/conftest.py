"""Hypothesis against a running bot. FUZZ_EXAMPLES=20000 makes a long run of the same tests."""

import asyncio
import os

import pytest
from hypothesis import HealthCheck, Phase, given, settings

from tests.scenarios.conftest import any_evening, less_work, no_menus, seeded  # noqa: F401


@pytest.fixture
def fuzz():
    """Await `check` with each example. They share one bot, so none is shrunk or run again."""

    async def fuzz(strategy, check, examples):
        drawn = []

        @settings(
            max_examples=int(os.environ.get("FUZZ_EXAMPLES", examples)),
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(strategy)
        def draw(example):
            drawn.append(example)

        await asyncio.to_thread(draw)
        for example in drawn:
            try:
                await check(example)
            except Exception as error:
                error.add_note(f"The example: {example!r:.2000}")
                raise

    return fuzz
