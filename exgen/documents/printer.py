"""Sheets, keys and other documents, in the format asked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from exgen.core.blocks import Block
from exgen.core.bundled import bundled
from exgen.core.diagnostics import Diagnostic
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam, Front, Paper, Question
from exgen.documents.fitting import text_width
from exgen.documents.fixed_boxes import with_fixed_boxes
from exgen.documents.formal_view import formal_key_view, formal_paper
from exgen.documents.hand_key import hand_key, hand_key_booklet
from exgen.documents.key_view import key_view
from exgen.documents.keys import formal_key, plain_key
from exgen.documents.layout import Booklet, only_the_body, titled, whose
from exgen.documents.sheet_view import sheet_view, squares_of, with_each_table_once
from exgen.documents.sheets import formal_sheet, plain_sheet
from exgen.documents.templating import Format, Templates

if TYPE_CHECKING:
    from exgen.documents.pdf import Typesetter

Side = Literal["sheet", "key"]


@dataclass(frozen=True)
class Style:
    output: Format
    front: Front
    templates: Path | None = None
    fonts: Path | None = None


def arranged(
    side: Side, paper: Paper, front: Front, width: float | None = None
) -> tuple[object, tuple[Booklet, ...]]:
    """What the paper says, for a teacher's template, and how it is laid out in text so wide."""
    if front.fixed_boxes and side == "sheet":
        view, [questions] = _arranged(side, paper, replace(front, answer_sheet=False), width)
        return view, with_fixed_boxes(questions, sheet_view(paper, front), front)
    return _arranged(side, paper, front, width)


def _arranged(
    side: Side, paper: Paper, front: Front, width: float | None
) -> tuple[object, tuple[Booklet, ...]]:
    paper = with_each_table_once(paper, front)
    width = width or text_width(front, sealed=(front.layout, side) == ("formal", "sheet"))
    match front.layout, side:
        case "plain", "sheet":
            return (sheet := sheet_view(paper, front)), plain_sheet(sheet, front, width)
        case "plain", "key":
            return (key := key_view(paper, front.words)), plain_key(key, front, width)
        case "formal", "sheet":
            return (formal := formal_paper(paper, front)), formal_sheet(formal, front, width)
        case _:
            return (scheme := formal_key_view(paper, front)), formal_key(scheme, front, width)


def bookmark(paper: Paper) -> str:
    """What a paper is looked up by in a pile."""
    return " · ".join(filter(None, (whose(paper.student), paper.id)))


class Printer:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._templates = Templates(
            style.output,
            style.front.words,
            style.templates,
            lambda family: self._typesetter.has_font(family),
        )

    def paper(self, side: Side, paper: Paper) -> bytes:
        return self.papers(side, [paper])

    def master(self, paper: Paper) -> bytes:
        """A sheet for many students, with a place on every page for the number of one."""
        return self.papers("sheet", [paper], asks_student=True)

    def answer_sheet(self, paper: Paper, *, asks_student: bool) -> bytes:
        """With `fixed_boxes`, the first booklet alone, and blank."""
        front = self._style.front
        view, (answers, _) = arranged("sheet", replace(paper, student=None), front)
        template = "sheet" if front.layout == "plain" else "formal-sheet"
        # On a master, the letter's width decides where the student's number is written.
        blank = replace(answers, running=front.title, code=answers.code if asks_student else None)
        return self.booklet(blank, template, papers=[view], index=[], asks_student=asks_student)

    def document(self, title: str, blocks: Iterable[Block]) -> bytes:
        blocks = tuple(blocks)
        booklet = titled(title, blocks, self._style.front.title)
        return self.booklet(booklet, "document", title=title, blocks=blocks)

    def write_hand_key(self, exam: Exam, to: Path) -> None:
        key = hand_key(exam)
        to.write_bytes(self.booklet(hand_key_booklet(key, exam.front), "hand-key", key=key))

    def booklet(self, booklet: Booklet, template: str = "layout", **context: Any) -> bytes:
        """Any document. One that teachers may restyle by itself names a template of its own."""
        return self.page(template, layouts=[(booklet,)], **context)

    def page(self, template: str, **context: Any) -> bytes:
        source = self._templates.render(template, front=self._style.front, **context)
        if self._style.output == "html":
            return source.encode()
        with self._typesetting(template):
            return self._typesetter.compile(source, one_of_many="papers" in context)

    @contextmanager
    def _typesetting(self, template: str) -> Iterator[None]:
        import typst

        try:
            yield
        except typst.TypstError as error:
            if self._style.templates is None:
                raise
            folder, detail = self._style.templates, _errors_in(error.diagnostic)
            raise ExgenError(
                Diagnostic("template.typst", folder, template=template, detail=detail)
            ) from None

    def papers(self, side: Side, papers: Sequence[Paper], **context: Any) -> bytes:
        """Only HTML takes several: PDFs are set one by one, and joined."""
        template, laid_out = _for_template(side, papers, self._style.front)
        return self.page(template, **laid_out, **context)

    def proof(self, side: Side, paper: Paper, front: Front) -> list[bytes]:
        """The PDF's pages as SVG. `front` may be any that has the printer's language and book."""
        template, laid_out = _for_template(side, [paper], front)
        return self._svg(template, front=front, **laid_out)

    def question_alone(self, question: Question, width: float) -> bytes:
        """As SVG, so many millimetres wide, without room for working."""
        front = replace(self._style.front, room="none")
        _, [sheet] = arranged("sheet", Paper(id="", questions=(question,)), front, width)
        layouts = [(only_the_body(sheet),)]
        return self._svg("question", front=front, layouts=layouts, width=width)[0]

    def _svg(self, template: str, **context: Any) -> list[bytes]:
        with self._typesetting(template):
            return self._typesetter.pages(self._templates.render(template, **context))

    @cached_property
    def _typesetter(self) -> "Typesetter":
        from exgen.documents.pdf import Typesetter

        return Typesetter(self._style.templates or bundled("templates"), self._style.fonts)


def _for_template(side: Side, papers: Sequence[Paper], front: Front) -> tuple[str, dict[str, Any]]:
    views, layouts = zip(*(arranged(side, paper, front) for paper in papers), strict=True)
    return side if front.layout == "plain" else f"{front.layout}-{side}", {
        "layouts": layouts,
        "papers": views,
        "index": [(paper.id, bookmark(paper)) for paper in papers if paper.student],
        "has_squares": side == "sheet" and any(map(squares_of, papers[0].boxes)),
    }


def _errors_in(diagnostic: str) -> str:
    """Without the warnings of absent fonts, or places in a source that the teacher never sees."""
    errors = re.sub(r"(?ms)^warning: .*?(?=^error: |\Z)", "", diagnostic)
    return re.sub(r"(?m)^.*__typst_py_bytes__.*\n", "", errors).strip()
