"""Finding whose answers a submission holds, and to which paper."""

from collections import defaultdict

from exgen.errors import ExgenError
from exgen.files.submissions import Submission
from exgen.model.exam import Exam, Paper, Student


class Register:
    def __init__(self, exam: Exam, swaps: dict[str, str]) -> None:
        """`swaps` gives the paper of each student who, by marking.yaml, sat another."""
        self._exam, self._swaps = exam, swaps
        self._papers = {paper.id: paper for paper in exam.papers}
        self._own = {paper.student.id: paper for paper in exam.papers if paper.student}
        self._own |= {who: self._papers[code] for who, code in swaps.items()}
        self._by_id = {student.id: student for student in exam.roster}
        self._loosely: dict[str, list[Student]] = defaultdict(list)
        self._without_zeros = {student.id.lstrip("0"): student for student in exam.roster}
        for student in exam.roster:
            for name in {student.id.casefold(), (student.email or student.id).casefold()}:
                self._loosely[name].append(student)

    def own_paper(self, student: Student) -> Paper | None:
        return self._own.get(student.id)

    def student(self, submission: Submission) -> Student | None:
        name = submission.student
        if name and name in self._by_id:
            return self._by_id[name]
        code = self._code(submission)
        if not name or (name.upper() == code and code in self._papers):
            if self._exam.has_masters:
                raise ExgenError("the student is missing; fill in the student column")
            return self._who_sat(code) if self._exam.roster and code in self._papers else None
        if not self._exam.roster:
            return Student(name, "")
        if len(alike := self._loosely.get(name.casefold(), [])) == 1:
            return alike[0]
        remedy = "check the id"
        if meant := self._without_zeros.get(name.lstrip("0")):
            remedy = f'the roster has "{meant.id}"; format the column as text and retype the zeros'
        raise ExgenError(f'student "{name}" is not on the roster; {remedy}')

    def paper(self, submission: Submission, student: Student | None) -> Paper | None:
        code = self._code(submission)
        own = self.own_paper(student) if student else None
        # The answer table comes filled in with the paper that was meant for the student.
        if student and student.id in self._swaps:
            return own
        if code is None:
            if own or len(self._papers) == 1:
                return own or self._exam.papers[0]
            if not student:
                raise ExgenError("neither a student nor a paper is given; fill one in")
            return None
        if code not in self._papers:
            raise ExgenError(f'there is no paper "{submission.paper}" in this exam; check the code')
        if student and own and own.id != code:
            raise ExgenError(
                f"student {student.id} was given paper {own.id}, not {code}; mend the row or, if "
                f'they did sit {code}, put papers: {{"{student.id}": {code}}} in marking.yaml'
            )
        return self._papers[code]

    def _who_sat(self, code: str | None) -> Student:
        sitters = [who for who, paper in self._own.items() if paper.id == code]
        if len(sitters) != 1:
            raise ExgenError(
                f"by marking.yaml, paper {code} is not one student's; fill in the student column"
            )
        return self._by_id[sitters[0]]

    def _code(self, submission: Submission) -> str | None:
        if submission.paper:
            return submission.paper.upper().removesuffix("卷").strip()
        # A text file may be named after its paper.
        name = submission.student or ""
        named_so = name not in self._by_id and name.upper() in self._papers
        return name.upper() if named_so and not self._exam.has_masters else None
