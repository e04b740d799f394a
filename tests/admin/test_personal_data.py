"""`export`, `forget` and /mydata."""

import gzip
import json
import re

import pytest
from tortoise.models import Model

from db import models, personal
from db.orm import Orm

pytestmark = pytest.mark.usefixtures("rigged")


async def test_every_reference_to_a_chat_is_exported_or_said_not_to_be_personal():
    """If this fails, add a section to db/personal.py, and a line to docs/privacy.md."""
    await Orm.load()
    every = [m for m in vars(models).values() if isinstance(m, type) and issubclass(m, Model)]
    references = {
        (model, field.source_field)
        for model in every
        for field in model._meta.fields_map.values()
        if getattr(field, "related_model", None) is models.Chat
    } | {
        (model, column)
        for model in every
        for column in model._meta.db_fields
        if re.search("person|user_id|chat", column)
    }
    exported = {(section.model, section.column) for section in personal.SECTIONS.values()}
    assert references == exported | set(personal.NOT_EXPORTED)


async def test_an_export_holds_all_of_one_person_and_no_secret(any_evening, bluffburn):
    evening = any_evening
    group, ana, zed = await evening.group("Ana", "Zebedee")
    await (await evening.begin(group, ana, zed)).play_out()
    running = await evening.begin(group, ana, zed)
    await running.call()
    await running.tap("Take the box")
    await evening.say(ana, group, "/nextgame")
    seeds = await evening.query(lambda: models.Table.all().order_by("id").values_list("seed"))

    text = await bluffburn("export", ana.id)
    found = json.loads(text)
    assert (found["person"]["telegram_id"], found["person"]["first_name"]) == (ana.id, "Ana")
    over, live = found["games"]
    assert (over["state"], over["chat"], over["seed"]) == ("over", group.id, seeds[0][0])
    assert {"Rolled", "Passed", "Called", "Struck"} <= {e["event"] for e in over["events"]}
    assert (live["state"], live["seat"], live["seed"]) == ("running", 0, None)
    assert [e["event"] for e in live["events"]] == ["Diced", "Opened", "Called", "Took"]
    assert found["statistics"][0]["career"]["totals"]["games"] == 1
    assert found["next_game_requests"] == [{"chat": group.id, "chat_name": "Friday Club"}]
    assert [label["number"] for label in found["numbers_among_namesakes"]] == [1]
    shown = {message.id for message in ana.private.messages if message.from_bot}
    assert shown <= {message["id"] for message in found["bot_messages"]}
    for secret in seeds[1][0], "Zebedee", str(zed.id):
        assert secret not in text

    (sent,) = await evening.say(ana, ana.private, "/mydata")
    assert json.loads(sent.document.content) | {"bot_messages": 0} == found | {"bot_messages": 0}
    assert not any(message.document for message in await evening.say(ana, group, "/mydata"))


async def test_a_damaged_game_spoils_no_export_and_a_long_one_is_compressed(evening, monkeypatch):
    monkeypatch.setattr("tgbot.chat.account.data.MAX_UNCOMPRESSED_BYTES", 100)
    ana, _ = (await evening.game("Ana", "Ben")).people
    await evening.query(lambda: models.Table.all().update(snapshot="{"))
    (sent,) = await evening.say(ana, ana.private, "/mydata")
    assert sent.document.name.endswith(".json.gz")
    (game,) = json.loads(gzip.decompress(sent.document.content))["games"]
    assert game["state"] == "unreadable" and "seed" not in game


async def test_mydata_says_which_old_games_lack_their_moves(any_evening, bluffburn, monkeypatch):
    monkeypatch.setattr("tgbot.chat.account.data.MAX_LOGS", 1)
    game = await any_evening.game("Ana", "Ben")
    ana, ben = game.people
    await any_evening.say(ben, game.group, "/leave")
    await any_evening.begin(game.group, ana, ben)
    (sent,) = await any_evening.say(ana, ana.private, "/mydata")
    cut, whole = json.loads(sent.document.content), await bluffburn.json("export", ana.id)
    assert [bool(game["events"]) for game in cut["games"]] == [False, True]
    assert "before 2" in cut["person"]["note"]
    assert all(game["events"] for game in whole["games"]) and "note" not in whole["person"]


async def test_forget_asks_first_and_then_does_as_forgetme_does(any_evening, bluffburn):
    game = await any_evening.game("Ana", "Ben", "Cy")
    ana = game.people[0]
    await bluffburn.refusal("forget", ana.id, typed="n\n")
    assert "Ana" in await bluffburn("export", ana.id)

    await bluffburn.change("forget", ana.id, "--yes")
    assert "A past player has left the game" in game.text
    assert "Nothing is stored" in await bluffburn.refusal("export", ana.id)


async def test_mydata_once_a_second_writes_one_file_now_and_one_a_minute_later(evening):
    ana = await evening.person("Ana")
    await evening.say(ana, ana.private, "/mydata")
    for _ in range(5):
        await evening.advance(1)
        await ana.say(ana.private, "/mydata")
        await ana.private.until(lambda: "fresh copy within a minute" in ana.private.last.text)
        await evening.idle()
    assert evening.tg.counts["sendDocument"] == 1
    await evening.skip(60)
    assert evening.tg.counts["sendDocument"] == 2
    assert json.loads(ana.private.last.document.content)["person"]["first_name"] == "Ana"
