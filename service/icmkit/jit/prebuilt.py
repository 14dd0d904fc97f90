"""Point Numba at the kernels that `icmkit prebuild` made, if this processor can run any of them."""

import os
import platform
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

# The levels of the x86-64 psABI, and what each needs, in LLVM's names.
_V2 = "+cx16,+popcnt,+sahf,+sse3,+sse4.1,+sse4.2,+ssse3"
_V3 = f"{_V2},+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe,+xsave"
_V4 = f"{_V3},+avx512bw,+avx512cd,+avx512dq,+avx512f,+avx512vl"
_LEVELS_BY_MACHINE = {
    "x86_64": {"x86-64-v4": _V4, "x86-64-v3": _V3, "x86-64-v2": _V2},
    "aarch64": {"generic": "+neon"},
}
LEVELS = _LEVELS_BY_MACHINE.get(platform.machine(), {})  # The best comes first.
PREBUILT = Path(__file__).parent / "__pycache__" / "prebuilt"  # Holds a cache for each level.


def numba_variables(level: str, cache: Path) -> dict[str, str]:
    """Return the environment in which Numba compiles for a level, and keeps the code in `cache`."""
    processor = {"NUMBA_CPU_NAME": level, "NUMBA_CPU_FEATURES": LEVELS[level]}
    return processor | {"NUMBA_CACHE_DIR": str(cache)}


def use_prebuilt_kernels() -> None:
    """Choose the best level that runs here, unless Numba has its processor already."""
    is_told = "NUMBA_CPU_NAME" in os.environ or "NUMBA_CPU_FEATURES" in os.environ
    if is_told or "numba" in sys.modules or not PREBUILT.is_dir():
        return
    from llvmlite.binding import get_host_cpu_features

    try:
        supported = set(get_host_cpu_features().flatten().split(","))
    except RuntimeError:  # LLVM cannot tell on this system.
        return
    for level, features in LEVELS.items():
        if supported.issuperset(features.split(",")) and (cache := _link_cache(level)):
            os.environ.update(numba_variables(level, cache))
            return


def user_cache() -> str:
    """Return the folder in which the user's programs keep their caches."""
    return os.getenv("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111


def _link_cache(level: str) -> Path | None:
    """Return a writable mirror of a level's cache, since Numba passes over one that is read-only.

    Unlike a copy, a link is never seen half written by another process that is starting.
    """
    for parent in filter(None, (os.getenv("NUMBA_CACHE_DIR"), str(PREBUILT.parent), user_cache())):
        cache = Path(parent, f"icmkit-{level}").absolute()
        with suppress(OSError):
            for path in (PREBUILT / level).glob("*/*"):
                link = cache / path.relative_to(PREBUILT / level)
                link.parent.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    link.symlink_to(path)
            tempfile.TemporaryFile(dir=cache).close()
            return cache
    return None
