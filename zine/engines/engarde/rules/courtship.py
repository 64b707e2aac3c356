"""Courting a lady, and visiting her."""

from collections.abc import Sequence

from zine.engines.engarde.orders import Order
from zine.engines.engarde.rules.fates import set_mistress
from zine.engines.engarde.rules.favours import needs
from zine.engines.engarde.rules.honour import meet
from zine.engines.engarde.rules.station import lover_of
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Cause, Character

type Suit = tuple[Character, Order]


def roll_to_win(world: World, man: Character, lady: str) -> int | None:
    """None where she is too far above him."""
    lead = man.sl - world.state.ladies[lady].sl
    rolls = world.tables.mistresses.rolls.items()
    return min((roll for roll, least in rolls if lead >= least), default=None)


def courting_cost(world: World, lady: str) -> int:
    return world.tables.mistresses.courting * world.state.ladies[lady].sl


def visit(world: World, man: Character, order: Order) -> None:
    if not man.mistress or order.what not in ("", man.mistress):
        raise Refused(f"{order.what} is not his mistress" if order.what else "he has none")
    world.now[man.seat].company = world.now[man.seat].attended = True
    world.write(man, f"Visits {man.mistress}")


def _gifts(world: World, order: Order) -> int:
    return 0 if "W" in world.state.ladies[order.what].traits else order.gifts


def pay_court(world: World, man: Character, order: Order) -> None:
    """Brings him to her door, where he may find others."""
    lady = order.what
    if roll_to_win(world, man, lady) is None:
        raise Refused(f"she is {world.state.ladies[lady].sl - man.sl} levels above him")
    gifts = _gifts(world, order)
    cost = courting_cost(world, lady) * (1 + gifts)
    world.record(man, f"Courts {lady}{', with gifts' * bool(gifts)}", cash=-cost, always=True)
    if gifts < order.gifts:
        world.refuse(man, f"gifts {order.gifts}", "she is too rich to care, so he keeps them")


def press_suit(world: World, suits: Sequence[Suit]) -> Character | None:
    """Of all at one lady's door, at most one is let in. Returns him if he wins her."""
    lady, staying = suits[0][1].what, suits[0] if len(suits) == 1 else None
    # A call on another man’s mistress is a secret, unless the dice give it away.
    kept = lover_of(world, lady)
    why = "a lady whom neither will name" if kept else f"the favours of {lady}"
    for man, order in suits if len(suits) > 1 else ():
        if order.withdraw:
            world.write(man, f"Finds a rival at {lady}’s door, and withdraws")
            if not kept:
                world.tell("withdrew", man, lady=lady)
        elif staying is None:
            staying = man, order
        else:
            winner = meet(world, staying[0], man, why, mutual=True)
            staying = next((suit for suit in (staying, (man, order)) if suit[0] is winner), None)
    return staying[0] if staying and _woo(world, *staying) else None


def _woo(world: World, man: Character, order: Order) -> bool:
    lady, gifts, rules = order.what, _gifts(world, order), world.tables.mistresses
    lover, needed = lover_of(world, lady), roll_to_win(world, man, lady) or 0
    roll = world.roll(man, f"courting {lady}", note=needs(needed, gifts))
    won = roll > 1 and roll + gifts >= needed
    world.write(man, f"{lady} {'is his' if won else 'refuses him'}")
    found_out = False
    if lover:
        note = f"found out on {rules.discovered_on}"
        found_out = world.roll(man, "discretion", note=note) >= rules.discovered_on
    if lover and found_out:
        world.write(lover, f"{man.name} has courted {lady}, which gives him cause")
        cause = Cause(lover.seat, man.seat, f"an indiscretion with {lady}")
        world.state.causes += [cause] * (cause not in world.state.causes)
        points = world.tables.status.indiscretion * won
        world.record(man, "Indiscretion", sp=points)
        world.record(lover, "Indiscretion", sp=-points)
        world.tell("stole" if won else "caught", man, lady=lady, other=lover)
    elif won:
        kind = "supplanted" if lover else "traded_up" if man.mistress else "won_lady"
        world.tell(kind, man, lady=lady, other=lover, former=man.mistress)
    elif not lover:  # a failure that was not found out stays a secret
        world.tell("rebuffed", man, lady=lady)
    if won:
        if lover:
            world.write(lover, f"{lady} leaves him for {man.name}")
            set_mistress(world, lover, "")
        set_mistress(world, man, lady)
        world.now[man.seat].company = world.now[man.seat].attended = True
    return won
