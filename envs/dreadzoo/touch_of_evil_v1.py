"""`touch_of_evil_v1`, for import in PettingZoo's usual way."""

from functools import partial

import dreadzoo

env = raw_env = partial(dreadzoo.env, "touch_of_evil_v1")
parallel_env = partial(dreadzoo.parallel_env, "touch_of_evil_v1")

__all__ = ["env", "parallel_env", "raw_env"]
