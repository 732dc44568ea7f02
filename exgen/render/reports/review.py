"""The boxes that wait for a person, each with what is needed to settle it."""

from dataclasses import dataclass

from exgen.model.exam import Exam
from exgen.model.results import BoxResult, Results, StudentResult
from exgen.render.key_view import answer_text
from exgen.text.catalogue import Catalogue


@dataclass(frozen=True)
class Waiting:
    student: StudentResult
    box: BoxResult
    answer: str


def waiting_boxes(exam: Exam, results: Results) -> list[Waiting]:
    words = Catalogue(exam.front.language)
    waiting = []
    for student in results.students:
        paper = exam.sat_by(student.student, student.paper)
        asked = {box.id: box for box in paper.boxes} if paper else {}
        for box in student.to_review:
            answer = answer_text(asked[box.id], words) if box.id in asked else ""
            waiting.append(Waiting(student, box, answer))
    return waiting
