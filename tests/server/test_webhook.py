import asyncio
import io
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from db.errors import Unavailable
from tests.server.desk import tap
from tgbot.server.intake import Intake
from tgbot.server.listener import listening
from tgbot.server.webhook import MAX_BODY_BYTES, SECRET_HEADER, webhook_route


class Hook:
    async def post(self, body, secret="s3cret", path="/my%20hook"):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {} if secret is None else {SECRET_HEADER: secret}
        url = f"http://127.0.0.1:{self.port}{path}"
        async with self.http.post(url, data=io.BytesIO(body), headers=headers) as response:
            self.reply = await response.read()
            return response.status

    async def begin(self, header, start):
        """Send a request that never ends, and return the status that it gets all the same."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"POST /my%20hook HTTP/1.1\r\nHost: x\r\n{SECRET_HEADER}: s3cret\r\n{header}\r\n\r\n"
        writer.write(head.encode() + start)
        try:
            return int((await asyncio.wait_for(reader.readline(), 30)).split()[1])
        finally:
            writer.close()


@pytest.fixture
async def hook(desk, bot):
    route = webhook_route("https://example.com/my%20hook?a=b", "s3cret", Intake(desk.receive, bot))
    hook = Hook()
    async with aiohttp.ClientSession() as hook.http, AsyncExitStack() as hook.server:
        hook.port = await hook.server.enter_async_context(listening([route], "127.0.0.1", 0))
        yield hook


async def test_the_toast_rides_on_the_200_and_the_tap_is_counted(hook, desk):
    taps = REGISTRY.get_sample_value("bluffburn_taps_total")
    assert await hook.post(tap(1)) == 200
    assert json.loads(hook.reply)["text"] == "🎲"
    assert desk.committed == [1]
    assert REGISTRY.get_sample_value("bluffburn_taps_total") == taps + 1


@pytest.mark.parametrize("secret", [None, "", "s3cre", "s3cret2", "S3CRET", "s3crét"])
async def test_a_wrong_or_missing_secret_gets_403(hook, desk, secret):
    assert await hook.post(tap(1), secret) == 403
    assert desk.committed == []


async def test_telegrams_updates_on_the_wrong_path_are_logged_once_and_strangers_never(hook):
    with capture_logs() as logs:
        assert (await hook.post(tap(1), "guess", path="/"), logs) == (404, [])
        assert [await hook.post(tap(1), path="/") for _ in range(2)] == [404, 404]
    assert ["wrong path" in log["event"] for log in logs] == [True]


async def test_a_body_that_is_not_json_gets_400(hook):
    for body in (b"", b"hello", b'{"update_id": 1', b"{}{}", b'"\xff"', b"NaN", b"[" * 100_000):
        assert await hook.post(body) == 400, body[:20]


async def test_json_past_pythons_limits_gets_400(hook):
    for body in (b"[" * 100_000 + b"]" * 100_000, b"9" * 5000):
        assert await hook.post(body) == 400, body[:20]


async def test_a_body_over_a_megabyte_gets_413_before_it_has_all_come(hook):
    assert await hook.post(b"{}".ljust(MAX_BODY_BYTES)) == 200
    assert await hook.begin(f"Content-Length: {MAX_BODY_BYTES + 1}", b"{") == 413
    chunk = b"%x\r\n" % (2 * MAX_BODY_BYTES) + b" " * (MAX_BODY_BYTES + 1)
    assert await hook.begin("Transfer-Encoding: chunked", chunk) == 413


async def test_valid_json_of_no_use_gets_200(hook, desk):
    for body in (
        None,
        [],
        {},
        {"update_id": "1"},
        {"update_id": True},
        {"update_id": 2**63},
        {"update_id": 1, "message": 5},
        {"update_id": 1, "callback_query": {"from": []}},
        b'{"update_id": 1, "message": ' + b'{"reply_to_message": ' * 600 + b"1" + b"}" * 601,
    ):
        assert (await hook.post(body), hook.reply) == (200, b"")
    assert desk.committed == []


async def test_an_outage_gets_503_and_a_bug_is_acknowledged(hook, desk):
    desk.faults = {1: Unavailable(), 2: ZeroDivisionError()}
    assert [await hook.post(tap(number)) for number in (1, 2, 1)] == [503, 200, 200]
    assert desk.committed == [1]


async def test_a_tap_that_trips_a_bug_is_answered_and_counted_once(hook, desk):
    def counts():
        name = "bluffburn_updates_total"
        return [REGISTRY.get_sample_value(name, {"outcome": o}) for o in ("fault", "taken")]

    desk.faults, (faults, taken) = {1: ZeroDivisionError()}, counts()
    await hook.post(tap(1))
    assert json.loads(hook.reply)["method"] == "answerCallbackQuery"
    assert counts() == [faults + 1, taken]


async def test_stopping_answers_the_update_in_flight_only_after_its_commit(hook, desk):
    desk.open.clear()
    post = asyncio.create_task(hook.post(tap(1)))
    await desk.reached.wait()
    stop = asyncio.create_task(hook.server.aclose())
    assert not (await asyncio.wait([post, stop], timeout=0.1))[0]
    desk.open.set()
    assert (await post, await stop, desk.committed) == (200, None, [1])


KEYS = ["update_id", "message", "callback_query", "my_chat_member", "chat", "from", "id", "date"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=5),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.sampled_from(KEYS), values),
    max_leaves=12,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(kind=st.sampled_from(KEYS), value=JSON, cut=st.integers(min_value=1))
async def test_any_json_gets_200_and_any_part_of_it_400(hook, kind, value, cut):
    body = json.dumps({"update_id": 1, kind: value}).encode()
    assert await hook.post(body) == 200
    assert await hook.post(body[: cut % len(body)]) == 400
