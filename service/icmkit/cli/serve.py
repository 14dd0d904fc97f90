"""`icmkit serve`."""

import click

from icmkit.cli.options import given, read_settings


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65_535), help="0 picks a free one.  [default: 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="[default: one a core, up to 8]")
def serve(**options: str | int | None) -> None:
    """Serve the HTTP API. Options win over ICMKIT_* variables."""
    from dataclasses import replace

    from icmkit.web.stopping import stop_on_signals

    stop_on_signals()  # Before the slow imports.
    settings = replace(read_settings(), **given(options))  # type: ignore[arg-type]

    from icmkit.web.server import serve_forever

    serve_forever(settings)
