import pytest

from zine.engines.diplomacy.judge import judge

UNITS = {"France": ["A Par", "A Mar", "F Bre", "F Gas"], "Germany": ["A Mun"]}
ALL = "A Par-Bur\nA Mar-Spa\nF Bre-MID\nF Gas H\n"
ALL_READ = ["A PAR - BUR", "A MAR - SPA", "F BRE - MAO", "F GAS H"]


def read(text, **position):
    result = judge({"units": UNITS, "orders": {"France": text}} | position)
    problems = result["problems"].get("FRANCE", [])
    return result["orders"].get("FRANCE", []), [problem["kind"] for problem in problems]


@pytest.mark.parametrize(
    "text",
    [
        "a par - bur",
        "Army Paris moves to Burgundy.",
        "A(Par)->Bur",
        "A.Par—Bur",
        "- **A Par-Bur**",
        "3) A Par => Bur",
        "\tA\tPar\t-\tBur",
        "Move my army in Paris to Burgundy",
        "France: A Par-Bur",
        "Here are my orders for Spring 1901: A Par-Bur",
        "A Par-Bur. Good luck, everyone!",
        "A Par-Bur (sorry, Germany)",
        "A Par-Bur  # here goes",
        "A Par-Bur (not very original)",
        "A Par-Bur - as agreed with Russia",
        "Dear Percy, here are my moves: A Par-Bur. Let me know if anything is unclear.",
        "A Par-Bur\nParis to Burgundy",
    ],
)
def test_one_order_in_many_hands(text):
    assert read(text) == (["A PAR - BUR"], [])


@pytest.mark.parametrize(
    "talk",
    [
        "Dear Hester,",
        "Sorry these are late - the dog was ill.",
        "I think Germany is going to stab me.",
        "It will be a war to remember.",
        "Greetings from Paris!",
        "A pleasure to play with you all",
        "If there is any problem, call me.",
        "Sent from my phone",
        "Not much to say this month, so here are the orders:",
        "If Germany keeps his word this will go well.",
        "I meant to write sooner, but the baby has been ill.",
        "Thanks for the correction to my address.",
        "Don't forget the convention in May!",
        "5 North St",
        "B.",
        "Sorry if these are late. Here are my moves:",
        "12 Paris Street, London",
        "Best wishes, Ada",
        "> A Par-Pic",
        "# A Par-Pic",
        "-----",
        "Press: Paris to Munich is a short walk.",
    ],
)
def test_talk_is_no_query(talk):
    assert read(f"{talk}\n\n{ALL}\n{talk}") == (ALL_READ, [])


@pytest.mark.parametrize(
    "text",
    [
        "A Pra-Bur",
        "A Pra-Bru",
        "Pra-Bru",
        "A Par",
        "A Par-",
        "A Par Bur",
        "A Par <- Bur",
        "A Par-Bur?",
        "~~A Par-Bur~~",
        "A Par-Bur or Pic",
        "A Par-Bur (or Pic)",
        "A Par-Bur (not!)",
        "A Par-Bur (cancelled)",
        "A Par-Bur (I want Picardy)",
        "A Par-Bur (should Germany agree)",
        "A Par-Bur. Sorry, Gascony.",
        "Fall:\nA Par-Bur",
        "Press: Hello\nA Par-Bur\nEnd press",
        "A Par-Bur-Mun",
        "Do not play A Par-Bur",
        "If Germany attacks, A Par-Bur",
        "If Germany attacks:\nA Par-Bur",
        "Last turn I sent:\nA Par-Bur",
        "Germany promised this: A Mun-Ruh",
        "Germany:\nA Mun-Ruh",
        "Fall 1901\nA Par-Bur",
        "Orders for Spring 1902\nFrance\nA Par-Bur",
        "On Monday, Hester wrote:\nA Par-Bur",
        "Kindly have the Parisians march east",
        "Press:\nA Par-Bur",
        "Paris to London: let us be friends.",
        "Germany suggested:\nA Par-Pic",
        "Germany tells me he is playing\nA Mun-Ruh",
        "GERMNAY\nA Mun-Ruh",
        "A Par-Bur, no wait, make that Pic",
        "Build A Par",
        "A Par retreats to Pic",
        "A Par-Bur; A Par-Mun",
        "A Par-Bur " * 300,
    ],
)
def test_doubt_is_a_query_and_is_not_played(text):
    orders, kinds = read(text)
    assert orders == []
    assert kinds
    assert "illegal" not in kinds


@pytest.mark.parametrize(
    "afterthought",
    [
        "Actually, make Paris go to Picardy",
        "Oops - Paris should hold",
        "Make that A Par-Pic",
        "Sorry, I meant Picardy.",
        "Oops, scratch that.",
        "Please cancel my orders",
        "(only if Germany has dropped out)",
        "unless Germany has dropped out",
        "to Bur",
        "-Bur",
    ],
)
def test_an_afterthought_is_a_query(afterthought):
    assert read(ALL + afterthought)[1] == ["unreadable"]


@pytest.mark.parametrize(
    "talk", ["The usual for Paris", "Fleet to the Channel", "The rest support it", "Same as before"]
)
def test_talk_about_an_unordered_unit_is_a_query(talk):
    assert read(f"A Mar-Spa\n{talk}") == (["A MAR - SPA"], ["unreadable"])


def test_a_bad_order_does_not_void_its_neighbours():
    assert read("A Par-Bur, A Mar-Xanadu; F Bre-Mun, F Gas H") == (
        ["A PAR - BUR", "F GAS H"],
        ["unreadable", "illegal"],
    )


@pytest.mark.parametrize("coast", ["/sc", "/s", "(south)", " s.c.", "-sc", " (southern coast)"])
def test_a_named_coast_is_never_dropped(coast):
    assert read(f"F Gas-Spa{coast}") == ([], ["illegal"])


def test_a_plan_for_next_season_is_a_query():
    assert read(f"{ALL}My plan for later\nA Bur-Ruh") == (ALL_READ, ["ambiguous"])


def test_support_in_brackets():
    assert read("A Mar (S) A Par-Bur") == (["A MAR S A PAR - BUR"], [])


def test_the_rest_hold():
    assert read("A Par-Bur\nAll others hold")[0] == ["A PAR - BUR", "A MAR H", "F BRE H", "F GAS H"]


def test_the_unit_type_settles_tyr():
    assert read("A Tyr-Rom", units={"France": ["F TYS"]}) == ([], ["illegal"])
    assert read("F Tyr H, A Tyr H", units={"France": ["F TYS", "A TYR"]})[0] == [
        "F TYS H",
        "A TYR H",
    ]


def test_a_list_of_builds_never_removes():
    winter = {"phase": "adjustment", "centres": {"France": ["Par"]}}
    assert read("Builds:\nA Par", **winter) == ([], ["illegal"])
    assert read("Removals\nI keep this one\nA Par", **winter) == ([], ["unreadable"])
    assert read("A Par", **winter) == ([], ["unreadable"])
    assert read("Remove: A Par, F Gas", **winter) == (["A PAR D", "F GAS D"], [])
