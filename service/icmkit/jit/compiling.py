"""How kernels are compiled.

Kernels are serial and release the GIL: Numba's thread pool does not survive gunicorn's fork.
They do without `fastmath`, so the arithmetic that runs is the arithmetic that is written.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from icmkit.jit.caching import CACHE_FOLDER

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: dict[str, Any] = {}  # Those imported so far, by "module:function".

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, on first use, and keep the result on disk."""
    # Numba reads this setting as it decorates; the host program gets its own value back.
    host_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, CACHE_FOLDER
    try:
        compiled = _jit(function, cache=CACHE_FOLDER is not None)
    finally:
        numba.config.CACHE_DIR = host_folder
    KERNELS[f"{function.__module__}:{function.__name__}"] = compiled
    return compiled


def helper(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return _jit(function, no_cpython_wrapper=True)


def inlined(function: Function) -> Function:
    """Compile a small helper, which makes no array, into each loop that calls it."""
    return _jit(function, no_cpython_wrapper=True, forceinline=True, _nrt=False)


def hot_loop(function: Function) -> Function:
    """Compile a helper that makes no array, without the reference counting that would slow it."""
    return _jit(function, no_cpython_wrapper=True, _nrt=False)


def _jit(function: Function, **options: bool) -> Function:
    compiled = numba.njit(**_OPTIONS, **options)(function)
    if not numba.config.DISABLE_JIT:
        # Left alone, Numba compiles a function afresh for each constant that it is called with.
        resolve = compiled.get_call_template
        compiled.get_call_template = lambda positional, named: resolve(
            tuple(map(numba.types.unliteral, positional)), named
        )
    return cast(Function, compiled)
