"""Orders as text: the standard form for programs, and the zine's form for print."""

from collections.abc import Iterable

from zine.engines.diplomacy.board import Board
from zine.engines.diplomacy.orders import Order, Reason, Verb
from zine.engines.diplomacy.position import Position, Unit


class Standard:
    """`F STP/SC - BOT`."""

    dash = " - "
    via = " VIA"

    def place(self, province: str, coast: str = "") -> str:
        return f"{province}/{coast}" if coast else province

    def unit(self, unit: Unit) -> str:
        return f"{unit.kind} {self.place(unit.at, unit.coast)}".lstrip()

    def other(self, order: Order, other: Unit) -> str:
        return self.unit(other)

    def order(self, order: Order) -> str:
        if order.verb is Verb.WAIVE:
            return "WAIVE"
        unit = self.unit(order.unit)
        to = order.to and self.place(order.to, order.coast)
        if order.verb is Verb.MOVE:
            return f"{unit}{self.dash}{to}{self.via if order.via else ''}"
        if order.other:
            return f"{unit} {order.verb} {self.other(order, order.other)}{to and self.dash + to}"
        return f"{unit} {order.verb} {to}".rstrip()

    def reason(self, reason: Reason) -> str:
        why, subject = reason
        if subject is None:
            return why.value
        return why.value.format(
            self.order(subject) if isinstance(subject, Order) else self.unit(subject)
        )

    def retreats(self, unit: Unit, position: Position) -> list[str]:
        """Where a dislodged unit may go; nowhere, if it was destroyed."""
        options = position.retreats(unit) if position.dislodged.get(unit.at) == unit else {}
        return sorted(self.place(to, coast) for to, coasts in options.items() for coast in coasts)

    def by_power(self, units: Iterable[Unit]) -> dict[str, list[str]]:
        listed: dict[str, list[str]] = {}
        for unit in sorted(units):
            listed.setdefault(unit.power, []).append(self.unit(unit))
        return listed


class Printed(Standard):
    """`F StP(sc)-BOT`: seas in capitals, and the nationality of a foreign unit."""

    dash = "-"
    via = " by convoy"

    def __init__(self, board: Board) -> None:
        self.board = board

    def place(self, province: str, coast: str = "") -> str:
        name = self.board.provinces[province].printed
        return f"{name}({coast.lower()})" if coast else name

    def adjective(self, power: str) -> str:
        return self.board.powers[power][0].title()

    def other(self, order: Order, other: Unit) -> str:
        foreign = other.power not in {"", order.unit.power}
        return f"{self.adjective(other.power)} {self.unit(other)}" if foreign else self.unit(other)

    def order(self, order: Order) -> str:
        match order.verb:
            case Verb.WAIVE:
                return "Waive"
            case Verb.BUILD:
                return f"Build {self.unit(order.unit)}"
            case Verb.DISBAND:
                return f"Disband {self.unit(order.unit)}"
        return super().order(order)


STANDARD = Standard()
