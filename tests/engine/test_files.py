"""Writing files, and refusing stored ones that are too large or too wrong."""

import json
import os
import stat
from contextlib import contextmanager
from pathlib import Path

import pytest

import dreadzoo
from dreadzoo.engine.content.files import write_atomically

STORED = Path(__file__).parents[1] / "compatibility" / "stored" / "0.1" / "fear_of_the_dark"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and file modes")


@posix
@pytest.mark.parametrize("exists", [True, False])
def test_a_link_is_written_through(tmp_path, exists):
    target, link = tmp_path / "results.json", tmp_path / "latest.json"
    if exists:
        target.write_bytes(b"old")
    link.symlink_to(target.name)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert target.read_bytes() == b"new"


@posix
def test_a_named_pipe_is_written_into(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()


@posix
def test_a_file_keeps_its_permissions(tmp_path):
    (path := tmp_path / "private.json").write_bytes(b"old")
    path.chmod(0o640)
    write_atomically(path, b"new")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (0o640, b"new")


@contextmanager
def out_of_room():
    """A limit on the size of files fails a write halfway, as a full disk does."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("before", [{}, {"results.json": b"old"}], ids=["new", "replaced"])
def test_a_write_that_runs_out_of_room_leaves_the_folder_as_it_was(tmp_path, before):
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    with out_of_room():
        write_atomically(tmp_path / "results.json", b"x" * 100_000)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_recording_that_runs_out_of_room_leaves_no_empty_replay(tmp_path):
    env = dreadzoo.env("fear_of_the_dark", compiled=False, max_decisions=1, record=tmp_path)
    env.reset(seed=0)
    with out_of_room():
        env.step(env.view().legal_actions()[0])
    assert list(tmp_path.iterdir()) == []


@posix
@pytest.mark.parametrize("load", [dreadzoo.load_replay, dreadzoo.load_position])
def test_a_huge_file_is_refused(tmp_path, load):
    (path := tmp_path / "huge.json").touch()
    os.truncate(path, 4 << 30)  # Sparse, so it takes no room.
    with pytest.raises(ValueError, match="larger than the limit of 256 MiB"):
        load(path)


def refusal(load, name, folder, **changes):
    path = folder / name
    path.write_text(json.dumps(json.loads((STORED / name).read_bytes()) | changes))
    with pytest.raises(ValueError) as caught:
        load(path)
    return str(caught.value).replace(str(path), "")


def test_many_bad_moments_give_a_short_error(tmp_path):
    error = refusal(dreadzoo.load_replay, "ending.json", tmp_path, moments=[{}] * 200_000)
    assert "moments.0.changes: Field required" in error
    assert len(error) < 200


def test_only_the_first_faults_are_listed(tmp_path):
    error = refusal(dreadzoo.load_position, "position.json", tmp_path, actions=[0] * 1010)
    assert error.endswith("actions.9: Input should be a valid string, not 0; and 1,000 more faults")


LONG = "x" * 100_000


@pytest.mark.parametrize(
    "changes",
    [{"revision": LONG}, {"format_version": LONG}, {LONG: 0}, {"secrets": {LONG: 0}}],
    ids=["value", "version", "key", "place"],
)
def test_a_long_fault_is_cut_short(tmp_path, changes):
    assert len(refusal(dreadzoo.load_position, "position.json", tmp_path, **changes)) < 400
