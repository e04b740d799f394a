"""What the players know for themselves: which taps the bot said it took, and the dice they saw."""

from collections import defaultdict

from tests.chaos.reading import DICE, WORDING, moment_of, moment_on
from tests.chaos.transcript import GROUP, Foul, insist

_TAKEN = {
    "bluff": WORDING["challenge-made"],
    "take": WORDING["taken"],
    "call": WORDING["called"],
    "roll": "",
    "join": WORDING["joined"],
    "add": WORDING["done"],
}


def was_taken(deed):
    verb = deed.data and deed.data.split(":")[1]
    opens_the_box = verb == "take" and "?start=box_" in (deed.answer or "")  # in the group
    return opens_the_box or deed.answer == _TAKEN.get(verb, False)


class Ledger:
    def __init__(self, transcript):
        self.deeds = transcript.deeds
        self.moves = defaultdict(dict)
        """By turn, then by verb and roll: the taps that were taken."""
        self.dice = defaultdict(dict)
        """By turn, then by roll: what the holder of the box was shown."""
        self.screens = {}
        """By turn and whether the box was open: when its private screen first came."""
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
        self.screens.setdefault((moment.turn, moment.roll is not None), shown.at)
        if moment.roll is not None:
            dice = DICE.search(shown.text)[0]
            first = self.dice[moment.turn].setdefault(moment.roll, dice)
            insist(first == dice, Foul.TWICE, f"one roll showed {first}, and then {shown}")

    def taken(self, turn, verb):
        return [deed for (done, _), deed in self.moves[turn].items() if done == verb]

    def in_lobby(self, verb):
        """Who made each lobby tap of this kind that was taken."""
        taps = {d.update: d.who for d in self.deeds if was_taken(d) and f":{verb}:" in d.data}
        return list(taps.values())

    def commands(self, command):
        return [deed for deed in self.deeds if deed.label == command]
