"""The server that runs an application."""

import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from flask import Flask
from waitress.server import create_server

from exgen.core.diagnostics import Diagnostic, system_cause
from exgen.core.errors import ExgenError
from exgen.web import guards

_THREADS = 8
_MOST_BEYOND = 2_000_000
_PIECE = 1 << 18
_IDLE_SECONDS = 5
_SECONDS_TO_FINISH = 1
_CONNECTIONS = 500
"""A lecture hall's worth, and still within what select() can watch on Windows."""
_OPEN_FILES = 4096
_OWN_FILES = 64
"""Besides those, each connection takes one, and another for the file that it is sent."""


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


def listen_aside(
    app: WSGIApplication, host: str, port: int, largest: int = guards.LARGEST_REQUEST
) -> tuple[str, Callable[[], None]]:
    """Serves at one IP address, in a thread. Gives the address, and what stops it."""
    address, server = _server(app, host, port, largest)
    (thread := threading.Thread(target=server.run, daemon=True)).start()

    def stop() -> None:
        server.task_dispatcher.shutdown()
        # Only the thread that watches the sockets may close them.
        server.trigger.pull_trigger(partial(server.asyncore.close_all, server._map))
        thread.join()

    return address, stop


def _server(app: WSGIApplication, host: str, port: int, largest: int) -> tuple[str, Any]:
    # Waiting for a thread is normal when a class clicks at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            app,
            sockets=_bound(host, port),
            threads=_THREADS,
            connection_limit=_connections_allowed(),
            # A browser keeps up to six connections idle, so a class would soon use them all up.
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=1,
            # Somewhat larger requests still reach the application, which refuses them in words.
            max_request_body_size=largest + min(3 * largest, _MOST_BEYOND),
            # A request is taken in whole before it is judged, which is slow in pieces of 8 KB.
            recv_bytes=_PIECE,
            ident="exgen",
            # select() cannot watch a file numbered above 1,023. Windows has nothing else.
            asyncore_use_poll=True,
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


def _bound(host: str, port: int) -> list[socket.socket]:
    """Left to waitress, a second server on Windows would share the port of the first."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    with ExitStack() as unless_all_bind:
        sockets = []
        for family, *_, address in dict.fromkeys(found):
            sockets.append(own := unless_all_bind.enter_context(socket.socket(family)))
            alone = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
            own.setsockopt(socket.SOL_SOCKET, alone, 1)
            if family == socket.AF_INET6:
                own.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            own.bind((address[0], port, *address[2:]))
            port = own.getsockname()[1]
        unless_all_bind.pop_all()
    return sockets


def _connections_allowed() -> int:
    """A Mac starts with 256 open files. Where that cannot be raised, the others wait their turn."""
    if sys.platform == "win32":
        return _CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        soft = min(_OPEN_FILES, hard) if hard >= 0 else _OPEN_FILES
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return _CONNECTIONS if soft < 0 else min(_CONNECTIONS, (soft - _OWN_FILES) // 2)
