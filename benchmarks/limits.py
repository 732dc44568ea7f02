"""What each input costs at its usual size, at ten times that, at its limit and far beyond it.

    python benchmarks/limits.py [NAME ...]

Each try is a forked process with a cap on its memory, so this needs Linux. A refusal is shown in
both languages.
"""

import gc
import html
import io
import json
import os
import re
import resource
import shutil
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pypdfium2
import yaml
from flask import Flask
from flask.testing import FlaskClient
from PIL import Image

import exgen
from exgen.exchange.scans.files import open_scan, picture_of
from exgen.services import collecting
from exgen.services.office import Office
from exgen.web.app import create_app
from exgen.web.pages import LANGUAGE_COOKIE
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app

MEMORY = 2 << 30
KEY = "0" * 32
SEED = "a seed that is long enough"

Try = Callable[[], Any]


class Inputs:
    """Each public method makes an input of some size, and gives what tries it."""

    def __init__(self, root: Path) -> None:
        self._root, self._file, self._papers = root, root / "exam.yaml", root / "papers"
        self._write({"use": "entropy"})
        (roster := root / "roster.csv").write_bytes(_roster(30))
        exgen.build(self._file, self._papers, roster=roster, format="none")
        office = Office(root)
        self._teacher, self._student = teacher_app(Door(office, KEY)), create_app()
        self.language = "en"
        self._home = f"/{KEY}/{office.desks()[0].id}/"
        for page in ("compose/", "class/", "mark/", "results/gradebook", "write/new"):
            self._teacher.test_client().get(self._home + page)

    def _client(self, app: Flask) -> FlaskClient:
        (client := app.test_client()).set_cookie(LANGUAGE_COOKIE, self.language)
        return client

    def _write(self, question: dict[str, Any]) -> None:
        self._file.write_text(
            yaml.safe_dump({"seed": SEED, "questions": [question]}, sort_keys=False)
        )

    def _build(self, ask: str, rows: int = 10, columns: int = 4, **more: Any) -> Try:
        table = {"rows": rows, "columns": {f"A{n}": ["p", "q"] for n in range(columns)}}
        self._write({"tables": {"D": table}, "parts": [{"text": "Find it.", "ask": ask}], **more})
        return partial(exgen.build, self._file, self._root / "own", variants=1, format="none")

    def _post(self, path: str, **sent: Any) -> Try:
        is_students = path.startswith("/")
        client = self._client(self._student if is_students else self._teacher)
        address = path if is_students else self._home + path
        return partial(client.post, address, follow_redirects=not is_students, **sent)

    def _upload(self, path: str, field: str, name: str, content: bytes, **form: str) -> Try:
        return self._post(path, data={field: (io.BytesIO(content), name), **form})

    def exam_keys(self, keys: int) -> Try:
        self._write({"use": "entropy"})
        with self._file.open("a") as file:
            file.writelines(f"key{n:06}: value\n" for n in range(keys))
        client = self._client(self._teacher)
        pages = f"/{KEY}/", self._home + "summary", self._home + "compose/"
        return lambda: [*map(client.get, pages), client.post(pages[-1] + "proof", json={})][-1]

    def formula_terms(self, terms: int) -> Try:
        return self._build(f"sum(a * b for a in range({terms // 100}) for b in range(100))")

    def formula_calls(self, depth: int) -> Try:
        halves = {"f(n, k)": "1 if n < 1 else f(n - 1, 2 * k) + f(n - 1, 2 * k + 1)"}
        return self._build(f"f({depth}, 1)", functions=halves)

    def rare_condition(self, percent: int) -> Try:
        """Beyond 100 it cannot hold, and the search spends all that it may."""
        return self._build("entropy(D)", 20, where=[f"gain(D, 'A0') > {percent / 100}"])

    def drawn_rows(self, rows: int) -> Try:
        return self._build("grow(D, gain)", rows, columns=30 if rows >= 200 else 4)

    def picture_pixels(self, millions: int) -> Try:
        source = json.dumps({"sort": "problem", "language": "en", "given": {}})
        return self._upload("write/picture", "file", "a.png", _png(millions), source=source)

    def scan_pixels(self, millions: int) -> Try:
        (path := self._root / "a.png").write_bytes(_png(millions))
        return lambda: picture_of(open_scan(path), 1)

    def scan_pages(self, pages: int) -> Try:
        with pypdfium2.PdfDocument.new() as pdf:
            for _ in range(pages):
                pdf.new_page(595, 842).close()
            pdf.save(path := self._root / "a.pdf")
        return lambda: picture_of(open_scan(path), pages)

    def roster_rows(self, rows: int) -> Try:
        return self._upload("class/", "files", "class.csv", _roster(rows))

    def gradebook_rows(self, rows: int) -> Try:
        return self._upload("results/gradebook", "files", "book.csv", _roster(rows))

    def table_rows(self, rows: int) -> Try:
        return self._upload("write/table", "file", "t.csv", _table(rows).encode())

    def answer_rows(self, rows: int) -> Try:
        (arrivals := self._root / "arrivals").mkdir()
        lines = (f"{n:07},0.5\n" for n in range(rows))
        (arrivals / "answers.csv").write_text("student,1a\n" + "".join(lines))

        def collect() -> None:
            with warnings.catch_warnings(record=True, action="always") as heard:
                collecting.collect(self._papers, arrivals, 1, lambda *_: None)
            told = (line for warning in heard for line in warning.message.diagnostics)
            if refused := [line for line in told if line.code == "collect.set_aside"]:
                raise exgen.ExgenError(*refused)

        return collect

    def grid_characters(self, length: int) -> Try:
        edit = {"key": "0000001", "heading": "1a", "text": "9" * length, "was": ""}
        return self._post("grid/rows", json={"edits": [edit]})

    def backup_megabytes(self, size: int) -> Try:
        return self._upload("online/restore", "files", "b.sqlite", bytes(size * 10**6))

    def progress_slips(self, slips: int) -> Try:
        content = json.dumps({"format": 1, "progress": {"slips": ["sign"] * slips}})
        return self._upload("/progress/file", "progress", "p.json", content.encode())

    def pasted_rows(self, rows: int) -> Try:
        return self._post("/practice/paste", data={"table": _table(rows), "kind": "id3-tree"})


SIZES = {
    "exam_keys": (1, 10, 9990, 58_000),
    "formula_terms": (100, 1000, 400_000, 999_900),
    "formula_calls": (3, 6, 60),
    "rare_condition": (9, 90, 101),
    "drawn_rows": (10, 100, 200, 10**9),
    "picture_pixels": (1, 10, 63, 900),
    "scan_pixels": (4, 40, 109, 900),
    "scan_pages": (100, 1000, 5000, 20_000),
    "roster_rows": (100, 1000, 50_000, 1_000_000, 3_000_000),
    "gradebook_rows": (100, 1000, 50_000, 1_000_000),
    "table_rows": (14, 140, 200, 3_000_000),
    "answer_rows": (100, 1000, 50_000, 2_000_000),
    "grid_characters": (100, 1000, 20_000, 100_000_000),
    "backup_megabytes": (1, 10, 200),
    "progress_slips": (2, 20, 30_000, 1_000_000),
    "pasted_rows": (3, 30, 31, 100_000),
}


def _roster(rows: int) -> bytes:
    return b"id,name\n" + b"".join(b"%07d,Ann Lee\n" % n for n in range(rows))


def _table(rows: int) -> str:
    return "A,B,C\n" + "".join(
        f"{'xy'[n % 2]},{'uvw'[n % 3]},{'pq'[n % 5 < 2]}\n" for n in range(rows)
    )


def _png(millions: int) -> bytes:
    mode = "RGBA" if millions < 200 else "1"
    Image.new(mode, (1000 * millions // 4, 4000)).save(
        file := io.BytesIO(), "png", compress_level=1
    )
    return file.getvalue()


def outcome(work: Try, language: str) -> str:
    try:
        reply = work()
    except exgen.ExgenError as error:
        return error.diagnostics[0].unplaced().worded(language)
    if not hasattr(reply, "status_code"):
        return ""
    if reply.is_json:
        return "".join(fault["whole"] for fault in reply.json.get("faults", ())[:1]) or (
            reply.json.get("error", "")
        )
    start = "</h1>" if reply.status_code >= 400 else 'role="alert">'
    said = re.sub(r"<.*?>", " ", reply.text.partition(start)[2][:400], flags=re.S)
    return " ".join(html.unescape(said).split())


def measure(inputs: Inputs, name: str, size: int) -> None:
    work = getattr(inputs, name)(size)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    Path("/proc/self/clear_refs").write_text("5")
    began = time.process_time()
    said = outcome(work, "en")
    seconds = time.process_time() - began
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1000
    print(f"{name:17}{size:>14,}{seconds:7.2f} s{peak:6} MB  {said[:110] or 'taken'}", flush=True)
    if said and size == SIZES[name][-1]:
        inputs.language = "zh"
        print(f"{'':51}{outcome(getattr(inputs, name)(size), 'zh')[:55]}", flush=True)


def main() -> None:
    warnings.simplefilter("ignore")
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as scratch:
        (root := Path(scratch, "term")).mkdir()
        inputs = Inputs(root)
        shutil.copytree(root, clean := Path(scratch, "clean"))
        for name in sys.argv[1:] or SIZES:
            for size in SIZES[name]:
                if not os.fork():
                    try:
                        measure(inputs, name, size)
                    except BaseException:
                        traceback.print_exc()
                    os._exit(0)
                if os.wait()[1]:
                    print(f"{name:17}{size:>14,}  died")
                shutil.rmtree(root)
                shutil.copytree(clean, root)


if __name__ == "__main__":
    main()
