"""One poker die, drawn from shapes and Pillow's own font."""

from math import cos, pi, sin

from PIL import Image, ImageDraw
from PIL.ImageFont import load_default

from tgbot.game.dice import Face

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
