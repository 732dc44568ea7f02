import pytest
from hypothesis import given
from hypothesis import strategies as st

from exgen.core.text.spans import latex_text, replace_latex_text

AWKWARD = [
    *["", " ", "\n", "\\", "\\\\", "{", "}", "}{", "{}", r"\}", "a\\", r"\1", r"\g<0>"],
    *[r"\text{x}", r"\textbackslash{}", r"\textasciitilde", "$5 & 10% #1 a_b x^2 ~"],
    *["Don't Play", '"<=50K"', "纹理（清晰）", "é😀"],
]
words = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=4).map("".join)


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_comes_back_unchanged(text):
    assert replace_latex_text(latex_text(text), lambda found: f"<{found}>") == f"<{text}>"


@given(words, words)
@pytest.mark.slow
def test_text_comes_back_from_within_a_formula(above, below):
    formula = rf"\frac{{{latex_text(above)}}}{{H_{{{latex_text(below)}}}}}"
    restored = replace_latex_text(formula, lambda found: f"<{found}>")
    assert restored == rf"\frac{{<{above}>}}{{H_{{<{below}>}}}}"


def test_all_ten_special_characters_are_escaped():
    assert latex_text("#$%&_{}") == r"\text{\#\$\%\&\_\{\}}"
    assert latex_text("\\^~") == r"\text{\textbackslash{}\textasciicircum{}\textasciitilde{}}"


def test_other_commands_are_left_alone():
    formula = r"\mathrm{Gain}(D) \textstyle \textbf{x}"
    assert replace_latex_text(formula, str.upper) == formula
