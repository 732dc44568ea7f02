"""Simulated students who make one error, at any depth, and carry it through their working."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from exgen.core.graph.arithmetic import PLAINLY
from exgen.core.graph.values import Call, Choice, UndefinedError
from exgen.core.graph.walk import Walk
from exgen.core.nodes import Branch, Leaf, Split, arms, one_line
from exgen.core.text.numbers import fixed
from exgen.documents.key_view import answer_text
from exgen.tutor.checking import check
from exgen.tutor.mistake import can_search, find_mistake
from exgen.tutor.steps import BY_HAND, STEP, Steps, in_one_form

TRIES = 12
MOST_TURNS = 80


class Student(Walk):
    """They work everything out from the table, and have `wrong` for one quantity."""

    def __init__(self, steps, at=None, wrong=None):
        super().__init__(steps.quantities.library, steps.quantities.graph, PLAINLY, BY_HAND)
        self.at, self.wrong = at, wrong

    def call(self, name, args):
        is_it = self.at is not None and in_one_form(self, name, args) == self.at
        return self.wrong if is_it else super().call(name, args)

    def writes(self, step):
        quantity = step.quantity
        if quantity == self.at:
            value = self.wrong
        else:
            value = self.value_of(quantity) if isinstance(quantity, Call) else self.value(quantity)
        value = value.winners[0] if isinstance(value, Choice) else value
        if step.box.type == "choice":
            return step.box.options[step.meanings.index(value)]
        return fixed(Fraction(value), step.box.places)


@dataclass(frozen=True)
class Outcome:
    where: str
    depth: int
    is_found: bool
    questions: int
    is_mended: bool


def an_error(steps, step, rng):
    """A count that is one out, another option, or a number that is 5% to 50% out."""
    if step.box.type == "choice":
        right = (step.box.answer, *step.box.tied)
        pairs = zip(step.box.options, step.meanings, strict=True)
        return rng.choice([meaning for option, meaning in pairs if option not in right])
    key = step.box.key
    if step.is_a_count:
        return int(key) + (rng.choice((-1, 1)) if key else 1)
    return key + (abs(key) or 1) * rng.choice((-1, 1)) * Fraction(rng.randint(5, 50), 100)


def a_descent(steps, step, rng):
    """From a step down a random way to the bottom."""
    way = [step]
    while beneath := steps.beneath(way[-1].quantity):
        way.append(steps.step(rng.choice(beneath)))
    return way


def searched(question, answers, box, words, student, steps):
    """They reply from their working until a mistake is named, and rightly from then on."""
    replies, corrected = [], Student(steps)
    while (search := find_mistake(question, answers, box, words, replies)).step:
        replies.append((corrected if search.findings else student).writes(search.step))
        assert len(replies) < MOST_TURNS
    return search


def in_a_box(question, box, words, rng, fills_the_rest):
    """None if no error that was tried makes the box wrong."""
    steps = Steps(question, {}, words)
    top = steps.step(steps.quantity_of[box.id], box)
    for _ in range(TRIES):
        way = a_descent(steps, top, rng)
        depth = rng.randrange(len(way))
        try:
            student = Student(steps, way[depth].quantity, an_error(steps, way[depth], rng))
            answers = {box.id: student.writes(top)}
        except (UndefinedError, IndexError):
            continue
        for other in question.boxes[: question.boxes.index(box)] if fills_the_rest else ():
            if other.quantity and other.type in ("number", "choice"):
                with suppress(UndefinedError):
                    answers[other.id] = student.writes(steps.step(steps.quantity_of[other.id]))
        checks = check(question, answers, words)
        # Where the box follows from an earlier one, the student is sent there.
        wrong = next((c for c in checks.values() if c.verdict.status == "wrong"), None)
        if checks[box.id].verdict.status == "correct" or not (
            wrong and can_search(question, wrong, words)
        ):
            continue
        search = searched(question, answers, wrong.box, words, student, steps)
        (finding, *others), where = search.findings, f"{question.use} {box.id} {way[depth].name}"
        mended = check(question, answers | search.mended, words)
        return Outcome(
            where,
            depth,
            is_the_step(steps, finding.quantity, student.at) and not others,
            finding.after,
            mended[wrong.box.id].verdict.status == "correct",
        )
    return None


def is_the_step(steps, found, planted):
    """A box may hold the planted quantity under another name."""
    if found == planted:
        return True
    return steps.beneath(found) == steps.beneath(planted) and steps.value(found) == steps.value(
        planted
    )


def places(node, path=()):
    yield path, node
    for caption, below in arms(node):
        yield from places(below, (*path, (node.attribute, caption)))


def with_node(node, path, new):
    if not path:
        return new
    branches = (
        replace(branch, node=with_node(below, path[1:], new)) if caption == path[0][1] else branch
        for branch, (caption, below) in zip(node.branches, arms(node), strict=True)
    )
    return replace(node, branches=tuple(branches))


def another_node(table, node, rng):
    """Another label, a leaf for a split, or a split on another attribute."""
    if table.is_regression:
        return Leaf(round(rng.uniform(100, 200), 1))
    nominal = [a for a in table.attributes if a not in table.numeric]
    if isinstance(node, Leaf) or not nominal or rng.random() < 0.25:
        return Leaf(rng.choice(table.classes))
    attribute = rng.choice(nominal)
    branches = (Branch((v,), Leaf(rng.choice(table.classes))) for v in table.values(attribute))
    return Split(attribute, tuple(branches))


def in_a_tree(question, box, words, rng):
    """One node is wrong: by itself, or through an error under a step that decides it."""
    steps = Steps(question, {}, words)
    for _ in range(TRIES):
        path, node = rng.choice(list(places(box.answer)))
        if box.by_prediction and not isinstance(node, Leaf):
            continue
        tree = with_node(box.answer, path, another_node(box.table, node, rng))
        answers = {box.id: one_line(tree)}
        checked = check(question, answers, words)[box.id]
        faults = [fault.path for fault in checked.verdict.faults]
        if not can_search(question, checked, words) or not (box.by_prediction or path in faults):
            continue
        asked, replies = [], []
        while (search := find_mistake(question, answers, box, words, replies)).step:
            asked.append(search.step)
            replies.append(answer_text(search.step.box, words))
        student, depth = Student(steps), 0
        way = [None, *(a_descent(steps, rng.choice(asked), rng) if asked else ())]
        if depth := rng.randrange(len(way)):
            try:
                student = Student(steps, way[depth].quantity, an_error(steps, way[depth], rng))
                written = {STEP: student.writes(way[1])}
            except (UndefinedError, IndexError):
                continue
            alone = replace(question, boxes=(way[1].box,))
            if check(alone, written, words)[STEP].verdict.status == "correct":
                continue
        search = searched(question, answers, box, words, student, steps)
        finding, *others = search.findings
        starts_there = steps.names.node(path) in str(search.lines[0])
        is_it = finding.quantity == student.at
        where = f"{question.use} {box.id} {path} {depth and way[depth].name}"
        return Outcome(where, depth, starts_there and is_it and not others, finding.after, True)
    return None


def outcomes(question, words, seed, each=1):
    """For one box of each sort, `each` students. Half of them have filled in the earlier boxes."""
    rng = random.Random(f"{seed} {question.use}")
    boxes = [box for box in question.boxes if box.quantity]
    rng.shuffle(boxes)
    for box in {box.asks: box for box in boxes}.values():
        for _ in range(each):
            if box.type == "tree":
                outcome = in_a_tree(question, box, words, rng)
            elif box.type in ("number", "choice"):
                outcome = in_a_box(question, box, words, rng, rng.random() < 0.5)
            else:
                outcome = None
            if outcome:
                yield outcome


def summary(found):
    counts = sorted(outcome.questions for outcome in found)
    return {
        "students": len(found),
        "found": sum(outcome.is_found for outcome in found),
        "mended": sum(outcome.is_mended for outcome in found),
        "mean": round(sum(counts) / len(counts), 1),
        "median": counts[len(counts) // 2],
        "95%": counts[len(counts) * 95 // 100],
        "most": counts[-1],
        "by depth": sorted(Counter(outcome.depth for outcome in found).items()),
    }
