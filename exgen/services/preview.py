"""An exam file's paper as it will print, drawn again quickly while the file is being changed."""

import hashlib
import io
import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from exgen.core.boxes import letters
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError, heard_warnings, warn
from exgen.core.exam import Exam, Front, Paper, Question
from exgen.core.files.staging import stamp_of
from exgen.core.text.catalogue import Catalogue
from exgen.documents.fitting import text_width
from exgen.documents.printer import Printer, Side, Style
from exgen.questions.exams.assembly import assembler
from exgen.questions.exams.exam_file import ExamFile
from exgen.questions.request import Recipe, Request
from exgen.services.seeds import hard_to_guess

_ANY_SEED = "preview"
_CODE = "XXXXX"
_RECIPES_KEPT = 200
_BRIEF_WIDTH = 120
# Neither a recipe nor the typesetter is safe in two threads.
_ONE_AT_A_TIME = threading.RLock()


@dataclass(frozen=True)
class Sample:
    paper: Paper
    remarks: tuple[Diagnostic, ...]
    """What a build would warn of."""


def sample(file: ExamFile, variant: int = 0, issued: Exam | None = None) -> Sample:
    """It is drawn from the seed of the `issued` papers, or else from the file's.

    Only the questions that have changed since an earlier call are drawn.
    """
    seed = hard_to_guess(file.seed) if file.seed else _ANY_SEED
    if issued and issued.terms and file.seed in (None, issued.seed, issued.terms.given_seed):
        seed = issued.seed + issued.terms.salt
    with _ONE_AT_A_TIME, heard_warnings() as remarks:
        questions = assembler(file, seed, prepare=_recall).draft(variant)
    is_lettered = file.front.layout == "formal"
    code = letters(ord(file.front.version) - ord("A")) if is_lettered else _CODE
    return Sample(Paper(id=code, questions=questions), tuple(dict.fromkeys(remarks)))


def pages(file: ExamFile, paper: Paper, side: Side) -> list[bytes]:
    """Each as SVG."""
    folders = file.templates, file.fonts
    found = (path for folder in filter(None, folders) for path in sorted(folder.rglob("*")))
    with _ONE_AT_A_TIME:
        printer = _printer(file.front.words, *folders, tuple(map(stamp_of, found)))
        return printer.proof(side, paper, file.front)


def picture(question: Question, words: Catalogue) -> bytes:
    """The question alone, as SVG."""
    width = _BRIEF_WIDTH if question.brief else text_width(_front(words), sealed=False)
    with _ONE_AT_A_TIME:
        return _printer(words, None, None, ()).question_alone(question, width)


@lru_cache(maxsize=4)
def _printer(
    words: Catalogue, templates: Path | None, fonts: Path | None, _stamps: Hashable
) -> Printer:
    return Printer(Style("pdf", _front(words), templates, fonts))


def _front(words: Catalogue) -> Front:
    return Front(title="", language=words.language, book=words.book)


class _Kept:
    """A recipe that makes each paper's question once."""

    def __init__(self, recipe: Recipe) -> None:
        self.scenario, self.remarks = recipe.scenario, recipe.remarks
        self.make = lru_cache(maxsize=16)(recipe.make)


_recipes: OrderedDict[Hashable, Callable[[], Any]] = OrderedDict()


def _recall(prepare: Callable[[Any], Any], asked: Any) -> Any:
    """`asked` is a request, or a list of kinds that share a table, each with its request."""
    requests = [asked] if isinstance(asked, Request) else [request for _, request in asked]
    named = [r.folder / name for r in requests if (name := getattr(r.options, "validation", None))]
    key = _digest((prepare, asked)), *map(stamp_of, named)
    once = _recipes.pop(key, None) or cache(partial(_outcome, prepare, asked))
    _recipes[key] = once
    if len(_recipes) > _RECIPES_KEPT:
        _recipes.popitem(last=False)
    recipe, faults, remarks = once()
    if faults:
        raise ExgenError(*faults)
    for remark in remarks:
        warn(remark)
    return recipe


def _outcome(
    prepare: Callable[[Any], Any], asked: Any
) -> tuple[object, tuple[Diagnostic, ...], tuple[Diagnostic, ...]]:
    """A request that cannot be met takes the longest of all, so that is kept too."""
    try:
        with heard_warnings() as remarks:
            made = prepare(asked)
        if isinstance(made, list):
            return list(map(_Kept, made)), (), tuple(remarks)
        (kept := _Kept(made)).make(0, 0)
        return kept, (), tuple(remarks)
    except ExgenError as error:
        return None, error.diagnostics, ()


class _Fingerprinter(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Without what a dataclass has cached since it was last seen."""
        if isinstance(value, type) or not is_dataclass(value):
            return NotImplemented
        return tuple, ([type(value), *(getattr(value, field.name) for field in fields(value))],)


def _digest(value: object) -> bytes:
    pickler = _Fingerprinter(written := io.BytesIO())
    # Otherwise equal values would differ by which of their parts are one object.
    pickler.fast = True
    pickler.dump(value)
    return hashlib.sha256(written.getvalue()).digest()
