"""Four horror board games as reinforcement-learning environments."""

from dreadzoo import games as _games  # noqa: F401 (registers the games)
from dreadzoo.adapters.aec import AECGame as _AECGame
from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.adapters.batch_step import BatchStep
from dreadzoo.adapters.gym import GymGame as _GymGame
from dreadzoo.adapters.open_spiel import open_spiel_game
from dreadzoo.adapters.parallel import ParallelGame as _ParallelGame
from dreadzoo.adapters.registration import register_ids as _register_ids
from dreadzoo.adapters.text import TextGame as _TextGame
from dreadzoo.adapters.vector import VectorGame as _VectorGame
from dreadzoo.bots.base import Bot
from dreadzoo.bots.chat import ChatBot, ChatCounts
from dreadzoo.bots.exporting import export_onnx
from dreadzoo.bots.loading import list_bots, load_bot
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.datasets.writing import dataset_from_bots, dataset_from_replays
from dreadzoo.engine.core.layout import Layout
from dreadzoo.engine.core.registry import list_games
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.drawing.picture import Picture, draw
from dreadzoo.engine.runtime.batches import PositionBatch, ViewBatch
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.position import Position, View, load_position
from dreadzoo.evaluation.matches import evaluate
from dreadzoo.evaluation.scores import Evaluation, Rate, Score
from dreadzoo.primers import primer
from dreadzoo.replays.replay import Replay, load_replay

env = _AECGame
parallel_env = _ParallelGame
gym_env = _GymGame
vector_env = _VectorGame
text_env = _TextGame
batch_env = BatchEnv

for _game in list_games():
    _register_ids(f"{_game}_v0")
    _register_ids(f"{_game}_v1")

__all__ = [
    "BatchEnv",
    "BatchStep",
    "Bot",
    "ChatBot",
    "ChatCounts",
    "Evaluation",
    "Layout",
    "Outcome",
    "Picture",
    "Position",
    "PositionBatch",
    "Rate",
    "Replay",
    "Score",
    "SparseRows",
    "TrainedBot",
    "View",
    "ViewBatch",
    "batch_env",
    "dataset_from_bots",
    "dataset_from_replays",
    "draw",
    "env",
    "evaluate",
    "export_onnx",
    "gym_env",
    "list_bots",
    "list_games",
    "load_bot",
    "load_position",
    "load_replay",
    "open_spiel_game",
    "parallel_env",
    "primer",
    "text_env",
    "vector_env",
]
