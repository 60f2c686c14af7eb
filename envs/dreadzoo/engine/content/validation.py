"""Checks on what users pass in, with messages that name the cause."""

import math
import numbers
import operator
import re
import secrets
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from typing import Annotated, Any, Literal, TypeVar, get_origin

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

M = TypeVar("M", bound=BaseModel)
SEED_LIMIT = 1 << 63
MAX_DEPTH = 16
MAX_FAULTS_SHOWN = 10
MAX_FAULT_LENGTH = 2000
"""Leaves room for a list of the valid choices."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text that is safe to show in a terminal. Line ends and tabs stay, other white space becomes
    a space, and any other control character is spelt out, as `\\x1b`."""
    return _CONTROL.sub(
        lambda found: " " if found[0].isspace() else f"\\x{ord(found[0]):02x}",
        text.replace("\r\n", "\n"),
    )


def converted(data: Any, convert: Callable[[Any], Any], levels: int = MAX_DEPTH + 1) -> Any:
    """Nested tables and lists with `convert` applied to each key and value."""
    if levels and type(data) is dict:
        return {convert(key): converted(item, convert, levels - 1) for key, item in data.items()}
    if levels and type(data) in (list, tuple):
        return type(data)([converted(item, convert, levels - 1) for item in data])
    return convert(data)


def _from_numpy(value: Any) -> Any:
    return value.tolist() if isinstance(value, (np.generic, np.ndarray)) else value


def canonical(name: Any) -> Any:
    """A name as the engine spells it: lower case, with underscores for spaces and hyphens."""
    if not isinstance(name, str):
        return name
    return printable(re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", name).strip().casefold()))


def _as_names(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


Name = Annotated[str, BeforeValidator(canonical)]
"""The id of a pack's entry, in any letter case."""
Names = Annotated[tuple[Name, ...], BeforeValidator(_as_names)]
"""One id, a list of ids, or ids with commas between them."""
Text = Annotated[str, AfterValidator(printable)]
"""Words from a file, to be shown to people."""


class Model(BaseModel):
    """Settings that refuse unknown keys, and take NumPy's numbers as Python's."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_and_plain_numbers(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    raise ValueError(
                        f"unknown key {key!r:.80}; valid keys: {', '.join(known) or 'none'}"
                    )
        return converted(data, _from_numpy)


class Options(Model):
    """Base of a game's options."""

    @field_validator("*", mode="before")
    @classmethod
    def _keywords_in_any_case(cls, value: Any, info: ValidationInfo) -> Any:
        is_keyword = get_origin(cls.model_fields[info.field_name or ""].annotation) is Literal
        return canonical(value) if is_keyword else value


def validate(model: type[M], data: object, what: str) -> M:
    """Build a model, or raise a ValueError that starts with `what` and lists the faults."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ValueError(f"{what}: {'; '.join(list_faults(error, explain))}") from None


def list_faults(error: ValidationError, describe: Callable[[Any], str]) -> list[str]:
    """A line for each of the first faults, and one that counts the rest."""
    faults = error.errors(include_url=False, include_context=False)
    # Pydantic leaves a bad item out, and then finds its list too short.
    outer = {fault["loc"][:-1] for fault in faults}
    faults = [each for each in faults if each["type"] != "too_short" or each["loc"] not in outer]
    lines = [describe(fault) for fault in faults[:MAX_FAULTS_SHOWN]]
    if len(faults) > MAX_FAULTS_SHOWN:
        lines.append(f"and {len(faults) - MAX_FAULTS_SHOWN:,} more faults")
    return lines


def explain(fault: Mapping[str, Any]) -> str:
    """One of pydantic's faults in a line."""
    where = ".".join(map(str, fault["loc"]))
    message = fault["msg"].removeprefix("Value error, ")
    if fault["type"] != "value_error" and not isinstance(fault["input"], Mapping):
        message += f", not {fault['input']!r:.80}"
    line = f"{where:.200}: {message}" if where else message
    return printable(line if len(line) <= MAX_FAULT_LENGTH else f"{line[:MAX_FAULT_LENGTH]}...")


def index_of(name: str, names: Iterable[str], what: str) -> int:
    """Where `name` stands among `names`, or a ValueError that lists them."""
    known = list(names)
    if name not in known:
        raise ValueError(f"unknown {what} {name!r:.80}; choose from: {', '.join(known)}")
    return known.index(name)


def ids_of(members: Iterable[IntEnum]) -> list[str]:
    """The ids by which packs and options name the members of an enum."""
    return [member.name.lower() for member in members]


def one_of(ids: Iterable[str], what: str) -> AfterValidator:
    """Limits a `Name` to these ids: `Annotated[Name, one_of(ids_of(Suit), "suit")]`."""
    known = list(ids)
    return AfterValidator(lambda name: known[index_of(name, known, what)])


def whole_number(value: Any, what: str, lowest: int, limit: int = SEED_LIMIT) -> int:
    """`value` as an int from `lowest` up to, but not including, `limit`."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool) or not lowest <= number < limit:
        span = f"from {lowest} to {'2**63 - 1' if limit == SEED_LIMIT else limit - 1}"
        raise ValueError(f"{what} must be an integer {span}, not {value!r}")
    return number


def finite_number(value: Any, what: str) -> float:
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise ValueError(f"{what} must be a finite number, not {value!r}")
    return float(value)


def check_seed(seed: Any) -> int:
    """The seed, or for None a fresh one that leaves the global generators alone."""
    return secrets.randbelow(SEED_LIMIT) if seed is None else whole_number(seed, "seed", 0)
