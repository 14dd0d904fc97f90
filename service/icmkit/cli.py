"""The `icmkit` command."""

import sys
from dataclasses import replace
from typing import BinaryIO

import click
import orjson

from icmkit import __version__
from icmkit.errors import AccuracyError, InputError
from icmkit.operations.catalog import OPERATIONS
from icmkit.operations.problems import describe_error
from icmkit.readers.json_text import read_json
from icmkit.readers.streams import read_bounded
from icmkit.settings import Settings, SettingsError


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
def run(name: str, file: BinaryIO) -> None:
    """Answer one request from FILE or standard input, with no server.

    Prints the reply. A refusal goes to standard error as a problem document, with exit code 1.
    """
    operation = OPERATIONS.get(name.removeprefix("/"))
    if operation is None:
        raise click.BadParameter(f"Choose from {', '.join(OPERATIONS)}.", param_hint="OPERATION")
    limit = _read_settings().max_body_bytes
    try:
        document = read_json(read_bounded(file, limit)) if operation.request else None
        click.echo(operation.answer(operation.read(document)))
    except (InputError, AccuracyError) as error:
        click.echo(orjson.dumps(describe_error(error), option=orjson.OPT_INDENT_2), err=True)
        sys.exit(1)


@main.command()
def openapi() -> None:
    """Print the OpenAPI contract as YAML."""
    from icmkit.web.contract import build_contract

    click.echo(build_contract(Settings()).to_yaml({"allow_unicode": True}).encode(), nl=False)


def _read_settings() -> Settings:
    try:
        return Settings.from_environment()
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
