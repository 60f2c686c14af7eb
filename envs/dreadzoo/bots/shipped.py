"""The networks that ship for each game, as `checkpoints/bots.toml` lists them."""

from functools import cache
from pathlib import Path

from dreadzoo.engine.content.files import shipped
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import listed_name


class ShippedBot(Model):
    file: str
    """Under `checkpoints/`."""
    config: str
    """Under `configs/`: the one whose run left it."""
    after: tuple[str, ...] = ()
    """Likewise, those of the runs before that one. Each starts from the last one's weights."""
    about: str

    @property
    def stages(self) -> tuple[str, ...]:
        return *self.after, self.config

    @property
    def path(self) -> Path:
        return shipped("checkpoints") / self.file


@cache
def _index() -> dict[str, dict[str, ShippedBot]]:
    games = read_toml(shipped("checkpoints") / "bots.toml")
    return {
        game: {name: validate(ShippedBot, bot, f"the bot {name}") for name, bot in bots.items()}
        for game, bots in games.items()
    }


def shipped_bots(game: Game) -> dict[str, ShippedBot]:
    """By the names that `load_bot` takes. Two names may stand for one network."""
    return _index().get(listed_name(game), {})
