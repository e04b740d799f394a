"""The live table's routes. Every request that can learn of a table is signed, and has a limit."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from telegram import Bot

from db import chats
from db.database import Database
from db.errors import Unavailable
from tgbot.game.formats import Unreadable
from tgbot.game.refusals import Refusal, Refused
from tgbot.live.actions import Act, Actions
from tgbot.live.files import Files
from tgbot.live.home import state_at_home
from tgbot.live.launch import User, launched_by
from tgbot.live.polls import Poll, Polls
from tgbot.live.screens import Json
from tgbot.live.visits import Denial, Denied, Visits
from tgbot.runtime.timing import Clock
from tgbot.tables import throttle
from tgbot.tables.config import Config, LiveTable
from tgbot.tables.double_tap import DoubleTap
from tgbot.words.catalogue import Words, words_in

MAX_BODY_BYTES = 1024
BODY_SECONDS = 10
"""A body that has not all come by then is refused, so that it holds no connection."""
REQUESTS_A_MINUTE = 600
"""For each person, on each replica."""
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

Handler = Callable[[Request, User], Awaitable[Json | None]]


class _Page(BaseModel):
    """The body of a poll, or of a page's closing."""

    table: str | None = None
    page: str = Field(pattern=r"^[A-Za-z0-9-]{1,40}$")
    seen: str | None = Field(default=None, pattern=r"^[0-9a-f]{1,40}(\.[0-9]{1,20})?$")


class Routes:
    def __init__(
        self,
        database: Database,
        bot: Bot,
        config: Config,
        live: LiveTable,
        tap_ms: int,
        monotonic: Clock,
    ) -> None:
        self._database, self._bot, self._config, self._live = database, bot, config, live
        self._tap_ms, self._files = tap_ms, Files(live.url)
        self._throttle = throttle.Throttle(REQUESTS_A_MINUTE, monotonic)
        self._visits = Visits(database, bot, config)
        self.polls = Polls(database, config, live, self._visits)
        self._actions = Actions(database, bot, config, self._visits, tap_ms / 1000)
        database.on_news = self._visits.hear

    def all(self) -> list[Route]:
        base = urlsplit(self._live.url).path
        handlers: dict[str, Handler] = {"poll": self._poll, "close": self._close, "act": self._act}
        return [
            Route(base or "/", self._files.index),
            Route(f"{base}/", self._files.index),
            Route(f"{base}/static/{{build}}/{{name:path}}", self._files.static),
            *(
                Route(
                    f"{base}/api/{name}",
                    partial(self._respond, handler),
                    methods=["POST"],
                    max_body_size=MAX_BODY_BYTES,
                )
                for name, handler in handlers.items()
            ),
        ]

    async def _respond(self, handler: Handler, request: Request) -> Response:
        data = request.headers.get("Authorization", "").removeprefix("tma ")
        user = launched_by(data, self._bot.token, self._config.clock())
        if user is None:
            language = request.headers.get("Accept-Language", "").partition(",")[0]
            return _error(words_in(language), *Denial.LAUNCH.value)
        if not self._throttle.allows(throttle.Request(user.id, self._config.clock())):
            return _error(user.words(), *Denial.SLOW_DOWN.value)
        try:
            await _receive(request)
            body = await handler(request, user)
        except Denied as denied:
            why = denied.denial.value
        except Refused as refused:
            why = HTTPStatus.CONFLICT, refused.refusal, f"refused-{refused.refusal}"
        except Unreadable:
            why = HTTPStatus.CONFLICT, Refusal.UNREADABLE, "refused-unreadable"
        except DoubleTap:
            why = Denial.DOUBLE_TAP.value
        except ValidationError:
            why = Denial.BAD_REQUEST.value
        except Unavailable:
            why = Denial.BUSY.value
        else:
            if body is None:
                return Response(status_code=HTTPStatus.NO_CONTENT, headers=_HEADERS)
            return JSONResponse(body, headers=_HEADERS)
        person = None
        if why != Denial.BUSY.value:
            with suppress(Unavailable):
                person = await self._database.run(partial(chats.find, user.id))
        return _error(user.words(person), *why)

    def _table_id(self, key: str | None) -> int:
        if (table_id := self._live.table_of(key or "")) is None:
            raise Denied(Denial.STRANGER)
        return table_id

    async def _poll(self, request: Request, user: User) -> Json | None:
        asked = _Page.model_validate_json(await request.body())
        if asked.table is None:
            home = partial(state_at_home, user, self._live, self._bot.username)
            state: Json | None = await self._database.run(home)
        else:
            table_id = self._table_id(asked.table)
            poll = Poll(user, table_id, asked.page, asked.seen, self._config.clock())
            disconnected = asyncio.ensure_future(request.receive())
            disconnected.add_done_callback(poll.drop)
            try:
                state = await self.polls.poll(poll)
            finally:
                disconnected.cancel()
        if state is None:
            return None
        direction = words_in(state["language"]).plain("direction")
        return state | {"build": self._files.build, "direction": direction, "tap_ms": self._tap_ms}

    async def _close(self, request: Request, user: User) -> None:
        asked = _Page.model_validate_json(await request.body())
        await self._visits.close(user, self._table_id(asked.table), asked.page)

    async def _act(self, request: Request, user: User) -> Json:
        act = Act.model_validate_json(await request.body())
        done = await self._actions.take(user, self._table_id(act.table) if act.table else None, act)
        return {"text": done.text, "table": done.table and self._live.key(done.table)}


async def _receive(request: Request) -> None:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            await request.body()
    except (TimeoutError, ClientDisconnect):
        raise Denied(Denial.BAD_REQUEST) from None


def _error(words: Words, status: int, code: str, entry: str) -> Response:
    return JSONResponse({"error": code, "text": words.plain(entry)}, status, _HEADERS)
