from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zine.core.documents import parse_document
from zine.core.files import read_text
from zine.core.problems import Problems
from zine.core.settings import IssuePlan, Settings


def load(text, form=Settings):
    problems = Problems()
    document = parse_document(text, Path("f"), problems)
    return document and document.fill(form, problems), list(map(str, problems))


def test_text_stays_text_and_keys_are_forgiving():
    settings, _ = load("Title: 007\nCOUNTRY: NO\nReturn address: [06460]\npaper: US Letter\nemail:")
    assert (settings.title, settings.country, settings.return_address) == ("007", "NO", ("06460",))


def test_all_mistakes_come_at_once():
    assert load("# mine\ntitel: X\npaper: A9\nrates:\n  6: three")[1] == [
        'f:2: "title" is missing; add a line "title: ..."',
        'f:5: "6" must be an amount such as 3.50, with no currency sign, not "three"',
        "f:3: \"paper\" must be 'letter' or 'a4', not \"a9\"",
        'f:2: unknown key "titel"; did you mean "title"?',
    ]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: X\nsubtitle: A: B\n", 2, "in quotes"),
        ('title: X\nsubtitle: "A\nemail: b\n', 2, "missing quote"),
        ("title: X\nstaff:\n\tEditor: Y\n", 3, "not tabs"),
        ("title: X\nTitle: Y\n", 2, "already set on line 1"),
        ("title: X\nreturn_address: 12 Main St #4\n", 2, "comment"),
        ("- title\n", 1, "key: value"),
        ("a: &a [*a]", 1, "simplify"),
        ("[" * 5000, 1, "simplify"),
        (BOMB, 1, "simplify"),
    ],
    ids=range(9),
)
def test_broken_yaml(text, line, words):
    [problem] = load(text)[1]
    assert problem.startswith(f"f:{line}: ")
    assert words in problem


@given(st.text("title: -[]{}&*!|>'\"#?,%\n\t\x85é"))
def test_any_text_gives_settings_or_a_problem(text):
    settings, problems = load(text)
    assert settings or problems


@pytest.mark.parametrize(
    "text", ["2027-01-13", "13 Jan 2027", "Wednesday, January 13th, 2027", "13/01/2027", "1/13/27"]
)
def test_date_spellings(text):
    plan, _ = load(f"deadlines: {text}", IssuePlan)
    assert plan.deadlines == {"all": datetime(2027, 1, 13, 23, 59, 59)}


@pytest.mark.parametrize(
    "text",
    ["01/02/2027", "January 13", "January 2027", "soon", "Friday 13 March 2027", "2027-02-30"],
)
def test_an_unclear_date_is_refused(text):
    [problem] = load(f"deadlines: {text}", IssuePlan)[1]
    assert f'"{text}"' in problem


@given(st.text("Aa -\n.éøñ£–’ŁЖλ→"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_text_is_read_as_saved(tmp_path, text, encoding):
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "f", Problems()) == text
