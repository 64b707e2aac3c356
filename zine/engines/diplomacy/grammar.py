"""Tokens to drafts of orders, with no look at the position.

The grammar works on a line's shape (see words.py). Few shapes occur, so each is parsed
once into a plan that says which token goes into which field.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from zine.engines.diplomacy.orders import Verb
from zine.engines.diplomacy.words import Lexicon


class Draft(NamedTuple):
    """An order as written. A place is the provinces that its name could mean."""

    verb: Verb | None  # None for a unit alone, as in a list of builds
    via: bool
    kind: str
    at: tuple[str, ...]  # empty for "all units hold" and for a waiver
    at_coast: str
    to: tuple[str, ...]
    coast: str
    other_kind: str
    other: tuple[str, ...]


type _Step = tuple[tuple[Verb | None, bool], Callable[[Any], tuple[Any, ...]]]
type _Slots = tuple[int, ...]  # token numbers
_NONE = -1

_PLACE = r"([POE])(?:-?(K))?"
_UNIT = re.compile(rf"(?:[NE](?=[AU])|N)?(?:A(?=N?U))?N?([AU])?{_PLACE}")
_DESTINATION = re.compile(_PLACE)
_ROUTE = re.compile(r"([OE][-T])+(?=[POE])")
_VIA = re.compile(r"[VY]C|V(?:U?[OE][-&]?)+|V|C(?!Y)")
_GO = re.compile(r"[-T]+")
_STAY = re.compile(r"[-T]?H")
_OWN_WORDS = re.compile(r"L+H|A?B?W[A?O]?B?")


class _Mismatch(Exception):
    pass


class _Parser:
    def __init__(self, shape: str) -> None:
        self.numbers = [n for n, kind in enumerate(shape) if kind != "_"]
        self.shape = shape.replace("_", "")
        self.at = 0
        self.plan: list[_Step] = []

    def take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        match = re.compile(pattern).match(self.shape, self.at)
        if match:
            self.at = match.end()
        return match

    def slots(self, pattern: re.Pattern[str]) -> _Slots:
        match = self.take(pattern)
        if match is None:
            raise _Mismatch
        starts = (match.start(group + 1) for group in range(pattern.groups))
        return tuple(self.numbers[start] if start >= 0 else _NONE for start in starts)

    def add(
        self,
        verb: Verb | None,
        unit: _Slots = (_NONE,) * 3,
        to: _Slots = (_NONE,) * 2,
        other: _Slots = (_NONE,) * 2,
        *,
        via: bool = False,
    ) -> None:
        self.plan.append(((verb, via), itemgetter(*unit, *to, *other[:2])))

    def orders(self) -> None:
        self.order()
        # Without punctuation, only a word that must begin an order parts it from the last.
        while self.take(r"&|(?=[AUBDWL])"):
            self.order()
        if self.at < len(self.shape):
            raise _Mismatch

    def order(self) -> None:
        if words := self.take(_OWN_WORDS):
            self.add(Verb.HOLD if "H" in words[0] else Verb.WAIVE)
        elif command := self.take("[BDH]"):
            self.add(Verb(command[0]), self.slots(_UNIT))
        else:
            command = self.take("[RT]")
            unit = self.slots(_UNIT)
            if command and command[0] == "R":
                self.retreat(unit)
            else:
                self.action(unit)

    def retreat(self, unit: _Slots) -> None:
        self.take(_GO)
        if self.take("D"):
            self.add(Verb.DISBAND, unit)
        else:
            self.add(Verb.RETREAT, unit, self.slots(_DESTINATION))

    def action(self, unit: _Slots) -> None:
        if self.take(_STAY):
            self.add(Verb.HOLD, unit)
            self.helpers(unit, (_NONE, _NONE))
        elif self.take("-?R"):
            self.retreat(unit)
        elif command := self.take("-?([BD])"):
            self.add(Verb(command[1]), unit)
        elif self.take("(?=SY)"):
            self.helpers(unit, (_NONE, _NONE))
        elif self.take("-?(?=[SM])"):
            self.supports(unit)
        elif self.take("-?C"):
            army = self.slots(_UNIT)
            self.slots(_GO)
            self.add(Verb.CONVOY, unit, self.slots(_DESTINATION), army)
        elif self.take(_GO):
            route = self.take(_ROUTE)
            to = self.slots(_DESTINATION)
            self.add(Verb.MOVE, unit, to, via=bool(self.take(_VIA) or route))
            self.helpers(unit, to)
        else:
            self.add(None, unit)

    def supports(self, unit: _Slots) -> None:
        """`A Sev S A Ukr MS A War`, or `A Mar S A Par-Bur`, which gives Paris no order."""
        while link := self.take("[SM]"):
            other = self.slots(_UNIT)
            if link[0] == "S" and not self.take(_STAY) and self.take(_GO):
                self.add(Verb.SUPPORT, unit, self.slots(_DESTINATION), other)
                self.take("[VY]C|V")
                return
            self.add(Verb.SUPPORT, unit, other=other)
            if link[0] == "M":
                self.add(Verb.SUPPORT, other, other=unit)
            unit = other

    def helpers(self, unit: _Slots, to: _Slots) -> None:
        """`S by A Mar & A Gas`, `C by F Eng`."""
        while kind := self.take("&?([SC])Y"):
            self.add(Verb(kind[1]), self.slots(_UNIT), to, unit)
            while self.take(rf"&(?={_UNIT.pattern}(?:$|&|[SC]Y))"):
                self.add(Verb(kind[1]), self.slots(_UNIT), to, unit)


@lru_cache(maxsize=4096)
def _plan(shape: str) -> list[_Step]:
    parser = _Parser(shape)
    try:
        parser.orders()
    except _Mismatch:
        return []
    return parser.plan


def parse(text: str, lexicon: Lexicon) -> list[Draft]:
    """The orders in a text that holds nothing else; otherwise none."""
    shape, values = lexicon.tokens(text)
    values += ("",)  # what _NONE picks
    return [Draft._make(head + pick(values)) for head, pick in _plan(shape)]
