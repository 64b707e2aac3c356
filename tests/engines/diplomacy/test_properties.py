from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engines.diplomacy.random_play import BOARD, crowded, random_orders, seeds
from zine.engines.diplomacy.judge import judge, play
from zine.engines.diplomacy.notation import STANDARD, Printed
from zine.engines.diplomacy.orders import Verb, Why
from zine.engines.diplomacy.position import Phase
from zine.engines.diplomacy.setups import first_setup, position_of, setup_of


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
