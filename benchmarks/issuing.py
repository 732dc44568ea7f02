"""What one more paper costs in a served folder: python -m benchmarks.issuing [PAPERS]

Then a process that issues without a pause is killed outright, again and again.
"""

import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import exgen
from exgen.core.exam import Student
from exgen.services.issuing import Issuer
from exgen.services.store.folder import open_hand_in
from tests.exams import write_exam, write_roster

KINDS = ("information-gain", "id3-tree")
ROUNDS, KILLS = 10, 10


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def issue_for_ever(folder, prefix, issued):
    store = open_hand_in(folder, exgen.load(folder))
    issuer = Issuer(folder, store)
    for number in count():
        issuer.admit([Student(f"{prefix}-{number}", "")])
        issued.send(f"{prefix}-{number}")


def build(home, papers):
    file = write_exam(home, *({"use": kind, "difficulty": "easy"} for kind in KINDS))
    exgen.build(file, home / "papers", roster=write_roster(home, papers), format="none")
    return home / "papers"


def measure(folder):
    with closing(open_hand_in(folder, exgen.load(folder))) as store:
        issuer, papers = Issuer(folder, store), len(store.exam.papers)
        first = seconds(issuer.admit, [Student("first", "")])
        later = [seconds(issuer.admit, [Student(f"late-{n}", "")]) for n in range(ROUNDS)]
    print(f"with {papers} papers, in CPU time: the first {first:.2f} s", end="")
    print(f", each later one {statistics.median(later):.2f} s")


def kill_while_issuing(folder):
    rng, acknowledged = random.Random(1), set()
    for turn in range(KILLS):
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=issue_for_ever, args=(folder, turn, theirs))
        process.start()
        acknowledged.add(ours.recv())
        time.sleep(rng.uniform(0, 0.5))
        process.kill()
        process.join()
        while ours.poll():
            acknowledged.add(ours.recv())
    with closing(open_hand_in(folder, exgen.load(folder))) as store:
        lost = [who for who in acknowledged if not store.sitting_of(who)]
        assert len(store.sittings()) == len(store.exam.papers)
    print(f"after {KILLS} kills: {len(lost)} of {len(acknowledged)} acknowledged papers lost")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(build(Path(scratch, "large"), int(sys.argv[1]) if sys.argv[1:] else 1000))
        kill_while_issuing(build(Path(scratch, "small"), 3))
