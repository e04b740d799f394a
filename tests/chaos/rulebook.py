"""The rules, written again from docs/rules.md: given what a player did, what must follow."""

from collections import Counter

from tests.chaos.reading import RANKS, fact

_BY_SETS = {
    (5,): "Five of a kind",
    (4, 1): "Four of a kind",
    (3, 2): "Full house",
    (3, 1, 1): "Three of a kind",
    (2, 2, 1): "Two pair",
    (2, 1, 1, 1): "One pair",
}


def rank_of(dice):
    faces = Counter(dice.split("-"))
    if len(faces) < 5:
        return _BY_SETS[tuple(sorted(faces.values(), reverse=True))]
    return "High straight" if "9" not in faces else "Low straight" if "A" not in faces else "Runt"


def is_person(name):
    return not name.startswith("🤖")


class Scorecard:
    """Each method notes a move, and returns the facts that the group must hear next."""

    def __init__(self, seats, most_strikes, *, rising, of_night):
        self.of_night = of_night
        self.seats, self.most_strikes, self.rising = seats, most_strikes, rising
        self.strikes, self.misses = Counter(), Counter()
        self.out, self.silent = set(), set()
        self.round = self.turn = 0
        self.mover = self.caller = self.standing = None
        self.called = self.over = False

    @property
    def survivor(self):
        still_in = [name for name in self.seats if name not in self.out]
        return still_in[0] if len(still_in) == 1 else None

    @property
    def young(self):
        return not self.out and self.worst < self.most_strikes - 1

    @property
    def worst(self):
        return max(self.strikes.values(), default=0)

    def seat_late(self, name):
        self.seats.append(name)
        self.strikes[name] = self.worst
        return [fact("came-late", name=name, strikes=self._marks(name))]

    def _marks(self, name):
        return "🔥" * self.strikes[name] + "○" * (self.most_strikes - self.strikes[name])

    def may_call(self, hand):
        free = self.standing is None or not self.rising
        return free or RANKS.index(hand) > RANKS.index(self.standing)

    def call(self, hand):
        self.misses[self.mover] = 0
        self.caller, self.standing, self.called = self.mover, hand, True
        self.mover, self.turn = self._left_of(self.mover), self.turn + 1
        return []

    def challenge(self, dice, *, forced):
        if not forced:
            self.misses[self.mover] = 0
        true = rank_of(dice) == self.standing
        loser = self.mover if true else self.caller
        return [
            fact("dice", dice=dice, hand=rank_of(dice)),
            fact("verdict-true" if true else "verdict-bluff"),
            *self._strike(loser),
            *self.next_round(loser),
        ]

    def miss(self):
        self.misses[self.mover] += 1
        self.silent.add(self.mover)
        struck = self._strike(self.mover)
        return [*struck, fact("voided"), *self.next_round(self._left_of(self.mover))]

    def leave(self, name, *, box_taken):
        self.out.add(name)
        return self._go_on_without([name], box_taken)

    def excuse(self, names, *, box_taken):
        """Put out, with no strike, those who did not answer a check-in."""
        self.out.update(names)
        self.silent.clear()
        if len(self.seats) - len(self.out) > 1:
            return self._go_on_without(names, box_taken)
        self.over = True
        return [self._uncontested("ended-unanswered")]

    def _go_on_without(self, names, box_taken):
        for name in names:
            if name == self.mover or (name == self.caller and not box_taken):
                return [fact("voided"), *self.next_round(name)]
        return self._ending()

    def _uncontested(self, ending):
        return fact("ended-walkover" if self.of_night else ending)

    def next_round(self, opener):
        if ending := self._ending():
            return ending
        self.round, self.turn = self.round + 1, self.turn + 1
        self.mover = self._left_of(opener) if opener in self.out else opener
        self.caller = self.standing = None
        return [fact("opens", name=self.mover, round=self.round)]

    def _strike(self, name):
        self.strikes[name] += 1
        left = self.most_strikes - self.strikes[name]
        facts = [fact("struck", name=name, strikes=self._marks(name))]
        if not left or self.misses[name] == 2:
            self.out.add(name)
            facts.append(fact("out-missed" if left else "out-struck", name=name))
        return facts

    def _left_of(self, name):
        after = self.seats.index(name) + 1
        return next(n for n in self.seats[after:] + self.seats[:after] if n not in self.out)

    def _ending(self):
        still_in = [name for name in self.seats if name not in self.out]
        people = set(filter(is_person, still_in))
        if len(still_in) == 1:
            won = fact("champion", name=still_in[0])
            ending = won if self.called else self._uncontested("ended-unplayed")
        elif not people:
            ending = fact("ended-computers")
        elif len(people) > 1 and people <= self.silent:
            ending = fact("ended-abandoned")
        else:
            return []
        self.over = True
        return [ending]
