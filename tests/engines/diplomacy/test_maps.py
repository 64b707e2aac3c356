import json
from itertools import batched
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from shapely import LineString, MultiPoint, Point, box

from tests.engines.diplomacy.random_play import BOARD, crowded, random_orders, seeds
from tests.support import SHARED, Zine, needs_shared, page_texts, shared_cases
from zine.engines.diplomacy.arrows import place_of
from zine.engines.diplomacy.drawing import drawing_of
from zine.engines.diplomacy.judge import draw, play
from zine.engines.diplomacy.maps import map_of
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.orders import Verb

DRAWING = drawing_of(BOARD)
FRAME = box(0, 0, DRAWING.width, DRAWING.height)
ATTACK = {
    "units": {"France": "A Par, A Mar", "Germany": "A Bur"},
    "orders": {"France": "A Par-Bur S by A Mar"},
}


def points(data):
    numbers = list(map(float, data.strip("Mz").split()))
    return list(map(Point, batched(numbers, 2, strict=True)))


def spot(at):
    return Point(at.real, at.imag)


def nearest(point, spots=DRAWING.stands):
    return min(spots, key=lambda place: point.distance(spot(spots[place])))


def signs(chart):
    return sorted((arrow.sign, bool(arrow.cross)) for arrow in chart.arrows)


def fates(chart):
    spots = DRAWING.stands | {f"by {place}": at for place, at in DRAWING.asides.items()}
    return {nearest(*points(p.at), spots): (p.power[0] + p.kind, p.fate) for p in chart.pieces}


@settings(max_examples=80)
@given(seeds)
def test_the_map_tells_what_the_results_tell(rng):
    before = crowded(rng)
    for _ in range(3):
        _, outcome = play(before, random_orders(before, rng))
        chart, after = map_of(before, outcome), outcome.position
        assert {at: what for at, (what, fate) in fates(chart).items() if fate in {"", "built"}} == {
            place_of(unit): unit.power[0] + unit.kind for unit in after.units.values()
        }
        assert {c.province: c.power.upper() for c in chart.centres if c.power} == after.centres

        results = sorted(outcome.results, key=lambda r: (bool(r.order.other), r.order.unit))
        drawn = [r for r in results if r.order.to or r.order.other]
        lines = {}
        for (order, succeeded, _, attack), arrow in zip(drawn, chart.arrows, strict=True):
            line = lines[order.unit.at] = LineString(points(arrow.line))
            spots = DRAWING.asides if attack or order.verb is Verb.RETREAT else DRAWING.stands
            assert points(arrow.line)[0].distance(spot(spots[place_of(order.unit)])) < 28
            assert arrow.power.upper() == order.unit.power
            assert FRAME.contains(line)
            assert succeeded == (arrow.sign != "bounce" and not arrow.cross)
            if not order.other:
                tip = min(points(arrow.head), key=spot(DRAWING.stands[order.to]).distance)
                reached = nearest(points(arrow.head)[0] if arrow.sign == "move" else tip)
                assert reached[:3] == order.to, STANDARD.order(order)
            elif succeeded and order.to:
                assert points(arrow.joint)[0].distance(lines[order.other.at]) < 1.5
        if after.winner:
            break
        before = after


@needs_shared
def test_no_line_runs_under_a_unit_in_the_datc_or_a_real_game():
    real = [
        {"id": (path.stem, phase["name"]), "units": phase["units"], "orders": phase["orders"]}
        for path in SHARED.glob("diplomacy/games/*.json")
        for phase in json.loads(path.read_bytes())
        if phase["name"].endswith("M")
    ]
    assert real
    for case in shared_cases("datc.json") + real:
        chart = draw(case)
        pieces = MultiPoint([points(piece.at)[0] for piece in chart.pieces])
        for arrow in chart.arrows:
            assert LineString(points(arrow.line)).distance(pieces) > 14, case["id"]


def test_a_dislodged_unit_stands_aside_and_its_cut_support_is_crossed():
    units = ATTACK["units"] | {"Germany": "A Bur, A Mun"}
    chart = draw({"units": units, "orders": ATTACK["orders"] | {"Germany": "A Bur S A Mun"}})
    assert signs(chart) == [("move", False), ("support", False), ("support", True)]
    assert (fates(chart)["BUR"], fates(chart)["by BUR"]) == (("FA", ""), ("GA", "dislodged"))


def test_an_army_sails_past_the_fleets_that_carried_it():
    chart = draw(
        {
            "units": {"England": "A Lon, F NTH, F ENG", "France": "F Bre, F MID"},
            "orders": {
                "England": ["A Lon-Bel", "F NTH C A Lon-Bel", "F ENG C A Lon-Bel"],
                "France": "F Bre-ENG S by F MID",
            },
        }
    )
    army, channel, north_sea = (arrow for arrow in chart.arrows if arrow.power == "England")
    assert 20 < LineString(points(army.line)).distance(spot(DRAWING.stands["NTH"])) < 52
    assert (bool(channel.cross), bool(north_sea.cross)) == (True, False)


def test_an_army_with_no_convoy_is_not_shown_as_bounced():
    chart = draw({"units": {"England": "A Lon, F NTH"}, "orders": {"England": "A Lon-Bel"}})
    assert signs(chart) == [("move", True)]


def test_retreats_that_meet_are_both_disbanded():
    chart = draw(
        {
            "units": {"Italy": "A Gas, A Bur"},
            "dislodged": {"France": "A Gas", "Germany": "A Bur"},
            "orders": {"France": "A Gas R Par", "Germany": "A Bur R Par"},
        }
    )
    assert signs(chart) == [("bounce", False)] * 2
    assert fates(chart)["by GAS"][1] == fates(chart)["by BUR"][1] == "disbanded"


def test_builds_and_removals():
    chart = draw(
        {
            "season": "winter",
            "units": {"Italy": "A Pie"},
            "centres": {"Russia": "StP"},
            "orders": {"Russia": "Build F StP/nc"},
        }
    )
    assert fates(chart) == {"STP/NC": ("RF", "built"), "PIE": ("IA", "disbanded")}


def test_orders_that_were_not_played_leave_no_trace():
    noise = {"Germany": ["A Bur-Mos", "Build A Mun", "I shall attack Paris next"]}
    assert draw(ATTACK | {"orders": ATTACK["orders"] | noise}) == draw(ATTACK)


def test_a_report_prints_its_map_and_stores_no_outlines(zine):
    zine.orders(france="A Par-Bur", germany="A Mun-Bur")
    zine.run("build")
    text = zine.text()
    assert [w for w in ("after Spring 1901", "Coastline", "NRG") if w not in text] == []
    zine.run("publish")
    assert (zine.root / "games/g/1/result.yaml").stat().st_size < 25_000


def test_an_editor_can_do_without_the_map(zine):
    zine.write(
        "templates/games/diplomacy/public.html",
        '{% extends "stock/games/diplomacy/public.html" %}{% block map %}{% endblock %}',
    )
    zine.run("build")
    assert "Supply centres" in zine.text()
    assert "Coastline" not in zine.text()


def test_judge_draws_one_position_or_several(tmp_path):
    folder = Zine(tmp_path)
    folder.write("one.json", json.dumps(ATTACK))
    folder.write("two.json", json.dumps([ATTACK, {"units": {"Italy": "A Rom"}}]))
    folder.run("judge", "one.json", "--map", "one.svg")
    folder.run("judge", "two.json", "--map", "maps/two.svg")
    folder.run("judge", "two.json", "--map", "two.pdf")
    assert (tmp_path / "one.svg").read_bytes() == (tmp_path / "maps/two-1.svg").read_bytes()
    words = {e.text for e in ElementTree.parse(tmp_path / "maps/two-2.svg").iter()}
    assert words >= {"Italy", "Rom"}
    assert not words & {"France", "dislodged"}
    assert ["dislodged" in page for page in page_texts(tmp_path / "two.pdf")] == [True, False]


@pytest.mark.parametrize(
    ("content", "picture", "status", "message"),
    [
        (ATTACK, "map.png", 2, "must end in .svg or .pdf"),
        (ATTACK, "in.json/map.svg", 1, "in.json"),
        ([], "map.svg", 1, "no position to draw"),
        ({"units": {"Italy": "F Mun"}}, "map.svg", 1, "cannot stand there"),
    ],
)
def test_judge_says_why_it_cannot_draw(tmp_path, content, picture, status, message):
    folder = Zine(tmp_path)
    folder.write("in.json", json.dumps(content))
    assert message in folder.run("judge", "in.json", "--map", picture, status=status)
    assert list(folder.files()) == ["in.json"]
