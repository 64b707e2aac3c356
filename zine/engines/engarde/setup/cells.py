"""The kinds of value in a table, each checked so that no entry can break a turn later."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    StringConstraints,
    ValidationInfo,
)

from zine.core.files import fold
from zine.core.problems import suggest

LARGEST = 1_000_000_000

type Count = Annotated[int, Field(ge=0, le=LARGEST)]
type Positive = Annotated[int, Field(ge=1, le=LARGEST)]
type Signed = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
type Few = Annotated[int, Field(ge=1, le=1000)]  # bounds a loop
type Fraction = Annotated[float, Field(ge=0, le=1000)]
type Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
type Steps[T] = Annotated[dict[int, T], Field(min_length=1)]
type Entries[T] = Annotated[dict[str, T], Field(min_length=1)]


class Throw(NamedTuple):
    dice: int
    times: int = 1

    def __str__(self) -> str:
        return f"{self.dice}d6" + f"×{self.times}" * (self.times != 1)


class Fortunes(NamedTuple):
    """The 2d6 that brings each, or what is added to it. None is never."""

    death: int | None = 0
    mention: int | None = 0
    promotion: int | None = 0
    plunder: int | None = 0

    def __str__(self) -> str:
        return "/".join("–" if number is None else str(number) for number in self)

    def plus(self, other: Fortunes) -> Fortunes:
        pairs = zip(self, other, strict=True)
        return Fortunes(*(None if a is None or b is None else a + b for a, b in pairs))


def _throw(text: Any) -> Throw:
    if str(text) == "0":
        return Throw(0)
    if found := re.fullmatch(r"(\d?\d)?d6(?:[x×*](\d{1,6}))?", str(text).lower().replace(" ", "")):
        return Throw(int(found[1] or 1), int(found[2] or 1))
    raise ValueError(f'"{text}" is no throw of dice; write it like 2d6 or 3d6x100')


def _fortunes(text: Any) -> Fortunes:
    parts = [part.strip() for part in str(text).replace("–", "-").split("/")]
    if len(parts) != 4 or not all(re.fullmatch(r"-|[-+]?\d{1,3}", part) for part in parts):
        raise ValueError(f'"{text}" must be death/mention/promotion/plunder, like 1/0/0/-1')
    return Fortunes(*(None if part == "-" else int(part) for part in parts))


type Dicing = Annotated[Throw, BeforeValidator(_throw), PlainSerializer(str)]
type Luck = Annotated[Fortunes, BeforeValidator(_fortunes), PlainSerializer(str)]


def one_of(kind: str) -> AfterValidator:
    """The name of an entry in another table, which the context lists under `kind`."""

    def spell(name: str, info: ValidationInfo) -> str:
        names: list[str] = (info.context or {})[kind]
        for known in names:
            if fold(known) == fold(name):
                return known
        raise ValueError(f'there is no {kind} "{name}"; {suggest(name, names)}')

    return AfterValidator(spell)
