"""Serving the page: its HTML, and under a path that names their build, its modules and words."""

import gzip
import json
from functools import cache
from hashlib import blake2b
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tgbot.game.dice import DICE_IN_BOX
from tgbot.game.hands import LID_HANDS, rank_of
from tgbot.live.screens import faces
from tgbot.live.watch import EMOTES
from tgbot.words import phrases
from tgbot.words.catalogue import CATALOGUES, LANGUAGES, language_of, words_in

_FOLDER = Path(__file__).parent / "page"
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors https://*.telegram.org"
)
_FOR_THE_PAGE_TO_FILL = {name: f"{{{name}}}" for name in ("name", "count", "time", "clock")}
_packed = cache(gzip.compress)


class Files:
    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        self._files = {
            path.relative_to(_FOLDER).as_posix(): path.read_bytes()
            for path in sorted(_FOLDER.rglob("*"))
            if path.suffix in _TYPES
        }
        catalogues = [(CATALOGUES / f"{language}.ftl").read_bytes() for language in LANGUAGES]
        self.build = blake2b(
            b"".join([*self._files.values(), *catalogues]), digest_size=6
        ).hexdigest()
        self._index = (
            self._files.pop("index.html")
            .replace(b"{{static}}", f"{address.path}/static/{self.build}".encode())
            .replace(b"{{api}}", f"{address.path}/api".encode())
            .replace(b"{{build}}", self.build.encode())
        )
        self._policy = _POLICY
        if address.scheme == "http":  # so it is a stand-in for Telegram that frames the page
            hosts = dict.fromkeys(("127.0.0.1", "localhost", address.hostname))
            self._policy += "".join(f" http://{host}:*" for host in hosts)

    async def index(self, request: Request) -> Response:
        return self._response(request, self._index, ".html", "no-store")

    async def static(self, request: Request) -> Response:
        name = Path(request.path_params["name"])
        if name.match("words/*.json"):
            content: bytes | None = _words(language_of(name.stem))
        else:
            content = self._files.get(name.as_posix())
        if content is None or request.path_params["build"] != self.build:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return self._response(request, content, name.suffix, "public, max-age=31536000, immutable")

    def _response(self, request: Request, content: bytes, suffix: str, caching: str) -> Response:
        headers = {
            "Cache-Control": caching,
            "Content-Security-Policy": self._policy,
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = _packed(content), "gzip"
        return Response(content, headers=headers, media_type=_TYPES[suffix])


@cache
def _words(language: str) -> bytes:
    """Return the page's fixed words in one language."""
    words = words_in(language)
    keys = [key for key in words.keys if key.startswith(("page-", "button-"))]
    keys.remove("button-roll")
    keys += ["learn-game", "keep-or-release", "make-your-call", "every-call-bluffs"]
    hands = [{"name": phrases.rank(words, rank_of(d)), "dice": faces(d)} for d in LID_HANDS]
    content = {
        "language": language,
        "direction": words.plain("direction"),
        "words": {key: words.plain(key, **_FOR_THE_PAGE_TO_FILL) for key in keys},
        "roll": [words.plain("button-roll", count=count) for count in range(DICE_IN_BOX + 1)],
        "hands": hands,
        "emotes": EMOTES,
    }
    return json.dumps(content, ensure_ascii=False).encode()
