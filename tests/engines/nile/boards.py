"""Whole boards, mapped in the orders that are hardest on a great river."""

from random import Random

from tests.engines.nile.support import fresh_state
from zine.engines.nile.board import INTERIOR, NEIGHBOURS
from zine.engines.nile.mapping import erase, map_hex
from zine.engines.nile.options import stock_rules
from zine.turns.dice import Dice

WAYS = ("walkers", "from the coast", "scattered")


def whole_board(seed, way, each_time=lambda atlas: None):
    """Walkers wander, and one in four dies and takes a journal along."""
    atlas, random, dice = fresh_state().atlas, Random(seed), Dice(str(seed), "1")
    while blank := sorted(INTERIOR - atlas.lands.keys()):
        edge = [n for n in blank if any(m in atlas.lands for m in NEIGHBOURS[n].values())]
        if way == "walkers":
            journal = [random.choice(edge)]
            for _ in range(random.randrange(15)):
                onward = [n for n in NEIGHBOURS[journal[-1]].values() if n not in atlas.lands]
                journal += random.sample([n for n in onward if n not in journal] or [0], 1)
                if not journal[-1]:
                    journal.pop()
                    break
        else:
            choices = edge if way == "from the coast" else blank
            journal = random.sample(choices, min(20, len(choices)))
        for number in journal:
            map_hex(atlas, number, stock_rules(), dice, "walker", 1)
        if way == "walkers" and not random.randrange(4):
            erase(atlas, random.sample(journal, random.randrange(len(journal)) + 1))
        each_time(atlas)
    return atlas


def main_stream(atlas, mouth):
    """As the rules define it: up from the mouth by the first inflow of each hex."""
    stem = [mouth]
    while stem[-1] in atlas.inflows:
        stem.append(atlas.inflows[stem[-1]][0])
    return stem
