"""The game as the whole table hears it: calls, reveals and the end. Public events only."""

from collections.abc import Sequence
from dataclasses import replace

from tgbot.chat import talk
from tgbot.chat.buttons import TableButton, Wait, key
from tgbot.chat.pages import (
    ChooseOpponents,
    OpenedBox,
    aside,
    back_to_group,
    challenge_key,
    play_with_friends,
)
from tgbot.game.clock import LOST_SECONDS
from tgbot.game.events import (
    Called,
    Challenged,
    Diced,
    Ended,
    Event,
    Opened,
    Took,
    WentOut,
)
from tgbot.game.venue import Away
from tgbot.game.view import PublicView
from tgbot.outbox.screen import Key, Screen, keyboard
from tgbot.records.reads import Score
from tgbot.words import phrases
from tgbot.words.catalogue import Html, Words, folded, joined, lines, paragraphs
from tgbot.words.scene import Scene, box_link


class CallBluff(TableButton, verb="bluff"):
    """Challenges the standing call."""

    turn: int


class TakeBox(TableButton, verb="take"):
    """Takes the box."""

    turn: int


class MyDice(TableButton, verb="mine"):
    """Shows the dice that the player last saw, in a pop-up."""


class Rematch(TableButton, verb="rematch"):
    """Opens the next table for a finished game's players."""


def call(scene: Scene, view: PublicView, events: Sequence[Event], *, asks: bool = True) -> Screen:
    """A call, with any before it that had no message.

    Once it is answered, or no longer `asks` for an answer, it is a line of record.
    """
    calls = [event for event in events if isinstance(event, Called)]
    last, words = calls[-1], scene.words
    record = lines(
        *(phrases.call(scene, called, standing=called is last) for called in calls),
        talk.on_calling(scene, last),
    )
    if asks and view.deciding and view.calls[-1:] == (last,) and not scene.character(view.mover):
        return _awaiting_answer(scene, view, record)
    if isinstance(events[-1], Took):
        record = lines(record, words("took", name=scene.name(last.to)))
    return Screen(phrases.titled(scene, record), silent=True)


def answers(scene: Scene, view: PublicView) -> list[Key | None]:
    say, moment = scene.words.plain, (scene.table, view.turn)
    take = key(say("button-take"), TakeBox(*moment), style="primary")
    bluff = key(say("button-bluff"), CallBluff(*moment), style="danger")
    return [bluff, take if view.legal_calls else None]


def _awaiting_answer(scene: Scene, view: PublicView, record: Html) -> Screen:
    words = scene.words
    question = words("believe", name=scene.mention(view.mover))
    text = lines(
        record,
        joined(" ", (question, phrases.if_taken(words, view))),
        words("learn-answer")
        if view.legal_calls and not view.seats[view.mover].practised
        else None,
        joined("  ", (phrases.board(scene, view), phrases.time_allowed(words, view.rules))),
        words("reads-open") if scene.reads else None,
    )
    keys = keyboard(answers(scene, view), read_keys(scene, view.turn), [_my_dice(scene)])
    return Screen(text, keys, silent=True)


def status(scene: Scene, view: PublicView) -> Screen:
    """The table as it stands, for /table."""
    standing = phrases.call(scene, view.calls[-1], standing=True) if view.calls else None
    record = lines(scene.words("status", round=view.round), standing)
    if view.deciding and not scene.character(view.mover):
        return _awaiting_answer(scene, view, record)
    holder = scene.words("holding", name=scene.mention(view.mover))
    keys = keyboard([_open_the_box(scene, view.mover), _my_dice(scene)])
    return Screen(lines(record, holder, phrases.board(scene, view)), keys, silent=True)


def first_message(
    scene: Scene, events: Sequence[Event], fingerprint: str, *, late_seats: bool = False
) -> Screen:
    words = scene.words
    throws = [
        " · ".join(
            f"{scene.name(seat)}\N{NO-BREAK SPACE}{phrases.dice(words, (face,))}"
            for seat, face in event.throws
        )
        for event in events
        if isinstance(event, Diced)
    ]
    opened = next(event for event in events if isinstance(event, Opened))
    sealed = lines(
        words("diced", throws=throws[0]),
        *(words("diced-again", throws=again) for again in throws[1:]),
        words("sealed"),
    )
    final = scene.of_night and not scene.lobby.heat
    text = paragraphs(
        lines(
            words("night-final" if final else "begun"),
            words("learn-game") if scene.teaching or not scene.solo else None,
            words("read-along") if final and scene.reads else None,
        ),
        lines(
            phrases.rules_in_force(words, scene.lobby.rules),
            words("late-offer", command=words.left_to_right(f"/join@{scene.bot}"))
            if late_seats
            else None,
        ),
        # A folded quote shows its first three lines, so the hash comes no sooner than the fourth.
        folded(paragraphs(sealed, words("fingerprint", hash=words.code(fingerprint)))),
        _opens(scene, opened),
    )
    keys = keyboard([_open_the_box(scene, opened.seat)])
    return Screen(phrases.titled(scene, text), keys, silent=True)


def news(
    scene: Scene,
    events: Sequence[Event],
    *,
    picture: bool,
    new_host: int = 0,
    read: Score | None = None,
) -> Screen:
    """The end of a round, or someone leaving. `new_host` is a person who took over just then."""
    host = scene.words("new-host", name=scene.name(scene.place_of(new_host))) if new_host else None
    reveal = next((event for event in events if isinstance(event, Challenged)), None)
    opened = next((event for event in events if isinstance(event, Opened)), None)
    calls = [phrases.call(scene, e, standing=False) for e in events if isinstance(e, Called)]
    text = paragraphs(
        lines(*calls),
        lines(
            *phrases.outcome(scene, events),
            read_rightly(scene.words, read),
            host,
            talk.on_reveal(scene, reveal, opened) if reveal else None,
        ),
        _opens(scene, opened) if opened else None,
    )
    keys = keyboard([_open_the_box(scene, opened.seat) if opened else None])
    shown = OpenedBox(reveal.dice) if reveal and picture else None
    return Screen(phrases.titled(scene, text), keys, silent=True, picture=shown)


def ending(scene: Scene, ended: Ended, score: Html | None = None) -> Screen:
    words, say = scene.words, scene.words.plain
    losers = ", ".join(map(scene.name, ended.losers))
    lost = words("ended-losers", names=losers, count=len(ended.losers)) if losers else None
    text = phrases.titled(scene, lines(phrases.verdict(scene, ended), lost, score))
    rematch = rematch_key(scene)
    if isinstance(scene.lobby.venue, Away):  # what comes next is its group's affair
        return Screen(text, keyboard([back_to_group(scene)]))
    if not scene.solo:
        return Screen(text, keyboard([rematch]))
    friends = play_with_friends(words, scene.bot)
    others = key(say("button-opponents"), ChooseOpponents())
    return Screen(text, keyboard([rematch, others], [challenge_key(words), friends]))


def rematch_key(scene: Scene) -> Key:
    return key(scene.words.plain("button-rematch"), Rematch(scene.table), style="success")


def out_of_reach(scene: Scene, seat: int) -> Screen:
    """Say that the bot cannot write to a player. Only in a group can they read it themselves."""
    words, clock = scene.words, phrases.duration(scene.words, LOST_SECONDS)
    shortened = (scene.lobby.rules.turn_seconds or 0) > LOST_SECONDS
    text = lines(
        words("blocked", name=scene.mention(seat))
        if scene.in_group
        else words("out-of-reach", name=scene.name(seat)),
        words("out-of-reach-clock", clock=clock) if shortened else None,
    )
    link = Key(words.plain("button-open-bot"), url=box_link(scene.bot, scene.table))
    return Screen(
        phrases.titled(scene, text), keyboard([link if scene.in_group else None]), silent=True
    )


def _opens(scene: Scene, opened: Opened) -> Html:
    if not scene.in_group or scene.character(opened.seat):
        return scene.words("opens", name=scene.name(opened.seat), round=opened.round)
    line = scene.words("opens-in-private", name=scene.mention(opened.seat), round=opened.round)
    return joined("  ", (line, phrases.time_allowed(scene.words, scene.lobby.rules)))


def _open_the_box(scene: Scene, seat: int) -> Key | None:
    if not scene.in_group or scene.character(seat):
        return None
    return Key(scene.words.plain("button-open-box"), url=box_link(scene.bot, scene.table))


def _my_dice(scene: Scene) -> Key:
    return key(scene.words.plain("button-mine"), MyDice(scene.table))


class ReadCall(TableButton, verb="read", wait=Wait.IGNORES):
    """Believes or doubts the call that this turn must answer."""

    turn: int
    believes: bool


def read_keys(scene: Scene, turn: int) -> list[Key]:
    say = scene.words.plain
    believe = key(say("button-believe"), ReadCall(scene.table, turn, believes=True))
    doubt = key(say("button-doubt"), ReadCall(scene.table, turn, believes=False))
    return [believe, doubt] if scene.reads else []


def read_rightly(words: Words, score: Score | None) -> Html | None:
    return words("reads-right", part=score.right, whole=score.reads) if score else None


def went_out(scene: Scene, event: WentOut, ended: Ended | None) -> Screen:
    words = scene.words
    sequel = phrases.verdict(scene, ended) if ended else words("result-to-come")
    invitation = words("read-along") if scene.reads and not ended else None
    return aside(scene, *phrases.outcome(scene, [event]), words("you-are-out"), sequel, invitation)


def result(scene: Scene, ended: Ended) -> Screen:
    return aside(scene, phrases.verdict(scene, ended))


def now_host(scene: Scene) -> Screen:
    return replace(aside(scene, scene.words("you-host")), silent=True)


def score(scene: Scene, wins: dict[int, int]) -> Html | None:
    """Say how two people stand, given each one's wins."""
    (ahead, more), (behind, fewer) = sorted(wins.items(), key=lambda pair: -pair[1])
    if not more:
        return None
    return scene.words(
        "score-level" if more == fewer else "score-leads",
        name=scene.name(scene.place_of(ahead)),
        rival=scene.name(scene.place_of(behind)),
        score=scene.words.left_to_right(f"{more}\N{EN DASH}{fewer}"),
    )
