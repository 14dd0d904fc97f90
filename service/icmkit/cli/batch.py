"""`icmkit batch`."""

import sys
from contextlib import ExitStack
from functools import partial

import click

from icmkit.cli.options import DECIMAL_MARKS, RULES, given

_FORMATS = click.Choice(["ndjson", "csv", "parquet"])


@click.command()
@click.argument("inputs", metavar="IN...", nargs=-1, required=True)
@click.option(
    "--out",
    metavar="OUT",
    required=True,
    help="Where the results go. It appears only once it is whole.",
)
@click.option("--operation", metavar="NAME", help="IN holds requests for this, such as deal.")
@click.option("--defaults", metavar="JSON", help="The fields that those requests share.")
@click.option("--prizes", metavar="50,30,20", help="The prizes for rows that have none.")
@click.option("--places", metavar="N", help="Add each player's chance of the first N places.")
@click.option("--keep", metavar="COLUMNS", multiple=True, help="Carry these columns through.")
@click.option(
    "--group-by",
    metavar="COLUMNS",
    multiple=True,
    help="IN has a row for each player, with a stack. Rows that share these form a snapshot.",
)
@click.option("--prizes-from", metavar="FILE", multiple=True, help="Each event's place and prize.")
@click.option("--on", metavar="COLUMNS", multiple=True, help="The event's key, in both tables.")
@click.option("--memory", metavar="SIZE", help="The bound for --group-by.  [default: 2GiB]")
@click.option("--rules", type=RULES, help="[default: tournament]")
@click.option("--decimal-mark", type=DECIMAL_MARKS, help="For CSV whose numbers do not show it.")
@click.option("--in-format", type=_FORMATS, help="For a pipe, or files whose names do not tell.")
@click.option("--out-format", type=_FORMATS, help="The same for OUT. A pipe's default is ndjson.")
@click.option("--scheduler", metavar="local|ADDRESS", help="Run on a Dask cluster.")
def batch(
    *,
    inputs: tuple[str, ...],
    out: str,
    keep: tuple[str, ...],
    group_by: tuple[str, ...],
    prizes_from: tuple[str, ...],
    on: tuple[str, ...],
    memory: str | None,
    in_format: str | None,
    out_format: str | None,
    scheduler: str | None,
    **options: str | None,
) -> None:
    """Value every snapshot in IN, or answer every request, with no server.

    IN is files, folders or globs. They and OUT are .ndjson, .csv or .parquet, perhaps with .gz, or
    - for a pipe. Exits with 1 if any row failed, and with 2 if there is no output at all.
    """
    is_grouped = group_by or prizes_from or on or memory
    if options["operation"] and is_grouped:
        raise click.UsageError("--operation takes a request in each row, so it cannot group rows.")
    if options["defaults"] and not options["operation"]:
        raise click.UsageError("--defaults needs --operation.")
    from icmkit.batch.job import Job
    from icmkit.batch.sources import find_sources
    from icmkit.batch.target import Target
    from icmkit.cli import batch_report as report

    keep = tuple(name for name in _split(keep) if name.lower() != "id")  # That is always kept.
    with report.stopping_on_errors(out, {"keep", *given(options)}), ExitStack() as cleanup:
        target = Target.check(out, (*inputs, *prizes_from), out_format)
        sources = find_sources(inputs, in_format)
        start_progress = partial(report.start_progress, cleanup)
        job = Job(sources, target, scheduler, start_progress, report.warn, cleanup)
        if is_grouped:  # It keeps every column, whatever --keep says.
            from icmkit.batch.groups.group_job import value_player_files
            from icmkit.batch.groups.grouping import read_grouping

            grouping = read_grouping(
                _split(group_by), prizes_from, _split(on), memory, given(options)
            )
            summary = value_player_files(job, grouping)
        else:
            from icmkit.batch.request_job import answer_files

            report.check_folder_keys(sources)
            summary = answer_files(job, keep, given(options))
    sys.exit(report.conclude(summary, target))


def _split(columns: tuple[str, ...]) -> tuple[str, ...]:
    """Columns may be listed with commas, or by repeating their option."""
    return tuple(dict.fromkeys(name.strip() for each in columns for name in each.split(",")))
