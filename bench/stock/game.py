"""One table in memory. Our bot's own `marks_for` says which messages a move needs."""

import asyncio
from dataclasses import dataclass, field, replace

from db.outbox import Mark
from tgbot.delivery.courier import Courier
from tgbot.game.door import events_seen, public_view, seat_view
from tgbot.game.events import Diced, Event
from tgbot.game.table import Outcome
from tgbot.play.messages import Kind, at_table
from tgbot.play.sitting import Sitting
from tgbot.play.story import marks_for
from tgbot.records.career import Career, after_game
from tgbot.records.recap import recap
from tgbot.screens import lobby, recaps, story, turn
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen
from tgbot.screens.words import ENGLISH, words_in


@dataclass
class Game:
    sitting: Sitting
    bot: str
    careers: dict[int, Career]
    people: dict[int, tuple[str, int | None]] = field(default_factory=dict)
    log: list[Event] = field(default_factory=list)
    sent: dict[tuple[int, str], tuple[int, int]] = field(default_factory=dict)
    """By chat and key: the message's id, and the first event that it tells."""
    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)

    def seat(self, person: int, name: str) -> None:
        self.people[person] = name, person
        joined = self.sitting.lobby.joined_by(person, reachable=True)
        self.sitting = replace(self.sitting, lobby=joined)

    def advance(self, outcome: Outcome) -> list[Mark]:
        before, (table, events) = self.sitting, outcome
        self.log += events
        self.sitting = Sitting(replace(before.row, event_count=len(self.log)), before.lobby, table)
        marks = marks_for(before, self.sitting, events)
        return [*marks, at_table(self.sitting, Kind.RECAP)] if table.ended else marks

    async def show(self, courier: Courier, marks: list[Mark]) -> None:
        sitting = self.sitting
        group = sitting.row.chat.name
        scene = Scene(
            words_in(ENGLISH), self.bot, sitting.row.id, sitting.lobby, self.people, group
        )
        async with self.in_order:
            for mark in marks:
                place = mark.chat_id, mark.key
                message, first = self.sent.get(place, (None, mark.first_event))
                screen = self._draw(sitting, scene, mark, first)
                if message:
                    await courier.edit(mark.chat_id, message, screen)
                else:
                    self.sent[place] = await courier.send(mark.chat_id, 0, screen), first

    def _draw(self, sitting: Sitting, scene: Scene, mark: Mark, first: int) -> Screen:
        if sitting.table is None:
            return lobby.open_lobby(scene, computers=True, usual_strikes=scene.lobby.rules.strikes)
        table = sitting.table
        if mark.kind == Kind.TURN:
            seat = sitting.seat_of(mark.chat_id)
            if sitting.mover == mark.chat_id and table.turn == mark.turn:
                return turn.live(scene, seat_view(table, seat))
            seen = events_seen(self.log[first - 2 : mark.last_event], seat)
            return turn.finished(scene, seat, seen)
        told = list(events_seen(self.log[first - 1 : mark.last_event or first + 1]))
        match mark.kind:
            case Kind.LOBBY:
                return lobby.started_lobby(scene)
            case Kind.CALL:
                return story.call(scene, public_view(table), told)
            case Kind.NEWS if isinstance(told[0], Diced):
                return story.first_message(scene, told, sitting.seed.fingerprint)
            case Kind.ENDING if table.ended:
                return story.ending(scene, table.ended)
            case Kind.RECAP:
                return self._recap(sitting, scene)
        return story.news(scene, told, picture=sitting.preferences.pictures)

    def _recap(self, sitting: Sitting, scene: Scene) -> Screen:
        progress = after_game(self.careers, scene.lobby.players, scene.lobby.rules, self.log)
        self.careers |= {person: made.career for person, made in progress.items()}
        earned = [(sitting.seat_of(p), one) for p, made in progress.items() for one in made.earned]
        return recaps.recap(scene, recap(self.log), earned, sitting.seed.secret.hex())
