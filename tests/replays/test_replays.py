import dataclasses
import json

import pytest

import dreadzoo
import kuhn_poker
from dreadzoo.engine import rule
from dreadzoo.engine.core import registry
from dreadzoo.engine.drawing.picture import draw
from dreadzoo.replays.replay import load_replay
from tests.contract.variants import every_game
from tests.table.support import MARKUP, hostile_pack

KUHN, MAZE = "kuhn_poker", "fear_of_the_dark"


def play(env, game, limit=10_000, **reset):
    """The positions of one game by the scripted bot."""
    bot = dreadzoo.load_bot(game, "scripted", seed=0)
    env.reset(**reset)
    positions = [env.position()]
    while len(positions) <= limit and not any(env.last(observe=False)[2:4]):
        env.step(bot.act(env.view()))
        positions.append(env.position())
    return positions


def only_replay(folder):
    (path,) = folder.glob("*.json")
    return load_replay(path)


@pytest.fixture
def showdown(tmp_path):
    """The file of a game of Kuhn poker: check, bet, call."""
    env = dreadzoo.env(KUHN, record=tmp_path)
    env.reset(seed=1)
    for action in (1, 2, 2):
        env.step(action)
    return tmp_path / "kuhn_poker-1-0.json"


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


@every_game
def test_a_replay_shows_each_seat_what_it_saw(game, tmp_path):
    positions = play(dreadzoo.env(game, record=tmp_path), game, seed=5)
    replay = only_replay(tmp_path)
    assert (len(replay), replay.returns) == (len(positions), positions[-1].returns)
    assert [agent for agent, _ in replay.moves] == [each.agent for each in positions[:-1]]
    for moment, position in enumerate(positions):
        agent = position.agent or position.agents[-1]
        assert replay.events(moment, agent) == list(filter(None, position.view(agent).events()))
        if moment % 11 == 0 and moment < len(positions) - 1:
            assert replay.draw(moment, agent).svg() == draw(position.view(agent)).svg()
            assert replay.draw(moment).svg() == draw(position).svg()
    replay.verify()
    assert replay.position(-1)._memory.tobytes() == positions[-1]._memory.tobytes()


@pytest.mark.parametrize("make", [dreadzoo.parallel_env, dreadzoo.gym_env])
def test_the_other_views_record_too(make, tmp_path):
    env = make(KUHN, record=tmp_path)
    env.reset(seed=1)
    for agent in ["player_0", "player_1"] if make is dreadzoo.parallel_env else [None]:
        env.step({agent: 2} if agent else 2)
    replay = only_replay(tmp_path)
    assert (len(replay.moves), replay.moves[0]) == (2, ("player_0", "bet"))


@pytest.mark.parametrize("skip_forced", [False, True])
def test_a_batch_records_its_first_games(skip_forced, tmp_path):
    batch = dreadzoo.batch_env(
        MAZE, 3, seed=2, skip_forced=skip_forced, record=tmp_path, record_games=5
    )
    batch.reset()
    finals = {}
    while batch.game_numbers.min() < 6:
        step = batch.step(batch.sample_actions())
        for row in step.terminated.nonzero()[0]:
            finals[batch.final_numbers(row)[0]] = batch.final_positions(row)[0]._memory.tobytes()
    assert len(list(tmp_path.iterdir())) == 5
    for number in range(5):
        replay = load_replay(tmp_path / f"{MAZE}-2-{number}.json")
        assert replay.position(-1)._memory.tobytes() == finals[number]


def test_an_evaluation_records_the_games_that_it_scores(tmp_path):
    result = dreadzoo.evaluate(MAZE, "scripted", games=4, record=tmp_path)
    returns = [load_replay(path).returns["player_0"] for path in tmp_path.iterdir()]
    assert len(returns) == 4
    assert sum(returns) / 4 == result.scores[0].mean_return


def test_unfinished_games_are_kept_and_no_file_is_replaced(tmp_path):
    env = dreadzoo.env(MAZE, record=tmp_path, record_games=3, max_decisions=9)
    for limit in (4, 99, 6, 7):
        play(env, MAZE, limit, seed=1)
    env.close()
    replays = [load_replay(path) for path in tmp_path.iterdir()]
    assert sorted(len(replay.moves) for replay in replays) == [4, 6, 9]
    assert all("stopped before its end" in replay.draw(-1).svg() for replay in replays)


def test_close_saves_the_game_in_progress(tmp_path):
    env = dreadzoo.env(MAZE, record=tmp_path)
    play(env, MAZE, 5, seed=1)
    env.close()
    assert len(only_replay(tmp_path).moves) == 5


def test_a_game_from_a_position_is_verified_unless_it_was_resampled(tmp_path):
    start = play(dreadzoo.env(MAZE), MAZE, 2, seed=1)[-1]
    play(dreadzoo.env(MAZE, record=tmp_path / "a"), MAZE, options={"position": start})
    only_replay(tmp_path / "a").verify()
    guess = start.resample("player_0", seed=1)
    play(dreadzoo.env(MAZE, record=tmp_path / "b"), MAZE, options={"position": guess})
    assert "Game over" in only_replay(tmp_path / "b").draw(-1).svg()
    with pytest.raises(ValueError, match="resampled"):
        only_replay(tmp_path / "b").verify()


def test_a_replay_carries_its_own_pack(tmp_path):
    play(dreadzoo.env(MAZE, record=tmp_path, content=hostile_pack(tmp_path)), MAZE, seed=1)
    (tmp_path / "pack.toml").unlink()
    replay = only_replay(tmp_path)
    replay.verify()
    assert any(MARKUP in line for moment in range(len(replay)) for line in replay.events(moment))


def test_a_replay_outlasts_a_corrected_rule(showdown, monkeypatch):
    before = load_replay(showdown).draw(-1, "player_0").svg()

    @rule
    def low_card_wins(state: kuhn_poker.State, content: kuhn_poker.Content, frame: int) -> None:
        kuhn_poker.award(state.table, 1, 2)

    steps = {kuhn_poker.Step.SHOWDOWN: low_card_wins}
    corrected = dataclasses.replace(kuhn_poker.GAME, revision=1, steps=steps)
    monkeypatch.setitem(registry._games, "kuhn_poker_v0", corrected)
    edit(showdown, lambda data: data["moments"][1]["changes"].update({"table.dropped": 1}))
    edit(showdown, lambda data: data["moments"][1]["events"].append({"kind": "dropped"}))
    replay = load_replay(showdown)
    replay.variant.kernels.compiled = False
    assert replay.draw(-1, "player_0").svg() == before
    edit(showdown, lambda data: data["moments"][1]["events"].pop())
    expected = (
        "moment 3, after player_0 played bet: table.outcomes.0 was recorded as win and is now"
    )
    with pytest.raises(ValueError, match=expected):
        load_replay(showdown).verify()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda d: d["deal"].update(seed=2), "moment 0, at the start"),
        (lambda d: d["moments"][1].update(action="pass"), "moment 2, after player_1 played pass"),
        (lambda d: d["moments"][1].update(action="wait"), "moment 1: action 0 .wait. is illegal"),
        (lambda d: d["moments"][2]["events"][0].update(seat=0), "moment 2.*an event"),
        (lambda d: d["moments"][2]["question"].update(legal=["bet"]), "moment 2.*'legal'"),
    ],
)
def test_verify_names_the_first_difference(showdown, change, words):
    edit(showdown, change)
    with pytest.raises(ValueError, match=words):
        load_replay(showdown).verify()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda d: d.update(format="dreadzoo-position"), "not a Dreadzoo replay"),
        (lambda d: d.update(format_version=2), "format version 2"),
        (lambda d: d.update(game="chess_v0"), "unknown game 'chess_v0'"),
        (lambda d: d.update(moments=[]), "damaged: moments"),
        (lambda d: d["moments"].pop(), "damaged at moment 2"),
        (lambda d: d["moments"][1]["changes"].update({"table.turns": 999}), "table.turns must be"),
        (lambda d: d["moments"][1]["changes"].update({"table.x": 1}), "no field 'table.x'"),
        (lambda d: d["moments"][1]["question"].update(agent="x"), "unknown agent 'x'"),
    ],
)
def test_a_foreign_or_damaged_file_is_refused(showdown, change, words):
    edit(showdown, change)
    with pytest.raises(ValueError, match=f"cannot load the replay .*{words}"):
        load_replay(showdown)


def test_a_truncated_file_is_refused_and_left_alone(showdown):
    whole = showdown.read_bytes()
    for length in range(0, len(whole) - 1, 37):
        showdown.write_bytes(whole[:length])
        with pytest.raises(ValueError, match="cut short" if length else "not a Dreadzoo replay"):
            load_replay(showdown)
        assert showdown.read_bytes() == whole[:length]


def test_an_impossible_moment_is_named(showdown):
    edit(showdown, lambda data: data["moments"][1]["events"][0].update(seat=9))
    with pytest.raises(ValueError, match="moment 1 of the replay cannot be shown"):
        load_replay(showdown).draw(1)
