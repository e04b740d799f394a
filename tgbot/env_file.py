"""Reading a .env file or a secret's file, whichever editor or shell saved it."""

import io
import os
import re
from pathlib import Path

from dotenv.parser import parse_stream
from ftfy import guess_bytes

MAX_BYTES = 2**20

# PowerShell's >> appends UTF-16 to any file, and DOS ends one with Ctrl-Z.
_INVISIBLE = re.compile("[\ufeff\u200b\x00\x1a]")


class BadSetting(Exception):
    """One line that names the setting and says what is wanted. It never quotes the value."""


def read_env_file(path: Path) -> dict[str, str]:
    """The file's variables, taken literally. A line that sets nothing is refused, not skipped."""
    text = _text_of(path, str(path)) if os.path.isfile(path) else ""  # noqa: PTH113 (it never raises)
    variables = {}
    for entry in parse_stream(io.StringIO(text, newline=None)):
        if entry.key and entry.key.isidentifier() and entry.value is not None:
            # dotenv takes the comment in `NAME= # comment` for a value.
            is_comment = re.match(r"[^=]*=\s+#", entry.original.string)
            variables[entry.key] = "" if is_comment else entry.value
        elif entry.key or entry.error:
            written = entry.original.string
            line = entry.original.line + written[: -len(written.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of {path} must be NAME=value, or start with #.")
    return variables


def read_secret(path: Path, setting: str) -> str:
    """The one value in the file. The path is not quoted: it may be the secret, set by mistake."""
    if secret := _text_of(path, f"The file in {setting}").strip():
        return secret
    raise BadSetting(f"The file in {setting} is empty.")


def _text_of(path: Path, name: str) -> str:
    try:
        with path.open("rb") as file:
            saved = file.read(MAX_BYTES + 1)
        if len(saved) > MAX_BYTES:
            raise BadSetting(f"{name} is too big: the limit is 1 MB.")
        return _INVISIBLE.sub("", guess_bytes(saved)[0])
    except OSError as error:
        raise BadSetting(
            f"{name} cannot be read ({error.strerror}): check its path and owner."
        ) from None
    except UnicodeDecodeError:
        raise BadSetting(f"{name} is damaged UTF-16: save it again as UTF-8.") from None
