import re

import pytest
from typer.testing import CliRunner

from tests.game.tables import finished, played_out, with_a_check_in
from tests.records.records import record_of
from tgbot.cli import app
from tgbot.game.events import Diced, Ending, Rolled
from tgbot.game.rules import HouseRules
from tgbot.records.verify import MAX_BYTES, MAX_LINES, Unreadable, verify

GAME = played_out(5, seats=3, rules=HouseRules(strikes=2))
TEXT = record_of(GAME, ["Zoë", "Борис", "سارا"])
LINES = TEXT.splitlines()
FACE = re.compile(r"(?<!Turn )(?<!ROUND )\b(?:[AKQJ9]|10)\b(?! player| call)")


def findings(lines):
    return verify("\n".join(lines).encode()).findings


def with_line(at, *lines):
    return [*LINES[:at], *lines, *LINES[at + 1 :]]


def first(start):
    return next(at for at, line in enumerate(LINES) if re.match(rf"\s*{start}", line))


@pytest.mark.parametrize("number", range(25))
def test_every_true_record_is_good_and_every_die_in_it_is_counted(number):
    game = played_out(number, mishaps=number % 2)
    verdict = verify(record_of(game).encode())
    dice = [r.thrown for r in game.all(Rolled)] + [d.throws for d in game.all(Diced)]
    assert (verdict.findings, verdict.dice) == ((), sum(map(len, dice)))
    assert verdict.fingerprint == game.seed.fingerprint


def test_the_record_of_a_game_with_a_check_in_is_good_however_it_ends():
    games = [finished(with_a_check_in(number, seats=2 + number % 3)) for number in range(24)]
    assert [verify(record_of(game).encode()).findings for game in games] == [()] * len(games)
    assert {game.table.ended.why for game in games} >= {Ending.UNANSWERED, Ending.WON}


RESAVED = {
    **{encoding: TEXT.encode(encoding, "replace") for encoding in ("utf-8-sig", "shift-jis")},
    **{
        f"dashes in {encoding}": TEXT.replace("-", "–").encode(encoding, "replace")
        for encoding in ("utf-8", "cp1251", "cp1252", "cp1256", "mac-roman")
    },
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "trailing spaces": TEXT.replace("\n", "  \n").encode(),
    "blank lines": TEXT.replace("\n", "\n\n").encode(),
    "tabs": TEXT.replace("  ", "\t").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "capitals": TEXT.upper().encode(),
    "quoted in a mail": TEXT.replace("\n", "\n> ").encode(),
    "mojibake": TEXT.encode("utf-8-sig").decode("latin-1").encode(),
    "under many returns": b"\r" * (MAX_LINES - 1000) + TEXT.encode(),
    "with notes": f"My best game!\n{TEXT}\nSent from my phone".encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_record_reads_the_same_however_it_was_saved(how):
    assert verify(RESAVED[how]) == verify(TEXT.encode())


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_a_record_in_a_wide_encoding_is_not_called_tampered_with(encoding):
    with pytest.raises(Unreadable, match="save it again as UTF-8"):
        verify(TEXT.encode(encoding))


def test_any_one_die_changed_is_found_on_its_own_line():
    changed = 0
    for at in range(first("Go 1"), len(LINES) - 1):
        for die in FACE.finditer(line := LINES[at]):
            other = "Q" if die[0] == "K" else "K"
            found = findings(with_line(at, line[: die.start()] + other + line[die.end() :]))
            assert found[0].line == at + 1, line
            changed += 1
    assert changed > 100


def test_a_changed_throw_is_one_finding_that_gives_the_true_dice():
    at = first("Roll 1")
    true = re.search(r"throws (\S+),", LINES[at])[1]
    lie = "Roll 1: throws A-A-A-A-A, has A-A-A-A-A (Five of a kind)"
    problem = f"throws A-A-A-A-A, but the seed gives {true}"
    assert findings(with_line(at, lie)) == ((at + 1, problem),)


def test_kept_dice_must_have_been_held():
    at = first("Roll .: keeps")
    lie = re.sub(r"keeps \S+", "keeps A-A-A-A,", LINES[at])
    assert findings(with_line(at, lie))[0].problem.startswith("keeps A-A-A-A, but the box held")


def test_a_hand_must_be_named_for_its_dice():
    at = first("The box opens")
    [found] = findings(with_line(at, re.sub(r"\(.*", "(Five of a kind)", LINES[at])))
    assert (found.line, "should be named" in found.problem) == (at + 1, True)


def test_any_roll_call_turn_or_round_missing_or_repeated_is_noticed():
    numbered = [
        at for at, line in enumerate(LINES) if re.match(r" *(Go|Roll|Calls|Turn|ROUND) ", line)
    ]
    for at in numbered:
        assert findings(with_line(at)), LINES[at]
        assert findings(with_line(at, LINES[at], LINES[at])), LINES[at]
    assert len(numbered) > 20


def test_a_roll_beyond_the_turns_allowance_is_noticed():
    at = first("Takes the box")
    roll = "Roll {}: throws A-A-A-A-A, has A-A-A-A-A (Five of a kind)"
    found = findings(with_line(at, roll.format(1), roll.format(2)))
    assert (at + 2, "this is one roll more than the turn allows") in found


def test_the_first_round_must_be_opened_by_the_highest_die():
    at = first("Turn 1")
    [found] = findings(with_line(at, "Turn 1, seat 9: Zed"))
    assert "won the roll for first player" in found.problem


def test_a_record_cut_short_anywhere_is_noticed():
    for end in range(first("Go 1"), len(LINES)):
        assert "stops here" in findings(LINES[:end])[-1].problem


@pytest.mark.parametrize("extra", ["Secretly rolls A-A-A-A-A", "ROUND 99"])
def test_a_line_added_at_the_end_is_noticed(extra):
    assert [found.line for found in findings([*LINES, extra])] == [len(LINES) + 1]


@pytest.mark.parametrize("label", ["Seed", "Hash"])
def test_the_seed_must_match_the_hash(label):
    [found] = findings(with_line(first(label), f"{label}: {'0' * 64}"))
    assert found.line == first("Seed") + 1


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a Bluff & Burn record"),
        (bytes(range(256)), "not a Bluff & Burn record"),
        (TEXT.replace("Seed: ", "Seed: 0").encode(), "no Seed line"),
        (TEXT.encode() * 2, "one record to a file"),
        (TEXT.replace("Seat ", "").encode(), "this lists 0"),
        (TEXT.encode().ljust(MAX_BYTES + 1), "the limit is 8 MB"),
        (b"\r" * MAX_LINES + TEXT.encode(), "the limit is 200,000 lines"),
    ],
    ids=["empty", "binary", "bad seed", "two records", "no seats", "big", "long"],
)
def test_what_cannot_be_checked_says_why(data, why):
    with pytest.raises(Unreadable, match=why):
        verify(data)


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (TEXT, 0, GAME.seed.fingerprint),
        (TEXT.replace("ROUND 2", "ROUND 3"), 1, f"Line {first('ROUND 2') + 1}: round 2 should"),
        ("A shopping list", 2, "not a Bluff & Burn record"),
        (None, 2, "No such file"),
    ],
    ids=["good", "tampered", "unreadable", "missing"],
)
def test_the_command_answers_by_its_exit_status(tmp_path, text, status, said):
    file = tmp_path / "record.txt"
    if text:
        file.write_text(text, "utf-8")
    result = CliRunner().invoke(app, ["verify", str(file)])
    assert (result.exit_code, said in result.output) == (status, True)
