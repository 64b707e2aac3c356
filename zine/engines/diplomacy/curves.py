"""Plane geometry for arrows. A curve is a list of points, close enough together to look smooth."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sin, tau

Point = complex  # x to the right and y down; multiplying by a direction turns a shape
type Curve = list[Point]

STEP = 9


def direction(start: Point, end: Point) -> Point:
    return (end - start) / (abs(end - start) or 1)


def length(curve: Sequence[Point]) -> float:
    return sum(abs(b - a) for a, b in pairwise(curve))


def through(*points: Point) -> Curve:
    """A smooth curve through each point in turn."""
    inner = [direction(a, b) for a, b in zip(points, points[2:], strict=False)]
    headings = [direction(points[0], points[-1])] * 2
    if inner:
        # Each end mirrors its neighbour's heading, which makes the leg an arc.
        first, last = direction(*points[:2]), direction(*points[-2:])
        headings = [first**2 * inner[0].conjugate(), *inner, last**2 * inner[-1].conjugate()]
    curve = [points[0]]
    for (a, b), (leaving, arriving) in zip(pairwise(points), pairwise(headings), strict=True):
        span = abs(b - a)
        p, q, steps = a + leaving * span / 3, b - arriving * span / 3, max(4, ceil(span / STEP))
        for step in range(1, steps + 1):
            t, u = step / steps, 1 - step / steps
            curve.append(u**3 * a + 3 * u * t * (u * p + t * q) + t**3 * b)
    return curve


def trimmed(curve: Curve, start: float, end: float) -> Curve:
    """Without what lies within these distances of its two ends; at the least, its middle step."""
    kept = _leaving(_leaving(curve, curve[0], start)[::-1], curve[-1], end)[::-1]
    return kept if len(kept) > 1 else curve[len(curve) // 2 - 1 :][:2]


def _leaving(curve: Curve, centre: Point, radius: float) -> Curve:
    for index, (a, b) in enumerate(pairwise(curve), 1):
        near, far = abs(a - centre), abs(b - centre)
        if far > radius:
            share = (radius - near) / (far - near) if near < radius else 0
            return [a + (b - a) * share, *curve[index:]]
    return []


def along(curve: Curve, share: float) -> tuple[Point, Point]:
    """The point that is this share of the way, and the heading there."""
    left = share * length(curve)
    for a, b in pairwise(curve):
        if left <= abs(b - a):
            break
        left -= abs(b - a)
    return a + direction(a, b) * min(left, abs(b - a)), direction(a, b)


def wavy(curve: Curve, wavelength: float, height: float) -> Curve:
    steps = 8 * max(1, round(length(curve) / wavelength))
    places = (along(curve, step / steps) for step in range(steps + 1))
    return [at + ahead * 1j * height * sin(n * tau / 8) for n, (at, ahead) in enumerate(places)]


def xy(point: Point) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def path_data(points: Sequence[Point]) -> str:
    """Without the points that lie in a straight line, which only slow the typesetter."""
    kept = [points[0]]
    for point, following in pairwise(points[1:]):
        if abs(((point - kept[-1]) * direction(kept[-1], following).conjugate()).imag) > 0.15:
            kept.append(point)
    return "M" + " ".join(map(xy, [*kept, points[-1]]))
