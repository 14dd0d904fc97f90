"""What `icmkit batch` tells the user: progress, warnings, errors and the outcome."""

import signal
import sys
import traceback
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import click

from icmkit.batch.job import Advance
from icmkit.batch.reading.names import Names, Slot
from icmkit.batch.results import Summary
from icmkit.batch.sources import PIPE, Source
from icmkit.batch.target import Target
from icmkit.cli.interrupts import unwrapping_interrupts
from icmkit.errors import Fault, IcmkitError, InputError, refusal


def check_folder_keys(sources: list[Source]) -> None:
    """Refuse an amount that an export moved into its folders' names, and warn of an id there."""
    for key in sorted({key for source in sources for key in source.partitions}):
        slot = Names(("id", "stacks", "prizes", "bounties")).find_slot(key)
        if slot == Slot("id"):
            warn(f"The folders' {key} does not give the rows ids. Rename it, and --keep it.")
        elif slot and slot.item is not None:
            detail = f"{key} is in the folders' names, and amounts are read only from the rows."
            raise refusal("no_header", f"{detail} Partition the export by another column.")


@contextmanager
def stopping_on_errors(out: str, options: Container[object]) -> Iterator[None]:
    """End with a message and exit code 2 on any error. A fault in one of `options` names it."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that scratch files are removed.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    outcome = "The output is not complete." if out == PIPE else f"{out} was not written."
    try:
        with unwrapping_interrupts():
            yield
    except InputError as error:
        _stop("\n".join(_describe_fault(fault, options) for fault in error.faults))
    except (IcmkitError, OSError) as error:
        _stop(str(error))
    except Exception:  # Left alone it would exit with 1, which says that there is an output.
        traceback.print_exc()
        _stop(f"The run failed. {outcome} Please report this.")
    except KeyboardInterrupt:
        _stop(f"Interrupted. {outcome}")


def conclude(summary: Summary, target: Target) -> int:
    """Say how the job went, and return the exit code."""
    counts = f"{summary.succeeded:,} succeeded, {summary.failed:,} failed."
    click.echo(f"{counts} Wrote {target.name}.", err=True)
    return 1 if summary.failed else 0


def warn(message: str) -> None:
    """Tell the user of something that does not stop the job."""
    click.echo(f"Warning: {message}", err=True)


def start_progress(cleanup: ExitStack, total: int) -> Advance:
    """Return a function to call with each amount done. Only a terminal shows the bar."""
    hidden = not sys.stderr.isatty()
    bar = click.progressbar(length=total, label="Valuing", file=sys.stderr, hidden=hidden)
    return cleanup.enter_context(bar).update


def _describe_fault(fault: Fault, options: Container[object]) -> str:
    if fault.path and fault.path[0] in options:
        return f"--{fault.path[0]}: {fault.detail}"
    is_unknown_column = fault.code == "unknown_field" and "keep" in options
    return fault.detail + " To carry a column through, give --keep." * is_unknown_column


def _stop(message: str) -> NoReturn:
    click.echo(f"Error: {message}", err=True)
    sys.exit(2)
