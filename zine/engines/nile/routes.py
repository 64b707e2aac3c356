"""The shortest way through the hexes that an explorer knows."""

from collections.abc import Container

from zine.engines.nile.board import NEIGHBOURS
from zine.engines.nile.state import Explorer, State


def route(state: State, explorer: Explorer, goals: Container[int], *, afloat: bool) -> list[int]:
    """The hexes to enter, lowest direction first on ties; none if there is no way.

    Only the last may be blank. A river that the explorer has not seen is no way.
    """
    atlas, came_from, queue = state.atlas, {explorer.hex: 0}, [explorer.hex]

    def is_lake(number: int) -> bool:
        return state.knows(explorer, number) and atlas.lands[number].terrain == "lake"

    def flows(upper: int, lower: int) -> bool:
        known = upper in explorer.links or upper in atlas.published_links
        return known and atlas.down[upper] == lower

    def passable(start: int, end: int) -> bool:
        if afloat:
            return flows(start, end) or flows(end, start) or is_lake(start) or is_lake(end)
        return not is_lake(end)

    for start in queue:
        for end in NEIGHBOURS[start].values():
            if end in came_from or not passable(start, end):
                continue
            came_from[end] = start
            if end in goals:
                way = [end]
                while came_from[way[-1]] != explorer.hex:
                    way.append(came_from[way[-1]])
                return way[::-1]
            if state.knows(explorer, end):
                queue.append(end)
    return []
