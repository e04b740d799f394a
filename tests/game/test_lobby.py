import pytest

from tgbot.game.lobby import Character, Lobby
from tgbot.game.refusals import Refused
from tgbot.game.rules import HouseRules

ANA, BEN, CY = 11, 22, 33


def lobby_of(*people, rules=None, **options):
    lobby = Lobby(rules or HouseRules(), opened_at=0, **options)
    for person in people:
        lobby = lobby.joined_by(person, reachable=True)
    return lobby


def test_people_are_seated_in_joining_order():
    assert lobby_of(CY, ANA, BEN).players == (CY, ANA, BEN)


def test_nobody_sits_twice():
    with pytest.raises(Refused, match="already-seated"):
        lobby_of(ANA, ANA)


def test_a_table_seats_twenty():
    with pytest.raises(Refused, match="table-full"):
        lobby_of(*range(20)).joined_by(20, reachable=True)


def test_someone_who_cannot_be_sent_dice_waits_once_however_often_they_ask():
    lobby = lobby_of(ANA).joined_by(BEN, reachable=False).joined_by(BEN, reachable=False)
    assert (lobby.players, lobby.waiting) == ((ANA,), (BEN,))


def test_a_seat_is_held_for_whoever_waits():
    lobby = lobby_of(ANA, most_seats=2).joined_by(BEN, reachable=False)
    with pytest.raises(Refused, match="table-full"):
        lobby.joined_by(CY, reachable=True)
    lobby = lobby.joined_by(BEN, reachable=True)
    assert (lobby.players, lobby.waiting) == ((ANA, BEN), ())


def test_the_seated_and_the_waiting_may_leave_and_are_still_known():
    lobby = lobby_of(ANA, BEN).joined_by(CY, reachable=False).left_by(ANA).left_by(CY)
    assert (lobby.players, lobby.waiting, lobby.known) == ((BEN,), (), {ANA, BEN, CY})


def test_a_bystander_cannot_leave():
    with pytest.raises(Refused, match="not-seated"):
        lobby_of(ANA).left_by(BEN)


def test_the_host_is_whoever_opened_the_lobby():
    lobby = lobby_of(ANA, BEN, opener=BEN)
    assert lobby.host_among(lobby.people) == BEN


def test_once_the_opener_is_out_the_host_is_the_person_seated_longest_who_is_still_in():
    lobby = lobby_of(ANA, BEN, CY, opener=ANA)
    assert (lobby.host_among((BEN, CY)), lobby.host_among(())) == (BEN, None)


def test_an_opener_who_left_does_not_host_again_by_coming_back():
    lobby = lobby_of(ANA, BEN, opener=ANA).left_by(ANA).joined_by(ANA, reachable=True)
    assert lobby.host_among(lobby.people) == BEN


def test_each_character_is_added_before_any_is_added_twice():
    lobby = lobby_of(ANA).with_computer().with_computer().with_computer()
    assert (lobby.people, set(lobby.computers)) == ((ANA,), set(Character))


def test_computers_leave_one_seat_for_a_person():
    with pytest.raises(Refused, match="table-full"):
        lobby_of(most_seats=2).with_computer().with_computer()


def test_a_computer_is_removed_by_name_and_only_once():
    lobby = lobby_of(ANA).with_computer().joined_by(BEN, reachable=True)
    lobby = lobby.without_computer(Character.SOUND)
    assert lobby.players == (ANA, BEN)
    with pytest.raises(Refused, match="out-of-date"):
        lobby.without_computer(Character.SOUND)


@pytest.mark.parametrize(("clock", "idle"), [(None, 900), (90, 900), (86400, 86400)])
def test_a_lobby_may_idle_a_quarter_of_an_hour_or_one_turn_if_that_is_longer(clock, idle):
    assert lobby_of(rules=HouseRules(turn_seconds=clock)).idle_seconds == idle
