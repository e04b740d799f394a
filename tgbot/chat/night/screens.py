"""A game night under way: the group's scoreboard and result, and each person's own note."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from tgbot.chat.buttons import key
from tgbot.chat.night.lobby_screens import (
    ROOM_FOR_NAMES,
    JoinNight,
    LeaveNight,
    NightButton,
    called_off,
    fitted,
    same_time_next_week,
    time_of_day,
)
from tgbot.chat.pages import back_to_group
from tgbot.game.night import MAX_AT_A_TABLE, Close, Heat, Night
from tgbot.game.view import PublicView
from tgbot.outbox.screen import MAX_TEXT, Key, Screen, keyboard, visible_length
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, bold, folded, joined, lines, paragraphs
from tgbot.words.scene import Scene, private_link

MY_NIGHT = "night"
"""The payload of the link from the scoreboard to the private chat."""
MAX_HEATS_NAMED = 4
MAX_UNFOLDED_PLACES = 8
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_OUT = "✖"
_SPACE = "\N{NO-BREAK SPACE}"

Games = Mapping[int, PublicView]
"""The games that are being played, by table."""


class EndNight(NightButton, verb="night-end"):
    """Ends the night with no winner."""


class CallOff(NightButton, verb="night-off"):
    """Calls off a night that has not begun, and never ends one that has."""


def _name(scene: Scene, person: int) -> str:
    return scene.name(scene.place_of(person))


def _seated(scene: Scene, heat: Heat) -> list[int]:
    """A table's people, in the order of its seats."""
    return [person for person in scene.lobby.people if person in heat.people]


def _names(scene: Scene, heat: Heat) -> str:
    return ", ".join(_name(scene, person) for person in _seated(scene, heat))


def scoreboard(scene: Scene, night: Night, games: Games) -> Screen:
    """The latest heats, and any final. One that is played in the group is not in `games`."""
    text = _board(scene, night, games, named=True)
    if visible_length(text) > MAX_TEXT - 2 * len(night.stage):
        text = _board(scene, night, games, named=False)
    link = Key(scene.words.plain("button-open-bot"), url=private_link(scene.bot, MY_NIGHT))
    return Screen(text, keyboard([link if games else None]), silent=True)


def _board(scene: Scene, night: Night, games: Games, *, named: bool) -> Html:
    words, parts = scene.words, []
    if heats := [stage for stage in night.stages if len(stage) > 1]:
        heading = (
            words("night-heats") if len(heats) == 1 else words("night-stage", stage=len(heats))
        )
        rows = [
            joined("  ", (bold(str(number)), _heat(scene, night, heat, games, named=named)))
            for number, heat in enumerate(heats[-1], 1)
        ]
        playing = night.running and not night.at_final
        parts.append(lines(heading, *rows, words("night-heats-private") if playing else None))
    if night.at_final:
        final = night.stage[0]
        row = _heat(scene, night, final, games, named=True) if final.table in games else None
        parts.append(lines(words("night-final"), row or _names(scene, final)))
    return paragraphs(*parts)


def _heat(scene: Scene, night: Night, heat: Heat, games: Games, *, named: bool) -> str:
    if heat.over and heat.survivor is None:
        return scene.words("night-nobody-through")
    if heat.over and heat.survivor is not None:
        name = _name(scene, heat.survivor)
        finalist = any(heat.survivor in later.people for later in night.stage if later is not heat)
        left = heat.survivor in scene.lobby.gone and not finalist
        return scene.words("night-through-left" if left else "night-goes-through", name=name)
    if (view := games.get(heat.table)) is None:
        return _names(scene, heat) if named else "…"
    return "  ".join(
        (_name(scene, person) + _SPACE) * named
        + (_OUT if seat.out else phrases.strikes(seat.strikes, view.rules))
        for person, seat in zip(_seated(scene, heat), view.seats, strict=True)
    )


def result(scene: Scene, night: Night) -> Screen:
    words, places = scene.words, night.places(scene.lobby)
    rows = []
    for place, tied in groupby(places, places.__getitem__):
        names = [_name(scene, person) for person in tied]
        medal = _MEDALS.get(place) if night.winner else None
        shared = words.left_to_right(f"{place}–{place + len(names) - 1}.")
        mark = shared if len(names) > 1 else medal or f"{place}."
        rows += [f"{mark}{_SPACE}{', '.join(names[n : n + 5])}" for n in range(0, len(names), 5)]
    played = night.closed_as is Close.PLAYED
    text = lines(_verdict(scene, night), _places(rows) if played else None)
    return Screen(text, keyboard([same_time_next_week(words, night)]))


def _places(rows: list[str]) -> Html:
    shown = [Html(row) for row in fitted(rows, "\n", ROOM_FOR_NAMES).split("\n")]
    if len(shown) <= MAX_UNFOLDED_PLACES:
        return lines(*shown)
    return lines(*shown[:MAX_AT_A_TABLE], folded(lines(*shown[MAX_AT_A_TABLE:])))


def _verdict(scene: Scene, night: Night) -> Html:
    if night.winner is not None:
        return scene.words("night-winner", name=_name(scene, night.winner))
    return scene.words("night-no-winner" if night.closed_as is Close.PLAYED else "night-ended")


def note(
    scene: Scene,
    night: Night,
    person: int,
    still_in: Collection[int],
    *,
    private: bool,
    queued: bool,
) -> Screen:
    """Where one person stands, and what happens next. With `private`, the final is played so."""
    words = scene.words
    here = None
    if person in scene.lobby.gone and (person in scene.lobby.people or not night.begun):
        said = [words("night-left")]
    elif (
        night.signing_up and night.asked_at is not None and person not in night.here and not queued
    ):
        here = key(words.plain("button-here"), JoinNight(scene.table), style="success")
        said = [words("night-reminder", time=time_of_day(words, night.next_step_at or 0))]
    elif night.signing_up:
        said = [*_signed_up(scene, night, person, queued=queued)]
    elif not night.begun:
        said = [called_off(words, night)]
    elif person not in scene.lobby.people:
        said = [words("night-absent")]
    elif night.closed_as:
        said = [_verdict(scene, night)]
        if night.closed_as is Close.PLAYED:
            places = night.places(scene.lobby)
            said += [words("night-place", place=places[person], all=len(places))]
    else:
        said = [*_standing(scene, night, person, still_in, private=private)]
    keys = keyboard([here], [back_to_group(scene)])
    return Screen(lines(_heading(scene), *said), keys)


def _signed_up(scene: Scene, night: Night, person: int, *, queued: bool) -> Iterator[Html]:
    words = scene.words
    if queued:
        yield words("night-queued" if person in night.starters(scene.lobby) else "night-absent")
        return
    yield words("night-signed-up")
    if night.asked_at is not None and night.next_step_at is not None:
        yield joined(" ", ("🕒", time_of_day(words, night.next_step_at)))


def _standing(
    scene: Scene, night: Night, person: int, still_in: Collection[int], *, private: bool
) -> Iterator[Html]:
    words = scene.words
    if person not in still_in:
        yield words("night-out")
        return
    if person in night.through(scene.lobby):
        yield words("night-through")
        playing = [(n, heat) for n, heat in enumerate(night.stage, 1) if not heat.over]
        for number, heat in playing[:MAX_HEATS_NAMED]:
            yield joined(": ", (words("heat-title", number=number), _names(scene, heat)))
        if more := len(playing[MAX_HEATS_NAMED:]):
            yield Html(words.left_to_right(f"+{more}"))
        return
    heat = next(heat for heat in night.stage if person in heat.people)
    names = _names(scene, heat)
    if not night.at_final:
        yield words("night-at-heat", names=names)
    else:
        yield words("night-at-private-final" if private else "night-at-final", names=names)


def nights_won(words: Words, won: Mapping[int, int], names: Mapping[int, str]) -> Html:
    """The list for /top, from counts that are most first."""
    rows = []
    for person, count in won.items():
        place = 1 + sum(other > count for other in won.values())
        rows.append(f"{_MEDALS.get(place, f'{place}.')} {names[person]}: 🌙 {count}")
    return lines(words("top-nights"), *rows) if rows else Html()


def confirm_leave(scene: Scene) -> Screen:
    leave = key(scene.words.plain("button-leave"), LeaveNight(scene.table), style="danger")
    return Screen(
        lines(_heading(scene), scene.words("night-confirm-leave")), keyboard([leave]), silent=True
    )


def left(scene: Scene) -> Screen:
    return Screen(lines(_heading(scene), scene.words("night-left")))


def _heading(scene: Scene) -> Html:
    return joined(" ", ("🌙", bold(scene.title)))


def confirm_end(scene: Scene) -> Screen:
    end = key(scene.words.plain("button-end"), EndNight(scene.table), style="danger")
    return Screen(scene.words("confirm-end"), keyboard([end]), silent=True)


def confirm_call_off(scene: Scene, starts_at: float) -> Screen:
    words = scene.words
    off = key(words.plain("button-call-off"), CallOff(scene.table), style="danger")
    when = joined(" ", ("🕒", time_of_day(words, starts_at)))
    return Screen(lines(words("night-confirm-call-off"), when), keyboard([off]), silent=True)
