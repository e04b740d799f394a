import re
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from tgbot.cli import app
from tgbot.computer.books import CHALLENGE, OPENING, SHELF, TAKE, look_up
from tgbot.computer.solver import shelf
from tgbot.computer.solver.arrays import Line, write_book
from tgbot.game.dice import read_dice
from tgbot.game.hands import Rank


def test_solving_finds_the_openers_value_and_writes_books_that_the_bot_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "DUEL_STEPS", 15)
    monkeypatch.setattr(shelf, "RANKS_STEPS", 15)
    monkeypatch.setattr(shelf, "LEANING_STEPS", 30)
    monkeypatch.setattr(shelf, "LEANING_HALVINGS", 0)
    result = CliRunner().invoke(app, ["solve", str(tmp_path), "--ranks-only"])
    values = [float(value) for value in re.findall(r"opener wins ([\d.]+)%", result.output)]
    assert values == pytest.approx([75.55, 75.55], abs=0.05)
    books = list(tmp_path.iterdir())
    assert {book.name for book in books} == {book.name for book in SHELF.glob("ranks-*")}
    for book in map(str, books):
        assert look_up(book, OPENING, ("doubt", int(Rank.FIVE_OF_A_KIND))) == {CHALLENGE: 1}
        assert look_up(book, OPENING, ("doubt", int(Rank.THREE_OF_A_KIND)))[TAKE] > 0.5


def test_a_book_reads_back_as_written_and_is_silent_elsewhere(tmp_path):
    path, dice = tmp_path / "book.zip", read_dice("9-9-A")
    write_book(path, {3: [Line(("call", dice, 12), np.array([0.25, 0, 0.75]), first=4)]}, parts=100)
    assert look_up(str(path), 3, ("call", dice, 12)) == {4: 0.25, 6: 0.75}
    assert look_up(str(path), 3, ("call", dice, 1)) == {}


def test_without_numpy_solving_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    result = CliRunner().invoke(app, ["solve", str(tmp_path)])
    assert result.exit_code == 1
    assert "pip install '.[solver]'" in result.output


def test_a_folder_that_cannot_be_made_is_named_before_any_work(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(app, ["solve", str(tmp_path / "file" / "books")])
    assert result.exit_code == 1
    assert "Cannot write books in" in result.output
