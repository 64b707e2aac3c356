"""Moving, one hex at a time."""

from collections.abc import Container
from dataclasses import replace

from zine.core.tables import band
from zine.engines.nile import caches
from zine.engines.nile.board import COMPASS, NEIGHBOURS, PORTS, SEA, direction, place_name
from zine.engines.nile.contact import interview, meet_people
from zine.engines.nile.month import Impossible, Month
from zine.engines.nile.orders import Step
from zine.engines.nile.party import burden, excess, healthy, usable_mode
from zine.engines.nile.routes import next_on_route
from zine.engines.nile.state import Explorer
from zine.engines.nile.terms import ANIMALS, FOLLOWERS
from zine.engines.nile.trade import top_up


def has_arrived(explorer: Explorer, step: Step) -> bool:
    return step.verb in {"goto", "home"} and explorer.hex in _goals(step)


def _goals(step: Step) -> Container[int]:
    return PORTS if step.verb == "home" else {step.number}


def travel(month: Month, step: Step) -> Step | None:
    """Go as far as this turn allows. Returns what is left of the step."""
    explorer = month.explorer
    while not has_arrived(explorer, step):
        if month.halted:
            return step
        target = _next_hex(month, step)
        if target is None:
            month.record("river ends", key=step.key)
            return None
        if not take_step(month, target):
            return step
        if step.verb == "move" and len(step.ways) > 1:
            step = replace(step, ways=step.ways[1:])
        elif step.verb == "follow" and step.number != 1:
            step = replace(step, number=max(0, step.number - 1))
        elif step.verb in {"move", "follow"}:
            return None
    return None


def _next_hex(month: Month, step: Step) -> int | None:
    atlas, explorer, here = month.atlas, month.explorer, month.explorer.hex
    if step.verb == "move":
        if step.ways[0] not in NEIGHBOURS[here]:
            raise Impossible(f"the map ends {COMPASS[step.ways[0]]} of {place_name(here)}")
        return NEIGHBOURS[here][step.ways[0]]
    if step.verb == "follow":
        if not atlas.links_at(here):
            raise Impossible(f"there is no river in {place_name(here)}")
        onward = atlas.inflows.get(here, [SEA])[0] if step.key == "up" else atlas.down.get(here)
        return onward or None
    mode = month.mode or usable_mode(explorer, month.rules.goods)
    can_paddle = mode == "canoe" and (month.mode or _allowance(month, mode) > 0)
    if can_paddle and (onward := next_on_route(month.state, explorer, _goals(step), afloat=True)):
        return onward
    if not (onward := next_on_route(month.state, explorer, _goals(step), afloat=False)):
        raise Impossible("you know no way there")
    if mode == "canoe" and month.mode:
        month.halted = True  # the march begins next turn
    elif mode == "canoe":
        _set_out(month, "foot", "the canoes cannot take you there")
    return onward


def _allowance(month: Month, mode: str) -> int:
    explorer, activity = month.explorer, month.activity
    points = activity.foot if mode == "foot" else activity.carried
    if mode == "canoe":
        paddlers = healthy(explorer, "bearers") // month.stores["canoes"]
        points = points + band(month.rules.travel.paddlers, paddlers) if paddlers else 0
    return max(1, points - explorer.hunger) if points > 0 else 0


def _set_out(month: Month, mode: str, why_on_foot: str) -> None:
    month.mode, month.points = mode, _allowance(month, mode)
    if mode != month.explorer.setting("mode"):
        month.record("on foot", why=why_on_foot)


def take_step(month: Month, target: int) -> bool:
    """Whether the party got there. If not, it moves no further this turn."""
    explorer, atlas, rules = month.explorer, month.atlas, month.rules.travel
    here, is_blank = explorer.hex, not month.state.knows(explorer, target)
    if not month.mode:
        lack = "canoes" if explorer.setting("mode") == "canoe" else "mounts"
        _set_out(month, usable_mode(explorer, month.rules.goods), f"there are too few {lack}")
    cost = rules.blank_cost if is_blank else rules.known_cost
    if month.halted or (month.moved and month.points < cost):
        month.halted = True
        return False
    if not is_blank:
        _check_passable(month, target)
    elif month.mode == "canoe" and not atlas.joins(here, target) and month.land.terrain != "lake":
        raise Impossible(f"no river runs to hex {target}; SET mode foot to leave the water")
    if month.points < 1:
        target, wanted = _drift(month), target
        month.points = 1
        drifted = take_step(month, target)
        month.halted = True
        return drifted and target == wanted
    if not _can_leave(month) or (is_blank and _gets_lost(month, target)):
        month.halted = True
        return False
    if is_blank:
        month.see(target)
        if month.mode != "canoe" and atlas.lands[target].terrain == "lake":
            month.record("shore", lake=target)
        _check_passable(month, target)
    if month.mode == "canoe" and not _pass_cataract(month, target):
        return False
    _enter(month, target, cost, is_blank=is_blank)
    return True


def _check_passable(month: Month, target: int) -> None:
    to_lake = month.atlas.lands[target].terrain == "lake"
    if month.mode != "canoe" and to_lake:
        raise Impossible(f"hex {target} is a lake, which only canoes can enter")
    by_water = to_lake or month.land.terrain == "lake"
    if month.mode == "canoe" and not by_water and not month.atlas.joins(month.explorer.hex, target):
        raise Impossible(f"no river runs to {place_name(target)}; SET mode foot to leave the water")


def _drift(month: Month) -> int:
    """Where canoes go with nobody to paddle them."""
    below = month.atlas.down.get(month.explorer.hex)
    if healthy(month.explorer, "bearers") >= month.stores["canoes"] or not below:
        raise Impossible("there are too few paddlers for the canoes at this activity")
    month.record("drifted")
    return below


def _can_leave(month: Month) -> bool:
    """Settle who and what comes along."""
    explorer, goods, mode = month.explorer, month.rules.goods, month.mode
    top_up(month)
    if mode == "canoe":
        month.lose("loosed", {kind: month.stores[kind] for kind in ANIMALS})

    def is_hindered() -> bool:
        weight = burden(explorer, mode, goods)
        return bool(weight.stranded) or weight.spare < 0

    if mode == "foot" and explorer.sick.total() and is_hindered():
        if explorer.setting("sick") == "wait":
            month.record("nursing")
            return False
        if explorer.setting("sick") == "abandon":
            month.lose_sick("abandoned", {group: explorer.sick[group] for group in FOLLOWERS})
    if burden(explorer, mode, goods).stranded:
        month.record("nursing" if mode == "foot" else "no room")
        return False
    left = excess(explorer, mode, goods)
    caches.leave(month, left, "overloaded")
    month.lose("poured", {"water": left["water"]})
    return True


def _gets_lost(month: Month, target: int) -> bool:
    explorer, down, rules = month.explorer, month.atlas.down, month.rules.travel
    if down.get(explorer.hex) == target:
        return False
    upstream = down.get(target) == explorer.hex
    total = month.roll(
        "finding the way",
        upstream=rules.upstream * upstream,
        terrain=rules.leaving[month.land.terrain] * (not upstream),
        unwell=rules.unwell * bool(explorer.sick["explorer"] or explorer.hunger),
        guide=rules.guide * bool(month.stores["guides"]),
        activity=month.activity.lost,
        Directional_Sense=explorer.trait("directional sense"),
        speciality=month.speciality.lost,
        turns_lost=explorer.turns_lost,
    )
    if total <= 0:
        explorer.turns_lost += 1
        month.record("lost", {"guides": -min(1, month.stores["guides"])})
    return total <= 0


def _pass_cataract(month: Month, target: int) -> bool:
    """Whether the party goes on. A cataract lies where the river leaves its hex."""
    atlas, here = month.atlas, month.explorer.hex
    upper = here if atlas.down.get(here) == target else target
    if not atlas.joins(here, target) or not atlas.lands[upper].cataract:
        return True
    month.halted = True
    if healthy(month.explorer, "bearers") >= month.rules.travel.portage_bearers:
        month.record("portage")
        return True
    caches.leave(month, {"canoes": month.stores["canoes"]}, "no portage")
    month.mode = "foot"
    _check_passable(month, target)
    return _can_leave(month)


def _enter(month: Month, target: int, cost: int, *, is_blank: bool) -> None:
    explorer, terrain = month.explorer, month.atlas.lands[target].terrain
    here, down = explorer.hex, month.atlas.down
    along = "down" if down.get(here) == target else "up" if down.get(target) == here else ""
    month.points -= cost
    if month.mode == "canoe" and "swamp" in terrain:
        month.points -= month.rules.travel.swamp_cost
    month.moved, explorer.turns_lost = True, 0
    month.arrive(target)
    # The hex may be blank again before the reports are written, so they get a copy.
    view = month.state.view(explorer) if is_blank else None
    month.record("entered", way=direction(here, target), along=along, view=view, mode=month.mode)
    if "jungle" in terrain or "swamp" in terrain:
        month.lose("loosed", {kind: month.stores[kind] for kind in ANIMALS})
        month.halted |= month.mode == "mounted"
    interview(month)
    meet_people(month)
