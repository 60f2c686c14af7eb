"""The expert: search with a network and its critic."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.expert import PULL, Race
from dreadzoo.bots.mlp import Critic, Mlp
from dreadzoo.bots.simulations import Simulator
from dreadzoo.bots.sparse import compress, densify, distinct
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.dependencies import bot_digest
from kuhn_poker import GAME, Act, Card
from tests.bots.networks import constant_policy, recurrent_policy
from tests.search.test_search import GAMES, choices, kuhn
from tests.support.play import records

MAZE = "fear_of_the_dark"


def constant(inputs, logits, value=0.0):
    """A network that ignores what it sees, and a critic that does too."""
    layers = [(np.zeros((2, inputs)), np.zeros(2)), (np.zeros((len(logits), 2)), logits)]
    return Mlp(layers, "relu", critic=Critic([(np.zeros((1, 2)), [value])]))


def kuhn_expert(tmp_path, logits, budget=""):
    write_bot(tmp_path / "Mine", GAME, constant(7, logits), temperature=0)
    return dreadzoo.load_bot("kuhn_poker", f"expert{budget}:{tmp_path / 'Mine'}", seed=0)


def facing_a_bet(card):
    other = Card.QUEEN
    return kuhn(card, other, Act.PASS, Act.BET).view()


def test_it_overrules_a_network_that_folds_a_king_and_not_one_that_folds_a_jack(tmp_path):
    expert = kuhn_expert(tmp_path, [0, 3, 0])
    assert expert.network.act(facing_a_bet(Card.KING)) == Act.PASS
    assert expert.act(facing_a_bet(Card.KING)) == Act.BET
    assert expert.act(facing_a_bet(Card.JACK)) == Act.PASS


def test_it_never_tries_a_move_that_its_network_rules_out(tmp_path):
    assert kuhn_expert(tmp_path, [0, 20, 0]).act(facing_a_bet(Card.KING)) == Act.PASS


def race_with(gains, chances=(0.9, 0.1), simulations=64):
    race, spent = Race(np.array([chances]), np.array([0]), simulations), 0
    while worlds := race.next_worlds()[0]:
        spent += worlds * race.running.sum()
        values = np.zeros((1, len(chances), worlds))
        values[0, 1] = np.resize(gains, worlds)
        race.add(np.array([0]), values)
    return race.winners()[0], spent


def test_a_rival_must_gain_more_than_the_pull_towards_the_network():
    pull = PULL * np.log(9)
    assert race_with([2 * pull])[0] == 1
    assert race_with([0.9 * pull])[0] == 0


def test_a_gain_that_may_be_luck_is_not_taken():
    assert race_with([1.05, -0.95])[0] == 0


@pytest.mark.parametrize("simulations", [2, 3, 17, 200, 5000])
def test_the_budget_is_used_and_never_passed(simulations):
    assert race_with([1], simulations=simulations) == (1, simulations // 2 * 2)


def test_a_hopeless_rival_ends_the_race_early():
    assert race_with([-1], simulations=1024) == (0, 32)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "kuhn_poker"])
def test_secrets_that_it_cannot_see_never_change_its_choice(game, monkeypatch):
    """In a batch it is handed whole records, so that is where it could peek."""
    results, values = [], Simulator.values
    monkeypatch.setattr(
        Simulator, "values", lambda *given: results.append(values(*given)) or results[-1]
    )
    expert, row, seen = dreadzoo.load_bot(game, "expert:16"), np.array([0]), set()

    def thinking(views):
        results.clear()
        return expert.reseeded(0).act_many(views).tolist(), [each.tolist() for each in results]

    for number, batch in enumerate(choices(game, 20, every=5)):
        truth, first = records(batch).copy(), thinking(batch.views(row))
        assert records(batch).tobytes() == truth.tobytes(), "thinking changed the real game"
        records(batch)[:1] = batch.view(0).resample(seed=number)._memory
        assert records(batch).tobytes() != truth.tobytes()
        assert thinking(batch.views(row)) == first
        records(batch)[:] = truth
        seen.update(*first[1])
    assert len(seen) > 2


def test_the_actions_of_one_world_meet_the_same_luck():
    *_, batch = choices(MAZE, 3)
    network, worlds = dreadzoo.load_bot(MAZE, "trained:assisted"), np.arange(16).repeat(2)
    network.temperature = 2
    games = batch.views(0).resample(16, seed=0)[worlds]
    given = np.zeros(32, np.int64), np.zeros((32, 0), np.float32), worlds, np.random.default_rng(0)
    values = Simulator(network, 0, 20).values(games, *given).reshape(16, 2)
    assert values[:, 0] == pytest.approx(values[:, 1], abs=1e-5)
    assert values[:, 0].std() > 0.01


def test_a_critic_that_learnt_with_shaping_gets_the_progress_back(tmp_path):
    game = find_game(MAZE)
    policy = constant(len(game.observation_names), np.zeros(len(game.action_names)), value=0.25)
    write_bot(tmp_path / "bot", game, policy, shaping=2)
    simulator = dreadzoo.load_bot(MAZE, f"expert:{tmp_path / 'bot'}")._simulator
    *_, batch = choices(MAZE, 4)
    games, seats = batch.positions(), np.zeros(3, np.int64)
    blank, random = np.zeros((3, 0), np.float32), np.random.default_rng(0)
    expected = 0.25 + 2 * games.progress[:, 0]
    values = replace(simulator, horizon=1).values(games, seats, blank, np.arange(3), random)
    assert expected.max() > 0.25
    assert values == pytest.approx(expected)


@pytest.mark.parametrize(
    ("game", "options", "side"),
    [
        (MAZE, {}, [0]),
        ("dead_by_daylight", {"players": 4}, [1, 2, 3]),
        ("zombie_country", {}, [0, 1, 2]),
        ("touch_of_evil", {}, [3]),
        ("touch_of_evil", {"mode": "teams"}, [2, 3]),
        ("touch_of_evil", {"mode": "cooperative"}, [0, 1, 2, 3]),
    ],
)
def test_each_move_counts_with_the_value_at_the_sides_next_choice(game, options, side):
    network = dreadzoo.load_bot(game, "trained:assisted", seed=0)
    batch = dreadzoo.batch_env(game, 1, seed=0, skip_forced=True, **options)
    batch.reset()
    for _ in range(30):
        batch.step(network.act_many(batch.views()))
    games, seats = batch.positions(), np.array(side[-1:])
    assert np.flatnonzero(games.sides[0] == games.sides[0, side[-1]]).tolist() == side

    twin, player, counted, moves = games[:], network.reseeded(1), [], 0
    while len(counted) < 8:
        moves += 1
        if twin.seat[0] in side:
            counted += [network.value(twin.views())[0]] * (moves - len(counted))
        twin.apply(player.act_many(twin.views()), skip_forced=True)
    given = np.zeros((1, 0), np.float32), np.zeros(1, np.int64), np.random.default_rng(1)
    value = Simulator(network, 0, 8).values(games, seats, *given)
    assert value == pytest.approx([np.mean(counted[:8])], abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_rows_that_look_alike_are_read_once(seed):
    random = np.random.default_rng(seed)
    seen = random.choice([0, 0.5, 1], (300, 4)).astype(np.float32)
    masks = random.integers(2, size=(300, 2), dtype=np.int8)
    rows, firsts, places = distinct(compress(seen), masks)
    assert len(firsts) == len(np.unique(np.hstack([seen, masks]), axis=0)) < 300
    assert (densify(rows, 4)[places] == seen).all()
    assert (masks[firsts][places] == masks).all()


def test_it_searches_with_a_network_that_has_a_memory(tmp_path):
    write_bot(tmp_path / "bot", GAME, recurrent_policy(7, 3), temperature=1)
    network, expert = (f"{kind}{tmp_path / 'bot'}" for kind in ("", "expert:64:"))
    plain, searching = (
        dreadzoo.evaluate("kuhn_poker", {"player_0": bot}, opponents=network, games=600)
        for bot in (network, expert)
    )
    assert searching.score("player_0").mean_return > plain.score("player_0").mean_return + 0.1


def test_a_copy_makes_the_same_moves():
    expert = dreadzoo.load_bot(MAZE, "Expert:16", seed=3)
    twin = pickle.loads(pickle.dumps(expert))
    for batch in choices(MAZE, 5):
        assert expert.act_many(batch.views()).tolist() == twin.act_many(batch.views()).tolist()


def test_a_run_that_meets_it_depends_on_its_network_and_budget():
    names = "expert", "expert:16", "expert:novice", "trained:assisted"
    assert len({bot_digest(MAZE, name) for name in names} - {None}) == 4


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert:1", "number of simulations"),
        ("expert:trained:v0", "holds a critic, not trained:v0"),
        ("expert:scripted", "NETWORK is a bot file"),
        ("expert:", "unknown bot 'expert:'"),
        ("expert:-4", "N is a whole number"),
        ("expert:64:nowhere", "unknown bot 'expert:64:nowhere'"),
        ("expert:os:getcwd", "unknown bot 'expert:os:getcwd'"),
        ("held_out:9", "unknown bot 'held_out:9'.*held_out:2"),
    ],
)
def test_a_bad_name_says_why(name, cause):
    with pytest.raises(ValueError, match=cause):
        dreadzoo.load_bot(MAZE, name)


def test_a_game_without_a_shipped_network_needs_a_file_with_a_critic(tmp_path):
    assert "expert" not in dreadzoo.list_bots("kuhn_poker")
    with pytest.raises(ValueError, match="no trained bot ships"):
        dreadzoo.load_bot("kuhn_poker", "expert")
    write_bot(tmp_path / "bot", GAME, constant_policy([0, 1, 0]))
    with pytest.raises(ValueError, match="holds a critic"):
        dreadzoo.load_bot("kuhn_poker", f"expert:{tmp_path / 'bot'}")
