"""The public report. Of the map it is given only what is published."""

from dataclasses import dataclass

from zine.core.problems import counted, listed
from zine.engines.nile.board import INTERIOR, PORTS
from zine.engines.nile.chart import Chart, chart
from zine.engines.nile.dates import dated
from zine.engines.nile.gazetteer import describe
from zine.engines.nile.issue import Issue
from zine.engines.nile.journal import Paragraph, write_journal
from zine.engines.nile.orders import EUROPE
from zine.engines.nile.party import burden, usable_mode
from zine.engines.nile.state import Cache, Explorer
from zine.engines.nile.terms import amount

COLUMNS = ("askaris", "bearers", "guides", "canoes", "rations", "gifts", "muskets")


@dataclass(frozen=True)
class Player:
    seat: str
    points: int
    name: str = ""  # empty while the seat has no explorer
    syndicate: str = ""
    speciality: str = ""
    traits: tuple[str, ...] = ()
    nationality: str = ""
    fame: int = 0
    remark: str = ""


@dataclass(frozen=True)
class Expedition:
    explorer: str
    whereabouts: str = ""  # in place of the rest, in Europe or where positions are secret
    stores: tuple[int, ...] = ()  # in the order of COLUMNS
    location: str = ""
    turns_lost: int = 0
    riding: int = 0
    pack: int = 0
    camels: int = 0


@dataclass(frozen=True)
class KnownCache:
    number: int
    owner: str
    hex: int
    contents: str


@dataclass(frozen=True)
class Report:
    next_turn: str
    headline: str
    winners: list[str]  # seats
    players: list[Player]
    society: str
    editor: str
    date: str
    in_europe: list[Paragraph]
    in_africa: list[Paragraph]
    secret_positions: bool
    expeditions: list[Expedition]
    caches: list[KnownCache]
    new_hexes: list[tuple[int, str]]
    published: int
    interior: int
    honours: list[tuple[str, str]]  # each prize or great river, and who published it
    rulings: list[str]
    press: list[tuple[str, str]]
    map: Chart


def title(issue: Issue) -> str:
    """Of the turns played; or of those to come, if none was."""
    before = issue.before
    months = issue.state.turn - before.turn or issue.house.turns_per_issue
    return dated(before.first_month + before.turn, months)


def trait_words(explorer: Explorer) -> tuple[str, ...]:
    return tuple(
        f"{'Double ' * (abs(level) > 1)}{trait.title()}({'a' if level > 0 else 'd'})"
        for trait, level in explorer.traits.items()
    )


def known_cache(cache: Cache) -> KnownCache:
    items = [item for item in ("canoes", "gifts", "rations", "muskets") if cache.goods[item]]
    contents = ", ".join(amount(cache.goods[item], item) for item in items)
    return KnownCache(cache.number, cache.owner, cache.hex, contents)


def public_report(issue: Issue) -> Report:
    state, house, view = issue.state, issue.house, issue.state.atlas.view()
    in_europe, in_africa = write_journal(issue)
    best = max(state.points.values(), default=0)
    new_hexes = sorted(state.atlas.published - issue.before.atlas.published)
    names = {seat: log.explorer.name for seat, log in issue.logs.items()}
    return Report(
        next_turn=dated(state.first_month + state.turn, house.turns_per_issue),
        headline=_headline(issue),
        winners=[seat for seat in state.points if state.finished and state.points[seat] == best],
        players=_players(issue),
        society=house.society,
        editor=house.journal_editor,
        date=title(issue),
        in_europe=in_europe,
        in_africa=in_africa,
        secret_positions=house.secret_positions,
        expeditions=[_expedition(issue, explorer) for explorer in state.explorers],
        caches=[] if house.secret_positions else [*map(known_cache, state.caches)],
        new_hexes=[(number, describe(view, number)) for number in new_hexes],
        published=len(state.atlas.published & INTERIOR),
        interior=len(INTERIOR),
        honours=[(what, name) for what, name in state.claimed.items() if name],
        rulings=issue.rulings,
        press=[
            (names.get(seat, seat), text)
            for seat in sorted(issue.posts)
            for text in issue.posts[seat].press
        ],
        map=chart(view, issue.rules.land),
    )


def _players(issue: Issue) -> list[Player]:
    state, players = issue.state, []
    living = {explorer.seat: explorer for explorer in state.explorers}
    before = {explorer.seat for explorer in issue.before.explorers}
    last = {gone.seat: gone for gone in state.departed}
    for seat, points in state.points.items():
        if own := living.get(seat):
            remark = (
                "new" if seat not in before else "no orders" * bool(own.missed and issue.played)
            )
            particulars = own.name, own.syndicate, own.speciality, trait_words(own), own.nationality
            players.append(Player(seat, points, *particulars, own.fame, remark))
        elif gone := last.get(seat):
            fate = "retired" if gone.fate == "retired" else "died"
            when = dated(state.first_month + max(0, gone.turn - 1))
            players.append(Player(seat, points, remark=f"{gone.name} {fate} in {when}"))
        elif seat in issue.options.seats:
            players.append(Player(seat, points, remark="has yet to name an explorer"))
    return players


def _expedition(issue: Issue, explorer: Explorer) -> Expedition:
    stores, goods = explorer.stores, issue.rules.goods
    is_shared = sum(e.surname == explorer.surname for e in issue.state.explorers) > 1
    name = explorer.name if is_shared else explorer.surname
    if issue.house.secret_positions:
        return Expedition(name, "In Europe" if explorer.hex == EUROPE else "In Africa")
    if explorer.hex == EUROPE:
        return Expedition(name, f"In Europe - ${stores['dollars']}")
    riding = burden(explorer, usable_mode(explorer, goods), goods).riding_horses
    return Expedition(
        name,
        stores=tuple(stores[item] for item in COLUMNS),
        location=PORTS.get(explorer.hex, str(explorer.hex)).upper(),
        turns_lost=explorer.turns_lost,
        riding=riding,
        pack=stores["horses"] - riding,
        camels=stores["camels"],
    )


def _headline(issue: Issue) -> str:
    """Only what is certain: publications, deaths and sailings."""
    news: list[tuple[int, int, str]] = []  # kind, weight and words
    for log in issue.logs.values():
        name = log.explorer.surname
        for event in log.events:
            if event.kind == "published" and event.facts["rivers"]:
                rivers = listed(f"the {river}" for river in event.facts["rivers"])
                news.append((0, event.facts["points"], f"{name} traces {rivers} from end to end"))
            elif event.kind == "published" and event.facts["hexes"]:
                hexes = counted(len(event.facts["hexes"]), "hex", "hexes")
                news.append((2, event.facts["points"], f"{name} adds {hexes} to the map"))
            elif event.kind == "died":
                news.append((1, log.explorer.fame, f"{name} will not be coming home"))
            elif event.kind == "sailed":
                news.append((3, log.explorer.fame, f"{name} sails for Africa"))
    weightiest = {kind: words for kind, _, words in sorted(news)}
    return " ".join(f"{words}." for words in list(weightiest.values())[:2])
