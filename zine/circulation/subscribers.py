"""subscribers.csv, as a spreadsheet program or a person saves it."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from zine.circulation.addresses import postal_rules
from zine.core.countries import country_code
from zine.core.files import MEGABYTE, fold, read_text
from zine.core.problems import Problems, Where

LARGEST = 20 * MEGABYTE
COLUMNS = ("name", "address", "city", "state", "postcode", "country", "email", "expires")
_OTHER_NAMES = {
    "name": "full_name",
    "address": "street street_address address_1 address1",
    "address_2": "address2",
    "city": "town",
    "state": "province county region",
    "postcode": "zip zip_code zipcode post_code postal_code",
    "email": "e_mail email_address",
    "expires": "expiry expiration last_issue",
}
_COLUMN_OF = {name: column for column, names in _OTHER_NAMES.items() for name in names.split()}
_NEVER_EXPIRES = {"trade": "trade", "comp": "comp", "life": "life", "lifetime": "life"}
_ISSUE_NUMBER = re.compile(r"[x#]? ?(\d{1,6})(?:[.,]0+)?")


class Subscriber(NamedTuple):
    name: str
    address: str  # may hold several lines; empty for a reader by e-mail alone
    city: str
    state: str
    postcode: str
    country: str
    email: str
    expires: int | str  # the last issue paid for, or trade, comp or life
    where: Where

    def is_due(self, issue: int) -> bool:
        return isinstance(self.expires, str) or self.expires >= issue


def read_subscribers(path: Path, home_country: str, problems: Problems) -> list[Subscriber]:
    text = read_text(path, problems, LARGEST) if path.exists() else ""
    if text is not None and not text.strip():
        problems.note(Where(path), "is missing or empty, so there are no labels")
        return []
    readers = []
    seen: dict[tuple[str, ...], Where] = {}
    for row, where in _rows(text, path, problems) if text else ():
        if reader := _subscriber(row, where, home_country, problems):
            readers.append(reader)
            first = seen.setdefault(tuple(part.casefold() for part in reader[:3]), where)
            if first != where:
                problems.note(where, f"{reader.name} is also on line {first.line}")
    return readers


def _columns(cells: list[str]) -> list[str]:
    return [_COLUMN_OF.get(name := fold(cell), name) for cell in cells]


def _rows(text: str, path: Path, problems: Problems) -> Iterator[tuple[dict[str, str], Where]]:
    """The rows below the header, which also tells the separator. A title may stand above it."""
    lines = text.split("\n")
    headers = (
        (number, separator, cells)
        for number, line in enumerate(lines[:50], 1)
        for separator in ",;\t|"
        if {"name", "expires"}
        <= set(_columns(cells := next(csv.reader([line[:5000]], delimiter=separator))))
    )
    header_line, separator, header = next(headers, (0, "", []))
    columns = _columns(header)
    if not header:
        problems.error(Where(path), f"has no header row; start it with {','.join(COLUMNS)}")
        return
    twice = [column for column in COLUMNS if columns.count(column) > 1]
    if twice or "address" not in columns:
        cause = f'has two columns for "{twice[0]}"' if twice else 'has no "address" column'
        problems.error(Where(path, header_line), f"{cause}; use {','.join(COLUMNS)}")
        return
    body = StringIO("\n".join(lines[header_line:]))
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True)
    where = Where(path, header_line + 1)
    try:
        for cells in reader:
            row = dict(zip(columns, map(str.strip, cells), strict=False))
            if any(cell.strip() for cell in cells[len(columns) :]):
                problems.error(
                    where, f'has too many cells; put one that holds "{separator}" in double quotes'
                )
            elif any(cell.count(separator) > 3 and "\n" in cell for cell in cells):
                problems.error(where, "a quotation mark here is not closed; add the second one")
            elif any(row.values()) and cells != header:
                yield row, where
            where = Where(path, header_line + reader.line_num + 1)
    except csv.Error:
        problems.error(where, "a quotation mark here is not closed; add the second one")


def _subscriber(
    row: dict[str, str], where: Where, home_country: str, problems: Problems
) -> Subscriber | None:
    name, address, city, state, postcode, country, email, expiry = (
        row.get(column, "") for column in COLUMNS
    )
    faults = [] if name else ["the name is missing"]
    number = _ISSUE_NUMBER.fullmatch(expiry.lower())
    expires = int(number[1]) if number else _NEVER_EXPIRES.get(expiry.lower(), "")
    if expires == "":
        faults.append(
            f'"expires" is "{expiry}"; write the last issue paid for (80 or x80), '
            "trade, comp or life"
        )
    if not address and (city or postcode or not email):
        faults.append("the address is missing; give it whole, or only an e-mail address")
    elif address and not (city or postcode or "city" not in row):
        faults.append("the city and postcode are missing")
    try:
        country = country_code(country) if country else home_country
    except ValueError as error:
        faults.append(str(error))
    for fault in faults:
        problems.error(where, f"{name}: {fault}" if name else fault)
    if faults:
        return None
    if address and postcode:
        postcode = _postcode(postcode, country, where, problems)
    address = f"{address}\n{row.get('address_2', '')}".strip()
    return Subscriber(name, address, city, state, postcode, country, email, expires, where)


def _postcode(typed: str, country: str, where: Where, problems: Problems) -> str:
    rules = postal_rules(country)
    postcode = typed.removeprefix("'").removesuffix(".0").upper()
    if rules.is_postcode(postcode):
        return postcode
    # A spreadsheet takes 06460 for a number, and drops its zero.
    for padded in ("0" + postcode, "00" + postcode):
        if postcode.isdecimal() and len(postcode) > 2 and rules.is_postcode(padded):
            problems.note(where, f"postcode {typed} has lost a leading zero; printed as {padded}")
            return padded
    problems.note(where, f'"{typed}" does not look like a postcode of {rules.country}; check it')
    return typed
