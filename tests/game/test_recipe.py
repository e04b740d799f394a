import hmac
from collections import Counter
from itertools import product

import pytest

from tests.game.tables import played_out
from tgbot.game.dice import Face, Throw, write_dice
from tgbot.game.events import Diced, Rolled
from tgbot.game.recipe import Seed

SEED = Seed(bytes(range(32)))


def test_the_recipe_never_changes():
    assert SEED.fingerprint == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert write_dice(SEED(Throw(1, 1, 1, slot)) for slot in range(5)) == "A-10-K-9-Q"


def digests_starting(monkeypatch, *starts):
    """Stand in for HMAC, whose rarest outputs cannot be found. Gives the messages it was asked."""
    asked, digests = [], [bytes(start).ljust(32, b"\xff") for start in starts]

    def digest(_key, message, _name):
        asked.append(message)
        return digests[len(asked) - 1]

    monkeypatch.setattr(hmac, "digest", digest)
    return asked


def test_each_face_has_the_same_share_of_the_bytes_that_are_used(monkeypatch):
    digests_starting(monkeypatch, *([byte] for byte in range(252)))
    assert Counter(SEED(Throw(1, 1, 1, 0)) for _ in range(252)) == dict.fromkeys(Face, 42)


@pytest.mark.parametrize("byte", [252, 253, 254, 255])
def test_a_byte_that_would_favour_the_low_faces_is_passed_over(monkeypatch, byte):
    digests_starting(monkeypatch, [byte, 5])
    assert SEED(Throw(1, 1, 1, 0)) is Face.ACE


def test_a_digest_with_no_fair_byte_is_hashed_again(monkeypatch):
    asked = digests_starting(monkeypatch, [], [4])
    assert SEED(Throw(1, 2, 3, 4)) is Face.KING
    assert asked == [b"bluffburn:1:1:2:3:4", b"\xff" * 32]


def test_neighbouring_dice_are_fair_and_independent():
    pairs = Counter((SEED(Throw(1, n, 1, 0)), SEED(Throw(1, n, 1, 1))) for n in range(18_000))
    chi_squared = sum((pairs[pair] - 500) ** 2 / 500 for pair in product(Face, repeat=2))
    assert chi_squared < 66.6  # the 99.9th percentile, at 35 degrees of freedom


def test_every_fresh_seed_is_32_new_bytes():
    secrets = {Seed.fresh().secret for _ in range(20)}
    assert (len(secrets), set(map(len, secrets))) == (20, {32})


@pytest.mark.parametrize("number", range(5))
def test_no_two_throws_of_a_game_share_a_label(number):
    game = played_out(number, mishaps=True)
    rolls = [(rolled.round, rolled.turn, rolled.roll) for rolled in game.all(Rolled)]
    rolls += [(0, 0, diced.attempt) for diced in game.all(Diced)]
    assert len(rolls) == len(set(rolls))
