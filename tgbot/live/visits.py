"""Letting people in at tables, and keeping their pages open there."""

import math
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from weakref import WeakValueDictionary

from telegram import Bot
from telegram.error import TelegramError

from db import bans, chats, pages
from db.database import Database
from db.engines.engine import ALL_NEWS
from db.pages import OpenPage
from db.rows import ChatRow
from db.signals import publish
from tgbot.botapi.members import MAX_SECONDS_TO_ADMIT, is_present
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Invitation
from tgbot.live import views
from tgbot.live.launch import User
from tgbot.live.views import Reading
from tgbot.live.watch import Emote, Watch, stamp
from tgbot.tables import lobbies, presence, reach
from tgbot.tables.config import Config
from tgbot.tables.presence import LEASE_SECONDS
from tgbot.tables.table import Table
from tgbot.tables.throttle import Request
from tgbot.words.names import clean

POLL_SECONDS = 25
MEMBER_SECONDS = 600
"""For so long Telegram's word that someone is in a group is trusted."""
_RENEW_SECONDS = LEASE_SECONDS - POLL_SECONDS - 5


class Denial(Enum):
    """Why a page gets nothing: its status, its code, and the entry that says so."""

    BAD_REQUEST = 400, "bad-request", "refused-out-of-date"
    LAUNCH = 401, "launch", "live-launch"
    STRANGER = 403, "stranger", "live-stranger"
    TAP_FIRST = 403, "tap-first", "live-tap-first"
    BANNED = 403, "banned", "refused-banned"
    DOUBLE_TAP = 409, "tap-again", "tap-again"
    SLOW_DOWN = 429, "slow-down", "refused-slow-down"
    TOO_MANY_PAGES = 429, "too-many-pages", "live-too-many-pages"
    BUSY = 503, "busy", "live-busy"


class Denied(Exception):
    def __init__(self, denial: Denial) -> None:
        self.denial = denial


@dataclass(slots=True)
class Visit:
    """One person who has been let in at one table."""

    watch: Watch
    person: ChatRow
    member_until: float
    """Until when they are taken to be in its group."""
    entered_at: float
    page: str | None = None
    """The name of the page that was noted as open then."""
    acknowledged: object = None


def may_see(table: Table, person: ChatRow | None, *, member: bool) -> bool:
    """Whether someone who has a table's key may see it. A `member` is in its group."""
    lobby, number = table.lobby, person.id if person else None
    if table.in_group:
        return member or (number in lobby.everyone and number not in lobby.gone)
    if isinstance(lobby.venue, Invitation) and table.is_open_lobby:
        return not (person and lobbies.keeps_out(lobby, person))
    return number in lobby.people


async def arrive(config: Config, user: User) -> ChatRow:
    """Lock and return a user's row, making it if need be, and note any leave to write to them."""
    person = await chats.enter(user.id, clean(user.first_name), user.words().language)
    if user.allows_write_to_pm and not person.reachable:
        await reach.regain(config, person)
        return await chats.get(person.id)
    return person


class Visits:
    def __init__(self, database: Database, bot: Bot, config: Config) -> None:
        self._database, self._bot, self._config = database, bot, config
        self._watches: WeakValueDictionary[int, Watch] = WeakValueDictionary()
        self._visits: dict[tuple[int, int], Visit] = {}
        self._swept_at = 0.0

    def hear(self, news: str) -> None:
        """Take any replica's news: a table's id if it has changed, with more for an emote."""
        if news == ALL_NEWS:
            for one in list(self._watches.values()):
                one.changed()
            return
        table_id, *emote = map(int, news.split(":"))
        if (watch := self._watches.get(table_id)) and emote:
            watch.emotes[Emote(*emote).seat] = Emote(*emote)
            watch.wake()
        elif watch:
            watch.changed()

    def watch(self, table_id: int) -> Watch:
        if (watch := self._watches.get(table_id)) is None:
            watch = self._watches[table_id] = Watch(self._database, table_id, self._bot.username)
        return watch

    async def enter(
        self, user: User, table_id: int, now: float, page: str | None = None, *, afresh: bool
    ) -> tuple[Visit, Reading]:
        """Let a user in at a table, or raise Denied, and keep any `page` open as of `now`.

        For a while afterwards it costs no query.
        """
        watch, visit = self.watch(table_id), self._visits.get((user.id, table_id))
        reading = await watch.read(afresh=afresh)
        if reading is None:
            raise Denied(Denial.STRANGER)
        if visit and not afresh and abs(now - visit.entered_at) < _RENEW_SECONDS:
            member = now < visit.member_until
            if page in (None, visit.page) and may_see(reading.table, visit.person, member=member):
                return visit, reading
        self._sweep(now)
        self._visits.pop((user.id, table_id), None)
        person, member_until = await self._admit(user, reading.table, visit)
        if person is None or (user.allows_write_to_pm and not (person.reachable or visit)):
            person = await self._database.transact(partial(arrive, self._config, user))
        if page:
            opened, until = OpenPage(person.id, table_id, page), now + LEASE_SECONDS
            await self._database.run(partial(pages.keep_open, opened, until))
            if person.id in reading.table.lobby.lost:
                found = partial(presence.find_again, self._config, person.id, table_id)
                await self._database.transact(found)
        visit = self._visits[user.id, table_id] = Visit(watch, person, member_until, now, page)
        return visit, reading

    async def _admit(
        self, user: User, table: Table, was: Visit | None
    ) -> tuple[ChatRow | None, float]:
        """Return a user's row, if they have one, and until when they count as in the group."""
        chat, now = table.row.chat, self._config.clock()
        find = partial(bans.find_user, user.id, chat.telegram_id or user.id)
        person, banned = await self._database.run(find)
        if user.id in banned:
            raise Denied(Denial.BANNED)
        if banned or (chat.is_group and not self._config.admits(chat)):
            raise Denied(Denial.STRANGER)
        member_until = was.member_until if was else -math.inf
        if may_see(table, person, member=now < member_until):
            return person, member_until
        if not (table.in_group and await self._is_member(user, person, chat)):
            raise Denied(Denial.STRANGER)
        return person, now + MEMBER_SECONDS

    async def _is_member(self, user: User, person: ChatRow | None, group: ChatRow) -> bool:
        if not self._config.throttle.allows(Request(user.id, self._config.clock())):
            raise Denied(Denial.SLOW_DOWN)
        with suppress(TelegramError):
            member = await self._bot.get_chat_member(
                group.telegram_id or 0, user.id, read_timeout=MAX_SECONDS_TO_ADMIT
            )
            return is_present(member)
        seen = partial(pages.seen_in, person.id if person else 0, group.id)
        if not await self._database.run(seen):
            raise Denied(Denial.TAP_FIRST)
        return True

    def _sweep(self, now: float) -> None:
        if abs(now - self._swept_at) > LEASE_SECONDS:
            self._swept_at, old = now, now - 2 * LEASE_SECONDS
            self._visits = {key: v for key, v in self._visits.items() if v.entered_at > old}

    async def close(self, user: User, table_id: int, page: str) -> None:
        """Close a page, whichever replica it was polling."""
        if (visit := self._visits.get((user.id, table_id))) and visit.page == page:
            visit.page = None

        async def close() -> None:
            if person := await chats.find(user.id):
                await presence.close(self._config, OpenPage(person.id, table_id, page))

        await self._database.transact(close)

    async def emote(self, visit: Visit, table: Table, number: int) -> None:
        """Show an emote on every page of a table. Nothing is stored."""
        if not views.may_emote(table, visit.person.id):
            raise Refused(Refusal.NOT_SEATED)
        emote = Emote(stamp(), table.seat_of(visit.person.id), number)
        if (last := visit.watch.emotes.get(emote.seat)) and last.fresh:
            raise Refused(Refusal.SLOW_DOWN)
        visit.watch.emotes[emote.seat] = emote

        async def send() -> None:
            publish(":".join(map(str, (table.id, *emote))))

        await self._database.run(send)
