"""Diplomacy behind the engine protocol. A turn is one phase; a seat is a power."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from zine.core.forms import Flaw, Flawed, Folded, Form
from zine.core.problems import Problems
from zine.engines.diplomacy.board import VARIANTS, standard_board
from zine.engines.diplomacy.letters import Sort
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.orders import Outcome, Why
from zine.engines.diplomacy.phases import adjudicate
from zine.engines.diplomacy.reading import Orders, read_orders
from zine.engines.diplomacy.report import report
from zine.engines.diplomacy.revisions import Revisions
from zine.engines.diplomacy.rulings import overruled_orders
from zine.engines.diplomacy.setups import Setup, first_setup, position_of, setup_of
from zine.turns.dice import Dice
from zine.turns.protocol import Letter, Reading, Resolution, Ruling

EXAMPLE = """\
# Each player can also have an address. A power with no player is "civil disorder".
players:
  Austria: {name: Player One, email: austria@example.org}
  England: {name: Player Two, email: england@example.org}
  France: {name: Player Three, email: france@example.org}
  Germany: {name: Player Four, email: germany@example.org}
  Italy: {name: Player Five, email: italy@example.org}
  Russia: {name: Player Six, email: russia@example.org}
  Turkey: {name: Player Seven, email: turkey@example.org}

# house_rules:
#   revisions: unit by unit   # or "whole set": what a second file of orders replaces

# To move a running game here, give the position before its next turn.
# start:
#   season: Fall              # Spring, Fall or Winter
#   year: 1903
#   units:
#     England: F NTH, F StP/nc, A Nwy
#   centres:
#     England: Edi, Lon, Lpl, Nwy
"""


class HouseRules(Form):
    revisions: Annotated[Revisions, Folded] = None


class Options(Form):
    house_rules: HouseRules = Field(default_factory=HouseRules)
    start: Setup | None = None


class Diplomacy:
    title = "Diplomacy"
    uses_dice = False
    options_type = Options
    state_type = Setup
    example = EXAMPLE
    templates: Path | None = VARIANTS  # for the drawings

    def __init__(self) -> None:
        self.board = standard_board()

    def seats(self, options: Options) -> Mapping[str, Sequence[str]]:
        return {power.title(): others for power, others in self.board.powers.items()}

    def start(self, options: Options, seats: Sequence[str], dice: Dice) -> Setup:
        setup = options.start or first_setup(self.board)
        position = position_of(setup, self.board, "start")
        flaws = [
            Flaw(("start",), f'"{key}" is missing; a starting position needs it')
            for key in ("year", "units", "centres")
            if options.start and not getattr(setup, key)
        ]
        flaws += [
            Flaw(("start", "attackers"), f'say where the attack on {at} came from: "attackers"')
            for at in position.dislodged
            if at not in position.attackers
        ]
        state = setup_of(position)
        if not flaws and not self.awaited(state):
            flaws.append(Flaw(("start",), f"nobody has anything to order in {position.title}"))
        if flaws:
            raise Flawed(flaws)
        return state

    def awaited(self, state: Setup) -> Sequence[str]:
        position = position_of(state, self.board)
        return [power.title() for power in self.board.powers if position.orderable(power)]

    def read(
        self,
        options: Options,
        state: Setup,
        seat: str,
        letters: Sequence[Letter],
        rulings: Sequence[Ruling],
    ) -> Reading[Orders]:
        position, problems = position_of(state, self.board), Problems()
        revisions = options.house_rules.revisions
        orders = read_orders(position, seat.upper(), letters, problems, rulings, revisions)
        for entry in orders.entries:
            where, text = entry.line.where, entry.text.strip()
            if entry.sort is Sort.TALK:
                problems.note(where, f'{seat} also says: "{text}"')
            elif entry.sort is Sort.PRESS:
                problems.note(where, f'{seat}’s press will be printed: "{entry.message}"')
            elif entry.sort is Sort.QUOTED:
                problems.note(where, f'quoted or commented out, so not read: "{text}"')
            elif entry.for_another_phase and not entry.ruling:
                problems.query(
                    where,
                    f'{seat}: "{text}" is not an order for {position.title}; copy it to the '
                    'turn that it is meant for, and "ignore" it here',
                )
        written = [entry for entry in orders.entries if entry.order]
        if len(written) > 1 and all(
            entry.fault and entry.fault.why is Why.NO_SUCH_UNIT and not entry.ruling
            for entry in written
        ):
            problems.query(
                written[0].line.where,
                f"{seat} has none of these units: is the file from another player or turn? "
                'Move it, or "void" an order to let the rest print as illegal',
            )
        listed = [STANDARD.order(order) for order in orders.legal]
        return Reading(orders, orders.sent, listed, orders.faults(), problems)

    def resolve(
        self,
        options: Options,
        state: Setup,
        orders: Mapping[str, Orders],
        rulings: Sequence[Ruling],
        dice: Dice,
    ) -> Resolution[Setup]:
        before, problems = position_of(state, self.board), Problems()
        by_power = {seat.upper(): own for seat, own in orders.items()}
        overrules = overruled_orders(
            before, {p: o.entries for p, o in by_power.items()}, rulings, problems
        )
        # With no orders from anybody, a turn would only make everyone miss it.
        played = any(own.sent and before.orderable(power) for power, own in by_power.items())
        outcome = Outcome((), before)
        if played:
            legal = [order for power in sorted(by_power) for order in by_power[power].legal]
            outcome = adjudicate(before, legal, {o: r.succeeds for o, r in overrules.items()})
        for result in outcome.results:
            ruling = overrules.get(result.order)
            if ruling and ruling.succeeds != result.succeeded:
                problems.query(
                    ruling.where,
                    f"this cannot be ruled so ({STANDARD.reason(result.reason)}); "
                    "overrule or restate the other orders involved",
                )
        after = outcome.position
        return Resolution(
            setup_of(after),
            before.title,
            report(before, outcome, by_power, overrules),
            played=played,
            finished=bool(after.winner),
            problems=problems,
        )
