"""A typed orders file belongs to the player in its name, or else in its headings."""

import re
from collections.abc import Mapping
from pathlib import Path

from zine.core.files import MEGABYTE, read_text, words_of
from zine.core.player_press import split_press
from zine.core.problems import Line, Problems, Where

LARGEST = MEGABYTE // 10
MOST_LINES = 1000
_TEXT_SUFFIXES = {"", ".txt", ".text", ".md"}
_HEADING_WORDS = re.compile(
    r"[sfaw]?\d+|orders?|moves|for|from|game|player|power|country|turn|issue|diplomacy"
    r"|spring|summer|fall|autumn|winter|retreats|builds|adjustments|character|explorer"
)


def read_typed_file(
    path: Path, seat_names: Mapping[str, str], problems: Problems
) -> tuple[dict[str, list[Line]], int | None]:
    """The file's lines by seat, and its rank among revisions. What has no owner is a query."""
    set_aside = f'or set it aside in rulings.yaml with "- ignore_file: {path.name}"'
    if path.suffix.lower() not in _TEXT_SUFFIXES:
        problems.query(
            Where(path),
            f"only typed text is read; copy its orders to a .txt file, then move it {set_aside}",
        )
        return {}, None
    unreadable = Problems()
    text = read_text(path, unreadable, LARGEST)
    if text and text.count("\n") > MOST_LINES:
        unreadable.error(Where(path), f"is over the limit of {MOST_LINES:,} lines; shorten it")
        text = None
    for problem in unreadable:
        problems.query(problem.where, f"{problem.message}, {set_aside}")
    if text is None:
        return {}, None
    if not text.strip():
        problems.note(Where(path), "is empty")
        return {}, None
    lines = [Line(line, Where(path, number)) for number, line in enumerate(text.split("\n"), 1)]
    seat, rank = _named(path.stem, seat_names)
    if seat:
        return {seat: lines}, rank

    by_seat: dict[str, list[Line]] = {}
    above: list[Line] = []
    outside_press = {line for line, press in split_press(lines) if press is None}
    for line in lines:
        seat = (line in outside_press and _heading(line.text, seat_names)) or seat
        (by_seat.setdefault(seat, []) if seat else above).append(line)
    if not by_seat:
        problems.query(
            Where(path),
            "whose orders are these? Name the file for its player, or start it with the "
            f"player's name on a line alone, {set_aside}",
        )
    elif len(by_seat) == 1:
        return dict.fromkeys(by_seat, lines), rank
    else:
        title = []  # the game and season hold for every player below, and each is checked
        for line in above:
            if all(map(_HEADING_WORDS.fullmatch, words_of(line.text))):
                title.append(line)
            else:
                unread = f'not read, as it is above the first name: "{line.text.strip()}"'
                problems.note(line.where, unread)
        by_seat = {seat: title + own for seat, own in by_seat.items()}
    return by_seat, rank


def _named(stem: str, seat_names: Mapping[str, str]) -> tuple[str | None, int | None]:
    """`england` and `England 2` have ranks 1 and 2; `England revised` has none."""
    words = re.findall(r"\d+|[^\d ]+", " ".join(words_of(stem)))
    if exact := seat_names.get("_".join(words_of(stem))):
        return exact, 1
    *before, last = words or [""]
    if last.isdecimal() and len(last) < 3 and (exact := seat_names.get("_".join(before))):
        return exact, int(last)
    spans = (words[i:j] for i in range(len(words)) for j in range(i + 1, len(words) + 1))
    seats = {seat_names[name] for span in spans if (name := "_".join(span)) in seat_names}
    return seats.pop() if len(seats) == 1 else None, None


def _heading(text: str, seat_names: Mapping[str, str]) -> str | None:
    """`England`, `ENGLAND: F Lon-NTH`, `Orders for England (Ada), Spring 1901`."""
    if text.lstrip().startswith(">"):
        return None
    text = re.sub(r"\([^()]*\)", " ", text)
    for part in (text.partition(":")[0], text):
        name = "_".join(word for word in words_of(part) if not _HEADING_WORDS.fullmatch(word))
        if name in seat_names:
            return seat_names[name]
    return None
