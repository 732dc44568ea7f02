"""A real server on loopback, and a real browser's tab on it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from werkzeug.serving import make_server

from exgen.core.nodes import Cut, Leaf

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 860}


@contextmanager
def running(app):
    """The application's address. Unlike waitress, this server can be stopped from a thread."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


@contextmanager
def visiting(browser, address, viewport=DESKTOP):
    """A new student's tab. A script's fault, a breach of the policy or a foreign request fails."""
    context = browser.new_context(base_url=address, viewport=viewport)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
    try:
        yield page
    finally:
        context.close()
    assert faults == []


def serious_findings(page):
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    return [
        (found["id"], [node["target"] for node in found["nodes"][:3]])
        for found in violations
        if found["impact"] in ("serious", "critical")
    ]


def overflow(page):
    """By how many pixels the page is wider than the window."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def build(page, node):
    """Click a tree together, relying on the builder to move on to the next open node."""
    picker = page.locator(".picker")

    def press(name, kind):
        picker.locator(kind).and_(picker.get_by_role("button", name=name, exact=True)).click()

    def confirm(number=None):
        if number is not None:
            picker.locator("input").fill(str(number))
        ok = picker.locator(".primary").element_handle()
        ok.click()
        ok.wait_for_element_state("hidden")

    if isinstance(node, Leaf):
        press(node.label, ".leaf") if isinstance(node.label, str) else confirm(node.text)
        return
    press(node.attribute, ".test")
    if isinstance(node, Cut):
        confirm(node.threshold)
    elif picker.get_by_role("checkbox").count():
        for value in node.branches[0].values:
            picker.get_by_role("checkbox", name=value, exact=True).check()
        confirm()
    for branch in node.branches:
        build(page, branch.node)


@contextmanager
def file_server(folder, delay=lambda path: None):
    """Nothing but files. Gives its address, and the paths that it has been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        # Like many a course server, it knows neither .wasm nor .mjs.
        def guess_type(self, path):
            is_known = str(path).endswith((".html", ".js", ".css", ".svg"))
            return super().guess_type(path) if is_known else "application/octet-stream"

        def do_GET(self):
            asked.append(self.path)
            delay(self.path)
            super().do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
