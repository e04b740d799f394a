"""Every book that the strongest character needs, written with a progress bar."""

from functools import partial
from itertools import product
from pathlib import Path

from rich.progress import Progress

from tgbot.computer.books import MOST_SEATS_TRAINED, title_of
from tgbot.computer.solver.arrays import write_book
from tgbot.computer.solver.duel import solve
from tgbot.computer.solver.leaning import lean_safely
from tgbot.computer.solver.selfplay import train
from tgbot.game.rules import MIN_SEATS, OPENER_ROLLS, HouseRules

DUEL_STEPS, DUEL_PARTS = 400, 1000
LEANING_STEPS, LEANING_HALVINGS = 200, 6
RANKS_STEPS, RANKS_PARTS = 1000, 100
FACES_STEPS, FACES_PARTS = 200, 10


def fill_shelf(folder: Path, *, ranks_only: bool = False) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    details = (False,) if ranks_only else (False, True)
    sizes = range(MIN_SEATS, MOST_SEATS_TRAINED + 1)
    books = {
        title_of(rules, seats, leaning=leaning): (rules, seats, leaning)
        for rules in (HouseRules(faces=f, exact=e) for f, e in product(details, (True, False)))
        for seats, leaning in product(sizes, (False, True))
        if not leaning or (seats == MIN_SEATS and not rules.faces)
    }
    with Progress() as progress:
        bars = {title: progress.add_task(title, total=1, start=False) for title in books}
        for title, (rules, seats, leaning) in books.items():
            progress.start_task(bars[title])
            path, stepped = folder / title, partial(progress.advance, bars[title])
            if rules.faces:
                write_book(path, train(rules, seats, FACES_STEPS, stepped), FACES_PARTS)
            elif seats > MIN_SEATS:
                write_book(path, train(rules, seats, RANKS_STEPS, stepped), RANKS_PARTS)
            elif leaning:
                pages = lean_safely(rules, LEANING_STEPS, LEANING_HALVINGS, stepped)
                write_book(path, pages, DUEL_PARTS)
            else:
                pages, values = solve(rules, DUEL_STEPS, stepped)
                write_book(path, pages, DUEL_PARTS)
                progress.print(f"{title}: the opener wins {values[OPENER_ROLLS]:.4%} of rounds")
            progress.update(bars[title], completed=1)
    progress.print(f"Wrote {len(books)} books to {folder}", markup=False, highlight=False)
