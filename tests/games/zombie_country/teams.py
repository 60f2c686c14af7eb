"""Odd teams for the soak and balance tests. Each maps a batch's position to its actions."""

import numpy as np

import dreadzoo
from dreadzoo.engine.compiler.records import dtype_of
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.state import FOUND, HAND, Deed, Question, State
from tests.support.play import final_records, records


def finished_games(team, games, watch=None, seed=0, **options):
    """Play the first `games` games of a seed, and give their last records."""
    batch = dreadzoo.batch_env("zombie_country", num_envs=min(games, 250), seed=seed, **options)
    bot, chance = dreadzoo.load_bot("zombie_country", "scripted", seed=0), np.random.default_rng(0)
    batch.reset()
    states, finals = records(batch).view(dtype_of(State)), []
    while len(rows := np.flatnonzero(batch.game_numbers < games)):
        views = batch.views()
        actions = team(states, views.action_mask, bot.act_many(views), chance)
        step = batch.step(actions[rows], rows, observe=False)
        if len(ended := rows[step.terminated | step.truncated]):
            finals.append(final_records(batch)[ended])
        if watch is not None:
            watch(states)
    return np.concatenate(finals).view(dtype_of(State))


def _first_of(masks, preferred, otherwise):
    for action in reversed(preferred):
        otherwise = np.where(masks[:, action], action, otherwise)
    return otherwise


def _any_of(masks, chance):
    return (masks * (1 + chance.random(masks.shape))).argmax(axis=1)


def scripted_team(states, masks, scripted, chance):
    return scripted


def idlers(states, masks, scripted, chance):
    """Never enter the town."""
    return _first_of(masks, [Act.CANCEL + Deed.FORWARD], masks.argmax(axis=1))


def quitters(states, masks, scripted, chance):
    """Play as scripted until a team of three has the food to withdraw, then walk straight out."""
    food = states["secrets"]["stock"]["food"][:, :, HAND:FOUND].diagonal(axis1=1, axis2=2)
    way_out = [Act.PLAN + Deed.BACK, Act.CANCEL + Deed.FORWARD, Act.PERFORM + Deed.BACK, Act.DONE]
    leaving = (food.sum(axis=1) >= 6) & ~masks[:, Act.FISTS].astype(bool)
    return np.where(leaving, _first_of(masks, way_out, scripted), scripted)


def hoarders(states, masks, scripted, chance):
    """Travel as scripted, but keep everything, and craft, fight and choose at random."""
    kind, greedy = states["table"]["question"]["kind"], np.zeros_like(masks)
    greedy[:, Act.TAKE : Act.NEXT_PAGE] = greedy[:, Act.RECIPE : Act.SPEND] = 2
    greedy[:, Act.DONE] = 1
    crafts = _first_of(masks, [Act.CRAFT], scripted)
    actions = np.where(chance.random(len(kind)) < 0.2, crafts, scripted)
    actions = np.where(kind == Question.HANDLE, _any_of(masks * greedy, chance), actions)
    whims = [Question.OPTION, Question.KEEP, Question.WEAPON, Question.STRIKE, Question.INGREDIENT]
    whim = np.isin(kind, whims) | ((kind == Question.PLAN) & (chance.random(len(kind)) < 0.1))
    return np.where(whim, _any_of(masks, chance), actions)
