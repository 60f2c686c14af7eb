import tracemalloc

import numpy as np
import pytest
from typer.testing import CliRunner

import dreadzoo
from dreadzoo_app.cli import app
from tests.contract.variants import every_game
from tests.libraries.running import run_here, win_rates

pytestmark = pytest.mark.extended
FIELDS = "observations", "actions", "rewards", "terminations", "truncations"


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    return tmp_path / "datasets"


def labelled(dataset):
    labels = dataset.storage.get_episode_metadata(range(len(dataset)))
    return list(zip(labels, dataset, strict=True))


def arrays(episode):
    own = [getattr(episode, name) for name in FIELDS] + [episode.infos["action_mask"]]
    return [array.tolist() for array in own]


def command(*words):
    return CliRunner().invoke(app, ["dataset", *map(str, words)], catch_exceptions=False).output


class LastLegal:
    def act(self, view):
        return view.legal_actions()[-1]


@pytest.mark.parametrize("bot", ["scripted", LastLegal()], ids=["batched", "one by one"])
@pytest.mark.parametrize("options", [{"shaping": 1.0}, {"max_decisions": 9}], ids=str)
def test_an_episode_is_what_the_recovered_environment_gives(bot, options):
    dataset = dreadzoo.dataset_from_bots("fear_of_the_dark", "maze/b-v0", bot, games=70, **options)
    env, episodes = dataset.recover_environment(), labelled(dataset)
    episodes.sort(key=lambda pair: pair[0]["game_number"])
    assert [label["game_number"] for label, _ in episodes] == list(range(70))
    for number, (label, episode) in enumerate(episodes):
        seen, info = env.reset(seed=None if number else 0)
        for step, action in enumerate(episode.actions):
            np.testing.assert_array_equal(episode.observations[step], seen)
            np.testing.assert_array_equal(episode.infos["action_mask"][step], info["action_mask"])
            seen, reward, *ends, info = env.step(action)
            assert episode.rewards[step] == pytest.approx(reward, abs=1e-5)
            assert [episode.terminations[step], episode.truncations[step]] == ends
        np.testing.assert_array_equal(episode.observations[-1], seen)
        np.testing.assert_array_equal(episode.infos["action_mask"][-1], info["action_mask"])
        assert label["outcome"] == info["outcome"].name.lower()


def test_each_seat_has_an_episode_with_its_own_result():
    assert "Wrote 60 episodes" in command("kuhn_poker", "both-v0", "--games", 30)
    one = dreadzoo.dataset_from_bots("kuhn_poker", "one-v0", agents="player_1", games=30)
    assert [label["agent"] for label, _ in labelled(one)] == ["player_1"] * 30
    for label, episode in labelled(one):
        assert (episode.rewards[-1] > 0) == (label["outcome"] == "win")
        assert not episode.rewards[:-1].any()


@pytest.mark.parametrize("game", ["kuhn_poker", "fear_of_the_dark"])
def test_replays_give_the_same_episodes_as_the_games_that_they_record(game, tmp_path):
    dreadzoo.evaluate(game, LastLegal(), games=5, record=tmp_path / "replays")
    read = dreadzoo.dataset_from_replays(game, "read-v0", tmp_path / "replays")
    played = dreadzoo.dataset_from_bots(game, "played-v0", LastLegal(), games=5)
    assert sorted(map(arrays, read)) == sorted(map(arrays, played)) != []


class InAnotherWorld:
    """Plays the scripted moves, and notes what it would see if all others' secrets differed."""

    def __init__(self, game):
        self.bot, self.seen = dreadzoo.load_bot(game, "scripted", seed=0), {}

    def act(self, view):
        if len(view.legal_actions()) > 1:
            seen = view.resample(seed=0).observe(view.agent)
            self.seen.setdefault(view.agent, []).append([part.tolist() for part in seen.values()])
        return self.bot.act(view)


@every_game
def test_an_episode_holds_no_other_seats_secret(game):
    bot = InAnotherWorld(game)
    dataset = dreadzoo.dataset_from_bots(game, "secret-v0", bot, games=1, max_decisions=150)
    env = dreadzoo.env(game)
    env.reset(seed=0)
    final, again = env.position(), dreadzoo.load_bot(game, "scripted", seed=0)
    for _ in range(150):
        if not final.done:
            final.apply(again.act(final.view()))
    assert len(dataset) == len(bot.seen) > 0
    for label, episode in labelled(dataset):
        agent = label["agent"]
        last = [part.tolist() for part in final.resample(agent, seed=0).observe(agent).values()]
        rows = zip(
            episode.observations.tolist(), episode.infos["action_mask"].tolist(), strict=True
        )
        assert list(map(list, rows)) == [*bot.seen[agent], last]
        assert episode.infos.keys() == {"action_mask"}


def test_a_dataset_names_no_module_of_a_bot():
    name = "tests.libraries.test_minari:LastLegal"
    dataset = dreadzoo.dataset_from_bots("kuhn_poker", "own-v0", name, games=2)
    assert "opponents" not in dataset.env_spec.kwargs


def test_memory_does_not_grow_with_the_dataset():
    def peak(games):
        tracemalloc.start()
        dataset = dreadzoo.dataset_from_bots(
            "fear_of_the_dark", f"g-v{games}", games=games, rooms=2
        )
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found, dataset.total_steps * 4 * dataset.observation_space.shape[0]

    peak(1)
    (small, _), (large, written) = peak(70), peak(350)
    assert large < 1.5 * small < written / 3


def test_bad_input_is_refused_and_leaves_nothing_behind(root, tmp_path):
    dreadzoo.evaluate("kuhn_poker", "random", games=1, record=tmp_path / "replays")
    command("kuhn_poker", "kept-v0", "--replays", tmp_path / "replays")
    (tmp_path / "replays" / "zzz.json").write_text("{}")
    for words, cause in [
        (("kuhn_poker", "kept-v0"), "already exists"),
        (("kuhn_poker", "no_version"), "name-v0"),
        (("kuhn_poker", "../out-v0"), "name-v0"),
        (("kuhn_poker", "a-v0", "--bot", "nobody"), "unknown bot"),
        (("kuhn_poker", "a-v0", "--agent", "killer"), "killer"),
        (("kuhn_poker", "a-v0", "--agent", "player_1", "-o", "max_decisions=1"), "empty"),
        (("kuhn_poker", "a-v0", "--replays", tmp_path / "absent"), "no replay or folder"),
        (("kuhn_poker", "ns/a-v0", "--replays", tmp_path / "replays"), "zzz.json"),
        (("fear_of_the_dark", "a-v0", "--replays", tmp_path / "replays"), "a game of kuhn_poker"),
        (("kuhn_poker", "a-v0", "--replays", tmp_path, "--games", 3), "--games does not go"),
    ]:
        with pytest.raises(ValueError, match=cause):
            command(*words)
    assert [path.name for path in root.iterdir()] == ["kept-v0"]


def test_imitation_beats_random_play(monkeypatch, capsys):
    command("fear_of_the_dark", "maze/scripted-v0", "--games", 400, "-o", "rooms=2")
    run_here("examples/with_minari.py", monkeypatch, "maze/scripted-v0", "--games", 400)
    wins = win_rates(capsys.readouterr().out)
    assert wins["Clone"] > wins["random"] + 20
