"""What an ONNX file must look like to play a game."""

import json
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from pydantic import Field

from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import is_named
from dreadzoo.engine.core.selections import SELECTIONS, Selection, select

SUFFIX = ".onnx"
METADATA_KEY = "dreadzoo"
OBSERVATION, MASK, STATE = "observation", "action_mask", "state"
LOGITS, NEXT_STATE, VALUE = "logits", "next_state", "value"


class Metadata(Model):
    """A file made elsewhere may leave out any of it."""

    format_version: int = Field(default=1, ge=1, le=1)
    game: str | None = None
    observation: str | tuple[str, ...] | None = None
    """A selection, or the names of the values."""
    action_names: tuple[str, ...] | None = None
    temperature: float = Field(default=1.0, ge=0, allow_inf_nan=False)


def read_metadata(properties: Mapping[str, str], game: Game) -> Metadata:
    try:
        data = json.loads(properties.get(METADATA_KEY, "{}"))
    except (ValueError, RecursionError):
        raise ValueError("its metadata is not valid JSON") from None
    metadata = validate(Metadata, data, "its metadata")
    if metadata.game not in (None, game.name) and not is_named(game, metadata.game or ""):
        raise ValueError(f"it plays {metadata.game}, not {game.versioned_name}")
    names = zip_longest(metadata.action_names or game.action_names, game.action_names)
    for index, (theirs, ours) in enumerate(names):
        if theirs != ours:
            raise ValueError(f"its action {index} is {theirs!r}, but the game's is {ours!r}")
    return metadata


def selection_of(game: Game, named: str | Sequence[str] | None, size: int | None) -> Selection:
    """The values that the metadata names, or else the first selection of the input's size."""
    candidates = [select(game, each) for each in (SELECTIONS if named is None else [named])]
    for selection in candidates:
        if size in (None, len(selection.names)):
            return selection
    sizes = ", ".join(f"{len(each.names)} ({each.name or 'as named'})" for each in candidates)
    raise ValueError(f"it takes {size} observed values, but {game.versioned_name} has {sizes}")
