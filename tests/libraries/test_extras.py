"""The optional libraries are only imported when they are used."""

import sys

import pytest

import dreadzoo
from tests.packaging.environments import ROOT, run

OPTIONAL = "h5py", "minari", "onnx", "onnxruntime", "open_spiel", "openai", "pyspiel", "torch"


def test_importing_dreadzoo_or_its_command_loads_none_of_them():
    program = f"""
import sys
sys.path[:0] = {[str(ROOT / "envs"), str(ROOT / "app"), str(ROOT / "training")]}
import dreadzoo, dreadzoo_app.cli
print(*set(sys.modules) & set({OPTIONAL}))
"""
    assert run(sys.executable, "-c", program).split() == []


@pytest.mark.parametrize(
    ("extra", "use"),
    [
        ("open-spiel", lambda file: dreadzoo.open_spiel_game("kuhn_poker")),
        ("minari", lambda file: dreadzoo.dataset_from_bots("kuhn_poker", "a-v0", games=1)),
        ("onnx", lambda file: dreadzoo.load_bot("kuhn_poker", file)),
        ("onnx", lambda file: dreadzoo.export_onnx("fear_of_the_dark", "trained", file)),
    ],
)
def test_a_missing_extra_gets_one_line(extra, use, monkeypatch, tmp_path):
    for name in OPTIONAL:
        monkeypatch.setitem(sys.modules, name, None)
    onnx = (f"bots.onnx.{part}" for part in ("graph", "layers", "network"))
    for name in ("adapters.open_spiel.game", "datasets.storage", *onnx):
        monkeypatch.delitem(sys.modules, f"dreadzoo.{name}", raising=False)
    (file := tmp_path / "bot.onnx").touch()
    with pytest.raises(ImportError, match=rf'\A.*pip install "\.\[{extra}\]"\Z'):
        use(file)
