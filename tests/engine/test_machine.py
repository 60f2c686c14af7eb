"""A batch must fit the tightest limit on memory."""

import sys

import pytest

import dreadzoo
from dreadzoo.engine.runtime import machine

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limits")


@pytest.fixture
def groups(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(machine, "_GROUPS", tmp_path)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write


@pytest.mark.parametrize(
    "files",
    [
        {"membership": "0::/", "memory.max": 2**29},
        {"membership": "0::/a/b", "a/b/memory.max": "max", "a/memory.max": 2**29},
        {"membership": "2:cpu:/x\n1:memory:/a", "memory/a/memory.limit_in_bytes": 2**29},
    ],
)
def test_a_container_limit_refuses_a_batch(groups, files):
    groups(files)
    with pytest.raises(ValueError, match=r"this container \(cgroup\) has 0.5 GiB"):
        dreadzoo.batch_env("fear_of_the_dark", 100_000)


def test_without_control_groups_the_machine_is_the_limit(groups):
    assert machine.memory_limit()[1] == "this machine"


def test_a_limit_on_addresses_refuses_a_batch(groups, monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda kind: (2**29, 2**40))
    with pytest.raises(ValueError, match=r"ulimit -v\) has 0.5 GiB"):
        dreadzoo.batch_env("fear_of_the_dark", 100_000)
