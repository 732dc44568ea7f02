"""A student's sheet, arranged plainly or formally. It is made from views that hold no answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import ceil

from exgen.core.blocks import Paragraph
from exgen.core.exam import BoxGrid, Front, Room
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.spans import Math, Span, Strong, Text
from exgen.documents.fitting import (
    GUTTER,
    INDENT,
    flowed,
    frames_width,
    height,
    label_width,
    line_width,
)
from exgen.documents.formal_view import FormalPaper, Section, worth
from exgen.documents.layout import (
    Answers,
    Beside,
    Booklet,
    Caption,
    Cell,
    Column,
    Element,
    Fields,
    Frame,
    Instructions,
    Item,
    Line,
    Note,
    Options,
    Prose,
    Row,
    RuledHeading,
    SectionHeading,
    Styled,
    Table,
    Title,
    batched,
    labelled_rows,
    opening_words,
    whose,
)
from exgen.documents.sheet_view import BoxView, Logs, PartView, QuestionView, SheetView, facts

_QUESTIONS_IN_A_TABLE = 14
_FRAME_WIDTH, _FRAME_HEIGHT = 25, 9
_FOR_A_SQUARE = 5
_WIDER = {"rows": 52, "words": 52}
_ACROSS_THE_PAGE: dict[str, dict[Room, int]] = {
    "tree": {"none": 40, "some": 52, "ample": 80},
    "text": {"none": 26, "some": 40, "ample": 70},
}
"""These boxes' heights."""
_TALLEST_FRAME, _AROUND_AXES = 160, 70
_LINE_OF_WORKING: dict[Room, float] = {"none": 0, "some": 3.2, "ample": 9}
_MOST_ROOM_BESIDE = 10
_NARROWEST_ASK = 44
"""Its words, without its label."""
_SURELY_ON_A_PAGE = 140
_WITHOUT_ROOM = 10
"""The size of type, as in a key."""
_OPTION_LETTER = 7
_APPLIED = re.compile(r"([^()]*\([^()]*?(?:,|\\mid) *)(\\text\{[^()]*\})\)")
"""Such as Gain(D, Wind) or H(D | Wind = Weak)."""


def plain_sheet(view: SheetView, front: Front, width: float) -> tuple[Booklet, ...]:
    words, student = front.words, view.student
    name, number = (student.name, student.id) if student else ("", "")
    stated = (*filter(None, [front.course]), *facts(front, view.points))
    booklet = Booklet(
        running=" · ".join(filter(None, (front.title, whose(student)))),
        code=view.code,
        heading=(Title(title=front.title, facts=stated),),
        opening=(
            Fields(((words.plain("name"), name), (words.plain("student_id"), number))),
            *_plain_scores(view, words),
            Instructions(view.instructions),
            *_logs(view.logs),
        ),
        body=tuple(_plain_questions(view.questions, words, width)),
        ending=words.plain("sheet.end"),
        size=None if any(q.room != "none" for q in view.questions) else _WITHOUT_ROOM,
    )
    return (booklet,)


def _plain_scores(view: SheetView, words: Catalogue) -> Iterator[Table]:
    labels = [words.plain(f"sheet.{key}") for key in ("question", "points", "score")]
    for group in batched(view.questions, _QUESTIONS_IN_A_TABLE):
        columns = [(str(question.number), question.points, "") for question in group]
        if group[-1] is view.questions[-1]:
            columns.append((words.plain("total"), view.points, ""))
        yield labelled_rows(list(zip(labels, *columns, strict=True)), shaded=True)


def _plain_questions(
    questions: Sequence[QuestionView], words: Catalogue, width: float
) -> Iterator[Element]:
    """How to answer is said once for brief questions of one type that follow each other."""
    section, said = "", None
    for question in questions:
        if question.section != section:
            section, said = question.section, None
            yield SectionHeading(section)
        if question.brief:
            how = (Strong(question.title), "\u2002", *question.parts[0].text)
            if how != said:
                yield Note(said := how)
            yield from _brief(question, _bracketed(question.points), width, bold=True)
            continue
        said, number = None, words.plain("question", number=question.number)
        yield RuledHeading(number, question.title, words.plain("points", count=question.points))
        asks = [Item(p.span, (*p.text, *_bracketed(p.points)), bold=True) for p in question.parts]
        yield from _worked(question, asks, width)


def _bracketed(points: str) -> Line:
    return (Styled("aside", (f"\u00a0[{points}]",)),)


def formal_sheet(view: FormalPaper, front: Front, width: float) -> tuple[Booklet, ...]:
    """With a 答题纸, that takes the 得分 table, the boxes and the room for working."""
    words, apart = front.words, view.answer_sheet
    scores = tuple(map(labelled_rows, view.scores))
    instructions: tuple[Element, ...] = (
        Caption(words.plain("sheet.instructions")),
        Instructions(view.instructions, numbered=True),
        *_logs(view.logs),
    )
    questions = Booklet(
        running=view.heading.running,
        code=view.code,
        seal=view.seal,
        heading=(view.heading,),
        opening=instructions if apart else (*scores, *instructions),
        body=tuple(x for s in view.sections for x in _section(s, words, width, framed=not apart)),
        ending=words.plain("sheet.end"),
    )
    if not apart:
        return (questions,)
    answers = Booklet(
        running=apart.running,
        code=view.code,
        seal=view.seal,
        heading=(apart,),
        opening=scores,
        body=tuple(x for s in view.sections for x in _answer_section(s, words, width)),
    )
    return questions, answers


def _headings(section: Section, words: Catalogue, *, marked: bool) -> Iterator[Element]:
    for_the_marker = words.plain("sheet.score"), words.plain("formal.marker")
    if section.heading:
        yield SectionHeading(section.heading, for_the_marker if marked else ())
    if section.subheading:
        yield Caption(section.subheading)


def _section(
    section: Section, words: Catalogue, width: float, *, framed: bool
) -> Iterator[Element]:
    yield from _headings(section, words, marked=framed)
    if section.brief:
        yield Note(section.note)
        for question in section.questions:
            points = () if section.same_points else (" ", worth(question.points, words))
            yield from _brief(question, points, width, framed=framed)
        return
    [question] = section.questions
    asks = [
        Item(label, (*part.text, " ", worth(part.points, words)))
        for label, part in zip(section.part_labels, question.parts, strict=True)
    ]
    yield from _worked(question, asks, width, framed=framed)


def _answer_section(section: Section, words: Catalogue, width: float) -> Iterator[Element]:
    yield from _headings(section, words, marked=True)
    if section.brief:
        frames = (
            replace(_frame(q.parts[0].boxes[0], q.room), label=(f"{q.number}.",))
            for q in section.questions
        )
        for is_wide, run in groupby(frames, lambda frame: frame.width is None):
            if is_wide:
                yield from (Item(str(f.label[0]), (), body=(Answers((f,)),)) for f in run)
            else:
                yield _in_rows(tuple(run), width, labels_above=False)
        return
    [question] = section.questions
    for label, part in zip(section.part_labels, question.parts, strict=True):
        yield from _with_boxes(
            Item(label, (worth(part.points, words),)), part, question.room, width
        )


def _logs(logs: Logs) -> Iterator[Table]:
    if not logs:
        return
    rows = []
    for pairs in logs:
        rows.append(Row(_cells([Math("n"), *(str(n) for n, _ in pairs)]), shaded=True))
        rows.append(Row(_cells([Math(r"\log_2 n"), *(value for _, value in pairs)])))
    columns = (Column("center"), *[Column("center", 1)] * len(logs[0]))
    yield Table("boxed", columns, tuple(rows), size=9)


def _cells(spans: Sequence[Span]) -> tuple[Cell, ...]:
    return tuple(Cell((span,)) for span in spans)


def _brief(
    question: QuestionView, points: Line, width: float, *, bold: bool = False, framed: bool = True
) -> Iterator[Element]:
    """Its box stands to the right of it, unless it needs the width of the page."""
    box = question.parts[0].boxes[0]
    frame = replace(_frame(box, question.room), label=())
    beside = (frame.width or 0) if framed and question.short else 0
    text, rest = opening_words(question.prompt)
    body = (*rest, *_options(_listed([box]) if framed else [box], width - beside - GUTTER))
    item = Item(f"{question.number}.", (*text, *points), body=body, bold=bold, short=question.short)
    if not item.short and height([item], width) + frame.height <= _SURELY_ON_A_PAGE:
        item = replace(item, short=True)
    if framed and not beside:
        item = replace(item, body=(*body, Answers((frame,))))
    yield _side_by_side(item, Answers((frame,)), width) if beside else item


def _worked(
    question: QuestionView, asks: Sequence[Item], width: float, *, framed: bool = True
) -> Iterator[Element]:
    def step(ask: Item, part: PartView, room: float) -> Sequence[Element]:
        if framed:
            return _with_boxes(ask, part, question.room, room, options=True)
        return [replace(ask, body=_options(part.boxes, room), short=True)]

    steps = [partial(step, ask, part) for ask, part in zip(asks, question.parts, strict=True)]
    return flowed(question.prompt, steps, width, tight=question.room == "none")


def _with_boxes(
    ask: Item, part: PartView, room: Room, width: float, *, options: bool = False
) -> Sequence[Element]:
    """The shortest way to set a part: its boxes beside its words or under them."""
    working = part.room * _LINE_OF_WORKING[room]
    listed = _listed(part.boxes) if options else []
    ask = replace(ask, leads=True, short=True)

    def asked(within: float) -> Item:
        return replace(ask, body=_options(listed, within))

    def under(*rows: Answers | Beside | Table) -> list[Element]:
        """The room for working comes first, so that options stand right over their boxes."""
        shown: list[Element] = []
        for row in rows:
            frames = _frames_in(row)
            own = [box for box in listed if box.id in frames and working]
            lists = _options(own, width, among_others=len(own) < len(frames))
            shown += (replace(x, leads=True) if isinstance(x, Options) else x for x in lists)
            # A wide frame has no place for its label, and may fall on the next page.
            wide = row.frames[0] if isinstance(row, Answers) and not row.frames[0].width else None
            shown += [Note(wide.label)] if wide and wide.label and len(rows) > 1 else []
            shown.append(row)
        if not working:
            return [asked(width), *shown]
        if isinstance(shown[0], Answers):
            return [ask, replace(shown[0], room=working), *shown[1:]]
        return [ask, Answers((), room=working), *shown]

    runs = list(_runs(part, room))
    frames = runs[0]
    if len(runs) > 1 or isinstance(frames, Table) or frames[0].width is None:
        return under(*(r if isinstance(r, Table) else _shortest_rows(r, width) for r in runs))
    ways: list[Sequence[Element]] = []
    narrowest = label_width(ask) + _NARROWEST_ASK
    for above in (False, True) if working <= _MOST_ROOM_BESIDE else ():
        answers = _in_rows(frames, width - narrowest - GUTTER, labels_above=above)
        if (left := width - frames_width(answers) - GUTTER) >= narrowest:
            ways.append([_side_by_side(asked(left), replace(answers, room=working), width)])
    ways.append(under(_shortest_rows(frames, width)))
    if alike := _alike(frames, width):
        ways.append(under(*alike))
    return min(ways, key=lambda way: height(way, width))


def _frames_in(it: Element) -> list[str]:
    match it:
        case Answers():
            return [frame.id for frame in it.frames]
        case Table():
            return [cell.frame.id for row in it.rows for cell in row.cells if cell.frame]
        case Beside():
            return [box for element in it.right for box in _frames_in(element)]
    return []


def _alike(frames: tuple[Frame, ...], width: float) -> list[Beside]:
    """Boxes for one formula: that stands before them, and over each only what it is applied to."""
    labels = [f.label[0].math for f in frames if len(f.label) == 1 and isinstance(f.label[0], Math)]
    found = [match for label in labels if (match := _APPLIED.fullmatch(label))]
    if len(found) < max(len(frames), 3) or len({match[1] for match in found}) > 1:
        return []
    formula = (Math(found[0][1] + r"\,\cdot\,)"),)
    share = (line_width(formula) + 1) / width
    named = tuple(replace(f, label=(Math(m[2]),)) for f, m in zip(frames, found, strict=True))
    rows = _in_rows(named, width * (1 - share) - GUTTER, labels_above=True)
    return [
        Beside(
            (Prose((Paragraph(() if place else formula),)),), (replace(rows, frames=row),), share
        )
        for place, row in enumerate(batched(named, rows.columns))
    ]


def _side_by_side(item: Item, answers: Answers, width: float) -> Beside:
    share = 1 - (frames_width(answers) + GUTTER) / width
    return Beside((replace(item, leads=False),), (answers,), share)


def _shortest_rows(frames: tuple[Frame, ...], width: float) -> Answers:
    if frames[0].width is None:
        return Answers(frames)
    ways = (_in_rows(frames, width, labels_above=above) for above in (False, True))
    return min(ways, key=lambda way: height([way], width))


def _in_rows(frames: tuple[Frame, ...], width: float, *, labels_above: bool) -> Answers:
    """As few rows as hold them, of about equal length."""
    if not labels_above:
        frames = tuple(map(_equated, frames))
    one = Answers(frames, labels_above=labels_above)
    most = max(int((width + 2) // (frames_width(one) + 1.5)), 1)
    return replace(one, columns=ceil(len(frames) / ceil(len(frames) / most)))


def _equated(frame: Frame) -> Frame:
    """A formula that stands before its box ends in "="."""
    *before, last = frame.label or ("",)
    if not frame.is_number or not isinstance(last, Math):
        return frame
    return replace(frame, label=(*before, Math(f"{last.math} =")))


def _runs(part: PartView, room: Room) -> Iterator[tuple[Frame, ...] | Table]:
    """Boxes that are set together: a grid, one wide box, or small ones that follow each other."""
    grids = {box: grid for grid in part.grids for box in grid.boxes}
    frames = [_frame(box, room) for box in part.boxes]
    for key, run in groupby(frames, lambda f: grids.get(f.id) or f.width or f.id):
        together = tuple(run)
        yield _grid(key, together) if isinstance(key, BoxGrid) else together


def _grid(grid: BoxGrid, frames: Sequence[Frame]) -> Table:
    rows = [Row(tuple(map(Cell, (grid.corner, *grid.columns))))]
    for heading, row in zip(grid.rows, batched(frames, len(grid.columns)), strict=True):
        rows.append(Row((Cell(heading), *(Cell(frame=frame) for frame in row))))
    return Table("open", (Column("right"), *[Column("center")] * len(grid.columns)), tuple(rows))


def _listed(boxes: Sequence[BoxView]) -> list[BoxView]:
    """Those with options that their own frames do not name."""
    return [box for box in boxes if box.options and not box.ticks_are_options]


def _options(
    boxes: Sequence[BoxView], width: float, *, among_others: bool = False
) -> tuple[Element, ...]:
    """Each list once. Among other lists or other boxes, each is put down to its boxes."""
    lists: dict[tuple[tuple[str, Text], ...], list[str]] = {}
    for box in boxes:
        if box.options:
            lists.setdefault(box.options, []).append(box.id)
    shown: list[Element] = []
    for options, ids in lists.items():
        widths = [0.93 * line_width(text) + _OPTION_LETTER for _, text in options]
        columns = next((n for n in (3, 2) if n * max(widths) <= width - INDENT), 1)
        columns = 2 if columns == 3 and len(options) == 4 else columns
        runs_on = sum(widths) <= width - INDENT or max(widths) < 35
        name = (Strong(", ".join(ids)),) * (among_others or len(lists) > 1)
        if name and runs_on:
            options = (("", name), *options)
        elif name:
            shown.append(Note(name))
        shown.append(Options(options, None if runs_on else columns))
    return tuple(shown)


def _frame(box: BoxView, room: Room) -> Frame:
    if heights := _ACROSS_THE_PAGE.get(box.type):
        tall = max(min(heights[room] * box.size, _TALLEST_FRAME), _AROUND_AXES * bool(box.axes))
        return Frame(box.id, None, round(tall), box.label, box.axes)
    width = max(_WIDER.get(box.type, _FRAME_WIDTH), _FOR_A_SQUARE * (len(box.ticks) + 1))
    frame = Frame(box.id, width, _FRAME_HEIGHT, box.label, is_number=box.type == "number")
    return replace(frame, ticks=box.ticks, ticks_are_options=box.ticks_are_options)
