import re

import pytest
import typst
from hypothesis import assume, given
from hypothesis import strategies as st

from exgen.core.blocks import Bullets, Code, Formula, Grid, Paragraph
from exgen.core.text.spans import Math, Mono, Strong
from exgen.documents.maths import to_plain, to_typst
from exgen.questions.concepts.latex import checked
from exgen.questions.concepts.markdown import blocks, line

COMPILER = typst.Compiler()


def test_each_block():
    source = (
        "One\ntwo\n\n```python\nif a:\n\tb = '$'\n```\n- x\n- y\n\n1. z\n\n"
        "| a | b |\n|---|---|\n| 1 | $c$ |\n\n$$a = (b = c)\n- d$$"
    )
    assert blocks(source) == (
        Paragraph(("One two",)),
        Code("if a:\n    b = '$'"),
        Bullets((("x",), ("y",))),
        Paragraph(("1. ", "z")),
        Grid((("a",), ("b",)), ((("1",), (Math("c"),)),)),
        Formula(("a", "=(b=c)-d")),
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a **b** `$c`", ("a ", Strong("b"), " ", Mono("$c"))),
        ("是**“熵”**吗", ("是", Strong("“熵”"), "吗")),
        ("信息\n增益", ("信息增益",)),
        ("____和____, 2 ** 3 * 4", ("____和____, 2 ** 3 * 4",)),
        (r"\$5 <b>x</b> [a](b) #read()", ("$5 <b>x</b> [a](b) #read()",)),
        (r"$a_1 * b_2$ \(c\)", (Math("a_{1}*b_{2}"), " ", Math("c"))),
    ],
)
def test_spans(source, expected):
    assert line(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        '$#read("x")$', r"$\text{a{#x}}$", r"$\input{x}$", r"$\href{a}{b}$", r"$\mathbb{std}$",
        r"$\frac{1}$", "$x^$", "${a$", "$a}$", "$50%$", "$熵$", "$a", "$5 or $6", r"$\frac{a)}{b}$",
        "$" + "{" * 500 + "$", "$" + r"\sqrt" * 500 + " x$",
    ],
)  # fmt: skip
def test_bad_maths_is_refused(source):
    with pytest.raises(ValueError, match=r"\$"):
        line(source)


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"\text{a \$ #b}1", "a $ #b1"),
        (r"\bigl(a\bigr)", "(a)"),
        (r"\left|D\right|", "|D|"),
        (r"\sum_{k=1}^K p_k^2", "∑ₖ₌₁ᴷ pₖ²"),
        (r"\sqrt{a+b}", "√(a + b)"),
    ],
)
def test_maths_keeps_its_meaning_as_plain_text(latex, plain):
    assert to_plain(checked(latex)) == plain


PIECES = [
    *"a1{}{}()[]|,;:.'/<=^_#$\"", "read", "{read}", "{a,b}", r"\frac", r"\sqrt", r"\mathbf",
    r"\mathit", r"\mathbb", r"\hat", r"\log", r"\{", r'\text{#a"$}', r'\mathrm{a"b}',
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join))
def test_maths_that_passes_is_set_and_holds_no_code(latex):
    try:
        source = to_typst(checked(latex))
    except ValueError:
        assume(False)
    # The converter writes a lone bar as class("normal", bar.v).
    literals = r'#words\("(?:[^"\\]|\\.)*"\);|class\("normal", bar\.v\)'
    assert not re.search(r'[#$"]|read', re.sub(literals, "", source))
    assert COMPILER.compile(f"#let words(x) = x\n${source}$".encode(), format="svg")
