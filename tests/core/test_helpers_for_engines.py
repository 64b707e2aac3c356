import pytest
from hypothesis import given
from hypothesis import strategies as st

from zine.core.names import Names, UnknownName
from zine.core.phrases import Phrasebook, faults_in
from zine.core.tables import overlay

CLUBS = Names("club", {"The Frog & Peach": ["F&P"], "Hunter’s": [], "Hunt": [], "Crèvecœur": []})


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("frog and peach", "The Frog & Peach"),
        ("PEACH", "The Frog & Peach"),
        ("f", "The Frog & Peach"),
        ("hunt", "Hunt"),
        ("hunters", "Hunter’s"),
        ("crevecoeur", "Crèvecœur"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, name):
    assert CLUBS.find(typed) == name


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("hun", "could be Hunter’s or Hunt"), ("frgo", "did you mean"), ("", "say which")],
)
def test_a_name_is_never_guessed(typed, advice):
    with pytest.raises(UnknownName, match=advice):
        CLUBS.find(typed)


@given(st.integers(1, 9), st.integers(0, 99), st.text())
def test_no_wording_comes_again_until_all_have_been_used(count, used, seed):
    phrases, said, state = {"news": [str(n) for n in range(count)]}, [], {"news": used}
    for _ in range(count):  # one issue each
        book = Phrasebook(phrases, state, seed)
        said.append(book.say("news"))
        state = book.used
    assert sorted(said) == phrases["news"]


def test_a_players_words_are_not_read_as_blanks_or_choices():
    book = Phrasebook({"news": ["{Name} [won|won]"]}, {})
    assert book.say("news", name="de {x} [a|b]") == "De {x} [a|b] won"


def test_an_override_merges_by_key_and_leaves_the_stock_alone():
    stock = {"A b": {"x": "1", "y": ["1", "2"]}, "gone": {}, "-1": "low", "1": "high"}
    own = {"a_B": {"Y": ["3"], "x": None}, "Gone": "Remove", "-1": "lower", "new": "n"}
    merged = {"A b": {"x": "1", "y": ["3"]}, "-1": "lower", "1": "high", "new": "n"}
    assert (overlay(stock, own), stock["A b"]["y"]) == (merged, ["1", "2"])


@pytest.mark.parametrize(
    ("wording", "faults"),
    [("{Name} won", []), ("{who} won", ["no blank"]), ("{name won", ["stray"]), (" ", ["empty"])],
)
def test_a_gamemasters_wording_is_checked(wording, faults):
    found = faults_in("news", [wording], {"name"})
    assert all(fault in text for fault, text in zip(faults, found, strict=True))
