"""The `icmkit` command."""

import signal
import sys
import traceback
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, NoReturn

import click

from icmkit import __version__
from icmkit.batch.jobs import Job, Runner, run_here
from icmkit.batch.operations import OPERATIONS
from icmkit.batch.options import read_options
from icmkit.contract.json_replies import write_json
from icmkit.contract.operation import Operation
from icmkit.contract.problems import describe_error
from icmkit.contract.requests import Fields, read_request_json
from icmkit.contract.rules import RULE_SETS
from icmkit.errors import AccuracyError, Fault, IcmkitError, InputError
from icmkit.importers.formats import KINDS
from icmkit.settings import Settings, SettingsError
from icmkit.text.encodings import decode_text
from icmkit.text.numbers import DECIMAL_MARKS
from icmkit.text.streams import read_bounded


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="icmkit")
def main() -> None:
    """Poker tournament maths, built around an exact Independent Chip Model."""


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65_535), help="0 picks a free one.  [default: 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="[default: one a core, up to 8]")
def serve(**options: str | int | None) -> None:
    """Serve the HTTP API. Options win over ICMKIT_* variables."""
    from icmkit.web.server import serve_forever

    given = {name: value for name, value in options.items() if value is not None}
    serve_forever(replace(_read_settings(), **given))  # type: ignore[arg-type]


@main.command(epilog=f"\b\nOperations:\n  {(chr(10) + '  ').join(OPERATIONS)}")
@click.argument("name", metavar="OPERATION")
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--kind", type=click.Choice(KINDS), help="For import: what the text holds.")
@click.option("--decimal-mark", type=click.Choice(DECIMAL_MARKS), help="For import.")
def run(name: str, file: BinaryIO, **options: str | None) -> None:
    """Answer one request from FILE or standard input, with no server.

    Prints the reply. A refusal goes to standard error as a problem document, with exit code 1.
    """
    operation = OPERATIONS.get(name.removeprefix("/"))
    if operation is None:
        raise click.BadParameter(f"Choose from {', '.join(OPERATIONS)}.", param_hint="OPERATION")
    given = {name: value for name, value in options.items() if value is not None}
    if given and not operation.text_body:
        raise click.UsageError("--kind and --decimal-mark are for import alone.")
    try:
        reply = operation.compute(**_read_arguments(operation, file, given))
        click.echo(write_json(reply))
    except (InputError, AccuracyError) as error:
        click.echo(write_json(describe_error(error), indent=True), err=True)
        sys.exit(1)
    sys.exit(0 if operation.status_of(reply) == 200 else 1)


@main.command()
@click.argument(
    "source", metavar="IN", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--out",
    "target",
    metavar="OUT",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the results go. It appears only once it is whole.",
)
@click.option("--prizes", metavar="50,30,20", help="The prizes for rows that have none.")
@click.option("--rules", type=click.Choice(list(RULE_SETS)), help="[default: tournament]")
@click.option(
    "--decimal-mark", type=click.Choice(DECIMAL_MARKS), help="For CSV whose numbers do not show it."
)
@click.option("--scheduler", metavar="local|ADDRESS", help="Run on a Dask cluster.")
def batch(source: Path, target: Path, scheduler: str | None, **options: str | None) -> None:
    """Value every snapshot in IN, with no server. IN and OUT are .ndjson, .csv or .parquet.

    Exits with 1 if any row failed, and with 2 if there is no output at all.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that scratch files are removed.
    given = {name: value for name, value in options.items() if value is not None}
    try:
        job = Job(source, target, read_options(given))
        with _choose_runner(scheduler) as runner:
            summary = job.run(runner, _progress_bar)
    except InputError as error:
        _stop("\n".join(_describe_fault(fault, given) for fault in error.faults))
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
    sys.exit(1 if summary.failed else 0)


@main.command()
def openapi() -> None:
    """Print the OpenAPI contract as YAML."""
    from icmkit.web.contract import build_contract

    click.echo(build_contract(Settings()).to_yaml({"allow_unicode": True}).encode(), nl=False)


def _read_arguments(operation: Operation, file: BinaryIO, options: dict[str, str]) -> Fields:
    limit = _read_settings().max_body_bytes
    if operation.text_body:
        raw = read_bounded(file, min(limit, operation.text_body.max_bytes))
        return operation.read(options) | {"text": decode_text(raw)}
    return operation.read(
        read_request_json(read_bounded(file, limit)) if operation.request else None
    )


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


def _read_settings() -> Settings:
    try:
        return Settings.from_environment()
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
