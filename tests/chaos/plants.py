"""Bugs to plant in the real bot. Each is a patch for a replica's process, as are a few aids."""

import asyncio
from dataclasses import replace

from db import deadlines, reads, updates
from tgbot.chat.dispatcher import Dispatcher
from tgbot.chat.night import messages as night_news
from tgbot.chat.story.messages import CallMessage, SeatStory
from tgbot.chat.turn import moves as turn
from tgbot.game import clock, latecomers, night, referee
from tgbot.game.dice import write_dice
from tgbot.game.door import seat_view
from tgbot.game.events import Joined
from tgbot.game.moves import Browse, Roll
from tgbot.game.night import Night
from tgbot.leader import leader
from tgbot.live import screens, views
from tgbot.outbox.delivery import Delivery
from tgbot.outbox.sender import Sender
from tgbot.server import hearing
from tgbot.tables import clocks, games, stages, store
from tgbot.tables import deadlines as firing
from tgbot.tables import reads as reading
from tgbot.tables.double_tap import TapGuard


def never_start_the_clock():
    async def start(*_, **__):
        pass

    deadlines.start = start


def acknowledge_a_roll_and_drop_it():
    """The player is moved on to the calls, so the game goes on as if all were well."""
    play = referee.play
    referee.play = lambda game, seat, move, roller: play(
        game, seat, Browse() if isinstance(move, Roll) else move, roller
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
    clock.run = lambda screen, _left, _full, now, **_: clock.Running(screen, now)


def publish_no_menus():
    """No bug: a replica is spared the forty requests that publish its menus."""

    async def publish(*_):
        pass

    leader.publish_profile = publish


def shorten_heats():
    """No bug: a night's heats are played to one strike, and its scoreboard is edited at once."""
    night.HEAT_STRIKES, night_news.SCOREBOARD_SECONDS = 1, 0


def hold_up_screens(seconds, *, first):
    """No bug, but a crush in small: each stage's first screen waits this long, or its others do."""
    show = Delivery._show

    async def late(self, chat_id, screen):
        if chat_id > 0 and ":hands" in repr(screen.keys) and first == (not self._row.telegram_id):
            await asyncio.sleep(seconds)
        await show(self, chat_id, screen)

    Delivery._show = late


def start_the_clock_before_the_screen_is_sent():
    turn_clock = clocks._turn_clock

    def at_once(before, after, full, now):
        its = turn_clock(before, after, full, now)
        waits = isinstance(its, clock.AwaitingScreen)
        return clock.Running(its.screen, now + its.left) if waits else its

    clocks._turn_clock = at_once
    _put_off_no_miss()


def run_the_clock_while_a_later_screen_is_unsent():
    clock.screen_of = lambda game: clock.step_of(game) * clock._SCREENS_A_STEP
    _put_off_no_miss()


def _put_off_no_miss():
    """Remove the second guard: a miss waits while the sender knows that its screen is late."""
    Sender.held_back = lambda *_: False


def run_the_clock_through_a_pause():
    turn_clock = clocks._turn_clock
    clocks._turn_clock = lambda before, after, full, now: turn_clock(
        replace(before, pauses={}), replace(after, pauses={}), full, now
    )


def listen_closely():
    """No bug: a short spell is noticed, and its grace is soon over."""
    hearing.LOOK_SECONDS = hearing.LINK_SECONDS = hearing.ANSWER_SECONDS = 1
    firing.MAX_GRACE_SECONDS = 1


def run_the_clock_while_deaf():
    hearing.Hearing.deaf_since = lambda _: None


def give_no_time_back():
    async def forget(*_, **__):
        pass

    deadlines.postpone = firing.forgive_hold = forget


def hold_no_check_in():
    clocks.with_check_in = lambda table, *_: table


def put_out_those_who_answered():
    clocks.with_answer = lambda table, _: table


def keep_those_who_did_not_answer():
    games.end_check_in = lambda config, table, _: store.save(
        config, table, replace(table, clock=None)
    )


def end_a_check_in_early():
    clocks.CHECK_IN_SECONDS = 1


def obey_a_double_tap():
    async def check(*_, **__):
        pass

    TapGuard.check = check


def let_anyone_read():
    reading.require_readable = lambda *_: None


def acknowledge_a_read_and_drop_it():
    async def put(*_, **__):
        pass

    reads.put = put


def seat_a_latecomer_with_no_strike():
    latecomers.Joined = lambda seat, strikes: Joined(seat, 0)


def tell_only_the_first_seat_how_a_round_ended():
    render = SeatStory.render

    async def partial(self, ctx):
        told = self.first_event == 1 or ctx.table.seat_of(ctx.chat.id) == 0
        return await render(self, ctx) if told else None

    SeatStory.render = partial


def send_the_wrong_people_through():
    with_result = Night.with_result

    def wrong(self, table, places, survivor, **more):
        (people,) = (heat.people for heat in self.stage if heat.table == table)
        return with_result(self, table, places, next(p for p in people if p != survivor), **more)

    Night.with_result = wrong


def play_each_stage_twice():
    play_stage = stages.play

    async def twice(config, table, lobby, night, **how):
        if not night.at_final:
            await play_stage(config, table, lobby, night, **how)
        return await play_stage(config, table, lobby, night, **how)

    stages.play = twice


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


def show_every_page_the_shut_box():
    def leaky(game, seat):
        view = seat_view(game, seat)
        return replace(view, seen=game.passed) if view.public.deciding else view

    views.seat_view = leaky


def wake_every_page_at_a_roll():
    """No state has a die more, but when each comes tells of the rolls."""
    state_of = views.state_of

    def leaky(reading, *others):
        state, version = state_of(reading, *others)
        return state, views.digest([version, reading.table.row.event_count])

    views.state_of, views.Reading.is_news_to = leaky, lambda self, _, was: self is not was


def show_pages_a_call_twice():
    public = screens.public
    screens.public = lambda scene, view, story: public(
        scene, replace(view, calls=view.calls[:1] + view.calls), story
    )


def answer_no_tap():
    receive = Dispatcher.receive

    async def mute(self, update):
        await receive(self, update)

    Dispatcher.receive = mute
