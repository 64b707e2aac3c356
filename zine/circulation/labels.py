"""Mailing labels, drawn straight into a PDF: an HTML table of them takes 50 times as long."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import batched
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, letter
from reportlab.lib.units import inch, mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from zine.circulation.addresses import postal_rules
from zine.circulation.subscribers import Subscriber
from zine.core.problems import Problems
from zine.core.stock import font_file


class Stock(NamedTuple):
    page: tuple[float, float]
    across: int
    down: int
    width: float
    height: float
    left: float
    top: float
    pitch: float  # across; the rows touch


STOCKS = {
    "5160": Stock(letter, 3, 10, 2.625 * inch, inch, 0.1875 * inch, 0.5 * inch, 2.75 * inch),
    "5161": Stock(letter, 2, 10, 4 * inch, inch, 0.15625 * inch, 0.5 * inch, 4.1875 * inch),
    "5163": Stock(letter, 2, 5, 4 * inch, 2 * inch, 0.15625 * inch, 0.5 * inch, 4.1875 * inch),
    "l7160": Stock(A4, 3, 7, 63.5 * mm, 38.1 * mm, 7.2 * mm, 15.15 * mm, 66.04 * mm),
    "l7163": Stock(A4, 2, 7, 99.06 * mm, 38.1 * mm, 4.67 * mm, 15.15 * mm, 101.6 * mm),
}
INSET = 3 * mm  # printers and label makers differ by over a millimetre
LARGEST_TYPE, SMALLEST_TYPE, LEADING = 10.0, 5.5, 1.15


class Label(NamedTuple):
    lines: Sequence[str]  # the expiry comes first
    size: float


@cache
def _font(weight: str) -> TTFont:
    font = TTFont(weight, str(font_file(f"FiraSans-{weight}.ttf")))
    registerFont(font)
    return font


def plan_labels(
    readers: Sequence[Subscriber], issue: int, home_country: str, stock: str, problems: Problems
) -> list[Label]:
    """A label for each reader who is due a paper copy. The editor is told of the rest."""
    labels = []
    for reader in readers:
        if not reader.is_due(issue):
            problems.note(
                reader.where, f"{reader.name} lapsed with issue {reader.expires}: no label"
            )
        elif not reader.address:
            problems.note(reader.where, f"{reader.name} has only an e-mail address: no label")
        else:
            if reader.expires == issue:
                problems.note(reader.where, f"this is the last issue for {reader.name}")
            lines = _wording(reader, issue, home_country)
            labels.append(Label(lines, _fitting_size(lines, reader, STOCKS[stock], problems)))
    return labels


def _wording(reader: Subscriber, issue: int, home_country: str) -> list[str]:
    expires, rules = reader.expires, postal_rules(reader.country)
    mark = expires.title() if isinstance(expires, str) else f"x{expires}"
    return [
        f"{mark}   LAST ISSUE" if expires == issue else mark,
        *rules.lines(*reader[:5]),
        *([] if reader.country == home_country else [rules.country]),
    ]


def _fitting_size(
    lines: Sequence[str], reader: Subscriber, stock: Stock, problems: Problems
) -> float:
    widths = _font("Regular").face.charWidths
    try:
        widest = max(sum(map(widths.__getitem__, map(ord, line))) for line in lines) / 1000
    except KeyError as lacking:
        problems.error(
            reader.where,
            f'{reader.name}: labels cannot print "{chr(lacking.args[0])}"; '
            "write this row in Latin, Greek or Cyrillic letters",
        )
        return 0
    size: float = min(
        LARGEST_TYPE,
        (stock.width - 2 * INSET) / widest,
        (stock.height - 2 * INSET) / (len(lines) * LEADING),
    )
    if size < SMALLEST_TYPE:
        problems.error(reader.where, f"{reader.name}: too long for a label; shorten or split it")
    return size


def draw_labels(labels: Sequence[Label], stock_name: str, title: str) -> bytes:
    stock, output = STOCKS[stock_name], BytesIO()
    regular, bold = (_font(weight).fontName for weight in ("Regular", "SemiBold"))
    # Without a font of ours to start with, the file names one that it does not embed.
    canvas = Canvas(output, stock.page, invariant=True, initialFontName=regular)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setViewerPreference("PrintScaling", "None")  # "fit to page" would miss the labels
    for sheet in list(batched(labels, stock.across * stock.down, strict=False)) or [()]:
        text = canvas.beginText()
        for place, ((expiry, *address), size) in enumerate(sheet):
            row, column = divmod(place, stock.across)
            middle = stock.page[1] - stock.top - (row + 0.5) * stock.height
            top = middle + (len(address) + 1) * size * LEADING / 2
            text.setTextOrigin(stock.left + column * stock.pitch + INSET, top - size * 0.85)
            text.setFont(bold, size * 0.9, size * LEADING)
            text.textLine(expiry)
            text.setFont(regular, size, size * LEADING)
            text.textLines(address)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return output.getvalue()
