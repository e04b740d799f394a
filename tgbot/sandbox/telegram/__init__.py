"""A strict stand-in for Telegram on loopback, with people to play it from Python.

Its manual is docs/sandbox.md.
"""

from tgbot.sandbox.telegram.chat import Chat, PrivateChat
from tgbot.sandbox.telegram.faults import Fault
from tgbot.sandbox.telegram.group import Group
from tgbot.sandbox.telegram.keyboard import Button
from tgbot.sandbox.telegram.limits import Limits
from tgbot.sandbox.telegram.markup import Entity
from tgbot.sandbox.telegram.message import Content, File, Message
from tgbot.sandbox.telegram.miniapp import Launch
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
    "Launch",
    "Limits",
    "Message",
    "Person",
    "PrivateChat",
    "Request",
    "StandIn",
]
