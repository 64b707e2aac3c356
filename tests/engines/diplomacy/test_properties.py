from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from zine.engines.diplomacy.board import standard_board
from zine.engines.diplomacy.judge import judge, play
from zine.engines.diplomacy.notation import STANDARD, Printed
from zine.engines.diplomacy.orders import Verb, Why
from zine.engines.diplomacy.position import Phase, Position, Season, Unit
from zine.engines.diplomacy.setups import first_setup, position_of, setup_of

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


def census(*groups):
    return Counter(unit[:2] for group in groups for unit in group)


@settings(max_examples=300)
@given(seeds)
def test_units_are_accounted_for_and_never_share_a_province(rng):
    position = crowded(rng)
    for _ in range(5):
        _, (results, after, destroyed) = play(position, random_orders(position, rng))
        built = [r.order.unit for r in results if r.order.verb is Verb.BUILD]
        gone = [
            r.order.unit
            for r in results
            if r.order.verb is Verb.DISBAND or (r.order.verb is Verb.RETREAT and not r.succeeded)
        ]
        assert census(position.units.values(), position.dislodged.values(), built) == census(
            after.units.values(), after.dislodged.values(), destroyed, gone
        )
        # This refuses two units in a province, and a unit where it cannot stand.
        assert position_of(setup_of(after), BOARD) == after
        if position.phase is Phase.ADJUSTMENT:
            assert min(after.surplus.values()) >= 0
        if after.winner:
            break
        position = after


@settings(max_examples=300)
@given(seeds)
def test_each_unit_ends_where_its_result_says(rng):
    position = crowded(rng)
    _, (results, after, _) = play(position, random_orders(position, rng))
    assert sorted(result.order.unit for result in results) == sorted(position.units.values())
    successes = {Why.MOVES, Why.CONVOYED, Why.HOLDS, Why.SUPPORTS, Why.CONVOYS, Why.UNORDERED}
    for order, succeeded, reason, attack in results:
        assert succeeded == (reason.why in successes)
        if attack:
            assert attack.unit.power != order.unit.power
            assert after.units[order.unit.at][:2] == attack.unit[:2]
        else:
            at = order.to if succeeded and order.verb is Verb.MOVE else order.unit.at
            assert after.units[at][:2] == order.unit[:2]


@settings(max_examples=200)
@given(seeds)
def test_the_sequence_of_movement_orders_never_matters(rng):
    position = crowded(rng)
    texts = random_orders(position, rng)
    for power, lines in random_orders(position, rng).items():
        texts[power] += lines[:1]  # a second order for some units
    powers = rng.sample(sorted(texts), len(texts))
    shuffled = {power: rng.sample(texts[power], len(texts[power])) for power in powers}
    assert play(position, shuffled)[1] == play(position, texts)[1]


@given(seeds)
def test_legal_orders_read_back_from_either_notation(rng):
    position = position_of(first_setup(BOARD), BOARD) if rng.random() < 0.1 else crowded(rng)
    for _ in range(3):
        orders, outcome = play(position, random_orders(position, rng))
        for notation in (STANDARD, Printed(BOARD)):
            texts = {power: [notation.order(o) for o in orders[power].legal] for power in orders}
            again, _ = play(position, texts)
            assert [own.legal for own in again.values()] == [own.legal for own in orders.values()]
        position = outcome.position


WORDS = "A F a Par Bur Mar Nor Eng Spa (sc) / - -> S C H MS by via & , ; : ( ) . if all R D B\n"


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*WORDS.split(" "), "waive", "Press:", "S1901", "France", "\n"])).map(
        " ".join
    )
    | st.text(),
    st.sampled_from(["movement", "retreat", "adjustment"]),
)
def test_no_text_gives_a_unit_two_orders_or_stops_the_judge(text, phase):
    case = {"phase": phase, "units": {"France": ["A Par", "F Mar", "F ENG"]}}
    case |= {"dislodged": {"France": ["A Bur"]}} if phase == "retreat" else {}
    read = judge(case | {"orders": {"France": text}})["orders"].get("FRANCE", [])
    assert len({order[:5] for order in read}) == len(read)
