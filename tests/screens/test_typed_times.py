"""A typed time is what was meant, or a message that names the cause. It is never another time."""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from tgbot.game.refusals import Refusal, Refused
from tgbot.words.catalogue import LANGUAGES, words_in
from tgbot.words.times import read_time, read_zone

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 1, 5, 18, 7, tzinfo=BERLIN)  # a Tuesday

FRIDAY_AT_EIGHT = {
    "en": "friday 20:00|fri 8pm|Fri. 8 P.M.|on Friday at 8 pm|8pm friday|friday night at 8"
    "|8 Jan 20:00|Jan 8th, 8pm|January 8 2027 20:00|2027-01-08 20:00|2027-01-08T20:00:00"
    "|Friday 8 January - 20:00|this friday 20.00 🎲|friday @ 20|8.1. 20:00",
    "de": "Freitag 20 Uhr|am Freitag um 20:00|Fr 20.00|8. Januar 20 Uhr|08.01.2027 20:00"
    "|08.01. 20.00|Freitag abend um 8|8/1 20:00",
    "es": "viernes 20h|el viernes a las 20|viernes a las 8 de la noche|8 de enero 20:00"
    "|vie 8 p. m.",
    "pt": "sexta 20h|sexta-feira às 20h00|na sexta as 8 da noite|8 de janeiro 20:00|08/01 20h",
    "ru": "пятница 20:00|в пятницу в 20|пт 20.00|8 января в 8 вечера|ПЯТНИЦА 20 часов",
    "id": "jumat 20.00|hari Jum'at jam 8 malam|8 Januari pukul 20.00",
    "ar": "الجمعة 20:00|يوم الجمعة الساعة ٨ مساءً|٨ يناير ٢٠:٠٠|الجمعه 8 م",
    "fa": "جمعه ۲۰:۰۰|جمعه ساعت ۸ شب|۸ ژانویه ساعت ۲۰|\u200fجمعه 20:00",
}
OTHERS = [
    ("en", "tomorrow 19.30", "01-06 19:30"),
    ("en", "tonight 8", "01-05 20:00"),
    ("en", "20:00", "01-05 20:00"),
    ("en", "tuesday 20:00", "01-05 20:00"),
    ("en", "tuesday 18:00", "01-12 18:00"),
    ("en", "next tuesday 20:00", "01-12 20:00"),
    ("en", "next monday 20:00", "01-11 20:00"),
    ("en", "sat 12pm", "01-09 12:00"),
    ("en", "sat 9am", "01-09 09:00"),
    ("en", "sat 09:30", "01-09 09:30"),
    ("en", "1/15 7:30pm", "01-15 19:30"),
    ("en", "15/1 7:30pm", "01-15 19:30"),
    ("en", "пятница 20:00", "01-08 20:00"),
    ("de", "übermorgen 19:30", "01-07 19:30"),
    ("de", "15.01 19.30", "01-15 19:30"),
    ("es", "mañana a las 9 de la mañana", "01-06 09:00"),
    ("es", "mar 20:00", "01-05 20:00"),
    ("es", "2 mar 20:00", "03-02 20:00"),
    ("pt", "amanhã 19h30", "01-06 19:30"),
    ("ru", "послезавтра в 19:30", "01-07 19:30"),
    ("id", "besok jam 4 sore", "01-06 16:00"),
    ("ar", "غدا 19:30", "01-06 19:30"),
    ("fa", "پنج‌شنبه ۱۹:۳۰", "01-07 19:30"),
    ("fa", "يكشنبه ۱۹:۳۰", "01-10 19:30"),
    ("fa", "سه شنبه ۱۹:۳۰", "01-05 19:30"),
]
REFUSED = {
    Refusal.TIME_NO_HOUR: "friday|tomorrow|8 Jan|friday 20|friday 8-10pm|15.01|2027-01-08",
    Refusal.TIME_WHICH_HALF: "friday at 8|friday 7:30|friday 12am|tonight at 1|fri 20:00 am",
    Refusal.TIME_WHICH_DAY: "8/1 20:00|next friday 20:00|thursday 8 Jan 20:00|fri sat 20:00"
    "|today tomorrow 20:00|every 20:00|malam jumat jam 8|شب جمعه ساعت ۸",
    Refusal.TIME_NO_SUCH: "30 Feb 20:00|friday 25:00|friday 20:61|2027-13-01 20:00",
    Refusal.TIME_PAST: "today 18:00|17:00|28 Dec 20:00|2026-01-08 20:00",
    Refusal.TIME_CLOCKS_CHANGE: "2027-03-28 02:30|2027-10-31 02:30",
    Refusal.TIME_UNREADABLE: "soon|in 2 hours|friday 20:00 UTC|friday 20:00 21:00|not friday 20:00"
    "|в 11 дня|half past 8 pm|۱۸ دی ۲۰:۰۰|<b>20:00</b>|friday 20:00" + " on" * 50,
}


def read(text, language, now=NOW):
    try:
        return read_time(text, now, [language]).time
    except Refused as refused:
        return refused.refusal


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_time_is_read_as_people_write_it(language):
    meant = dict.fromkeys(FRIDAY_AT_EIGHT[language].split("|"), "01-08 20:00")
    meant |= {text: time for its, text, time in OTHERS if its == language}
    times = {text: datetime.fromisoformat(f"2027-{at}+01:00") for text, at in meant.items()}
    assert {text: read(text, language) for text in meant} == times


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_ambiguous_past_or_unreadable_names_its_cause(cause):
    texts = REFUSED[cause].split("|")
    assert {text: read(text, "en") for text in texts} == dict.fromkeys(texts, cause)


def test_only_a_word_for_every_makes_it_weekly():
    texts = ("every friday 20:00", "каждую пятницу в 20:00", "friday 20:00")
    assert [read_time(text, NOW, ["en"]).weekly for text in texts] == [True, True, False]


def ways_to_write(meant, now, language, chance):
    """Return a day and a time of day, each in one of the ways that people write them."""

    def word(entry):
        return words_in(language).plain(entry).split(",")[0]

    days = [format_date(meant, f, language) for f in ("d MMMM", "d MMM", "y-MM-dd", "dd.MM.y")]
    days += [format_date(meant, f, language) for f in ("EEEE d MMMM", "d/M", "dd.MM", "short")]
    ahead = (meant.date() - now.date()).days
    if ahead < 7:
        days += [format_date(meant, form, language) for form in ("EEEE", "EEE")] * 3
    if ahead < 3:
        days += [word(("typed-today", "typed-tomorrow", "typed-day-after")[ahead])] * 3
    hour, minute, twelve = meant.hour, f"{meant:%M}", meant.hour % 12 or 12
    half = word("typed-morning" if hour < 12 else "typed-afternoon")
    times = [f"{meant:%H:%M}", f"{hour}:{minute}", f"{hour}.{minute}", f"{twelve}:{minute} {half}"]
    if not meant.minute:
        times += [f"{twelve}{meant:%p}", f"{word('typed-at')} {hour}", f"{twelve} {half}"]
    return chance.choice(days), chance.choice(times)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_time_is_what_was_meant_or_a_message(language):
    chance, understood = Random(language), 0
    for _ in range(500):
        zone = ZoneInfo(chance.choice(("Europe/Berlin", "Australia/Sydney", "Asia/Kathmandu")))
        now = datetime(2027, 1, 1, tzinfo=zone) + timedelta(minutes=chance.randrange(525_600))
        later = timedelta(hours=chance.randrange(1, chance.choice((72, 168, 1440))))
        meant = (now + later).replace(minute=chance.choice((0, 0, 5, 10, 15, 30, 45)))
        text = " ".join(chance.sample(ways_to_write(meant, now, language, chance), 2))
        got = read(text, language, now)
        assert isinstance(got, Refusal) or got == meant, (text, now)
        understood += got == meant
    assert understood > 300


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_jumble_of_known_words_is_a_time_ahead_or_a_message(language):
    chance = Random(language)
    parts = f"{FRIDAY_AT_EIGHT[language]} 0 99 0000 29.02 . / : - ² M @".replace("|", " ").split()
    for _ in range(500):
        text = chance.choice((" ", " ", "")).join(chance.choices(parts, k=chance.randint(1, 4)))
        got = read(text, language)
        assert isinstance(got, Refusal) or got > NOW, text


def test_a_zone_is_named_by_its_city_or_country_in_any_language():
    names = {
        "Europe/Berlin": "Berlin|europe/berlin|Берлин|Deutschland|Berlín",
        "America/New_York": "new york|New_York|Nueva York",
        "America/Sao_Paulo": "São Paulo|sao paulo",
        "Asia/Tehran": "Tehran|تهران|ایران|Teheran",
        "Asia/Kathmandu": "Kathmandu|Nepal",
        "Africa/Cairo": "القاهرة|Egypt",
        "Asia/Kolkata": "India",
        "UTC": "utc",
    }
    for zone, texts in names.items():
        assert {read_zone(text, 2027) for text in texts.split("|")} == {zone}


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        (Refusal.ZONE_UNKNOWN, "Atlantis|EST|UTC+3|Etc/GMT+3|../../zone.tab|Europe|Bouvet Island"),
        (Refusal.ZONE_SEVERAL, "United States|Россия|Brasil|Indonesia"),
    ],
)
def test_a_zone_is_never_guessed(cause, texts):
    for text in texts.split("|"):
        with pytest.raises(Refused, match=cause):
            read_zone(text, 2027)
