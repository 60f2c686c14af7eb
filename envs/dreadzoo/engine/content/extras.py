"""Optional libraries, which may be missing."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtraError(ImportError):
    """A feature needs libraries that are not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs {error.name}, from the {extra!r} extra. "
            f'In the Dreadzoo folder, run: pip install ".[{extra}]"'
        ) from error
