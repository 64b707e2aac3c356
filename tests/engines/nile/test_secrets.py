import re
from copy import deepcopy
from dataclasses import replace

import pytest
from pydantic_core import to_json

from tests.engines.nile.long_run import robots_for
from tests.engines.nile.support import Game, Loaded, decree, journal
from zine.engines.nile.atlas import Land, People
from zine.engines.nile.board import NEIGHBOURS, PORTS


def explored(seed, issues, **house_rules):
    robots = robots_for(seed)
    game = Game([robot.seat for robot in robots], f"secret {seed}", house_rules=house_rules)
    return game, [
        game.play(**{r.seat: r.letter(game.state) for r in robots}) for _ in range(issues)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_changing_an_unpublished_hex_changes_only_the_sheets_of_those_who_saw_it(seed):
    game, _ = explored(seed, 3)
    state, resting = game.state, dict.fromkeys(game.state.points, "NO CONDITIONS\nPLAN REST 9")
    resting = {seat: text for seat, text in resting.items() if state.explorer(seat)}
    before = game.play(**resting)
    game.issues -= 1
    hidden = sorted(before.state.atlas.lands.keys() - before.state.atlas.published)
    assert len(hidden) > 5
    for number in hidden[:8]:
        game.state = changed = deepcopy(state)
        atlas = changed.atlas
        atlas.lands[number] = Land("swamp", waterfall=999, people=People("Marker", 3, 77))
        for other in NEIGHBOURS[number].values():  # and a new river, into published land if it can
            if number not in atlas.down and other in atlas.published and other in atlas.down:
                atlas.link(number, other)
        after = game.play(**resting)
        game.issues -= 1
        assert after.public.map == before.public.map
        assert after.public.new_hexes == before.public.new_hexes
        for explorer in state.explorers:
            is_same = after.private[explorer.seat] == before.private[explorer.seat]
            is_alive = after.state.explorer(explorer.seat)
            assert is_same or number in explorer.seen
            assert not (is_same and is_alive and number in explorer.seen)


def test_a_river_found_to_join_a_published_one_is_not_on_the_public_map():
    def public_map():
        seen = {"name": "Ida Wren", "at": "Kilwa", "seen": "330"}
        hexes = {"348": {"terrain": "veldt", "fed_by": "347"}, "330": {"terrain": "veldt"}}
        game = Game(start={"explorers": {"Ada": seen}, "hexes": hexes})
        return game, game.play().public.map

    game, before = public_map()
    result = game.play(decree(remap="330", flows_to="348"))
    assert result.public.map == before
    assert "rises, flowing SE" in result.private["Ada"].status.hexes[0][1]
    assert result.public.rulings == ["The gamemaster corrected a hex."]


def test_plans_and_rejected_orders_stay_off_the_public_page():
    result = Game().play(
        Ada="NEW EXPLORER Ida Wren\nTRAITS health +2\nPLAN APPEAL 9; GOTO Benguela"
    )
    public = to_json(replace(result.public, map=None)).decode()
    assert not any(word in public for word in ("Benguela", "APPEAL", "add up"))
    assert "add up" in result.private["Ada"].set_aside[0][1]


def test_secret_positions_keep_places_and_quantities_off_the_public_page():
    game, results = explored(1, 14, secret_positions=True)
    assert game.state.caches
    peoples = "|".join(game.options.tables.peoples)
    for result in results:
        report = result.public
        assert not report.caches
        assert all(row.whereabouts in {"In Europe", "In Africa"} for row in report.expeditions)
        assert not any(row.stores or row.location for row in report.expeditions)
        prose = re.sub(r"R\d|-\d+|[\d,]+ (new hex|point|miles)", "", journal(result))
        assert not re.search(
            rf"\d|{'|'.join(PORTS.values())}|\b({peoples})\b|\b(east|west)\b", prose
        )
    assert re.search(r"hex \d", "".join(map(journal, explored(1, 3)[1])))


def test_where_caches_are_secret_the_owner_learns_of_a_theft_only_on_the_spot():
    explorers = {"Ada": {"name": "Ida Wren", "at": "5"}, "Ben": {"name": "Tom Teal", "at": "2"}}
    start = {"explorers": explorers, "caches": {"1": {"owner": "Wren", "hex": "2", "gifts": "5"}}}
    rules = {"secret_positions": "yes", "turns_per_issue": "1"}
    game = Game(["Ada", "Ben"], start=start, house_rules=rules)
    result = game.play(Ben="FETCH", dice=Loaded(otherwise=6))
    assert not game.state.caches
    assert [cache.contents for cache in result.private["Ada"].status.caches] == ["5 gifts"]
    assert not game.play(Ada="HOME", dice=Loaded(otherwise=5)).private["Ada"].status.caches
