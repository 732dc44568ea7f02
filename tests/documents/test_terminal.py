import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from exgen.core.blocks import Code, Formula, Grid, Heading, Paragraph, TreePicture
from exgen.core.nodes import Branch, Leaf, Split
from exgen.core.text.spans import Strong
from exgen.documents.terminal import TerminalBlocks

WORDS = st.sampled_from(["", "a", "Sunny", "1, 2, 14", "天气", "log₂ 3", "[red]x", "two\nlines"])
TABLES = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.lists(WORDS, min_size=n, max_size=n), min_size=1, max_size=4)
)
seeded = settings(max_examples=150, derandomize=True, deadline=None)


def printed(thing, width, encoding="utf-8", **options):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    Console(file=file, width=width, _environ={}, **options).print(thing, crop=False)
    file.seek(0)
    return [line.rstrip() for line in file]


def shown(block, width, **options):
    return printed(TerminalBlocks([block]), width, **options)


def grid(rows):
    header, *body = (tuple((cell,) for cell in row) for row in rows)
    return Grid(header, tuple(body))


@seeded
@given(TABLES.filter(lambda rows: "\n" not in "".join(rows[0])))
def test_a_table_that_fits_is_laid_out_as_rich_lays_it_out(rows):
    table = Table(
        *(Column(Text(title)) for title in rows[0]), box=box.SIMPLE_HEAD, collapse_padding=True
    )
    for row in rows[1:]:
        table.add_row(*map(Text, row))
    assert shown(grid(rows), 60) == printed(table, 60)


@seeded
@given(TABLES, st.integers(18, 40))
def test_a_table_that_wraps_keeps_to_the_width_and_loses_nothing(rows, width):
    lines = shown(grid(rows), width)
    assert max(map(cell_len, lines)) <= width
    written = "".join(cell for row in rows for cell in row)
    assert sorted("".join("".join(lines).replace("─", "").split())) == sorted(
        "".join(written.split())
    )


def test_the_widest_column_wraps():
    rows = [["Value", "Rows", "No"], ["Sunny", "1, 2, 8, 9, 11", "3"], ["Rain", "4", "12"]]
    assert shown(grid(rows), 23)[1:-1] == [
        "  Value  Rows      No",
        " " + "─" * 21,
        "  Sunny  1, 2, 8,  3",
        "         9, 11",
        "  Rain   4         12",
    ]


@seeded
@given(
    st.lists(st.sampled_from(["a", "Sunny", "天气", "log₂", "≈", "é"]), min_size=1),
    st.integers(5, 30),
)
def test_lines_break_where_rich_breaks_them(words, width):
    text = " ".join(words)
    assert shown(Paragraph((text,)), width) == printed(Text(text), width)


@seeded
@given(
    st.lists(
        st.tuples(st.sampled_from(["a", "Sunny ", "“天气”，", "b ≤ 2。", "ȳ"]), st.booleans()),
        min_size=1,
    ),
    st.integers(5, 30),
)
def test_bold_words_wrap_as_rich_wraps_them(parts, width):
    def letters(lines):
        texts = map(Text.from_ansi, lines)
        return [[(c, bool(t[n].spans)) for n, c in enumerate(t.plain.rstrip())] for t in texts]

    ours = Paragraph(tuple(Strong(words) if bold else words for words, bold in parts))
    theirs = Text.assemble(*((words, "bold" if bold else "") for words, bold in parts))
    assert letters(shown(ours, width, force_terminal=True)) == letters(
        printed(theirs, width, force_terminal=True)
    )


def test_a_number_is_never_broken():
    rows = [["Density", "Colour"], ["0.697", "Green"]]
    assert [line.split() for line in shown(grid(rows), 14)[-3:-1]] == [["0.697", "Gre"], ["en"]]


def test_a_table_that_can_never_fit_keeps_its_rows_whole():
    assert shown(grid([["A10"] * 9, ["Rain"] * 9]), 30)[3] == "  Rain" * 9


def test_chinese_breaks_between_any_characters():
    assert shown(Paragraph(("信息增益最大",)), 5) == ["信息", "增益", "最大"]


def test_bold_ends_with_its_cell_on_every_line():
    table = Grid((("A",), ("B",)), (((Strong("one two"),), ("x",)),))
    _, title, _, first, second, _ = shown(table, 11, force_terminal=True)
    assert title.count("\x1b[1m") == 2
    assert (first, second) == ("  \x1b[1mone\x1b[0m   x", "  \x1b[1mtwo\x1b[0m")


def test_a_heading_is_underlined_and_control_codes_are_not_obeyed():
    heading = Heading(("a\x01\x1b ", Strong("b")))
    assert shown(heading, 20, force_terminal=True) == ["", "\x1b[1;4ma\ufffd\ufffd b\x1b[0m"]


def test_formulas_and_code_are_indented():
    formula = Formula(("x", r"= \frac{1}{2} + 100", "= 100.5"))
    assert shown(formula, 12) == ["  x = 1/2", "  + 100", "  = 100.5"]
    assert shown(Code("if a:\n    b()\n\nc"), 20) == ["  if a:", "      b()", "", "  c"]


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("utf-8", ["Sky", "├── Rain → Wind", "│   └── Weak → Yes", "└── Sun → No"]),
        ("gbk", ["Sky", "+-- Rain → Wind", "|   `-- Weak → Yes", "`-- Sun → No"]),
    ],
)
def test_a_tree(encoding, lines):
    wind = Split("Wind", (Branch(("Weak",), Leaf("Yes")),))
    tree = Split("Sky", (Branch(("Rain",), wind), Branch(("Sun",), Leaf("No"))))
    assert shown(TreePicture(tree), 40, encoding=encoding) == lines


def test_a_tree_deeper_than_the_screen_is_wide_keeps_its_leaves():
    tree = Leaf("Deepest")
    for _ in range(30):
        tree = Split("A", (Branch(("x",), tree),))
    assert shown(TreePicture(tree), 80)[-1].endswith("x → Deepest")
