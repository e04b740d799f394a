"""The computer players: a seat's view in, a move out."""

from random import Random

from tgbot.computer.gentle import gentle
from tgbot.computer.policy import Choice, Mix, Policy
from tgbot.computer.solved import solved
from tgbot.computer.sound import sound
from tgbot.game.lobby import Character
from tgbot.game.view import SeatView

POLICIES: dict[Character, Policy] = {
    Character.GENTLE: gentle,
    Character.SOUND: sound,
    Character.SOLVED: solved,
}


def choose(character: Character, view: SeatView, chance: Random) -> Choice:
    """One legal move for the seat whose move it is. Ask again until the turn has passed."""
    return draw(POLICIES[character](view), chance)


def draw(mix: Mix, chance: Random) -> Choice:
    return chance.choices(list(mix), list(mix.values()))[0]
