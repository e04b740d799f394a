"""A game as one run of facts: what its group heard, or else what all its seats did."""

from itertools import takewhile, zip_longest
from typing import NamedTuple

from tests.chaos.reading import ENDINGS, RANKS, WORDING, fact, facts_in, moment_on
from tests.chaos.transcript import GROUP, Foul, insist


class Story(NamedTuple):
    facts: list[tuple[float, dict]]
    """Each with the time when it was first heard."""
    repeated: int
    shared: int = 0
    """Messages that carried a late call along with what followed it."""


def story_of(transcript, ledger):
    if transcript.in_group:
        return _heard(s for s in transcript.shown if s.chat == GROUP)
    news = list(filter(_is_news, transcript.shown))
    copies = {seat: _heard(s for s in news if s.chat == seat) for seat in {s.chat for s in news}}
    on_page = {sent.who for sent in transcript.states}
    agreed = _agreed({seat: copy for seat, copy in copies.items() if seat not in on_page})
    whole = [told for _, told in agreed]
    for seat in on_page & copies.keys():  # whose chat has only what their page did not show
        for at, told in copies[seat].facts:
            insist(told in whole, Foul.STORY, f"only {seat} heard {told}")
            if told["kind"] in ENDINGS:
                agreed[-1] = min(at, agreed[-1][0]), agreed[-1][1]
    facts = _with_calls(agreed, _calls(transcript, ledger))
    return Story(facts, sum(copy.repeated for copy in copies.values()))


def _is_news(shown):
    """Whether a private message is a seat's copy of the story, and no screen of their own."""
    own = moment_on(shown) or WORDING["you-are-out"] in shown.text
    return not (own or any(map(_is_call, facts_in(shown.text))))


def _is_call(told):
    return told["kind"] in ("call", "opening-call")


def _heard(chat):
    """The facts in one chat's new messages, with a message sent again read only once."""
    facts, last, repeated, shared = [], [], 0, 0
    for shown in chat:
        told = facts_in(shown.text) if shown.new else []
        again = bool(last) and told[: len(last)] == last
        if not told or (last and last[-1]["kind"] in ENDINGS and not again):
            continue
        repeated += again
        shared += len(told) > 1 and _is_call(told[0])
        facts += [(shown.at, new) for new in told[len(last) * again :]]
        last = told
    return Story(facts, repeated, shared)


def _agreed(copies):
    """Every seat hears the same. One that leaves may miss what is between that and the ending."""
    longest = max((copy.facts for copy in copies.values()), key=len, default=[])
    times, whole = [at for at, _ in longest], [told for _, told in longest]
    for seat, copy in copies.items():
        heard, due = [told for _, told in copy.facts], whole
        if fact("out-left", name=seat) in whole and heard:
            due = whole[: len(heard) - 1] + whole[-1:]
        for its, wanted in zip_longest(heard, due):
            insist(its == wanted, Foul.STORY, f"{seat} heard {its}, and another {wanted}")
        for place, (at, _) in [*enumerate(copy.facts[:-1]), *((-1, f) for f in copy.facts[-1:])]:
            times[place] = min(times[place], at)
    return list(zip(times, whole, strict=True))


def _calls(transcript, ledger):
    """By turn: the call that the next player was asked about, or else the one that was tapped.

    Seats follow calls in edited messages, of which they need not be sent every version.
    """
    calls = {}
    for turn in list(ledger.moves):
        for tap in ledger.taken(turn, "call"):
            hand = next(rank for rank in RANKS if rank in tap.label)
            calls[turn] = (tap.acknowledged_at, fact("call", name=tap.who, hand=hand))
    for shown in transcript.shown:
        if (moment := moment_on(shown)) and moment.roll is None:
            calls[moment.turn - 1] = (shown.at, facts_in(shown.text)[-1])
    made = {(told["name"], told["hand"]) for _, told in calls.values()}
    for shown in transcript.shown:
        for told in filter(_is_call, facts_in(shown.text)):
            insist((told["name"], told["hand"]) in made, Foul.STORY, f"no such call: {shown}")
    return calls


def excused_together(facts, at):
    """Who is put out by the first of these facts, as far as one check-in's message tells them."""
    together = takewhile(lambda one: (one[0], one[1]["kind"]) == (at, "out-excused"), facts)
    return {told["name"] for _, told in together}


def _with_calls(news, calls):
    """Put each round's calls before its end. A bystander leaves just after their own last call."""
    facts, turn, in_round = [], 0, False
    for place, (at, told) in enumerate(news):
        rest = news[place:]
        gone = {told["name"]} if told["kind"] == "out-left" else excused_together(rest, at)
        sequel = next((later["kind"] for _, later in rest[len(gone) :]), None)
        bystander = bool(gone) and sequel not in ("voided", *ENDINGS)
        while in_round and turn in calls:
            callers = (call["name"] for later, (_, call) in calls.items() if later >= turn)
            if bystander and gone.isdisjoint(callers):
                break
            facts.append(calls[turn])
            turn += 1
        facts.append((at, told))
        turn += told["kind"] == "opens"
        in_round = told["kind"] == "opens" or (in_round and bystander)
    return facts
