"""Compile kernels in several processes at once, which hand them over through the cache."""

import fcntl
import logging
import multiprocessing
import os
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numba
from loky import cpu_count
from numba.core import event

from icmkit.jit.caching import CACHE_FOLDER
from icmkit.jit.compiling import KERNELS
from icmkit.jit.shortcuts import take_shortcuts

Job = Callable[[], object]  # Calls some kernels. It may be stopped at any call, and run again.

_MAX_PROCESSES = 4  # More would only take memory, since the longest job sets the time.

_log = logging.getLogger("icmkit")


class _NotCompiledError(Exception):
    pass


class _StopAtCompile(event.Listener):
    def on_start(self, _: Any) -> None:
        raise _NotCompiledError

    def on_end(self, _: Any) -> None:
        pass


def warm_side_by_side(jobs: Mapping[str, Job]) -> None:
    """Run the jobs here, once other processes have compiled what they need.

    Put the longest jobs first, and import their kernels beforehand. This forks, so call it before
    starting any thread.
    """
    cold = {name: job for name, job in jobs.items() if not _run_if_compiled(job)}
    if not cold:
        _log.info("Loaded the compiled kernels for %s.", numba.config.CPU_NAME or "this processor")
        return
    started, listed = time.monotonic(), ", ".join(cold)
    _log.info("Compiling the kernels for %s. This can take a minute.", listed)
    if CACHE_FOLDER is None:
        _log.warning("Every start will compile. Set NUMBA_CACHE_DIR to a folder that is writable.")
    elif cpu_count() > 1:
        _run_in_processes(cold, CACHE_FOLDER)
    for job in cold.values():  # If a process died, this compiles what it left.
        job()
    _log.info("Compiled all kernels in %.0f seconds.", time.monotonic() - started)


def _run_if_compiled(job: Job) -> bool:
    try:
        with event.install_listener("numba:compile", _StopAtCompile()):
            job()
    except _NotCompiledError:
        return False
    return True


def _run_in_processes(jobs: Mapping[str, Job], folder: str) -> None:
    queue, writer = os.pipe()  # A byte for each job. Whichever process reads it takes that job.
    os.write(writer, bytes(range(len(jobs))))
    os.close(writer)
    # One more than the cores, since a process may be waiting for another.
    processes = [
        multiprocessing.get_context("fork").Process(target=_take_jobs, args=(jobs, queue, folder))
        for _ in range(min(cpu_count() + 1, len(jobs), _MAX_PROCESSES))
    ]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
        if process.exitcode:
            _log.warning("A compiler ended with code %d. Taking over its work.", process.exitcode)
    os.close(queue)


def _take_jobs(jobs: Mapping[str, Job], queue: int, folder: str) -> None:
    take_shortcuts()
    for name, kernel in KERNELS.items():
        kernel.compile = partial(_compile_alone, kernel.compile, Path(folder, f"{name}.lock"))
    while taken := os.read(queue, 1):
        name = list(jobs)[taken[0]]
        jobs[name]()
        _log.info("Compiled the kernels for %s.", name)


def _compile_alone(compile_or_load: Callable[[Any], Any], lock: Path, signature: Any) -> Any:
    """Wait for a process that is at the same kernel, and then load its result.

    That also keeps Numba from giving two signatures the same file. No kernel calls itself, even
    through others, so the waits cannot form a circle.
    """
    with lock.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        return compile_or_load(signature)
