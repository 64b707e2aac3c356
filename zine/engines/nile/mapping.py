"""Making a blank hex into land, and blank again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from heapq import nsmallest

from zine.core.tables import band
from zine.engines.nile.atlas import Atlas, Land, People
from zine.engines.nile.board import NEIGHBOURS, distance
from zine.engines.nile.rivers import Die, clear_lane, find_inflows, find_outlet, forget_rivers
from zine.engines.nile.rules import Geography, Rules
from zine.turns.dice import Dice

NEAREST_NAMES = 2


def map_hex(atlas: Atlas, number: int, rules: Rules, dice: Dice, actor: str, turn: int) -> None:
    """Its dice are on nobody's sheet, since their number tells which neighbours are mapped."""

    def d6() -> int:
        return dice.roll(actor, f"{turn} land {number}")

    def name() -> str:
        names = nearest_peoples(rules.peoples, number)
        return names[dice.roll("journal", f"{turn} name {number}", sides=len(names)) - 1]

    clear_lane(atlas, number)
    atlas.lands[number] = Land(roll_terrain(atlas, number, rules.land, d6))
    has_risen = find_outlet(atlas, number, rules.land, d6)
    if number in atlas.down and not has_risen:
        find_inflows(atlas, number, rules.land, d6)
    atlas.lands[number] = _with_features(atlas, number, rules.land, d6)
    people = _people(atlas, number, rules.land, d6, name)
    atlas.lands[number] = replace(atlas.lands[number], people=people)


def nearest_peoples(homelands: Mapping[str, int], number: int) -> list[str]:
    return nsmallest(NEAREST_NAMES, homelands, key=lambda name: distance(homelands[name], number))


def roll_terrain(atlas: Atlas, number: int, rules: Geography, d6: Die) -> str:
    for _ in range(2):
        if land := atlas.lands.get(NEIGHBOURS[number].get(d6(), 0)):
            terrain = land.terrain
            break
    else:
        terrain = band(rules.key, d6() + d6())
        if terrain in {"jungle", "mountain", "swamp"}:
            both = {terrain, band(rules.key, d6() + d6())}
            for other in ("mountain", "swamp"):
                terrain = f"jungle/{other}" if both == {"jungle", other} else terrain
    if not clash(atlas, number, terrain, rules):
        return terrain
    return terrain.partition("/")[2] or "veldt"


def clash(atlas: Atlas, number: int, terrain: str, rules: Geography) -> str:
    """Why this terrain cannot lie here, if it cannot."""
    beside = atlas.terrains_beside(number)
    if (terrain == "desert" and any("jungle" in other for other in beside)) or (
        "jungle" in terrain and "desert" in beside
    ):
        return "desert and jungle would touch"
    if terrain == "lake":
        lake = [number]
        for shore in lake:
            lake += (
                n
                for n in NEIGHBOURS[shore].values()
                if n not in lake and n in atlas.lands and atlas.lands[n].terrain == "lake"
            )
        if len(lake) > rules.largest_lake:
            return f"the lake would be over {rules.largest_lake} hexes"
    return ""


def _with_features(atlas: Atlas, number: int, rules: Geography, d6: Die) -> Land:
    land = atlas.lands[number]
    high = "mountain" in land.terrain
    rapids = rules.cataract_in_mountain if high else rules.cataract
    cataract = number in atlas.down and not land.wet and d6() <= rapids
    return Land(
        land.terrain,
        cataract=cataract,
        waterfall=d6() * d6() * 20 if cataract and d6() > 6 - rules.waterfall else 0,
        peak=(d6() * d6() * d6() + 100) * 100 if high else 0,
        oasis=atlas.is_dry(number) and d6() <= rules.oasis,
        lake_area=(d6() + d6()) * 500 if land.terrain == "lake" else 0,
    )


def _people(
    atlas: Atlas, number: int, rules: Geography, d6: Die, name: Callable[[], str]
) -> People | None:
    terrain = atlas.lands[number].terrain
    if not rules.peopled[terrain] or atlas.is_dry(number) or d6() > rules.peopled[terrain]:
        return None
    size = band(rules.size, d6())
    warriors = (d6() + d6()) * band(rules.warriors, size)
    animals = "camels" if "desert" in {terrain, *atlas.terrains_beside(number)} else "horses"
    sells = d6() > 6 - rules.sells_animals
    return People(name(), size, warriors, animals * sells)


def erase(atlas: Atlas, hexes: Iterable[int]) -> None:
    for number in hexes:
        del atlas.lands[number]
    forget_rivers(atlas)


def landmarks(land: Land, rules: Geography) -> list[str]:
    found = {
        f"a peak of {land.peak:,} feet": land.peak and land.peak >= rules.notable_peak,
        f"a waterfall of {land.waterfall:,} feet": land.waterfall,
        f"a lake of {land.lake_area:,} square miles": land.terrain == "lake",
    }
    return [words for words, is_there in found.items() if is_there]
