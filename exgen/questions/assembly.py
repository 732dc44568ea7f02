"""From an exam file to papers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from exgen.errors import ExgenError, warn
from exgen.generate.levels import Overrides
from exgen.generate.rng import Rng
from exgen.model.exam import Question
from exgen.questions.concepts.picking import Picker, Slot
from exgen.questions.entries import FIGURES
from exgen.questions.exam_file import ExamFile
from exgen.questions.items import Item, Named, Picked
from exgen.questions.kinds import KINDS
from exgen.questions.request import Recipe, Request
from exgen.text.catalogue import Catalogue

_ATTEMPTS = 300
# Nothing that is misread in handwriting, and no pattern that a spreadsheet takes for a number.
_LETTERS = "ACDEFGHJKLMNPQRTUVWXY"
_DIGITS = "23456789"


@dataclass(frozen=True)
class Assembler:
    recipes: tuple[tuple[str, Recipe | Slot], ...]
    """Each with its place in the exam file."""

    def draft(self, paper: int) -> tuple[Question, ...]:
        """A paper's questions, made without regard to any other paper."""
        questions: list[Question] = []
        for number in range(len(self.recipes)):
            questions.append(self._make(number, paper, 0, {earlier.use for earlier in questions}))
        return tuple(questions)

    def without_repeats(
        self, drafts: Iterable[Sequence[Question]]
    ) -> Iterator[tuple[Question, ...]]:
        """The drafts in order, with each drawn table that came before drawn again."""
        issued = set()
        for paper, draft in enumerate(drafts):
            questions = list(draft)
            for number, question in enumerate(draft):
                attempt = 0
                while question.difficulty and question.table:
                    fingerprint = question.table.fingerprint
                    if fingerprint not in issued:
                        issued.add(fingerprint)
                        break
                    attempt += 1
                    question = questions[number] = self._make(number, paper, attempt)
            yield tuple(questions)

    def _make(self, number: int, paper: int, attempt: int, taken: Collection[str] = ()) -> Question:
        place, recipe = self.recipes[number]
        if attempt > _ATTEMPTS:
            raise ExgenError(
                f"{place}: ran out of different tables after {paper} papers; raise rows or "
                "attributes, or build fewer papers with --variants"
            )
        try:
            return (
                recipe.make(paper, taken)
                if isinstance(recipe, Slot)
                else recipe.make(paper, attempt)
            )
        except ExgenError as error:
            raise ExgenError(*(f"{place}: {problem}" for problem in error.problems)) from None


def assembler(file: ExamFile, seed: str) -> Assembler:
    """Prepare every question, or report all that cannot be made."""
    # A scenario goes to the back once used, so a question depends only on those before it.
    scenarios = Rng(seed, "scenarios").shuffled(file.bank.unasked_scenarios)
    named = [item.concept.id for item in file.items if isinstance(item, Named)]
    picker = Picker(seed, Catalogue(file.front.language), named)
    recipes: list[tuple[str, Recipe | Slot]] = []
    problems, number = [], 1
    for index, item in enumerate(file.items):
        try:
            made: Sequence[Recipe | Slot]
            if isinstance(item, Picked):
                made = _picked(picker, item, number, file.items[:index], file.items[index:])
            elif isinstance(item, Named):
                made = [picker.use(item.concept, number, item.points)]
            else:
                made = [_prepared(file, item, seed, number, scenarios)]
            recipes += ((item.place, recipe) for recipe in made)
        except ExgenError as error:
            problems += [f"{item.place}: {problem}" for problem in error.problems]
        number += item.count if isinstance(item, Picked) else 1
    if problems:
        raise ExgenError(*problems)
    return Assembler(tuple(recipes))


def _picked(
    picker: Picker, item: Picked, number: int, before: Sequence[object], after: Sequence[object]
) -> list[Slot]:
    """A later kind counts only if the entry names it, so that adding one changes no pick."""
    earlier, later = (
        [i.entry.use for i in part if isinstance(i, Item)] for part in (before, after)
    )
    known = {*earlier, *item.not_with}
    slots = picker.pick(item.matching, item.count, number, item.points, known)
    dealt = (c for slot in slots for c in slot.pool if known.isdisjoint(c.rivals))
    rivals = {rival for concept in dealt for rival in concept.rivals}
    if telling := [kind for kind in dict.fromkeys(later) if kind in rivals]:
        warn(
            f"{item.place}: a later question can give away one that is picked here; to prevent "
            f'that, give this entry "not_with: [{", ".join((*item.not_with, *telling))}]"'
        )
    return slots


def _prepared(file: ExamFile, item: Item, seed: str, number: int, scenarios: list[str]) -> Recipe:
    request = _request(file, item, seed, number, scenarios)
    recipe = KINDS[file.bank.presets[item.entry.use].kind].prepare(request)
    recipe.make(0, 0)
    if recipe.scenario:
        scenarios.sort(key=recipe.scenario.__eq__)
    for remark in recipe.remarks:
        warn(f"{item.place}: {remark}")
    return recipe


def paper_codes(seed: str, count: int) -> list[str]:
    """Codes such as K7Q2M, from which the seed cannot be read."""
    rng = Rng(seed, "codes")
    codes: dict[str, None] = {}
    while len(codes) < count:
        codes["".join(rng.choice(_DIGITS if i % 2 else _LETTERS) for i in range(5))] = None
    return list(codes)


def _request(file: ExamFile, item: Item, seed: str, number: int, scenarios: list[str]) -> Request:
    entry = item.entry
    assert entry.points, "every preset has points"
    wanted = [entry.scenario] if entry.scenario else scenarios
    # The entry's own class is made at run time, so it cannot be sent to a worker process.
    schema = KINDS[file.bank.presets[entry.use].kind].options
    own = {key: getattr(entry, key) for key in schema.model_fields}
    return Request(
        seed=seed,
        number=number,
        use=entry.use,
        words=Catalogue(file.front.language),
        points=entry.points,
        difficulty=entry.difficulty,
        overrides=Overrides(**{figure: getattr(entry, figure) for figure in FIGURES}),
        steps=entry.steps,
        tolerance=entry.tolerance,
        book=file.book,
        options=schema.model_construct(entry.model_fields_set & own.keys(), **own),
        folder=file.folder,
        scenarios=tuple(file.bank.scenarios[name] for name in wanted),
        table=item.table,
    )
