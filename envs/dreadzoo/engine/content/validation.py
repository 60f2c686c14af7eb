"""Checks on what users pass in, with messages that name the cause."""

import math
import numbers
import operator
import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Annotated, Any, Literal, TypeVar, get_origin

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


def canonical(name: Any) -> Any:
    """A name as the engine spells it: lower case, with underscores for spaces and hyphens."""
    if not isinstance(name, str):
        return name
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


def _as_names(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


Name = Annotated[str, BeforeValidator(canonical)]
"""The id of a pack's entry, in any letter case."""
Names = Annotated[tuple[Name, ...], BeforeValidator(_as_names)]
"""One id, a list of ids, or ids with commas between them."""


class Model(BaseModel):
    """Settings that refuse unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    raise ValueError(
                        f"unknown key {key!r}; valid keys: {', '.join(known) or 'none'}"
                    )
        return data


class Options(Model):
    """Base of a game's options."""

    @field_validator("*", mode="before")
    @classmethod
    def _keywords_in_any_case(cls, value: Any, info: ValidationInfo) -> Any:
        is_keyword = get_origin(cls.model_fields[info.field_name or ""].annotation) is Literal
        return canonical(value) if is_keyword else value


def validate(model: type[M], data: object, what: str) -> M:
    """Build a model, or raise a ValueError that starts with `what` and lists each fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ValueError(f"{what}: {'; '.join(map(explain, error.errors()))}") from None


def explain(fault: Mapping[str, Any]) -> str:
    """One of pydantic's faults in a line."""
    where = ".".join(map(str, fault["loc"]))
    message = fault["msg"].removeprefix("Value error, ")
    if fault["type"] != "value_error" and not isinstance(fault["input"], Mapping):
        message += f", not {fault['input']!r}"
    return f"{where}: {message}" if where else message


def index_of(name: str, names: Iterable[str], what: str) -> int:
    """Where `name` stands among `names`, or a ValueError that lists them."""
    known = list(names)
    if name not in known:
        raise ValueError(f"unknown {what} {name!r}; choose from: {', '.join(known)}")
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
