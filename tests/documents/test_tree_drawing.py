"""No label of a drawn tree lies on another, or on a line."""

from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exgen
from exgen.core.nodes import Branch, Leaf, Split
from exgen.documents.tree_drawing import PAGE_WIDTH, draw_tree
from tests.documents.papers import Area, each_paper
from tests.exams import write
from tests.needs import chinese_font

WORDS = st.text("iW m晴.", min_size=1, max_size=14)
TREES = st.recursive(
    st.builds(Leaf, WORDS),
    lambda below: st.builds(
        Split,
        WORDS,
        st.lists(st.builds(Branch, st.tuples(WORDS), below), min_size=1, max_size=5).map(tuple),
    ),
    max_leaves=30,
)

MEASURE = """() => [...document.querySelectorAll("svg")].map(picture => {
    const area = element => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        return [left, top, right, bottom];
    };
    const labels = [...picture.querySelectorAll("text")].map(text => {
        const frame = text.parentNode.querySelector("rect");
        return [text.textContent, area(text), area(frame ?? text)];
    });
    return [area(picture), labels];
})"""


def texts(node):
    if isinstance(node, Leaf):
        return Counter([node.label])
    below = (Counter(branch.values) + texts(branch.node) for branch in node.branches)
    return sum(below, Counter([node.attribute]))


@settings(max_examples=60)
@given(TREES)
def test_the_layout_of_any_tree(tree):
    pieces = draw_tree(tree)
    assert Counter(label.text for piece in pieces for label in piece.labels) == texts(tree)
    for piece in pieces:
        areas = [Area(a.x, a.y, a.x + a.width, a.y + a.height) for a in piece.labels]
        assert not any(one.meets(other) for one, other in combinations(areas, 2))
        assert all(map(Area(0, 0, piece.width, piece.height).holds, areas))
        assert piece.width * piece.scale <= PAGE_WIDTH + 1e-9
        assert piece.scale >= 0.7
        for (x1, y1, x2, y2), area in product(piece.lines, areas):
            line = Area(min(x1, x2), min(y1, y2), max(x1, x2) + 0.01, max(y1, y2) + 0.01)
            inside = Area(area.left + 0.1, area.top + 0.1, area.right - 0.1, area.bottom - 0.1)
            assert not line.meets(inside)


def check_in_browser(tab, path):
    tab.goto(path.as_uri())
    pictures = tab.evaluate(MEASURE)
    assert pictures
    for whole, labels in pictures:
        for text, ink, frame in labels:
            assert Area(*frame).holds(Area(*ink)), text
            assert Area(*whole).holds(Area(*frame)), text
        for (one, _, here), (other, _, there) in combinations(labels, 2):
            assert not Area(*here).meets(Area(*there)), (one, other)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_real_text_in_a_key(printed, tab, language):
    if language == "zh":
        chinese_font()
    for _, path in each_paper(printed(language, "html"), "keys"):
        check_in_browser(tab, path)


@pytest.mark.parametrize("values", [2, 6])
@pytest.mark.parametrize("word", ["i", "WWMMWW", "mmwwmm", "abundance", "ЖШЩЮжш", "非常满意"])
@pytest.mark.sweep
def test_real_text_of_any_width_in_narrow_and_wide_trees(tab, tmp_path, word, values):
    if word == "非常满意":
        chinese_font()
    numbers = product(range(values), repeat=2)
    rows = [f"{word}{a},{word}{b},{word}{(a + b) % 2}" for a, b in numbers]
    table = write(tmp_path / "own.csv", "\n".join([f"{word}A,{word}B,Class", *rows]))
    exgen.solve(table).save(tmp_path / "tree.html")
    check_in_browser(tab, tmp_path / "tree.html")
