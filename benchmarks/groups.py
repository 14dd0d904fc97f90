"""`icmkit batch --group-by` against its own input size, and against its bound on memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.batch import _PRINT_PEAK
from benchmarks.measuring import Ratio, Results, duration

_ROWS = 900_000
_PLAYERS, _HANDS_PER_EVENT, _FILES = 9, 100, 10
_MEMORY_MIB = 768


def measure() -> Results:
    with tempfile.TemporaryDirectory() as name:
        small, large = _export(Path(name, "small"), _ROWS), _export(Path(name, "large"), 10 * _ROWS)
        _run(small)  # Kernels may have to be compiled.
        rounds = [[_run(small), _run(large)] for _ in range(2)]
    (small_time, _, _), (large_time, _, spilled) = np.min(rounds, axis=0).tolist()
    if not spilled:
        raise RuntimeError("The large run did not spill to disk, so it does not test the bound.")
    peak = max(peak for runs in rounds for _, peak, _ in runs)
    work, figures = "--group-by, 9 million rows", f"{duration(large_time)}; {duration(small_time)}"
    yield Ratio(f"{work} against 900,000", large_time / small_time, figures, at_most=12)
    figures = f"{peak / 2**20:.0f} MiB; {_MEMORY_MIB} MiB, with {spilled / 2**20:.0f} MiB spilled"
    yield Ratio(f"{work}, peak against --memory", peak / 2**20 / _MEMORY_MIB, figures, at_most=1)


def _export(folder: Path, rows: int) -> Path:
    """Write players in random order, so that every hand is spread over the files."""
    random = np.random.default_rng(0)
    (folder / "players").mkdir(parents=True)
    for number, seats in enumerate(np.split(random.permutation(rows), _FILES)):
        hands = seats // _PLAYERS
        columns = {
            "event": hands // _HANDS_PER_EVENT,
            "hand": hands,
            "player": pa.array(random.integers(0, 10**6, len(seats))).cast(pa.string()),
            "stack": random.integers(1, 100_000, len(seats)),
        }
        pq.write_table(pa.table(columns), folder / "players" / f"part-{number}.parquet")
    events = np.arange(rows // _PLAYERS // _HANDS_PER_EVENT)
    payouts = {
        "event": events.repeat(3),
        "place": np.tile([1, 2, 3], len(events)),
        "prize": np.outer(events + 1, [50, 30, 20]).ravel(),
    }
    pq.write_table(pa.table(payouts), folder / "payouts.parquet")
    return folder


def _run(folder: Path) -> tuple[float, int, int]:
    """Return the seconds, the peak bytes in memory and the most bytes seen spilled."""
    options = "--out out.parquet --group-by hand --prizes-from payouts.parquet --on event"
    command = ["-m", "icmkit", "batch", "players", *options.split(), f"--memory={_MEMORY_MIB}MiB"]
    started, spilled = time.perf_counter(), 0
    arguments = [sys.executable, "-c", _PRINT_PEAK, *command]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None:
            with suppress(OSError):
                sizes = (path.stat().st_size for path in folder.glob(".*/spilled/*"))
                spilled = max(spilled, sum(sizes))
            time.sleep(0.02)
        peak = int(process.communicate()[0]) * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - started, peak, spilled
