"""Keyed dice: a roll depends on the game's secret, the turn, who rolls and why.

So correcting one order leaves every other roll alone, and no Python release changes any.
"""

import hashlib
import hmac
import json
from collections import Counter
from typing import NamedTuple


class Roll(NamedTuple):
    actor: str
    purpose: str
    sides: int
    faces: tuple[int, ...]


class Dice:
    def __init__(self, secret: str, turn: str) -> None:
        self._secret, self._turn = secret.encode(), turn
        self._thrown: Counter[tuple[str, str]] = Counter()
        self.log: list[Roll] = []

    def roll(self, actor: str, purpose: str, count: int = 1, sides: int = 6) -> int:
        """The sum of fresh dice. The same actor and purpose again gives new ones."""
        if not self._secret:
            raise RuntimeError("an engine that rolls dice must set uses_dice")
        first = self._thrown[actor, purpose]
        self._thrown[actor, purpose] += count
        faces = tuple(self._die(actor, purpose, first + n, sides) for n in range(count))
        self.log.append(Roll(actor, purpose, sides, faces))
        return sum(faces)

    def _die(self, actor: str, purpose: str, number: int, sides: int) -> int:
        message = json.dumps([self._turn, actor, purpose, number]).encode()
        return int.from_bytes(hmac.digest(self._secret, message, "sha256")) % sides + 1


def fingerprint(secret: str) -> str:
    """Printed when a game starts, so that players can check the secret when it ends."""
    return hashlib.sha256(secret.encode()).hexdigest()
