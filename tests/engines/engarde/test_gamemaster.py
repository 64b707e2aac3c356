"""Through the commands, as an editor runs a game: files, tables, decrees and the guide."""

import json

import pytest

from tests.engines.engarde.table import decree, town

GAME = """engine: engarde
title: Paris
players:
  Ada: Ada Quillfeather
  Zoë: Zoë Testwick
start:
  characters:
    - {name: Gaspard Fanfaron, player: Ada, sl: 9, cash: 500, club: Hunters,
       abilities: {str: 9, con: 9, exp: 9, ma: 3}}
"""


@pytest.fixture
def game(blank):
    blank.write("games/g/game.yaml", GAME)
    blank.write("games/g/secret", "fixed")
    return blank


def test_a_new_game_from_the_scaffold_through_two_issues(blank):
    blank.run("game", "g", "--engine", "engarde")
    blank.orders(ada="character Jean de la Lune")
    assert "announced" in blank.run("publish")
    assert "Jean de la Lune" in blank.text()
    assert "Strength" in blank.text("1/private/g/ben.pdf")

    path = blank.root / "games/g/game.yaml"
    path.write_text(path.read_text().replace("players:\n", "players:\n  Cy: Player Three\n"))
    blank.write("games/g/2/orders/de la lune.txt", "borrow 97\nSh, MARKER\npress: <b>Hello</b>")
    assert "no orders from Ben" in blank.run("publish")
    issue, own = blank.text("2/issue.pdf"), blank.text("2/private/g/ada.pdf")
    assert ("de la Lune: <b>Hello</b>" in issue, "Player Three" in issue) == (True, True)
    assert "Borrows, to repay 106" in own
    assert "MARKER" not in issue + own
    assert "Borrows" not in blank.text("2/private/g/ben.pdf")


def test_files_find_their_player_by_any_name(game):
    game.write("games/g/1/orders/zoe.txt", "borrow 1")
    game.write("games/g/1/orders/letter.txt", "Character Fanfaron\nborrow 2")
    assert game.in_force()["orders"] == {
        "ADA": ["September: borrow 2"],
        "ZOË": ["September: borrow 1"],
    }


def test_a_table_is_overridden_entry_by_entry_and_the_guide_follows(game):
    assert "Bothwell’s: {code: BW" in game.run("tables", "g", "Clubs")
    assert "clubs" in game.run("tables", "g")
    game.orders(ada="NMR")
    game.run("build")
    game.write("games/g/tables/Clubs.yaml", "HUNTER'S: {Dues: 77}\nred phillips: remove")
    game.run("build")
    assert "Member of Hunter’s +6 −77" in game.text("1/private/g/ada.pdf")
    game.run("guide")
    guide = game.text("guides/g.pdf")
    assert ("Hunter’s SL 9 77 6 1–200 300" in guide, "Phillips" in guide) == (True, False)


def test_every_fault_in_the_tables_is_reported_at_its_line(game):
    game.write("games/g/tables/clubs.yaml", "# mine\nHunter's:\n  divisor: 0\nNew: {code: N}")
    game.write("games/g/tables/regiments.yaml", "KM:\n  weapon: sabr\n  battle: 1/2")
    game.write("games/g/tables/club.yaml", "a: b")
    output = game.run("check", status=1)
    for expected in (
        "tables/clubs.yaml:3: ",
        'tables/clubs.yaml:4: "rank" is missing',
        'tables/regiments.yaml:2: there is no weapon "sabr"; did you mean "sabre"?',
        'tables/regiments.yaml:3: "1/2" must be',
        'tables/club.yaml:1: unknown key "club"; did you mean "clubs"?',
    ):
        assert expected in output


def test_a_wording_with_a_wrong_blank_is_refused_before_it_is_needed(game):
    game.write("games/g/tables/gossip.yaml", 'killed: ["{Name} has killed {victim}."]')
    assert 'gossip.yaml:1: "killed" has no blank {victim}' in game.run("check", status=1)


def test_a_running_game_cannot_lose_what_it_uses(game):
    game.run("publish")
    game.write("games/g/tables/clubs.yaml", "Hunter's: remove")
    assert 'uses the club "Hunter’s"' in game.run("check", status=1)


def test_every_fault_in_a_starting_position_is_reported(game):
    wrong = GAME.replace("club: Hunters", "club: Hunterz, rank: Major, mistress: Nobody")
    game.write("games/g/game.yaml", wrong)
    output = game.run("check", status=1)
    assert output.count("game.yaml:8: ") == 3
    assert 'did you mean "Hunter’s"?' in output


def test_decrees_are_logged_with_their_reasons(game):
    game.write(
        "games/g/1/rulings.yaml",
        "- {player: Fanfaron, adjust: Crowns, by: -50, reason: a highwayman}\n"
        "- {player: ada, award: 3, reason: Good press.}",
    )
    game.run("publish")
    assert "Fanfaron: cash -50. A highwayman." in game.text()
    man = json.loads((game.root / "games/g/1/result.yaml").read_text())["state"]["characters"][
        "Ada"
    ]
    assert (man["cash"], man["sp_owed"]) == (450, 3)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{player: Ada, award: 3}", '"reason" is missing'),
        ("{player: Ada, awrad: 3, reason: r}", 'did you mean "award"?'),
        ("{award: 3, reason: r}", "say whose"),
        ("{player: Ada, adjust: MA, to: 99, reason: r}", "up to 10"),
        ("{campaign: Spain, brigades: [], reason: r}", "name its"),
        ("{lady: ' ', reason: r}", '"lady"'),
        ("{player: Ada, adjust: cash, by: -501, reason: r}", "the least is 0"),
        ("{player: Ada, adjust: cash, to: +5, reason: r}", 'use "by"'),
        ("{player: Ada, adjust: height, to: 5, reason: r}", 'no figure "height"'),
        ("{player: Ada, award: 3, month: May, reason: r}", "May is not in this turn"),
        ("{campaign: Spain, brigades: Gards, reason: r}", 'did you mean "Guards"?'),
    ],
)
def test_a_wrong_decree_is_an_error_at_its_line(game, entry, message):
    game.write("games/g/1/rulings.yaml", f"# answers\n- {entry}")
    output = game.run("orders", "g", status=1)
    assert ("rulings.yaml:2: " in output, message in output) == (True, True)


@pytest.mark.parametrize(
    ("figure", "value", "cell", "shown"),
    [
        ("SL", "12", "sl", "12*"),
        ("strength", "3", "str", "3*"),
        ("wounds", "30", "end", "70@"),
        ("sabre", "1.5", "expertise", "10+1.5s"),
        ("regiment", "Major/DG", "regiment", "Maj/DG*"),
        ("rank", "General", "regiment", "General*"),
        ("disgrace", "3", "regiment", "Pvt/FR@"),
        ("club", "bothwell", "club", "BW*"),
        ("mistress", "Ninon", "mistress", "N*"),
        ("favours", "9, 2", "favours", "2,9"),
    ],
)
def test_any_figure_can_be_set(figure, value, cell, shown):
    table = town(Al={}).play(decrees=[decree("Al", adjust=figure, to=value)])
    assert (table.row("Al")[cell], table.result.problems) == (shown, [])


def test_a_decree_cannot_give_one_lady_to_two_men():
    table = town(Al={"mistress": "Ninon"}, Bo={})
    table.play(decrees=[decree("Bo", adjust="mistress", to="Ninon")])
    assert "Al’s mistress" in table.result.problems[0].message


def test_ladies_and_officers_can_be_set():
    decrees = [decree(lady="Zélie", sl=15, traits="beauty"), decree(officer="km commander", ma=9)]
    table = town(Al={}).play(keyed=True, decrees=decrees)
    assert (table.report.mistresses[-1].sl, table.report.mistresses[-1].traits) == (15, "B")
    assert table.state.officers["KM commander"].ability == 9
