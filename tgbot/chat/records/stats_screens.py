"""A person's statistics and progress, and a group's ranking."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from tgbot.chat.records.coach_screens import habit_lines
from tgbot.coach.progress import MAX_GAMES_SCORED, Progress, Trend
from tgbot.game.lobby import Character
from tgbot.outbox.screen import MAX_TEXT, Screen, visible_length
from tgbot.records import reads
from tgbot.records.achievements import Achievement
from tgbot.records.career import Career
from tgbot.records.ranking import GAMES_TO_RANK, Standing
from tgbot.records.reads import ReadingAchievement
from tgbot.words.catalogue import Html, Words, folded, lines, paragraphs
from tgbot.words.names import inert, shorten
from tgbot.words.scene import Numbers, People, names_of

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PROVISIONAL = "🌱"


class Games(NamedTuple):
    """A career, and the name of its nemesis."""

    career: Career
    nemesis: str


def names_by_person(words: Words, people: People, numbers: Numbers | None) -> dict[int, str]:
    ids = sorted(people)
    names = names_of(words, ids, people, numbers)
    return {
        person: inert(name, words.right_to_left) for person, name in zip(ids, names, strict=True)
    }


def of_group(words: Words, name: str, title: str) -> str:
    """Return a name with its group's title, for a reader who is elsewhere."""
    title = shorten(title) or words.plain("nameless-group")
    return f"{name} ({inert(title, words.right_to_left)})"


def stats(
    words: Words,
    name: str,
    among_people: Games,
    with_computers: Games,
    *,
    rated: bool,
    made: Progress | None = None,
    reader: reads.Reader | None = None,
) -> Screen:
    """Return one person's statistics. `made` is their progress, which is for their own eyes."""
    career, apart, parts = among_people.career, with_computers.career, []
    if career.totals.games:
        rating = words("stats-rating", points=str(career.rating.points)) if rated else None
        parts.append(lines(rating, *_figures(words, *among_people)))
    if apart.totals.games:
        parts.append(lines(words("stats-computers"), *_figures(words, *with_computers)))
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
    heading = words("stats" if rated else "stats-everywhere", name=name)
    return Screen(lines(heading, paragraphs(*parts) or words("stats-none")), silent=True)


def _figures(words: Words, career: Career, nemesis: str) -> Iterator[Html]:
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
    if totals.nemesis:
        yield words("stats-nemesis", name=nemesis, count=totals.nemesis.strikes)


def top(
    words: Words,
    lists: Mapping[str, Sequence[Standing]],
    people: People,
    numbers: Numbers | None = None,
    nights: Mapping[int, int] | None = None,
    readers: Sequence[reads.Standing] = (),
    season: Mapping[int, int] | None = None,
) -> Screen:
    """Each list, best first, under the catalogue entry that heads it.

    `nights` has how many each person has won, and `season` their points.
    """
    names = names_by_person(words, people, numbers)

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
    parts.insert(0, _by_count(words("top-season"), "⭐", season or {}, names))
    parts.append(_by_count(words("top-nights"), "🌙", nights or {}, names))
    if readers:
        parts.append(lines(words("top-readers"), *(_reader(words, one, names) for one in readers)))
    text = paragraphs(*parts) or words("top-none")
    if visible_length(words.directed(text)) > MAX_TEXT:  # only with the very longest names
        depth = max(map(len, lists.values())) - 1
        shorter = {heading: ranked[:depth] for heading, ranked in lists.items()}
        return top(words, shorter, people, numbers, nights, readers, season)
    return Screen(text, silent=True)


def _by_count(
    heading: Html, mark: str, counts: Mapping[int, int], names: Mapping[int, str]
) -> Html:
    """Return a list for /top, from counts that are most first. It is empty if they are."""
    rows = []
    for person, count in counts.items():
        place = 1 + sum(other > count for other in counts.values())
        rows.append(f"{_MEDALS.get(place, f'{place}.')} {names[person]}: {mark} {count}")
    return lines(heading, *rows) if rows else Html()


def _reader(words: Words, standing: reads.Standing, names: Mapping[int, str]) -> Html:
    place, person, (right, made) = standing
    medal = _MEDALS.get(place, f"{place}.")
    return words("top-reader", place=medal, name=names[person], part=right, whole=made)


ACHIEVEMENTS = (*Achievement, *ReadingAchievement)
_MUCH_THE_SAME = 0.005


def progress(words: Words, made: Progress) -> Html:
    """Empty for someone who has played neither a computer nor one against one."""
    scores = [
        words("progress-score", name=_name(words, character), **score._asdict())
        for character, score in made.scores.items()
    ]
    capped = made.games >= MAX_GAMES_SCORED
    note = words("progress-capped", number=MAX_GAMES_SCORED) if capped else None
    lately = [*_trend(words, made.trend), *habit_lines(words, made.habits)]
    return paragraphs(
        lines(words("progress-scores"), *scores, note) if scores else None,
        lines(words("progress"), *lately) if lately else None,
    )


def still_to_earn(words: Words, earned: Collection[str]) -> Html | None:
    say = words.plain
    left = [
        f"• {say(f'achievement-{one}')}: {say(f'earned-{one}')}"
        for one in ACHIEVEMENTS
        if one not in earned
    ]
    return lines(words("stats-to-earn", number=len(left)), folded(lines(*left))) if left else None


def _trend(words: Words, trend: Trend | None) -> Iterator[Html]:
    def cost(share: float) -> str:
        return words.plain("in-100", number=f"{100 * share:.1f}")

    if trend is None:
        return
    yield words("progress-cost", name=_name(words, Character.SOLVED), chance=cost(trend.latest))
    if trend.earlier is None:
        return
    if abs(trend.latest - trend.earlier) < _MUCH_THE_SAME:
        yield words("progress-steady")
    else:
        entry = "progress-shrinking" if trend.latest < trend.earlier else "progress-growing"
        yield words(entry, chance=cost(trend.earlier))


def _name(words: Words, character: Character) -> str:
    return words.plain(f"character-{character}")
