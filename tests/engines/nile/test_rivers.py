import pytest

from tests.engines.nile.boards import WAYS, main_stream, whole_board
from tests.engines.nile.invariants import check_board, check_map
from tests.engines.nile.support import Game, fresh_state
from zine.engines.nile.atlas import Land
from zine.engines.nile.board import CELLS, GREAT_RIVERS, NEIGHBOURS, distance
from zine.engines.nile.mapping import erase, map_hex
from zine.engines.nile.options import stock_rules
from zine.turns.dice import Dice

RULES = stock_rules()


def test_the_board():
    check_board()
    assert all(distance(n, other) == 1 for n in CELLS for other in NEIGHBOURS[n].values())
    assert distance(2, 36) == 5


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("seed", range(4))
def test_great_rivers_reach_their_length_however_the_board_is_mapped(way, seed):
    atlas = whole_board(seed, way, check_map)
    assert atlas.lands.keys() == CELLS.keys()
    for river, course in GREAT_RIVERS.items():
        assert len(main_stream(atlas, course[0])) >= RULES.land.rivers[river]


def test_a_river_that_is_being_walled_in_breaks_through_the_wall():
    atlas, dice = fresh_state().atlas, Dice("wall", "1")
    for number in [n for n in CELLS if distance(n, 36) == 3 and n not in atlas.lands]:
        map_hex(atlas, number, RULES, dice, "Ada", 1)
    assert distance(atlas.stem("Nile")[-1], 36) > 2
    assert len(atlas.beds["Nile"]) == 20


def test_the_nile_stays_the_nile_when_its_middle_goes_blank():
    atlas, dice = fresh_state().atlas, Dice("gap", "1")
    for _ in range(8):
        map_hex(atlas, atlas.stem("Nile")[-1], RULES, dice, "Ada", 1)
    stem = atlas.stem("Nile")
    erase(atlas, stem[6:11])
    assert atlas.stem("Nile") == stem
    assert atlas.view(seen={stem[5], stem[11]}).river_names.keys() & stem == set(stem[:6])


def test_a_game_can_lengthen_a_river():
    game = Game(tables={"land": {"rivers": {"nile": "30"}}})
    assert len(game.state.atlas.beds["Nile"]) == 30


def test_the_checks_notice_a_broken_map():
    for spoil in (
        lambda atlas: (atlas.link(305, 306), atlas.link(306, 305)),
        lambda atlas: atlas.link(305, 400),
        lambda atlas: atlas.lands.update({305: Land("desert"), 306: Land("jungle/swamp")}),
        lambda atlas: atlas.lands.update(dict.fromkeys(range(301, 306), Land("lake"))),
        lambda atlas: (atlas.link(305, 306), atlas.lands.update({306: Land("veldt")})),
    ):
        spoil(atlas := fresh_state().atlas)
        with pytest.raises(AssertionError):
            check_map(atlas)
