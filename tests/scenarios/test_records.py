"""Recaps, statistics, /nextgame and /forgetme."""

import hashlib
import re
from collections import Counter

import pytest
from tortoise import Model

from db import careers, models, pruning
from tests.support.game import DICE, Game
from tgbot.records.verify import report
from tgbot.tables.recount import recount

RANK = "(?:Runt|One pair|Two pair|\\w+ of a kind|\\w+ straight|Full house)"


def from_the_chats(group, people):
    """Each person's figures, from what they and the group were shown while they played."""
    told = [m.text for m in group.history if m.from_bot and "Full record" not in m.labels]
    said = "\n".join(told)
    reveals = re.findall(
        r"(\w+) calls Bluff on (\w+)’s.*\n.*\n(The call was true|It was a bluff)", said
    )
    figures = {}
    for person in people:
        name, calls, bluffs, through = person.name, 0, 0, 0
        for message in person.private.history:
            if called := re.search(f"You called ({RANK})", message.text):
                calling = [v.text for v in message.history if any("📣" in k for k in v.labels)]
                held = re.search(f"🎲 \\S+  ({RANK})", calling[-1])
                bluff = held[1] != called[1]
                calls, bluffs = calls + 1, bluffs + bluff
                through += bluff and f"calls Bluff on {name}" not in message.text
        mine = [verdict for challenger, _, verdict in reveals if challenger == name]
        lost_to = Counter(
            caller if challenger == name else challenger
            for challenger, caller, verdict in reveals
            if name == (challenger if "true" in verdict else caller)
        )
        figures[name] = [
            f"Games: {said.count('🏆')} · Titles: {said.count(f'🏆 {name}')}",
            f"Calls that were bluffs: {bluffs} of {calls} ",
            f"Bluffs that got through: {through} of {bluffs} ",
            f"Challenges that were right: {mine.count('It was a bluff')} of {len(mine)} ",
            f"who has dealt {max(lost_to.values())} strike",
        ]
    return figures


async def everything_shown(evening, group, people):
    shown = [(await evening.say(person, group, "/stats"))[0].text for person in people]
    return [*shown, (await evening.say(people[0], group, "/top"))[0].text]


async def rebuild(evening):
    for chat in await evening.query(careers.chats_with_games):
        await evening.query(lambda chat=chat: careers.clear(chat))
        await recount(evening.app.database, chat)


async def test_statistics_equal_the_transcripts_and_a_rebuild_gives_the_same(any_evening):
    group, *people = await any_evening.group("Ana", "Ben", "Cy")
    for number in range(2):
        await (await any_evening.begin(group, *people)).play_out(number)
    figures = from_the_chats(group, people)
    shown = await everything_shown(any_evening, group, people)
    for person, stats in zip(people, shown, strict=False):
        for figure in figures[person.name]:
            assert figure in stats
    await rebuild(any_evening)
    assert await everything_shown(any_evening, group, people) == shown


async def won_by_ana(evening, group, ana, ben):
    game = await evening.begin(group, ana, ben)
    await game.call("Full house")
    await game.call()
    await evening.say(ben, group, "/leave")
    return game


@pytest.mark.usefixtures("rigged")
async def test_leaving_or_ending_is_a_loss_and_a_running_game_never_shows(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await won_by_ana(evening, group, ana, ben)
    before = await everything_shown(evening, group, [ana, ben])
    assert "Winning streak: 1" in before[0]
    assert "Games: 1 · Titles: 0" in before[1]
    game = await evening.begin(group, ana, ben)
    await game.call("Full house")
    await game.call()
    assert await everything_shown(evening, group, [ana, ben]) == before
    await evening.say(ana, group, "/endgame")
    assert "Winning streak: 0 · Best: 1" in (await evening.say(ana, group, "/stats"))[0].text


@pytest.mark.usefixtures("rigged")
async def test_the_ranking_is_for_all_time_and_this_month_with_computers_apart(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    await won_by_ana(evening, group, ana, ben)
    (top,) = await evening.say(ana, group, "/top")
    assert re.fullmatch("All time\n(🌱 Ana.*\n🌱 Ben.*)\n\nThis month\n\\1\n\n🌱 Prov.*", top.text)
    await evening.skip(62 * 24 * 3600)  # past last month too
    lobby = await evening.lobby(group, ben)
    await evening.tap(ben, lobby, "Add computer")
    await evening.tap(ben, lobby, "Start")
    await Game(evening, group, [ben]).play_out()
    (later,) = await evening.say(ana, group, "/top")
    assert later.text.startswith(top.text.split("\n\n")[0] + "\n\nWith computers\n🌱 Ben")
    (everywhere,) = await evening.say(ben, ben.private, "/stats")
    assert everywhere.text.count("Games: 1") == 2


@pytest.mark.usefixtures("rigged")
async def test_the_recap_tells_who_held_what_with_awards_and_new_achievements(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    recap = (await won_by_ana(evening, group, ana, ben)).last
    assert group.messages[-2].text.startswith("🏆 Ana")
    assert "Boldest bluff: Ana called Full house holding K-K-9-9-A, and Ben believed" in recap.text
    assert "Ben held K-K-9-9-A, called Four of a kind 🎭" in recap.text
    assert "🏅 Crowned (win a game): Ana" in recap.text
    assert "expandable_blockquote" in {entity.type for entity in recap.entities}
    assert "Crowned" not in (await won_by_ana(evening, group, ana, ben)).last.text


async def test_the_seed_in_the_recap_matches_the_first_messages_hash_and_the_record_verifies(
    evening, tmp_path
):
    game = await evening.game("Ana", "Ben")
    promised = re.search("[0-9a-f]{64}", game.last.text)[0]
    await game.play_out()
    seed = re.search("[0-9a-f]{64}", game.last.text)[0]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == promised
    assert game.text.count(seed) == 1
    onlooker = evening.tg.person("Cy")
    game.group.add(onlooker)
    await onlooker.follow((await evening.tap(onlooker, game.last, "Full record")).url)
    await evening.settled()
    record = onlooker.private.last.document.content
    assert set(DICE.findall(game.last.text)) <= set(DICE.findall(record.decode()))
    (tmp_path / "record.txt").write_bytes(record)
    status, text = report(tmp_path / "record.txt")
    assert (status, promised in text) == (0, True)


async def test_no_link_or_button_gets_the_record_of_a_running_game_or_a_strangers(evening):
    game = await evening.game("Ana", "Ben")
    ana, outsider = game.people[0], await evening.person("Cy")
    promised = re.search("[0-9a-f]{64}", game.last.text)[0]
    await ana.press(game.last, "1:record:1")
    await evening.say(ana, ana.private, f"/start record_1_{promised[:16]}")
    await evening.say(ana, game.group, "/endgame")
    await outsider.press(outsider.private.last, "1:record:1")
    await evening.say(outsider, outsider.private, f"/start record_1_{'0' * 16}")
    assert evening.tg.counts["sendDocument"] == 0


async def test_nextgame_sends_one_message_and_never_to_the_opener(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    for person in (ana, ben, ben):
        await evening.say(person, group, "/nextgame")
    for _ in range(2):
        await evening.lobby(group, ana)
        await evening.say(ana, group, "/endgame")
    told = [sum("just opened" in m.text for m in p.private.messages) for p in (ana, ben)]
    assert told == [0, 1]
    await evening.lobby(group, ben)
    assert "just opened" in ana.private.last.text


async def test_stats_in_reply_are_never_ones_own(evening):
    group, ana = await evening.group("Ana")
    group.add(dee := evening.tg.person("Dee"))
    (told,) = await evening.say(ana, group, "/stats", reply_to=await dee.say(group, "Hello"))
    assert told.text == "No finished games yet."


@pytest.mark.usefixtures("rigged")
async def test_an_achievement_is_announced_once_with_computers_or_without(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    assert "Crowned" in (await won_by_ana(evening, group, ana, ben)).last.text
    await evening.query(lambda: models.Career.all().update(computers=True))
    assert "Crowned" not in (await won_by_ana(evening, group, ana, ben)).last.text


@pytest.mark.usefixtures("rigged")
async def test_a_recap_leaves_out_a_round_in_which_nothing_happened(evening):
    game = await evening.game("Ana", "Ben")
    await game.call()
    await game.bluff()
    await evening.say(game.people[0], game.group, "/endgame")
    assert re.findall(r"— Round (\d)", game.last.text) == ["1"]


async def everything_stored():
    kinds = [kind for kind in vars(models).values() if isinstance(kind, type) and kind is not Model]
    return str([await kind.all().values() for kind in kinds])


@pytest.mark.usefixtures("rigged")
async def test_forgetme_erases_one_person_and_leaves_the_others_whole(any_evening):
    evening = any_evening
    group, ana, zed, cy = await evening.group("Ana", "Zebedee", "Cy")
    game = await evening.begin(group, ana, zed, cy)
    await game.play_out()
    recap = game.last
    await evening.say(zed, group, "/nextgame")
    await evening.say(zed, zed.private, "/newgame")
    other, *_ = await evening.group(zed, ana, cy, title="Sunday Club")
    running = await evening.begin(other, zed, ana, cy)
    anas = (await evening.say(ana, group, "/stats"))[0].text

    (confirm,) = await evening.say(zed, zed.private, "/forgetme")
    yes = confirm.button("Yes")
    assert "Zebedee" in await evening.query(everything_stored)
    assert "erased" in (await evening.tap(zed, confirm, yes)).text
    stored = await evening.query(everything_stored)
    assert "Zebedee" not in stored
    assert str(zed.id) not in stored
    assert "A past player has left the game" in running.text

    for _ in ("as it is", "after a rebuild"):
        (stats,) = await evening.say(ana, group, "/stats")
        assert stats.text == anas.replace("Zebedee", "A past player")
        assert (
            len((await evening.say(ana, group, "/top"))[0].text.split("\n\n")[0].split("\n")) == 3
        )
        await rebuild(evening)
    await evening.tap(ana, recap, "Full record")
    assert b"A past player" in ana.private.last.document.content
    assert "No finished games" in (await evening.say(zed, zed.private, "/stats"))[0].text
    assert "out of date" in (await evening.tap(zed, confirm, yes)).text


@pytest.mark.usefixtures("rigged")
async def test_someone_forgotten_in_mid_game_is_rated_as_a_rebuild_rates_them(any_evening):
    evening = any_evening
    group, ana, ben = await evening.group("Ana", "Ben")
    await won_by_ana(evening, group, ana, ben)
    game = await evening.begin(group, ana, ben)
    await game.call()
    (confirm,) = await evening.say(ana, ana.private, "/forgetme")
    await evening.tap(ana, confirm, "Yes")
    shown = await everything_shown(evening, group, [ben])
    assert shown[-1].count(" · won ") == 2  # one line for all time, and one for the month
    await evening.query(lambda: pruning.prune(0))
    assert await evening.query(lambda: models.Career.exists(person__name="")) is False
    await rebuild(evening)
    assert await everything_shown(evening, group, [ben]) == shown
    await evening.tap(ben, game.ending, "Rematch")
    assert "A past player" not in group.last.text


async def test_forgetme_can_be_cancelled(evening):
    ana = await evening.person("Ana")
    (confirm,) = await evening.say(ana, ana.private, "/forgetme")
    await evening.tap(ana, confirm, "Cancel")
    assert (confirm.text, confirm.labels) == ("Nothing has been erased.", [])
    assert "Ana" in await evening.query(everything_stored)
