"""Reading what a man does with a week. Its parts may come in any order."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from zine.core.names import UnknownName
from zine.engines.engarde.orders import Bets, Order, Verb
from zine.engines.engarde.reading.grammar import N, split_favours
from zine.engines.engarde.reading.vocabulary import NAVY, Unreadable, Vocabulary

_PLAIN = {
    Verb.IDLE: r"idle|rest|(?:do )?nothing|stay(?: at)? home|recover",
    Verb.DUTY: r"(?:do |on )?(?:my )?(?:regimental |ship.?s? )?dut(?:y|ies)",
}
_PRACTICE = r"(?:practi[cs]e|train)(?: (?:with |at |in )?(?:my )?(.+))?|(.+) practi[cs]e"
_JOIN = (
    r"(?:(?:apply|try) to )?(?:join|enlist(?: in)?) (?:regiment )?(.+?)"
    r"(?:[;,]? (?:as|and buy|buy)(?: rank)? (?:an? )?(.+))?"
)
_HER_STYLE = re.compile(r"(?i)\b(?:mlle|mademoiselle|madame|miss|(?<=court )mistress)\.? ")
_STAND = rf"stand (?:for )?(.+?)(?:[;,]? (?:and )?spend(?:ing)? ({N}))?"

# Each starts a clause, which runs to the next.
_CLAUSES = {
    "with_mistress": r"(?:with|take|taking|bring|bringing) (?:my |his |the )?mistress",
    "mistress": r"mistress",
    "gifts": rf"gifts?:? (?P<gifts_after>{N})|(?P<gifts_before>{N}|an?|one) gifts?",
    "withdraw": r"withdraw(?: if (?:there is )?(?:a )?rivals?)?",
    "carouse": r"carous(?:e|ing)|drink(?:ing)?",
    "company": r"(?:with )?(?:female )?company",
    "carry": rf"carry(?:ing)?:? (?P<carried>{N})",
    "bets": rf"(?:gambl(?:e|ing)|bet(?:ting)?):? (?P<number>\d{{1,3}}) ?"
    r"(?:[x×*]|bets? (?:of|at)|times) ?"
    rf"(?P<stake>{N})(?:[;,]? \(?(?:cut(?:ting)?(?: on| at)? (?:an? )?(?P<cut>[1-6])\+?|no cut))?",
    "gamble": r"gambl(?:e|ing)|bet",
    "bawdyhouse": r"bawdy-? ?houses?|bawdy|brothel",
    "club": r"club",
    "toady": r"toady(?:ing)?|(?:be (?:the |a )?)?guest of",
    "guests": r"guests?|invit(?:e|ing)|host(?:ing)?",
    "court": r"court|woo",
    "with": r"with|take|taking|bring|bringing",
    "place": r"visit|go to|at|see",
}
_CLAUSE = re.compile("|".join(rf"\b(?P<{k}>{p})(?![\w’'-])" for k, p in _CLAUSES.items()), re.I)
_FILLER = (
    r"[\s;:,.+&()]|\b(?:and|then|to|the|my|his|a|an|for|in|as|of|there|go|along|again)\b(?![’'-])"
)
_EDGES = re.compile(rf"^(?:{_FILLER})+|(?:{_FILLER})+$", re.IGNORECASE)
_NAMING = {"club", "toady", "guests", "court", "with", "place", "mistress", "with_mistress"}
_OUTING = {"carouse", "bets"}
_TAKES = {
    Verb.COURT: {"gifts", "withdraw"},
    Verb.VISIT: set(),
    Verb.CLUB: _OUTING | {"with_mistress", "guests"},
    Verb.TOADY: _OUTING | {"with_mistress"},
    Verb.BAWDYHOUSE: _OUTING | {"company", "carry"},
}


def read_weekly(words: Vocabulary, text: str) -> Order | None:
    """None where it has the shape of no such order."""
    text = _HER_STYLE.sub("", text)
    for verb, pattern in _PLAIN.items():
        if re.fullmatch(pattern, text, re.IGNORECASE):
            return Order(verb)
    if found := re.fullmatch(_PRACTICE, text, re.IGNORECASE):
        art = re.sub(r"(?i)^(?:regimental )?weapons?$", "", found[1] or found[2] or "")
        return Order(Verb.PRACTICE, what=art and words.arts.find(art))
    if found := re.fullmatch(_STAND, text, re.IGNORECASE):
        seat = words.constituencies.find(found[1])
        return Order(Verb.STAND, what=seat, amount=int(found[2] or 0) or None)
    text_alone, favours = split_favours(text)
    if found := re.fullmatch(_JOIN, text_alone, re.IGNORECASE):
        rank = found[2] and words.ranks.find(found[2])
        return Order(
            Verb.JOIN, what=rank or "", regiments=_regiments(words, found[1]), favours=favours
        )
    return _outing(words, text)


def reads_as_a_week(words: Vocabulary, text: str) -> bool:
    try:
        return read_weekly(words, text) is not None
    except ValueError:
        return False


def _regiments(words: Vocabulary, text: str) -> tuple[str, ...]:
    codes: list[str] = []
    for name in re.split(r"(?i),? (?:or|then) | ?[,/] ?", text):
        try:
            code = words.regiments.find(name)
        except UnknownName:
            with suppress(UnknownName):
                club = words.clubs.find(re.sub(r"(?i)\bclub\b", "", name))
                raise Unreadable(
                    f'joining a club takes no week; write "join club {club}"'
                ) from None
            raise
        codes += words.tables.navy.ships if code == NAVY else [code]
    return tuple(dict.fromkeys(codes))


def _outing(words: Vocabulary, text: str) -> Order | None:
    clauses = list(_CLAUSE.finditer(text))
    places: list[Order] = []
    extras: dict[str, Any] = {}
    lady = ""
    if lead := _EDGES.sub("", text[: clauses[0].start()] if clauses else text):
        try:
            places.append(_place(words, lead))
        except UnknownName:
            return None
    for clause, end in zip(clauses, [*(c.start() for c in clauses[1:]), len(text)], strict=False):
        kind = next(kind for kind in _CLAUSES if clause[kind])
        named = text[clause.end() : end]
        # A lone initial is a name, though "a" and "an" are filler.
        named = _EDGES.sub("", named) or (named.strip(" ;:,") if kind in ("court", "toady") else "")
        if named and kind not in (*_NAMING, "gamble"):
            places.append(_place(words, named, after=clause[0]))
        if kind in extras:
            raise Unreadable(f'it says "{clause[0]}" twice')
        match kind:
            case "court":
                places.append(Order(Verb.COURT, what=words.ladies.find(named)))
            case "toady":
                places.append(Order(Verb.TOADY, words.man(named)))
            case "club":
                places.append(Order(Verb.CLUB, what=named and words.clubs.find(named)))
            case "mistress":
                places.append(Order(Verb.VISIT, what=named and words.ladies.find(named)))
            case "bawdyhouse":
                places.append(Order(Verb.BAWDYHOUSE))
            case "place":
                places += [_place(words, named)] if named else []
            case "with" | "with_mistress":
                if named:
                    lady, *club = re.split(r"(?i) to (?:my )?", named)
                    places += (_place(words, name) for name in club)
                    places += [] if kind == "with" else [_place(words, lady)]
                    if kind == "with":
                        words.ladies.find(lady)
                if named or kind == "with_mistress":
                    extras["with_mistress"] = True
            case "guests":
                names = re.split(r"(?i),? (?:and|&) | ?[,+] ?", named)
                extras[kind] = tuple(words.man(name, or_all=True) for name in names)
            case "gifts":
                number = clause["gifts_after"] or clause["gifts_before"]
                extras[kind] = int(number) if number.isdecimal() else 1
            case "carry":
                extras[kind] = int(clause["carried"])
            case "bets" if int(clause["number"]) and int(clause["stake"]):
                cut = int(clause["cut"] or 0) or None
                extras[kind] = Bets(int(clause["number"]), int(clause["stake"]), cut)
            case "bets" | "gamble":
                raise Unreadable('say how many bets, and of how much: "gamble 3 x 50 cut 5"')
            case _:
                extras[kind] = True
    return _assemble(places, extras) if places or extras else None


def _place(words: Vocabulary, name: str, after: str = "") -> Order:
    """A club or a lady, by name."""
    try:
        found = words.haunts.find(name)
    except UnknownName:
        if after:
            raise Unreadable(f'"{name}" makes no sense after "{after}"') from None
        raise
    return Order(Verb.CLUB if found in words.tables.clubs else Verb.VISIT, what=found)


def _assemble(places: list[Order], extras: dict[str, Any]) -> Order:
    verbs = {place.verb for place in places}
    if verbs == {Verb.TOADY, Verb.CLUB}:  # "toady Bic at his club"
        club = next((place.what for place in places if place.what), "")
        places = [replace(p, what=club) for p in places if p.verb is Verb.TOADY]
    elif not places and extras.keys() == {"with_mistress"}:
        return Order(Verb.VISIT)
    elif not places and "guests" in extras:
        places = [Order(Verb.CLUB)]
    if not places:
        raise Unreadable('say where: "club", "toady NAME", "bawdyhouse" or "court LADY"')
    named = {place for place in places if place != Order(place.verb)}
    if len({place.verb for place in places}) > 1 or len(named) > 1:
        raise Unreadable("a week has room for one thing; give each its own week")
    order = named.pop() if named else places[0]
    if misfits := extras.keys() - _TAKES[order.verb]:
        misfit = min(misfits).replace("_", " ").replace("bets", "gamble")
        raise Unreadable(f'"{misfit}" does not go with "{order.verb}"')
    return replace(order, **extras)
