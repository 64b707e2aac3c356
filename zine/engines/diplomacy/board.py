"""The map: provinces, who can move where, and routes by sea."""

import json
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

ARMY, FLEET = "A", "F"
VARIANTS = Path(__file__).with_name("variants")  # a folder for each board, with its drawing


class Province(NamedTuple):
    name: str
    kind: str  # land, coast, sea or impassable
    printed: str  # the zine's abbreviation
    aliases: tuple[str, ...]
    coasts: tuple[str, ...]  # only where there are two


@dataclass(frozen=True, eq=False)
class Board:
    name: str  # its folder
    first_year: int
    centres_to_win: int
    powers: Mapping[str, tuple[str, ...]]  # with their other names
    first_units: Mapping[str, tuple[str, ...]]
    provinces: Mapping[str, Province]
    centres: Mapping[str, str]  # to the power whose home it is, or ""
    short_names: Mapping[str, tuple[str, ...]]  # each could mean several provinces
    # (kind, province, coast) to the provinces one move away, with the coasts reached there.
    reach: Mapping[tuple[str, str, str], Mapping[str, tuple[str, ...]]]
    borders: Mapping[str, frozenset[str]]  # by land or water
    seas: frozenset[str]
    seas_beside: Mapping[str, frozenset[str]]

    def linked(self, start: str, end: str, fleets: Container[str]) -> bool:
        """Whether a chain of these seas joins two shores."""
        chain = [sea for sea in self.seas_beside[start] if sea in fleets]
        for sea in chain:
            if sea in self.seas_beside[end]:
                return True
            chain += [s for s in self.seas_beside[sea] if s in fleets and s not in chain]
        return False

    def needs(self, sea: str, start: str, end: str, fleets: Container[str]) -> bool:
        """Whether some chain of these seas joins two shores, and would break without `sea`."""
        beside = self.seas_beside

        def extend(last: str, passed: frozenset[str], used: bool) -> bool:
            for step in beside[last] - passed:
                if step not in fleets:
                    continue
                if step in beside[end]:
                    if used or step == sea:
                        return True
                elif extend(step, passed | beside[last], used or step == sea):
                    return True
            return False

        return extend(start, frozenset(), False)

    def distance(self, start: str, goals: Container[str]) -> int:
        """In steps over land and water alike."""
        steps = {start: 0}
        queue = [start]
        for province in queue:
            if province in goals:
                return steps[province]
            for beyond in self.borders[province] - steps.keys():
                steps[beyond] = steps[province] + 1
                queue.append(beyond)
        return len(self.provinces)


def _board(name: str) -> Board:
    data = json.loads((VARIANTS / name / "board.json").read_bytes())
    provinces, borders = {}, {}
    reach: dict[tuple[str, str, str], dict[str, tuple[str, ...]]] = {}
    for code, facts in data["provinces"].items():
        ways = {(FLEET, coast): places for coast, places in facts.get("fleet", {}).items()}
        if "army" in facts:
            ways[ARMY, ""] = facts["army"]
        for (kind, coast), places in ways.items():
            near = reach[kind, code, coast] = {}
            for place in places.split():
                province, _, landing = place.partition("/")
                near[province] = (*near.get(province, ()), landing)
        borders[code] = frozenset(p for kind, coast in ways for p in reach[kind, code, coast])
        provinces[code] = Province(
            facts["name"],
            facts["kind"],
            facts["printed"],
            tuple(facts.get("aliases", ())),
            tuple(coast for _, coast in ways if coast),
        )
    seas = frozenset(code for code, province in provinces.items() if province.kind == "sea")
    return Board(
        name=name,
        first_year=data["first_year"],
        centres_to_win=data["centres_to_win"],
        powers={power: tuple(facts["aliases"]) for power, facts in data["powers"].items()},
        first_units={power: tuple(facts["units"]) for power, facts in data["powers"].items()},
        provinces=provinces,
        centres={c: p.get("home", "") for c, p in data["provinces"].items() if p.get("centre")},
        short_names={short: tuple(codes) for short, codes in data["short_names"].items()},
        reach=reach,
        borders=borders,
        seas=seas,
        seas_beside={code: near & seas for code, near in borders.items()},
    )


@cache
def standard_board() -> Board:
    return _board("standard")
