"""Choosing the stories: a turn's public events, summed up and ranked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zine.core.problems import listed
from zine.engines.engarde.months import name_of
from zine.engines.engarde.rules.station import brigades_named
from zine.engines.engarde.rules.world import News, World
from zine.engines.engarde.state import Character

_TOPICS = {
    "deaths": "killed 98, both_killed 99, sentenced_death 99, fell_bravely 95, fell 94, retired 45",
    "war": "victory 75, defeat 75, stalemate 55, war_coming 62, poltroon 72, "
    "promoted_in_field 52, mentioned 42, plundered 34, volunteered_unit 44, "
    "volunteered 24, marched 20, unit_shone 16, unit_broke 16",
    "honour": "brother_duel 73, whipped 59, feud 59, outclassed 58, won_duel 56, drew 40, "
    "shirked 50, swallowed 41, restored 33",
    "law": "sentenced_reprieve 88, sentenced_disgrace 84, sentenced_dismissal 78, "
    "sentenced_fine 60, charged 80, detained 66, acquitted 64, evaded 48, "
    "beaten 26, robbed 20, outran 16, not_worth_robbing 6",
    "court": "ennobled 82, took_office 85, promoted 63, elected 57, denied_office 46, "
    "appointed 43, confirmed 36, no_title 25, term_ended 27, resigned 28, "
    "defeated 29, denied 19, passed_over 18",
    "hearts": "stole 68, caught 54, supplanted 47, traded_up 41, won_at_last 38, won_lady 35, "
    "lucky_at_cards 39, neglected 32, unkept 33, jilted 30, rebuffed_again 31, "
    "rebuffed 17, withdrew 12",
    "barracks": "bought_ship 61, commissioned 30, bought_rank 31, went_to_sea 26, enlisted 22, "
    "turned_down 15, tack 9",
    "clubs": "won_big 33, lost_big 34, expelled 23, joined_club 14, hosted 11",
    "money": "defaulted 76, forfeit 49, cleared 37, dividend 29, call 28, penniless 21, "
    "loan_called 22, invested 13, sold 10, borrowed 8, lent 12",
    "ladder": "first_gentleman 53, soared 36, plunged 32, rose 18, sank 17",
    "faces": "newcomer 40",
}
# Each kind of news, with its topic and how big it is.
KINDS = {
    kind: (topic, int(weight))
    for topic, kinds in _TOPICS.items()
    for kind, weight in map(str.split, kinds.split(","))
}
# Of these, only the last is told.
_ONE_STORY = {"unit_shone": "unit", "unit_broke": "unit", "traded_up": "won_lady"}
BOUTS = ("won_duel", "outclassed", "drew")
_OUTLIVES_HIM = ("deaths", "honour", "law")  # other news of the dead is dropped
BIG_STAKES = 10  # times his level


def weight(news: News) -> float:
    """The great are better copy, and so are large sums."""
    level = news.man.sl if news.man else 0
    return KINDS[news.kind][1] + min(6, level / 4) + min(12, news.facts.get("amount", 0) // 200)


def stories(world: World, levels: Mapping[str, int]) -> list[News]:
    """In the order that they happened. `levels` are by seat, as the turn began."""
    place = {id(news): number for number, news in enumerate(world.news)}
    groups: dict[tuple[object, ...], list[News]] = defaultdict(list)
    for news in world.news:
        about = news.facts["other"] if news.kind == "toadied" else news.man
        kind = _ONE_STORY.get(news.kind, news.kind)
        apart = news.kind in ("dividend", "call", "forfeit")
        detail = news.facts.get("regiment" if kind == "unit" else "theatre") if not about else None
        if news.kind in BOUTS:
            kind, about, detail = "bout", None, frozenset(map(id, (news.man, news.facts["other"])))
        elif news.kind in ("stole", "caught", "shirked", "swallowed"):
            detail = id(news.facts["other"])
        groups[kind, id(about), id(news) if apart else detail].append(news)
    ordered = sorted(groups.values(), key=lambda group: place[id(group[-1])])
    found = _paired([story for group in ordered if (story := _summed(group))])
    found = [
        news
        for news in found
        if not news.man or world.alive(news.man) or KINDS[news.kind][0] in _OUTLIVES_HIM
    ]
    return [*found, *_ladder(world, levels), *_arrivals(world)]


def _summed(group: Sequence[News]) -> News | None:
    """One man's news of one kind."""
    last = group[-1]

    def total(fact: str) -> int:
        return sum(news.facts[fact] for news in group)

    def every(fact: str) -> list[Any]:
        return list(dict.fromkeys(news.facts[fact] for news in group))

    def story(kind: str, /, **facts: Any) -> News:
        return last._replace(kind=kind, facts={**last.facts, **facts})

    match last.kind:
        case bout if bout in BOUTS and len(group) > 1:
            winners = {id(news.man) if news.kind != "drew" else None for news in group}
            return story("whipped" if winners == {id(last.man)} else "feud", times=len(group))
        case "gambled" if last.man and abs(net := total("amount")) >= BIG_STAKES * last.man.sl:
            return story("won_big" if net > 0 else "lost_big", amount=abs(net))
        case "gambled":
            return None
        case "won_lady" | "traded_up" if last.man and last.man.mistress != last.facts["lady"]:
            return None
        case "neglected" | "unkept" | "jilted" if last.man and last.man.mistress:
            return None
        case "mentioned":
            return story(last.kind, times=total("count"))
        case "plundered" | "robbed" | "borrowed":
            return story(last.kind, amount=total("amount"))
        case "rebuffed" if len(group) > 1:
            return story("rebuffed_again", lady=listed(every("lady")), times=len(group))
        case "denied" if last.man and last.man.post:
            return None
        case "turned_down" if last.man and last.man.rank:
            return None
        case "turned_down" if len(every("regiment")) > 1:
            return story(last.kind, regiment=listed(every("regiment")[:2]))
        case "toadied":
            guests = listed(dict.fromkeys(news.man.name for news in group if news.man))
            return News(
                "hosted",
                last.facts["other"],
                last.month,
                {"names": guests, "club": last.facts["club"]},
            )
        case _:
            return last


def _paired(found: list[News]) -> list[News]:
    """Where two stories about a man make one better one."""
    own = {(id(news.man), news.kind): news for news in found}
    merged: dict[int, News | None] = {}
    for (man, kind), refusal in own.items():
        if kind not in ("rebuffed", "rebuffed_again"):
            continue
        win, luck = own.get((man, "won_lady")), own.get((man, "won_big"))
        if win and win.facts["lady"] == refusal.facts["lady"] and refusal.month <= win.month:
            merged |= {id(win): win._replace(kind="won_at_last"), id(refusal): None}
        elif luck and refusal.man and not refusal.man.mistress:
            both = refusal._replace(kind="lucky_at_cards", facts={**refusal.facts, **luck.facts})
            merged |= {id(refusal): both, id(luck): None} if kind == "rebuffed" else {}
    return [story for news in found if (story := merged.get(id(news), news))]


def _ladder(world: World, levels: Mapping[str, int]) -> Iterator[News]:
    men = [man for man in world.men() if man.seat in levels and man.seat not in world.departed]
    alone_on_top = len(men) > 1 and sum(man.sl >= men[0].sl for man in world.men()) == 1
    if alone_on_top and levels[men[0].seat] < max(levels.values()):
        yield News("first_gentleman", men[0], world.month, {})

    def climb(man: Character) -> int:
        return man.sl - levels[man.seat]

    for sign, alone, together in ((1, "soared", "rose"), (-1, "plunged", "sank")):
        moved = sorted((man for man in men if climb(man) * sign > 0), key=lambda m: -abs(climb(m)))
        steps = [abs(climb(man)) for man in moved] + [0]
        if moved and steps[0] > max(1, steps[1]):
            yield News(alone, moved.pop(0), world.month, {"levels": steps[0]})
        if moved:
            names = [man.name for man in moved]
            names[8:] = ["several others"] * bool(names[8:])
            yield News(together, None, world.month, {"names": listed(names)})


def _arrivals(world: World) -> Iterator[News]:
    state = world.state
    for man in map(state.characters.__getitem__, state.unintroduced):
        yield News("newcomer", man, world.month, {"birth": f"the {man.birth}"})
    for campaign in state.campaigns:
        if campaign.starts == state.month:
            few = len(campaign.brigades) < 4
            facts = {
                "theatre": campaign.theatre,
                "month": name_of(campaign.starts),
                "brigades": brigades_named(world, campaign.brigades) if few else "the army",
            }
            yield News("war_coming", None, world.month, facts)
