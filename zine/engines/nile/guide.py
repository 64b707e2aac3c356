"""The players' guide: this game's own tables, for games/nile/guide.html to put into words."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from zine.engines.nile.atlas import first_atlas
from zine.engines.nile.board import PORTS
from zine.engines.nile.chart import chart
from zine.engines.nile.options import Options
from zine.engines.nile.orders import SETTINGS, setting
from zine.engines.nile.terms import POLICIES, amounts


def spans[T](table: Mapping[int, T]) -> list[tuple[str, T]]:
    """`4 or less`, `5–6`, `7`, `8 or more`."""
    rows: list[tuple[str, T]] = []
    for least, above in pairwise([*sorted(table), None]):
        if above is None:
            span = f"{least} or more" if rows else "any"
        elif not rows:
            span = f"{above - 1} or less"
        else:
            span = f"{least}–{above - 1}" if least and above - least > 1 else str(least)
        rows.append((span, table[least or 0]))
    return rows


def guide(options: Options) -> dict[str, Any]:
    rules = options.tables
    contact, camp = rules.contact, rules.camp
    funds = {n: amounts(f.model_dump()) or "nothing" for n, f in rules.europe.appeal.items()}
    bands: dict[str, Mapping[int, object]] = {
        "appeal": funds,
        "paddlers": rules.travel.paddlers,
        "key": rules.land.key,
        "negotiation": contact.negotiation,
        "fate": contact.fate,
        "bag": camp.bag,
        "unfed_bearers": camp.unfed_bearers,
        "unfed_explorer": camp.unfed_explorer,
        "thirsty_explorer": camp.thirsty_explorer,
        "recovery": camp.recovery,
        "disasters": rules.disasters.table,
        "injury": rules.disasters.injury,
    }
    return rules.model_dump(exclude={"journal", "peoples"}) | {
        "house": options.house_rules.model_dump(),
        "spans": {name: spans(table) for name, table in bands.items()},
        "policies": [(name, spans(contact.policies[name])) for name in POLICIES],
        "port_hexes": {name: number for number, name in PORTS.items()},
        "defaults": [setting(key, value) for key, value in SETTINGS.items()],
        "map": chart(first_atlas().view(), rules.land),
    }
