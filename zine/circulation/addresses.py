"""Each country's way of writing an address."""

import re
from dataclasses import dataclass
from functools import cache

from i18naddress import get_validation_rules


@dataclass(frozen=True)
class PostalRules:
    country: str  # its name
    layout: str  # such as "{N}\n{A}\n{C}, {S} {Z}"
    postcodes: tuple[re.Pattern[str], ...]

    def is_postcode(self, text: str) -> bool:
        return all(pattern.match(text) for pattern in self.postcodes)

    def lines(self, name: str, street: str, city: str, state: str, postcode: str) -> list[str]:
        text = self.layout.format(N=name, A=street, C=city, S=state, Z=postcode)
        tidied = (" ".join(line.split()).strip(" ,-/") for line in text.split("\n"))
        return [line for line in tidied if line]


@cache
def postal_rules(country: str) -> PostalRules:
    """Looked up once: the library's own formatter reads its data again for every address."""
    rules = get_validation_rules({"country_code": country})
    layout = re.sub(r"%[ODX]", "", rules.address_latin_format).replace("%n", "\n")
    # Where a country's format has no place for one of these, what the editor typed is kept.
    layout += "".join(f"\n{field}" for field in ("%C", "%Z") if field not in layout)
    layout = re.sub(r"%([NACSZ])", r"{\1}", layout)
    return PostalRules(rules.country_name, layout, tuple(rules.postal_code_matchers))
