"""An explorer's true journal: each event in plain words."""

from zine.core.problems import counted, listed
from zine.engines.nile.board import COMPASS, place_name
from zine.engines.nile.gazetteer import describe
from zine.engines.nile.month import Event, Throw
from zine.engines.nile.terms import amount

# The blanks are an event's facts, and {place}.
_WORDS = {
    "joined": "You joined the game",
    "missed": "No orders came ({issues} running)",
    "recalled": "So the party makes for the nearest port, to sail home",
    "kept home": "So you stay in Europe",
    "decree": "Gamemaster’s ruling: {what}. The reason: {reason}",
    "dropped": "{step} was dropped: {why}",
    "condition": "For this turn: {condition}",
    "appeal": "You appealed for funds",
    "lecture": "Your book earned an extra appeal",
    "no fare": "You could not sail yet: {why}",
    "idle": "You stayed at home",
    "sailed": "You sailed to {port}",
    "homeward": "You sold the kit and sailed for Europe",
    "bought": "Bought from {seller}",
    "restocked": "Restocked from {seller}",
    "short": "You could get only {what}",
    "watered": "Drew water",
    "rested": "Rested in {place}",
    "on foot": "The party went on foot, since {why}",
    "river ends": "The river goes no further {key}",
    "drifted": "With nobody to paddle, the canoes drifted",
    "shore": "Mapped hex {lake} from its shore",
    "lost": "Lost the way",
    "portage": "Carried the canoes round a cataract",
    "no portage": "With too few bearers to pass the cataract, left the canoes as cache {number}",
    "loosed": "The animals could go no further, and were set loose",
    "nursing": "The party halted for its sick",
    "no room": "The party halted, with too few mounts or canoes",
    "abandoned": "Left the sick behind",
    "overloaded": "Overloaded, so left the excess as cache {number}",
    "poured": "Overloaded, so poured out water",
    "cached": "Left cache {number}",
    "effects": "Your goods became cache {number}",
    "fetched": "Found cache {number}",
    "looted": "Cache {number} had been looted",
    "not found": "Searched in vain for cache {number}",
    "hide": "The {people} ({warriors} warriors) made no contact",
    "offered": "The {people} were undecided, so you offered gifts",
    "neutral": "The {people} ({warriors} warriors) remain undecided",
    "friendly": "The {people} ({warriors} warriors) are now your friends",
    "charged": "Attacked by {foe}, {warriors} strong",
    "ambushed": "Ambushed by {foe}, {warriors} strong",
    "casualties": "Casualties",
    "victory": "You won; they lost {killed}",
    "draw": "Neither side won; they lost {killed}",
    "defeat": "You were defeated",
    "plan lost": "After the defeat your plan is HOME, until you send another",
    "captured": "You were taken captive",
    "captive": "You are still a captive",
    "escaped": "You escaped to {place}",
    "released": "You were set free in {place}",
    "interview": "Interviewed {other}",
    "hunted": "Hunted with {hunters}, at {each} each",
    "glut": "Hunted with {hunters}, at {each} each, and kept all that could be eaten or carried",
    "foraged": "Foraged, having no hunter",
    "ate": "Ate",
    "hungry": "{unfed} went unfed",
    "deserted": "The unfed deserted",
    "starving": "{number} of the bearers fell sick from hunger",
    "drank": "Drank from the stores",
    "thirst": "Died of thirst",
    "sick": "You fell sick ({cause})",
    "recovered": "You recovered",
    "mended": "{number} of the sick {group} recovered",
    "succumbed": "Died of sickness",
    "find": "Found {what}, in hex {where}",
    "prize": "Found {what}, in hex {where}: a named prize",
    "unhurt": "You had an accident, and were not hurt",
    "mutiny": "Mutiny",
    "grumbling": "You talked down a mutiny",
    "capsize": "A canoe capsized",
    "tsetse": "Tsetse fly",
    "mauled": "A wild animal attacked",
    "spoiled": "Stores spoiled",
    "fever": "{number} fell sick with fever",
    "rains": "The rains stopped all movement",
    "sandstorm": "A sandstorm stopped all movement",
    "theft": "Theft",
    "toll": "Paid slavers to let you by",
    "windfall": "Stumbled on a stray cache",
    "died": "You died ({cause})",
    "retired": "You retired",
}
NOTICES = {
    "plan lost",
    "dropped",
    "decree",
    "short",
    "missed",
    "recalled",
    "no fare",
    "died",
    "retired",
}


def in_words(event: Event) -> str:
    facts, place = event.facts, place_name(event.hex)
    if event.kind == "entered":
        words = f"Went {COMPASS[facts['way']]} to {place}"
        words += f": {describe(facts['view'], event.hex)}" if facts["view"] else ""
    elif event.kind == "published":
        score = listed(f"{points} for {what}" for what, points in facts["score"].items())
        words = f"You published {counted(len(facts['hexes']), 'new hex', 'new hexes')}"
        words += f", and scored {facts['points']}" + f": {score}" * bool(score)
    else:
        words = _WORDS[event.kind].format(place=place, **facts)
    changes = (f"{'−+'[n > 0]}{amount(abs(n), item)}" for item, n in event.changes.items())
    return (
        f"{words.rstrip('.')} ({', '.join(changes)})." if event.changes else f"{words.rstrip('.')}."
    )


def roll_in_words(throw: Throw) -> str:
    """`hunting 4, terrain +2 = 6`."""
    words = f"{throw.purpose} {'+'.join(map(str, throw.faces))}"
    words += "".join(f", {name} {n:+}".replace("-", "−") for name, n in throw.modifiers.items())
    is_sum = throw.modifiers or len(throw.faces) > 1
    return f"{words} = {throw.total}".replace("-", "−") if is_sum else words
