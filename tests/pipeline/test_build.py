import shutil

import pytest

from tests.support import GAME, Zine


def test_the_sample_resolves_a_mid_game_turn(sample):
    assert "query" not in sample.run("build")
    text = sample.text("72/issue.pdf")
    for words in (
        "Game 7: Fall 1903",
        "A Kie S F Hol cut by F Den",
        "F Hol has nowhere to go",
        "Den, Edi, +Hol, Lon, Lpl, Nwy 6 build 1",
        "F Rum may retreat to Sev",
        "Game 7, Winter 1903: orders are due Saturday, February 13, 2027",
        "12 issues $20.00",
        "game8@example.org",
    ):
        assert words in text
    assert not any(private in text for private in ("plan for the north", "ada@", "Inkwell Lane"))
    assert "ada@example.org" in sample.text("72/private/game-7/france.pdf")


def test_the_same_bytes_twice_from_cold_and_elsewhere(sample, tmp_path):
    before = sample.files()
    sample.run("build")
    first = sample.files("build/72")
    sample.run("build")
    assert sample.files("build/72") == first
    assert sample.files() == before
    shutil.rmtree(sample.root / "build")
    moved = Zine(sample.root.rename(tmp_path / "à côté #2"))
    moved.run("build")
    assert moved.files("build/72") == first


SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path d="M0 0H%dV9"/></svg>'


def test_after_each_kind_of_edit_the_cached_build_is_the_cold_one(zine, tmp_path):
    zine.write("issues/1/p.svg", SQUARE % 9)
    zine.write("issues/1/a.md", "![](p.svg)")
    zine.run("build")
    edits = {
        "issues/1/editorial.md": "Words and more words. " * 400,
        "issues/1/p.svg": SQUARE % 50,
        "games/g/1/orders/france.txt": "A Par-Bur",
        "games/g/1/rulings.yaml": "- note: Well played.",
        "templates/style/custom.css": "body { font-size: 11pt }",
        "templates/folio.html": "p. {{ page }}",
        "zine.yaml": "title: My Zine\npaper: A4",
        "subscribers.csv": "name,address,expires\nAda,1 Way,9",
        "inbox/letter.txt": "Hello",
    }
    for number, (name, text) in enumerate(edits.items()):
        stale = zine.files("build/1")
        zine.write(name, text)
        cold = Zine(tmp_path / str(number))
        shutil.copytree(zine.root, cold.root, ignore=shutil.ignore_patterns("build"))
        assert zine.run("build") == cold.run("build")
        assert zine.files("build/1") == cold.files("build/1") != stale, name


def test_an_edit_resets_only_its_own_piece(zine):
    zine.run("build")
    cached = zine.files("build/.cache/galleys")
    zine.write("issues/1/editorial.md", "---\ntitle: From the editor\nauthor: Your Name\n---\nNew.")
    zine.run("build")
    assert len(zine.files("build/.cache/galleys").keys() - cached.keys()) == 1


def test_a_damaged_cache_or_output_is_made_again(blank):
    blank.run("build")
    good = blank.files("build/1")
    for path in (blank.root / "build").rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes()[:100])
    blank.run("build")
    assert blank.files("build/1") == good


def test_all_bad_input_is_reported_at_once_and_the_last_pdf_stays(zine):
    zine.run("build")
    good = zine.files("build/1")
    zine.write("zine.yaml", "title: T\npapre: A4")
    zine.write("issues/1/issue.yaml", "date: [January")
    zine.write("issues/1/a.md", "Text\n\n![](gone.png)")
    zine.write("subscribers.csv", "name,address,expires\nAda,1 Way,9\nBob,2 Way,never")
    zine.write("games/g/game.yaml", GAME.replace("Italy", "Itlay"))
    zine.write("games/h/game.yaml", "engine: chess")
    places = ["games/g/game.yaml:8", "games/h/game.yaml:1", "issues/1/a.md:3"]
    places += ["issues/1/issue.yaml:1", "subscribers.csv:3", "zine.yaml:2"]
    for command in ("build", "check", "publish"):
        assert [line.split(": ")[0] for line in zine.run(command, status=1).splitlines()] == places
    assert zine.files("build/1") == good


@pytest.mark.parametrize(
    ("units", "centres", "words"),
    [
        ("F Par", "Par", "cannot stand there"),
        ("F Spa", "Par", "needs its coast"),
        ("A Par, A Paris", "Par", "same province"),
        ("A Liv", "Par", "Livonia or Liverpool"),
        ("A Par", "Bur", "not a supply centre"),
        ("A Par", "Xanadu", "not a province"),
    ],
)
def test_an_impossible_start_is_refused(zine, units, centres, words):
    start = (
        f"start:\n  year: 1905\n  units: {{France: [{units}]}}\n  centres: {{France: {centres}}}"
    )
    zine.write("games/g/game.yaml", GAME + start)
    output = zine.run("orders", "g", status=1)
    assert output.startswith(f"games/g/game.yaml:{13 if centres == 'Par' else 14}: ")
    assert words in output


def test_check_names_who_is_missing_and_shows_no_orders(zine):
    zine.orders(france="A Par-Bur", italy="A Ven H", russia="", turkey="A Con H")
    output = zine.run("check")
    assert "no orders from Austria, England, Germany, Russia\n" in output
    assert "Bur" not in output
    assert not (zine.root / "build/1").exists()


@pytest.mark.parametrize(("game", "seat"), [("nile", "kenji"), ("paris", "ada")])
def test_last_turns_letter_sent_again_is_a_query(sample, game, seat):
    path = sample.root / f"games/{game}/72/orders/{seat}.txt"
    path.write_text(f"Orders for Winter\n{path.read_text()}")
    assert f"{seat}.txt:1: query" in sample.run("orders", game)
