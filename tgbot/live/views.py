"""A table as it was last read, and the state that each of its viewers is sent."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from db.rows import ChatRow
from tgbot.game.clock import Deadline, Running, check_in_seconds
from tgbot.game.door import public_view, seat_view
from tgbot.game.lobby import Character
from tgbot.game.night import HEATS_EACH, MAX_TURN_SECONDS, Close, Night
from tgbot.game.referee import require_readable
from tgbot.game.refusals import Refused
from tgbot.game.rules import PAUSE_SECONDS
from tgbot.game.venue import Away, Invitation, Solo
from tgbot.live import screens
from tgbot.live.screens import Json, Story, text
from tgbot.tables import clocks, finding, lobbies
from tgbot.tables.config import LiveTable
from tgbot.tables.table import Table
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words
from tgbot.words.lobby import local_time, night_plan, options
from tgbot.words.scene import Scene


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    """A table, and all else that its viewers' states are made from."""

    table: Table
    scene: Scene
    story: Story
    watching: int
    stage: list[Table]
    """A night's tables whose results it has yet to take, or the game played in its stead."""
    shared: dict[str, tuple[Scene, Json, str]] = field(default_factory=dict, init=False)
    """By language: the scene, the part of the state that all are sent, and its digest."""

    def is_news_to(self, person: int, was: "Reading") -> bool:
        """Whether the table has changed since `was` in any way that this person may know of."""
        if self.table.mover == person or not (self.table.has_game and was.table.has_game):
            return self is not was
        return _in_the_open(self.table) != _in_the_open(was.table)


def _in_the_open(table: Table) -> object:
    return table.lobby, public_view(table.game), table.pauses.keys(), table.check_in


def digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=10).hexdigest()


def state_of(
    reading: Reading, person: ChatRow, words: Words, live: LiveTable, now: float
) -> tuple[Json, str]:
    """Return a viewer's state, and a digest of all of it but the clock and who is watching."""
    table = reading.table
    if words.language not in reading.shared:
        scene = replace(reading.scene, words=words)
        shared = _shared(reading, scene, live)
        reading.shared[words.language] = scene, shared, digest(shared)
    scene, shared, shared_digest = reading.shared[words.language]
    everyone = (*table.lobby.players, *(() if table.begun else table.lobby.waiting))
    following = _next_table(reading, person.id)
    barred = person.telegram_id in table.preferences.barred
    own: Json = {
        "you": everyone.index(person.id) if person.id in everyone else None,
        "can_emote": may_emote(table, person.id),
        "reachable": person.reachable,
        "next": following and live.key(following),
        "notes": [*shared["notes"], *map(text, _own_notes(reading, words, person.id, barred))],
        "actions": list(_actions(reading, scene, person.id, barred)),
    }
    if shared["kind"] == "lobby":
        shares = isinstance(table.lobby.venue, Invitation) and person.id in table.lobby.people
        own["share"] = scene.share_link if shares and table.live else None
    state = shared | own | {"watching": reading.watching}
    if not table.has_game:
        return state, digest([shared_digest, own])
    game = {} if own["you"] is None else screens.own(words, seat_view(table.game, own["you"]))
    game["can_read"] = not barred and _may_read(table, own["you"])
    state["game"] = shared["game"] | game | {"clock": _clock(table, person.id, now)}
    # The nudge is news to the mover alone: its time depends on their rolls.
    nudged = table.mover == person.id and table.row.deadline == Deadline.MISS
    return state, digest([shared_digest, own, game, nudged])


def may_emote(table: Table, person: int) -> bool:
    return person in table.lobby.people and person not in table.lobby.gone


def _shared(reading: Reading, scene: Scene, live: LiveTable) -> Json:
    table, lobby = reading.table, reading.table.lobby
    view = public_view(table.game) if table.has_game else None
    awaited = {*lobby.waiting, *(table.check_in.awaited if table.check_in else ())}
    if table.night and table.night.signing_up and table.night.asked_at is not None:
        awaited |= {*lobby.people} - table.night.here - table.night.skipping
    away = table.night.skipping if table.night else table.pauses
    seats = [
        {
            "name": scene.name(scene.place_of(player) if isinstance(player, int) else seat),
            "computer": isinstance(player, Character),
            "strikes": view.seats[seat].strikes if view else 0,
            "out": view.seats[seat].out if view else player in lobby.gone,
            "paused": player in away,
            "waiting": player in awaited,
        }
        for seat, player in enumerate((*lobby.players, *(() if table.begun else lobby.waiting)))
    ]
    state = {
        "kind": "night" if table.night else "game" if view else "lobby",
        "language": scene.words.language,
        "table": live.key(table.id),
        "title": scene.title,
        "seats": seats,
        "max_strikes": lobby.rules.strikes,
        "notes": [text(note) for note in _notes(table, scene)],
    }
    if view:
        return state | {"game": screens.public(scene, view, reading.story)}
    return state | _night(scene, table.night) if table.night else state


def _night(scene: Scene, night: Night) -> Json:
    say = scene.words.plain
    heats = [
        {
            "title": say("final-title") if night.at_final else say("heat-title", number=number),
            "seats": [scene.place_of(person) for person in heat.people],
            "over": heat.over,
            "through": None if heat.for_points else heat.survivor and scene.place_of(heat.survivor),
        }
        for number, heat in enumerate(night.stage, 1)
    ]
    winner = night.winner and scene.place_of(night.winner)
    points = night.points if night.for_points else None
    return {
        "starts_at": night.starts_at,
        "begun": night.begun,
        "heats": heats,
        "winner": winner,
        "points": None if points is None else [points[p] for p in scene.lobby.people],
    }


def _notes(table: Table, scene: Scene) -> Iterator[Html]:
    words, lobby, night = scene.words, table.lobby, table.night
    if table.queued:
        yield words("night-queued" if night else "queued")
    elif night:
        yield from _night_plan(table, scene, night)
        yield _night_note(scene, night)
    elif table.is_open_lobby:
        yield phrases.rules_in_force(words, lobby.rules)
        if table.host and table.can_begin:
            yield words("lobby-ready", name=scene.name(scene.place_of(table.host)))
    elif not table.begun:
        yield words("lobby-closed")
    if check_in := table.check_in:
        yield words("check-in-outage" if check_in.cause == "outage" else "check-in-late-start")
        yield words("check-in", clock=phrases.duration(words, check_in_seconds(scene.lobby.rules)))
    for person in table.pauses:
        name, clock = scene.name(table.seat_of(person)), phrases.duration(words, PAUSE_SECONDS)
        yield words("paused-mover" if person == table.mover else "paused", name=name, clock=clock)


def _night_plan(table: Table, scene: Scene, night: Night) -> Iterator[Html]:
    words, house = scene.words, table.preferences
    if night.signing_up:
        if house.zones and (time := local_time(words, night, house.zone)):
            yield time
        yield night_plan(scene, night, house.rules(MAX_TURN_SECONDS))  # no clock changes the plan
    elif night.running and night.for_points and not night.at_final:
        yield words("long-heats", stage=len(night.stages), stages=HEATS_EACH)


def _night_note(scene: Scene, night: Night) -> Html:
    words = scene.words
    if night.winner:
        return words("night-winner", name=scene.name(scene.place_of(night.winner)))
    if night.closed_as and night.begun:
        return words("night-no-winner" if night.closed_as is Close.PLAYED else "night-ended")
    if night.closed_as:
        return words(phrases.why_off(night))
    return words("night-started" if night.begun else "long-how" if night.long else "night-how")


def _own_notes(reading: Reading, words: Words, person: int, barred: bool) -> Iterator[Html]:
    table = reading.table
    if barred and person not in table.people_in:
        yield words("refused-barred")
    if not table.live:
        return
    if person in table.lobby.in_line:
        yield words("late-next-round")
    elif person in table.lobby.waiting:
        yield words("live-let-me-write")
    elif person in finding.asleep(table, reading.stage):
        yield words("long-asleep")
    elif table.begun and person in table.lobby.people and person not in _still_in(reading):
        yield words("night-out" if table.night else "you-are-out")


def _still_in(reading: Reading) -> set[int]:
    table = reading.table
    return finding.still_in(table, reading.stage) if table.night else set(table.people_in)


def _next_table(reading: Reading, person: int) -> int | None:
    """Return the table that follows for a viewer: a night's game, or a finished game's night."""
    if not (reading.table.live or reading.table.night):
        return reading.table.row.night_id
    theirs = (t for t in reading.stage if t.live and (t.in_group or person in t.people_in))
    return next((table.id for table in theirs), None)


def offer(label: str, do: str, *, primary: bool = False, ask: str = "", **more: object) -> Json:
    """Return a button, with what the page is to send and any question to `ask` first."""
    return {"label": label, "send": {"do": do, **more}, "primary": primary, "confirm": ask or None}


def _actions(reading: Reading, scene: Scene, person: int, barred: bool) -> Iterator[Json]:
    table, say = reading.table, scene.words.plain
    lobby, seconds = table.lobby, table.lobby.rules.turn_seconds or 0
    if not table.live:
        once = table.row.night_id or isinstance(lobby.venue, Away)
        if table.has_game and not (once or barred):
            yield offer(say("button-rematch"), "rematch", primary=True)
        return
    if person not in lobby.everyone:
        room = not lobby.full if table.is_open_lobby else lobbies.offers_late_seat(table)
        if room and not barred:
            yield offer(say("button-join"), "join", primary=True, seconds=seconds)
        return
    if table.is_open_lobby:
        yield from _in_a_lobby(table, scene.words, person)
    elif table.has_game and person in table.people_in:
        yield from _in_a_game(table, scene.words, person)
    elif person in finding.asleep(table, reading.stage):
        yield offer(say("button-here"), "here", primary=True)
    if not table.begun or person in lobby.waiting:
        yield offer(say("button-leave"), "leave", begun=table.begun)
    elif person in _still_in(reading):
        sure = text(scene.words("quit-sure", title=scene.title))
        ask = say("night-confirm-leave") if table.night else sure
        yield offer(say("button-leave"), "leave", ask=ask, begun=True)


def _in_a_lobby(table: Table, words: Words, person: int) -> Iterator[Json]:
    lobby, night, hosts = table.lobby, table.night, person == table.host
    if night and night.asked_at is not None and person not in night.here:
        yield offer(words.plain("button-here"), "join", primary=True)
    elif night and person in night.skipping:
        yield offer(words.plain("button-join"), "join", primary=True)
    if night and night.standing and person not in night.skipping:
        yield offer(words.plain("button-not-this-week"), "stay-away")
    if (hosts or table.in_group) and not (table.queued or (night and night.starts_at)):
        yield offer(words.plain("button-start"), "start", primary=hosts)
    if hosts and not night and table.preferences.computers and not lobby.full:
        yield offer(words.plain("button-add"), "add-computer", seated=len(lobby.computers))
    if hosts and not (night or isinstance(lobby.venue, Solo)):
        if not lobby.options_shown:
            yield offer(words.plain("button-options"), "options")
            return
        for label, rule, value in options(words, lobby.rules, table.preferences.strikes):
            yield offer(label, "choose", rule=rule, value=value)


def _in_a_game(table: Table, words: Words, person: int) -> Iterator[Json]:
    lobby, say = table.lobby, words.plain
    if table.check_in and person in table.check_in.awaited:
        yield offer(say("button-here"), "here", primary=True)
    if person == table.mover and len(lobby.people) == 1:
        yield offer(say("button-hint"), "hint", turn=table.game.turn)
    if person in table.pauses:
        yield offer(say("button-resume"), "resume", primary=True)
    elif lobby.rules.hurried and person not in lobby.has_paused:
        yield offer(say("button-pause", clock=phrases.duration(words, PAUSE_SECONDS)), "pause")


def _may_read(table: Table, seat: int | None) -> bool:
    try:
        require_readable(table.game, table.game.turn, seat)
    except Refused:
        return False
    return table.in_group and table.mover is not None and table.preferences.reads


def _clock(table: Table, person: int, now: float) -> Json | None:
    """Return the mover their own clock. It moves at each roll, so others get a public one."""
    full = table.lobby.rules.turn_seconds
    if table.mover is None or full is None:
        return None
    running = not (table.check_in or table.mover in table.pauses)
    if person == table.mover:
        withheld = table.clock.withheld if isinstance(table.clock, Running) else 0
        left = clocks.time_left(table, now) - withheld
    else:
        left = clocks.public_time_left(table, now)
    return {"left": math.ceil(max(0, min(full, left))), "full": full, "running": running}
