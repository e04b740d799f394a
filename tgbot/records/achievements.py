"""Stories worth a badge. Each is earned once, and only when its game is over."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise

from tgbot.game.hands import Rank
from tgbot.game.lobby import Character, Player
from tgbot.game.rules import HouseRules
from tgbot.records.recap import Recap
from tgbot.records.tally import Tally


class Achievement(StrEnum):
    CROWNED = "crowned"
    """Win a game."""
    FIREPROOF = "fireproof"
    """Win without a strike, having come out on top of at least three reveals."""
    PHOENIX = "phoenix"
    """Win after being down to your last of three or more strikes before anyone else had one."""
    HONEST_FACE = "honest-face"
    """Win with at least five calls, every one true."""
    BORN_LIAR = "born-liar"
    """Win with at least three calls, every one a bluff."""
    LAST_OF_MANY = "last-of-many"
    """Win at a table of six or more."""
    GIANT_KILLER = "giant-killer"
    """Win against the strongest computer player."""
    THIN_AIR = "thin-air"
    """Have a full house or better believed while holding one pair or less."""
    SANDBAGGER = "sandbagger"
    """Have a bluff believed whose dice were a better rank than you called."""
    HOT_POTATO = "hot-potato"
    """Take a bluff, roll nothing, and have your own bluff believed."""
    ALCHEMIST = "alchemist"
    """Take a bluff, and roll it into a true call of four of a kind or better."""
    CLEAN_SLATE = "clean-slate"
    """Take the box, roll all five dice, and truly call a straight or better."""
    READ_THEM_AND_WEEP = "read-them-and-weep"
    """Call five of a kind, and have it when the box is opened."""
    TOO_MODEST = "too-modest"
    """Take a strike for holding a better hand than you called."""
    LIE_DETECTOR = "lie-detector"
    """Challenge at least three times in a game, and be right every time."""
    HOUSE_OF_CARDS = "house-of-cards"
    """Challenge the last of three bluffs in a row."""
    HAT_TRICK = "hat-trick"
    """Win three games in a row."""
    SWEET_REVENGE = "sweet-revenge"
    """Put out your nemesis, once they have struck you five times."""
    REGULAR = "regular"
    """Play 25 games."""


def of_the_game(
    story: Recap, seat: int, tally: Tally, rules: HouseRules, roster: Sequence[Player]
) -> set[Achievement]:
    """What a seat earned by this game alone, whose tally is given."""
    tests = _calling(story, seat) | _challenging(story, seat, tally)
    if tally.titles:
        tests |= _winning(story, seat, tally, rules, roster)
    return _passed(tests)


def of_the_career(totals: Tally, streak: int, *, put_out_nemesis: bool) -> set[Achievement]:
    """What takes more than one game to earn."""
    return _passed(
        {
            Achievement.HAT_TRICK: streak >= 3,
            Achievement.SWEET_REVENGE: put_out_nemesis,
            Achievement.REGULAR: totals.games >= 25,
        }
    )


def _passed(tests: dict[Achievement, bool]) -> set[Achievement]:
    return {achievement for achievement, passed in tests.items() if passed}


def _winning(
    story: Recap, seat: int, tally: Tally, rules: HouseRules, roster: Sequence[Player]
) -> dict[Achievement, bool]:
    # A latecomer sits down with strikes.
    struck = [e.seat for played in story.rounds for e in (played.struck, *played.joined) if e]
    reveals = sum(seat in (reveal.seat, reveal.caller) for reveal in story.reveals)
    spare = rules.strikes - 1
    return {
        Achievement.CROWNED: True,
        Achievement.FIREPROOF: seat not in struck and reveals >= 3,
        Achievement.PHOENIX: spare >= 2 and struck[:spare] == [seat] * spare,
        Achievement.HONEST_FACE: tally.calls >= 5 and not tally.bluffs,
        Achievement.BORN_LIAR: tally.bluffs == tally.calls >= 3,
        Achievement.LAST_OF_MANY: len(roster) >= 6,
        Achievement.GIANT_KILLER: Character.SOLVED in roster,
    }


def _calling(story: Recap, seat: int) -> dict[Achievement, bool]:
    turns = [turn for turn in story.turns if turn.seat == seat]
    through = [turn for turn in turns if turn.got_through]
    on_a_bluff = [
        turn
        for played in story.rounds
        for taken, turn in pairwise(played.turns)
        if turn.seat == seat and not taken.true
    ]
    shown = [reveal for reveal in story.reveals if reveal.caller == seat]
    return {
        Achievement.THIN_AIR: any(
            turn.call.rank >= Rank.FULL_HOUSE and turn.held <= Rank.ONE_PAIR for turn in through
        ),
        Achievement.SANDBAGGER: any(turn.held > turn.call.rank for turn in through),
        Achievement.HOT_POTATO: any(turn.got_through and not turn.rolls for turn in on_a_bluff),
        Achievement.ALCHEMIST: any(
            turn.true and turn.rolls and turn.call.rank >= Rank.FOUR_OF_A_KIND
            for turn in on_a_bluff
        ),
        Achievement.CLEAN_SLATE: any(
            turn.true and turn.kept == 0 and turn.call.rank >= Rank.LOW_STRAIGHT for turn in turns
        ),
        Achievement.READ_THEM_AND_WEEP: any(
            reveal.true and reveal.call.rank is Rank.FIVE_OF_A_KIND for reveal in shown
        ),
        Achievement.TOO_MODEST: any(
            not reveal.true and reveal.held > reveal.call for reveal in shown
        ),
    }


def _challenging(story: Recap, seat: int, tally: Tally) -> dict[Achievement, bool]:
    challenged = [
        played.turns
        for played in story.rounds
        if played.reveal and played.reveal.seat == seat and not played.reveal.forced
    ]
    return {
        Achievement.LIE_DETECTOR: tally.right_challenges == tally.challenges >= 3,
        Achievement.HOUSE_OF_CARDS: any(
            [turn.true for turn in turns[-3:]] == [False] * 3 for turns in challenged
        ),
    }
