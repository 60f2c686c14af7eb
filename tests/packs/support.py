"""Packs for tests."""

import pytest
import tomli_w

import dreadzoo
from dreadzoo.engine.content.pack_files import read_pack
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.variant import make_variant

every_game_with_a_pack = pytest.mark.parametrize(
    "game", [game for game in dreadzoo.list_games() if game != "kuhn_poker"]
)


def own_tables(game):
    return read_pack(find_game(game).pack_folder)[1].tables


def write_pack(path, game, tables, **header):
    """A pack in one file."""
    path.write_text(tomli_w.dumps({"format": 1, "game": game, **header, **tables}), "utf-8")
    return path


def loaded(game, content=None):
    """The checked pack and the bytes that the rules read."""
    variant = make_variant(game, {"content": content})
    return variant.pack, variant.content.tobytes()
