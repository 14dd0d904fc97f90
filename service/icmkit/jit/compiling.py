"""How kernels are compiled and cached.

Kernels are serial and release the GIL: Numba's thread pool does not survive gunicorn's fork.
They do without `fastmath`, so the arithmetic that runs is the arithmetic that is written.
"""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.misc.appdirs import AppDirs

Function = TypeVar("Function", bound=Callable[..., Any])

_JIT = Path(__file__).parent
_KERNEL_SOURCES = sorted([*_JIT.glob("*.py"), *_JIT.parent.glob("**/kernels/**/*.py")])
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def _find_cache_folder() -> str | None:
    """Return a writable folder named after all kernel sources, or None if there is none.

    Numba alone would miss a change to a helper in another file, and fail on a read-only install.
    """
    sources = b"".join(path.read_bytes() for path in _KERNEL_SOURCES)
    name = f"icmkit-{hashlib.sha256(sources).hexdigest()[:16]}"
    user_cache = AppDirs("icmkit", appauthor=False).user_cache_dir
    for parent in filter(None, (numba.config.CACHE_DIR, _JIT / "__pycache__", user_cache)):
        folder = Path(parent, name)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return str(folder)
    return None


_CACHE_FOLDER = _find_cache_folder()


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, on first use, and keep the result on disk."""
    # Numba reads this setting as it decorates; the host program gets its own value back.
    host_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
    try:
        return cast(Function, numba.njit(cache=_CACHE_FOLDER is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = host_folder


def helper(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Compile a small helper, which makes no array, into each loop that calls it."""
    compiler = numba.njit(no_cpython_wrapper=True, forceinline=True, _nrt=False, **_OPTIONS)
    return cast(Function, compiler(function))


def hot_loop(function: Function) -> Function:
    """Compile a helper that makes no array, without the reference counting that would slow it."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))
