"""Robots play whole games, with the invariants checked each turn. See docs/engarde-rules.md.

python -m tests.engines.engarde.long_run [SECRETS]
"""

import statistics
import sys
from collections import Counter, defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from pydantic import TypeAdapter

from tests.engines.engarde.robots import robot_game
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import State
from zine.engines.engarde.writing import gossip
from zine.engines.engarde.writing.newsdesk import KINDS

STATES = TypeAdapter(State)
TRANSFERS = ("Gift to", "Gift from", "Loan to", "Loan from")


def check(table, before):
    state, tables = table.state, table.options.tables
    men = list(state.characters.values())
    assert not table.result.problems
    assert STATES.validate_json(STATES.dump_json(state)) == state
    assert state.characters.keys() == set(table.options.seats)
    for man in men:
        opening = 0 if man.seat in before.births else before.characters[man.seat].cash
        assert opening + sum(line.cash for line in table.lines(man.seat)) == man.cash
        assert man.cash >= 0 and man.sl >= 1 and 0 < man.end <= man.endurance
        assert bool(man.regiment) == bool(man.rank and not tables.ranks[man.rank].general)
        assert not (man.disgraced and (man.club or man.post))
    lines = [line for man in men for line in table.lines(man.seat)]
    between_men = [
        line.cash
        for line in lines
        if line.text.startswith(TRANSFERS)
        or line.text.endswith(" repays")
        or (line.text.startswith("Repays") and tables.setting.moneylender not in line.text)
    ]
    assert sum(between_men) == 0
    for held in (
        [man.name for man in men],
        [man.mistress for man in men if man.mistress],
        [(man.post.name, man.post.unit) for man in men if man.post],
        [man.constituency.name for man in men if man.constituency],
    ):
        assert len(held) == len(set(held)), held
    for (rank, _), count in Counter((m.rank, m.regiment) for m in men if m.rank).items():
        assert count <= (tables.ranks[rank].posts or count)
    assert all({debt.debtor, debt.creditor} <= {"", *state.characters} for debt in state.debts)
    assert not {"{", "}", "[", "|"} & set(table.gossip() + "".join(table.report.gossip.headlines))


@contextmanager
def counting_news():
    """Counts each kind of event, and each kind of story that the newsdesk makes of them."""
    events, tell, fit = Counter(), World.tell, gossip._fit_to_print

    def counted_tell(world, kind, /, *arguments, **facts):
        events[kind] += 1
        tell(world, kind, *arguments, **facts)

    def counted_fit(stories):
        events.update(dict.fromkeys((news.kind for news in stories), 0))
        return fit(stories)

    with (
        patch.object(World, "tell", counted_tell),
        patch.object(gossip, "_fit_to_print", counted_fit),
    ):
        yield events


def run(setting, secrets, players=20, years=10):
    """Returns the events, and by a man's age in years his level and cash."""
    by_age = defaultdict(list)
    with counting_news() as events:
        for secret in range(secrets):
            ages = Counter()
            for table, before in robot_game(f"{setting} {secret}", players, 4 * years, setting):
                check(table, before)
                for seat, man in table.state.characters.items():
                    same = before.characters[seat].full_name == man.full_name
                    ages[seat] = ages[seat] + 1 if same else 0
                    if ages[seat] % 4 == 0:
                        by_age[ages[seat] // 4].append((man.sl, man.cash))
    return events, by_age


def main(secrets):
    fired = set()
    for setting in ("paris", "london"):
        events, by_age = run(setting, secrets)
        fired |= events.keys()
        print(f"{setting.title()}: {secrets} games of 20 characters for 10 years")
        for age in (0, 1, 2, 5, 10):
            levels, cash = zip(*by_age[age], strict=True)
            low, *_, high = statistics.quantiles(levels, n=10)
            print(
                f"  after {age:2} years: SL {statistics.median(levels):g} "
                f"(middle 80%: {low:g}-{high:g}), cash {statistics.median(cash):g}, "
                f"{len(levels)} men"
            )
        for label, kinds in {
            "die at the front": ("fell", "fell_bravely"),
            "die in a duel": ("killed", "both_killed", "both_killed"),
            "are executed": ("sentenced_death",),
            "default on a debt": ("defaulted",),
            "months without support": ("penniless",),
            "duels": ("killed", "both_killed", "won_duel", "outclassed", "drew"),
            "titles": ("ennobled",),
            "government posts": ("took_office",),
        }.items():
            print(
                f"  per 100 man-years, {label}: {sum(events[k] for k in kinds) / secrets / 2:.1f}"
            )
    print("Kinds of news that never came:", ", ".join(sorted(KINDS.keys() - fired)) or "none")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
