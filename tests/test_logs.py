import asyncio
import io
import json
import logging

import pytest
import structlog

from db.errors import Unwritable
from tgbot.logs import configure_logs

DICE = "K-K-K-9-9"
TOKEN = "123456:" + "Ab_-9" * 7


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def restored_logs():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    yield
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.captureWarnings(False)
    logging.raiseExceptions = True
    structlog.reset_defaults()


@pytest.fixture(params=[io.StringIO, Terminal])
def stream(request):
    stream = request.param()
    configure_logs("DEBUG", "1:short", stream=stream)
    return stream


def fault_in_mid_move(dice=DICE):
    try:
        raise KeyError(dice)
    except KeyError as error:
        raise ExceptionGroup(dice, [ValueError(dice)]) from error


def test_every_line_is_json_with_the_ids_that_are_bound():
    configure_logs(stream=(stream := io.StringIO()))
    with structlog.contextvars.bound_contextvars(chat=-5, update=7):
        structlog.get_logger().info("ours", table=3)
        logging.getLogger("library").warning("theirs %d", 1)
        structlog.get_logger().debug("too quiet")
    lines = [json.loads(line) for line in stream.getvalue().splitlines()]
    assert [(line["event"], line["chat"], line["update"]) for line in lines] == [
        ("ours", -5, 7),
        ("theirs 1", -5, 7),
    ]


@pytest.mark.parametrize("logger", [structlog.get_logger, logging.getLogger])
def test_a_traceback_has_types_and_frames_but_no_messages_or_locals(stream, logger):
    try:
        fault_in_mid_move()
    except Exception:
        logger().exception("fault")
    for part in ("ExceptionGroup", "ValueError", "KeyError", "fault_in_mid_move"):
        assert part in stream.getvalue()
    assert DICE not in stream.getvalue()


def test_an_exception_passed_as_a_value_is_only_named(stream):
    structlog.get_logger().warning("fault", error=KeyError(DICE))
    assert "KeyError" in stream.getvalue()
    assert DICE not in stream.getvalue()


async def test_a_fault_that_asyncio_reports_gives_nothing_away(stream):
    asyncio.get_running_loop().call_soon(fault_in_mid_move, DICE)
    await asyncio.sleep(0)
    assert "fault_in_mid_move" in stream.getvalue()
    assert DICE not in stream.getvalue()


def test_tokens_are_scrubbed_from_every_line(stream):
    logging.getLogger("library").error("POST /bot%s/getMe", TOKEN)
    structlog.get_logger().info("refused", token="1:short")
    assert stream.getvalue().count("[secret]") == 2


@pytest.mark.parametrize("name", ["telegram.Bot", "tortoise.db_client", "aiosqlite", "httpx"])
def test_libraries_that_log_contents_stay_quiet_at_any_level(stream, name):
    logging.getLogger(name).debug(DICE)
    logging.getLogger(name).info(DICE)
    assert stream.getvalue() == ""


def test_an_outage_is_logged_by_its_reason(stream):
    structlog.get_logger().warning("paused", error=Unwritable("The disk is full."))
    assert "The disk is full." in stream.getvalue()
