"""Joining all that came in for each student, from whatever source, into one script."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import reduce
from itertools import chain

from exgen.core.diagnostics import Diagnostic, Fact, Place
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Front, Paper, Student
from exgen.core.results import Absence, question_of
from exgen.core.sections import section_runs
from exgen.core.text.numbers import as_written, trimmed
from exgen.core.text.numerals import numerals_of
from exgen.marking.absence import absence_named, may_be_a_remark, said_absent
from exgen.marking.reading.numbers import read_number
from exgen.marking.reading.outcome import Unreadable
from exgen.marking.register import Register
from exgen.marking.scheme import MARKING, HandMark, Scheme, points_on
from exgen.marking.submissions import (
    BONUS,
    SECTION,
    TOTAL,
    Doubt,
    Origin,
    Submission,
    is_empty,
    merged,
    together,
    told_of,
)
from exgen.marking.verdict import Attempt

_A_CLASS = 5
_Rows = list[tuple[Submission, Paper | None]]


@dataclass
class Script:
    """All that is known of one student's sitting."""

    student: Student | None
    paper: Paper | None
    answers: dict[str, str] = field(default_factory=dict)
    dates: frozenset[str] = frozenset()
    marks: dict[str, Fraction] = field(default_factory=dict)
    joint: dict[tuple[int, ...], Fraction] = field(default_factory=dict)
    """By their numbers, one mark for several questions that have none of their own."""
    bonus: Fraction = Fraction()
    origins: tuple[Origin, ...] = ()
    set_aside: bool = False
    absence: Absence | None = None
    still_open: bool = False
    is_typed: bool = False
    """The answers are from a file, where they may stand under the wrong name or paper."""
    is_online: bool = False
    """The student had every box before them, so an empty one was left blank."""
    doubtful: bool = False
    """The answers may be only a remark of the teacher's."""
    unentered: frozenset[str] = frozenset()
    """The boxes that are empty because nobody has typed or marked them yet."""
    unconfirmed: dict[str, Doubt | None] | None = None
    """For a scanned paper, the boxes that no person has read."""
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By question, for answers from an LMS, which come judged and on a paper of their own."""
    tries: dict[int, int] = field(default_factory=dict)
    """By question, the try of homework that counts. `paper` has that try's question."""

    @property
    def who(self) -> str:
        return self.student.id if self.student else self.paper.id if self.paper else ""

    @property
    def came_in(self) -> bool:
        return bool(self.answers or self.marks or self.joint)


@dataclass(frozen=True)
class Scripts:
    scripts: Sequence[Script] = ()
    set_aside: Sequence[Diagnostic] = ()
    notices: Sequence[Diagnostic] = ()


def collect_scripts(
    exam: Exam, submissions: Iterable[Submission], scheme: Scheme, from_lms: Iterable[Script] = ()
) -> Scripts:
    """A script for everyone on the roster or in the answers."""
    register, standard = Register(exam, scheme.papers), exam.papers[0]
    scripts = {s.id: Script(s, register.own_paper(s)) for s in exam.roster}
    scripts |= {script.student.id: script for script in from_lms if script.student}
    handed_in: dict[str, _Rows] = defaultdict(list)
    problems, notices = [], []
    for row in submissions:
        student = absence = None
        if is_empty(row) and (absence := absence_named(row.paper or "")):
            row = replace(row, paper=None)
        try:
            student = register.student(row)
            if student:
                register.require_own_name(row, student)
            paper = register.paper(row, student)
        except ExgenError as error:
            if not (is_empty(row) or said_absent(row, standard, scheme.policy)):
                problems.append(told_of(row.place, error.diagnostics[0]))
                if student:
                    scripts.setdefault(student.id, Script(student, None)).set_aside = True
            continue
        if absence := absence or said_absent(row, paper or standard, scheme.policy):
            row = replace(row, answers={}, marks={})
        who = student.id if student else paper.id if paper else ""
        script = scripts.setdefault(who, Script(student, paper))
        script.absence = absence or script.absence
        handed_in[who].append((row, paper))

    marks = {who: dict(given) for who, given in scheme.marks.items()}
    for code, sitters in _named_sitters(scripts, handed_in).items():
        # On unnamed papers, what is filed under the code alone is its one known sitter's.
        if len(sitters) == 1:
            marks[sitters[0]] = marks.pop(code, {}) | marks.get(sitters[0], {})
            handed_in[sitters[0]] += handed_in.pop(code, [])
        for sitter in sitters:
            marks[sitter] = _for_one_answer(marks.get(code, {})) | marks.get(sitter, {})
        is_unused = all(is_empty(row) for row, _ in handed_in[code])
        if is_unused and not _whatever_the_answer(marks.get(code, {})):
            scripts.pop(code, None)

    for who, script in scripts.items():
        try:
            _add_answers(script, handed_in[who], exam, scheme)
            notices += _add_marks(script, handed_in[who], script.paper or standard, exam.front)
            notices += _add_later_marks(script, handed_in[who], marks.get(who, {}), scheme)
        except ExgenError as error:
            script.set_aside = True
            problems += error.diagnostics
        if who in scheme.excused:
            script.absence, script.set_aside = "excused", False
        elif script.absence and _has_sat(script):
            # A later sitting stands over a word in a table.
            notices.append(Diagnostic("grade.has_sat", who=_who(script)))
            script.absence = None
    named = [*filter(lambda who: _whatever_the_answer(marks[who]), marks), *sorted(scheme.excused)]
    problems += (
        Diagnostic("aside.no_row", scheme.place, who=who) for who in named if who not in scripts
    )
    for who in exam.left:
        gone = scripts[who]
        if not (gone.came_in or gone.set_aside):
            del scripts[who]
    _find_unentered(list(scripts.values()), standard)
    return Scripts(list(scripts.values()), problems, list(dict.fromkeys(notices)))


def _has_sat(script: Script) -> bool:
    """Markers type zeros for a paper that is not in their pile."""
    return any((*script.answers.values(), *script.marks.values(), *script.joint.values()))


def _for_one_answer(marks: Mapping[str, HandMark]) -> dict[str, HandMark]:
    return {item: mark for item, mark in marks.items() if mark.answer}


def _whatever_the_answer(marks: Mapping[str, HandMark]) -> bool:
    return any(not mark.answer for mark in marks.values())


def _named_sitters(scripts: dict[str, Script], handed_in: dict[str, _Rows]) -> dict[str, list[str]]:
    """For each paper code that is not also a student's id, the students who answered it."""
    sitters = defaultdict(list)
    for who, rows in handed_in.items():
        for code in dict.fromkeys(paper.id for _, paper in rows if paper):
            if scripts[who].student and not (code in scripts and scripts[code].student):
                sitters[code].append(who)
    return sitters


def _add_answers(script: Script, rows: _Rows, exam: Exam, scheme: Scheme) -> None:
    """And the paper. Unlike marks, a question's answers may not be spread over submissions."""
    who, working = _who(script), [(row, paper) for row, paper in rows if not is_empty(row)]
    places = [row.place for row, _ in working]
    script.origins += tuple(places)
    papers = {paper.id: paper for _, paper in working if paper} or {
        paper.id: paper for _, paper in rows if paper
    }
    if len(papers) > 1 and working:
        raise _fault(places, "two_papers", who=who, codes=together(list(papers)))
    if not script.attempts:
        script.paper = next(iter(papers.values()), script.paper)

    if not (answered := [row for row, _ in working if row.answers]):
        return
    if script.attempts:
        raise _fault(places, "also_online", who=who)
    first, *others = answered = _with_typed_readings(_joined_by_question(answered))
    for other in others:
        if boxes := tuple(b for b in exam.box_ids if first.answers.get(b) != other.answers.get(b)):
            raise _fault([first.place, other.place], "two_submissions", who=who, boxes=boxes)
    if script.paper is None:
        raise _fault(places, "no_paper", who=who)
    script.answers, script.dates = first.answers, first.dates
    counted = {number: tried for row in answered for number, [tried] in row.tries.items()}
    script.tries = {number: tried.number for number, tried in counted.items()}
    if further := {n: tried.paper for n, tried in counted.items() if tried.number > 1}:
        script.paper = exam.as_tried(script.paper, further)
    script.is_typed = all(isinstance(row.place, Place) for row in answered)
    script.is_online = any(row.is_online for row in answered)
    script.unconfirmed = first.unconfirmed
    script.still_open = any(row.still_open for row in answered)
    script.doubtful = all(may_be_a_remark(row, script.paper, scheme.policy) for row in answered)
    script.unentered = frozenset.intersection(*(row.lacking for row in answered))


def _joined_by_question(rows: list[Submission]) -> list[Submission]:
    """People who share out the questions each type theirs into a table of their own."""
    typed = [row for row in rows if row.in_table]
    files = {row.place.file for row in typed if isinstance(row.place, Place)}
    numbers = [number for row in typed for number in set(map(question_of, row.answers))]
    if not 1 < len(typed) == len(files) or len(numbers) > len(set(numbers)):
        return rows
    return [*(row for row in rows if not row.in_table), reduce(merged, typed)]


def _with_typed_readings(rows: list[Submission]) -> list[Submission]:
    """What a teacher typed for a scanned paper is a person's reading of those boxes."""
    scans, typed = [r for r in rows if r.unconfirmed is not None], [r for r in rows if r.in_table]
    if not (len(scans) == len(typed) == 1 and len(rows) == 2):
        return rows
    scan, row = scans[0], typed[0]
    unread = scan.unconfirmed or {}
    read = {box: text for box, text in row.answers.items() if box in unread}
    left = {box: doubt for box, doubt in unread.items() if box not in read}
    joined = replace(scan, answers=scan.answers | read, dates=row.dates, unconfirmed=left)
    # If the row contradicts a confirmed reading, the two still differ.
    return [joined, replace(row, answers=joined.answers | row.answers)]


def _add_marks(script: Script, rows: _Rows, paper: Paper, front: Front) -> list[Diagnostic]:
    """Those of a workbook that is read only for its marks give way to the others."""
    named = {item for row, _ in rows if not row.gives_way for item in row.marks}
    typed = [
        (item, text, row.place_of_mark(item))
        for row, _ in rows
        for item, text in row.marks.items()
        if not (row.gives_way and item in named)
    ]
    if not typed:
        return []
    worth, covers = points_on(paper), _joint_items(paper, front)
    for item, numbers in covers.items():
        worth[item] = float(sum(as_written(worth[str(number)]) for number in numbers))
    worth[BONUS] = worth[TOTAL]
    answered = set(map(question_of, script.answers))
    marks: dict[str, Fraction] = {}
    places: dict[str, Origin] = {}
    notices = []
    for item, text, place in typed:
        name = _named(item, front)
        if item not in worth:
            raise _fault([place], "no_item", item=name)
        if item in covers and (item == TOTAL or covers[item][1:]) and answered & {*covers[item]}:
            notices.append(Diagnostic("grade.joint_unused", _file_of(place), item=name))
            continue
        try:
            mark = read_mark(text, name, worth[item])
        except ExgenError as error:
            raise ExgenError(told_of(place, error.diagnostics[0])) from None
        if marks.setdefault(item, mark) != mark:
            raise _fault([places[item], place], "two_marks", who=_who(script), item=name)
        places[item] = place
    script.bonus = marks.pop(BONUS, script.bonus)
    script.marks |= {item: mark for item, mark in marks.items() if item not in covers}
    for item in (item for item in covers if item in marks):
        if given := _add_joint(script, covers[item], marks[item], paper):
            facts = {"mark": trimmed(marks[item]), "item": _named(item, front)}
            raise _fault([places[item]], "does_not_add_up", parts=given, **facts)
    return notices


def _joint_items(paper: Paper, front: Front) -> dict[str, tuple[int, ...]]:
    """The questions of each section that the paper prints, and last of the whole paper."""
    runs = section_runs(paper.headings, front.words) if front.layout == "formal" else ()
    sections = {f"{SECTION}{place}": run.numbers for place, run in enumerate(runs, 1)}
    return sections | {TOTAL: tuple(range(1, len(paper.outline) + 1))}


def _named(item: str, front: Front) -> Fact:
    if item.startswith(SECTION):
        numeral = numerals_of(int(item.removeprefix(SECTION)))[front.language == "zh"]
        return Diagnostic("report.section", numeral=numeral)
    return Diagnostic(f"aside.{item}") if item in (TOTAL, BONUS) else item


def _file_of(origin: Origin) -> Place | None:
    return Place(origin.file) if isinstance(origin, Place) else None


def _add_joint(script: Script, numbers: Sequence[int], mark: Fraction, paper: Paper) -> str | None:
    """What the finer marks leave of it goes to the other questions together.

    Returns the sum of those marks if the two cannot both be right.
    """
    inner = {part: points for part, points in script.joint.items() if part[0] in numbers}
    given, rest = sum(inner.values(), Fraction()), []
    for number in (n for n in numbers if not any(n in part for part in inner)):
        boxes = [box.id for box in paper.outline[number - 1].boxes]
        if str(number) in script.marks:
            given += script.marks[str(number)]
        elif script.marks.keys() >= set(boxes):
            given += sum(script.marks[box] for box in boxes)
        else:
            rest.append(number)
    if not 0 <= mark - given <= sum(as_written(paper.outline[n - 1].points) for n in rest):
        # A total may have been added up with the bonus in it.
        is_whole = not rest and len(numbers) == len(paper.outline)
        return None if is_whole and mark == given + script.bonus else trimmed(given)
    if len(rest) == 1:
        script.marks[str(rest[0])] = mark - given
    elif rest:
        script.joint[tuple(rest)] = mark - given
    return None


def _add_later_marks(
    script: Script, rows: _Rows, marks: Mapping[str, HandMark], scheme: Scheme
) -> list[Diagnostic]:
    """Those of marking.yaml. Returns a word about each typed one that they replace."""
    held = {item: mark.points_for(script.answers.get(item, "")) for item, mark in marks.items()}
    later = {item: points for item, points in held.items() if points is not None}
    if later:
        script.origins += (Place(MARKING),)
    script.bonus = later.pop(BONUS, script.bonus)
    notices = list(_replaced(script, rows, later))
    script.marks |= later
    notices += _settle_totals(script, later, scheme)
    if (script.marks or script.joint) and scheme.full_credit and not script.paper:
        raise _fault([scheme.place], "no_paper_to_credit", who=_who(script))
    for number in chain(*script.joint):
        is_credited = script.paper and script.paper.outline[number - 1].use in scheme.full_credit
        if is_credited or number in map(question_of, later):
            raise _fault([scheme.place], "under_joint", who=_who(script), number=number)
    return notices


def _settle_totals(
    script: Script, later: Mapping[str, Fraction], scheme: Scheme
) -> Iterator[Diagnostic]:
    """A typed total gives way to a later mark for a box, if the other boxes have marks too."""
    for number in sorted({question_of(item) for item in later if not item.isdecimal()}):
        if (total := str(number)) not in script.marks or not script.paper:
            continue
        boxes = {box.id for box in script.paper.outline[number - 1].boxes}
        if total not in later and boxes <= script.marks.keys():
            del script.marks[total]
        else:
            yield Diagnostic("grade.under_total", scheme.place, who=_who(script), number=number)


def _replaced(script: Script, rows: _Rows, later: Mapping[str, Fraction]) -> Iterator[Diagnostic]:
    for item, mark in later.items():
        if script.marks.get(item, mark) != mark:
            named = (row.place_of_mark(item) for row, _ in rows if item in row.marks)
            place = next(named, rows[0][0].place)
            yield told_of(place, Diagnostic("grade.mark_gives_way", item=item))


def _find_unentered(scripts: Sequence[Script], standard: Paper) -> None:
    """Among answers that were typed in, an empty box is one that the student left blank. Not so
    if the table has no column for it, or the teacher marks that student, question or box by hand,
    or nobody has anything for the question.
    """
    scripts = [script for script in scripts if script.unconfirmed is None]
    typed = {item for s in scripts for box in s.answers for item in (box, str(question_of(box)))}
    by_hand_only = {item for script in scripts for item in script.marks} - typed
    by_hand_only |= _untouched(scripts, standard)
    for script in (
        script
        for script in scripts
        if not script.is_online
        if script.marks or script.joint or (script.answers and by_hand_only)
    ):
        seen = {question_of(item) for item in (*script.answers, *script.marks)}
        has_totals = any(item.isdecimal() for item in script.marks)
        script.unentered = frozenset(
            box.id
            for number, question in enumerate((script.paper or standard).outline, 1)
            for box in question.boxes
            if not (box.id in script.answers or script.marks.keys() & {box.id, str(number)})
            if not script.answers
            or box.id in script.unentered
            or box.id in by_hand_only
            or (number not in seen and (has_totals or str(number) in by_hand_only))
        )


def _untouched(scripts: Sequence[Script], standard: Paper) -> set[str]:
    """The questions that are empty for a whole class, which is seldom the students' doing."""
    if sum(script.is_typed for script in scripts) < _A_CLASS:
        return set()
    begun = {question_of(item) for s in scripts for item in (*s.answers, *s.marks)}
    return {str(n) for n in range(1, len(standard.outline) + 1) if n not in begun}


def _who(script: Script) -> Diagnostic:
    if script.student:
        return Diagnostic("aside.student", id=script.student.id)
    return Diagnostic("aside.this_paper")


def read_mark(text: str, item: Fact, worth: float) -> Fraction:
    most = as_written(worth)
    facts = {"text": text, "item": item, "most": trimmed(most)}
    # "7/8" from a red pen is seven points out of eight, not a fraction of a point.
    points, slash, out_of = text.strip().removesuffix("分").partition("/")
    if mixed := re.fullmatch(r"(\d{0,6}) ?([¼½¾]) ?", points):
        points = str(int(mixed[1] or 0) + unicodedata.numeric(mixed[2]))
    read = read_number(points, expressions=False)
    if slash and out_of.strip() != trimmed(most):
        raise ExgenError(Diagnostic("aside.not_out_of", None, None, **facts))
    if isinstance(read, Unreadable) or read.places is None or not 0 <= read.value <= most:
        is_above = not isinstance(read, Unreadable) and read.value > most
        remedy = Diagnostic("aside.if_a_bonus") if is_above else None
        raise ExgenError(Diagnostic("aside.not_a_mark", None, remedy, **facts))
    return read.value


def _fault(places: Sequence[Origin], key: str, **facts: Fact) -> ExgenError:
    return ExgenError(told_of(together(places), Diagnostic(f"aside.{key}", None, None, **facts)))
