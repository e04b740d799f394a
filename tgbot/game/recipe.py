"""The published recipe that turns a game's secret seed into its dice. It can never change."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field

from tgbot.game.dice import Face, Throw

SEED_BYTES = 32
_FAIR_BELOW = 252  # 6 * 42: the four byte values above it would favour the low faces


@dataclass(frozen=True, slots=True)
class Seed:
    """Call it with a throw to get that die.

    >>> str(Seed(bytes(32))(Throw(round=1, turn=1, roll=1, slot=0)))
    'K'
    """

    secret: bytes = field(repr=False)

    @classmethod
    def fresh(cls) -> "Seed":
        return cls(secrets.token_bytes(SEED_BYTES))

    @property
    def fingerprint(self) -> str:
        """The SHA-256 of the seed: safe to show before the game, and binding afterwards."""
        return hashlib.sha256(self.secret).hexdigest()

    def __call__(self, throw: Throw) -> Face:
        message = f"bluffburn:1:{throw.round}:{throw.turn}:{throw.roll}:{throw.slot}".encode()
        while True:
            message = hmac.digest(self.secret, message, "sha256")
            for byte in message:
                if byte < _FAIR_BELOW:
                    return Face(byte % len(Face))
