"""Compiled code on disk, found by what went into it.

Numba's own cache watches the time stamp of one source file, so it misses a change in any other and
is lost when a package is copied. It also raises on a file that is damaged or cannot be written.
"""

import hashlib
import pickle
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite
import numba
from numba.core import caching, compiler
from numba.core.runtime import rtsys
from numba.misc.appdirs import AppDirs

_CHECKSUM = hashlib.sha256().digest_size


def cache_folders() -> list[Path]:
    """All are searched, and the first that can be written takes new code."""
    if numba.config.CACHE_DIR:
        return [Path(numba.config.CACHE_DIR, "dreadzoo")]
    user = AppDirs(appname="dreadzoo", appauthor=False).user_cache_dir
    return [Path(__file__).parents[1] / "__pycache__" / "kernels", Path(user)]


def writable_folder() -> Path:
    """The folder that takes new code."""
    for folder in cache_folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    folders = " or ".join(map(str, cache_folders()))
    raise OSError(f"cannot write to {folders}; set NUMBA_CACHE_DIR to another folder")


class CodeCache(caching.NullCache):  # type: ignore[misc]
    """The cache of one function. `name` must hold a digest of all its code."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _file_name(self, signature: Any, codegen: Any) -> str:
        versions = sys.implementation.cache_tag, numba.__version__, llvmlite.__version__
        target = repr((str(signature), codegen.magic_tuple(), versions)).encode()
        return f"{self._name}.{hashlib.sha256(target).hexdigest()[:12]}.kernel"

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would import all of its compiler first, which doubles the start-up time.
        rtsys.initialize(context)
        for folder in cache_folders():
            with suppress(OSError):
                data = (folder / self._file_name(signature, context.codegen())).read_bytes()
                checksum, code = data[:_CHECKSUM], data[_CHECKSUM:]
                if hashlib.sha256(code).digest() == checksum:
                    return compiler.CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # It holds addresses of this process.
            return
        code = numba.core.serialize.dumps(result._reduce())
        for folder in cache_folders():
            draft = folder / f"{secrets.token_hex(8)}.tmp"
            try:
                folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(hashlib.sha256(code).digest() + code)
                draft.replace(folder / self._file_name(signature, result.codegen))
            except OSError:
                with suppress(OSError):
                    draft.unlink()
            else:
                return
