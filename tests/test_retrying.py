import asyncio
from datetime import timedelta

import pytest
from telegram.error import RetryAfter

from tgbot.botapi.retrying import retried


@pytest.fixture
def pauses(monkeypatch):
    async def note(seconds):
        pauses.append(seconds)

    pauses = []
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    monkeypatch.setattr(asyncio, "sleep", note)
    monkeypatch.setattr("random.uniform", lambda least, most: least)
    return pauses


def failing(*errors):
    async def request():
        if error := next(left, None):
            raise error
        return "done"

    left = iter(errors)
    return lambda: request()


async def test_the_pause_doubles_to_its_limit_unless_telegram_names_one(pauses):
    request = failing(OSError(), OSError(), OSError(), RetryAfter(timedelta(seconds=40)))
    assert await retried(request, when=lambda _: True, pause=1, max_pause=3) == "done"
    assert pauses == [1, 2, 3, 40]


async def test_the_last_attempts_error_is_raised(pauses):
    with pytest.raises(KeyError):
        await retried(failing(OSError(), KeyError()), when=lambda _: True, attempts=2)


@pytest.mark.parametrize("error", [KeyError, asyncio.CancelledError])
async def test_another_error_or_a_cancellation_is_raised_at_once(pauses, error):
    with pytest.raises(error):
        await retried(failing(error()), when=lambda error: not isinstance(error, KeyError))
    assert pauses == []
