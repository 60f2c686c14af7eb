"""Writing a trained bot as an ONNX file."""

import os
from pathlib import Path

from dreadzoo.bots.loading import load_bot
from dreadzoo.bots.onnx.interface import METADATA_KEY, SUFFIX, Metadata
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.extras import needs_extra
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.core.registry import find_game


def export_onnx(game: str, bot: TrainedBot | StrPath, path: StrPath) -> None:
    """Write a trained bot, or the one of a name or path, for `load_bot` or any ONNX runtime."""
    if Path(path).suffix.lower() != SUFFIX:
        raise ValueError(f"the file's name must end in {SUFFIX}, not {Path(path).name!r}")
    loaded = load_bot(game, bot) if isinstance(bot, str | os.PathLike) else bot
    if type(loaded) is not TrainedBot:
        raise ValueError(f"only a trained network can be exported, not a {type(loaded).__name__}")
    loaded.check_game(game)
    with needs_extra("onnx"):
        from dreadzoo.bots.onnx.layers import policy_graph

    rules = find_game(game)
    metadata = Metadata(
        game=rules.versioned_name,
        observation=loaded.observation_names,
        action_names=rules.action_names,
        temperature=loaded.temperature,
    )
    properties = {METADATA_KEY: metadata.model_dump_json()}
    write_atomically(path, policy_graph(loaded.policy).serialised(rules.versioned_name, properties))
