"""Every die in every message, button and answer must be one that its reader had a right to."""

from dataclasses import dataclass

from tests.chaos.reading import DICE, FACES, WORDING, facts_in, moment_on
from tests.chaos.transcript import GROUP, Foul, insist


@dataclass(slots=True)
class Turn:
    mover: str
    round: int
    held: bool
    """The mover opened the round, or took the box."""
    strikes: dict[str, int]
    called: str | None = None
    passed: str | None = None
    revealed: str | None = None


def check_secrecy(transcript, ledger, turns, ended_at):
    revealed = {turn.revealed for turn in turns.values()}

    def held_by(name):
        mine = [number for number, turn in turns.items() if turn.mover == name and turn.held]
        return {dice for number in mine for dice in ledger.dice[number].values()}

    for shown in transcript.shown:
        moment, allowed = moment_on(shown), set()
        holding = shown.chat != GROUP and moment and moment.roll is not None
        if shown.at >= ended_at and WORDING["recap"] in shown.text:  # a recap may tell all
            continue
        if shown.chat == GROUP:
            facts = facts_in(shown.text)
            if any(told["kind"].startswith("challenged") for told in facts):
                allowed = revealed & {told.get("dice") for told in facts}
        elif moment is None:
            allowed = held_by(shown.chat) | revealed
        else:
            turn = turns.get(moment.turn)
            insist(turn and turn.mover == shown.chat, Foul.LEAK, f"another's turn: {shown}")
            insist(turn.held or not holding, Foul.LEAK, f"the box was not taken: {shown}")
            if holding:
                allowed = {ledger.dice[moment.turn][moment.roll]}
            else:
                allowed = {
                    earlier.passed
                    for number, earlier in turns.items()
                    if number < moment.turn
                    and (earlier.mover, earlier.round) == (turn.mover, turn.round)
                }
        on_buttons = [part for button in shown.buttons for part in button]
        dice = DICE.findall(" ".join([shown.text, *on_buttons]))
        insist(allowed.issuperset(dice), Foul.LEAK, shown)
        insist(holding or not any(_is_die(part) for part in on_buttons), Foul.LEAK, shown)

    for deed in transcript.deeds:
        if dice := DICE.findall(deed.answer or ""):
            insist(held_by(deed.who).issuperset(dice), Foul.LEAK, deed)


def _is_die(label):
    return label.removeprefix("🔒 ") in FACES
