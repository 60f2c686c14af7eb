import json

import pytest

import dreadzoo

GAME = "fear_of_the_dark"


@pytest.fixture
def position():
    env = dreadzoo.env(GAME, difficulty="hard")
    env.reset(seed=0)
    env.step(env.action_names.index("strike"))
    return env.position()


@pytest.fixture
def edited(position, tmp_path):
    def edit(change):
        path = tmp_path / "position.json"
        position.save(path)
        data = json.loads(path.read_text())
        change(data)
        path.write_text(json.dumps(data), encoding="utf-8-sig")
        return path

    return edit


def test_a_file_has_names_and_can_be_edited(edited):
    def change(data):
        assert data["actions"] == ["strike"]
        assert data["table"]["rooms"][0]["squares"]["north"]["floor"] == "hole"
        assert "agenda" not in data["table"]
        data["table"]["matches"] = 6

    assert "Matches 5" in dreadzoo.load_position(edited(change)).view().text()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format="other"), "not a Dreadzoo position"),
        (lambda data: data.update(format_version=2), "format version 2"),
        (lambda data: data.update(game="chess"), "unknown game 'chess'"),
        (lambda data: data.update(actions=["fly"]), "unknown action 'fly'"),
        (lambda data: data.update(actions=["stop"]), r"\(stop\) is illegal"),
        (lambda data: data["table"].update(torches=1), "table has no field 'torches'"),
        (lambda data: data["table"].update(matches=300), "table.matches must be a whole number"),
        (lambda data: data["table"].update(ending="nap"), "choose from: none, escaped"),
        (lambda data: data["table"]["hand"].update(move=2), "a mind card was made or lost"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(edited, change, message):
    with pytest.raises(ValueError, match=f"cannot load the position .*position.json: .*{message}"):
        dreadzoo.load_position(edited(change))


def test_a_truncated_file_is_refused(edited):
    path = edited(lambda data: None)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(ValueError, match="cannot load the position"):
        dreadzoo.load_position(path)


def test_a_position_carries_its_own_pack(tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(f'format = 1\ngame = "{GAME}"\n[numbers]\nstrike_cards = 2\n')
    env = dreadzoo.env(GAME, content=tmp_path)
    env.reset(seed=0)
    env.position().save(tmp_path / "position.json")
    pack.unlink()
    loaded = dreadzoo.load_position(tmp_path / "position.json")
    assert "Strike a match for 2 cards" in loaded.view().text()
    with pytest.raises(ValueError, match="another content pack"):
        dreadzoo.env(GAME).reset(options={"position": loaded})


def test_an_environment_goes_on_from_a_position_without_changing_it(position):
    env, text = dreadzoo.env(GAME, difficulty="hard"), position.view().text()
    env.reset(options={"position": position})
    assert env.view().text() == text
    env.step(env.view().legal_actions()[0])
    assert position.view().text() == text != env.view().text()
    with pytest.raises(ValueError, match=r"the position has options .*hard"):
        dreadzoo.env(GAME).reset(options={"position": position})


def test_a_resample_can_be_saved_from_the_next_round(position, tmp_path):
    sample = position.view().resample(seed=0)
    with pytest.raises(ValueError, match="resampled within a round"):
        sample.save(tmp_path / "position.json")
    for _ in range(3):
        sample.apply(sample.legal_actions()[0])
    sample.save(tmp_path / "position.json")
    assert (
        dreadzoo.load_position(tmp_path / "position.json").legal_actions() == sample.legal_actions()
    )
