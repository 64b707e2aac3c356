"""Buying, in port for dollars and inland for gifts."""

from collections import Counter
from collections.abc import Iterable

from zine.engines.nile.board import NEIGHBOURS, PORTS
from zine.engines.nile.month import Impossible, Month
from zine.engines.nile.party import room_for
from zine.engines.nile.rules import PORT_EXTRAS
from zine.engines.nile.terms import ANIMALS, FOLLOWERS, MOST, amount


def can_trade(month: Month) -> bool:
    here = month.explorer.hex
    return here in PORTS or month.explorer.relations.get(here) == "friendly"


def buy(month: Month, wanted: Iterable[tuple[str, int]], kind: str = "bought") -> None:
    """From left to right, while means and stock last."""
    here, people = month.explorer.hex, month.land.people
    if not can_trade(month):
        raise Impossible(
            f"the {people.name} are not yet friends" if people else "nobody trades here"
        )
    changes, short = Counter[str](), []
    for item, number in wanted:
        if item == "water":
            got, why = number * (not month.atlas.is_dry(here)), "there is no water here"
        else:
            got, why = (_in_port if here in PORTS else _inland)(month, item, number, changes)
        changes[item] += got
        if got < number:
            short.append(f"{got} of {amount(number, item)} ({why})")
    if any(changes.values()):
        month.record(kind, changes, seller=PORTS.get(here) or f"the {people and people.name}")
    if short and kind == "bought":
        month.record("short", what="; ".join(short))


def _in_port(month: Month, item: str, number: int, changes: Counter[str]) -> tuple[int, str]:
    port, price = PORTS[month.explorer.hex], month.rules.goods.items[item].dollars
    if item in PORT_EXTRAS and item not in month.rules.ports[port]:
        return 0, f"{port} sells none"
    got = min(number, (month.stores["dollars"] + changes["dollars"]) // price if price else MOST)
    changes["dollars"] -= got * price
    return got, "the money ran out"


def _inland(month: Month, item: str, number: int, changes: Counter[str]) -> tuple[int, str]:
    goods, here = month.rules.goods, month.explorer.hex
    price, lot = goods.items[item].gifts, goods.items[item].lot
    group = "people" if item in FOLLOWERS else "animals" if item in ANIMALS else item
    stock = _stock(month, item, group) if price else 0
    gifts = month.stores["gifts"] + changes["gifts"]
    muskets = max(0, month.stores["muskets"] + changes["muskets"] - 1)
    affordable = (gifts + muskets * goods.musket_gifts) // (price or 1) * lot
    got = min(number, stock, affordable)
    cost = -(-got // lot) * price
    # Spare muskets are spent when the gifts run out, and the change comes in gifts.
    muskets = max(0, -((gifts - cost) // goods.musket_gifts))
    changes.subtract({"muskets": muskets, "gifts": cost - muskets * goods.musket_gifts})
    month.supplied.update({(here, name): got for name in (item, group)})
    return got, "the gifts ran out" if affordable < stock else "no more were to be had"


def _stock(month: Month, item: str, group: str) -> int:
    atlas, here, people = month.atlas, month.explorer.hex, month.land.people
    if people is None or (item in ANIMALS and item != people.animals):
        return 0
    if item == "canoes" and not atlas.links_at(here):
        beside = (n for n in NEIGHBOURS[here].values() if month.state.knows(month.explorer, n))
        if all(atlas.lands[n].terrain != "lake" for n in beside):
            return 0
    stock = month.rules.contact.supply.get(group, 0) * people.size - month.supplied[here, group]
    return min(stock, 1 - month.supplied[here, item]) if item == "guides" else stock


def top_up(month: Month) -> None:
    """Bring rations and water to their standing levels, as far as they can be carried."""
    explorer, stores = month.explorer, month.stores

    def wanted(item: str, setting: str) -> int:
        lack = int(explorer.setting(setting)) - stores[item]
        room = room_for(explorer, item, month.rules.goods) if lack > 0 else 0
        return 0 if lack <= 0 else lack if room is None else min(lack, room)

    if not month.atlas.is_dry(explorer.hex) and (water := wanted("water", "water")):
        month.record("watered", {"water": water})
    if can_trade(month) and (rations := wanted("rations", "restock")):
        buy(month, [("rations", rations)], "restocked")
