"""Someone who plays on the live table's page, over HTTP, and at times goes back to the chat."""

import asyncio
import random
import time
import uuid
from contextlib import suppress
from itertools import count

import aiohttp

from tests.chaos.ledger import TAKEN
from tests.chaos.reading import WORDING
from tests.chaos.transcript import Deed, Sent, Shown
from tgbot.sandbox.telegram import miniapp

_REQUESTS = count(-1, -1)
"""They stand where a tap has its update's id."""
_LOST = None, {}


class Phone:
    """Every state that comes is put in the transcript, and every answer to a move."""

    def __init__(self, tg, party, person, seed, habits):
        self._tg, self._party, self._person, self._habits = tg, party, person, habits
        self._chance = random.Random(f"{seed}:{person.name}:page")
        self._headers = {"Authorization": f"tma {miniapp.from_button(person, tg.url).data}"}
        self._met = set()

    def _has(self, habit):
        return self._chance.random() < getattr(self._habits, habit)

    async def _post(self, route, **body):
        """Ask any replica, and return the status and the JSON of its answer, or `_LOST`."""
        url = self._tg.route(None).replace("/hook", f"/table/api/{route}")
        with suppress(aiohttp.ClientError):
            async with self._tg.phones.post(url, json=body, headers=self._headers) as reply:
                assert reply.status not in (400, 401), await reply.text()
                if reply.status < 500:
                    return reply.status, await reply.json() if reply.status != 204 else {}
        self._tg.tally["pages' requests cut off or answered 503"] += 1
        return _LOST

    async def play(self, key):
        """Follow a table, and any that it leads to, until cancelled."""
        while True:
            key = await self._show(key)

    async def _show(self, key):
        """Keep one page open until it fails, is hidden or leads on. Return the key to open next."""
        page, state, following = uuid.uuid4().hex, {}, None
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as hidden:
                while not following:
                    seen = state.get("version")
                    status, body = await self._post("poll", table=key, page=page, seen=seen)
                    if status == 204:
                        continue
                    if status != 200:
                        await asyncio.sleep(0.5)
                        return key
                    state, following = body, body["next"]
                    self._note(page, state)
                    if hidden.when() is None and self._has("hides"):
                        soon = self._chance.uniform(0, 0.1)  # with or without acknowledging it
                        hidden.reschedule(asyncio.get_running_loop().time() + soon)
                    elif hidden.when() is None and "game" in state:
                        self._answer(state)
        if following or self._chance.random() < 0.7:  # or else the connection only drops
            await self._post("close", table=key, page=page)
        if not following:
            self._tg.tally["changes from page to chat"] += 1
            await asyncio.sleep(self._chance.uniform(0, 1))
        return following or key

    def _note(self, page, state):
        now, transcript = time.time(), self._party.transcript
        transcript.states.append(Sent(now, self._person.name, page, state))
        if _is_mine(state):
            transcript.shown.append(Shown(now, self._person.name, False, *_as_in_chat(state)))

    def _answer(self, state):
        game, box = state["game"], state["game"]["box"]
        moment = state["table"], game["turn"], box and box["rolls"]
        if moment in self._met or self._party.is_away(self._person):
            return
        self._met.add(moment)
        if game["can_read"] and self._has("reads"):
            believes = self._chance.random() < 0.5
            obeyed = WORDING["read-believed" if believes else "read-doubted"]
            self._party.spawn(self._act(state, "read", "", obeyed, believes=believes))
        if _is_mine(state) and not self._has("dozes"):
            do, label, more = self._with_the_box(box) if box else self._decide(game["answer"])
            for _ in range(1 + self._has("sends_twice")):
                self._party.spawn(self._act(state, do, label, TAKEN[do], **more))

    def _decide(self, answer):
        return self._chance.choice(("bluff", "take") if answer["can_take"] else ("bluff",)), "", {}

    def _with_the_box(self, box):
        chance = self._chance
        if box["rolls_left"] and chance.random() < 0.65:
            return "roll", "", {"keep": chance.sample(range(5), chance.randrange(5))}
        true = [call for call in box["calls"] if call["true"]]
        call = chance.choice(true if true and chance.random() < 0.6 else box["calls"][:2])
        return "call", call["label"], {"hand": call["hand"]}

    async def _act(self, state, do, label, obeyed, **more):
        """Send a move until it is answered, and again for as long as it is too soon."""
        game, sent_at, lost = state["game"], time.time(), False
        moment = {"turn": game["turn"], "rolls": (game["box"] or {}).get("rolls", 0)}
        while True:
            status, body = await self._post("act", table=state["table"], do=do, **moment, **more)
            lost |= status is None
            if status == 200 or (status == 409 and body["error"] != "tap-again"):
                break
            await asyncio.sleep(self._tg.waits.double_tap if status == 409 else 0.25)
        taken = status == 200
        self._party.transcript.deeds.append(
            Deed(
                *(next(_REQUESTS), self._person.name, label, _data(state, do)),
                *(obeyed if taken else body["text"], sent_at, time.time()),
                public=False,
                on_page=True,
                or_else=obeyed if lost and not taken else None,
            )
        )


def _is_mine(state):
    game = state.get("game")
    return bool(game) and game["mover"] is not None and game["mover"] == state["you"]


def _data(state, verb):
    """Return what the chat's button for this move would begin with."""
    game, table = state["game"], state["table"].partition("_")[0]
    rolls = f":{game['box']['rolls']}" if game["box"] else ""
    return f"1:{verb}:{table}:{game['turn']}{rolls}"


def _as_in_chat(state):
    """Return the text and the buttons of a mover's screen, in the form that the referee reads."""
    game, title = state["game"], state["title"]
    if box := game["box"]:
        return f"{title}\n{'-'.join(box['dice'])}", (("", _data(state, "call")),)
    return f"{title}\n{game['calls'][-1]['text']}", (("", _data(state, "bluff")),)
