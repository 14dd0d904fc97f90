"""`icmkit batch`."""

import sys

import click

from icmkit.cli.options import DECIMAL_MARKS, RULES, given


@click.command()
@click.argument("source", metavar="IN", type=click.Path(exists=True, dir_okay=False))
@click.option(
    "--out",
    "target",
    metavar="OUT",
    required=True,
    type=click.Path(dir_okay=False),
    help="Where the results go. It appears only once it is whole.",
)
@click.option("--prizes", metavar="50,30,20", help="The prizes for rows that have none.")
@click.option("--rules", type=RULES, help="[default: tournament]")
@click.option("--decimal-mark", type=DECIMAL_MARKS, help="For CSV whose numbers do not show it.")
@click.option("--scheduler", metavar="local|ADDRESS", help="Run on a Dask cluster.")
def batch(source: str, target: str, scheduler: str | None, **options: str | None) -> None:
    """Value every snapshot in IN, with no server. IN and OUT are .ndjson, .csv or .parquet.

    Exits with 1 if any row failed, and with 2 if there is no output at all.
    """
    from pathlib import Path

    from icmkit.cli.batching import value_file

    sys.exit(value_file(Path(source), Path(target), scheduler, given(options)))
