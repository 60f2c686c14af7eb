"""Each mistake is named, and changes nothing."""

import warnings

import numpy as np
import pytest

import dreadzoo
from dreadzoo_training.sb3 import vec_env
from tests.contract.variants import every_game
from tests.support.play import records

WAIT, PASS, BET = 0, 1, 2
ROWS = 3


class View:
    """One way to drive each kind of environment. In a batch, the last game gets the action."""

    def __init__(self, kind, game="kuhn_poker", **options):
        self.kind = kind
        if kind in ("env", "parallel_env", "gym_env"):
            self.env = getattr(dreadzoo, kind)(game, **options)
        else:
            make = vec_env if kind == "sb3" else getattr(dreadzoo, kind)
            self.env = make(game, ROWS, **options)

    def reset(self, seed=0):
        if self.kind == "sb3":
            self.env.seed(seed)
            self.env.reset()
        else:
            self.env.reset(seed=seed)
        return self

    def step(self, action):
        """Give whether the info flags an illegal action."""
        if self.kind == "env":
            self.env.step(action)
            return self.env.infos["player_0"].get("illegal_action")
        if self.kind == "parallel_env":
            return self.env.step({"player_0": action})[-1]["player_0"]["illegal_action"]
        if self.kind == "gym_env":
            return self.env.step(action)[-1]["illegal_action"]
        step = self.env.step([*[PASS] * (ROWS - 1), action])
        if self.kind == "batch_env":
            return step.illegal_action[-1]
        flags = step[-1]["illegal_action"] if self.kind == "vector_env" else step[-1]
        *others, last = (flag["illegal_action"] if self.kind == "sb3" else flag for flag in flags)
        assert not any(others)
        return last

    def games(self):
        if hasattr(self.env, "position"):
            return self.env.position()._memory.tobytes()
        return records(self.env if self.kind == "batch_env" else self.env._games.batch).tobytes()


KINDS = ["env", "parallel_env", "gym_env", "vector_env", "sb3", "batch_env"]
every_view = pytest.mark.parametrize("kind", KINDS)
views_with_modes = pytest.mark.parametrize("kind", KINDS[:-1])
one_seat_views = pytest.mark.parametrize("kind", ["gym_env", "vector_env", "sb3"])


@every_view
@pytest.mark.parametrize("game", ["chess", "kuhn_poker_v1", "", None])
def test_an_unknown_game(kind, game):
    with pytest.raises(ValueError, match=f"unknown game {game!r}; choose from: fear_of_the_dark"):
        View(kind, game)


@every_view
@every_game
def test_an_unknown_option(kind, game):
    with pytest.raises(ValueError, match=f"options of {game}: unknown key 'playres'; valid keys"):
        View(kind, game, playres=2)


@every_view
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"difficulty": "brutal"}, "difficulty: .*'easy', 'normal' or 'hard', not 'brutal'"),
        ({"max_decisions": 0}, "max_decisions must be an integer from 1"),
        ({"max_decisions": 5, "max_cycles": 5}, "give only one"),
        ({"shaping": float("nan")}, "shaping must be a finite number"),
        ({"content": 3}, "content must be the path"),
        ({"content": "no/such/pack"}, "no/such/pack is not a content pack"),
    ],
)
def test_a_wrong_value_of_an_option(kind, options, cause):
    with pytest.raises(ValueError, match=cause):
        View(kind, "fear_of_the_dark", **options)


@views_with_modes
def test_an_unknown_mode(kind):
    with pytest.raises(
        ValueError, match="on_illegal 'skip'; choose from: raise, forfeit, substitute"
    ):
        View(kind, on_illegal="skip")
    with pytest.raises(ValueError, match="render"):
        View(kind, render_mode="vr")


@one_seat_views
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"agent": "dealer"}, "unknown agent or role 'dealer'; choose from: player_0, player_1"),
        ({"agent": []}, "must not be empty"),
        ({"opponents": "genius"}, "unknown bot 'genius'; choose from: random, scripted"),
        ({"opponents": {"dealer": "random"}}, "unknown role or agent 'dealer'"),
        ({"opponents": {"player": "genius", "player_0": "random", "player_1": "random"}}, "genius"),
        ({"opponents": []}, "must not be empty"),
        ({"opponents": 7}, "an opponent is a bot's name or path.*not 7"),
    ],
)
def test_wrong_seating(kind, options, cause):
    with pytest.raises(ValueError, match=cause):
        View(kind, **options)


@one_seat_views
def test_an_opponent_for_another_game(kind):
    with pytest.raises(ValueError, match="plays kuhn_poker_v0, not fear_of_the_dark_v1"):
        View(kind, "fear_of_the_dark", opponents=dreadzoo.load_bot("kuhn_poker", "random"))


@one_seat_views
@pytest.mark.parametrize(("action", "cause"), [(WAIT, "illegal"), (9, "not 9"), (None, "not None")])
def test_an_opponents_wrong_action_is_never_replaced(kind, action, cause):
    view = View(kind, opponents=lambda observation, mask: action).reset()
    with pytest.raises(ValueError, match=f"opponent.* failed: .*{cause}"):
        view.step(BET)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        view.step(BET)


@one_seat_views
def test_a_learner_that_is_never_asked(kind):
    with pytest.raises(RuntimeError, match="ended before player_1 had a decision"):
        View(kind, agent="player_1", max_decisions=1).reset()


@every_view
def test_stepping_before_reset(kind):
    view = View(kind)
    with pytest.raises(RuntimeError, match=r"call reset\(\) before"):
        view.step(PASS)
    assert view.reset().games() == View(kind).reset().games()


@pytest.mark.parametrize("kind", KINDS[:3])
@pytest.mark.parametrize("method", ["state", "position", "view", "render"])
def test_looking_before_reset(kind, method):
    with pytest.raises(RuntimeError, match=r"call reset\(\) before"):
        getattr(View(kind, render_mode="ansi").env, method)()


@pytest.mark.parametrize("kind", ["parallel_env", "gym_env"])
def test_stepping_after_the_end(kind):
    view = View(kind, max_decisions=1).reset()
    view.step(PASS)
    before = view.games()
    with pytest.raises(RuntimeError, match=r"the game is over; call reset\(\)"):
        view.step(PASS)
    assert view.games() == before


@every_view
@pytest.mark.parametrize("action", [3, -1, 2**70, 1.0, 1.5, "1", None])
def test_an_action_that_is_out_of_range_or_no_integer(kind, action):
    view, untouched = View(kind).reset(), View(kind).reset()
    with pytest.raises(ValueError, match="integer"):
        view.step(action)
    for each in (view, untouched):
        each.step(PASS)
    assert view.games() == untouched.games()


@every_view
@pytest.mark.parametrize("number", [np.int8, np.uint8, np.int64, np.array])
def test_numpy_integers_are_actions(kind, number):
    view, plain = View(kind).reset(), View(kind).reset()
    view.step(number(BET))
    plain.step(BET)
    assert view.games() == plain.games()


@every_view
@pytest.mark.parametrize("seed", [-1, 1.5, "7"])
def test_a_wrong_seed(kind, seed):
    view = View(kind).reset()
    before = view.games()
    with pytest.raises(ValueError, match="seed must be an integer"):
        view.reset(seed)
    assert view.games() == before


@every_view
def test_an_illegal_action_raises_and_names_the_legal_ones(kind):
    view = View(kind, **({} if kind in ("env", "batch_env") else {"on_illegal": "raise"})).reset()
    before = view.games()
    with pytest.raises(ValueError, match=r"0 \(wait\) is illegal .*legal: 1 \(pass\), 2 \(bet\)"):
        view.step(WAIT)
    assert view.games() == before


@every_view
def test_an_illegal_action_is_replaced_flagged_and_warned_of_once(kind):
    options = {"on_illegal": "substitute"}
    view, lawful = View(kind, **options).reset(), View(kind, **options).reset()
    with pytest.warns(UserWarning, match="lowest legal action"):
        assert view.step(WAIT)
    assert not lawful.step(PASS)
    assert view.games() == lawful.games()
    with warnings.catch_warnings(action="error"):
        assert view.reset().step(WAIT)


def test_a_waiting_agent_of_the_parallel_view_may_only_wait():
    view = View("parallel_env", on_illegal="raise").reset()
    before = view.games()
    for actions, cause in [
        ({"player_0": BET, "player_1": BET}, "player_1 is not to act"),
        ({"player_1": WAIT}, "an action for player_0"),
        ({"player_0": BET, "dealer": WAIT}, "unknown agent 'dealer'"),
    ]:
        with pytest.raises(ValueError, match=cause):
            view.env.step(actions)
    assert view.games() == before


@pytest.mark.parametrize("kind", KINDS[3:])
def test_too_few_actions(kind):
    with pytest.raises(ValueError, match=r"must be 3 integers, not int64 of shape \(2,\)"):
        View(kind).reset().env.step(np.array([PASS, PASS]))


@pytest.mark.parametrize("kind", KINDS[:3])
def test_a_position_of_another_game(kind):
    view, other = View(kind).reset(), View("env", "fear_of_the_dark").reset()
    before = view.games()
    with pytest.raises(ValueError, match="the position has game fear_of_the_dark_v1"):
        view.env.reset(options={"position": other.env.position()})
    assert view.games() == before
