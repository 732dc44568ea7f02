"""Each formula is evaluated as printed, and set against figures from elsewhere."""

import math
import re
from itertools import product

import pytest

from exgen.core.blocks import Formula
from exgen.core.text.catalogue import Catalogue
from exgen.questions.books import BOOKS
from exgen.services.formula_sheet import FormulaSheet
from tests.exams import pdf_pages, run, squeezed, text_of
from tests.needs import chinese_font


def evaluated(latex, symbols, **indices):
    """`symbols` maps LaTeX to a Python expression, which may use the index of a sum."""
    for symbol in sorted(symbols, key=len, reverse=True):
        latex = latex.replace(symbol, f"<{list(symbols).index(symbol)}>")
    for pattern, python in (
        (r"^= |\\left|\\right|\\,", ""),
        (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
        (r"\\log_2 (<\d+>|\(\(.*?\)\))", r"(log2(\1))"),
        (r"\\times", "*"),
        (r"\^", "**"),
        (r"([)>]) *([(<])", r"\1*\2"),
        (r"\\sum_\{(\w)\} (.*)", r"sum(\2 for \1 in \1_)"),
        (r"<(\d+)>", lambda found: f"({list(symbols.values())[int(found[1])]})"),
    ):
        latex = re.sub(pattern, python, latex)
    return eval(latex, {"log2": math.log2, **indices})


@pytest.mark.parametrize("book", BOOKS)
def test_every_formula_gives_the_known_figure(book):
    notation = BOOKS[book].notation
    whole, part, known = notation.data, notation.subset("v"), rf"\tilde{{{notation.data}}}"

    def of(measure, rows=None):
        return notation.of(measure, notation.attribute, rows)

    def size(name):
        return rf"\left|{name}\right|"

    # Play-tennis, split on Outlook: each subset's rows, entropy and Gini value.
    outlook = {"v_": [(5, 0.970951, 0.48), (4, 0, 0), (5, 0.970951, 0.48)]}
    weights = {size(part): "v[0]", size(whole): 14}
    classes = {"k_": [9 / 14, 5 / 14]}
    squared = rf"\mathrm{{SE}}({whole})"
    squared_after = rf"\mathrm{{SE}}({whole}, {notation.attribute})"
    expected = [
        ("I(p)", {"p": 1 / 8}, {}, 3),
        (of("entropy"), {"p_k": "k"}, classes, 0.940286),
        (of("gini"), {"p_k": "k"}, classes, 0.459184),
        (of("conditional_entropy"), weights | {of("entropy", part): "v[1]"}, outlook, 0.693536),
        (of("gain"), {of("entropy"): 0.940286, of("conditional_entropy"): 0.693536}, {}, 0.24675),
        (of("split_info"), weights, outlook, 1.577406),
        (of("gain_ratio"), {of("gain"): 0.24675, of("split_info"): 1.577406}, {}, 0.156428),
        ("t_i", {"x_i": 0.360, "x_{i+1}": 0.403}, {}, 0.3815),
        # Quinlan's table with one Outlook unknown: 13/14 × (0.961 − 0.747).
        (of("gain"), {size(known): 13, size(whole): 14, of("gain", known): 0.21435}, {}, 0.19904),
        (of("gini_index"), weights | {of("gini", part): "v[2]"}, outlook, 12 / 35),
        (squared, {"y_i": "i", r"\bar{y}": 3}, {"i_": [1, 2, 6]}, 14),
        (squared_after, {rf"\mathrm{{SE}}({part})": "v"}, {"v_": [14, 2]}, 16),
        (r"R_\alpha(T)", {"R(T)": 0.1, r"\alpha": 0.05, size("T"): 4}, {}, 0.3),
        # Four leaves at 0.1 and one leaf at 0.4 both cost 0.5 when α is 0.1.
        ("g(t)", {"R(t)": 0.4, "R(T_t)": 0.1, size("T_t"): 4}, {}, 0.1),
        ("P", {"n": 4}, {}, sum(0 not in draws for draws in product(range(4), repeat=4)) / 4**4),
        ("r_{m,i}", {"y_i": 5.56, "F_{m-1}(x_i)": 6.24}, {}, -0.68),
        ("F_m(x)", {"F_{m-1}(x)": 6.24, r"\eta": 0.5, "h_m(x)": -0.52}, {}, 5.98),
    ]  # fmt: skip
    columns = FormulaSheet(BOOKS[book], Catalogue("en")).columns()
    printed = [block.steps for column in columns for block in column if isinstance(block, Formula)]
    for (left, right), (name, symbols, indices, value) in zip(printed, expected, strict=True):
        assert left == name
        assert evaluated(right, symbols, **indices) == pytest.approx(value, abs=1e-5), name


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.sweep
def test_it_fits_one_page_even_the_shorter(tmp_path, book, language):
    chinese_font()
    out = tmp_path / "sheet.pdf"
    run("formulas", "--book", book, "--language", language, "--paper-size", "letter", "-o", out)
    [page] = pdf_pages(out)
    chinese = "加权信息熵" if book == "zhou" else "条件熵"
    assert (chinese if language == "zh" else "Conditional entropy") in page
    assert all(f"{math.log2(n):.3f}" in page for n in range(1, 21))


@pytest.mark.parametrize(
    ("book", "said"),
    [
        ("mitchell", ["Entropy(S)", "SplitInformation(S,A)", "prunes unless accuracy falls"]),
        ("zhou", ["Ent(D)", "IV(a)", "more than average gain", "prunes only if accuracy rises"]),
        ("li", ["g(D,A)", "is left out", "one value against the rest", "rows × entropy"]),
        ("han", ["Info(D)", "Gain(A)", "at least average gain", "any two groups"]),
    ],
)
def test_it_has_the_books_notation_and_conventions(tmp_path, book, said):
    out = tmp_path / "sheet.html"
    assert run("formulas", "--book", book, "-o", out).exit_code == 0
    assert [words for words in said if squeezed(words) not in squeezed(text_of(out))] == []


def test_another_format_is_refused(tmp_path):
    result = run("formulas", "-o", tmp_path / "sheet.docx")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert ".pdf or .html" in result.stderr
