"""Which of a letter's other lines may be an order, or may change one. Those are queries."""

import re

from zine.engines.nile.board import PORTS
from zine.engines.nile.terms import ITEM_WORDS, TRAITS

STEP_WORDS = "appeal|sail|buy|hire|move|follow|go|goto|home|rest|cache|fetch|set"
VERB = rf"(?:{STEP_WORDS})\b"
ITEM = "|".join(w.removesuffix("s") for item in ITEM_WORDS for w in (item, *ITEM_WORDS[item]))
_PORT = "|".join(PORTS.values())
_TRAIT = "|".join(TRAITS)
_WAY = r"(?:north|south|east|west){1,2}(?:wards?)?|[ns][ew]|[ew] [ew]"
_THING = (
    rf"\b(?:(?:{ITEM})s?|{_PORT}|{_WAY}|europe|hex(?:es)?|rivers?|(?:up|down)(?:stream|river)|lake"
    r"|coast|port|ship|cache|funds|money|natives|locals|tribes?|village|slavers|the sick|desert"
    r"|jungle|swamp|mountains?|cataract|plan|expedition|speciali?ty|traits?|route|destination"
    r"|directions|movement|purchases|pace)\b"
)
_COUNT = r"(?:\d+|an?|one|two|three|four|five|six)"
# Where a sentence starts, and what may come before its verb.
_OPENING = (
    r"(?:^|[.!?;:] )\W*(?:(?:please|first|next|then|and|also|now|finally|so|just|after that|ps"
    r"|i|we|he|she|they|let['’]?s|will|shall|should|(?:would |want |like |intend |going )+to|am"
    r"|['’](?:ll|d|m))\b[ ,.]*)*"
)
_ALWAYS_ORDERS = (
    "appeal|sail|buy|move|follow|rest|wait|stay|fetch|recover|retire|sell|dismiss|attack|hunt"
    "|explore|publish|continue|proceed|repeat|carry on|keep going|turn (?:a?round|back)|same as"
)
_ORDERS_OF_THINGS = (
    "go|hire|purchase|get|take|leave|pay|raise|fire|dump|drop|bury|pick|keep|head|march|walk|ride"
    "|paddle|cross|avoid|trade|make|be|use|back|return|travel|fill|give|bring|abandon|fight|find"
    "|look|search|try|stop|camp|add|change|switch|need|want|spend|load|carry|meet|do"
)
_IDIOM = re.compile(
    r"\b(?:rest (?:assured|in peace)|(?:stay|go) (?:well|safe|warm)|mov(?:e|ing) house"
    r"|\d+ (?:\w+ ){1,2}(?:street|st|road|rd|lane|avenue|ave|drive)\b"
    r"|home(?: phone| address|\W+\d{3}\W*\d{3}))",
    re.IGNORECASE,
)
_SUSPECT = re.compile(
    "|".join(
        (
            # Orders in other words.
            rf"{_OPENING}(?:{_ALWAYS_ORDERS})\b",
            rf"{_OPENING}(?:{_ORDERS_OF_THINGS})\b[^.!?]*{_THING}",
            rf"(?:\b(?:will|shall|please)|['’]ll)\b[^.!?]*{_THING}",
            rf"^\W*(?:\S+ ){{0,3}}{_THING}\W*(?:\S+ ?){{0,2}}$",
            r"^\W*\S+ (?:rests|appeals|sails|retires|waits|stays|hunts|continues|goes home)\b",
            rf"\d ?(?:{ITEM})|^\W*{_THING}:",
            rf"\b(?:{VERB}|moves|head|march(?! \d\d|,? \d,)|return|travel)"
            rf"(?:.{{0,30}}(?:{_THING}|\b(?:up|down)\b)|(?: to| for)? \d)",
            r"\b(?:go|head|sail|turn) (?:for )?(?:home|back)|^(?:go|head|return) (?:to|for)\b",
            rf"(?-i:\b(?:PLAN|STANDING|THEN|RETIRE|{STEP_WORDS.upper()})\b)|[:;]\s*{VERB}",
            r"^\W*(?:(?:activity|mode|policy|offer|restock|slavers)\b|(?:water|sick)\s*[:=])",
            r"(?<!was )(?<!were )\b(?:cautious|reckless)|\bgo (?:careful|slow|fast)",
            r"\b(?:fight(?:ing)?|resign|drop(?:ping)? out)\b",
            rf"\b(?:{_TRAIT})\W*[-+−]\d|\b(?:point|level)s? \w+ (?:{_TRAIT})",
            rf"\b(?:if|when)\b.*(?:{_THING}|\b(?:attack|hostile|friendly|hungr|meet|lost|sick))",
            # The end of a wrapped order.
            r"^(?:(?:[1-6nsew]{1,2}|\d{2,3})\b\W*)+$",
            rf"^\W*(?:x ?\d|twice\b|(?:for )?{_COUNT} (?:more )?(?:turn|month|time)s?\W*$)",
            # Second thoughts.
            rf"(?:n['’]t|not|never) {VERB}",
            r"\b(?:instead|scrap|scratch|disregard|ignore|cancel|correction|belay|oops|whoops"
            r"|second thoughts?|on reflection|i meant|make that|no,? wait|chang\w+ my mind"
            r"|use my \w+ (?:letter|orders)|forget (?:that|it|the|my)"
            r"|strike that|(?:should|to) read)\b",
            r"^\W*(?:else|otherwise|unless|actually|then)\b",
        )
    ),
    re.IGNORECASE,
)
_RUNS_ON = re.compile(
    r"\W*(?:(?i:but|or|plus|until|till|only|except|provided|again)\b"
    rf"|(?:and|for|to|by|via|with|if|when)\b|{_COUNT} \w+\W*$)"
)
_LEADS_IN = re.compile(
    r"\W*(?:(?:if|when|once|should|in case|failing|or|alternatively|(?:last|next) \w+)\b.*[^.!?]"
    r"|.*\b(?:was|were|wrote|said):|don['’]t|do not)$",
    re.IGNORECASE,
)


def may_be_order(text: str) -> bool:
    return bool(_SUSPECT.search(_IDIOM.sub("_", text)))


def is_idiom(text: str) -> bool:
    """`Stay well` starts like a step."""
    return bool(_IDIOM.match(text))


def may_end(order: str, text: str) -> bool:
    """Whether this line may be the rest of the order above it."""
    return bool(re.search(r"(?:[,&+]|\band)$", order) or _RUNS_ON.match(text))


def may_govern(text: str) -> bool:
    """Whether the order below may hang on this line, as on `If that fails:`."""
    return bool(_LEADS_IN.match(text))
