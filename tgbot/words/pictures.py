"""The opened box and its lid, as JPEG. They have no words, so one serves every language.

Each fills its frame, so it looks the same on any chat theme. What is cached is never drawn on
again, which makes both safe to call from any thread.
"""

from functools import cache
from io import BytesIO
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from PIL.ImageFont import load_default

from tgbot.game.dice import Dice, Face
from tgbot.game.hands import LID_HANDS, Rank, hand_of

_WOOD, _DARK_WOOD, _BRASS = "#8a4a26", "#42200f", "#e3b456"
_FELT, _DARK_FELT = "#1f7a55", "#0a3526"
_LINING, _DARK_LINING = "#8c1f24", "#3d0b10"
_SMOOTHING = 2

_BOX = (800, 400)
_DIE, _MARGIN = 122, 16
_PLACES = ((126, 252, 5), (263, 242, -4), (400, 254, 2), (537, 243, -5), (674, 251, 3))
"""The middle of each slot, and how many degrees askew its die lies."""

_LID = (640, 940)
_LID_DIE, _LID_ROW, _LID_COLUMN = 82, 96, 92


def opened_box(dice: Dice) -> bytes:
    """The five dice, from left to right, lying in the box with its lid thrown back."""
    picture = _empty_box().copy()
    for face, (x, y, tilt) in zip(dice, _PLACES, strict=True):
        die = _lying(face, tilt)
        picture.paste(die, (x - die.width // 2, y - die.height // 2), die)
    return _jpeg(picture)


@cache
def box_lid() -> bytes:
    """Nine numbered hands, best first. Dice that do not count are faded."""
    picture = _panel(_LID, _LINING, _DARK_LINING)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(54)
    dice = {face: draw_die(face, _LID_DIE) for face in Face}
    for row, example in enumerate(LID_HANDS):
        top = 45 + row * _LID_ROW
        pen.text((82, top + _LID_DIE / 2), str(row + 1), _BRASS, font, "mm", stroke_width=1)
        for slot, face in enumerate(example):
            mask = dice[face].getchannel("A")
            if not _counts(face, example):
                mask = mask.point(lambda alpha: alpha * 11 // 20)
            picture.paste(dice[face], (136 + slot * _LID_COLUMN, top), mask)
    return _jpeg(picture)


def _counts(face: Face, dice: Dice) -> bool:
    hand = hand_of(dice)
    return face in hand.faces or hand.rank in (Rank.LOW_STRAIGHT, Rank.HIGH_STRAIGHT)


@cache
def _empty_box() -> Image.Image:
    width, height = _BOX
    box = Image.new("RGB", _BOX, "#1d120d")
    box.paste(_panel((width, height - 96), _FELT, _DARK_FELT), (0, 96))
    # The lid leans away, so only its lower part shows, narrowing toward the hinges.
    lid = _panel((width, 300), _LINING, _DARK_LINING)
    corners = (0, 170, -24, 300, width + 24, 300, width, 170)
    lid = lid.transform((width, 130), Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)
    box.paste(lid.resize((width, 92), Image.Resampling.LANCZOS))
    pen = ImageDraw.Draw(box)
    for x in 170, width - 170:
        pen.rounded_rectangle((x - 42, 80, x + 42, 108), 4, _BRASS, _DARK_WOOD)
        pen.line((x - 42, 94, x + 42, 94), _WOOD, 3)
    return box


def _panel(size: tuple[int, int], middle: str, edge: str) -> Image.Image:
    """Cloth, lit from the middle, in a wooden frame with a brass inlay."""
    width, height = (length * _SMOOTHING for length in size)
    panel = ImageOps.colorize(Image.linear_gradient("L"), _WOOD, _DARK_WOOD).resize(size)
    cloth = ImageOps.colorize(Image.radial_gradient("L"), middle, edge).resize(size)
    for fill, inset in (_BRASS, 20), (cloth, 23):
        mask, gap = Image.new("L", (width, height)), inset * _SMOOTHING
        ImageDraw.Draw(mask).rounded_rectangle((gap, gap, width - gap, height - gap), 80 - gap, 255)
        panel.paste(fill, (0, 0), mask.reduce(_SMOOTHING))
    return panel


@cache
def _lying(face: Face, tilt: int) -> Image.Image:
    """A die askew, with its shadow."""
    die = ImageOps.expand(draw_die(face, _DIE * _SMOOTHING), _MARGIN * _SMOOTHING)
    die = die.rotate(tilt, Image.Resampling.BICUBIC).reduce(_SMOOTHING)
    shadow = Image.new("RGBA", die.size)
    shadow.paste((0, 0, 0, 170), (2, 6), die)
    return Image.alpha_composite(shadow.filter(ImageFilter.BoxBlur(4)), die)


def _jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()


_SIDE = 400  # drawn this big and then shrunk, which smooths the edges
_IVORY, _RIM, _GOLD = "#fffcf2", "#d6ccb2", "#d99a1c"
_BLACK, _RED, _BLUE, _GREEN = "#1b1b22", "#c8202b", "#1850b8", "#12793c"
_INKS = {Face.KING: _RED, Face.QUEEN: _BLUE, Face.JACK: _GREEN}
_NINE_PIPS = [(x, y) for x in (100, 200, 300) for y in (92, 194, 296)]
_TEN_PIPS = [(x, y) for x in (96, 304) for y in (98, 194, 290)]
_TEN_PIPS += [(200, y) for y in (68, 152, 236, 320)]
# The upper edge of each court's headgear, from left to right.
_CROWNS = {
    Face.KING: [(120, 50), (164, 82), (200, 36), (236, 82), (280, 50)],
    Face.QUEEN: [(122, 70), (152, 90), (160, 54), (184, 84), (200, 42)],
    Face.JACK: [(122, 92), (160, 80), (200, 48), (240, 80), (278, 92)],
}
_CROWNS[Face.QUEEN] += [(_SIDE - x, y) for x, y in reversed(_CROWNS[Face.QUEEN])]


def draw_die(face: Face, side: int) -> Image.Image:
    """A die `side` pixels square, with clear corners."""
    die = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(die)
    pen.rounded_rectangle((0, 0, 399, 399), 72, _RIM)
    pen.rounded_rectangle((8, 4, 391, 381), 66, _IVORY)
    match face:
        case Face.ACE:
            _spade(pen, 200, 190, 156)
            pen.text((200, 238), str(face), _IVORY, load_default(150), "ms", stroke_width=5)
        case Face.NINE:
            for x, y in _NINE_PIPS:
                _spade(pen, x, y, 43)
        case Face.TEN:
            for x, y in _TEN_PIPS:
                pen.polygon([(x, y - 39), (x + 35, y), (x, y + 39), (x - 35, y)], _RED)
        case _:
            _court(pen, face)
    return die.resize((side, side), Image.Resampling.LANCZOS)


def _court(pen: ImageDraw.ImageDraw, face: Face) -> None:
    pen.polygon([*_CROWNS[face], (266, 116), (134, 116)], _GOLD)
    font = load_default(250)
    left, _, right, _ = pen.textbbox((0, 0), str(face), font, anchor="ls")
    origin = (200 - (left + right) / 2, 322)
    pen.text(origin, str(face), _INKS[face], font, anchor="ls", stroke_width=11)


def _spade(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float) -> None:
    """The heart curve upside down, on a flared stem."""
    angles = [step * pi / 40 for step in range(80)]
    blade = [
        (0.88 * sin(t) ** 3, (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 17)
        for t in angles
    ]
    half_stem = [(0.04, 0.2), (0.07, 0.6), (0.17, 0.86), (0.34, 1)]
    stem = half_stem + [(-across, down) for across, down in reversed(half_stem)]
    for shape in blade, stem:
        pen.polygon([(x + across * radius, y + down * radius) for across, down in shape], _BLACK)
