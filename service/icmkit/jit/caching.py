"""Where compiled kernels are kept, and for which processor they are compiled.

That is this machine's own, unless the install holds kernels that `icmkit prebuild` made for a
level of processor that this one supports.
"""

import hashlib
import platform
import tempfile
from contextlib import suppress
from pathlib import Path

import numba
from numba.core.codegen import get_host_cpu_features
from numba.misc.appdirs import AppDirs

_JIT = Path(__file__).parent
_KERNEL_SOURCES = sorted([*_JIT.glob("*.py"), *_JIT.parent.glob("**/kernels/**/*.py")])

# The levels of the x86-64 psABI, and what each needs, in LLVM's names.
_V2 = "+cx16,+popcnt,+sahf,+sse3,+sse4.1,+sse4.2,+ssse3"
_V3 = f"{_V2},+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe,+xsave"
_V4 = f"{_V3},+avx512bw,+avx512cd,+avx512dq,+avx512f,+avx512vl"
_LEVELS_BY_MACHINE = {
    "x86_64": {"x86-64-v4": _V4, "x86-64-v3": _V3, "x86-64-v2": _V2},
    "aarch64": {"generic": "+neon"},
}
LEVELS = _LEVELS_BY_MACHINE.get(platform.machine(), {})  # The best comes first.
PREBUILT = _JIT / "__pycache__" / "prebuilt"

# Numba alone would miss a change to a helper in another file.
_SOURCES_HASH = hashlib.sha256(b"".join(map(Path.read_bytes, _KERNEL_SOURCES))).hexdigest()[:16]


def _name_folder(processor: str | None) -> str:
    return f"icmkit-{_SOURCES_HASH}-{processor or 'native'}"


def _choose_prebuilt_level() -> None:
    """Have Numba aim at the best level that is prebuilt and runs here, unless it was told one."""
    if numba.config.CPU_NAME is not None or numba.config.CPU_FEATURES is not None:
        return
    supported = set(get_host_cpu_features().split(","))
    for level, features in LEVELS.items():
        if supported.issuperset(features.split(",")) and (PREBUILT / _name_folder(level)).is_dir():
            numba.config.CPU_NAME, numba.config.CPU_FEATURES = level, features
            return


def _find_cache_folder() -> str | None:
    """Return a writable folder, or None if there is none. Numba fails on one that is read-only."""
    name = _name_folder(numba.config.CPU_NAME)
    user_cache = AppDirs("icmkit", appauthor=False).user_cache_dir
    for parent in filter(None, (numba.config.CACHE_DIR, _JIT / "__pycache__", user_cache)):
        folder = Path(parent, name)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            _link_files(PREBUILT / name, folder)
        except OSError:
            continue
        return str(folder)
    return None


def _link_files(source: Path, target: Path) -> None:
    """Unlike a copy, a link is never seen half written by another process that is starting."""
    for path in source.glob("*/*"):
        link = target / path.relative_to(source)
        link.parent.mkdir(exist_ok=True)
        with suppress(FileExistsError):
            link.symlink_to(path)


_choose_prebuilt_level()
CACHE_FOLDER = _find_cache_folder()
