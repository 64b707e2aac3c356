"""The months of a game's own calendar, and the check that a letter is for this turn."""

import re
from collections.abc import Collection

from zine.core.files import words_of

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SEASONS = {"winter": 0, "spring": 1, "summer": 2, "autumn": 3, "fall": 3}
REAL_DATE = 50  # a year so far from the game's is the date of the letter
LONGEST_HEADING = 9  # words

_DATE = re.compile(rf"(?i)\b({'|'.join([*SEASONS, *MONTHS])})(?:,? (?:of )?(\d{{4}}))?\b")


def check_date(text: str, title: str, months: range, seasons: Collection[int]) -> None:
    """Raises for a heading of another turn: last turn's letter must not be played again unseen.

    `months` count from January of the year 0, and `seasons` from Winter.
    """
    words, years = words_of(text), {month // 12 for month in months}
    for name, year in _DATE.findall(text) if len(words) <= LONGEST_HEADING else ():
        if (season := SEASONS.get(name.lower())) is not None:
            is_heading, fits = year or "orders" in words or len(words) == 1, season in seasons
        else:
            is_heading, fits = year, MONTHS.index(name.title()) in (m % 12 for m in months)
        if not is_heading or (year and abs(int(year) - min(years)) > REAL_DATE):
            continue
        if not fits or (year and int(year) not in years):
            raise ValueError(
                f'this turn is {title}; "ignore" this line to play the orders, or set the file '
                'aside with "ignore_file"'
            )
