"""The position between two issues.

Published games store this. A new field needs a default, and none may be renamed or removed.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from zine.core.files import fold
from zine.engines.nile.atlas import Atlas, HexSet, View, first_atlas
from zine.engines.nile.orders import EUROPE, SETTINGS, Condition, Step

_AFTER_SURNAME = re.compile(r"[IVX]{2,4}|(?i:jr|sr|esq|bart|md|frs|frgs|phd)")


@dataclass(frozen=True, slots=True)
class Find:
    what: str
    hex: int
    prize: bool = False


@dataclass
class Explorer:
    seat: str
    name: str
    speciality: str = "Explorer"
    nationality: str = ""
    syndicate: str = ""
    traits: dict[str, int] = field(default_factory=dict)
    fame: int = 0
    has_sailed: bool = False  # until then the player may change the particulars above

    hex: int = EUROPE
    retreat: int = EUROPE  # the last hex on dry land, before this one
    stores: Counter[str] = field(default_factory=Counter)  # followers, goods and money
    sick: Counter[str] = field(default_factory=Counter)  # "explorer", "askaris", "bearers"
    hunger: int = 0
    turns_lost: int = 0
    captive: bool = False
    route: list[int] = field(default_factory=list)  # since the last landing

    # Unpublished, and lost with the explorer.
    seen: HexSet = field(default_factory=set)
    links: HexSet = field(default_factory=set)
    finds: list[Find] = field(default_factory=list)
    battles: int = 0
    interviews: int = 0

    interviewed: list[str] = field(default_factory=list)
    relations: dict[int, str] = field(default_factory=dict)  # "friendly" or "hostile", by hex
    warriors: dict[int, int] = field(default_factory=dict)  # as last counted
    robbed: list[Cache] = field(default_factory=list)  # taken by others, and not yet missed

    plan: list[Step] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    standing: dict[str, str] = field(default_factory=dict)  # where not the default
    missed: int = 0  # issues running

    @property
    def surname(self) -> str:
        words = self.name.partition(",")[0].split() or [self.name]
        while len(words) > 1 and _AFTER_SURNAME.fullmatch(words[-1].replace(".", "")):
            words.pop()
        return words[-1]

    def answers_to(self, name: str) -> bool:
        """The whole name, or some of its words with the surname among them."""
        words, own = set(fold(name).split("_")), set(fold(self.name).split("_"))
        return set(fold(self.surname).split("_")) <= words <= own

    def trait(self, name: str) -> int:
        return self.traits.get(name, 0)

    def setting(self, key: str) -> str:
        return self.standing.get(key, SETTINGS[key])


@dataclass(frozen=True)
class Departed:
    seat: str
    name: str
    turn: int
    fate: str


@dataclass
class Cache:
    number: int
    owner: str  # a surname, as printed
    hex: int
    goods: Counter[str]
    seat: str = ""  # while the owner lives
    turn: int = 0  # when it was last added to


@dataclass
class State:
    first_month: int  # counted from January of the year 0
    turn: int = 0  # how many have been played
    atlas: Atlas = field(default_factory=first_atlas)
    points: dict[str, int] = field(default_factory=dict)  # V, for every seat there has been
    explorers: list[Explorer] = field(default_factory=list)  # the living, in joining order
    departed: list[Departed] = field(default_factory=list)
    caches: list[Cache] = field(default_factory=list)
    last_cache: int = 0
    fallen: dict[int, int] = field(default_factory=dict)  # warriors, by hex
    claimed: dict[str, str] = field(default_factory=dict)  # prizes and great rivers, and by whom
    finished: bool = False
    wordings_used: dict[str, int] = field(default_factory=dict)

    def explorer(self, seat: str) -> Explorer | None:
        return next((explorer for explorer in self.explorers if explorer.seat == seat), None)

    def view(self, explorer: Explorer) -> View:
        return self.atlas.view(explorer.seen, explorer.links)

    def knows(self, explorer: Explorer, number: int) -> bool:
        return number in self.atlas.published or number in explorer.seen
