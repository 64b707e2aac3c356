"""The gamemaster's own changes, each with its reason."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from zine.core.forms import Folded, Form
from zine.core.names import Names
from zine.core.problems import listed
from zine.engines.nile.board import SEA, place_name
from zine.engines.nile.caches import new_cache
from zine.engines.nile.europe import go_home
from zine.engines.nile.grammar import read_traits
from zine.engines.nile.month import Month
from zine.engines.nile.orders import EUROPE
from zine.engines.nile.plans import RETIRED, depart
from zine.engines.nile.rivers import lay_beds
from zine.engines.nile.rules import Rules
from zine.engines.nile.setups import Cached, place_named
from zine.engines.nile.state import Find, State
from zine.engines.nile.surveys import NOWHERE, Survey, draw_land, draw_river, faults_in, misfits
from zine.engines.nile.terms import (
    HIGHEST_LEVEL,
    KIT,
    MEANS,
    MOST,
    Hex,
    Name,
    amounts,
    hex_named,
    named,
    some,
)

_TEXTS = ("name", "nationality", "syndicate")
_COUNTS = {"f": "fame", "hunger": "hunger", "turns lost": "turns_lost", "missed": "missed"}
_ADJUSTABLE = Names(
    "thing to adjust",
    dict.fromkeys((*KIT, *MEANS, *_TEXTS, *_COUNTS, "speciality", "traits", "captive"), ())
    | dict.fromkeys(("sick askaris", "sick bearers", "explorer sick", "friends", "enemies"), ())
    | dict.fromkeys(("seen", "find"), ())
    | {"v": ("points",), "f": ("fame",), "at": ("hex", "location"), "dollars": ("cash",)},
)


def _is_said(reason: str) -> str:
    if not reason.strip():
        raise ValueError('say why, with "reason"')
    return reason


type When = Annotated[Literal["before", "after"], Folded]  # the turns


class Decree(Form):
    reason: Annotated[str, Field(max_length=1000), AfterValidator(_is_said)]
    when: When = "before"
    public: bool = False  # whether the issue prints the reason


class Adjust(Decree):
    adjust: Annotated[dict[Annotated[str, named(_ADJUSTABLE)], Name], AfterValidator(some)]


class Remove(Decree):
    remove_explorer: Annotated[Literal["retired", "dead"], Folded]


class Remap(Decree, Survey):
    remap: Hex


class SetCache(Decree, Cached):
    cache: Annotated[str, Folded]  # a number, or "new"
    hex: Hex | None = None
    owner: Name = ""


class EndGame(Decree):
    end_game: Annotated[Literal["yes"], Folded]
    when: When = "after"


DECREE_TYPES: dict[str, type[Form]] = {
    "adjust": Adjust,
    "remove_explorer": Remove,
    "remap": Remap,
    "cache": SetCache,
    "end_game": EndGame,
}


def _changed(old: int, text: str, key: str) -> int:
    """`20` sets a number; `+20` and `-20` change it."""
    found = re.fullmatch(r"([-+]?)(\d{1,7})", re.sub(r"[$, ]", "", text).replace("−", "-"))
    if not found:
        raise ValueError(f'"{key}" must be a number such as 20, +20 or -20, not "{text}"')
    new = old + int(found[0]) if found[1] else int(found[2])
    if not 0 <= new <= MOST:
        raise ValueError(f"{key} is {old}, and cannot become {new}")
    return new


def _flag(text: str, key: str) -> bool:
    if text.casefold() not in {"yes", "no"}:
        raise ValueError(f'"{key}" must be yes or no, not "{text}"')
    return text.casefold() == "yes"


def decree_on_explorer(month: Month, decree: Adjust | Remove) -> None:
    """Raises ValueError where it cannot be carried out."""
    explorer = month.explorer
    if isinstance(decree, Remove):
        month.record("decree", what="removed from the game", reason=decree.reason)
        depart(month, RETIRED if decree.remove_explorer == RETIRED else "mishap")
        return
    changes, words, faults = {}, [], []
    for key, text in decree.adjust.items():
        try:
            if key in (*KIT, *MEANS):
                changes[key] = _changed(month.stores[key], text, key) - month.stores[key]
            else:
                _adjust(month, key, text)
            words.append(f"{key.upper() if len(key) == 1 else key} {text}")
        except ValueError as fault:
            faults.append(str(fault))
    if explorer.hex == EUROPE:
        troubles = explorer.sick.total(), explorer.captive, explorer.hunger, explorer.turns_lost
        if any(troubles) or any(changes.get(item, 0) > 0 for item in KIT):
            faults.append(f'{explorer.name} is in Europe, with no expedition; add "at"')
        changes |= {item: -month.stores[item] for item in KIT}
        go_home(explorer)
    month.record("decree", changes, what=listed(words), reason=decree.reason)
    for group in ("askaris", "bearers"):
        if explorer.sick[group] > month.stores[group]:
            faults.append(f"there are only {month.stores[group]} {group} to be sick")
            explorer.sick[group] = month.stores[group]
    if faults:
        raise ValueError("; ".join(faults))


def _adjust(month: Month, key: str, text: str) -> None:
    explorer, points = month.explorer, month.state.points
    match key:
        case "v":
            points[explorer.seat] = _changed(points[explorer.seat], text, "V")
        case "speciality":
            explorer.speciality = month.rules.speciality_names().find(text)
        case "traits":
            levels = explorer.traits | read_traits(text)
            if any(abs(level) > HIGHEST_LEVEL for level in levels.values()):
                raise ValueError(f"levels run from -{HIGHEST_LEVEL} to +{HIGHEST_LEVEL}")
            explorer.traits = {trait: level for trait, level in levels.items() if level}
        case "at" if place := place_named(text):
            explorer.has_sailed, explorer.route = True, []
            month.arrive(place)
        case "at":
            go_home(explorer)
        case "captive":
            explorer.captive = _flag(text, key)
        case "explorer sick":
            explorer.sick["explorer"] = int(_flag(text, key))
        case "sick askaris" | "sick bearers":
            group = key.removeprefix("sick ")
            explorer.sick[group] = _changed(explorer.sick[group], text, key)
        case "friends" | "enemies":
            for town in map(hex_named, text.split(",")):
                if not (month.state.knows(explorer, town) and month.atlas.lands[town].people):
                    raise ValueError(f"{explorer.name} knows of nobody living in hex {town}")
                explorer.relations[town] = "friendly" if key == "friends" else "hostile"
        case "seen":
            for number in map(hex_named, text.split(",")):
                month.see(number)
        case "find" if text.casefold() == "none":
            explorer.finds = []
        case "find":
            if explorer.hex == EUROPE and not explorer.route:
                raise ValueError(f"{explorer.name} has been nowhere to find it")
            explorer.finds.append(Find(text, explorer.hex or explorer.route[-1]))
        case _ if key in _TEXTS:
            if not text:
                raise ValueError(f'"{key}" cannot be empty')
            setattr(explorer, key, text)
        case _:
            setattr(explorer, _COUNTS[key], _changed(getattr(explorer, _COUNTS[key]), text, key))


def remap(state: State, rules: Rules, decree: Remap) -> Sequence[str]:
    """Returns the seats that know the hex."""
    number, atlas = decree.remap, deepcopy(state.atlas)
    if number not in atlas.lands:
        raise ValueError(f"hex {number} is blank; only a mapped hex can be changed")
    if not decree.model_fields_set & Survey.model_fields.keys():
        raise ValueError(f'say what changes in hex {number}, such as "terrain"')
    draw_land(atlas, number, decree, rules)
    links = [(upper, number) for upper in decree.fed_by]
    rerouted = decree.flows_to is not None and decree.flows_to != atlas.down.get(number)
    if rerouted and atlas.down.get(number) == SEA:
        raise ValueError(f"hex {number} is a great river’s mouth, which cannot be moved")
    if rerouted and number in atlas.down:
        atlas.unlink(number)
    if decree.flows_to and decree.flows_to != NOWHERE:
        links.append((number, decree.flows_to))
    faults = [why for upper, lower in links for why in draw_river(atlas, upper, lower)]
    if faults := [*faults, *faults_in(atlas, number, rules), *misfits(atlas, number, decree)]:
        raise ValueError("; ".join(dict.fromkeys(faults)))
    if links or rerouted:
        atlas.beds = {river: atlas.stem(river) for river in atlas.beds}
        lay_beds(atlas, rules.land.rivers)
    state.atlas = atlas
    if decree.warriors or atlas.lands[number].people is None:
        state.fallen.pop(number, None)
    charts = [(atlas.published, atlas.published_links)]
    for hexes, known_links in charts + [(e.seen, e.links) for e in state.explorers]:
        if rerouted:
            known_links.discard(number)
        if number in hexes:
            known_links.update(upper for upper, _ in links)
    for explorer in state.explorers if atlas.lands[number].people is None else ():
        explorer.relations.pop(number, None)
    return [explorer.seat for explorer in state.explorers if state.knows(explorer, number)]


def set_cache(state: State, decree: SetCache) -> tuple[str, str]:
    """Returns its owner's seat and what was done. A cache left empty is removed."""
    cache = next((cache for cache in state.caches if str(cache.number) == decree.cache), None)
    if decree.cache == "new":
        if not (decree.hex and decree.owner and decree.counts()):
            raise ValueError('a new cache needs "hex", "owner" and something in it')
        cache = new_cache(state, decree.owner, decree.hex)
    elif cache is None:
        raise ValueError(f'there is no cache {decree.cache}; give its number, or "new"')
    cache.hex = decree.hex or cache.hex
    if decree.owner:
        cache.owner = decree.owner
        cache.seat = next((e.seat for e in state.explorers if e.answers_to(decree.owner)), "")
    for item in decree.model_fields_set & Cached.model_fields.keys():
        cache.goods[item] = getattr(decree, item)
    cache.goods = Cached(**cache.goods).counts()
    if not cache.goods:
        state.caches.remove(cache)
    holds = f"holds {amounts(cache.goods)} in {place_name(cache.hex)}" if cache.goods else "is gone"
    return cache.seat, f"cache {cache.number} {holds}"
