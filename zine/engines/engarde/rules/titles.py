"""Titles."""

from zine.engines.engarde.rules.favours import influence, needs
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character


def next_title(world: World, man: Character) -> str:
    peerage = world.tables.peerage
    above = peerage[peerage.index(man.title) + 1 :] if man.title else peerage
    return above[0] if above else ""


def seek_title(world: World, man: Character) -> None:
    """For one who has just qualified."""
    tables, name = world.tables, next_title(world, man)
    if not name:
        return
    title, court = tables.titles[name], tables.court
    if man.sl < title.sl:
        world.write(man, f"Would be put up for {name}, but that needs SL {title.sl}")
        return
    change = (man.sl - title.sl) // court.title_levels + man.qualified
    change += influence(world, man, "title", tables.favours.needed.title)
    if world.roll(man, "a title", note=needs(court.title_on, change)) + change < court.title_on:
        man.qualified += 1
        world.tell("no_title", man, title=name)
        return
    man.title, man.noble, man.qualified, man.sl = name, True, 0, max(man.sl, title.new_sl)
    world.award(man, f"Made {name}", title.sp)
    world.tell("ennobled", man, title=name)
