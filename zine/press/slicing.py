"""Finding where a laid-out strip may be cut, and drawing each slug apart.

This is the one module that reads WeasyPrint's box tree. It takes the text and pictures out
of the tree, slug by slug. What is left is the backdrop of rules and tints, which can be
clipped anywhere. So each word is in the finished PDF exactly once.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from weasyprint.draw import draw_inline_level, draw_stacking_context
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.stacking import StackingContext

from zine.press.galley import MARKER, Slug

type Box = Any
SLACK = 0.5  # px


@dataclass(slots=True)
class _Band:
    top: float
    bottom: float
    contents: list[Box] = field(default_factory=list)
    joined: bool = False  # to the band above
    keep_with_next: bool = False
    new_page: bool = False
    plate: bool = False
    heading: _Band | None = None
    columns: int = 1
    pitch: float = 0

    def absorb(self, other: _Band) -> None:
        self.top, self.bottom = min(self.top, other.top), max(self.bottom, other.bottom)
        self.contents += other.contents
        self.keep_with_next = other.keep_with_next


class Strip:
    """Stands in for a WeasyPrint page when the PDF is written."""

    def __init__(self, page: Any, paper_height: float) -> None:
        self._box = box = page._page_box
        self.margin_top, self.margin_bottom = box.margin_top, box.margin_bottom
        self._depth = paper_height - box.margin_top - box.margin_bottom
        self.faults: list[tuple[str, str]] = []  # cause, and the first words of what is at fault
        self._root = box.children[0]
        self._bands = self._join(self._cut(self._root))
        for band in self._bands:
            if band.bottom - band.top > self._depth:
                self._fault("is taller than a page; split it or make it smaller", *band.contents)
        self.width, self.bleed = page.width, page.bleed
        self.height = max((band.bottom for band in self._bands), default=0) + box.margin_bottom
        self.links: list[Any] = []
        self.bookmarks: list[Any] = []
        self.anchors: dict[str, Any] = {}
        self.forms: dict[Any, Any] = {None: []}

    def slugs(self) -> list[Slug]:
        number = {id(band): n for n, band in enumerate(self._bands)}
        return [
            Slug(
                band.top,
                band.bottom,
                band.columns,
                band.pitch,
                number.get(id(band.heading)),
                band.keep_with_next,
                band.new_page,
                band.plate,
            )
            for band in self._bands
        ]

    def paint(self, stream: Any, scale: float) -> None:
        stream.transform(a=scale, d=scale)
        for contents in ([self._root], *(band.contents for band in self._bands)):
            stream.stream.append(MARKER)
            with stream.stacked():
                for box in contents:
                    context = StackingContext.from_box(box, self._box)
                    is_line = isinstance(box, boxes.LineBox)
                    if not is_line or _has_layers(context):
                        draw_stacking_context(stream, context)
                    if is_line:
                        draw_inline_level(stream, self._box, context.box)

    def _cut(self, box: Box) -> list[_Band]:
        """The bands of a block, whose contents are taken out of it."""
        top = box.border_box_y()
        bottom = top + box.border_height()
        if isinstance(box, boxes.TableRowBox):
            cells = [band for cell in box.children for band in self._cut(cell)]
            bands = [_Band(top, max([bottom, *(band.bottom for band in cells)]))]
            bands[0].contents = [content for band in cells for content in band.contents]
        elif box.children and isinstance(box.children[-1], boxes.LineBox):
            bands = self._lines(box)
        else:
            bands = self._blocks(box)
        if not bands:
            return [_Band(top, bottom)] if bottom > top else []
        if not box.is_for_root_element and box.element_tag != "body":
            bands[0].top = min(bands[0].top, top)
            bands[-1].bottom = max(bands[-1].bottom, bottom)
        # A block too tall to keep whole is better cut than left to open a gap.
        is_head = isinstance(box, boxes.TableRowGroupBox) and box.is_header
        if is_head or ("avoid" in box.style["break_inside"] and bottom - top < self._depth * 0.4):
            for band in bands[1:]:
                band.joined = True
        if isinstance(box, boxes.TableBox):
            self._repeat_head(box, bands)
        return bands

    def _lines(self, box: Box) -> list[_Band]:
        lines, box.children = box.children, []
        right = box.content_box_x() + box.width
        bands = []
        for number, line in enumerate(lines):
            band = _Band(line.position_y, line.position_y + line.height, [line])
            band.joined = number > 0 and (
                number < box.style["orphans"] or len(lines) - number < box.style["widows"]
            )
            for child in line.children:
                if child.is_floated():  # such as a drop cap
                    band.bottom = max(band.bottom, child.border_box_y() + child.border_height())
            if line.position_x + line.width > right + 4:
                self._fault("is too wide for its column; break it or shorten it", line)
            bands.append(band)
        return bands

    def _blocks(self, box: Box) -> list[_Band]:
        bands: list[_Band] = []
        kept, afloat = [], []
        in_columns = _has_class(box, "columns")
        for child in box.children:
            child = child._box if isinstance(child, AbsolutePlaceholder) else child
            if child.is_absolutely_positioned():  # such as a list's bullet
                afloat.append(child)
                continue
            too_wide = child.border_box_x() + child.border_width() > (
                self._box.content_box_x() + self._box.width + 4
            )
            if too_wide and child.is_table_wrapper:
                self._fault("is a table too wide for the page; drop a column", child)
            if _is_drawn_whole(child):
                top = child.border_box_y()
                own = [_Band(top, top + child.border_height(), [child])]
            else:
                own = self._cut(child)
                kept.append(child)
            if not own:
                continue
            if in_columns and child.border_width() <= box.width + SLACK:
                columns = max(1, int((self._box.width + SLACK) // box.width))
                for band in own:
                    band.columns = columns
                    band.pitch = (self._box.width - box.width) / max(1, columns - 1)
            own[0].new_page |= _has_class(child, "new-page")
            own[0].plate |= len(own) == 1 and _has_class(child, "plate")
            own[-1].keep_with_next |= "avoid" in child.style["break_after"]
            if bands and "avoid" in child.style["break_before"]:
                bands[-1].keep_with_next = True
            bands += own
        box.children = kept
        if afloat:
            bands = bands or [_Band(box.border_box_y(), box.border_box_y())]
            bands[0].contents[:0] = afloat
        return bands

    def _repeat_head(self, table: Box, bands: list[_Band]) -> None:
        """The head keeps a slug to itself, and no row is left alone at either end."""
        rows = bands
        if table.children and table.children[0].is_header:
            count = len(table.children[0].children)
            rows = bands[count:]
            bands[count - 1].keep_with_next = True
            for band in rows:
                band.heading = bands[0]
        for band in rows[1:2] + rows[1:][-1:]:
            band.joined |= band.bottom - band.top < self._depth / 8

    def _join(self, bands: list[_Band]) -> list[_Band]:
        joined = bands[:1]
        for band in bands[1:]:
            above = joined[-1]
            if band.columns == above.columns and (band.joined or band.top < above.bottom - 2):
                above.absorb(band)
            else:
                above.keep_with_next |= band.joined
                joined.append(band)
        return joined

    def _fault(self, cause: str, *contents: Box) -> None:
        self.faults.append((cause, next((t for box in contents for t in _texts(box)), "")))


def _texts(box: Box) -> Iterator[str]:
    for inner in box.descendants():
        if isinstance(inner, boxes.TextBox) and inner.text.strip():
            yield inner.text.strip()[:40]


def _has_layers(context: Any) -> bool:
    return bool(
        context.float_contexts
        or context.negative_z_contexts
        or context.zero_z_contexts
        or context.positive_z_contexts
    )


def _has_class(box: Box, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


def _is_drawn_whole(box: Box) -> bool:
    style = box.style
    return bool(
        not isinstance(
            box, boxes.BlockBox | boxes.TableBox | boxes.TableRowGroupBox | boxes.TableRowBox
        )
        or box.is_floated()
        or style["overflow"] != "visible"
        or style["opacity"] < 1
        or style["transform"]
        or style["column_count"] != "auto"
        or style["column_width"] != "auto"
    )
