"""Settling a conditional order."""

import operator
from typing import Any

from zine.engines.engarde.orders import Choice, Condition, Joined, Order, Step
from zine.engines.engarde.reading.vocabulary import NAVY
from zine.engines.engarde.rules.station import afloat, grade
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character

SIGNS: dict[str, Any] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
}


def holds(world: World, man: Character, condition: Condition) -> bool:
    if isinstance(condition, Joined):
        parts = [holds(world, man, part) for part in condition.parts]
        return {"and": all(parts), "or": any(parts), "not": not parts[0]}[condition.word]
    now = world.now[man.seat]
    if condition.sign:
        figures = {"cash": man.cash, "sl": man.sl, "sp": now.sp, "end": man.end}
        return bool(SIGNS[condition.sign](figures[condition.subject], condition.number))
    match condition.subject:
        case "week":
            return condition.number in now.succeeded
        case "injured":
            return man.injured
        case "rank":
            return grade(world, man.rank) >= max(0, grade(world, condition.name))
        case "title" if man.title and condition.name:
            return world.tables.peerage.index(man.title) >= world.tables.peerage.index(
                condition.name
            )
        case "regiment" if condition.name == NAVY:
            return afloat(world, man.regiment)
        case "post":
            held = man.post.name if man.post else ""
        case _:
            held = getattr(man, condition.subject)
    return bool(held) and condition.name in ("", held)


def choose(world: World, man: Character, step: Step | None) -> Order | None:
    while isinstance(step, Choice):
        met = holds(world, man, step.condition)
        world.write(man, f"“if {step.condition}”: {'yes' if met else 'no'}")
        step = step.then if met else step.otherwise
    return step
