import signal

import pytest

import kuhn_poker  # noqa: F401 (registers the example game)

pytest.register_assert_rewrite("tests.support")

# A run in a shell's background ignores Ctrl-C, and would hand that on to the commands it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
