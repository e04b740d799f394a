"""Reading a .env file, whichever editor or shell saved it."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream
from ftfy import guess_bytes

# PowerShell's >> appends UTF-16 to any file, and DOS ends one with Ctrl-Z.
_INVISIBLE = re.compile("[\ufeff\u200b\x00\x1a]")


class BadSetting(Exception):
    """One line that names the setting and says what is wanted. It never quotes the value."""


def read_env_file(path: Path) -> dict[str, str]:
    """The file's variables, taken literally. A line that sets nothing is refused, not skipped."""
    try:
        text, _ = guess_bytes(path.read_bytes() if path.is_file() else b"")
    except OSError as error:
        raise BadSetting(f"{path} cannot be read ({error.strerror}): check its owner.") from None
    except UnicodeDecodeError:
        raise BadSetting(f"{path} is damaged UTF-16: save it again as UTF-8.") from None
    variables = {}
    for entry in parse_stream(io.StringIO(_INVISIBLE.sub("", text), newline=None)):
        if entry.key and entry.key.isidentifier() and entry.value is not None:
            # dotenv takes the comment in `NAME= # comment` for a value.
            is_comment = re.match(r"[^=]*=\s+#", entry.original.string)
            variables[entry.key] = "" if is_comment else entry.value
        elif entry.key or entry.error:
            written = entry.original.string
            line = entry.original.line + written[: -len(written.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of {path} must be NAME=value, or start with #.")
    return variables
