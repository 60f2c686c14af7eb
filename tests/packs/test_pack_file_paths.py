"""What a pack's `pack.toml` stands for when it is named in place of its folder."""

import pytest

from tests.packs.support import loaded, write_pack

GAME = "fear_of_the_dark"
ONE_MATCH = {"difficulties": {"normal": {"matches": 1}}}


@pytest.mark.parametrize("relative", [False, True])
def test_the_header_of_a_folder_pack_reads_the_whole_folder(tmp_path, monkeypatch, relative):
    header = write_pack(tmp_path / "pack.toml", GAME, ONE_MATCH)
    (tmp_path / "cards.toml").write_text("[Mind.move]\ncount = 5")
    monkeypatch.chdir(tmp_path)
    pack, content = loaded(GAME, "pack.toml" if relative else header)
    assert (pack.mind["move"].count, pack.difficulties["normal"].matches) == (5, 1)
    assert content == loaded(GAME, tmp_path)[1]


def test_a_pack_in_one_file_ignores_the_files_that_stand_alone_beside_it(tmp_path):
    path = write_pack(tmp_path / "pack.toml", GAME, ONE_MATCH)
    alone = loaded(GAME, path)
    write_pack(tmp_path / "other.toml", GAME, {"mind": {"move": {"count": 5}}})
    (tmp_path / "train.toml").write_text(f'game = "{GAME}"\nsteps = 100')
    (tmp_path / "suite.toml").write_text(f'format = 1\n[tasks.dark]\ngame = "{GAME}"')
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "mine"')
    assert loaded(GAME, path) == alone


def test_only_pack_toml_stands_for_its_folder(tmp_path):
    path = write_pack(tmp_path / "darker.toml", GAME, ONE_MATCH)
    (tmp_path / "cards.toml").write_text("[mind.move]\ncount = 5")
    assert loaded(GAME, path)[0].mind == loaded(GAME)[0].mind
