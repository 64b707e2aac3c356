import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engines.nile.robots import Erratic
from tests.engines.nile.support import ENGINE, HERE, Game, letter
from zine.turns.protocol import Action, Ruling

START = {
    "explorers": {
        "Ada": {"name": "Robert Fromage IV", "at": "Kilwa", "traits": "Diplomacy -1", "v": "16"},
        "Ben": {"name": "Lady Jane Grebe"},
    }
}
GAME = Game(["Ada", "Ben", "Cy"], start=START)


def test_the_specifications_own_example():
    reading = GAME.read(
        "EXPLORER Fromage\n"
        "STANDING activity normal; mode foot; policy 5; offer 10; water 0; slavers pay; "
        "sick carry\n"
        "STANDING restock 60\nIF rations < 20 THEN HOME\nIF explorer sick THEN REST\n"
        "PLAN FOLLOW DOWN 4; CACHE 10 gifts; MOVE 1 1 2; GOTO Khartoum; SAIL EUROPE"
    )
    assert not reading.faults
    assert not reading.problems
    assert reading.listed == [
        "STANDING activity normal; mode foot; policy 5 (approach); offer 10; water 0; "
        "slavers pay; sick carry; restock 60",
        "IF rations < 20 THEN HOME",
        "IF explorer sick THEN REST",
        "PLAN FOLLOW DOWN 4; CACHE 10 gifts; MOVE NE NE E; GOTO Khartoum; SAIL EUROPE",
    ]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("plan: move ne, ne, e", "PLAN MOVE NE NE E"),
        ("Move north-east, South West, east.", "PLAN MOVE NE SW E"),
        ("PLAN MOVE E x3", "PLAN MOVE E E E"),
        ("PLAN MOVE 1-1-2", "PLAN MOVE NE NE E"),
        ("Go to hex 343", "PLAN GOTO 343"),
        ("go home then sail home", "PLAN HOME; SAIL EUROPE"),
        ("PLAN FOLOW DWON 4; GOTO Kartoum", "PLAN FOLLOW DOWN 4; GOTO Khartoum"),
        ("Paln appeal; sial to capetown", "PLAN APPEAL; SAIL Cape Town"),
        ("follow the river upstream for 3 hexes", "PLAN FOLLOW UP 3"),
        ("Follow the river up to its source", "PLAN FOLLOW UP"),
        ("PLAN APPEAL UNTIL $1,500, SAIL Kilwa", "PLAN APPEAL UNTIL $1500; SAIL Kilwa"),
        ("1. Appeal 2 times\n2. Rest two turns", "PLAN APPEAL 2; REST 2"),
        ("- **Sail** to Brass\n* rest", "PLAN SAIL Brass; REST"),
        ("Buy 30 porters, 5 askarris and a gun", "PLAN BUY 30 bearers, 5 askaris, 1 musket"),
        ("BUY 30 bearers 15 askaris,\n  1 guide", "PLAN BUY 30 bearers, 15 askaris, 1 guide"),
        ("BUY rations 20, gifts x5", "PLAN BUY 20 rations, 5 gifts"),
        ("PLAN\nFETCH cache #7\nSET mode canoe", "PLAN FETCH 7; SET mode canoe"),
        ("PLAN\u00a0ＲＥＳＴ  # I am tired", "PLAN REST"),
        ("My plan: rest", "PLAN REST"),
        ("Standing orders: Activity = Cautous", "STANDING activity cautious"),
        ("standing offer 5, Policy open", "STANDING offer 5; policy 6 (open)"),
        ("Water 40\nmode: by canoe", "STANDING water 40; mode canoe"),
        ("If rations fall below 20, go home", "IF rations < 20 THEN HOME"),
        ("if I am sick and water >= 9 then\nrest", "IF explorer sick AND water >= 9 THEN REST"),
        ("IF terrain is not lake THEN FETCH; REST", "IF terrain != lake THEN FETCH; REST"),
        ("IF turns_lost>1 THEN HOME", "IF turns lost > 1 THEN HOME"),
        ("IF no guides THEN HOME", "IF guides = 0 THEN HOME"),
        ("IF location = Kilwa THEN REST", "IF hex = 349 THEN REST"),
        ("IF lost THEN REST", "IF turns lost > 0 THEN REST"),
        ("If in desert then go home", "IF terrain = desert THEN HOME"),
        ("PLAN APPEAL $500; set sail for Kilwa", "PLAN APPEAL UNTIL $500; SAIL Kilwa"),
        ("Follow the Congo upstream; return home", "PLAN FOLLOW UP; HOME"),
        ("Go down river 3", "PLAN FOLLOW DOWN 3"),
        ("EXPLORER Fromage (Ada)\nFromage: PLAN REST", "PLAN REST"),
        ("Activity cautious. Mode canoe.", "STANDING activity cautious; mode canoe"),
        ("Carry on", "CONTINUE"),
        ("SET activity cautious\nCONTINUE", "STANDING activity cautious"),
        ("PLAN SET activity cautious", "PLAN SET activity cautious"),
        ("Standing orders: no change\nPlease continue", "CONTINUE"),
        ("Standing orders unchanged\nPLAN REST", "PLAN REST"),
        ("BUY:\n- 30 bearers\n- 5 askaris\nand a gun", "PLAN BUY 30 bearers, 5 askaris, 1 musket"),
        ("Orders: move 2 hexes east, then NE; west", "PLAN MOVE E E; MOVE NE; MOVE W"),
        ("My plan is to move east twice", "PLAN MOVE E E"),
        ("Please appeal twice\nFinally, sail to England", "PLAN APPEAL 2; SAIL EUROPE"),
        ("FOLLOW the Ogooue up; FETCH # 7", "PLAN FOLLOW UP; FETCH 7"),
        ("IF Fromage is sick\nTHEN REST", "IF explorer sick THEN REST"),
        ("If at Kilwa and cash < 9 then rest", "IF hex = 349 AND dollars < 9 THEN REST"),
        ("STANDING cautious, canoe", "STANDING activity cautious; mode canoe"),
        ("STANDING activity normal mode foot", "STANDING activity normal; mode foot"),
        ("No conditions", "NO CONDITIONS"),
        ("TRAITS Health(a)", "TRAITS health +1"),
        ("Dear Hester,\nMarch 3, 2027\nPLAN REST\nRest assured, I am well.\nHomer", "PLAN REST"),
        ("PLAN REST\nIf you can, send two copies.\nBest wishes; Ada", "PLAN REST"),
    ],
)  # fmt: skip
def test_as_people_type(typed, read):
    reading = GAME.read(typed)
    assert (reading.listed, reading.faults) == ([read], [])


@pytest.mark.parametrize(
    ("typed", "kind", "advice"),
    [
        ("PLAN MOVE N", "ambiguous", "NE or NW"),
        ("PLAN MOVE 3 E", "ambiguous", "direction or a distance"),
        ("PLAN APPEAL 500", "ambiguous", "UNTIL $500"),
        ("IF sick THEN REST", "ambiguous", "explorer sick"),
        ("PLAN REST\nPolicy: friendly", "unreadable", "restate"),
        ("PLAN REST\nFebruary: rest", "unreadable", "restate"),
        ("PLAN REST\nAnd after that HOME", "unreadable", "restate"),
        ("PLAN REST\nIf attacked, run away", "unreadable", "restate"),
        ("PLAN REST\nDo not buy anything", "unreadable", "restate"),
        ("PLAN MOVE 112", "ambiguous", "GOTO 112"),
        ("PLAN BUY 3 ca", "ambiguous", "canoes or camels"),
        ("IF hunger > 0 THEN REST\nHOME", "ambiguous", "part of the IF"),
        ("STANDING offer 5; offer 9", "ambiguous", "set twice"),
        ("CONTINUE\nPLAN REST", "ambiguous", "which?"),
        ("PLAN BUY 3 houses", "unreadable", "did you mean"),
        ("PLAN MOVE 3 x 2", "ambiguous", "which number"),
        ("PLAN MOVE south and west", "ambiguous", "SE or SW"),
        ("PLAN FOLLOW UP 343", "ambiguous", "GOTO 343"),
        ("PLAN FOLLOW UP to its mouth", "unreadable", "whole number"),
        ("Move two", "unreadable", "no direction"),
        ("APPEAL 2 until $900", "unreadable", "whole number"),
        ("PLAN MOVE E\nSorry, wrong way.\nPLAN MOVE W", "ambiguous", "or replace it"),
        ("Recover", "ambiguous", "get well"),
        ("Return 3", "unreadable", "say where"),
        ("Go to Ben", "unreadable", "Benguela"),
        ("PLAN MOVE E\nmode canoe\nFOLLOW UP", "ambiguous", "STANDING or SET"),
        ("PLAN REST; IF hunger > 0 THEN HOME; MOVE W", "ambiguous", "belong to the IF"),
        ("IF dollars > 900 THEN SAIL Kilwa", "unreadable", "only in Africa"),
        ("PLAN MOVE E\nCANCEL PLAN", "ambiguous", "take back"),
        ("IF lost THEN REST\nNO CONDITIONS", "ambiguous", "take back"),
        ("TRAITS Health +1\nTRAITS Health 0", "ambiguous", "twice"),
        ("STANDING h open", "unreadable", "no standing order"),
        ("Name: Ada Quillfeather", "unreadable", "NEW EXPLORER"),
        ("PLAN BUY rations", "unreadable", "20 rations"),
        ("PLAN BUY -5 rations", "unreadable", "20 rations"),
        ("PLAN BUY 5 rations if cheap", "unreadable", "no item"),
        ("PLAN GOTO 599", "unreadable", "no hex 599"),
        ("PLAN SAIL Zanzibar", "unreadable", "Kilwa"),
        ("PLAN FOLLOW 4", "unreadable", "FOLLOW UP or"),
        ("PLAN FOLLOW UP 0", "unreadable", "whole number from 1"),
        ("PLAN RETIER", "unreadable", "RETIRE"),
        ("PLAN DANCE", "unreadable", "appeal, sail"),
        ("PLAN CACHE 3 bearers", "unreadable", "holds only"),
        ("STANDING policy 7", "unreadable", "6 open"),
        ("STANDING policy 1 open", "unreadable", "1 attack"),
        ("IF rations < 9 OR water < 9 THEN HOME", "unreadable", "a line for each"),
        ("IF rations < 9", "unreadable", "THEN HOME"),
        ("PLAN REST\nPlease get me 20 bearers too", "unreadable", "restate"),
        ("PLAN REST\nI would like to head east next", "unreadable", "restate"),
        ("PLAN REST\nOn second thoughts, no.", "unreadable", "restate"),
        ("PLAN MOVE 1 1\n2 2", "unreadable", "restate"),
        ("EXPLORER Grebe", "unreadable", "right file"),
        ("EXPLORER Somebody Else", "unreadable", "NEW EXPLORER"),
        ("NEW EXPLORER Somebody Else", "illegal", "RETIRE"),
        ("SPECIALITY botanist", "illegal", "has sailed"),
        ("TRAITS Health +2, Physique +1", "illegal", "add up to 2"),
        ("TRAITS Diplomacy -2", "illegal", "cannot be lowered"),
        ("TRAITS Health +3", "illegal", "-2 to +2"),
    ],
)
def test_what_is_not_played(typed, kind, advice):
    (fault,) = GAME.read(typed).faults
    assert fault.kind == kind
    assert advice in fault.message


def lines(text):
    return [line.strip() for line in text.split("|")]


@pytest.mark.parametrize(
    "typed",
    lines(
        """STANDING mode dismounted | STANDING activity incautious | STANDING slavers flight |
        STANDING policy intimate | GOTO Uganda | GOTO Ruanda | Go to the town | BUY 5 goats |
        BUY 5 houses | More canoes | Police 5 | Rent 2 | IF hunter > 0 THEN HOME |
        TRAITS Wealth +1"""
    ),
)
def test_another_word_is_not_a_slip(typed):
    reading = GAME.read(typed)
    assert (reading.listed, len(reading.faults)) == ([], 1)


@pytest.mark.parametrize(
    "typed",
    lines(
        """Actually, three. | No wait, W W | Wait! | Oops, I meant west. | Sorry, ignore that. |
        Sell the canoes | Leave the sick behind | Be friendly to the locals | Raise funds |
        Stay put for the whole season | We'll rest a month | Fromage rests | I retire |
        Same as last time please | Back to the coast! | Then two more the same way | nove E E |
        x3 | (twice) | for three hexes | 2 turns | until I have $900 | by canoe | and again |
        but only if it is safe | 5 mules | If we meet anybody, be nice | Health +1 |
        Forget my earlier orders | No fighting please | I resign | 348, 347 | Directions: 1 1 2"""
    ),
)
def test_talk_that_may_be_an_order_or_change_one_is_a_query(typed):
    reading = GAME.read(f"PLAN MOVE E\n{typed}")
    assert reading.listed == ["PLAN MOVE E"]
    assert [fault.text for fault in reading.faults] == [typed]


@pytest.mark.parametrize(
    "typed", lines("If that fails | When we get there | Or maybe: | Last time I wrote:")
)
def test_talk_on_which_the_next_order_may_hang_is_a_query(typed):
    assert [fault.text for fault in GAME.read(f"{typed}\nMOVE W").faults] == [typed]


@pytest.mark.parametrize(
    "typed",
    lines(
        """Here are my orders for next issue: | Thanks. Keep up the good work! | Stay well! |
        14 North Road | Home: 555 1234 | 3 March 2027 | Issue 72 | I will move house on 3 March. |
        We went to the coast for a week. | Ben was reckless last time, ha ha | Take care, |
        Sponsor me for the marathon? | Name the day and I will come. | My name is Ada Quill |
        I lost half my bearers last time, what luck. | If you see Ben, say hello."""
    ),
)
def test_plain_talk_is_a_note(typed):
    for text in (f"{typed}\nPLAN REST", f"PLAN REST\n{typed}"):
        reading = GAME.read(text)
        assert (reading.listed, reading.faults) == (["PLAN REST"], [])
        assert typed in reading.problems[0].message


@pytest.mark.parametrize(
    "typed", ["2. MOVE N", "Ada: MOVE N", "MOVE N # north", "REST; MOVE N", "IF lost THEN\nMOVE N"]
)
def test_a_query_quotes_what_a_ruling_can(typed):
    (fault,) = GAME.read(typed).faults
    ruling = Ruling(HERE._replace(line=9), "Ada", Action.IGNORE, fault.text)
    reading = ENGINE.read(GAME.options, GAME.state, "Ada", [letter(typed)], [ruling])
    assert fault.text not in [other.text for other in reading.faults]
    assert not [problem for problem in reading.problems if problem.where == ruling.where]


def test_particulars_are_kept_apart():
    headed = GAME.read("Explorer's name: Will Teal\nSyndicate name: Us\nNationality is Irish", "Cy")
    assert headed.listed == ["NEW EXPLORER Will Teal", "SYNDICATE Us", "NATIONALITY Irish"]
    assert GAME.read("PLAN APPEAL\nTom Teal, botanist, Irish", "Cy").faults
    for typed in ("Teal (botanist)", "is a botanist", "Teal SPECIALITY botanist"):
        assert "SPECIALITY" in GAME.read(f"NEW EXPLORER {typed}", "Cy").faults[0].message


def test_a_newcomer_describes_an_explorer():
    reading = GAME.read(
        "Explorer: Dr. Éloïse d’Arc; Specialty: Physician\nNationality: French\n"
        "Sponsor: the Lyon Lyceum\nTraits: Double Health(a), Physique(d), diplomacy −1",
        "Cy",
    )
    assert reading.listed == [
        "NEW EXPLORER Dr. Éloïse d’Arc",
        "SPECIALITY Doctor",
        "NATIONALITY French",
        "SYNDICATE the Lyon Lyceum",
        "TRAITS health +2, physique -1, diplomacy -1",
    ]
    greedy = "TRAITS health +2, leadership +2, physique -2, diplomacy -2"
    assert "at most 3 levels" in GAME.read(greedy, "Cy").faults[0].message
    assert "names no explorer" in GAME.read("PLAN APPEAL", "Cy").problems[0].message


def test_limits_are_refused_quickly():
    start = time.perf_counter()
    for typed, advice in (
        ("PLAN REST\n" * 101, "at most 100 steps"),
        ("IF hunger > 1 THEN HOME\n" * 21, "at most 20"),
        ("MOVE E x99999", "1 to 60"),
        ("PLAN REST " + "9" * 1900, "whole number"),
        ("TRAITS " + "a " * 990, "look like"),
        ("IF " + "is " * 600 + "THEN REST", "no thing to test"),
    ):
        assert advice in GAME.read(typed).faults[0].message
    assert time.perf_counter() - start < 2


@pytest.mark.parametrize("seed", range(30))
def test_orders_as_printed_read_back_the_same(seed):
    first = GAME.read(Erratic("Cy", "Botanist", seed).letter(GAME.state), "Cy")
    for again in ("\n".join(first.listed), "\n".join(first.listed).lower()):
        orders = GAME.read(again, "Cy").orders.orders
        assert (orders.plan, orders.conditions, orders.standing) == (
            first.orders.orders.plan,
            first.orders.orders.conditions,
            first.orders.orders.standing,
        )


WORDS = (
    "PLAN STANDING IF THEN AND SET BUY MOVE GOTO SAIL FOLLOW UP REST CACHE FETCH APPEAL UNTIL NEW "
    "EXPLORER TRAITS policy water rations sick health hex Kilwa E x 0 3 343 ² ٣ "
    "< = ; , : ( ) $ - \n"
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=9))
def test_no_letter_crashes_or_vanishes(words):
    text = " ".join(words)
    reading = GAME.read(text)
    assert all(fault.message and "literal" not in fault.message for fault in reading.faults)
    if text.startswith("PLAN BUY"):
        assert reading.listed or reading.faults
