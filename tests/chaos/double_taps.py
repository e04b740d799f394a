"""For a short wait after a tap that was obeyed, that person's taps in that chat do nothing."""

from collections import Counter, defaultdict
from itertools import permutations

from tests.chaos.ledger import was_a_move
from tests.chaos.reading import WORDING, verb_of
from tests.chaos.transcript import Foul, insist


def check_double_taps(transcript):
    """Judge each pair of moves that came and went within one wait. Count the taps turned away."""
    moves = defaultdict(dict)
    for deed in filter(was_a_move, transcript.deeds):
        moves[deed.who, deed.public, deed.on_page].setdefault(deed.update, deed)
    for in_one_chat in moves.values():
        for first, second in permutations(in_one_chat.values(), 2):
            # Keeping a die starts no wait, so it is at fault only if it surely came second.
            follows = _starts_a_wait(second) or second.sent_at > first.acknowledged_at
            span = max(first.acknowledged_at, second.acknowledged_at) - first.sent_at
            within = first.sent_at <= second.sent_at and span < transcript.waits.double_tap
            if _starts_a_wait(first) and follows:
                insist(not within, Foul.DOUBLE, f"{first} and {second}")
    refused = {deed.update for deed in transcript.deeds if deed.answer == WORDING["tap-again"]}
    return Counter({"too soon": len(refused)})


def _starts_a_wait(deed):
    return verb_of(deed.data) != "keep"
