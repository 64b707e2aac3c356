"""The end of a turn in Africa: hunting, rations, water, recovery and finds."""

from collections import Counter

from zine.core.tables import band
from zine.engines.nile.atlas import View
from zine.engines.nile.board import PORTS, is_settled
from zine.engines.nile.month import Died, Month
from zine.engines.nile.party import armed, people, room_for
from zine.engines.nile.rules import Speciality
from zine.engines.nile.state import Explorer, Find
from zine.engines.nile.terms import FOLLOWERS

_EATERS = ("explorer", *FOLLOWERS)


def make_camp(month: Month) -> None:
    unfed = Counter[str]()
    if month.explorer.hex in PORTS:
        month.explorer.hunger = 0
    else:
        hunt(month)
        unfed = eat(month)
    if month.atlas.is_dry(month.explorer.hex):
        drink(month)
    recover(month, unfed)
    search(month)


def hunt(month: Month) -> None:
    explorer, rules, terrain = month.explorer, month.rules.camp, month.land.terrain
    hunters = armed(explorer) + explorer.sick["askaris"] * (not month.moved)
    hunters = min(hunters, rules.most_hunters)
    total = month.roll(
        "hunting",
        terrain=rules.game[terrain],
        activity=month.activity.hunting,
        Survivality=explorer.trait("survivality"),
        speciality=month.speciality.hunting
        + month.speciality.jungle_hunting * ("jungle" in terrain),
        water=rules.beside_water * month.atlas.has_water(explorer.hex),
        resting=rules.resting * (not month.moved),
    )
    each = band(rules.bag, total)
    bag = hunters * each if hunters else int(total >= rules.forage)
    # Meat that can be neither eaten nor carried would only fill the list of caches.
    if (room := room_for(explorer, "rations", month.rules.goods)) is not None:
        bag = min(bag, room + people(explorer))
    kind = "foraged" if not hunters else "hunted" if bag == hunters * each else "glut"
    month.record(kind, {"rations": bag}, hunters=hunters, each=each)


def _short(month: Month, helpings: int) -> Counter[str]:
    """Who goes without, when there are only so many helpings."""
    short = Counter[str]()
    for group in _EATERS:
        mouths = 1 if group == "explorer" else month.stores[group]
        short[group] = max(0, mouths - helpings)
        helpings = max(0, helpings - mouths)
    return +short


def eat(month: Month) -> Counter[str]:
    """Returns the unfed who are still with the party."""
    explorer, rules = month.explorer, month.rules.camp
    unfed = _short(month, month.stores["rations"])
    month.lose("ate", {"rations": people(explorer)})
    explorer.hunger = explorer.hunger + 1 if unfed else 0
    if not unfed:
        return unfed
    month.record("hungry", unfed=unfed.total())
    month.lose_sick("deserted", {group: unfed.pop(group, 0) for group in ("guides", "askaris")})
    if bearers := unfed["bearers"]:
        total = month.roll(
            "unfed bearers", Leadership=explorer.trait("leadership"), hunger=-explorer.hunger
        )
        verdict = band(rules.unfed_bearers, total)
        if verdict == "desert":
            month.lose_sick("deserted", {"bearers": unfed.pop("bearers")})
        elif verdict == "sick":
            # The healthy eat first, so those who are sick already are among the unfed.
            well = max(0, bearers - explorer.sick["bearers"])
            if number := month.sicken("bearers", min(well, -(-bearers // 2))):
                month.record("starving", number=number)
    if unfed["explorer"]:
        total = month.roll(
            "unfed explorer", Survivality=explorer.trait("survivality"), hunger=-explorer.hunger
        )
        month.afflict(band(rules.unfed_explorer, total), "hunger")
    return unfed


def drink(month: Month) -> None:
    explorer, rules, water = month.explorer, month.rules.camp, month.stores["water"]
    short = _short(month, water // rules.water_for_a_person)
    water = max(0, water - people(explorer) * rules.water_for_a_person)
    short["horses"] = max(0, month.stores["horses"] - water // rules.water_for_a_horse)
    water = max(0, water - month.stores["horses"] * rules.water_for_a_horse)
    month.lose("drank", {"water": month.stores["water"] - water})
    explorer_is_short = short.pop("explorer", 0)
    month.lose_sick("thirst", short)
    if explorer_is_short:
        total = month.roll("thirst", Survivality=explorer.trait("survivality"))
        month.afflict(band(rules.thirsty_explorer, total), "thirst")


def recover(month: Month, unfed: Counter[str]) -> None:
    explorer, rules = month.explorer, month.rules.camp
    doctor = month.speciality.doctor or is_settled(explorer.hex)
    for group in _EATERS:
        fates = Counter[str]()
        patients = explorer.sick[group] - month.fell_sick[group]
        for patient in range(patients):
            total = month.roll(
                f"recovery of {group}",
                2,
                resting=rules.resting * (not month.moved),
                doctor=rules.doctor * doctor,
                hunger=-explorer.hunger * (patient >= patients - unfed[group]),
                Health=explorer.trait("health") * (group == "explorer"),
            )
            fates[band(rules.recovery, total)] += 1
        if fates["dead"] and group == "explorer":
            raise Died("sickness")
        if fates["well"]:
            explorer.sick[group] -= fates["well"]
            kind = "recovered" if group == "explorer" else "mended"
            month.record(kind, group=group, number=fates["well"])
        month.lose_sick("succumbed", {group: fates["dead"]})


def is_favoured(view: View, number: int, explorer: Explorer, speciality: Speciality) -> bool:
    land = view.lands[number]
    features = {
        "river": number in view.down or view.inflows(number),
        "oasis": land.oasis,
        "friends": explorer.relations.get(number) == "friendly",
    }
    return any(kind in land.terrain or features.get(kind) for kind in speciality.favours)


def search(month: Month) -> None:
    """In each favoured hex that is new to the explorer, whoever else has been there."""
    explorer, speciality, state = month.explorer, month.speciality, month.state
    if not month.first_seen or not month.activity.find:
        return
    view = state.view(explorer)
    for number in month.first_seen:
        if not speciality.reporter and not is_favoured(view, number, explorer, speciality):
            continue
        if not month.chance("find", month.activity.find + speciality.find_bonus):
            continue
        taken = {*state.claimed, *(find.what for e in state.explorers for find in e.finds)}
        is_prize = month.roll("prize", 2) >= month.rules.scoring.prize_roll
        if is_prize and speciality.prize and speciality.prize not in taken:
            find = Find(speciality.prize, number, prize=True)
        else:
            held = {find.what for find in explorer.finds}
            names = [name for name in speciality.finds if name not in held] or speciality.finds
            pick = month.dice.roll("journal", f"{state.turn} find {explorer.seat}", 1, len(names))
            find = Find(names[pick - 1], number)
        explorer.finds.append(find)
        month.record("prize" if find.prize else "find", what=find.what, where=number)
