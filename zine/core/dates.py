"""Dates as people spell them. One that can be read two ways is refused."""

import re
import warnings
from datetime import date, datetime, time
from typing import Annotated, Any

from pydantic import BeforeValidator

END_OF_DAY = time(23, 59, 59)


def _readings(value: Any) -> set[datetime]:
    from dateutil.parser import parse

    text = str(value).strip()
    year_first = re.match(r"\d{4}", text)
    try:
        with warnings.catch_warnings(action="error"):  # an unknown time zone is only a warning
            # A part that the text leaves out shows as a difference between the two defaults.
            return {
                parse(text, default=default, dayfirst=day_first and not year_first)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
                for day_first in (False, True)
            }
    except ValueError, OverflowError, Warning:
        raise ValueError(f'"{text}" is not a date; write it like 2027-01-09') from None


def _unclear(value: Any) -> ValueError:
    return ValueError(f'"{value}" could be more than one date; write it like 2027-01-09')


def _deadline(value: Any) -> datetime:
    moment, *others = _readings(value)
    if others:
        raise _unclear(value)
    named = re.search(r"\b(mon|tue|wed|thu|fri|sat|sun)", str(value), re.IGNORECASE)
    if named and named[1].title() != f"{moment:%a}":
        raise ValueError(f'"{value}" is a {moment:%A}; mend the day or the date')
    return moment if moment.time() != time() else datetime.combine(moment, END_OF_DAY)


def _month(value: Any) -> date:
    month, *others = {moment.date().replace(day=1) for moment in _readings(value)}
    if others:
        raise _unclear(value)
    return month


type Deadline = Annotated[datetime, BeforeValidator(_deadline)]
type Month = Annotated[date, BeforeValidator(_month)]


def spell(deadline: datetime, *, month_first: bool) -> str:
    day = f"{deadline:%B} {deadline.day}," if month_first else f"{deadline.day} {deadline:%B}"
    hour = "" if deadline.time() == END_OF_DAY else f", {deadline:%H:%M %Z}".rstrip()
    return f"{deadline:%A}, {day} {deadline.year}{hour}"


def has_passed(deadline: datetime) -> bool:
    """By this machine's clock and, unless the deadline names one, its time zone."""
    return datetime.now(deadline.tzinfo) > deadline
