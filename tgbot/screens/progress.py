"""The parts of /stats that look ahead: how a person is coming on, and what is left to earn."""

from collections.abc import Collection, Iterator

from tgbot.coach.progress import MAX_GAMES_SCORED, Progress, Trend
from tgbot.game.lobby import Character
from tgbot.records.achievements import Achievement
from tgbot.records.reads import ReadingAchievement
from tgbot.screens.review import habit_lines
from tgbot.screens.words import Html, Words, folded, lines, paragraphs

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
