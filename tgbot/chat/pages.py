"""The screens and pop-ups that belong to no feature: welcomes, help, the rules and notices."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tgbot.chat.buttons import Button, key
from tgbot.game.dice import Dice, read_dice
from tgbot.game.hands import LID_HANDS, hand_of, rank_of
from tgbot.game.refusals import Refusal
from tgbot.game.rules import OPENER_ROLLS, HouseRules
from tgbot.game.view import SeatView
from tgbot.outbox.screen import Key, Keyboard, Screen, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import Words, bold, lines, paragraphs
from tgbot.words.scene import HELLO, Scene, private_link


@dataclass(frozen=True, slots=True)
class OpenedBox:
    """Five dice, lying in the box."""

    dice: Dice = field(repr=False)

    def __call__(self) -> bytes:
        from tgbot.words import pictures

        return pictures.opened_box(self.dice)


def box_lid() -> bytes:
    """Draw the ranking of the hands, as the lid shows it."""
    from tgbot.words import pictures

    return pictures.box_lid()


_NO_SEAT = (Refusal.TOO_LATE, Refusal.NO_LATE_SEATS, Refusal.TABLE_FULL, Refusal.NIGHT_BEGUN)


def welcome(words: Words, bot: str, *, group: bool) -> Screen:
    return Screen(
        words("welcome-group" if group else "welcome-private"), _ways_in(words, bot, group)
    )


def _ways_in(words: Words, bot: str, group: bool) -> Keyboard:
    if group:
        return keyboard([key(words.plain("button-new"), OpenTable(), style="success")])
    return keyboard(
        [key(words.plain("button-solo"), ChooseOpponents(), style="success")],
        [challenge_key(words), play_with_friends(words, bot)],
    )


def menu(words: Words, commands: Sequence[str], *, group: bool) -> list[tuple[str, str]]:
    """Each command, and what it does."""
    place = "group" if group else "private"
    return [(command, words.plain(f"command-{place}-{command}")) for command in commands]


def help_page(words: Words, bot: str, commands: Sequence[str], *, group: bool) -> Screen:
    # Privacy mode may hide a bare command from the bot.
    suffix = f"@{bot}" if group else ""
    listed = [
        f"{words.left_to_right(f'/{command}{suffix}')} — {does}"
        for command, does in menu(words, commands, group=group)
    ]
    return Screen(paragraphs(words("help"), lines(*listed)), _ways_in(words, bot, group))


def rules_page(
    words: Words, rules: HouseRules, *, picture: bool, title: str | None = None
) -> Screen:
    """The rules, headed by the title of the table whose house rules these are."""
    ranking = [
        f"{place}. {phrases.rank(words, rank_of(dice))}  {phrases.dice(words, dice)}"
        for place, dice in enumerate(LID_HANDS, 1)
    ]
    # The first paragraph already says how often the opener rolls.
    in_force = phrases.rules_in_force(words, replace(rules, opening_rolls=OPENER_ROLLS))
    rolls = words("rolls-one" if rules.opening_rolls == 1 else "rolls-three")
    text = paragraphs(
        lines(bold(title or words.plain("solo-title")), words("rules", rolls=rolls)),
        lines(in_force, words("rules-rising") if rules.rising else None),
        lines(*ranking),
    )
    return Screen(text, picture=box_lid if picture else None)


def notice(words: Words, bot: str, entry: str, *, group: bool) -> Screen:
    """One line from the catalogue, with a way into a game where that is the remedy."""
    if entry == "watching-unreachable":
        link = Key(words.plain("button-open-bot"), url=private_link(bot, HELLO))
        return Screen(words(entry), keyboard([link]), silent=True)
    if group and entry.removeprefix("refused-") in _NO_SEAT:
        return Screen(words(entry), keyboard([watch_key(words)]), silent=True)
    offers_game = entry in ("refused-no-table", "no-games", "private-chatter", "table-cleared")
    offers_game |= entry in ("invite-gone", "invite-begun", "invite-full")
    return Screen(words(entry), _ways_in(words, bot, group) if offers_game else (), silent=True)


def departure(words: Words, chat_id: int) -> Screen:
    return Screen(words("departure", id=words.code(str(chat_id))))


class ChooseOpponents(Button, verb="opponents"):
    """Offers the computers, or begins a newcomer's first game."""


class ChallengeFriend(Button, verb="invite"):
    """Opens a table by invitation."""


def challenge_key(words: Words) -> Key:
    return key(words.plain("button-challenge"), ChallengeFriend())


class OpenTable(Button, verb="new"):
    """Opens a table in the group of the tap."""


class WatchNext(Button, verb="watch"):
    """Asks for a private message when this group next opens a table."""


def watch_key(words: Words) -> Key:
    return key(words.plain("button-watch"), WatchNext())


_IN_A_POPUP = (
    "A-A-A-A-A K-K-K-K-9 Q-Q-Q-J-J A-K-Q-J-10 K-Q-J-10-9 J-J-J-A-9 A-A-9-9-K K-K-A-J-9 A-K-Q-J-9"
)


class ShowHands(Button, verb="hands"):
    """Shows the hands in a pop-up."""


def hands_key(words: Words) -> Key:
    return key(words.plain("button-hands"), ShowHands())


def hands(words: Words) -> str:
    """An example of each rank, best first. A pop-up has no room for dashes between the dice."""
    return "\n".join(
        f"{words.left_to_right(''.join(map(str, dice)))} {phrases.rank(words, rank_of(dice))}"
        for dice in map(read_dice, _IN_A_POPUP.split())
    )


def how_to_play(words: Words, rules: HouseRules) -> str:
    calls = words.plain("how-rising" if rules.rising else "how-free")
    truth = words.plain("how-exact" if rules.exact else "how-at-least")
    return f"{calls} {truth} {words.plain('how-strikes', strikes=rules.strikes)}"


def my_dice(words: Words, view: SeatView) -> str:
    if view.seen is None:
        return words.plain("not-held")
    held = phrases.held(words, view.seen, hand_of(view.seen))
    return held if view.box else f"{held}\n{words.plain('as-last-seen')}"


def back_to_group(scene: Scene) -> Key | None:
    return (
        Key(scene.words.plain("button-group"), url=scene.group_link) if scene.group_link else None
    )


def play_with_friends(words: Words, bot: str) -> Key:
    return Key(words.plain("button-friends"), url=f"https://t.me/{bot}?startgroup=play")


def aside(scene: Scene, *said: str | None) -> Screen:
    """A private word about a table, under its title and above the way back to it."""
    return Screen(lines(phrases.heading(scene), *said), keyboard([back_to_group(scene)]))
