"""A teacher for Zombie Country's shipped networks, which never try an announcement unshown."""

import numpy as np
from numpy.typing import NDArray

import dreadzoo
from dreadzoo.bots.base import act_many
from dreadzoo.engine import ids_of
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.state import Deed

_NOISY = "survivors.0.loudness", "needs_silence", "pending.attack"
_READ = ["window.after_planning", "count", *_NOISY]
_READ += [f"survivors.0.plan.{deed}" for deed in ids_of(Deed)]


class Announcer:
    """Plays as the first stage's network, but names a card that it has laid while all is quiet."""

    def __init__(self, game: str) -> None:
        self._network = dreadzoo.load_bot(game, f"runs/bots/{game}/league", seed=0)

    def act(self, view: dreadzoo.View) -> int:
        return self._network.act(view)

    def act_many(self, views: dreadzoo.ViewBatch) -> NDArray[np.int64]:
        actions = act_many(self._network, views)
        talking = np.flatnonzero(views.action_mask[:, Act.INTEND] * (actions == Act.DONE))
        if len(talking):
            after_planning, reserved, laid = np.split(views[talking].observe(_READ), [1, 5], axis=1)
            speaks = after_planning.any(axis=1) & ~reserved.any(axis=1) & laid.any(axis=1)
            actions[talking[speaks]] = Act.INTEND + laid[speaks].argmax(axis=1)
        return actions
