"""The shapes that people's YAML must have, and plain words for a misfit."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_core import ErrorDetails

from zine.core.files import fold
from zine.core.problems import suggest

type Keys = tuple[str | int, ...]


class Flaw(NamedTuple):
    """Something wrong in a file, found by code that knows keys but not lines."""

    keys: Keys
    message: str


class Flawed(Exception):
    def __init__(self, flaws: Iterable[Flaw]) -> None:
        self.flaws = list(flaws)
        super().__init__("; ".join(flaw.message for flaw in self.flaws))


class Form(BaseModel):
    """A mapping typed by a person: `Return address` is `return_address`; empty is unset."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidy = {}
        for key, value in data.items():
            name = fold(str(key)).replace("centers", "centres")
            if name not in cls.model_fields:
                # The error for an extra key carries only its value, so that holds the advice.
                tidy[key] = suggest(name, cls.model_fields)
            elif value is not None:
                tidy[name] = value
        return tidy


def _split_on(separator: str) -> Callable[[Any], Any]:
    def split(value: Any) -> Any:
        if not isinstance(value, str):
            return () if value is None else value
        return [part.strip() for part in value.split(separator) if part.strip()]

    return split


Folded = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
type Lines = Annotated[tuple[str, ...], BeforeValidator(_split_on("\n"))]
type Items = Annotated[tuple[str, ...], BeforeValidator(_split_on(","))]

_WANTED = {
    "string": "text (put it in quotes if it holds a colon)",
    "int": "a whole number",
    "decimal": "an amount such as 3.50, with no currency sign",
    "bool": "yes or no",
    "list": "a list, each item on a line that starts with '- '",
    "tuple": "a list, each item on a line that starts with '- '",
    "dict": "a set of 'key: value' lines",
    "model": "a set of 'key: value' lines",
}


def describe(error: ErrorDetails) -> str:
    names = [key for key in error["loc"] if isinstance(key, str) and key != "[key]"]
    name = f'"{names[-1]}"' if names else "this"
    value = error["input"]
    found = f', not "{value[:60]}"' if isinstance(value, str) else ""
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key {name}; {value}"
        case "missing":
            return f'{name} is missing; add a line "{names[-1]}: ..."'
        case "value_error":
            return str(error["ctx"]["error"])
        case "literal_error" | "enum":
            return f"{name} must be {error['ctx']['expected']}{found}"
        case kind if wanted := _WANTED.get(kind.partition("_")[0]):
            return f"{name} must be {wanted}{found}"
        case _:
            return f"{name}: {error['msg'].lower()}"
