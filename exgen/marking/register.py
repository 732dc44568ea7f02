"""Finding whose answers a submission holds, and to which paper."""

from collections import defaultdict

from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Paper, Student
from exgen.core.people import plain_name
from exgen.marking.submissions import Submission


class Register:
    def __init__(self, exam: Exam, swaps: dict[str, str]) -> None:
        """`swaps` gives the paper of each student who, by marking.yaml, sat another."""
        self._exam, self._swaps = exam, swaps
        self._papers = {paper.id: paper for paper in exam.papers}
        self._own = {paper.student.id: paper for paper in exam.papers if paper.student}
        self._own |= {who: self._papers[code] for who, code in swaps.items()}
        self._sitters: dict[str, list[str]] = defaultdict(list)
        for who, paper in self._own.items():
            self._sitters[paper.id].append(who)
        self._by_id = {student.id: student for student in exam.roster}
        self._loosely: dict[str, list[Student]] = defaultdict(list)
        self._by_name = {plain_name(student.name): student for student in exam.roster}
        self._without_zeros = {student.id.lstrip("0"): student for student in exam.roster}
        for student in exam.roster:
            for name in {student.id.casefold(), (student.email or student.id).casefold()}:
                self._loosely[name].append(student)

    def own_paper(self, student: Student) -> Paper | None:
        return self._own.get(student.id)

    def only_sitter(self, code: str) -> str | None:
        sitters = self._sitters.get(code, [])
        return sitters[0] if len(sitters) == 1 else None

    def require_own_name(self, submission: Submission, student: Student) -> None:
        """A mistyped id is often a classmate's. Without a paper's code, only the name tells."""
        name, code = plain_name(submission.name), self._code(submission)
        if code and not self._exam.has_masters and self.only_sitter(code) == student.id:
            return
        if name and name != plain_name(student.name) and (named := self._by_name.get(name)):
            facts = {"id": student.id, "owner": student.name, "name": named.name, "other": named.id}
            raise self._fault("other_name", **facts)

    def student(self, submission: Submission) -> Student | None:
        name = submission.student
        if name and name in self._by_id:
            return self._by_id[name]
        code = self._code(submission)
        if not name or (name.upper() == code and code in self._papers):
            if self._exam.has_masters:
                raise self._fault("no_student")
            return (
                self._who_sat(code) if self._exam.roster and code and code in self._papers else None
            )
        if not self._exam.roster:
            return Student(name, "")
        if len(alike := self._loosely.get(name.casefold(), [])) == 1:
            return alike[0]
        if meant := self._without_zeros.get(name.lstrip("0")):
            raise self._fault("lost_zeros", name=name, id=meant.id)
        raise self._fault("unknown_student", name=name)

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
                raise self._fault("nobody")
            return None
        if code not in self._papers:
            raise self._fault("unknown_paper", code=submission.paper or code)
        if student and own and own.id != code:
            swap = f'papers: {{"{student.id}": {code}}}'
            raise self._fault("other_paper", id=student.id, own=own.id, code=code, swap=swap)
        return self._papers[code]

    def _fault(self, key: str, **fields: str) -> ExgenError:
        return ExgenError(Diagnostic(f"aside.{key}", None, None, **fields))

    def _who_sat(self, code: str) -> Student:
        if (sitter := self.only_sitter(code)) is None:
            raise self._fault("shared_paper", code=code)
        return self._by_id[sitter]

    def _code(self, submission: Submission) -> str | None:
        if submission.paper:
            return submission.paper.upper().removesuffix("卷").strip()
        # A text file may be named after its paper.
        name = submission.student or ""
        named_so = name not in self._by_id and name.upper() in self._papers
        return name.upper() if named_so and not self._exam.has_masters else None
