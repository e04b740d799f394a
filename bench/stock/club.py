"""Tables in a dict; each tap is answered, and then its messages are sent one by one.

It knows only the taps that the benchmark makes, and has no turn clock and no pacing.
"""

import time
from dataclasses import replace
from itertools import count

from telegram import Bot, Chat, Update, User

from bench.stock.game import Game
from db.outbox import Mark
from db.rows import ChatRow, TableRow
from tgbot.delivery.courier import Courier
from tgbot.game import referee, rounds
from tgbot.game.lobby import Lobby
from tgbot.game.moves import Browse, Call, Challenge, Keep, Move, Roll, Take
from tgbot.game.preferences import Preferences
from tgbot.game.recipe import Seed
from tgbot.game.refusals import Refusal, Refused
from tgbot.play.messages import Kind, at_table
from tgbot.play.sitting import Sitting
from tgbot.records.career import Career
from tgbot.screens.buttons import Button, Verb, read_button
from tgbot.screens.names import clean
from tgbot.screens.words import ENGLISH, words_in

_TOASTS = {
    Verb.REMATCH: "joined",
    Verb.JOIN: "joined",
    Verb.START: "started",
    Verb.BLUFF: "challenge-made",
    Verb.TAKE: "taken",
    Verb.CALL: "called",
}


class Club:
    def __init__(self, bot: Bot, turn_seconds: int) -> None:
        self._bot = bot
        self._courier = Courier(bot, time.time)
        self._rules = Preferences().rules(turn_seconds)
        self._games: dict[int, Game] = {}
        self._careers: dict[int, Career] = {}
        self._ids = count(1)

    async def new_game(self, update: Update, _: object) -> None:
        assert update.effective_chat and update.effective_user
        game = self._open(update.effective_chat, update.effective_user)
        await game.show(self._courier, [at_table(game.sitting, Kind.LOBBY)])

    async def tap(self, update: Update, _: object) -> None:
        query, chat = update.callback_query, update.effective_chat
        assert query and chat
        button = read_button(query.data)
        assert button
        game, user = self._games[button.numbers[0]], query.from_user
        if button.verb is Verb.REMATCH:
            last = self._games.pop(button.numbers[0]).sitting.lobby
            game = self._open(chat, user, last.people, game)
        marks = self._obey(game, user, button)
        toast = _TOASTS.get(button.verb)
        await query.answer(words_in(ENGLISH).plain(toast) if toast else None)
        await game.show(self._courier, marks)

    def _open(
        self, chat: Chat, host: User, invited: tuple[int, ...] = (), last: Game | None = None
    ) -> Game:
        group = ChatRow(chat.id, chat.id, None, chat.title or "", None, ENGLISH, "{}", False, None)
        row = TableRow(next(self._ids), group, 0, "", None, 0, 0, None, None, None)
        lobby = Lobby(self._rules, time.time(), opener=host.id, invited=invited)
        game = Game(Sitting(row, lobby, None), self._bot.username, self._careers)
        game.people |= last.people if last else {}
        game.seat(host.id, clean(host.first_name))
        self._games[row.id] = game
        return game

    def _obey(self, game: Game, user: User, button: Button) -> list[Mark]:
        sitting = game.sitting
        if button.verb is Verb.JOIN:
            game.seat(user.id, clean(user.first_name))
        if button.verb in (Verb.JOIN, Verb.REMATCH):
            return [at_table(sitting, Kind.LOBBY)]
        if button.verb is Verb.START:
            seed, lobby = Seed.fresh(), sitting.lobby
            game.sitting = replace(sitting, row=replace(sitting.row, seed=seed.secret.hex()))
            return game.advance(rounds.begin(lobby.rules, [False] * len(lobby.players), seed))
        if button.numbers[1] != sitting.game.turn:
            raise Refused(Refusal.OUT_OF_DATE)
        seat = sitting.seat_of(user.id)
        return game.advance(referee.play(sitting.game, seat, self._move(button), sitting.seed))

    def _move(self, button: Button) -> Move:
        match button:
            case Verb.BLUFF, _:
                return Challenge()
            case Verb.TAKE, _:
                return Take()
            case Verb.KEEP, (*_, slot, kept):
                return Keep(slot, bool(kept))
            case Verb.ROLL, _:
                return Roll()
            case Verb.BROWSE, _:
                return Browse()
        return Call(self._rules.hands[button.numbers[-1]])
