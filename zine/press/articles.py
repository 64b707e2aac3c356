"""Markdown articles to HTML. HTML in them stays text, but for comments and <br>."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.footnote import footnote_plugin

from zine.core.documents import parse_document
from zine.core.files import MEGABYTE, files_under, read_text
from zine.core.forms import Form
from zine.core.problems import Problems, Where, suggest
from zine.press.assets import PICTURES, inside
from zine.press.public import Article

SUFFIXES = {".md", ".markdown"}
LARGEST_PICTURE = 50 * MEGABYTE
COLUMN_CHARACTERS = 62  # a table whose rows need more spans the page

_FRONT_MATTER = re.compile(
    r"\A(\s*)---[ \t]*\n(\s*\w[\w ]*:.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M
)
_OPEN_FRONT_MATTER = re.compile(r"\s*---\s*\n\s*(?:title|author|standfirst)\s*:", re.I)
_SPACED_PICTURE = re.compile(r'(!\[[^\]]*\]\()([^()<>"\n]*\S [^()<>"\n]*\.\w+)(?=(?: "\w+")?\))')
_COMMENT = re.compile(r"<!--.*?-->", re.S)


class _Heading(Form):
    title: str = ""
    author: str = ""
    standfirst: str = ""
    new_page: bool = False


def read_article(path: Path, problems: Problems) -> Article | None:
    text = read_text(path, problems)
    if text is None:
        return None
    # Pasted text brings no-break spaces, after which Markdown would not see a heading or bullet.
    text = re.sub(r"(?m)^( *(?:#+|[-*+>]|\d+[.)]))\xa0", r"\1 ", text)
    heading: _Heading | None = _Heading()
    if front := _FRONT_MATTER.match(text):
        document = parse_document(f"{front[1]}\n{front[2]}", path, problems)
        heading = document.fill(_Heading, problems) if document else None
        text = "\n" * front[0].count("\n") + text[front.end() :]
    elif _OPEN_FRONT_MATTER.match(text):
        problems.error(Where(path), 'the lines after "---" need another "---" to end them')
    elif not text.strip():
        problems.note(Where(path), "is empty, and is left out")
        return None
    # A comment's lines stay, so that problems keep their line numbers.
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if "<!--" in text:
        line = text.partition("<!--")[0].count("\n") + 1
        problems.error(Where(path, line), "this comment would be printed; close it with -->")
    notes = {"docId": path.stem}  # footnotes gather here
    tokens = _markdown().parse(_SPACED_PICTURE.sub(r"\1<\2>", text), notes)
    _check_tables(tokens, text.split("\n"), path, problems)
    _check_pictures(tokens, path, problems)
    if heading is None:
        return None
    title = heading.title
    if tokens and tokens[0].tag == "h1":
        typed = "".join(child.content for child in tokens[1].children or ())
        if title in {"", tokens[1].content}:
            title, tokens = typed, tokens[3:]
    _arrange(tokens)
    title = title or re.sub(r"^\d+[-_ .]+|[-_]", " ", path.stem).strip().capitalize()
    body = Markup(_markdown().renderer.render(tokens, _markdown().options, notes))
    standfirst = Markup(_markdown().renderInline(heading.standfirst))
    return Article(path.stem, title, heading.author, standfirst, heading.new_page, body)


def _check_tables(
    tokens: Sequence[Token], lines: Sequence[str], path: Path, problems: Problems
) -> None:
    """Markdown drops, without a word, the cells for which a table's head has no column."""
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and columns:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].strip("> \t").removeprefix("|"))
            if any(cell.strip() for cell in cells[columns:]):
                problems.error(
                    Where(path, token.map[0] + 1),
                    f"this row has more than the table's {columns} cells; write a | in text as \\|",
                )


def _check_pictures(tokens: Sequence[Token], path: Path, problems: Problems) -> None:
    folder = path.parent
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        for child in token.children or ():
            line += child.type.endswith("break")
            if child.type != "image":
                continue
            name = unquote(str(child.attrs["src"]))
            if name.startswith("data:"):
                continue
            picture = None if name.startswith("/") else inside(folder, name, PICTURES)
            if picture is None:
                there = (p for p in files_under(folder) if p.suffix.lower() in PICTURES)
                problems.error(
                    Where(path, line),
                    f'"{name}" is not a PNG, JPEG, GIF, WebP or SVG picture in {folder}/; '
                    + suggest(name, (p.relative_to(folder).as_posix() for p in there)),
                )
            elif picture.stat().st_size > LARGEST_PICTURE:
                limit = LARGEST_PICTURE // MEGABYTE
                problems.error(Where(path, line), f'"{name}" is over {limit} MB; scale it down')
            else:
                continue
            child.type = "text"  # or the typesetter would complain of it again


def _arrange(tokens: Sequence[Token]) -> None:
    """A picture alone becomes a figure, and what needs the page's width is marked wide."""
    table, widths, column = None, [0], 0
    for number, token in enumerate(tokens):
        children = token.children or []
        if token.tag == "h1":
            token.tag = "h2"
        elif token.type == "table_open":
            table, widths = token, []
        elif token.type == "tr_open":
            column = 0
        elif table and token.type == "inline":
            widths += [0] * (column + 1 - len(widths))
            widths[column] = max(widths[column], sum(len(c.content) for c in children) + 2)
            column += 1
        elif table and token.type == "table_close":
            if sum(widths) > COLUMN_CHARACTERS and table.level == 0:
                table.attrSet("class", "wide")
            table = None
        elif [child.type for child in children] == ["image"] and tokens[number - 1].tag == "p":
            tokens[number - 1].tag = tokens[number + 1].tag = "figure"
            if children[0].attrs.pop("title", "") == "wide" and tokens[number - 1].level == 0:
                tokens[number - 1].attrSet("class", "wide")
            children[0].meta["captioned"] = True
    for number, token in enumerate(tokens[3:], 3):
        if token.attrGet("class") == "wide" and tokens[number - 1].type == "heading_close":
            tokens[number - 3].attrSet("class", "wide")


def _text(self: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    text = re.sub(r"(?<!-)---?(?![->])", lambda m: "–—"[len(m[0]) - 2], tokens[index].content)
    return re.sub(r"&lt;br ?/?&gt;", "<br>", escape(text))


def _image(self: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    html: str = self.image(tokens, index, options, env)
    if token.meta.get("captioned") and token.children:
        html += f"<figcaption>{self.renderInline(token.children, options, env)}</figcaption>"
    return html


def _link_end(self: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    """On paper, a link is lost unless its address is printed."""
    start = next(token for token in tokens[index::-1] if token.type == "link_open")
    url = unquote(str(start.attrs["href"])).removeprefix("mailto:")
    shown = url.partition("://")[2] or url
    if url.startswith("#") or tokens[index - 1].content in {url, shown}:
        return "</a>"
    return f'</a> <span class="url">({escape(shown)})</span>'


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("js-default", {"typographer": True})
    markdown.disable("replacements")  # (c) is not ©
    markdown.use(footnote_plugin, inline=False)
    markdown.add_render_rule("footnote_anchor", lambda *_: "")
    markdown.add_render_rule("link_close", _link_end)
    markdown.add_render_rule("text", _text)
    markdown.add_render_rule("image", _image)
    return markdown
