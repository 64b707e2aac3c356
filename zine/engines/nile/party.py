"""What an expedition weighs, and what it can carry."""

from collections import Counter
from typing import NamedTuple

from zine.engines.nile.rules import Goods
from zine.engines.nile.state import Explorer
from zine.engines.nile.terms import CACHED, CARGO, FOLLOWERS


class Burden(NamedTuple):
    load: int
    capacity: int
    stranded: int = 0  # people with no litter, mount or seat in a canoe
    riding_horses: int = 0

    @property
    def spare(self) -> int:
        return self.capacity - self.load


def people(explorer: Explorer) -> int:
    return 1 + sum(explorer.stores[group] for group in FOLLOWERS)


def healthy(explorer: Explorer, group: str) -> int:
    return explorer.stores[group] - explorer.sick[group]


def armed(explorer: Explorer) -> int:
    has_musket = explorer.stores["muskets"] > 0 and not explorer.sick["explorer"]
    return healthy(explorer, "askaris") + has_musket


def burden(explorer: Explorer, mode: str, goods: Goods) -> Burden:
    stores, items = explorer.stores, goods.items
    load = sum(stores[item] * items[item].weight for item in CARGO)
    own_musket = min(1, stores["muskets"]) * items["muskets"].weight  # never too much to carry
    if mode == "canoe":
        crew = goods.explorer_weight + sum(stores[g] * items[g].weight for g in FOLLOWERS)
        room = stores["canoes"] * items["canoes"].carries
        if crew > room or not stores["canoes"]:
            return Burden(load + crew, room, people(explorer))
        return Burden(load + crew, max(room, crew + own_musket))
    unmounted = people(explorer) if mode == "mounted" else explorer.sick.total()
    riding_horses = min(unmounted, stores["horses"])
    riding_camels = min(unmounted - riding_horses, stores["camels"])
    unmounted -= riding_horses + riding_camels
    bearers = 0 if mode == "mounted" else healthy(explorer, "bearers")
    litters = min(unmounted, bearers // goods.bearers_to_a_litter)
    capacity = (
        (bearers - litters * goods.bearers_to_a_litter) * items["bearers"].carries
        + (stores["horses"] - riding_horses) * items["horses"].carries
        + (stores["camels"] - riding_camels) * items["camels"].carries
    )
    load += stores["canoes"] * items["canoes"].weight
    return Burden(load, max(capacity, own_musket), unmounted - litters, riding_horses)


def usable_mode(explorer: Explorer, goods: Goods) -> str:
    """As ordered, or on foot if there are too few mounts or canoes for everybody."""
    mode = explorer.setting("mode")
    return "foot" if burden(explorer, mode, goods).stranded else mode


def excess(explorer: Explorer, mode: str, goods: Goods) -> Counter[str]:
    """What must be left behind for the party to move."""
    over, left = -burden(explorer, mode, goods).spare, Counter[str]()
    for item in (*CACHED, "water"):
        weight = goods.items[item].weight
        spare = explorer.stores[item] - (item == "muskets")
        if over > 0 and weight and spare > 0 and (item, mode) != ("canoes", "canoe"):
            left[item] = min(spare, -(-over // weight))
            over -= left[item] * weight
    return left


def room_for(explorer: Explorer, item: str, goods: Goods) -> int | None:
    """How many more the party can carry; None if they weigh nothing."""
    weight = goods.items[item].weight
    spare = burden(explorer, usable_mode(explorer, goods), goods).spare
    return max(0, spare) // weight if weight else None
