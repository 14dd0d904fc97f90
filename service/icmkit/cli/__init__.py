"""The `icmkit` command, with a module for each subcommand.

Help needs every one of those modules, so each imports what it works with only once it runs.
"""

import click

from icmkit import __version__
from icmkit.cli import batch, openapi, prebuild, review, run, serve


@click.group(
    commands=[batch.batch, openapi.openapi, prebuild.prebuild, review.review, run.run, serve.serve],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="icmkit")
def main() -> None:
    """Poker tournament maths, built around an exact Independent Chip Model."""
