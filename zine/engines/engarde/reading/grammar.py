"""Reading an order that takes no week, and a man's duelling orders."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from zine.core.names import UnknownName
from zine.engines.engarde.orders import DuelOrders, Order, Verb
from zine.engines.engarde.reading.vocabulary import Unreadable, Vocabulary, proper_name
from zine.engines.engarde.rules.favours import combined
from zine.turns.plain_orders import Illegal

LONGEST_CHARGE = 80
N = r"\d{1,9}"
FAVOURS = r"(?:(?:us(?:e|ing)|spend(?:ing)?|with) )?(?:an? |my )?favou?rs? (?:of )?(?:class )?"
CLASSES = r"\d\d?(?: ?\+ ?\d\d?)*"
_INLINE_FAVOUR = re.compile(rf"[;,]? \(?{FAVOURS}({CLASSES}(?:(?:, ?| and ){CLASSES})*)\)?$", re.I)
_YES, _NO = "yes|on|y", "no|off|n|none"

type Found = re.Match[str]
type Reader = Callable[[Vocabulary, Found], Order]
_RULES: list[tuple[re.Pattern[str], Reader]] = []


def _rule(*patterns: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _RULES.extend((re.compile(pattern, re.IGNORECASE), reader) for pattern in patterns)
        return reader

    return register


def read_monthly(words: Vocabulary, text: str) -> Order | None:
    """None where it has the shape of no such order."""
    for pattern, reader in _RULES:
        if found := pattern.fullmatch(text):
            return reader(words, found)
    return None


def split_favours(text: str) -> tuple[str, tuple[tuple[int, ...], ...]]:
    """Takes `; favour 4` and the like off the end of an order."""
    favours: list[tuple[int, ...]] = []
    while found := _INLINE_FAVOUR.search(text):
        favours[:0] = map(_classes, re.findall(CLASSES, found[1]))
        text = text[: found.start()].rstrip(" ;,")
    return text, tuple(favours)


def _classes(text: str) -> tuple[int, ...]:
    grades = tuple(map(int, text.split("+")))
    if combined(grades) is None:
        raise Illegal("only two favours of the same class combine")
    return grades


def _sum(text: str | None) -> int | None:
    if text and not int(text):
        raise Unreadable("the number must be more than 0")
    return int(text) if text else None


@_rule(rf"borrow (?P<n>{N})(?: from (?:the )?(?:money-? ?lenders?|shylocks?))?")
def _borrow(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.BORROW, amount=_sum(found["n"]))


@_rule(
    rf"(?P<verb>give|lend|loan) (?P<n>{N}) to (?P<who>.+)",
    rf"(?P<verb>give|lend|loan) (?:to )?(?P<who>\D+) (?P<n>{N})",
)
def _give(words: Vocabulary, found: Found) -> Order:
    verb = Verb.GIVE if found["verb"].lower() == "give" else Verb.LEND
    return Order(verb, words.man(found["who"]), amount=_sum(found["n"]))


@_rule(
    rf"(?:repay|pay back|pay off)(?: (?P<n>{N}))?(?: (?:all )?(?:my |the )?(?:loans?|debts?)| all)?"
    rf"(?: (?:to )?(?P<who>\D+?))?(?: (?P<m>{N}))?"
)
def _repay(words: Vocabulary, found: Found) -> Order:
    who, amount = found["who"], _sum(found["n"] or found["m"])
    if who and re.fullmatch(r"(?i)(?:the )?(?:money-? ?lenders?|shylocks?)", who):
        return Order(Verb.REPAY, what="to the moneylender", amount=amount)
    return Order(Verb.REPAY, words.man(who) if who else None, amount=amount)


@_rule(r"call(?: in)?(?: my| the)? loans? (?:to |from |of )?(?P<who>.+)")
def _call_loan(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.CALL_LOAN, words.man(found["who"]))


@_rule(
    r"extend(?: my| the)? loans? (?:to |of )?(?P<who>\D+?)"
    r"(?: (?:by |for )?(?P<n>\d\d?)(?: months?)?)?"
)
def _extend_loan(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.EXTEND_LOAN, words.man(found["who"]), amount=_sum(found["n"]))


@_rule(
    r"(?:resign|leave|quit|drop)(?: from)?(?: my| the)? "
    r"(?P<what>club|regiment|ship|navy|army|commission|post|appointment|office|seat|mistress)"
)
def _resign(words: Vocabulary, found: Found) -> Order:
    what = found["what"].lower()
    same = dict.fromkeys(("ship", "navy", "army", "commission"), "regiment")
    return Order(
        Verb.RESIGN, what=(same | {"appointment": "post", "office": "post"}).get(what, what)
    )


@_rule(r"join (?:the )?club:? (?P<club>.+)", r"join (?P<club>.+) club")
def _join_club(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.JOIN_CLUB, what=words.clubs.find(found["club"]))


@_rule(r"join (?P<club>.+)")
def _join(words: Vocabulary, found: Found) -> Order:
    with suppress(UnknownName):
        words.regiments.find(re.split(r"(?i),| as | or ", found["club"])[0])
        if not words.clubs.exactly(found["club"]):
            raise Unreadable(f'joining a regiment takes a week; write "week 1: {found[0]}"')
    return _join_club(words, found)


@_rule(r"(?:buy|purchase) (?:(?:the )?next |a )?(?:rank|promotion)(?: (?:of |to )?(?P<rank>.+))?")
def _buy_rank(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.BUY_RANK, what=words.ranks.find(found["rank"]) if found["rank"] else "")


@_rule(r"(?:buy|purchase) (?:the )?(?:finest )?tack")
def _buy_tack(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.BUY_TACK)


@_rule(r"(?:buy|purchase) (?:a )?ship:? (?:named |called )?(?P<name>.+)")
def _buy_ship(words: Vocabulary, found: Found) -> Order:
    name = re.sub(r"(?i)^hms ", "HMS ", proper_name(found["name"]))
    return Order(Verb.BUY_SHIP, what=name)


@_rule(r"(?:(?:apply|ask)(?: for)?|seek|request) promotion")
def _promotion(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.PROMOTION)


@_rule(r"apply(?: for| as| to be)?(?: the post of)?:? (?P<rest>.+)")
def _apply(words: Vocabulary, found: Found) -> Order:
    text, favours = split_favours(found["rest"])
    post, brigade = words.post_and_brigade(text)
    return Order(Verb.APPLY, what=post, unit=brigade, favours=favours)


@_rule(r"appoint (?P<rest>.+)")
def _appoint(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.APPOINT, *words.man_and(found["rest"], words.posts))


@_rule(rf"{FAVOURS}(?P<classes>{CLASSES}) (?P<side>for|against) (?P<rest>.+)")
def _favour(words: Vocabulary, found: Found) -> Order:
    against = found["side"].lower() == "against"
    order = Order(Verb.FAVOUR, favours=(_classes(found["classes"]),), against=against)
    own = re.sub(r"(?i)^(?:my|me|myself)(?: as| for)? ", "", found["rest"])
    try:
        who, matter = words.man_and(found["rest"], words.matters)
    except (UnknownName, Unreadable) as failure:
        with suppress(UnknownName):
            if not against:
                return replace(order, what=words.matters.find(own))
        raise failure from None
    return replace(order, who=who, what=matter)


@_rule(
    rf"invest (?:in )?(?P<kind>\D+) (?P<n>{N})",
    rf"invest (?P<n>{N}) (?:in )?(?P<kind>\D+)",
)
def _invest(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.INVEST, what=words.investments.find(found["kind"]), amount=_sum(found["n"]))


@_rule(
    rf"sell (?P<n>{N}) (?:of |in )?(?P<kind>\D+)",
    rf"sell (?:all )?(?:my )?(?P<kind>\D+?)(?: investments?)?(?: (?P<n>{N}))?",
)
def _sell(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.SELL, what=words.investments.find(found["kind"]), amount=_sum(found["n"]))


@_rule(r"pay (?:the |any |all |my )?calls?(?: (?:on |for )?(?P<kind>.+))?")
def _pay_call(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.PAY_CALL, what=words.investments.find(found["kind"]) if found["kind"] else "")


@_rule(
    r"volunteer(?P<unit>(?: my| the)?(?: whole)? (?:unit|regiment|brigade|ship))?"
    r"(?: for the (?:front|frontier|border)(?: regiment)?)?"
)
def _volunteer(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.VOLUNTEER, what="unit" if found["unit"] else "")


@_rule(
    rf"conspicuous(?: consumption)?:?(?: (?:{_YES}|(?P<no>{_NO})))?",
    r"(?P<no>no|stop) conspicuous(?: consumption)?",
)
def _conspicuous(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.CONSPICUOUS, what="no" if found["no"] else "yes")


_WEEK = r"(?:[;,]? (?:in )?w(?:ee)?k ?(?P<week>\d+))?"


def _week(found: Found) -> int:
    if (week := int(found["week"] or 1)) not in range(1, 5):
        raise Unreadable("a month has weeks 1 to 4")
    return week


@_rule(rf"challenge (?P<who>\D+?)(?: to a duel)?{_WEEK}")
def _challenge(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.CHALLENGE, words.man(found["who"]), week=_week(found))


@_rule(rf"arrest (?P<who>\D+?){_WEEK}(?:[;,]? (?:charged with|charge:?|for) (?P<charge>[^;]+))?")
def _arrest(words: Vocabulary, found: Found) -> Order:
    if len(charge := found["charge"] or "") > LONGEST_CHARGE:
        raise Unreadable(f"a charge is printed, and may have {LONGEST_CHARGE} letters at most")
    return Order(Verb.ARREST, words.man(found["who"]), charge, week=_week(found))


@_rule(
    r"(?P<verb>accept|refuse)(?: (?:any |a |the )?(?:duels?|challenges?) (?:from|with|of))? "
    r"(?P<who>.+?)(?: duels?| challenges?)?",
    r"(?P<verb>admit|reject|convict|acquit) (?P<who>.+?)(?: applicants?)?",
)
def _stance(words: Vocabulary, found: Found) -> Order:
    return Order(Verb(found["verb"].lower()), words.man(found["who"], or_all=True))


@_rule(
    r"(?:(?:at the )?front:? )?(?:reckless )?(?P<kind>bravery|poltroon(?:ery)?):? (?P<n>\d\d?)",
    r"(?:at the )?front:? (?P<kind>normal|none|steady)(?P<n>)",
)
def _front(words: Vocabulary, found: Found) -> Order:
    verb = {"b": Verb.BRAVERY, "p": Verb.POLTROON}.get(found["kind"][0].lower(), Verb.STEADY)
    return Order(verb, amount=_sum(found["n"]))


@_rule(r"(?:next character|heir):? (?P<name>.+)")
def _next_character(words: Vocabulary, found: Found) -> Order:
    return Order(Verb.NEXT_CHARACTER, what=proper_name(found["name"]))


_DUEL_CLAUSES = {
    "surrender": r"(?:surrender|yield)(?: (?:at|on|level))?(?: end)?:? "
    r"(?P<n>\d{1,4}|half|never)(?P<pc> ?%)?",
    "never": r"(?:never|no) surrender",
    "merciless": rf"(?:give )?no quarter|quarter:? (?:{_NO})",
    "quarter": rf"(?:give )?quarter(?::? (?:{_YES}|given))?",
    "injured": r"fight (?:when |if |even if )?(?:injured|wounded)",
}


def read_duel(words: Vocabulary, text: str) -> DuelOrders:
    """`text` follows the word `duel`."""
    orders = DuelOrders()
    for part in filter(
        None, (part.strip() for part in re.split(r"(?i)[;:,](?! (?:\d|yes|no$))|\bthen\b", text))
    ):
        part = re.sub(r"(?i)^(?:with|weapon|routines?)\b ?", "", part)
        matches = ((kind, re.fullmatch(p, part, re.I)) for kind, p in _DUEL_CLAUSES.items())
        kind, found = next(((kind, found) for kind, found in matches if found), ("", None))
        if kind == "surrender" and found:
            level = {"half": "50", "never": "0"}.get(found["n"].lower(), found["n"])
            percent = bool(found["pc"]) or found["n"].lower() == "half"
            orders = replace(orders, surrender=int(level), percent=percent)
        elif kind == "never":
            orders = replace(orders, surrender=0, percent=False)
        elif kind in ("merciless", "quarter"):
            orders = replace(orders, quarter=kind == "quarter")
        elif kind == "injured":
            orders = replace(orders, when_injured=True)
        elif part:
            orders = _weapon_or_routine(words, orders, part)
    return orders


def _weapon_or_routine(words: Vocabulary, orders: DuelOrders, text: str) -> DuelOrders:
    if not (orders.weapon or words.routines.exactly(text)):
        with suppress(UnknownName):
            return replace(orders, weapon=words.weapons.find(text))
        with suppress(UnknownName):
            return replace(orders, routines=(*orders.routines, words.routines.find(text)))
        if not orders.routines:
            words.arms_and_routines.find(text)  # raises, with the best advice
    return replace(orders, routines=(*orders.routines, words.routines.find(text)))
