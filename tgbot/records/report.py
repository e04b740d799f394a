"""What `bluffburn verify` says of a file."""

from pathlib import Path

from tgbot.records.reading import MAX_BYTES, Unreadable
from tgbot.records.verify import verify

GOOD, TAMPERED, UNREADABLE = 0, 1, 2
MAX_FINDINGS = 10


def report(file: Path) -> tuple[int, str]:
    """An exit status, and the text to go with it."""
    try:
        with file.open("rb") as opened:
            verdict = verify(opened.read(MAX_BYTES + 1))
    except OSError as error:
        return UNREADABLE, f"Cannot read {file}: {error.strerror}."
    except Unreadable as error:
        return UNREADABLE, f"Cannot check {file}. {error}"
    if not verdict.findings:
        return GOOD, (
            f"Good: all {verdict.dice} dice follow from the seed, and the seed matches this hash:\n"
            f"{verdict.fingerprint}\n"
            "Now compare it with the hash in the game's first message. They must be the same."
        )
    lines = [f"Line {line}: {problem}." for line, problem in verdict.findings[:MAX_FINDINGS]]
    if more := verdict.findings[MAX_FINDINGS:]:
        lines.append(f"And {len(more)} more.")
    heading = "Tampered with or damaged: this record does not follow from its seed."
    return TAMPERED, "\n".join([heading, *lines, f"The record's hash: {verdict.fingerprint}"])
