import pytest

from tgbot.game.lobby import Character, Guest, Lobby, State
from tgbot.game.refusals import Refused
from tgbot.game.rules import HouseRules
from tgbot.game.venue import Away, Group, Invitation

ANA, BEN, CY = 11, 22, 33
HOUSE = HouseRules()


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


@pytest.mark.parametrize(
    ("state", "lists"),
    [
        (State.INVITED, {"invited"}),
        (State.ASKED_AGAIN, {"invited", "known"}),
        (State.HELD, {"waiting", "everyone", "known"}),
        (State.LATE, {"waiting", "waiting_late", "everyone", "known"}),
        (State.IN_LINE, {"waiting", "waiting_late", "in_line", "everyone", "known"}),
        (State.LEFT, {"gone", "known"}),
        (State.UNSEATED, {"gone", "known"}),
    ],
)
def test_a_guests_state_decides_where_they_are_listed(state, lists):
    lobby = lobby_of().with_state(state, ANA)
    every = "people", "invited", "waiting", "waiting_late", "in_line", "everyone", "gone", "known"
    assert {name for name in every if ANA in getattr(lobby, name)} == lists


def test_a_guest_goes_behind_those_in_their_new_state_and_keeps_their_turn_by_asking_again():
    lobby = lobby_of().with_state(State.LATE, ANA).with_state(State.IN_LINE, BEN, ANA)
    assert lobby.in_line == lobby.with_state(State.IN_LINE, BEN).in_line == (BEN, ANA)
    assert lobby.with_guest(BEN, warned_of=True).in_line == (BEN, ANA)


def test_a_new_state_forgets_a_warning_and_keeps_the_topic():
    held = lobby_of().joined_by(ANA, reachable=False).with_guest(ANA, thread=5, warned_of=True)
    assert held.joined_by(ANA, reachable=False) == held
    assert held.joined_by(ANA, reachable=True).guests == (Guest(ANA, State.SEATED, thread=5),)


def test_whoever_left_may_come_back_and_whoever_was_unseated_may_not():
    lobby = lobby_of(ANA, BEN).left_by(ANA).left_by(BEN, State.UNSEATED)
    assert lobby.joined_by(ANA, reachable=True).gone == (BEN,)
    with pytest.raises(Refused, match="unseated"):
        lobby.joined_by(BEN, reachable=True)


@pytest.mark.parametrize(("venue", "awaited"), [(Group(), BEN), (Invitation("abc"), CY)])
def test_a_start_misses_the_lost_and_a_groups_waiting_or_an_invitations_invited(venue, awaited):
    lobby = lobby_of(ANA, venue=venue).with_guest(ANA, lost=True)
    lobby = lobby.with_state(State.HELD, BEN).with_state(State.INVITED, CY)
    assert lobby.missing == (awaited, ANA)


def test_a_heat_has_no_host():
    assert lobby_of(ANA, BEN, venue=Away(1)).host_among((ANA, BEN)) is None


def test_a_rule_counts_as_chosen_only_while_it_is_not_the_houses():
    lobby = lobby_of().choosing(HOUSE, strikes=2).choosing(HOUSE, rising=False)
    assert (lobby.rules.strikes, lobby.venue.chosen) == (2, {"strikes", "rising"})
    lobby = lobby.choosing(HOUSE, strikes=HOUSE.strikes)
    assert (lobby.rules, lobby.venue.chosen) == (HouseRules(rising=False), {"rising"})


def test_outside_a_group_choosing_changes_only_the_rules():
    lobby = lobby_of(venue=Invitation("abc")).choosing(HOUSE, strikes=2)
    assert (lobby.rules.strikes, lobby.venue) == (2, Invitation("abc"))


def test_a_rematch_invites_those_who_are_not_there_yet():
    lobby = lobby_of(BEN).as_rematch_of(lobby_of(ANA, BEN, CY), computers=True)
    assert (lobby.players, lobby.invited) == ((BEN,), (ANA, CY))


def test_a_rematch_keeps_what_the_host_chose_and_takes_the_rest_from_the_house_as_it_is_now():
    last = lobby_of(ANA).choosing(HOUSE, strikes=2)
    lobby = lobby_of(rules=HouseRules(rising=False, strikes=5)).as_rematch_of(last, computers=True)
    assert (lobby.rules, lobby.venue.chosen) == (HouseRules(rising=False, strikes=2), {"strikes"})


@pytest.mark.parametrize(
    ("seats", "allowed", "seated"), [(20, True, 2), (4, True, 1), (2, True, 0), (20, False, 0)]
)
def test_a_rematchs_computers_take_only_the_seats_that_its_people_leave(seats, allowed, seated):
    last = lobby_of(ANA, BEN).with_computer().with_computer()
    lobby = lobby_of(CY, most_seats=seats).as_rematch_of(last, computers=allowed)
    assert lobby.computers == last.computers[:seated]
