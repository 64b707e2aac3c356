"""Orders, what becomes of them, and why."""

from collections.abc import Sequence
from enum import Enum, StrEnum
from typing import NamedTuple

from zine.engines.diplomacy.position import Position, Unit


class Verb(StrEnum):
    HOLD = "H"
    MOVE = "-"
    SUPPORT = "S"
    CONVOY = "C"
    RETREAT = "R"
    DISBAND = "D"
    BUILD = "B"
    WAIVE = "WAIVE"


class Order(NamedTuple):
    verb: Verb
    unit: Unit
    to: str = ""
    coast: str = ""
    other: Unit | None = None  # supported or convoyed
    via: bool = False


class Why(Enum):
    """The words of each reason; {} is the order or unit that it names."""

    MOVES = "moves"
    CONVOYED = "convoyed"
    HOLDS = "holds"
    SUPPORTS = "support given"
    CONVOYS = "convoy stands"
    RETREATS = "retreats"
    DISBANDED = "disbanded"
    BUILT = "built"
    WAIVED = "build waived"
    REMOVED = "removed"
    RULED_IN = "succeeds by ruling"
    RULED_OUT = "fails by ruling"

    UNORDERED = "no order: holds"
    NO_RETREAT_ORDER = "no order: disbanded"
    CIVIL_DISORDER = "no order: removed by rule"

    BOUNCED = "bounced with {}"
    REPULSED = "bounced off {}"
    OUTMATCHED = "beaten by {}"
    OWN_UNIT = "blocked by own {}"
    OWN_SUPPORT = "{} cannot be dislodged with its own power’s support"
    NO_CONVOY = "no convoy"
    DISRUPTED = "convoy disrupted"
    PARADOX = "convoy paradox (Szykman rule)"
    OVERLAND = "the army went by land"
    CUT = "cut by {}"
    NOT_SO_ORDERED = "{} not so ordered"
    DISLODGED = "dislodged by {}"
    COLLIDED = "disbanded: met {}"

    NO_SUCH_UNIT = "no such unit"
    NOTHING_TO_SUPPORT = "no such unit to support"
    NOTHING_TO_CONVOY = "no such army to convoy"
    OUT_OF_REACH = "impossible: out of reach"
    WRONG_COAST = "impossible: not by that coast"
    NO_ROUTE = "impossible: no fleets on the way"
    NOT_AN_ARMY = "impossible: only an army is convoyed"
    ITSELF = "impossible: cannot support itself"
    IMPOSSIBLE_MOVE = "impossible: {} cannot go there"
    NOT_AT_SEA = "impossible: only a fleet at sea convoys"
    OFF_ROUTE = "impossible: no route needs this fleet"
    WRONG_PHASE = "not an order for this phase"
    NOT_DISLODGED = "not dislodged"
    OCCUPIED = "impossible: occupied"
    STANDOFF = "impossible: there was a standoff"
    ATTACKERS_ORIGIN = "impossible: the attack came from there"
    NOT_HOME = "impossible: not a home centre"
    NOT_OWNED = "impossible: the centre is lost"
    INLAND = "impossible: no fleet can stand there"
    NO_BUILD_DUE = "no build left"
    NO_REMOVAL_DUE = "no removal left"
    REPEATED = "already ordered"
    VOID = "void by the gamemaster’s ruling"


class Reason(NamedTuple):
    why: Why
    subject: Order | Unit | None = None


class Result(NamedTuple):
    order: Order
    succeeded: bool
    reason: Reason
    dislodged_by: Order | None = None


class Outcome(NamedTuple):
    results: Sequence[Result]
    position: Position  # afterwards, at the next phase with something to order
    destroyed: Sequence[Unit] = ()  # dislodged with nowhere to go
