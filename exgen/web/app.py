"""The application, and the server that runs it."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

import jinja2
from flask import Blueprint, Flask

from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError
from exgen.web import builder, guards, pages, practice
from exgen.web.explore import routes as explore

_THREADS = 8
_IDLE_SECONDS = 5
_SECONDS_TO_FINISH = 1
_CONNECTIONS = 500
"""A lecture hall's worth, and still within what select() can watch on Windows."""


def create_app(*blueprints: Blueprint) -> Flask:
    """Practice, and any further pages."""
    app = empty_app()
    ours = practice.blueprint, builder.blueprint, explore.blueprint
    for blueprint in (*ours, *blueprints):
        app.register_blueprint(blueprint)
    return app


def empty_app() -> Flask:
    """The look, the languages and the guards, without a page."""
    app = Flask(__name__, template_folder=bundled("templates"))
    app.jinja_options = {
        "undefined": jinja2.StrictUndefined,
        "autoescape": True,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    pages.install(app)
    guards.install(app)
    return app


def serve(app: Flask, host: str, port: int, ready: Callable[[str], None]) -> None:
    """Until interrupted. `ready` is told the address once it listens; port 0 takes a free one."""
    address, run = listen(app, host, port)
    ready(address)
    run()


def listen(
    app: Flask, host: str, port: int, largest: int = guards.LARGEST_REQUEST
) -> tuple[str, Callable[[], None]]:
    """The address, and what serves it until interrupted."""
    address, server = _server(app, host, port, largest)
    return address, server.run


def listen_aside(app: WSGIApplication, host: str, port: int) -> tuple[str, Callable[[], None]]:
    """Serves at one IP address, in a thread. Gives the address, and what stops it."""
    address, server = _server(app, host, port, guards.LARGEST_REQUEST)
    (thread := threading.Thread(target=server.run, daemon=True)).start()

    def stop() -> None:
        server.task_dispatcher.shutdown()
        # Only the thread that watches the sockets may close them.
        server.trigger.pull_trigger(partial(server.asyncore.close_all, server._map))
        thread.join()

    return address, stop


def _server(app: WSGIApplication, host: str, port: int, largest: int) -> tuple[str, Any]:
    from waitress.server import create_server

    # Waiting for a thread is normal when a class clicks at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            app,
            host=host,
            port=port,
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            # A browser keeps up to six connections idle, so a class would soon use them all up.
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=1,
            # Somewhat larger requests still reach the application, which refuses them in words.
            max_request_body_size=4 * largest,
            ident="exgen",
        )
    except (OSError, ValueError) as error:
        why = (
            system_cause(error)
            if isinstance(error, OSError)
            else Diagnostic("system.not_our_address")
        )
        raise ExgenError(Diagnostic("serve.cannot_listen", host=host, port=port, why=why)) from None
    listening = getattr(server, "effective_listen", None)
    bound = listening[0][1] if listening else getattr(server, "effective_port", port)
    # On Ctrl+C, waitress would wait five seconds for practice questions that nobody will see.
    threads: Any = server.task_dispatcher
    threads.shutdown = partial(threads.shutdown, timeout=_SECONDS_TO_FINISH)
    return f"http://{f'[{host}]' if ':' in host else host}:{bound}/", server
