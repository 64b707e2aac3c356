"""Source of the Nile behind the engine protocol. A seat is a player; explorers come and go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from zine.core.problems import Problem, Severity
from zine.engines.nile.decrees import DECREE_TYPES
from zine.engines.nile.enrolment import Registrar
from zine.engines.nile.guide import guide
from zine.engines.nile.issue import Issue
from zine.engines.nile.letters import parse_letter
from zine.engines.nile.options import Options
from zine.engines.nile.orders import Orders
from zine.engines.nile.report import public_report, title
from zine.engines.nile.rules import FOLDER
from zine.engines.nile.setups import first_state
from zine.engines.nile.sheet import private_sheets
from zine.engines.nile.state import Explorer, State
from zine.turns.dice import Dice
from zine.turns.plain_orders import Post, read_post
from zine.turns.protocol import Letter, Reading, Resolution, Ruling

EXAMPLE = """\
# Give each player a short name that will outlast an explorer. Add a line to let somebody join.
# Players describe their explorers in their first orders; "zine guide" tells them how.
players:
  Ada: {name: Player One, email: one@example.org}
  Ben: {name: Player Two, email: two@example.org}

# house_rules:
#   turns_per_issue: 3        # a turn is a month
#   secret_positions: no      # yes keeps places, stores and caches off the public page
#   last_turn: 120            # the game ends then,
#   published_percent: 90     # or when so much of the interior is published,
#   winning_points: 0         # or when somebody has so many points; 0 turns any of them off

# start:                      # may also hold explorers, hexes and caches, to move a game here
#   season: Spring
#   year: 1850
"""


class Nile:
    title = "Source of the Nile"
    uses_dice = True
    options_type = Options
    state_type = State
    example = EXAMPLE
    templates: Path | None = None
    decree_types = DECREE_TYPES

    def seats(self, options: Options) -> Mapping[str, Sequence[str]]:
        return {}

    def table_folders(self, options: Options) -> Sequence[Path]:
        return [FOLDER]

    def guide(self, options: Options) -> Any:
        return guide(options)

    def start(self, options: Options, seats: Sequence[str], dice: Dice) -> State:
        return first_state(options.start, options.tables, seats, dice)

    def awaited(self, state: State) -> Sequence[str]:
        """A player whose explorer is gone owes nothing until starting another."""
        out = {gone.seat for gone in state.departed} - {e.seat for e in state.explorers}
        return [seat for seat in state.points if seat not in out]

    def other_names(self, state: State) -> Mapping[str, Sequence[str]]:
        latest = {gone.seat: Explorer(gone.seat, gone.name) for gone in state.departed}
        latest |= {explorer.seat: explorer for explorer in state.explorers}
        return {
            seat: [f"{word}{name}" for name in (e.name, e.surname) for word in ("", "explorer ")]
            for seat, e in latest.items()
        }

    def read(
        self,
        options: Options,
        state: State,
        seat: str,
        letters: Sequence[Letter],
        rulings: Sequence[Ruling],
    ) -> Reading[Post[Orders]]:
        first = state.first_month + state.turn
        months = range(first, first + options.house_rules.turns_per_issue)
        parse = partial(parse_letter, Registrar(options.tables, state, seat), months)
        reading = read_post(seat, letters, rulings, parse)
        is_unnamed = "name" not in reading.orders.orders.particulars and not state.explorer(seat)
        if not (is_unnamed and reading.orders.orders != Orders()):
            return reading
        advice = (
            f'{seat} names no explorer, so it is called {seat} until a "NEW EXPLORER" line comes'
        )
        note = Problem(letters[0].lines[0].where, advice, Severity.NOTE)
        return replace(reading, problems=[*reading.problems, note])

    def resolve(
        self,
        options: Options,
        state: State,
        orders: Mapping[str, Post[Orders]],
        rulings: Sequence[Ruling],
        dice: Dice,
    ) -> Resolution[State]:
        issue = Issue(options, state, orders, dice)
        issue.play(rulings)
        return Resolution(
            issue.state,
            title(issue),
            public_report(issue),
            private_sheets(issue),
            played=issue.played,
            finished=issue.state.finished,
            problems=issue.problems,
        )
