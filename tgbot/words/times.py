"""Days, times of day and time zones, as people type them and as the bot says them back.

The names of days, months, cities and countries are Babel's. The other words are the catalogues'.
Nothing is guessed: every word must be known, and together they must have one meaning.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import format_skeleton

from tgbot.game.refusals import Refusal, Refused
from tgbot.words.catalogue import LANGUAGES, words_in

MAX_TYPED = 100
EVENING = 17

_MEANINGS = {
    "typed-today": ("days", 0),
    "typed-tomorrow": ("days", 1),
    "typed-day-after": ("days", 2),
    "typed-next": ("next", 0),
    "typed-every": ("every", 0),
    "typed-at": ("at", 0),
    "typed-hours": ("hours", 0),
    "typed-morning": ("half", 0),
    "typed-afternoon": ("half", 12),
    "typed-evening": ("half", EVENING),
    "typed-filler": ("filler", 0),
}
"""What the words of each entry give. A part of the day gives the hour at which it begins."""
_MARKS = {"at": "@", "hours": "H", "half": "P", "month": "M", "weekday": "W"}
"""What stands for a word in the patterns below. The text itself has no capitals by then."""
_TIME = re.compile(
    r"(?<![\d:./-])(?P<before>@ *|P *(?=\d\d?$))?(?P<hour>\d\d?)"
    r"(?:(?::|H|\.(?!0[1-9]|1[0-2]))(?P<minute>\d\d)(?::00)?)?"  # 15.01 is a date
    r"(?![\d:/-]|\.\d)(?P<after> *[HP])?"
)
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?P<day>\d\d?)[-/.](?P<month>\d\d?)(?:[-/.](?P<year>\d{4}|\d\d)?)?",
    r"(?P<day>\d\d?)[-. ]*M(?:[- ]+(?P<year>\d{4}))?",
    r"M[- ]*(?P<day>\d\d?)(?: +(?P<year>\d{4}))?",
)
_MONTH_FIRST = r"(?P<month>\d\d?)[-/](?P<day>\d\d?)(?:[-/](?P<year>\d{4}|\d\d))?"
_SAME_LETTERS = str.maketrans("يىكة’٫\u200c,،_", "ییکه'.    ")

Said = dict[str, set[int]]
"""What a text's words give, by kind."""


class Typed(NamedTuple):
    time: datetime
    weekly: bool


def _folded(text: str) -> str:
    """Return text without capitals, accents or hidden marks, and with ASCII digits."""
    letters = unicodedata.normalize("NFKD", text.casefold()).casefold().translate(_SAME_LETTERS)
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf", "So"))
    plain = "".join(str(unicodedata.decimal(c, c)) for c in kept)
    return " ".join(word for word in plain.split() if word not in "-–—").strip(".!?؟\"'«»“” ")


@cache
def _vocabulary(language: str) -> tuple[dict[str, Said], re.Pattern[str]]:
    """Return what each of a language's words gives, and a pattern that finds them."""
    locale, words = Locale.parse(language), words_in(language)
    known: dict[str, Said] = {}
    for entry, (kind, value) in _MEANINGS.items():
        for word in words.plain(entry).split(","):
            known.setdefault(_folded(word), {})[kind] = {value}
    for kind, names in (("month", locale.months), ("weekday", locale.days)):
        for form in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                known |= {_folded(name): {kind: {n}} for n, name in names[form][width].items()}
    for number, others in enumerate(words.plain("typed-weekdays").split(";")):
        known |= {_folded(name): {"weekday": {number}} for name in others.split(",")}
    known = {"am": {"half": {0}}, "pm": {"half": {12}}} | known
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return known, re.compile(rf"(?<![^\W\d])({longest_first})(?![^\W\d])\.?")


def read_time(text: str, now: datetime, preferred: Collection[str]) -> Typed:
    """Return the time that a text names in `now`'s zone, or refuse with the cause.

    It may be in any language, but a meaning in a `preferred` one comes first.

    >>> now = datetime(2026, 12, 31, 12, tzinfo=ZoneInfo("Europe/Berlin"))
    >>> str(read_time("fri 8pm", now, ["en"]).time)
    '2027-01-01 20:00:00+01:00'
    """
    if len(text) > MAX_TYPED:
        raise Refused(Refusal.TIME_UNREADABLE)
    text = _folded(text)
    for languages in (preferred, LANGUAGES):
        if found := {one for language in languages for one in _readings(text, language, now)}:
            break
    else:
        raise Refused(Refusal.TIME_UNREADABLE)
    if len(found) > 1:
        raise Refused(Refusal.TIME_WHICH_DAY)
    (typed,) = found
    if isinstance(typed, Refusal):
        raise Refused(typed)
    if typed.time.timestamp() <= now.timestamp():
        raise Refused(Refusal.TIME_PAST)
    if typed.time.utcoffset() != typed.time.replace(fold=1).utcoffset():
        raise Refused(Refusal.TIME_CLOCKS_CHANGE)
    return typed


def _readings(text: str, language: str, now: datetime) -> Iterator[Typed | Refusal]:
    """Yield all that a text may mean in one language, or what is wrong with it."""
    known, pattern = _vocabulary(language)
    said: Said = defaultdict(set)

    def mark(word: re.Match[str]) -> str:
        for kind, values in known[word[1]].items():
            said[kind] |= values
        return next((_MARKS[kind] for kind in known[word[1]] if kind in _MARKS), " ")

    text = pattern.sub(mark, text).strip()
    times = [t for t in _TIME.finditer(text) if t["before"] or t["minute"] or t["after"]]
    if not times and re.fullmatch(r"[\d@HPMW./ -]*", text):
        yield Refusal.TIME_NO_HOUR
    if times and EVENING in said["half"] and re.search("P *W", text):
        yield Refusal.TIME_WHICH_DAY  # "malam Jumat" and "شب جمعه" are Thursday's evening
    for found in times:
        rest = re.sub("[@HPW]", " ", f"{text[: found.start()]} {text[found.end() :]}").strip()
        try:
            for days in _dates(rest, said, language, now.date()):
                at = _time_of_day(found["hour"], found["minute"], said["half"])
                for day in _days(days, said, now, at):
                    yield Typed(datetime.combine(day, at, now.tzinfo), bool(said["every"]))
        except Refused as refused:
            yield refused.refusal


def _time_of_day(hours: str, minutes: str | None, halves: set[int]) -> time:
    """Return a time by the 24-hour clock. One that may be by the 12-hour clock needs its half."""
    hour, minute = int(hours), int(minutes or 0)
    if hour > 23 or minute > 59:
        raise Refused(Refusal.TIME_NO_SUCH)
    if not halves:
        if 0 < hour <= 12 and (len(hours) == 1 or not minutes):
            raise Refused(Refusal.TIME_WHICH_HALF)
        return time(hour, minute)
    if halves == {0} and hour < 12:
        return time(hour, minute)
    if min(halves) and hour and (hour := hour % 12 + 12) >= max(halves):
        return time(hour, minute)
    raise Refused(Refusal.TIME_WHICH_HALF)


def _dates(text: str, said: Said, language: str, today: date) -> Iterator[set[date]]:
    """Yield each date that this text may be, with any that words give. It may be empty."""
    named = {today + timedelta(days) for days in said["days"]}
    if not text:
        yield named
    order = Locale.parse(language).date_formats["short"].pattern
    patterns = (*_DATES, _MONTH_FIRST) if order.index("M") < order.index("d") else _DATES
    matches = [found.groupdict() for one in patterns if (found := re.fullmatch(one, text))]
    dates = {day for parts in matches if (day := _date(parts, said["month"], today))}
    if matches and not dates:
        raise Refused(Refusal.TIME_NO_SUCH)
    yield from (named | {day} for day in dates)


def _date(parts: dict[str, str], months: set[int], today: date) -> date | None:
    """Return the date that has these parts, if there is one. With no year, it is the nearest."""
    month, dates = int(parts.get("month") or min(months)), []
    year = parts["year"] and int(parts["year"].rjust(3, "0").rjust(4, "2"))
    for one in [year] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            dates.append(date(one, month, int(parts["day"])))
    return min(dates, key=lambda day: abs(day - today), default=None)


def _days(named: set[date], said: Said, now: datetime, at: time) -> set[date]:
    """Return the days that are meant. "Next Friday" is two, while this week's is still to come."""
    today, weekdays = now.date(), said["weekday"] | {day.weekday() for day in named}
    if len(named) > 1 or len(weekdays) > 1 or (not weekdays and (said["every"] or said["next"])):
        raise Refused(Refusal.TIME_WHICH_DAY)
    if named or not weekdays:
        return named or {today}
    this_week = today + timedelta(min(weekdays) - today.weekday())
    next_week = this_week + timedelta(7)
    if said["next"]:
        return {next_week, this_week} if this_week > today else {next_week}
    return {this_week if (this_week, at) > (today, now.time()) else next_week}


@cache
def _places() -> dict[str, list[str]]:
    """Return the zones of each city, country and full name, in every language."""
    zones = {z for z in available_timezones() if "/" in z and not z.startswith("Etc/")}
    places = defaultdict(list, {"utc": ["UTC"], "etc/utc": ["UTC"]})
    for zone in sorted(zones):
        for name in {zone, _city(zone), *(_city(zone, language) for language in LANGUAGES)}:
            places[_folded(name).replace("-", " ")].append(zone)
    for language in LANGUAGES:
        for country, name in Locale.parse(language).territories.items():
            theirs = get_global("territory_zones").get(country, ())
            places[_folded(name).replace("-", " ")] += [zone for zone in theirs if zone in zones]
    return dict(places)


def read_zone(text: str, year: int) -> str:
    """Return the zone of a city, a country or a full name, or refuse with the cause.

    An abbreviation or an offset is refused, since it says nothing of summer time.

    >>> read_zone("new york", 2027), read_zone("Москва", 2027)
    ('America/New_York', 'Europe/Moscow')
    """
    if not (zones := _places().get(_folded(text[:MAX_TYPED]).replace("-", " "))):
        raise Refused(Refusal.ZONE_UNKNOWN)
    months = [datetime(year, month, 15) for month in range(1, 13)]
    if len({tuple(map(ZoneInfo(zone).utcoffset, months)) for zone in zones}) > 1:
        raise Refused(Refusal.ZONE_SEVERAL)
    return zones[0]


def _city(zone: str, language: str | None = None) -> str:
    known = Locale.parse(language).time_zones if language else {}
    names = known.get(zone) or known.get(get_global("zone_aliases").get(zone)) or {}
    return str(names.get("city") or zone.rpartition("/")[2].replace("_", " "))


def in_words(moment: datetime, language: str) -> dict[str, str]:
    """Return a local time's parts, for an entry of the catalogue.

    >>> in_words(datetime(2027, 1, 8, 20, tzinfo=ZoneInfo("Europe/Berlin")), "en")
    {'weekday': 'Friday', 'date': 'January 8', 'time': '20:00', 'zone': 'Berlin'}
    """
    return {
        "weekday": Locale.parse(language).days["stand-alone"]["wide"][moment.weekday()],
        "date": format_skeleton("MMMMd", moment, locale=language),
        "time": f"{moment:%H:%M}",
        "zone": _city(str(moment.tzinfo), language),
    }
