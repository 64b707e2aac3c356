"""What a player can order. Plans and standing orders are stored with the game."""

from dataclasses import dataclass, field
from typing import Literal

from zine.engines.nile.board import COMPASS, PORTS
from zine.engines.nile.terms import POLICIES, amount

type Verb = Literal[
    "appeal", "sail", "buy", "move", "follow", "goto", "home", "rest", "cache", "fetch", "set",
    "retire",
]  # fmt: skip
EUROPE = 0  # in place of a hex
SETTINGS = {
    "activity": "normal",
    "mode": "foot",
    "policy": "approach",
    "offer": "10",
    "water": "0",
    "restock": "0",
    "slavers": "pay",
    "sick": "carry",
}


@dataclass(frozen=True, slots=True)
class Step:
    verb: Verb
    number: int = 0  # of turns or hexes (0 is no limit); or a hex, or a cache
    until: int = 0  # dollars
    ways: tuple[int, ...] = ()
    goods: tuple[tuple[str, int], ...] = ()
    key: str = ""  # a setting; or up or down
    value: str = ""

    def __str__(self) -> str:
        """As a player might write it."""
        match self.verb:
            case "appeal" if self.until:
                rest = f"UNTIL ${self.until}"
            case "sail" | "goto":
                rest = PORTS.get(self.number) or str(self.number or "EUROPE")
            case "move":
                rest = " ".join(COMPASS[way] for way in self.ways)
            case "buy" | "cache":
                rest = ", ".join(amount(number, item) for item, number in self.goods)
            case "set":
                rest = setting(self.key, self.value)
            case "appeal" | "rest" if self.number == 1:
                rest = ""
            case _:
                rest = f"{self.key.upper()} {self.number or ''}".strip()
        return f"{self.verb.upper()} {rest}".strip()


def setting(key: str, value: str) -> str:
    return f"policy {POLICIES.index(value) + 1} ({value})" if key == "policy" else f"{key} {value}"


@dataclass(frozen=True, slots=True)
class Comparison:
    subject: str
    sign: str
    value: str

    def __str__(self) -> str:
        if self.subject == "explorer":
            return f"explorer {'not ' * (self.sign == '!=')}{self.value}"
        return f"{self.subject} {self.sign} {self.value}"


@dataclass(frozen=True, slots=True)
class Condition:
    tests: tuple[Comparison, ...]
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return f"IF {' AND '.join(map(str, self.tests))} THEN {'; '.join(map(str, self.steps))}"


@dataclass
class Orders:
    """One letter. What it leaves out stays as it was."""

    plan: list[Step] | None = None
    conditions: list[Condition] | None = None
    standing: dict[str, str] = field(default_factory=dict)
    particulars: dict[str, str] = field(default_factory=dict)  # name, speciality and the like
    traits: dict[str, int] | None = None
