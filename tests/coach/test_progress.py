from tests.game.tables import FIVE_OF_A_KIND, RUNT, table_of
from tgbot.coach.progress import MAX_GAMES_GRADED, Played, Trend, progress, scores, to_grade, trend
from tgbot.coach.review import Grade, Review
from tgbot.game.door import public_view
from tgbot.game.lobby import Character
from tgbot.game.moves import Call, Challenge, Leave, Take

PLAYERS = {"Ana": 1, "Ben": 2, "Pip": Character.GENTLE, "Vesper": Character.SOLVED}
OPENER_LOSES, OPENER_WINS = (Call(FIVE_OF_A_KIND), Challenge()), (Call(RUNT), Challenge())


def to_one_strike(*names, **rules):
    return table_of(*names, computers=("Pip", "Vesper"), strikes=1, **rules)


def anas(game, table=0):
    players = tuple(PLAYERS[name] for name in game.names)
    return Played(table, players, game.names.index("Ana"), public_view(game.table))


def test_the_score_counts_wins_losses_and_forfeits_against_each_computer():
    games = [
        to_one_strike("Ana", "Vesper").after(*OPENER_WINS),
        to_one_strike("Ana", "Vesper").after(*OPENER_LOSES),
        to_one_strike("Ana", "Vesper").after(Call(RUNT), ("Ana", Leave())),
        to_one_strike("Ana", "Pip").after(Call(RUNT)).stopped(by="Ana"),
        to_one_strike("Ana", "Ben").after(*OPENER_WINS),
    ]
    assert scores(map(anas, games)) == {Character.GENTLE: (0, 1), Character.SOLVED: (1, 2)}


def test_at_a_bigger_table_the_score_goes_by_who_outlasted_whom():
    game = to_one_strike("Pip", "Ana", "Vesper").after(*OPENER_LOSES, *OPENER_LOSES)
    assert scores([anas(game)]) == {Character.GENTLE: (1, 0), Character.SOLVED: (0, 1)}


def test_a_game_that_settled_nothing_between_the_two_is_not_counted():
    both_out = to_one_strike("Ana", "Pip", "Ben").after(*OPENER_LOSES, *OPENER_LOSES)
    stopped = to_one_strike("Ana", "Pip").after(Call(RUNT)).stopped()
    unplayed = to_one_strike("Ana", "Pip").after(("Ana", Leave()))
    assert scores(map(anas, (both_out, stopped, unplayed))) == {}


def test_only_the_latest_games_are_graded_and_only_vespers_make_the_trend():
    bad, free = (to_one_strike("Ana", "Pip", rising=r).after(*OPENER_LOSES) for r in (True, False))
    vespers = to_one_strike("Ana", "Vesper").after(*OPENER_WINS)
    games = [anas(game, n) for n, game in enumerate([vespers, *[bad] * 30, free])]
    assert to_grade(games) == {0, *range(31 - MAX_GAMES_GRADED, 31)}
    made = progress(games, {n: (bad if n else vespers).events for n in to_grade(games)})
    assert made.trend == progress(games[:1], {0: vespers.events}).trend
    assert made.habits.opening_bluffs[:2] == (MAX_GAMES_GRADED, MAX_GAMES_GRADED)


def costing(*costs):
    return Review((), tuple(Grade(None, Take(), 0, Take(), cost) for cost in costs))


def test_the_trend_compares_equal_numbers_of_graded_games():
    games = [costing(9), costing(4, 2), costing(3), costing(), costing(1), costing(0, 2)]
    assert trend(games) == Trend(latest=1, earlier=3)
    assert trend(games[-3:]) == Trend(latest=1, earlier=None)
    assert trend([costing()]) is None
