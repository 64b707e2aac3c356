"""Who a player's explorer is: joining, starting again, and choosing traits."""

import re
from collections import Counter
from dataclasses import dataclass

from zine.core.files import fold, words_of
from zine.core.names import UnknownName
from zine.engines.nile.orders import Orders
from zine.engines.nile.rules import Rules
from zine.engines.nile.state import Explorer, State
from zine.engines.nile.terms import HIGHEST_LEVEL, LONGEST_NAME
from zine.turns.plain_orders import Illegal

_KEYWORDS = "SPECIALI?TY|NATIONALITY|SYNDICATE|TRAITS|STANDING|PLAN"
_ANOTHER_LINE = re.compile(rf"\b(?:(?:{_KEYWORDS})(?=\W+\w)|(?i:{_KEYWORDS}):)")


@dataclass(frozen=True)
class Registrar:
    """Checks what one seat's letter says of its explorer."""

    rules: Rules
    state: State
    seat: str

    @property
    def explorer(self) -> Explorer | None:
        return self.state.explorer(self.seat)

    @property
    def late(self) -> Explorer | None:
        """The seat's last explorer, while it has no other."""
        names = [gone.name for gone in self.state.departed if gone.seat == self.seat]
        return Explorer(self.seat, names[-1]) if names and not self.explorer else None

    def is_own(self, name: str) -> bool:
        """Whether this is the seat's name or its explorer's, and nothing more."""
        own = self.explorer or self.late
        return fold(name) == fold(self.seat) or bool(own and own.answers_to(name))

    def names_speciality(self, text: str) -> bool:
        """Whether a player who may still choose a speciality mentions one."""
        if self.explorer and self.explorer.has_sailed:
            return False
        words = set(words_of(text)) - {"explorer"}
        return any(map(self.rules.speciality_names().exactly, words))

    def enter(self, orders: Orders, key: str, text: str) -> None:
        text = " ".join("".join(c if c.isprintable() else " " for c in text).split()).strip(' *_"')
        if not words_of(text) or len(text) > LONGEST_NAME:
            raise ValueError(f"this needs a name of up to {LONGEST_NAME} characters")
        if found := _ANOTHER_LINE.search(text):
            raise ValueError(f'"{found[0].strip(":").upper()}" needs a line of its own')
        explorer = self.explorer
        if key in {"explorer", "name"}:
            if not self._is_new_name(text, is_heading=key == "explorer"):
                return
            key = "name"
        elif key == "speciality":
            text = self.rules.speciality_names().find(text)
        if explorer and explorer.has_sailed and getattr(explorer, key) not in {"", self.seat}:
            if fold(text) == fold(getattr(explorer, key)):
                return
            raise Illegal(f"{explorer.name} has sailed, so the {key} is fixed; RETIRE to change")
        if orders.particulars.setdefault(key, text) != text:
            raise UnknownName(f"the {key} is given twice; keep one", ambiguous=True)

    def _is_new_name(self, text: str, *, is_heading: bool) -> bool:
        own = self.explorer or self.late
        if is_heading and self.is_own(re.split(r"[,(]", text)[0]):
            return False
        for other in self.state.explorers:
            if other is not own and other.answers_to(text):
                raise ValueError(f"{other.name} is {other.seat}’s; is this in the right file?")
        if is_heading and own and own.name != self.seat:
            raise ValueError(f'the explorer is {own.name}; for another, write "NEW EXPLORER"')
        remark = re.split(r"[,(]| [-–—] |^an? ", text, maxsplit=1)[1:]
        if any(map(self.rules.speciality_names().exactly, words_of("".join(remark)))):
            raise ValueError('give only the name here; "SPECIALITY" has a line of its own')
        return True

    def check_traits(self, orders: Orders) -> None:
        explorer, chosen, rules = self.explorer, orders.traits or {}, self.rules.europe
        fixed = explorer.traits if explorer and explorer.has_sailed else {}
        levels = (fixed | chosen).values()
        earned = self.state.points.get(self.seat, 0) // rules.points_to_a_level
        most = rules.most_advantages + earned
        if chosen.items() <= fixed.items():
            return
        if any(abs(level) > HIGHEST_LEVEL for level in levels):
            why = f"levels run from -{HIGHEST_LEVEL} to +{HIGHEST_LEVEL}"
        elif (
            explorer and explorer.has_sailed and any(n < fixed.get(t, 0) for t, n in chosen.items())
        ):
            why = "a trait cannot be lowered once the explorer has sailed"
        elif sum(levels) > earned:
            why = f"the levels add up to {sum(levels)}, and may add up to {earned} at most"
        elif sum(level for level in levels if level > 0) > most:
            why = f"there may be at most {most} levels of advantage"
        else:
            return
        orders.traits = None
        raise Illegal(why)

    def check_is_alive(self, orders: Orders) -> None:
        if (late := self.late) and "name" not in orders.particulars:
            vars(orders).update(vars(Orders()))
            raise Illegal(f'{late.name} is no more; start again with "NEW EXPLORER" and a name')


def enrol(rules: Rules, state: State, seat: str, orders: Orders) -> Explorer:
    """The seat's explorer as the orders describe it. With no name given it has the seat's."""
    explorer = state.explorer(seat)
    if explorer is None:
        means = Counter(dollars=rules.europe.dollars, tickets=rules.europe.tickets)
        explorer = Explorer(seat, seat, next(iter(rules.specialities)), stores=means)
        state.explorers.append(explorer)
        state.points.setdefault(seat, 0)
    for key, text in orders.particulars.items():
        setattr(explorer, key, text)
    if orders.traits is not None:
        levels = (explorer.traits if explorer.has_sailed else {}) | orders.traits
        explorer.traits = {trait: level for trait, level in levels.items() if level}
    return explorer
