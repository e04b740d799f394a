"""What the page can ask for. A field's description is what a bad value is told to be."""

from abc import ABC, abstractmethod
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tgbot.sandbox.autoplay import Autoplay
from tgbot.sandbox.telegram import Chat, Group, Person, StandIn, miniapp
from tgbot.sandbox.telegram.wire import Json

MAX_PEOPLE = 30
DOZEN = 12
_NAMES = (
    "Dee Eve Flo Gus Hal Ida Jo Kim Lou Max Nia Oz Pia Quinn Rex Sol Tam Uma Vic Wes Xan Yas Zed "
    "Abe Bo Cal Dot Eli Fay Gil"
)

Id = Annotated[int, Field(description="an id")]


class BadAction(Exception):
    """Says what is wrong, in words for whoever is at the page."""


class Action(BaseModel, ABC):
    model_config = ConfigDict(strict=True, str_strip_whitespace=True)

    @classmethod
    def read(cls, body: bytes) -> "Action":
        try:
            return cls.model_validate_json(body)
        except ValidationError as error:
            if not (where := error.errors()[0]["loc"]):
                raise BadAction("The body must be a JSON object, in UTF-8.") from None
            wanted = cls.model_fields[str(where[0])].description
            raise BadAction(f"The {where[0]} must be {wanted}.") from None

    @abstractmethod
    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json: ...


class InChat(Action):
    person: Id
    chat: Id

    def cast(self, tg: StandIn) -> tuple[Person, Chat]:
        person, chat = tg.people.get(self.person), tg.chats.get(self.chat)
        if person is None or chat is None:
            raise BadAction("There is no such person or chat. Reload the page.")
        if chat is not person.private and not (isinstance(chat, Group) and self.admits(chat)):
            raise BadAction(f"{person.name} is not in that chat.")
        return person, chat

    def admits(self, group: Group) -> bool:
        return group.has(self.person)


class Say(InChat):
    text: str = Field(min_length=1, max_length=4096, description="1 to 4,096 characters")

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, chat = self.cast(tg)
        if isinstance(chat, Group) and not chat.may_write(person):
            raise BadAction(f"{person.name} may not write in that chat.")
        await person.say(chat, self.text)
        return {}


class Tap(InChat):
    message: Id
    data: str = Field(min_length=1, max_length=64, description="a button's callback data")

    def admits(self, group: Group) -> bool:
        return bool(group.username) or super().admits(group)

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, chat = self.cast(tg)
        if not (message := chat.find(self.message)):
            raise BadAction("That message is gone.")
        answer = await person.press(message, self.data)
        return {"text": answer.text, "alert": answer.alert, "opens": answer.opens}


class Follow(InChat):
    url: str = Field(max_length=200, description="a link to the bot or into a group")

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, chat = self.cast(tg)
        try:
            shown = await person.follow(self.url, chat if isinstance(chat, Group) else None)
        except ValueError as error:
            raise BadAction(f"{error}.") from None
        return {"chat": shown.chat.id, "message": shown.id}


class OpenApp(InChat):
    url: str = Field(max_length=1000, description="a Mini App's address, or a link to one")
    theme: Literal["light", "dark"] = Field(description="light or dark")

    def admits(self, group: Group) -> bool:
        return bool(group.username) or super().admits(group)

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, chat = self.cast(tg)
        person.theme = self.theme
        try:
            if self.url.startswith("https://t.me/"):
                launch = person.open_app_link(self.url, chat)
            else:
                launch = miniapp.from_button(person, self.url)
        except ValueError as error:
            raise BadAction(f"{error}.") from None
        return {"url": launch.url, "themes": miniapp.THEMES}


class AllowWriting(InChat):
    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, _ = self.cast(tg)
        await person.allow_writing()
        return {}


class Block(InChat):
    blocked: bool = Field(description="true or false")

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, _ = self.cast(tg)
        await (person.block() if self.blocked else person.unblock())
        return {}


class PlayAlone(InChat):
    on: bool = Field(description="true or false")

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, _ = self.cast(tg)
        await autoplay.set(person, on=self.on)
        return {}


class Belong(InChat):
    member: bool = Field(description="true or false")

    def admits(self, group: Group) -> bool:
        return group.statuses.get(self.person) != "kicked"

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        person, group = self.cast(tg)
        if not isinstance(group, Group):
            raise BadAction("Only a group can be joined or left.")
        if self.member != group.has(person.id):
            await (person.join(group) if self.member else person.leave(group))
        return {}


class Menu(InChat):
    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        return tg.bot.menu(*self.cast(tg))


class AddPlayer(Action):
    name: str = Field(min_length=1, max_length=64, description="1 to 64 characters")
    language: str = Field(
        default="en", pattern=r"^[a-z]{2,3}(-[a-z]{2,4})?$", description="a code like en or pt-br"
    )

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        (person,) = await _add(tg, [self.name], self.language)
        return {"id": person.id}


class AddDozen(Action):
    """Adds twelve people who play by themselves."""

    async def perform(self, tg: StandIn, autoplay: Autoplay) -> Json:
        taken = {person.name for person in tg.people.values()}
        names = [name for name in _NAMES.split() if name not in taken]
        people = await _add(tg, names[:DOZEN], "en")
        for person in people:
            await autoplay.set(person, on=True)
        return {"ids": [person.id for person in people]}


async def _add(tg: StandIn, names: list[str], language: str) -> list[Person]:
    if len(tg.people) + len(names) > MAX_PEOPLE:
        raise BadAction(f"The sandbox holds {MAX_PEOPLE} people at most.")
    people = [tg.person(name, language) for name in names]
    for person in people:
        tg.changes.announce(person.private)
        for group in [chat for chat in tg.chats.values() if isinstance(chat, Group)]:
            await person.join(group)
    return people


ACTIONS: dict[str, type[Action]] = {
    "say": Say,
    "tap": Tap,
    "follow": Follow,
    "open-app": OpenApp,
    "allow-writing": AllowWriting,
    "block": Block,
    "belong": Belong,
    "menu": Menu,
    "add-player": AddPlayer,
    "add-dozen": AddDozen,
    "autoplay": PlayAlone,
}
