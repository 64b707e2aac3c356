"""Country codes from the names that people use."""

from functools import cache

from i18naddress import load_validation_data

from zine.core.files import fold

_IN_COMMON_USE = {
    "GB": "uk u_k britain great_britain england scotland wales northern_ireland",
    "US": "u_s u_s_a",
    "NL": "holland the_netherlands",
    "RU": "russia",
    "TR": "turkey",
}


@cache
def country_code(name: str) -> str:
    for code, names in _IN_COMMON_USE.items():
        if fold(name) in names.split():
            return code
    try:
        code = fold(name).upper() if len(fold(name)) == 2 else _look_up(name)
        load_validation_data(code)
    except LookupError, ValueError:
        raise ValueError(f'"{name}" is not a country; use its two-letter code, like GB') from None
    return code


def _look_up(name: str) -> str:
    import pycountry

    return str(pycountry.countries.lookup(name).alpha_2)
