import pytest

from tests.server.desk import Desk
from tgbot.botapi.transport import make_bot
from tgbot.sandbox.telegram import StandIn
from tgbot.settings import Settings


@pytest.fixture
async def tg():
    async with StandIn() as tg:
        yield tg


@pytest.fixture
async def bot(tg):
    async with make_bot(Settings(bot_token=tg.token, telegram_api_url=tg.url)) as bot:
        yield bot


@pytest.fixture
def desk():
    return Desk()
