"""HTML to a galley, with WeasyPrint. Runs in a worker process; see pressroom.py."""

import logging
import mimetypes
import re
from bisect import bisect_right
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from urllib.request import urlopen

from PIL import Image, ImageFile
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from zine.core.files import checksum
from zine.press.assets import ORIGIN, PICTURES, Assets
from zine.press.galley import PAPER, Galley, Link
from zine.press.jobs import Complaint, Job
from zine.press.slicing import Strip

STRIP_LENGTH = 5_000_000  # px: over 2,500 pages in two columns
_PICTURE_OPTIONS = {"optimize_images": True, "jpeg_quality": 90, "dpi": 300}


class _Fetcher(URLFetcher):  # type: ignore[misc]
    _fail_on_errors = False  # we keep our own list, since SVG swallows even fatal errors

    def __init__(self, assets: Assets) -> None:  # without the network handlers of the parent
        self.assets = assets
        self.pictures: dict[str, str] = {}
        self.refused: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            response = urlopen(url)
            return URLFetcherResponse(url, response, response.headers)
        path = self.assets.find(url)
        if path is None:
            self.refused.append(unquote(url.removeprefix(f"{ORIGIN}/").removeprefix("issue/")))
            raise ValueError("refused")
        data = path.read_bytes()
        if path.suffix.lower() in PICTURES - {".svg"}:
            _decode_whole(data)
        if url.startswith(f"{ORIGIN}/issue/"):
            self.pictures[url] = checksum(data)
        return URLFetcherResponse(url, data, {"Content-Type": mimetypes.guess_file_type(path)[0]})


def _decode_whole(picture: bytes) -> None:
    """Raises for half a picture, which WeasyPrint would fill out with grey."""
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    with Image.open(BytesIO(picture)) as image:
        image.draft(None, (64, 64))
        image.load()


class _Listener(logging.Handler):
    """WeasyPrint only logs a bad picture, rule or character, and carries on without it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if "HarfBuzz" not in message and "ValueError: refused" not in message:
            self.heard.append(message)


class Compositor:
    def __init__(self, assets: Assets) -> None:
        self.fetcher, self.listener = _Fetcher(assets), _Listener()
        logger = logging.getLogger("weasyprint")
        logger.handlers, logger.propagate = [self.listener], False
        self.fonts = FontConfiguration()
        self.sheets: dict[str, Any] = {}
        self.style_complaints: list[Complaint] = []
        self._styles("")

    def _styles(self, engine: str) -> list[Any]:
        """A game's own sheet comes after the issue's, and the editor's last."""
        for name in (names := ("fonts", "issue", engine, "custom")):
            url = f"{ORIGIN}/templates/style/{name}.css"
            if name not in self.sheets:
                path = self.fetcher.assets.find(url)
                self.sheets[name] = path and CSS(
                    url=url, url_fetcher=self.fetcher, font_config=self.fonts
                )
                self.style_complaints += self._complaints(path)
        return [sheet for name in names if (sheet := self.sheets[name])]

    def set(self, job: Job) -> Galley | list[Complaint]:
        width, height = PAPER[job.paper]
        rule = f"@page {{ size: {width}px {STRIP_LENGTH}px !important }}"
        size = CSS(string=rule, url_fetcher=self.fetcher)
        sheets = [*self._styles(job.engine), size]
        self.fetcher.pictures = {}
        html = HTML(string=job.html, base_url=f"{ORIGIN}/issue/", url_fetcher=self.fetcher)
        document = html.render(self.fonts, stylesheets=sheets, **_PICTURE_OPTIONS)
        page, *more = document.pages
        strip = Strip(page, height)
        pdf = document.copy([strip]).write_pdf(uncompressed_pdf=True, **_PICTURE_OPTIONS)
        complaints = self.style_complaints + self._complaints(None)
        complaints += (Complaint(f'"{words}" {cause}', words) for cause, words in strip.faults)
        if more:
            complaints.append(Complaint('CSS page breaks do not work; use the class "new-page"'))
        if complaints:
            return complaints

        slugs = strip.slugs()
        bottoms = [slug.bottom for slug in slugs[:-1]]

        def slug_at(y: float) -> int:
            return bisect_right(bottoms, y + 1)

        return Galley(
            strip.margin_top,
            strip.margin_bottom,
            strip.height,
            slugs,
            {name: slug_at(place[1]) for name, place in page.anchors.items()},
            [(level, label, slug_at(y)) for level, label, (_, y), _ in page.bookmarks],
            [
                Link(slug_at((box[1] + box[3]) / 2), "#" * (kind == "internal") + target, *box)
                for kind, target, box, _ in page.links
                if kind != "attachment" and not target.startswith(ORIGIN)
            ],
            self.fetcher.pictures,
            pdf,
        )

    def _complaints(self, sheet: Path | None) -> list[Complaint]:
        found = [
            Complaint(
                f'"{name}" cannot be loaded: a page may use only pictures in its issue\'s '
                "folder and files in templates/",
                name.rpartition("/")[2],
                sheet,
            )
            for name in dict.fromkeys(self.fetcher.refused)
        ]
        found += (_explain(message, sheet) for message in dict.fromkeys(self.listener.heard))
        self.fetcher.refused, self.listener.heard = [], []
        return found


def _explain(message: str, sheet: Path | None) -> Complaint:
    if glyph := re.search(r'\.notdef.*"(.)" \((U\+\w+)\)', message):
        advice = 'take it out, install a font that has it or, in press, "ignore" the line'
        return Complaint(f'no font has the character "{glyph[1]}" ({glyph[2]}); {advice}', glyph[1])
    if picture := re.search(rf"{ORIGIN}/\w+/([^\s'\"]+)", message):
        name = unquote(picture[1])
        return Complaint(f'"{name}" is damaged; save it again as PNG, JPEG or SVG', name, sheet)
    line = re.search(r" at (\d+):\d+", message)
    message = re.sub(r"^Ignored (.*) at \d+:\d+, (.*?)\.?$", r"\1 cannot be used: \2", message)
    return Complaint(message, "", sheet, int(line[1]) if line and sheet else 0)
