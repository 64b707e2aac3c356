import pytest

from zine.pipeline.orders import open_turn

LONG = "Press: The government of the Republic wishes it to be known that it has"


def press(zine, *letters):
    for number, text in enumerate(letters, 1):
        zine.write(f"games/g/1/orders/france {number}.txt", f"All units hold\n{text}")
    turn, problems = open_turn(zine.root, "g")
    return [item["text"] for item in turn.result.public["press"]], len(problems.queries)


@pytest.mark.parametrize("below", ["Best wishes, Ann", "PS I will stab Italy", "--", "ann", "> hi"])
def test_what_is_typed_under_press_stays_private(zine, below):
    assert press(zine, f"Press: Vive la France\n{below}") == (["Vive la France"], 0)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        (f"{LONG}\nno plans.\nAnn", f"{LONG[7:]} no plans."),
        ("PRESS\nHello.\nAnn", "Hello."),
        (
            "Press:\nRoses are red\nA Mun-Bur\n\nFin\nEnd press\nAnn",
            "Roses are red\nA Mun-Bur\n\nFin",
        ),
    ],
)
def test_longer_press(zine, text, printed):
    assert press(zine, text) == ([printed], 0)


@pytest.mark.parametrize(
    ("later", "printed", "queries"),
    [("", ["Old"], 0), ("Press: New", ["New"], 0), ("Please drop my press.", ["Old"], 1)],
)
def test_press_in_a_revised_set(zine, later, printed, queries):
    assert press(zine, "Press: Old", later) == (printed, queries)


def test_press_for_another_game_waits_with_its_orders(zine):
    assert press(zine, "Game 2\nPress: Elsewhere") == ([], 1)
