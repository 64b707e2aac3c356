"""One explorer's turn as it is played: its dice, and the log that every report is written from."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zine.engines.nile.atlas import Land
from zine.engines.nile.mapping import map_hex
from zine.engines.nile.rules import Activity, Rules
from zine.engines.nile.state import Explorer, State
from zine.turns.dice import Dice


class Event(NamedTuple):
    turn: int
    hex: int
    kind: str
    facts: Mapping[str, Any]
    changes: Mapping[str, int]  # to the stores


class Throw(NamedTuple):
    turn: int
    purpose: str
    faces: tuple[int, ...]
    modifiers: Mapping[str, int]
    total: int


@dataclass
class Log:
    """What befell one explorer in one issue."""

    explorer: Explorer
    events: list[Event] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)


class Died(Exception):
    """Its argument is the cause."""


class Impossible(Exception):
    """A step cannot be taken. Its argument says why."""


class Month:
    def __init__(self, rules: Rules, state: State, log: Log, dice: Dice) -> None:
        self.rules, self.state, self.log, self.dice = rules, state, log, dice
        self.atlas, self.explorer = state.atlas, log.explorer
        self.stores = self.explorer.stores
        self.speciality = rules.speciality(self.explorer.speciality)
        self.pace = self.explorer.setting("activity")
        self.mode = ""  # settled by the first step
        self.points = 0
        self.moved = self.halted = self.shopped = self.beaten = False
        self.first_seen: list[int] = []
        self.greeted: set[int] = set()
        self.searched: set[int] = set()  # caches
        self.supplied: Counter[tuple[int, str]] = Counter()
        self.fell_sick: Counter[str] = Counter()

    @property
    def activity(self) -> Activity:
        return self.rules.travel.activities[self.pace]

    @property
    def land(self) -> Land:
        return self.atlas.lands[self.explorer.hex]

    def roll(self, purpose: str, count: int = 1, **modifiers: int) -> int:
        total = self.dice.roll(self.explorer.seat, f"{self.state.turn} {purpose}", count)
        total += sum(modifiers.values())
        applied = {name.replace("_", " "): value for name, value in modifiers.items() if value}
        faces = self.dice.log[-1].faces
        self.log.throws.append(Throw(self.state.turn, purpose, faces, applied, total))
        return total

    def chance(self, purpose: str, in_six: int) -> bool:
        """Good luck is a high roll."""
        return in_six > 0 and self.roll(purpose) > 6 - in_six

    def record(self, kind: str, changes: Mapping[str, int] | None = None, /, **facts: Any) -> None:
        """The one way to change the stores, so that every change has its cause."""
        changes = {item: number for item, number in (changes or {}).items() if number}
        for item, number in changes.items():
            self.stores[item] += number
            if item in self.explorer.sick:
                self.explorer.sick[item] = min(self.explorer.sick[item], self.stores[item])
        self.log.events.append(Event(self.state.turn, self.explorer.hex, kind, facts, changes))

    def lose(self, kind: str, losses: Mapping[str, int], /, **facts: Any) -> None:
        """No more than there is, and the healthy first. Losing nothing is no event."""
        changes = {item: -min(number, self.stores[item]) for item, number in losses.items()}
        if any(changes.values()):
            self.record(kind, changes, **facts)

    def lose_sick(self, kind: str, losses: Mapping[str, int], /, **facts: Any) -> None:
        """The same, but the sick first."""
        for group, number in losses.items():
            if self.explorer.sick[group]:
                self.explorer.sick[group] = max(0, self.explorer.sick[group] - number)
        self.lose(kind, losses, **facts)

    def sicken(self, group: str, number: int = 1) -> int:
        """How many fall sick who were not."""
        there = 1 if group == "explorer" else self.stores[group]
        number = min(number, there - self.explorer.sick[group])
        self.explorer.sick[group] += number
        self.fell_sick[group] += number
        return number

    def afflict(self, health: str, cause: str) -> None:
        """Apply a table's verdict on the explorer."""
        if health == "dead":
            raise Died(cause)
        if health == "sick" and self.sicken("explorer"):
            self.record("sick", cause=cause)

    def see(self, number: int) -> None:
        """Put a hex and its rivers in the explorer's journal, mapping it if nobody has."""
        atlas, explorer = self.atlas, self.explorer
        if number not in atlas.lands:
            map_hex(atlas, number, self.rules, self.dice, explorer.seat, self.state.turn)
        if not self.state.knows(explorer, number):
            explorer.seen.add(number)
            self.first_seen.append(number)
        explorer.links.update(set(atlas.links_at(number)) - atlas.published_links)

    def arrive(self, number: int) -> None:
        explorer = self.explorer
        if explorer.hex and self.land.terrain != "lake":
            explorer.retreat = explorer.hex
        self.see(number)
        explorer.hex = number
        explorer.route.append(number)
        explorer.robbed = [cache for cache in explorer.robbed if cache.hex != number]
