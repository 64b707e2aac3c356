"""A fight, and what follows a defeat."""

from collections import Counter

from zine.core.tables import band
from zine.engines.nile.month import Died, Month
from zine.engines.nile.party import armed
from zine.engines.nile.terms import KIT


def fight(month: Month, foe: str, warriors: int, size: int, *, ambush: bool, town: int = 0) -> None:
    """`town` is the hex whose people these are, if they are not slavers."""
    explorer, rules = month.explorer, month.rules.contact
    first_armed, left, fallen = armed(explorer), warriors, Counter[str]()
    strikes = ["volley", "blow"] * rules.rounds
    if ambush:
        strikes[:2] = "ambush", "volley"
    month.record("ambushed" if ambush else "charged", foe=foe, warriors=warriors, town=town)
    outcome = "draw" if first_armed else "defeat"
    for strike in strikes if first_armed else ():
        if strike == "volley":
            left = max(0, left - armed(explorer) * month.roll("volley") // rules.volley)
        else:
            hits = left * month.roll("their attack") // rules.blow * (1 + (strike == "ambush"))
            for group in ("askaris", "guides", "bearers"):
                fallen[group] = min(hits, month.stores[group])
                hits -= fallen[group]
            month.lose("casualties", fallen)
        if 3 * (warriors - left) >= warriors:
            outcome = "victory"
        elif 2 * (first_armed - armed(explorer)) >= first_armed:
            outcome = "defeat"
        if outcome != "draw":
            break
    if town:
        explorer.relations[town], explorer.warriors[town] = "hostile", max(1, left)
        month.state.fallen[town] = month.state.fallen.get(town, 0) + warriors - max(1, left)
    explorer.battles += month.speciality.reporter
    if outcome == "defeat":
        _defeat(month, foe)
    else:
        spoils = month.roll("spoils") * rules.spoils * size if outcome == "victory" else 0
        month.record(outcome, {"rations": spoils}, foe=foe, killed=warriors - left, town=town)


def _defeat(month: Month, foe: str) -> None:
    explorer, stores = month.explorer, month.stores
    losses = {item: -stores[item] for item in KIT} | {"bearers": -(stores["bearers"] // 2)}
    month.record("defeat", losses, foe=foe)
    month.halted = month.beaten = True
    match band(month.rules.contact.fate, month.roll("fate", Physique=explorer.trait("physique"))):
        case "killed":
            raise Died("battle")
        case "captive":
            explorer.captive, explorer.hunger = True, 0
            month.record("captured", {"bearers": -stores["bearers"]}, foe=foe)
        case "escaped":
            _fall_back(month, "escaped")


def sit_captive(month: Month) -> None:
    if month.chance("release", month.rules.contact.release):
        month.explorer.captive = False
        _fall_back(month, "released")
    else:
        month.record("captive")


def _fall_back(month: Month, kind: str) -> None:
    if month.explorer.retreat:
        month.arrive(month.explorer.retreat)
    month.moved = True
    month.greeted.add(month.explorer.hex)
    month.record(kind)
