"""What users' programs and files rely on stays as it was pinned."""

import gymnasium
import pytest

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.sb3 import vec_env
from tests.compatibility import pins, surface
from tests.compatibility.pins import compare

GAME = "fear_of_the_dark"
EVERYWHERE = "content max_decisions max_cycles shaping compiled record record_games"
SINGLE = f"{EVERYWHERE} on_illegal render_mode render_for"
MANY = f"{EVERYWHERE} skip_forced threads"
KEYWORDS = {
    dreadzoo.env: SINGLE,
    dreadzoo.parallel_env: SINGLE,
    dreadzoo.gym_env: f"{SINGLE} skip_forced",
    dreadzoo.batch_env: MANY,
    dreadzoo.vector_env: f"{MANY} on_illegal",
    vec_env: f"{MANY} on_illegal",
}
"""Most of these arrive through `**options`, where no signature shows them."""


@pytest.mark.parametrize("topic", surface.TOPICS)
def test_the_public_surface_is_as_pinned(topic):
    if difference := pins.report(*compare(pins.pinned(topic), pins.current(topic))):
        pytest.fail(difference, pytrace=False)


def test_every_shipped_game_is_pinned_and_keeps_its_names():
    shipped = {find_game(name).versioned_name for name in dreadzoo.list_games()} - {"kuhn_poker_v0"}
    assert shipped == set(surface.LATEST)
    for name in ("DeadByDaylight", "FearOfTheDark", "TouchOfEvil", "ZombieCountry"):
        for version in ("v0", "v1"):
            game = gymnasium.spec(f"dreadzoo/{name}-{version}").kwargs["game"]
            assert dreadzoo.env(game).metadata["name"].replace("_", "") == name.lower() + version


@pytest.mark.parametrize("make", KEYWORDS, ids=lambda make: make.__name__)
def test_the_shared_keywords_are_taken(make, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(f'format = 1\ngame = "{GAME}"\n')
    values = {"content": pack, "max_decisions": 9, "max_cycles": 9, "shaping": 0.5}
    values |= {"compiled": False, "record": tmp_path, "record_games": 1, "on_illegal": "raise"}
    values |= {"render_mode": "ansi", "render_for": "player_0", "skip_forced": True, "threads": 2}
    for alias in ("max_decisions", "max_cycles"):
        make(GAME, **{key: values[key] for key in KEYWORDS[make].split() if key != alias})
    with pytest.raises(ValueError, match="unknown key 'misspelt'"):
        make(GAME, misspelt=1)


def facts(function):
    return dict(surface.described("f", function))


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda game, size=1, *, seed=0, threads=1: None, False),
        (lambda game, size=1, more=2, *, seed=0: None, False),
        (lambda game=None, size=1, *, seed=0: None, False),
        (lambda game, size=1, *, seed=0, threads: None, True),
        (lambda game, more=2, size=1, *, seed=0: None, True),
        (lambda game, size=2, *, seed=0: None, True),
        (lambda game, count=1, *, seed=0: None, True),
        (lambda game, *, size=1, seed=0: None, True),
        (lambda game, size, *, seed=0: None, True),
        (lambda game, size=1: None, True),
    ],
)
def test_a_changed_signature_is_a_break_or_an_addition(changed, is_break):
    breaks, additions = compare(facts(lambda game, size=1, *, seed=0: None), facts(changed))
    assert bool(breaks) == is_break
    assert breaks or additions


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        ({"c.mode choices": "[a, b, c]"}, False),
        ({"c.size maximum": "at most 9"}, False),
        ({"c.size maximum": None}, False),
        (
            {"c(new)": "optional", "c.new(key)": "required", "c.new.key minimum": "at least 1"},
            False,
        ),
        ({"c.mode choices": "[b, a]"}, True),
        ({"c.mode choices": "[a, bc]"}, True),
        ({"c.size maximum": "at most 3"}, True),
        ({"c.size minimum": "at least 1"}, True),
        ({"c(new)": "required"}, True),
    ],
)
def test_a_changed_setting_is_a_break_or_an_addition(change, is_break):
    old = {"c": "table", "c(mode)": 'default "a"', "c.mode choices": "[a, b]"}
    old |= {"c(size)": "default 2", "c.size maximum": "at most 4"}
    breaks, additions = compare(old, {name: fact for name, fact in (old | change).items() if fact})
    assert (len(breaks), len(additions)) == ((1, 0) if is_break else (0, len(change)))
