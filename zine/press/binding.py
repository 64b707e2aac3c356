"""Pasted-up pages to one PDF, with its links and bookmarks."""

from collections.abc import Sequence
from io import BytesIO

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, OutlineItem, Pdf

from zine.press.galley import MARKER, PAPER, Galley
from zine.press.pasteup import Cutting, Page

POINTS = 0.75  # to a CSS pixel


def bind(galleys: Sequence[Galley], pages: Sequence[Page], paper: str, title: str) -> bytes:
    book = _Book(galleys, paper)
    for cuttings in pages:
        book.add_page(cuttings)
    book.add_links()
    book.add_bookmarks()
    book.pdf.docinfo["/Title"] = title
    output = BytesIO()
    book.pdf.save(
        output,
        deterministic_id=True,
        object_stream_mode=ObjectStreamMode.generate,
        min_version="1.7",
    )
    return output.getvalue()


class _Drawing:
    """A galley's PDF, taken apart."""

    def __init__(self, galley: Galley, book: Pdf) -> None:
        self.book = book
        self.source = Pdf.open(BytesIO(galley.pdf))  # must stay open until the book is saved
        page = self.source.pages[0].obj
        self.box = [float(edge) for edge in page.MediaBox.as_list()]
        self.resources = book.copy_foreign(page.Resources)
        self.preamble, backdrop, *self.slugs = page.Contents.read_bytes().split(MARKER)
        self.backdrop = self.form([backdrop])

    def form(self, parts: Sequence[bytes]) -> Object:
        return self.book.make_stream(
            b"".join([self.preamble, *parts]),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=self.box,
            Resources=self.resources,
        )


class _Book:
    def __init__(self, galleys: Sequence[Galley], paper: str) -> None:
        self.pdf = Pdf.new()
        self.galleys = galleys
        self.width, self.height = PAPER[paper]
        self.drawings = [_Drawing(galley, self.pdf) for galley in galleys]
        # (galley, slug) to its page, and how far right and down it has moved from the strip.
        self.places: dict[tuple[int, int], tuple[Object, float, float]] = {}

    def add_page(self, cuttings: Sequence[Cutting]) -> None:
        page = self.pdf.add_blank_page(page_size=(self.width * POINTS, self.height * POINTS)).obj
        forms: dict[str, Object] = {}
        commands = []
        for number, (index, first, last, x, y) in enumerate(cuttings):
            galley, drawing = self.galleys[index], self.drawings[index]
            top, bottom = galley.slugs[first].top, galley.slugs[last].bottom
            forms[f"/B{index}"] = drawing.backdrop
            forms[f"/S{number}"] = drawing.form(drawing.slugs[first : last + 1])
            rise = self.height - (y - top) - galley.height
            above, below = _bleed(galley, first), _bleed(galley, last + 1)
            clip = (0, galley.height - bottom - below, self.width, bottom - top + above + below)
            commands.append(
                f"q 1 0 0 1 {_points(x, rise)} cm "
                f"q {_points(*clip)} re W n /B{index} Do Q /S{number} Do Q"
            )
            for slug in range(first, last + 1):
                self.places.setdefault((index, slug), (page, x, y - top))
        page.Resources = Dictionary(XObject=Dictionary(forms))
        page.Contents = self.pdf.make_stream("\n".join(commands).encode())

    def _destination(self, index: int, slug: int) -> Array:
        page, _, down = self.places[index, slug]
        top = self.height - self.galleys[index].slugs[slug].top - down
        return Array([page, Name.XYZ, 0, round(top * POINTS) + 12, 0])

    def add_links(self) -> None:
        anchors = {
            f"#{name}": (index, slug)
            for index, galley in enumerate(self.galleys)
            for name, slug in galley.anchors.items()
            if (index, slug) in self.places
        }
        for index, galley in enumerate(self.galleys):
            for slug, target, left, top, right, bottom in galley.links:
                if target in anchors:
                    action = Dictionary(S=Name.GoTo, D=self._destination(*anchors[target]))
                elif target.startswith(("http://", "https://", "mailto:")):
                    action = Dictionary(S=Name.URI, URI=target)
                else:
                    continue
                page, x, down = self.places[index, slug]
                up = self.height - down
                edges = (left + x, up - bottom, right + x, up - top)
                link = Dictionary(
                    Type=Name.Annot,
                    Subtype=Name.Link,
                    Rect=[round(edge * POINTS, 2) for edge in edges],
                    Border=[0, 0, 0],
                    A=action,
                )
                if Name.Annots not in page:
                    page.Annots = Array()
                page.Annots.append(self.pdf.make_indirect(link))

    def add_bookmarks(self) -> None:
        with self.pdf.open_outline() as outline:
            for index, galley in enumerate(self.galleys):
                for level, label, slug in galley.bookmarks:
                    siblings = outline.root[-1].children if level > 1 and outline.root else None
                    item = OutlineItem(label, self._destination(index, slug))
                    (outline.root if siblings is None else siblings).append(item)


def _bleed(galley: Galley, cut: int) -> float:
    """How far the backdrop runs past a cut: enough for a rule's edge, short of the next slug."""
    if not 0 < cut < len(galley.slugs):
        return 1
    return max(0, min(1, (galley.slugs[cut].top - galley.slugs[cut - 1].bottom) / 2))


def _points(*pixels: float) -> str:
    return " ".join(f"{length * POINTS:.3f}" for length in pixels)
