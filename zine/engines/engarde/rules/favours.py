"""Favours: granting them, and spending them on a roll."""

from collections import Counter
from collections.abc import Sequence

from zine.core.tables import band
from zine.engines.engarde.orders import Order
from zine.engines.engarde.rules.station import appointment
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character, Favour

MATTERS = ("regiment", "title", "trial", "pardon")  # besides the posts


def seasonal(world: World, man: Character) -> list[int]:
    tables, post = world.tables, appointment(world, man)
    grades = [band(tables.favours.by_level, man.sl), post.favour if post else 0]
    return [
        grade for grade in [*grades, tables.parliament.favour * bool(man.constituency)] if grade
    ]


def of_mistress(world: World, man: Character) -> list[int]:
    if not man.mistress:
        return []
    lady, rules = world.state.ladies[man.mistress], world.tables.mistresses
    grades = [
        band(rules.favour, lady.sl),
        band(rules.second_favour, lady.sl) * ("I" in lady.traits),
    ]
    return [grade for grade in grades if grade]


def _replace(man: Character, source: str, grades: list[int]) -> None:
    man.favours = [favour for favour in man.favours if favour.source != source]
    man.favours += (Favour(grade, source) for grade in grades)


def grant_for_season(world: World, man: Character) -> None:
    _replace(man, "season", seasonal(world, man))


def grant_from_mistress(world: World, man: Character) -> None:
    _replace(man, "mistress", of_mistress(world, man))


def combined(grades: Sequence[int]) -> int | None:
    """Two of a class make one of the next. None unless they all come to one."""
    left = sorted(grades)
    while len(left) > 1:
        if left[0] != left[1]:
            return None
        left = sorted([left[0] + 1, *left[2:]])
    return left[0]


def influence(
    world: World, subject: Character, matter: str, needed: int, own: Order | None = None
) -> int:
    """What everyone's favours do for him, less what they do against. Call it only to roll."""
    total = sum(_spend(world, subject, grades, needed) for grades in (own.favours if own else ()))
    for man, order in world.intrigues.pop((subject.seat, matter), ()):
        if world.alive(man) and id(order) not in world.used:
            world.used.add(id(order))
            change = _spend(world, man, order.favours[0], needed, f"“{order}”")
            total += -change if order.against else change
    return total


def _spend(world: World, man: Character, grades: Sequence[int], needed: int, use: str = "") -> int:
    name = f"favour {'+'.join(map(str, grades))}"
    change = min(combined(grades) or 0, world.tables.favours.highest) - needed + 1
    if Counter(grades) - Counter(favour.grade for favour in man.favours):
        world.refuse(man, name, "he does not hold it")
        return 0
    if change < 1:
        world.refuse(man, name, f"it takes class {needed} to count, so he keeps it")
        return 0
    for grade in grades:
        held = (favour for favour in man.favours if favour.grade == grade)
        # The one that would lapse soonest goes first.
        man.favours.remove(min(held, key=lambda f: (f.source != "season", f.source == "gift")))
    world.write(man, f"Spends {use or name}, which moves the roll by {change}")
    return change


def needs(number: int, change: int = 0) -> str:
    """A note beside a roll. Whose favours moved it is a secret."""
    return f"needs {number}" + (f", with {change:+} to the roll" if change else "")
