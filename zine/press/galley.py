"""A galley: one piece, set as a single long strip and ready to be cut into columns.

Lengths are CSS pixels, measured down from the top of the strip.
"""

import json
from dataclasses import dataclass
from typing import NamedTuple

# In the strip's PDF, this comment comes before the backdrop and before each slug.
MARKER = b"%slug"
PAPER = {"letter": (816.0, 1056.0), "a4": (210 / 25.4 * 96, 297 / 25.4 * 96)}


class Slug(NamedTuple):
    """A band of the strip that is never cut: a line or two, a table row, a picture."""

    top: float
    bottom: float
    columns: int  # how many of its width stand side by side
    pitch: float  # from one such column to the next
    heading: int | None = None  # a table's head, to repeat above it if it starts a column
    keep_with_next: bool = False
    new_page: bool = False
    plate: bool = False  # where it does not fit, what follows may go ahead of it


class Link(NamedTuple):
    slug: int
    target: str  # a URL, or # and an anchor
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Galley:
    margin_top: float  # of the page, as the style sheet has them
    margin_bottom: float
    height: float
    slugs: list[Slug]
    anchors: dict[str, int]  # to a slug
    bookmarks: list[tuple[int, str, int]]  # level, label, slug
    links: list[Link]
    pictures: dict[str, str]  # those loaded from the folder, with their SHA-256
    pdf: bytes

    def stored(self) -> bytes:
        facts = {name: value for name, value in vars(self).items() if name != "pdf"}
        return json.dumps(facts).encode() + b"\n" + self.pdf

    @classmethod
    def load(cls, data: bytes) -> Galley:
        line, _, pdf = data.partition(b"\n")
        facts = json.loads(line)
        facts["slugs"] = list(map(Slug._make, facts["slugs"]))
        facts["links"] = list(map(Link._make, facts["links"]))
        return cls(**facts, pdf=pdf)
