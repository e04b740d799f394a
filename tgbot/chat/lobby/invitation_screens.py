"""The lobby of a table by invitation, as its host, its guests and its visitors see it.

A visitor has followed the link, and has no seat.
"""

from tgbot.chat.buttons import TableButton, key
from tgbot.chat.lobby.screens import (
    how_to_play_key,
    in_queue,
    option_rows,
    players,
    remove_keys,
)
from tgbot.game.clock import Queued
from tgbot.game.venue import Invitation
from tgbot.outbox.screen import Key, Keyboard, Screen, in_rows, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import Html, bold, lines, paragraphs
from tgbot.words.scene import Scene

PROOF_DIGITS = 14
"""So much of a token, in hex, fits one number of a button."""


class SitDown(TableButton, verb="sit"):
    """Asks for a seat, with the start of the token and the clock that the person was shown."""

    proof: int
    turn_seconds: int


class StandUp(TableButton, verb="stand"):
    """Gives up a seat before Start, and never after."""


class TurnAway(TableButton, verb="away"):
    """Takes a guest's seat away, before Start."""

    person: int


class Begin(TableButton, verb="begin"):
    """Begins the game."""


def _token(scene: Scene) -> str:
    assert isinstance(scene.lobby.venue, Invitation)
    return scene.lobby.venue.token


def for_host(scene: Scene) -> Screen:
    words, lobby = scene.words, scene.lobby
    newest = lobby.people[-1]
    arrived, link = newest != lobby.opener, words.left_to_right(scene.invitation_link)
    head = lines(
        bold(scene.title),
        words("invite-arrived", name=scene.name(scene.place_of(newest))) if arrived else None,
        None if lobby.full else words("invite-send", link=link),
    )
    step = None if arrived or lobby.invited else words("invite-next")
    return Screen(paragraphs(head, lines(*_state(scene), step)), _hosts_keys(scene))


def for_guest(scene: Scene, *, queued: Queued | None = None) -> Screen:
    words = scene.words
    step = in_queue(words, queued) if queued else words("lobby-ready", name=_host(scene))
    keys = keyboard([_leave_key(scene), how_to_play_key(scene)])
    return Screen(lines(bold(scene.title), *_state(scene), step), keys)


def for_visitor(scene: Scene, person: int) -> Screen:
    words, lobby = scene.words, scene.lobby
    if person not in lobby.invited:
        word = words("learn-game")
    elif person in lobby.known:
        word = words("invite-shortened", name=_host(scene))
    else:
        word = words("invite-rematch", name=_host(scene))
    proof = int(_token(scene)[:PROOF_DIGITS], 16)
    sit = SitDown(scene.table, proof, lobby.rules.turn_seconds or 0)
    keys = keyboard([key(words.plain("button-join"), sit, style="success")])
    return Screen(paragraphs(lines(bold(scene.title), word), lines(*_state(scene))), keys)


def _host(scene: Scene) -> str:
    assert scene.lobby.opener is not None
    return scene.name(scene.place_of(scene.lobby.opener))


def _state(scene: Scene) -> list[Html | None]:
    words, lobby = scene.words, scene.lobby
    return [
        words("invite-seated", names=players(scene)),
        words("invite-awaited", names=scene.names(lobby.invited)) if lobby.invited else None,
        phrases.rules_in_force(words, lobby.rules),
    ]


def _leave_key(scene: Scene) -> Key:
    return key(scene.words.plain("button-leave"), StandUp(scene.table))


def _hosts_keys(scene: Scene) -> Keyboard:
    say = scene.words.plain
    return keyboard(
        remove_keys(scene),
        *in_rows(_unseat_keys(scene), 2),
        [Key(say("button-send"), url=scene.share_link, style="success")],
        [_leave_key(scene), how_to_play_key(scene)],
        *option_rows(scene),
        [key(say("button-start"), Begin(scene.table), style="primary")],
    )


def _unseat_keys(scene: Scene) -> list[Key]:
    say, lobby = scene.words.plain, scene.lobby
    return [
        key(say("button-unseat", name=scene.name(scene.place_of(p))), TurnAway(scene.table, p))
        for p in lobby.people
        if p != lobby.opener
    ]
