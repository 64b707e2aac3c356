"""An issue to its PDF: set each piece, paste up, then add the page numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from zine.core.problems import Problems, Where
from zine.press.binding import bind
from zine.press.galley import PAPER, Galley
from zine.press.jobs import Job
from zine.press.pasteup import Cutting, Page, paste_up
from zine.press.pressroom import Pressroom
from zine.press.public import Article, GameReport, Guide, Issue, PrivateSheet
from zine.press.templating import Templates

MOST_PASSES = 4  # a page number can lengthen the contents, and so move the pages again


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    pictures: Sequence[str]  # the URLs of those used
    private_sheets: Sequence[bytes]


@dataclass(frozen=True)
class Typesetter:
    issue: Issue
    paper: str
    sources: Mapping[str, Sequence[Path]]  # by piece; "" for the masthead
    templates: Templates
    pressroom: Pressroom
    problems: Problems

    def run(self, sheets: Sequence[PrivateSheet]) -> Printed | None:
        pieces, height = self.issue.pieces, PAPER[self.paper][1]
        starts = [1] * len(pieces)
        galleys = self._set(
            self._front(starts),
            *(self._piece(piece) for piece in pieces),
            *(self._job("private.html", s.game.name, game=s.game, sheet=s) for s in sheets),
        )
        if galleys is None:
            self._job("furniture.html", "", titles=["", ""])  # for any problems of its own
            return None
        galleys, private = galleys[: len(pieces) + 1], galleys[len(pieces) + 1 :]
        pages = paste_up(galleys, height)
        for _ in range(MOST_PASSES):
            starts = _starts(pages, len(pieces))
            numbered = self._set(self._front(starts), self._furniture(pages))
            if numbered is None:
                return None
            galleys[0], furniture = numbered
            pages, count = paste_up(galleys, height), len(pages)
            if (_starts(pages, len(pieces)), len(pages)) == (starts, count):
                break
        else:
            where = Where(self.sources[""][0])
            self.problems.error(where, "the contents' page numbers do not settle; fix their width")
            return None
        for number, page in enumerate(pages, 1):
            page[:] = _furnish(page, number, furniture, len(galleys), height)
        title = f"{self.issue.zine.title} {self.issue.number}"
        return Printed(
            bind([*galleys, furniture], pages, self.paper, title),
            len(pages),
            sorted({url for galley in galleys for url in galley.pictures}),
            [bind([sheet], paste_up([sheet], height), self.paper, title) for sheet in private],
        )

    def guide(self, guide: Guide) -> Printed | None:
        height, title = PAPER[self.paper][1], f"{guide.title}: a guide for players"
        galleys = self._set(self._job("guide.html", guide.name, game=guide))
        if galleys is None:
            return None
        pages = paste_up(galleys, height)
        furniture = self._set(self._job("furniture.html", "", titles=[title] * len(pages)))
        if furniture is None:
            return None
        pages = [_furnish(page, n, furniture[0], 1, height) for n, page in enumerate(pages, 1)]
        return Printed(bind(galleys + furniture, pages, self.paper, title), len(pages), [], [])

    def _set(self, *jobs: Job | None) -> list[Galley] | None:
        galleys = self.pressroom.set([job for job in jobs if job], self.problems)
        return galleys if all(jobs) else None

    def _job(self, template: str, source: str, **values: Any) -> Job | None:
        html = self.templates.render(template, zine=self.issue.zine, issue=self.issue, **values)
        engine = values["game"].engine if "game" in values else ""
        return None if html is None else Job(html, self.paper, self.sources[source], engine)

    def _piece(self, piece: Article | GameReport) -> Job | None:
        if isinstance(piece, Article):
            return self._job("article.html", piece.name, article=piece)
        return self._job("game.html", piece.name, game=piece, report=piece.report)

    def _front(self, starts: Sequence[int]) -> Job | None:
        pieces = self.issue.pieces
        games = [piece for piece in pieces if isinstance(piece, GameReport)]
        return self._job(
            "front.html", "", contents=list(zip(pieces, starts, strict=True)), games=games
        )

    def _furniture(self, pages: Sequence[Page]) -> Job | None:
        """A page is headed by the piece at its top."""
        pieces = ["", *(piece.title for piece in self.issue.pieces)]
        titles = [pieces[page[0].galley] for page in pages]
        return self._job("furniture.html", "", titles=titles)


def _starts(pages: Sequence[Page], pieces: int) -> list[int]:
    """The page on which each piece begins. Galley 0 is the front."""
    first = {c.galley: n for n, page in reversed(list(enumerate(pages, 1))) for c in page}
    return [first.get(number, len(pages)) for number in range(1, pieces + 1)]


def _furnish(page: Page, number: int, furniture: Galley, index: int, height: float) -> Page:
    """The head stands on the top margin, and the foot hangs from the bottom one."""
    head, foot = (furniture.anchors.get(f"{part}-{number}") for part in ("head", "foot"))
    if head is not None:
        top, bottom, *_ = furniture.slugs[head]
        page = [Cutting(index, head, head, 0, furniture.margin_top - (bottom - top)), *page]
    if foot is not None:
        page = [*page, Cutting(index, foot, foot, 0, height - furniture.margin_bottom)]
    return page
