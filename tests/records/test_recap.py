import pytest

from tests.game.tables import (
    FIVE_OF_A_KIND,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    RUNT,
    THREE_OF_A_KIND,
    TWO_PAIR,
    keeping,
    played_out,
    table_of,
)
from tgbot.game.dice import write_dice
from tgbot.game.events import Called, Challenged, Exit, Struck, WentOut
from tgbot.game.moves import Call, Challenge, Leave, Miss, Take
from tgbot.records.career import after_game
from tgbot.records.recap import Unfinished, recap
from tgbot.records.tally import places, tallies


def recap_of(*moves, dice=""):
    table = table_of("Ana", "Ben", "Cy", dice=dice, strikes=5).after(*moves)
    return recap(table.stopped().events)


def test_a_round_says_who_held_what_who_called_what_and_how_it_ended():
    moves = Call(ONE_PAIR), Take(), keeping(0, 1), Call(FULL_HOUSE), Challenge()
    first, second = recap_of(*moves, dice="K-K-A-J-9 K-Q-9").rounds
    assert [(t.seat, write_dice(t.dice), t.call, t.true, t.kept) for t in first.turns] == [
        (0, "K-K-A-J-9", ONE_PAIR, True, None),
        (1, "K-K-K-Q-9", FULL_HOUSE, False, 2),
    ]
    assert (first.reveal.seat, first.struck) == (2, Struck(1, 1))
    assert (second.number, second.opener, second.turns, second.reveal) == (2, 1, (), None)


def test_a_void_round_says_who_missed_or_left():
    missed, left, _ = recap_of(Call(RUNT), Miss(), Leave()).rounds
    assert (missed.reveal, missed.missed, missed.struck) == (None, 1, Struck(1, 1))
    assert (left.struck, left.went_out) == (None, (WentOut(2, Exit.LEFT),))


def test_the_boldest_bluff_is_the_believed_one_furthest_above_its_dice():
    story = recap_of(
        *(Call(ONE_PAIR), Take(), Call(FULL_HOUSE), Take()),
        *(keeping(), Call(FOUR_OF_A_KIND), Take(), keeping(), Call(FIVE_OF_A_KIND), Challenge()),
        dice="A-K-Q-10-9 J-J-J-9-9",
    )
    assert (story.boldest_bluff.seat, story.boldest_bluff.call) == (1, FULL_HOUSE)


def test_the_sharpest_challenge_caught_the_most_believable_bluff():
    calls = FULL_HOUSE, TWO_PAIR, THREE_OF_A_KIND, RUNT
    caught = recap_of(*(move for call in calls for move in (Call(call), Challenge())))
    assert (caught.sharpest_challenge.round, caught.sharpest_challenge.to) == (2, 1)


@pytest.mark.parametrize(
    "moves",
    [
        (),
        (Call(RUNT), Take()),
        (Call(RUNT), Challenge()),
        (Call(FULL_HOUSE), Miss()),
        (Call(FIVE_OF_A_KIND), Challenge()),
        (Call(FIVE_OF_A_KIND), Miss()),
    ],
)
def test_an_award_that_nobody_earned_is_not_given(moves):
    story = recap_of(*moves)
    assert (story.boldest_bluff, story.sharpest_challenge) == (None, None)


@pytest.mark.parametrize("number", range(10))
def test_a_recap_loses_no_round_call_or_reveal(number):
    game = played_out(number, mishaps=True)
    story = recap(game.events)
    assert len(story.rounds) == game.table.round
    assert [(t.seat, t.call) for t in story.turns] == [(c.seat, c.hand) for c in game.all(Called)]
    assert list(story.reveals) == game.all(Challenged)
    assert all(r.reveal.dice == r.turns[-1].dice for r in story.rounds if r.reveal)


@pytest.mark.parametrize(
    "fold",
    [
        recap,
        lambda events: tallies(events, 2),
        lambda events: places(events, 2),
        lambda events: after_game({}, (1, 2), None, events),
    ],
)
def test_a_running_games_bluffs_reach_no_record(fold):
    for events in (), table_of("Ana", "Ben").after(Call(FULL_HOUSE), Challenge()).events:
        with pytest.raises(Unfinished):
            fold(events)


def test_a_call_below_its_dice_is_never_the_boldest_bluff():
    story = recap_of(Call(ONE_PAIR), Take(), dice="J-J-J-9-9")
    assert story.turns[0].got_through
    assert story.boldest_bluff is None
