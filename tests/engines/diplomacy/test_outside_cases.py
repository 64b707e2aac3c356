import pytest

from tests.support import needs_shared, shared_cases
from zine.engines.diplomacy.judge import judge

pytestmark = needs_shared
POSITIONS = shared_cases("datc.json") + shared_cases("bug-cases.json")
# A misspelling and four conditional orders, which are put to the gamemaster.
QUERIED = {19, 69, 79, 80, 81}


def test_the_datc_is_whole():
    assert len(shared_cases("datc.json")) == 176


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["id"])
def test_position(case):
    result = judge(case)
    assert {key: result[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("case", [c for c in POSITIONS if "before" in c], ids=lambda c: c["id"])
def test_the_movement_before_a_retreat(case):
    result = judge(case["before"])
    assert (result["units"], result["dislodged"]) == (case["units"], case["dislodged"])
    for power, units in case["dislodged"].items():
        for unit in units:
            for to in result["retreats"][unit]:
                assert not judge(case | {"orders": {power: [f"{unit} R {to}"]}})["problems"]


@pytest.mark.parametrize("case", shared_cases("messy-orders.json"), ids=lambda c: str(c["id"]))
def test_orders_as_players_write_them(case):
    result = judge(case | {"orders": {case["power"]: case["text"]}})
    read = result["orders"].get(case["power"], [])
    kinds = {problem["kind"] for problem in result["problems"].get(case["power"], [])}
    if case["id"] in QUERIED:
        assert (read, kinds) == ([], {"unreadable"})
    elif case["expect"] == "ambiguous":
        assert (read, kinds) == ([], {"ambiguous"})
    elif case["expect"] == "error":
        assert read == []
        assert kinds in ({"illegal"}, {"unreadable"})
    else:
        assert (read, kinds) == (case["expect"], set())
