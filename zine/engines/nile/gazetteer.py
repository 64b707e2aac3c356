"""A hex in words."""

from zine.core.problems import listed
from zine.engines.nile.atlas import View
from zine.engines.nile.board import COMPASS, SEA, direction

SIZES = {1: "village", 2: "town", 3: "capital"}


def describe(view: View, number: int) -> str:
    """`Mountain, 12,400 ft; the Congo from NE to W; cataract; Teke village`."""
    land = view.lands[number]
    size = f", {land.peak:,} ft" * bool(land.peak) + f", {land.lake_area:,} sq mi" * bool(
        land.lake_area
    )
    parts = [land.terrain.capitalize() + size, _river(view, number)]
    if land.cataract:
        parts.append(f"falls of {land.waterfall:,} ft" if land.waterfall else "cataract")
    if land.oasis:
        parts.append("oasis")
    if people := land.people:
        animals = f", selling {people.animals}" * bool(people.animals)
        parts.append(f"{people.name} {SIZES[min(people.size, max(SIZES))]}{animals}")
    return "; ".join(filter(None, parts))


def _river(view: View, number: int) -> str:
    name = f"the {view.river_names[number]}" if number in view.river_names else "river"
    main, *others = [COMPASS[direction(number, upper)] for upper in view.inflows(number)] or [""]
    joined = f", joined from {listed(others)}" * bool(others)
    if number not in view.down:
        return main and f"{name} from {main} ends here{joined}"
    lower = view.down[number]
    outlet = "the sea" if lower == SEA else COMPASS[direction(number, lower)]
    return f"{name} from {main} to {outlet}{joined}" if main else f"{name} rises, flowing {outlet}"
