"""A club's week on the page: its standing night, a long night's plan, a bar, a lobby's options."""

from tests.scenarios.test_long_nights import begun
from tests.support.pages import key_on


async def test_a_standing_night_shows_its_time_and_plan_and_takes_not_this_week(pages):
    evening = pages.evening
    group, *people = await evening.group("Ana", "Ben", "Cy", "Dee", "Eve", "Flo")
    await people[0].say(group, f"/timezone@{evening.tg.username} Berlin")
    await people[0].say(group, f"/gamenight@{evening.tg.username} every friday 20:00")
    await evening.settled()
    lobby = group.with_button("Not this week")
    for person in people[1:]:
        await evening.tap(person, lobby, "Join")
    (ben,) = await pages.open(key_on(lobby), people[1])
    time, plan, _ = ben.state["notes"]
    assert time == "🌙 Friday night, every week at 20:00 (Berlin)"
    assert plan.startswith("6 in: three heats each, then a final.")

    await ben.press("Not this week")
    await evening.settled()
    assert "Ben 💤" in lobby.text
    assert [seat["name"] for seat in ben.state["seats"] if seat["paused"]] == ["Ben"]
    assert ben.state["notes"][1].startswith("5 in: one table")
    await ben.press("Join")
    assert ben.labels == ["Not this week", "Leave"]


async def test_a_long_night_shows_its_stage_and_points(pages):
    crowd = await begun(pages.evening, 6, long=True)
    night = next(m for m in reversed(crowd.group.messages) if "Heats: 1 of 3" in m.text)
    (page,) = await pages.open(key_on(night), crowd.people[0])
    assert page.state["notes"][0] == "🌙 Heats: 1 of 3"
    assert page.state["points"] == [0] * 6


async def test_someone_barred_is_told_so_and_offered_no_seat(pages):
    evening = pages.evening
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana)
    await evening.say(ana, group, "/bar", reply_to=await ben.say(group, "hello"))
    (page,) = await pages.open(key_on(lobby), ben)
    assert page.labels == []
    assert "barred you" in page.state["notes"][-1]
    assert (await page.act("join"))["error"] == "barred"


async def test_a_host_chooses_the_same_options_as_in_chat(pages):
    evening = pages.evening
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ana, ben)
    host, guest = await pages.open(key_on(lobby), ana, ben)
    assert "Options" not in guest.labels
    await host.press("Options")
    offered = [action for action in host.state["actions"] if action["send"]["do"] == "choose"]
    await evening.settled()
    assert len(offered) == 9
    assert {action["label"] for action in offered} < set(lobby.labels)
    assert (await guest.act(**offered[0]["send"]))["error"] == "not-host"

    for action in offered[:3]:
        before = guest.state["notes"][0]
        await host.act(**action["send"])
        assert guest.state["notes"][0] != before
    assert (await host.act("choose", rule="strikes", value=99))["error"] == "out-of-date"
    assert (await host.act("choose", rule="opening_rolls", value=True))["error"] == "bad-request"
    assert "must tap Join again" in (await host.act(**offered[3]["send"]))["text"]
    assert guest.labels == ["Join"]
