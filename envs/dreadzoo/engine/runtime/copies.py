"""Unpickling arrays that will be written to."""

from typing import Any

import numpy as np


class OwnsArrays:
    """Copies its arrays when it is unpickled: Ray delivers them in shared, read-only buffers."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value.copy() if isinstance(value, np.ndarray) else value)
