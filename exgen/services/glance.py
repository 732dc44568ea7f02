"""The class's marks as they stand, the boxes that wait for a person, and what people decide.

The marks are those of `grade`, from all its sources. A paper is marked when it is first asked for,
and again only when its answers, its marks or the rules change.
"""

import hashlib
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Self

from exgen.core.boxes import Box
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Question
from exgen.core.files.plain_text import tidy
from exgen.core.results import BoxResult, StudentResult, question_of
from exgen.documents.plain import plain_blocks
from exgen.documents.reports.wording import box_order
from exgen.exchange.answers import Answers
from exgen.exchange.scans.store import Page
from exgen.marking.scheme import HandMark, Scheme
from exgen.marking.scripts import Script, collect_scripts
from exgen.services.decisions import Decision, DecisionFile, Mark
from exgen.services.grade import Marker
from exgen.services.inbox import Arrived, Inbox
from exgen.services.scan import Pile, ScannedBox, ScannedPaper, pile_of
from exgen.services.store.sittings import Sitting
from exgen.services.store.submissions import place_of


@dataclass(frozen=True)
class Ruling:
    """All that a person has said of one box. With neither, they have said nothing."""

    reading: str | None = None
    points: Fraction | None = None


@dataclass(frozen=True)
class MarkedPaper:
    """One student, whether or not anything has come in."""

    handle: str
    """Stands for the student in a link, and tells nothing of them."""
    script: Script
    scanned: ScannedPaper | None
    marks: Mapping[str, tuple[str, HandMark]]
    """By item, those of marking.yaml that hold, each with the name that it is filed under."""
    marker: Marker = field(compare=False)

    @cached_property
    def result(self) -> StudentResult:
        return self.marker.mark(self.script)

    @property
    def questions(self) -> Sequence[Question]:
        """Where the paper is not known, only their points are this student's."""
        return (self.script.paper or self.marker.exam.papers[0]).questions

    @cached_property
    def waiting(self) -> frozenset[str]:
        """Not while the answers or the paper may change, nor on a missing page."""
        if self.script.still_open or self.result.fits:
            return frozenset()
        boxes = self.scanned.boxes.values() if self.scanned else ()
        unseen = {b.id for b in boxes if b.doubt == "missing_page" and b.confirmed is None}
        return frozenset(box.id for box in self.result.to_review if self.has(box.id)) - unseen

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        boxes = self.scanned.boxes.values() if self.scanned else ()
        read = {box.id: box.confirmed for box in boxes if box.confirmed is not None}
        points = {item: mark.points for item, (_, mark) in self.marks.items()}
        decided = filter(self.has, read.keys() | points.keys())
        return {box: Ruling(read.get(box), points.get(box)) for box in decided}

    @property
    def lacks_marks(self) -> bool:
        """For a question, or for a box that no queue can show."""
        result = self.result
        is_stuck = any(not self.has(box.id) for box in result.to_review)
        return bool(result.unmarked_questions) or is_stuck

    def has(self, box: str) -> bool:
        """A box that can be given a mark. An LMS may put others together."""
        return box in self.marker.exam.box_ids and any(box == own.id for own in self.result.boxes)

    def mark(self, item: str, points: Fraction | None, answer: str | None) -> Mark:
        """For `decide`. It goes where the item's present mark is filed."""
        who = self.scanned.who if self.scanned else self.script.who
        who = self.marks[item][0] if item in self.marks else who
        return Mark(who, item, points, answer, is_of_a_try=bool(self.script.tries))


@dataclass(frozen=True)
class Case:
    """One box of one student."""

    paper: MarkedPaper
    id: str

    @property
    def scanned(self) -> ScannedBox | None:
        return self.paper.scanned.boxes.get(self.id) if self.paper.scanned else None

    @property
    def question(self) -> Question:
        return self.paper.questions[question_of(self.id) - 1]

    @property
    def box(self) -> Box:
        return next(box for box in self.question.boxes if box.id == self.id)

    @property
    def result(self) -> BoxResult:
        return next(box for box in self.paper.result.boxes if box.id == self.id)

    @property
    def ruling(self) -> Ruling:
        return self.paper.rulings.get(self.id, Ruling())

    @property
    def waits(self) -> bool:
        return self.id in self.paper.waiting

    @property
    def is_read(self) -> bool:
        """It came as text, or a person has read the scan."""
        return self.id not in (self.paper.script.unconfirmed or ())

    @property
    def page(self) -> Page | None:
        return self.scanned.page if self.scanned else None

    @property
    def stamp(self) -> str:
        """It changes with the picture, the answer, and anyone's decision."""
        is_open = self.paper.script.still_open
        return digest(self.page and self.page.id, self.result.given, self.ruling, is_open)

    @property
    def pages(self) -> list[Page]:
        """The student's pages, but for those that hold only other questions' boxes."""
        if not (scanned := self.paper.scanned):
            return []
        printed = (page for copies in scanned.pages.values() for page in copies)
        number = question_of(self.id)
        own = [p for p in printed if not p.boxes or number in map(question_of, p.boxes)]
        return [*own, *scanned.loose]


@dataclass(frozen=True)
class Standing:
    """An exam's answers and marks at one moment."""

    arrived: Arrived
    scheme: Scheme
    pile: Pile
    papers: Mapping[str, MarkedPaper]
    """By handle, in the order of the results."""
    set_aside: Sequence[Diagnostic]
    notices: Sequence[Diagnostic]

    def paper(self, handle: str) -> MarkedPaper:
        if handle not in self.papers:
            raise ExgenError(Diagnostic("glance.gone"))
        return self.papers[handle]

    def case(self, handle: str, box: str) -> Case:
        if not (paper := self.paper(handle)).has(box):
            raise ExgenError(Diagnostic("glance.gone"))
        return Case(paper, box)

    def of_sitting(self, sitting: Sitting) -> MarkedPaper | None:
        """An unnamed paper may also have been photocopied, and a link shows nobody else's work."""
        if sitting.student:
            return next((p for p in self.papers.values() if p.script.who == sitting.student), None)
        place = place_of(sitting)
        return next((p for p in self.papers.values() if place in p.script.origins), None)

    @cached_property
    def students(self) -> tuple[StudentResult, ...]:
        return tuple(paper.result for paper in self.papers.values())

    @cached_property
    def waiting(self) -> Counter[str]:
        """By box."""
        return Counter(box for paper in self.papers.values() for box in paper.waiting)

    @property
    def decided(self) -> Counter[str]:
        return Counter(box for paper in self.papers.values() for box in paper.rulings)

    @cached_property
    def shuffled(self) -> list[MarkedPaper]:
        """In an order that no roster gives away."""
        return [self.papers[handle] for handle in sorted(self.papers)]

    def queue(self, number: int) -> Iterator[Case]:
        """Box by box, so that a correction can settle later boxes before anyone looks at them."""
        for box in sorted((b for b in self.waiting if question_of(b) == number), key=box_order):
            yield from (Case(paper, box) for paper in self.shuffled if box in paper.waiting)

    def swaps(self) -> Iterator[tuple[MarkedPaper, str]]:
        """Whose answers, or the code beside them, point to another paper; and to which."""
        coded = {
            fault.facts["id"]: str(fault.facts["code"])
            for line in self.set_aside
            for fault in (line, line.facts.get("why"))
            if isinstance(fault, Diagnostic) and fault.code == "aside.other_paper"
        }
        for paper in self.papers.values():
            if other := paper.result.fits or coded.get(paper.script.who):
                yield paper, other

    @property
    def pages_waiting(self) -> int:
        """Those that are unplaced, missing, or doubled."""
        return len(self.pile.unplaced) + sum(
            len(paper.missing) + sum(len(copies) > 1 for copies in paper.pages.values())
            for paper in self.pile.papers
        )


class Glance:
    """It notices what the command line, an editor or another process changes in the folder.

    With `results`, the files that were marked into that folder count too.
    """

    def __init__(self, folder: Path, exam: Exam, results: Path | None = None) -> None:
        self.folder, self.exam, self.results = folder, exam, results
        self.inbox = Inbox(folder, exam, results)
        self._decisions = DecisionFile(folder, exam)
        self._lock = threading.RLock()
        self._standing: Standing | None = None
        self._supposed: Standing | None = None

    @classmethod
    def kept(cls, known: Self | None, folder: Path, exam: Exam, results: Path) -> Self:
        """The `known` one, for as long as it is of that record and those results."""
        is_current = known and known.exam is exam and known.results == results
        return known if known and is_current else cls(folder, exam, results)

    @cached_property
    def concepts(self) -> dict[str, str]:
        """By bank id, the wording of each concept question on one of the papers that have it."""
        places = {
            question.use: (paper, index)
            for paper in reversed(self.exam.papers)
            for index, question in enumerate(paper.outline)
            if question.brief
        }
        return {
            use: " ".join(plain_blocks(paper.questions[index].prompt).split()) or use
            for use, (paper, index) in places.items()
        }

    def standing(self) -> Standing:
        with self._lock:
            arrived, scheme, known = self.inbox.arrived(), self._decisions.read(), self._standing
            if not known or arrived is not known.arrived or scheme is not known.scheme:
                known = self._standing = self._join(arrived, scheme)
            return known

    def decide(self, handle: str, box: str, ruling: Ruling, seen: str) -> tuple[Case, Case]:
        """The case before and after. It is refused unless the stamp is still the one `seen`."""
        if ruling.reading is not None:
            ruling = replace(ruling, reading=tidy(ruling.reading))
        with self._lock:
            standing = self.standing()
            before = standing.case(handle, box)
            if before.stamp != seen:
                raise ExgenError(Diagnostic("glance.changed"))
            decisions = list(_decisions(before, ruling))
            if self._decisions.decide(decisions) is standing.scheme:
                self._join_again(standing, before)
            return before, self.standing().case(handle, box)

    def suppose(self, decisions: Sequence[Decision]) -> tuple[Standing, Standing]:
        """How things stand, and how they would. Nothing is written."""
        with self._lock:
            before = self.standing()
            self._supposed = self._join(before.arrived, self._decisions.supposing(decisions))
            return before, self._supposed

    def enact(
        self, decisions: Sequence[Decision], check: Callable[[Standing, Standing], None]
    ) -> None:
        """Unless `check`, which is given what `suppose` gives, raises."""
        with self._lock:
            check(*self.suppose(decisions))
            self._decisions.decide(decisions)

    def _join(self, arrived: Arrived, scheme: Scheme) -> Standing:
        """A paper that is as it was, under the same rules, keeps its marks."""
        exam, pile = self.exam, pile_of(arrived.pages, arrived.layout, self.exam, scheme)
        earlier = (s for s in (self._standing, self._supposed) if s and s.papers)
        known = next((s.papers for s in earlier if _rules(s.scheme) == _rules(scheme)), {})
        marker = next(iter(known.values())).marker if known else Marker(exam, _rules(scheme))
        scans = pile.answers
        gathered = marker.gather(scheme, [*arrived.answers, scans], arrived.attempt)
        places = (row.place for row in scans.submissions)
        scanned_at = dict(zip(places, pile.papers, strict=True))
        papers = {}
        for script in gathered.scripts:
            scanned = next(filter(None, map(scanned_at.get, script.origins)), None)
            handle = digest(exam.seed, script.who)
            paper = MarkedPaper(handle, script, scanned, self._marks(script, scheme), marker)
            papers[handle] = known[handle] if known.get(handle) == paper else paper
        return Standing(arrived, scheme, pile, papers, gathered.set_aside, gathered.notices)

    def _join_again(self, standing: Standing, case: Case) -> None:
        """A scanned paper depends on no classmate's, so the class need not be joined again."""
        paper, scheme = case.paper, self._decisions.read()
        if not (paper.scanned and case.scanned):
            return
        confirmed = scheme.readings.get(paper.scanned.read_as, {}).get(case.id)
        boxes = {**paper.scanned.boxes, case.id: replace(case.scanned, confirmed=confirmed)}
        scanned = replace(paper.scanned, boxes=boxes)
        scan, origins = scanned.submission, set(paper.script.origins)
        others: Sequence[Answers] = standing.arrived.answers
        rows = [*(row for one in others for row in one.submissions if row.place in origins), scan]
        names = {scanned.who, paper.script.who}
        own = replace(scheme, marks={who: scheme.marks[who] for who in names & scheme.marks.keys()})
        scripts = collect_scripts(self.exam, rows, own).scripts
        script = next(script for script in scripts if scan.place in script.origins)
        if not script.set_aside:
            paper = replace(
                paper, script=script, scanned=scanned, marks=self._marks(script, scheme)
            )
            papers = {**standing.papers, paper.handle: paper}
            self._standing = replace(standing, scheme=scheme, papers=papers)

    def _marks(self, script: Script, scheme: Scheme) -> dict[str, tuple[str, HandMark]]:
        """On unnamed papers, a mark may be filed under the paper's code."""
        names = [script.paper.id] if script.paper and not self.exam.roster else []
        return {
            item: (who, replace(mark, points=points))
            for who in (*names, script.who)
            for item, mark in scheme.marks.get(who, {}).items()
            if (points := mark.points_for(script.answers.get(item, ""))) is not None
        }


def _decisions(case: Case, ruling: Ruling) -> Iterator[Decision]:
    paper, scanned, answer = case.paper, case.scanned, case.result.given
    if not (paper.scanned and scanned) or (case.is_read and case.ruling.reading is None):
        # A reading that differs from the typed text would set the student aside.
        if ruling.reading not in (None, answer):
            raise ExgenError(Diagnostic("glance.typed"))
    elif ruling.reading != case.ruling.reading:
        yield paper.scanned.reading(case.id, ruling.reading)
        answer = scanned.read if ruling.reading is None else ruling.reading
    if ruling.points is not None or case.ruling.points is not None:
        yield paper.mark(case.id, ruling.points, answer)


def _rules(scheme: Scheme) -> Scheme:
    """What is left when the decisions about single students, which scripts carry, are taken out."""
    return replace(scheme, marks={}, readings={}, excused=frozenset())


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]
