"""The ten cases of the specification, on the stock tables, with the dice that it gives."""

from collections import Counter

from tests.engines.nile.support import Loaded, fresh_state, month_of, next_month
from zine.engines.nile import camp, europe, mapping, rivers, trade
from zine.engines.nile.atlas import Land, People
from zine.engines.nile.board import CELLS, NEIGHBOURS
from zine.engines.nile.combat import fight
from zine.engines.nile.contact import meet_people
from zine.engines.nile.options import stock_rules
from zine.engines.nile.party import armed, burden
from zine.engines.nile.plans import depart
from zine.engines.nile.state import Find
from zine.engines.nile.travel import take_step

RULES = stock_rules()


def land_of(**terrains):
    """A fresh state with these hexes mapped, as in land_of(h305="jungle")."""
    state = fresh_state()
    for key, land in terrains.items():
        state.atlas.lands[int(key[1:])] = Land(land) if isinstance(land, str) else land
    return state


def test_1_grid():
    assert [CELLS[n] for n in (516, 531, 546)] == [(29, 10), (30, 11), (31, 10)]
    assert (NEIGHBOURS[516][3], NEIGHBOURS[531][4]) == (531, 546)
    assert (CELLS[592], NEIGHBOURS[592][3], CELLS[607]) == ((34, 16), 607, (35, 16))


def test_2_outfit():
    month = month_of(Loaded(), at=349, dollars=1000)
    order = {"bearers": 30, "askaris": 15, "guides": 1, "rations": 200, "gifts": 90, "muskets": 1}
    trade.buy(month, order.items())
    assert month.stores == Counter(order, dollars=290)
    assert burden(month.explorer, "foot", RULES.goods)[:2] == (291, 300)


def test_3_lost():
    dice, traits = Loaded(3, 4, otherwise=4), {"directional sense": -1}
    month = month_of(dice, 305, land_of(h305="jungle"), traits=traits, guides=1)
    explorer = month.explorer
    assert not take_step(month, 306)
    assert (explorer.hex, explorer.stores["guides"], explorer.turns_lost) == (305, 0, 1)
    assert take_step(next_month(month), 306)
    assert (explorer.hex, explorer.turns_lost) == (306, 0)
    assert [throw.total for throw in month.log.throws] == [0, 1]


def test_4_mapping():
    atlas, dice = fresh_state().atlas, Loaded(2, 5, 4, 3, 1, 2, 6)
    mapping.map_hex(atlas, 297, RULES, dice, "Ada", 1)
    assert atlas.lands[297] == Land("veldt", cataract=True)
    assert atlas.inflows[297] == [278]
    assert not dice.faces


def test_5_no_loops():
    def mapped(*others):
        atlas = land_of(**{f"h{n}": "veldt" for n in (452, 451, 470, *others)}).atlas
        for upper, lower in (452, 451), (451, 470), (470, 450):
            atlas.link(upper, lower)
        d6 = iter([3, 2]).__next__
        atlas.lands[450] = Land(mapping.roll_terrain(atlas, 450, RULES.land, d6))
        rivers.find_outlet(atlas, 450, RULES.land, d6)
        return atlas.lands[450].terrain, atlas.down.get(450)

    assert mapped() == ("veldt", 469)
    assert mapped(*NEIGHBOURS[450].values()) == ("swamp", None)


def test_6_contact():
    state, dice = land_of(h305=Land("veldt", people=People("Luba", 1, 24))), Loaded(2, 2, 3, 3, 2)
    month = month_of(dice, 305, state, "Ethnologist", askaris=30, muskets=1, gifts=167)
    meet_people(month)
    assert month.log.events[-1].kind == "hide"
    meet_people(month := next_month(month))
    assert month.explorer.relations == {305: "friendly"}
    trade.buy(month, [("askaris", 6), ("rations", 30)])
    assert month.stores == Counter(askaris=36, rations=30, gifts=127, muskets=1)
    assert [throw.total for throw in month.log.throws] == [5, 7, 5]


def test_7_ambush():
    state = land_of(h305=Land("veldt", people=People("Luba", 1, 24)))
    month = month_of(Loaded(3, 5, 4, 2), 305, state, askaris=9, muskets=1)
    fight(month, "the Luba", 24, 1, ambush=True, town=305)
    explorer = month.explorer
    assert (month.stores["askaris"], armed(explorer), month.stores["rations"]) == (5, 6, 10)
    assert (explorer.warriors, explorer.relations) == ({305: 15}, {305: "hostile"})
    assert month.log.events[-1].kind == "victory"


def test_8_hunger():
    stores = {"muskets": 1, "askaris": 6, "bearers": 1, "rations": 3}
    month = month_of(dice := Loaded(2, 5), 305, land_of(h305="mountain"), **stores)
    month.moved = True
    camp.make_camp(month)
    assert month.stores == Counter(muskets=1, askaris=2, bearers=1)
    assert (month.explorer.hunger, month.explorer.sick.total(), dice.faces) == (1, 0, [])


def test_9_thirst():
    month = month_of(Loaded(), 305, land_of(h305="desert"), bearers=33, water=130)
    camp.drink(month)
    assert month.stores == Counter(bearers=33, water=62)
    camp.drink(next_month(month))
    assert month.stores == Counter(bearers=30)


def test_10_death_and_publication():
    state = land_of(h297="veldt", h278="veldt", h279="veldt", h298=Land("mountain", peak=12_400))
    atlas = state.atlas
    atlas.link(278, 297)
    atlas.link(279, 278)
    atlas.beds["Congo"] = [296, 297, 278, 279]
    a = month_of(Loaded(), state=state, seat="A")
    b = month_of(dice := Loaded(4, 2, 3, 3), state=state, seat="B", speciality="Geologist")
    for month, hexes in (a, (297, 278, 279)), (b, (297, 298)):
        for number in hexes:
            month.see(number)
    b.explorer.finds = [Find("a pocket of garnets", 298)]

    depart(a, "sickness")
    assert [n for n in (297, 278, 279, 298) if n in atlas.lands] == [297, 298]
    assert (atlas.down.get(278), atlas.down.get(279)) == (297, None)
    europe.publish(b)
    assert (state.points["B"], b.explorer.fame, b.stores["dollars"]) == (7, 1, 400)
    assert not dice.faces
