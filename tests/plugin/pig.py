"""A whole engine: write "roll" and a motto. Scores are secret; the game lasts two turns."""

from dataclasses import dataclass
from pathlib import Path

from zine.core.forms import Form
from zine.turns.protocol import Reading, Resolution


@dataclass(frozen=True)
class Table:
    turn: int
    scores: dict[str, int]


class Pig:
    title = "Pig"
    uses_dice = True
    options_type = Form
    state_type = Table
    example = "players:\n  Red: Ruby Testwick\n  Blue: Bill Testwick\n"
    templates = Path(__file__).with_name("templates")

    def seats(self, options):
        return {}

    def start(self, options, seats, dice):
        return Table(1, dict.fromkeys(seats, 0))

    def awaited(self, state):
        return list(state.scores)

    def read(self, options, state, seat, letters, rulings):
        mottoes = [line.text[5:] for line in letters[-1].lines if line.text.startswith("roll ")]
        return Reading(mottoes, bool(mottoes), ["roll"] * len(mottoes))

    def resolve(self, options, state, orders, rulings, dice):
        rolled = [seat for seat in sorted(orders) if orders[seat]]
        scores = state.scores | {s: state.scores[s] + dice.roll(s, "score", 9) for s in rolled}
        return Resolution(
            Table(state.turn + 1, scores),
            f"Turn {state.turn}",
            public={"rolled": rolled},
            private={seat: {"motto": orders[seat][0], "score": scores[seat]} for seat in rolled},
            finished=state.turn == 2,
        )
