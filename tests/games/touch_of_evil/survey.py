"""The figures on the game's page: `python -m tests.games.touch_of_evil.survey`."""

import numpy as np

import dreadzoo
from dreadzoo.engine.compiler.records import dtype_of
from dreadzoo.engine.runtime.variant import default_pack
from dreadzoo.games.touch_of_evil import GAME
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_HERO
from tests.support.play import final_records


def _steps(games, bot, **options):
    """Plays games 0 to `games - 1`, giving each step's masks and the tables that it finished."""
    batch = dreadzoo.batch_env(GAME.name, num_envs=min(games, 256), seed=1, **options)
    player, step = dreadzoo.load_bot(GAME.name, bot, seed=1), batch.reset()
    masks = step.action_mask.copy()
    while len(rows := np.flatnonzero(batch.game_numbers < games)):
        before = masks[rows]
        step = batch.step(player.act_many(batch.views(rows)), rows, observe=False)
        masks[rows] = step.action_mask
        ended = final_records(batch)[rows[step.terminated | step.truncated]]
        yield before, ended.view(dtype_of(GAME.state))["table"]


def finished_games(games, **options):
    """The last table of each game between scripted Heroes."""
    steps = _steps(games, "scripted", skip_forced=True, **options)
    return np.concatenate([tables for _, tables in steps if len(tables)])


def forced_share(games, bot="scripted", **options):
    """The shares of decisions that have one legal action, and in which that is to pass."""
    masks = np.concatenate([masks for masks, _ in _steps(games, bot, **options)])
    forced = masks.sum(axis=1) == 1
    return forced.mean(), (forced & (masks[:, Act.PASS] == 1)).mean()


def main(games=4000):
    pack = default_pack(GAME)
    for mode in ("competitive", "cooperative", "teams"):
        for bot in ("scripted", "random"):
            print(
                mode, bot, "forced {:.0%}, passes {:.0%}".format(*forced_share(300, bot, mode=mode))
            )
    for mode in ("cooperative", "competitive"):
        tables = finished_games(games, mode=mode)
        won = tables["outcomes"][:, :4] == dreadzoo.Outcome.WIN
        decided = won.any(axis=1)
        print(mode, f"truncated {(tables['over'] == 0).sum()}, rounds {tables['round'].mean():.1f}")
        for index, villain in enumerate(pack.villains):
            print(f"  {villain} is beaten in {decided[tables['villain'] == index].mean():.0%}")
    sheets = tables["heroes"]["sheet"][decided, :4] - FIRST_HERO
    for index, hero in enumerate(pack.heroes):
        print(f"  {hero} wins {won[decided][sheets == index].mean():.0%}")


if __name__ == "__main__":
    main()
