"""A season of En Garde!, as robots have left it after two years."""

import random
import time

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from tests.engines.engarde.robots import letters_for, robot_game
from tests.engines.engarde.table import ENGINE, letter
from zine.core.tables import stock_tables
from zine.engines.engarde.setup.options import Options
from zine.engines.engarde.state import State
from zine.turns.dice import Dice


def season_timer(characters):
    """Each call of the result reads the tables and the stored state, then plays and stores."""
    *_, (table, _) = robot_game("bench", characters, 8)
    states, seats = TypeAdapter(State), table.options.seats
    stored, letters = states.dump_json(table.state), letters_for(table, random.Random(0))

    def seconds():
        stock_tables.cache_clear()
        start = time.perf_counter()
        options, state = Options.model_validate({"seats": seats}), states.validate_json(stored)
        orders = {
            seat: ENGINE.read(options, state, seat, [letter(text)], []).orders
            for seat, text in letters.items()
        }
        result = ENGINE.resolve(options, state, orders, [], Dice("bench", "9"))
        states.dump_json(result.state)
        to_jsonable_python([result.public, result.private])
        return time.perf_counter() - start

    return seconds
