"""From the attempts in an LMS's downloads to a script for each student, on the paper they drew."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

from exgen.core import exam as printed
from exgen.core.blocks import Block, Heading, Paragraph
from exgen.core.boxes import Box
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, placed_at
from exgen.core.exam import Exam, Paper, Question, Student
from exgen.core.results import Which
from exgen.core.text.catalogue import Catalogue
from exgen.exchange.lms.items import Item, groups, items
from exgen.exchange.lms.matching import Directory, described
from exgen.exchange.lms.parts import Choice, Essay, Number, Part
from exgen.exchange.lms.responses.moodle import split_parts
from exgen.exchange.lms.responses.tries import Reply, Try
from exgen.exchange.lms.variants import Pool, Variant, pools
from exgen.marking.papers import mark_script
from exgen.marking.reading.numbers import ReadNumber, read_number
from exgen.marking.scheme import Scheme
from exgen.marking.scripts import Script, Scripts
from exgen.marking.submissions import BLANK, together, told_of
from exgen.marking.verdict import CORRECT, Attempt, Policy, Verdict


def lms_scripts(tries: Sequence[Try], exam: Exam, scheme: Scheme, which: Which | None) -> Scripts:
    """A script for each student who made an attempt."""
    if not tries:
        return Scripts()
    quiz = Quiz(pools(exam, scheme.adjusted), [reply for one in tries for reply in one.replies])
    by_student, faults = _by_student(tries, exam)
    notices = list(_notices(by_student, quiz, exam, scheme, which))

    def points(script: Script) -> float:
        return sum(question.score or 0 for question in mark_script(script, exam, scheme).questions)

    scripts = []
    for student, own in by_student.items():
        try:
            candidates = [
                _script(one, student, quiz, exam, scheme.policy)
                for one in _candidates(own, which or "best")
            ]
        except ExgenError as error:
            faults += error.diagnostics
            candidates = [Script(student, None, set_aside=True)]
        # Of equals, the latest.
        scripts.append(max(reversed(candidates), key=points) if candidates[1:] else candidates[0])
    return Scripts(scripts, faults, notices)


def _notices(
    by_student: Mapping[Student, Sequence[Try]],
    quiz: "Quiz",
    exam: Exam,
    scheme: Scheme,
    which: Which | None,
) -> Iterator[Diagnostic]:
    numbers = (n for n in range(1, len(exam.papers[0].questions) + 1) if n not in quiz.numbers)
    if left_out := tuple(n for n in numbers if str(n) not in scheme.voided):
        void = f"void: [{', '.join(map(str, left_out))}]"
        yield Diagnostic("responses.not_in_quiz", numbers=left_out, void=void)
    if which is None and any(sum(t.finished for t in own) > 1 for own in by_student.values()):
        yield Diagnostic("responses.best_counts")
    for own in by_student.values():
        for one in own if any(t.finished for t in own) else ():
            if not one.finished:
                yield Diagnostic("responses.never_submitted", one.place, who=described(one.person))


def _by_student(
    tries: Sequence[Try], exam: Exam
) -> tuple[dict[Student, list[Try]], list[Diagnostic]]:
    directory = Directory(exam.roster)
    found: dict[Student, list[Try]] = defaultdict(list)
    met: dict[str, Student] = {}
    faults = []
    # A later download holds the earlier attempts again.
    for one in dict.fromkeys(tries):
        who = one.person
        try:
            student = directory.find(who)
        except ExgenError:
            faults.append(Diagnostic("responses.two_students", one.place, who=described(who)))
            continue
        if not exam.roster and (key := who.id or who.email or who.login or who.name):
            new = Student(key, who.name, who.email or None, who.group or None, who.login or None)
            student = met.setdefault(key, new)
        if student:
            found[student].append(one)
        else:
            faults.append(Diagnostic("responses.stranger", one.place, who=described(who)))
    return found, faults


def _candidates(own: Sequence[Try], which: Which) -> list[Try]:
    """The attempts of one student that may count, the earliest first."""

    def fault(key: str) -> ExgenError:
        why = Diagnostic(f"responses.{key}", who=described(own[0].person))
        return ExgenError(told_of(together([one.place for one in own]), why))

    names, accounts = {t.person.name for t in own}, {t.account for t in own if t.account}
    if len(accounts) > 1 or (len(names) > 1 and not accounts):
        raise fault("two_people")
    if not (finished := [one for one in own if one.finished]):
        raise fault("unfinished")
    if all(one.order for one in finished):
        # Moodle gives no seconds. Attempts of one minute stay in the order of the file.
        finished.sort(key=lambda one: one.order or ())
    elif len(finished) > 1 and which != "best":
        raise fault("no_order")
    return {"first": finished[:1], "last": finished[-1:], "best": finished}[which]


# What an attempt drew


@dataclass
class Draw:
    """One variant, whole or in part."""

    variant: Variant
    responses: dict[int, str] = field(default_factory=dict)
    asked: list[tuple[Item, Fraction]] | None = None
    """The items that were drawn, each with its points. None for the whole question."""


class Quiz:
    """The exam as it was set up in an LMS, as far as all the replies show."""

    def __init__(self, pools: Sequence[Pool], replies: Sequence[Reply]) -> None:
        self._pools = pools
        self._variants = {variant.code: variant for pool in pools for variant in pool}
        known = [reply.code for reply in replies if reply.code.variant in self._variants]
        self.numbers = sorted({code.question for code in known})
        self._items = cache(
            lambda code: {i.parts[0].number: i for i in items(self._variants[code])}
        )
        # A quiz of groups asks only a few things of each table. Any other item means whole papers.
        self._groups = {}
        for number in {code.question for code in known if code.part}:
            seen = {f"{c.variant}-P{c.part}" for c in known if c.question == number and c.part}
            pooled = groups(pools[number - 1])
            if seen <= {item.code for group in pooled for item in group.items}:
                self._groups[number] = pooled

    def draws(self, replies: Sequence[Reply]) -> dict[int, list[Draw]]:
        """By question. Raises the reason why an attempt cannot be marked."""
        by_question = defaultdict(list)
        for reply in replies:
            if reply.code.variant not in self._variants:
                raise self._fault("unknown", code=reply.code.variant)
            by_question[reply.code.question].append(reply)
        return {number: self._draws(number, by_question[number]) for number in self.numbers}

    def _draws(self, number: int, replies: list[Reply]) -> list[Draw]:
        if not replies:
            raise self._fault("not_drawn", number=number)
        if replies[0].code.part and number in self._groups:
            return self._from_groups(number, replies)
        codes = {reply.code for reply in replies}
        if len(codes) < len(replies) or len({code.variant for code in codes}) > 1:
            raise self._fault("drawn_twice", number=number)
        draw = Draw(self._variants[replies[0].code.variant])
        for reply in replies:
            draw.responses |= self._responses(reply)
        return [draw]

    def _from_groups(self, number: int, replies: list[Reply]) -> list[Draw]:
        draws: dict[str, Draw] = {}
        for group in self._groups[number]:
            codes = {item.code for item in group.items}
            drawn = [reply for reply in replies if self._item(reply).code in codes]
            if len(drawn) != 1:
                raise self._fault("drawn_twice" if drawn else "not_drawn", number=number)
            item = self._item(drawn[0])
            draw = draws.setdefault(item.variant.code, Draw(item.variant))
            draw.responses |= self._responses(drawn[0])
            draw.asked = [*(draw.asked or ()), (item, group.points)]
        return list(draws.values())

    def _item(self, reply: Reply) -> Item:
        item: Item | None = self._items(reply.code.variant).get(reply.code.part or 0)
        if item is None:
            raise self._fault("edited", number=reply.code.question)
        return item

    def _responses(self, reply: Reply) -> dict[int, str]:
        if reply.is_date:
            raise self._fault("date", number=reply.code.question)
        if reply.code.part:
            return self._item(reply).responses(reply.text)
        parts = self._variants[reply.code.variant].parts
        if len(parts) == 1 and isinstance(parts[0], Essay):
            return {1: reply.text}
        responses = split_parts(reply.text, len(parts))
        if responses is None:
            raise self._fault("cut_short", number=reply.code.question)
        return responses

    def _fault(self, key: str, **fields: str | int) -> ExgenError:
        return ExgenError(Diagnostic(f"responses.{key}", None, None, **fields))


# The paper that was drawn


def _script(one: Try, student: Student, quiz: Quiz, exam: Exam, policy: Policy) -> Script:
    if one.fault:
        raise ExgenError(one.fault)
    with placed_at(one.place):
        drawn = quiz.draws(one.replies)
    script = Script(student, None, origins=(one.place,))
    own = exam.paper_of(student.id) or exam.papers[0]
    questions = []
    for number, standard in enumerate(own.questions, 1):
        if number not in drawn:
            # It was not in the quiz, so only the teacher can give it a mark.
            script.unentered |= {box.id for box in standard.boxes}
            questions.append(standard)
            continue
        attempt = script.attempts[number] = Attempt({}, {}, policy.words, policy.follow_through)
        pieces = [_add(draw, attempt, script, policy) for draw in drawn[number]]
        questions.append(_joined(standard, pieces, policy.words))
    papers = [draw.variant.papers for draws in drawn.values() for draw in draws]
    shared = [paper for paper in papers[0] if all(paper in others for others in papers)]
    code = shared[0] if len(shared) == 1 else ""
    script.paper = Paper(id=code, student=student, questions=tuple(questions))
    return script


def _add(draw: Draw, attempt: Attempt, script: Script, policy: Policy) -> Question:
    """Mark a draw into the attempt at its question. Nothing is carried from another table."""
    variant = draw.variant
    marked, answers = variant.mark(draw.responses, policy), variant.answers(draw.responses)
    points = {box.id: box.points for box in variant.boxes}
    if draw.asked is not None:
        points = {item.box: float(worth) for item, worth in draw.asked}
    for item, _ in draw.asked or ():
        if item.box in variant.trees and item.parts != variant.trees[item.box].parts:
            marked.verdicts[item.box] = _by_parts(item.parts, draw.responses)
    boxes: dict[str, Box] = {}
    for box in (box for box in variant.question.boxes if box.id in points):
        own = box.id
        while own in attempt.verdicts:
            # Two tables may use one id for different things.
            own += "z"
        boxes[box.id] = replace(box, id=own, points=points[box.id])
        attempt.verdicts[own] = marked.verdicts[box.id]
        script.answers[own] = answers.get(box.id, BLANK)
        if box.id in marked.values:
            attempt.values = {**attempt.values, own: marked.values[box.id]}
    prompt = list(variant.question.prompt)
    for tree in (tree for box_id, tree in variant.trees.items() if box_id in boxes):
        prompt += [Paragraph(policy.words.text("responses.examples")), tree.grid]
    steps = (
        replace(step, boxes=tuple(boxes[box].id for box in step.boxes if box in boxes))
        for step in variant.question.parts
    )
    return replace(
        variant.question,
        prompt=tuple(prompt),
        parts=tuple(step for step in steps if step.boxes),
        boxes=tuple(boxes.values()),
    )


def _by_parts(parts: Sequence[Part], responses: Mapping[int, str]) -> Verdict:
    """For some of a tree's parts, asked without the others."""
    given = [responses.get(part.number, "").strip() for part in parts]
    if not any(given):
        return Verdict("blank")
    credit = Fraction(sum(map(_is_right, parts, given)), len(parts))
    return CORRECT if credit == 1 else Verdict("partial" if credit else "wrong", credit)


def _is_right(part: Part, response: str) -> bool:
    if isinstance(part, Choice):
        return any(part.options[place].right for place in part.chosen(response))
    assert isinstance(part, Number)
    read = read_number(response) if response else None
    return isinstance(read, ReadNumber) and any(
        abs(read.value - band.centre) <= band.margin for band in part.right
    )


def _joined(standard: Question, pieces: Sequence[Question], words: Catalogue) -> Question:
    if len(pieces) == 1:
        return pieces[0]
    prompt: list[Block] = []
    solution: list[Block] = []
    parts: list[printed.Part] = []
    for place, piece in enumerate(pieces, 1):
        heading = Heading(words.text("responses.table", number=place))
        prompt += [heading, *piece.prompt]
        solution += [heading, *piece.solution]
        about = words.text("responses.about_table", number=place)
        parts += [replace(step, text=(*about, *step.text)) for step in piece.parts]
    return replace(
        standard,
        table=None,
        prompt=tuple(prompt),
        parts=tuple(parts),
        boxes=tuple(box for piece in pieces for box in piece.boxes),
        solution=tuple(solution),
    )
