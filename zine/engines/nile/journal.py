"""The Society's journal: a paragraph of rumour on each explorer, written from the log.

It has dice of its own, with which it gets a terrain, a direction or a head count wrong. Deaths,
money and publications are true. Where positions are secret it gives no place or quantity.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, groupby

from zine.core.phrases import Phrasebook
from zine.core.problems import counted, listed
from zine.engines.nile.atlas import View
from zine.engines.nile.board import PORTS, SEA, direction, place_name
from zine.engines.nile.issue import Issue
from zine.engines.nile.mapping import landmarks
from zine.engines.nile.month import Event, Log
from zine.engines.nile.orders import EUROPE
from zine.engines.nile.terms import TERRAINS, amounts

MOST_SENTENCES = 5  # to a paragraph, unless more of its news must be told
MISTAKEN = 1  # chance in six
BIG_PURSE = 1000
GOOD_BAG = 3  # rations to a hunter
SLIM_BOOK = 5  # points
MUST = 0
# From what is always told to what fills a thin month.
_RANKS = (
    "joined died retired published slim_book river_traced nile_traced prize_published lecture"
    " appeal sponsor ticket sailed homeward prize captured victory draw defeat slavers_beaten"
    " slavers_won released new_country upriver downriver veiled",
    "find source landmark interview friendly thirst mutiny sick outfit captive capsize"
    " deserted abandoned port known_country no_funds",
    "lost lost_guide toll mauled fever hungry shore fetched looted windfall tsetse theft neutral"
    " hide rains sandstorm recovered succumbed escaped",
    "traded spoiled overloaded cached portage loosed grumbling unhurt nursing onward",
    "good_hunt bad_hunt rested idle",
)
RANKS = {kind: rank for rank, kinds in enumerate(_RANKS) for kind in kinds.split()}
_REPEATABLE = {
    *("appeal", "sponsor", "lecture", "ticket", "sailed", "homeward", "river_traced"),
    *("published", "slim_book", "new_country", "upriver", "downriver"),
    *("defeat", "slavers_won", "captured", "released"),
}
# News that would only repeat or contradict other news.
_OUTDONE = {
    "good_hunt": {"hungry", "deserted", "died", "defeat"},
    "bad_hunt": {"good_hunt", "died"},
    "hungry": {"deserted"},
    "port": {"homeward"},
    "captive": {"captured", "released"},
    "lost": {"lost_guide"},
    "rested": {"nursing", "rains", "sandstorm"},
}
_TELLING = (
    *("canoes", "camels", "horses", "askaris", "bearers"),
    *("rations", "gifts", "guides", "muskets"),
)
_AT_SEA = {"sailed", "homeward"}
_OFFICE = {"joined", "missed", "recalled", "kept home", "decree"}
_WAYS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
_COUNTRY = {
    "mountain": "mountains",
    "lake": "open water",
    "jungle/mountain": "forested mountains",
    "jungle/swamp": "flooded forest",
}
_VEILS = {
    "place": "a place that we may not name",
    "port": "a certain port",
    "people": "the people of the district",
    "sum": "an undisclosed sum",
    "number": "several",
    "goods": "sundry stores",
    "followers": "some of the party",
    "animals": "some of the animals",
    "landmark": "a considerable landmark",
}


@dataclass(frozen=True)
class Paragraph:
    """In three parts, so that the name can be set in capitals."""

    before: str
    name: str
    after: str


@dataclass
class _News:
    kind: str
    blanks: dict[str, object] = field(default_factory=dict)
    wording: str = ""  # where a kind has several sets of wordings


def write_journal(issue: Issue) -> tuple[list[Paragraph], list[Paragraph]]:
    """In Europe, and In Africa. Notes in the state which wordings it has used."""
    state = issue.state
    europe: list[Paragraph] = []
    africa: list[Paragraph] = []
    book = Phrasebook(issue.rules.journal, state.wordings_used, next(iter(state.points), ""))
    for seat in state.points:
        if (log := issue.logs.get(seat)) and (news := _Gossip(issue, log).select()):
            (africa if _is_african_news(log) else europe).append(_paragraph(book, log, news))
    state.wordings_used = book.used
    return europe, africa


def _is_african_news(log: Log) -> bool:
    """By where most of the months were spent. One at sea is spent in Europe."""
    months = {event.turn: event for event in log.events if event.kind not in _OFFICE}
    ashore = [event.hex != EUROPE and event.kind not in _AT_SEA for event in months.values()]
    return 2 * sum(ashore) >= len(ashore) > 0


def _paragraph(book: Phrasebook, log: Log, news: Sequence[_News]) -> Paragraph:
    explorer, mark = log.explorer, "\0"
    role = f"the {explorer.speciality.lower()}"
    names = cycle((explorer.surname, role, explorer.surname, "our traveller"))
    sentences = [book.say(item.wording or item.kind, who=mark, **item.blanks) for item in news]
    if mark not in sentences[0]:
        sentences.insert(0, book.say("opening", who=mark))
    before, _, after = " ".join(sentences).partition(mark)
    first, *parts = after.split(mark)
    for part in parts:
        name = next(names)
        first += (name[:1].upper() + name[1:] if first.endswith((". ", "? ")) else name) + part
    # A name such as Smith & Co. brings its own full stop.
    first = first.removeprefix("." * explorer.name.endswith("."))
    return Paragraph(before, explorer.name, re.sub(r"(?<=\w)\.\.(?!\.)", ".", first))


class _Gossip:
    def __init__(self, issue: Issue, log: Log) -> None:
        self.issue, self.log, self.veiled = issue, log, issue.house.secret_positions

    def select(self) -> list[_News]:
        """The best of the news, once each, in the order that it happened."""
        news: dict[object, _News] = {}
        for item in self._news():
            news.setdefault(len(news) if item.kind in _REPEATABLE else item.kind, item)
        for kind, betters in _OUTDONE.items():
            if any(item.kind in betters for item in news.values()):
                news.pop(kind, None)
        ranked = sorted(news.values(), key=lambda item: RANKS[item.kind])
        room = max(MOST_SENTENCES, sum(RANKS[item.kind] == MUST for item in ranked))
        told = {id(item) for item in ranked[:room]}
        for item in ranked if self.veiled else ():
            item.blanks |= {key: _VEILS[key] for key in item.blanks.keys() & _VEILS.keys()}
        return [item for item in news.values() if id(item) in told]

    def _news(self) -> Iterator[_News]:
        events = self.log.events
        steps = [event for event in events if event.kind == "entered"]
        discoveries = [step for step in steps if step.facts["view"]]
        # A march is told where it first broke new ground, and where it ended.
        told = [*discoveries[:1] * (len(discoveries) > 2), *discoveries[-1:]] or steps[-1:]
        for kind, run in groupby(events, lambda event: event.kind):
            if kind in {"appeal", "lecture"}:
                yield from self._funds(kind, list(run))
            elif kind != "entered":
                yield from (item for event in run for item in self._event(event))
            for step in run if kind == "entered" else ():
                if any(step is other for other in told) or (
                    step is steps[-1] and step.hex in PORTS
                ):
                    yield from self._march(step, is_last=step is steps[-1])
                if step.facts["view"]:
                    yield from self._sights(step.facts["view"], step.hex)

    def _rumour[T](self, truth: T, choices: Sequence[T]) -> T:
        def roll(sides: int) -> int:
            return self.issue.dice.roll("journal", f"rumour {self.log.explorer.seat}", 1, sides)

        others = [choice for choice in choices if choice != truth]
        return others[roll(len(others)) - 1] if roll(6) <= MISTAKEN else truth

    def _funds(self, kind: str, events: Sequence[Event]) -> Iterator[_News]:
        raised = sum((Counter(event.changes) for event in events), Counter[str]())
        if dollars := raised["dollars"]:
            syndicate = self.log.explorer.syndicate
            is_big = syndicate and any(e.changes.get("dollars", 0) >= BIG_PURSE for e in events)
            is_sponsor = kind == "appeal" and is_big and not self.veiled
            blanks: dict[str, object] = {"sum": f"${dollars}", "syndicate": syndicate}
            yield _News("sponsor" if is_sponsor else kind, blanks)
        if raised["tickets"]:
            yield _News("ticket")
        if not raised and kind == "appeal":
            yield _News("no_funds")

    def _march(self, step: Event, *, is_last: bool) -> Iterator[_News]:
        view, place = step.facts["view"], place_name(step.hex)
        if self.veiled:
            yield _News("veiled")
            return
        if not view:
            yield _News("port" if step.hex in PORTS else "known_country", {"place": place})
            return
        terrain = self._rumour(view.lands[step.hex].terrain, [t for t in TERRAINS if t != "lake"])
        name, along = view.river_names.get(step.hex), step.facts["along"]
        blanks: dict[str, object] = {
            "place": place,
            "terrain": _COUNTRY.get(terrain, terrain),
            "way": self._rumour(_WAYS[step.facts["way"] - 1], _WAYS),
            "river": f"the {name}" if name else "an uncharted river",
        }
        yield _News(f"{along}river" if along else "new_country", blanks)
        onward = view.down.get(step.hex) if along == "down" else [*view.inflows(step.hex), SEA][0]
        if along and is_last and onward:
            way = self._rumour(_WAYS[direction(step.hex, onward) - 1], _WAYS)
            yield _News("onward", {"way": way})

    def _sights(self, view: View, number: int) -> Iterator[_News]:
        for landmark in landmarks(view.lands[number], self.issue.rules.land):
            yield _News("landmark", {"landmark": landmark})
        if view.is_source(number) and number in view.river_names and not self.veiled:
            yield _News("source", {"river": f"the {view.river_names[number]}"})

    def _event(self, event: Event) -> Iterator[_News]:
        kind, facts, explorer = event.kind, event.facts, self.log.explorer
        kit = Counter({item: event.changes[item] for item in _TELLING if item in event.changes})
        blanks: dict[str, object] = {
            "place": place_name(event.hex),
            "people": f"the {facts['people']}" if "people" in facts else facts.get("foe", ""),
            "goods": amounts(dict(list((+kit or -kit).items())[:3])),
            "followers": amounts(kit),
            "animals": amounts(kit),
            **{key: facts[key] for key in ("port", "what", "other", "number") if key in facts},
        }
        match kind:
            case "joined":
                calling = f"{explorer.nationality} {explorer.speciality.lower()}".strip()
                blanks = {"calling": calling, "syndicate": explorer.syndicate}
                yield _News(kind, blanks, "joined" if explorer.syndicate else "joined_alone")
            case "published":
                yield from self._publication(event)
            case "interview" if self.veiled:
                pass  # it would tell where the other is
            case "bought" if +kit:
                is_port = event.hex in PORTS
                blanks |= {"port" if is_port else "people": facts["seller"]}
                yield _News("outfit" if is_port else "traded", blanks)
            case "friendly" | "neutral" | "hide":
                count = facts["warriors"]
                guesses = [count * 2 // 3 + 1, count + 6, count * 3 // 2, count * 2 + 1]
                yield _News(kind, blanks | {"number": self._rumour(count, guesses)})
            case "victory" | "draw" | "defeat" if facts["foe"] == "slavers":
                yield _News("slavers_won" if kind == "defeat" else "slavers_beaten")
            case "hunted" | "glut" if facts["hunters"] == 1:
                pass  # the wordings speak of hunters
            case "theft" if len(kit) < 2:
                pass  # and of a bearer who leaves with the goods
            case "hunted" | "glut" if facts["each"] >= GOOD_BAG or not facts["each"]:
                yield _News("good_hunt" if facts["each"] else "bad_hunt")
            case "lost":
                yield _News("lost_guide" if event.changes else "lost")
            case "sick":
                yield _News(kind, {}, f"sick_{facts['cause']}")
            case "died":
                own = f"died_{facts['cause']}"
                yield _News(kind, blanks, own if own in self.issue.rules.journal else "died")
            case _ if kind in RANKS:
                yield _News(kind, blanks)

    def _publication(self, event: Event) -> Iterator[_News]:
        facts = event.facts
        hexes = counted(len(facts["hexes"]), "new hex", "new hexes")
        blanks: dict[str, object] = {"hexes": hexes, "points": counted(facts["points"], "point")}
        kind = "published" if facts["points"] >= SLIM_BOOK else "slim_book"
        yield _News(kind, blanks, "" if facts["hexes"] else "no_hexes")
        for river, length in facts["rivers"].items():
            blanks = {"river": f"the {river}", "miles": f"{length * 100:,}"}
            yield _News("nile_traced" if river == "Nile" else "river_traced", blanks)
        if prizes := [find.what for find in facts["finds"] if find.prize]:
            yield _News("prize_published", {"what": listed(prizes)})
        if dollars := event.changes.get("dollars"):
            yield _News("lecture", {"sum": f"${dollars}"}, "specimens_sold")
