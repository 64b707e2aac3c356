"""Writing the column: headlines, then a paragraph to a topic, the biggest news first."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zine.core.phrases import Phrasebook
from zine.engines.engarde.rules.decrees import Gossip
from zine.engines.engarde.rules.station import styled
from zine.engines.engarde.rules.world import News, World
from zine.engines.engarde.state import Character
from zine.engines.engarde.writing.newsdesk import KINDS, weight

MOST_HEADLINES = 4
MOST_STORIES = 24  # and all that are at least BIG
WEIGHT_FOR_ANOTHER = 22  # the slightest kinds of news are told of one man only
MOST_OF_A_TOPIC = 6
BIG = 60
SLIGHT = 44  # a topic with one story below this shares the last paragraph
LONGEST_PARAGRAPH = 6  # stories
# These name the rank or title that he has just got, so he goes without it.
_UNSTYLED = {"ennobled", "newcomer", "commissioned", "bought_rank", "went_to_sea", "bought_ship"}
_UNSTYLED |= {"promoted", "promoted_in_field", "confirmed"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Paragraph:
    lead: str
    text: str


@dataclass(frozen=True)
class Column:
    paper: str
    headlines: list[str]
    paragraphs: list[Paragraph]


def write_column(
    world: World, stories: Sequence[News], own: Sequence[Gossip], played: bool
) -> Column:
    """The gamemaster's own words come first, or with `replace` alone."""
    headlines = [entry.headline for entry in own if entry.headline]
    texts = (text for entry in own for text in re.split(r"\n\s*\n", entry.gossip))
    paragraphs = [Paragraph("", " ".join(text.split())) for text in texts if text.strip()]
    if not any(entry.replace for entry in own) and (stories or played):
        writer, chosen = _Writer(world), _fit_to_print(stories)
        headlines += writer.headlines(chosen)
        paragraphs += writer.paragraphs(chosen)
        world.state.phrases = writer.book.used
    return Column(world.tables.setting.paper, headlines, paragraphs)


def _fit_to_print(stories: Sequence[News]) -> list[News]:
    kept: set[int] = set()
    told: Counter[str] = Counter()  # by kind and by topic
    for news in sorted(stories, key=weight, reverse=True):
        topic, size = KINDS[news.kind]
        fresh = told[news.kind] <= size // WEIGHT_FOR_ANOTHER and told[topic] < MOST_OF_A_TOPIC
        if size >= BIG or (fresh and len(kept) < MOST_STORIES):
            told.update((news.kind, topic))
            kept.add(id(news))
    return [news for news in stories if id(news) in kept]


class _Writer:
    def __init__(self, world: World) -> None:
        self.world, setting = world, world.tables.setting
        self.book = Phrasebook(world.tables.gossip, world.state.phrases, setting.city)
        period = "season" if world.calendar.by_season else "month"
        self.always = {"city": setting.city, "coin": setting.coin, "period": period}
        self.always["moneylender"] = setting.moneylender
        self.introduced: set[int] = set()

    def headlines(self, stories: Sequence[News]) -> list[str]:
        lines: list[str] = []
        covered: set[object] = set()
        for news in sorted(stories, key=weight, reverse=True):
            kind, about = f"{news.kind}_headline", {news.kind, id(news.man or news)}
            if (
                len(lines) < MOST_HEADLINES
                and kind in self.world.tables.gossip
                and not about & covered
            ):
                covered |= about
                facts = {
                    k: v.name if isinstance(v, Character) else v for k, v in news.facts.items()
                }
                name = news.man.name if news.man else ""
                lines.append(self.book.say(kind, **self.always, **facts, name=name, he=name))
        return lines or [self.book.say("quiet_headline", **self.always)] * (not stories)

    def paragraphs(self, stories: Sequence[News]) -> list[Paragraph]:
        if not stories:
            return [Paragraph("", self.book.say("quiet", **self.always))]
        topics: dict[str, list[News]] = defaultdict(list)
        for news in stories:
            topics[KINDS[news.kind][0]].append(news)
        ranked = sorted(topics, key=lambda topic: -max(map(weight, topics[topic])))
        slight = [t for t in ranked[1:] if len(topics[t]) == 1 and weight(topics[t][0]) < SLIGHT]
        if len(slight) > 1:
            ranked = [*(topic for topic in ranked if topic not in slight), "rest"]
            topics["rest"] = [topics[topic][0] for topic in slight]
        paragraphs = []
        for topic in ranked:
            lead = self.book.say(f"lead_{topic}", **self.always)
            for part in _parts(topics[topic]):
                paragraphs.append(Paragraph(lead, self._tell(part)))
                lead = ""
        return paragraphs

    def _tell(self, stories: Sequence[News]) -> str:
        sentences, subject = [], None
        for news in stories:
            blanks = {key: self._blank(key, value) for key, value in news.facts.items()}
            if news.man:
                name = self._name(news.man, styled_as=news.kind not in _UNSTYLED)
                blanks |= {"name": name, "he": "he" if news.man is subject else name}
            sentence = self.book.say(news.kind, **self.always, **blanks)
            sentences.append(re.sub(r"\b([Aa]) (?=[AEIO])", r"\1n ", sentence))
            # After a sentence with two men in it, "he" could be either.
            subject = None if news.facts.get("other") or "names" in news.facts else news.man
        return " ".join(sentences)

    def _name(self, man: Character, *, styled_as: bool = True) -> str:
        if id(man) in self.introduced:
            return man.name
        self.introduced.add(id(man))
        return styled(self.world, man) if styled_as else man.full_name

    def _blank(self, key: str, value: Any) -> Any:
        setting = self.world.tables.setting
        if isinstance(value, Character):
            return self._name(value)
        number = _NUMBERS[value] if isinstance(value, int) and 0 <= value < len(_NUMBERS) else value
        match key:
            case "amount":
                return f"{value:,} {setting.coin.removesuffix('s') if value == 1 else setting.coin}"
            case "times":
                return {1: "once", 2: "twice"}.get(value, f"{number} times")
            case "lady" if value in self.world.state.ladies:
                return f"{setting.miss} {value}"
            case "club" | "place":
                return re.sub(r"^The ", "the ", value)
            case _:
                return number


def _parts(stories: Sequence[News]) -> list[list[News]]:
    """Each man's news, and the army's, stays together and in its order; the biggest comes first."""
    threads: dict[int, list[News]] = defaultdict(list)
    for news in stories:
        threads[id(news.man)].append(news)
    parts: list[list[News]] = [[]]
    for thread in sorted(threads.values(), key=lambda thread: -max(map(weight, thread))):
        if len(parts[-1]) >= LONGEST_PARAGRAPH:
            parts.append([])
        parts[-1] += thread
    return parts
