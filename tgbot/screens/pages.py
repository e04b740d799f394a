"""The messages that belong to no table: welcomes, help and the rules."""

from collections.abc import Sequence
from dataclasses import replace

from tgbot.game.dice import read_dice
from tgbot.game.hands import rank_of
from tgbot.game.refusals import Refusal
from tgbot.game.rules import OPENER_ROLLS, HouseRules
from tgbot.screens import phrases
from tgbot.screens.late_seats import watch_key
from tgbot.screens.lobby import OpenTable
from tgbot.screens.photos import box_lid
from tgbot.screens.scene import HELLO, private_link
from tgbot.screens.screen import Key, Keyboard, Screen, key, keyboard
from tgbot.screens.solo import ChooseOpponents, challenge_key
from tgbot.screens.words import Words, bold, lines, paragraphs

_EXAMPLES = (
    "J-J-J-J-J 9-9-9-9-A K-K-K-J-J A-K-Q-J-10 K-Q-J-10-9 "
    "10-10-10-A-Q A-A-J-J-9 Q-Q-A-10-9 A-K-Q-10-9"
)
_NO_SEAT = (Refusal.TOO_LATE, Refusal.NO_LATE_SEATS, Refusal.TABLE_FULL, Refusal.NIGHT_BEGUN)
LID_HANDS = tuple(map(read_dice, _EXAMPLES.split()))


def welcome(words: Words, bot: str, *, group: bool) -> Screen:
    return Screen(
        words("welcome-group" if group else "welcome-private"), _ways_in(words, bot, group)
    )


def _ways_in(words: Words, bot: str, group: bool) -> Keyboard:
    if group:
        return keyboard([key(words.plain("button-new"), OpenTable(), style="success")])
    return keyboard(
        [key(words.plain("button-solo"), ChooseOpponents(), style="success")],
        [challenge_key(words), phrases.play_with_friends(words, bot)],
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
