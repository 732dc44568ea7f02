"""From a change on the Compose page to its redrawn paper: python -m benchmarks.compose [EXAM ...]

Each figure is the server's time to save the change and to send the sheet's pages, in seconds on the
clock and of CPU. The page adds its pause of 0.3 s after typing, and the browser's painting.
"""

import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

from exgen.questions.exams.exam_file import read_exam_file
from exgen.questions.exams.items import Item
from exgen.services.drafts import Draft
from exgen.services.init import ReadyExam, init
from exgen.services.office import Office
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app

KEY = "0" * 32


def steps(items: Sequence[object]) -> Iterator[tuple[str, dict[str, Any] | None, dict[str, Any]]]:
    """Each with its change, if any, and what the page then asks to see."""

    def fill(*keys: str | int, typed: str) -> dict[str, Any]:
        return {"do": "fill", "keys": keys, "sort": "text", "typed": typed}

    last = max(index for index, item in enumerate(items) if isinstance(item, Item))
    yield "first sight", None, {}
    yield "title", fill("title", typed="Another title"), {}
    yield "points", fill("questions", last, "points", typed="15"), {}
    yield "level", fill("questions", last, "difficulty", typed="hard"), {}
    yield "room", fill("room", typed="ample"), {}
    yield "add", {"do": "add", "entry": {"use": "gain-ratio"}}, {}
    yield "move up", {"do": "move", "index": len(items), "to": len(items) - 1}, {}
    yield "undo", {"do": "undo"}, {}
    yield "remove the first", {"do": "remove", "index": 0}, {}
    yield "book", fill("book", typed="zhou"), {}
    yield "key", None, {"side": "key"}
    yield "another student", None, {"variant": 1}


def measure(exam: ReadyExam, folder: Path) -> None:
    file = init(folder, "zh", exam)
    with closing(Office(folder)) as office:
        client = teacher_app(Door(office, KEY)).test_client()
        address = f"/{KEY}/{office.desks()[0].id}/compose/"
        client.get(address)
        for name, change, wanted in steps(read_exam_file(file).items):
            wall, cpu = time.perf_counter(), time.process_time()
            if change:
                asked = change | {"version": Draft(file).text()[1]}
                assert client.post(address + "change?redraw", json=asked).status_code == 200
            proof = client.post(address + "proof", json=wanted).get_json()
            assert proof["pages"], proof["faults"]
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"{exam:9} {name:17} {wall:5.2f} s  {cpu:5.2f} CPU  {len(proof['pages'])} pages")


if __name__ == "__main__":
    for exam in get_args(ReadyExam):
        if exam in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                measure(exam, Path(folder))
