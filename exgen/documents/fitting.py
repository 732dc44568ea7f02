"""What can stand side by side, judged by estimates of size in millimetres.

The estimates choose an arrangement and nothing more: each writer measures its own lines, so a poor
estimate costs space, and never hides a word.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from math import ceil, inf

from exgen.core.blocks import (
    Block,
    Bullets,
    DataTable,
    Formula,
    Grid,
    Heading,
    Paragraph,
    Picture,
    Plane,
    TreePicture,
)
from exgen.core.exam import Front
from exgen.core.text.spans import Math, Span, Strong, Text
from exgen.documents.figures import drawn
from exgen.documents.layout import (
    Answers,
    Beside,
    Element,
    Item,
    Line,
    LineBreak,
    Options,
    Prose,
    Styled,
    Table,
)
from exgen.documents.plain import plain_span
from exgen.documents.widths import text_ems

GUTTER, INDENT = 4.0, 7.5
EM = 3.8
_PAGE_WIDTHS = {"a4": 210, "letter": 215.9}
_MARGINS, _SEALED_MARGINS = 34, 48
_LINE, _TABLE_LINE, _GAP = 4.7, 4.2, 1.6
_SLACK, _SLACK_OF_OTHERS = 0.12, 0.05
"""Latin text takes so much less than its generous estimate: plain, or bold or in a formula."""
_IN_A_TABLE, _CELL_PADDING = 0.92, 3.5
_ROW_NUMBERS = 5.5
_MM_A_POINT = 25.4 / 72
_NARROWEST_TEXT, _LONGEST_LEAD_IN = 50, 120
_NARROWEST_FORMULA = 80
"""For one of several lines."""
_TALLEST_BESIDE = 130
_BETWEEN_LABELS = 1.5
_WHEN_TIGHT = 0.91
_TREE_SHRINKS_TO = 0.8
_AROUND_A_CELL = 1.0
"""In ems: its padding, and what bold type may add."""
_MOST_UNSHARED, _NARROWEST_PAGE = 128, 162
_MOST_KEPT_WHOLE = 16
_ROW_PADDING = 0.28

_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_UNSEEN = re.compile(r"\\(?:text\w*|math\w+|operatorname|left|right|[dt]?frac)\b|\\(?=log)")
_PLAIN_FRACTION = re.compile(r"\\frac\{\d+\}\{\d+\}")
_TALL = re.compile(
    r"\\(?:dfrac|display|begin|sum|prod|int|binom|\\)|frac\{[^{}]*(?:\}\{[^{}]*)?\\frac"
)
_LINE_END = re.compile("[\n\v\f\r\x85\u2028\u2029]")
_SIGN = re.compile(r"\\[A-Za-z]+(?=[^A-Za-z]|$)|[=+≈-]")
_MARKUP = str.maketrans("", "", "{}_^ ")

Step = Callable[[float], Sequence[Element]]
"""Something that is arranged for the width that it gets."""


def text_width(front: Front, *, sealed: bool) -> float:
    """As templates/pdf/base.typ.jinja and formal.typ.jinja set the margins."""
    return _PAGE_WIDTHS[front.paper_size] - (_SEALED_MARGINS if sealed else _MARGINS)


def flowed(
    blocks: Sequence[Block],
    steps: Sequence[Step],
    width: float,
    *,
    tight: bool = False,
) -> Iterator[Element]:
    """The blocks and then the steps, with what follows a narrow figure set to the right of it.

    Where they are `tight`, so are the words that open the question, and fractions take one line.
    """
    pieces: list[Block | Step] = [*blocks, *steps]

    def size(block: Block) -> tuple[float, float]:
        across, down = _size(block)
        scale = _WHEN_TIGHT if tight and isinstance(block, DataTable | Grid) else 1
        return scale * across, scale * down

    def arranged(run: Sequence[Block | Step], room: float) -> Iterator[Element]:
        if prose := tuple(piece for piece in run if not callable(piece)):
            yield Prose(prose, tight)
        for step in run:
            if callable(step):
                yield from step(room)

    done = at = 0
    opening = len(list(takewhile(lambda block: isinstance(block, Paragraph), blocks)))
    if tight and 0 < opening < len(blocks) and isinstance(table := blocks[opening], DataTable):
        across, down = size(table)
        if (
            _can_lead(across, down, width)
            and height([Prose(tuple(blocks[:opening]))], width - across - GUTTER) < down
        ):
            blocks = (table, *blocks[:opening], *blocks[opening + 1 :])
            pieces = [*blocks, *steps]
    while at < len(blocks):
        across, down = size(blocks[at])
        room, end, filled = width - across - GUTTER, at + 1, 0.0
        while _can_lead(across, down, width) and end < len(pieces):
            needed = height(arranged(pieces[end : end + 1], room), room)
            if filled + needed * 0.5 > down or _begins_its_like(blocks, end, blocks[at]):
                break
            filled, end = filled + needed, end + 1
        while at + 1 < end < len(blocks) and _introduces(blocks[end - 1], blocks[end]):
            end -= 1
        if end > at + 1:
            yield from arranged(pieces[done:at], width)
            right = tuple(arranged(pieces[at + 1 : end], room))
            yield Beside((Prose((blocks[at],), tight),), right, across / width, snug=True)
            done = end
        at = end
    yield from arranged(pieces[done:], width)


def _can_lead(across: float, down: float, width: float) -> bool:
    return 0 < across <= width - GUTTER - _NARROWEST_TEXT and down <= _TALLEST_BESIDE


def _begins_its_like(blocks: Sequence[Block], at: int, figure: Block) -> bool:
    """Beside the figure, the name of another like it would be taken for its own."""
    match blocks[at : at + 2]:
        case [Heading() | Paragraph((Strong(),)), following]:
            return type(following) is type(figure)
    return False


def _introduces(block: Block, following: Block) -> bool:
    is_brief = isinstance(block, Paragraph) and line_width(block.text) < _LONGEST_LEAD_IN
    return isinstance(block, Heading) or (is_brief and bool(_size(following)[0]))


def height(elements: Iterable[Element], width: float) -> float:
    """Infinite if one of them needs more width."""
    return sum(_height(element, width) for element in elements)


def _height(it: Element, width: float) -> float:
    match it:
        case Prose():
            return sum(_block_height(block, width) for block in it.blocks)
        case Item():
            first = _wrapped(it.text or (it.label,), width - label_width(it))
            return first + _GAP / 2 + height(it.body, width - INDENT)
        case Options(columns=None):
            return _wrapped([x for _, text in it.options for x in ("MM", *text)], width)
        case Options(columns=int(columns)):
            return sum(_wrapped(text, width - INDENT) for _, text in it.options[::columns]) + _GAP
        case Answers(frames=()):
            return it.room
        case Answers() if all(frame.width and frame.width <= width + 1 for frame in it.frames):
            above = max(_wrapped(frame.label, width) for frame in it.frames) * it.labels_above
            if not it.labels_above and frames_width(it) > width + 1:
                return inf
            return it.room + ceil(len(it.frames) / it.columns) * (
                above + it.frames[0].height + _GAP
            )
        case Beside():
            left = it.share * width
            return max(height(it.left, left), height(it.right, width - left - GUTTER))
        case Answers() | Table():
            return inf
        case _:
            return 2 * _LINE


def label_width(item: Item) -> float:
    """Every line of its words starts so far in."""
    return INDENT if item.hangs else line_width((item.label,)) + EM / 2


def frames_width(answers: Answers) -> float:
    frame = max(frame.width or 0 for frame in answers.frames)
    label = max(line_width(frame.label) for frame in answers.frames)
    if answers.labels_above:
        each = max(frame, 0.9 * label + _BETWEEN_LABELS)
    else:
        each = frame + 1.2 * label + 2 * bool(label)
    return answers.columns * (each + 2) - 1.5


def natural_widths(table: Table) -> list[int] | None:
    """Of the columns without a share. None unless it is rows of text that leave the others room."""
    em = _MM_A_POINT * table.size if table.size else EM
    texts: dict[tuple[int, int], set[Line]] = defaultdict(set)
    for _, cells in table.placed():
        for column, cell in cells:
            if cell.down > 1 or cell.body or cell.frame:
                return None
            texts[column + cell.across, cell.across].add(cell.text)
    widths = [0] * len(table.columns)
    # A cell that spans several columns widens the last of them.
    for end, across in sorted(texts):
        if not any(column.share for column in table.columns[end - across : end]):
            needed = em * (max(map(line_width, texts[end, across])) / EM + _AROUND_A_CELL)
            widths[end - 1] += max(0, ceil(needed) - sum(widths[end - across : end]))
    has_shares = any(column.share for column in table.columns)
    return widths if has_shares and 0 < sum(widths) <= _MOST_UNSHARED else None


def is_narrow(table: DataTable | Grid) -> bool:
    """Whether any page holds it with no cell wrapped."""
    return _size(table)[0] <= _NARROWEST_PAGE - INDENT


def has_level_rows(grid: Grid) -> bool:
    """Whether each row is one line of the usual height, and they are few enough to keep whole."""
    if len(grid.rows) > _MOST_KEPT_WHOLE or not is_narrow(grid):
        return False
    return all(map(_is_one_line, {cell for row in (grid.header, *grid.rows) for cell in row}))


def row_padding(grid: Grid) -> float:
    """In ems, above and below: a formula does not make its own line taller."""
    spans = (span for row in grid.rows for cell in row for span in cell)
    return max((_padding(s.math) for s in spans if isinstance(s, Math)), default=_ROW_PADDING)


@lru_cache(maxsize=1 << 12)
def _padding(latex: str) -> float:
    if _TALL.search(latex):
        return _ROW_PADDING + 0.4
    if "frac" in _PLAIN_FRACTION.sub("", latex):
        return _ROW_PADDING + 0.25
    return _ROW_PADDING + 0.08 * ("frac" in latex)


@lru_cache(maxsize=1 << 12)
def _is_one_line(text: Text) -> bool:
    return not any(
        _TALL.search(span.math) if isinstance(span, Math) else _LINE_END.search(plain_span(span))
        for span in text
    )


def _block_height(block: Block, width: float) -> float:
    match block:
        case Heading() | Paragraph():
            return _wrapped(block.text, width) + _GAP
        case Bullets():
            return sum(_wrapped(item, width - GUTTER) for item in block.items) + _GAP
        case Formula():
            steps = [Math(step) for step in block.steps]
            down = _wrapped(steps, width - INDENT)
            return 1.3 * down if down <= _LINE or width >= _NARROWEST_FORMULA else inf
    across, down = _size(block)
    return down if 0 < across <= width else inf


def _size(block: Block) -> tuple[float, float]:
    """Of a figure: a table or a picture. Text has none of its own."""
    match block:
        case DataTable(table):
            columns = zip(map(Strong, table.columns), *table.rows, strict=True)
            widths = [max(map(line_width, zip(set(column)))) for column in columns]
            across, down = _table_size(widths + [_ROW_NUMBERS] * block.numbered, len(table.rows))
            return across, down + _LINE * bool(block.caption)
        case Grid(header, rows):
            cells = zip(header, *rows, strict=True)
            return _table_size([max(map(line_width, column)) for column in cells], len(rows))
        case TreePicture() | Plane():
            pieces, scale = drawn(block), _TREE_SHRINKS_TO * _MM_A_POINT
            return scale * max(p.width for p in pieces), scale * sum(p.height for p in pieces)
        case Picture():
            return block.width, block.height
    return 0, 0


def _table_size(widths: Sequence[float], rows: int) -> tuple[float, float]:
    return sum(_IN_A_TABLE * width + _CELL_PADDING for width in widths), (rows + 2) * _TABLE_LINE


def _wrapped(text: Sequence[Span | Styled | LineBreak], width: float) -> float:
    return ceil(line_width(tuple(text)) / max(1.03 * width, 1)) * _LINE


@lru_cache(maxsize=1 << 12)
def line_width(text: Line) -> float:
    return EM * sum(map(_ems, text))


@lru_cache(maxsize=1 << 13)
def _ems(span: Span | Styled | LineBreak) -> float:
    match span:
        case Styled():
            return sum(map(_ems, span.text))
        case LineBreak():
            return 0
        case Math():
            flat = _FRACTION.sub(lambda parts: max(parts.groups(), key=len), span.math)
            text = _SIGN.sub("W", _UNSEEN.sub("{}", flat)).translate(_MARKUP)
        case _:
            text = plain_span(span)
    slack = _SLACK if isinstance(span, str) else _SLACK_OF_OTHERS
    return text_ems(text) - slack * text_ems(text.encode("ascii", "ignore").decode())
