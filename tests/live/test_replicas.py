"""A page outlives a restart, a move to another replica, and the loss of the news between them."""

from itertools import cycle

from db.sql import fetch
from tests.support.game import screen_of
from tests.support.pages import APP_URL, Pages, key_on
from tests.support.replicas import eventually
from tgbot.app import running
from tgbot.live import polls

_CUT_THE_BIDDER = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'SELECT pg_try_advisory_lock%'
    AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')
"""


async def test_a_restart_releases_the_polls_and_loses_nothing(pages, rigged):
    game = await pages.evening.game("Ana", "Ben")
    ana, ben = await pages.open(key_on(game.screen), *game.people)
    await ana.step()
    await ben.act("take")
    seen = ben.state
    await pages.evening.start()
    await ben.polling
    assert ben.error == "busy"
    await ben.show()
    assert ben.state == seen
    assert screen_of(ben.person) is None


async def test_a_poll_that_times_out_finds_a_change_whose_news_was_lost(pages, monkeypatch):
    monkeypatch.setattr(polls, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(polls, "_REREAD_SECONDS", 0)
    group, ana, ben = await pages.evening.group("Ana", "Ben")
    lobby = await pages.evening.lobby(group, ana)
    (page,) = await pages.open(key_on(lobby), ana)
    monkeypatch.setattr("tgbot.tables.store.publish", lambda _: None)
    await pages.evening.tap(ben, lobby, "Join")
    await eventually(lambda: len(page.state["seats"]) == 2, 10)
    assert len(page.states) == 2


async def test_two_replicas_share_the_pages_of_one_table(postgres_evening, rigged):
    evening = postgres_evening
    await evening.start(app_url=APP_URL)
    game = await evening.game("Ana", "Ben")
    hook = evening.settings(webhook_url=evening.tg.webhook.url)
    here, there = Pages(evening), Pages(evening)

    async def no_wait():
        pass

    here.quiet = there.quiet = no_wait
    async with running(hook, clock=evening.clock) as second:
        there.url = lambda: f"http://127.0.0.1:{second.port}/table"
        try:
            (ana,) = await here.open(key_on(game.screen), game.people[0])
            (ben,) = await there.open(ana.key, game.people[1])
            await ana.step()
            await eventually(lambda: ben.game["answer"], 10)
            await ben.act("emote", emote=5)
            await eventually(lambda: any(state["emotes"] for state in ana.states), 10)

            # The second replica, which bids for the lead, is not listening when Ben moves.
            await evening.query(lambda: fetch(_CUT_THE_BIDDER))
            assert (await here.of(ben.person, ben.key).post("act", do="take", turn=2))[0] == 200
            await eventually(lambda: ben.game["box"] and not ana.game["deciding"], 10)

            ports = cycle([evening.app.port, second.port])
            here.url = there.url = lambda: f"http://127.0.0.1:{next(ports)}/table"
            await ben.step()
            await eventually(lambda: ana.game["answer"], 10)
            await ana.act("bluff")
            await eventually(lambda: ben.game["last"] and ana.game["last"], 10)
            assert len(ben.states) <= 6
            assert screen_of(ben.person) is None
        finally:
            await here.aclose(), await there.aclose()
