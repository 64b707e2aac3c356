"""Meeting the people who live in a hex, and other explorers."""

from zine.core.tables import band
from zine.engines.nile.combat import fight
from zine.engines.nile.month import Month
from zine.engines.nile.party import armed


def meet_people(month: Month) -> None:
    """Once a turn in each town. Anything but a welcome or an empty street ends the move."""
    explorer, here, people = month.explorer, month.explorer.hex, month.land.people
    if people is None or here in month.greeted:
        return
    month.greeted.add(here)
    rules, relation = month.rules.contact, explorer.relations.get(here)
    warriors = explorer.warriors[here] = max(1, people.warriors - month.state.fallen.get(here, 0))
    if relation == "friendly":
        return
    policy, diplomacy = explorer.setting("policy"), explorer.trait("diplomacy")
    total = month.roll(
        "attitude",
        2,
        Diplomacy=diplomacy,
        speciality=month.speciality.attitude,
        strength=rules.strength * (armed(explorer) >= warriors),
        hostile=rules.hostile * (relation == "hostile"),
    )
    attitude, given = band(rules.policies[policy], total), 0
    month.halted |= attitude not in {"hide", "friendly"}
    if attitude == "neutral":
        given = min(int(explorer.setting("offer")), month.stores["gifts"])
        month.lose("offered", {"gifts": given}, people=people.name)
        total = month.roll(
            "negotiation",
            Diplomacy=diplomacy,
            speciality=month.speciality.negotiation,
            gifts=min(rules.most_gift_points, given // (rules.gifts_to_a_point * people.size)),
        )
        attitude = band(rules.negotiation, total)
    if attitude in {"ambush", "charge"}:
        foe = f"the {people.name}"
        fight(month, foe, warriors, people.size, ambush=attitude == "ambush", town=here)
        return
    if attitude == "friendly":
        explorer.relations[here] = "friendly"
    month.record(attitude, people=people.name, warriors=warriors, policy=policy, given=given)


def interview(month: Month) -> None:
    """A reporter has one story from each explorer."""
    explorer = month.explorer
    for other in month.state.explorers if month.speciality.reporter else ():
        is_here = other.hex == explorer.hex and other is not explorer
        if is_here and other.name not in explorer.interviewed:
            explorer.interviewed.append(other.name)
            explorer.interviews += 1
            month.record("interview", other=other.name)
