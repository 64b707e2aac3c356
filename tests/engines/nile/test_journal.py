"""What the public page says must be true, or at least grammatical."""

import re

from tests.engines.nile.support import Game, Loaded, decree, journal


def game_of(tables=None, house=None, **explorers):
    return Game(
        list(explorers), start={"explorers": explorers}, tables=tables, house_rules=house or {}
    )


def test_an_explorer_who_has_sailed_home_is_not_still_in_port():
    tables = {"journal": {"port": ["IN PORT {who}."], "homeward": ["AT HOME {who}."]}}
    for plan, told, untold in (
        ("HOME", "IN PORT", "AT HOME"),
        ("HOME; SAIL EUROPE", "AT HOME", "IN PORT"),
    ):
        game = game_of(tables, Ada={"name": "Ida Wren", "at": "5", "rations": "1"})
        prose = journal(game.play(Ada=plan, dice=Loaded(otherwise=4)))
        assert (told in prose, untold in prose) == (True, False)


def test_a_book_with_no_new_hexes_does_not_count_them():
    game = game_of(Ada={"name": "Ida Wren", "at": "Kilwa"})
    prose = journal(
        game.play(
            decree("Ada", adjust={"find": "a hat"}), Ada="SAIL EUROPE", dice=Loaded(otherwise=6)
        )
    )
    assert ("6 points" in prose, "hexes" in prose) == (True, False)


def test_the_fly_kills_animals_even_where_their_number_is_secret():
    ada = {"name": "Ida Wren", "at": "5", "horses": "4", "rations": "9"}
    game = game_of(house={"secret_positions": "yes", "turns_per_issue": "1"}, Ada=ada)
    dice = Loaded(otherwise=4, disaster=1, which_disaster=2)
    assert "some of the animals" in journal(game.play(Ada="REST", dice=dice))


def test_a_name_that_ends_in_a_full_stop_gets_no_second():
    tables = {"journal": {"idle": ["We saw {who}."]}}
    game = game_of(tables, Ada={"name": "Tom Teal Jr."})
    result = game.play(decree("Ada", adjust={"F": "1"}), Ada="REST 3")
    assert journal(result) == "We saw Tom Teal Jr."
    assert result.public.rulings == ["The gamemaster made a ruling on Tom Teal Jr."]


def test_explorers_who_share_a_surname_are_told_apart():
    game = game_of(Ada={"name": "Lady Baker"}, Ben={"name": "Sam Baker"}, Cy={"name": "Ida Wren"})
    rows = game.play().public.expeditions
    assert [row.explorer for row in rows] == ["Lady Baker", "Sam Baker", "Wren"]


def test_a_prisoner_who_is_freed_and_taken_again_is_told_of_in_order():
    tables = {
        "journal": {kind: [f"{{who}} {kind}."] for kind in ("defeat", "captured", "released")}
    }
    start = {
        "explorers": {"Ada": {"name": "Ida Wren", "at": "Kilwa", "rations": "1"}},
        "hexes": {"348": {"terrain": "veldt", "people": "Yao"}},
    }
    game = Game(start=start, tables=tables)
    dice = Loaded(otherwise=5, attitude=1, fate=2)
    prose = journal(game.play(Ada="IF hex = Kilwa THEN MOVE W", dice=dice))
    told = re.findall("defeat|captured|released", prose)
    assert told == ["defeat", "captured", "released", "defeat", "captured"]
