"""What an operator can set. Each field's description is what a bad value is told to be."""

import hashlib
import hmac
import io
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

TELEGRAM = "https://api.telegram.org"
MAX_FILE_CHARACTERS = 2**20
PROXY_WANTED = "an address like http://host:3128 or socks5://user:password@host:1080"

_FROM_FILES = ("bot_token", "database_url", "webhook_secret")
_PROXY_VARIABLES = ("https_proxy", "http_proxy", "all_proxy", "no_proxy")
_PROXY_SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")
_SECRET_SHAPES = {"bot_token": r"\d+:[A-Za-z0-9_-]+", "webhook_secret": r"[A-Za-z0-9_-]{1,256}"}

Limit = Annotated[
    float, Field(ge=0, allow_inf_nan=False, description="a number, or 0 for no limit")
]


class BadSetting(Exception):
    """One line that names the setting and says what is wanted. It never quotes the value."""


def _default_database() -> str:
    return f"sqlite://{user_data_path('bluffburn', appauthor=False).as_posix()}/bluffburn.sqlite3"


def _derived_secret(settings: dict[str, Any]) -> SecretStr:
    """The same on every replica, and no way back to the token."""
    token = settings.get("bot_token", SecretStr("")).get_secret_value()
    return SecretStr(hmac.new(token.encode(), b"bluffburn webhook", hashlib.sha256).hexdigest())


class Settings(BaseModel):
    """Made from keywords alone; `load_settings` reads the environment."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_default=True, hide_input_in_errors=True
    )

    bot_token: SecretStr = Field(description="the token from @BotFather, like 123456:ABC-DEF")
    database_url: str = Field(
        default_factory=_default_database,
        pattern=r"^(postgres|postgresql|sqlite)://",
        repr=False,
        description="postgres://user:password@host/name or sqlite:///abs/path",
    )
    database_connections: int = Field(default=10, ge=1, description="a whole number, from 1")
    telegram_proxy: str | None = Field(default=None, repr=False, description=PROXY_WANTED)
    telegram_api_url: str = Field(
        default=TELEGRAM, description="an http:// or https:// address, without /bot<token>"
    )
    webhook_url: str | None = Field(
        default=None,
        repr=False,
        description="a public https:// address, like https://bot.example.com/telegram",
    )
    app_url: str | None = Field(
        default=None,
        description="a public https:// address with a plain path, like https://bot.example.com/table",
    )
    webhook_secret: SecretStr = Field(
        default_factory=_derived_secret, description="1 to 256 letters, digits, _ or -"
    )
    host: str = Field(default="127.0.0.1", description="an address to listen on, like 0.0.0.0")
    port: int = Field(default=8080, ge=0, le=65535, description="a port, up to 65535")
    metrics_port: int | None = Field(
        default=None, ge=0, le=65535, description="a port other than PORT"
    )
    allowed_chats: frozenset[Annotated[int, Field(lt=0)]] = Field(
        default=frozenset(), description="group ids between commas, like -1001234567890,-4567"
    )
    turn_seconds: int = Field(
        default=90, ge=1, lt=2**31, description="a whole number of seconds, from 1"
    )
    computer_pause_seconds: float = Field(
        default=3, ge=0, allow_inf_nan=False, description="a number of seconds, from 0"
    )
    sends_per_second: Limit = 30
    group_sends_per_minute: Limit = 20
    private_sends_per_minute: Limit = 60
    updates_per_user_per_minute: Limit = 180
    double_tap_ms: int = Field(
        default=700, ge=0, le=60_000, description="a whole number of milliseconds, up to 60000"
    )
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Names may be in any case."""
        tidy = {
            name.lower(): _unquoted(value) if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in tidy.items() if value not in ("", None)}

    @field_validator("bot_token", "webhook_secret")
    @classmethod
    def _secret_has_its_shape(cls, secret: SecretStr, info: ValidationInfo) -> SecretStr:
        if not re.fullmatch(_SECRET_SHAPES[str(info.field_name)], secret.get_secret_value()):
            raise ValueError("wrong shape")
        return secret

    @field_validator("telegram_api_url")
    @classmethod
    def _api_is_an_address(cls, url: str) -> str:
        if not _is_address(url, "http", "https") or re.search(
            r"/bot(\d+:.*|/?)$", urlsplit(url).path
        ):
            raise ValueError("not an address")
        return url.rstrip("/")

    @field_validator("telegram_proxy")
    @classmethod
    def _proxy_is_an_address(cls, proxy: str | None) -> str | None:
        return proxy and proxy_address(proxy)

    @field_validator("webhook_url", "app_url")
    @classmethod
    def _is_https(cls, url: str | None, info: ValidationInfo) -> str | None:
        self_hosted = info.data.get("telegram_api_url") != TELEGRAM
        if url and not _is_address(url, "https", "http" if self_hosted else "https"):
            raise ValueError("not an address")
        return url

    @field_validator("app_url")
    @classmethod
    def _app_has_its_own_path(cls, url: str | None) -> str | None:
        if url and (
            "?" in url
            or not re.fullmatch(r"(?!/(healthz|readyz)/?$)[\w/.~-]*", urlsplit(url).path, re.ASCII)
        ):
            raise ValueError("not a plain path")
        return url and url.rstrip("/")

    @field_validator("metrics_port")
    @classmethod
    def _metrics_are_not_public(cls, port: int | None, info: ValidationInfo) -> int | None:
        if port and port == info.data.get("port"):
            raise ValueError("the public port")
        return port

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        # A list with no id in it must not open the bot to every group.
        return (re.findall(r"[^\s,;\[\]]+", ids) or [ids]) if isinstance(ids, str) else ids

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> str:
        return str(level).upper()


def given_settings() -> dict[str, str]:
    """The settings that are set, by field name. The environment outranks the file."""
    return _set_in(_env_file()) | _set_in(os.environ)


def _set_in(source: Mapping[str, str]) -> dict[str, str]:
    variables = {name.lower(): value for name, value in source.items() if _unquoted(value)}
    for name in _FROM_FILES:
        if path := variables.get(f"{name}_file"):
            variables[name] = _secret_in(Path(_unquoted(path)), f"{name.upper()}_FILE")
    return {name: value for name, value in variables.items() if name in Settings.model_fields}


def _env_file() -> dict[str, str]:
    """Return .env's variables, taken literally. A line that sets nothing is refused."""
    text = _text_of(Path(".env"), ".env") if os.path.isfile(".env") else ""  # noqa: PTH113 (it never raises)
    variables = {}
    for entry in parse_stream(io.StringIO(text)):
        if entry.key and entry.key.isidentifier() and entry.value is not None:
            variables[entry.key] = entry.value
        elif entry.key or entry.error:
            written = entry.original.string
            line = entry.original.line + written[: -len(written.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of .env must be NAME=value, or start with #.")
    return variables


def _secret_in(path: Path, setting: str) -> str:
    """Return the file's one value. The path is not quoted: it may be the secret, set by mistake."""
    if secret := _text_of(path, f"The file in {setting}").strip():
        return secret
    raise BadSetting(f"The file in {setting} is empty.")


def _text_of(path: Path, name: str) -> str:
    not_utf_8 = BadSetting(f"{name} is not UTF-8 text: save it again as UTF-8.")
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE_CHARACTERS + 1)
    except OSError as error:
        raise BadSetting(
            f"{name} cannot be read ({error.strerror}): check its path and owner."
        ) from None
    except UnicodeDecodeError:
        raise not_utf_8 from None
    if "\0" in text:  # PowerShell's >> appends UTF-16 to any file
        raise not_utf_8
    if len(text) > MAX_FILE_CHARACTERS:
        raise BadSetting(f"{name} is too big: the limit is 1 MB.")
    return text


def _export_proxies() -> None:
    """Put the usual proxy variables of .env where the standard library looks for them."""
    for name, value in _env_file().items():
        is_set = os.environ.get(name.lower()) or os.environ.get(name.upper())
        if name.lower() in _PROXY_VARIABLES and value and not is_set:
            os.environ[name.lower()] = value


def proxy_address(proxy: str) -> str:
    """A proxy's address with its scheme, or ValueError."""
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not _is_address(proxy, *_PROXY_SCHEMES):
        raise ValueError("not an address")
    return proxy


def load_settings(**overrides: Any) -> Settings:
    """The operator's settings, or BadSetting. An override of None restores the default."""
    _export_proxies()
    try:
        return Settings(**{**given_settings(), **overrides})
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        wanted = Settings.model_fields[name].description
        if fault["type"] == "missing":
            raise BadSetting(f"{name.upper()} is not set: put {wanted}, in .env.") from None
        raise BadSetting(f"{name.upper()} must be {wanted}.") from None


def _unquoted(value: str) -> str:
    """Docker's --env-file and hosts' dashboards hand over quotes and spaces as typed."""
    value = value.strip()
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    return value[1:-1].strip() if quoted else value


def _is_address(url: str, *schemes: str) -> bool:
    parts = urlsplit(url)
    _ = parts.port  # raises unless it is a number
    return parts.scheme in schemes and bool(parts.hostname) and not re.search(r"[\s#]", url)
