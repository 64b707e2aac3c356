"""One issue: new orders, decrees, its turns, and the end of the game."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from zine.core.problems import Problems
from zine.engines.nile import caches, decrees
from zine.engines.nile.board import INTERIOR
from zine.engines.nile.enrolment import enrol
from zine.engines.nile.month import Log, Month
from zine.engines.nile.options import Options
from zine.engines.nile.orders import EUROPE, Orders, Step
from zine.engines.nile.plans import RETIRED, depart, play_month
from zine.engines.nile.rivers import lay_beds
from zine.engines.nile.state import Explorer, State
from zine.turns.dice import Dice
from zine.turns.plain_orders import Post
from zine.turns.protocol import Ruling


@dataclass
class Issue:
    options: Options
    before: State
    posts: Mapping[str, Post[Orders]]
    dice: Dice
    logs: dict[str, Log] = field(default_factory=dict)  # by seat
    rulings: list[str] = field(default_factory=list)  # as the issue may print them
    problems: Problems = field(default_factory=Problems)

    def __post_init__(self) -> None:
        self.state = deepcopy(self.before)
        self.rules, self.house = self.options.tables, self.options.house_rules
        self.played = any(post.sent for post in self.posts.values())

    def month(self, explorer: Explorer) -> Month:
        log = self.logs.setdefault(explorer.seat, Log(explorer))
        return Month(self.rules, self.state, log, self.dice)

    def play(self, rulings: Sequence[Ruling]) -> None:
        state = self.state
        lay_beds(state.atlas, self.rules.land.rivers)
        # A seat that never had an explorer lasts only while it has a player.
        kept = {*self.options.seats, *(e.seat for e in state.explorers)}
        kept |= {gone.seat for gone in state.departed}
        seats = (*state.points, *self.options.seats)
        state.points = {seat: state.points.get(seat, 0) for seat in seats if seat in kept}
        if self.played:
            for seat in dict.fromkeys([*state.points, *sorted(self.posts)]):
                self._take_orders(seat)
        self._decree(rulings, "before")
        for _ in range(self.house.turns_per_issue if self.played else 0):
            if not state.finished:
                self.play_turn()
        self._decree(rulings, "after")
        for explorer in state.explorers if self.played else ():
            if 0 < self.house.retire_after <= explorer.missed:
                depart(self.month(explorer), RETIRED)

    def _take_orders(self, seat: str) -> None:
        post, explorer = self.posts.get(seat), self.state.explorer(seat)
        if post and post.listed and (explorer or post.orders != Orders()):
            orders, is_new = post.orders, explorer is None
            explorer = enrol(self.rules, self.state, seat, orders)
            explorer.missed = 0
            explorer.standing |= orders.standing
            if orders.plan is not None:
                explorer.plan = list(orders.plan)
            if orders.conditions is not None:
                explorer.conditions = list(orders.conditions)
            if is_new:
                self.month(explorer).record("joined")
        elif explorer and post and post.set_aside:
            explorer.missed = 0  # the player wrote, though to no effect
        elif explorer:
            explorer.missed += 1
            self.month(explorer).record("missed", issues=explorer.missed)
            if 0 < self.house.home_after <= explorer.missed:
                way_home = [Step("home"), Step("sail", EUROPE)]
                explorer.plan, explorer.conditions = way_home * (explorer.hex != EUROPE), []
                self.month(explorer).record("recalled" if explorer.plan else "kept home")

    def play_turn(self) -> None:
        """In joining order, rotated by one place each turn."""
        state, house = self.state, self.house
        first = state.turn % len(state.explorers) if state.explorers else 0
        state.turn += 1
        for explorer in state.explorers[first:] + state.explorers[:first]:
            play_month(self.month(explorer))
        caches.decay(state, self.rules.camp.cache_lasts)
        published = 100 * len(state.atlas.published & INTERIOR)
        state.finished = (
            0 < house.last_turn <= state.turn
            or 0 < house.published_percent * len(INTERIOR) <= published
            or 0 < house.winning_points <= max(state.points.values(), default=0)
        )

    def _decree(self, rulings: Sequence[Ruling], when: str) -> None:
        for ruling in rulings:
            if isinstance(ruling.decree, decrees.Decree) and ruling.decree.when == when:
                try:
                    subject = self._carry_out(ruling.decree, ruling.seat)
                except ValueError as fault:
                    self.problems.error(ruling.where, str(fault))
                    continue
                reason = ruling.decree.reason.strip()
                is_open = ruling.decree.public or isinstance(ruling.decree, decrees.EndGame)
                words = f"{subject}: {reason}" if is_open else subject
                self.rulings.append(words if words.endswith((".", "!", "?")) else f"{words}.")

    def _carry_out(self, decree: decrees.Decree, seat: str) -> str:
        """Returns as much as everybody may be told."""
        state = self.state
        match decree:
            case decrees.Adjust() | decrees.Remove():
                if not seat:
                    raise ValueError('say whose explorer this is, with "player"')
                if (explorer := state.explorer(seat)) is None:
                    raise ValueError(f"{seat} has no living explorer {decree.when} these turns")
                decrees.decree_on_explorer(self.month(explorer), decree)
                return f"The gamemaster made a ruling on {explorer.name}"
            case decrees.Remap():
                told = decrees.remap(state, self.rules, decree)
                what = f"hex {decree.remap} is redrawn"
                subject = (
                    f"hex {decree.remap}" if decree.remap in state.atlas.published else "a hex"
                )
            case decrees.SetCache():
                owner, what = decrees.set_cache(state, decree)
                told, subject = [owner], "a cache"
            case _:
                state.finished = True
                return "The gamemaster has ended the game"
        for explorer in state.explorers:
            if explorer.seat in told:
                self.month(explorer).record("decree", what=what, reason=decree.reason)
        return f"The gamemaster corrected {subject}"
