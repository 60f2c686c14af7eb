"""Virtual environments for the tests that need other libraries or other versions."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TORCH = "torch==2.13.0"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
FLOORS = [
    need.replace(">=", "==")
    for need in (*PROJECT["dependencies"], *EXTRAS["train"], *EXTRAS["play"])
    if not need.startswith("torch")
]
"""The oldest versions that we declare. An older torch would be a CUDA build of several GB."""

KEPT = {
    "benchmarl": ["torchrl==0.11.1", "hydra-core", "tqdm"],
    "oldest": [*FLOORS, "hypothesis", "playwright", "pytest"],
    "rllib": ["ray[rllib]==2.61.0"],
    "tianshou": ["tianshou==2.1.0"],
    "torchrl": ["torchrl==0.15.0"],
}
"""What each environment has beside torch and this checkout."""
WITHOUT_DEPENDENCIES = {"benchmarl": ["benchmarl==1.5.2"]}
"""BenchMARL asks for torchvision, which only its videos need, and which brings a CUDA torch."""


def run(*command, cwd=ROOT, **variables):
    """Run a command and give its output, which is also the message if it fails."""
    variables = {**os.environ, "OMP_NUM_THREADS": "1", **variables}
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        variables.pop(name, None)
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=variables, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-6000:]}{done.stderr[-6000:]}"
    return done.stdout


def create(folder):
    """Make an empty environment and give its interpreter."""
    run(sys.executable, "-m", "venv", "--clear", folder)
    return folder / "bin" / "python"


def install(python, *requirements):
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", *requirements)


def kept(name):
    """The interpreter of `.venv-<name>`, which is installed again only when its needs change."""
    folder = ROOT / f".venv-{name}"
    python, stamp = folder / "bin" / "python", folder / "installed.txt"
    bare = WITHOUT_DEPENDENCIES.get(name, [])
    basis = "\n".join([str(ROOT), sys.version, TORCH, *KEPT[name], *bare])
    needs = "\n".join([basis, *PROJECT["dependencies"]])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != needs:
        if not stamp.exists() or not stamp.read_text(encoding="utf-8").startswith(basis):
            # Torch goes first, or another package would pull in the newest CUDA build.
            install(create(folder), TORCH)
        install(python, TORCH, *KEPT[name], "--editable", ROOT)
        if bare:
            install(python, "--no-deps", *bare)
        stamp.write_text(needs, encoding="utf-8")
    return python
