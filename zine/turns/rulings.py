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
from zine.turns.protocol import Action, Ruling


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
        verbs = [*Action, "ignore_file", "note"]
        if sum(bool(getattr(self, verb)) for verb in verbs) != 1:
            raise ValueError(f"a ruling needs exactly one of: {', '.join(verbs)}")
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
    ignored_files: dict[str, Where] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # printed under the report


def read_rulings(path: Path, game: Game, problems: Problems) -> Rulings:
    rulings = Rulings()
    document = read_document(path, problems) if path.exists() else None
    if document is None or document.data is None:
        return rulings
    entries = document.data if isinstance(document.data, list) else [document.data]
    for index, data in enumerate(entries):
        entry, where = filled_in(_Entry, data, index), document.where(index)
        if isinstance(entry, list):
            document.report(entry, problems)
        elif entry.note:
            rulings.notes.append(entry.note)
        elif entry.ignore_file:
            rulings.ignored_files[Path(entry.ignore_file).name] = where
        elif seat := game.seat_names.get(fold(entry.player)):
            action = next(action for action in Action if getattr(entry, action))
            text, succeeds = getattr(entry, action), entry.result == "succeeds"
            rulings.on_orders.append(
                Ruling(where, seat, action, text, entry.read_as, succeeds, entry.reason)
            )
        else:
            problems.error(
                document.where(index, "player"),
                f'"{entry.player}" is not in this game; {suggest(entry.player, game.players)}',
            )
    return rulings
