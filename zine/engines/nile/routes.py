"""The shortest way through the hexes that an explorer knows."""

from collections.abc import Container
from heapq import heappop, heappush

from zine.engines.nile.board import NEIGHBOURS
from zine.engines.nile.state import Explorer, State


def next_on_route(
    state: State, explorer: Explorer, goals: Container[int], *, afloat: bool
) -> int | None:
    """By fewest steps; then by fewest dry or hostile hexes; then by the lowest direction.

    Only the goal may be blank. A river that the explorer has not seen is no way.
    """
    atlas = state.atlas

    def is_lake(number: int) -> bool:
        return state.knows(explorer, number) and atlas.lands[number].terrain == "lake"

    def flows(upper: int, lower: int) -> bool:
        known = upper in explorer.links or upper in atlas.published_links
        return known and atlas.down[upper] == lower

    def passable(start: int, end: int) -> bool:
        if afloat:
            return flows(start, end) or flows(end, start) or is_lake(start) or is_lake(end)
        return not is_lake(end)

    def is_hazard(number: int) -> bool:
        is_dry = state.knows(explorer, number) and atlas.is_dry(number)
        return is_dry or explorer.relations.get(number) == "hostile"

    queue: list[tuple[int, int, int, int]] = [(0, 0, 0, explorer.hex)]
    reached = set()
    while queue:
        steps, hazards, first_way, start = heappop(queue)
        if start in goals:
            return NEIGHBOURS[explorer.hex][first_way]
        if start in reached or not state.knows(explorer, start):
            continue
        reached.add(start)
        for way, end in NEIGHBOURS[start].items():
            if end not in reached and passable(start, end):
                heappush(queue, (steps + 1, hazards + is_hazard(end), first_way or way, end))
    return None
