"""A turn is a month, counted from January of the year 0."""

from zine.core.game_dates import MONTHS

SEASONS = ("Winter", "Spring", "Summer", "Fall")  # each a quarter of the year


def dated(first: int, months: int = 1) -> str:
    """`March 1831`, `Fall 1831`, `March–April 1831`."""
    year, month = divmod(first, 12)
    last_year, last = divmod(first + max(1, months) - 1, 12)
    if months == 3 and month % 3 == 0:
        return f"{SEASONS[month // 3]} {year}"
    if months <= 1:
        return f"{MONTHS[month]} {year}"
    return f"{MONTHS[month]}{f' {year}' * (year != last_year)}–{MONTHS[last]} {last_year}"
