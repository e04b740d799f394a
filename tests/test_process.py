import asyncio
import gc
import weakref

from tgbot.process import collect_every


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_that_no_threshold_would_reach_is_collected_again_and_again():
    async def drop_knots():
        collect_every(0.01, asyncio.get_running_loop())
        for _ in range(2):
            gone = asyncio.Event()
            weakref.finalize(Knot(), gone.set)
            assert not gone.is_set()
            await asyncio.wait_for(gone.wait(), 30)

    gc.disable()
    try:
        asyncio.run(drop_knots())
    finally:
        gc.enable()
