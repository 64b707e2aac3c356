"""The names that an order can use in one game, and the tidying of a line."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache

from zine.core.names import Names, UnknownName
from zine.engines.engarde.orders import EVERYONE, Man
from zine.engines.engarde.rules.favours import MATTERS
from zine.engines.engarde.setup.schema import Tables
from zine.engines.engarde.state import State

LONGEST_NAME = 40
NAVY = "navy"
_NOT_IN_A_NAME = {"is", "was", "my", "your", "same", "again", "as", "before", "please", "to", "be"}
_OTHER_NAMES = {
    "sabre": ("saber",),
    "two-handed": ("two-handed sword", "2-handed", "2 handed sword"),
    "marksmanship": ("shooting",),
    "horsemanship": ("riding",),
    "footracing": ("running",),
}


class Unreadable(ValueError):
    """With what to write instead."""


def tidy(text: str) -> str:
    text = re.sub(r"^[\s*•·#=_–—-]+|[\s.!;,*=_–—-]+$", "", text)
    text = re.sub(r"(?<![\d,])(\d{1,3})((?:,\d{3})+)\b", lambda m: m[0].replace(",", ""), text)
    text = re.sub(r"£ ?(?=\d)|(?<=\d) ?(?:crowns?|cr|pounds?)\b\.?", "", text, flags=re.IGNORECASE)
    return " ".join(text.split())


def proper_name(text: str) -> str:
    """For a character or a ship. It is printed, so it must look like a name."""
    name = text.strip(' "“”').replace("'", "’")
    if len(name) > LONGEST_NAME or not re.fullmatch(
        r"[^\W\d_]+(?:(?:\.? |[’-])[^\W\d_]+){0,5}", name
    ):
        raise Unreadable(f"a name is a few words, of letters only, and {LONGEST_NAME} at most")
    if _NOT_IN_A_NAME.intersection(name.lower().split()):
        raise Unreadable(f'"{name}" does not look like a name')
    return name.title() if name.islower() or (name.isupper() and len(name) > 3) else name


@lru_cache(64)
def _cached(kind: str, entries: tuple[tuple[str, ...], ...]) -> Names:
    return Names(kind, {name: (*others, *_OTHER_NAMES.get(name, ())) for name, *others in entries})


def _names(kind: str, entries: Iterable[tuple[str, ...]]) -> Names:
    return _cached(kind, tuple(entries))


class Vocabulary:
    def __init__(self, tables: Tables, state: State) -> None:
        self.tables, self.state = tables, state

    @cached_property
    def _men(self) -> tuple[Names, dict[str, str]]:
        men = self.state.characters.values()
        return _names("character", [(m.name, m.full_name) for m in men]), {
            m.name: m.seat for m in men
        }

    def man(self, text: str, *, or_all: bool = False) -> Man:
        if or_all and text.lower() in ("all", "any", "anyone", "anybody", "everyone", "everybody"):
            return EVERYONE
        names, seats = self._men
        if not names.exactly(text):
            ranks = "|".join(map(re.escape, [*self.tables.ranks, *self.tables.titles]))
            text = re.sub(rf"(?i)^(?:the )?(?:mr|m|monsieur|sir|lord|{ranks})\.? ", "", text)
        name = names.find(text)
        return Man(seats[name], name)

    def man_and(self, text: str, things: Names) -> tuple[Man, str]:
        """Two names with nothing between them, or `as`, `to` or `for`."""
        words, readings, failure = text.split(), set(), None
        for cut in range(1, len(words)):
            rest = re.sub(r"(?i)^(?:as|to|for|on|in|at)(?: be| his)? ", "", " ".join(words[cut:]))
            try:
                man = self.man(" ".join(words[:cut]).removesuffix("'s").removesuffix("’s"))
                failure = None
                readings.add((man, things.find(rest)))
            except UnknownName as unknown:
                failure = failure or unknown
        if len(readings) == 1:
            return readings.pop()
        raise failure or Unreadable(f"name one character, then the {things.kind}")

    def post_and_brigade(self, text: str) -> tuple[str, str]:
        """`Brigade Commander of the Guards`, or a post alone."""
        post, _, brigade = text.rpartition(" of ")
        with suppress(UnknownName):
            if self.tables.appointments[name := self.posts.find(post)].per == "brigade":
                return name, self.brigades.find(brigade)
        return self.posts.find(text), ""

    def knows(self, word: str) -> bool:
        """Whether it is the whole name of something in the game."""
        kinds = (self.haunts, self._men[0], self.ranks, self.arts, self.investments)
        return len(word) > 2 and any(names.exactly(word) for names in (*kinds, self.regiments))

    @cached_property
    def ladies(self) -> Names:
        return _names("lady", ((name,) for name in self.state.ladies))

    @cached_property
    def clubs(self) -> Names:
        return _names("club", ((name, club.code) for name, club in self.tables.clubs.items()))

    @cached_property
    def haunts(self) -> Names:
        clubs = [(name, club.code) for name, club in self.tables.clubs.items()]
        return _names("club or lady", [*clubs, *((name,) for name in self.state.ladies)])

    @cached_property
    def regiments(self) -> Names:
        ships = self.tables.navy.ships | self.state.ships
        entries = [(code, regiment.name) for code, regiment in self.tables.regiments.items()]
        entries += [(ship, ship.removeprefix("HMS ")) for ship in ships]
        return _names("regiment", entries + [(NAVY, "Royal Navy")] * bool(self.tables.navy.ships))

    @cached_property
    def brigades(self) -> Names:
        return _names("brigade", ((b, f"{b} Brigade") for b in self.tables.army.brigades))

    @cached_property
    def ranks(self) -> Names:
        first_naval = {rank: naval.name for rank, naval in list(self.tables.navy.ranks.items())[:1]}
        return _names(
            "rank",
            (
                (name, rank.code, name.replace("Lt", "Lieutenant"), first_naval.get(name, ""))
                for name, rank in self.tables.ranks.items()
            ),
        )

    @cached_property
    def posts(self) -> Names:
        return _names("post", ((name,) for name in self.tables.appointments))

    @cached_property
    def matters(self) -> Names:
        return _names("post or matter", ((n,) for n in (*self.tables.appointments, *MATTERS)))

    @cached_property
    def titles(self) -> Names:
        return _names("title", ((name,) for name in self.tables.titles))

    @cached_property
    def weapons(self) -> Names:
        return _names("weapon", ((n, w.code) for n, w in self.tables.duels.weapons.items()))

    @cached_property
    def arts(self) -> Names:
        arts = [(name, weapon.code) for name, weapon in self.tables.duels.weapons.items()]
        arts += ((name, skill.code) for name, skill in self.tables.skills.items())
        return _names("weapon or skill", arts)

    @cached_property
    def routines(self) -> Names:
        return _names("routine", ((name,) for name in self.tables.duels.routines))

    @cached_property
    def arms_and_routines(self) -> Names:
        duels = self.tables.duels
        return _names("weapon or routine", ((name,) for name in (*duels.weapons, *duels.routines)))

    @cached_property
    def investments(self) -> Names:
        return _names("investment", ((name,) for name in self.tables.investments.kinds))

    @cached_property
    def constituencies(self) -> Names:
        return _names("seat", ((name,) for name in self.tables.parliament.seats))
