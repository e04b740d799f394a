"""A reception that only notes what it is given, and can be held up or made to fail."""

import asyncio


def tap(number):
    sender = {"id": 7, "is_bot": False, "first_name": "Ana"}
    query = {"id": str(number), "from": sender, "chat_instance": "1", "data": "x"}
    return {"update_id": number, "callback_query": query}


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
        self.reached = asyncio.Event()
        self.open = asyncio.Event()
        self.open.set()

    async def receive(self, update):
        self.reached.set()
        await self.open.wait()
        if fault := self.faults.pop(update.update_id, None):
            raise fault
        self.committed.append(update.update_id)
        return update.callback_query and Toast(update.callback_query.id)
