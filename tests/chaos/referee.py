"""Judging one game from its transcript. Nothing here, or imported here, comes from the bot."""

import re
from collections import Counter, deque

from tests.chaos.check_ins import CheckIns
from tests.chaos.double_taps import check_double_taps
from tests.chaos.fairness import check_time
from tests.chaos.ledger import Ledger
from tests.chaos.night import check_night, tables_of
from tests.chaos.pages import check_pages
from tests.chaos.reading import FACES, RANKS, WORDING, fact, moment_of, pattern, verb_of
from tests.chaos.reads import Reads
from tests.chaos.rulebook import Scorecard, is_person, rank_of
from tests.chaos.secrecy import Turn, check_secrecy
from tests.chaos.story import excused_together, story_of
from tests.chaos.transcript import Foul, Kind, Whistle, insist

_PAUSED = pattern("paused-you")


def judge(transcript):
    """Raise Whistle at the first foul, or return a count of what the game or the night held.

    A page's move whose answer was lost may or may not have been made. One of the two must be fair.
    """
    whistles = []
    for version in transcript.versions():
        try:
            night = version.kind is Kind.NIGHT
            counts = _judge_night(version) if night else _judge_game(version)[1]
            return counts + check_double_taps(version)
        except Whistle as whistle:
            whistles.append(whistle)
    raise whistles[0]


def _judge_night(transcript):
    tables = tables_of(transcript)
    judged = {title: _judge_game(table) for title, table in tables.items()}
    cards = {title: card for title, (card, _) in judged.items()}
    return sum((counts for _, counts in judged.values()), check_night(transcript, tables, cards))


def _judge_game(transcript):
    ledger = Ledger(transcript)
    story = story_of(transcript, ledger)
    insist(story.facts, Foul.UNENDED, "it never began")
    referee = _Referee(transcript, ledger, story.facts)
    referee.follow()
    check_secrecy(transcript, ledger, referee.turns, ended_at=story.facts[-1][0])
    check_pages(transcript, ledger, referee.turns)
    seats, moves = referee.card.seats, [m for turn in ledger.moves.values() for m in turn.values()]
    return referee.card, Counter(told["kind"] for _, told in story.facts) + Counter(
        {
            "games": 1,
            transcript.kind: 1,
            "repeated": story.repeated,
            "shared": story.shared,
            "moves": len(moves),
            "with pages": bool(transcript.states),
            "states": len(transcript.states),
            "page moves": sum(move.on_page for move in moves),
            "lost answers": sum(move.or_else is not None for move in moves),
            "reads": len(referee.reads),
            "pauses": len({s.chat for s in transcript.shown if _PAUSED.search(s.text)}),
            "queued": any(deed.answer == WORDING["queued"] for deed in transcript.deeds),
            f"table of {len(seats)}": 1,
            "with computers": not all(map(is_person, seats)),
            **referee.check_ins.count(referee.excused),
        }
    )


class _Referee:
    def __init__(self, transcript, ledger, facts):
        self.kind, self.shown = transcript.kind, transcript.shown
        self.ledger, self.facts = ledger, deque(facts)
        self.reads, self.turns = Reads(ledger), {}
        began_at = min([facts[0][0], *ledger.screens.values()])
        self.check_ins, self.excused = CheckIns(transcript, began_at), set()
        self.passed = None  # the dice in the closed box, if a person passed them

    def follow(self):
        self._begin()
        while not self.card.over:
            self._note_turn()
            self.at, told = self._next()
            match told["kind"]:
                case "opening-call" | "call":
                    self._hear(self._call(told))
                case "challenged" | "challenged-by-clock":
                    self._hear(self._challenge(told))
                case "missed":
                    self._hear(self._miss(told))
                case "out-left":
                    self._hear(self._leave(told["name"]))
                case "out-excused":
                    self._hear(self._excuse(told["name"]))
                case _:
                    raise Whistle(Foul.STRIKE, f"{told} had no cause")
        for turn, moves in self.ledger.moves.items():
            insist(turn in self.turns or not moves, Foul.LOST, f"never played: {moves}")
        self.reads.check_readers(self.turns)

    def _next(self):
        insist(self.facts, Foul.UNENDED, f"it stopped after {self.shown[-1].text!r}")
        return self.facts.popleft()

    def _hear(self, due):
        for wanted in due:
            if wanted["kind"] == "opens" and self.kind is Kind.GROUP:
                self._seat_latecomers()
            _, told = self._next()
            insist(told == wanted, Foul.STRIKE, f"{wanted} was due, not {told}")

    def _seat_latecomers(self):
        """As a round opens, whoever asked may be seated, and must be if they asked in time."""
        card, asked = self.card, self.ledger.commands("/join")
        while self.facts and (told := self.facts[0][1])["kind"] == "came-late":
            may = told["name"] in {deed.who for deed in asked} - set(card.seats)
            insist(may and card.young, Foul.STRIKE, f"no late seat was due: {told}")
            self._hear(card.seat_late(told["name"]))
        last_moves = self.ledger.moves[card.turn - 1].values()
        for deed in asked:
            in_time = any(move.sent_at > deed.acknowledged_at for move in last_moves)
            passed_over = in_time and card.young and deed.who not in card.seats
            insist(not passed_over, Foul.LOST, f"no seat after {deed}")

    def _begin(self):
        throws = []
        while self.facts and self.facts[0][1]["kind"].startswith("diced"):
            throws.append(dict(t.rsplit(None, 1) for t in self._next()[1]["throws"].split(" · ")))
        insist(throws, Foul.LOST, "the game's first message is missing")
        seats = list(throws[0])
        if self.kind is not Kind.NIGHT:
            self._check_lobby(seats)
        rules = next(shown.text for shown in self.shown if WORDING["sealed"] in shown.text)
        strikes, self.clock = map(int, re.search(r"(\d) strikes?\D+(\d+) s\b", rules).groups())
        rising = WORDING["in-force-rising-exact"] in rules
        self.card = Scorecard(seats, strikes, rising=rising, of_night=self.kind is Kind.NIGHT)
        self.first_people = set(filter(is_person, seats))
        opener = max(throws[-1], key=lambda name: FACES.index(throws[-1][name]))
        self._hear(self.card.next_round(opener))

    def _check_lobby(self, seats):
        ledger = self.ledger
        opens, joins = ("/newgame", "join") if self.kind is Kind.GROUP else ("/invite", "sit")
        joined = {*(deed.who for deed in ledger.commands(opens)), *ledger.in_lobby(joins)}
        insist(joined == set(filter(is_person, seats)), Foul.LOST, f"{joined} joined {seats}")
        extra = len(seats) - len(joined) - len(ledger.in_lobby("add"))
        insist(not extra, Foul.TWICE if extra > 0 else Foul.LOST, f"computers in {seats}")
        buttons = [data for shown in self.shown for _, data in shown.buttons]
        lobbies = {data.split(":")[2] for data in buttons if verb_of(data) == "add"}
        insist(len(lobbies) == 1, Foul.TWICE, f"one {opens} opened {lobbies}")

    def _note_turn(self):
        """At a turn's start, weigh the taps that were taken in it."""
        card, ledger = self.card, self.ledger
        if card.turn in self.turns:
            return
        opening, moves = card.standing is None, ledger.moves[card.turn].values()
        held = opening or bool(ledger.taken(card.turn, "take"))
        self.turn = Turn(card.mover, card.round, held, card.strikes.copy())
        self.turns[card.turn] = self.turn
        for move in moves:
            card.silent.clear()
            insist(move.who == card.mover, Foul.LOST, f"it was {card.mover}'s turn: {move}")
        rolls = ledger.dice[card.turn]
        made = opening + len(ledger.taken(card.turn, "roll"))
        insist(max(rolls, default=0) <= made, Foul.TWICE, f"{made} rolls showed {rolls}")
        insist(made <= (3 if opening else 1), Foul.TWICE, f"{made} rolls in turn {card.turn}")
        if self.passed and 0 in rolls:
            insist(rolls[0] == self.passed, Foul.LOST, f"{self.passed} arrived as {rolls[0]}")

    def _closed_by(self, verb):
        """The turn ends: by this verb's tap, or with None by nobody's. No other may be taken."""
        card = self.card
        for other in {"call", "bluff"} - {verb}:
            lost = self.ledger.taken(card.turn, other)
            insist(not lost, Foul.LOST, f"the group never heard of {lost}")
        for leave in self.ledger.leaves:
            later = [
                move
                for move in self.ledger.taken(card.turn, verb)
                if move.sent_at > leave.acknowledged_at
            ]
            still_in = leave.who in card.seats and leave.who not in card.out
            insist(not (still_in and later), Foul.LOST, f"still in after {leave}")
        if verb is None or not is_person(card.mover):
            return None
        taps = self.ledger.taken(card.turn, verb)
        insist(len(taps) == 1, Foul.TWICE, f"{card.mover}'s {verb} in turn {card.turn}: {taps}")
        return taps[0]

    def _call(self, told):
        card, self.passed = self.card, None
        insist(told["name"] == card.mover, Foul.TWICE, f"it was {card.mover}'s turn: {told}")
        insist(card.may_call(told["hand"]), Foul.TWICE, f"{told} after {card.standing}")
        if tap := self._closed_by("call"):
            insist(told["hand"] in tap.label, Foul.LOST, f"{tap} became {told}")
            insist(self.turn.held, Foul.TWICE, f"{told} without taking the box")
            rolls, roll = self.ledger.dice[card.turn], moment_of(tap.data).roll
            made = (card.standing is None) + len(self.ledger.taken(card.turn, "roll"))
            insist(roll == made, Foul.LOST, f"{made} rolls were taken before {tap}")
            self.passed = rolls[roll]
            if "kept" in told:
                before, after = (Counter(rolls[n].split("-")) for n in (0, roll))
                kept = int(told["kept"])
                agrees = (kept < 5) == bool(roll) and kept <= (before & after).total()
                insist(agrees, Foul.LOST, f"{rolls} was told as {told}")
        self.turn.called, self.turn.passed = told["hand"], self.passed
        return card.call(told["hand"])

    def _challenge(self, told):
        card, forced = self.card, told["kind"] != "challenged"
        names = {"challenger": card.mover, "caller": card.caller, "hand": card.standing}
        insist(told == fact(told["kind"], **names), Foul.STRIKE, f"{told} is not {names}")
        insist(not self.turn.held, Foul.LOST, f"{told} after taking the box")
        self._closed_by(None if forced else "bluff")
        if forced:
            insist(not card.may_call(RANKS[-1]), Foul.STRIKE, f"there was a choice: {told}")
            self._ran_out()
        dice = self.facts[0][1].get("dice") if self.facts else None
        insist(dice and self.passed in (None, dice), Foul.STRIKE, f"{self.passed} became {dice}")
        self.turn.revealed = dice
        self.reads.check_reveal(card.turn, self._readers(), true=rank_of(dice) == card.standing)
        return card.challenge(dice, forced=forced)

    def _readers(self):
        """Take this reveal's line about its readers, wherever it stands, out of what is to come."""
        for place, (_, told) in enumerate(self.facts):
            if told["kind"] == "opens":
                break
            if told["kind"] == "reads-right":
                del self.facts[place]
                return told
        return None

    def _miss(self, told):
        card = self.card
        insist(told["name"] == card.mover, Foul.STRIKE, f"it was {card.mover}'s turn: {told}")
        self._closed_by(None)
        insist(card.may_call(RANKS[-1]), Foul.STRIKE, f"the challenge was due, not {told}")
        self._ran_out()
        return card.miss()

    def _ran_out(self):
        check_time(
            self.ledger,
            self.check_ins,
            self.card.turn,
            self.turn,
            self.clock,
            still_in=self.first_people - self.card.out,
            told_at=self.at,
        )

    def _leave(self, name):
        card = self.card
        asked = name in {deed.who for deed in self.ledger.leaves}
        insist(asked and name not in card.out, Foul.TWICE, f"{name} left unasked, or again")
        return self._cut_short(card.turn, card.leave(name, box_taken=self.turn.held))

    def _excuse(self, first):
        card, names = self.card, [first]
        for _ in excused_together(self.facts, self.at):
            names.append(self._next()[1]["name"])
        for name in names:
            insist(name not in card.out, Foul.EXCUSED, f"{name} was out already")
            self.check_ins.check_excused(name, told_at=self.at)
        self.excused.update(names)
        return self._cut_short(card.turn, card.excuse(names, box_taken=self.turn.held))

    def _cut_short(self, turn, due):
        """Return what is `due` after an exit. If it ends the turn, no tap may have done so."""
        lost = self.ledger.taken(turn, "call") + self.ledger.taken(turn, "bluff")
        insist(not (due and lost), Foul.LOST, f"the group never heard of {lost}")
        return due
