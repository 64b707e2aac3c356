import io
import random
import re

import pdfplumber
import pikepdf
import pytest
from PIL import Image

from tests.support import page_texts


def picture(colour="red", size=(300, 200), kind="PNG", **options):
    output = io.BytesIO()
    Image.new("RGB", size, colour).save(output, kind, **options)
    return output.getvalue()


def long_issue(zine, seed):
    """Articles in every kind of block, made of numbered words; returns how many words."""
    rng, count = random.Random(seed), 0

    def words(most):
        nonlocal count
        start, count = count, count + rng.randint(1, most)
        return " ".join(f"w{n}" for n in range(start, count))

    def table(columns):
        rows = ("|".join(words(2) for _ in range(columns)) for _ in range(rng.randint(1, 70)))
        return "\n".join(
            f"|{row}|" for row in ["|".join(["Head"] * columns), "-|" * (columns - 1) + "-", *rows]
        )

    blocks = [
        *[lambda: words(150)] * 5,
        lambda: f"## {words(4)}",
        lambda: f"> {words(90)}",
        lambda: f"- {words(30)}\n  - *{words(9)}*\n- {words(3)}",
        lambda: f"```\n{words(5)}\n{words(30)}\n```",
        lambda: f"![{words(6)}](p.png)",
        lambda: table(rng.choice([2, 7])),
    ]
    zine.write("issues/1/p.png", picture())
    for number in range(6):
        body = "\n\n".join(rng.choice(blocks)() for _ in range([20, 1, 4][number % 3]))
        zine.write(f"issues/1/a{number}.md", f"# Story{number}\n\n{body}")
    return count


@pytest.mark.parametrize(
    ("seed", "paper", "size"), [(1, "Letter", (612, 792)), (2, "A4", (595, 842))]
)
def test_every_word_is_printed_once_in_sequence_and_the_contents_are_right(
    blank, seed, paper, size
):
    count = long_issue(blank, seed)
    blank.write("zine.yaml", f"title: Proving Ground\npaper: {paper}")
    blank.run("build")
    path = blank.root / "build/1/issue.pdf"
    pages = page_texts(path)
    assert re.findall(r"\bw\d+", " ".join(pages)) == [f"w{n}" for n in range(count)]
    assert len(pages) > 3
    for number, text in enumerate(pages[1:], 2):
        assert text.startswith("Proving Ground 1")
        assert text.endswith(f" {number}")

    starts = {}
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            assert (round(page.width), round(page.height)) == size
            assert all(
                45 < c["x0"] < c["x1"] < page.width - 45 for c in page.chars if c["text"] != " "
            )
            body = [
                word
                for word in page.extract_words(extra_attrs=["size"])
                if word["bottom"] < page.height - 45
            ]
            starts |= {word["text"]: page.page_number for word in body if word["size"] > 20}
            assert page is pdf.pages[-1] or max(word["bottom"] for word in body) > page.height * 0.7
    listed = {title: int(page) for page, title in re.findall(r"\b(\d+) (Story\d)", pages[0])[:6]}
    assert listed == {f"Story{n}": starts[f"Story{n}"] for n in range(6)}
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        linked = [pikepdf.Page(link.A.D[0]).index + 1 for link in pdf.pages[0].Annots]
        assert linked[:6] == list(listed.values())
        assert [item.title for item in outline.root][:6] == list(listed)


def test_a_cut_table_repeats_its_head(blank):
    blank.write("issues/1/editorial.md", "|Rank|Who|\n|-|-|\n" + "|1|x|\n" * 130)
    blank.run("build")
    assert [page.count("Rank Who") for page in page_texts(blank.root / "build/1/issue.pdf")] == [
        2,
        2,
    ]


def test_short_pieces_share_a_page_unless_one_asks_not_to(blank):
    for name in "abc":
        blank.write(f"issues/1/{name}.md", "Short.")
    blank.write("issues/1/z.md", "---\nnew page: yes\n---\nLast.")
    blank.run("build")
    first, second = page_texts(blank.root / "build/1/issue.pdf")
    assert (first.count("Short."), "Last." in second) == (3, True)


def test_the_contents_can_run_over_a_page(blank):
    for number in range(110):
        blank.write(f"issues/1/{number:03}.md", f"# Item{number}")
    blank.run("build")
    assert blank.text().count("Item109") >= 2


def test_peoples_text_stays_text(zine):
    text = "<b>bold</b> {{ 6 * 7 }} &amp; <img src=x>"
    zine.orders(france=f"A Par H\n\nPress: *{text}*")
    zine.write("issues/1/editorial.md", "<i>x</i> {{ 6 * 7 }} (c)<!-- unprinted\n\nnote -->")
    zine.run("build")
    assert f"*{text}*" in zine.text()
    assert "<i>x</i> {{ 6 * 7 }} (c)" in zine.text()
    assert "unprinted" not in zine.text()


def test_nothing_typed_in_markdown_is_lost_on_paper(blank):
    blank.write("issues/1/my photo.png", picture())
    text = "##\xa0Notes\n\n[Rules](https://example.org/r)[^1]\n\n![Us](my photo.png)\n\n[^1]: Ibid."
    blank.write("issues/1/editorial.md", text)
    blank.run("build")
    assert all(words in blank.text() for words in ("(example.org/r)", "Ibid."))
    assert not any(markup in blank.text() for markup in ("my photo", "##"))
    blank.write("issues/1/editorial.md", "|a|b|\n|-|-|\n|1|2|\n|1|2|3|")
    assert blank.run("build", status=1).startswith("issues/1/editorial.md:4: this row has more")


def test_a_photograph_loses_its_metadata(blank):
    exif = Image.Exif()
    exif[0x010E] = "Taken at home"
    blank.write("issues/1/p.jpg", picture(kind="JPEG", exif=exif))
    blank.write("issues/1/editorial.md", "![](p.jpg)")
    blank.run("build")
    with pikepdf.open(blank.root / "build/1/issue.pdf") as pdf:
        [image] = [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/Width" in o]
        assert b"Taken at home" not in image.read_raw_bytes()


SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="%s"/></svg>'


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("![](gone.png)", "is not a PNG"),
        ("![](../../outside.png)", "is not a PNG"),
        ("![](link.png)", "is not a PNG"),
        ("![](issue.yaml)", "is not a PNG"),
        ("![](broken.png)", "is damaged"),
        ("![](reaching.svg)", "cannot be loaded"),
        ("\U0010fffd", "no font has"),
        ("|" + "Antidisestablishment|" * 12 + "\n|" + "-|" * 12, "too wide"),
        ("![](half.jpg)", "is damaged"),
        ("<!-- open", "close it"),
    ],
)
def test_what_cannot_be_printed_is_one_located_error(blank, markdown, words):
    (blank.root / "issues/1/link.png").symlink_to(blank.write("outside.png", picture()))
    blank.write("issues/1/broken.png", picture()[:20])
    blank.write("issues/1/half.jpg", picture(kind="JPEG")[:-300])
    blank.write("issues/1/reaching.svg", SVG % (blank.root / "outside.png").as_uri())
    blank.write("issues/1/editorial.md", f"---\ntitle: T\n---\nText.\n\n{markdown}")
    [line] = blank.run("build", status=1).splitlines()
    assert line.startswith(f"issues/1/editorial.md:{1 if 'reaching' in markdown else 6}: ")
    assert words in line


def test_one_template_is_overridden_and_can_extend_its_original(sample):
    sample.write("templates/folio.html", "Leaf {{ page }}")
    sample.write(
        "templates/masthead.html",
        '{% extends "stock/masthead.html" %}{% block rates %}<p>Free to all</p>{% endblock %}',
    )
    sample.run("build")
    text = sample.text("72/issue.pdf")
    assert all(words in text for words in ("Leaf 3", "Free to all", "Guest gamemaster"))
    assert "$20.00" not in text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("masthead.html", "\n{% if %}"),
        ("masthead.html", "\n{{ subscribers }}"),
        ("masthead.html", '\n{% include "../subscribers.csv" %}'),
        ("style/custom.css", "\np { colour: red }"),
        ("style/custom.css", '\n@import "/issue/../subscribers.csv";'),
    ],
)
def test_a_mistake_in_a_template_is_located(blank, name, text):
    blank.write(f"templates/{name}", text)
    assert blank.run("build", status=1).startswith(f"templates/{name}:2: ")
