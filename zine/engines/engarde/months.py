"""A month is a number, twelve to a year, so that terms and debts are sums."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator

from zine.core.files import fold
from zine.core.game_dates import MONTHS

WEEKS = (1, 2, 3, 4)
SUMMER, AUTUMN = 2, 3


def name_of(month: int) -> str:
    return MONTHS[month % 12]


def date_of(month: int) -> str:
    return f"{name_of(month)} {month // 12}"


def month_number(word: str) -> int | None:
    """0 for January, Jan or jan."""
    start = fold(word)
    found = (n for n, name in enumerate(MONTHS) if name.lower().startswith(start))
    return next(found, None) if len(start) > 2 else None


def _month_name(text: Any) -> int:
    if (number := month_number(str(text))) is None:
        raise ValueError(f'"{text}" is no month; write it like September')
    return number


def _dated(text: Any) -> int:
    """`September 1618`, `1618-09` or `9/1618`."""
    parts = sorted(re.findall(r"\d+|[^\W\d]+", str(text)), key=lambda p: p.isdecimal() * len(p))
    if len(parts) == 2 and parts[1].isdecimal() and len(parts[1]) == 4:
        number = int(parts[0]) - 1 if parts[0].isdecimal() else month_number(parts[0])
        if number is not None and 0 <= number < 12:
            return int(parts[1]) * 12 + number
    raise ValueError(f'"{text}" must be a month and a year, like September 1618')


type MonthName = Annotated[int, BeforeValidator(_month_name)]
type Dated = Annotated[int, BeforeValidator(_dated)]


class Calendar(NamedTuple):
    winter_starts: int
    seasons: Sequence[str]
    by_season: bool  # a turn is a season, not a month

    def season(self, month: int) -> int:
        return (month - self.winter_starts) % 12 // 3

    def season_start(self, month: int) -> int:
        return month - (month - self.winter_starts) % 3

    def season_end(self, month: int) -> int:
        return self.season_start(month) + 2

    def first_month(self, season: int, year: int) -> int:
        return year * 12 + (self.winter_starts + 3 * season) % 12

    def next_start(self, season: int, month: int) -> int:
        """The first month, from this one on, that opens that season."""
        return month + (self.winter_starts + 3 * season - month) % 12

    def turn(self, month: int) -> range:
        """The months of the turn that starts with this one."""
        return range(month, (self.season_end(month) if self.by_season else month) + 1)

    def season_title(self, month: int) -> str:
        return f"{self.seasons[self.season(month)]} {self.season_start(month) // 12}"

    def title(self, month: int) -> str:
        return self.season_title(month) if self.by_season else date_of(month)
