import http.client
import re
import subprocess
import sys

import pytest

SERVE = [sys.executable, "-m", "exgen", "serve", "--port"]


@pytest.mark.slow
def test_serve_listens_on_loopback_and_names_a_port_that_is_taken():
    with subprocess.Popen([*SERVE, "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stderr.readline())[1]
            connection = http.client.HTTPConnection("127.0.0.1", int(port), timeout=60)
            connection.request("GET", "/")
            assert b"Practise decision trees" in connection.getresponse().read()
            connection.close()
            second = subprocess.run([*SERVE, port], capture_output=True, text=True, timeout=60)
        finally:
            server.terminate()
    assert second.returncode == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in second.stderr
