"""game.yaml: the engine, the players and the options."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from anyascii import anyascii
from pydantic import BeforeValidator, Field

from zine.core.documents import Document, read_document
from zine.core.files import fold, listing
from zine.core.forms import Folded, Form, Lines
from zine.core.problems import Problems, Where, suggest
from zine.turns.options import read_options
from zine.turns.protocol import AnyEngine
from zine.turns.registry import load_engine


class Person(Form):
    name: str
    email: str = ""
    address: Lines = ()

    @property
    def absent(self) -> bool:
        return fold(self.name) in {"civil_disorder", "vacant"}


type Named = Annotated[
    Person, BeforeValidator(lambda value: value if isinstance(value, dict) else {"name": value})
]


class GameFile(Form):
    engine: Annotated[str, Folded]
    title: str = ""
    gamemaster: Named | None = None
    players: dict[str, Named] = Field(default_factory=dict)
    house_rules: Any = None
    start: Any = None


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    engine_name: str
    engine: AnyEngine
    options: Form
    gamemaster: Person | None
    players: Mapping[str, Person]  # by seat, in the engine's spelling
    seat_names: Mapping[str, str]  # every folded name that means a seat
    document: Document

    @property
    def folder(self) -> Path:
        return self.document.path.parent

    def also_known_as(self, others: Mapping[str, Sequence[str]]) -> Game:
        """Adds these and the players' names, with and without accents, but none that is shared."""
        pairs = {
            (fold(spelling), seat)
            for seat, person in self.players.items()
            for name in (seat, person.name, *others.get(seat, ()))
            for spelling in (name, anyascii(name))
        }
        holders = Counter(name for name, _ in pairs)
        unique = {name: seat for name, seat in pairs if holders[name] == 1}
        return replace(self, seat_names=unique | dict(self.seat_names))


def load_game(folder: Path, problems: Problems) -> Game | None:
    path = folder / "game.yaml"
    if not path.is_file():
        misnamed = [p.name for p in listing(folder) if p.name.lower().startswith("game.")]
        cure = f"rename {misnamed[0]}" if misnamed else f'write one with: zine game "{folder.name}"'
        problems.error(Where(path), f"not found; {cure}")
        return None
    document = read_document(path, problems)
    if document is None:
        return None
    file = document.fill(GameFile, problems)
    # Go on without `file` where we can, so that one run finds every problem.
    data = document.data if isinstance(document.data, dict) else {}
    data = {fold(key): value for key, value in data.items()}
    if not isinstance(data.get("engine"), str):
        return None
    try:
        engine = load_engine(fold(data["engine"]))
    except LookupError as unknown:
        problems.error(document.where("engine"), str(unknown))
        return None
    present = [seat for seat, person in file.players.items() if not person.absent] if file else []
    options = read_options(engine, document, data, present, problems)
    if file is None or options is None:
        return None

    seats = engine.seats(options) or dict.fromkeys(file.players, ())
    names = {fold(name): seat for seat, others in seats.items() for name in (seat, *others)}
    players: dict[str, Person] = {}
    for key, person in file.players.items():
        seat = names.get(fold(key))
        if seat is None or seat in players:
            cause = "is listed twice" if seat else f"is not in this game; {suggest(key, seats)}"
            problems.error(document.where("players", key), f'"{key}" {cause}')
        else:
            players[seat] = person
    if len(players) < len(file.players):
        return None
    return Game(
        folder.name,
        file.title or folder.name,
        file.engine,
        engine,
        options,
        file.gamemaster,
        {seat: players[seat] for seat in seats if seat in players},
        names,
        document,
    ).also_known_as({})
