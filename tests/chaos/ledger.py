"""What the players know for themselves: which taps the bot said it took, and the dice they saw."""

from collections import defaultdict
from functools import cached_property

from tests.chaos.reading import DICE, WORDING, moment_of, moment_on, verb_of
from tests.chaos.transcript import GROUP, Foul, insist

TAKEN = {
    "bluff": WORDING["challenge-made"],
    "take": WORDING["taken"],
    "call": WORDING["called"],
    "roll": "",
    "join": WORDING["joined"],
    "sit": WORDING["invite-joined"],
    "add": WORDING["done"],
    "leave": WORDING["left"],
}


def was_taken(deed):
    verb = verb_of(deed.data)
    opens_the_box = verb == "take" and "?start=box_" in (deed.answer or "")  # in the group
    return opens_the_box or deed.answer == TAKEN.get(verb, False)


def was_a_move(deed):
    """Whether the bot obeyed a tap on a turn's button, even one that only keeps a die."""
    return bool(moment_of(deed.data)) and (was_taken(deed) or deed.answer == "")


class Ledger:
    def __init__(self, transcript):
        self.deeds = transcript.deeds
        self.moves = defaultdict(dict)
        """By turn, then by verb and roll: the taps that were taken."""
        self.dice = defaultdict(dict)
        """By turn, then by roll: what the holder of the box was shown."""
        self.screens = {}
        """By turn, roll (None with the box shut) and whether it has the calls: when it came."""
        self._read_answers()
        for shown in transcript.shown:
            if shown.chat != GROUP and (moment := moment_on(shown)):
                self._read_screen(shown, moment)

    def _read_answers(self):
        outcomes = {}
        for deed in self.deeds:
            insist(not deed.data or deed.answer is not None, Foul.UNANSWERED, deed)
            taken = was_taken(deed)
            same = outcomes.setdefault(deed.update, taken) == taken
            insist(same, Foul.TWICE, f"a repeated update was judged afresh: {deed}")
            if taken and (moment := moment_of(deed.data)):
                first = self.moves[moment.turn].setdefault((moment.verb, moment.roll), deed)
                insist(first.update == deed.update, Foul.TWICE, f"{first} and {deed}")

    def _read_screen(self, shown, moment):
        calls = any(verb_of(data) == "call" for _, data in shown.buttons)
        self.screens.setdefault((moment.turn, moment.roll, calls), shown.at)
        if moment.roll is not None:
            dice = DICE.search(shown.text)[0]
            first = self.dice[moment.turn].setdefault(moment.roll, dice)
            insist(first == dice, Foul.TWICE, f"one roll showed {first}, and then {shown}")

    def taken(self, turn, verb):
        return [deed for (done, _), deed in self.moves[turn].items() if done == verb]

    def in_lobby(self, verb):
        """Who made each lobby tap of this kind that was taken."""
        taps = {d.update: d.who for d in self.deeds if was_taken(d) and verb_of(d.data) == verb}
        return list(taps.values())

    def commands(self, command):
        return [deed for deed in self.deeds if deed.label == command]

    @cached_property
    def leaves(self):
        """In a group the command is enough. In private it only asks, and a tap answers."""
        tapped = [d for d in self.deeds if verb_of(d.data) == "leave" and was_taken(d)]
        return tapped + [deed for deed in self.commands("/leave") if deed.public]
