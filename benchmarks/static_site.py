"""How soon a practice site shows a question, and how quickly it checks one.

    python benchmarks/static_site.py DIR

DIR is a folder that `exgen site` wrote. It is served on loopback, so the network takes no time, and
opened in Chromium twice. A check is timed inside the page, from its request to its reply.
"""

import argparse
import shutil
import statistics
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

CHECKS = 20
TIMED_CHECK = """async (answer) => {
  const body = new URLSearchParams({ "1a": answer, "1b": "0.694", check: "1a" });
  const began = performance.now();
  const reply = await fetch(`${location.pathname}/check`, { method: "POST", body });
  if (!(await reply.json()).boxes["1a"]) throw new Error("The box was not checked.");
  return (performance.now() - began) / 1000;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def visit(tab: Page, address: str) -> str:
    began = time.perf_counter()
    tab.goto(address)
    page = tab.locator("iframe").last.content_frame
    page.locator(".card.first button").click()
    page.locator("[data-box='1a']").wait_for()
    shown = time.perf_counter() - began
    tab.locator("#foot").wait_for(state="hidden")
    ready = time.perf_counter() - began
    checks = [tab.frames[-1].evaluate(TIMED_CHECK, f"0.9{n:02}") for n in range(CHECKS)]
    return (
        f"question {shown:.1f} s, marker ready {ready:.1f} s, "
        f"check: median {statistics.median(checks):.3f} s, longest {max(checks):.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    print(f"{sum(p.stat().st_size for p in folder.rglob('*') if p.is_file()) / 1e6:.1f} MB")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_context()
        context.set_default_timeout(180_000)
        for name in ("first visit", "second visit"):
            with context.new_page() as tab:
                print(f"{name}: {visit(tab, f'http://127.0.0.1:{server.server_port}/')}")
                # The same first question next time.
                tab.evaluate("localStorage.clear()")


if __name__ == "__main__":
    main()
