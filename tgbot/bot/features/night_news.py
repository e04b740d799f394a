"""What a game night says: its lobby, scoreboard and result, and one note to each person."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from db import labels, outbox
from db.outbox import IfMarked, Mark
from db.rows import ChatRow, MessageRow
from db.signals import wake
from tgbot.bot.chat_changes import GroupMoved
from tgbot.bot.messages import Message, RenderContext
from tgbot.bot.router import Router
from tgbot.bot.scenes import way_back
from tgbot.game.door import public_view
from tgbot.game.events import Struck, WentOut
from tgbot.game.preferences import read_preferences
from tgbot.outbox.policy import Policy, Rendered, Urgency
from tgbot.screens import night as screens
from tgbot.screens import night_lobby
from tgbot.screens.scene import Scene
from tgbot.screens.words import Words
from tgbot.tables import nights
from tgbot.tables.changes import Change, Scored
from tgbot.tables.config import Config
from tgbot.tables.nights import NIGHT_SIGNAL, NightChange, StoredNight
from tgbot.tables.stored import Place

SCOREBOARD_SECONDS = 10

router = Router()


async def scene_of(stored: StoredNight, words: Words, bot: str) -> Scene:
    """Return a scene whose `table` is the night's id."""
    lobby, chat = stored.night.lobby, stored.row.chat
    found, numbers = await labels.read(chat.id, lobby.everyone)
    people = {person: found[person] for person in lobby.everyone}
    return Scene(words, bot, stored.id, lobby, people, chat.name, numbers=numbers)


class NightMessage(Message):
    """The base of the messages about one night. A chat has one live copy of each."""

    night: int

    async def render(self, ctx: RenderContext) -> Rendered:
        if (stored := await nights.find(self.night)) is None:
            return None
        scene = await scene_of(stored, ctx.words, ctx.bot)
        if not ctx.chat.is_group:
            scene = replace(
                scene, group_link=await way_back(ctx, stored.row.chat, stored.row.topic)
            )
        return await self.draw(ctx, stored, scene)

    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        raise NotImplementedError

    def at(self, place: Place | int, *, again: bool = False) -> Mark:
        """Return a mark that edits it; or with `again`, posts it at the foot of the chat."""
        place = Place(place) if isinstance(place, int) else place
        if_marked = IfMarked.REPLACE if again else IfMarked.EDIT
        return self._mark(place, f"{self.kind}:{self.night}", None, if_marked)


class NightLobby(NightMessage, kind="night-lobby", urgency=Urgency.LOBBY):
    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        night = stored.night
        if night.signing_up:
            house = read_preferences(stored.row.chat.settings).rules(ctx.config.turn_seconds)
            return night_lobby.open_lobby(scene, night, house, queued=stored.queued)
        if not night.begun:
            return night_lobby.closed_lobby(ctx.words, night)
        return night_lobby.started_lobby(scene) if ctx.posted else None


class Scoreboard(NightMessage, kind="night-board"):
    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.LOBBY, delay=SCOREBOARD_SECONDS if row.telegram_id else 0)

    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        games = {t.id: public_view(t.game) for t in await stored.playing() if not t.in_group}
        if not (games or ctx.posted or len(stored.night.stages) > 1):
            return None  # there is only a final, which the group can see for itself
        return screens.scoreboard(scene, stored.night, games)


class Result(NightMessage, kind="night-result", urgency=Urgency.STORY):
    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        return screens.result(scene, stored.night)


class ConfirmEnd(NightMessage, kind="night-end", one_copy=True):
    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        return screens.confirm_end(scene) if stored.night.running else None


class ConfirmCallOff(NightMessage, kind="night-off", one_copy=True):
    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        time = stored.night.starts_at if stored.night.signing_up else None
        return screens.confirm_call_off(scene, time) if time else None


class ConfirmLeave(NightMessage, kind="night-leave", one_copy=True):
    """Asks someone who has no table in a night whether they leave it."""

    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        night, person = stored.night, ctx.chat.id
        if person in stored.still_in([]):
            return screens.confirm_leave(scene)
        left = person in night.gone or (night.signing_up and person not in night.lobby.people)
        return screens.left(scene) if left and ctx.posted else None


class Note(NightMessage, kind="night-note"):
    """Where one person stands. One that `calls` them to a table goes before that table's news."""

    calls: bool = False

    def policy(self, chat: ChatRow, row: MessageRow) -> Policy:
        return Policy(Urgency.CLOCK if self.calls else Urgency.REPLY)

    async def draw(self, ctx: RenderContext, stored: StoredNight, scene: Scene) -> Rendered:
        night, person, playing = stored.night, ctx.chat.id, await stored.playing()
        still_in = stored.still_in(playing)
        told_off = night.closed_as and night.starts_at and person in night.lobby.people
        if not (ctx.posted or night.begun or person in still_in or told_off):
            return None  # only an edit was asked for, of a note that they never had
        private = not any(table.in_group for table in playing)
        return screens.note(scene, night, person, still_in, private=private, queued=stored.queued)


def show(stored: StoredNight) -> Mark:
    """Return a mark that posts a live night at the foot of its group."""
    message = Scoreboard if stored.night.begun else NightLobby
    return message(stored.id).at(stored.place, again=True)


@router.listener(NightChange)
async def tell(config: Config, change: NightChange) -> list[Mark]:
    news = _while_signing_up if not change.before.night.begun else _while_running
    no_longer_asked = change.before.still_in([]) - change.after.still_in([])
    questions = [ConfirmLeave(change.after.id).at(person) for person in sorted(no_longer_asked)]
    return [*news(change), *_of_a_new_stage(change), *questions]


def _notes(note: Note, people: Iterable[int], *, again: bool = False) -> list[Mark]:
    return [note.at(person, again=again) for person in people]


def _next_notes(note: Note, people: Iterable[int]) -> list[Mark]:
    """Return marks that post a new note, and leave the last, which has no button that acts."""
    return [replace(note.at(person), if_marked=IfMarked.POST_AGAIN) for person in people]


def _while_signing_up(change: NightChange) -> Iterator[Mark]:
    was, stored = change.before.night, change.after
    night, note = stored.night, Note(stored.id)
    asks = night.asked_at not in (None, was.asked_at)
    yield NightLobby(stored.id).at(stored.place, again=asks)
    if asks or night.closed_as:
        yield from _notes(note, night.lobby.people, again=night.starts_at is not None)
    elif (
        was.asked_at
        and not night.begun
        and (not night.asked_at or stored.queued != change.before.queued)
    ):
        yield from _notes(note, night.lobby.people)
    else:
        yield from _notes(note, night.here - was.here)
    yield from _notes(note, set(was.lobby.people) - set(night.lobby.people))


def _while_running(change: NightChange) -> Iterator[Mark]:
    was, stored = change.before.night, change.after
    night, note = stored.night, Note(stored.id)
    yield Scoreboard(stored.id).at(stored.place)
    yield from _notes(note, night.gone - was.gone)
    if night.closed_as:
        yield from (Result(stored.id).at(stored.place), ConfirmEnd(stored.id).at(stored.place))
        yield from _next_notes(note, (p for p in night.lobby.people if p not in night.gone))
    elif night.stage != was.stage:
        yield from _notes(note, (p for p in night.through if p in was.through))
        yield from _next_notes(note, (p for p in night.through if p not in was.through))


def _of_a_new_stage(change: NightChange) -> Iterator[Mark]:
    stored = change.after
    if len(stored.night.stages) > len(change.before.night.stages):
        yield Scoreboard(stored.id).at(stored.place)
        seated = [person for heat in stored.night.stage for person in heat.people]
        note = Note(stored.id, calls=True)
        if change.before.night.signing_up and stored.night.starts_at:
            yield from _notes(note, seated, again=True)  # the reminder may still have its button
        else:
            yield from _next_notes(note, seated)


@router.listener(Change)
async def follow_heat(config: Config, change: Change) -> list[Mark]:
    """Keep the scoreboard true, and tell whoever a heat has put out."""
    table, lobby = change.after, change.after.lobby
    if not (lobby.night and lobby.private and (change.has(Struck, WentOut) or change.closed_as)):
        return []
    out = set(change.before.people_in) - set(nights.survivors(table)) if lobby.heat else set()
    board = Scoreboard(lobby.night).at(Place(table.row.chat.id, table.row.topic))
    return [*_next_notes(Note(lobby.night), sorted(out)), board]


@router.listener(NightChange)
async def keep_question_true(config: Config, change: NightChange) -> list[Mark]:
    """Redraw a group's open question of calling a night off, if it has one."""
    was, stored = change.before.night, change.after
    changed = stored.night.starts_at != was.starts_at or not stored.night.signing_up
    if not (changed and was.signing_up):
        return []
    return await outbox.shown_in([stored.row.chat.id], ConfirmCallOff.kind)


@router.listener(Scored)
async def ask_to_move_on(config: Config, scored: Scored) -> list[Mark]:
    if scored.table.lobby.night:
        wake(NIGHT_SIGNAL)
    return []


@router.listener(GroupMoved)
async def show_after_upgrade(config: Config, moved: GroupMoved) -> list[Mark]:
    return [show(stored) for stored in await nights.live_in(moved.chat_id)]
