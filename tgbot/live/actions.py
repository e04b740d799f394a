"""What a page can ask for. Each is one transaction, through the same action as the chat's tap."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from telegram import Bot

from db import bans, chats, reads, tables
from db.database import Database
from tgbot.botapi.members import Members, MustAsk
from tgbot.coach import advice
from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Challenge, Keep, Move, Roll, Take
from tgbot.game.refusals import Refusal, Refused
from tgbot.game.venue import Group
from tgbot.live.launch import User
from tgbot.live.visits import Denial, Denied, Visits, arrive, may_see
from tgbot.live.watch import EMOTES
from tgbot.tables import exits, finding, games, lobbies, nights, private, stages, starting
from tgbot.tables.actor import Actor, Rights
from tgbot.tables.config import Config
from tgbot.tables.double_tap import TapGuard
from tgbot.tables.finding import Spot
from tgbot.tables.games import Moment
from tgbot.tables.labels import scene_of
from tgbot.tables.reads import make_read
from tgbot.tables.rematch import rematch
from tgbot.tables.table import Table, readable
from tgbot.tables.throttle import Request
from tgbot.words import phrases
from tgbot.words.catalogue import Words

Slot = Annotated[int, Field(ge=0, lt=DICE_IN_BOX)]

_TAKE_A_SEAT = ("join", "rematch", "solo", "invite")
_NEVER_DOUBLE = ("here", "read", "hint")


class Act(BaseModel):
    """A request's body. What it leaves out of its moment matches no moment."""

    model_config = ConfigDict(strict=True)

    table: str | None = None
    do: Literal[
        "bluff", "take", "keep", "roll", "call", "read", "emote", "hint", "here", "pause", "resume",
        "join", "start", "add-computer", "leave", "rematch", "solo", "invite",
        "options", "choose", "stay-away",
    ]  # fmt: skip
    turn: int = -1
    rolls: int = -1
    slot: Slot = 0
    kept: bool = True
    keep: frozenset[Slot] | None = None
    hand: int = -1
    believes: bool = True
    emote: int = Field(default=0, ge=0, lt=len(EMOTES))
    seated: int = -1
    rule: Literal["rising", "strikes", "opening_rolls", "turn_seconds"] = "rising"
    value: bool | int = -1
    seconds: int = 0
    """The turn clock that a lobby showed."""
    begun: bool = False
    """Whether the table was shown as begun."""


class Done(NamedTuple):
    text: str | None = None
    table: int | None = None
    """Where the page is to go."""


@dataclass(frozen=True)
class _InGroup(Rights):
    members: Members
    user: int

    def is_admin(self) -> bool:
        return self.members.is_admin(self.user)

    def may_write(self) -> bool:
        return self.members.may_write(self.user)


@dataclass(frozen=True)
class Actions:
    database: Database
    bot: Bot
    config: Config
    visits: Visits
    wait_seconds: float
    """After an action that was obeyed, for so long another does nothing."""

    async def take(self, user: User, table_id: int | None, act: Act) -> Done:
        """Do what a page asks, or raise Refused, Denied or DoubleTap."""
        config, request = self.config, Request(user.id, self.config.clock())
        if not config.throttle.allows(request):
            raise Denied(Denial.SLOW_DOWN)
        rights, member = Rights(), False
        if table_id is not None:
            emoting = act.do == "emote"
            visit, reading = await self.visits.enter(user, table_id, request.at, afresh=emoting)
            if emoting:
                await self.visits.emote(visit, reading.table, act.emote)
                return Done()
            member, group = request.at < visit.member_until, reading.table.row.chat
            if group.is_group and group.telegram_id:
                rights = _InGroup(Members(self.bot, group.telegram_id), user.id)

        async def take() -> Done:
            person, banned = await bans.find_user(user.id, user.id)
            if banned:
                raise Denied(Denial.BANNED)
            if act.do in _TAKE_A_SEAT:
                person = await arrive(config, user)
            actor, words = Actor(person, request, rights=rights), user.words(person)
            if act.do in ("solo", "invite"):
                done = await _open_own(config, Actor(person, request), act)
            else:
                table = await _table(table_id, actor, act)
                if not may_see(table, person, member=member):
                    raise Denied(Denial.STRANGER)
                done = await _at_table(config, actor, table, act, words, self.bot.username)
            if self.wait_seconds and act.do not in _NEVER_DOUBLE:
                guard = TapGuard(user.id, chats.NO_GROUP, request.at, self.wait_seconds)
                await guard.check(config.clock(), start_wait=act.do != "keep")
            return done

        while True:
            try:
                return await self.database.transact(take)
            except MustAsk as question:
                await question.ask()


async def _table(table_id: int | None, actor: Actor, act: Act) -> Table:
    """Read the table, with whichever locks the action needs."""
    if table_id is None:
        raise Refused(Refusal.NO_TABLE)
    if act.do == "read":
        await chats.lock(actor.require_person().id)
        await reads.hold_open(table_id)
    if act.do in ("read", "hint", "rematch"):
        row = await tables.get(table_id)
    elif act.do in ("join", "start", "leave", "here", "stay-away"):  # which a night has too
        row = await finding.lock(table_id)
    else:
        row = await tables.get(table_id, lock=True)
    if row is None:
        raise Refused(Refusal.NO_TABLE)
    return Table.of(row)


async def _at_table(
    config: Config, actor: Actor, table: Table, act: Act, words: Words, bot: str
) -> Done:
    match act.do:
        case "read":
            await make_read(config, actor, table, act.turn, believes=act.believes)
            return Done(words.plain("read-believed" if act.believes else "read-doubted"))
        case "hint":
            return Done(advice.hint(words, *games.hint_for(table, actor.id, act.turn)))
        case "rematch":
            return Done(table=(await _rematch(config, actor, table)).id)
        case "start":
            after = (await starting.start(config, actor, table)).after
            if not (after.begun or after.queued):
                return Done(phrases.missing_players(await scene_of(after, words, bot)))
        case "join":
            if act.seconds > (table.lobby.rules.turn_seconds or 0):
                return Done(words.plain("invite-clock-changed"))
            await lobbies.join(config, actor, table)
        case "leave":
            if act.begun != table.begun or not table.live:
                raise Refused(Refusal.OUT_OF_DATE)
            await exits.leave(config, actor, table)
        case "add-computer":
            await lobbies.add_computer(config, actor, table, act.seated)
        case "options":
            await lobbies.show_options(config, actor, table)
        case "choose":
            if isinstance(act.value, bool) != (act.rule == "rising"):
                raise Denied(Denial.BAD_REQUEST)
            chosen = await lobbies.choose_rules(config, actor, table, **{act.rule: act.value})
            if chosen.after.lobby.everyone != table.lobby.everyone:
                return Done(words.plain("invite-must-rejoin"))
        case "stay-away":
            await nights.stay_away(config, actor, table)
        case "here" if table.night:
            await stages.come_back(config, actor, table)
        case "here":
            await games.answer_check_in(config, actor, table)
        case "pause":
            await games.pause(config, actor, table)
        case "resume":
            await games.resume(config, actor, table)
        case _:
            moment = Moment(act.turn, None if act.do in ("bluff", "take") else act.rolls)
            await games.move(config, actor, table, moment, _move(table, act))
    return Done()


def _move(table: Table, act: Act) -> Move:
    hands = table.lobby.rules.hands
    match act.do:
        case "bluff":
            return Challenge()
        case "take":
            return Take()
        case "keep":
            return Keep(act.slot, act.kept)
        case "roll":
            return Roll(act.keep)
        case "call" if 0 <= act.hand < len(hands):
            return Call(hands[act.hand])
    raise Refused(Refusal.OUT_OF_DATE)


async def _open_own(config: Config, actor: Actor, act: Act) -> Done:
    person = actor.require_person()
    if act.do == "invite":
        own = await private.invitation_of(person.id)
        return Done(table=(own or (await private.invite(config, actor)).after).id)
    if row := await tables.live_at(person.id, 0):
        return Done(table=row.id)
    rival = Character.GENTLE if await private.needs_lessons(person) else Character.SOUND
    return Done(table=(await private.play_solo(config, actor, (rival,))).after.id)


async def _rematch(config: Config, actor: Actor, last: Table) -> Table:
    if last.live or not last.has_game or last.row.night_id:
        raise Refused(Refusal.OUT_OF_DATE)
    spot = None
    if isinstance(venue := last.lobby.venue, Group):
        await chats.lock(last.row.chat.id)
        spot = Spot(last.row.chat, last.row.topic, venue.thread)
    else:
        (last,) = readable([await tables.get(last.id, lock=True)])
    return (await rematch(config, actor, last, spot)).after
