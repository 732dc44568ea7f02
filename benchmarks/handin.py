"""A class saves and hands in within a minute, and the server is killed in the middle.

    python benchmarks/handin.py [--students 300] [--seconds 60]

It builds an exam in a temporary folder, and starts `exgen serve` on it, on loopback. Each request
has a new connection, as from a proxy; styles and scripts are not fetched. Requests that fail while
the server is down are sent again, as the browser does, and are counted apart from errors. No
acknowledged save is sent twice, and each is looked for at the end.

The exit status is 1 if a request went wrong or an acknowledged save was lost.
"""

import argparse
import csv
import http.client
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import exgen

EXAM = """
seed: 70492816355902748163
questions:
  - {use: id3-tree, difficulty: medium}
  - {use: gini, difficulty: easy}
  - {pick: 2, topic: pruning}
"""
MASTERS = 10
ARRIVING, LEAVING = 0.15, 0.75
"""Shares of the run: students arrive before the first, and hand in after the second."""
PATIENCE = 10
RETRY = 3
"""Both in seconds, as in the browser."""
GIVE_UP = 60


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self.outage = (float("inf"), float("inf"))

    def start(self) -> None:
        command = [sys.executable, "-m", "exgen", "serve", str(self.folder), "--opens", "now"]
        log = self.folder / "serve.log"
        with log.open("wb") as output:
            self.process = subprocess.Popen([*command, "--port", str(self.port)], stderr=output)
        limit = time.monotonic() + GIVE_UP
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)/", log.read_text("utf-8"))):
            if self.process.poll() is not None or time.monotonic() > limit:
                self.kill()
                sys.exit(f"The server did not start:\n{log.read_text('utf-8')}")
            time.sleep(0.05)
        self.port = int(found[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def ask(self, path: str, body: object = None) -> tuple[int, bytes]:
        """On a new connection each time, as a reverse proxy asks."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as line:
            if body is None:
                line.request("GET", path)
            else:
                line.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            reply = line.getresponse()
            return reply.status, reply.read()


@dataclass
class Student:
    server: Server
    path: str
    boxes: list[str]
    acknowledged: dict[str, str] = field(default_factory=dict)
    waits: dict[str, list[float]] = field(default_factory=dict)
    errors: int = 0
    retries: int = 0
    finished: float | None = None

    def sit(self, start: float, seconds: float, chance: random.Random) -> None:
        """Each box is saved once and never sent again, so no later save can hide a loss."""
        arrival, leaving = chance.uniform(0, ARRIVING), chance.uniform(LEAVING, 0.95)
        moments = sorted(chance.uniform(arrival, leaving) for _ in self.boxes)
        limit = start + seconds + GIVE_UP
        wait_until(start + seconds * arrival)
        self.insist("page", None, limit, chance)
        for box, moment in zip(self.boxes, moments, strict=True):
            wait_until(start + seconds * moment)
            typed = {"text": f"{chance.random():.9f}", "stamp": round(1000 * time.time())}
            if self.insist("save", {"answers": {box: typed}}, limit, chance):
                self.acknowledged[box] = str(typed["text"])
        wait_until(start + seconds * leaving)
        if self.insist("hand-in", {"hand_in": True}, limit, chance):
            self.insist("receipt", None, limit, chance)
            self.finished = time.monotonic() - start

    def insist(self, kind: str, body: object, limit: float, chance: random.Random) -> bool:
        while (began := time.monotonic()) < limit:
            try:
                status, _ = self.server.ask(self.path + "/save" * (body is not None), body)
            except (OSError, http.client.HTTPException):
                down, up = self.server.outage
                was_down = time.monotonic() >= down and began <= up
                self.retries += was_down
                self.errors += not was_down
                time.sleep(RETRY * chance.uniform(0.5, 1.5))
                continue
            self.waits.setdefault(kind, []).append(time.monotonic() - began)
            self.errors += status != 200
            return status == 200
        return False

    def audit(self) -> tuple[int, bool]:
        """How many acknowledged saves the server lacks, and whether the paper is in."""
        state = json.loads(self.server.ask(f"{self.path}/save", {})[1])
        held = {box: answer["text"] for box, answer in state["answers"].items()}
        return len(self.acknowledged.items() - held.items()), state["phase"] == "handed_in"


def wait_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def build_exam(folder: Path, students: int) -> dict[str, list[str]]:
    """The boxes of each paper."""
    (folder / "exam.yaml").write_text(EXAM, encoding="utf-8")
    roster = ["id,name", *(f"{n:05},Student {n}" for n in range(students))]
    (folder / "roster.csv").write_text("\n".join(roster), encoding="utf-8")
    exam = exgen.build(
        folder / "exam.yaml", folder, roster=folder / "roster.csv", variants=MASTERS, format="none"
    )
    return {paper.id: [box.id for box in paper.boxes] for paper in exam.papers}


def run(server: Server, boxes: dict[str, list[str]], seconds: float) -> bool:
    with (server.folder / "hand-in" / "links.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    students = [Student(server, urlsplit(row["link"]).path, boxes[row["paper"]]) for row in rows]
    start = time.monotonic() + 1
    with ThreadPoolExecutor(len(students)) as pool:
        sitting = [
            pool.submit(student.sit, start, seconds, random.Random(number))
            for number, student in enumerate(students)
        ]
        wait_until(start + seconds / 2)
        server.outage = (time.monotonic(), float("inf"))
        server.kill()
        before = sum(len(student.acknowledged) for student in students)
        server.start()
        server.outage = (server.outage[0], time.monotonic())
        for each in sitting:
            each.result()

    audits = [student.audit() for student in students]
    lost, handed_in = (sum(column) for column in zip(*audits, strict=True))
    errors = sum(student.errors for student in students)
    last = max(student.finished or 0 for student in students)
    down = server.outage[1] - server.outage[0]
    print(f"handed in: {handed_in} of {len(students)}, the last after {last:.1f} s")
    print(f"errors: {errors}")
    print(f"killed after {before} saves, down for {down:.1f} s", end=", ")
    print(f"{sum(student.retries for student in students)} requests sent again")
    print(f"acknowledged saves: {sum(len(s.acknowledged) for s in students)}, lost: {lost}")
    report_waits(students)
    return not errors and not lost and handed_in == len(students)


def report_waits(students: list[Student]) -> None:
    kinds = ("page", "save", "hand-in", "receipt")
    waits = {kind: [w for s in students for w in s.waits.get(kind, ())] for kind in kinds}
    waits["all"] = [wait for kind in kinds for wait in waits[kind]]
    print(f"{'ms':8}{'replies':>8}{'median':>8}{'95%':>8}{'most':>8}")
    for kind, each in waits.items():
        if len(each) > 1:
            cuts = statistics.quantiles(each, n=20, method="inclusive")
            figures = (f"{1000 * wait:8.0f}" for wait in (cuts[9], cuts[18], max(each)))
            print(f"{kind:8}{len(each):8}{''.join(figures)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        boxes = build_exam(Path(scratch), options.students)
        server = Server(Path(scratch))
        server.start()
        try:
            is_sound = run(server, boxes, options.seconds)
        finally:
            server.kill()
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
