import pdfplumber
import pytest

from tests.support import SHARED, needs_shared
from zine.circulation.labels import STOCKS

HEADER = "name,address,city,state,postcode,country,email,expires\n"
ADA = "Ada Quillfeather,14 Inkwell Lane,Milford,CT,06460,US,ada@example.org,80\n"


def printed(zine, readers, issue=72, stock="5160"):
    """Each label's lines, having checked that no character lies outside a label."""
    zine.write("subscribers.csv", readers)
    zine.write("zine.yaml", f"title: T\nlabel stock: Avery {stock}")
    output = zine.run("labels", "--issue", str(issue))
    _, across, down, width, height, left, top, pitch = STOCKS[stock]
    labels = []
    with pdfplumber.open(zine.root / f"build/{issue}/labels.pdf") as pdf:
        for page in pdf.pages:
            corners = [
                (left + c * pitch, top + r * height) for r in range(down) for c in range(across)
            ]
            cells = [
                page.within_bbox((x + 6, y + 6, x + width - 6, y + height - 6)) for x, y in corners
            ]
            assert sum(len(cell.chars) for cell in cells) == len(page.chars)
            labels += [cell.extract_text().split("\n") for cell in cells if cell.chars]
    return labels, output


def test_the_expiry_stands_above_the_name(blank):
    rows = [f"R{n},1 Way,Milford,CT,06460,,,{x}" for n, x in enumerate(["x80", "TRADE", 72, 71])]
    labels, output = printed(blank, HEADER + "\n".join([*rows, "Web,,,,,,web@example.org,life"]))
    assert [label[:2] for label in labels] == [
        ["x80", "R0"],
        ["Trade", "R1"],
        ["x72 LAST ISSUE", "R2"],
    ]
    assert "subscribers.csv:5: note: R3 lapsed with issue 71" in output
    assert "subscribers.csv:6: note: Web has only an e-mail address" in output


@pytest.mark.parametrize("stock", STOCKS)
def test_every_label_fits_its_stock(blank, stock):
    long = (
        'Ольга Nguyễn-Wałęsa of the Νίκος Wargames Society,"Flat 2\n9 Mews",York,,YO1 9ZZ,UK,,80\n'
    )
    labels, _ = printed(blank, HEADER + (ADA + long) * 16, stock=stock)
    assert len(labels) == 32
    assert labels[-1][1:4] == [
        "Ольга Nguyễn-Wałęsa of the Νίκος Wargames Society",
        "Flat 2",
        "9 Mews",
    ]


@pytest.mark.parametrize(
    "text",
    [
        (HEADER + ADA).replace(",", ";").replace("US", "us."),
        (HEADER + ADA).replace(",", "\t").encode("utf-16"),
        "sep=,\nOur readers, 2027\n\n" + HEADER.upper() + ",,,\n" + ADA,
        HEADER.replace("postcode", "ZIP code") + ADA.replace("06460", "6460").replace("80", "80.0"),
        HEADER.replace("\n", ",notes\n") + ADA.replace(",US,", ", United States ,"),
    ],
)
def test_a_list_as_people_save_it(blank, text):
    assert printed(blank, text)[0] == [
        ["x80", "Ada Quillfeather", "14 Inkwell Lane", "Milford, CT 06460"]
    ]


def test_every_bad_row_is_named(blank):
    mistakes = [("80", "soon"), ("US", "Ruritania"), ("Ada Q", "Ada, Q"), ("Ada Quillfeather", "")]
    mistakes += [("14 Inkwell Lane", ""), ("Ada", "王"), ("Lane", "Lane " * 30), ("Ada", '"Ada')]
    blank.write("subscribers.csv", HEADER + "".join(ADA.replace(*m) for m in mistakes) + ADA)
    lines = [line for line in blank.run("labels", status=1).splitlines() if "note:" not in line]
    assert [line.split(": ")[0] for line in lines] == [f"subscribers.csv:{n}" for n in range(2, 10)]


@needs_shared
@pytest.mark.parametrize("name", ["1-clean", "2-semicolon-bom", "3-title-row"])
def test_outside_lists(blank, name):
    labels, output = printed(blank, (SHARED / f"editor/cases/subs-{name}.csv").read_bytes())
    assert [(label[0][:3], label[-1]) for label in labels] == [
        ("x80", "Milford, CT 06460"),
        ("x75", "NORWAY"),
        ("x72", "UNITED KINGDOM"),
        ("x83", "Lafayette, LA 70501"),
        ("x77", "Encinitas, CA 92024"),
    ]
    assert "lapsed with issue 71" in output
