"""What Windows and macOS do differently, as far as Linux can imitate it."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from exgen.core.errors import ExgenError
from exgen.services.workers import processes_for
from exgen.web.listening import listen_aside
from tests.exams import ROOT

SERVER = """
import resource
from exgen.web.app import create_app
from exgen.web.listening import serve
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))
serve(create_app(), "127.0.0.1", 0, lambda at: print(at.split(":")[2][:-1], flush=True))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
@pytest.mark.parametrize("hard", [256, 1024])
def test_a_class_is_served_with_the_256_open_files_of_a_mac(hard):
    command = [sys.executable, "-c", SERVER.format(hard=hard)]
    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE))
        stack.callback(server.kill)
        port = int(server.stdout.readline())
        students = [HTTPConnection("127.0.0.1", port, timeout=60) for _ in range(300)]
        for student in students:
            stack.callback(student.close)
            student.request("GET", "/static/site.css", headers={"Connection": "close"})
        assert [student.getresponse().status for student in students] == [200] * 300


def test_a_port_is_held_alone_where_the_system_offers_that(app, monkeypatch):
    # Linux has no such option, so a harmless one stands in for it.
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_BROADCAST, raising=False)
    asked, bind = [], socket.socket.bind

    def noting(own, address):
        options = socket.SO_EXCLUSIVEADDRUSE, socket.SO_REUSEADDR
        asked.append([own.getsockopt(socket.SOL_SOCKET, option) for option in options])
        bind(own, address)

    monkeypatch.setattr(socket.socket, "bind", noting)
    address, stop = listen_aside(app, "127.0.0.1", 0)
    try:
        with pytest.raises(ExgenError, match="in use"):
            listen_aside(app, "127.0.0.1", int(address.split(":")[2][:-1]))
    finally:
        stop()
    assert asked == [[1, 0], [1, 0]]


def test_no_more_processes_are_started_than_windows_can_wait_for():
    assert processes_for(items=10_000, jobs=128) == 61
