"""Rivers, as a blank hex is mapped.

Left to the dice, a great river often ends short: it is boxed in by mapped land, or joined to a
stream that already has its source. So each keeps a *bed*: its stem, and then a lane of blank
hexes long enough to reach its least length. The lane is no promise. It moves whenever the dice
turn the river or somebody maps a hex of it, and becomes river only when it has nowhere to go.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from zine.engines.nile.atlas import Atlas, Land
from zine.engines.nile.board import NEIGHBOURS, distance
from zine.engines.nile.rules import Geography

type Die = Callable[[], int]
MOST_TRIALS = 300  # hexes tried in the search for one lane


def lay_beds(atlas: Atlas, least_lengths: Mapping[str, int]) -> None:
    """Bring each bed to its river's least length, or as near as the mapped land allows."""
    for river in sorted(atlas.beds, key=least_lengths.__getitem__):
        least = least_lengths[river]
        if len(atlas.beds[river]) == least:
            continue
        stem = atlas.beds[river] = atlas.stem(river)[:least]
        if stem[-1] not in atlas.lands:
            beds = (_extended(atlas, river, stem, n) for n in range(least, len(stem), -1))
            atlas.beds[river] = next(filter(None, beds), stem)


def _extended(
    atlas: Atlas, river: str, stem: list[int], length: int, avoid: int = 0
) -> list[int] | None:
    """The stem with a lane that never touches itself and heads away from the mouth."""
    taken = {avoid, *stem, *(n for name, bed in atlas.beds.items() if name != river for n in bed)}
    bed, trials = list(stem), 0

    def free(number: int) -> bool:
        if number in taken or number in atlas.lands or number in atlas.down or number in bed:
            return False
        return all(n not in NEIGHBOURS[number].values() for n in bed[len(stem) - 1 : -1])

    def grow() -> bool:
        nonlocal trials
        if len(bed) >= length:
            return True
        onward = filter(free, NEIGHBOURS[bed[-1]].values())
        for number in sorted(onward, key=lambda n: (-distance(bed[0], n), distance(n, _HEART))):
            if (trials := trials + 1) > MOST_TRIALS:
                break
            bed.append(number)
            if grow():
                return True
            bed.pop()
        return False

    return bed if grow() else None


_HEART = 305  # the middle of the continent, where there is most room


def clear_lane(atlas: Atlas, number: int) -> None:
    """Before a hex is mapped, move any lane off it, or else run the river through it."""
    for river, bed in atlas.beds.items():
        if number in bed and number not in atlas.down:
            stem = atlas.stem(river)
            if moved := _extended(atlas, river, stem, len(bed), avoid=number):
                atlas.beds[river] = moved
            else:
                for lower, upper in pairwise(bed[len(stem) - 1 : bed.index(number) + 1]):
                    atlas.link(upper, lower, main=True)


def _scan(number: int, d6: Die) -> Iterator[int]:
    """The neighbours clockwise from a rolled direction."""
    first, around = d6(), NEIGHBOURS[number]
    return (around[way] for turn in range(6) if (way := (first + turn - 1) % 6 + 1) in around)


def find_outlet(atlas: Atlas, number: int, rules: Geography, d6: Die) -> bool:
    """Whether a new river rises here. Water that cannot get out makes a swamp."""
    land, fed = atlas.lands[number], number in atlas.inflows
    if number in atlas.down:
        return False
    if fed and land.wet and d6() > 6 - rules.keeps_water:
        return False
    rises = rules.river_rises_in_mountain if "mountain" in land.terrain else rules.river_rises
    if not fed and (land.terrain == "desert" or d6() > rises):
        return False

    def takes_water(other: int) -> bool:
        if number in atlas.chain(other):
            return False
        if other not in atlas.lands:
            return True
        return not atlas.is_source(other) and (atlas.lands[other].wet or other in atlas.down)

    if outlet := next(filter(takes_water, _scan(number, d6)), None):
        atlas.link(number, outlet)
        return not fed
    if fed and not land.wet:
        atlas.lands[number] = Land("swamp")
    return False


def find_inflows(atlas: Atlas, number: int, rules: Geography, d6: Die) -> None:
    """The headwater and any tributary, for a hex that has an outlet."""
    river = next((name for name, bed in atlas.beds.items() if number in bed[:-1]), None)
    if river:
        _continue_great_river(atlas, river, number, d6)
    elif number not in atlas.inflows:
        terrain = atlas.lands[number].terrain
        high = terrain == "lake" or "mountain" in terrain
        if d6() > (rules.source_in_mountain_or_lake if high else rules.source):
            _add_inflow(atlas, number, d6)
    if number in atlas.inflows and d6() > 6 - rules.tributary:
        _add_inflow(atlas, number, d6)


def _can_feed(atlas: Atlas, other: int, number: int) -> bool:
    return other not in atlas.lands and other not in atlas.down and other not in atlas.chain(number)


def _add_inflow(atlas: Atlas, number: int, d6: Die) -> None:
    for other in _scan(number, d6):
        if _can_feed(atlas, other, number) and all(other not in b for b in atlas.beds.values()):
            atlas.link(other, number)
            return


def _continue_great_river(atlas: Atlas, river: str, number: int, d6: Die) -> None:
    bed = atlas.beds[river]
    stem = bed[: bed.index(number) + 1]
    planned = bed[len(stem)]
    if planned in atlas.down:  # it was promised when a hex further up was mapped
        return
    others = {n for name, other in atlas.beds.items() if name != river for n in other}
    for upper in _scan(number, d6):
        if upper in others or not _can_feed(atlas, upper, number):
            continue
        if moved := bed if upper == planned else _extended(atlas, river, [*stem, upper], len(bed)):
            atlas.beds[river] = moved
            atlas.link(upper, number, main=True)
            return


def forget_rivers(atlas: Atlas) -> None:
    """Drop the links between blank hexes, but for a great river's below its last mapped hex."""
    kept: set[int] = set()
    for river in atlas.beds:
        top = next(n for n in reversed(atlas.stem(river)) if n in atlas.lands)
        kept.update(atlas.chain(top))
    for upper, lower in list(atlas.down.items()):
        if upper not in atlas.lands and lower not in atlas.lands and upper not in kept:
            atlas.unlink(upper)
