"""Who wins each fight of a movement phase.

Each move, support and convoy is one decision, keyed by the unit's province. A decision is
made once its best and worst cases agree. When nothing more can be decided, what is left
holds a cycle: a ring of moves, which all succeed, or a convoy paradox, in which the convoys
of the cycle fail (Szykman's rule).

Every test takes `hope`: what to assume of a decision that is not yet made.
"""

from collections.abc import Iterable, Mapping

from zine.engines.diplomacy.board import ARMY
from zine.engines.diplomacy.orders import Order, Reason, Result, Verb, Why
from zine.engines.diplomacy.position import Attacker, Position, Unit

MOVE, SUPPORT, CONVOY, HOLD = Verb.MOVE, Verb.SUPPORT, Verb.CONVOY, Verb.HOLD
_SUCCESS = {
    MOVE: Reason(Why.MOVES),
    SUPPORT: Reason(Why.SUPPORTS),
    CONVOY: Reason(Why.CONVOYS),
    HOLD: Reason(Why.HOLDS),
}
_UNORDERED = Reason(Why.UNORDERED)


class Movement:
    def __init__(
        self, position: Position, orders: Iterable[Order], overruled: Mapping[Order, bool]
    ) -> None:
        """The orders must be legal, and at most one to a unit."""
        self.position = position
        # Sorted, so that not even the choice between two true reasons follows their sequence.
        self.orders = dict(sorted([(order.unit.at, order) for order in orders]))
        self.moves: dict[str, str] = {}  # origin to destination
        self.into: dict[str, list[str]] = {}  # destination to origins
        self.backers: dict[str, list[str]] = {}  # a unit to those whose support matches its order
        self.ferries: dict[str, list[str]] = {}  # an army going by sea to its fleets
        self.decided: dict[str, bool] = {}
        self.reasons: dict[str, Reason] = {}  # where no fight gives one
        self.assumed: set[str] = set()
        self._match_orders()
        self._overrule(overruled)
        self._decide()
        self.arrivals = {to: at for at, to in self.moves.items() if self.decided[at]}

    def _match_orders(self) -> None:
        moves, reach = self.moves, self.position.board.reach
        helpers = []
        for at, order in self.orders.items():
            if order.other:
                helpers.append((at, order, order.other))
            elif to := order.to:
                moves[at] = to
                self.into.setdefault(to, []).append(at)
                if order.via or (order.unit.kind == ARMY and to not in reach[ARMY, at, ""]):
                    self.ferries[at] = []
        fleets = []
        for at, order, other in helpers:
            if moves.get(other.at, "") != order.to or (
                order.coast and order.coast != self.orders[other.at].coast
            ):
                self._settle(at, False, Reason(Why.NOT_SO_ORDERED, other))
            elif order.verb is SUPPORT:
                self.backers.setdefault(other.at, []).append(at)
            else:
                fleets.append((at, other))
                if other.power == order.unit.power:  # its own fleet shows the intent to sail
                    self.ferries.setdefault(other.at, [])
        for at, army in fleets:
            if army.at in self.ferries:
                self.ferries[army.at].append(at)
            else:
                self._settle(at, False, Reason(Why.OVERLAND))

    def _settle(self, at: str, succeeds: bool, reason: Reason) -> None:
        if at not in self.decided:
            self.decided[at], self.reasons[at] = succeeds, reason

    def _overrule(self, overruled: Mapping[Order, bool]) -> None:
        """A ruling that contradicts an earlier one has no effect, which the caller can see."""
        for order, succeeds in overruled.items():
            at = order.unit.at
            rivals = []
            if succeeds and order.verb in {MOVE, HOLD}:
                rivals = [rival for rival in self.into.get(order.to or at, ()) if rival != at]
                if order.to and self._head_on(at):
                    rivals.append(order.to)
            if at not in self.decided and not any(map(self.decided.get, rivals)):
                self._settle(at, succeeds, Reason(Why.RULED_IN if succeeds else Why.RULED_OUT))
                for rival in rivals:
                    self._settle(rival, False, Reason(Why.OUTMATCHED, order))

    def _decide(self) -> None:
        decided = self.decided
        pending = [at for at, order in self.orders.items() if order.other and at not in decided]
        pending += [at for at in self.moves if at not in decided]
        while pending:
            waiting = {}
            for at in pending:
                self.assumed = assumed = set[str]()
                if self._obstacle(at, True):
                    decided[at] = False
                elif not assumed or not self._obstacle(at, False):
                    decided[at] = True
                else:
                    waiting[at] = assumed
            if len(waiting) == len(pending):
                self._break_cycle(waiting)
            pending = [at for at in waiting if at not in decided]

    def _break_cycle(self, waiting: Mapping[str, set[str]]) -> None:
        def needed_by(at: str) -> list[str]:
            found = [at]
            for decision in found:
                found += waiting[decision].difference(found)
            return found

        # The smallest such set is a cycle that waits on nothing outside itself.
        cycle = min(map(needed_by, waiting), key=len)
        convoys = [at for at in cycle if self.orders[at].verb is CONVOY]
        for at in convoys:
            self._settle(at, False, Reason(Why.PARADOX))
        if not convoys:
            self.decided |= dict.fromkeys(cycle, True)

    def _succeeds(self, at: str, hope: bool) -> bool:
        known = self.decided.get(at)
        if known is None:
            self.assumed.add(at)
            return hope
        return known

    def _has_path(self, at: str, hope: bool) -> bool:
        if at not in self.ferries:
            return True
        afloat = [fleet for fleet in self.ferries[at] if self._succeeds(fleet, hope)]
        return self.position.board.linked(at, self.moves[at], afloat)

    def _head_on(self, at: str) -> bool:
        to = self.moves[at]
        return self.moves.get(to) == at and at not in self.ferries and to not in self.ferries

    def _strength(self, at: str, hope: bool, unaided_by: str = "") -> int:
        strength = 1
        for backer in self.backers.get(at, ()):
            if self.orders[backer].unit.power != unaided_by and self._succeeds(backer, hope):
                strength += 1
        return strength

    def _prevents(self, at: str, hope: bool) -> int:
        """The strength with which a move keeps others out of its destination."""
        if not self._has_path(at, hope):
            return 0
        if self._head_on(at) and self._succeeds(self.moves[at], not hope):
            return 0
        return self._strength(at, hope)

    def _obstacle(self, at: str, hope: bool) -> Reason | None:
        """Why an order fails, or None if it does not."""
        order = self.orders[at]
        if order.verb is MOVE:
            return self._move_obstacle(at, order, hope)
        for origin in self.into.get(at, ()):
            attack = self.orders[origin]
            if attack.unit.power != order.unit.power and (
                order.verb is SUPPORT and origin != order.to and self._has_path(origin, not hope)
            ):
                return Reason(Why.CUT, attack.unit)
            if self._succeeds(origin, not hope):
                return Reason(Why.DISLODGED, attack)
        return None

    def _move_obstacle(self, at: str, order: Order, hope: bool) -> Reason | None:
        if at in self.ferries and not self._has_path(at, hope):
            return self._stranded(at)
        to = order.to
        rivals = self.into[to]
        defender = self.position.units.get(to)
        head_on = defender is not None and self._head_on(at)
        if defender is None or (to in self.moves and not head_on and self._succeeds(to, hope)):
            if len(rivals) == 1:
                return None
            attack, defender = self._strength(at, hope), None
        elif defender.power == order.unit.power:
            return Reason(Why.OWN_UNIT, defender)
        else:
            attack = self._strength(at, hope, unaided_by=defender.power)
        if defender:
            # A unit that tried to leave has no support where it stands.
            defence = self._strength(to, not hope) if head_on or to not in self.moves else 1
            if attack <= defence:
                if head_on:
                    return self._clash(attack, defence, to)
                if self._known_strength(at) > defence:
                    return Reason(Why.OWN_SUPPORT, defender)
                return Reason(Why.REPULSED, defender)
        strongest, resistance = "", 0
        for rival in rivals:
            if rival != at and (strength := self._prevents(rival, not hope)) > resistance:
                strongest, resistance = rival, strength
        return self._clash(attack, resistance, strongest) if attack <= resistance else None

    def _known_strength(self, at: str) -> int:
        return 1 + sum(self.decided.get(backer, False) for backer in self.backers.get(at, ()))

    def _clash(self, attack: int, resistance: int, rival: str) -> Reason:
        return Reason(Why.BOUNCED if attack == resistance else Why.OUTMATCHED, self.orders[rival])

    def _stranded(self, at: str) -> Reason:
        fleets = self.ferries[at]
        if not self.position.board.linked(at, self.moves[at], fleets):
            return Reason(Why.NO_CONVOY)
        paradox = Reason(Why.PARADOX)
        return paradox if paradox in map(self.reasons.get, fleets) else Reason(Why.DISRUPTED)

    def results(self) -> list[Result]:
        """One for every unit, ordered or not."""
        results = []
        for at, unit in self.position.units.items():
            order = self.orders.get(at)
            succeeded = self.decided.get(at, True)
            attack = None
            if at in self.arrivals and not (succeeded and at in self.moves):
                attack = self.orders[self.arrivals[at]]
            if order is None:
                order, reason = Order(HOLD, unit), _UNORDERED
            else:
                reason = _SUCCESS[order.verb]
            if at in self.reasons:
                reason = self.reasons[at]
            elif not succeeded:
                reason = self._obstacle(at, True) or reason
            elif attack:
                succeeded, reason = False, Reason(Why.DISLODGED, attack)
            elif at in self.ferries:
                reason = Reason(Why.CONVOYED)
            elif order.verb is CONVOY and order.other and not self._has_path(order.other.at, True):
                succeeded, reason = False, self._stranded(order.other.at)
            results.append(Result(order, succeeded, reason, attack))
        return results

    def aftermath(self) -> Position:
        """The board as the retreats find it."""
        before = self.position
        units = dict(before.units)
        for origin in self.arrivals.values():
            del units[origin]
        dislodged, attackers = {}, {}
        for to, origin in self.arrivals.items():
            if to in units:
                dislodged[to] = units[to]
                attackers[to] = Attacker(origin, origin in self.ferries)
            order = self.orders[origin]
            units[to] = Unit(order.unit.power, order.unit.kind, to, order.coast)
        standoffs = frozenset(
            to
            for to, rivals in self.into.items()
            if to not in units and sum(self._prevents(at, True) > 0 for at in rivals) > 1
        )
        return Position(
            before.board,
            before.year,
            before.season,
            before.phase,
            units,
            before.centres,
            dislodged,
            attackers,
            standoffs,
        )
