"""Robots play whole games with every invariant checked; see docs/nile-design.md.

python -m tests.engines.nile.long_run [GAMES [BOARDS]]
"""

import sys
from collections import Counter, defaultdict
from statistics import mean, median

from tests.engines.nile.boards import WAYS, main_stream, whole_board
from tests.engines.nile.invariants import check_board, check_map, play_checked
from tests.engines.nile.robots import SPECIALITIES, Careful, Erratic, Reckless
from tests.engines.nile.support import Game
from zine.engines.nile.board import GREAT_RIVERS, INTERIOR
from zine.engines.nile.options import stock_rules

TABLE = [Careful] * 6 + [Reckless] * 2 + [Erratic]


def robots_for(seed, styles=TABLE):
    """The specialities move round the table from game to game."""
    return [
        style(f"R{seat}", SPECIALITIES[(seat + seed) % len(SPECIALITIES)], seed)
        for seat, style in enumerate(styles)
    ]


class Tally:
    def __init__(self):
        self.journeys = defaultdict(Counter)  # by style: how each ended
        self.scores = defaultdict(list)  # by style, and by a careful robot's speciality
        self.wins, self.events = Counter(), Counter()
        self.turns, self.published, self.caches, self.rivers = [], [], [], []

    def play(self, seed, play_issue=play_checked, **options):
        robots = robots_for(seed)
        game = Game([robot.seat for robot in robots], f"game {seed}", **options)
        while not game.state.finished:
            issue = play_issue(game, {robot.seat: robot.letter(game.state) for robot in robots})
            for robot in robots:
                for event in issue.logs[robot.seat].events if robot.seat in issue.logs else ():
                    self.events[event.kind] += 1
                    if event.kind in {"homeward", "died"}:
                        self.journeys[type(robot).__name__][event.facts.get("cause", "home")] += 1
        state = game.state
        for robot in robots:
            self.scores[type(robot).__name__].append(state.points[robot.seat])
            if isinstance(robot, Careful):
                self.scores[robot.speciality].append(state.points[robot.seat])
                self.wins[robot.speciality] += state.points[robot.seat] == max(
                    state.points.values()
                )
        self.turns.append(state.turn)
        self.published.append(100 * len(state.atlas.published & INTERIOR) / len(INTERIOR))
        self.caches.append(len(state.caches))
        self.rivers.append(state.claimed.keys() & GREAT_RIVERS.keys())

    def survival(self, style):
        return self.journeys[style]["home"] / self.journeys[style].total()

    def show(self):
        print(f"{len(self.turns)} games of {min(self.turns)} to {max(self.turns)} turns", end="; ")
        print(f"{mean(self.published):.0f}% published, {mean(self.caches):.0f} caches left")
        nile = sum("Nile" in rivers for rivers in self.rivers)
        print(f"{mean(map(len, self.rivers)):.1f} great rivers traced; the Nile in {nile} games")
        for style, ends in sorted(self.journeys.items()):
            print(
                f"{style}: {self.survival(style):.0%} of {ends.total()} journeys got home", end=""
            )
            print(f", mean V {mean(self.scores[style]):.0f}; {dict(ends.most_common())}")
        for name in SPECIALITIES:
            scores = self.scores[name]
            print(f"  {name}: mean V {mean(scores):.0f}, won {self.wins[name] / len(scores):.0%}")


def show_rivers(boards):
    least, lengths, terrain = stock_rules().land.rivers, defaultdict(list), Counter()
    for seed in range(boards):
        atlas = whole_board(seed, WAYS[seed % len(WAYS)])
        check_map(atlas)
        terrain.update(atlas.lands[number].terrain for number in INTERIOR)
        terrain["with a river"] += sum(bool(atlas.links_at(number)) for number in INTERIOR)
        for river, course in GREAT_RIVERS.items():
            lengths[river].append(len(main_stream(atlas, course[0])))
    for river, found in lengths.items():
        reached = sum(length >= least[river] for length in found)
        print(f"{river}: at least {least[river]} in {reached} of {boards} boards", end="; ")
        print(f"median {median(found):.0f}, longest {max(found)}")
    print(", ".join(f"{k} {n / boards / len(INTERIOR):.0%}" for k, n in terrain.most_common()))


def main(games=200, boards=300):
    check_board()
    show_rivers(boards)
    tally = Tally()
    for seed in range(games):
        tally.play(seed)
        print(f"{seed + 1} of {games}", end="\r", file=sys.stderr)
    tally.show()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
