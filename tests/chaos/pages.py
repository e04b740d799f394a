"""Every state that a page was sent must agree with the story, and hold only its viewer's dice."""

from tests.chaos.reading import DICE, FACES, facts_in
from tests.chaos.transcript import Foul, insist


def dice_in(value, path=""):
    """Yield each run of dice anywhere in some JSON, with the path that leads to it."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from dice_in(part, f"{path}/{name}")
    elif isinstance(value, list) and value and all(part in FACES for part in value):
        yield path, "-".join(value)
    elif isinstance(value, list):
        for part in value:
            yield from dice_in(part, path)
    elif isinstance(value, str):
        yield from ((path, dice) for dice in [value] * (value in FACES) + DICE.findall(value))


def check_pages(transcript, ledger, turns):
    last = {}
    for sent in transcript.states:
        game, allowed = sent.state.get("game"), set()
        if game:
            now = turns.get(game["turn"])
            insist(now or game["end"], Foul.STORY, f"no such turn: {sent}")
            past = [turn for number, turn in turns.items() if number < game["turn"] or game["end"]]
            allowed = _dice_for(sent, ledger, now, past)
            if not game["end"]:
                _check_round(sent, now, past)
            if game["end"] or now.mover != sent.who:
                insist(not (game["box"] or game["answer"]), Foul.LEAK, f"another's turn: {sent}")
                same = last.get(sent.page) == _news_in(sent.state)
                insist(not same, Foul.LEAK, f"sent for no public reason: {sent}")
        insist(allowed.issuperset(dice_in(sent.state)), Foul.LEAK, sent)
        last[sent.page] = _news_in(sent.state)


def _dice_for(sent, ledger, now, past):
    """Return the dice that a viewer may have, each with its place in their state."""
    game = sent.state["game"]
    allowed = {
        ("/game/last/reveal/dice", turn.revealed)
        for turn in past
        if game["last"] and turn.round == game["last"]["round"]
    }
    allowed |= {
        ("/game/seen", turn.passed)
        for turn in past
        if (turn.mover, turn.round) == (sent.who, game["round"])
    }
    if game["box"] and now and now.mover == sent.who and now.held:
        allowed.add(("/game/box/dice", ledger.dice[game["turn"]].get(game["box"]["rolls"])))
    return allowed


def _check_round(sent, now, past):
    """A page has each of the round's calls once, and each seat's strikes, as the story does."""
    game = sent.state["game"]
    made = [(turn.mover, turn.called) for turn in past if turn.round == now.round]
    shown = [told for call in game["calls"] for told in facts_in(call["text"])]
    calls = [(told["name"], told["hand"]) for told in shown]
    foul = Foul.TWICE if len(calls) > len(made) else Foul.LOST
    insist(calls == made[-max(len(calls), 24) :], foul, f"the calls were {made}: {sent}")
    for seat in sent.state["seats"]:
        due = seat["out"] or seat["strikes"] == now.strikes[seat["name"]]
        insist(due, Foul.STRIKE, f"the strikes were {now.strikes}: {sent}")


def _news_in(state):
    """Return a state less the parts that may differ although nothing has happened."""
    game = state.get("game", {}) | {"clock": None}
    return state | {"version": None, "watching": None, "game": game}
