from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations_with_replacement

import pytest
from PIL import Image, ImageChops, ImageStat

from tgbot.game.dice import Face, read_dice
from tgbot.game.hands import Rank, rank_of
from tgbot.words.pictures import LID_HANDS, box_lid, draw_die, opened_box

PHONE_WIDTH = 320


def on_a_phone(jpeg):
    picture = Image.open(BytesIO(jpeg))
    return picture.resize((PHONE_WIDTH, picture.height * PHONE_WIDTH // picture.width))


def dice_in(jpeg):
    """Each of the five dice as a phone shows it."""
    picture = on_a_phone(jpeg)
    return [picture.crop((left, 75, left + 50, 125)) for left in range(25, 300, 55)]


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("hand", ["A-K-Q-J-10", "9-9-10-10-A", "J-Q-K-9-9"])
def test_the_box_shows_its_dice_in_order_and_each_is_told_apart_on_a_phone(hand):
    samples = {face: dice_in(opened_box((face,) * 5)) for face in Face}
    for slot, die in enumerate(dice_in(opened_box(read_dice(hand)))):
        alike = [face for face in Face if difference(die, samples[face][slot]) < 25]
        assert alike == [read_dice(hand)[slot]]


@pytest.mark.parametrize(("face", "channel"), [(Face.KING, 0), (Face.JACK, 1), (Face.QUEEN, 2)])
def test_the_king_is_red_the_jack_green_and_the_queen_blue(face, channel):
    letter = ImageStat.Stat(draw_die(face, 100).convert("RGB").crop((25, 35, 75, 85))).mean
    assert letter.index(max(letter)) == channel


def test_the_lid_has_one_example_of_each_rank_best_first():
    assert [rank_of(dice) for dice in LID_HANDS] == list(reversed(Rank))


def test_the_lid_lights_only_the_dice_that_count():
    lid = on_a_phone(box_lid()).convert("L")
    lit = [
        sum(lid.crop((x, y, x + 40, y + 40)).getextrema()[1] > 220 for x in range(68, 298, 46))
        for y in range(22, 454, 48)
    ]
    assert lit == [5, 4, 5, 5, 5, 3, 4, 2, 0]


def test_both_are_small_jpegs():
    for jpeg, most_bytes in (opened_box((Face.NINE,) * 5), 60_000), (box_lid(), 140_000):
        assert (Image.open(BytesIO(jpeg)).format, len(jpeg) < most_bytes) == ("JPEG", True)


def test_threads_drawing_at_once_leave_no_mark_on_each_others_pictures():
    hands = list(combinations_with_replacement(Face, 5))[::6]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(opened_box, hands))
    assert together == [opened_box(dice) for dice in hands]
    assert len(set(together)) == len(hands)
