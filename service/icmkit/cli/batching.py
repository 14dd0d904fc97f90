"""The work of `icmkit batch`."""

import signal
import sys
import traceback
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NoReturn

import click

from icmkit.batch.jobs import Job, Runner, run_here
from icmkit.batch.options import read_options
from icmkit.errors import Fault, IcmkitError, InputError


def value_file(source: Path, target: Path, scheduler: str | None, options: dict[str, str]) -> int:
    """Write the results for `source` to `target`, and return the exit code."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that scratch files are removed.
    try:
        job = Job(source, target, read_options(options))
        with _choose_runner(scheduler) as runner:
            summary = job.run(runner, _progress_bar)
    except InputError as error:
        _stop("\n".join(_describe_fault(fault, options) for fault in error.faults))
    except (IcmkitError, OSError) as error:
        _stop(str(error))
    except Exception:  # Left alone it would exit with 1, which says that there is an output.
        traceback.print_exc()
        _stop(f"The run failed, and {target} was not written. Please report this.")
    except KeyboardInterrupt:
        _stop(f"Interrupted. {target} was not written.")
    click.echo(
        f"{summary.succeeded:,} succeeded, {summary.failed:,} failed. Wrote {target}.", err=True
    )
    return 1 if summary.failed else 0


def _choose_runner(scheduler: str | None) -> AbstractContextManager[Runner]:
    if scheduler is None:
        return nullcontext(run_here)
    try:
        from icmkit.batch.cluster import connect
    except ImportError:
        _stop("--scheduler needs Dask. Install icmkit with its extra: pip install '.[cluster]'")
    return connect(scheduler)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=total, label="Valuing", file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


def _describe_fault(fault: Fault, options: Container[object]) -> str:
    is_in_option = fault.path and fault.path[0] in options
    return f"--{fault.path[0]}: {fault.detail}" if is_in_option else fault.detail


def _stop(message: str) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(2)
