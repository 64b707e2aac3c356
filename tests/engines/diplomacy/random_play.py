"""Random positions and orders."""

from hypothesis import strategies as st

from zine.engines.diplomacy.board import standard_board
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.position import Phase, Position, Season, Unit

BOARD = standard_board()
PROVINCES = sorted(BOARD.provinces)
seeds = st.randoms(use_true_random=True)


def crowded(rng):
    """Units packed round one spot, so that fights, convoys and rings are common."""
    area = [rng.choice(sorted(BOARD.seas))]
    for province in area:
        area += sorted(BOARD.borders[province] - set(area))
    powers = rng.sample(sorted(BOARD.powers), 3)
    units = {}
    for at in area[: rng.randint(5, 24)]:
        if rng.random() < 0.85:
            spot = rng.choice([key for key in BOARD.reach if key[1] == at])
            units[at] = Unit(rng.choice(powers), *spot)
    centres = {centre: rng.choice(powers) for centre in BOARD.centres if rng.random() < 0.4}
    return Position(BOARD, 1901, rng.choice(list(Season)), Phase.MOVEMENT, units, centres)


def random_orders(position, rng):
    """At most one to a unit; mostly plausible, and sometimes illegal."""

    def near(at):
        return rng.choice(sorted(BOARD.borders[at]) if rng.random() < 0.9 else PROVINCES)

    texts = {power: [] for power in BOARD.powers}
    units = list(position.units.values())
    if position.phase is Phase.RETREAT:
        for unit in position.dislodged.values():
            texts[unit.power].append(f"{STANDARD.unit(unit)} R {near(unit.at)}")
    elif position.phase is Phase.ADJUSTMENT:
        for unit in rng.sample(units, len(units) // 4):
            texts[unit.power].append(f"{STANDARD.unit(unit)} D")
        for centre, home in BOARD.centres.items():
            texts[home or "ITALY"].append(f"{rng.choice('AF')} {centre} B")
    else:
        moves = {}
        for unit in units:
            if rng.random() < (0.35 if unit.at in BOARD.seas else 0.6):
                to = near(unit.at)
                moves[unit] = near(to) if to in BOARD.seas and unit.kind == "A" else to
        for unit in units:
            helped = [u for u in units if moves.get(u, u.at) in BOARD.borders[unit.at]] or units
            other = rng.choice(helped)
            aim = STANDARD.unit(other) + (f" - {moves[other]}" if other in moves else "")
            if unit in moves:
                rest = f"- {moves[unit]}" + rng.choice(["", "", "", "", "", " VIA"])
            elif unit.at in BOARD.seas and other in moves and other.kind == "A":
                rest = f"C {aim}"
            else:
                rest = rng.choice([f"S {aim}"] * 6 + ["H", f"C {aim}", "- Xanadu"])
            texts[unit.power].append(f"{STANDARD.unit(unit)} {rest}")
    return texts
