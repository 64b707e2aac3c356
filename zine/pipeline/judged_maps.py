"""A file of Diplomacy test positions to their maps."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_jsonable_python

from zine.core.files import write_whole
from zine.core.problems import Problems, Refusal, Where, refusal
from zine.core.stock import TEMPLATES
from zine.engines.diplomacy.board import VARIANTS
from zine.engines.diplomacy.judge import draw
from zine.pipeline.judging import each_position
from zine.press.assets import Assets
from zine.press.binding import bind
from zine.press.galley import PAPER
from zine.press.jobs import Job
from zine.press.pasteup import paste_up
from zine.press.pressroom import pressroom
from zine.press.templating import Templates

SHEET = "letter"


def write_maps(source: Path, picture: Path) -> list[Path]:
    """A PDF has a page for each position. Several SVG files are numbered from 1."""
    drawn = to_jsonable_python(each_position(source, draw))
    maps = drawn if isinstance(drawn, list) else [drawn]
    if not maps:
        raise refusal(Where(source), "has no position to draw")
    numbers = [f"-{n}" for n in range(1, len(maps) + 1)] if len(maps) > 1 else [""]
    as_svg, problems = picture.suffix.lower() == ".svg", Problems()
    template = f"games/diplomacy/{'judged-svg' if as_svg else 'judged'}.html"
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        own = scratch / "none"  # this needs no zine, so it has only the stock templates
        templates = Templates(own, [VARIANTS, TEMPLATES], scratch / "templates", problems)
        texts = [
            templates.render(template, map=one, title=source.stem + number) or ""
            for number, one in zip(numbers, maps, strict=True)
        ]
        problems.stop_on_error()
        if as_svg:
            files = {
                picture.with_stem(picture.stem + number): text.encode()
                for number, text in zip(numbers, texts, strict=True)
            }
        else:
            with pressroom(scratch / "galleys") as room:
                room.prepare(Assets(own, [own, TEMPLATES]))
                galleys = room.set(
                    [Job(text, SHEET, [source], "diplomacy") for text in texts], problems
                )
            if galleys is None:
                raise Refusal(problems)
            files = {picture: bind(galleys, paste_up(galleys, PAPER[SHEET][1]), SHEET, source.stem)}
    for path, data in files.items():
        write_whole(path, data)
    return list(files)
