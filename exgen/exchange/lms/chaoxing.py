"""学习通's question sheet: plain text, choices and no tolerance. Its format is unverified."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exgen.core.blocks import (
    Block,
    Bullets,
    DataTable,
    Formula,
    Grid,
    Paragraph,
    Picture,
    Plane,
    TreePicture,
)
from exgen.core.boxes import letters
from exgen.core.diagnostics import Diagnostic, Place
from exgen.core.errors import ExgenError
from exgen.core.exam import Exam
from exgen.core.files import rows as tables
from exgen.core.files.plain_text import fold
from exgen.core.text.catalogue import Catalogue
from exgen.core.text.numbers import PLACES, as_written, fixed, trimmed, true_minus
from exgen.documents.figures import regions_in_words
from exgen.documents.maths import to_plain
from exgen.documents.plain import as_grid, plain_blocks, plain_text
from exgen.documents.spreadsheets import Sheet, workbook_bytes
from exgen.exchange.lms.instalments import Instalment, Writer
from exgen.exchange.lms.items import Group, Item, groups, shared_out
from exgen.exchange.lms.pages import lone_item, outline, pool_title
from exgen.exchange.lms.parts import Band, Choice, Essay, Number, Option, Part, Words
from exgen.exchange.lms.variants import Pool, exam_tag
from exgen.exchange.tables.grid import TableFile

# The layout of 学习通's question sheet: the teacher's downloaded template, or a usual one.

_SHEET = "课程题库"
_HEADER = (
    *("目录", "题目类型", "大题题干", "小题题型", "小题题干", "正确答案", "答案解析"),
    *("难易度", "知识点", "标签", "选项数"),
    *(f"选项{letter}" for letter in "ABCDEFGH"),
)
_ALSO = {
    "题型": "题目类型",
    "题干": "大题题干",
    "答案": "正确答案",
    "解析": "答案解析",
    "难度": "难易度",
}
_NEEDED = ("题目类型", "大题题干", "正确答案", "选项A", "选项B", "选项C", "选项D")


@dataclass(frozen=True)
class Template:
    grids: Sequence[tables.Grid]
    questions: tables.Grid
    """The sheet to fill."""
    header: tables.Row

    @property
    def most_options(self) -> int:
        names = _names(self.header)
        return next(n for n in range(len(names) + 1) if f"选项{letters(n)}" not in names)

    def filled(self, questions: Sequence[Mapping[str, str]]) -> list[Sheet]:
        """The template's other sheets and the rows down to its header stay; its samples go."""
        names = _names(self.header)
        rows = [[question.get(name, "") for name in names] for question in questions]
        return [
            Sheet(
                grid.sheet or _SHEET,
                _down_to(grid, self.header) + rows
                if grid is self.questions
                else _down_to(grid, grid.rows[-1]),
                has_header=False,
            )
            for grid in self.grids
        ]


def usual_template() -> Template:
    usual = tables.Grid(_SHEET, (tables.Row(1, _HEADER),))
    return Template([usual], usual, usual.rows[0])


def read_template(file: TableFile) -> Template:
    grids = [grid for grid in file.grids(lambda c: _name(c) in _HEADER) if not grid.hidden]
    rows = [(grid, row) for grid in grids for row in grid.rows]
    best = max(rows, key=lambda found: len(set(_names(found[1])) & set(_NEEDED)), default=None)
    missing = [name for name in _NEEDED if not best or name not in _names(best[1])]
    if missing or not best:
        raise ExgenError(
            Diagnostic("export.template_lacks", Place(file.path.name), columns=tuple(missing))
        )
    return Template(grids, *best)


def _names(header: tables.Row) -> list[str]:
    return list(map(_name, header.cells))


def _name(heading: str) -> str:
    """Without the stars and the hints in brackets that templates add."""
    name = re.sub(r"\(.*\)|【.*】|[\s*:]", "", fold(heading)).upper()
    return _ALSO.get(name, name)


def _down_to(grid: tables.Grid, last: tables.Row) -> list[list[str]]:
    cells = {row.line: list(row.cells) for row in grid.rows}
    return [cells.get(line, []) for line in range(1, last.line + 1)]


# The questions

_LEVELS = {"easy": "易", "medium": "中", "hard": "难", "extreme": "难"}
_LONGEST_CELL = 32767


def chaoxing_writer(exam: Exam, pools: Sequence[Pool], template: Template) -> Writer:
    home = _folder(f"{exam.front.title} EX-{exam_tag(exam)}")
    folders = [
        (pool, home + _folder(group_name(pool, group)), _with_a_key(group))
        for pool in pools
        for group in groups(pool)
    ]

    def rows(instalment: Instalment) -> Iterator[dict[str, str]]:
        for pool, folder, items in folders:
            codes = {variant.code for variant in instalment.adds(pool)}
            for item in (item for item in items if item.variant.code in codes):
                yield {"目录": folder} | _row(item, template.most_options)

    return lambda part, file: file.write(workbook_bytes(template.filled(list(rows(part)))))


def _with_a_key(group: Group) -> list[Item]:
    """Where all options tie, the sheet's one key would mark right answers wrong."""

    def has_a_key(part: Part) -> bool:
        return (
            not isinstance(part, Choice) or part.several or not all(o.right for o in part.options)
        )

    if kept := [item for item in group.items if has_a_key(_one_part(item))]:
        return kept
    raise ExgenError(Diagnostic("export.all_tie", number=group.number, box=group.items[0].box))


def group_name(pool: Pool, group: Group) -> str:
    return f"{pool_title(pool)} {group.place}"


def folder_points(pool: Pool) -> dict[str, Fraction]:
    """Equal shares: a tree is one choice here, and a guess must not earn most of the points."""
    names = [group_name(pool, group) for group in groups(pool)]
    shares = shared_out(as_written(pool[0].question.points), [Fraction(1)] * len(names))
    return dict(zip(names, shares, strict=True))


def _folder(name: str) -> str:
    return "/" + name.replace("/", "／")


def _row(item: Item, most_options: int) -> dict[str, str]:
    question, words = item.variant.question, item.variant.words
    part = _one_part(item)
    item = Item(item.variant, (part,))
    stem = _plain(lone_item(item, typed=False), words)
    if len(stem) > _LONGEST_CELL:
        raise ExgenError(Diagnostic("export.too_long", number=item.variant.number))
    told = list(question.solution)
    match part:
        case Words():
            answer = {"题目类型": "填空题", "选项数": "1", "选项A": ";".join(part.right)}
        case Essay():
            answer = {"题目类型": "简答题", "正确答案": part.guide}
        case _:
            choice = as_choice(part, item.code + repr(part)) if isinstance(part, Number) else part
            options = _fitted(choice, most_options)
            answer = {
                "题目类型": "多选题" if choice.several else "单选题",
                "正确答案": "".join(letters(n) for n, o in enumerate(options) if o.right),
                "选项数": str(len(options)),
            }
            for place, option in enumerate(options):
                answer[f"选项{letters(place)}"] = plain_text(option.text) or option.tag
                if option.feedback:
                    why = words.text("concept.why", letter=letters(place), why=option.feedback)
                    told.append(Paragraph(why))
    return answer | {
        "大题题干": stem,
        "答案解析": _plain(told, words),
        "难易度": _LEVELS[question.difficulty or "medium"],
    }


def _one_part(item: Item) -> Part:
    """Of a tree's choices, the first that takes more than the root and has one right option."""
    if len(item.parts) == 1:
        return item.parts[0]
    choices = [part for part in item.parts if isinstance(part, Choice)]

    def worth(part: Choice) -> tuple[bool, bool]:
        right = [option.text for option in part.options if option.right]
        roots = [option.text for option in choices[0].options]
        below = right[0] in roots and right != [o.text for o in choices[0].options if o.right]
        return len(right) == 1, below

    return max(choices, key=worth)


def _fitted(part: Choice, most: int) -> list[Option]:
    """A single choice keeps one of its tied options, and a long list loses its last ones."""
    right = [option for option in part.options if option.right]
    wrong = [option for option in part.options if not option.right]
    kept = [right[0], *wrong[:1]]
    others = (o for o in part.options if o not in kept and (part.several or not o.right))
    kept += list(others)[: most - len(kept)]
    return [option for option in part.options if option in kept]


def _plain(blocks: Iterable[Block], words: Catalogue) -> str:
    return "\n".join(line for block in blocks for line in _lines(block, words))


def _lines(block: Block, words: Catalogue) -> Iterator[str]:
    match block:
        case DataTable():
            yield from filter(None, [plain_text(block.caption)])
            yield from _lines(as_grid(block, words.plain("row_number")), words)
        case Grid():
            yield from (" | ".join(map(plain_text, row)) for row in (block.header, *block.rows))
        case TreePicture():
            yield from outline(block.titled())
        case Plane():
            yield from regions_in_words(block)
        case Picture():
            yield words.plain("picture.in_words", alt=block.alt)
        case Bullets():
            yield from ("• " + plain_text(text) for text in block.items)
        case Formula():
            yield " ".join(map(to_plain, block.steps))
        case _:
            yield plain_blocks([block])


# A number as a choice among its slips, for an LMS that knows no tolerance.

_OPTIONS = 4
_MOST_PLACES = 9
_PLAIN_DENOMINATORS = range(5, 51)
_FINER = {2: 8, 3: 6, 4: 8}
"""Halves, thirds and quarters have too few neighbours of their own."""


def as_choice(part: Number, salt: str) -> Choice:
    """The options are in order of size, and `salt` settles the key's place among them."""
    key, margin = part.right[0].centre, part.right[0].margin
    dice = hashlib.sha256(salt.encode()).digest()
    places = next(
        (p for p in range(PLACES, _MOST_PLACES) if abs(Fraction(fixed(key, p)) - key) <= margin),
        _MOST_PLACES,
    )
    # The key with its sign turned would point at the key.
    slips = [(s.band.centre, s.feedback) for s in part.slips if abs(s.band.centre + key) > margin]
    near = [(value, "") for value in _near_misses(part, dice[1:])]
    wrong: dict[Fraction, str] = {}

    def take(candidates: list[tuple[Fraction, str]], until: int) -> None:
        for exact, why in candidates:
            band = Band(Fraction(fixed(exact, places)), margin)
            taken = [*part.right, *(Band(value, margin) for value in wrong)]
            if len(wrong) < until and not any(map(band.touches, taken)):
                wrong[band.centre] = why

    take(slips, 1)
    above = sum(value > key for value in wrong)
    take([c for c in slips + near if c[0] < key], min(dice[0] % _OPTIONS + above, _OPTIONS - 1))
    # Nothing between 0 and 1 is made to pass 1 while there is room below.
    take([c for c in slips + near if c[0] > key and not 0 <= key <= 1 < c[0]], _OPTIONS - 1)
    take(slips + sorted(near, key=lambda c: (key <= 1 < c[0], abs(c[0] - key))), _OPTIONS - 1)

    values = sorted([key, *wrong])
    write = trimmed if all(value.denominator == 1 for value in values) else fixed
    options = tuple(
        Option(letters(n), (true_minus(write(v, places)),), v == key, wrong.get(v, ""))
        for n, v in enumerate(values)
    )
    return Choice(
        number=part.number, box=part.box, label=part.label, points=part.points, options=options
    )


def _near_misses(part: Number, dice: bytes) -> Iterator[Fraction]:
    """Values that look like the key: with its decimals or denominator, or else unevenly spaced."""
    key, margin = part.right[0].centre, part.right[0].margin
    widest = max(band.margin for band in part.right)
    step, parts = None, _FINER.get(key.denominator, key.denominator)
    if widest > margin:
        step = round(2 * widest, PLACES) or None
    elif 2 * margin < 1 and (key.denominator < 5 if abs(key) > 1 else not margin):
        step = Fraction(1)
    elif parts in _PLAIN_DENOMINATORS and 4 * margin * parts < 1:
        step = Fraction(1, parts)
    # Close to 1, shorter steps leave room above the key.
    reach = min(key / 10, (1 - key) / 6) if 0 < key < 1 else abs(key) / 10
    usual = max(reach, 3 * widest, Fraction(1, 100))
    for side, rolls in ((-1, dice[:12]), (1, dice[12:24])):
        value = key
        for roll in rolls:
            value += side * (step or usual * (1 + Fraction(roll, 256)))
            if value >= 0 or key < 0:
                yield value
