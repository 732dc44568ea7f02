"""An exam as any LMS sees it. Exports are written from this, and responses are read against it.

    pools(exam)                 for each question number, its distinct `Variant`s over all papers
    Variant.code                such as EX-7KQ2-3-M4XA9D: the exam, the question, the variant
    Variant.parts               `Number`, `Choice`, `Words` and `Essay` (parts.py), numbered from 1
    find_code(text)             the code in a question's text, as an LMS reports it
    Variant.answers(responses)  the boxes' answers, as the marker takes them
    Variant.tree_verdicts(...)  the verdicts on tree boxes, which the grader cannot read as text
    Variant.mark(...)           both together: the question marked, with follow-through and slips

`responses` maps a part's number to its text in the LMS's report. A box is one part, except that a
tree is several (tree_choices.py). In Moodle a variant is one cloze whose gap N is part N, or an
essay question if its one part is an `Essay`. In Canvas and 学习通 it is split into items that
stand alone (items.py), whose codes end in -P and the number of their first part.

An attempt draws each question on its own, so its variants come from different papers: `question`
is the one to mark against. Codes and parts depend on exam.json alone, and stay the same when papers
are added. A code is a digest of what students are shown, so it tells them nothing.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from exgen.core.blocks import Block
from exgen.core.boxes import Box, NumberBox, TreeBox
from exgen.core.exam import Exam, Outline, Paper, Question
from exgen.core.graph.arithmetic import Arithmetic
from exgen.core.graph.formulas import compiled
from exgen.core.graph.values import UndefinedError, Value
from exgen.core.graph.walk import NO_GRAPH, Library, Walk
from exgen.core.once import once
from exgen.core.record import adapter
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Text
from exgen.documents.sheet_view import lettered_options
from exgen.exchange.lms.parts import Part, answer_for, part_for
from exgen.exchange.lms.tree_choices import TreeChoices
from exgen.marking.questions import mark_adjusted
from exgen.marking.verdict import Attempt, Policy, Verdict
from exgen.trees.measures import Parts, call_on
from exgen.trees.quantities import library_with, textbook

Responses = Mapping[int, str]

_ALPHABET = "23456789ACDEFGHJKLMNPQRTUVWXY"
_CODE = re.compile(r"(EX-([0-9A-Z]{4})-(\d+)-[0-9A-Z]{6})(?:-P(\d+))?")


@dataclass(frozen=True)
class Code:
    variant: str
    exam: str
    """To compare with `exam_tag`."""
    question: int
    part: int | None
    """In an item that stands alone, its first part."""


@dataclass(frozen=True)
class Variant:
    code: str
    number: int
    """The question's place in the exam, from 1."""
    papers: tuple[str, ...]
    """Those that have this very question."""
    words: Catalogue
    outline: Outline
    first_paper: Paper = field(compare=False, repr=False)
    adjusted: Callable[[Box], Box] = field(compare=False, repr=False)

    @staticmethod
    def on(
        papers: Sequence[Paper],
        number: int,
        code: str,
        words: Catalogue,
        adjusted: Callable[[Box], Box],
    ) -> "Variant":
        first, codes = papers[0], tuple(paper.id for paper in papers)
        return Variant(code, number, codes, words, first.outline[number - 1], first, adjusted)

    def afresh(self) -> "Variant":
        """A copy, with which all that it reads and works out is let go."""
        return replace(self)

    @once
    def question(self) -> Question:
        return self.first_paper.questions[self.number - 1]

    @once
    def boxes(self) -> tuple[Box, ...]:
        """The question's, with any tolerances that the teacher has set since."""
        return tuple(map(self.adjusted, self.question.boxes))

    @property
    def parts(self) -> tuple[Part, ...]:
        return self._layout[0]

    @property
    def trees(self) -> Mapping[str, TreeChoices]:
        """By box id."""
        return self._layout[1]

    def answers(self, responses: Responses) -> dict[str, str]:
        """By box id, without the blank ones. A tree's is only for showing."""
        answers = {box_id: tree.summary(responses) for box_id, tree in self.trees.items()}
        boxes = {box.id: box for box in self.boxes}
        for part in self.parts:
            if not isinstance(box := boxes[part.box], TreeBox):
                answers[box.id] = answer_for(box, part, responses.get(part.number, "").strip())
        return {box_id: answers[box_id] for box_id in boxes if answers[box_id]}

    def tree_verdicts(self, responses: Responses, attempt: Attempt) -> dict[str, Verdict]:
        """`attempt` holds the other boxes, from which a wrong root may be carried."""
        return {box_id: tree.verdict(responses, attempt) for box_id, tree in self.trees.items()}

    def mark(self, responses: Responses, policy: Policy) -> Attempt:
        answers = {k: text for k, text in self.answers(responses).items() if k not in self.trees}
        attempt = mark_adjusted(self.question, self.boxes, answers, policy)
        attempt.verdicts |= self.tree_verdicts(responses, attempt)
        return attempt

    @once
    def takes_logarithms(self) -> bool:
        """Whether working out its numbers does. One without a formula, as in a concept, may."""
        counted = (box for box in self.boxes if isinstance(box, NumberBox) and box.counts)
        if any(_takes_logarithms(box.measure, box.counts) for box in counted):
            return True
        graph, noting = self.question.graph or NO_GRAPH, _NotingLogarithms()
        walk = Walk(library_with(graph.functions), graph, noting)
        for box in (box for box in self.boxes if isinstance(box, NumberBox)):
            if box.quantity and _may_reach_log2(walk.library, box.quantity, *graph.let.values()):
                with suppress(UndefinedError):
                    walk.value(box.quantity)
            if noting.has_met_one or not box.quantity:
                return True
        return False

    @once
    def _layout(self) -> tuple[tuple[Part, ...], dict[str, TreeChoices]]:
        boxes = {box.id: box for box in self.boxes}
        parts: list[Part] = []
        trees = {}
        for box in (boxes[box_id] for step in self.question.parts for box_id in step.boxes):
            if isinstance(box, TreeBox):
                trees[box.id] = TreeChoices(box, len(parts) + 1, self.words)
                parts += trees[box.id].parts
            else:
                parts.append(part_for(box, len(parts) + 1, self.words))
        return tuple(parts), trees


class _NotingLogarithms(Arithmetic):
    has_met_one = False

    def log(self, x: Value, base: float) -> Value:
        self.has_met_one |= base == 2
        return super().log(x, base)


def _may_reach_log2(library: Library, *formulas: str) -> bool:
    """If not, nothing need be worked out."""
    names = {name for formula in formulas for name in compiled(formula).names}
    return "log2" in names or any("log2" in library.names_within(name) for name in names)


@lru_cache(maxsize=1 << 12)
def _takes_logarithms(measure: str, counts: Parts) -> bool:
    """On bare counts, which spares reading the question's graph."""
    noting = _NotingLogarithms()
    if measure in textbook().of_counts and _may_reach_log2(textbook(), measure):
        with suppress(UndefinedError):
            Walk(textbook(), numbers=noting).value_of(call_on(measure, counts))
    return noting.has_met_one


Pool = tuple[Variant, ...]


def pools(exam: Exam, adjusted: Callable[[Box], Box] = lambda box: box) -> tuple[Pool, ...]:
    """`adjusted` is `Scheme.adjusted`. Concept questions are pooled by their place, like others."""
    tag = exam_tag(exam)
    return pooled(exam, (codes_on(paper, tag) for paper in exam.papers), adjusted)


def codes_on(paper: Paper, tag: str) -> list[str]:
    asked = enumerate(paper.questions, 1)
    return [f"EX-{tag}-{number}-{_digest(_shown(question), 6)}" for number, question in asked]


def pooled(
    exam: Exam, codes: Iterable[Sequence[str]], adjusted: Callable[[Box], Box]
) -> tuple[Pool, ...]:
    """From the codes on each paper, without reading any."""
    found: list[dict[str, list[Paper]]] = [defaultdict(list) for _ in exam.papers[0].questions]
    for paper, own in zip(exam.papers, codes, strict=True):
        for alike, code in zip(found, own, strict=True):
            alike[code].append(paper)
    words = exam.front.words
    return tuple(
        tuple(Variant.on(papers, number, code, words, adjusted) for code, papers in alike.items())
        for number, alike in enumerate(found, 1)
    )


def of_each_sort(pool: Pool) -> Pool:
    """One variant of each entry of the bank. Its others take the same sorts of answer."""
    return tuple({variant.outline: variant for variant in pool}.values())


def exam_tag(exam: Exam) -> str:
    first = exam.papers[0]
    return _digest([exam.front.title, *map(_shown, first.questions)], 4)


def find_code(text: str) -> Code | None:
    found = _CODE.search(text)
    if not found:
        return None
    return Code(found[1], found[2], int(found[3]), int(found[4]) if found[4] else None)


def _shown(question: Question) -> object:
    """All that a student sees. Defaults are left out, so that a new field changes no code."""
    texts = [step.text for step in question.parts]
    for box in question.boxes:
        texts += [(box.id, *box.label), *(text for _, text in lettered_options(box))]
    return [
        adapter(tuple[Block, ...]).dump_python(question.prompt, mode="json", exclude_defaults=True),
        adapter(list[Text]).dump_python(texts, mode="json"),
    ]


def _digest(data: object, length: int) -> str:
    number = int.from_bytes(hashlib.sha256(json.dumps(data, sort_keys=True).encode()).digest())
    return "".join(_ALPHABET[number // len(_ALPHABET) ** n % len(_ALPHABET)] for n in range(length))


# Pools that an LMS may draw from independently.
#
# A paper never has a concept question twice, or two of which one gives the other away. Pools made
# of all the papers would.


def kept_apart(
    pools: Sequence[Pool], papers: Sequence[str], rivals: Mapping[str, Collection[str]]
) -> list[Pool]:
    """A concept stays in the pool that has it first, unless a rival is already in another.

    The first paper is kept whole, so no pool is left empty.
    """
    place = {paper: index for index, paper in enumerate(papers)}
    homes: dict[str, set[int]] = defaultdict(set)
    dropped = set()

    def first_paper(variant: Variant) -> int:
        return place[variant.papers[0]]

    for variant in sorted((v for pool in pools for v in pool if v.outline.brief), key=first_paper):
        use, here = variant.outline.use, {variant.number}
        clashes = any(homes[other] - here for other in (use, *rivals.get(use, ())))
        if clashes and first_paper(variant) and variant.number not in homes[use]:
            dropped.add(variant.code)
        else:
            homes[use] |= here
    return [tuple(v for v in pool if v.code not in dropped) for pool in pools]
