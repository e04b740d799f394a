"""Reading a .env file, whichever editor or shell saved it."""

import codecs
import io
import re
from pathlib import Path

from dotenv.parser import parse_stream


class BadSetting(Exception):
    """One line that names the setting and says what is wanted. It never quotes the value."""


def read_env_file(path: Path) -> dict[str, str]:
    """The file's variables, taken literally. A line that sets nothing is refused, not skipped."""
    try:
        text = _decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise BadSetting(f"{path} cannot be read ({error.strerror}): check its owner.") from None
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


def _decode(saved: bytes) -> str:
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = saved.decode("utf-16", errors="replace")
    else:
        try:
            text = saved.decode()
        except UnicodeDecodeError:
            text = saved.decode("cp1252", errors="replace")
    # PowerShell's >> appends UTF-16 to any file, and DOS ends one with Ctrl-Z.
    return re.sub("[\ufeff\u200b\x00\x1a]", "", text)
