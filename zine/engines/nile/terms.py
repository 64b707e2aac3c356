"""The game's fixed words, and the shapes that they take in a gamemaster's YAML."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from zine.core.files import fold
from zine.core.names import Names
from zine.core.problems import counted, listed
from zine.engines.nile.board import CELLS, PORTS
from zine.engines.nile.spelling import Vocabulary

FOLLOWERS = ("guides", "askaris", "bearers")  # in the order that they eat and drink
ANIMALS = ("horses", "camels")
CACHED = ("canoes", "gifts", "muskets", "rations")  # in the order that an excess is left behind
CARGO = ("rations", "gifts", "muskets", "water")
KIT = ("askaris", "bearers", "guides", "canoes", *ANIMALS, *CARGO)
MEANS = ("dollars", "tickets")

TERRAINS = (
    *("veldt", "jungle", "mountain", "swamp", "desert", "lake"),
    *("jungle/mountain", "jungle/swamp"),
)
TRAITS = ("directional sense", "diplomacy", "leadership", "health", "physique", "survivality")
HIGHEST_LEVEL = 2
ACTIVITIES = ("cautious", "normal", "reckless")
POLICIES = ("attack", "intimidate", "avoid", "fortify", "approach", "open")  # numbered from 1
MOST = 100_000  # of anything
LONGEST_NAME = 80
SHORTEST_PORT = 4  # letters; Ben is a player before he is Benguela

ITEM_WORDS: dict[str, tuple[str, ...]] = dict.fromkeys(KIT, ()) | {
    "askaris": ("guards", "soldiers"),
    "bearers": ("porters", "paddlers"),
    "rations": ("food",),
    "muskets": ("guns", "rifles"),
    "canoes": ("boats",),
    "gifts": ("presents", "trade goods"),
}
ITEM_NAMES = Vocabulary("item", ITEM_WORDS)
PORT_NAMES = Vocabulary("port", PORTS.values(), SHORTEST_PORT)
TERRAIN_NAMES = Vocabulary(
    "terrain",
    dict.fromkeys(TERRAINS, ()) | {"veldt": ("savanna", "savannah"), "mountain": ("mountains",)},
)
TRAIT_NAMES = Vocabulary("trait", dict.fromkeys(TRAITS, ()) | {"survivality": ("survival",)})
_PORT_HEXES = {name: number for number, name in PORTS.items()}


def hex_named(text: str) -> int:
    """From `343`, `hex 343` or `Kilwa`. Raises ValueError."""
    digits = fold(text).removeprefix("hex").strip("_")
    if not digits.isdecimal():
        return _PORT_HEXES[PORT_NAMES.find(text)]
    if len(digits) > 9 or int(digits) not in CELLS:
        raise ValueError(f"there is no hex {digits[:9]} on the map")
    return int(digits)


def amount(number: int, item: str) -> str:
    """`1 canoe`, `30 water`, `$200`."""
    if item == "dollars":
        return f"${number}"
    return counted(number, item.removesuffix("s"), item)


def amounts(goods: Mapping[str, int]) -> str:
    return listed(amount(abs(number), item) for item, number in goods.items() if number)


def named(names: Names) -> BeforeValidator:
    return BeforeValidator(lambda value: names.find(value) if isinstance(value, str) else value)


def _hex(value: Any) -> int:
    return hex_named(str(value))


def _number(value: Any) -> Any:
    return value.replace(",", "").removeprefix("$") if isinstance(value, str) else value


def _one_line(text: str) -> str:
    return " ".join(text.split())


def some[T](entries: T) -> T:
    if not entries:
        raise ValueError("this cannot be empty")
    return entries


def _commas(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value


Commas = BeforeValidator(_commas)
type Hex = Annotated[int, BeforeValidator(_hex)]
type Hexes = Annotated[tuple[Hex, ...], Commas]
type Count = Annotated[int, Field(ge=0, le=MOST), BeforeValidator(_number)]
type Positive = Annotated[int, Field(ge=1, le=MOST), BeforeValidator(_number)]
type Level = Annotated[int, Field(ge=-HIGHEST_LEVEL, le=HIGHEST_LEVEL)]
type Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_one_line)]
type Filled = Annotated[Name, AfterValidator(some)]
type Terrain = Annotated[str, named(TERRAIN_NAMES)]
type Trait = Annotated[str, named(TRAIT_NAMES)]
type CachedItem = Annotated[str, named(Names("thing that a cache holds", CACHED))]
