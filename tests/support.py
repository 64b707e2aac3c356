"""A zine in a scratch folder, driven through its commands."""

import json
from contextlib import chdir
from pathlib import Path

import pdfplumber
import pytest
from click.testing import CliRunner

from zine.cli.main import main

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
POWERS = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"]
GAME = "engine: diplomacy\ntitle: Game 1\nplayers:\n" + "".join(
    f"  {power}: {{name: {power[:3]} Testwick}}\n" for power in POWERS
)

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="no outside test data in ../shared")


def shared_cases(name):
    path = SHARED / "diplomacy" / name
    return json.loads(path.read_bytes()) if path.exists() else []


def page_texts(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text(use_text_flow=True).split()) for page in pdf.pages]


class Zine:
    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *arguments, status=0):
        with chdir(self.root):
            result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def orders(self, issue=1, **by_power):
        for power, text in by_power.items():
            self.write(f"games/g/{issue}/orders/{power}.txt", text)

    def in_force(self):
        return json.loads(self.run("orders", "g", "--json"))

    def state(self, issue, game="g"):
        return json.loads((self.root / f"games/{game}/{issue}/result.yaml").read_bytes())["state"]

    def text(self, name="1/issue.pdf"):
        return " ".join(page_texts(self.root / "build" / name))

    def files(self, under="."):
        """Everything in a folder, but for what is in its build/."""
        folder = self.root / under
        return {
            str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None
            for path in folder.rglob("*")
            if path.relative_to(folder).parts[0] != "build"
        }
