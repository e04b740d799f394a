"""Telegram's signed launch data, which is the only thing that says who is at a page."""

import hmac
from dataclasses import dataclass
from urllib.parse import parse_qsl

from pydantic import Field, TypeAdapter

from db.rows import ChatRow
from tgbot.game.preferences import read_preferences
from tgbot.words.catalogue import Words, words_in

MAX_AGE_SECONDS = 24 * 3600
"""Nothing renews the data while a page is open, and Telegram Desktop reuses it on reopening."""


@dataclass(frozen=True, slots=True)
class User:
    id: int = Field(gt=0, lt=2**63)
    first_name: str = ""
    language_code: str = ""
    allows_write_to_pm: bool = False

    def words(self, person: ChatRow | None = None) -> Words:
        """Return the catalogue that they have chosen, or else their app's."""
        if person and (read_preferences(person.settings).language_chosen or not self.language_code):
            return words_in(person.language)
        return words_in(self.language_code)


_USER = TypeAdapter(User)


def launched_by(data: str, token: str, now: float) -> User | None:
    """Return the user in launch data, if it was signed for this bot and is not too old."""
    try:
        pairs = parse_qsl(data, keep_blank_values=True, errors="strict")
        fields = dict(pairs)
        given = fields.pop("hash").encode()
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        right = hmac.digest(secret, signed.encode(), "sha256").hex().encode()
        if len(pairs) != len(fields) + 1 or not hmac.compare_digest(given, right):
            return None
        fresh = abs(now - int(fields["auth_date"])) <= MAX_AGE_SECONDS
        return _USER.validate_json(fields["user"]) if fresh else None
    except (KeyError, ValueError):
        return None
