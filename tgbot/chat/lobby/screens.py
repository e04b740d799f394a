"""A group's lobby, which is one message that is edited, and the notices of late seats."""

from collections.abc import Callable, Sequence

from tgbot.chat.buttons import TableButton, Wait, key
from tgbot.chat.pages import OpenTable, watch_key
from tgbot.game.clock import Queued
from tgbot.game.lobby import Character, State
from tgbot.outbox.screen import Key, Keyboard, Screen, in_rows, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, joined, lines
from tgbot.words.lobby import FULL_STRIKES, expected_minutes, expected_turns, options
from tgbot.words.scene import JOIN, Scene, private_link

PEOPLE_TO_SPLIT = 7
_CORRESPONDENCE_SECONDS = 3600


class Join(TableButton, verb="join"):
    """Asks for a seat."""


class Leave(TableButton, verb="leave"):
    """Gives up a seat: in a group, only before Start."""


class HowToPlay(TableButton, verb="how"):
    """Shows the rules in a pop-up."""


class ShowOptions(TableButton, verb="options"):
    """Shows the buttons that change the rules."""


class SetClock(TableButton, verb="clock", wait=Wait.OBEYS):
    """Sets the time for a turn."""

    seconds: int


class SetRolls(TableButton, verb="rolls"):
    """Sets how often a round's opener may roll."""

    rolls: int


class SetRising(TableButton, verb="rising"):
    """Makes calls rising, or free."""

    rising: bool


class SetStrikes(TableButton, verb="strikes"):
    """Sets how many strikes put a player out."""

    strikes: int


class AddComputer(TableButton, verb="add"):
    """Adds a computer, if so many are still seated."""

    seated: int


class RemoveComputer(TableButton, verb="remove"):
    """Removes one of a character, given by its index, if so many of it are still seated."""

    character: int
    seated: int


class Start(TableButton, verb="start"):
    """Begins the game."""


class Split(TableButton, verb="split"):
    """Turns the lobby into a game night's."""


_SETTERS: dict[str, Callable[..., TableButton]] = {
    "rising": SetRising,
    "strikes": SetStrikes,
    "opening_rolls": SetRolls,
    "turn_seconds": SetClock,
}


def open_lobby(
    scene: Scene, *, computers: bool, usual_strikes: int, queued: Queued | None = None
) -> Screen:
    words, lobby = scene.words, scene.lobby
    if lobby.opener is None:
        heading = words("lobby-opened-anonymously")
    else:
        heading = words("lobby-opened", name=scene.name(scene.place_of(lobby.opener)))
    waiting = [words("lobby-waiting", name=scene.name(scene.place_of(p))) for p in lobby.waiting]
    invited, asked_again = (
        _mentions(scene, [person for person in lobby.who(state) if scene.people[person][1]])
        for state in (State.INVITED, State.ASKED_AGAIN)
    )
    text = lines(
        heading,
        joined(" · ", (players(scene), *waiting)) or words("lobby-empty"),
        phrases.rules_in_force(words, lobby.rules),
        _expected_length(scene),
        words("lobby-invited", names=invited) if invited else None,
        words("lobby-asked-again", names=asked_again) if asked_again else None,
        in_queue(words, queued) if queued else _next_step(scene),
    )
    return Screen(text, _keys(scene, computers, usual_strikes))


def in_queue(words: Words, queued: Queued, entry: str = "queued") -> Html:
    return joined(" ", (words(entry), words("queue-place", place=queued.place)))


def queued_alone(scene: Scene, queued: Queued) -> Screen:
    """Tell someone that their game against computers is waiting for room."""
    leave = key(scene.words.plain("button-leave"), Leave(scene.table))
    keys = keyboard([leave, how_to_play_key(scene)])
    return Screen(in_queue(scene.words, queued), keys, silent=True)


def started_lobby(scene: Scene) -> Screen:
    return Screen(lines(scene.words("lobby-started"), players(scene)))


def closed_lobby(scene: Scene, *, idle: bool) -> Screen:
    words = scene.words
    keys = keyboard([key(words.plain("button-new"), OpenTable())])
    return Screen(words("lobby-idle" if idle else "lobby-closed"), keys)


def invitation(scene: Scene) -> Screen:
    """Ask those who joined by command to open the bot: only a tap can be answered with a link."""
    names = joined(", ", (scene.mention(scene.place_of(p)) for p in scene.lobby.waiting))
    return Screen(scene.words("invitation", names=names), keyboard([open_the_bot(scene)]))


def open_the_bot(scene: Scene) -> Key:
    return Key(scene.words.plain("button-open-bot"), url=private_link(scene.bot, JOIN))


def how_to_play_key(scene: Scene) -> Key:
    return key(scene.words.plain("button-how"), HowToPlay(scene.table))


def players(scene: Scene) -> str:
    return " · ".join(seat_name(scene, seat) for seat in range(len(scene.lobby.players)))


def seat_name(scene: Scene, seat: int) -> str:
    """Return a player's name, marked if the bot cannot write to them."""
    lost = scene.lobby.players[seat] in scene.lobby.lost
    return scene.words.plain("lobby-lost", name=scene.name(seat)) if lost else scene.name(seat)


def _next_step(scene: Scene) -> Html:
    lobby = scene.lobby
    host = lobby.host_among(lobby.everyone)
    if lobby.waiting:
        return scene.words("invitation", names=scene.names(lobby.waiting))
    if host is None or len(lobby.players) < 2:
        return scene.words("lobby-needs-players")
    return scene.words("lobby-ready", name=scene.name(scene.place_of(host)))


def _expected_length(scene: Scene) -> Html:
    turns = expected_turns(scene.lobby)
    if (scene.lobby.rules.turn_seconds or 0) >= _CORRESPONDENCE_SECONDS:
        return scene.words("lobby-length-turns", turns=turns)
    return scene.words("lobby-length", minutes=expected_minutes(scene.lobby))


def _keys(scene: Scene, computers: bool, usual_strikes: int) -> Keyboard:
    say, table = scene.words.plain, scene.table
    crowded = len(scene.lobby.everyone) >= PEOPLE_TO_SPLIT
    return keyboard(
        [key(say("button-split"), Split(table)) if crowded else None],
        remove_keys(scene),
        [open_the_bot(scene) if scene.lobby.waiting else None],
        [
            key(say("button-join"), Join(table), style="success"),
            key(say("button-leave"), Leave(table)),
            how_to_play_key(scene),
        ],
        *option_rows(scene, usual_strikes, computers=computers),
        [key(say("button-start"), Start(table), style="primary")],
    )


def option_rows(
    scene: Scene, usual_strikes: int = FULL_STRIKES, *, computers: bool = True
) -> list[Sequence[Key | None]]:
    """Return Add computer, with Options or with the buttons that Options stands for."""
    say, table = scene.words.plain, scene.table
    seated = len(scene.lobby.computers)
    add = key(say("button-add"), AddComputer(table, seated)) if computers else None
    if not scene.lobby.options_shown:
        return [[key(say("button-options"), ShowOptions(table)), add]]
    calls, *others = (
        key(option.label, _SETTERS[option.rule](table, option.value))
        for option in options(scene.words, scene.lobby.rules, usual_strikes)
    )
    return [[calls, add], *in_rows(others, 2)]


def remove_keys(scene: Scene) -> list[Key]:
    say, table = scene.words.plain, scene.table
    return [
        key(say("button-remove", name=say(f"character-{c}")), RemoveComputer(table, n, count))
        for n, c in enumerate(Character)
        if (count := scene.lobby.computers.count(c))
    ]


def waiting(scene: Scene) -> Screen:
    words, in_line = scene.words, scene.lobby.in_line
    absent = [person for person in scene.lobby.waiting_late if person not in in_line]
    text = lines(
        words("late-waiting", names=_mentions(scene, in_line)) if in_line else None,
        words("late-unreachable", names=_mentions(scene, absent)) if absent else None,
    )
    link = Key(words.plain("button-open-bot"), url=private_link(scene.bot, JOIN))
    return Screen(text, keyboard([link if absent else None]), silent=True)


def missed(scene: Scene) -> Screen:
    text = scene.words("late-missed", names=_mentions(scene, scene.lobby.waiting_late))
    return Screen(text, keyboard([watch_key(scene.words)]), silent=True)


def _mentions(scene: Scene, people: Sequence[int]) -> Html:
    return joined(", ", (scene.mention(scene.place_of(person)) for person in people))
