"""The requests that the sender makes of the Bot API, each counted in the metrics."""

import asyncio
from collections.abc import Awaitable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from telegram import Bot, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import TelegramError

from tgbot.botapi.bot_name import BotName
from tgbot.outbox.faults import Fault, fault_of
from tgbot.outbox.screen import MAX_CAPTION, Key, Keyboard, Picture, Screen, visible_length
from tgbot.runtime.metrics import FLOOD_WAITS, REQUESTS
from tgbot.runtime.timing import Clock

T = TypeVar("T")

NO_PHOTOS_SECONDS = 3600
MAX_GROUPS_REMEMBERED = 1000
_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}  # no card under an invitation
_DRAWING = ThreadPoolExecutor(1)  # each thread that draws keeps megabytes of its own


class TryAgain(Exception):
    """Nothing was sent, and the next attempt will differ: say, it will go without its picture."""


class Client:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._name = BotName(bot, clock)
        self._uploads: dict[Picture, str] = {}  # 252 hands and the lid
        self._no_photos_until: dict[int, float] = {}
        self.last_posted: dict[int, int] = {}
        """By group: the latest message sent outside its topics, until a deletion there."""

    async def send(self, chat_id: int, screen: Screen, *, topic: int, reply_to: int | None) -> int:
        """Post a screen, and return the new message's id."""
        message_id = await self._send(chat_id, screen, topic, reply_to)
        if chat_id < 0 and not topic:
            if len(self.last_posted) >= MAX_GROUPS_REMEMBERED:
                self.last_posted.clear()
            self.last_posted[chat_id] = message_id
        return message_id

    async def _send(self, chat_id: int, screen: Screen, topic: int, reply_to: int | None) -> int:
        thread = ReplyParameters(reply_to, allow_sending_without_reply=True) if reply_to else None
        common: dict[str, Any] = {
            "chat_id": chat_id,
            "message_thread_id": topic or None,
            "reply_parameters": thread,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(screen.keys),
            "disable_notification": screen.silent or None,
        }
        if file := screen.document:
            sending = self._bot.send_document(
                document=file.content, filename=file.name, caption=screen.text, **common
            )
            return (await counted("sendDocument", sending)).message_id
        if screen.picture is not None and self._may_picture(chat_id, screen):
            return await self._send_photo(screen.picture, screen.text, common)
        message = await self._untyped("sendMessage", text=screen.text, **common)
        if isinstance(sender := message.get("from"), dict) and sender.get("id") == self._bot.id:
            await self._name.check(str(sender.get("username", self._bot.username)))
        return int(message["message_id"])

    async def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        await self._untyped(
            "editMessageText",
            chat_id=chat_id,
            message_id=message_id,
            text=screen.text,
            parse_mode=ParseMode.HTML,
            reply_markup=_markup(screen.keys),
        )

    async def remove_buttons(self, chat_id: int, message_id: int) -> None:
        editing = self._bot.edit_message_reply_markup(chat_id, message_id)
        await counted("editMessageReplyMarkup", editing)

    async def delete(self, chat_id: int, message_ids: Sequence[int]) -> None:
        self.last_posted.pop(chat_id, None)
        await counted("deleteMessages", self._bot.delete_messages(chat_id, message_ids))

    async def leave(self, chat_id: int) -> None:
        await counted("leaveChat", self._bot.leave_chat(chat_id))

    async def _untyped(self, method: str, **parameters: object) -> Any:
        """Make one of the two commonest requests, whose typed objects cost a tenth of a tap."""
        return await counted(method, self._bot.do_api_request(method, parameters | _NO_PREVIEW))

    def _may_picture(self, chat_id: int, screen: Screen) -> bool:
        fits = visible_length(screen.text) <= MAX_CAPTION
        return fits and self._no_photos_until.get(chat_id, 0) <= self._clock()

    async def _send_photo(self, picture: Picture, caption: str, common: dict[str, Any]) -> int:
        uploaded = self._uploads.get(picture)
        photo: str | bytes = uploaded or await asyncio.get_running_loop().run_in_executor(
            _DRAWING, picture
        )
        try:
            sending = self._bot.send_photo(photo=photo, caption=caption, **common)
            message = await counted("sendPhoto", sending)
        except TelegramError as error:
            fault = fault_of(error)
            if fault not in (Fault.NO_PHOTOS, Fault.FILE_GONE, Fault.REJECTED):
                raise
            if uploaded and fault is not Fault.NO_PHOTOS:
                self._uploads.pop(picture, None)
            else:
                self._bar_photos(common["chat_id"])
            raise TryAgain from error
        if message.photo:
            self._uploads[picture] = message.photo[-1].file_id
        return message.message_id

    def _bar_photos(self, chat_id: int) -> None:
        now = self._clock()
        barred = {chat: until for chat, until in self._no_photos_until.items() if until > now}
        self._no_photos_until = barred | {chat_id: now + NO_PHOTOS_SECONDS}


async def counted(method: str, request: Awaitable[T]) -> T:
    try:
        result = await request
    except TelegramError as error:
        fault = fault_of(error)
        REQUESTS.labels(method, fault.name.lower()).inc()
        if fault is Fault.FLOOD:
            FLOOD_WAITS.inc()
        raise
    REQUESTS.labels(method, "ok").inc()
    return result


def _markup(keys: Keyboard) -> dict[str, object] | None:
    def button(key: Key) -> dict[str, object]:
        given = {"text": key.label, "callback_data": key.data, "url": key.url, "style": key.style}
        app = {"web_app": {"url": key.app}} if key.app else {}
        return {**{name: value for name, value in given.items() if value is not None}, **app}

    return {"inline_keyboard": [list(map(button, row)) for row in keys]} if keys else None
