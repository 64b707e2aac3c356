"""What the players' guide is set from: the game's tables as they now stand."""

from typing import Any

from zine.engines.engarde.months import AUTUMN, SUMMER, name_of
from zine.engines.engarde.setup.options import Options


def guide(options: Options) -> dict[str, Any]:
    tables, calendar = options.tables, options.calendar
    first = calendar.first_month(AUTUMN, 0)
    pay_day = calendar.first_month(AUTUMN, 1)
    return tables.model_dump(mode="json", exclude={"gossip", "names"}) | {
        "by_season": calendar.by_season,
        "ladder": tables.ladder,
        "peerage": tables.peerage,
        "posts": tables.posts,
        "example_months": [name_of(month) for month in calendar.turn(first)],
        "season_months": [
            [name_of(calendar.first_month(season, 0) + n) for n in (0, 2)] for season in range(4)
        ],
        "muster_month": name_of(calendar.first_month(SUMMER, 0) - 1),
        "pay_month": name_of(pay_day),
        "books_close": name_of(pay_day - tables.investments.closed_months + 1),
    }
