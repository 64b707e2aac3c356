"""Arrests and trials."""

from zine.core.tables import band
from zine.engines.engarde.orders import Order, Verb
from zine.engines.engarde.rules.appointments import ANY_POST
from zine.engines.engarde.rules.fates import depart, disgrace
from zine.engines.engarde.rules.favours import influence, needs
from zine.engines.engarde.rules.station import appointment
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Character, Charge


def order_arrest(world: World, man: Character, order: Order) -> None:
    post, suspect = appointment(world, man), world.other(man, order)
    if not (post and post.arrests):
        raise Refused("he has no power of arrest")
    if man.waits.get(Verb.ARREST, 0) > world.month:
        raise Refused("he may order one arrest a season")
    if suspect.service or suspect.disgraced:
        raise Refused(f"{suspect.name} is not in town")
    man.waits[Verb.ARREST.value] = world.calendar.season_end(world.month) + 1
    world.arrests.append((man, suspect, order))


def make_arrests(world: World) -> set[str]:
    """Returns the seats of those who lose this week."""
    taken, needed = set(), world.tables.court.arrest_on
    for accuser, man, order in world.arrests:
        if order.week != world.week or not world.alive(man) or man.charge:
            continue
        witnesses = [man, accuser] if accuser else [man]
        if (
            man.service
            or world.shared_roll(man.seat, "an arrest", witnesses, note=needs(needed)) < needed
        ):
            world.tell("evaded", man)
        else:
            taken.add(man.seat)
            man.waits[ANY_POST] = world.calendar.season_end(world.month) + 1
            if order.what:
                man.charge = Charge(
                    order.what, accuser.seat if accuser and world.alive(accuser) else ""
                )
            world.write(man, f"Arrested for {order.what}" if order.what else "Held without charge")
            world.tell("charged" if order.what else "detained", man, charge=order.what)
    return taken


def trial(world: World, man: Character, charge: Charge) -> None:
    court, needed = world.tables.court, world.tables.favours.needed
    man.charge = None
    if not _guilty(world, man):
        world.write(man, "Acquitted")
        if charge.accuser:
            accuser = world.state.characters[charge.accuser]
            world.award(accuser, f"{man.name} is acquitted", court.acquittal)
        world.tell("acquitted", man, charge=charge.text)
        return
    sentence: str = band(court.sentences, world.roll(man, "the sentence"))
    if sentence == "death":
        change = influence(world, man, "pardon", needed.pardon)
        roll = world.roll(man, "the King’s mercy", note=needs(court.pardon_on, change))
        sentence = "reprieve" if roll + change >= court.pardon_on else sentence
    fine = man.cash * court.fine // 100
    if sentence == "dismissal" and not (man.post or man.constituency):
        sentence = "fine"
    world.tell(f"sentenced_{sentence}", man, charge=charge.text, amount=fine)
    if sentence == "death":
        depart(world, man, "Executed")
    elif sentence in ("disgrace", "reprieve"):
        disgrace(world, man, charge.text)
    else:
        world.record(man, f"Fined for {charge.text}", cash=-fine, always=True)
        if sentence == "dismissal":
            world.write(man, "Dismissed from office")
            man.post = man.constituency = None


def _guilty(world: World, man: Character) -> bool:
    """A player who is the judge decides; if he says nothing, the bench rolls."""
    for judge in world.men():
        post = appointment(world, judge)
        if post and post.judges and judge is not man:
            world.write(judge, f"{man.name} comes before his court")
            if verdict := world.stance(judge, man, Verb.CONVICT, Verb.ACQUIT):
                return verdict is Verb.CONVICT
    on = world.tables.court.convict_on
    change = -influence(world, man, "trial", world.tables.favours.needed.trial)
    return world.roll(man, "conviction", note=needs(on, change)) + change >= on
