"""What several commands share: game options."""

import tomllib
from typing import Annotated, Any

import typer

GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="A game option; may be repeated."),
]


def parse_options(pairs: list[str] | None) -> dict[str, Any]:
    """`key=value` pairs as keywords. A value is TOML where it can be, and else a string."""
    options: dict[str, Any] = {}
    for pair in pairs or ():
        key, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise ValueError(f"an option is written as key=value, not {pair!r}")
        try:
            options[key] = text if key == "content" else tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            options[key] = text
    return options
