"""Who may read a call, and what a reveal must say of its readers."""

from collections import defaultdict

from tests.chaos.reading import WORDING, verb_of
from tests.chaos.transcript import Foul, insist

_BELIEVES = {WORDING["read-believed"]: True, WORDING["read-doubted"]: False}


class Reads:
    def __init__(self, ledger):
        self._ledger = ledger
        self.taken = defaultdict(list)
        """By the turn that had to answer the call."""
        for deed in ledger.deeds:
            if verb_of(deed.data) == "read" and deed.answer in _BELIEVES:
                self.taken[int(deed.data.split(":")[3])].append(deed)

    def _of(self, turn):
        """Each reader's reads. Of a person's two, either may have come last."""
        reads = defaultdict(set)
        for deed in self.taken.get(turn, ()):
            reads[deed.who].add(_BELIEVES[deed.answer])
        return list(reads.values())

    def __len__(self):
        return sum(len(self._of(turn)) for turn in self.taken)

    def check_reveal(self, turn, told, *, true):
        """`told` is the reveal's line about its readers, if it has one."""
        reads = self._of(turn)
        right, readers = (int(told["part"]), int(told["whole"])) if told else (0, 0)
        fewest, most = reads.count({true}), sum(true in read for read in reads)
        agrees = readers == len(reads) and fewest <= right <= most
        insist(agrees, Foul.READ, f"turn {turn}'s reads were {reads}, and told as {told}")

    def check_readers(self, turns):
        for number, deeds in self.taken.items():
            insist(number in turns, Foul.READ, f"no such call: {deeds}")
            this = turns[number]
            knew = {t.mover for n, t in turns.items() if t.round == this.round and n <= number}
            answers = self._ledger.taken(number, "take") + self._ledger.taken(number, "bluff")
            for deed in deeds:
                insist(deed.who not in knew, Foul.READ, f"they had the box: {deed}")
                late = any(deed.sent_at > answer.acknowledged_at for answer in answers)
                insist(not late, Foul.READ, f"the call was answered: {deed}")
