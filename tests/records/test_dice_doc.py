"""docs/dice.md is a promise to strangers: all that it shows is checked."""

import hmac
import re
from pathlib import Path

from tgbot.game.dice import Throw
from tgbot.game.recipe import Seed
from tgbot.records.verify import verify

DOC = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
SEED = Seed(bytes.fromhex(re.search(r"Seed: (\w{64})", DOC)[1]))


def block(language):
    return re.search(rf"```{language}\n(.*?)```", DOC, re.DOTALL)[1]


def test_the_test_vectors_are_what_the_engine_and_the_docs_own_code_throw():
    vectors = re.findall(r"\| `(bluffburn:1:([\d:]+))` \| `(\w+)` \| (\d+) \| (\w+) \|", DOC)
    stranger = {}
    exec(block("python"), stranger)
    for label, numbers, digest, byte, face in vectors:
        throw = Throw(*map(int, numbers.split(":")))
        assert hmac.digest(SEED.secret, label.encode(), "sha256").hex().startswith(digest)
        assert int(byte) == next(b for b in bytes.fromhex(digest) if b < 252)
        assert str(SEED(throw)) == stranger["die"](SEED.secret, *throw) == face
    assert len(vectors) >= 8
    assert any(bytes.fromhex(digest)[0] >= 252 for _, _, digest, _, _ in vectors)


def test_the_sample_record_is_good():
    verdict = verify(block("text").encode())
    assert (verdict.fingerprint, verdict.findings) == (SEED.fingerprint, ())
