"""Bugs to plant in the real bot. Each is a patch for a replica's process."""

from dataclasses import replace

from db import deadlines, updates
from tgbot.bot.dispatcher import Dispatcher
from tgbot.bot.features import turn
from tgbot.bot.features.announce import CallMessage
from tgbot.game import referee
from tgbot.game.dice import write_dice
from tgbot.game.door import seat_view
from tgbot.game.moves import Browse, Roll
from tgbot.tables import games
from tgbot.tables.clock import Deadline


def never_start_the_clock():
    async def start(*_, **__):
        pass

    deadlines.start = start


def acknowledge_a_roll_and_drop_it():
    """The player is moved on to the calls, so the game goes on as if all were well."""
    play = games.play
    games.play = lambda config, table, seat, move: play(
        config, table, seat, Browse() if isinstance(move, Roll) else move
    )


def obey_a_button_for_an_earlier_roll():
    require = games.require_move
    games.require_move = lambda table, who, moment: require(table, who, games.Moment(moment.turn))


def forget_which_updates_were_taken():
    async def note(*_):
        return True

    updates.note = note


def strike_the_wrong_player():
    strike = referee._strike
    referee._strike = lambda table, seat: strike(table, table.left_of(seat))


def run_the_clock_fast():
    start = deadlines.start
    deadlines.start = lambda row, kind, seconds, now, **how: start(
        row, Deadline.MISS, 0, now, **how
    )


def show_the_group_the_dice():
    render = CallMessage.render

    async def leaky(self, ctx):
        screen = await render(self, ctx)
        dice = write_dice(next(filter(None, ctx.table.game.seen), ()))
        return screen and replace(screen, text=f"{screen.text}\n{dice}")

    CallMessage.render = leaky


def let_the_next_player_peek():
    def leaky(table, seat):
        view = seat_view(table, seat)
        return replace(view, seen=table.passed) if view.public.deciding else view

    turn.seat_view = leaky


def answer_no_tap():
    receive = Dispatcher.receive

    async def mute(self, update):
        await receive(self, update)

    Dispatcher.receive = mute
