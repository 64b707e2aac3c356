import json

import pytest

from zine.pipeline.orders import open_turn

RULINGS = "games/g/1/rulings.yaml"


def turn(zine):
    played, problems = open_turn(zine.root, "g")
    rows = {r["order"]: r for block in played.result.public["orders"] for r in block["rows"]}
    return played.result, rows, [query.message for query in problems.queries]


def test_a_query_makes_a_proof_until_it_is_restated(zine):
    zine.orders(england="F Lon-ENG\nF Edi-Nor, A Lpl-Yor")
    output = zine.run("build")
    assert "games/g/1/orders/england.txt:2: query" in output
    assert "F Edi-NTH or F Edi-NRG" in output
    assert "PROOF" in zine.text()
    zine.run("publish", status=1)

    zine.write(
        RULINGS, "- {player: England, restate: f edi - nor, read_as: Edi-NRG, reason: Asked}"
    )
    zine.run("publish")
    assert "PROOF" not in zine.text()
    assert "England: an order was restated as F Edi-NRG. Asked" in zine.text()
    assert zine.state(1)["units"]["ENGLAND"] == ["A YOR", "F ENG", "F NWG"]


@pytest.mark.parametrize("action", ["void", "ignore"])
def test_a_readable_order_is_voided_openly_in_any_notation(zine, action):
    zine.orders(france="A Par-Bur; A Mar-Spa")
    zine.write(RULINGS, f"- player: France\n  {action}: Army Paris to Burgundy")
    result, rows, queries = turn(zine)
    assert not queries
    assert result.state["units"]["FRANCE"] == ["A PAR", "A SPA", "F BRE"]
    assert rows["A Par-Bur"]["ruled"]
    assert result.public["rulings"] == [{"power": "France", "text": "A Par-Bur was ruled void."}]


def test_voiding_one_of_two_orders_plays_the_other(zine):
    zine.orders(france="A Par-Bur\nA Par-Pic")
    zine.write(RULINGS, "- {player: France, void: A Par-Bur}")
    assert zine.in_force()["orders"] == {"FRANCE": ["A PAR - PIC"]}


def test_unreadable_words_are_never_reported(zine):
    zine.orders(france="A Par-Zanzibar\nA Mar-Spa")
    assert "Zanzibar" not in json.dumps(turn(zine)[0].public)
    zine.write(RULINGS, "- {player: France, void: A Par-Zanzibar}")
    result, _, queries = turn(zine)
    assert not queries
    assert "ruled void" in result.public["rulings"][0]["text"]
    assert "Zanzibar" not in json.dumps(result.public)


@pytest.mark.parametrize(("action", "played"), [("ignore", ["A PAR - BUR"]), ("void", None)])
def test_orders_under_the_wrong_season(zine, action, played):
    zine.orders(france="Fall 1901\nA Par-Bur")
    zine.write(RULINGS, f"- {{player: France, {action}: Fall 1901}}")
    in_force = zine.in_force()
    assert (in_force["orders"].get("FRANCE"), in_force["queries"]) == (played, [])


@pytest.mark.parametrize(
    ("ruling", "french", "german"),
    [
        ("{player: France, overrule: A Par-Bur, result: succeeds}", "A BUR", "A MUN"),
        ("{player: Germany, overrule: A Mun-Bur, result: succeeds}", "A PAR", "A BUR"),
        ("{player: France, overrule: A Mar S A Par-Bur, result: fails}", "A PAR", "A MUN"),
        ("{player: France, overrule: A Par-Bur, result: fails}", "A PAR", "A MUN"),
    ],
)
def test_the_turn_is_judged_round_an_overruled_order(zine, ruling, french, german):
    zine.orders(france="A Par-Bur\nA Mar S A Par-Bur", germany="A Mun-Bur")
    zine.write(RULINGS, f"- {ruling}")
    result, _, queries = turn(zine)
    assert not queries
    assert french in result.state["units"]["FRANCE"]
    assert german in result.state["units"]["GERMANY"]
    assert "was ruled to" in result.public["rulings"][0]["text"]


@pytest.mark.parametrize(
    ("rulings", "cause"),
    [
        ("- {player: France, void: A Par-Pic}", "does nothing"),
        ("- {player: Italy, void: A Ven H}", "does nothing"),
        ("- {player: France, restate: A Par-Bur, read_as: France}", "holds no order"),
        ("- {ignore_file: italy.txt}", "does nothing"),
        ("- {player: France, restate: A Par-Bur, read_as: go north}", "cannot be read"),
        ("- {player: France, overrule: F Bre-Mun, result: succeeds}", "only a legal order"),
        (
            "- {player: France, overrule: A Par-Bur, result: succeeds}\n"
            "- {player: Germany, overrule: A Mun-Bur, result: succeeds}",
            "cannot be ruled so",
        ),
    ],
)
def test_a_ruling_that_cannot_take_effect_is_a_query(zine, rulings, cause):
    zine.orders(france="A Par-Bur\nF Bre-Mun", germany="A Mun-Bur")
    zine.write(RULINGS, rulings)
    [query] = turn(zine)[2]
    assert cause in query


def test_ignoring_a_line_cannot_lose_its_orders(zine):
    zine.orders(france="Here you go Percy: A Par-Bur")
    zine.write(RULINGS, "- {player: France, ignore: 'Here you go Percy: A Par-Bur'}")
    [query] = turn(zine)[2]
    assert "holds orders" in query


def test_a_ruling_on_a_superseded_order_is_a_query(zine):
    zine.orders(**{"france": "A Par-Bur", "france 2": "A Par-Pic"})
    zine.write(RULINGS, "- {player: France, void: A Par-Bur}")
    [query] = turn(zine)[2]
    assert "does nothing" in query


def test_an_ignored_illegal_order_is_not_printed(zine):
    zine.orders(france="A Par-Bur\nA Bur-Ruh")
    zine.write(RULINGS, "- {player: France, ignore: A Bur-Ruh}")
    assert "Ruh" not in json.dumps(turn(zine)[0].public)


def test_every_broken_ruling_is_located(zine):
    zine.write(RULINGS, "- player: Frence\n  void: x\n- player: Italy\n  restate: x\n- viod: x")
    lines = zine.run("orders", "g", status=1).splitlines()
    assert [line.split(": ")[0] for line in lines] == [f"{RULINGS}:{n}" for n in (1, 3, 5)]
