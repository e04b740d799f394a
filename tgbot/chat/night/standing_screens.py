"""A night that is ahead: its owner's changes, and what those who signed up are told."""

from datetime import tzinfo

from tgbot.chat.buttons import key
from tgbot.chat.night.lobby_screens import (
    END_PAGE,
    NO_PAGE,
    ChangeNight,
    EveryWeek,
    JoinNight,
    LeaveNight,
    NightButton,
    NotThisWeek,
    step_rows,
    time_of_day,
)
from tgbot.chat.night.screens import CallOff, heading
from tgbot.chat.pages import aside, back_to_group
from tgbot.game.night import Night
from tgbot.game.standing import moment_of
from tgbot.outbox.screen import Screen, keyboard
from tgbot.words.catalogue import Html, Words, joined, lines
from tgbot.words.lobby import every_week
from tgbot.words.scene import Scene


class ShowNight(NightButton, verb="night-show"):
    """Posts a night's lobby at the foot of the group."""


class SetLong(NightButton, verb="night-long"):
    """Makes a standing night long, or short."""

    long: bool


class SkipNight(NightButton, verb="night-skip"):
    """Calls off one standing night."""


class TakeOver(NightButton, verb="night-own"):
    """Makes an admin the standing night's owner."""


def _when(words: Words, night: Night) -> Html:
    return joined(" ", ("🕒", time_of_day(words, night.starts_at or 0)))


def ahead(scene: Scene, night: Night) -> Screen:
    words = scene.words
    show = key(words.plain("button-show-night"), ShowNight(scene.table))
    text = words("standing-ahead" if night.standing else "night-ahead")
    return Screen(lines(text, _when(words, night)), keyboard([show]), silent=True)


def changes(scene: Scene, night: Night, zone: tzinfo) -> Screen:
    say, number = scene.words.plain, scene.table
    moved = night.standing and night.starts_at != moment_of(night.standing.slot, zone)
    length = say("button-night-long" if night.long else "button-night-short")
    keys = keyboard(
        *step_rows(scene),
        [key(say("button-every-week"), EveryWeek(number)) if moved else None],
        [key(length, SetLong(number, not night.long))],
        [
            key(say("button-skip-night"), SkipNight(number)),
            key(say("button-end-series"), ChangeNight(number, END_PAGE)),
        ],
        [
            key(say("button-take-over"), TakeOver(number)),
            key(say("button-night-done"), ChangeNight(number, NO_PAGE), style="primary"),
        ],
    )
    text = lines(scene.words("standing-changes"), _when(scene.words, night))
    return Screen(text, keys, silent=True)


def confirm_call_off(scene: Scene, night: Night) -> Screen:
    words, say, number = scene.words, scene.words.plain, scene.table
    question, label, skip = "night-confirm-call-off", "button-call-off", None
    if night.standing:
        question, label = "standing-confirm-end", "button-end-series"
        skip = key(say("button-skip-night"), SkipNight(number))
    keys = keyboard([skip, key(say(label), CallOff(number), style="danger")])
    return Screen(lines(words(question), _when(words, night)), keys, silent=True)


def new_time(scene: Scene, night: Night, weekly_in: tzinfo | None) -> Screen:
    """The news of a night's time; or given a zone, of its series' time there."""
    words = scene.words
    if night.starts_at is None:
        return aside(scene, words("night-untimed"))
    if night.standing and weekly_in:
        title = every_week(words, night.standing.slot.replace(tzinfo=weekly_in))
        return aside(scene, title, words("standing-regular"), _when(words, night))
    return aside(scene, words("night-moved"), _when(words, night))


def note(scene: Scene, night: Night, person: int) -> Screen | None:
    """A regular's reminder, or the question of a night that has lost its time. Else None."""
    words, say, number = scene.words, scene.words.plain, scene.table
    if person in night.skipping:
        said, keys = words("standing-away"), []
    elif night.standing and night.asked_at is None:
        said = words("standing-reminder", time=time_of_day(words, night.starts_at or 0))
        keys = [
            key(say("button-not-this-week"), NotThisWeek(number)),
            key(say("button-leave"), LeaveNight(number)),
        ]
    elif night.starts_at is None and night.asked_at is not None and person not in night.here:
        said = lines(words("night-untimed"), words("night-are-you-here"))
        keys = [key(say("button-here"), JoinNight(number), style="success")]
    else:
        return None
    return Screen(lines(heading(scene), said), keyboard(keys, [back_to_group(scene)]))
