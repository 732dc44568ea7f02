"""The compact key for marking by hand: each question across all papers, a row to a paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import mode

from exgen.core.blocks import Paragraph, TreePicture
from exgen.core.boxes import Box, EssayBox, NumberBox, TreeBox
from exgen.core.exam import Exam, Front, Paper
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import trimmed
from exgen.core.text.spans import Strong
from exgen.documents import layout
from exgen.documents.key_view import accepted_range, answer_text, rubric_items, short_answer_text
from exgen.documents.layout import Booklet, Line, LineBreak, Styled, batched, whose
from exgen.documents.reports.wording import box_order, shared_title
from exgen.documents.tree_drawing import PAGE_WIDTH, draw_tree
from exgen.documents.widths import text_ems

# In ems of the key's type.
_PADDING = 0.9
_CODE_WIDTH = 4.2
_WIDEST_CELL = 12.0
_TREE_SHRINKS_TO, _MOST_TREES_ABREAST = 0.64, 3


@dataclass(frozen=True)
class Room:
    """What a format has for a table, in ems of its type."""

    width: float
    note_size: float
    """Of the small print under an answer."""


_IN_A_PDF = Room(58, 0.75)


@dataclass(frozen=True)
class Column:
    id: str
    points: str
    tolerance: str
    """Like `points`, what most papers have."""
    in_words: bool


@dataclass(frozen=True)
class Cell:
    answer: str
    note: str = ""
    """Its points and tolerance, where they are not the column's; a threshold's interval."""


@dataclass(frozen=True)
class TreeLine:
    id: str
    points: str
    tree: str
    picture: TreePicture


@dataclass(frozen=True)
class Row:
    code: str
    student: str
    cells: tuple[Cell, ...]
    trees: tuple[TreeLine, ...]


@dataclass(frozen=True)
class KeyTable:
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class KeySection:
    number: int
    title: str
    points: str
    tables: tuple[KeyTable, ...]
    last: int | None = None
    """The last number, where several brief questions share a section."""
    rubrics: tuple[tuple[str, ...], ...] = ()
    """Cells name them by their numbers, from 1."""


@dataclass(frozen=True)
class HandKey:
    named: bool
    """The papers bear students' names."""
    questions: tuple[KeySection, ...]


def hand_key(exam: Exam, room: Room = _IN_A_PDF) -> HandKey:
    words = exam.front.words
    papers = _in_order(exam)
    first = papers[0].questions
    runs = groupby(range(len(first)), key=lambda place: None if first[place].brief else place)
    sections = (_section(papers, list(places), room, words) for _, places in runs)
    return HandKey(any(paper.student for paper in papers), tuple(sections))


def hand_key_booklet(key: HandKey, front: Front) -> Booklet:
    words = front.words
    title = words.plain("hand_key.title")
    body: list[layout.Element] = [layout.Note(words.text("hand_key.how"), faint=True)]
    for section in key.questions:
        number = words.plain("question", number=section.number)
        if section.last:
            number = words.plain("concept.questions", first=section.number, last=section.last)
        points = words.plain("points", count=section.points)
        body.append(layout.RuledHeading(number, section.title, points))
        body += (_laid_out(table, key.named, words) for table in section.tables if table.columns)
        for place, rubric in enumerate(section.rubrics, 1):
            name = Strong(words.plain("hand_key.rubric", number=place))
            body.append(layout.Prose((Paragraph((name, *(f"\u2003•\u00a0{x}" for x in rubric))),)))
        body += _trees(section.tables[-1].rows)
    heading = (layout.Title(above=front.title, title=title),)
    return Booklet(running=f"{front.title} · {title}", heading=heading, body=tuple(body))


def piles(exam: Exam, size: int) -> Iterator[Exam]:
    return (replace(exam, papers=pile) for pile in batched(_in_order(exam), size))


def _in_order(exam: Exam) -> list[Paper]:
    """The roster's, with those who have left it last. Unnamed papers go by their codes."""
    places = {student.id: place for place, student in enumerate(exam.enrolled)}

    def order(paper: Paper) -> tuple[int, int, str]:
        place = places.get(paper.student.id if paper.student else "", len(places))
        return place, len(paper.id), paper.id

    return sorted(exam.papers, key=order)


def _section(
    papers: Sequence[Paper], places: Sequence[int], room: Room, words: Catalogue
) -> KeySection:
    excerpts = [replace(p, questions=tuple(p.questions[n] for n in places)) for p in papers]
    # Papers can differ in their number of boxes, so one's tree may have the id of another's number.
    by_id = [{b.id: b for b in p.boxes if not isinstance(b, TreeBox)} for p in excerpts]
    ids = sorted({key for boxes in by_id for key in boxes}, key=box_order)
    columns = [_column(key, [boxes[key] for boxes in by_id if key in boxes]) for key in ids]
    essays = (b for boxes in by_id for b in boxes.values() if isinstance(b, EssayBox))
    rubrics = tuple(dict.fromkeys(rubric_items(box, words) for box in essays))
    cells = [[_cell(boxes.get(c.id), c, rubrics, words) for c in columns] for boxes in by_id]
    trees = [
        tuple(
            TreeLine(box.id, trimmed(box.points), answer_text(box, words), TreePicture(box.answer))
            for box in excerpt.boxes
            if isinstance(box, TreeBox)
        )
        for excerpt in excerpts
    ]

    students = [whose(paper.student) for paper in papers]
    widths = [_column_width(c, [row[n] for row in cells], room) for n, c in enumerate(columns)]
    spans = _spans(widths, room.width - _CODE_WIDTH - _width(students))
    tables = (
        KeyTable(
            tuple(columns[span]),
            tuple(
                Row(paper.id, student, tuple(row[span]), lines if span is spans[-1] else ())
                for paper, student, row, lines in zip(papers, students, cells, trees, strict=True)
            ),
        )
        for span in spans
    )
    title = shared_title([question for paper in excerpts for question in paper.questions], words)
    last = places[-1] + 1 if len(places) > 1 else None
    return KeySection(
        places[0] + 1, title, trimmed(excerpts[0].points), tuple(tables), last, rubrics
    )


def _column(box_id: str, versions: Sequence[Box]) -> Column:
    in_words = not any(isinstance(box, NumberBox) for box in versions)
    return Column(box_id, mode(map(_points, versions)), mode(map(_tolerance, versions)), in_words)


def _cell(
    box: Box | None, column: Column, rubrics: Sequence[tuple[str, ...]], words: Catalogue
) -> Cell:
    if box is None:
        return Cell("")
    own = [_points(box)] if _points(box) != column.points else []
    if isinstance(box, EssayBox):
        number = rubrics.index(rubric_items(box, words)) + 1
        return Cell(words.plain("hand_key.rubric", number=number), " ".join(own))
    if isinstance(box, NumberBox) and box.between:
        own.append(accepted_range(box))
    elif isinstance(box, NumberBox) and _tolerance(box) != column.tolerance:
        own.append(_tolerance(box) or "±0")
    return Cell(short_answer_text(box, words), " ".join(own))


def _points(box: Box) -> str:
    return f"[{trimmed(box.points)}]"


def _tolerance(box: Box) -> str:
    if not isinstance(box, NumberBox) or box.between or not box.tolerance:
        return ""
    return f"±{trimmed(box.tolerance, 6)}"


def _column_width(column: Column, cells: Sequence[Cell], room: Room) -> float:
    notes = {column.points, column.tolerance, *(w for cell in cells for w in cell.note.split())}
    below = room.note_size * max(map(text_ems, notes)) + _PADDING
    return max(_width([column.id, *(cell.answer for cell in cells)]), below)


def _width(texts: Sequence[str]) -> float:
    """Longer text than fits the widest cell is wrapped."""
    return min(max(map(text_ems, texts)), _WIDEST_CELL) + _PADDING


def _spans(widths: Sequence[float], room: float) -> list[slice]:
    """The columns of each table: as few tables as fit the page, of about equal width."""
    fewest = list(_filled(widths, room))
    narrower = (list(_filled(widths, limit)) for limit in range(1, int(room) + 1))
    return next((spans for spans in narrower if len(spans) == len(fewest)), fewest)


def _filled(widths: Sequence[float], room: float) -> Iterator[slice]:
    start = 0
    for end in range(1, len(widths)):
        if sum(widths[start : end + 1]) > room:
            yield slice(start, end)
            start = end
    yield slice(start, len(widths))


def _laid_out(table: KeyTable, named: bool, words: Catalogue) -> layout.Table:
    who: list[Line] = [(Strong(words.plain(key)),) for key in ("paper", "column.who")[: 1 + named]]
    heads = [(Strong(c.id), *_notes(c.points, c.tolerance)) for c in table.columns]
    rows = [layout.Row(tuple(map(layout.Cell, (*who, *heads))))]
    for place, row in enumerate(table.rows):
        lead: list[Line] = [(Styled("code", (row.code,)),), (row.student,)]
        answers: list[Line] = [(cell.answer, *_notes(cell.note)) for cell in row.cells]
        rows.append(
            layout.Row(
                tuple(map(layout.Cell, (*lead[: len(who)], *answers))), shaded=place % 2 == 1
            )
        )
    columns = [layout.Column("left" if c.in_words else "center") for c in table.columns]
    columns = [layout.Column()] * len(who) + columns
    return layout.Table("ruled", tuple(columns), tuple(rows), headed=True, size=8.5, whole=False)


def _notes(*notes: str) -> Line:
    return tuple(x for note in notes if note for x in (LineBreak(), Styled("aside", (note,))))


def _trees(rows: Sequence[Row]) -> Iterator[layout.Element]:
    """Each under its paper's code, as many abreast as stay readable."""
    shown = [(_caption(row, line), line.picture) for row in rows for line in row.trees]
    drawings = [draw_tree(picture.tree) for _, picture in shown]
    # A tree in pieces is longer than a page, and no cell can hold it.
    fits = [
        int(PAGE_WIDTH / (_TREE_SHRINKS_TO * pieces[0].width)) if len(pieces) == 1 else 0
        for pieces in drawings
    ]
    while shown:
        abreast = next((n for n in range(_MOST_TREES_ABREAST, 0, -1) if min(fits[:n]) >= n), 0)
        if abreast:
            cells = [
                layout.Cell(text, body=(layout.Prose((tree,), tight=True),))
                for text, tree in shown[:abreast]
            ]
            cells += [layout.Cell()] * (abreast - len(cells))
            columns = (layout.Column(share=1),) * abreast
            yield layout.Table("lined", columns, (layout.Row(tuple(cells)),), size=8.5)
        else:
            yield from (layout.Note(shown[0][0]), layout.Prose((shown[0][1],)))
        del shown[: abreast or 1], fits[: abreast or 1]


def _caption(row: Row, line: TreeLine) -> Line:
    box = Strong(line.id), Styled("aside", (f" [{line.points}]",))
    return Styled("code", (row.code,)), f" {row.student}\u2002", *box
