"""The one way in for an update, whether it came by webhook or by polling."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias, TypeGuard

import structlog
from telegram import Bot, Update

from db.errors import Unavailable
from tgbot.botapi.lenient import readable
from tgbot.chat.dispatcher import apology
from tgbot.chat.response import Response
from tgbot.runtime.metrics import TAPS, UPDATE_SECONDS, UPDATES

Receive: TypeAlias = Callable[[Update], Awaitable[Response | None]]

log = structlog.get_logger(__name__)

_TAKEN = UPDATES.labels("taken")
_UNREADABLE = UPDATES.labels("unreadable")
_UNAVAILABLE = UPDATES.labels("unavailable")
_FAULT = UPDATES.labels("fault")


class Intake:
    def __init__(self, receive: Receive, bot: Bot) -> None:
        self._receive = receive
        self._bot = bot

    async def take(self, payload: object) -> Response | None:
        """Once this returns, the update may be acknowledged. It raises only Unavailable."""
        began = time.perf_counter()
        update = self._read(payload)
        if update is None:
            _UNREADABLE.inc()
            return None
        try:
            response = await self._receive(update)
        except Unavailable as error:
            _UNAVAILABLE.inc()
            log.warning("update put off", update=update.update_id, cause=error)
            raise
        except Exception:
            # Left unacknowledged, it would block its chat for a day.
            _FAULT.inc()
            log.exception("an update tripped a fault", update=update.update_id)
            return apology(update)
        finally:
            UPDATE_SECONDS.observe(time.perf_counter() - began)
        _TAKEN.inc()
        if update.callback_query is not None:
            TAPS.inc()
        return response

    def _read(self, payload: object) -> Update | None:
        if not isinstance(payload, dict) or not _is_id(payload.get("update_id")):
            return None
        with suppress(Exception):  # nearly every update needs no mending, and is read once
            return Update.de_json(payload, self._bot)
        try:
            return Update.de_json(readable(Update, payload), self._bot)
        except (ValueError, RecursionError) as error:
            log.warning("update unreadable", update=payload["update_id"], error=error)
            return None


def _is_id(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 2**63
