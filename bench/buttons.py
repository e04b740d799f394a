"""Finds a message's buttons by the verb in their data, which every version of the bot keeps."""

from tgbot.sandbox.telegram import Button, Message

Keys = dict[str, list[Button]]

TURN_VERBS = frozenset({"bluff", "keep", "roll", "browse", "call"})
"""A private message with any of these is the screen of the player whose move it is."""


def keys_of(message: Message) -> Keys:
    """The buttons by verb: `take` for `1:take:12:7`. A deleted message has none."""
    keys: Keys = {}
    for row in () if message.deleted else message.buttons:
        for key in row:
            if key.data:
                keys.setdefault(key.data.split(":")[1], []).append(key)
    return keys


def lowest_call(keys: Keys) -> Button:
    """The truth if it is high enough, and otherwise the smallest lie."""
    return next((call for call in keys["call"] if "✓" in call.label), keys["call"][0])
