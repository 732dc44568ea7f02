"""Each question with drawn numbers, worked out again from the numbers that the student reads."""

import math
import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from statistics import fmean, median

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from exgen.documents.plain import plain_blocks, plain_text
from exgen.questions.bank.contents import load_bank
from exgen.questions.concepts.markdown import line
from exgen.questions.exams.samples import concept_samples
from tests import oracle
from tests.questions.concepts.bank_files import CONCEPTS, of_type

LN, LOG10 = math.log(2), math.log10(2)
DRAWS = 60
NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?", re.ASCII)


def rows(*subsets):
    return [
        {"x": x, "y": y}
        for x, counts in enumerate(subsets)
        for y, count in enumerate(counts)
        for _ in range(count)
    ]


def entropy(*counts):
    return oracle.entropy(rows(counts), "y")


def gini(*counts):
    return float(oracle.gini(rows(counts), "y"))


def two_subsets(a, b, c, d):
    gain, whole = oracle.gain(rows((a, b), (c, d)), "x", "y"), entropy(a + c, b + d)
    return gain, whole - fmean([entropy(a, b), entropy(c, d)]), whole - gain, gain * LN


def gini_index(a, b, c, d):
    index = float(oracle.gini_index(rows((a, b), (c, d)), "x", "y"))
    return index, fmean([gini(a, b), gini(c, d)]), 1 - index, gini(a + c, b + d) - index


def split_class(before, share, parts):
    part = round(120 * share)
    assert before == pytest.approx(entropy(part, 120 - part), abs=5e-4)
    after = entropy(120 - part, *[part // parts] * parts)
    return after, before + math.log2(parts), before, before + (1 - share) * math.log2(parts)


def gain_ratio(gain, a, b, c, whole):
    divisor = entropy(a, b, c)
    assert gain < min(whole, divisor)
    too_small = gain / 3, gain / (a + b + c), gain / (divisor + whole)
    return gain / divisor, gain / whole, gain * divisor, gain / (divisor * LN), *too_small


def subsets(k):
    groups = [frozenset(g) for size in range(1, k) for g in combinations(range(k), size)]
    return len({frozenset((g, frozenset(range(k)) - g)) for g in groups}), len(groups), k, k - 1


def fitted(xs, ys, at):
    return DecisionTreeRegressor().fit([[x] for x in xs], ys).predict([[at]])[0]


def extrapolated(slope, _first, _second, last, at):
    xs = range(1, last + 1)
    ys = [slope * x for x in xs]
    return fitted(xs, ys, at), slope * at, fmean(ys), 0, last, slope * (last + 1), last + at


def weakest_link(n, as_leaf, leaves, as_tree):
    # The unknowns are alpha and the cost that both share.
    alpha, _ = np.linalg.solve([[-1, 1], [-leaves, 1]], [as_leaf / n, as_tree / n])
    rise = (as_leaf - as_tree) / n
    wrong = rise / leaves, rise, as_leaf / n / (leaves - 1)
    return alpha, *wrong, -alpha, rise / (leaves + leaves - 1), alpha * n


def vote(e):
    lost = (errs for errs in product((0, 1), repeat=3) if sum(errs) >= 2)
    wrong = sum(math.prod(e if err else 1 - e for err in errs) for errs in lost)
    return wrong, e, 1 - (1 - e) ** 3, 3 * e * e, e**3, e * e, wrong - e**3


def variance(trees, _one, rho):
    covariances = np.full((trees, trees), rho) + (1 - rho) * np.eye(trees)
    mean = covariances.mean()
    return mean, 1 / trees, rho, (1 - rho) / trees, 1, rho + 1 / trees, math.sqrt(mean)


def left_out(n, _):
    missed = (n - 1) ** n / n**n
    return missed, 1 - missed, (n - 1) / n, 1 / math.e, 1 / n, missed**3, (n - 2) ** n / n**n


# From the numbers in the English text, in order, to the answer and then the wrong values.
WORKED = {
    "entropy-two-classes": lambda a, b: (
        h := entropy(a, b), h * LN, gini(a, b), h * LOG10,
        h / LN, math.log2((a + b) ** 2 / a / b), math.log2(a + b),
    ),
    "entropy-self-information": lambda a, n: (i := -math.log2(a / n), i * LN, i * LOG10, -i),
    "entropy-maximum": lambda k: (
        h := entropy(*[1] * k), h * LN, gini(*[1] * k), 1, k, k - 1, k * h
    ),
    "entropy-three-classes": lambda a, b, c: (
        h := entropy(a, b, c), h * LN, h * math.log(2, 3), entropy(a, b + c)
    ),
    "entropy-split-a-class": split_class,
    "gain-from-entropies": lambda h, c: (h - c, c - h, c, 1 - c / h),
    "gain-two-subsets": two_subsets,
    "c45-count-cuts": lambda n, k: (len(np.diff(np.unique(np.arange(n) % k))), n - 1, k),
    "c45-ratio": gain_ratio,
    "c45-scaled-gain": lambda k, n, g: (g * k / n, g, g - g * k / n, g * n / k),
    "cart-gini-value": lambda a, b: (
        g := gini(a, b), 1 - g, p := min(a, b) / (a + b), g / 2, p * p, entropy(a, b), 1 - p
    ),
    "cart-leaf-value": lambda *y: (fitted([0] * 4, y, 0), median(y), (min(y) + max(y)) / 2),
    "cart-index": gini_index,
    "cart-subsets": subsets,
    "cart-extrapolate": extrapolated,
    "pruning-cost": lambda leaves, e, n, a: (
        c := e / n + a * leaves, e + a * leaves, c - a, (n - e) / n + a * leaves
    ),
    "pruning-weakest-link": weakest_link,
    "ensembles-left-out": left_out,
    "ensembles-update": lambda f, y, h, r: (y - (new := f + r * h), y - f - h, new, new - y),
    "ensembles-vote": vote,
    "ensembles-variance-floor": variance,
}  # fmt: skip


@cache
def samples(name, language="en"):
    return concept_samples(load_bank(language).concepts[name], language, DRAWS)


def given(question):
    text = plain_blocks(question.prompt)
    return [float(n) if "." in n else int(n) for n in NUMBER.findall(text)]


def number(option):
    return float(option.replace("−", "-"))


def test_every_question_with_a_numeric_answer_is_worked():
    numeric = {
        n for n, c in CONCEPTS.items() if "value" in c or "value" in c.get("options", " ")[0]
    }
    assert numeric == WORKED.keys()


@pytest.mark.parametrize("name", WORKED)
@pytest.mark.sweep
def test_the_answer_and_each_wrong_value(name):
    concept = CONCEPTS[name]
    for question in samples(name):
        [box], expected = question.boxes, WORKED[name](*given(question))
        if box.type == "number":
            values = [box.answer, *(wrong.value for wrong in box.wrong_values)]
            assert values == pytest.approx(expected, abs=1e-9)
        else:
            # An option is known by its explanation, so a swapped one fails too.
            options = dict(zip((wording.why for wording in box.wordings), box.options, strict=True))
            whys = (plain_text(line(option["why"]["en"])) for option in concept["options"][1:])
            shown = {why: x for why, x in zip(whys, expected[1:], strict=True) if why in options}
            values = [number(box.answer), *(number(options[why]) for why in shown)]
            assert len(values) == len(box.options) == 4
            expected = [expected[0], *shown.values()]
            assert values == pytest.approx(expected, abs=1.01e-3 if "split-a" in name else 5.01e-4)
        assert len({f"{value:.2f}" for value in values}) == len(values)
    assert len({question.prompt for question in samples(name)}) >= 5


@pytest.mark.parametrize("name", WORKED)
@pytest.mark.sweep
def test_both_languages_give_the_same_numbers(name):
    for english, chinese in zip(samples(name), samples(name, "zh"), strict=True):
        assert sorted(given(english)) == sorted(given(chinese))
        assert english.boxes[0].answer == chinese.boxes[0].answer


def test_the_right_number_is_as_often_an_outer_one_as_a_middle_one():
    names = [concept["id"] for concept in of_type("single") if concept["id"] in WORKED]
    boxes = [question.boxes[0] for name in names for question in samples(name)]
    ranks = Counter(sorted(box.options, key=number).index(box.answer) for box in boxes)
    assert all(0.18 < ranks[rank] / len(boxes) < 0.33 for rank in range(4))


@pytest.mark.parametrize("name", [c["id"] for c in of_type("single") if c["id"] in WORKED])
def test_no_question_has_its_right_number_always_at_one_rank(name):
    boxes = [question.boxes[0] for question in samples(name)]
    assert len({sorted(box.options, key=number).index(box.answer) for box in boxes}) > 1
