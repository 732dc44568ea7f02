"""The server's time for the pages of marking: python -m benchmarks.marking_pages [STUDENTS]

Everyone's answers are typed in the grid, and a fifth of the numbers are wrong.
"""

import gc
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import exgen
from exgen.services.office import Office
from exgen.services.typed import Edit, type_in
from exgen.web.teacher.door import Door
from exgen.web.teacher.serving import teacher_app
from tests.exams import write_exam, write_roster
from tests.scans import right_answers

KINDS = ("information-gain", "gain-ratio", "gini")
ROUNDS = 5


def typed_class(home, students):
    file = write_exam(home, *({"use": kind, "difficulty": "easy"} for kind in KINDS))
    folder, rng = home / "papers", random.Random(1)
    exam = exgen.build(file, folder, roster=write_roster(home, students), format="none")
    edits = [
        Edit(paper.student.id, box, "0.123" if "." in text and rng.random() < 0.2 else text, "")
        for paper in exam.papers
        for box, text in right_answers(paper).items()
    ]
    type_in(folder, exam, edits)
    return edits


def measure(root, edits):
    office, times = Office(root), {}
    client, home = teacher_app(Door(office, "key")).test_client(), f"/key/{office.desks()[0].id}/"

    def timed(what, send, path, **sent):
        cpu = time.process_time()
        reply = send(home + path, **sent)
        times.setdefault(what, []).append(time.process_time() - cpu)
        assert reply.status_code < 400, reply.text
        return reply

    timed("opening the exam", client.get, "mark/")
    for edit in random.Random(2).sample(edits, ROUNDS):
        typed = vars(edit) | {"text": "0.456", "was": edit.text}
        timed("saving a cell", client.post, "grid/rows", json={"edits": [typed]})
        timed("Mark", client.get, "mark/")
        timed("the grid's rows", client.get, "grid/rows")
        timed("Results", client.get, "results/")
    change = "mark/change?kind=tolerance&item=1&value=0.02"
    seen = re.search(r'"seen" value="(\w+)"', timed("seeing a change", client.get, change).text)[1]
    timed("making it", client.post, change, data={"seen": seen})
    for what, spent in times.items():
        print(f"{what}: {statistics.median(spent) * 1000:.0f} ms of CPU")


def main():
    gc.set_threshold(50_000)  # as the command sets it
    students = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as name:
        edits = typed_class(Path(name), students)
        print(f"{students} students, {len(edits)} answers")
        measure(Path(name), edits)


if __name__ == "__main__":
    main()
