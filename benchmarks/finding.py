"""How many questions Find my mistake takes, on simulated students with one random error.

Usage: python -m benchmarks.finding [LEVEL ...]
"""

import sys

from exgen.tutor.drawing import question_for
from exgen.tutor.spec import Spec
from exgen.tutor.topics import CONCEPTS, topics
from tests.tutor.erring import outcomes, summary

STUDENTS_A_SORT = 2
BOOKS = ("default", "zhou", "li")


def main(levels):
    students = []
    for number, level in enumerate(levels, 1):
        for topic in (topic for topic in topics() if not topic.startswith(CONCEPTS)):
            spec = Spec(topic, level, BOOKS[number % len(BOOKS)], number=number)
            for student in outcomes(question_for(spec), spec.words, number, STUDENTS_A_SORT):
                students.append(student)
                if not (student.is_found and student.is_mended):
                    print(spec.code, student, flush=True)
    print(summary(students))


if __name__ == "__main__":
    main(sys.argv[1:] or ["easy", "hard"])
