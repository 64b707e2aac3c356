"""The units and centres at one moment of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from zine.engines.diplomacy.board import Board


class Season(StrEnum):
    SPRING = "spring"
    FALL = "fall"


class Phase(StrEnum):
    MOVEMENT = "movement"
    RETREAT = "retreat"
    ADJUSTMENT = "adjustment"


class Unit(NamedTuple):
    power: str
    kind: str
    at: str
    coast: str = ""


class Attacker(NamedTuple):
    origin: str
    by_convoy: bool


@dataclass(frozen=True)
class Position:
    board: Board
    year: int
    season: Season
    phase: Phase
    units: Mapping[str, Unit]  # by province
    centres: Mapping[str, str]  # province to owner
    dislodged: Mapping[str, Unit] = field(default_factory=dict)
    attackers: Mapping[str, Attacker] = field(default_factory=dict)
    standoffs: frozenset[str] = frozenset()
    winner: str = ""

    @property
    def title(self) -> str:
        if self.phase is Phase.ADJUSTMENT:
            return f"Winter {self.year}"
        retreats = " retreats" if self.phase is Phase.RETREAT else ""
        return f"{self.season.title()} {self.year}{retreats}"

    @cached_property
    def fleets_at_sea(self) -> frozenset[str]:
        return self.board.seas.intersection(self.units)

    @cached_property
    def surplus(self) -> Mapping[str, int]:
        """Centres less units, by power."""
        counts = dict.fromkeys(self.board.powers, 0)
        for power in self.centres.values():
            counts[power] += 1
        for unit in self.units.values():
            counts[unit.power] -= 1
        return counts

    def build_sites(self, power: str) -> list[str]:
        return [
            centre
            for centre, home in self.board.centres.items()
            if home == power == self.centres.get(centre) and centre not in self.units
        ]

    def adjustment(self, power: str) -> int:
        """The builds that a power can make or, below zero, the removals that it must."""
        surplus = self.surplus[power]
        return min(surplus, len(self.build_sites(power))) if surplus > 0 else surplus

    def retreats(self, unit: Unit) -> dict[str, tuple[str, ...]]:
        """Where a dislodged unit may go, with the coasts there."""
        attacker = self.attackers.get(unit.at)
        barred = attacker.origin if attacker and not attacker.by_convoy else ""
        return {
            province: coasts
            for province, coasts in self.board.reach[unit[1:]].items()
            if province != barred and province not in self.units and province not in self.standoffs
        }

    def orderable(self, power: str) -> list[str]:
        """The provinces for which a power has something to decide."""
        if self.phase is Phase.ADJUSTMENT and (due := self.adjustment(power)) >= 0:
            return self.build_sites(power) if due else []
        units = self.dislodged if self.phase is Phase.RETREAT else self.units
        return [province for province, unit in units.items() if unit.power == power]

    def unordered(self, power: str, ordered: Sequence[str]) -> list[str]:
        """What is left to decide, given the province of each order so far."""
        if self.phase is Phase.ADJUSTMENT and len(ordered) >= abs(self.adjustment(power)):
            return []
        return [province for province in self.orderable(power) if province not in ordered]
