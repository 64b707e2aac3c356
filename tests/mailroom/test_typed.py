import pytest

from tests.support import GAME

FIRST, SECOND = "A Par-Bur\nA Mar-Spa\nF Bre-MID", "A Par-Pic\nA Mar H\nF Bre-ENG"


def put(zine, files):
    for name, text in files.items():
        zine.write(f"games/g/1/orders/{name}", text)
    found = zine.in_force()
    return found["orders"], found["queries"]


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("FRANCE.TXT", ""),
        ("France 2.txt", ""),
        ("france-spring-1901.txt", ""),
        ("Fra Testwick.txt", ""),
        ("post/france", ""),
        ("#1 france.txt", ""),
        ("letter.txt", "FRANCE\n"),
        ("letter.txt", "Dear Hester,\n## Orders for France (Fra), Spring 1901\n"),
        ("letter.txt", "France: "),
        ("letter.txt", "Power: France\n"),
    ],
)
def test_a_file_finds_its_player(zine, name, heading):
    assert put(zine, {name: heading + "A Par-Bur"}) == ({"FRANCE": ["A PAR - BUR"]}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(zine, encoding, end):
    text = f"A\xa0Par – Bur{end}A Mar-Spa{end}Émile{end}".encode(encoding)
    assert put(zine, {"france.txt": text}) == ({"FRANCE": ["A PAR - BUR", "A MAR - SPA"]}, [])


def test_one_file_for_several_powers(zine):
    orders, queries = put(zine, {"all.txt": "England\nF Lon-ENG\nFrance: A Par-Bur\nF Bre H"})
    assert orders == {"ENGLAND": ["F LON - ENG"], "FRANCE": ["A PAR - BUR", "F BRE H"]}
    assert not queries


def test_a_player_cannot_order_for_another(zine):
    orders, queries = put(zine, {"england.txt": "F Lon H\nFrance:\nA Par-Bur"})
    assert (orders, len(queries)) == ({"ENGLAND": ["F LON H"]}, 1)


@pytest.mark.parametrize(
    "files",
    [
        {"letter.txt": FIRST},
        {"england.txt": FIRST},
        {"france.eml": FIRST},
        {"france.txt": b"\x00\x01\x02"},
        {"france.txt": "A Par-Bur\n" * 20_000},
        {"france.txt": "A Par-Bur\n" * 1001},
        {"../france.txt": FIRST},
        {"../../france.txt": FIRST},
    ],
)
def test_a_file_that_is_not_played_is_a_query(zine, files):
    orders, queries = put(zine, files)
    assert (orders, len(queries)) == ({}, 1)


def test_the_highest_number_stands_and_thanks_replace_nothing(zine):
    files = {"france 2.txt": FIRST, "france 10.txt": SECOND, "france 11.txt": "Thanks!"}
    assert put(zine, files) == ({"FRANCE": ["A PAR - PIC", "A MAR H", "F BRE - ENG"]}, [])


def test_sets_of_unknown_sequence_are_a_query_until_one_is_set_aside(zine):
    assert "the later set?" in put(zine, {"france.txt": FIRST, "france new.txt": SECOND})[1][0]
    zine.write("games/g/1/rulings.yaml", "- ignore_file: france.txt")
    assert put(zine, {}) == ({"FRANCE": ["A PAR - PIC", "A MAR H", "F BRE - ENG"]}, [])


@pytest.mark.parametrize(
    ("rule", "kept", "queries"),
    [("", [], 1), ("whole set", [], 0), ("Unit by unit", ["A MAR - SPA", "F BRE - MAO"], 0)],
)
def test_a_partial_revision_follows_the_house_rule(zine, rule, kept, queries):
    zine.write("games/g/game.yaml", f"{GAME}house_rules:\n  revisions: {rule}")
    orders, raised = put(zine, {"france.txt": FIRST, "france 2.txt": "A Par-Pic"})
    assert (orders["FRANCE"], len(raised)) == (["A PAR - PIC", *kept], queries)


def test_orders_for_another_game_are_not_played(zine):
    text = "Game 2, Spring 1901\nFrance\nA Mar-Spa\n\nGame 1\nA Par-Bur"
    orders, [query] = put(zine, {"france.txt": text})
    assert orders == {"FRANCE": ["A PAR - BUR"]}
    assert "another game" in query


def test_a_revised_build_does_not_guess_which_it_replaces(zine):
    start = "start: {season: Winter, year: 1901, units: {France: A Spa}, "
    start += "centres: {France: [Par, Mar, Bre]}}"
    zine.write("games/g/game.yaml", f"{GAME}{start}\nhouse_rules: {{revisions: unit by unit}}")
    _, [query] = put(zine, {"france.txt": "Build A Par, A Mar", "france 2.txt": "Build F Bre"})
    assert "which of these" in query


@pytest.mark.parametrize("later", ["A Mun-Ruh", "Please have my army stay where it is."])
def test_a_later_file_without_a_legal_order_is_a_query(zine, later):
    zine.write("games/g/game.yaml", f"{GAME}house_rules: {{revisions: whole set}}")
    assert len(put(zine, {"france.txt": FIRST, "france 2.txt": later})[1]) == 1


def test_press_is_never_a_heading(zine):
    text = "England\nPress: To the Kaiser\nGermany: beware.\nEnd press\nF Lon H\nFrance\nA Par H"
    assert put(zine, {"all.txt": text}) == ({"ENGLAND": ["F LON H"], "FRANCE": ["A PAR H"]}, [])


@pytest.mark.parametrize(
    ("title", "played"),
    [("Game 1, Spring 1901", 2), ("Game 1, Fall 1901", 0), ("Diplomacy Game 2", 0)],
)
def test_the_title_of_a_file_for_several_powers_is_checked_for_each(zine, title, played):
    orders, queries = put(zine, {"all.txt": f"{title}\n\nEngland\nF Lon H\nFrance\nA Par H"})
    assert (len(orders), len(queries)) == (played, 2 - played)
