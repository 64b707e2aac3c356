"""A hex as the gamemaster writes it, in a starting position or a decree."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from zine.core.files import fold
from zine.core.forms import Form
from zine.core.names import Names
from zine.engines.nile.atlas import Atlas, Land, People
from zine.engines.nile.board import KNOWN, NEIGHBOURS, SEA
from zine.engines.nile.mapping import clash, nearest_peoples
from zine.engines.nile.rules import Rules
from zine.engines.nile.terms import ANIMALS, Count, Hexes, Name, Positive, Terrain, hex_named, named

NOWHERE = -1
_ORDINARY = {"peak": 10_100, "lake_area": 3_500, "warriors": 21}  # where none is given


def _outlet(value: object) -> int:
    return NOWHERE if fold(str(value)) in {"none", "nowhere"} else hex_named(str(value))


class Survey(Form):
    terrain: Terrain | None = None
    flows_to: Annotated[int, BeforeValidator(_outlet)] | None = None
    fed_by: Hexes = ()  # the main stream first
    cataract: bool | None = None
    waterfall: Count | None = None
    peak: Count | None = None
    oasis: bool | None = None
    lake_area: Count | None = None
    people: Name | None = None  # a name, or "none"
    size: Annotated[int, Field(ge=1, le=3)] | None = None
    warriors: Positive | None = None
    sells: Annotated[str, named(Names("animal", [*ANIMALS, "none"]))] | None = None


def draw_land(atlas: Atlas, number: int, survey: Survey, rules: Rules) -> None:
    """What the survey leaves out stays as it was."""
    given = survey.model_dump(exclude_none=True)
    land = atlas.lands.get(number, Land("veldt"))
    land = replace(land, **{key: given[key] for key in Land.__slots__[:-1] if key in given})
    people = land.people
    if fold(survey.people or "") == "none":
        people = None
    elif given.keys() & {"people", "size", "warriors", "sells"}:
        people = people or People(
            nearest_peoples(rules.peoples, number)[0], 1, _ORDINARY["warriors"]
        )
        people = People(
            survey.people or people.name,
            survey.size or people.size,
            survey.warriors or people.warriors,
            (survey.sells or people.animals).replace("none", ""),
        )
    atlas.lands[number] = replace(
        land,
        cataract=land.cataract or bool(land.waterfall),
        peak=(land.peak or _ORDINARY["peak"]) * ("mountain" in land.terrain),
        lake_area=(land.lake_area or _ORDINARY["lake_area"]) * (land.terrain == "lake"),
        people=people,
    )


def misfits(atlas: Atlas, number: int, survey: Survey) -> Iterator[str]:
    """What the survey gives to a hex that cannot have it."""
    for key, terrain in (("peak", "mountain"), ("lake_area", "lake"), ("oasis", "desert")):
        if getattr(survey, key) and terrain not in atlas.lands[number].terrain:
            yield f'hex {number} is not {terrain}, so it takes no "{key}"'


def draw_river(atlas: Atlas, upper: int, lower: int) -> Iterator[str]:
    """Add one link, or say why it cannot be."""
    if atlas.down.get(upper) == lower:
        return
    if lower not in NEIGHBOURS[upper].values():
        yield f"hexes {upper} and {lower} are not neighbours, so no river joins them"
    elif upper in atlas.down:
        yield f"hex {upper} already drains to {atlas.down[upper] or 'the sea'}, and has one outlet"
    elif upper in atlas.chain(lower):
        yield f"a river from {upper} to {lower} would run in a circle"
    else:
        atlas.link(upper, lower)


def faults_in(atlas: Atlas, number: int, rules: Rules) -> Iterator[str]:
    """What the rules could not play on."""
    land = atlas.lands[number]
    if why := clash(atlas, number, land.terrain, rules.land):
        yield f"hex {number} cannot be {land.terrain}: {why}"
    if land.terrain == "lake" and number in KNOWN:
        yield f"hex {number} is on the edge of the map, where no lake can be"
    for end in (number, atlas.down.get(number, SEA)):
        is_dead_end = end in atlas.lands and end in atlas.inflows and end not in atlas.down
        if is_dead_end and not atlas.lands[end].wet:
            yield f'a river ends in hex {end}; give it "flows_to", or make it lake or swamp'
    if land.cataract and number not in atlas.down:
        yield f'hex {number} has a cataract but no river; give it "flows_to"'
