"""The same players on the live table's page, over HTTP, and how long a move takes to reach all."""

import asyncio
import time
import uuid
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import aiohttp

from bench.players import CHALLENGES, Awaited, Table, Think, Wait
from tests.support.pages import Page, key_on
from tgbot.sandbox.telegram import Chat, Message, Person

Json = dict[str, Any]


class Balancer:
    """The pages' way to the bot. Each request goes to the next replica."""

    def __init__(self, session: aiohttp.ClientSession, port: int) -> None:
        self.session, self.ports = session, cycle([port])

    def url(self) -> str:
        return f"http://127.0.0.1:{next(self.ports)}/table"


class PageTable(Table):
    """People who play game after game on the page: in a group, or by the first one's invitation.

    A move that is refused, or a poll that fails, spoils the trial.
    """

    def __init__(
        self,
        chat: Chat,
        people: Sequence[Person],
        tasks: asyncio.TaskGroup,
        think: Think,
        balancer: Balancer,
        onlookers: Sequence[Person] = (),
    ) -> None:
        super().__init__(chat, people, tasks, think)
        self.rematches = True
        self.started = False
        """Whether Start has been tapped."""
        self.turns = 0
        """Those of the games that have ended."""
        self._balancer, self._onlookers = balancer, onlookers
        self._pages: list[Page] = []
        self._closed = False
        self._running: set[asyncio.Task[None]] = set()
        self._done: set[object] = set()
        self._unseen: list[tuple[Wait, tuple[int, bool], set[Page]]] = []
        """Public moves: the step at which each was made, and the pages that still show it."""

    @property
    def chats(self) -> set[int]:
        return {self._chat.id, *(person.id for person in self._people)}

    async def open(self, after: float) -> None:
        await asyncio.sleep(after)
        host = self._people[0]
        if self._chat is host.private:
            self._go_to(await self._send(Page(self._balancer, host, None), do="invite"))
        else:
            self._chat.subscribe(self._notice_lobby)
            await host.say(self._chat, f"/newgame@{host.tg.username}")

    def close(self) -> None:
        """Drop every page's connection, and play on in chat."""
        self._closed = True
        for task in self._running:
            task.cancel()
        self.waits.clear()
        self._chat.subscribe(self._notice_table)
        for person in self._people:
            person.private.subscribe(self._notice_screen)
            for message in person.private.messages:
                self._notice_screen(message)

    def _notice_lobby(self, message: Message) -> None:
        if message.buttons and not (self._pages or self._closed):
            self._go_to(key_on(message))

    def _go_to(self, key: str) -> None:
        for task in self._running - {asyncio.current_task()}:
            task.cancel()
        self._done.clear()
        self._pages = [Page(self._balancer, p, key) for p in (*self._people, *self._onlookers)]
        self._running = {self._tasks.create_task(self._follow(page)) for page in self._pages}

    async def _follow(self, page: Page) -> None:
        name, seen = uuid.uuid4().hex, None
        while True:
            status, state = await page.post("poll", page=name, seen=seen)
            if status == 200:
                page.states, seen = [state], state["version"]
                self._notice_state(page)
            elif status != 204:
                raise RuntimeError(f"A poll failed: {state}")

    def _notice_state(self, page: Page) -> None:
        if game := page.state.get("game"):
            for wait, step, pages in self._unseen:
                if game["end"] or _step(game) != step:
                    pages.discard(page)
                    wait.ended = wait.ended if pages else time.monotonic()
            self._unseen = [move for move in self._unseen if move[2]]
            if game["end"] and self._first_time("end"):
                self.games, self.turns = self.games + 1, self.turns + game["turn"]
            self.playing = ("end",) not in self._done
        if page.person in self._people and (action := self._next_action(page)):
            task = self._tasks.create_task(self._act(page, action))
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    def _first_time(self, *what: object) -> bool:
        new = what not in self._done
        self._done.add(what)
        return new

    def _next_action(self, page: Page) -> Json | None:
        """Return what a state asks of its viewer, unless they have already set about it."""
        state, host = page.state, page is self._pages[0]
        offered = {action["send"]["do"]: action["send"] for action in state["actions"]}
        if not (game := state.get("game")):
            full = len(state["seats"]) == len(self._people)
            verb = "start" if host and full else "join"
            return offered[verb] if verb in offered and self._first_time(verb, page) else None
        if game["end"]:
            again = host and self.rematches and self._first_time("rematch")
            return offered["rematch"] if again else None
        box, answer = game["box"], game["answer"]
        if not (box or answer) or not self._first_time(*_step(game), box and box["rolls"]):
            return None
        if answer:
            takes = answer["can_take"] and self._chance.random() > CHALLENGES
            return {"do": "take" if takes else "bluff", "turn": game["turn"]}
        moment = {"turn": game["turn"], "rolls": box["rolls"]}
        if box["rolls_left"] and self._first_time("roll", game["turn"]):
            return {"do": "roll", "keep": [], **moment}
        call = next((call for call in box["calls"] if call["true"]), box["calls"][0])
        return {"do": "call", "hand": call["hand"], **moment}

    async def _act(self, page: Page, action: Json) -> None:
        await self._think(self._chance)
        self.started |= action["do"] == "start"
        if "turn" in action:
            self.moves.append(time.monotonic())
            if action["do"] != "roll":
                others = set(self._pages) - {page}
                self._unseen.append((self._wait_for(Awaited.PAGES), _step(page.game), others))
        if key := await self._send(page, **action):
            self._go_to(key)

    async def _send(self, page: Page, **action: object) -> Any:
        """Act, and return the key of any table that the page is to go to."""
        status, answer = await page.post("act", **action)
        if status != 200:
            raise RuntimeError(f"{action} was refused: {answer}")
        return answer["table"]


def _step(game: Json) -> tuple[int, bool]:
    return game["turn"], game["deciding"]
