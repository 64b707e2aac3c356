"""What every engine must keep to."""

import copy
import hashlib
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from zine.core.problems import Line, Where
from zine.turns.dice import Dice
from zine.turns.protocol import Letter
from zine.turns.registry import engine_names, load_engine

# A seat and its letter for each engine. MARKER is private.
LETTERS = {
    "diplomacy": ("France", ["A Par-Bur (MARKER)", "MARKER, between ourselves", "A Mar-MARKER"]),
    "engarde": ("Ada", ["week 1: practice rapier", "MARKER, between ourselves", "court MARKER"]),
    "nile": ("Ada", ["PLAN APPEAL", "MARKER, between ourselves"]),
    "pig": ("Red", ["roll MARKER"]),
}


def test_every_engine_is_under_contract(plugin):
    assert engine_names() == sorted(LETTERS)


@pytest.mark.parametrize("name", LETTERS)
def test_contract(plugin, name):
    engine, (seat, texts) = load_engine(name), LETTERS[name]
    given = {"seats": [seat]} if "seats" in engine.options_type.model_fields else {}
    options, states = engine.options_type.model_validate(given), TypeAdapter(engine.state_type)
    state = engine.start(options, list(engine.seats(options)) or [seat], Dice("s", "start"))
    untouched = copy.deepcopy(state)
    letters = [Letter([Line(text, Where(Path("f"))) for text in texts])]
    orders = {seat: engine.read(options, state, seat, letters, []).orders}
    first, second = (engine.resolve(options, state, orders, [], Dice("s", "1")) for _ in "12")

    assert first == second
    assert state == untouched != first.state
    assert states.validate_json(states.dump_json(first.state)) == first.state
    assert b"MARKER" not in to_json(first.public)


def test_a_plug_in_with_dice_keeps_its_secrets_to_the_end(plugin, blank):
    blank.run("game", "g", "--engine", "pig")
    secret = (blank.root / "games/g/secret").read_text().strip()
    blank.orders(red="roll Crimson", blue="roll Azure")
    blank.run("publish")
    issue, red = blank.text(), blank.text("1/private/g/red.pdf")
    assert "Red rolled" in issue
    assert hashlib.sha256(secret.encode()).hexdigest() in issue
    assert not any(word in issue for word in (secret, "Crimson", "Azure"))
    assert "Crimson" in red
    assert not any(word in red for word in (secret, "Azure"))

    blank.write("games/g/secret", "another")
    assert "games/g/secret:1: is not the secret" in blank.run("build", status=1)
    blank.write("games/g/secret", secret)
    blank.run("publish")
    assert secret in blank.text("2/issue.pdf")
    blank.run("build")
    assert "Pig" not in blank.text("3/issue.pdf")
