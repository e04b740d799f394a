"""What a host may choose behind a lobby's Options."""

from tests.support.game import Game
from tgbot.chat.lobby.screens import SetClock, SetRolls, ShowOptions


async def test_a_host_chooses_the_clock_and_the_rolls_and_a_rematch_keeps_just_those(evening):
    group, ana, ben = await evening.group("Ana", "Ben")
    lobby = await evening.lobby(group, ben, ana)
    assert lobby.labels == ["Join", "Leave", "How to play", "Options", "Add computer", "Start"]
    table = ShowOptions.unpack(lobby.button("Options").data).table
    for forged in SetClock(table, 1), SetRolls(table, 2):
        assert "out of date" in (await ben.press(lobby, forged.pack())).text
    for label in ("Options", "Opening rolls: 3", "Clock: 8 hours"):
        await evening.tap(ben, lobby, label)
    assert {"Calls: rising", "Quick game: off", "Clock: 8 hours ✓"} <= set(lobby.labels)
    await evening.skip(3600)  # a slow table's lobby waits longer, too
    await evening.tap(ben, lobby, "Start")
    assert "Roll" not in " ".join(Game(evening, group, [ana, ben]).screen.labels)

    await evening.say(ana, group, "/endgame")
    ending = group.with_button("Rematch")
    await evening.choose(ana, group, "Calls: rising")
    await evening.tap(ana, ending, "Rematch")
    for rule in ("Any call may follow", "rolls only once", "8 hours a turn"):
        assert rule in group.last.text
    assert "Options" in group.last.labels


async def test_nobody_who_joined_a_slower_table_plays_a_shorter_clock_unasked(evening):
    group, ana, ben, cy = await evening.group("Ana", "Ben", "Cy")
    lobby = await evening.lobby(group, ana, ben, cy)
    for label in ("Options", "Clock: 1 day"):
        await evening.tap(ana, lobby, label)
    assert "Ana · Ben · Cy" in lobby.text
    assert "Join again" in (await evening.tap(ana, lobby, "Clock: 30 s")).text
    assert "Ben, Cy: the clock is shorter" in lobby.text
    assert all("clock has been shortened" in person.private.last.text for person in (ben, cy))
    await evening.tap(ben, lobby, "Join")
    assert "Not here yet: Cy" in (await evening.tap(ana, lobby, "Start")).text
    await evening.tap(ana, lobby, "Start")
    assert lobby.text == "The game is on.\nAna · Ben"
