"""A reception that only notes what it is given, and can be held up or made to fail."""

import asyncio


def _person(number):
    return {"id": number, "is_bot": False, "first_name": "Ana"}


def said(number, by=7, chat=-1):
    where = {"id": chat, "type": "group" if chat < 0 else "private"}
    message = {"message_id": number, "date": 1, "chat": where, "from": _person(by), "text": "/x"}
    return {"update_id": number, "message": message}


def tap(number, by=7, chat=None):
    query = {"id": str(number), "from": _person(by), "chat_instance": "1", "data": "x"}
    under = {"message": said(number, chat=chat)["message"]} if chat else {}
    return {"update_id": number, "callback_query": query | under}


class Toast:
    def __init__(self, query_id):
        self.query_id = query_id

    def body(self):
        return {"method": "answerCallbackQuery", "callback_query_id": self.query_id, "text": "🎲"}

    async def send(self, bot):
        await bot.answer_callback_query(self.query_id, "🎲")


class Desk:
    def __init__(self):
        self.committed = []
        self.faults = {}
        self.held = {}
        self.reached = asyncio.Event()
        self.open = asyncio.Event()
        self.open.set()

    async def receive(self, update):
        self.reached.set()
        await self.open.wait()
        if hold := self.held.get(update.update_id):
            await hold.wait()
        if fault := self.faults.pop(update.update_id, None):
            raise fault
        self.committed.append(update.update_id)
        return update.callback_query and Toast(update.callback_query.id)
