"""A few of the long run's games, and what else needs many turns."""

import re
from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.engines.nile.invariants import play_checked
from tests.engines.nile.long_run import Tally, robots_for
from tests.engines.nile.robots import Erratic
from tests.engines.nile.support import ENGINE, Game, journal
from zine.core.phrases import blanks_in
from zine.core.tables import stock_tables
from zine.engines.nile.rules import FOLDER

STOCK = stock_tables(FOLDER)


def test_whole_games_keep_every_invariant_and_care_pays():
    tally = Tally()
    for seed in range(3):
        tally.play(seed)
    assert tally.turns == [120] * 3
    assert tally.survival("Careful") > 0.65 > 0.55 > tally.survival("Reckless")


def test_erratic_games_keep_every_invariant_and_survive_storing():
    robots, states = robots_for(0, [Erratic] * 16), TypeAdapter(ENGINE.state_type)
    game = Game([robot.seat for robot in robots])
    for _ in range(20):
        play_checked(game, {robot.seat: robot.letter(game.state) for robot in robots})
        stored = states.validate_json(states.dump_json(game.state))
        assert (stored, stored.atlas.down) == (game.state, game.state.atlas.down)
        game.state = stored


def test_the_journal_is_whole_sentences_and_seldom_repeats_itself():
    robots = robots_for(5)
    game, sentences = Game([robot.seat for robot in robots]), Counter()
    for _ in range(3):
        result = game.play(**{robot.seat: robot.letter(game.state) for robot in robots})
        prose = journal(result)
        assert not re.search(r"[{}\[\]|\0]|  | [.,]|\. [a-z]", prose)
        paragraphs = result.public.in_europe + result.public.in_africa
        assert {p.name for p in paragraphs} >= {e.name for e in game.state.explorers}
        sentences.update(re.split(r"(?<=\.) ", prose))
    assert len(sentences) > 0.9 * sentences.total()


def test_every_blank_that_a_gamemaster_may_use_is_filled():
    full = {
        kind: [
            " ".join(f"{{{blank}}}" for blank in sorted(blanks_in(" ".join(wordings)) | {"who"}))
        ]
        for kind, wordings in STOCK["journal"].items()
    }
    robots = robots_for(1, [Erratic] * 8) + robots_for(1)[8::-1]
    for number, robot in enumerate(robots):
        robot.seat = f"R{number}"
    game = Game([robot.seat for robot in robots], tables={"journal": full})
    for _ in range(25):
        assert "  " not in journal(game.play(**{r.seat: r.letter(game.state) for r in robots}))
    assert len(game.state.wordings_used) > 0.75 * len(full)


def test_the_journal_errs_about_one_time_in_six():
    wrong = Counter()
    for seed in range(60):
        start = {"explorers": {"Ada": {"name": "Ida Wren", "at": "350", "guides": "1"}}}
        tables = {"journal": {"upriver": ["{who} went {way}!"]}}
        game = Game(
            secret=str(seed), start=start, tables=tables, house_rules={"turns_per_issue": 1}
        )
        if way := re.search(r"went (\S+)!", journal(game.play(Ada="FOLLOW UP 1"))):
            wrong[way[1] != "east"] += 1
    assert 0.05 < wrong[True] / wrong.total() < 0.3


def leaves(table, path=()):
    for key, value in table.items():
        yield (*path, key)
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))


@pytest.mark.parametrize("seed", range(12))
def test_any_tables_that_are_accepted_can_be_played(seed):
    random, tables = Random(seed), {}
    paths = [path for path in leaves(STOCK) if path[0] not in {"journal", "peoples"}]
    for *parents, key in random.sample(paths, 70):
        trial = inner = deepcopy(tables)
        for parent in parents:
            inner = inner.setdefault(parent, {}) if isinstance(inner, dict) else None
        if isinstance(inner, dict):
            inner[key] = random.choice(["0", "0", "1", "-3", "6", "40", "remove"])
            try:
                ENGINE.options_type.model_validate({"tables": trial})
                tables = trial
            except ValidationError:
                pass
    robots = robots_for(seed, [Erratic] * 6)
    game = Game([robot.seat for robot in robots], tables=tables)
    for robot in robots:
        robot.speciality = random.choice(list(game.options.tables.specialities))
    for _ in range(6):
        game.play(**{robot.seat: robot.letter(game.state) for robot in robots})
    assert game.state.turn == 18
    assert ENGINE.guide(game.options)["spans"]
