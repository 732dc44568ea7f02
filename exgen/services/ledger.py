"""Issuing papers. A paper is drawn once, for a student's id, and is then only read."""

import hashlib
import json
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import count, starmap
from operator import is_

from exgen.core.boxes import EssayBox, letters
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Avoided, Exam, Paper, Question, Student, Terms, Try
from exgen.core.files.plain_text import fold
from exgen.core.people import are_mostly_others, initials, is_class_number, under_other_ids
from exgen.core.record import Archive
from exgen.documents.fairness import Tally
from exgen.exchange.tables.grid import TableFile
from exgen.exchange.tables.roster import read_roster
from exgen.questions.concepts.variant import variant
from exgen.questions.exams.as_issued import DifferentExamError, as_issued, asked_in, different
from exgen.questions.exams.assembly import Assembler, assembler
from exgen.questions.exams.avoiding import avoided, is_stale, material, salt_against
from exgen.questions.exams.exam_file import ExamFile
from exgen.questions.exams.halves import in_halves_if_possible
from exgen.questions.generate.rng import Rng
from exgen.services.drawn_from import Copy
from exgen.services.seeds import fresh_seed, hard_to_guess, is_guessable
from exgen.services.workers import Progress, run_all

MOST_PAPERS = 50_000

_DRAWS_FOR_A_TRY = 8

# Nothing that is misread in handwriting, and no pattern that a spreadsheet takes for a number.
_LETTERS = "ACDEFGHJKLMNPQRTUVWXY"
_DIGITS = "23456789"


@dataclass(frozen=True, kw_only=True)
class Order:
    """The papers that a teacher asks for."""

    file: ExamFile
    copy: Copy | None = None
    """Of the files that `file` was read from."""
    students: tuple[Student, ...] = ()
    variants: int | None = None
    seed: str | None = None
    """In place of the file's."""
    avoid: tuple[Exam, ...] = ()
    jobs: int = 1
    progress: Progress | None = None

    @property
    def is_named(self) -> bool:
        return bool(self.students) and self.variants is None

    @property
    def given_seed(self) -> str | None:
        return self.file.seed if self.seed is None else self.seed


@dataclass(frozen=True)
class Issue:
    exam: Exam
    earlier: Exam | None = None
    """The exam whose papers it keeps. None if it starts afresh."""
    tally: Tally | None = None
    """Of all its papers, once they are printed."""

    @property
    def added(self) -> tuple[Paper, ...]:
        return self.exam.papers[len(self.earlier.papers) if self.earlier else 0 :]

    @property
    def corrected(self) -> tuple[Paper, ...]:
        """Issued papers whose students' names or classes have changed, or whose model answers."""
        pairs = zip(self.earlier.papers if self.earlier else (), self.exam.papers, strict=False)
        return tuple(
            now
            for then, now in pairs
            if now.student != then.student or now.questions is not then.questions
        )

    @property
    def to_print(self) -> tuple[Paper, ...]:
        """The sheets that are new, or that name their student otherwise than before."""

        def shown(paper: Paper) -> tuple[str, str]:
            if not paper.student:
                return "", ""
            has_class = self.exam.front.layout == "formal"
            return paper.student.name, (has_class and paper.student.group) or ""

        pairs = zip(self.earlier.papers if self.earlier else (), self.exam.papers, strict=False)
        return *self.added, *(now for then, now in pairs if shown(now) != shown(then))

    @property
    def renamed(self) -> tuple[Diagnostic, ...]:
        return _renames(_on_both(self.earlier.roster if self.earlier else (), self.exam.roster))

    @property
    def newly_left(self) -> tuple[Student, ...]:
        gone = set(self.exam.left).difference(self.earlier.left if self.earlier else ())
        return tuple(student for student in self.exam.roster if student.id in gone)

    @property
    def class_has_changed(self) -> bool:
        """Whether there are other students or papers than before. Their order is no change."""
        before = set(self.earlier.enrolled) if self.earlier else set()
        return bool(self.added) or set(self.exam.enrolled) != before


def students_in(roster: TableFile) -> tuple[Student, ...]:
    return tuple(read_roster(roster))


def issue(
    order: Order, earlier: Exam | None = None, *, force: bool = False, tally: Tally | None = None
) -> Issue:
    """Keep the earlier exam's papers and add those that it lacks, or raise DifferentExamError.

    With `force` such an exam is replaced. So is one that comes out otherwise when drawn again, as
    after a correction in the bank; but a change of the class alone never replaces a paper.
    With the earlier exam's `tally`, its papers need not be read.
    """
    if order.variants is not None and not 1 <= order.variants <= MOST_PAPERS:
        raise ExgenError(Diagnostic("build.count", count=order.variants, most=MOST_PAPERS))
    if earlier is None:
        return Issue(_started(order))
    try:
        continued = Issue(_continued(order, earlier, tally), earlier)
    except DifferentExamError:
        if not force:
            raise
        return Issue(_started(order))
    if not force or continued.class_has_changed:
        return continued
    again = _started(order, continued.exam)
    issued = {paper.id: paper.questions for paper in continued.exam.papers[: len(earlier.papers)]}
    is_same = all(issued.get(paper.id) == paper.questions for paper in again.papers)
    return continued if is_same else Issue(again)


def _started(order: Order, same_class: Exam | None = None) -> Exam:
    given, salt = order.given_seed, salt_against(order.avoid)
    if order.students and not order.is_named:
        # Masters are the class's, so another section gets others.
        letters_of = _initials(order.students)
        ids = json.dumps(sorted(s.id + letters_of.get(s.id, "") for s in order.students))
        salt += "/" + hashlib.sha256(ids.encode()).hexdigest()
    terms = _terms(order, salt, avoided(order.avoid))
    if given is None:
        seed = fresh_seed()
    elif same_class and same_class.terms and not is_guessable(same_class.seed):
        # The secret may be another computer's, and the class may have changed since the first draw.
        seed, terms = same_class.seed, replace(same_class.terms, entries=terms.entries)
    else:
        seed = hard_to_guess(given)
    exam = Exam(seed=seed, front=order.file.front, roster=order.students, terms=terms, papers=())
    return _with_new_papers(
        exam, order, partial(assembler, order.file, seed + terms.salt, terms.avoided)
    )


def _continued(order: Order, earlier: Exam, tally: Tally | None) -> Exam:
    terms = earlier.terms or _terms(order, salt_against(order.avoid), Avoided())
    if order.given_seed not in (None, earlier.seed, earlier.terms and terms.given_seed):
        raise different("seed")
    _require_same_sort(order, earlier)
    if order.avoid:
        terms = replace(terms, avoided=_avoided_too(earlier, terms.avoided, avoided(order.avoid)))
    exam = replace(with_class(earlier, order.students), front=order.file.front, terms=terms)
    file, source = _as_issued(order.file, earlier, terms)
    if not earlier.terms:
        exam = replace(exam, terms=replace(terms, entries=asked_in(order.file, drawn_from=file)))
    exam = _with_model_answers(exam, file, earlier.seed + terms.salt)
    return _with_new_papers(exam, order, source, tally)


def _as_issued(
    file: ExamFile, exam: Exam, terms: Terms
) -> tuple[ExamFile, Callable[[], Assembler]]:
    owner = exam.papers[0].student
    turn = _turn(owner, terms) if owner and exam.terms else 0
    return as_issued(file, exam, exam.seed + terms.salt, terms.avoided, turn)


class LatePapers:
    """Adds papers to one exam, again and again. What all of them need is worked out once."""

    def __init__(self, file: ExamFile, exam: Exam) -> None:
        assert exam.terms, "a build writes them before it keeps a copy of its exam file"
        self._seed = exam.seed + exam.terms.salt
        _, source = _as_issued(file, exam, exam.terms)
        self._source = source()
        self._issued = self._tables((*exam.papers, *exam.tries))

    def with_students(self, exam: Exam, students: Sequence[Student]) -> Exam:
        """Each gets the paper that a roster would have given them, or shares the masters."""
        joined = (*exam.joined, *(student.id for student in students))
        grown = replace(exam, roster=(*exam.roster, *students), joined=joined)
        if exam.has_masters:
            return grown
        grown = _with_initials(grown)
        added = self._drawn(grown, _for_students(grown, self._seed), self._issued)
        return replace(grown, papers=(*exam.papers, *added))

    def with_try(self, exam: Exam, who: str, number: int, first: str) -> Exam:
        """`first` is the code of their first paper."""
        turn = _digest_of(json.dumps([who, number]))
        code = next(_codes(Rng(self._seed, "code", turn), _taken(exam)))
        empty = Paper(id=code, further_try=Try(who, number), questions=())
        found = (exam.sat_by(None, first), *(exam.try_of(who, n) for n in range(2, number)))
        earlier = list(filter(None, found))
        own, draws = self._tables(earlier), []
        # Another table may have the same answers.
        for again in range(_DRAWS_FOR_A_TRY):
            try:
                [paper] = self._drawn(exam, {turn + again: empty}, self._issued, own)
            except ExgenError:
                # A small question may have too few tables for a whole class's tries.
                [paper] = self._drawn(exam, {turn + again: empty}, (), own)
            stale = sum(
                is_stale(question, [other.questions[place] for other in earlier])
                for place, question in enumerate(paper.questions)
                if question.difficulty and not question.brief
            )
            draws.append((stale, again, paper))
            if not stale:
                break
        return replace(exam, tries=(*exam.tries, min(draws)[2]))

    def _drawn(
        self, exam: Exam, wanted: dict[int, Paper], issued: Iterable[str], own: Iterable[str] = ()
    ) -> list[Paper]:
        _require_not_too_many(exam, len(wanted))
        old = self._source.avoided
        source = replace(self._source, avoided=replace(old, materials=(*old.materials, *own)))
        drafts = map(source.draft, sorted(wanted))
        added = _filled(exam, wanted, source, drafts, issued)
        self._issued |= self._tables(added)
        return added

    def _tables(self, papers: Iterable[Paper]) -> set[str]:
        return {material(q) for paper in papers for q in self._source.drawn_tables(paper.questions)}


def _with_model_answers(exam: Exam, file: ExamFile, seed: str) -> Exam:
    """Those of the teacher's own bank, with their rubrics, as they stand today. No sheet shows
    them and no computed mark depends on them, so they may be corrected after the exam."""
    essays = {
        name: concept
        for name, concept in file.bank.concepts.items()
        if concept.entry.type == "short" and not concept.is_built_in
    }
    if not essays:
        return exam
    words, archive = exam.front.words, Archive.of(exam)

    def today(question: Question, number: int, turns: Iterable[int]) -> Question:
        if not (question.concept in essays and isinstance(question.boxes[0], EssayBox)):
            return question
        rng, [box] = Rng(seed, "question", number), question.boxes
        for turn in turns:
            new = variant(essays[question.use], words, rng, turn, number, question.points)
            [fresh] = new.boxes
            assert isinstance(box, EssayBox) and isinstance(fresh, EssayBox)
            is_corrected = (fresh.answer, fresh.rubric) != (box.answer, box.rubric)
            if is_corrected and new.prompt == question.prompt:
                if exam.front.layout == "formal" or file.halves:
                    new = in_halves_if_possible(new, words)
                box = replace(box, answer=fresh.answer, rubric=fresh.rubric)
                return replace(question, boxes=(box,), solution=new.solution)
        return question

    def corrected(place: int, paper: Paper) -> Paper:
        if essays.keys().isdisjoint(question.use for question in paper.outline):
            return paper
        # A named paper may have been drawn by its place in the pile.
        turns = (_turn(paper.student, exam.terms), place) if paper.student else (place,)
        issued = tuple(paper.questions)
        questions = tuple(today(question, n, turns) for n, question in enumerate(issued, 1))
        is_same = all(map(is_, questions, issued))
        return paper if is_same else replace(paper, questions=archive.keep(questions))

    return replace(exam, papers=tuple(starmap(corrected, enumerate(exam.papers))))


def _terms(order: Order, salt: str, old: Avoided) -> Terms:
    return Terms(
        given_seed=order.given_seed,
        salt=salt,
        avoided=old,
        conventions=asdict(order.file.book.conventions),
        entries=asked_in(order.file),
    )


def _require_same_sort(order: Order, earlier: Exam) -> None:
    issued = len(earlier.papers)
    if earlier.is_named:
        # An exam that was built without a roster can be built so again.
        is_as_before = not (order.students or earlier.papers[0].student)
        if not (order.is_named or (is_as_before and (order.variants or 1) <= issued)):
            raise different("named")
    elif order.is_named or (order.students and not earlier.is_lettered):
        raise different("masters" if earlier.is_lettered else "unnamed", count=issued)
    elif order.variants and order.variants < issued:
        raise different("fewer", count=issued, asked=order.variants)


def _avoided_too(earlier: Exam, before: Avoided, more: Avoided) -> Avoided:
    concepts, materials = {*before.concepts, *more.concepts}, {*before.materials, *more.materials}
    # An exam that was avoided may have had a late student since.
    if not earlier.terms or before == Avoided():
        own = avoided([earlier])
        if concepts.intersection(own.concepts) or materials.intersection(own.materials):
            raise different("avoid")
    return Avoided(tuple(sorted(concepts)), tuple(sorted(materials)))


def with_class(exam: Exam, students: Sequence[Student]) -> Exam:
    """Whoever is not on today's roster has left, unless they joined online.

    Without a roster, nobody has.
    """
    if not students:
        return exam
    today, known = {s.id: s for s in students}, {s.id for s in exam.roster}
    gone = [student for student in exam.roster if student.id not in today]
    joined = [student for student in students if student.id not in known]
    spelt = {fold(student.id).lstrip("0"): student.id for student in gone}
    for student in joined:
        if was := spelt.get(fold(student.id).lstrip("0")):
            raise different("id", was=was, now=student.id)
    if moves := tuple(
        Diagnostic("build.move", name=now.name or now.email or "", was=then.id, now=now.id)
        for then, now in under_other_ids(exam.roster, students)
    ):
        raise different("moved", moves=moves)
    online = set(exam.joined).difference(today)
    listed = [student for student in exam.enrolled if student.id not in online]
    missing = sum(student.id not in today for student in listed)
    if joined and 2 * missing > len(listed):
        raise different("class", missing=missing, count=len(listed))
    if are_mostly_others(pairs := _on_both(exam.roster, students)):
        raise different("names", renames=_renames(pairs))
    return replace(
        exam,
        roster=(*students, *gone),
        left=tuple(student.id for student in gone if student.id not in online),
        joined=tuple(who for who in exam.joined if who in online),
        papers=tuple(
            replace(paper, student=today.get(paper.student.id, paper.student))
            if paper.student
            else paper
            for paper in exam.papers
        ),
    )


def _on_both(before: Sequence[Student], today: Sequence[Student]) -> list[tuple[Student, Student]]:
    known = {student.id: student for student in before}
    return [(known[student.id], student) for student in today if student.id in known]


def _renames(pairs: Sequence[tuple[Student, Student]]) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic("build.rename", id=now.id, was=then.name, now=now.name)
        for then, now in pairs
        if then.name and then.name != now.name
    )


def _with_new_papers(
    exam: Exam, order: Order, prepared: Callable[[], Assembler], tally: Tally | None = None
) -> Exam:
    if order.is_named:
        exam = _with_initials(exam)
    assert exam.terms
    seed = exam.seed + exam.terms.salt
    wanted = _for_students(exam, seed) if order.is_named else _unnamed(exam, seed, order.variants)
    if not wanted:
        return exam
    _require_not_too_many(exam, len(wanted))
    source = prepared()
    drafts = run_all(source.draft, sorted(wanted), order.jobs, "stage.drawing", order.progress)
    tally = tally or Tally()
    untallied = (*exam.papers[tally.papers :], *exam.tries)
    others = (material(q) for paper in untallied for q in source.drawn_tables(paper.questions))
    issued = tally.tables.union(others)
    return replace(exam, papers=(*exam.papers, *_filled(exam, wanted, source, drafts, issued)))


def _filled(
    exam: Exam,
    wanted: dict[int, Paper],
    source: Assembler,
    drafts: Iterable[Sequence[Question]],
    issued: Iterable[str],
) -> list[Paper]:
    """The empty papers with their questions. The drafts come by rising turn."""
    # Of two students who draw the same table, the roster's order must not decide who keeps it.
    turns = sorted(wanted)
    archive = Archive.of(exam)
    drawn = map(archive.keep, source.without_repeats(drafts, turns, issued))
    questions = dict(zip(turns, drawn, strict=True))
    return [replace(paper, questions=questions[turn]) for turn, paper in wanted.items()]


def _require_not_too_many(exam: Exam, more: int) -> None:
    if (total := len(exam.papers) + len(exam.tries) + more) > MOST_PAPERS:
        raise ExgenError(Diagnostic("build.count", count=total, most=MOST_PAPERS))


def _with_initials(exam: Exam) -> Exam:
    assert exam.terms
    new = _initials([student for student in exam.roster if not exam.paper_of(student.id)])
    return replace(exam, terms=replace(exam.terms, initials=new | exam.terms.initials))


def _taken(exam: Exam) -> set[str]:
    return {paper.id for paper in (*exam.papers, *exam.tries)}


def _for_students(exam: Exam, seed: str) -> dict[int, Paper]:
    """By turn, an empty paper for each student who has none, in the roster's order."""
    taken = _taken(exam)
    waiting = {_turn(s, exam.terms): s for s in exam.roster if not exam.paper_of(s.id)}
    codes = {}
    for turn in sorted(waiting):
        codes[turn] = next(_codes(Rng(seed, "code", turn), taken))
        taken.add(codes[turn])
    return {t: Paper(id=codes[t], student=student, questions=()) for t, student in waiting.items()}


def _unnamed(exam: Exam, seed: str, variants: int | None) -> dict[int, Paper]:
    turns = range(len(exam.papers), variants or 1)
    taken = _taken(exam)
    if exam.roster or exam.front.layout == "formal":
        codes: Iterator[str] = map(letters, count(ord(exam.front.version) - ord("A") + turns.start))
    else:
        codes = _codes(Rng(seed, "codes"), taken)
    papers = {}
    for turn, code in zip(turns, codes, strict=False):
        papers[turn] = Paper(id=code, questions=())
        taken.add(code)
    return papers


def _initials(students: Sequence[Student]) -> dict[str, str]:
    """Every section has a number 1, and no two may get the same paper for that."""
    return dict(sorted((s.id, initials(s.name)) for s in students if is_class_number(s.id)))


def _turn(student: Student, terms: Terms | None) -> int:
    """Where an unnamed paper has its place in the pile, a student has this."""
    return _digest_of(student.id + (terms.initials.get(student.id, "") if terms else ""))


def _digest_of(who: str) -> int:
    return int.from_bytes(hashlib.sha256(who.encode()).digest()[:8])


def _codes(rng: Rng, taken: Container[str]) -> Iterator[str]:
    """Codes such as K7Q2M, from which the seed cannot be read."""
    while True:
        code = "".join(rng.choice(_DIGITS if i % 2 else _LETTERS) for i in range(5))
        if code not in taken:
            yield code
