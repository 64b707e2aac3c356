"""For games whose orders are plain lines: press, rulings, and which of several letters stands.

The engine supplies only `parse`, which turns one letter's other lines into its orders.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from zine.core.files import fold, words_of
from zine.core.names import UnknownName
from zine.core.player_press import split_press
from zine.core.problems import Line, Problems, listed
from zine.turns.protocol import Action, Fault, Letter, Reading, Ruling

LONGEST_LINE = 2000


class Illegal(ValueError):
    """Clear, but against the rules whatever happens."""


@dataclass
class Parsed[Orders]:
    orders: Orders
    listed: list[str] = field(default_factory=list)  # as read, in the game's standard form
    faults: list[Fault] = field(default_factory=list)
    talk: list[Line] = field(default_factory=list)
    # What it has orders for, such as "week 2". A later set that covers less is a query.
    covers: set[str] = field(default_factory=set)

    def refuse(self, line: Line, error: ValueError) -> None:
        fault = Fault(line.where, line.text.strip(), "unreadable", str(error))
        if isinstance(error, Illegal):
            fault = fault._replace(kind="illegal")
        elif isinstance(error, UnknownName) and error.ambiguous:
            fault = fault._replace(kind="ambiguous")
        self.faults.append(fault)


@dataclass(frozen=True)
class Post[Orders]:
    """All that one player sent for a turn."""

    orders: Orders
    sent: bool  # it holds orders or says NMR, so the turn is played
    listed: Sequence[str]  # empty where he missed the turn
    press: Sequence[str]
    set_aside: Sequence[tuple[str, str]]  # each line that is not played, and why; private


type Parse[Orders] = Callable[[Sequence[Line]], Parsed[Orders]]


@dataclass
class _Set[Orders]:
    letter: Letter
    parsed: Parsed[Orders]
    press: list[tuple[Line, str]]
    voided: list[tuple[str, str]]
    missed: bool

    @property
    def name(self) -> str:
        return self.letter.lines[0].where.file.name


def read_post[Orders](
    seat: str,
    letters: Sequence[Letter],
    rulings: Sequence[Ruling],
    parse: Parse[Orders],
    is_heading: Callable[[str], bool] = lambda text: False,
) -> Reading[Post[Orders]]:
    """The last set of orders stands whole. A letter without any, such as thanks, replaces none.

    A line that starts with # is a comment, unless `is_heading` says otherwise.
    """
    problems, unused = Problems(), list(rulings)
    sets = [
        _read(letter, rulings, unused, parse, is_heading, problems)
        for letter in sorted(letters, key=lambda letter: -(letter.rank or 0))
    ]
    for ruling in unused:
        overrule = 'an order in this game cannot be overruled; "adjust" its result instead'
        problems.query(
            ruling.where, overrule if ruling.action is Action.OVERRULE else ruling.unmatched()
        )
    with_orders = [own for own in sets if own.parsed.listed]
    standing = with_orders[0] if with_orders else None
    for earlier in with_orders[1:]:
        _check_revision(earlier, with_orders[0], problems)
    live = [own for own in sets if own is standing or not own.parsed.listed]
    faults = [fault for own in live for fault in own.parsed.faults]
    press = _press(seat, sets, problems)
    sent = bool(standing or faults) or any(own.missed for own in sets)
    talk = [line for own in sets for line in own.parsed.talk]
    for line in talk:
        if line is talk[0] and not sent and not press:
            problems.query(
                line.where,
                f'{seat} sent no orders, only talk: "{line.text.strip()}"; "restate" any order in '
                'it, or set the file aside with "ignore_file"',
            )
        else:
            problems.note(line.where, f'{seat} also says: "{line.text.strip()}"')
    parsed = standing.parsed if standing else parse([])
    set_aside = [pair for own in live for pair in own.voided]
    set_aside += ((fault.text, fault.message) for fault in faults)
    post = Post(parsed.orders, sent, parsed.listed, press, set_aside)
    return Reading(post, sent, parsed.listed, faults, problems)


def _read[Orders](
    letter: Letter,
    rulings: Sequence[Ruling],
    unused: list[Ruling],
    parse: Parse[Orders],
    is_heading: Callable[[str], bool],
    problems: Problems,
) -> _Set[Orders]:
    def ruling_on(*texts: str) -> Ruling | None:
        for ruling in rulings:
            if ruling.action is not Action.OVERRULE and fold(ruling.text) in map(fold, texts):
                unused[:] = (other for other in unused if other is not ruling)
                return ruling
        return None

    def in_place_of(text: str, ruling: Ruling | None) -> str:
        if ruling and ruling.action is Action.VOID:
            reason = f": {ruling.reason}" if ruling.reason else ""
            voided.append((text.strip(), f"the gamemaster ruled it void{reason}"))
        return ruling.read_as if ruling else text

    lines: list[Line] = []
    press: list[tuple[Line, str]] = []
    voided: list[tuple[str, str]] = []
    too_long, missed = [], False
    for line, printed in split_press(letter.lines):
        text = line.text.strip()
        if printed is not None:
            if printed := in_place_of(printed, ruling_on(text, printed)):
                press.append((line, printed))
        elif text.startswith(">") or (text.startswith("#") and not is_heading(text)):
            problems.note(line.where, f'quoted or commented out, so not read: "{text}"')
        elif ruling := text and ruling_on(text):
            lines += (Line(new, ruling.where) for new in in_place_of(text, ruling).splitlines())
        elif len(text) > LONGEST_LINE:
            cause = f"is over {LONGEST_LINE:,} characters; break it up"
            too_long.append(Fault(line.where, text[:40], "unreadable", cause))
        elif fold(text) == "nmr":
            missed = True
        elif words_of(text):
            parts = (in_place_of(part, ruling_on(part)) for part in line.text.split(";"))
            lines.append(Line(";".join(part for part in parts if part.strip()), line.where))
    parsed = parse(lines)
    parsed.faults += too_long
    restated = {ruling.where for ruling in rulings}
    for line in [line for line in parsed.talk if line.where in restated]:
        parsed.talk.remove(line)
        parsed.faults.append(Fault(line.where, line.text, "unreadable", "is no order"))
    return _Set(letter, parsed, press, voided, missed)


def _check_revision[Orders](earlier: _Set[Orders], last: _Set[Orders], problems: Problems) -> None:
    where, aside = earlier.letter.lines[0].where, 'set one aside with "ignore_file"'
    if earlier.parsed.listed == last.parsed.listed:
        problems.note(where, f"has the same orders as {last.name}")
    elif earlier.letter.rank in (None, last.letter.rank):
        problems.query(
            where,
            f'is this or {last.name} the later set? Number them, as in ada.txt and "ada 2.txt", '
            f"or {aside}",
        )
    elif left_out := sorted(earlier.parsed.covers - last.parsed.covers):
        problems.query(
            where,
            f"{last.name} says nothing of {listed(left_out[:3])}: do these orders stand? Type the "
            f"whole set in one file with a higher number, or {aside}",
        )
    else:
        problems.note(where, f"revised by {last.name}")


def _press[Orders](seat: str, sets: Sequence[_Set[Orders]], problems: Problems) -> list[str]:
    """Press stands until a later set of orders brings its own. Later talk of it is a query."""
    kept: list[str] = []
    doubts: list[Line] = []
    for own in sets:
        for line in doubts if own.press else ():
            problems.query(
                line.where,
                f'{seat}: "{line.text.strip()}" may withdraw earlier press; "ignore" either the '
                "press or this line",
            )
        for line, text in own.press:
            if text not in kept:
                kept.append(text)
                problems.note(line.where, f'{seat}’s press will be printed: "{text}"')
        if own.press and own.parsed.listed:
            break
        doubts += (line for line in own.parsed.talk if "press" in words_of(line.text))
    return kept
