"""One clause of a letter to a step, a setting, a comparison or traits.

Each function raises ValueError, with advice, for what it cannot be sure of.
"""

import re

from zine.core.names import UnknownName, plain_words
from zine.engines.nile.board import CELLS, COMPASS, GREAT_RIVERS, PORTS
from zine.engines.nile.orders import EUROPE, SETTINGS, Comparison, Step
from zine.engines.nile.spelling import Vocabulary
from zine.engines.nile.terms import (
    ACTIVITIES,
    CACHED,
    ITEM_NAMES,
    ITEM_WORDS,
    MOST,
    POLICIES,
    PORT_NAMES,
    TERRAIN_NAMES,
    TRAIT_NAMES,
    hex_named,
)

MOST_DIRECTIONS = 60
MOST_APPEALS = 24  # a larger number may well be dollars

VERBS = Vocabulary(
    "step",
    {
        "appeal": ["fundraise"],
        "sail": [],
        "buy": ["hire", "purchase"],
        "move": ["go", "return"],
        "follow": [],
        "goto": [],
        "home": [],
        "rest": ["wait", "stay"],
        "cache": [],
        "fetch": ["recover"],
        "set": [],
        "retire": [],
    },
)
SETTING_NAMES = Vocabulary("standing order", list(SETTINGS))
CHOICES = {
    "activity": ACTIVITIES,
    "mode": ("foot", "mounted", "canoe"),
    "policy": POLICIES,
    "slavers": ("pay", "fight"),
    "sick": ("carry", "wait", "abandon"),
}
_OTHER_WORDS = {
    "foot": ["on foot", "walk"],
    "mounted": ["ride", "horse", "camel"],
    "canoe": ["canoes", "by canoe", "boat"],
    "cautious": ["careful"],
    "fight": ["refuse"],
}
_VALUES = {
    key: Vocabulary(f"choice for {key}", {word: _OTHER_WORDS.get(word, ()) for word in words})
    for key, words in CHOICES.items()
}
_STREAM = Vocabulary(
    "way to follow a river", {"up": ["upstream", "upriver"], "down": ["downstream", "downriver"]}
)
_EUROPE = Vocabulary("place", {"Europe": ["home", "England", "London"]})
SUBJECTS = Vocabulary(
    "thing to test",
    ITEM_WORDS
    | dict.fromkeys(("hunger", "sick", "terrain"), ())
    | {"dollars": ("cash", "money"), "turns lost": ("lost",), "hex": ("location",)},
)
_SIGNS = {
    "<=": "<=|=<|≤|at most|no more than",
    ">=": ">=|=>|≥|at least",
    "!=": "!=|<>|≠|is not|are not|isn't|not",
    "<": "<|below|under|less than|fewer than",
    ">": ">|above|over|more than|greater than",
    "=": "==?|is|are|equals",
}
_COMPARISON = re.compile(
    r"(.+?)(?: (?:is|are|falls?|drops?))? ?(?:"
    + "|".join(rf"((?<![a-z])(?:{words})(?![a-z])|{sign})" for sign, words in _SIGNS.items())
    + r") ?(.+)"
)
_RIVERS = "|".join(f"{river.casefold()}|{plain_words(river)[0]}" for river in GREAT_RIVERS)
_HEALTH = r"(?:explorer|i)(?:'m| is| am| gets?| falls?)?( not)? (sick|ill|well|healthy)"
_UNTIL = r"(?:for )?(?:(?:funds|money) )?(?:(?:until|till|(?:up )?to)\b|\$)(.*)"
_SHORT_TESTS = {"lost": "turns lost > 0", "hungry": "hunger > 0"}
_WAYS = {str(way): way for way in COMPASS} | {name.lower(): way for way, name in COMPASS.items()}
_TIMES = {"once": "1 times", "twice": "2 times", "thrice": "3 times"}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def tidy(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.casefold().replace("’", "'"))
    return " ".join(re.sub("[−–—]", "-", text).split()).strip(" .,:!*_`")


def first_word(text: str) -> tuple[str, str]:
    found = re.match(r"[\W_]*([^\W\d_]*)[\s:=*_]*(.*)", text, re.DOTALL)
    return (found[1], found[2]) if found else ("", text)


def _without(words: str, text: str) -> str:
    return " ".join(re.sub(rf"\b(?:{words})\b", " ", text).split())


def _in_figures(text: str) -> str:
    figures = _TIMES | {word: str(value) for value, word in enumerate(_NUMBER_WORDS, 1)}
    return re.sub(r"\w+", lambda word: figures.get(word[0], word[0]), text)


def _number(text: str, least: int = 1) -> int:
    text = _in_figures(text).strip("$# ")
    if not text.isdecimal() or len(text) > len(str(MOST)) or not least <= int(text) <= MOST:
        found = f', not "{text[:30]}"' if text else ""
        raise ValueError(f"this needs a whole number from {least} to {MOST:,}{found}")
    return int(text)


def read_step(text: str) -> Step:
    word, rest = first_word(tidy(text).replace("set sail", "sail"))
    verb = VERBS.nearly(word)
    if verb is None or (verb == "retire" and word != verb):
        meant = VERBS.find(word) if word else "move"
        raise ValueError(f'a step starts with a whole word; did you mean "{meant.upper()}"?')
    if word == "recover" and "cache" not in rest:
        raise UnknownName("REST to get well, or FETCH a cache?", ambiguous=True)
    if verb == "move" and re.match(r"(?:back )?(?:to\b|home$)", rest):
        verb = "goto"
    elif word == "return":
        raise ValueError('say where, as in "GOTO 343" or "HOME"')
    elif verb == "move" and re.match("up|down", rest):
        verb = "follow"
    match verb:
        case "appeal" if until := re.match(_UNTIL, rest):
            return Step("appeal", until=_number(_without("i|have|dollars", until[1])))
        case "appeal":
            if (turns := _turns(_without("funds|money", rest))) > MOST_APPEALS:
                raise UnknownName(f'turns, or "APPEAL UNTIL ${turns}"?', ambiguous=True)
            return Step("appeal", turns)
        case "rest":
            return Step("rest", _turns(_without("here|put", rest)))
        case "sail":
            place = _without("to|for|back", rest)
            number = EUROPE if _EUROPE.nearly(place) else hex_named(place)
            if number != EUROPE and number not in PORTS:
                raise ValueError(f"hex {number} is not a port")
            return Step("sail", number)
        case "buy":
            return Step("buy", goods=_goods(rest))
        case "cache":
            goods = _goods(rest)
            if any(item not in CACHED for item, _ in goods):
                raise ValueError(f"a cache holds only {', '.join(CACHED)}")
            return Step("cache", goods=goods)
        case "move":
            return Step("move", ways=_directions(rest))
        case "follow":
            return _follow(rest)
        case "goto":
            place = _without("to|back", rest)
            if place != "home" and _EUROPE.nearly(place):
                raise ValueError('the way to Europe is "HOME; SAIL EUROPE"')
            return Step("home") if place == "home" else Step("goto", hex_named(place))
        case "fetch":
            number_text = _without("cache|number|no", rest).strip(". ")
            return Step("fetch", _number(number_text) if number_text else 0)
        case "set":
            key, value = read_setting(rest)
            return Step("set", key=key, value=value)
    if rest:
        raise ValueError(f'{verb.upper()} takes nothing after it; start the next step with ";"')
    return Step("home" if verb == "home" else "retire")


def _follow(text: str) -> Step:
    word, count = first_word(_without(f"the|river|stream|for|hex|hexes|{_RIVERS}", text))
    if not word:
        raise ValueError("say FOLLOW UP or FOLLOW DOWN, and then how many hexes")
    way = _STREAM.find(word)
    count = re.sub(rf"^to (?:its )?(?:end|{'source' if way == 'up' else 'mouth|sea'})$", "", count)
    number = _number(count) if count else 0
    if number > MOST_DIRECTIONS:
        raise UnknownName(f'so many hexes, or "GOTO {number}"?', ambiguous=True)
    return Step("follow", key=way, number=number)


def _turns(text: str) -> int:
    text = _without("for|turns?|months?|times?", _in_figures(text)).removeprefix("x")
    return _number(text) if text else 1


def _goods(text: str) -> tuple[tuple[str, int], ...]:
    text = re.sub(r"\b(?:an?)\b", "1", _in_figures(text))
    goods: dict[str, int] = {}
    for part in re.split(r",|&|\+|\b(?:and|plus)\b|(?<=[a-z]) (?=\d+ ?[a-z])", text):
        if found := re.fullmatch(r"(\d+) ?(?:x |more )?(\D+)", part := part.strip()):
            count, name = found.groups()
        elif found := re.fullmatch(r"(\D+?) ?[x:]? ?(\d+)", part):
            name, count = found.groups()
        elif part:
            raise ValueError(f'"{part[:30]}" needs a number and an item, as in "20 rations"')
        else:
            continue
        item = ITEM_NAMES.find(name)
        goods[item] = goods.get(item, 0) + _number(count, 0)
    if not any(goods.values()):
        raise ValueError('say what and how many, as in "20 rations, 5 gifts"')
    return tuple((item, number) for item, number in goods.items() if number)


def _directions(text: str) -> tuple[int, ...]:
    for name in ("north", "south", "east", "west"):
        text = text.replace(name, name[0])
    text = re.sub(r"\b([ns])[-. ]*([ew])\b", r"\1\2", _without("in|directions?", text))
    # A number in words is a distance, never a direction.
    text = re.sub(r"\w+ (?:hex|times)|twice|thrice", lambda far: _in_figures(far[0]), text)
    text = re.sub(r"^(\d+) hex(?:es)? ([nsew]+)$", r"\2 x\1", _without("and", text))
    text = re.sub(r"(?<=[ew]) (?:for )?(\d+) (?:hex(?:es)?|times)\b", r" x\1", text)
    if re.search(r"\d(?:[x×*]| [x×*] )", text):
        raise UnknownName('which number is the direction? Write "2 2 2" or "E x3"', ambiguous=True)
    ways: list[int] = []
    words = re.findall(r"[x×*] ?\d+|\d+|[^\W\d]+|[^\w\s,.>-]", text)
    for word in words:
        if ways and (times := re.fullmatch(r"[x×*] ?(\d+)", word)):
            ways += ways[-1:] * (min(_number(times[1]), MOST_DIRECTIONS + 1) - 1)
        elif word in _WAYS:
            ways.append(_WAYS[word])
        elif word in {"n", "s"}:
            choices = f"{word.upper()}E or {word.upper()}W"
            raise UnknownName(f"no hex lies due that way: {choices}?", ambiguous=True)
        elif word.isdecimal() and len(word) < 4 and int(word) in CELLS:
            advice = f'for the hex write "GOTO {word}"; directions are 1 to 6, with spaces between'
            raise UnknownName(advice, ambiguous=True)
        else:
            raise ValueError(f'"{word[:30]}" is no direction; use 1 to 6, or NE, E, SE, SW, W, NW')
    if len({word.isdecimal() for word in words if word in _WAYS}) > 1:
        advice = 'is the number a direction or a distance? Write "E E E", "E x3" or "2 2 2"'
        raise UnknownName(advice, ambiguous=True)
    if not 0 < len(ways) <= MOST_DIRECTIONS:
        raise ValueError(f"MOVE takes from 1 to {MOST_DIRECTIONS} directions")
    return tuple(ways)


def read_setting(text: str) -> tuple[str, str]:
    for key in ("activity", "mode"):  # whose values explain themselves
        if choice := _VALUES[key].exactly(text):
            return key, choice
    word, value = first_word(tidy(text))
    key, value = SETTING_NAMES.find(word), _without("to|is", value)
    if key not in CHOICES:
        return key, str(_number(_without("gifts|rations", value), 0))
    if key == "policy" and (found := re.fullmatch(r"(\d)(?: \(?(\w+)\)?)?", value)):
        policy = POLICIES[int(found[1]) - 1] if 1 <= int(found[1]) <= len(POLICIES) else None
        if policy is None or (found[2] and _VALUES[key].find(found[2]) != policy):
            numbered = (f"{number} {name}" for number, name in enumerate(POLICIES, 1))
            raise ValueError(f"the policies are {', '.join(numbered)}")
        return key, policy
    return key, _VALUES[key].find(value)


def read_comparison(text: str) -> Comparison:
    text = _without("the|my|our", tidy(text))
    if sick := re.fullmatch(_HEALTH, text):
        is_sick = bool(sick[1]) != (sick[2] in {"sick", "ill"})
        return Comparison("explorer", "=" if is_sick else "!=", "sick")
    if re.search(r"\bor\b", text):
        raise ValueError("write a line for each side of the OR")
    if text == "sick":
        raise UnknownName('"explorer sick", or "sick > 0" for anybody?', ambiguous=True)
    text = _SHORT_TESTS.get(_without("i am|we are", text), text)
    if (place := re.fullmatch("(?:in|at) (.+)", text)) and PORT_NAMES.nearly(place[1]):
        text = f"hex = {place[1]}"
    text = re.sub(r"^in (\w+)$", r"terrain = \1", re.sub(r"^no (\w+)$", r"\1 = 0", text))
    found = _COMPARISON.fullmatch(text.replace("_", " "))
    if not found:
        raise ValueError('a test looks like "rations < 20", "terrain = desert" or "explorer sick"')
    name, *signs, value = found.groups()
    subject = SUBJECTS.find(name)
    sign = next(sign for sign, words in zip(_SIGNS, signs, strict=True) if words)
    if subject in {"terrain", "hex"} and sign not in {"=", "!="}:
        raise ValueError(f"{subject} is tested with = or !=")
    if subject == "terrain":
        return Comparison(subject, sign, TERRAIN_NAMES.find(value))
    number = hex_named(value) if subject == "hex" else _number(value, 0)
    return Comparison(subject, sign, str(number))


def read_traits(text: str) -> dict[str, int]:
    """`Health +1, Diplomacy -1`, or as the players' list prints them: `Double Physique(d)`."""
    text, traits = tidy(text), {}
    pattern = r"[ ,&]*(?:and )?(double )?([a-z][a-z ]*?)[ :=]*(?:\(?([-+]? ?\d)\)?|\(([ad])\))"
    while text and text != "none":
        if not (found := re.match(pattern, text)):
            raise ValueError('traits look like "Health +1, Diplomacy -1"')
        double, name, level, letter = found.groups()
        trait = TRAIT_NAMES.find(name)
        if trait in traits:
            raise ValueError(f"{trait} is given twice")
        sign = 1 if letter == "a" else -1
        traits[trait] = int(level.replace(" ", "")) if level else sign * (2 if double else 1)
        text = text[found.end() :]
    return traits
