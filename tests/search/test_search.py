"""The search bot in real games."""

import pickle

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.search import simulate
from kuhn_poker import Act, Card
from tests.support.play import records
from tests.support.scene import Scene

GAMES = dreadzoo.list_games()
SEEDS = np.arange(600)


def kuhn(first, second, *moves):
    scene = Scene("kuhn_poker")
    scene.secrets[0].card, scene.secrets[1].card = first, second
    return scene.play(*moves).resume().position


def views(position):
    return dreadzoo.PositionBatch.of([position]).views()


def returns_of(position, *actions, seeds=SEEDS):
    return simulate(views(position), np.array(actions), seeds, 100)[0]


def test_simulations_average_to_the_known_values():
    # With a Queen, a bet wins 1 from the Jack, which folds, and loses 2 to the King.
    bets = returns_of(kuhn(Card.QUEEN, Card.KING), Act.BET)
    assert set(bets.flat) == {1, -2}
    assert bets.mean() == pytest.approx(-0.5, abs=0.15)
    answers = returns_of(kuhn(Card.JACK, Card.KING, Act.BET), Act.PASS, Act.BET, seeds=SEEDS[:9])
    assert answers.tolist() == [[-1, 2]] * 9


def test_it_overrules_a_mistake_of_the_scripted_bot():
    view = views(kuhn(Card.KING, Card.JACK, Act.PASS, Act.BET))
    bot, folding_first = search("kuhn_poker"), np.array([Act.PASS, Act.BET])
    random = np.random.default_rng(0)
    assert bot._search(view, folding_first, random) == Act.BET


def choices(game, count, every=7):
    """A batch of games in progress, again and again."""
    batch, bot = dreadzoo.batch_env(game, 3, seed=1, skip_forced=True), scripted(game)
    batch.reset()
    for _ in range(count):
        yield batch
        for _ in range(every):
            batch.step(bot.act_many(batch.views()))


def scripted(game):
    return dreadzoo.load_bot(game, "scripted", seed=0)


def search(game, seed=0):
    return dreadzoo.load_bot(game, "search:24", seed)


@pytest.fixture
def thinking(monkeypatch):
    """Calls a bot, and gives its choice with the result of every simulation behind it."""
    results = []

    def watched(*arguments):
        found = simulate(*arguments)
        results.extend(np.ravel(found).tolist())
        return found

    def call(act, *arguments):
        results.clear()
        return np.ravel(act(*arguments)).tolist(), results.copy()

    monkeypatch.setattr("dreadzoo.bots.search.simulate", watched)
    return call


@pytest.mark.parametrize("game", GAMES)
def test_secrets_that_it_cannot_see_never_change_its_choice(game, thinking):
    """In a batch it is handed whole records, so that is where it could peek."""
    row, seen = np.array([0]), set()
    for number, batch in enumerate(choices(game, 25)):
        truth, view = records(batch).copy(), batch.view(0)
        first = thinking(search(game).act_many, batch.views(row))
        assert records(batch).tobytes() == truth.tobytes(), "thinking changed the real game"
        records(batch)[:1] = view.resample(seed=number)._memory
        assert records(batch).tobytes() != truth.tobytes()
        assert thinking(search(game).act_many, batch.views(row)) == first
        assert thinking(search(game).act, view) == first
        records(batch)[:] = truth
        seen.update(first[1])
    assert len(seen) > 2


@pytest.mark.parametrize("game", GAMES)
def test_the_actions_of_one_world_meet_the_same_luck(game):
    *_, batch = choices(game, 2)
    twice = np.repeat(batch.view(0).legal_actions()[0], 2)
    values = sum(simulate(batch.views(0), twice, SEEDS[:16], 200))
    assert (values[:, 0] == values[:, 1]).all()
    assert len(set(values[:, 0])) > 1


def test_a_simulation_stops_at_the_horizon_with_its_progress():
    *_, batch = choices("fear_of_the_dark", 2)
    position = batch.view(0).resample(seed=0)
    action = np.array(position.legal_actions()[:1])
    short, whole = (simulate(views(position), action, SEEDS[:50], horizon) for horizon in (3, 5000))
    assert set(short[0].flat) == {0}
    assert set(whole[0].flat) == {-1, 1}
    assert ((whole[1] == 1) == (whole[0] == 1)).all()
    assert 0 < short[1].mean() < whole[1].mean()


def test_it_waits_when_it_is_not_asked():
    assert search("kuhn_poker").act(kuhn(Card.JACK, Card.KING).view("player_1")) == Act.WAIT


def test_each_search_is_new_but_a_copy_or_the_same_seed_repeats_it(thinking):
    view, bot = next(choices("fear_of_the_dark", 1)).view(0), search("fear_of_the_dark")
    first = thinking(bot.act, view)
    twin, fresh = pickle.loads(pickle.dumps(bot)), bot.reseeded(0)
    assert thinking(fresh.act, view) == first
    assert thinking(twin.act, view) == thinking(bot.act, view) != first


@pytest.mark.parametrize("budget", ["search:0", "search:1"])
def test_a_budget_too_small_to_compare_two_actions_is_refused(budget):
    with pytest.raises(ValueError, match="the number of simulations must be an integer from 2"):
        dreadzoo.load_bot("kuhn_poker", budget)


@pytest.mark.extended
def test_it_beats_the_scripted_bot():
    wins = {
        bot: dreadzoo.evaluate("fear_of_the_dark", bot, games=games).score("player").wins
        for bot, games in (("scripted", 2000), ("search", 80))
    }
    assert wins["search"].low > wins["scripted"].high
