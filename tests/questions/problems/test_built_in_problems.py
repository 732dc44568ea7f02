"""The bank's problems vary by student, and keep what each is about. Checked by the oracle."""

import re
from collections import Counter
from itertools import product

import pytest
import yaml

from tests import oracle
from tests.needs import ROOT
from tests.questions.kinds.sitting import keys, one_line, sittings, wording

IDS = [
    problem["id"]
    for file in sorted((ROOT / "question_bank" / "problems").glob("*.yaml"))
    for problem in yaml.load(file.read_bytes(), yaml.BaseLoader)["problems"]
]
PAPERS = 4


def questions(use):
    return [sat.question for sat in sittings(use, PAPERS)]


def examples(question):
    """A row with a count is repeated. Then the attributes, and the class column."""
    table = question["table"]
    counts, target = table.get("count_column"), table["target"]
    rows = oracle.records(table["columns"], table["rows"])
    rows = [row for row in rows for _ in range(int(row[counts]) if counts else 1)]
    others = (target, counts, *table.get("aside", ()))
    return rows, [column for column in table["columns"] if column not in others], target


def of_type(question, sort):
    return [box for box in question["boxes"] if box["type"] == sort]


def ends(node, depth=0):
    if "label" in node:
        return [(depth, node["label"])]
    return [end for arm in node["branches"] for end in ends(arm["node"], depth + 1)]


def predicted(node, row):
    while "label" not in node:
        node = next(a["node"] for a in node["branches"] if row[node["attribute"]] in a["values"])
    return node["label"]


def typed(box):
    answer = box["answer"]
    if box["type"] == "tree":
        return str(one_line(answer))
    return answer


@pytest.mark.parametrize("use", IDS)
@pytest.mark.slow
def test_the_keys_earn_full_marks_and_differ_between_papers(use):
    sets = set()
    for sat in sittings(use, PAPERS):
        answers = {box["id"]: typed(box) for box in sat.question["boxes"] if box["type"] != "text"}
        sets.add(str(answers))
        for marked in sat.mark(answers) if answers else ():
            assert {marked[box].status for box in answers} == {"correct"}
    assert len(sets) >= {"gain-proofs": 1, "zero-gain": 2}.get(use, PAPERS - 1)


@pytest.mark.parametrize("use", IDS)
@pytest.mark.sweep
def test_a_chinese_paper_has_no_english(use):
    (sat,) = sittings(use, language="zh")
    table = sat.question.get("table") or {}
    shown = f"{wording(sat.question)} {table.get('columns')} {table.get('rows')}"
    assert re.findall(r"\b[A-Z]?[a-z]{2,}\b", re.sub(r"\\[a-z]+|None", "", shown)) == []


def test_only_the_id_has_an_index_of_zero():
    for question in questions("gini-and-an-id"):
        rows, attributes, target = examples(question)
        assert len({row["Card"] for row in rows}) == len(rows)
        assert [len({row[a] for row in rows}) for a in attributes] == [2, 3, 4]
        indices = [float(oracle.gini_index(rows, a, target)) for a in attributes]
        assert keys(question, "gini_index") == pytest.approx([0, *indices])
        assert min(indices) > 0


def test_gain_and_gini_disagree_clearly():
    for question in questions("gain-against-gini"):
        rows, (a, b), target = examples(question)
        by_gain = oracle.gain(rows, a, target) - oracle.gain(rows, b, target)
        by_gini = oracle.gini_index(rows, b, target) - oracle.gini_index(rows, a, target)
        assert by_gain * by_gini < 0
        assert min(abs(by_gain), abs(by_gini)) >= 0.01 - 1e-9


def test_the_imposed_root_beats_the_greedy_tree():
    for question in questions("greedy-is-not-best"):
        rows, _, target = examples(question)
        trees = [box["answer"] for box in of_type(question, "tree")]
        errors = [sum(predicted(t, row) != row[target] for row in rows) / len(rows) for t in trees]
        assert keys(question, "tree_error") == pytest.approx(errors)
        assert errors[0] - errors[1] >= 0.05 - 1e-9
        assert f"with {trees[1]['attribute']} at the root" in wording(question)


def test_each_tree_is_the_printed_formula_and_every_variable_matters():
    python = str.maketrans({"∧": " and ", "∨": " or ", "⊕": " != "})
    for question in questions("boolean-trees"):
        for part, box in zip(question["parts"], question["boxes"], strict=True):
            text = "".join(part["text"])
            names = sorted(set(re.findall("[P-S]", text)))
            formula = re.sub("¬(.)", r"(not \1)", text).translate(python)
            for values in product((True, False), repeat=len(names)):
                given = dict(zip(names, values, strict=True))
                row = {name: "FT"[truth] for name, truth in given.items()}
                assert predicted(box["answer"], row) == "FT"[eval(formula, given)]
            assert sorted(set(re.findall("[P-S]", one_line(box["answer"])))) == names


def test_only_the_attribute_that_is_asked_about_gains_nothing():
    for question in questions("zero-gain"):
        rows, attributes, target = examples(question)
        idle = [a for a in attributes if abs(oracle.gain(rows, a, target)) < 1e-12]
        assert idle == [question["boxes"][1]["attribute"]]
        assert 6 <= len(rows) <= 12


def test_the_heights_rise_and_the_tree_has_three_levels():
    for question in questions("deep-regression-tree"):
        heights = [float(row["Height"]) for row in examples(question)[0]]
        assert heights == sorted(set(heights))
        assert max(ends(of_type(question, "tree")[0]["answer"]))[0] == 3


def test_the_counts_matter_and_the_tree_has_two_levels():
    for question in questions("counted-rows"):
        rows, attributes, target = examples(question)
        gains = [oracle.gain(rows, a, target) for a in attributes]
        assert keys(question, "gain") == pytest.approx(gains)
        once = list({str(row): row for row in rows}.values())
        assert gains != pytest.approx([oracle.gain(once, a, target) for a in attributes], abs=0.01)
        tree = of_type(question, "tree")[0]["answer"]
        plain = [{column: row[column] for column in (*attributes, target)} for row in rows]
        assert oracle.is_id3_tree(oracle.nested(tree), plain, target)
        assert max(ends(tree))[0] == 2


def test_every_attribute_lacks_a_value_but_not_as_many():
    for question in questions("own-measure"):
        rows, attributes, target = examples(question)
        known = {a: [row for row in rows if row[a] != "?"] for a in attributes}
        assert len(rows) not in map(len, known.values())
        assert len(set(map(len, known.values()))) > 1
        falls = [
            len(kept) / len(rows) * (oracle.gini(kept, target) - oracle.gini_index(kept, a, target))
            for a, kept in known.items()
        ]
        assert keys(question, "fall") == pytest.approx(falls)


def test_the_figures_counts_add_up_and_the_repeated_test_gains_nothing():
    for question in questions("counts-at-nodes"):
        (figure,) = (block for block in question["prompt"] if block["type"] == "tree")
        counts = {
            n["name"]: list(map(int, re.findall(r"\d+", n["counts"]))) for n in figure["notes"]
        }
        assert counts["A"] == list(map(sum, zip(counts["B"], counts["C"], strict=True)))
        assert all(counts["B"] + counts["C"])
        rows, _, target = examples(question)
        assert keys(question, "gain") == pytest.approx([oracle.gain(rows, "Rain", target), 0])


def test_five_regions_have_different_means_and_both_axes_are_cut():
    for question in questions("regions-and-trees"):
        tree = of_type(question, "tree")[0]
        assert len({label for _, label in ends(tree["answer"])}) == 5
        assert len({row[-1] for row in tree["table"]["rows"]}) == 5
        assert set(re.findall(r"X\d", one_line(tree["answer"]))) == {"X1", "X2"}


def test_one_child_of_the_root_is_mixed_and_no_rows_contradict():
    for question in questions("two-criteria-one-tree"):
        rows, _, target = examples(question)
        tree = of_type(question, "tree")[0]["answer"]
        assert all(predicted(tree, row) == row[target] for row in rows)
        below = [arm["node"]["attribute"] for arm in tree["branches"] if "label" not in arm["node"]]
        assert below == keys(question, "attribute_at_depth")


def test_no_cell_of_the_matrix_is_empty_and_the_two_errors_differ():
    for question in questions("confusion-matrix"):
        cells = Counter((row["Opened"], row["Model"]) for row in examples(question)[0])
        found = [cells[pair] for pair in product(("yes", "no"), repeat=2)]
        assert keys(question, "confusion") == found
        assert all(found)
        assert found[1] != found[2]
        assert keys(question, "precision") == pytest.approx([found[0] / (found[0] + found[2])])


def test_ten_rows_are_sampled_with_a_clear_root_and_no_product_of_zero():
    for question in questions("tree-and-bayes"):
        rows, attributes, target = examples(question)
        *_, second, best = sorted(oracle.gain(rows, a, target) for a in attributes)
        assert (len(rows), best - second > 0.01) == (10, True)
        new = dict(re.findall(r"(\w+) = (\w+)", wording(question)))
        scores = []
        for label in {row[target] for row in rows}:
            own = oracle.reaching(rows, {target: label})
            scores.append(len(own) / len(rows))
            for test in new.items():
                scores[-1] *= len(oracle.reaching(own, [test])) / len(own)
        assert sorted(keys(question, "bayes_score")) == pytest.approx(sorted(scores))
        assert min(scores) > 0
