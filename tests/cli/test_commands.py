import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, Zine, page_texts
from zine.press import libraries

POSITION = "units:\n  France: [A Par]\norders:\n  france: |\n    A Par-Bur\n    A Mar-Spa\n"


def test_judge_needs_no_zine_and_answers_a_list_with_a_list(tmp_path):
    folder = Zine(tmp_path)
    folder.write("one.yaml", POSITION)
    one = json.loads(folder.run("judge", "one.yaml", "--json"))
    assert (one["units"], one["orders"]) == ({"FRANCE": ["A BUR"]}, {"FRANCE": ["A PAR - BUR"]})
    assert one["problems"] == {
        "FRANCE": [{"text": "A Mar-Spa", "kind": "illegal", "message": "no such unit"}]
    }
    assert "ILLEGAL: no such unit" in folder.run("judge", "one.yaml")
    folder.write("two.json", json.dumps([{"id": 1, "units": {"FRANCE": ["A PAR"]}}] * 2))
    assert len(json.loads(folder.run("judge", "two.json", "--json"))) == 2


def test_judge_locates_a_bad_position(tmp_path):
    folder = Zine(tmp_path)
    folder.write("f.json", '[\n{"units": {"FRANCE": ["F PAR"]}},\n{"order": {}}\n]')
    lines = folder.run("judge", "f.json", status=1).splitlines()
    assert [line[:9] for line in lines] == ["f.json:2:", "f.json:3:"]
    folder.write("f.json", '{"units": {"FRANCE": ["A PAR"], "FRANCE": ["A MAR"]}}')
    assert "already set" in folder.run("judge", "f.json", status=1)


def test_exit_statuses(tmp_path, blank):
    assert "zine new" in Zine(tmp_path).run("build", status=1)
    assert "not empty" in blank.run("new", ".", status=1)
    assert "no game" in blank.run("orders", "g", status=1)
    assert "No such command" in blank.run("biuld", status=2)


def test_a_new_zine_builds_with_every_commented_setting_switched_on(blank):
    blank.run("game", "game-1")
    for name in ("zine.yaml", "issues/1/issue.yaml", "games/game-1/game.yaml"):
        lines = (blank.root / name).read_text().splitlines()
        settings = [
            x[2:] if x[:2] == "# " and (x[2].islower() or x[2] == " ") else x for x in lines
        ]
        blank.write(name, "\n".join(settings))
    blank.run("build")
    assert "Game 1: Fall 1903" in blank.text()


def test_a_turn_resolves_without_the_typesetter(zine):
    code = (
        "import sys; from zine.cli.main import main; main(['orders', 'g'], standalone_mode=False);"
    )
    code += "print('loaded:', {'weasyprint', 'jinja2', 'pikepdf'} & set(sys.modules))"
    assert b"loaded: set()" in subprocess.check_output([sys.executable, "-c", code], cwd=zine.root)


def test_without_pango_a_build_prints_the_line_that_installs_it(blank):
    code = "import cffi; from zine.cli.main import main\n"
    code += "def missing(*arguments): raise OSError('no such library')\n"
    code += "cffi.FFI.dlopen = missing; main(['build'])"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=blank.root, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert line.endswith(libraries.missing_libraries_advice())


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for apt-get")
def test_setup_runs_the_package_manager_only_when_needed(blank, monkeypatch):
    log = blank.root / "log"
    blank.write("bin/apt-get", f'#!/bin/sh\necho "$@" >> "{log}"').chmod(0o755)
    monkeypatch.setenv("PATH", str(blank.root / "bin"))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(libraries, "find_library", lambda name: log.exists())
    blank.run("setup")
    blank.run("setup")
    assert log.read_text().count("install -y libpango-1.0-0") == 1


@pytest.mark.skipif(not os.environ.get("CI"), reason="installs packages; set CI=1 to run it")
def test_the_wheel_makes_a_zine_that_builds_anywhere(tmp_path):
    def run(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, check=True)

    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
    [wheel] = tmp_path.glob("zine-*.whl")
    run(sys.executable, "-m", "venv", "my env")
    run("my env/bin/python", "-m", "pip", "install", "--quiet", wheel)
    run("my env/bin/zine", "new", "z", "--sample")
    run(shutil.which("make"), cwd=tmp_path / "z")
    assert "Game 7: Fall 1903" in page_texts(tmp_path / "z/build/72/issue.pdf")[1]
    assert "x80" in page_texts(tmp_path / "z/build/72/labels.pdf")[0]
