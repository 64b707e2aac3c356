"""The eleven things that must always hold, checked without the engine's own helpers."""

from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from unittest.mock import patch

from zine.engines.nile import travel
from zine.engines.nile.board import CELLS, KNOWN, NEIGHBOURS
from zine.engines.nile.chart import CENTRES
from zine.engines.nile.issue import Issue
from zine.engines.nile.report import public_report
from zine.engines.nile.sheet import private_sheets
from zine.turns.dice import Dice

HEX_AT = {centre: number for number, centre in CENTRES.items()}


def check_board():
    """1."""
    assert (len(CELLS), len(CELLS) - len(KNOWN)) == (644, 508)
    for number, around in NEIGHBOURS.items():
        assert all(NEIGHBOURS[other][(way + 2) % 6 + 1] == number for way, other in around.items())


def check_map(atlas):
    """2 and 4."""
    lands, down = atlas.lands, atlas.down
    assert sorted(down.items()) == sorted((u, n) for n, ups in atlas.inflows.items() for u in ups)
    drained = {0}
    for upper, lower in down.items():
        assert lower in NEIGHBOURS[upper].values() or (lower == 0 and upper in KNOWN)
        chain = [upper]
        while chain[-1] in down and chain[-1] not in drained:
            assert down[chain[-1]] not in chain, f"a loop through {chain}"
            chain.append(down[chain[-1]])
        end = chain[-1]
        if end in lands and end not in drained:
            assert lands[end].terrain in {"lake", "swamp", "jungle/swamp"}, f"{end} is a dead end"
        drained.update(chain)
    for number, land in lands.items():
        if land.terrain == "desert":
            beside = (lands[n].terrain for n in NEIGHBOURS[number].values() if n in lands)
            assert not any("jungle" in terrain for terrain in beside)
        if land.terrain == "lake":
            body = {number}
            for _ in range(4):
                around = {n for shore in body for n in NEIGHBOURS[shore].values() if n in lands}
                body |= {n for n in around if lands[n].terrain == "lake"}
            assert len(body) <= 4


def features(atlas):
    """What may not change while a hex stays mapped: 3 (a source stays one) and 5."""
    return {
        number: (land, atlas.down.get(number), number in atlas.down and number in atlas.inflows)
        for number, land in atlas.lands.items()
    }


@contextmanager
def steps_watched():
    """8, with the stock weights worked out afresh."""
    enter = travel._enter

    def watched(month, target, cost, *, is_blank):
        own, sick = month.stores, month.explorer.sick
        cargo = own["rations"] + own["gifts"] + own["muskets"] + own["water"]
        people = 1 + own["askaris"] + own["bearers"] + own["guides"]
        mounts = [20] * own["horses"] + [30] * own["camels"]
        if month.mode == "canoe":
            load, room = cargo + 10 * people, 300 * own["canoes"]
            assert room >= 10 * people
            assert not mounts
        elif month.mode == "mounted":
            assert len(mounts) >= people
            load, room = cargo + 40 * own["canoes"], sum(mounts[people:])
        else:
            free = own["bearers"] - sick["bearers"] - 2 * max(0, sick.total() - len(mounts))
            assert free >= 0
            load, room = cargo + 40 * own["canoes"], 10 * free + sum(mounts[sick.total() :])
        assert load <= room or load - 10 * people * (month.mode == "canoe") == own["muskets"] == 1
        assert month.mode == "canoe" or month.atlas.lands[target].terrain != "lake"
        assert target in NEIGHBOURS[month.explorer.hex].values()
        assert month.points >= (1 if not month.moved else 2 if is_blank else 1)
        enter(month, target, cost, is_blank=is_blank)

    with patch.object(travel, "_enter", watched):
        yield


class CheckedIssue(Issue):
    def play_turn(self):
        state, atlas = self.state, self.state.atlas
        mapped, published = features(atlas), set(atlas.published)
        points, claimed, playing = dict(state.points), dict(state.claimed), list(state.explorers)
        stores = {explorer.seat: Counter(explorer.stores) for explorer in playing}
        seen = {explorer.seat: set(explorer.seen) for explorer in playing}
        with steps_watched():
            super().play_turn()

        check_map(atlas)
        now = features(atlas)
        lasting = published.union(*(seen[explorer.seat] for explorer in state.explorers))
        assert all(now[number] == mapped[number] for number in lasting)  # 3, 5
        assert set(now) == atlas.published.union(*(e.seen for e in state.explorers))  # 6
        scored, honours = [], []
        for explorer in playing:
            seat = explorer.seat
            events = [event for event in self.logs[seat].events if event.turn == state.turn]
            for event in events:  # 7
                stores[seat].update(event.changes)
                assert min(stores[seat].values(), default=0) >= 0
            assert stores[seat] == explorer.stores
            assert all(
                0 <= n <= explorer.stores[g] + (g == "explorer") for g, n in explorer.sick.items()
            )
            books = [event.facts for event in events if event.kind == "published"]  # 9
            assert state.points[seat] - points[seat] == sum(book["points"] for book in books) >= 0
            for book in books:
                scored += book["hexes"]
                honours += [*book["rivers"], *(find.what for find in book["finds"] if find.prize)]
        assert sorted(scored) == sorted(atlas.published - published)
        assert sorted(honours) == sorted(state.claimed.keys() - claimed.keys())
        assert all(min(cache.goods.values()) > 0 for cache in state.caches)


def drawn_hexes(chart):
    """Every hex whose land or features a map shows."""
    layers = [*chart.terrain.values(), *chart.marks.values()]
    return {HEX_AT[centre] for layer in layers for centre in layer}


def check_reports(state, public, sheets):
    """10."""
    published = state.atlas.published
    assert drawn_hexes(public.map) == published
    assert {number for number, _ in public.new_hexes} <= published
    for explorer in state.explorers:
        status, known = sheets[explorer.seat].status, published | explorer.seen
        assert {number for number, _ in status.hexes} <= explorer.seen
        assert not status.map or drawn_hexes(status.map) <= known


class OtherJournalDice(Dice):
    def roll(self, actor, purpose, count=1, sides=6):
        return super().roll(actor, purpose + "!" * (actor == "journal"), count, sides)


def without_names(state):
    """The journal's dice choose the names of peoples and finds, and nothing else."""
    state = deepcopy(state)
    state.wordings_used = {}
    for number, land in state.atlas.lands.items():
        if land.people:
            state.atlas.lands[number] = replace(land, people=replace(land.people, name=""))
    for explorer in state.explorers:
        explorer.finds = [(find.hex, find.prize) for find in explorer.finds]
    return state


def play_checked(game, letters):
    """One issue of a game, with every invariant checked. Returns the issue."""
    posts = game.posts(letters)
    issue = CheckedIssue(game.options, game.state, posts, game.dice())
    issue.play([])
    reports = public_report(issue), private_sheets(issue)
    check_reports(issue.state, *reports)

    # 11, turn about: the letters in another order, and other dice for the journal.
    if game.issues % 2:
        again = Issue(game.options, game.state, dict(reversed(posts.items())), game.dice())
        again.play([])
        assert (public_report(again), private_sheets(again)) == reports
        assert again.state == issue.state
    else:
        dice = OtherJournalDice(game.secret, str(game.issues + 1))
        again = Issue(game.options, game.state, posts, dice)
        again.play([])
        assert without_names(again.state) == without_names(issue.state)
    game.state, game.issues = issue.state, game.issues + 1
    return issue
