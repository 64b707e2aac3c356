"""Loans and gifts."""

from zine.core.problems import listed
from zine.engines.engarde.months import date_of
from zine.engines.engarde.orders import Order
from zine.engines.engarde.rules.fates import disgrace
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Character, Debt


def debts_of(world: World, man: Character) -> list[Debt]:
    own = (debt for debt in world.state.debts if debt.debtor == man.seat)
    return sorted(own, key=lambda debt: debt.due)


def creditor_name(world: World, debt: Debt) -> str:
    if debt.creditor:
        return world.state.characters[debt.creditor].name
    return world.tables.setting.moneylender


def credit(world: World, man: Character) -> int:
    borrowed = sum(debt.principal for debt in debts_of(world, man) if not debt.creditor)
    limit = world.tables.money.credit * world.now[man.seat].sl
    return 0 if man.defaulted else max(0, limit - borrowed)


def borrow(world: World, man: Character, order: Order) -> None:
    money, amount = world.tables.money, order.amount or 0
    if amount > credit(world, man):
        raise Refused(f"his credit is good for {credit(world, man)}")
    debt = Debt(
        man.seat, amount * (100 + money.interest) // 100, amount, world.month + money.loan_months
    )
    world.state.debts.append(debt)
    world.record(man, f"Borrows, to repay {debt.owed} in {date_of(debt.due)}", cash=amount)
    if not credit(world, man):
        world.tell("borrowed", man, amount=amount)


def _hand_over(world: World, man: Character, order: Order, what: str) -> Character:
    other, amount = world.other(man, order), order.amount or 0
    world.record(man, f"{what} to {other.name}", cash=-amount)
    world.record(other, f"{what} from {man.name}", cash=amount)
    return other


def give(world: World, man: Character, order: Order) -> None:
    _hand_over(world, man, order, "Gift")


def lend(world: World, man: Character, order: Order) -> None:
    other, amount = _hand_over(world, man, order, "Loan"), order.amount or 0
    due = world.month + world.tables.money.call_after_months
    world.state.debts.append(Debt(other.seat, amount, amount, due, man.seat))
    world.tell("lent", man, other=other, amount=amount)


def repay(world: World, man: Character, order: Order) -> None:
    """The debt of the sum that he names, or else each that he can pay, the earliest first."""
    creditor = world.other(man, order).seat if order.who else ""
    debts = [
        d for d in debts_of(world, man) if d.creditor == creditor or not (order.who or order.what)
    ]
    if not debts:
        raise Refused("he has no such debt")
    owing = listed(str(debt.owed) for debt in debts)
    if order.amount not in (None, sum(debt.owed for debt in debts)):
        named = [d for d in debts if d.owed == order.amount]
        debts = (named or [d for d in debts if d.principal == order.amount])[:1]
    if not any(debt.owed <= man.cash for debt in debts):
        raise Refused(f"a debt is paid whole; he owes {owing}, and has {man.cash}")
    for debt in debts:
        if debt.owed <= man.cash:
            _settle(world, man, debt)


def _settle(world: World, man: Character, debt: Debt) -> None:
    world.record(man, f"Repays {creditor_name(world, debt)}", cash=-debt.owed)
    if debt.creditor:
        world.record(world.state.characters[debt.creditor], f"{man.name} repays", cash=debt.owed)
    world.state.debts.remove(debt)


def _lent(world: World, man: Character, order: Order) -> list[Debt]:
    debtor = world.other(man, order)
    if debts := [debt for debt in debts_of(world, debtor) if debt.creditor == man.seat]:
        return debts
    raise Refused(f"{debtor.name} owes him nothing")


def call_loan(world: World, man: Character, order: Order) -> None:
    debts, debtor = _lent(world, man, order), world.other(man, order)
    if debts[0].due > world.month:
        raise Refused(f"it cannot be called in before {date_of(debts[0].due)}")
    for debt in debts:
        debt.called = debt.due <= world.month
    world.write(debtor, f"{man.name} calls in his loan")
    world.tell("loan_called", man, other=debtor)


def extend_loan(world: World, man: Character, order: Order) -> None:
    months = order.amount or world.tables.money.call_after_months
    for debt in _lent(world, man, order):
        debt.due, debt.called = max(debt.due, world.month) + months, False
        for party in (man, world.other(man, order)):
            world.write(party, f"The loan of {debt.owed} is extended to {date_of(debt.due)}")


def collect(world: World, man: Character) -> None:
    unpaid = 0
    for debt in debts_of(world, man):
        if debt.called or (not debt.creditor and debt.due <= world.month):
            if debt.owed <= man.cash:
                _settle(world, man, debt)
            else:
                unpaid += debt.owed
    if unpaid and not man.defaulted:
        disgrace(world, man, f"an unpaid debt of {unpaid}", for_debt=True)
        world.tell("defaulted", man, amount=unpaid)
    elif man.defaulted and not unpaid:
        man.defaulted = False
        world.write(man, "His debts are cleared")
        world.tell("cleared", man)
