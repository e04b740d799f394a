"""What probes and Prometheus ask."""

from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from db.database import Database
from db.errors import Unavailable, Unwritable


def health_routes(database: Database) -> list[Route]:
    """/healthz holds through an outage of the database, which a restart would not mend."""

    async def alive(_: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def ready(_: Request) -> Response:
        try:
            await database.ping()
        except Unavailable as error:
            cause = f": {error.reason}" if isinstance(error, Unwritable) else ""
            text = f"database unavailable{cause}\n"
            return PlainTextResponse(text, HTTPStatus.SERVICE_UNAVAILABLE)
        return PlainTextResponse("ok\n")

    return [Route("/healthz", alive), Route("/readyz", ready)]


def metrics_routes() -> list[Route]:
    async def metrics(_: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return [Route("/metrics", metrics)]
