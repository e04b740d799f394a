"""What every part of the Bot API shares: JSON objects, UTF-16 lengths and refusals."""

from typing import Any

Json = dict[str, Any]


def units(text: str) -> int:
    """The length in UTF-16 code units, in which entities are placed."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def present(**fields: Any) -> Json:
    """The fields that have a value: Telegram leaves out the empty and the false."""
    return {name: value for name, value in fields.items() if value}


class Refusal(Exception):
    """A Bot API error, with the status and words that Telegram uses."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def wire(self) -> Json:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | present(parameters=self.parameters)


def bad_request(why: str, **parameters: int) -> Refusal:
    return Refusal(400, f"Bad Request: {why}", **parameters)


def forbidden(why: str) -> Refusal:
    return Refusal(403, f"Forbidden: {why}")


def too_many(seconds: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
