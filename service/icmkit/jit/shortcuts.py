"""Save the compiler work, in a process that exists only to fill the cache.

This changes Numba's internals for the whole process, so it is kept out of any that gives answers.
Should a new Numba break it, the service compiles in the usual way.
"""

import gc
from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.registry import cpu_target

_PYTHON_WRAPPER = "_ZN7cpython"  # The start of the name of a function that Python can call.


class _Library(JITCodeLibrary):
    """Makes no machine code for a helper by itself, since each kernel gets its own copy."""

    _is_helper = False

    def _finalize_final_module(self) -> None:
        is_from_cache = self._shared_module is not None
        self._is_helper = not is_from_cache and not any(
            function.name.startswith(_PYTHON_WRAPPER) and function.linkage.name == "external"
            for function in self._final_module.functions
        )
        if self._is_helper:
            self._finalized = True
        else:
            super()._finalize_final_module()

    @property
    def codegen(self) -> Any:
        # Without machine code there is no variable in which to set the function's environment.
        return SimpleNamespace(set_env=lambda *_: None) if self._is_helper else self._codegen


def take_shortcuts() -> None:
    """Stop collecting garbage, and make machine code for kernels alone."""
    gc.disable()
    cpu_target.target_context.refresh()  # Builds Numba's runtime, which does need machine code.
    JITCPUCodegen._library_class = _Library
