"""A stand-in, a real Bot API client, and a webhook that records what it is sent."""

import pytest
from aiohttp import web
from telegram import Bot, Update

from tests.sandbox.parts import Client, Clock
from tgbot.sandbox.telegram import StandIn


class Webhook:
    """Acknowledges everything, and answers each tap with its own data, unless told otherwise."""

    def __init__(self):
        self.received = []
        self.secrets = []
        self.paths = []
        self.reply = self.answer

    async def answer(self, update):
        if not (query := update.callback_query):
            return web.Response()
        call = {"method": "answerCallbackQuery", "callback_query_id": query.id}
        return web.json_response(call | {"text": query.data})

    async def serve(self, request):
        update = Update.de_json(await request.json())
        self.received.append(update)
        self.secrets.append(request.headers.get("X-Telegram-Bot-Api-Secret-Token"))
        self.paths.append(request.path)
        return await self.reply(update)

    @property
    def texts(self):
        return [u.message.text for u in self.received if u.message and u.message.text]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def tg(clock):
    async with StandIn(clock=clock, backoff=0.001) as tg:
        yield tg


@pytest.fixture
async def bot(tg):
    client = Client()
    async with Bot(tg.token, f"{tg.url}/bot", request=client, get_updates_request=client) as bot:
        yield bot


@pytest.fixture
async def webhook(bot):
    webhook = Webhook()
    runner = web.ServerRunner(web.Server(webhook.serve), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    webhook.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    await bot.set_webhook(webhook.url, secret_token="sesame")
    yield webhook
    await runner.cleanup()


@pytest.fixture
def ana(tg):
    return tg.person("Ana")


@pytest.fixture
def ben(tg):
    return tg.person("Ben")


@pytest.fixture
async def club(tg, webhook, ana, ben):
    club = tg.group("Friday Club", ana, ben)
    await ana.add_bot(club)
    webhook.received.clear()
    return club
