"""The stored form of a position: named fields at the start of a round, and the actions since."""

import json
import warnings
from typing import Any, Literal, cast

from dreadzoo.engine.compiler.fields import fill_named, to_named
from dreadzoo.engine.compiler.records import allocate, record_at
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.stored_json import read_stored
from dreadzoo.engine.content.validation import Model, index_of, validate
from dreadzoo.engine.core.state import TRANSIENT, AnyState
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.engine.runtime.single import SingleGame
from dreadzoo.engine.runtime.trails import current_round
from dreadzoo.engine.runtime.variant import Variant, restore_variant

FORMAT = "dreadzoo-position"


class _Stored(Model):
    format: Literal["dreadzoo-position"]
    format_version: Literal[1]
    game: str
    revision: int
    options: dict[str, Any]
    pack: dict[str, Any] | None = None
    table: dict[str, Any]
    secrets: dict[str, dict[str, Any]]
    hidden: dict[str, Any]
    actions: list[str]


def named_state(variant: Variant, state: AnyState) -> dict[str, Any]:
    """The three parts of a record as JSON data, each seat's secrets under its agent's name."""
    return {
        "table": to_named(state.table, TRANSIENT),
        "secrets": {
            agent: to_named(state.secrets[seat], TRANSIENT) for agent, seat in variant.seats.items()
        },
        "hidden": to_named(state.hidden),
    }


def to_data(game: SingleGame) -> dict[str, Any]:
    if (latest := current_round(game.trail)) is None:
        raise ValueError(
            "this position was resampled within a round, so no earlier moves lead to it; "
            "it can be saved once the next round has begun"
        )
    variant = game.variant
    return {
        "format": FORMAT,
        "format_version": 1,
        **variant.stored(),
        **named_state(variant, state_of(variant, latest.anchor)),
        "actions": [variant.game.action_names[action] for action in latest.actions],
    }


def encode(game: SingleGame) -> bytes:
    return json.dumps(to_data(game), indent=1, ensure_ascii=False).encode()


def write(path: StrPath, game: SingleGame) -> None:
    write_atomically(path, encode(game))


def read(path: StrPath) -> SingleGame:
    return from_data(read_stored(path, "position"), path)


def from_data(data: dict[str, Any], path: StrPath) -> SingleGame:
    """The game in the data of the file at `path`. Any fault is a ValueError."""
    try:
        return _restore(data, path)
    except (AssertionError, LookupError, ArithmeticError, RuntimeError) as error:
        raise ValueError(error) from error


def _restore(data: dict[str, Any], path: StrPath) -> SingleGame:
    stored = validate(_Stored, data, "the file")
    variant = restore_variant(data)
    game = variant.game
    if stored.actions and stored.revision != variant.revision:
        warnings.warn(
            f"{path} was saved under revision {stored.revision} of the rules, and this release has "
            f"revision {game.revision}. The actions since the start of its round are played again, "
            "so a corrected rule may change where they lead.",
            stacklevel=5,
        )
    memory = allocate(game.state)
    state = cast(AnyState, record_at(game.state, memory))
    fill_named(state.table, stored.table, "table", TRANSIENT)
    for agent, secrets in stored.secrets.items():
        fill_named(state.secrets[variant.seat_of(agent)], secrets, f"secrets.{agent}", TRANSIENT)
    fill_named(state.hidden, stored.hidden, "hidden")
    if state.table.started:
        game.check(state, record_at(game.content, variant.content))
    resumed = SingleGame.resume(variant, memory)
    for name in stored.actions:
        resumed.run(resumed.legal(index_of(name, game.action_names, "action")))
    return resumed
