"""The committed drawing, measured against the rules."""

import re
from itertools import accumulate, combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageFont
from shapely import LineString, Point, Polygon, box, get_parts, line_merge, union_all

from zine.core.stock import font_file
from zine.engines.diplomacy.board import ARMY, FLEET, VARIANTS, standard_board
from zine.engines.diplomacy.drawing import drawing_of

BOARD = standard_board()
DRAWING = drawing_of(BOARD)
SVG = ElementTree.parse(VARIANTS / DRAWING.file).getroot()
PARTS = {element.get("id"): element for element in SVG.iter()}
PLAYABLE = [code for code in BOARD.provinces if BOARD.borders[code]]
LEAST_BORDER = 8  # units: a millimetre in print


def strokes(path):
    for start, steps, closed in re.findall(r"M([^l]+)l([^Mz]+)(z?)", path.get("d")):
        numbers = [int(n) for n in re.findall(r"-?\d+", f"{start} {steps}")]
        points = list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))
        yield points + points[:1] * bool(closed)


def outline(code):
    shell, *holes = strokes(PARTS[code])
    return Polygon(shell, holes)


def point(at):
    return Point(at.real, at.imag)


AREAS = {code: outline(code) for code in BOARD.provinces}
WATER = union_all([AREAS[sea] for sea in BOARD.seas])


def shore(code, coast):
    """All of a province's shore or, where it has two coasts, the stretch by that one's fleet."""
    whole = AREAS[code] & WATER
    if not coast:
        return whole
    return min(get_parts(line_merge(whole)), key=point(DRAWING.stands[f"{code}/{coast}"]).distance)


def test_provinces_are_whole_and_do_not_overlap():
    assert all(area.is_valid for area in AREAS.values())
    assert union_all(list(AREAS.values())).area == sum(area.area for area in AREAS.values())


def test_provinces_touch_exactly_when_they_are_adjacent():
    """A border is long enough to see, and a gap is too wide to take for one."""
    wrong = [
        (a, b)
        for a, b in combinations(PLAYABLE, 2)
        if not (
            (AREAS[a] & AREAS[b]).length >= LEAST_BORDER
            if b in BOARD.borders[a]
            else AREAS[a].distance(AREAS[b]) >= LEAST_BORDER
        )
    ]
    assert wrong == []


def test_an_army_goes_wherever_land_touches_land():
    lands = [code for code in PLAYABLE if code not in BOARD.seas]
    for code in lands:
        touched = {other for other in lands if AREAS[code].touches(AREAS[other])}
        assert touched == BOARD.reach[ARMY, code, ""].keys(), code


def test_a_fleet_goes_wherever_its_water_or_its_shore_leads():
    waters = {
        (code, coast): AREAS[code] if code in BOARD.seas else shore(code, coast)
        for code in PLAYABLE
        for coast in BOARD.provinces[code].coasts or [""]
    }
    for (code, coast), water in waters.items():
        drawn = {p for p, other in waters.items() if p != (code, coast) and water.intersects(other)}
        reach = BOARD.reach.get((FLEET, code, coast), {})
        assert drawn == {(to, c) for to, coasts in reach.items() for c in coasts}, (code, coast)


def test_the_lines_that_print_are_the_outlines():
    inked = union_all(
        [
            LineString(points)
            for path in PARTS["over"]
            if path.get("class") == "border"
            for points in strokes(path)
        ]
    )
    outlines = union_all([area.boundary for area in AREAS.values()])
    frame = box(0, 0, DRAWING.width, DRAWING.height).boundary
    assert (outlines - frame - inked.buffer(0.5)).is_empty
    playable = union_all([AREAS[code] for code in PLAYABLE])
    assert ((inked & playable) - outlines.buffer(0.5)).is_empty


@pytest.mark.parametrize("code", PLAYABLE)
def test_everything_stands_inside_its_province(code):
    area, province = AREAS[code], BOARD.provinces[code]
    (label,) = (text for text in PARTS["names"] if text.text == province.printed)
    x, y, size = (float(label.get(key)) for key in ("x", "y", "font-size"))
    font = ImageFont.truetype(font_file("FiraSans-Regular.ttf"), size)
    name = box(x, y - 0.7 * size, x + font.getlength(label.text), y)
    marks = [name, *(point(at).buffer(11) for c, at in DRAWING.centres.items() if c == code)]
    assert len(marks) == 1 + (code in BOARD.centres)
    assert all(map(area.contains, marks))
    for place in [code, *(f"{code}/{coast}" for coast in province.coasts)]:
        unit, dislodged = point(DRAWING.stands[place]), point(DRAWING.asides[place])
        assert area.contains(unit.buffer(14))
        assert area.contains(dislodged.buffer(4))
        assert unit.distance(dislodged) > 32
        assert not any(a.intersects(b) for a, b in combinations([unit.buffer(16), *marks], 2))


def test_no_two_powers_look_alike():
    for looks in zip(*DRAWING.liveries.values(), strict=True):
        assert len(set(looks)) == len(BOARD.powers)
