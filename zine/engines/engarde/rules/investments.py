"""Investments: buying, selling, and the yearly dividend or call."""

from zine.core.tables import band
from zine.engines.engarde.months import AUTUMN, name_of
from zine.engines.engarde.orders import Order
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Call, Character


def pay_day(world: World) -> int:
    return world.calendar.next_start(AUTUMN, world.month)


def yields(world: World, man: Character) -> dict[str, int]:
    """What each holding brings on pay day, by the last campaign. A year of peace brings nothing."""
    war = world.state.last_war
    if war is None or pay_day(world) - war.ended > 12:
        return {}
    returns = {}
    for kind, held in man.investments.items():
        venture = world.tables.investments.kinds[kind]
        percent = band(venture.returns, war.brigades if venture.by == "brigades" else war.result)
        returns[kind] = held * abs(percent) // 100 * (-1 if percent < 0 else 1)
    return returns


def pay_out(world: World, man: Character) -> None:
    for kind, amount in yields(world, man).items():
        if amount > 0:
            world.record(man, f"Dividend from {kind}", cash=amount)
            world.tell("dividend", man, kind=kind, amount=amount)
        elif amount:
            man.calls[kind] = Call(-amount, world.month + 1)
            world.write(man, f"{kind} calls for {-amount}, by {name_of(world.month + 1)}")
            world.tell("call", man, kind=kind, amount=-amount)


def invest(world: World, man: Character, order: Order) -> None:
    rules, amount = world.tables.investments, order.amount or 0
    if pay_day(world) - world.month < rules.closed_months:
        raise Refused(f"the books are closed until {name_of(pay_day(world) + 1)}")
    if amount % rules.block:
        raise Refused(f"investments are in blocks of {rules.block}")
    _no_call(man, order.what)
    world.record(man, f"Invests in {order.what}", cash=-amount)
    man.investments[order.what] = man.investments.get(order.what, 0) + amount
    world.tell("invested", man, kind=order.what, amount=amount)


def _no_call(man: Character, kind: str) -> None:
    if kind in man.calls:
        raise Refused(f"he must first pay the call of {man.calls[kind].amount}")


def sell(world: World, man: Character, order: Order) -> None:
    rules, held = world.tables.investments, man.investments.get(order.what, 0)
    amount = order.amount or held
    if not 0 < amount <= held:
        raise Refused(f"he holds {held} in {order.what}")
    if amount != held and amount % rules.block:
        raise Refused(f"investments are in blocks of {rules.block}")
    _no_call(man, order.what)
    man.investments[order.what] -= amount
    if amount == held:
        del man.investments[order.what]
    world.record(man, f"Sells {amount} in {order.what}", cash=amount * rules.sale // 100)
    world.tell("sold", man, kind=order.what)


def pay_call(world: World, man: Character, order: Order) -> None:
    kinds = [kind for kind in man.calls if order.what in ("", kind)]
    if not kinds:
        raise Refused("there is no such call")
    for kind in kinds:
        world.record(man, f"Pays the call on {kind}", cash=-man.calls[kind].amount)
        del man.calls[kind]


def forfeit(world: World, man: Character) -> None:
    for kind in [kind for kind, call in man.calls.items() if call.due <= world.month]:
        del man.calls[kind]
        held = man.investments.pop(kind, 0)
        world.write(man, f"Forfeits {held} in {kind}, as the call is unpaid")
        world.tell("forfeit", man, kind=kind, amount=held)
