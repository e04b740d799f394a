"""Trying a request again after a failure that may pass."""

import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

import structlog
from telegram.error import RetryAfter
from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    stop_never,
    wait_exponential,
)

from tgbot.botapi.transport import seconds_to_wait

T = TypeVar("T")

log = structlog.get_logger(__name__)


async def retried(
    request: Callable[[], Awaitable[T]],
    *,
    when: Callable[[Exception], bool],
    attempts: int | None = None,
    pause: float = 0.1,
    max_pause: float = 10,
    warning: str | None = None,
) -> T:
    """Return what `request` returns, calling it again after each error that `when` accepts.

    The pause doubles up to `max_pause`, but after a 429 it is the one that Telegram asks for. The
    error of the last of `attempts` is raised. Each other but a 429 is logged under `warning`.
    """
    doubling = wait_exponential(multiplier=pause, max=max_pause)

    def wait(state: RetryCallState) -> float:
        error = _error_of(state)
        seconds = seconds_to_wait(error) if isinstance(error, RetryAfter) else doubling(state)
        return seconds * random.uniform(1, 1.25)  # so that replicas fall out of step

    def warn(state: RetryCallState) -> None:
        if warning and not isinstance(error := _error_of(state), RetryAfter):
            log.warning(warning, error=error, wait=round(state.upcoming_sleep, 1))

    async def attempt() -> T:  # tenacity awaits only what is declared `async`
        return await request()

    return await AsyncRetrying(
        retry=retry_if_exception(lambda error: isinstance(error, Exception) and when(error)),
        stop=stop_after_attempt(attempts) if attempts else stop_never,
        wait=wait,
        before_sleep=warn,
        reraise=True,
    )(attempt)


def _error_of(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None
