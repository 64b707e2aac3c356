"""rulings.yaml: the gamemaster's answers. What the player sent is never altered."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import model_validator

from zine.core.documents import filled_in, read_document
from zine.core.files import fold
from zine.core.forms import Folded, Form
from zine.core.problems import Problems, Where, suggest
from zine.turns.games import Game
from zine.turns.protocol import Action, Decreeing, Ruling

_ON_ORDERS = (Action.RESTATE, Action.VOID, Action.OVERRULE, Action.IGNORE)
_VERBS = (*_ON_ORDERS, "ignore_file", "note")


class _Entry(Form):
    player: str = ""
    restate: str = ""
    read_as: str = ""
    void: str = ""
    overrule: str = ""
    result: Annotated[Literal["succeeds", "fails"], Folded] | None = None
    ignore: str = ""
    ignore_file: str = ""
    note: str = ""
    reason: str = ""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if sum(bool(getattr(self, verb)) for verb in _VERBS) != 1:
            raise ValueError(f"a ruling needs exactly one of: {', '.join(_VERBS)}")
        if bool(self.restate) != bool(self.read_as):
            raise ValueError('"restate" (what was written) goes with "read_as" (what to play)')
        if bool(self.overrule) != bool(self.result):
            raise ValueError('"overrule" goes with "result: succeeds" or "result: fails"')
        if not (self.player or self.ignore_file or self.note):
            raise ValueError('say whose order this is, with "player"')
        return self


@dataclass
class Rulings:
    on_orders: list[Ruling] = field(default_factory=list)
    decrees: list[Ruling] = field(default_factory=list)
    ignored_files: dict[str, Where] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # printed under the report


def read_rulings(path: Path, game: Game, problems: Problems) -> Rulings:
    rulings = Rulings()
    document = read_document(path, problems) if path.exists() else None
    if document is None or document.data is None:
        return rulings
    entries = document.data if isinstance(document.data, list) else [document.data]
    decree_types = game.engine.decree_types if isinstance(game.engine, Decreeing) else {}

    def seat_of(player: object, index: int) -> str:
        if not (seat := game.seat_names.get(fold(str(player)), "")):
            problems.error(
                document.where(index, "player"),
                f'"{player}" is not in this game; {suggest(str(player), game.players)}',
            )
        return seat

    for index, data in enumerate(entries):
        where = document.where(index)
        keys = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
        if verb := next((key for key in keys if key in decree_types), None):
            seat = seat_of(player, index) if (player := keys.pop("player", None)) else ""
            decree = filled_in(decree_types[verb], keys, index)
            if isinstance(decree, list):
                document.report(decree, problems)
            else:
                rulings.decrees.append(Ruling(where, seat, Action.DECREE, verb, decree=decree))
            continue
        entry = filled_in(_Entry, data, index)
        if isinstance(entry, list) and decree_types and keys and keys.keys().isdisjoint(_VERBS):
            verbs = [*_VERBS, *decree_types]
            first = next((key for key in keys if key not in {"player", "reason"}), "")
            problems.error(where, f"this ruling does not say what to do; {suggest(first, verbs)}")
        elif isinstance(entry, list):
            document.report(entry, problems)
        elif entry.note:
            rulings.notes.append(entry.note)
        elif entry.ignore_file:
            rulings.ignored_files[Path(entry.ignore_file).name] = where
        elif seat := seat_of(entry.player, index):
            action = next(action for action in _ON_ORDERS if getattr(entry, action))
            text, succeeds = getattr(entry, action), entry.result == "succeeds"
            rulings.on_orders.append(
                Ruling(where, seat, action, text, entry.read_as, succeeds, entry.reason)
            )
    return rulings
