"""One issue of Source of the Nile in mid-game, from order text to the reports and their maps."""

import time
from functools import cache

from jinja2 import Environment, FileSystemLoader
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from tests.engines.nile.long_run import robots_for
from tests.engines.nile.robots import Careful
from tests.engines.nile.support import ENGINE, Game
from zine.core.stock import TEMPLATES

ISSUES_BEFORE = 12
STATES = TypeAdapter(ENGINE.state_type)


@cache
def mid_game(explorers):
    robots = robots_for(0, [Careful] * explorers)
    game = Game([robot.seat for robot in robots], house_rules={"published_percent": 0})
    for _ in range(ISSUES_BEFORE):
        game.play(**{robot.seat: robot.letter(game.state) for robot in robots})
    letters = {robot.seat: robot.letter(game.state) for robot in robots}
    return game, STATES.dump_python(game.state, mode="json"), letters


@cache
def map_drawer():
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    return jinja.get_template("games/nile/map.html").module.drawing


def issue_seconds(explorers: int) -> float:
    """With loading and storing the state, and each map as SVG; without the typesetting."""
    (game, stored, letters), draw = mid_game(explorers), map_drawer()
    start = time.perf_counter()
    game.state = STATES.validate_python(stored)
    result = ENGINE.resolve(game.options, game.state, game.posts(letters), [], game.dice())
    STATES.dump_python(result.state, mode="json")
    public, private = to_jsonable_python([result.public, result.private])
    draw(public["map"], public["date"])
    for sheet in private.values():
        if sheet["status"] and sheet["status"]["map"]:
            draw(sheet["status"]["map"])
    return time.perf_counter() - start
