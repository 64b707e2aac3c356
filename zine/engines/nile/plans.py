"""Playing one explorer's turn from the plan, the conditions and the standing orders."""

import operator
from dataclasses import replace
from itertools import takewhile

from zine.engines.nile import caches, europe
from zine.engines.nile.board import PORTS, is_settled
from zine.engines.nile.camp import make_camp
from zine.engines.nile.combat import sit_captive
from zine.engines.nile.contact import interview, meet_people
from zine.engines.nile.disasters import risk_disaster
from zine.engines.nile.mapping import erase
from zine.engines.nile.month import Died, Impossible, Month
from zine.engines.nile.orders import EUROPE, Comparison, Step
from zine.engines.nile.state import Departed
from zine.engines.nile.terms import KIT
from zine.engines.nile.trade import buy, can_trade, top_up
from zine.engines.nile.travel import has_arrived, travel

SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
RETIRED = "retired"
_CHORES = {"set", "cache", "fetch"}
_TAKE_NO_TIME = {*_CHORES, "buy"}


def play_month(month: Month) -> None:
    try:
        if month.explorer.hex == EUROPE:
            _in_europe(month)
        elif month.explorer.plan[:1] == [Step("retire")]:
            raise Died(RETIRED)
        elif month.explorer.captive:
            sit_captive(month)
        else:
            _in_africa(month)
    except Died as died:
        depart(month, died.args[0])


def depart(month: Month, fate: str) -> None:
    """The goods become a cache, and what nobody living has seen goes blank."""
    state, explorer = month.state, month.explorer
    if explorer.hex != EUROPE:
        caches.leave(month, month.stores, "effects")
    month.record(RETIRED if fate == RETIRED else "died", cause=fate)
    state.explorers = [other for other in state.explorers if other is not explorer]
    state.departed.append(Departed(explorer.seat, explorer.name, state.turn, fate))
    for cache in state.caches:
        cache.seat = "" if cache.seat == explorer.seat else cache.seat
    lost = explorer.seen.difference(state.atlas.published, *(e.seen for e in state.explorers))
    erase(state.atlas, lost)
    state.fallen = {number: dead for number, dead in state.fallen.items() if number not in lost}


def _in_europe(month: Month) -> None:
    explorer, plan = month.explorer, month.explorer.plan
    if europe.has_news(explorer):
        europe.publish(month)
        return
    while plan:
        step = plan.pop(0)
        match step.verb:
            case "set":
                explorer.standing[step.key] = step.value
            case "retire":
                raise Died(RETIRED)
            case "appeal" if month.speciality.reporter:
                month.record("dropped", step=str(step), why="a journalist makes no appeals")
            case "appeal" if step.until and month.stores["dollars"] >= step.until:
                pass
            case "appeal" | "rest":
                if step.verb == "rest":
                    month.record("idle")
                else:
                    europe.appeal(month)
                if month.stores["dollars"] < step.until or step.number > 1:
                    plan.insert(0, replace(step, number=max(0, step.number - 1)))
                return
            case "sail" if step.number != EUROPE:
                try:
                    europe.sail_out(month, step.number)
                except Impossible as why:
                    # The rest of the plan is for Africa, so it is worth waiting for the fare.
                    month.record("no fare", why=str(why))
                    plan.insert(0, step)
                    europe.appeal(month)
                return
            case _:
                month.record("dropped", step=str(step), why="you are in Europe")
    if month.speciality.reporter:
        month.record("idle")
    else:
        europe.appeal(month)


def _in_africa(month: Month) -> None:
    explorer = month.explorer
    month.see(explorer.hex)  # a river may have been found to join it
    while explorer.plan and has_arrived(explorer, explorer.plan[0]):
        del explorer.plan[0]
    standing, steps = explorer.standing, _steps_for_turn(month)
    for_this_turn: list[Step] = []
    if steps is not explorer.plan:  # so that a condition's SET lasts for this turn only
        explorer.standing = dict(standing)
        if all(step.verb == "set" for step in steps):
            # Or `IF terrain = jungle THEN SET activity cautious` would halt the party for good.
            for_this_turn, steps = steps, explorer.plan
            explorer.standing |= {step.key: step.value for step in for_this_turn}
            month.pace = explorer.setting("activity")
    planned = list(steps)
    for step in takewhile(lambda step: step.verb in _TAKE_NO_TIME, steps):
        month.pace = step.value if step.key == "activity" else month.pace
    try:
        if not is_settled(explorer.hex):
            risk_disaster(month)
        _follow(month, steps)
        if explorer.hex != EUROPE and not explorer.captive:
            interview(month)
            meet_people(month)
        if explorer.hex != EUROPE and not explorer.captive:
            if [step.verb for step in steps[:1]] != ["sail"]:
                top_up(month)
            make_camp(month)
    finally:
        explorer.standing = standing
    for step in planned[: len(planned) - len(steps)] if for_this_turn else ():
        if step.verb == "set":  # the plan's own, which lasts
            standing[step.key] = step.value
    if month.beaten and explorer.plan[:1] != [Step("home")]:
        # The old plan would lead a party with no stores straight back to the victors.
        explorer.plan = [Step("home")]
        month.record("plan lost")


def _steps_for_turn(month: Month) -> list[Step]:
    """The first condition that holds, or else the plan itself."""
    explorer = month.explorer
    first = next((step.verb for step in explorer.plan if step.verb not in _CHORES), "")
    # Or `IF rations < 20 THEN HOME` would keep a party that has just landed from buying any.
    if explorer.hex in PORTS and first in {"buy", "sail"}:
        return explorer.plan
    for condition in explorer.conditions:
        if all(_holds(month, test) for test in condition.tests):
            month.record("condition", condition=str(condition))
            return list(condition.steps)
    return explorer.plan


def _holds(month: Month, test: Comparison) -> bool:
    explorer = month.explorer
    if test.subject == "terrain":
        return (test.value in month.land.terrain) == (test.sign == "=")
    if test.subject == "explorer":
        return bool(explorer.sick["explorer"]) == (test.sign == "=")
    values = {item: month.stores[item] for item in (*KIT, "dollars")} | {
        "hunger": explorer.hunger,
        "turns lost": explorer.turns_lost,
        "sick": explorer.sick.total(),
        "hex": explorer.hex,
    }
    return bool(SIGNS[test.sign](values[test.subject], int(test.value)))


def _follow(month: Month, steps: list[Step]) -> None:
    """Take steps off the list until one has to wait for another turn."""
    while steps and month.explorer.hex != EUROPE and not month.beaten:
        step = steps.pop(0)
        try:
            left = _take(month, step)
        except Impossible as why:
            month.record("dropped", step=str(step), why=str(why))
            return
        if left:
            steps.insert(0, left)
        if left or step.verb == "rest":
            return


def _take(month: Month, step: Step) -> Step | None:
    """Returns what must wait."""
    explorer, is_busy = month.explorer, month.moved or month.shopped
    match step.verb:
        case "set":
            changed = explorer.setting(step.key) != step.value
            explorer.standing[step.key] = step.value
            # A turn has one mode and one activity.
            month.halted |= step.key == "mode" and changed and bool(month.mode)
            month.halted |= step.key == "activity" and month.moved and step.value != month.pace
        case "retire":
            raise Died(RETIRED)
        case "rest" if is_busy:
            return step
        case "rest":
            month.record("rested")
            return replace(step, number=step.number - 1) if step.number > 1 else None
        case "sail" if step.number != EUROPE:
            raise Impossible("ships sail only between Europe and Africa")
        case "sail" if is_busy and explorer.hex in PORTS:
            return step
        case "sail":
            europe.sail_home(month)
        case "appeal":
            raise Impossible("appeals are made in Europe")
        case "buy" if month.moved and explorer.hex in PORTS:
            return step
        case "buy":
            if not can_trade(month):
                meet_people(month)
            if month.beaten:
                return step
            buy(month, step.goods)
            month.shopped |= explorer.hex in PORTS
            month.halted |= month.shopped
        case "cache":
            if not caches.leave(month, dict(step.goods), "cached"):
                raise Impossible("you have none of those")
        case "fetch" if step.number in month.searched or (not step.number and month.searched):
            return step
        case "fetch":
            caches.fetch(month, step.number)
        case _:
            return travel(month, step)
    return None
