"""Goods left behind, and the search for them."""

from collections import Counter
from collections.abc import Mapping

from zine.engines.nile.board import place_name
from zine.engines.nile.month import Impossible, Month
from zine.engines.nile.state import Cache, State
from zine.engines.nile.terms import CACHED


def leave(month: Month, goods: Mapping[str, int], kind: str) -> bool:
    """Whether there was anything to leave. An explorer has one cache to a hex."""
    state, explorer = month.state, month.explorer
    left = +Counter({item: min(goods.get(item, 0), month.stores[item]) for item in CACHED})
    if not left:
        return False
    own = (c for c in state.caches if (c.seat, c.hex) == (explorer.seat, explorer.hex))
    cache = next(own, None) or new_cache(state, explorer.surname, explorer.hex, explorer.seat)
    cache.goods += left
    cache.turn = state.turn
    month.lose(kind, left, number=cache.number)
    return True


def new_cache(state: State, owner: str, number: int, seat: str = "") -> Cache:
    state.last_cache += 1
    state.caches.append(Cache(state.last_cache, owner, number, Counter(), seat, state.turn))
    return state.caches[-1]


def fetch(month: Month, number: int) -> None:
    """Search once for that cache, or with no number for each one in the hex."""
    state, here, camp = month.state, month.explorer.hex, month.rules.camp
    caches = [c for c in state.caches if c.hex == here and number in (0, c.number)]
    if not caches:
        raise Impossible(f"there is no cache {f'{number} ' * bool(number)}in {place_name(here)}")
    for cache in caches:
        month.searched.add(cache.number)
        own = cache.seat == month.explorer.seat
        if not month.chance("cache", 6 - camp.cache_looted if own else camp.cache_found):
            month.record("looted" if own else "not found", number=cache.number)
            if not own:
                continue
        else:
            month.record("fetched", cache.goods, number=cache.number, owner=cache.owner, own=own)
            if not own and (owner := state.explorer(cache.seat)):
                owner.robbed.append(cache)
        state.caches.remove(cache)


def decay(state: State, lasts: int) -> None:
    for caches in (state.caches, *(explorer.robbed for explorer in state.explorers)):
        caches[:] = (cache for cache in caches if not 0 < lasts <= state.turn - cache.turn)
