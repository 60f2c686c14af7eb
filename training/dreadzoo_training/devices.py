"""Torch's device, and the settings that it keeps for the whole process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from numpy.typing import NDArray

_turn = threading.RLock()


def upload(array: NDArray[Any], device: torch.device) -> torch.Tensor:
    return torch.from_numpy(array).to(device)


def download(tensor: torch.Tensor) -> NDArray[Any]:
    return tensor.detach().cpu().numpy()


def check_device(name: str) -> None:
    try:
        torch.zeros(1, device=name).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).partition("\n")[0]
        raise ValueError(f"the device {name!r} cannot be used: {cause}") from None


def _gains_by_onednn() -> bool:
    """Intel's CPUs with AVX-512 but no bfloat16 are quicker with MKL, which costs less a call."""
    cpu = torch.cpu.get_capabilities()
    return bool(cpu.get("avx512_bf16") or not cpu.get("avx512_f"))


@contextmanager
def torch_settings(threads: int, bfloat16: bool = False) -> Iterator[None]:
    """Set up torch for a while. Runs in several threads take turns, so that each repeats.

    Allowing `bfloat16` hands matrix products to oneDNN, which rounds only on CPUs that gain by it,
    and which on AMD's is over twice as fast as MKL even in float32.
    """
    matmul: Any = torch.backends.mkldnn.matmul  # type: ignore[attr-defined]
    with _turn:
        before = torch.get_num_threads(), matmul.fp32_precision
        torch.set_num_threads(threads)
        matmul.fp32_precision = "bf16" if bfloat16 and _gains_by_onednn() else "ieee"
        torch.set_flush_denormal(True)  # Adam's moments for rare inputs decay into slow denormals.
        try:
            yield
        finally:
            torch.set_flush_denormal(False)
            torch.set_num_threads(before[0])
            matmul.fp32_precision = before[1]
