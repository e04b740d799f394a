"""An actor is whoever asks for a change, from any front end."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from db.rows import ChatRow
from tgbot.game.preferences import read_preferences
from tgbot.game.refusals import Refusal, Refused
from tgbot.tables.config import Config
from tgbot.tables.table import Table
from tgbot.tables.throttle import Request

P = ParamSpec("P")
T = TypeVar("T")


class Rights:
    """What only the front end can find out about an actor's group. These are a plain member's."""

    def is_admin(self) -> bool:
        return False

    def has_admin(self, telegram_id: int) -> bool:
        """Whether this other person is an admin of the group."""
        return False

    def may_write(self) -> bool:
        return True

    def has_left(self, telegram_id: int) -> bool:
        """Whether this other person is no longer in the group."""
        return False


@dataclass(frozen=True, slots=True)
class Actor:
    person: ChatRow | None
    """None for an anonymous admin or a channel, and for a bystander whom the bot has never met."""
    request: Request
    banned: bool = False
    rights: Rights = field(default_factory=Rights)
    thread: int = 0
    """The topic of their private chat in which they act."""

    @property
    def id(self) -> int | None:
        return self.person.id if self.person else None

    def require_person(self, otherwise: Refusal = Refusal.AS_CHANNEL) -> ChatRow:
        if self.person is None:
            raise Refused(otherwise)
        return self.person

    def require_writer(self) -> None:
        if not self.rights.may_write():
            raise Refused(Refusal.MAY_NOT_WRITE)

    def require_admin(self) -> None:
        if not self.rights.is_admin():
            raise Refused(Refusal.NOT_ADMIN)

    def require_unbarred(self, chat: ChatRow) -> None:
        """Refuse someone whom this group has barred, unless they have become an admin since."""
        barred = self.person and self.person.telegram_id in read_preferences(chat.settings).barred
        if barred and not self.rights.is_admin():
            raise Refused(Refusal.BARRED)

    def in_charge(self, table: Table, still_in: Collection[int] | None = None) -> bool:
        """Whether they host the table, or are an admin of its group.

        A running night cannot tell who is `still_in` it, so its caller must.
        """
        host = table.host
        if still_in is not None and table.begun:
            host = table.lobby.host_among(still_in)
        return (host is not None and self.id == host) or self.rights.is_admin()

    def require_charge(self, table: Table, still_in: Collection[int] | None = None) -> None:
        if not self.in_charge(table, still_in):
            raise Refused(Refusal.NOT_HOST)
        if not table.begun:  # a standing night's owner needs no seat, so a bar takes none from them
            self.require_unbarred(table.row.chat)


def action(
    act: Callable[Concatenate[Config, Actor, P], Awaitable[T]],
) -> Callable[Concatenate[Config, Actor, P], Awaitable[T]]:
    """Mark what an actor can ask for. It is refused to one who is banned, or over the limit."""

    @wraps(act)
    async def checked(config: Config, actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if actor.banned:
            raise Refused(Refusal.BANNED)
        if not config.throttle.allows(actor.request):
            raise Refused(Refusal.SLOW_DOWN)
        return await act(config, actor, *args, **kwargs)

    return checked
