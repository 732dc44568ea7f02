"""`exgen serve`."""

from typing import Annotated

import typer

from exgen.cli.console import reporting, say


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="With 0.0.0.0, other devices can connect.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="P", help="With 0, any free port.")
    ] = 8000,
) -> None:
    """Practise in the browser."""
    from exgen.web import app

    with reporting():
        app.serve(app.create_app(), host, port, lambda url: say(f"Open {url} (Ctrl+C to stop)."))
