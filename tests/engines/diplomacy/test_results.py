import pytest

from zine.engines.diplomacy.board import standard_board
from zine.engines.diplomacy.judge import judge


def moves(**orders):
    """Judge orders whose units all exist."""
    orders = {power: text.split(", ") for power, text in orders.items()}
    units = {p: [" ".join(order.split()[:2]) for order in lines] for p, lines in orders.items()}
    return judge({"units": units, "orders": orders})


@pytest.mark.parametrize(
    ("orders", "reasons"),
    [
        (
            {"France": "A PAR - BUR", "Germany": "A MUN - BUR"},
            {"A PAR": "bounced with A MUN - BUR", "A MUN": "bounced with A PAR - BUR"},
        ),
        (
            {"France": "A BEL - RUH, A BUR - RUH", "Germany": "A MUN - RUH, A KIE S A MUN - RUH"},
            {"A BEL": "beaten by A MUN - RUH", "A KIE": "support given", "A MUN": "moves"},
        ),
        (
            {"France": "A BUR - MUN, A RUH S A BUR - MUN", "Germany": "A MUN H, A KIE - RUH"},
            {"A RUH": "cut by A KIE", "A BUR": "bounced off A MUN", "A MUN": "holds"},
        ),
        (
            {"France": "A PAR - BUR, A BUR H, A MAR S A PAR - GAS"},
            {"A PAR": "blocked by own A BUR", "A MAR": "A PAR not so ordered"},
        ),
        (
            {"France": "A BUR - MUN", "Germany": "A MUN H, A RUH S A BUR - MUN"},
            {"A BUR": "A MUN cannot be dislodged with its own power’s support"},
        ),
        ({"England": "A LON - BEL, F NTH H"}, {"A LON": "no convoy"}),
        (
            {
                "England": "A LON - BEL, F NTH C A LON - BEL",
                "Germany": "F HEL - NTH, F DEN S F HEL - NTH",
            },
            {"A LON": "convoy disrupted", "F NTH": "dislodged by F HEL - NTH"},
        ),
        (
            {
                "England": "F LON S F WAL - ENG, F WAL - ENG",
                "France": "A BRE - LON, F ENG C A BRE - LON",
            },
            {"A BRE": "convoy paradox (Szykman rule)", "F WAL": "moves"},
        ),
    ],
)
def test_reasons(orders, reasons):
    results = moves(**orders)["results"].values()
    given = {row["order"][:5]: row["reason"] for rows in results for row in rows}
    assert {unit: given[unit] for unit in reasons} == reasons


def test_a_coast_does_not_spoil_an_armys_standoff():
    result = judge(
        {
            "units": {"France": ["A Gas"], "Italy": ["F WES"]},
            "orders": {"France": "A Gas-Spa/nc", "Italy": "F WES-Spa/sc"},
        }
    )
    assert result["units"] == {"FRANCE": ["A GAS"], "ITALY": ["F WES"]}


def test_retreats_follow_the_units_type_and_avoid_a_bounced_unit():
    result = moves(
        Germany="F KIE H, A BER - SIL",
        Russia="A WAR - SIL, F BAL - KIE, A MUN S F BAL - KIE",
    )
    assert result["retreats"] == {"F KIE": ["DEN", "HEL", "HOL"]}


@pytest.mark.parametrize(("season", "winner"), [("spring", None), ("fall", "FRANCE")])
def test_the_eighteenth_centre_wins_only_in_the_fall(season, winner):
    seventeen = [centre for centre in standard_board().centres if centre != "MUN"][:17]
    case = {"season": season, "units": {"France": ["A Bur"]}, "centres": {"France": seventeen}}
    assert judge(case | {"orders": {"France": "A Bur-Mun"}})["winner"] == winner


def test_the_board_is_symmetric():
    board = standard_board()
    assert (len(board.provinces), len(board.centres)) == (76, 34)
    for (kind, at, coast), near in board.reach.items():
        for to, landings in near.items():
            assert all(coast in board.reach[kind, to, landing][at] for landing in landings)
