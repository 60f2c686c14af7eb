import pickle
import sys
from importlib import import_module

import numpy as np
import pytest

import dreadzoo
from tests.contract.variants import every_game
from tests.libraries.running import run_here, steps_trained
from tests.packaging.environments import run

pytestmark = pytest.mark.extended
PASS, BET = 1, 2


@pytest.fixture
def pyspiel():
    return import_module("pyspiel")


def dealt(game, seed=0):
    state = game.new_initial_state()
    for byte in seed.to_bytes(4):
        state.apply_action(byte)
    return state


def known_to(state, player):
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.legal_actions(player),
        state.current_player(),
    )


@every_game
def test_random_sim_test(game, pyspiel):
    options = {"max_return": 2} if game == "kuhn_poker" else {"max_decisions": 40}
    spiel = dreadzoo.open_spiel_game(game, **options)
    assert isinstance(spiel, pyspiel.Game)
    pyspiel.random_sim_test(spiel, num_sims=2, serialize=True, verbose=False)


def test_the_chance_nodes_pick_the_seed_of_the_same_game_as_elsewhere():
    state = dealt(dreadzoo.open_spiel_game("fear_of_the_dark", rooms=2), seed=70_000)
    env = dreadzoo.env("fear_of_the_dark", rooms=2)
    env.reset(seed=70_000)
    position, bot = env.position(), dreadzoo.load_bot("fear_of_the_dark", "scripted", seed=0)
    while not position.done:
        assert state.legal_actions() == position.legal_actions()
        assert state.observation_tensor() == position.view().observation.tolist()
        position.apply(action := bot.act(state.view()))
        state.apply_action(action)
    assert state.is_terminal() and state.returns() == [position.returns["player_0"]] != [0]


def test_rl_environment_deals_anew_and_follows_its_seed():
    from open_spiel.python import rl_environment

    def deals(seed):
        env = rl_environment.Environment(dreadzoo.open_spiel_game("kuhn_poker"))
        env.seed(seed)
        return [str(env.reset().observations["info_state"]) for _ in range(40)]

    assert deals(0) == deals(0) != deals(1)
    assert len(set(deals(0))) == 6


def test_kuhn_poker_has_its_twelve_information_states():
    game, found = dreadzoo.open_spiel_game("kuhn_poker"), set()

    def walk(state):
        if not state.is_terminal():
            found.add(state.information_state_string())
            for action in state.legal_actions():
                walk(state.child(action))

    for seed in range(40):
        walk(dealt(game, seed))
    assert len(found) == 12


def test_an_information_state_recalls_what_the_observation_has_dropped():
    """Some ways of taking the same cards in another order end in the same observation."""
    states, recalled = [dealt(dreadzoo.open_spiel_game("fear_of_the_dark"))], {}
    states = [states[0].child(states[0].string_to_action("strike"))]
    for _ in range(3):
        states = [state.child(action) for state in states for action in state.legal_actions()[:3]]
    for state in states:
        recalled.setdefault(state.observation_string(), set()).add(state.information_state_string())
    assert sum(map(len, recalled.values())) == len(states) > len(recalled)


@every_game
def test_resampling_keeps_a_players_strings_and_tensor_and_forgets_the_rest(game, pyspiel):
    state, varied = dealt(dreadzoo.open_spiel_game(game), seed=1), False
    bot, players = dreadzoo.load_bot(game, "scripted", seed=0), state.num_players()

    def resample(state, player, seed):
        return state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(seed, 0, 1))

    for turn in range(150):
        if state.is_terminal():
            break
        for player in {state.current_player(), turn % players} if turn % 7 < 2 else ():
            world = resample(state, player, turn)
            assert known_to(world, player) == known_to(state, player)
            direct, again = (resample(each, player, 1000) for each in (state, world))
            assert str(direct) == str(again)
            assert all(known_to(direct, p) == known_to(again, p) for p in range(players))
            varied |= str(world) != str(direct)
        state.apply_action(bot.act(state.view()))
    assert varied


def test_a_game_is_restored_with_its_options(pyspiel):
    game = dreadzoo.open_spiel_game("fear_of_the_dark", rooms=2, observation="assisted")
    for twin in (pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game))):
        assert known_to(dealt(twin), 0) == known_to(dealt(game), 0)


def test_the_process_ends_cleanly():
    run(sys.executable, "-c", "import dreadzoo; dreadzoo.open_spiel_game('fear_of_the_dark')")


def test_bad_input():
    with pytest.raises(ValueError, match="shaping"):
        dreadzoo.open_spiel_game("kuhn_poker", shaping=1.0)
    state = dealt(dreadzoo.open_spiel_game("kuhn_poker"))
    before = str(state), state.history()
    with pytest.raises(ValueError, match="legal"):
        state.apply_action(0)
    assert (str(state), state.history()) == before


def test_ismcts_calls_with_the_king_and_folds_the_jack(monkeypatch):
    example = run_here("examples/with_open_spiel_ismcts.py", monkeypatch, "kuhn_poker")
    answers = {}
    for seed in range(12):
        view = dealt(example["game"], seed).child(BET).view()
        answers.setdefault(int(np.argmax(view.observation[:3])), set()).add(
            example["bot"].act(view)
        )
    assert (answers[0], answers[2]) == ({PASS}, {BET})


def test_ismcts_plays_a_whole_game(monkeypatch, capsys):
    arguments = "fear_of_the_dark", "--games", 1, "--simulations", 8
    run_here("examples/with_open_spiel_ismcts.py", monkeypatch, *arguments)
    assert "Ismcts" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["fear_of_the_dark", "dead_by_daylight"])
def test_the_policy_gradient_example(game, monkeypatch, capsys):
    example = run_here("examples/with_open_spiel_rpg.py", monkeypatch, game, "--steps", 3000)
    assert steps_trained(capsys.readouterr().out) >= 3000
    assert example["agents"][0].loss[1].isfinite()
