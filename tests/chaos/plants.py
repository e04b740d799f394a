"""Bugs to plant in the real bot. Each is a patch for a replica's process."""

from dataclasses import replace

from db import alarms, updates
from tgbot.bot.dispatcher import Dispatcher
from tgbot.bot.features import turn as game_taps
from tgbot.bot.messages import Kind
from tgbot.game import referee
from tgbot.game.dice import write_dice
from tgbot.game.door import seat_view
from tgbot.game.moves import Roll
from tgbot.outbox import table_drawing
from tgbot.tables import clock, games


def never_start_the_clock():
    async def start(*_):
        pass

    alarms.start = start


def acknowledge_a_roll_and_drop_it():
    """The player is moved on to the calls, so the game goes on as if all were well."""
    move = games.move

    async def lossy(house, sitting, seat, made, tapped=None):
        made = game_taps.Browse() if isinstance(made, Roll) else made
        await move(house, sitting, seat, made, tapped)

    games.move = lossy


def obey_a_button_for_an_earlier_roll():
    to_move = game_taps._to_move
    game_taps._to_move = lambda visit, table_id, turn, rolls=None: to_move(visit, table_id, turn)


def forget_which_updates_were_taken():
    async def note(*_):
        return True

    updates.note = note


def strike_the_wrong_player():
    strike = referee._strike
    referee._strike = lambda table, seat: strike(table, table.left_of(seat))


def run_the_clock_fast():
    start = alarms.start
    alarms.start = lambda table_id, stage, alarm, due: start(table_id, stage, clock.Alarm.MISS, 1)


def show_the_group_the_dice():
    draw = table_drawing.FROM_THE_LOG[Kind.CALL]

    async def leaky(brief, sitting, scene):
        drawn = await draw(brief, sitting, scene)
        dice = write_dice(next(filter(None, sitting.game.seen), ()))
        return replace(drawn, screen=replace(drawn.screen, text=f"{drawn.screen.text}\n{dice}"))

    table_drawing.FROM_THE_LOG[Kind.CALL] = leaky


def let_the_next_player_peek():
    def leaky(table, seat):
        view = seat_view(table, seat)
        return replace(view, seen=table.passed) if view.public.deciding else view

    table_drawing.seat_view = leaky


def answer_no_tap():
    receive = Dispatcher.receive

    async def mute(self, update):
        await receive(self, update)

    Dispatcher.receive = mute
