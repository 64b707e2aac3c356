import json
import os
import shutil

import pytest

from tests.support import GAME, ROOT, SHARED, Zine, needs_shared
from zine.engines.diplomacy.board import standard_board

RETREAT = """start:
  season: Fall
  year: 1902
  units: {France: A Mun, Germany: F Kie}
  centres: {France: Par, Germany: [Mun, Kie]}
  dislodged: {Germany: A Mun}
  attackers: {Mun: Bur}
"""


@needs_shared
@pytest.mark.parametrize(
    "path", sorted(SHARED.glob("diplomacy/games/*.json")), ids=lambda p: p.stem
)
def test_a_real_game_replays_through_publishing(zine, path):
    for issue, phase in enumerate(json.loads(path.read_bytes()), 1):
        zine.orders(issue, **{power: "\n".join(lines) for power, lines in phase["orders"].items()})
        name, expect = phase["name"], phase["expect"]
        season = {"S": "Spring", "F": "Fall", "W": "Winter"}[name[0]]
        assert f"{season} {name[1:5]}{' retreats' * (name[5] == 'R')}:" in zine.run("publish")
        state = zine.state(issue)
        assert (state["units"], state["centres"]) == (expect["units"], expect["centres"]), name
        retreating = [unit for units in state["dislodged"].values() for unit in units]
        assert sorted(retreating) == sorted(u for u, to in expect.get("retreats", {}).items() if to)


def test_publishing_freezes_the_issue_and_opens_the_next(sample):
    sample.run("publish")
    frozen = sample.files("issues/72")
    assert frozen["published/issue.pdf"] == sample.files("build/72")["issue.pdf"]
    assert frozen["published/pictures/landing.svg"] == frozen["landing.svg"]
    assert b"ada@" not in frozen["published/issue.json"]
    assert "'game-8': 2027-01-30" in (sample.root / "issues/73/issue.yaml").read_text()
    sample.write("games/game-7/73/orders/england.txt", "Build F Lon")
    assert "Game 7, Winter 1903: no orders from Turkey" in sample.run("build")
    assert "Build F Lon built" in sample.text("73/issue.pdf")
    assert sample.files("issues/72") == frozen


@pytest.mark.parametrize(("deadline", "status"), [("2999-01-01", 1), ("2001-01-01", 0)])
def test_missing_orders_wait_for_the_deadline(zine, deadline, status):
    zine.write("issues/1/issue.yaml", f"deadlines: {deadline}")
    zine.orders(france="A Par-Bur")
    assert "no orders from Austria" in zine.run("publish", status=status)
    assert (zine.root / "issues/1/published").exists() == (not status)


def test_a_turn_that_nobody_ordered_is_held_over_until_a_miss_is_recorded(zine):
    zine.write("games/g/game.yaml", GAME + RETREAT)
    zine.run("publish")
    assert "held over" in zine.run("publish")
    assert zine.state(2)["dislodged"] == {"GERMANY": ["A MUN"]}
    zine.orders(3, germany="NMR")
    zine.run("publish")
    assert zine.state(3)["centres"] == {"FRANCE": ["MUN", "PAR"], "GERMANY": ["KIE"]}
    assert "(NMR)" in zine.text("3/issue.pdf")


def test_next_seasons_moves_sent_with_a_retreat_stay_secret(zine):
    zine.write("games/g/game.yaml", GAME + RETREAT)
    zine.orders(germany="A Mun R Sil\nF Kie-Hol\nA Sil-War")
    assert zine.run("build").count(": query:") == 2
    assert not any(move in zine.text() for move in ("Kie-Hol", "Sil-War"))
    zine.write(
        "games/g/1/rulings.yaml",
        "- {player: Germany, ignore: F Kie-Hol}\n- {player: Germany, void: A Sil-War}",
    )
    zine.run("publish")
    public = zine.text() + (zine.root / "issues/1/published/issue.json").read_text()
    assert not any(move in public for move in ("Kie-Hol", "Sil-War"))


def test_a_later_file_for_another_phase_replaces_nothing(zine):
    zine.write("games/g/game.yaml", GAME + RETREAT)
    zine.orders(**{"germany": "A Mun-Sil", "germany 2": "A Mun H\nRemove F Kie"})
    found = zine.in_force()
    assert (found["orders"], len(found["queries"])) == ({"GERMANY": ["A MUN R SIL"]}, 2)


def test_a_solo_ends_the_game(zine):
    centres = [centre for centre in standard_board().centres if centre != "MUN"][:17]
    start = {"season": "Fall", "year": 1910, "units": {"France": "A Bur"}}
    zine.write("games/g/game.yaml", f"{GAME}start: {start | {'centres': {'France': centres}}}")
    zine.orders(france="A Bur-Mun")
    zine.run("publish")
    assert "France wins with 18 centres" in zine.text()
    assert "Game 1" not in zine.run("build")


def test_history_cannot_be_lost_or_changed_unnoticed(zine):
    zine.orders(france="A Par-Bur")
    zine.run("publish")
    zine.orders(1, italy="A Ven H")
    assert "came or changed after issue 1" in zine.in_force()["queries"][0]
    (zine.root / "games/g").rename(zine.root / "games/h")
    assert "give its folder the name it had" in zine.run("orders", "h", status=1)
    (zine.root / "games/h").rename(zine.root / "games/g")
    (zine.root / "games/g/1/result.yaml").unlink()
    assert "games/g/1/result.yaml:1: is missing" in zine.run("orders", "g", status=1)


def test_a_failure_at_any_write_leaves_the_issue_open(zine, monkeypatch):
    zine.orders(france="A Par-Bur")
    sync, failures = os.fsync, 0

    def failing(descriptor):
        nonlocal allowed
        if (allowed := allowed - 1) < 0:
            raise OSError(28, "No space left on device")
        sync(descriptor)

    monkeypatch.setattr(os, "fsync", failing)
    for failures in range(5):  # the result, three published files and the next issue.yaml
        allowed = failures
        assert "No space left" in zine.run("publish", status=1)
        assert zine.in_force()["turn"] == "Spring 1901"
    allowed = 5
    zine.run("publish")
    assert zine.in_force()["turn"] == "Fall 1901"


def test_games_with_dice_stored_in_format_1_play_on(tmp_path):
    zine = Zine(shutil.copytree(ROOT / "tests/pipeline/format-1-dice", tmp_path / "z"))
    before = {game: zine.state(72, game) for game in ("paris", "london", "nile")}
    for game, seat in {"paris": "ada", "london": "gustav", "nile": "clementine"}.items():
        zine.write(f"games/{game}/73/orders/{seat}.txt", "NMR")
    zine.run("publish")
    for game in ("paris", "london"):
        assert zine.state(73, game)["month"] == before[game]["month"] + 3
        assert zine.state(73, game)["ladies"] == before[game]["ladies"]
    assert zine.state(73, "nile") != before["nile"]
    assert "Summer 1854" in zine.text("73/issue.pdf")


def test_a_zine_stored_in_format_1_plays_on(tmp_path):
    zine = Zine(shutil.copytree(ROOT / "tests/pipeline/format-1", tmp_path / "z"))
    zine.orders(2, germany="A Mun R Ruh")
    zine.run("publish")
    assert zine.state(2)["units"] == {"FRANCE": ["A MUN", "A TYR"], "GERMANY": ["A RUH"]}
