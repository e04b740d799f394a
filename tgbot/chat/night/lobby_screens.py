"""A game night before it begins: one message, edited as people sign up."""

from datetime import UTC, datetime, tzinfo

from tgbot.chat.buttons import Button, Wait, key
from tgbot.chat.lobby.screens import in_queue, open_the_bot, seat_name
from tgbot.game.clock import Queued
from tgbot.game.night import (
    DAY,
    HOUR,
    MIN_PEOPLE,
    QUARTER_HOUR,
    Close,
    Night,
)
from tgbot.game.rules import HouseRules
from tgbot.outbox.screen import MAX_TEXT, Key, Keyboard, Screen, keyboard, visible_length
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, folded, joined, lines
from tgbot.words.lobby import local_time, night_plan
from tgbot.words.scene import Scene

STEPS = (DAY, HOUR, QUARTER_HOUR)
MAX_UNFOLDED_NAMES = 20
ROOM_FOR_NAMES = MAX_TEXT - 600


class NightButton(Button):
    """The base of the buttons that are about one night."""

    night: int


class JoinNight(NightButton, verb="night-join"):
    """Signs up; or once people have been asked, says that one is here."""

    def wait(self, *, private: bool) -> Wait:
        return Wait.IGNORES if private else Wait.STARTS  # in private it is "I'm here"


class LeaveNight(NightButton, verb="night-leave"):
    """Leaves a night. In a group, only before it begins."""


class StartNight(NightButton, verb="night-start"):
    """Begins a night that has no set time."""


class MoveNight(NightButton, verb="night-move"):
    """Sets a time for a night, or moves it by one of `STEPS`."""

    seconds: int
    earlier: bool

    def wait(self, *, private: bool) -> Wait:
        return Wait.OBEYS if self.seconds else Wait.STARTS


class ClearTime(NightButton, verb="night-now"):
    """Takes a night's set time away."""


class EveryWeek(NightButton, verb="night-weekly"):
    """Has a night come back every week, at its present time."""


class NotThisWeek(NightButton, verb="night-away"):
    """Says that a regular is not coming to this one night."""


class ChangeNight(NightButton, verb="night-change"):
    """Shows a standing night's owner one of the pages below."""

    page: int


NO_PAGE, CHANGES_PAGE, END_PAGE = range(3)


class HowNightsWork(Button, verb="night-how"):
    """Explains a night in a pop-up."""


class NextWeek(Button, verb="night-again"):
    """Signs up for a night one week after this time, opening it if need be.

    With a time of 0, it is the standing night.
    """

    time: int


def time_of_day(words: Words, time: float) -> Html:
    """A time that each reader's app shows in their own zone. An old app shows it in UTC."""
    fallback = f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC"
    tag = f'<tg-time unix="{int(time)}" format="wDt">{fallback}</tg-time>'
    return Html(words.left_to_right(tag))


def starts_in(words: Words, seconds: float) -> str:
    """A toast for whoever steps the time, since the lobby may take a moment to show it."""
    minutes = round(seconds / 60) * 60
    parts = (minutes // DAY * DAY, minutes % DAY // HOUR * HOUR, minutes % HOUR)
    return words.plain(
        "night-starts-in", time=" ".join(phrases.duration(words, part) for part in parts if part)
    )


def fitted(parts: list[str], separator: str, room: int) -> Html:
    """Join these parts, and leave off the last ones if they would not fit in `room`."""
    shown = list(parts)
    while visible_length(text := joined(separator, shown)) > room and len(shown) > 1:
        shown[-2:] = ["…"]
    return text


def _roll(names: list[str]) -> Html:
    text = fitted(names, " · ", ROOM_FOR_NAMES)
    return folded(text) if len(names) > MAX_UNFOLDED_NAMES else text


def open_lobby(
    scene: Scene,
    night: Night,
    house: HouseRules,
    *,
    queued: Queued | None,
    zone: tzinfo | None = None,
) -> Screen:
    """The lobby. If the group has a `zone`, it also says the time by the group's clocks."""
    words, lobby = scene.words, scene.lobby
    host = lobby.host_among(lobby.everyone)
    host_name = None if host is None else scene.name(scene.place_of(host))
    names = [
        seat_name(scene, seat) + " ✓" * (p in night.here) + " 💤" * (p in night.skipping)
        for seat, p in enumerate(lobby.people)
    ]
    names += [words("lobby-waiting", name=scene.name(scene.place_of(p))) for p in lobby.waiting]
    coming = len(set(lobby.people) - night.skipping)
    if queued:
        next_step = in_queue(words, queued, "night-queued")
    elif night.starts_at is not None and night.next_step_at is not None:
        asked = night.asked_at is not None
        time = time_of_day(words, night.next_step_at if asked else night.starts_at)
        unasked = "standing-next" if night.standing else "night-time"
        next_step = words("night-asking" if asked else unasked, time=time)
    elif night.asked_at is not None:
        next_step = words("night-asking-untimed")
    elif host_name and coming >= MIN_PEOPLE:
        next_step = words("lobby-ready", name=host_name)
    else:
        next_step = None
    title = words("night-opened", name=host_name) if host_name else words("night-title")
    if zone:
        title = lines(None if night.standing else title, local_time(words, night, zone))
    text = lines(title, night_plan(scene, night, house), _roll(names), next_step)
    return Screen(text, _keys(scene, night))


def _keys(scene: Scene, night: Night) -> Keyboard:
    say, number = scene.words.plain, scene.table
    join = key(say("button-join"), JoinNight(number), style="success")
    leave = key(say("button-leave"), LeaveNight(number))
    how = key(say("button-night-how"), HowNightsWork())
    bot = open_the_bot(scene) if scene.lobby.waiting else None
    if night.starts_at is None:
        later = key(say("button-later"), MoveNight(number, 0, earlier=False))
        start = key(say("button-start"), StartNight(number), style="primary")
        return keyboard([bot], [join, leave, how], [later, start])
    if night.standing:
        away = key(say("button-not-this-week"), NotThisWeek(number))
        change = key(say("button-change"), ChangeNight(number, CHANGES_PAGE))
        return keyboard([bot], [join, leave], [away, change])
    weekly = key(say("button-every-week"), EveryWeek(number))
    clear = key(say("button-no-time"), ClearTime(number))
    return keyboard([bot], [weekly], [clear], *step_rows(scene), [join, leave, how])


def step_rows(scene: Scene) -> list[list[Key]]:
    return [
        [
            key(sign + phrases.duration(scene.words, step), MoveNight(scene.table, step, earlier))
            for step in STEPS
        ]
        for sign, earlier in (("\N{MINUS SIGN}", True), ("+", False))
    ]


def started_lobby(scene: Scene) -> Screen:
    names = [scene.name(seat) for seat in range(len(scene.lobby.people))]
    return Screen(lines(scene.words("night-started"), _roll(names)))


def closed_lobby(words: Words, night: Night) -> Screen:
    offers = not night.standing and night.closed_as is not Close.STOPPED
    again = same_time_next_week(words, night) if offers else None
    return Screen(words(phrases.why_off(night)), keyboard([again]))


def same_time_next_week(words: Words, night: Night) -> Key:
    time = 0 if night.standing else night.starts_at or (night.began_at or 0) // 60 * 60
    return key(words.plain("button-next-week"), NextWeek(int(time)), style="success")
