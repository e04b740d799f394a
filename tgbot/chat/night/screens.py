"""A game night under way: the group's scoreboard and result, and each person's own note."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from tgbot.chat.buttons import Wait, key
from tgbot.chat.night.lobby_screens import (
    ROOM_FOR_NAMES,
    JoinNight,
    LeaveNight,
    NightButton,
    fitted,
    same_time_next_week,
    time_of_day,
)
from tgbot.chat.pages import back_to_group
from tgbot.game.night import HEATS_EACH, MAX_AT_A_TABLE, Close, Heat, Night, is_final
from tgbot.game.view import PublicView
from tgbot.outbox.screen import MAX_TEXT, Key, Screen, keyboard, visible_length
from tgbot.records.season import night_points
from tgbot.words import phrases
from tgbot.words.catalogue import Html, bold, folded, joined, lines, paragraphs
from tgbot.words.scene import Scene, private_link

MY_NIGHT = "night"
"""The payload of the link from the scoreboard to the private chat."""
MAX_HEATS_NAMED = 4
MAX_UNFOLDED_PLACES = 8
MAX_LEADERS = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_OUT = "✖"
_SPACE = "\N{NO-BREAK SPACE}"

Games = Mapping[int, PublicView]
"""The games that are being played, by table."""


class EndNight(NightButton, verb="night-end"):
    """Ends the night with no winner."""


class CallOff(NightButton, verb="night-off"):
    """Calls off a night that has not begun, and never ends one that has."""


class ComeBack(NightButton, verb="night-back", wait=Wait.IGNORES):
    """Says that one is here, after dropping out of a long night's heat."""


def _name(scene: Scene, person: int) -> str:
    return scene.name(scene.place_of(person))


def _with_points(scene: Scene, person: int, points: object) -> str:
    return _name(scene, person) + _SPACE + scene.words.left_to_right(f"({points})")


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
    if heats := [stage for stage in night.stages if not is_final(stage)]:
        heading = (
            words("night-heats") if len(heats) == 1 else words("night-stage", stage=len(heats))
        )
        if night.for_points:
            heading = words("long-heats", stage=len(heats), stages=HEATS_EACH)
        rows = [
            joined("  ", (bold(str(number)), _heat(scene, night, heat, games, named=named)))
            for number, heat in enumerate(heats[-1], 1)
        ]
        how = words("long-how" if night.for_points else "night-heats-private")
        parts.append(lines(heading, *rows, how if night.running and not night.at_final else None))
    if points := night.points:
        best = [_with_points(scene, *pair) for pair in points.most_common(MAX_LEADERS)]
        parts.append(lines(words("long-points"), " · ".join(best)))
    if night.at_final:
        final = night.stage[0]
        row = _heat(scene, night, final, games, named=True) if final.table in games else None
        parts.append(lines(words("night-final"), row or _names(scene, final)))
    return paragraphs(*parts)


def _heat(scene: Scene, night: Night, heat: Heat, games: Games, *, named: bool) -> str:
    if heat.over and heat.for_points:
        won = sorted(heat.points.items(), key=lambda pair: -pair[1])
        return "  ".join(["✅", *(_with_points(scene, p, f"+{n}") for p, n in won if named)])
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
    words, places, points = scene.words, night.places(scene.lobby), night.points
    rows = []
    for place, tied in groupby(places, places.__getitem__):
        names = [
            _with_points(scene, p, points[p]) if night.for_points else _name(scene, p) for p in tied
        ]
        medal = _MEDALS.get(place) if night.winner else None
        shared = words.left_to_right(f"{place}–{place + len(names) - 1}.")
        mark = shared if len(names) > 1 else medal or f"{place}."
        rows += [f"{mark}{_SPACE}{', '.join(names[n : n + 5])}" for n in range(0, len(names), 5)]
    played = night.closed_as is Close.PLAYED
    text = lines(
        _verdict(scene, night),
        _places(rows) if played else None,
        words("long-brackets") if played and night.for_points else None,
        words("season-counted") if night_points(night, scene.lobby) else None,
    )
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
    playing: bool = False,
    asleep: bool = False,
) -> Screen:
    """Where one person stands, and what happens next. With `private`, the final is played so.

    In a long night, they may be `playing` a heat, or be `asleep`, or else be waiting.
    """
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
        said = [words(phrases.why_off(night))]
    elif person not in scene.lobby.people:
        said = [words("night-absent")]
    elif night.closed_as:
        said = [_verdict(scene, night)]
        if night.closed_as is Close.PLAYED:
            places = night.places(scene.lobby)
            said += [words("night-place", place=places[person], all=len(places))]
    elif asleep:
        here = key(words.plain("button-here"), ComeBack(scene.table), style="success")
        said = [words("long-asleep")]
    elif night.gathering_points and person in still_in:
        said = [*_among_heats(scene, night, person, playing=playing)]
    else:
        said = [*_standing(scene, night, person, still_in, private=private)]
    keys = keyboard([here], [back_to_group(scene)])
    return Screen(lines(heading(scene), *said), keys)


def _signed_up(scene: Scene, night: Night, person: int, *, queued: bool) -> Iterator[Html]:
    words = scene.words
    if queued:
        yield words("night-queued" if person in night.starters(scene.lobby) else "night-absent")
        return
    yield words("night-signed-up")
    if night.asked_at is not None and night.next_step_at is not None:
        yield joined(" ", ("🕒", time_of_day(words, night.next_step_at)))


def _among_heats(scene: Scene, night: Night, person: int, *, playing: bool) -> Iterator[Html]:
    words, heat = scene.words, next((h for h in night.stage if person in h.people), None)
    if heat and playing:
        names = _names(scene, heat)
        yield words("long-at-heat", stage=len(night.stages), stages=HEATS_EACH, names=names)
    else:
        yield words("long-waiting")
    if heat is None or heat.over or (playing and len(night.stages) > 1):
        yield words("long-your-points", points=night.points[person])


def _standing(
    scene: Scene, night: Night, person: int, still_in: Collection[int], *, private: bool
) -> Iterator[Html]:
    words = scene.words
    if person not in still_in:
        missed_final = night.for_points and night.at_final and person not in night.stage[0].people
        yield words("long-out" if missed_final else "night-out")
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


def confirm_leave(scene: Scene) -> Screen:
    leave = key(scene.words.plain("button-leave"), LeaveNight(scene.table), style="danger")
    return Screen(
        lines(heading(scene), scene.words("night-confirm-leave")), keyboard([leave]), silent=True
    )


def left(scene: Scene) -> Screen:
    return Screen(lines(heading(scene), scene.words("night-left")))


def heading(scene: Scene) -> Html:
    return joined(" ", ("🌙", bold(scene.title)))


def confirm_end(scene: Scene) -> Screen:
    end = key(scene.words.plain("button-end"), EndNight(scene.table), style="danger")
    return Screen(scene.words("confirm-end"), keyboard([end]), silent=True)
