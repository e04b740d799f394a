"""/stats and /top."""

from collections.abc import Iterator, Mapping, Sequence

from tgbot.coach.progress import Progress
from tgbot.records import reads
from tgbot.records.career import Career
from tgbot.records.ranking import GAMES_TO_RANK, Standing
from tgbot.screens.names import inert
from tgbot.screens.night import nights_won
from tgbot.screens.progress import ACHIEVEMENTS, progress, still_to_earn
from tgbot.screens.scene import Numbers, People, names_of
from tgbot.screens.screen import MAX_TEXT, Screen, visible_length
from tgbot.screens.words import Html, Words, folded, lines, paragraphs

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PROVISIONAL = "🌱"


def _names(words: Words, people: People, numbers: Numbers | None) -> dict[int, str]:
    ids = sorted(people)
    names = names_of(words, ids, people, numbers)
    return {
        person: inert(name, words.right_to_left) for person, name in zip(ids, names, strict=True)
    }


def stats(
    words: Words,
    person: int,
    career: Career,
    apart: Career,
    people: People,
    *,
    rated: bool,
    numbers: Numbers | None = None,
    made: Progress | None = None,
    reader: reads.Reader | None = None,
) -> Screen:
    """`career` is of games among people; `apart`, of games with computers.

    `made` is the person's progress, which is for their own eyes.
    """
    names, parts = _names(words, people, numbers), []
    if career.totals.games:
        rating = words("stats-rating", points=str(career.rating.points)) if rated else None
        parts.append(lines(rating, *_figures(words, career, names)))
    if apart.totals.games:
        parts.append(lines(words("stats-computers"), *_figures(words, apart, names)))
    had: set[str] = {*career.achievements, *apart.achievements}
    if reader and reader.score.reads:
        right, made_reads = reader.score
        percent = round(100 * right / made_reads)
        parts.append(words("stats-reads", part=right, whole=made_reads, percent=percent))
        had |= reader.achievements
    if made and parts:
        parts.append(progress(words, made))
    if earned := [one for one in ACHIEVEMENTS if one in had]:
        badges = [
            f"🏅 {words.plain(f'achievement-{one}')}: {words.plain(f'earned-{one}')}"
            for one in earned
        ]
        count = words("stats-achievements", count=len(earned), all=len(ACHIEVEMENTS))
        parts.append(lines(count, folded(lines(*badges))))
    if parts:
        parts.append(lines(still_to_earn(words, earned)))
    heading = words("stats" if rated else "stats-everywhere", name=names[person])
    return Screen(lines(heading, paragraphs(*parts) or words("stats-none")), silent=True)


def _figures(words: Words, career: Career, names: Mapping[int, str]) -> Iterator[Html]:
    totals = career.totals
    yield words("stats-games", games=totals.games, titles=totals.titles)
    yield words("stats-streak", streak=career.streak, best=career.best_streak)
    for entry, part, whole in (
        ("stats-bluffs", totals.bluffs, totals.calls),
        ("stats-through", totals.bluffs_through, totals.bluffs),
        ("stats-challenges", totals.right_challenges, totals.challenges),
    ):
        if whole:
            yield words(entry, part=part, whole=whole, percent=round(100 * part / whole))
    if nemesis := totals.nemesis:
        yield words("stats-nemesis", name=names[nemesis.who], count=nemesis.strikes)


def top(
    words: Words,
    lists: Mapping[str, Sequence[Standing]],
    people: People,
    numbers: Numbers | None = None,
    nights: Mapping[int, int] | None = None,
    readers: Sequence[reads.Standing] = (),
) -> Screen:
    """Each list, best first, under the catalogue entry that heads it; and who has won `nights`."""
    names = _names(words, people, numbers)

    def line(place: int | None, person: int, career: Career) -> Html:
        return words(
            "top-line",
            place=_MEDALS.get(place, f"{place}.") if place else _PROVISIONAL,
            name=names[person],
            points=str(career.rating.points),
            titles=career.totals.titles,
            games=career.totals.games,
        )

    parts = [
        lines(words(heading), *(line(*standing) for standing in ranked))
        for heading, ranked in lists.items()
        if ranked
    ]
    if any(standing.place is None for ranked in lists.values() for standing in ranked):
        parts.append(words("top-provisional", mark=_PROVISIONAL, games=str(GAMES_TO_RANK)))
    parts.append(nights_won(words, nights or {}, names))
    if readers:
        parts.append(lines(words("top-readers"), *(_reader(words, one, names) for one in readers)))
    text = paragraphs(*parts) or words("top-none")
    if visible_length(words.directed(text)) > MAX_TEXT:  # only with the very longest names
        depth = max(map(len, lists.values())) - 1
        shorter = {heading: ranked[:depth] for heading, ranked in lists.items()}
        return top(words, shorter, people, numbers, nights, readers)
    return Screen(text, silent=True)


def _reader(words: Words, standing: reads.Standing, names: Mapping[int, str]) -> Html:
    place, person, (right, made) = standing
    medal = _MEDALS.get(place, f"{place}.")
    return words("top-reader", place=medal, name=names[person], part=right, whole=made)
