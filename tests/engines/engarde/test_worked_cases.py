"""The specification's fifteen cases. Each die is given, and none may be left over."""

import pytest

from tests.engines.engarde.table import Loaded, decree, town
from zine.engines.engarde.rules.birth import born
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Officer, War


def officers(table, **abilities):
    """By unit, its commander's ability and its adjutant's."""
    for unit, pair in abilities.items():
        for duty, ability in zip(("commander", "adjutant"), pair, strict=True):
            table.state.officers[f"{unit} {duty}"] = Officer("de Personne", ability)


def blows(table, seat):
    first, second = table.result.private[seat].duels[0].sides
    return {side.name: (" ".join(side.moves), side.ends) for side in (first, second)}


@pytest.mark.parametrize(
    ("dice", "title", "sl", "cash", "allowance"),
    [
        ((5, 1, 4, 1, 1), "Knight", 10, 4000, 0),
        ((6, 1, 6, 3, 2), "", 9, 825, 137),
        ((2, 6, 3), "", 2, 22, 4),
    ],
)
def test_1_birth(dice, title, sl, cash, allowance):
    table, loaded = town(), Loaded(12, 9, 14, 3, *dice)
    man = born(World(table.options.tables, table.options.calendar, table.state, loaded), "New")
    assert (man.strength, man.constitution, man.expertise, man.ability, man.end) == (
        12,
        9,
        14,
        3,
        108,
    )
    assert (man.title, man.sl, man.cash, man.allowance) == (title, sl, cash, allowance)
    assert not loaded.totals


@pytest.mark.parametrize(
    ("display", "sp", "cell", "cash"), [("yes", 24, "8*", 257), ("no", 23, "7", 264)]
)
def test_2_a_whole_month(display, sp, cell, cash):
    man = {"sl": 7, "cash": 297, "rank": "Subaltern", "regiment": "GDMD", "club": "Blue Gables"}
    man |= {"mistress": "Ninon", "mentions": {"next": [4, 4, 4]}}
    table = town("September", {"Ninon": "14 BW"}, Al=man)
    table.play(Al=f"conspicuous {display}\nweek 1: duty\nweeks 2-4: club; carouse; with mistress")
    assert (table.sp("Al"), table.row("Al")["sl"], table["Al"].cash) == (sp, cell, cash)


@pytest.mark.parametrize(("cash", "award", "after"), [(12, 0, (2, -1, 4)), (20, 6, (0, 5, 5))])
def test_3_broke_and_lonely(cash, award, after):
    table = town(Al={"cash": cash, "club": "Frog & Peach", "lonely": 1})
    table.play(Al="weeks 1-4: idle", decrees=[decree("Al", award=award)])
    assert (table["Al"].cash, table.sp("Al"), table["Al"].sl) == after


def test_4_gambling():
    man = {"sl": 9, "cash": 1000, "club": "Hunter's"}
    table = town(Al=man).play(2, 5, 3, 3, 6, 1, 2, Al="week 1: club; gamble 4 x 200 cut 5")
    bets = [line.text for line in table.lines("Al") if line.text.startswith("Bet")]
    assert bets == ["Bet 1: wins", "Bet 2: loses", "Bet 3: cuts", "Bet 4: wins"]
    assert (table.cash_after_weeks("Al"), table.sp_in_weeks("Al")) == (1100, 2)
    table = town(Al=man).play(Al="week 1: club; gamble 4 x 201 cut 5")
    assert table.refusals("Al") == ["“gamble 4 x 201”: the limit here is 200"]


def test_5_toadying():
    table = town(
        Hal={"sl": 12, "cash": 100, "club": "Bothwell's"},
        Al={"sl": 5, "cash": 100, "club": "Frog & Peach"},
        Bo={"sl": 10, "cash": 100, "club": "Hunter's"},
        Cy={"sl": 3, "cash": 100},
    )
    guest = "week 1: toady Hal; carouse"
    table.play(Hal="week 1: club; guests Al, Bo; carouse", Al=guest, Bo=guest, Cy=guest)
    after = {s: (table.sp_in_weeks(s), table.cash_after_weeks(s)) for s in table.options.seats}
    assert after == {"Hal": (1, 88), "Al": (8, 95), "Bo": (3, 90), "Cy": (0, 100)}


def test_6_courting_and_conditions():
    ladies = {"Hortense": "18 BIW", "Gervaise": "11", "Perpétue": "10 BIW"}
    table = town(ladies=ladies, Al={"sl": 7, "cash": 500})
    orders = """week 1: court Hortense
        week 2: court Gervaise; gifts 4
        week 3: if not mistress then court Perpetue; gifts 1 else visit mistress
        week 4: if mistress then visit mistress else bawdyhouse; company"""
    table.play(1, 4, Al=orders)
    assert "11 levels above him" in table.refusals("Al")[0]
    assert (table.cash_after_weeks("Al"), table.row("Al")["favours"]) == (305, "3,4")
    assert (table["Al"].cash, table.sp("Al"), table["Al"].sl) == (297, 5, 6)


@pytest.mark.parametrize(
    ("carry", "die", "cash"), [("; carry 30", 6, 70), ("; carry 30", 5, 92), ("", 6, 92)]
)
def test_7_footpads(carry, die, cash):
    table = town(Al={"sl": 4, "cash": 100, "lonely": 2})
    table.play(die, Al=f"week 1: bawdyhouse; company; carouse{carry}")
    assert (table.cash_after_weeks("Al"), table.sp("Al"), table["Al"].lonely) == (cash, 1, 0)


def test_8_the_moneylender():
    table = town("June", Al={"sl": 7}).play(Al="borrow 700\nborrow 10\nweek 1: idle")
    assert table.cash_after_weeks("Al") == 700
    assert [(debt.owed, debt.due) for debt in table.report.debts] == [(770, "Dec 1618")]
    assert table.refusals("Al") == ["“borrow 10”: his credit is good for 0"]

    def december(cash, **own):
        debts = {"debts": [{"debtor": "Al", "owed": 770, "due": "1618-12"}]}
        return town("December", start=debts, Al={"sl": 7, "cash": cash, **own}).play(Al="NMR")

    paid = december(770)
    assert (paid["Al"].cash, paid["Al"].sl, paid.state.debts) == (0, 6, [])
    ruined = december(769, club="Blue Gables")
    assert (ruined.state.debts[0].owed, ruined["Al"].club) == (770, "")
    assert ruined.row("Al")["regiment"] == "Pvt/FR@"
    assert ruined.play(keyed=True, Al="NMR").lines("Al")[0].text == "Leaves for the Marches"


@pytest.mark.parametrize("last", [4, 3])
def test_9_joining_a_regiment(last):
    table = town(Al={"sl": 7, "cash": 700})
    table.state.open_posts = {f"{code} Captain": 1 for code in ("DG", "QOC", "GDMD")}
    table.play(3, 2, last, Al="week 1: join DG, QOC, GDMD as Captain")
    after = table.cash_after_weeks("Al"), table.row("Al")["regiment"], table["Al"].rejections
    assert after == ((410, "Capt/GDMD*", 0) if last == 4 else (700, "–", 3))
    if last == 4:
        assert [line.cash for line in table.lines("Al") if line.text == "Pay"] == [12]
        assert table.sp("Al", "Captain") == 4
        assert "Duty" not in table.result.private["Al"].prospects


@pytest.mark.parametrize(("week", "ends"), [(4, (90, 60)), (3, (100, 69))])
def test_10_a_duel_between_enemies(week, ends):
    captain = {"rank": "Captain", "club": "Red Phillips"}
    table = town(
        Al=captain | {"regiment": "KM", "abilities": {"str": 12, "con": 10, "exp": 12}},
        Bo=captain | {"regiment": "CG", "abilities": {"str": 10, "con": 9, "exp": 11}},
    ).play(
        Al=f"duel rapier: lunge; surrender 30\nweek {week}: club",
        Bo=f"duel sabre: furious-slash; surrender 30\nweek {week}: club",
    )
    assert blows(table, "Al") == {
        "Al": ("X L X X L X X L", [120, 100, 100, 60, 60, 60, 60, 60]),
        "Bo": ("X S X C X X X X", [90, 78, 78, 78, 54, 54, 54, 30]),
    }
    assert (table.sp_in_weeks("Al"), table.sp_in_weeks("Bo")) == (5, -2)
    assert (table["Al"].practice, table["Bo"].practice) == ({"rapier": 1}, {})
    assert (table["Al"].end, table["Bo"].end) == ends


def test_11_the_better_swordsman():
    table = town(
        Al={"abilities": {"str": 10, "con": 10, "exp": 15}},
        Bo={"abilities": {"str": 14, "con": 6, "exp": 6}},
    ).play(
        Al="duel rapier: rest, rest, parry, rest, lunge; surrender 50\nchallenge Bo",
        Bo="duel rapier: furious-lunge; surrender 60",
        decrees=[decree("Al", cause=True, against="Bo")],
    )
    assert blows(table, "Al") == {
        "Al": ("X X P R X B* L", [100] * 7),
        "Bo": ("X X L X X C X", [84, 84, 84, 74, 74, 74, 54]),
    }
    assert (table.sp_in_weeks("Al"), table.sp_in_weeks("Bo")) == (2, 0)
    assert table.row("Al")["expertise"] == "15+1r"


def at_war(brigade, mission, **man):
    muster = {"when": "June 1618", "theatre": "Savoy", "brigades": brigade, "mission": mission}
    return town("August", start={"muster": muster}, Al=man)


def thresholds(table):
    return [line.text.split()[-1].strip(")") for line in table.lines("Al") if "(on " in line.text]


def test_12_a_siege_and_a_knighthood():
    table = at_war("Horse Guards", "siege", sl=9, rank="Major", regiment="DG")
    officers(table, **{"army": (4, 6), "Horse Guards brigade": (3, 4), "DG": (6, 2)})
    table.state.rolled_posts = ["DG Lt-Colonel"]
    table.play(5, 1, 5, 11, 8, 4, 7, 3, 5, 1 + 2 + 3 + 4, 5, Al="NMR")
    assert [line.text[14] for line in table.lines("Al") if line.text.startswith("Siege")] == [
        *"252"
    ]
    assert thresholds(table) == ["12", "8", "7", "5"]
    assert [line.cash for line in table.lines("Al") if line.text == "Plunder"] == [1000]
    assert table.report.mentions == {"Al": "7,7,7 (2)"}
    assert (table["Al"].title, table["Al"].sl, table["Al"].sp_owed) == ("Knight", 10, 10)
    assert table.play(Al="week 1: idle").sp("Al", "Earned") == 10


@pytest.mark.parametrize(
    ("order", "dice", "numbers", "fate"),
    [
        ("bravery 7", [7], [7], "dead"),
        ("bravery 7", [6, 9, 5, 7], [7, 10, 6, 8], "Pvt/13F"),
        ("bravery 10", [8, 11, 7, 9], [9, 12, 8, 10], "Pvt/13F"),
        ("poltroon 12", [11, 12, 10, 12, 9, 4], [12, 15, 11, 13], "–*"),
    ],
)
def test_13_bravery_and_poltroonery(order, dice, numbers, fate):
    table = at_war("2nd Foot", "field operations", regiment="13F")
    officers(table, **dict.fromkeys(("army", "2nd Foot brigade", "13F"), (5, 1)))
    heir = [10, 10, 10, 3, 1, 2, 3] * (fate == "dead")
    table.play(4, 4, 4, *dice, *heir, Al=f"front {order}")
    assert thresholds(table) == [str(number) for number in numbers]
    assert (table.state.departed == ["Al"]) == (fate == "dead")
    assert fate in ("dead", table.row("Al")["regiment"])
    assert table.report.mentions == ({"Al": "-4,-4,-4 (0)"} if "poltroon" in order else {})


@pytest.mark.parametrize(
    ("ability", "dice", "appointed", "left"),
    [(4, [3], True, ("2", "–")), (4, [2], False, ("2", "–")), (2, [], False, ("2,5", "3,3"))],
)
def test_14_favours_for_and_against(ability, dice, appointed, left):
    major = {"rank": "Major", "regiment": "DG", "abilities": {"ma": ability}, "favours": [2, 5]}
    table = town(Al=major | {"cash": 99}, Bo={"favours": [3, 3]}).play(
        *dice,
        Al="apply Brigade Major; favour 5; favour 2\nweek 1: idle",
        Bo="favour 3+3 against Al Brigade Major",
    )
    assert (table.row("Al")["favours"], table.row("Bo")["favours"]) == left
    assert [(o.post, o.until) for o in table.report.military] == [
        ("Brigade Major (Horse Guards)", "Sep 1619")
    ] * appointed
    assert table.sp("Al", "Brigade Major") == 4 * appointed
    assert table["Al"].waits == ({"Brigade Major": 1619 * 12} if dice == [2] else {})


@pytest.mark.parametrize("pays", [True, False])
def test_15_investments(pays):
    table = town("September", Al={"sl": 1, "investments": {"Arms": 1000, "Commerce": 2000}})
    table.state.last_war = War(brigades=4, result=2, ended=table.state.month - 1)
    table.play(Al="sell Arms\nweek 1: idle")
    assert (table.cash_after_weeks("Al"), table["Al"].calls["Arms"].amount) == (400, 200)
    assert table.refusals("Al") == ["“sell Arms”: he must first pay the call of 200"]
    before = table["Al"].cash
    table.play(Al="pay call Arms\n" * pays + "sell Commerce")
    assert table.cash_after_weeks("Al") - before == 1800 - 200 * pays
    assert table["Al"].investments == ({"Arms": 1000} if pays else {})
