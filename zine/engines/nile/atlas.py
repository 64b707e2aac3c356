"""The one true map, and the part of it that somebody knows."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from pydantic import PlainSerializer

from zine.engines.nile.board import GREAT_RIVERS, KNOWN, NEIGHBOURS, SEA, known_terrain

type HexSet = Annotated[set[int], PlainSerializer(sorted)]


@dataclass(frozen=True, slots=True)
class People:
    name: str
    size: int
    warriors: int  # before any fighting
    animals: str = ""  # the kind that they sell


@dataclass(frozen=True, slots=True)
class Land:
    terrain: str
    cataract: bool = False  # where the river leaves
    waterfall: int = 0  # feet
    peak: int = 0  # feet
    oasis: bool = False
    lake_area: int = 0  # square miles
    people: People | None = None

    @property
    def wet(self) -> bool:
        return self.terrain == "lake" or "swamp" in self.terrain

    def __deepcopy__(self, memo: Any) -> Self:
        return self


@dataclass
class Atlas:
    """A link is named by its upper hex. One that touches a blank hex is a promise."""

    lands: dict[int, Land] = field(default_factory=dict)
    inflows: dict[int, list[int]] = field(default_factory=dict)  # the main stream first
    # The hexes kept for each great river's least length, from its mouth; see rivers.py.
    beds: dict[str, list[int]] = field(default_factory=dict)
    published: HexSet = field(default_factory=set)
    published_links: HexSet = field(default_factory=set)

    def __post_init__(self) -> None:
        self.down = {upper: lower for lower, uppers in self.inflows.items() for upper in uppers}

    def link(self, upper: int, lower: int, *, main: bool = False) -> None:
        self.down[upper] = lower
        uppers = self.inflows.setdefault(lower, [])
        uppers.insert(0 if main else len(uppers), upper)

    def unlink(self, upper: int) -> None:
        lower = self.down.pop(upper)
        self.inflows[lower].remove(upper)
        if not self.inflows[lower]:
            del self.inflows[lower]

    def chain(self, start: int) -> Iterator[int]:
        """`start`, and every hex that its water passes through."""
        while start != SEA:
            yield start
            start = self.down.get(start, SEA)

    def links_at(self, number: int) -> list[int]:
        return [number] * (number in self.down) + self.inflows.get(number, [])

    def joins(self, one: int, other: int) -> bool:
        return self.down.get(one) == other or self.down.get(other) == one

    def is_source(self, number: int) -> bool:
        return number in self.lands and number in self.down and number not in self.inflows

    def has_water(self, number: int) -> bool:
        return self.lands[number].oasis or bool(self.links_at(number))

    def is_dry(self, number: int) -> bool:
        return self.lands[number].terrain == "desert" and not self.has_water(number)

    def terrains_beside(self, number: int) -> set[str]:
        return {self.lands[n].terrain for n in NEIGHBOURS[number].values() if n in self.lands}

    def stem(self, river: str) -> list[int]:
        """A great river's main stream from its mouth, as far as it is promised."""
        bed = self.beds[river]
        stem = bed[:1]
        while uppers := self.inflows.get(stem[-1]):
            if len(stem) < len(bed) and uppers[0] != bed[len(stem)]:
                break
            stem.append(uppers[0])
        return stem

    def view(self, seen: Set[int] = frozenset(), links: Set[int] = frozenset()) -> View:
        """What is published, with what one explorer has seen besides."""
        lands = {number: self.lands[number] for number in sorted(self.published | seen)}
        down = {upper: self.down[upper] for upper in sorted(self.published_links | links)}
        names = {}
        for river in self.beds:
            for number in self.stem(river):  # it has its name only as far as it can be traced
                if number not in lands:
                    break
                names[number] = river
        uppers = {n: [u for u in self.inflows[n] if u in down] for n in lands if n in self.inflows}
        return View(lands, down, uppers, names)


@dataclass(frozen=True)
class View:
    """Maps and descriptions are made from this alone, so they can hold nothing else."""

    lands: dict[int, Land]
    down: dict[int, int]
    uppers: dict[int, list[int]]
    river_names: dict[int, str]

    def inflows(self, number: int) -> list[int]:
        """Of a hex that is known; the main stream first."""
        return self.uppers.get(number, [])

    def is_source(self, number: int) -> bool:
        return number in self.down and not self.inflows(number)


def first_atlas() -> Atlas:
    atlas = Atlas({number: Land(known_terrain(number)) for number in sorted(KNOWN)})
    for river, course in GREAT_RIVERS.items():
        atlas.beds[river] = list(course)
        for upper, lower in zip(course, (SEA, *course), strict=False):
            atlas.link(upper, lower)
    atlas.published, atlas.published_links = set(KNOWN), set(atlas.down)
    return atlas
