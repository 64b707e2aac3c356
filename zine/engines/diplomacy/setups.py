"""A position as a file holds it: `start` in game.yaml, a test position, a stored result."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from zine.core.files import fold
from zine.core.forms import Flaw, Flawed, Folded, Form, Items, Keys
from zine.core.problems import suggest
from zine.engines.diplomacy.board import Board
from zine.engines.diplomacy.grammar import parse
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.position import Attacker, Phase, Position, Season, Unit
from zine.engines.diplomacy.words import lexicon_of


def _attack(value: Any) -> Any:
    """`from` is a Python keyword; a province alone will do as well."""
    if isinstance(value, dict):
        return {"origin" if fold(key) == "from" else key: item for key, item in value.items()}
    return {"origin": value}


class Attack(Form):
    origin: str
    by_convoy: bool = False


class Setup(Form):
    year: int | None = None
    season: Annotated[Literal["spring", "fall", "autumn", "winter"], Folded] = "spring"
    phase: Annotated[Phase, Folded] | None = None
    units: dict[str, Items] = Field(default_factory=dict)
    centres: dict[str, Items] = Field(default_factory=dict)
    dislodged: dict[str, Items] = Field(default_factory=dict)
    attackers: dict[str, Annotated[Attack, BeforeValidator(_attack)]] = Field(default_factory=dict)
    standoffs: Items = ()
    winner: str = ""


def first_setup(board: Board) -> Setup:
    homes = {p: tuple(c for c, home in board.centres.items() if home == p) for p in board.powers}
    return Setup(units=dict(board.first_units), centres=homes)


def centres_by_power(centres: Mapping[str, str]) -> dict[str, list[str]]:
    listed: dict[str, list[str]] = {}
    for power, centre in sorted((power, centre) for centre, power in centres.items()):
        listed.setdefault(power, []).append(centre)
    return listed


def setup_of(position: Position) -> Setup:
    return Setup.model_validate(
        {
            "year": position.year,
            "season": position.season,
            "phase": position.phase,
            "units": STANDARD.by_power(position.units.values()),
            "centres": centres_by_power(position.centres),
            "dislodged": STANDARD.by_power(position.dislodged.values()),
            "attackers": {at: a._asdict() for at, a in sorted(position.attackers.items())},
            "standoffs": sorted(position.standoffs),
            "winner": position.winner,
        }
    )


def power_named(name: str, board: Board) -> str | None:
    spelled = fold(name).replace("_", " ")
    return next((p for p, others in board.powers.items() if spelled in (p.lower(), *others)), None)


def unknown_power(name: str, board: Board) -> str:
    return f'"{name}" is not a power; {suggest(name, map(str.title, board.powers))}'


def position_of(setup: Setup, board: Board, *keys: str | int) -> Position:
    """Raises Flawed, under `keys`, with everything that cannot be on a board."""
    reader = _Reader(board, keys)
    implied = Phase.ADJUSTMENT if setup.season == "winter" else Phase.MOVEMENT
    units = reader.units("units", setup.units)
    dislodged = reader.units("dislodged", setup.dislodged)
    phase = setup.phase or (Phase.RETREAT if dislodged else implied)
    if dislodged and phase is not Phase.RETREAT:
        reader.flaw(("dislodged",), 'units are dislodged only in "phase: retreat"')
    if setup.season == "winter" and phase is not Phase.ADJUSTMENT:
        reader.flaw(("phase",), 'winter has only "phase: adjustment"')
    attackers = {}
    for name, attack in setup.attackers.items():
        at, origin = (reader.province(("attackers", name), n) for n in (name, attack.origin))
        attackers[at] = Attacker(origin, attack.by_convoy)
    position = Position(
        board,
        board.first_year if setup.year is None else setup.year,
        Season.SPRING
        if setup.season == "spring" and phase is not Phase.ADJUSTMENT
        else Season.FALL,
        phase,
        units,
        reader.centres(setup.centres),
        dislodged,
        attackers,
        frozenset(reader.province(("standoffs",), name) for name in setup.standoffs),
        setup.winner,
    )
    if reader.flaws:
        raise Flawed(reader.flaws)
    return position


class _Reader:
    def __init__(self, board: Board, keys: Keys) -> None:
        self.board, self.keys, self.lexicon = board, keys, lexicon_of(board)
        self.flaws: list[Flaw] = []

    def flaw(self, keys: Keys, message: str) -> None:
        self.flaws.append(Flaw((*self.keys, *keys), message))

    def items(self, key: str, lists: Mapping[str, Sequence[str]]) -> list[tuple[Keys, str, str]]:
        found: list[tuple[Keys, str, str]] = []
        for name, texts in lists.items():
            if power := power_named(name, self.board):
                found += (((key, name, n), power, text) for n, text in enumerate(texts))
            else:
                self.flaw((key, name), unknown_power(name, self.board))
        return found

    def only(self, keys: Keys, text: str, meanings: Sequence[str]) -> str:
        if len(meanings) == 1:
            return meanings[0]
        names = " or ".join(self.board.provinces[code].name for code in meanings)
        self.flaw(keys, f'"{text}" could be {names}; spell it out')
        return ""

    def province(self, keys: Keys, text: str) -> str:
        if text in self.board.provinces:
            return text
        match parse(text, self.lexicon):
            case [draft] if draft.verb is None:
                return self.only(keys, text, draft.at)
        self.flaw(keys, f'"{text}" is not a province; write its name or abbreviation')
        return ""

    def centres(self, lists: Mapping[str, Sequence[str]]) -> dict[str, str]:
        centres: dict[str, str] = {}
        for keys, power, text in self.items("centres", lists):
            at = self.province(keys, text)
            if at in centres:
                self.flaw(keys, f'"{text}" is already listed for {centres[at].title()}')
            elif at in self.board.centres:
                centres[at] = power
            elif at:
                self.flaw(keys, f'"{text}" is not a supply centre')
        return centres

    def units(self, key: str, lists: Mapping[str, Sequence[str]]) -> dict[str, Unit]:
        units: dict[str, Unit] = {}
        for keys, power, text in self.items(key, lists):
            match parse(text, self.lexicon):
                case [draft] if draft.verb is None and draft.kind:
                    kind, coast = draft.kind, draft.at_coast
                case _:
                    self.flaw(keys, f'"{text}" is not a unit; write it like A Par or F StP/sc')
                    continue
            fitting = [at for at in draft.at if (kind, at, coast) in self.board.reach]
            if not fitting:
                coasts = " or ".join(self.board.provinces[draft.at[0]].coasts).lower()
                advice = f"a fleet there needs its coast, {coasts}" if coasts else "check its type"
                self.flaw(keys, f'"{text}" cannot stand there; {advice}')
            elif (at := self.only(keys, text, fitting)) in units:
                self.flaw(keys, f'"{text}" is in the same province as another unit')
            elif at:
                units[at] = Unit(power, kind, at, coast)
        return units
