"""The settings of a group or a person, and the question before someone is forgotten."""

from collections.abc import Mapping

from tgbot.chat.buttons import Button, Wait, key
from tgbot.game.preferences import Preferences, Setting
from tgbot.outbox.screen import Key, Screen, in_rows, keyboard
from tgbot.words import phrases
from tgbot.words.catalogue import LANGUAGES, Html, Words, lines, words_in

MAIN_PAGE, LANGUAGE_PAGE, ERASE_PAGE = 0, 100, 101
"""A setting with more than two values has a page too, under its own number."""
EVERY_TOPIC, ALLOW_TOPIC, BAR_TOPIC = 0, 1, 2
FOLLOW_APP = 0


class TurnPage(Button, verb="page"):
    """Shows another page of the settings."""

    page: int


class Choose(Button, verb="set"):
    """Gives a setting, named by its number, a value."""

    setting: int
    value: int


class ChooseTopics(Button, verb="topic"):
    """Allows every topic, allows the topic of the tap, or bars it."""

    how: int


class ChooseLanguage(Button, verb="language"):
    """Sets the language that has this `language_number`, or follows the app."""

    number: int


class EraseRecords(Button, verb="erase"):
    """Erases the group's records."""


class Bar(Button, verb="bar"):
    """Bars someone who has sat at one of the group's tables."""

    person: int


class Unbar(Button, verb="unbar"):
    """Lifts the bar on a Telegram id."""

    user: int


def whom(question: Html, names: Mapping[Bar, str] | Mapping[Unbar, str]) -> Screen:
    keys = [key(name, button) for button, name in names.items()]
    return Screen(question, keyboard(*in_rows(keys, 2)), silent=True)


def language_number(language: str) -> int:
    """Return a number for a language that stays the same as others are added."""
    return int.from_bytes(language.encode())


def group_settings(
    words: Words, preferences: Preferences, default_clock: int, page: int, topic: int | None
) -> Screen:
    """`topic` is None outside a forum."""
    rules = preferences.rules(default_clock)

    def value_of(setting: Setting) -> int:
        value = preferences.value_of(setting)
        return default_clock if value is None else value

    def label(setting: Setting, value: int) -> str:
        entry = "setting-" + setting.name.lower().replace("_", "-")
        if setting is Setting.TURN_SECONDS:
            return words.plain(entry, clock=phrases.duration(words, value))
        if not setting.is_switch:
            return words.plain(entry, count=value)
        return words.plain(f"{entry}-{'on' if value else 'off'}")

    def opener(setting: Setting) -> Key:
        value = value_of(setting)
        if len(setting.choices) > 2:
            return key(label(setting, value), TurnPage(setting))
        (other,) = set(setting.choices) - {value}
        return key(label(setting, value), Choose(setting, other))

    back = [key(words.plain("button-back"), TurnPage(MAIN_PAGE))]
    if page == ERASE_PAGE:
        erase = key(words.plain("button-erase"), EraseRecords(), style="danger")
        return Screen(words("confirm-erase"), keyboard([erase], back), silent=True)
    if page == LANGUAGE_PAGE:
        rows = [*in_rows(_languages(words.language), 3), back]
    elif page in list(Setting):
        setting = Setting(page)
        choices = [
            key(label(setting, value) + " ✓" * (value == value_of(setting)), Choose(page, value))
            for value in setting.choices
        ]
        rows = [*in_rows(choices, 2 if setting is Setting.TURN_SECONDS else 3), back]
    else:
        spoken = words.plain("setting-language", language=words.plain("language-name"))
        rows = [
            *in_rows([opener(setting) for setting in Setting], 2),
            [key(spoken, TurnPage(LANGUAGE_PAGE))],
            *in_rows(_topics(words, preferences.topics, topic), 1),
            [key(words.plain("setting-erase"), TurnPage(ERASE_PAGE))],
        ]
    text = lines(
        words("settings"),
        phrases.rules_in_force(words, rules),
        words("settings-topics", count=len(preferences.topics)) if preferences.topics else None,
        words("settings-note"),
    )
    return Screen(text, keyboard(*rows), silent=True)


def private_settings(words: Words, preferences: Preferences) -> Screen:
    chosen = preferences.language_chosen
    follow = key(
        words.plain("setting-follow-app") + " ✓" * (not chosen), ChooseLanguage(FOLLOW_APP)
    )
    rows = in_rows(_languages(words.language if chosen else None), 2)
    return Screen(words("settings-private"), keyboard(*rows, [follow]))


def _languages(current: str | None) -> list[Key]:
    return [
        key(
            words_in(language).plain("language-name") + " ✓" * (language == current),
            ChooseLanguage(language_number(language)),
        )
        for language in LANGUAGES
    ]


def _topics(words: Words, allowed: tuple[int, ...], topic: int | None) -> list[Key]:
    """Return the buttons that would change which topics are allowed."""
    say = words.plain
    every = [key(say("setting-topic-all"), ChooseTopics(EVERY_TOPIC))] if allowed else []
    if topic is None or allowed == (topic,):
        return every
    if topic in allowed:
        return [*every, key(say("setting-topic-bar"), ChooseTopics(BAR_TOPIC))]
    entry = "setting-topic-allow" if allowed else "setting-topic-only"
    return [*every, key(say(entry), ChooseTopics(ALLOW_TOPIC))]


class Forget(Button, verb="forget"):
    """Answers /forgetme. It names a row, so an old one cannot erase someone who has come back."""

    person: int
    confirmed: bool

    def wait(self, *, private: bool) -> Wait:
        return Wait.OBEYS if self.confirmed else Wait.STARTS  # a wait would store their id again


def confirm_forget(words: Words, person: int) -> Screen:
    erase = key(words.plain("button-forget"), Forget(person, confirmed=True), style="danger")
    keep = key(words.plain("button-keep-me"), Forget(person, confirmed=False))
    return Screen(words("forget"), keyboard([erase, keep]))
