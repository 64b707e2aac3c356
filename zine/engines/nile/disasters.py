"""What goes wrong. An entry that cannot apply does nothing."""

from zine.core.tables import band
from zine.engines.nile.combat import fight
from zine.engines.nile.month import Died, Month
from zine.engines.nile.party import usable_mode
from zine.engines.nile.terms import ANIMALS, CARGO


def risk_disaster(month: Month) -> None:
    if month.roll("disaster") <= month.activity.disaster:
        strike(month, band(month.rules.disasters.table, month.roll("which disaster", 2)))


def strike(month: Month, disaster: str) -> None:
    explorer, stores, rules = month.explorer, month.stores, month.rules.disasters
    terrain = month.land.terrain
    match disaster:
        case "injury":
            total = month.roll("injury", Physique=explorer.trait("physique"))
            if (health := band(rules.injury, total)) == "well":
                month.record("unhurt")
            month.afflict(health, "injury")
        case "mutiny" if stores["askaris"] + stores["bearers"]:
            if month.roll("mutiny", Leadership=explorer.trait("leadership")) <= rules.mutiny:
                month.lose("mutiny", {g: stores[g] // 2 for g in ("askaris", "bearers")})
            else:
                month.record("grumbling")
        case "accident" if usable_mode(explorer, month.rules.goods) == "canoe":
            share = {item: stores[item] // stores["canoes"] for item in CARGO}
            month.lose("capsize", {"canoes": 1} | share)
        case "accident":
            month.lose("tsetse", {kind: -(-stores[kind] // 2) for kind in ANIMALS})
        case "wild animal":
            victim = next((group for group in ("askaris", "bearers") if stores[group]), None)
            if month.roll("wild animal", 2) >= (rules.mauled if victim else rules.mauled_alone):
                raise Died("animal")
            month.lose("mauled", {victim: 1} if victim else {})
        case "spoiled stores":
            month.lose("spoiled", {"rations": stores["rations"] * rules.spoiled_percent // 100})
        case "fever":
            cases = month.roll("fever", 2 if "jungle" in terrain or "swamp" in terrain else 1)
            bearers = month.sicken("bearers", cases)
            if number := bearers + month.sicken("askaris", cases - bearers):
                month.record("fever", number=number)
        case "weather":
            month.halted = True
            month.record("sandstorm" if terrain == "desert" else "rains")
        case "theft":
            month.lose("theft", {"gifts": month.roll("theft", 2), "bearers": 1})
        case "malaria":
            month.afflict("sick", "malaria")
        case "slavers":
            if explorer.setting("slavers") == "pay" and stores["gifts"] >= rules.slavers_toll:
                month.record("toll", {"gifts": -rules.slavers_toll})
            else:
                men = month.roll("slavers", 2) * rules.slavers
                fight(month, "slavers", men, 1, ambush=False)
        case "stray cache":
            canoes = int(bool(month.atlas.links_at(explorer.hex)))
            gifts = month.roll("stray cache", 2)
            month.record("windfall", {"gifts": gifts, "muskets": 1, "canoes": canoes})
