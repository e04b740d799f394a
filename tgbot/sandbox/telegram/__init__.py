"""A strict stand-in for Telegram on loopback, with people to play it from Python.

async with StandIn() as tg:  # point a bot at tg.url, with tg.token
    ana = tg.person("Ana")
    club = tg.group("Friday Club", ana)
    await ana.add_bot(club)
    await ana.say(club, "/newgame")
    lobby = await club.until(lambda: club.with_button("Join"))
    answer = await ana.tap(lobby, "Join")
"""

from tgbot.sandbox.telegram.chat import Chat, PrivateChat
from tgbot.sandbox.telegram.faults import Fault
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.sandbox.telegram.limits import Limits
from tgbot.sandbox.telegram.markup import Entity
from tgbot.sandbox.telegram.message import Content, File, Message
from tgbot.sandbox.telegram.person import Person
from tgbot.sandbox.telegram.request import Request
from tgbot.sandbox.telegram.standin import StandIn
from tgbot.sandbox.telegram.taps import Answer

__all__ = [
    "Answer",
    "Button",
    "Chat",
    "Content",
    "Entity",
    "Fault",
    "File",
    "Group",
    "Limits",
    "Message",
    "Person",
    "PrivateChat",
    "Request",
    "StandIn",
]
