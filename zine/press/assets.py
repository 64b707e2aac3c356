"""The only files that a page may load: pictures of its issue, template files and fonts."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from zine.core.stock import font_file

# Never contacted. A fixed address keeps the folder's own path out of the PDF.
ORIGIN = "https://zine.invalid"
PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}
_STYLING = PICTURES | {".css", ".ttf", ".otf", ".woff", ".woff2"}


class Assets(NamedTuple):
    issue: Path
    templates: Sequence[Path]  # the editor's first

    def find(self, url: str) -> Path | None:
        if not url.startswith(ORIGIN + "/"):
            return None
        area, _, name = unquote(urlsplit(url).path)[1:].partition("/")
        match area:
            case "issue":
                return inside(self.issue, name, PICTURES)
            case "templates":
                found = (inside(folder, name, _STYLING) for folder in self.templates)
                return next(filter(None, found), None)
            case "fonts" if (font := font_file(name)) and "/" not in name:
                return font if font.is_file() else None
        return None


def inside(folder: Path, name: str, suffixes: set[str]) -> Path | None:
    """A file of one of these kinds that lies in the folder, wherever links lead."""
    if "\0" in name:
        return None
    path = (folder / name).resolve()
    allowed = path.is_relative_to(folder.resolve()) and path.suffix.lower() in suffixes
    return folder / name if allowed and path.is_file() else None
