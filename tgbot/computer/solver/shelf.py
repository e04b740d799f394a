"""Every book that the strongest character needs, written with a progress bar."""

from functools import partial
from itertools import product
from pathlib import Path

from rich.progress import Progress

from tgbot.computer.books import MOST_SEATS_TRAINED, title_of
from tgbot.computer.solver.duel import solve
from tgbot.computer.solver.lines import write_book
from tgbot.computer.solver.selfplay import train
from tgbot.game.rules import MIN_SEATS, HouseRules

DUEL_STEPS, DUEL_PARTS = 400, 1000
RANKS_STEPS, RANKS_PARTS = 1000, 100
FACES_STEPS, FACES_PARTS = 200, 10


def fill_shelf(folder: Path, *, ranks_only: bool = False) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    details = (False,) if ranks_only else (False, True)
    sizes = range(MIN_SEATS, MOST_SEATS_TRAINED + 1)
    tables = [
        (HouseRules(faces=faces, exact=exact), seats)
        for faces, exact, seats in product(details, (True, False), sizes)
    ]
    with Progress() as progress:
        bars = [progress.add_task(title_of(*table), total=1, start=False) for table in tables]
        for (rules, seats), bar in zip(tables, bars, strict=True):
            progress.start_task(bar)
            path, stepped = folder / title_of(rules, seats), partial(progress.advance, bar)
            if rules.faces:
                write_book(path, train(rules, seats, FACES_STEPS, stepped), FACES_PARTS)
            elif seats > MIN_SEATS:
                write_book(path, train(rules, seats, RANKS_STEPS, stepped), RANKS_PARTS)
            else:
                pages, value = solve(rules, DUEL_STEPS, stepped)
                write_book(path, pages, DUEL_PARTS)
                progress.print(f"{path.name}: the opener wins {value:.4%} of rounds")
            progress.update(bar, completed=1)
    progress.print(f"Wrote {len(tables)} books to {folder}", markup=False, highlight=False)
