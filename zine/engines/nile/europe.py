"""Appeals, passage and publication."""

from collections import Counter

from zine.core.tables import band
from zine.engines.nile.board import PORTS
from zine.engines.nile.camp import is_favoured
from zine.engines.nile.mapping import landmarks
from zine.engines.nile.month import Impossible, Month
from zine.engines.nile.orders import EUROPE
from zine.engines.nile.state import Explorer
from zine.engines.nile.terms import FOLLOWERS, KIT


def appeal(month: Month, kind: str = "appeal") -> None:
    rules = month.rules.europe
    total = month.roll("appeal", 2, fame=min(month.explorer.fame, rules.most_fame))
    funds = band(rules.appeal, total)
    month.record(kind, {"dollars": funds.dollars, "tickets": funds.tickets})


def sail_out(month: Month, port: int) -> None:
    explorer, stores, rules = month.explorer, month.stores, month.rules.europe
    if month.speciality.reporter:
        fare = {"dollars": max(0, rules.press_grant - stores["dollars"])}
    elif stores["tickets"]:
        fare = {"tickets": -1}
    elif stores["dollars"] >= rules.passage:
        fare = {"dollars": -rules.passage}
    else:
        raise Impossible(f"passage costs ${rules.passage}, and you have ${stores['dollars']}")
    explorer.has_sailed, explorer.route = True, []
    month.arrive(port)
    month.record("sailed", fare, port=PORTS[port])


def sail_home(month: Month) -> None:
    explorer, stores, items = month.explorer, month.stores, month.rules.goods.items
    if explorer.hex not in PORTS:
        raise Impossible("ships call only at ports")
    worth = sum(stores[item] * items[item].dollars for item in KIT if item not in FOLLOWERS)
    proceeds = {"dollars": worth * month.rules.europe.resale_percent // 100}
    month.record("homeward", {item: -stores[item] for item in KIT} | proceeds)
    go_home(explorer)


def go_home(explorer: Explorer) -> None:
    explorer.hex = explorer.retreat = EUROPE
    explorer.sick.clear()
    explorer.hunger, explorer.turns_lost, explorer.captive = 0, 0, False


def has_news(explorer: Explorer) -> bool:
    return bool(
        explorer.seen or explorer.links or explorer.finds or explorer.battles or explorer.interviews
    )


def publish(month: Month) -> None:
    """The whole journal. The first to publish a hex scores it."""
    explorer, state, rules = month.explorer, month.state, month.rules.scoring
    hexes = sorted(explorer.seen - month.atlas.published)
    score = _score_hexes(month, hexes)
    month.atlas.published |= explorer.seen
    month.atlas.published_links |= explorer.links
    dollars = 0
    for find in explorer.finds:
        if find.prize:
            score[find.what] = rules.prize
            state.claimed[find.what] = explorer.name
        else:
            score["finds"] += month.roll("worth of a find")
        if month.speciality.find_pays:
            dollars += month.roll("sale of a find") * month.speciality.find_pays
    score["battles"] = explorer.battles * rules.battle
    score["interviews"] = explorer.interviews * rules.interview
    rivers = _completed_rivers(month)
    for river, length in rivers.items():
        state.claimed[river] = explorer.name
        percent = rules.nile_percent if river == "Nile" else rules.river_percent
        score[f"the {river}"] = length * percent // 100 + rules.nile_bonus * (river == "Nile")
    points = score.total()
    state.points[explorer.seat] += points
    explorer.fame += points >= rules.points_for_fame
    month.record(
        "published",
        {"dollars": dollars},
        points=points,
        score=dict(+score),
        hexes=hexes,
        rivers=rivers,
        finds=explorer.finds,
    )
    explorer.seen, explorer.links, explorer.finds = set(), set(), []
    explorer.battles = explorer.interviews = 0
    for _ in range(0 if month.speciality.reporter else points // rules.points_to_an_appeal):
        appeal(month, "lecture")


def _score_hexes(month: Month, hexes: list[int]) -> Counter[str]:
    rules, speciality = month.rules.scoring, month.speciality
    view, score = month.state.view(month.explorer), Counter[str]()
    for number in hexes:
        favoured = is_favoured(view, number, month.explorer, speciality)
        score["hexes"] += rules.favoured_hex + speciality.hex_bonus if favoured else rules.hex
        each = rules.sought_landmark if speciality.seeks_landmarks else rules.landmark
        score["landmarks"] += each * len(landmarks(view.lands[number], month.rules.land))
    return score


def _completed_rivers(month: Month) -> dict[str, int]:
    """Those newly known from mouth to source, with their lengths."""
    atlas = month.atlas
    stems = {river: atlas.stem(river) for river in atlas.beds if river not in month.state.claimed}
    return {river: len(stem) for river, stem in stems.items() if atlas.published.issuperset(stem)}
