"""The application without a server."""

import json
import pickle
from collections.abc import Callable, Mapping
from pathlib import Path

from flask import Flask
from werkzeug.test import Client, TestResponse

from exgen.tutor.own_bank import offer
from exgen.web.app import create_app
from exgen.web.pages import fault, words

OWN_BANK = "own-bank.pickle"


def application() -> Flask:
    app = create_app()
    # The shell keeps the cookies, and has room for the progress in a bank of any size.
    app.config["MAX_COOKIE_SIZE"] = 0
    # Such as lxml, for a pasted web page.
    app.register_error_handler(
        ModuleNotFoundError, lambda _: fault(422, words().plain("site.needs_more"))
    )
    return app


def answer(
    app: Flask, method: str, address: str, headers: Mapping[str, str], body: bytes = b""
) -> TestResponse:
    client = Client(app, use_cookies=False)
    return client.open(address, method=method, headers=dict(headers), data=body, buffered=True)


def start(home: str) -> Callable[[str, memoryview], tuple[str, bytes]]:
    """For the worker. A request and its reply are each a head, in JSON, and a body."""
    offer(pickle.loads(Path(home, OWN_BANK).read_bytes()))
    app = application()

    def reply_to(head: str, body: memoryview) -> tuple[str, bytes]:
        reply = answer(app, **json.loads(head), body=bytes(body))
        return json.dumps({"status": reply.status_code, "headers": [*reply.headers]}), reply.data

    return reply_to
