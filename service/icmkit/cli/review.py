"""`icmkit review`."""

import sys
from typing import BinaryIO

import click

from icmkit.cli.options import given

_NEW_FILE = click.File("wb", lazy=True)


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--prizes", metavar="65,35", help="From first place down.  [default: a summary's]")
@click.option("--players-left", metavar="N", help="With other tables, all left at the first hand.")
@click.option("--total-chips", metavar="N", help="With that, all the chips in play.")
@click.option("--bounty", metavar="N", help="On every head, or 0 for none.  [default: as shown]")
@click.option("--bounty-cash-share", metavar="0.5", help="Paid at once.  [default: by the format]")
@click.option(
    "--unknown-bounties",
    type=click.Choice(["ask", "leave_out"]),
    help="Whether to judge without bounties that cannot be valued.  [default: ask]",
)
@click.option("--hero", metavar="NAME", help="[default: who was dealt the cards]")
@click.option("--json", "as_json", is_flag=True, help="Print each file's whole review on a line.")
@click.option("--csv", type=_NEW_FILE, help="Write each judged decision to this file.")
@click.option("--leaks-csv", type=_NEW_FILE, help="Write each leak to this file.")
@click.option("--drill", is_flag=True, help="Then practise the spots of the worst mistakes.")
def review(
    paths: tuple[str, ...],
    as_json: bool,
    csv: BinaryIO | None,
    leaks_csv: BinaryIO | None,
    drill: bool,
    **options: str | None,
) -> None:
    """Review the preflop decisions and the luck in hand history files, folders and zip archives.

    Prints the costliest mistakes first, and then the leaks. Verdicts are kept, so a review that was
    interrupted goes on where it stopped. Exits with 1 if a file could not be reviewed.
    """
    if drill and as_json:
        raise click.UsageError("--drill asks questions, so it cannot go with --json.")
    from icmkit.cli.reviewing.job import Outputs, run_review

    sys.exit(run_review(paths, given(options), Outputs(as_json, csv, leaks_csv, drill)))
